"""A user's font in each of its forms. The fonts here are made up: every letter is one bar."""

import io
import string

import pytest
from fontTools.designspaceLib import AxisDescriptor, DesignSpaceDocument, SourceDescriptor
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.varLib import build as build_variable

from cardforge.app.build import make_kit
from cardforge.app.kits import render
from cardforge.app.validate import validate
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.drawing.fonts import MM_PER_POINT, bundled_font
from cardforge.drawing.scene import Document, Sheet, Text
from cardforge.export.svg import svg_text
from cardforge.formats.font_files import parse_font
from tests.support.pdfs import Pdf

LETTERS = string.ascii_letters + string.digits + " ñ火"
SIGNS = "3 ≠ 4, 2 ≤ 5 → ✓ ★ √9 Ⅳ"


def bar_font(thickness=400, *, postscript=False, blank=" ", rights=0):
    """Its bars are `thickness` thousandths of an em wide, and that is its weight class too."""
    builder = FontBuilder(1000, isTTF=not postscript)
    names = {".notdef": "", **{f"uni{ord(letter):04X}": letter for letter in LETTERS}}
    builder.setupGlyphOrder(list(names))
    builder.setupCharacterMap({ord(letter): name for name, letter in names.items() if letter})
    glyphs = {}
    for name, letter in names.items():
        pen = T2CharStringPen(thickness + 100, None) if postscript else TTGlyphPen(None)
        if letter not in blank:
            pen.moveTo((50, 0))
            for corner in ((50, 700), (50 + thickness, 700), (50 + thickness, 0)):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.getCharString() if postscript else pen.glyph()
    if postscript:
        builder.setupCFF("Bars", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (thickness + 100, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(usWeightClass=thickness, fsType=rights)
    builder.setupPost()
    return builder.font


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


def collection():
    fonts = TTCollection()
    fonts.fonts = [bar_font(thickness) for thickness in (100, 700, 400)]
    return fonts


def variable():
    space = DesignSpaceDocument()
    space.addAxis(AxisDescriptor(tag="wght", name="Weight", minimum=100, default=100, maximum=800))
    for weight in (100, 800):
        space.addSource(SourceDescriptor(font=bar_font(weight), location={"Weight": weight}))
    return build_variable(space)[0]


def printed(text, font):
    sheet = Sheet(120, 50, (Text(5, 40, text, font, 72 if len(text) == 1 else 12, "#000000"),))
    return Pdf(Document("", [sheet], phrase(""))).pages[0]


@pytest.mark.parametrize(
    ("make", "weight", "thickness"),
    [
        (bar_font, "bold", 400),
        (lambda: bar_font(300, postscript=True), "regular", 300),
        (collection, "regular", 400),
        (collection, "display", 700),
        (variable, "regular", 400),
        (variable, "bold", 700),
        (variable, "display", 800),
    ],
)
def test_each_form_of_font_prints_in_the_weight_that_is_asked_for(make, weight, thickness):
    font, em = parse_font("bars.ttf", saved(make()), weight), 72 * MM_PER_POINT
    for letter in "A火":
        page = printed(letter, font)
        assert page.text == letter
        assert page.ink_box(10).width == pytest.approx(em * thickness / 1000, abs=0.25)
    assert font.width("A", 72) == pytest.approx(em * (thickness + 100) / 1000, abs=0.05)


@pytest.mark.parametrize("text", ["ñ", "₱", "≠"])
def test_a_blank_or_missing_letter_comes_from_the_bundled_font(text):
    font = parse_font("bars.ttf", saved(bar_font(blank=" ñ")), "bold")
    assert printed(text, font).render() == printed(text, bundled_font("bold")).render()
    assert printed(text, font).ink_box()


def test_a_blank_letter_that_no_font_has_is_lacking():
    assert parse_font("bars.ttf", saved(bar_font(blank=" 火")), "bold").lacks("a火") == ["火"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        *((saved(bar_font(rights=rights)), "font_not_embeddable") for rights in (0x2, 0x100, 0x208)),
        (saved(bar_font(blank=LETTERS)), "font_not_latin"),
        (saved(collection())[:900], "font_damaged"),
        (b"", "font_damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_font_that_cannot_print_a_kit_is_refused(data, code):
    with pytest.raises(Fault) as caught:
        parse_font("bars.ttf", data, "regular")
    assert caught.value.problem().code == code


@pytest.mark.parametrize("rights", [0x4, 0x8, 0x6])
def test_a_font_that_allows_printing_is_taken(rights):
    assert parse_font("bars.ttf", saved(bar_font(rights=rights)), "regular").has_own("A")


@pytest.mark.parametrize("weight", ["regular", "bold", "display"])
def test_a_maths_teachers_signs_print_as_typed(weight):
    font = bundled_font(weight)
    page = printed(SIGNS, font)
    assert page.text == SIGNS
    assert page.ink_box().right == pytest.approx(5 + font.width(SIGNS, 12), abs=0.6)
    sheet = Sheet(120, 50, (Text(5, 40, SIGNS, font, 12, "#000000"),))
    assert svg_text(sheet).count("<use") == len(SIGNS.replace(" ", ""))


def test_the_font_option_reaches_the_cards(tmp_path):
    (tmp_path / "bars.otf").write_bytes(saved(bar_font(postscript=True)))
    deck = tmp_path / "deck.yaml"
    deck.write_text("title: Race\ncards: [{title: 2 ≤ 5, equation: 6+4=4, move: 1}]\ncardforge: 1", "utf-8")
    pdf = Pdf(render(make_kit(deck, font=tmp_path / "bars.otf"), ["cards"])["cards.pdf"])
    assert validate(deck) == () and "2 ≤ 5" in pdf.text and b"+Bars-" in pdf.data
