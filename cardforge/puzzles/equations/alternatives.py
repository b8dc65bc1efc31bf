"""What lies just beyond a card: the answers of its closed loopholes, and the cards near it that work."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import chain, combinations, islice, zip_longest
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.equations.changes import row_of
from cardforge.puzzles.equations.families import FAMILIES
from cardforge.puzzles.equations.loopholes import (
    ALL_LOOPHOLES,
    bearing_on,
    closed,
    loophole_name,
    rules_of,
    shape_faults,
    strict_rules,
    unusual_shapes,
)
from cardforge.puzzles.equations.search.graph import MAX_CHANGED
from cardforge.puzzles.equations.symbols import RELATIONS, is_roman
from cardforge.puzzles.model import Moves, Puzzle
from cardforge.puzzles.moves import doable_with, with_count

_WORK_FOR_A_GLANCE = 150_000
_WORK_FOR_AN_IDEA = 300_000
_WORK_FOR_A_LOOPHOLE = 60_000
_MINUS_ZERO = re.compile("(^|=)-0")
_MAX_OF_EACH = 3
_FURTHEST = 3
_MAX_SUGGESTED = 8
# As other books and displays have them.
_COMMON_SHAPES = (("7", "abcf"), ("6", "cdefg"), ("9", "abcfg"))


class LoopholeAnswer(NamedTuple):
    """A result that the card refuses, and the loophole that would let it in, by name and in words."""

    equation: str
    loophole: str
    words: Phrase


def loophole_answers(puzzle: Puzzle) -> tuple[LoopholeAnswer, ...]:
    """A few answers that a clever pupil may offer, and the card refuses: first one for each loophole."""
    seen: set[str] = set()
    columns = []
    for name in filter(ALL_LOOPHOLES.__contains__, _worth_opening(puzzle)):
        rows = _refused(puzzle, name, seen)
        columns.append([LoopholeAnswer(row, name, loophole_name(name)) for row in islice(rows, _MAX_OF_EACH)])
    return tuple(answer for rank in zip_longest(*columns) for answer in rank if answer)


def _worth_opening(puzzle: Puzzle) -> list[str]:
    """A ≠ solves nearly any card, and so does dividing by I: they are no news."""
    dull = ("not-equal", "times-divide") if is_roman(str(puzzle.start)) else ("not-equal",)
    return [name for name in closed(puzzle) if name not in dull]


def _refused(puzzle: Puzzle, name: str, seen: set[str]) -> Iterator[str]:
    family, rules = FAMILIES.of(puzzle), rules_of(puzzle)
    with suppress(OutOfWorkError):
        for row in family.rows(replace(puzzle, allow=puzzle.allow | {name}), Budget(_WORK_FOR_A_LOOPHOLE)):
            if row not in seen and not _MINUS_ZERO.search(row):
                seen.add(row)
                if not family.judge_under(rules, puzzle, row, exact=False).right:
                    yield row


def what_would_work(puzzle: Puzzle) -> Phrase | None:
    """Other moves, a loophole, and other shapes of digits with which the card would have a solution."""
    ideas, work = [], Budget(_WORK_FOR_AN_IDEA)
    for card in _other_moves(puzzle):
        if row := _any_solution(card, work):
            ideas.append(phrase("advice.as_row", advice=doable_with(card.moves), row=row))
            break
    for variants in _with_a_loophole(puzzle), _with_other_shapes(puzzle):
        work = Budget(_WORK_FOR_AN_IDEA)
        found = ((change, _any_solution(card, work)) for change, card in variants)
        ideas += islice((phrase("advice.lets_in", change=change, row=row) for change, row in found if row), 1)
    if not ideas and lacks_equals(puzzle):
        return phrase("advice.no_equals")
    return (
        reduce(lambda one, other: phrase("advice.either", first=one, second=other), ideas) if ideas else None
    )


def what_would_allow(puzzle: Puzzle, row: str) -> Phrase | None:
    """The `allow` or `digits` under which an author's refused answer would be right."""
    names = bearing_on(puzzle) - rules_of(puzzle)
    several = (_allowing(puzzle, pair) for pair in combinations(sorted(names), 2))
    for change, card in chain(
        (_allowing(puzzle, [name]) for name in closed(puzzle)), _with_other_shapes(puzzle), several
    ):
        if FAMILIES.of(card).judge_under(rules_of(card), card, row, exact=True).right:
            return phrase("advice.lets_in", change=change, row=row)
    return None


def needed_loopholes(puzzle: Puzzle, row: str) -> list[str]:
    """The loopholes of the card's `allow` without any one of which this solution would be wrong."""
    rules, judge = rules_of(puzzle), FAMILIES.of(puzzle).judge_under
    names = sorted(rules - strict_rules(puzzle))
    return [name for name in names if not judge(rules - {name}, puzzle, row, exact=False).right]


def lacks_equals(puzzle: Puzzle) -> bool:
    """Whether the card asks for a true equation, and shows no `=`."""
    return isinstance(puzzle.start, str) and puzzle.goal is None and set(RELATIONS).isdisjoint(puzzle.start)


def _allowing(puzzle: Puzzle, names: Sequence[str]) -> tuple[Phrase, Puzzle]:
    change = phrase("advice.allow", names=", ".join(names), rules=tuple(map(loophole_name, names)))
    return change, replace(puzzle, allow=puzzle.allow.union(names))


def _with_a_loophole(puzzle: Puzzle) -> Iterator[tuple[Phrase, Puzzle]]:
    return (_allowing(puzzle, [name]) for name in _worth_opening(puzzle))


def _with_other_shapes(puzzle: Puzzle) -> Iterator[tuple[Phrase, Puzzle]]:
    """The card with common other shapes of digits, the fewest first."""
    for size in range(1, len(_COMMON_SHAPES) + 1):
        for shapes in combinations(_COMMON_SHAPES, size):
            card = replace(puzzle, digits=unusual_shapes(row_of(puzzle), (*puzzle.digits, *shapes)))
            if card != puzzle and not any(shape_faults(card)):
                written = ", ".join(f"{digit}: {places}" for digit, places in card.digits)
                yield phrase("advice.digits", shapes=written, digits=tuple(dict(shapes))), card


def _any_solution(puzzle: Puzzle, work: Budget) -> str:
    if max(puzzle.moves.taken, puzzle.moves.laid) <= MAX_CHANGED and work.left > 0:
        with suppress(OutOfWorkError):
            return next(FAMILIES.of(puzzle).rows(puzzle, work.share(_WORK_FOR_A_GLANCE)), "")
    return ""


def _other_moves(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Another count of the card's own kind, the least first; then other kinds."""
    own = puzzle.moves.leading_count
    counts = range(1, min(own + _FURTHEST, _MAX_SUGGESTED) + 1)
    yield from (with_count(puzzle, count) for count in counts if count != own)
    for count in range(1, _FURTHEST + 1):
        for moves in (Moves(move=count), Moves(remove=count), Moves(add=count)):
            yield replace(puzzle, moves=moves)
