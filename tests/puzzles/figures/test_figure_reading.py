from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardforge.base.problems import Fault
from cardforge.puzzles.figures.drawing_parser import read_drawing
from cardforge.puzzles.figures.drawing_writer import write_drawing
from cardforge.puzzles.figures.sticks import read_sticks
from tests.support.figure_cards import GLASS, HOUSE, grid, pyramid, said
from tests.support.figure_reference import Board, scribble

SQUARE = "+--+\n|  |\n+--+\n"
PEAK = ". +\n / \\\n+---+\n"


@pytest.mark.parametrize(("row", "lattice"), [("+--+--+\n", "square"), ("+---+---+\n", "triangle")])
def test_a_row_of_level_sticks_is_on_the_grid_that_its_hyphens_show(row, lattice):
    figure = read_drawing(row)
    assert (figure.grid, write_drawing(figure.sticks, figure.grid)) == (lattice, row)


def test_a_drawing_starts_at_its_leftmost_and_topmost_ends():
    assert read_drawing("\n   +\n   |\n   +--+\n").sticks == ((0, 0, 0, 1), (0, 1, 1, 1))
    assert read_drawing(PEAK).sticks == ((0, 0.866, 0.5, 0), (0, 0.866, 1, 0.866), (0.5, 0, 1, 0.866))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (SQUARE.replace("\n", "  \r\n"), SQUARE),
        (SQUARE.replace(" ", "\u00a0"), SQUARE),
        (SQUARE.replace("--", "—"), SQUARE),
        (SQUARE.replace("\n", "\n\n"), SQUARE),
        ("┌──┐\n│..│\n└──┘", SQUARE),
        ("+\n / \\\n+---+", PEAK),
    ],
)
def test_what_pasting_does_to_a_drawing_is_undone(typed, clean):
    assert read_drawing(typed) == read_drawing(clean)


CORNER = "+--+\n|  |\n+--+--+\n|  |  |\n+--+--+"
FRAME = "+--+--+\n|     |\n+     +\n|     |\n+--+--+"
PYRAMID = write_drawing(pyramid(2).sticks)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (CORNER.replace("--", "---").replace("  ", "   "), CORNER),
        (CORNER.replace("--", "-").replace("  ", " "), CORNER),
        (CORNER.replace("--", " - ").replace("  ", "   "), CORNER),
        (CORNER.replace("--", "__"), CORNER),
        *((CORNER.replace("+", end), CORNER) for end in " .o*•"),
        (".-.\n| |\n:-:-.\n| | |\n'-'-'", CORNER),
        ("---\n| |\n-----\n| | |\n-----", CORNER),
        (" _\n|_|_\n|_|_|", CORNER),
        (" __\n|__|__\n|__|__|", CORNER),
        (" ___\n|   |\n|___|___\n|   |   |\n|___|___|", CORNER),
        ("+----+\n|    |\n|    |\n+----+----+\n|    |    |\n|    |    |\n+----+----+", CORNER),
        ("╔═╗\n║ ║\n╠═╬═╗\n║ ║ ║\n╚═╩═╝", CORNER),
        ("╭─╮\n├─┼─╮\n╰─┴─╯", CORNER),
        ("+--+\n|  |\n|--+--+\n|  |  |\n+-----+", CORNER),
        ("+-----+\n|     |\n|     |\n|     |\n+-----+", FRAME),
        (" _ _\n|   |\n|_ _|", FRAME),
        (PYRAMID.replace("+", " "), PYRAMID),
        (PYRAMID.replace("+", "o").replace("---", " - "), PYRAMID),
        ("   /\\\n  /__\\\n /\\  /\\\n/__\\/__\\", PYRAMID),
        ("____\n\\  /\n \\/", "+---+\n \\ /\n  +"),
        ("  .\n / \\\n/___\\", PEAK),
    ],
)
def test_a_figure_is_read_however_it_is_typed(typed, clean):
    assert read_drawing(typed) == read_drawing(clean)


def test_a_long_line_of_a_list_is_several_sticks():
    assert read_sticks([[0, 0, 2, 0], [2, 0, 2, 2], [2, 2, 0, 2], [0, 2, 0, 0]]) == read_drawing(FRAME)
    assert len(read_sticks([[0, 1.73, 1, 0], [1, 0, 2, 1.73], [0, 1.73, 2, 1.73]]).sticks) == 6


@pytest.mark.parametrize(
    ("text", "row", "column", "words"),
    [
        ("+--+\n|  x\n+--+", 1, 3, "'x'"),
        ("+--+\n|  |\n+--", 1, 3, "bottom end"),
        ("+--+---+\n|  |   |\n+--+--+", 0, 4, "2 hyphens, not 3"),
        ("+---+---+\n|   |  |\n+---+---+", 1, 7, "line up"),
        (" _ _\n|_|_ |", 1, 5, "line up"),
        ("+--", 0, 2, "right end"),
        ("+--+ +--+", 0, 5, "off the grid"),
        ("+   +\n|  /\n+ +", 1, 0, "upright"),
        ("+  +", None, None, "no sticks"),
        ("+" + "--+" * 201, None, None, "201 sticks"),
        # Refused by the count alone, before the stray mark is read.
        ("?" + "+—" * 300 + "+", None, None, "300 sticks"),
    ],
)
def test_a_fault_points_at_its_character(text, row, column, words):
    with pytest.raises(Fault) as caught:
        read_drawing(text)
    assert (caught.value.row, caught.value.column) == (row, column)
    assert words in said(caught.value.cause)


@pytest.mark.parametrize(
    ("rows", "row", "words"),
    [
        ([], None, "no sticks"),
        ([[0, 0, 1, 0], [0, 0, 1]], 1, "4 numbers"),
        ([[0, 0, 1, 1]], 0, "1.41 long"),
        ([[0, 0, float("nan"), 0]], 0, "off the table"),
        ([[0, 0, 1, 0], [1.5, 0, 0.5, 0]], 1, "along stick 1"),
        ([[0, 0, 3, 0], [2, 0, 4, 0]], 1, "along stick 1"),
        ([[0, 0, 2.5, 0]], 0, "2.50 long"),
        ([[0, 0, 900, 0]], None, "900 sticks"),
        ([[0, 0, 1, 0], [900, 0, 901, 0]], None, "across"),
    ],
)
def test_a_fault_points_at_its_stick(rows, row, words):
    with pytest.raises(Fault) as caught:
        read_sticks(rows)
    assert caught.value.row == row
    assert words in said(caught.value.cause)


def test_two_decimals_are_exact_enough():
    for figure in pyramid(4), grid(2, 3):
        assert read_sticks([[round(number, 2) for number in one] for one in figure.sticks]) == figure


@given(st.sampled_from(["square", "triangle"]), st.integers(0, 10**6), st.integers(1, 25))
def test_a_written_drawing_reads_back(name, seed, count):
    board = Board(name)
    sticks = scribble(board, Random(seed), count)
    text = write_drawing(board.write(sticks))
    back = read_drawing(text)
    assert not text.startswith(" ")
    assert len(back.sticks) == count and write_drawing(back.sticks) == text


def test_no_drawing_shows_half_steps_or_slants():
    assert write_drawing(GLASS.sticks) is None
    assert write_drawing(HOUSE.sticks) is None


def assert_figure_or_located_fault(text):
    try:
        assert read_drawing(text).sticks
    except Fault as fault:
        assert fault.row is None or text.split("\n")[fault.row][fault.column] != " "


@given(st.text() | st.lists(st.sampled_from([*"+-|/\\ .\n\t\r—…\u200b", "+--+", "+---+", "\n"])).map("".join))
def test_any_text_gives_a_figure_or_a_located_fault(text):
    assert_figure_or_located_fault(text)


@given(
    st.sampled_from([write_drawing(figure.sticks) for figure in (grid(2, 2), pyramid(2))]),
    st.lists(st.tuples(st.integers(0, 50), st.text("+-|/\\ \n\t–x", max_size=2)), max_size=3),
)
def test_a_mistyped_drawing_gives_a_figure_or_a_located_fault(text, slips):
    for at, typed in slips:
        text = text[:at] + typed + text[at + 1 :]
    assert_figure_or_located_fault(text)


@given(
    st.lists(st.lists(st.floats() | st.sampled_from([0, 1, 0.5, 0.87]), min_size=3, max_size=4), max_size=4)
)
def test_any_numbers_give_a_figure_or_a_fault(rows):
    with suppress(Fault):
        assert len(read_sticks(rows).sticks) == len(rows)
