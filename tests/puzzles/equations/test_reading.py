import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardforge.base.problems import Fault, Problem
from cardforge.base.wording import load_wording
from cardforge.puzzles.equations.medium import EQUATION, EQUATIONS
from cardforge.puzzles.equations.parser import read_equation
from cardforge.puzzles.family import Limit
from cardforge.puzzles.solver import judge, solve
from tests.support.equation_reference import card

ALMOST_EQUATIONS = st.text("0189IVXLCMivx+-=*/×÷−≠! \n", max_size=9)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" 6 + 4\u00a0=\t4\n", "6+4=4"),
        ("8 × 3 = 16", "8x3=16"),
        ("8*3=16", "8x3=16"),
        ("8X3=16", "8x3=16"),
        ("18 ÷ 3 − 1 = 9 – 2", "18/3-1=9-2"),
        ("６＋４＝４", "6+4=4"),
        ("6\u200b+4 != 4", "6+4≠4"),
        ("xi - v = iv", "XI-V=IV"),
        ("x+x=xx", "X+X=XX"),
        ("Ⅻ − Ⅳ = Ⅵ", "XII-IV=VI"),
        ("V x II = X", "VxII=X"),
        ("v × ii = x", "VxII=X"),
    ],
)
def test_equations_as_people_type_them(typed, meant):
    assert read_equation(typed) == meant


@pytest.mark.parametrize(
    ("typed", "column", "words"),
    [
        ("1O+1=11", 1, "the digit 0"),
        ("6 : 2 = 3", 2, "/ to divide"),
        ("2²=4", 1, "`²` can't be laid"),
        ("1.5+1=2", 1, "`.` can't be laid"),
        ("6+IV=10", 2, "can't stand among digits"),
        ("V×=X", 1, "a numeral on each side"),
        ("1\x00", 1, "U+0000"),
        ("+ =", 0, "no number"),
        ("", 0, "no number"),
        ("1" * 101, 100, "at most 100 symbols"),
    ],
)
def test_a_fault_points_at_its_character(typed, column, words):
    with pytest.raises(Fault) as caught:
        read_equation(typed)
    assert (caught.value.row, caught.value.column) == (0, column)
    assert words in " ".join(Problem(caught.value.cause, advice=caught.value.advice).words())


@pytest.mark.parametrize("written", ["6+4=?", [(0, 0, 1, 0)]])
def test_a_fault_in_an_answer_is_laid_at_the_answer(written):
    with pytest.raises(Fault) as caught:
        EQUATION.read(card("6+4=4", 1), written)
    assert caught.value.key == "answer"


def read_or_none(text):
    try:
        return read_equation(text)
    except Fault as fault:
        assert fault.column <= len(text.split("\n")[fault.row])
        return None


@settings(max_examples=400)
@given(st.one_of(st.text(), ALMOST_EQUATIONS))
def test_any_text_gives_a_located_fault_or_a_row_that_reads_back_the_same(text):
    row = read_or_none(text)
    assert row is None or read_equation(row) == row


@settings(max_examples=200)
@given(ALMOST_EQUATIONS.map(read_or_none), ALMOST_EQUATIONS.map(read_or_none))
def test_any_row_can_be_solved_judged_and_drawn_against_any_other(start, answer):
    puzzle = card(start or "6+4=4", 1)
    answer = answer or puzzle.start
    proof, verdict = solve(puzzle, Limit(effort=0.2)), judge(puzzle, answer, exact=True)
    assert verdict.right == (answer in proof.solutions)
    assert load_wording("fil").say(verdict.reason)
    assert all(picture.sticks for picture in EQUATIONS.change(puzzle, answer))
    assert EQUATIONS.as_text(puzzle, answer).strip()
