"""Counting goals on starts whose sticks don't all lie on the goal's grid."""

from itertools import combinations

import pytest

from cardforge.puzzles import solver
from cardforge.puzzles.figures.plane import is_listed, mapped, rotation
from cardforge.puzzles.figures.sticks import read_sticks
from cardforge.puzzles.registry import faults
from tests.support.figure_cards import HOUSE, WHEEL, WINDOW, card, grid
from tests.support.figure_reference import Board, pair, shows_the_count

HUT = read_sticks([*grid(1, 1).sticks, [0, 0, 0.5, -0.87], [0.5, -0.87, 1, 0]])
# A square with a tail that slants away to the grid's next line.
KITE = read_sticks(
    [*grid(1, 1).sticks, [1, 1, 1.6, 1.8], [1.6, 1.8, 2.4, 2.4], [0, 0, -0.8, 0.6], [1, 0, 1.8, 0.6]]
)


@pytest.mark.parametrize(
    "puzzle", [card(HUT, 2, add=1, squares=2), card(KITE, 4, squares=2), card(HOUSE, 3, remove=1, squares=3)]
)
def test_the_slanting_sticks_go_where_brute_force_puts_them(puzzle):
    board, start = Board("square"), puzzle.start.sticks
    level = board.read(one for one in start if all(number % 1 == 0 for number in one))
    assert len(start) - len(level) == puzzle.moves.taken
    squares = [
        {
            pair((a, b), (a + 1, b)),
            pair((a, b), (a, b + 1)),
            pair((a + 1, b), (a + 1, b + 1)),
            pair((a, b + 1), (a + 1, b + 1)),
        }
        for a in range(-3, 5)
        for b in range(-3, 5)
    ]
    # So few sticks are laid that they make one small square, or two that share sticks.
    results = {level.union(*some) for count in (1, 2) for some in combinations(squares, count)}
    fitting = (
        one
        for one in results
        if len(one - level) == puzzle.moves.laid and shows_the_count(board, puzzle, one)
    )
    expected = sorted(sticks for sticks in map(board.write, fitting) if is_listed(start, sticks))
    proof = solver.solve(puzzle)
    assert not faults(puzzle)
    assert sorted(proof.solutions) == expected != []
    assert all(solver.judge(puzzle, result, exact=True).right for result in expected)


def test_upright_sticks_may_be_taken_to_make_triangles():
    puzzle = card(HUT, 3, triangles=2)
    # The roof stays, with the other triangle at a corner; or a wall stays, and is part of neither.
    results = solver.solve(puzzle).solutions
    assert results and all(solver.judge(puzzle, result, exact=True).right for result in results)
    assert solver.judge(
        puzzle,
        read_sticks([[0, 0, 2, 0], [0, 0, 0.5, -0.87], [0.5, -0.87, 1.5, 0.87], [1.5, 0.87, 2, 0]]).sticks,
    ).right


@pytest.mark.parametrize("degrees", [10, 30, 45, 77])
@pytest.mark.parametrize(
    ("figure", "moves", "goal"), [(WINDOW, 3, {"squares": 3}), (WHEEL, 4, {"triangles": 3})]
)
def test_a_figure_typed_at_an_angle_has_the_same_solutions(figure, moves, goal, degrees):
    typed = read_sticks(
        [[round(number, 2) for number in one] for one in mapped(figure.sticks, rotation(degrees))]
    )
    puzzle = card(typed, moves, **goal)
    results = solver.solve(puzzle).solutions
    assert len(results) == len(solver.solve(card(figure, moves, **goal)).solutions)
    assert all(solver.judge(puzzle, result, exact=True).right for result in results)
