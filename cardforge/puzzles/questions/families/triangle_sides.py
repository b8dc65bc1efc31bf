"""Whether three rows of sticks can be the sides of a triangle."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import Point, Stick, bounds, ends, stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.lattice import heading
from cardforge.puzzles.figures.network import length_of, network_of, sides_of
from cardforge.puzzles.figures.plane import middle
from cardforge.puzzles.figures.polygons import towards
from cardforge.puzzles.figures.sticks import read_sticks
from cardforge.puzzles.model import Explanation, Hint, Moves, Panel, Picture, Puzzle, Question
from cardforge.puzzles.questions.answers import YES_OR_NO, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, Slips, printed

# In stick lengths: between rows, from a side to its label, and between sides that lie on one another.
_ROW_GAP, _LABEL_GAP, _LYING_GAP = 0.6, 0.45, 0.3
_LONGEST_NEW = {"easy": 6, "medium": 8, "hard": 9, None: 8}


class TriangleSides(QuestionFamily):
    name = "triangle-sides"
    ask_keys = (
        Field("makes-triangle", Flag(), "Whether three separate rows of sticks can be a triangle's sides."),
    )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return YES_OR_NO

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.rows",)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if not _lengths(puzzle):
            return [Fault(phrase("problem.not_three_rows"), key="ask")]
        return super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase("question.rows.task", lengths=_lengths(puzzle))

    def conditions(self, puzzle: Puzzle) -> Iterable[Phrase]:
        return [phrase("condition.row_is_side")]

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        """The rows are set out afresh, so that each has room for its number however they were laid."""
        return _in_rows(_lengths(puzzle))

    def essence(self, puzzle: Puzzle) -> object:
        return tuple(sorted(_lengths(puzzle)))

    def answer(self, puzzle: Puzzle) -> str:
        return "yes" if _outcome(_lengths(puzzle)) == "meet" else "no"

    def slips(self, puzzle: Puzzle) -> Slips:
        outcome = _outcome(_lengths(puzzle))
        yield "no" if outcome == "meet" else "yes", phrase(f"question.rows.wrong.{outcome}")

    def explain(self, puzzle: Puzzle) -> Explanation:
        (a, b, c), outcome = sorted(_lengths(puzzle)), _outcome(_lengths(puzzle))
        compared = phrase(f"question.rows.compared.{outcome}", working=f"{a} + {b} = {a + b}", longest=c)
        picture = _closed(a, b, c) if outcome == "meet" else _lying(a, b, c)
        reason = phrase(f"question.rows.reason.{outcome}", compared=compared)
        return Explanation(reason, (Panel(compared, picture),))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        lengths = _lengths(puzzle)
        (a, b, c), picture = sorted(lengths), _in_rows(lengths)
        first = sum(lengths[: lengths.index(c)])
        longest = frozenset(range(first, first + c))
        others = frozenset(range(a + b + c)) - longest
        return (
            Hint(phrase("question.rows.idea"), picture),
            Hint(phrase("question.rows.place", longest=c), replace(picture, marked=longest)),
            Hint(phrase("question.rows.first", a=a, b=b, longest=c), replace(picture, marked=others)),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        lengths = _lengths(puzzle)
        a, b, c = sorted(lengths)
        return {
            "long rows": 1 + min(2, c / 5),
            "a near thing": {0: 2.0, 1: 1.0}.get(abs(a + b - c), 0) * (a < c),
            "the longest is not last": 0.5 * (lengths[-1] < c),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        most = min(_LONGEST_NEW[criteria.level], criteria.largest_number or 99)
        triples = list(product(range(1, most + 1), repeat=3))
        while True:
            # The answer is chosen first, so that guessing doesn't pay.
            outcome = pick(chance, ("meet", "meet", "short", "flat"))
            lengths = pick(chance, [one for one in triples if _outcome(one) == outcome] or triples)
            yield Puzzle(read_sticks(_rows(lengths)), Moves(), ask=Question(self.ask_keys[0].name))


def _lengths(puzzle: Puzzle) -> tuple[int, ...]:
    """From the top, or from the left where the rows stand upright; none unless three rows lie apart."""
    sticks = printed(puzzle).sticks
    network = network_of(sticks)
    if len(network.lines) != 3 or not network.meets_at_ends or len(network.points) != len(sticks) + 3:
        return ()
    rows = [(bounds(ends([network.span(line)])), len(line) - 1) for line in network.lines]
    stand = all(box.height > box.width for box, _ in rows)
    rows.sort(key=lambda row: (round(row[0].x, 1), row[0].y) if stand else (round(row[0].y, 1), row[0].x))
    return tuple(length for _, length in rows)


def _outcome(lengths: Sequence[int]) -> str:
    """What the two shorter sides do over the longest."""
    a, b, c = sorted(lengths)
    return "meet" if a + b > c else "flat" if a + b == c else "short"


def _rows(lengths: Sequence[int]) -> list[Stick]:
    # Long rows are printed small, and their numbers are not.
    gap = max(_ROW_GAP, max(lengths, default=0) / 8)
    return [(0, at * gap, length, at * gap) for at, length in enumerate(lengths)]


def _drawn(rows: Sequence[Stick], spots: Iterable[Point]) -> Picture:
    """Each row as its sticks, with their number at its spot."""
    lengths = [round(length_of(row)) for row in rows]
    sticks = (
        stick(*towards(row[:2], heading(row), at), *towards(row[:2], heading(row), at + 1))
        for row, length in zip(rows, lengths, strict=True)
        for at in range(length)
    )
    return Picture(tuple(sticks), labels=tuple(zip(spots, map(str, lengths), strict=True)))


def _in_rows(lengths: Sequence[int]) -> Picture:
    rows = _rows(lengths)
    return _drawn(rows, ((-_LABEL_GAP, row[1]) for row in rows))


def _clockwise(sides: Sequence[Stick]) -> Picture:
    return _drawn(sides, (towards(middle(side), heading(side) - 90, _LABEL_GAP) for side in sides))


def _closed(a: int, b: int, c: int) -> Picture:
    x = (a * a - b * b + c * c) / (2 * c)
    return _clockwise(sides_of(((0, 0), (x, -math.sqrt(a * a - x * x)), (c, 0))))


def _lying(a: int, b: int, c: int) -> Picture:
    """The shorter sides lie along the longest from its two ends, which is as near as they ever come."""
    y = -_LYING_GAP
    picture = _clockwise([(0, y, a, y), (c - b, y, c, y), (c, 0, 0, 0)])
    if a + b < c:
        return replace(picture, lines=((a, y, c - b, y),))
    return replace(picture, marked=frozenset(range(a)))
