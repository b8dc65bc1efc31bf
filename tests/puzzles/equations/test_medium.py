import math
from dataclasses import replace

import pytest

from cardforge.base.geometry import bounds, ends
from cardforge.puzzles.equations.loopholes import ALL_LOOPHOLES, LOOPHOLES
from cardforge.puzzles.equations.medium import EQUATIONS
from cardforge.puzzles.equations.picture import symbol_picture
from cardforge.puzzles.equations.table import layout
from tests.support.equation_reference import DIGITS, card

SEGMENTS = {
    "a": (0, 0, 1, 0),
    "b": (1, 0, 1, 1),
    "c": (1, 1, 1, 2),
    "d": (0, 2, 1, 2),
    "e": (0, 1, 0, 2),
    "f": (0, 0, 0, 1),
    "g": (0, 1, 1, 1),
}
# A symbol is placed to two decimals.
ROUNDING = 0.005


@pytest.mark.parametrize("digit", DIGITS)
def test_digits_are_drawn_in_their_seven_places(digit):
    assert set(symbol_picture(digit).sticks) == {SEGMENTS[name] for name in DIGITS[digit]}


@pytest.mark.parametrize("row", ["0123456789+-x/=≠", "IVXLCDM+-x/=≠"])
def test_every_stick_is_one_unit_long_and_symbols_stand_apart(row):
    sticks = symbol_picture(row).sticks
    assert all(math.dist(one[:2], one[2:]) == pytest.approx(1, abs=1e-3) for one in sticks)
    for length in range(1, len(row)):
        so_far = len(symbol_picture(row[:length]).sticks)
        # An L is open on its right, so the next letter is set closer to it.
        gap = 0.18 if row[length - 1] == "L" else 0.3
        assert bounds(ends(sticks[so_far:])).x - bounds(ends(sticks[:so_far])).right > gap - ROUNDING


def test_the_change_marks_the_very_sticks():
    before, after = EQUATIONS.change(card("6+4=4", 1), "8-4=4")
    assert before.sticks == EQUATIONS.picture(card("6+4=4", 1)).sticks
    assert [before.sticks[index] for index in before.marked] == [(2.02, 0.5, 2.02, 1.5)]
    assert [after.sticks[index] for index in after.marked] == [SEGMENTS["b"]]


def test_a_roman_row_closes_up_after_the_change():
    assert EQUATIONS.change(card("VI+IV=XII", 1), "VII+V=XII")[1].sticks == symbol_picture("VII+V=XII").sticks


def test_a_trick_answer_of_any_length_can_be_drawn():
    before, after = EQUATIONS.change(replace(card("100=1", 1), trick=True), "7")
    assert (len(before.sticks), len(after.sticks)) == (18, 3)


def test_the_terminal_shows_digits_with_or_without_their_tails():
    puzzle = card("6+4=4", 1, allow=["no-tails"])
    assert EQUATIONS.as_text(puzzle, None).split("\n") == [" _", "|_  _|_ |_| ___ |_|", "|_|  |    | ___   |"]
    assert EQUATIONS.as_text(puzzle, "5+4=9").split("\n") == [
        " _               _",
        "|_  _|_ |_| ___ |_|",
        " _|  |    | ___   |",
    ]


def test_the_terminal_shows_roman_numerals():
    assert EQUATIONS.as_text(card("XL-V=I", 1), None).split("\n") == [
        r"\/ |   ___ \  / ___ |",
        r"/\ |__      \/  ___ |",
    ]


def test_an_equation_read_from_its_other_side_is_the_same_puzzle():
    others = [card("6+4=4", 2), card("4+6=4", 1), card("6+4=4", remove=1), card("6+4=4", 1, allow=["chain"])]
    assert EQUATIONS.identity(card("4=6+4", 1)) == EQUATIONS.identity(card("6+4=4", 1))
    assert EQUATIONS.identity(card("6+4=4", 1)) not in {EQUATIONS.identity(other) for other in others}


@pytest.mark.parametrize(
    "puzzle", [card("18/3=9", 1), card("6+4=4", 2, allow=LOOPHOLES), card("XI-V=IV", 2, allow=ALL_LOOPHOLES)]
)
def test_the_cells_share_out_the_table_and_spell_the_start(puzzle):
    table, row = EQUATIONS.table(puzzle), layout(puzzle)
    cells = [
        {frozenset(index[stroke] for stroke in shape): text for shape, text in cell.shapes.items()}
        for cell, index in zip(row.cells, row.indices, strict=True)
    ]
    places = [frozenset().union(*cell) for cell in cells]
    assert sorted(index for some in places for index in some) == list(range(len(table.places)))
    assert len(set(table.places)) == len(table.places)
    assert (
        "".join(cell[table.filled & some] for cell, some in zip(cells, places, strict=True)) == puzzle.start
    )
    assert EQUATIONS.read_table(puzzle, table.filled) == puzzle.start


def test_sticks_that_spell_nothing_are_not_read():
    puzzle = card("6+4=4", 1)
    filled = EQUATIONS.table(puzzle).filled
    assert EQUATIONS.read_table(puzzle, filled - {min(filled)}) is None
    assert EQUATIONS.read_table(puzzle, filled | {999}) is None
    assert EQUATIONS.fill_table(puzzle, "6+4=10") is None
