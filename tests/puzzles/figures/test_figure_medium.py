from dataclasses import replace
from itertools import islice
from random import Random
from zlib import crc32

import pytest

from cardforge.puzzles import solver
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.advice import suggest_goals
from cardforge.puzzles.figures.families import GOALS
from cardforge.puzzles.figures.medium import FIGURES, wanted_picture
from cardforge.puzzles.figures.plane import is_listed, mapped, reflection, rotation, slid
from cardforge.puzzles.figures.sticks import read_sticks
from cardforge.puzzles.levels import features
from cardforge.puzzles.registry import faults
from tests.support.figure_cards import (
    FISH,
    GLASS,
    HOUSE,
    WHEEL,
    WINDOW,
    card,
    drawn,
    grid,
    halved,
    pyramid,
    said,
)

HOOK = drawn("+--+--+", "|  |", "+--+", "|", "+", "|", "+")
CHERRY = card(GLASS, 2, shape="same", coin="outside")


def image(figure, linear):
    return read_sticks(slid(mapped(figure.sticks, linear), 3, 5))


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (card(HOOK, 2, squares=2), card(image(HOOK, reflection(45)), 2, squares=2), True),
        (card(pyramid(2), 2, triangles=3), card(image(pyramid(2), rotation(60)), 2, triangles=3), True),
        (card(HOUSE, 2, turn=180), card(image(HOUSE, rotation(90)), 2, turn=180), True),
        (card(HOOK, 2, turn=90), card(image(HOOK, reflection(0)), 2, turn=270), True),
        (card(HOOK, 2, mirror="left-right"), card(replace(HOOK, tilt=90), 2, mirror="top-bottom"), True),
        (card(WINDOW, 3, squares=3), card(WINDOW, 3, squares=3, equal=False), True),
        (card(HOOK, 2, mirror="left-right"), card(HOOK, 2, mirror="top-bottom"), False),
        (card(HOOK, 2, turn=90), card(HOOK, 2, turn=180), False),
        (card(WINDOW, 3, squares=3), card(WINDOW, 4, squares=3), False),
        (card(WINDOW, 3, squares=3), card(halved(WINDOW), 3, squares=3), False),
        (CHERRY, replace(CHERRY, start=replace(GLASS, coin=(0.5, 0.2))), False),
    ],
)
def test_identity_sees_through_turns_and_mirrors(one, other, same):
    assert (len({FIGURES.identity(one), FIGURES.identity(other)}) == 1) == same


@pytest.mark.parametrize(
    ("puzzle", "sizes"),
    [(card(WINDOW, 3, squares=3), [8]), (card(grid(3, 3), remove=8, squares=2), [1, 4]), (CHERRY, [2])],
)
def test_mirror_images_are_grouped(puzzle, sizes):
    solutions = solver.solve(puzzle).solutions
    groups = FIGURES.group(puzzle, solutions)
    assert sorted(map(len, groups)) == sizes
    assert groups[0][0] == solutions[0]


def test_a_hidden_larger_square_makes_a_card_harder():
    hidden, plain = card(WINDOW, remove=2, squares=2), card(WINDOW, remove=2, squares=3)
    assert [features(p, solver.prove(p))["hidden larger shapes"] for p in (hidden, plain)] == [1, 0]


@pytest.mark.parametrize(
    ("puzzle", "hint"),
    [
        (card(WINDOW, 2, squares=3), "it can be done in 3 moves"),
        (card(WINDOW, 3, squares=4), "3 moves can make 3 squares"),
        (card(WINDOW, remove=1, squares=2), "it can be done by removing 2 sticks"),
        (card(WINDOW, 3, remove=4, squares=3), "3 moves and removing 4 sticks can make 2 squares"),
        (card(FISH, 2, turn=180), "2 moves can make a turn of 90 or 270 degrees"),
        (card(FISH, remove=1, turn=180), "the wanted figure has 8 sticks, but the result would have 7"),
        (card(WINDOW, 13, squares=2), "the figure has only 12 sticks"),
    ],
)
def test_what_would_work(puzzle, hint):
    assert not solver.prove(puzzle).solutions
    assert hint in said(FIGURES.what_would_work(puzzle))
    assert said(FIGURES.what_would_work(puzzle), "fil")


@pytest.mark.parametrize("figure", [WINDOW, WHEEL, FISH, GLASS, HOUSE, halved(WINDOW)])
def test_suggested_goals_are_fair_cards(figure):
    suggested = suggest_goals(figure)
    assert suggested
    for puzzle in suggested:
        proof = solver.prove(puzzle)
        assert not faults(puzzle) and not proof.solved_at_start
        assert proof.solutions and proof.fewest == puzzle.moves.leading_count


def test_a_picture_is_tilted_with_its_coin():
    picture = FIGURES.picture(replace(CHERRY, start=replace(GLASS, tilt=90)))
    assert (-2, 0.5, -1, 0.5) in picture.sticks
    assert picture.coin == pytest.approx((-0.5, 0.5))


def test_only_a_drawn_goal_has_a_picture_of_its_own():
    assert wanted_picture(card(FISH, 2, shape=HOOK)).sticks == HOOK.sticks
    assert wanted_picture(CHERRY) is None


def test_the_terminal_shows_half_steps_slants_and_the_coin():
    assert FIGURES.as_text(card(pyramid(1), 1, triangles=1), None) == "  +\n / \\\n+---+"
    assert FIGURES.as_text(CHERRY, None).splitlines()[2:6] == ["|   O   |", "|       |", "+---+---+", "    |"]
    assert set(FIGURES.as_text(card(HOUSE, 1, turn=180), None)) == set("+-|/\\ \n")


def test_off_the_grid_the_table_offers_wrong_places_too():
    puzzle = card(HOUSE, 1, mirror="left-right")
    table = FIGURES.table(puzzle)
    assert len(table.places) > len(table.filled) + 10
    assert solver.judge(puzzle, FIGURES.read_table(puzzle, table.filled)).right is False
    assert FIGURES.read_table(puzzle, frozenset({len(table.places)})) is None


@pytest.mark.parametrize("family", GOALS, ids=lambda family: family.name)
def test_proposals_are_in_one_piece_and_as_wished(family):
    proposed = islice(family.propose(Random(3), Criteria(moves=2, most_sticks=14)), 200)
    puzzles = list(islice(filter(None, proposed), 5))
    assert len(puzzles) == 5
    for puzzle in puzzles:
        assert is_listed(puzzle.start.sticks[:1], puzzle.start.sticks) and len(puzzle.start.sticks) <= 14
        proof = solver.prove(puzzle)
        assert proof.fewest == puzzle.moves.move == 2 and not proof.solved_at_start


def test_a_seed_gives_the_same_cards_everywhere():
    cards = [list(islice(filter(None, f.propose(Random(7), Criteria())), 6)) for f in FIGURES.families]
    facts = [
        (one.start.sticks, one.moves.taken, one.moves.laid, solver.task(one))
        for some in cards
        for one in some
    ]
    assert crc32(repr(facts).encode()) == 1276665528


def test_wishes_that_nothing_meets_give_only_misses():
    for family in FIGURES.families:
        assert not any(islice(family.propose(Random(3), Criteria(most_sticks=2)), 5))
