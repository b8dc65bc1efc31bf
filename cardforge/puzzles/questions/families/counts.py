"""How many sticks a figure has, or how many shapes it shows: at any angle, wherever its sticks meet."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import Point, Stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Flag
from cardforge.puzzles.chance import pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.lattice import GRIDS, TOLERANCE, heading
from cardforge.puzzles.model import Explanation, Grid, Hint, Moves, Panel, Polygon, Puzzle, Question
from cardforge.puzzles.questions.answers import NUMBER, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, design, printed, question_of

# In degrees.
_NEARLY = 3


class CountSticks(QuestionFamily):
    name = "count-sticks"
    ask_keys = (Field("sticks", Flag(), "How many sticks the figure has."),)

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return NUMBER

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


# The sine of the least angle between lines that are not parallel.
_PARALLEL = 0.04
_SHORTEST_SIDE = 3 * TOLERANCE

# For each line, the lines that it meets, and where.
_Meetings = list[dict[int, Point]]


def _triangles(sticks: Sequence[Stick]) -> list[Polygon]:
    meets = _meetings(_lines(sticks))
    found = (
        (meets[a][b], meets[b][c], meets[c][a])
        for a, crossing in enumerate(meets)
        for b, c in combinations([line for line in crossing if line > a], 2)
        if c in meets[b]
    )
    return [shape for shape in found if min(_side_lengths(shape)) > _SHORTEST_SIDE]


def _parallelograms(sticks: Sequence[Stick]) -> Iterator[Polygon]:
    lines = _lines(sticks)
    meets = _meetings(lines)
    for a, b in combinations(range(len(lines)), 2):
        if abs(_sine(lines[a], lines[b])) < _PARALLEL:
            for c, d in combinations(sorted(line for line in meets[a].keys() & meets[b] if line > a), 2):
                shape = meets[a][c], meets[a][d], meets[b][d], meets[b][c]
                if abs(_sine(lines[c], lines[d])) < _PARALLEL and min(_side_lengths(shape)) > _SHORTEST_SIDE:
                    yield shape


def _side_lengths(shape: Polygon) -> list[float]:
    return [math.dist(one, other) for one, other in pairwise((*shape, shape[0]))]


def _has_right_angles(shape: Polygon) -> bool:
    """Whether a parallelogram is a rectangle."""
    first, second, third, _ = shape
    across = (*second, second[0] - (third[1] - second[1]), second[1] + (third[0] - second[0]))
    return abs(_sine((*first, *second), across)) < _PARALLEL


def _has_equal_sides(shape: Polygon) -> bool:
    lengths = _side_lengths(shape)
    return max(lengths) - min(lengths) < 2 * TOLERANCE


def _lines(sticks: Sequence[Stick]) -> list[Stick]:
    """The sticks joined end to end into the longest straight lines."""
    lines: list[Stick] = []
    for line in sticks:
        for other in [other for other in lines if abs(_sine(line, other)) < _PARALLEL]:
            pairs = [(p, q) for p in (line[:2], line[2:]) for q in (other[:2], other[2:])]
            pairs.sort(key=lambda pair: math.dist(*pair))
            if math.dist(*pairs[0]) <= TOLERANCE:
                lines.remove(other)
                line = (*pairs[-1][0], *pairs[-1][1])
        lines.append(line)
    return lines


def _meetings(lines: Sequence[Stick]) -> _Meetings:
    meets: _Meetings = [{} for _ in lines]
    for (a, one), (b, other) in combinations(enumerate(lines), 2):
        if abs(_sine(one, other)) >= _PARALLEL:
            between = (*one[:2], *other[:2])
            along = _cross(between, other) / _cross(one, other)
            point = one[0] + along * (one[2] - one[0]), one[1] + along * (one[3] - one[1])
            if _reaches(one, point) and _reaches(other, point):
                meets[a][b] = meets[b][a] = point
    return meets


def _reaches(line: Stick, point: Point) -> bool:
    """Whether a point on the line's course lies between its ends."""
    first, last = line[:2], line[2:]
    return max(math.dist(first, point), math.dist(last, point)) <= math.dist(first, last) + TOLERANCE


def _cross(one: Stick, other: Stick) -> float:
    return (one[2] - one[0]) * (other[3] - other[1]) - (one[3] - one[1]) * (other[2] - other[0])


def _sine(one: Stick, other: Stick) -> float:
    return _cross(one, other) / (math.dist(one[:2], one[2:]) * math.dist(other[:2], other[2:]))


_FINDERS: dict[str, Callable[[Sequence[Stick]], Iterable[Polygon]]] = {
    "squares": lambda sticks: filter(_has_equal_sides, filter(_has_right_angles, _parallelograms(sticks))),
    "rectangles": lambda sticks: filter(_has_right_angles, _parallelograms(sticks)),
    "triangles": _triangles,
    "rhombuses": lambda sticks: filter(_has_equal_sides, _parallelograms(sticks)),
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
        size = tuple(sorted({round(length, 1) for length in _side_lengths(shape)}))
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
