"""The triangles and parallelograms that sticks show, at any angle and wherever they cross or meet."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from cardforge.base.geometry import Point, Stick
from cardforge.puzzles.figures.lattice import TOLERANCE
from cardforge.puzzles.model import Polygon

# The sine of the least angle between lines that are not parallel.
_PARALLEL = 0.04
_SHORTEST_SIDE = 3 * TOLERANCE

# For each line, the lines that it meets, and where.
_Meetings = list[dict[int, Point]]


def triangles(sticks: Sequence[Stick]) -> list[Polygon]:
    meets = _meetings(_lines(sticks))
    found = (
        (meets[a][b], meets[b][c], meets[c][a])
        for a, crossing in enumerate(meets)
        for b, c in combinations([line for line in crossing if line > a], 2)
        if c in meets[b]
    )
    return [shape for shape in found if min(side_lengths(shape)) > _SHORTEST_SIDE]


def parallelograms(sticks: Sequence[Stick]) -> Iterator[Polygon]:
    lines = _lines(sticks)
    meets = _meetings(lines)
    for a, b in combinations(range(len(lines)), 2):
        if abs(_sine(lines[a], lines[b])) < _PARALLEL:
            for c, d in combinations(sorted(line for line in meets[a].keys() & meets[b] if line > a), 2):
                shape = meets[a][c], meets[a][d], meets[b][d], meets[b][c]
                if abs(_sine(lines[c], lines[d])) < _PARALLEL and min(side_lengths(shape)) > _SHORTEST_SIDE:
                    yield shape


def side_lengths(shape: Polygon) -> list[float]:
    return [math.dist(one, other) for one, other in pairwise((*shape, shape[0]))]


def has_right_angles(shape: Polygon) -> bool:
    """Whether a parallelogram is a rectangle."""
    first, second, third, _ = shape
    across = (*second, second[0] - (third[1] - second[1]), second[1] + (third[0] - second[0]))
    return abs(_sine((*first, *second), across)) < _PARALLEL


def has_equal_sides(shape: Polygon) -> bool:
    lengths = side_lengths(shape)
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
