"""Tens and ones are held to tying sticks one by one, and three sides to Heron's area."""

import math
from itertools import islice, permutations, product
from random import Random

import pytest

import cardforge
from cardforge import CardforgeError, check, read_card, solve
from cardforge.base.wording import load_wording
from cardforge.planning.curriculum import load_curriculum
from cardforge.puzzles import solver
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.network import closed_path
from cardforge.puzzles.questions.families.triangle_sides import TriangleSides
from cardforge.puzzles.questions.medium import QUESTIONS

say = load_wording("en").say


def rows(*lengths, gap=0.6):
    return {"sticks": [[0, at * gap, n, at * gap] for at, n in enumerate(lengths)], "ask": "makes-triangle"}


def solution(keys):
    [found] = solve(keys)[0].to_json()["solutions"]
    return found


def tied(sticks):
    bundles, hand = [], []
    for one in range(sticks):
        hand.append(one)
        if len(hand) == 10:
            bundles, hand = [*bundles, hand], []
    return {"tens": len(bundles), "ones": len(hand)}


@pytest.mark.parametrize("ask", ["tens", "ones"])
def test_tens_and_ones_are_what_tying_gives(ask):
    starts = [({key: n}, n) for key in ("heap", "piles") for n in (*range(1, 42), 100, 134)]
    starts += [({"piles": f"{a}{b:+}"}, a + b) for a, b in product((17, 20, 48), (-17, -9, 0, 3, 5, 66))]
    for start, sticks in starts:
        keys = {**start, "ask": ask}
        assert solution(keys) == {"number": tied(sticks)[ask]}
        puzzle = read_card(keys).puzzle
        why = solver.explain(puzzle, "")
        assert len(why.panels[0].picture.sticks) == sticks
        assert all(map(say, [why.reason, *(hint.words for hint in solver.hints(puzzle, ""))]))


def test_three_rows_make_a_triangle_if_it_would_have_an_area():
    for a, b, c in product(range(1, 8), repeat=3):
        has_area = (a + b + c) * (b + c - a) * (a + c - b) * (a + b - c) > 0
        assert solution(rows(a, b, c)) == {"text": "yes" if has_area else "no"}
        sticks = solver.explain(read_card(rows(a, b, c)).puzzle, "").panels[0].picture.sticks
        assert [round(math.dist(one[:2], one[2:]), 1) for one in sticks] == [1] * (a + b + c)
        assert bool(closed_path(sticks)) == has_area


@pytest.mark.parametrize(
    ("keys", "task"),
    [
        ({"piles": 34, "ask": "tens"}, "How many tens?"),
        ({"piles": "17+5", "ask": "ones"}, "Make tens. How many ones are left?"),
        ({"heap": 23, "ask": "tens"}, "Make tens. How many tens?"),
        *((rows(3, 6, 2, gap=gap), "Can 3, 6 and 2 sticks make a triangle?") for gap in (0.1, 0.5, 0.87, 4)),
        ({**rows(3, 6, 2), "tilt": 180}, "Can 2, 6 and 3"),
        ({**rows(), "sticks": [[0, 2, 0, 3], [1, 0, 1, 3], [2, 1, 2, 3]]}, "Can 1, 3 and 2"),
        ({"figure": "+--+--+\n\n+--+\n\n+--+--+--+", "ask": "makes-triangle"}, "Can 2, 1 and 3"),
    ],
)
def test_the_question(keys, task):
    assert say(solver.task(read_card(keys).puzzle)).startswith(task)


@pytest.mark.parametrize(
    ("keys", "typed", "reason"),
    [
        ({"piles": 34, "ask": "tens"}, 30, "each ten as one"),
        ({"piles": 34, "ask": "tens"}, 4, "That is the ones"),
        ({"piles": 34, "ask": "ones"}, 34, "all the sticks"),
        ({"piles": "17+5", "ask": "tens"}, 1, "Tie them"),
        ({"piles": "17+5", "ask": "ones"}, 12, "Tie them"),
        ({"piles": "43-7", "ask": "tens"}, 4, "opened"),
        (rows(2, 3, 5), "oo", "room inside"),
        (rows(2, 3, 4), "no", "need not be equal"),
    ],
)
def test_a_likely_mistake_is_named(keys, typed, reason):
    checked = check(read_card(keys), str(typed))
    assert checked.right is False and reason in checked.reason


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"piles": "8+?=13", "ask": "tens"}, "piles_for_box"),
        ({"piles": "3-8", "ask": "ones"}, "piles_below_zero"),
        (rows(2, 3), "not_three_rows"),
        (rows(2, 3, 4, 5), "not_three_rows"),
        ({"polygon": "3-4-5", "ask": "makes-triangle"}, "not_three_rows"),
        ({**rows(), "sticks": [[0, 0, 2, 0], [1, 0, 1, 2], [0, 3, 2, 3]]}, "not_three_rows"),
        ({**rows(), "sticks": [[0, 0, 2, 0], [0.5, -0.5, 0.5, 1.5], [0, 3, 2, 3]]}, "not_three_rows"),
        ({**rows(2, 3, 4), "answer": "maybe"}, "answer_not_yes_or_no"),
    ],
)
def test_what_is_refused(keys, code):
    with pytest.raises(CardforgeError) as caught:
        read_card(keys)
    assert [problem.code for problem in caught.value.problems] == [code]


@pytest.mark.parametrize(("answer", "is_right"), [("no", True), ("hindi", True), ("yes", False)])
def test_a_deck_states_yes_or_no_as_a_bare_word(answer, is_right, tmp_path):
    path = tmp_path / "d.yaml"
    card = f"{{sticks: {rows(2, 3, 6)['sticks']}, ask: makes-triangle, answer: {answer}}}"
    path.write_text(f"cardforge: 1\ncards:\n- {card}\n", "utf-8")
    assert (cardforge.validate(path) == ()) == is_right


def test_rows_are_labelled_in_their_order_and_compared_in_the_key():
    puzzle = read_card(rows(6, 2, 3)).puzzle
    assert [text for _, text in QUESTIONS.picture(puzzle).labels] == ["6", "2", "3"]
    assert "2 + 3 = 5, less than 6" in say(solver.explain(puzzle, "no").reason)


def test_the_same_lengths_in_any_order_are_one_card():
    cards = [rows(*order, gap=gap) for order in permutations((2, 3, 6)) for gap in (0.6, 1)]
    [same] = {solver.identity(read_card(keys).puzzle) for keys in cards}
    assert same != solver.identity(read_card(rows(2, 3, 5)).puzzle)


def test_new_cards_have_both_answers_alike():
    family = TriangleSides()
    answers = [family.answer(one) for one in islice(filter(None, family.propose(Random(1), Criteria())), 200)]
    assert 80 < answers.count("yes") < 120


def test_a_heap_to_tie_is_limited_as_a_number():
    suits = [load_curriculum().suits(read_card({"heap": n, "ask": "tens"}).puzzle, 1) for n in (34, 100, 101)]
    assert suits == [True, True, False]
