from random import Random

import pytest

from cardforge.puzzles.equations.families import equalities
from cardforge.puzzles.family import Limit
from cardforge.puzzles.registry import faults
from cardforge.puzzles.solver import judge, prove, solve
from tests.support import equation_reference as reference
from tests.support.equation_reference import card


@pytest.mark.parametrize(
    ("puzzle", "fewest", "solutions"),
    [
        (card("6+4=4", 1), 1, "0+4=4 8-4=4"),
        (card("9-3=0", 1), 1, "9-3=6"),
        (card("99+1=106", 1), 1, "99+1=100"),
        (card("4-6=0", 1), None, ""),
        (card("4-6=0", 2), 2, "4+5=9 5-5=0"),
        (card("1=8-9", 1), 1, "1=9-8"),
        (card("8+3-4=0", 1), 1, "9+3-4=8"),
        (card("94-35=48", 2), 1, "84-39=45 94-35=59 94-46=48"),
        (card("8x3=16", 1), 1, "6x3=18 8x2=16"),
        (card("18/3=9", 1), 1, "18/2=9 18/3=6"),
        (card("8+8=8", remove=2), 1, "8-0=8 8-8=0"),
        (card("5-3=8", add=1), 1, "5+3=8"),
        (card("8+6=8", 1, remove=1), 1, "8-0=8 8-8=0"),
        (card("VI+IV=XII", 1), 1, "VI+V=X+I VI+VI=XII VII+IV=XI VII+V=XII"),
        (card("XI-V=IV", 1), 1, "IX-V=IV X-VI=IV XI-V=VI XI-VI=V"),
        (card("X+X=I", 2), 1, "IX=X-I X=XI-I"),
    ],
    ids=lambda value: getattr(value, "start", ""),
)
def test_traditional_cards(puzzle, fewest, solutions):
    proof = solve(puzzle)
    assert (sorted(proof.solutions), proof.fewest, proof.complete) == (solutions.split(), fewest, True)


@pytest.mark.parametrize(
    ("puzzle", "count"),
    [(card("9863+5968=15839", 2), 4), (card("9863+5968=15839", 3), 43), (card("XXVIII+XIV=LXII", 3), 314)],
)
def test_long_cards_are_listed_in_full_within_the_default_budget(puzzle, count):
    proof = solve(puzzle)
    assert (len(set(proof.solutions)), proof.fewest, proof.complete) == (count, 2, True)


@pytest.mark.parametrize("widest_sum", [equalities._WIDEST_SUM, 0], ids=["sums", "general"])
@pytest.mark.parametrize(("family", "cards"), [("equation", 300), ("roman", 60)])
def test_both_searches_agree_with_brute_force(family, cards, widest_sum, monkeypatch):
    monkeypatch.setattr(equalities, "_WIDEST_SUM", widest_sum)
    chance = Random(family)
    for _ in range(cards):
        puzzle = reference.random_card(family, chance)
        proof = solve(puzzle)
        assert sorted(proof.solutions) == sorted(reference.solutions(puzzle)), puzzle
        assert proof.fewest == reference.fewest(puzzle), puzzle
        assert proof.solved_at_start == reference.is_true(puzzle.start, ()), puzzle
        assert all(judge(puzzle, row, exact=True).right for row in proof.solutions), puzzle


@pytest.mark.parametrize(
    "puzzle",
    [
        card("38+47=19", 3),
        card("6x7-8/2=1", 2, add=1),
        card("88-8=8", 2, remove=2),
        card("0/0=0x0", 2),
        card("1+2+3", 1),
        card("3=2=1", 1),
        card("08+1=9", 1),
        card("IIII", add=2),
        card("+=VV-", 2),
        card("II=I", 3),
        card("XC-L=LX", 2),
    ],
    ids=lambda puzzle: puzzle.start,
)
def test_odd_cards_agree_with_brute_force(puzzle):
    proof = solve(puzzle)
    assert (set(proof.solutions), proof.fewest) == (reference.solutions(puzzle), reference.fewest(puzzle))


def test_sides_are_compared_as_exact_fractions():
    assert solve(card("1/3=3/6", 1)).solutions[:2] == ("1/2=3/6", "1/3=2/6")
    assert not solve(card("1/79999=0", 1)).solved_at_start


def test_a_card_that_is_true_as_it_stands_is_not_its_own_solution():
    for start in "3+3=6", "II+I=III":
        proof = solve(card(start, 2))
        assert proof.solved_at_start
        assert proof.solutions and start not in proof.solutions


def test_numerals_past_89_need_a_card_that_shows_their_letters():
    assert "LX+XXX=XC" not in solve(card("LX+XXX=XL", add=1)).solutions
    assert "LX+XXX=XC" in solve(card("LX+XXXI=XC", remove=1)).solutions
    assert "MCM+C=MM" in solve(card("MCM+L=MMI", 1)).solutions


def test_results_that_keep_the_signs_come_first():
    assert solve(card("4-6=0", 2)).solutions == ("5-5=0", "4+5=9")


def test_a_capped_list_is_not_complete_unless_nothing_was_left():
    assert not solve(card("VI+IV=XII", 1), Limit(solutions=3)).complete
    assert solve(card("VI+IV=XII", 1), Limit(solutions=4)).complete


@pytest.mark.parametrize("start", ["XVIII+XXXVII=XXVI", "X" * 20, "1234+567=890"])
def test_eight_moves_on_some_forty_sticks_are_decided(start):
    proof = prove(card(start, 8))
    assert proof.solutions and proof.fewest_is_exact
    assert all(judge(card(start, 8), row, exact=True).right for row in proof.solutions)


def test_a_card_beyond_the_budget_is_unknown_and_not_unsolvable():
    proof = solve(card("9" * 49 + "=" + "8" * 50, 30), Limit(effort=0.05))
    assert (proof.solutions, proof.complete, proof.fewest_is_exact) == ((), False, False)


def test_more_changes_than_the_search_can_count_are_refused():
    assert faults(card("8+8=8", 30)) == []
    assert [fault.key for fault in faults(card("8+8=8", remove=31))] == ["remove"]
