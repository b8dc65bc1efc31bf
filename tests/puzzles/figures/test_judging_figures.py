from dataclasses import replace

import pytest

from cardforge.puzzles import solver
from cardforge.puzzles.figures.medium import FIGURES, STICKS
from cardforge.puzzles.figures.plane import mapped, reflection, rotation, slid, tidy
from tests.support.figure_cards import FISH, GLASS, HOUSE, WHEEL, WINDOW, card, drawn, grid, halved, said

CORNERS = drawn("+--+  +--+", "|  |  |  |", "+--+--+--+", "   |  |", "   +--+").sticks
CHERRY = card(GLASS, 2, shape="same", coin="outside")
HOOK = drawn("+--+--+", "|", "+")


@pytest.mark.parametrize(
    ("puzzle", "sticks", "reason"),
    [
        (card(WINDOW, 2, squares=3), CORNERS, "takes 3 moves"),
        (card(WINDOW, 3, squares=4), CORNERS, "shows 3 squares, not 4"),
        (card(WINDOW, 3, squares=4), WINDOW.sticks, "The bigger ones count too"),
        (card(WINDOW, 3, squares=3), CORNERS[1:], "11 sticks"),
        (card(WINDOW, remove=1, squares=3), WINDOW.sticks[1:], "One stick is not part of any square"),
        (card(WINDOW, 1, squares=5, equal=True), WINDOW.sticks, "not all the same size"),
        (
            card(WINDOW, 1, squares=1, size=2),
            WINDOW.sticks,
            "4 sticks are not part of any square with sides 2",
        ),
        (card(WINDOW, 1, squares=3), ((0.5, 0, 1.5, 0), *WINDOW.sticks[1:]), "lies along another"),
        (card(WINDOW, 1, squares=3), ((0.5, 0, 0.5, 1), *WINDOW.sticks[1:]), "are not on any square"),
        (card(WINDOW, 4, squares=3), WHEEL.sticks, "shows 0 squares"),
        (card(halved(grid(1, 1)), add=1, squares=1), (*grid(1, 1).sticks, (0.5, 0, 0.5, 1)), "part of it"),
        (card(FISH, 3, turn=180), FISH.sticks, "still faces the same way"),
        (card(FISH, 3, turn="any"), FISH.sticks, "still faces the same way"),
        (card(FISH, 3, turn=180), mapped(FISH.sticks, rotation(90)), "faces the wrong way"),
        (card(HOOK, 2, turn=180), mapped(HOOK.sticks, reflection(0)), "flipped, not turned"),
        (card(WINDOW, 3, mirror="left-right"), CORNERS, "not the picture"),
        (CHERRY, GLASS.sticks, "coin is not outside"),
        (card(WINDOW, 3, area=3), CORNERS, "one closed fence"),
        (card(grid(1, 1), 1, area=2), grid(1, 1).sticks, "around 1 small square, not 2"),
    ],
)
def test_a_wrong_answer_is_told_why(puzzle, sticks, reason):
    verdict = solver.judge(puzzle, tidy(sticks))
    assert not verdict.right
    assert reason in said(verdict.reason)
    assert said(verdict.reason, "fil")


@pytest.mark.parametrize("shift", [(0, 0), (5, -3), (0.37, 11.5)])
@pytest.mark.parametrize(
    "puzzle",
    [
        card(WINDOW, 3, squares=3),
        card(WHEEL, 4, triangles=3),
        card(halved(WINDOW), 2, squares=7),
        card(HOUSE, 1, mirror="left-right"),
        CHERRY,
    ],
)
def test_an_answer_is_compared_up_to_a_shift(puzzle, shift):
    solutions = solver.solve(puzzle).solutions
    for result in solutions:
        typed = [[round(number, 2) for number in one] for one in slid(result, *shift)]
        verdict = solver.judge(puzzle, STICKS.read(puzzle, typed), exact=True)
        assert verdict.right
        assert FIGURES.fill_table(puzzle, verdict.result) in [
            FIGURES.fill_table(puzzle, r) for r in solutions
        ]


def test_fewer_moves_are_right_for_a_player_but_not_for_the_author():
    puzzle = card(drawn("+--+", "|  |", "+  +  +--+"), 2, squares=1)
    square = grid(1, 1).sticks
    assert "only 1 move" in said(solver.judge(puzzle, square).reason)
    assert solver.judge(puzzle, square).right
    assert not solver.judge(puzzle, square, exact=True).right


def test_a_glass_that_is_remade_round_the_coin_is_wrong_where_it_lies():
    upside_down = tidy([(0, 0, 0, 1), (1, 0, 1, 1), (0, 0, 1, 0), (0.5, -1, 0.5, 0)])
    assert "coin is not outside" in said(solver.judge(CHERRY, upside_down).reason)


def test_a_drawing_is_put_where_it_frees_the_coin():
    cup = replace(drawn("+  +", "|  |", "+--+"), coin=(0.5, 0.5))
    puzzle = card(cup, 1, shape="same", coin="outside")
    assert not solver.solve(puzzle).solutions
    puzzle = card(cup, 2, shape="same", coin="outside")
    assert solver.judge(puzzle, STICKS.read(puzzle, "+--+\n|  |\n+  +")).right


def test_a_coin_on_the_rim_is_not_outside():
    for coin, outside in ((0.5, 0), False), ((0.25, 1.5), False), ((0.5, -0.05), True), ((0.1, 1.6), True):
        puzzle = replace(CHERRY, start=replace(GLASS, coin=coin))
        assert solver.prove(puzzle).solved_at_start == outside


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (card(WINDOW, 3, squares=3), ["Move 3 sticks", "exactly 3 squares", "All sizes count", "No spare"]),
        (card(WINDOW, 1, 2, squares=3, equal=True), ["Move 1 stick and remove 2", "the same size"]),
        (
            card(WINDOW, remove=2, squares=1, size=2, loose=True),
            ["sides 2 sticks long", "Spare sticks are fine"],
        ),
        (card(WINDOW, remove=3, squares=0), ["no squares of any size"]),
        (card(halved(WINDOW), 2, squares=4, size=0.5), ["half a stick long", "half a step"]),
        (card(FISH, 2, turn=-90), ["quarter turn counterclockwise"]),
        (card(WHEEL, 2, turn=240), ["120° counterclockwise"]),
        (replace(CHERRY, start=replace(GLASS, coin_look="cherry")), ["cherry outside", "The cherry stays"]),
        (card(HOOK, 2, mirror="rising"), ["from bottom left to top right"]),
        (card(HOOK, 2, turn="any-way"), ["any other way", "turned or flipped"]),
        (CHERRY, ["coin outside", "turned or flipped", "half a step"]),
    ],
)
def test_the_task_states_every_condition(puzzle, words):
    assert all(some in said(solver.task(puzzle)) for some in words), said(solver.task(puzzle))
    assert len(said(solver.task(puzzle), "fil")) < 200
