from dataclasses import replace

import pytest

from cardforge.base.wording import load_wording
from cardforge.puzzles.equations.alternatives import loophole_answers
from cardforge.puzzles.equations.loopholes import LOOPHOLES
from cardforge.puzzles.equations.medium import EQUATIONS
from cardforge.puzzles.solver import judge
from tests.support.equation_reference import card


def test_the_key_of_a_strict_card_lists_what_a_clever_pupil_may_offer():
    offered = loophole_answers(card("6+4=4", 1))
    assert [answer.loophole for answer in offered] == ["no-tails"]
    assert offered[0].equation == "5+4=9"


@pytest.mark.parametrize(
    "puzzle", [card("4-6=0", 2), card("9-3=0", 1), card("VI+XII=X", 2), card("508", 2, number="largest")]
)
def test_each_loophole_answer_is_wrong_on_the_card_and_right_with_its_loophole(puzzle):
    offered = loophole_answers(puzzle)
    assert len({answer.equation for answer in offered}) == len(offered) > 0
    for answer in offered:
        assert not judge(puzzle, answer.equation).right
        assert judge(replace(puzzle, allow=frozenset({answer.loophole})), answer.equation).right


def test_a_card_with_every_loophole_open_or_a_trick_has_none_to_list():
    assert loophole_answers(card("6+4=4", 1, allow=LOOPHOLES)) == ()
    assert loophole_answers(replace(card("6+4=4", 1), trick=True)) == ()


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (card("4-6=0", 1), "it can be done in 2 moves"),
        (card("9-3=0", 9), "it can be done in 1 move, as 9-3=6"),
        (card("1+1=7", add=30), "it can be done by adding 5 sticks"),
        (card("1+1=3", remove=1), "it can be done in 1 move, as 1+1=2"),
        (card("-1+2=7", remove=1), "`allow: [leading-minus]` would let in -1+2=1"),
        (card("508", 2), "goal: {number: largest}"),
    ],
)
def test_an_editor_is_told_what_would_work(puzzle, words):
    assert words in load_wording("en").say(EQUATIONS.what_would_work(puzzle))
