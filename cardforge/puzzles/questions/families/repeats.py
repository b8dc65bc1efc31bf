"""A pattern of shapes that repeats: which shape comes next, or at a later place."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, cycle, islice
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import Point, Stick, bounds, ends, stick
from cardforge.base.phrase import Phrase, Value, phrase
from cardforge.base.problems import Fault
from cardforge.base.spelling import folded, suggestion
from cardforge.base.values import Flag, Integer
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria, NumberField
from cardforge.puzzles.figures.polygons import NAMED, polygon_of
from cardforge.puzzles.model import (
    Explanation,
    Figure,
    Hint,
    Moves,
    Panel,
    Pattern,
    Picture,
    Puzzle,
    Question,
    Written,
)
from cardforge.puzzles.questions.answers import TypedAnswer
from cardforge.puzzles.questions.base import Slips, WrittenFamily, question_of, text_of
from cardforge.puzzles.questions.names import NAME
from cardforge.puzzles.questions.series import series_picture
from cardforge.puzzles.traits import Traits

SHAPES = ("triangle", "square", "rectangle", "rhombus", "house", "hexagon")
_FEWEST, _MOST = 4, 12
_IN_A_LINE, _MOST_LINES, _BETWEEN_LINES = 6, 3, 0.9
_ALSO_CALLED = {
    "diamond": "rhombus",
    "oblong": "rectangle",
    "equilateral-triangle": "triangle",
    "pentagon": "house",
}
_UNITS = ("AB", "AB", "AAB", "ABB", "ABC", "AABB", "ABBC", "ABAC")


@cache
def _figure(shape: str) -> Figure:
    return polygon_of(*NAMED[shape])


def _shown(puzzle: Puzzle) -> list[str]:
    return text_of(puzzle).split(", ")


def _unit(shapes: Sequence[str]) -> Sequence[str]:
    """The shortest part that repeats. Shown whole twice, no other part can fit the same shapes."""
    sizes = (size for size in range(1, len(shapes) // 2 + 1) if shapes[size:] == shapes[:-size])
    return shapes[: next(sizes, 0)]


def _place(puzzle: Puzzle) -> int:
    """The number of the shape that is asked for."""
    return question_of(puzzle).number or len(_shown(puzzle)) + 1


def _names(shapes: Sequence[str]) -> Phrase:
    return phrase("advice.all", parts=tuple(phrase(f"question.name.of.{shape}") for shape in shapes))


def _row(shapes: Sequence[str], marked: Sequence[int] = (), first: int = 1) -> Picture:
    """The shapes, numbered from `first`, with those at the indices `marked` marked."""
    across = math.ceil(len(shapes) / min(_MOST_LINES, math.ceil(len(shapes) / _IN_A_LINE)))
    sticks, points, top = list[Stick](), list[Point](), 0.0
    for at in range(0, len(shapes), across):
        line = series_picture(Pattern.of([*map(_figure, shapes[at : at + across])]))
        drop = top - bounds(ends(line.sticks)).y
        sticks += (stick(x, y + drop, u, v + drop) for x, y, u, v in line.sticks)
        points += ((x, y + drop) for (x, y), _ in line.labels)
        top = points[-1][1] + _BETWEEN_LINES
    starts = [*accumulate((len(_figure(shape).sticks) for shape in shapes), initial=0)]
    indices = frozenset(index for at in marked for index in range(starts[at], starts[at + 1]))
    labels = tuple((point, str(number)) for number, point in enumerate(points, first))
    return Picture(tuple(sticks), indices, labels=labels)


class Repeats(WrittenFamily):
    name = "repeat"
    starts = ("repeat",)
    ask_keys = (
        Field("next", Flag(), "Which shape comes next in a repeating pattern."),
        NumberField(
            "shape", Integer(1, 1000), "Which shape has this place in a repeating pattern.", first=12
        ),
    )

    def tidied(self, typed: str) -> str:
        shapes = []
        for found in re.finditer(r"[^\s,;]+", typed):
            shape = _ALSO_CALLED.get(folded(found[0]), folded(found[0]))
            if shape not in SHAPES:
                cause = phrase("problem.repeat_shape", word=found[0][:40])
                raise Fault(cause, suggestion(found[0], SHAPES), column=found.start())
            shapes.append(shape)
        if not _FEWEST <= len(shapes) <= _MOST:
            raise Fault(phrase("problem.repeat_count", n=len(shapes), least=_FEWEST, most=_MOST))
        return ", ".join(shapes)

    def drawn(self, text: str) -> Picture:
        return _row(text.split(", "))

    def as_text(self, text: str) -> str:
        return f"{text}, ..."

    def traits(self, puzzle: Puzzle, traits: Traits) -> Traits:
        parts = tuple(Picture(_figure(shape).sticks) for shape in _shown(puzzle))
        return traits._replace(
            parts=parts, is_series=True, largest_number=_place(puzzle) if puzzle.ask else 0
        )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return NAME

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.repeat",)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if len(_unit(_shown(puzzle))) < 2:
            return [Fault(phrase("problem.repeat_without_unit"), key="repeat")]
        return super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"question.repeat.task.{question_of(puzzle).name}", number=_place(puzzle))

    def _at(self, puzzle: Puzzle, place: int) -> str:
        unit = _unit(_shown(puzzle))
        return unit[(place - 1) % len(unit)]

    def answer(self, puzzle: Puzzle) -> str:
        return self._at(puzzle, _place(puzzle))

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        return super().flaw(puzzle, _ALSO_CALLED.get(result, result))

    def slips(self, puzzle: Puzzle) -> Slips:
        shown, place = _shown(puzzle), _place(puzzle)
        yield from (
            (name, phrase("question.repeat.wrong.absent"))
            for name in NAME.near("")
            if _ALSO_CALLED.get(name, name) not in shown
        )
        yield self._at(puzzle, place - 1), phrase("question.repeat.wrong.before", number=place)
        if place == len(shown) + 1:
            yield shown[0], phrase("question.repeat.wrong.restarted")
        yield self._at(puzzle, place + 1), phrase("question.repeat.wrong.after", number=place)

    def explain(self, puzzle: Puzzle) -> Explanation:
        unit, place = _unit(_shown(puzzle)), _place(puzzle)
        rounds, within = divmod(place - 1, len(unit))
        first = rounds * len(unit) + 1
        panels: tuple[Panel, ...] = (
            Panel(phrase("question.repeat.unit"), _row(unit)),
            Panel(phrase("question.repeat.panel", number=place), _row(unit[: within + 1], [within], first)),
        )
        if place <= _MOST:
            shown = [*islice(cycle(unit), max(place, len(_shown(puzzle))))]
            panels = (Panel(phrase("question.repeat.panel", number=place), _row(shown, [place - 1])),)
        key = "begins" if first == place else "reason"
        values: dict[str, Value] = {"unit": _names(unit), "size": len(unit), "first": first, "number": place}
        return Explanation(
            phrase(f"question.repeat.{key}", shape=_names([self.answer(puzzle)]), **values), panels
        )

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        shown, unit = _shown(puzzle), _unit(_shown(puzzle))
        return (
            Hint(phrase("question.repeat.idea"), _row(shown)),
            Hint(phrase("question.repeat.place", n=len(unit)), _row(shown, range(len(unit)))),
            Hint(
                phrase("question.repeat.first", unit=_names(unit)),
                _row(shown, range(0, len(shown), len(unit))),
            ),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        shown, unit = _shown(puzzle), _unit(_shown(puzzle))
        return {
            "the part that repeats": 0.8 * len(unit),
            "it stops part way": 0.75 * bool(len(shown) % len(unit)),
            "how far ahead": min(2.0, max(0, _place(puzzle) - len(shown) - 1) / 4),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            # The first three are those whose names a first grade knows.
            order, unit = sorted(SHAPES[:3], key=lambda _: chance.random()), pick(chance, _UNITS)
            count = min(9, 2 * len(unit) + between(chance, 0, 2))
            shown = [order["ABC".index(letter)] for letter in islice(cycle(unit), count)]
            ask = pick(
                chance,
                (Question("next"), Question("next"), Question("shape", between(chance, count + 2, 20))),
            )
            yield Puzzle(Written("repeat", ", ".join(shown)), Moves(), ask=ask)
