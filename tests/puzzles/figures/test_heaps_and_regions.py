from dataclasses import replace

import pytest

from cardforge.puzzles import solver
from cardforge.puzzles.family import Limit
from cardforge.puzzles.figures.medium import FIGURES
from cardforge.puzzles.figures.plane import mapped, rotation, slid, tidy
from cardforge.puzzles.registry import faults
from tests.support import figure_reference
from tests.support.figure_cards import WHEEL, WINDOW, card, drawn, grid, halved, pyramid, said
from tests.support.figure_reference import canonical, heap

PEN = drawn("+--+--+--+", "|        |", "+--+--+--+")
YARD = drawn("+--+--+--+--+", *["|           |", "+           +"] * 3, "|           |", "+--+--+--+--+")


@pytest.mark.parametrize(
    ("lattice", "sticks", "goals"),
    [
        ("square", 10, [{"squares": 2}, {"squares": 3}, {"rectangles": 3}, {"rectangles": 5}, {"area": 4}]),
        ("square", 10, [{"squares": 2, "equal": True}, {"squares": 1, "size": 2}, {"area": 5}, {"area": 3}]),
        ("square", 10, [{"squares": 2, "different": True}, {"rectangles": 3, "different": True}]),
        ("triangle", 7, [{"triangles": 2}, {"triangles": 3}, {"rhombuses": 2}, {"area": 5}]),
    ],
)
def test_a_heap_has_the_figures_that_brute_force_finds(lattice, sticks, goals):
    for goal in goals:
        puzzle = heap(sticks, lattice, **goal)
        proof = solver.solve(puzzle)
        assert proof.complete
        found = sorted(canonical(puzzle, result) for result in proof.solutions)
        assert found == sorted(figure_reference.solutions(puzzle)), goal


def test_the_fences_of_twelve_sticks_are_the_polyominoes_of_that_perimeter():
    assert [len(solver.solve(heap(12, area=area)).solutions) for area in range(4, 11)] == [
        0,
        11,
        7,
        4,
        2,
        1,
        0,
    ]


@pytest.mark.parametrize(
    "puzzle",
    [
        heap(24, squares=14),
        heap(40, squares=30),
        heap(30, "triangle", triangles=27),
        heap(24, squares=3),
        heap(18, "triangle", triangles=13),
        heap(20, area=24),
    ],
)
def test_a_large_heap_is_proved(puzzle):
    proof = solver.solve(puzzle, Limit(solutions=1, effort=0.3))
    assert solver.judge(puzzle, proof.solutions[0], exact=True).right


def test_a_heap_s_answer_may_lie_anyhow_and_in_pieces():
    puzzle = heap(8, squares=2)
    assert len(solver.solve(puzzle).solutions) == 1
    assert solver.judge(puzzle, drawn("+--+  +--+", "|  |  |  |", "+--+  +--+").sticks).right
    assert solver.judge(heap(7, squares=2), tidy(slid(mapped(grid(2, 1).sticks, rotation(25)), 3, 0.4))).right
    assert "7 sticks" in said(solver.judge(puzzle, grid(2, 1).sticks).reason)
    assert "5 squares, not 3" in said(solver.judge(heap(12, squares=3), WINDOW.sticks).reason)


def test_an_author_s_twin_of_a_listed_figure_is_no_second_solution():
    puzzle = heap(7, squares=2)
    answer = solver.judge(puzzle, grid(1, 2).sticks, exact=True).result
    assert FIGURES.group(puzzle, [answer, *solver.solve(puzzle).solutions]) == [(answer,)]


def test_a_heap_says_what_it_asks_and_what_would_work():
    assert said(solver.task(heap(7, squares=2))).startswith("Use all 7 sticks to make exactly 2 squares")
    assert said(FIGURES.what_would_work(heap(7, squares=3))) == "7 sticks can make 2 squares"


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (heap(7, turn=180), "counts shapes"),
        (replace(heap(7, area=2), goal=None), "counts shapes"),
        (heap(7, squares=2, different=True, equal=True), "`different` can't"),
        (heap(7, squares=0), "`squares: 0` can't stand with `heap`"),
        (heap(7, squares=1, loose=True), "`loose` can't stand with `heap`"),
        (card(halved(PEN), add=1, regions=(1, 2)), "whole steps"),
    ],
)
def test_a_goal_that_makes_no_sense_is_a_fault(puzzle, words):
    (fault,) = faults(puzzle)
    assert words in said(fault.cause) and said(fault.cause, "fil")


def test_a_yard_is_parted_into_tetrominoes_in_all_117_ways():
    proofs = [solver.solve(card(YARD, add=walls, regions=(4, 4, 4, 4))) for walls in range(8, 13)]
    assert all(proof.complete for proof in proofs)
    assert sum(len(proof.solutions) for proof in proofs) == 117


def test_regions_may_have_to_be_of_one_shape():
    proofs = [solver.solve(card(YARD, add=walls, regions=(4,) * 4, alike=True)) for walls in range(8, 13)]
    # The tilings of a 4 by 4 square: 1 by O, 2 by I, 2 by T and 10 by L.
    assert sum(len(proof.solutions) for proof in proofs) == 15


@pytest.mark.parametrize(
    ("start", "sizes"), [(WHEEL, (2, 2, 2)), (WHEEL, (3, 3)), (pyramid(4), (4,) * 4), (grid(4, 3), (3,) * 4)]
)
def test_the_search_for_regions_of_one_shape_agrees_with_the_judge(start, sizes):
    total = 0
    for taken in range(3, 14):
        plain, alike = (card(start, remove=taken, regions=sizes, **more) for more in ({}, {"alike": True}))
        right = {result for result in solver.solve(plain).solutions if solver.judge(alike, result).right}
        assert set(solver.solve(alike).solutions) == right
        total += len(right)
    assert total


def test_a_plot_that_touches_nothing_is_right_but_not_listed():
    puzzle = card(YARD, add=8, regions=(12, 4))
    island = tidy(
        [*YARD.sticks, *slid(drawn("+-----+", "|     |", "+     +", "|     |", "+-----+").sticks, 1, 1)]
    )
    assert solver.judge(puzzle, island).right
    assert island not in solver.solve(puzzle).solutions


@pytest.mark.parametrize(
    ("puzzle", "lines", "reason"),
    [
        (
            card(PEN, add=1, regions=(1, 2)),
            ["+--+--+--+--+", "|        |", "+--+--+--+"],
            "a single part, of size 3",
        ),
        (card(PEN, add=2, regions=(1, 2)), ["+--+--+--+--+", "|  |     |", "+--+--+--+"], "not between"),
        (card(PEN, add=2, regions=(1, 2)), ["+--+--+--+", "|  |  |  |", "+--+--+--+"], "sizes 1, 1 and 1"),
        (card(PEN, add=1, regions=(1, 2)), ["+--+--+--+", "|  |  |", "+--+--+--+"], "outer fence"),
    ],
)
def test_a_wrong_parting_is_told_why(puzzle, lines, reason):
    verdict = solver.judge(puzzle, drawn(*lines).sticks)
    assert not verdict.right
    assert reason in said(verdict.reason) and said(verdict.reason, "fil")


def test_a_parting_is_laid_over_the_fence_wherever_it_was_drawn():
    puzzle = card(PEN, add=1, regions=(1, 2))
    for result in solver.solve(puzzle).solutions:
        assert solver.judge(puzzle, tidy(slid(result, 1, -2)), exact=True).result == result


def test_regions_state_their_sizes_show_their_cells_and_must_fill_the_fence():
    puzzle = card(YARD, add=7, regions=(6, 6, 4))
    assert "3 parts of 6, 6 and 4 small squares" in said(solver.task(puzzle))
    assert len(FIGURES.picture(puzzle).cells) == 16
    short = card(YARD, add=7, regions=(6, 6))
    assert "16 small squares, but the parts add up to 12" in said(FIGURES.what_would_work(short))
