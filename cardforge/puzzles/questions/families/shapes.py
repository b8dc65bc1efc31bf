"""How many squares, rectangles, triangles or rhombuses a figure shows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import Stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Flag
from cardforge.puzzles.chance import pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.model import Explanation, Grid, Hint, Moves, Panel, Polygon, Puzzle, Question
from cardforge.puzzles.questions import polygons
from cardforge.puzzles.questions.answers import NUMBER, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, design, printed, question_of
from cardforge.puzzles.questions.polygons import has_equal_sides, has_right_angles, parallelograms

_FINDERS: dict[str, Callable[[Sequence[Stick]], Iterable[Polygon]]] = {
    "squares": lambda sticks: filter(has_equal_sides, filter(has_right_angles, parallelograms(sticks))),
    "rectangles": lambda sticks: filter(has_right_angles, parallelograms(sticks)),
    "triangles": polygons.triangles,
    "rhombuses": lambda sticks: filter(has_equal_sides, parallelograms(sticks)),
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
        return NUMBER

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.sizes", *["questions.rectangles"] * (question_of(puzzle).name == "rectangles"))

    def answer(self, puzzle: Puzzle) -> int:
        return sum(map(len, _by_size(puzzle).values()))

    def task(self, puzzle: Puzzle) -> Phrase:
        name, task = question_of(puzzle).name, phrase("question.shapes.task", many=_many(puzzle))
        if name == "rectangles" or (name == "rhombuses" and figure_of(puzzle).grid != "triangle"):
            return phrase("question.shapes.squares_too", task=task)
        return task

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        counts = [len(shapes) for shapes in _by_size(puzzle).values()]
        if len(counts) > 1 and int(result) == counts[0]:
            return phrase("question.wrong.only_smallest")
        return super().flaw(puzzle, result)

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
        size = tuple(sorted({round(length, 1) for length in polygons.side_lengths(shape)}))
        sizes.setdefault(size, []).append(shape)
    return {
        size: sorted(sizes[size], key=min) for size in sorted(sizes, key=lambda one: (one[0] * one[-1], one))
    }


def _many(puzzle: Puzzle) -> Phrase:
    return phrase(f"figure.{question_of(puzzle).name}.many")


def _shapes(puzzle: Puzzle, count: int) -> Phrase:
    name = question_of(puzzle).name
    return phrase("question.shapes.rectangles" if name == "rectangles" else f"figure.{name}.count", n=count)


def _counted(puzzle: Puzzle, size: _Size, count: int) -> Phrase:
    """Such as "4 squares of side 1"."""
    shapes = _shapes(puzzle, count)
    if question_of(puzzle).name == "rectangles":
        return phrase("question.shapes.by", shapes=shapes, short=size[0], long=size[-1])
    return phrase("question.shapes.sized", shapes=shapes, sides=size)
