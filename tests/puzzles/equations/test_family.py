from random import Random

import pytest

from cardforge.base.wording import load_wording
from cardforge.puzzles.equations.loopholes import ALL_LOOPHOLES
from cardforge.puzzles.moves import with_count
from cardforge.puzzles.solver import judge, solve
from tests.support import equation_reference as reference
from tests.support.equation_reference import card

say = load_wording("en").say


@pytest.mark.parametrize(
    ("puzzle", "answer", "reason"),
    [
        (card("6+4=4", 1), "5+4=9", "doesn’t allow that: 6 or 9 without its tail"),
        (card("6+4=4", 1), "9+4=4", "One side makes 13, but the other makes 4."),
        (card("6+4=4", 1), "6+4=4", "One side makes 10"),
        (card("6+4=4", 1), "6-4=2", "That takes 3 moves, but the card allows only 1."),
        (card("6+4=4", 1), "4+4=8", "That has 19 sticks, but the answer must have 18."),
        (card("6+4=4", 1), "6+4=10", "keeps its place"),
        (card("6+4=4", 1), "1x4=4", "no times or divide sign"),
        (card("6+4=4", 1), "6+4+4", "needs an equals sign"),
        (card("6+4=4", 1), "6=4=4", "only one equals sign"),
        (card("6+4=4", 1), "II=II", "in digits"),
        (card("68+1=9", 1), "08+1=9", "begin with a zero, as 08"),
        (card("6/9=1", 1), "6/0=1", "divided by zero"),
        (card("7/3=1", 1), "7/2=1", "One side makes 7/2"),
        (card("1-6=5", 1), "1-9=5", "One side makes −8"),
        (card("8+9=8", remove=1), "0+9=8", "One side makes 9"),
        (card("9+3=6", remove=1), "3+2=5", "must have 20"),
        (card("8+3=2", remove=1), "0+2=2", "moves 1 stick, but this card lets none be moved"),
        (card("VI+IV=XII", 1), "6+6=12", "in Roman numerals"),
        (card("III+II=III", 1), "III+I=IIII", "IIII is not a Roman numeral"),
        (card("VI+IV=XII", 1), "VI+IV=XI-", "between two numbers"),
        (card("6+4=4", 1, allow=["not-equal"]), "4+0≠4", "must have 18"),
        (card("8+4=4", 1, allow=["not-equal"]), "8-4≠4", "Both sides make 4"),
    ],
)
def test_a_wrong_answer_is_told_why(puzzle, answer, reason):
    verdict = judge(puzzle, answer)
    assert not verdict.right
    assert reason in say(verdict.reason)
    assert load_wording("fil").say(verdict.reason) != say(verdict.reason)


def test_fewer_moves_are_right_for_a_player_but_not_for_an_author():
    puzzle = card("6+4=4", 2)
    assert judge(puzzle, "8-4=4").right
    assert "only 1 move" in say(judge(puzzle, "8-4=4").reason)
    assert not judge(puzzle, "8-4=4", exact=True).right


def test_fewer_sticks_removed_or_added_are_wrong():
    assert not judge(card("8+8=8", remove=2), "0+8=8").right
    assert not judge(card("5-3=8", add=2), "5+3=8").right


def test_beside_remove_the_move_may_be_left_out():
    assert judge(card("8+8=8", 1, remove=1), "0+8=8").right


@pytest.mark.parametrize("family", ["equation", "roman"])
def test_the_judge_accepts_no_solution_that_needs_more_moves(family):
    chance, refused = Random(family), 0
    for _ in range(100):
        puzzle = reference.random_card(family, chance)
        for row in solve(with_count(puzzle, puzzle.moves.leading_count + 1)).solutions[:10]:
            assert not judge(puzzle, row).right, (puzzle, row)
            refused += 1
    assert refused > 30


def test_the_longest_rows_can_be_judged_with_every_loophole_open():
    puzzle = card("8" * 24 + "=" + "8" * 24, 2, allow=ALL_LOOPHOLES)
    assert "must have 338" in say(judge(puzzle, "1" * 48 + "=" + "1" * 48).reason)
    assert judge(puzzle, puzzle.start).right
