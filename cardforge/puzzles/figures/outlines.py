"""Squares, triangles and their kin as outlines on a grid, and the plain way to find them in a figure."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardforge.base.geometry import Point
from cardforge.puzzles.figures.lattice import DIRECTIONS, Edge, Lattice, Node, shifted


class Outline(NamedTuple):
    """The one-step stretches round a shape. Shapes with equal `sides`, in steps, are of one size."""

    sides: tuple[int, ...]
    steps: tuple[Edge, ...]


def _line(a: int, b: int, direction: int, length: int) -> list[Edge]:
    da, db = DIRECTIONS[direction]
    return [(a + da * step, b + db * step, direction) for step in range(length)]


@lru_cache(maxsize=256)
def parallelogram(first: int, width: int, second: int, height: int) -> Outline:
    """The outline whose sides run in the directions `first` and `second`."""
    (a, b), (p, q) = DIRECTIONS[first], DIRECTIONS[second]
    level = _line(0, 0, first, width) + _line(p * height, q * height, first, width)
    upright = _line(0, 0, second, height) + _line(a * width, b * width, second, height)
    return Outline(tuple(sorted((width, height))), (*level, *upright))


@lru_cache(maxsize=256)
def triangle(side: int, pointing_up: bool) -> Outline:
    if pointing_up:
        lines = _line(0, 0, 1, side) + _line(0, 0, 2, side) + _line(-side, side, 0, side)
    else:
        lines = _line(0, 0, 0, side) + _line(0, 0, 1, side) + _line(side, 0, 2, side)
    return Outline((side,), tuple(lines))


def longest_outline(lattice: Lattice, edges: Sequence[Edge]) -> int:
    """An upper bound on the steps of any outline that these sticks show."""
    nodes = [node for edge in edges for node in (edge[:2], lattice.far_end(edge))]
    return min(
        len(edges) * lattice.units, 2 * sum(max(axis) - min(axis) for axis in zip(*nodes, strict=True))
    )


def shapes_in(lattice: Lattice, edges: Iterable[Edge], outlines: Iterable[Outline]) -> list[Outline]:
    """Each of these outlines, wherever the sticks show it."""
    covered = {step for edge in edges for step in lattice.steps(edge)}
    ordered = sorted(covered)
    found = []
    for sides, steps in outlines:
        p, q, way = steps[0]
        shifts = [(a - p, b - q) for a, b, direction in ordered if direction == way]
        for x, y, direction in steps[1:]:
            if not (shifts := [(a, b) for a, b in shifts if (x + a, y + b, direction) in covered]):
                break
        found += [Outline(sides, tuple(shifted(steps, a, b))) for a, b in shifts]
    return found


def corners(lattice: Lattice, outline: Outline) -> tuple[Point, ...]:
    """The outline's corners, clockwise."""
    ways: dict[Node, set[int]] = {}
    for a, b, direction in outline.steps:
        for node in (a, b), (a + DIRECTIONS[direction][0], b + DIRECTIONS[direction][1]):
            ways.setdefault(node, set()).add(direction)
    points = [lattice.point(*node) for node, directions in ways.items() if len(directions) > 1]
    x, y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    return tuple(sorted(points, key=lambda point: math.atan2(point[1] - y, point[0] - x)))
