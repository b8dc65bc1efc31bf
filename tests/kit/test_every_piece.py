"""What holds for every piece: margins and type on any paper, credits, and little ink."""

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageOps, ImageStat

from cardforge.app.build import make_kit
from cardforge.app.kits import preview_kit, render
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.drawing.scene import Document, Group, Sheet, Text
from cardforge.formats.theme_parser import load_theme
from cardforge.kit.board.sheet import board
from cardforge.kit.cards.back import card_back
from cardforge.kit.cards.face import card_face
from cardforge.kit.mat import mat
from cardforge.kit.props import pieces
from cardforge.kit.rules.sheet import rules
from cardforge.model.paper import Page
from tests.support.pdfs import Pdf, assert_printable
from tests.support.sample_kits import ONE_OF_EACH, WINDOW, answers, sample_kit, slides, worksheet
from tests.support.scenes import walk

PIECES = [answers, board, mat, pieces, rules, worksheet]
TITLE = "Niño’s <b>&</b> ₱5 <img src=x> championship of the whole of Grade 4 in the second term of the year"
SCHOOL = "Mababang Paaralan ng Gat Andres Bonifacio, Lungsod ng Parañaque"
CARD = "equation: 6+4=4, move: 1, source: An old book"
SAFE_ZONE = 25.4 / 8
# Each paper once, and each language, theme and size of type with several of them.
SETTINGS = {
    "a4": {"page": Page("a4", 210, 297), "language": "fil", "large_print": True},
    "letter, inkjet": {
        "page": Page("letter", 215.9, 279.4, foot=15),
        "theme": "ink-saver",
        "language": "fil",
    },
    "legal": {"page": Page("legal", 215.9, 355.6), "sticks": "popsicle", "stick_length": 114},
    "long, wide margin": {"page": Page("long", 215.9, 330.2, 25, 25), "theme": "black-and-white"},
    "a3, no margin": {"page": Page("a3", 297, 420, 0, 0), "large_print": True, "theme": "ink-saver"},
    "a5": {"page": Page("a5", 148, 210), "language": "fil", "theme": "black-and-white"},
    "a5, large print": {"page": Page("a5", 148, 210), "large_print": True},
    "wide": {"page": Page("custom", 280, 190, 12, 12)},
}


def with_school(theme="colour"):
    logo = io.BytesIO()
    Image.new("RGB", (60, 20), "grey").save(logo, "PNG")
    return replace(load_theme(theme), school=SCHOOL, logo=logo.getvalue())


@pytest.mark.parametrize("piece", PIECES)
@pytest.mark.parametrize("name", SETTINGS)
def test_every_page_is_inked_inside_its_margin_in_readable_type(name, piece):
    options = dict(SETTINGS[name])
    kit = sample_kit(theme=with_school(options.pop("theme", "colour")), deck={"title": TITLE}, **options)
    assert_printable(Pdf(piece(kit)), options["page"])


@pytest.mark.parametrize("piece", [answers, board, pieces, rules, worksheet])
def test_the_title_and_school_print_as_typed(piece):
    text = Pdf(piece(sample_kit(theme=with_school(), deck={"title": TITLE}))).text
    assert f"{TITLE} · {SCHOOL}" in text


@pytest.mark.parametrize("piece", [answers, board, pieces, rules, worksheet])
def test_a_title_too_long_for_any_size_is_refused_at_its_line(piece):
    with pytest.raises(CardforgeError, match=r"sample\.yaml:2:.*does not fit, even at 8 pt"):
        piece(sample_kit(deck={"title": "word " * 2000}))


@pytest.mark.parametrize("piece", PIECES)
def test_black_and_white_has_no_colour(piece):
    for page in Pdf(piece(sample_kit(theme="black-and-white"))).pages:
        picture = page.render(1)
        assert picture.getchannel("R").tobytes() == picture.getchannel("B").tobytes()


@pytest.mark.parametrize("piece", [answers, slides, worksheet])
def test_half_steps_are_named_under_an_authors_text_on_every_piece(piece):
    kit = sample_kit(f"figure: {WINDOW}, step: 0.5, move: 2, goal: {{squares: 7}}, text: Make seven.")
    assert "half a step" in Pdf(piece(kit)).pages[0].text


def credited_kit(*cards, terms="Free to copy", **choices):
    sample = sample_kit(*cards)
    deck = replace(sample.deck, author="Ana Cruz", terms=terms)
    return preview_kit(deck, sample.cards, school="Rizal School", **choices)


def text_of(piece, **choices):
    return Pdf(render(credited_kit(CARD, **choices), [piece])[f"{piece}.pdf"]).text


@pytest.mark.parametrize("piece", ["cards", "answers", "worksheet", "slides"])
def test_a_source_is_printed_with_the_author_and_terms(piece):
    text = text_of(piece)
    assert all(words in text for words in ("An old book", "By Ana Cruz", "Free to copy", "Rizal School"))


@pytest.mark.parametrize("choices", [{"backs": "none"}, {"answers_on_back": True}])
def test_a_card_without_the_common_back_names_the_school(choices):
    assert "Rizal School · An old book · By Ana Cruz" in text_of("cards", **choices)


@pytest.mark.parametrize("sticks", ["match", "popsicle"])
def test_each_mat_names_the_school(sticks):
    assert text_of("mat", sticks=sticks).count("Rizal School") >= 3


def test_long_terms_are_cut_short_on_a_card_and_whole_in_the_key():
    terms = "Free for any school to copy and change. " * 5
    assert "…" in text_of("cards", terms=terms, backs="none")
    assert terms.strip() in text_of("answers", terms=terms)


@pytest.mark.parametrize("language", ["en", "fil"])
@pytest.mark.parametrize("choices", [{"sticks": "popsicle"}, {"stick_length": "toothpick"}])
def test_the_cut_outs_name_no_matches_when_the_sticks_are_not(language, choices):
    assert {"en": "matches", "fil": "posporo"}[language] in text_of("pieces", language=language)
    text = text_of("pieces", language=language, **choices)
    assert "matches" not in text and "posporo" not in text


@pytest.mark.parametrize("choices", [{}, {"answers_on_back": True, "language": "fil"}])
def test_colour_fills_the_bleed_and_text_keeps_to_the_safe_zone(choices):
    kit = credited_kit(
        *ONE_OF_EACH,
        f"{CARD} of puzzles for long evenings, title: A title that fills its band up",
        bleed=SAFE_ZONE,
        **choices,
    )
    for items in (side(kit, proved) for proved in kit.cards for side in (card_face, card_back)):
        sheet = Sheet(63.5 + 2 * SAFE_ZONE, 88.9 + 2 * SAFE_ZONE, (Group(items, SAFE_ZONE, SAFE_ZONE),))
        picture = Pdf(Document("", [sheet], phrase(""))).pages[0].render(2)
        assert (255, 255, 255) not in map(picture.getpixel, [(1, 1), (picture.width - 3, picture.height - 3)])
        for text, place, _ in (one for one in walk(items) if isinstance(one[0], Text)):
            width, em = text.font.width(text.text, text.size), text.size * 25.4 / 72
            left = text.x - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
            for x, y in map(place, [(left, text.y - 0.76 * em), (left + width, text.y + 0.24 * em)]):
                assert SAFE_ZONE <= x <= 63.5 - SAFE_ZONE and SAFE_ZONE <= y <= 88.9 - SAFE_ZONE, text.text


def test_a_credit_never_costs_a_wordy_card_its_place():
    row = ", ".join(f"[0, {y}, 0, {y + 1}]" for y in range(12))
    text = "Mend the sum, please. " * 13
    kit = credited_kit(
        f"sticks: [{row}], move: 1, trick: none, text: '{text}', source: An old book", backs="none"
    )
    assert text.strip() in Pdf(render(kit, ["cards"])["cards.pdf"]).text


@pytest.fixture(scope="module")
def kits():
    files = [render(make_kit(theme=theme)) for theme in ("ink-saver", "colour")]
    return [[Pdf(data) for name, data in kit.items() if name.endswith(".pdf")] for kit in files]


def ink(pdfs, dpi):
    """The cyan, magenta and yellow that the pages take, and the black that they take in grey."""
    colour = grey = 0
    for page in (page for pdf in pdfs for page in pdf.pages):
        inverse = ImageOps.invert(page.render(dpi / 25.4))
        colour += sum(ImageStat.Stat(inverse).sum)
        grey += sum(ImageStat.Stat(inverse.convert("L")).sum)
    return colour, grey


@pytest.mark.parametrize("dpi", [72, 150])
def test_the_ink_saver_takes_at_most_a_quarter_of_the_colour_kits_ink(kits, dpi):
    saver, full = (ink(pdfs, dpi) for pdfs in kits)
    assert max(little / much for little, much in zip(saver, full, strict=True)) <= 0.25
