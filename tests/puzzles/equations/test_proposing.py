import re

import pytest

from cardforge.puzzles.family import Criteria
from cardforge.puzzles.generator import generate
from cardforge.puzzles.solver import solve
from tests.support import equation_reference as reference


def made(count, kind="equation", **criteria):
    return list(generate(count, 1, [kind], [], Criteria(**criteria)))


def numbers_in(row):
    return [int(reference.NUMERALS.get(number, number)) for number in re.findall("[0-9IVXL]+", row)]


def test_a_seed_gives_the_same_cards_everywhere():
    assert [puzzle.start for puzzle in made(4)] == ["74+27=95", "8=32-14", "5+11=77", "2-1=2"]
    assert [puzzle.start for puzzle in made(3, "roman")] == ["VII+II=VII", "LIX=VII-I", "XXXV-LXV=X"]


def test_two_thousand_different_cards_can_be_had():
    assert len(set(made(2000))) == 2000


@pytest.mark.parametrize("kind", ["equation", "roman"])
def test_new_cards_are_well_formed_and_false_and_need_their_moves(kind):
    for puzzle in made(30, kind):
        assert re.fullmatch(r"(N[-+])*N=(N[-+])*N".replace("N", "(0|[1-9][0-9]*|[IVXL]+)"), puzzle.start)
        assert not reference.is_true(puzzle.start, ())
        assert reference.fewest(puzzle) == puzzle.moves.leading_count


@pytest.mark.parametrize(
    ("kind", "operations", "largest"),
    [
        ("equation", "+", 10),
        ("equation", "+-", 20),
        ("equation", "x", 100),
        ("equation", "/", 100),
        ("roman", "+", 12),
    ],
)
def test_the_card_and_its_first_answer_keep_to_the_grade(kind, operations, largest):
    cards = made(25, kind, operations=operations, largest_number=largest)
    assert len(cards) == 25
    for puzzle in cards:
        for row in puzzle.start, solve(puzzle).solutions[0]:
            assert set(re.findall("[-+x/]", row)) <= set(operations)
            assert max(numbers_in(row)) <= largest


def test_a_wide_range_is_used():
    assert max(max(numbers_in(puzzle.start)) for puzzle in made(30, largest_number=1000)) > 500


@pytest.mark.parametrize("kind", ["equation", "roman", "number"])
def test_the_number_of_moves_can_be_wished_for(kind):
    assert [puzzle.moves.move for puzzle in made(5, kind, moves=2)] == [2] * 5


def test_roman_cards_never_multiply():
    assert made(1, "roman", operations="x/") == []
