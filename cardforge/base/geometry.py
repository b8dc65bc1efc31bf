"""Sticks on the table, in stick lengths, with x to the right and y down."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Stick = tuple[float, float, float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def overlap(self, other: "Box") -> "Box":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)


def stick(x1: float, y1: float, x2: float, y2: float) -> Stick:
    """The one spelling of a place: ends in order, to four decimals, with no negative zero."""
    first, second = sorted((round(x, 4) + 0.0, round(y, 4) + 0.0) for x, y in ((x1, y1), (x2, y2)))
    return (*first, *second)


def ends(sticks: Iterable[Stick]) -> list[Point]:
    return [end for x1, y1, x2, y2 in sticks for end in ((x1, y1), (x2, y2))]


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def turned(point: Point, degrees: float) -> Point:
    """The point turned clockwise, as seen on the page, about the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def centre_of(polygon: Sequence[Point]) -> Point:
    return sum(x for x, _ in polygon) / len(polygon), sum(y for _, y in polygon) / len(polygon)
