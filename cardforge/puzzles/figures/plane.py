"""Sticks at any angle: when two are the same, touch or overlap, given that two decimals are exact enough."""

import math
from collections.abc import Iterable, Iterator, Sequence

from cardforge.base.geometry import Point, Stick, ends, stick
from cardforge.puzzles.figures.lattice import SAME_ANGLE, TOLERANCE, heading

Sticks = tuple[Stick, ...]
# x' = a x + b y, y' = c x + d y
Linear = tuple[float, float, float, float]


def rotation(degrees: float) -> Linear:
    """Clockwise on the page."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return cos, -sin, sin, cos


def reflection(degrees: float) -> Linear:
    """In a line that is turned clockwise from level by this angle."""
    cos, sin = math.cos(math.radians(2 * degrees)), math.sin(math.radians(2 * degrees))
    return cos, sin, sin, -cos


def mapped(sticks: Iterable[Stick], linear: Linear) -> list[Stick]:
    a, b, c, d = linear
    return [(a * x + b * y, c * x + d * y, a * u + b * v, c * u + d * v) for x, y, u, v in sticks]


def slid(sticks: Iterable[Stick], dx: float, dy: float) -> list[Stick]:
    return [(x + dx, y + dy, u + dx, v + dy) for x, y, u, v in sticks]


def tidy(sticks: Iterable[Stick]) -> tuple[Stick, ...]:
    return tuple(sorted(stick(*one) for one in sticks))


def middle(one: Stick) -> Point:
    return (one[0] + one[2]) / 2, (one[1] + one[3]) / 2


def centre(sticks: Sequence[Stick]) -> Point:
    xs, ys = zip(*ends(sticks), strict=True)
    return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)


def centred(sticks: Sequence[Stick]) -> list[Stick]:
    x, y = centre(sticks)
    return slid(sticks, -x, -y)


def same_place(one: Stick, other: Stick, within: float = TOLERANCE) -> bool:
    x, y, u, v = one
    p, q, r, s = other
    return (math.hypot(x - p, y - q) <= within and math.hypot(u - r, v - s) <= within) or (
        math.hypot(x - r, y - s) <= within and math.hypot(u - p, v - q) <= within
    )


class Finder:
    """Looks sticks up by where they lie, to `within` a distance of at most a quarter of a stick."""

    def __init__(self, sticks: Sequence[Stick]) -> None:
        self.sticks = sticks
        self._cells: dict[tuple[int, int], list[int]] = {}
        for index, (x, y, u, v) in enumerate(sticks):
            for column in range(round(x + u - 0.5), round(x + u + 0.5) + 1):
                for row in range(round(y + v - 0.5), round(y + v + 0.5) + 1):
                    self._cells.setdefault((column, row), []).append(index)

    def index(self, one: Stick, within: float = TOLERANCE) -> int | None:
        for index in self._cells.get((round(one[0] + one[2]), round(one[1] + one[3])), ()):
            if same_place(one, self.sticks[index], within):
                return index
        return None

    def matches(self, sticks: Sequence[Stick], within: float = TOLERANCE) -> bool:
        return len(sticks) == len(self.sticks) and all(self.index(s, within) is not None for s in sticks)


def near_pairs(sticks: Sequence[Stick]) -> Iterator[tuple[int, int]]:
    """The indices of each two sticks that are near enough to touch."""
    middles = [middle(one) for one in sticks]
    for later, spot in enumerate(middles):
        for earlier in range(later):
            if math.dist(spot, middles[earlier]) <= 1 + 2 * TOLERANCE:
                yield earlier, later


def _seen_from(one: Stick, x: float, y: float) -> Point:
    """How far along the stick a point is, and how far to its side."""
    dx, dy = one[2] - one[0], one[3] - one[1]
    return (x - one[0]) * dx + (y - one[1]) * dy, (y - one[1]) * dx - (x - one[0]) * dy


def overlapping(sticks: Sequence[Stick]) -> tuple[int, int] | None:
    """The indices of the first two sticks of which one lies along the other."""
    for earlier, later in near_pairs(sticks):
        (start, off), (end, off_too) = (_seen_from(sticks[earlier], *at) for at in ends([sticks[later]]))
        shared = min(max(start, end), 1) - max(min(start, end), 0)
        if max(abs(off), abs(off_too)) <= TOLERANCE and shared > 2 * TOLERANCE:
            return earlier, later
    return None


def touch(one: Stick, other: Stick) -> bool:
    straddles = 0
    for base, second in (one, other), (other, one):
        seen = _seen_from(base, second[0], second[1]), _seen_from(base, second[2], second[3])
        if any(abs(off) <= TOLERANCE and -TOLERANCE <= along <= 1 + TOLERANCE for along, off in seen):
            return True
        straddles += min(seen[0][1], seen[1][1]) < -TOLERANCE and max(seen[0][1], seen[1][1]) > TOLERANCE
    return straddles == 2


def is_listed(start: Sequence[Stick], result: Sequence[Stick]) -> bool:
    """Whether each connected piece of the result touches the start."""
    held = set(start)
    reached, rest = list(start), [one for one in result if one not in held]
    while rest and reached:
        near = reached.pop()
        spot = middle(near)
        joined = [one for one in rest if math.dist(spot, middle(one)) < 1.1 and touch(near, one)]
        reached += joined
        rest = [one for one in rest if one not in joined]
    return not rest


def depth_in_hull(point: Point, sticks: Sequence[Stick]) -> float:
    """How far inside the sticks' convex hull a point is: 0 on its edge, and negative outside."""
    corners = sorted(set(ends(sticks)))
    hull = _chain(corners)[:-1] + _chain(corners[::-1])[:-1]
    nearest, inside = math.inf, len(hull) > 2
    for first, second in zip(hull, hull[1:] + hull[:1], strict=True):
        length = math.dist(first, second)
        along, off = (value / length for value in _seen_from((*first, *second), *point))
        nearest = min(nearest, math.hypot(off, max(0, -along, along - length)))
        inside = inside and off > 0
    return nearest if inside else -nearest


def _chain(corners: Sequence[Point]) -> list[Point]:
    chain: list[Point] = []
    for corner in corners:
        while len(chain) > 1 and _seen_from((*chain[-2], *chain[-1]), *corner)[1] <= 1e-9:
            chain.pop()
        chain.append(corner)
    return chain


def congruent(one: Sequence[Stick], other: Sequence[Stick], maps: Iterable[Linear]) -> bool:
    """Whether one of these maps, and a shift, lays the first figure on the second."""
    if len(one) != len(other) or not one:
        return len(one) == len(other)
    finder, model = Finder(centred(other)), centred(one)
    return any(finder.matches(mapped(model, linear), 1.5 * TOLERANCE) for linear in maps)


def likely_maps(one: Sequence[Stick], other: Sequence[Stick], mirrors: bool) -> Iterator[Linear]:
    """Every turn, and with `mirrors` every reflection, that could lay the first figure on the second."""
    if not one or not other:
        return
    x, y = max(ends(centred(one)), key=lambda end: math.hypot(*end))
    for u, v in sorted(set(ends(centred(other)))):
        if abs(math.hypot(u, v) - math.hypot(x, y)) <= TOLERANCE:
            before, after = heading((0, 0, x, y)), heading((0, 0, u, v))
            yield rotation(after - before)
            if mirrors:
                yield reflection((after + before) / 2)


def parallel_maps(one: Sequence[Stick], other: Sequence[Stick], mirrors: bool) -> Iterator[Linear]:
    """Every turn, and with `mirrors` every reflection, that sets a stick of `one` parallel to another's."""
    before, after = ([heading(each) for each in sticks] for sticks in (one, other))
    for angle in _distinct_angles(new - old for old in before for new in after):
        yield from (rotation(angle), rotation(angle + 180))
    for angle in _distinct_angles(new + old for old in before for new in after) if mirrors else ():
        yield from (reflection(angle / 2), reflection(angle / 2 + 90))


def _distinct_angles(angles: Iterable[float]) -> list[float]:
    """Up to a half turn. Those that differ only by the rounding of the sticks' ends are averaged."""
    groups: list[list[float]] = []
    for angle in sorted((angle + SAME_ANGLE) % 180 - SAME_ANGLE for angle in angles):
        if not groups or angle - groups[-1][0] > SAME_ANGLE:
            groups.append([])
        groups[-1].append(angle)
    return [math.fsum(group) / len(group) for group in groups]


class _Spread(dict[Stick, int]):
    """Each stick's squared distance from a point, as a whole number so that sums tie exactly."""

    def __init__(self, point: Point) -> None:
        self.point = point

    def __missing__(self, one: Stick) -> int:
        (x, y), (u, v) = middle(one), self.point
        self[one] = round(1009 * ((x - u) ** 2 + (y - v) ** 2))
        return self[one]


def plainest_first(start: Sticks, results: Sequence[Sticks]) -> tuple[Sticks, ...]:
    """The results, sorted by how far their sticks spread from the centre of the start."""
    if len(results) < 2:
        return tuple(results)
    spread = _Spread(centre(start)).__getitem__
    return tuple(sorted(results, key=lambda result: sum(map(spread, result))))
