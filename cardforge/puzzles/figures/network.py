"""Sticks at any angle as a network: where they meet, their straight lines, and what they enclose."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from cardforge.base.geometry import Point, Stick, ends
from cardforge.puzzles.figures.lattice import TOLERANCE, heading
from cardforge.puzzles.figures.plane import Sticks, near_pairs
from cardforge.puzzles.model import Polygon

# In degrees: so much off still makes an angle right, and lines straight or parallel. It allows for rounding.
NEARLY = 2.05
# A stick that passes this near to a crossing goes through it: two decimals can't place it more exactly.
_THROUGH = 0.011
OUTSIDE = -1


class Network(NamedTuple):
    """`sticks` and `lines` each list their `points` in order. A line is sticks that run on straight.

    It `is_too_fine` where a stick passes so near to a crossing that it may or may not go through it.
    """

    points: list[Point]
    sticks: list[list[int]]
    lines: list[list[int]]
    is_too_fine: bool

    @property
    def meets_at_ends(self) -> bool:
        """Whether no stick is touched between its ends."""
        return all(len(along) == 2 for along in self.sticks)

    def span(self, along: Sequence[int]) -> Stick:
        return (*self.points[along[0]], *self.points[along[-1]])


def angle_between(one: Stick, other: Stick) -> float:
    """From 0 for parallel lines to 90."""
    return abs((heading(one) - heading(other) + 90) % 180 - 90)


def distance_to(line: Stick, point: Point) -> float:
    """From the point to the nearest point between the line's ends."""
    dx, dy, x, y = line[2] - line[0], line[3] - line[1], point[0] - line[0], point[1] - line[1]
    share = min(1, max(0, (x * dx + y * dy) / (dx * dx + dy * dy)))
    return math.hypot(x - share * dx, y - share * dy)


def sides_of(corners: Polygon) -> list[Stick]:
    return [(*one, *other) for one, other in pairwise((*corners, corners[0]))]


def length_of(line: Stick) -> float:
    return math.dist(line[:2], line[2:])


def signed_area(corners: Polygon) -> float:
    """Over 0 where the corners run clockwise on the page."""
    return math.fsum(x * v - y * u for x, y, u, v in sides_of(corners)) / 2


def encloses(corners: Polygon, point: Point) -> bool:
    p, q = point
    passed = ((y > q) != (v > q) and p < x + (q - y) / (v - y) * (u - x) for x, y, u, v in sides_of(corners))
    return sum(passed) % 2 == 1


def turn_at(before: Point, corner: Point, after: Point) -> float:
    """In degrees, clockwise, from -180 to 180."""
    return (heading((*corner, *after)) - heading((*before, *corner)) + 180) % 360 - 180


def corners_of(path: Polygon) -> Polygon:
    """The points of a closed path at which it doesn't run on straight."""
    triples = zip((path[-1], *path), path, (*path[1:], path[0]), strict=False)
    return tuple(at for before, at, after in triples if abs(turn_at(before, at, after)) > NEARLY)


@lru_cache(maxsize=64)
def network_of(sticks: Sticks) -> Network:
    points: list[Point] = []
    named: dict[Point, int] = {}
    for end in dict.fromkeys(ends(sticks)):
        near = (at for at, point in enumerate(points) if math.dist(point, end) <= TOLERANCE)
        named[end] = next(near, len(points))
        points += [end] * (named[end] == len(points))
    tips = [{named[one[:2]], named[one[2:]]} for one in sticks]
    held, pairs = [set(two) for two in tips], list(near_pairs(sticks))
    for one, other in (*pairs, *(pair[::-1] for pair in pairs)):
        held[one].update(
            at for at in tips[other] - held[one] if distance_to(sticks[one], points[at]) <= TOLERANCE
        )
    first_crossing = len(points)
    for one, other in pairs:
        if held[one].isdisjoint(held[other]) and (crossing := _crossing(sticks[one], sticks[other])):
            known = (
                at
                for own, passing in ((one, other), (other, one))
                for at in held[own]
                if distance_to(sticks[passing], points[at]) <= _THROUGH
            )
            at = next(known, len(points))
            points += [crossing] * (at == len(points))
            held[one].add(at)
            held[other].add(at)
    is_too_fine = any(
        at not in own and distance_to(one, points[at]) <= TOLERANCE
        for at in range(first_crossing, len(points))
        for one, own in zip(sticks, held, strict=True)
    )

    def in_order(along: set[int], one: Stick) -> list[int]:
        return sorted(
            along, key=lambda at: points[at][0] * (one[2] - one[0]) + points[at][1] * (one[3] - one[1])
        )

    runs = [{at} for at in range(len(sticks))]
    for one, other in pairs:
        if tips[one] & tips[other] and angle_between(sticks[one], sticks[other]) <= NEARLY:
            joined = runs[one] | runs[other]
            for at in joined:
                runs[at] = joined
    lines = [
        in_order(set().union(*(held[one] for one in run)), sticks[at])
        for at, run in enumerate(runs)
        if at == min(run)
    ]
    return Network(points, [*map(in_order, held, sticks)], lines, is_too_fine)


def _crossing(one: Stick, other: Stick) -> Point | None:
    (x, y, u, v), (p, q, r, s) = one, other
    if not (cross := (u - x) * (s - q) - (v - y) * (r - p)):
        return None
    here, there = (
        ((p - x) * (s - q) - (q - y) * (r - p)) / cross,
        ((p - x) * (v - y) - (q - y) * (u - x)) / cross,
    )
    return (x + here * (u - x), y + here * (v - y)) if 0 < here < 1 and 0 < there < 1 else None


class Faces(NamedTuple):
    """The regions that sticks enclose. Each has its `borders`: the outer one, and then one for each hole.

    `beside` has, for each stretch of each stick, the regions on its two sides; either may be `OUTSIDE`.
    """

    borders: list[list[Polygon]]
    beside: list[list[tuple[int, int]]]

    @property
    def areas(self) -> list[float]:
        return [sum(map(signed_area, borders)) for borders in self.borders]


@lru_cache(maxsize=64)
def faces_of(sticks: Sticks) -> Faces:
    network = network_of(sticks)
    walks = [(walk, tuple(network.points[at] for at in walk)) for walk in _walks(network)]
    inner = sorted((one for one in walks if signed_area(one[1]) > 1e-9), key=lambda one: signed_area(one[1]))
    borders: list[list[Polygon]] = [[path] for _, path in inner]
    on_the_right: dict[tuple[int, int], int] = {}
    for walk, path in walks:
        if (walk, path) in inner:
            face = inner.index((walk, path))
        else:
            # It goes round a whole piece, which lies in the smallest region that another piece encloses.
            around = (
                at for at, (own, other) in enumerate(inner) if walk[0] not in own and encloses(other, path[0])
            )
            if (face := next(around, OUTSIDE)) != OUTSIDE:
                borders[face].append(path)
        on_the_right |= dict.fromkeys(pairwise((*walk, walk[0])), face)
    beside = [
        [(on_the_right[a, b], on_the_right[b, a]) for a, b in pairwise(along)] for along in network.sticks
    ]
    return Faces(borders, beside)


def _walks(network: Network) -> Iterator[list[int]]:
    """Each closed walk that always takes the sharpest turn to the right."""
    ways: dict[int, list[int]] = {}
    unwalked = [step for along in network.sticks for a, b in pairwise(along) for step in ((a, b), (b, a))]
    for a, b in dict.fromkeys(unwalked):
        ways.setdefault(a, []).append(b)
    ways = {a: [b for _, b in sorted((heading(network.span((a, b))), b) for b in ways[a])] for a in ways}
    walked: set[tuple[int, int]] = set()
    for a, b in unwalked:
        walk = []
        while (a, b) not in walked:
            walked.add((a, b))
            walk.append(a)
            a, b = b, ways[b][ways[b].index(a) - 1]
        if walk:
            yield walk


def closed_path(sticks: Sticks) -> Polygon | None:
    """The sticks' ends in clockwise order; None unless they are one loop that never touches itself."""
    network = network_of(sticks)
    if network.meets_at_ends and len(network.points) == len(sticks):
        for walk in _walks(network):
            path = tuple(network.points[at] for at in walk)
            if len(set(walk)) == len(walk) == len(sticks) and signed_area(path) > 0:
                return path
    return None
