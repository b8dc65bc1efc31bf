from dataclasses import replace
from itertools import product

import pytest

from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.drawing_parser import read_drawing
from cardforge.puzzles.generator import generate
from cardforge.puzzles.levels import estimate_level, features
from cardforge.puzzles.model import LEVELS, Goal, Moves, Puzzle
from cardforge.puzzles.registry import kinds
from cardforge.puzzles.solver import prove
from tests.support.equation_reference import card

WINDOW = read_drawing("+--+--+\n|  |  |\n+--+--+\n|  |  |\n+--+--+")


def level_of(puzzle):
    return estimate_level(puzzle, prove(puzzle))


def test_every_sum_of_single_digits_that_takes_one_move_is_easy():
    sums = (card(f"{a}{sign}{b}={c}", 1) for a, b, c in product(range(10), repeat=3) for sign in "+-")
    assert {level_of(puzzle) for puzzle in sums} == {"easy"}


@pytest.mark.parametrize(
    ("puzzle", "level"),
    [
        (card("5-3=8", add=1), "easy"),
        (card("VI+IV=XII", 1), "easy"),
        (card("4-6=0", 2), "medium"),
        (card("69-26=49", 1), "medium"),
        (card("9863+5968=15839", 2), "hard"),
        (Puzzle(WINDOW, Moves(remove=1), Goal("squares", 2, (("loose", True),))), "easy"),
        (Puzzle(WINDOW, Moves(move=3), Goal("squares", 3)), "medium"),
        (Puzzle(replace(WINDOW, half_steps=True), Moves(move=4), Goal("squares", 10)), "hard"),
        (replace(card("6+4=4", 1), trick=True), "hard"),
    ],
)
def test_well_known_cards(puzzle, level):
    assert level_of(puzzle) == level


def test_a_card_counts_the_moves_that_it_needs_and_not_those_that_it_asks_for():
    puzzle = card("94-35=48", 2)
    assert features(puzzle, prove(puzzle))["moves"] == 1


def test_a_list_that_was_cut_short_does_not_count_as_few_solutions():
    puzzle = card("9-3=0", 1)
    assert features(puzzle, prove(puzzle))["few solutions"] == 1
    assert features(puzzle, replace(prove(puzzle), complete=False))["few solutions"] == 0


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", kinds())
def test_every_kind_has_cards_of_every_level(kind, level):
    assert [level_of(puzzle) for puzzle in generate(2, 1, [kind], [level], Criteria())] == [level] * 2


@pytest.mark.parametrize("kind", ["equation", "squares", "triangles"])
def test_a_level_that_skips_costly_features_is_that_of_them_all(kind):
    for puzzle in generate(20, 2, [kind], [], Criteria()):
        points = round(sum(features(puzzle, prove(puzzle)).values()), 6)
        assert level_of(puzzle) == LEVELS[(points >= 3) + (points >= 4.5)]
