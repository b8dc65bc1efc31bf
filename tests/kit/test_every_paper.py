import io
from dataclasses import replace

import pytest
from PIL import Image

from cardforge.base.problems import CardforgeError
from cardforge.formats.theme_parser import load_theme
from cardforge.kit.board.sheet import board
from cardforge.kit.mat import mat
from cardforge.kit.props import pieces
from cardforge.kit.rules.sheet import rules
from cardforge.model.paper import Page
from tests.support.pdfs import Pdf, assert_printable
from tests.support.sample_kits import WINDOW, answers, sample_kit, slides, worksheet

PIECES = [answers, board, mat, pieces, rules, worksheet]
TITLE = "Niño’s <b>&</b> ₱5 <img src=x> championship of the whole of Grade 4 in the second term of the year"
SCHOOL = "Mababang Paaralan ng Gat Andres Bonifacio, Lungsod ng Parañaque"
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
