import pytest

from cardforge.base.fields import Report
from cardforge.base.tree import tree_of
from cardforge.base.values import Choice, Flag, Integer, ListOf, Number, Words

SIDES = Choice(["left-right", "top-bottom"], also={"across": "left-right"})


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        *[
            (Integer(0, 99), typed, 10)
            for typed in ("10", "010", "10.0", "10,0", "+10", " 10\u00a0", "１０", "1e1")
        ],
        *[(Number(-9, 9), typed, -0.5) for typed in ("-.5", "−0.5", "–0,5", "-0,500")],
        *[(Flag(), typed, True) for typed in ("true", "TRUE", "Yes", "on")],
        *[(Flag(), typed, False) for typed in ("false", "No", "0")],
        *[(SIDES, typed, "left-right") for typed in ("Left Right", "left–right", "ACROSS")],
        *[(Integer(0, 3600), typed, 1200) for typed in ("1,200", "1 200", "1\u202f200")],
        (Integer(0, 200), "1.000", 1),
        (Words(), "a\u00a0b\u200bc", "a bc"),
        (Words(), " No\n", "No"),
        (Words(), "n\u0303", "ñ"),
        (ListOf(Integer(0, 9), commas=True), "1, 2", (1, 2)),
        (ListOf(Integer(0, 9)), [0, 2], (0, 2)),
    ],
)
def test_values_as_people_type_them(kind, typed, value):
    report = Report()
    assert kind.read(tree_of(typed), report, "key") == value
    assert report.problems == []


@pytest.mark.parametrize(
    ("kind", "typed", "said"),
    [
        *[
            (Integer(0, 9999), typed, "whole number")
            for typed in ("2.5", "two", "1,00,0", "2²", "1_0", "60 s", [1])
        ],
        *[(Number(0, 9), typed, "must be a number") for typed in ("nan", "inf", "1e999", "9" * 5000)],
        (Integer(0, 3600), "1.000", "two ways"),
        (Integer(1, 3), "4", "from 1 to 3"),
        (Flag(), "ture", "did you mean `true`?"),
        (SIDES, "left-rihgt", "did you mean `left-right`?"),
        (SIDES, {"a": 1}, "left-right, top-bottom"),
        (Words(3), "four", "the most is 3"),
        (Words(), "a\x1b[2J", "U+001B"),
        (Words(), ["a"], "put it in quotes"),
        (ListOf(Words(), 2, 2), ["a"], "must list 2"),
        (ListOf(Words()), "a", "must be a list"),
    ],
)
def test_what_is_wrong_is_said(kind, typed, said):
    report = Report()
    assert kind.read(tree_of(typed), report, "key") is None
    (problem,) = report.problems
    assert said in f"{problem.message} {problem.hint}"
