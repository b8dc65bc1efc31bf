"""Traditional puzzles whose counts are known, and cards too large for brute force."""

from dataclasses import replace

import pytest

from cardforge.puzzles import solver
from cardforge.puzzles.family import Limit
from cardforge.puzzles.figures.plane import mapped, rotation, slid
from cardforge.puzzles.figures.sticks import read_sticks
from cardforge.puzzles.registry import faults
from tests.support.figure_cards import (
    FISH,
    GLASS,
    HOUSE,
    WHEEL,
    WINDOW,
    card,
    drawn,
    grid,
    halved,
    pyramid,
    said,
)

STAIRS = drawn("   +--+--+", "   |  |  |", "+--+--+--+", "|  |  |", "+--+--+")
RAIL, POSTS, TIPS = "+--+--+--+--+", "   |  |  |", "   +  +  +"
FENCE = drawn(*[RAIL, POSTS] * 3, RAIL)
NET = drawn(TIPS, *[POSTS, RAIL] * 3, POSTS, TIPS)
GRID_RING = drawn(
    "+--+--+--+", "|        |", "+        +", "|        |", "+        +", "|        |", "+--+--+--+"
)


def rough(figure, degrees, across=0.0):
    """The figure turned and shifted, as someone would type it: to two decimals."""
    sticks = slid(mapped(figure.sticks, rotation(degrees)), across, across)
    return read_sticks([[round(number, 2) for number in one] for one in sticks])


@pytest.mark.parametrize(
    ("puzzle", "count", "fewest"),
    [
        (card(WINDOW, 3, squares=3), 8, 3),
        (card(WINDOW, remove=2, squares=2), 4, 2),
        (card(WINDOW, 4, squares=3, equal=True), 8, 3),
        (card(grid(3, 3), remove=8, squares=2), 5, 8),
        (card(grid(3, 3), remove=4, squares=5, size=1), 1, 4),
        (card(grid(3, 3), remove=6, squares=0), 700, 6),
        (card(STAIRS, add=2, squares=6), 2, 2),
        (card(WHEEL, 4, triangles=3), 6, 4),
        (card(WHEEL, 2, triangles=5, size=1), 48, 2),
        (card(pyramid(2), remove=2, triangles=2), 3, 2),
        (card(FISH, 3, turn=180), 2, 3),
        (card(GLASS, 2, shape="same", coin="outside"), 2, 2),
        (card(halved(WINDOW), 2, squares=7), 12, 2),
        (card(halved(WINDOW), 4, squares=10), 2, 4),
        (card(FENCE, 6, squares=6), 1155, 4),
        (card(NET, 8, squares=5), 3373, 6),
        (card(grid(3, 3), 6, squares=5), 3804, 4),
        (card(grid(4, 4), remove=9, squares=0), 16, 9),
        (card(pyramid(3), 4, triangles=7), 9942, 3),
        (card(GRID_RING, 2, area=8), 4, 2),
        (card(HOUSE, 1, mirror="left-right"), 1, 1),
        (card(drawn("+--+--+"), 2, turn="any"), 9, 2),
        (card(WINDOW, 2, squares=3), 0, None),
        (card(WINDOW, remove=13, squares=0), 0, 3),
    ],
)
def test_known_counts(puzzle, count, fewest):
    proof = solver.solve(puzzle)
    assert (len(set(proof.solutions)), len(proof.solutions), proof.fewest) == (count, count, fewest)
    assert proof.complete and proof.fewest_is_exact and not proof.solved_at_start
    for result in proof.solutions[:: count // 20 + 1]:
        assert solver.judge(puzzle, result, exact=True).right


@pytest.mark.parametrize(("moves", "squares"), [(6, 12), (8, 9), (8, 19)])
def test_one_proof_is_found_among_too_many_to_list(moves, squares):
    puzzle = card(grid(4, 4), moves, squares=squares)
    proof = solver.solve(puzzle, Limit(solutions=1, effort=0.3))
    assert not proof.complete
    assert solver.judge(puzzle, proof.solutions[0], exact=True).right


def test_a_large_card_is_shown_to_have_no_solution():
    proof = solver.prove(card(grid(4, 4), 6, squares=30))
    assert (proof.solutions, proof.complete) == ((), True)


def test_few_shapes_of_many_sticks_are_ruled_out_with_little_work():
    ragged = drawn(
        "+---+   +---+",
        " \\ /   / \\ /",
        "  +   +---+---+",
        " / \\ / \\ / \\ /",
        "+---+---+---+---+",
        " \\ / \\       \\ /",
        "  +---+---+---+",
        "       \\ / \\ / \\",
        "        +   +---+",
    )
    proof = solver.solve(card(ragged, 7, triangles=7), Limit(effort=0.01))
    assert (proof.solutions, proof.complete) == ((), True)


def test_out_of_work_is_unknown_and_not_none():
    proof = solver.solve(card(grid(4, 4), 6, squares=30), Limit(effort=0.0001))
    assert (proof.solutions, proof.complete, proof.fewest, proof.fewest_is_exact) == ((), False, None, False)


def test_a_piece_that_touches_nothing_is_right_but_not_listed():
    puzzle = card(grid(1, 1), add=4, squares=2)
    apart = drawn("+--+  +--+", "|  |  |  |", "+--+  +--+").sticks
    assert len(solver.solve(puzzle).solutions) == 4
    assert solver.judge(puzzle, apart).right


def test_a_piece_may_reach_the_start_through_another():
    in_a_row = drawn("+--+", "|  |", "+--+--+", "   |  |", "   +--+--+", "      |  |", "      +--+")
    assert in_a_row.sticks in solver.solve(card(grid(1, 1), add=8, squares=3)).solutions


def test_a_card_that_is_solved_as_it_stands_says_so():
    assert solver.prove(card(WINDOW, 2, squares=5)).solved_at_start


def test_the_plainest_result_keeps_to_where_the_start_lay():
    plainest = solver.solve(card(WINDOW, 4, squares=3)).solutions[0]
    assert max(abs(number - 1) for one in plainest for number in one) <= 2


@pytest.mark.parametrize("degrees", [10, 37, 72, 133])
@pytest.mark.parametrize(
    "puzzle",
    [
        card(FISH, 3, turn=180),
        card(FISH, 2, turn="any"),
        card(HOUSE, 1, shape="same"),
        card(FISH, 4, shape="same"),
    ],
)
def test_sticks_at_any_angle_give_the_same_count(puzzle, degrees):
    leaning = replace(puzzle, start=rough(puzzle.start, degrees, 0.123))
    assert leaning.start.grid == "free"
    found = solver.solve(leaning).solutions
    assert len(found) == len(solver.solve(puzzle).solutions) > 0
    assert all(solver.judge(leaning, result, exact=True).right for result in found)


def test_a_mirror_is_held_up_to_the_card_as_printed():
    assert solver.prove(card(FISH, 3, mirror="top-bottom")).solved_at_start
    flipped, turned = (
        solver.solve(card(FISH, 3, **goal)) for goal in ({"mirror": "left-right"}, {"turn": 180})
    )
    assert flipped == turned


def test_off_the_grid_one_stick_stays_in_its_place():
    assert not solver.solve(card(rough(grid(1, 1), 20), 4, shape="same")).solutions
    assert len(solver.solve(card(grid(1, 1), 4, shape="same")).solutions) == 4


def test_sticks_listed_away_from_the_origin_stay_in_their_frame():
    puzzle = card(rough(WINDOW, 0, 7.25), remove=2, squares=2)
    assert [set(result) < set(puzzle.start.sticks) for result in solver.solve(puzzle).solutions] == [True] * 4


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (card(WHEEL, 2, squares=2), "square grid"),
        (card(HOUSE, 2, triangles=2), "triangle grid"),
        (card(replace(GLASS, half_steps=False), 2, squares=1), "half a step"),
        (card(halved(WHEEL), 2, area=2), "whole steps"),
        (card(HOUSE, remove=4, squares=1, loose=True), "square grid"),
        (card(WINDOW, 2, squares=2, loose=True), "`loose` can't"),
        (card(WINDOW, 2, squares=0), "`squares: 0` can't"),
        (card(WINDOW, 2, squares=4, size=0.5), "0.5 sticks long"),
        (card(WINDOW, 2, turn=90, equal=True), "not an option"),
        (card(WINDOW, 2, shape="same", coin="outside"), "has none"),
        (card(HOUSE, 2, area=2), "on a grid"),
        (card(WINDOW, add=200, squares=9), "212 sticks"),
    ],
)
def test_a_goal_that_makes_no_sense_is_a_fault(puzzle, words):
    (fault,) = faults(puzzle)
    assert words in said(fault.cause)
    assert said(fault.cause, "fil") and said(fault.advice, "fil")
