import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardforge.base.problems import Fault
from cardforge.drawing.text import balanced, fit, paragraph, printable
from cardforge.formats.theme_parser import load_theme


@pytest.fixture(scope="module")
def font():
    return load_theme().regular


@given(st.text("abWmi ñ₱\n\u00a0", max_size=120), st.floats(6, 80), st.floats(0, 1))
def test_wrapping_loses_nothing_and_keeps_to_the_width(font, text, width, share):
    block = paragraph(text, font, 10, width, indent=share * width)
    assert "".join("".join(block.lines).split()) == "".join(text.split())
    for number, line in enumerate(block.lines):
        assert font.width(line, 10) + (number == 0) * share * width <= width + 1e-6


def test_a_no_break_space_ties_words_unless_they_are_wider_than_a_line(font):
    assert paragraph("so then 8\u00a0=\u00a08", font, 10, 17).lines == ("so then", "8 = 8")
    assert paragraph("pasted\u00a0from\u00a0Word", font, 10, 13).lines == ("pasted", "from", "Word")


def test_text_shrinks_before_a_word_is_parted(font):
    block = fit("Pagkakasunod", font, 20, 25, 30)
    assert block.lines == ("Pagkakasunod",)
    assert 8 <= block.size < 20


def test_text_that_cannot_fit_at_the_floor_says_how_much_would(font):
    with pytest.raises(Fault, match="does not fit, even at 8 pt") as caught:
        fit("word " * 50, font, 14, 30, 8)
    assert "shorten it to about" in caught.value.problem().hint


def test_balanced_lines_leave_no_lone_word(font):
    block = paragraph("Move two sticks to make four squares", font, 10, 55)
    assert block.lines[-1] == "squares"
    assert balanced(block).lines == ("Move two sticks to", "make four squares")


@pytest.mark.parametrize("text", ["Niño ₱5 − 2 × 3 “oo”", "Ελληνικά", "Спички", "Tiếng Việt"])
def test_accents_are_composed(font, text):
    assert printable(unicodedata.normalize("NFD", text), font) == text


@pytest.mark.parametrize(
    ("text", "cause"), [("火柴", "has no “火” .U.706B"), ("كبريت", "can't join or order")]
)
def test_what_the_font_cannot_set_is_named(font, text, cause):
    with pytest.raises(Fault, match=cause):
        printable(text, font)


@pytest.mark.parametrize("text", ["A\nB", "4\n4", "i i i"])
def test_lines_of_one_letter_are_balanced_as_they_are(text):
    block = paragraph(text, load_theme().regular, 12, 0.5)
    assert balanced(block).lines == tuple(text.split())
