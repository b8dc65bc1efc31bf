import pytest

from cardforge.base.wording import load_wording
from cardforge.puzzles.registry import faults
from cardforge.puzzles.solver import judge, solve, task
from tests.support.equation_reference import card

say = load_wording("en").say


@pytest.mark.parametrize(
    ("puzzle", "record"),
    [
        (card("508", 2, number="largest"), "999"),
        (card("508", 2, allow=["new-one"], number="largest"), "51181"),
        (card("508", 2, number="smallest"), "208"),
        (card("88", remove=1, number="smallest"), "68"),
        (card("8", remove=1, number="smallest"), "0"),
        (card("XVI", 1, number="largest"), "XXI"),
    ],
)
def test_records(puzzle, record):
    assert solve(puzzle).solutions == (record,)


def test_a_lesser_number_is_wrong_without_giving_the_record_away():
    verdict = judge(card("508", 2, number="largest"), "990")
    assert (verdict.right, say(verdict.reason)) == (False, "A larger number can be made.")


def test_beating_the_record_in_fewer_moves_is_right_and_lowers_fewest():
    puzzle = card("96", 2, number="largest")
    proof = solve(puzzle)
    assert int(proof.solutions[0]) < 99
    assert proof.fewest == 1
    assert judge(puzzle, "99").right


def test_a_start_that_no_move_improves_is_solved_as_it_stands():
    assert solve(card("99", 1, number="largest")).solved_at_start
    assert not solve(card("99", 1, number="smallest")).solved_at_start


def test_the_task_says_which_way():
    assert (
        say(task(card("508", 2, number="smallest"))) == "Move 2 sticks to make the smallest number you can."
    )


@pytest.mark.parametrize(
    ("start", "aim", "key"),
    [("5+8", "largest", "equation"), ("8" * 21, "largest", "equation"), ("58", "best", "goal")],
)
def test_cards_that_make_no_sense_are_refused(start, aim, key):
    assert [fault.key for fault in faults(card(start, 1, number=aim))] == [key]
