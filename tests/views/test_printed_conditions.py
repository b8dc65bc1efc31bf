"""A pupil is held only to what the card prints."""

import cmath
from itertools import pairwise
from random import Random

import pytest

import cardforge
from cardforge import check, load_deck, read_card, solve
from cardforge.base.wording import load_wording
from cardforge.kit.rules.sheet import rules
from cardforge.puzzles import solver
from cardforge.views.card import CardView
from tests.support.sample_kits import WINDOW, sample_kit
from tests.support.scenes import words_in

FIELD = [[0, 0, 3, 0], [3, 0, 3, 4], [0, 4, 3, 4], [0, 0, 0, 4]]
NESTED = [[0, 0, 2, 0], [2, 0, 2, 2], [0, 2, 2, 2], [0, 0, 0, 2]]
NESTED += [[0.5, 0.5, 1.5, 0.5], [1.5, 0.5, 1.5, 1.5], [0.5, 1.5, 1.5, 1.5], [0.5, 0.5, 0.5, 1.5]]
STRIP = "+--+--+--+\n|  |  |  |\n+--+--+--+"


def view_of(keys):
    return CardView(read_card(keys), load_wording("en"))


def test_triangles_are_said_to_have_equal_sides_and_others_are_told_so():
    card = load_deck("grades-3-4").cards[19]
    assert "2 triangles with equal sides" in CardView(card, load_wording("en")).task
    thin = [
        line for x in (0, 3) for line in ([x, 0, x + 1, 0], [x, 0, x + 0.5, 1.94], [x + 1, 0, x + 0.5, 1.94])
    ]
    verdict = check(card, thin)
    assert not verdict.right and "three sides are equal" in verdict.reason


@pytest.mark.parametrize(
    ("keys", "conditions"),
    [
        (
            {"text": "Make two tents."},
            "Use all the sticks. A triangle must have equal sides. All sizes count. No spare sticks.",
        ),
        (
            {"text": "Use all the sticks! Not all sizes count, with unequal sides. no spare sticks"},
            "A triangle must have equal sides. All sizes count.",
        ),
        ({}, ""),
    ],
)
def test_an_authors_text_is_followed_by_the_conditions_that_it_leaves_out(keys, conditions):
    assert view_of({"heap": 10, "goal": {"triangles": 2}, **keys}).conditions == conditions


@pytest.mark.parametrize(
    ("deck", "number", "more"),
    [
        ("grades-5-6", 27, [[0.5, 2, 0.5, 3], [0.5, 3, 1.5, 3], [1.5, 3, 1.5, 2]]),
        ("grades-5-6", 27, [[0.5, 2, 0.5, 1], [0.5, 1, 1.5, 1], [1.5, 1, 1.5, 2]]),
        ("grades-7-10", 17, [[0.5, 0, 0.5, 2]]),
    ],
)
def test_a_right_answer_off_the_grid_is_right(deck, number, more):
    assert check(load_deck(deck).cards[number - 1], [*NESTED[:4], *more]).right


def test_a_perimeter_in_an_authors_words_says_what_is_counted():
    card = {"figure": STRIP, "ask": "perimeter", "text": "How many metres of fence?"}
    assert view_of(card).conditions == "Give the answer in sticks."


@pytest.mark.parametrize(("size", "language"), [((85, 55), "fil"), ((75, 55), "fil"), ((70, 50), "en")])
def test_a_text_and_its_conditions_fit_a_small_card(size, language, tmp_path):
    text = "Use all 10 sticks to make two equilateral triangles of any size, with none left over."
    card = read_card({"heap": 10, "goal": {"triangles": 2}, "text": text})
    deck = cardforge.Deck("Small", (card,))
    assert cardforge.build(deck, tmp_path, only=["cards"], card_size=size, language=language).files


def test_what_is_nearly_a_square_or_nearly_the_area_is_not():
    square = [[0, 0, 1, 0], [1, 0, 1, 1], [0, 1, 1, 1], [0, 0, 0, 1]]
    two = [*square, *([x + 0.5, y + 0.55, u + 0.5, v + 0.55] for x, y, u, v in square)]
    assert solve({"sticks": two, "ask": "squares"})[0].solutions == ("2",)
    thin = [[0, 0, 2, 0], [0, 0, 1, 6.928], [2, 0, 1, 6.928]]
    assert "6.93" in check(read_card({"heap": 16, "goal": {"area": 7}}), thin).reason


def test_a_true_square_at_any_slant_has_its_area_at_two_decimals():
    card, chance = read_card({"heap": 20, "goal": {"area": 25}}), Random(5)
    for _ in range(250):
        origin, way = complex(chance.random(), chance.random()), cmath.rect(5, 7 * chance.random())
        corners = [origin + way * one for one in (0, 1, 1 + 1j, 1j, 0)]
        lines = [[round(n, 2) for n in (a.real, a.imag, b.real, b.imag)] for a, b in pairwise(corners)]
        assert check(card, lines).right, lines


def test_a_line_of_symmetry_is_found_among_many_moves_and_needs_some_sticks():
    grid = [line for at in range(4) for line in ([at, 0, at, 3], [0, at, 3, at])]
    assert solver.prove(
        read_card({"sticks": grid, "move": 13, "goal": {"mirror-line": {"x": 8}}}).puzzle
    ).solutions
    assert not solve({"polygon": "square", "remove": 4, "goal": {"mirror-line": {"x": 3}}})[0].solutions


def test_a_wall_across_the_grid_parts_a_field():
    card = read_card({"sticks": FIELD, "add": 5, "goal": {"regions": [6, 6], "alike": True}})
    assert check(card, [*FIELD, [0, 0, 3, 4]]).right
    assert "sizes 9 and 3" in check(card, [*FIELD, [0, 1, 3, 1], [1, 1, 1, 3]]).reason


@pytest.mark.parametrize(
    "keys",
    [
        {"heap": 12, "goal": {"squares": 2}, "answer": NESTED},
        {"heap": 12, "goal": {"area": 6}, "answer": [[0, 0, 4, 0], [4, 0, 0, 3], [0, 0, 0, 3]]},
        {"sticks": FIELD, "add": 5, "goal": {"regions": [6, 6]}, "answer": [*FIELD, [0, 0, 3, 4]]},
    ],
)
def test_an_authors_answer_off_the_grid_is_proved_hinted_and_shown(keys, tmp_path):
    deck = cardforge.Deck("Off", (read_card(keys),))
    assert cardforge.validate(deck) == () and len(cardforge.hints(deck.cards[0])) >= 3
    assert cardforge.build(deck, tmp_path, only=["answers", "slides"]).files
    assert cardforge.practice(deck, tmp_path / "page.html").problems == ()


def test_no_solution_says_where_only_the_grid_was_searched():
    [laying], [taking] = (
        solve({"heap": 5, "goal": {"squares": 2}}),
        solve({"figure": STRIP, "remove": 1, "goal": {"squares": 3}}),
    )
    assert "on the grid" in laying.problems[0].message and "grid" not in taking.problems[0].message
    assert laying.problems[0].code == taking.problems[0].code == "no_solution"


@pytest.mark.parametrize(
    ("task", "has_heads"),
    [
        ({"ask": "mirror-lines"}, False),
        ({"add": 3, "goal": {"mirror-line": {"x": 2}}}, False),
        ({"move": 1, "goal": {"mirror": "left-right"}}, False),
        ({"ask": "squares"}, True),
    ],
)
def test_a_symmetry_card_has_no_match_heads(task, has_heads):
    assert view_of({"figure": STRIP, **task}).picture.has_heads is has_heads


def test_a_copy_that_is_not_flipped_is_named():
    half = [[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 2, 1]]
    card = read_card({"sticks": half, "add": 3, "goal": {"mirror-line": {"x": 2}}})
    assert "without flipping" in check(card, [*half, [2, 0, 2, 1], [2, 1, 4, 1]]).reason
    assert check(card, [*half, [4, 0, 4, 1], [2, 1, 4, 1]]).right


@pytest.mark.parametrize(
    ("typed", "right"), [("3+3=6", True), ("6 = 9-3", True), ("3+3.", True), ("3+3=7", False)]
)
def test_a_value_may_be_written_after_its_row(typed, right):
    assert check(read_card({"equation": "5+3", "move": 1, "goal": {"value": 6}}), typed).right is right


@pytest.mark.parametrize(
    ("other", "is_shown"), [("heap: 7, ask: triangles", True), (f"figure: {WINDOW}, ask: squares", False)]
)
def test_the_rules_sheet_leaves_out_an_example_that_answers_a_card(other, is_shown):
    kit = sample_kit(f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}", other)
    assert any("4 small, 1 big" in words_in(sheet.items) for sheet in rules(kit).sheets) is is_shown
