from dataclasses import replace
from random import Random

import pytest

from cardforge.puzzles import solver
from cardforge.puzzles.figures.medium import FIGURES, wanted_picture
from cardforge.puzzles.figures.plane import Finder
from cardforge.puzzles.levels import features
from tests.support import figure_reference
from tests.support.figure_cards import FISH, GLASS, WHEEL, WINDOW, card, drawn, grid, halved, pyramid, said
from tests.support.figure_reference import heap


def first(puzzle):
    return solver.prove(puzzle).solutions[0]


def hinted(puzzle):
    return [said(hint.words) for hint in FIGURES.hints(puzzle, first(puzzle))]


@pytest.mark.parametrize(
    ("puzzle", "idea"),
    [
        (card(WINDOW, 3, squares=3), "no two may share a side"),
        (card(WINDOW, remove=2, squares=3), "would take 12 sticks, and you have 10"),
        (card(WINDOW, remove=2, squares=2), "1 square of side 1 and 1 square of side 2"),
        (card(WINDOW, remove=4, squares=1), "Think bigger"),
        (card(halved(WINDOW), 2, squares=7), "smaller than a stick"),
        (card(grid(3, 3), remove=6, squares=0), "breaks both at once"),
        (card(WHEEL, 4, triangles=3), "triangles are not all the same size"),
        (card(FISH, 3, turn=180), "5 sticks are already right"),
        (card(GLASS, 2, shape="same", coin="outside"), "only slides"),
        (heap(7, squares=2), "A stick that two squares share counts twice"),
    ],
)
def test_the_first_hint_is_an_idea(puzzle, idea):
    assert idea in hinted(puzzle)[0]


def test_hints_go_on_to_a_place_a_first_move_and_the_rest():
    puzzle = card(drawn("+--+--+--+", "|  |", "+--+--+--+"), add=2, squares=3)
    assert hinted(puzzle)[1:] == [
        "A square of side 1 ends up at the right.",
        "Lay a stick upright in the middle.",
        "Lay 2 sticks in all, toward the middle and the right.",
    ]


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        (card(WINDOW, remove=2, squares=2), "A square of side 2 ends up as large as the whole picture."),
        (card(grid(3, 3), remove=4, squares=5, size=1), "Take nothing from the middle."),
        (card(GLASS, 2, shape="same", coin="outside"), "Slide the flat stick in the middle to the left"),
    ],
)
def test_a_hint_says_what_narrows_the_search(puzzle, words):
    assert words in " ".join(hinted(puzzle))


def test_places_are_named_as_the_card_is_printed():
    start = replace(drawn("+--+--+--+", "|  |  |", "+--+--+--+"), tilt=90)
    assert hinted(card(start, add=1, squares=3))[-1] == "Lay a stick flat at the bottom."


@pytest.mark.parametrize("family", FIGURES.families, ids=lambda family: family.name)
def test_hints_mark_only_what_changes_and_the_last_shows_it_all(family):
    for puzzle in figure_reference.samples(family.name, Random(4))[:8]:
        for result in solver.prove(puzzle).solutions[:2]:
            graded, (before, after) = FIGURES.hints(puzzle, result), FIGURES.change(puzzle, result)
            assert 3 <= len(graded) <= 4
            assert all(
                said(hint.words, language)[0].isalnum() for hint in graded for language in ("en", "fil")
            )
            assert not graded[0].picture.marked and not graded[0].picture.lines
            if family.name == "heap":
                continue
            assert all(hint.picture.sticks == before.sticks for hint in graded)
            assert all(hint.picture.marked <= before.marked for hint in graded)
            last = graded[-1].picture
            assert last.marked == before.marked
            assert Finder([after.sticks[index] for index in after.marked]).matches(last.lines)


def test_the_key_outlines_each_counted_shape_by_size():
    puzzle = card(halved(WINDOW), 2, squares=7)
    explanation = FIGURES.explain(puzzle, first(puzzle))
    assert said(explanation.reason) == "4 + 3 = 7 squares."
    assert [len(panel.picture.outlines) for panel in explanation.panels] == [4, 3]
    assert said(explanation.panels[0].caption) == "4 squares of side ½"


def test_outlines_are_tilted_with_the_picture():
    puzzle = card(replace(WINDOW, tilt=90), remove=4, squares=1)
    (panel,) = FIGURES.explain(puzzle, first(puzzle)).panels
    assert {(round(x), round(y)) for x, y in panel.picture.outlines[0]} == {(0, 0), (-2, 0), (-2, 2), (0, 2)}


def test_a_hidden_shape_is_solved_alike_but_not_shown():
    shown, hidden = (card(FISH, 3, shape=FISH, **more) for more in ({}, {"hidden": True}))
    assert solver.solve(hidden) == solver.solve(shown)
    assert wanted_picture(hidden) is None
    assert "small picture" not in said(solver.task(hidden))


def test_features_of_difficulty_hold_however_many_solutions_there_are():
    puzzle = card(pyramid(3), 4, triangles=12)
    points = features(puzzle, solver.prove(puzzle))
    assert (points["hidden larger shapes"], points["many shapes"]) == (1, 1.75)


def test_moves_that_only_seem_right_make_a_card_harder():
    # Five small squares are easily left, but a large one then shows too.
    tempting, plain = card(grid(3, 2), remove=2, squares=5), card(grid(3, 1), remove=3, squares=2)
    assert [features(p, solver.prove(p))["near misses"] for p in (tempting, plain)] == [0.5, 0]
