"""How many sticks a figure has, or how many shapes it shows: at any angle, wherever its sticks meet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.lattice import GRIDS, heading
from cardforge.puzzles.figures.network import network_of
from cardforge.puzzles.figures.shapes import (
    ShapeFinder,
    rectangles,
    rhombuses,
    side_lengths,
    squares,
    triangles,
)
from cardforge.puzzles.model import Explanation, Grid, Hint, Moves, Panel, Polygon, Puzzle, Question
from cardforge.puzzles.questions.answers import STICK_COUNT, NumberAnswer, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, Slips, design, printed, question_of

# In degrees.
_NEARLY = 3


class CountSticks(QuestionFamily):
    name = "count-sticks"
    ask_keys = (Field("sticks", Flag(), "How many sticks the figure has."),)

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return STICK_COUNT

    def answer(self, puzzle: Puzzle) -> int:
        return len(figure_of(puzzle).sticks)

    def explain(self, puzzle: Puzzle) -> Explanation:
        panels, total = _by_direction(puzzle), phrase("common.sticks", n=self.answer(puzzle))
        parts = " + ".join(str(len(panel.picture.marked)) for panel in panels)
        key = "reason" if len(panels) > 1 else "one_direction"
        return Explanation(phrase(f"question.sticks.{key}", parts=parts, total=total), panels)

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture, first = printed(puzzle), _by_direction(puzzle)[0]
        return (
            Hint(phrase("question.sticks.idea"), picture),
            Hint(phrase("question.sticks.place"), first.picture),
            Hint(phrase("question.sticks.first", sticks=first.caption), first.picture),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        return {
            "counting": self.answer(puzzle) / 8,
            "slanting sticks": 0.5 * (len(_by_direction(puzzle)) > 2),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            figure = design(chance, criteria, GRIDS).figure()
            suits = 4 < len(figure.sticks) <= (criteria.largest_number or len(figure.sticks))
            yield Puzzle(figure, Moves(), ask=Question("sticks")) if suits else None


def _by_direction(puzzle: Puzzle) -> tuple[Panel, ...]:
    picture = printed(puzzle)
    groups: dict[str, set[int]] = {name: set() for name in ("level", "upright", "rising", "falling")}
    for index, one in enumerate(picture.sticks):
        angle = (heading(one) + _NEARLY) % 180 - _NEARLY
        slant = "upright" if abs(angle - 90) < _NEARLY else "falling" if angle < 90 else "rising"
        groups["level" if angle < _NEARLY else slant].add(index)
    return tuple(
        Panel(phrase(f"question.sticks.{name}", n=len(group)), replace(picture, marked=frozenset(group)))
        for name, group in groups.items()
        if group
    )


_FINDERS: dict[str, ShapeFinder] = {
    "squares": squares,
    "rectangles": rectangles,
    "triangles": triangles,
    "rhombuses": rhombuses,
}
_ANSWERS = {
    name: NumberAnswer(f"figure.{name}.number", thing)
    for name, thing in zip(_FINDERS, ("square", "rectangle", "triangle", "rhombus"), strict=True)
}
_NEW_CARDS: tuple[tuple[str, Grid], ...] = (
    ("squares", "square"),
    ("squares", "square"),
    ("triangles", "triangle"),
    ("triangles", "triangle"),
    ("rectangles", "square"),
    ("rhombuses", "triangle"),
)
_MAX_TO_COUNT = 30

# The different lengths of a shape's sides, the shortest first.
_Size = tuple[float, ...]


class CountShapes(QuestionFamily):
    name = "count-shapes"
    ask_keys = tuple(
        Field(name, Flag(), f"How many {name} of every size the figure shows.") for name in _FINDERS
    )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return _ANSWERS[question_of(puzzle).name]

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.sizes", *["questions.rectangles"] * (question_of(puzzle).name == "rectangles"))

    def answer(self, puzzle: Puzzle) -> int:
        return sum(map(len, _by_size(puzzle).values()))

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if network_of(printed(puzzle).sticks).is_too_fine:
            return [Fault(phrase("problem.too_fine"), key="ask")]
        return super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase("question.shapes.task", many=_many(puzzle))

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        name = question_of(puzzle).name
        yield phrase("condition.every_size")
        if name == "rectangles" or (name == "rhombuses" and figure_of(puzzle).grid != "triangle"):
            yield phrase("condition.squares_too")

    def slips(self, puzzle: Puzzle) -> Slips:
        counts = [len(shapes) for shapes in _by_size(puzzle).values()]
        return [(counts[0], phrase("question.wrong.only_smallest"))] if len(counts) > 1 else []

    def explain(self, puzzle: Puzzle) -> Explanation:
        sizes, picture = _by_size(puzzle), printed(puzzle)
        panels = tuple(
            Panel(_counted(puzzle, size, len(shapes)), replace(picture, outlines=tuple(shapes)))
            for size, shapes in sizes.items()
        )
        total = _shapes(puzzle, sum(map(len, sizes.values())))
        if len(sizes) < 2:
            key = "one_size" if sizes else "none"
            return Explanation(phrase(f"question.shapes.{key}", total=total, many=_many(puzzle)), panels)
        parts = " + ".join(str(len(shapes)) for shapes in sizes.values())
        return Explanation(phrase("question.shapes.reason", parts=parts, total=total), panels)

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        sizes, picture = _by_size(puzzle), printed(puzzle)
        idea = Hint(phrase("question.shapes.idea", many=_many(puzzle)), picture)
        if not sizes:
            return (idea,)
        (smallest, first), largest = next(iter(sizes.items())), [*sizes.values()][-1]
        step = phrase("question.shapes.first", shapes=_counted(puzzle, smallest, len(first)))
        return (
            idea,
            Hint(phrase("question.shapes.place", n=len(sizes)), replace(picture, outlines=(largest[0],))),
            Hint(step, replace(picture, outlines=tuple(first))),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        sizes = _by_size(puzzle)
        return {
            "counting": 1 + min(2, sum(map(len, sizes.values())) / 8),
            "shapes of different sizes": min(3, max(0, len(sizes) - 1)),
            "shapes that overlap": 1.0 * (question_of(puzzle).name in ("rectangles", "rhombuses")),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        most = min(_MAX_TO_COUNT, criteria.largest_number or _MAX_TO_COUNT)
        while True:
            name, grid = pick(chance, _NEW_CARDS)
            puzzle = Puzzle(design(chance, criteria, [grid]).figure(), Moves(), ask=Question(name))
            # With one size only there is nothing to find.
            yield puzzle if len(_by_size(puzzle)) > 1 and self.answer(puzzle) <= most else None


def _by_size(puzzle: Puzzle) -> dict[_Size, list[Polygon]]:
    """The shapes as printed, from the smallest size to the largest."""
    sizes: dict[_Size, list[Polygon]] = {}
    for shape in _FINDERS[question_of(puzzle).name](printed(puzzle).sticks):
        size = tuple(sorted({round(length, 1) for length in side_lengths(shape)}))
        sizes.setdefault(size, []).append(shape)
    return {
        size: sorted(sizes[size], key=min) for size in sorted(sizes, key=lambda one: (one[0] * one[-1], one))
    }


def _many(puzzle: Puzzle) -> Phrase:
    return phrase(f"figure.{question_of(puzzle).name}.many")


def _shapes(puzzle: Puzzle, count: int) -> Phrase:
    return phrase(_ANSWERS[question_of(puzzle).name].told, n=count)


def _counted(puzzle: Puzzle, size: _Size, count: int) -> Phrase:
    """Such as "4 squares of side 1"."""
    shapes = _shapes(puzzle, count)
    if question_of(puzzle).name == "rectangles":
        return phrase("question.shapes.by", shapes=shapes, short=size[0], long=size[-1])
    return phrase("question.shapes.sized", shapes=shapes, sides=size)
