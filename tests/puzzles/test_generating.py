from itertools import count as counting

import pytest

from cardforge.puzzles import generator
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.model import Moves, Puzzle


class Scripted:
    """A family whose nth card comes after `gap(n)` fruitless tries."""

    name = "scripted"

    def __init__(self, gap):
        self.gap, self.tries = gap, 0

    def propose(self, chance, criteria):
        for number in counting(1):
            for puzzle in [None] * self.gap(number) + [Puzzle(f"{number}=0", Moves(move=1))]:
                self.tries += 1
                yield puzzle


@pytest.fixture
def scripted(monkeypatch):
    def run(gap, count, **criteria):
        family = Scripted(gap)
        monkeypatch.setattr(generator, "all_families", lambda: [family])
        monkeypatch.setattr(generator, "is_fair", lambda puzzle, criteria: True)
        return len(list(generator.generate(count, 0, [family.name], [], Criteria(**criteria)))), family.tries

    return run


def test_a_kind_that_runs_dry_far_from_the_count_is_given_up_early(scripted):
    assert scripted(lambda number: number, 20_000)[0] == 100


def test_a_kind_that_runs_dry_near_the_count_is_kept_at(scripted):
    assert scripted(lambda number: number, 400)[0] == 400


def test_a_slow_but_steady_kind_is_never_given_up(scripted):
    assert scripted(lambda number: 20, 2000)[0] == 2000


def test_costly_tries_are_given_up_sooner(scripted):
    assert [scripted(lambda number: 10_000, 1, moves=moves) for moves in (2, 8)] == [(0, 600), (0, 120)]


def test_no_equation_is_dealt_twice_with_other_moves():
    starts = [
        puzzle.start for puzzle in generator.generate(300, 1, ["equation"], [], Criteria(largest_number=9))
    ]
    assert len(set(starts)) == len(starts) == 300
