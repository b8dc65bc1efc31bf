"""A right answer is right however it was laid, and a wrong one is wrong."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from cardforge.app.catalogue import bundled_decks
from cardforge.app.decks import open_deck
from cardforge.base.wording import load_wording
from cardforge.formats.fingerprints import fingerprint
from cardforge.puzzles import solver
from cardforge.puzzles.equations.table import layout
from cardforge.puzzles.family import Limit
from cardforge.puzzles.model import Heap
from cardforge.puzzles.registry import medium_of
from cardforge.views.verdicts import judge_table
from tests.support import table_reference as reference
from tests.support import tables

DECKS = [deck.name for deck in bundled_decks()]


@cache
def cards_of(deck, equations):
    movable = [
        one
        for one in open_deck(deck).proved().checked().cards
        if not (one.card.puzzle.trick or one.card.puzzle.ask)
    ]
    return [one for one in movable if isinstance(one.card.puzzle.start, str) == equations]


def is_strict(puzzle):
    return not (puzzle.allow or puzzle.digits)


def right_results(puzzle):
    """With the card's own number of moves, and with fewer."""
    counts = range(1, puzzle.moves.move + 1) or [0]
    fewer = (replace(puzzle, moves=replace(puzzle.moves, move=count)) for count in counts)
    results = [result for one in fewer for result in solver.solve(one, Limit(solutions=2000)).solutions]
    return [result for result in results if solver.judge(puzzle, result).right]


def card(keys, tmp_path):
    return (
        open_deck(tables.write_deck(tmp_path, f"cardforge: 1\ntitle: T\ncards:\n  - {keys}\n"))
        .proved()
        .checked()
        .cards[0]
    )


def moved(one, take="", lay=""):
    """`take` and `lay` name places as `3-`: the printed symbol's index, then the stroke."""
    table = layout(one.card.puzzle)
    printed = [index for cell, index in zip(table.cells, table.indices, strict=True) if cell.start]
    take, lay = ({printed[int(name[:-1])][name[-1]] for name in names.split()} for names in (take, lay))
    return judge_table(one, (table.table.filled - take) | lay)


@pytest.mark.parametrize("deck", DECKS)
def test_every_table_that_shows_a_solution_of_an_equation_is_right(deck):
    for one in cards_of(deck, equations=True):
        puzzle = one.card.puzzle
        for row in right_results(puzzle):
            shown = reference.tables_showing(puzzle, row) if is_strict(puzzle) else []
            assert shown or not is_strict(puzzle), (puzzle, row)
            for filled in [medium_of(puzzle).fill_table(puzzle, row), *shown]:
                assert judge_table(one, filled).verdict == "right", (puzzle, row, filled)


@pytest.mark.parametrize("deck", DECKS)
def test_every_solution_of_a_figure_fits_on_its_table_and_is_right(deck):
    for one in cards_of(deck, equations=False):
        puzzle = one.card.puzzle
        results = right_results(puzzle)
        fillings = [medium_of(puzzle).fill_table(puzzle, result) for result in results]
        assert None not in fillings, one.card.id
        for filled in fillings[:: len(fillings) // 25 + 1]:
            assert judge_table(one, filled).verdict == "right", (one.card.id, filled)


@pytest.mark.parametrize("deck", DECKS)
def test_any_other_table_gets_the_solvers_verdict_on_what_it_looks_like(deck):
    chance, seen = Random(deck), set()
    for one in filter(lambda one: is_strict(one.card.puzzle), cards_of(deck, equations=True)):
        puzzle, table = one.card.puzzle, layout(one.card.puzzle).table
        empty = sorted(set(range(len(table.places))) - table.filled)
        for _ in range(25):
            count = chance.randint(0, puzzle.moves.move)
            taken = chance.sample(sorted(table.filled), count + puzzle.moves.remove)
            filled = table.filled.difference(taken).union(chance.sample(empty, count + puzzle.moves.add))
            row, verdict = reference.read(puzzle, filled), judge_table(one, filled).verdict
            # Two strokes in neighbouring cells may make a letter, which the reference does not see.
            row = row or layout(puzzle).read(filled) if any(map(str.isupper, puzzle.start)) else row
            assert verdict == ("right" if row and solver.judge(puzzle, row).right else "wrong"), (puzzle, row)
            seen.add(verdict)
    assert "wrong" in seen or not cards_of(deck, equations=True)


@pytest.mark.parametrize("bar", "-_")
@pytest.mark.parametrize("side", "^_")
@pytest.mark.parametrize(("equation", "equals", "minus"), [("IV=III-I", 2, 6), ("7=5-1-1", 1, 5)])
def test_either_bar_of_equals_may_go_to_either_side_of_a_minus(equation, equals, minus, bar, side, tmp_path):
    one = card(f"{{equation: {equation}, move: 1}}", tmp_path)
    assert moved(one, f"{equals}{bar}", f"{minus}{side}").verdict == "right"


@pytest.mark.parametrize(
    ("keys", "take", "lay"),
    [
        ("equation: X+I=VI, move: 1", "0u", "0<"),
        ("equation: X+I=VI, move: 1", "0/", "0v"),
        ("equation: V+I=XI, move: 1", "0u", "0>"),
        ("equation: II+I=VI, move: 2", "0| 1|", "0u 1/"),
        ("equation: 0+2=3, remove: 4", "0a 0b 0c 0d", ""),
    ],
)
def test_other_ways_to_lay_a_symbol(keys, take, lay, tmp_path):
    assert moved(card(f"{{{keys}}}", tmp_path), take, lay).verdict == "right"


@pytest.mark.parametrize(
    "keys",
    [
        'equation: "058", move: 1, goal: {number: smallest}, allow: [leading-minus, upside-down]',
        "equation: 11+1=9, add: 3, allow: free-row",
        "equation: XI+I=X, move: 0, allow: upside-down",
        "equation: 81=10, move: 2, allow: [free-row, upside-down, new-one, sign-digit, leading-plus]",
    ],
)
def test_loopholes_that_reshape_the_row_fit_on_the_table(keys, tmp_path):
    one = card(f"{{{keys}}}", tmp_path)
    for row in one.proof.solutions:
        assert (
            judge_table(one, medium_of(one.card.puzzle).fill_table(one.card.puzzle, row)).verdict == "right"
        )


def test_a_true_row_that_takes_too_many_moves_is_told_why(tmp_path):
    verdict = moved(card("{equation: 9+3=5, move: 1}", tmp_path), "1| 4f 4c", "4e 4b 0e")
    assert (verdict.verdict, verdict.reason.key) == ("wrong", "equation.wrong.unequal")
    verdict = moved(card("{equation: 6+4=4, move: 1}", tmp_path), "0e 2f 4f", "4a 4d 2a")
    assert (verdict.verdict, verdict.reason.key) == ("wrong", "solve.unreadable")
    verdict = moved(card("{equation: 9-3=0, move: 1}", tmp_path), "0f 4b", "1| 4g")
    assert (verdict.verdict, verdict.reason.key) == ("wrong", "solve.too_many")


def test_the_wanted_figure_made_with_too_many_moves_is_wrong(tmp_path):
    one = card('{figure: "+--+\\n|\\n+", move: 1, goal: {mirror: left-right}}', tmp_path)
    puzzle = one.card.puzzle
    elsewhere = medium_of(puzzle).fill_table(puzzle, ((0, 1, 1, 1), (1, 1, 1, 2)))
    assert "takes 2 moves" in load_wording("en").say(judge_table(one, elsewhere).reason)
    assert judge_table(one, medium_of(puzzle).fill_table(puzzle, one.answer)).is_shown_answer


@pytest.mark.parametrize("goal", ["{squares: 3}", "{triangles: 5}", "{area: 6}"])
def test_a_heap_begins_in_the_box_and_may_be_built_anywhere(goal, tmp_path):
    one = card(f"{{heap: {9 if 'tri' in goal else 10}, goal: {goal}}}", tmp_path)
    puzzle, medium = one.card.puzzle, medium_of(one.card.puzzle)
    assert isinstance(puzzle.start, Heap) and not medium.table(puzzle).filled
    for result in solver.solve(puzzle).solutions:
        filled = medium.fill_table(puzzle, result)
        assert judge_table(one, filled).verdict == "right"
        assert judge_table(one, filled - {min(filled)}).reason.key == "moves.wrong.count"


def test_the_names_under_which_browsers_keep_their_ticks_stay_the_same():
    cards = open_deck("classic").proved().checked().cards
    assert [fingerprint(cards[index].card.puzzle) for index in (0, 10, 19)] == [
        "a0a693052f",
        "56bd49c2d0",
        "56c90bb953",
    ]
