from dataclasses import replace

import pytest

from cardforge.base.wording import load_wording
from cardforge.puzzles.solver import hints
from tests.support.equation_reference import card


def said(puzzle, result, language="en"):
    return [load_wording(language).say(hint.words) for hint in hints(puzzle, result)]


def test_hints_go_from_an_idea_to_the_side_to_the_stick_to_its_new_place():
    assert said(card("6+4=4", 1), "8-4=4") == [
        "A sign is made of sticks too, so it can change.",
        "Look at the left side.",
        "Take the upright stick of the plus sign.",
        "Lay 1 stick to turn the 6 into 8.",
    ]
    assert said(card("6+4=4", 1), "8-4=4", "fil")[3] == "Maglagay ng 1 palito para gawing 8 ang 6."
    assert [len(hint.picture.marked) for hint in hints(card("6+4=4", 1), "8-4=4")] == [0, 0, 1, 1]


@pytest.mark.parametrize(
    ("puzzle", "result", "words"),
    [
        (card("94-35=48", 2), "84-39=45", "Take the upper right and lower left sticks of the 8 in 48."),
        (card("8+8=8", remove=2), "8-0=8", "and the middle stick of the second 8."),
        (card("5-3=8", add=1), "5+3=8", "Lay 1 stick to turn the minus sign into a plus sign."),
        (card("VI+IV=XII", 1), "VII+V=XII", "Take the I in IV."),
        (card("VI+IV=XII", 1), "VI+V=X+I", "turn the first I in XII into a plus sign"),
        (card("X+X=I", 2), "IX=X-I", "put I at the front and turn the plus sign into an equals sign"),
        (card("X=XI", add=2), "X=XI-I", "put I and a minus sign after the X in XI"),
        (card("1=9-8", 1), "1-9=8", "Look at the equals sign."),
        (card("508", 1, number="largest"), "938", "Look at the 0 in 508."),
    ],
)
def test_symbols_are_named_so_that_they_can_be_found(puzzle, result, words):
    assert words in " ".join(said(puzzle, result))


@pytest.mark.parametrize(
    ("puzzle", "result", "words"),
    [
        (card("9+3=5", 1), "3+3=6", "One that gives up a stick"),
        (card("6+4=4", 1), "0+4=4", "within one digit"),
        (card("1=9-8", 1), "1-9=8", "The equals sign is made of sticks"),
        (card("VI+IV=XII", 1), "VII+V=XII", "A letter can leave a numeral"),
        (card("508", 1, number="largest"), "938", "as large as you can"),
        (card("73=4", add=1, allow=["free-row", "chain"]), "7-3=4", "digits and signs that come and go"),
        (card("8=9+3", 1, allow=["upside-down"]), "2+6=8", "more than one side"),
        (card("9=1+5", allow=["upside-down"]), "5+1=6", "more than one side"),
    ],
)
def test_the_first_hint_is_the_idea_of_the_solution(puzzle, result, words):
    assert words in said(puzzle, result)[0]


def test_there_is_nothing_to_hint_for_a_trick_or_for_no_change():
    assert hints(replace(card("6+4=4", 1), trick=True), "8-4=4") == ()
    assert hints(card("3+3=6", 1), "3+3=6") == ()
