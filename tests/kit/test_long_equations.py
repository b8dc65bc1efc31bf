"""Equations and figures as large as the first release printed."""

from dataclasses import replace

import pytest

import cardforge
from cardforge.app.kits import render
from cardforge.kit.cards.face import small_stick_warnings
from cardforge.kit.layout.picture_art import SMALL_STICK, row_extent, wrapped
from cardforge.puzzles.equations.picture import symbol_picture
from tests.support.pdfs import Pdf
from tests.support.sample_kits import ONE_OF_EACH, sample_kit

LONG_SUM = "1111+2222+3333+4444+1111+2222+1111+6=15563"
LONGEST = (
    f"equation: {'8888+' * 13}8886=124433, move: 1",
    f"equation: {'XXVIII+' * 12}XXVIII=CCCLXVI, move: 1",
    f"equation: {'1+' * 24}1=25, move: 1, allow: upside-down, trick: none",
    f"sticks: {[[x, 0, x + 1, 0] for x in range(34)]}, move: 1, trick: none",
    f"sticks: {[[0, y, 0, y + 1] for y in range(30)]}, move: 1, trick: none",
)


def test_a_long_equation_is_printed_with_a_warning(tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text(f"cardforge: 1\ncards:\n  - {{equation: {LONG_SUM}, move: 1}}\n", encoding="utf-8")
    [warning] = cardforge.validate(deck)
    assert (warning.code, warning.severity, warning.where.line) == ("small_sticks", "warning", 3)
    assert "only 3.9 mm" in str(warning)
    built = cardforge.build(deck, tmp_path / "kit", only=["cards"])
    assert small_stick_warnings(built.kit) == [warning]


def test_usual_cards_get_no_warning():
    assert small_stick_warnings(sample_kit(*ONE_OF_EACH)) == []


@pytest.mark.parametrize("piece", ["cards", "answers", "worksheet", "slides"])
def test_the_largest_puzzles_are_in_every_piece(piece):
    printed = render(sample_kit(*LONGEST, answers_on_back=True), [piece])[f"{piece}.pdf"]
    assert "CCCLXIV" in Pdf(printed).text


def test_a_row_is_wrapped_only_where_its_sticks_would_be_small_and_only_before_a_sign():
    row = symbol_picture(LONG_SUM)
    just_enough = row_extent(row).width * SMALL_STICK
    assert wrapped(row, just_enough + 0.1, 100) is row
    lines = wrapped(row, 75, 30)
    assert replace(lines, breaks=()) == row and [LONG_SUM[at] for at in lines.breaks] == ["+", "+"]
    assert min(75 / row_extent(lines).width, 30 / row_extent(lines).height) > SMALL_STICK
