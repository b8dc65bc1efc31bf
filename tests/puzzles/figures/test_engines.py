"""The engines must agree, on cards with more moves than brute force can try."""

import sys
from functools import partial
from itertools import islice
from random import Random

import pytest

from cardforge.puzzles import solver
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.family import Limit
from cardforge.puzzles.figures import counting
from cardforge.puzzles.figures.families import FAMILIES
from cardforge.puzzles.figures.search import engines, task
from cardforge.puzzles.figures.search.space import search_space
from tests.support import figure_reference
from tests.support.figure_cards import WHEEL, WINDOW, card, grid, halved, pyramid

HOPELESS = card(pyramid(4), 8, triangles=29)


def listed(puzzle):
    return sorted(FAMILIES.of(puzzle).results(puzzle, Budget(1e8)))


def listed_by(engine, puzzle, monkeypatch, most=None):
    """What one engine finds on its own."""

    def alone(start, outlines, task, budget):
        spaces = partial(search_space, start, outlines, task.moves, budget=budget)
        return islice(filter(None, engine(spaces, task, budget)), most)

    with monkeypatch.context() as patch:
        patch.setattr(counting, "results", alone)
        return listed(puzzle)


@pytest.fixture
def without_clingo(monkeypatch):
    monkeypatch.setitem(sys.modules, "clingo", None)
    monkeypatch.delitem(sys.modules, "cardforge.puzzles.figures.search.sat", raising=False)


CARDS = [
    card(WINDOW, 4, squares=3),
    card(WINDOW, 5, squares=3, equal=True),
    card(WHEEL, 4, triangles=3),
    card(grid(1, 1), add=6, squares=2),
    card(halved(WINDOW), 2, squares=7),
    card(halved(grid(2, 1)), 3, squares=4, size=0.5),
    card(halved(pyramid(2)), 2, triangles=4),
    card(grid(3, 2), remove=4, squares=0),
]


def test_sat_lists_what_the_direct_search_lists(monkeypatch):
    pytest.importorskip("clingo")
    puzzles = [
        *CARDS,
        *figure_reference.samples("squares", Random(1)),
        *figure_reference.samples("rhombuses", Random(2)),
        *figure_reference.samples("triangles", Random(3)),
    ]
    direct = [listed_by(engines._direct, puzzle, monkeypatch) for puzzle in puzzles]
    assert [listed_by(engines._sat, puzzle, monkeypatch) for puzzle in puzzles] == direct
    assert sum(map(bool, direct)) > 15


@pytest.mark.parametrize("puzzle", [*CARDS[2:5], CARDS[-1], card(grid(3, 3), 4, squares=6, equal=True)])
def test_annealing_finds_only_what_the_direct_search_lists(puzzle, monkeypatch):
    found = listed_by(engines._annealed, puzzle, monkeypatch, most=3)
    assert len(found) == 3
    assert set(found) <= set(listed_by(engines._direct, puzzle, monkeypatch))


def test_nothing_is_lost_or_repeated_where_the_engines_take_turns(monkeypatch):
    puzzle = card(WHEEL, 2, triangles=5, size=1)
    whole = listed(puzzle)
    monkeypatch.setattr(task, "_WORK_BETWEEN_PAUSES", 50)
    for work in 0, 100, 500, 900:
        monkeypatch.setattr(engines, "DIRECT_WORK", work)
        monkeypatch.setattr(engines, "_WORK_BEFORE_SAT", 2 * work)
        assert listed(puzzle) == whole


@pytest.mark.parametrize(
    "puzzle",
    [card(grid(4, 4), 6, squares=12), card(grid(4, 4), 8, squares=19), card(pyramid(4), 6, triangles=21)],
)
def test_without_clingo_a_large_card_is_still_proved(puzzle, without_clingo):
    proof = solver.solve(puzzle, Limit(solutions=1, effort=0.3))
    assert solver.judge(puzzle, proof.solutions[0], exact=True).right


def test_without_clingo_a_search_that_needs_it_is_unknown(without_clingo):
    assert not engines.has_sat_solver()
    assert FAMILIES.of(HOPELESS).decide(HOPELESS, Budget(500_000)) is None


def test_work_is_counted_alike_whatever_was_solved_before():
    puzzle, budgets = card(grid(5, 1), 3, squares=4), [Budget(1e6), Budget(1e6)]
    for budget in budgets:
        list(FAMILIES.of(puzzle).results(puzzle, budget))
    assert budgets[0].left == budgets[1].left < 1e6
