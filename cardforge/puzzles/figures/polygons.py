"""A polygon from its name, or from its sides and angles, so that nobody need work out coordinates."""

import math
from collections.abc import Sequence

from cardforge.base.geometry import Point, bounds, turned
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.figures.lattice import TOLERANCE, heading
from cardforge.puzzles.figures.network import NEARLY, closed_path, sides_of, turn_at
from cardforge.puzzles.figures.sticks import check_count, read_sticks
from cardforge.puzzles.model import Figure

# From five sides up.
MANY_SIDED = ("pentagon", "hexagon", "heptagon", "octagon", "nonagon", "decagon")
# The sides, in sticks, and the first angles.
NAMED: dict[str, tuple[tuple[int, ...], tuple[float, ...]]] = {
    "triangle": ((1, 1, 1), ()),
    "equilateral-triangle": ((2, 2, 2), ()),
    "isosceles-triangle": ((2, 3, 3), ()),
    "scalene-triangle": ((4, 2, 3), ()),
    "right-triangle": ((4, 3, 5), ()),
    "square": ((1, 1, 1, 1), ()),
    "rectangle": ((2, 1, 2, 1), ()),
    "rhombus": ((1, 1, 1, 1), (60,)),
    "parallelogram": ((1, 2, 1, 2), (60,)),
    "trapezoid": ((2, 1, 1, 1), ()),
    "kite": ((2, 2, 1, 1), (45,)),
    "house": ((1, 1, 1, 1, 1), (90, 90)),
    **{name: ((1,) * sides, ()) for sides, name in enumerate(MANY_SIDED, 5)},
}


def polygon_of(sides: Sequence[int], angles: Sequence[float] = ()) -> Figure:
    """`angles` are those inside it, after its first side, its second and so on. Raises `Fault`.

    The sides that they leave free have their corners on one circle, so equal sides make a regular polygon.
    """
    check_count(sum(sides), "polygon")
    if len(angles) > len(sides):
        raise Fault(phrase("problem.polygon_angles", n=len(sides)))
    fixed = angles[: len(sides) - 2]
    # The side after the first angle lies flat, or else the first side.
    corners, way = [(0.0, 0.0)], 180 - fixed[0] if fixed else 0.0
    for length, angle in zip(sides, (180, *fixed), strict=False):
        way -= 180 - angle
        corners.append(towards(corners[-1], way, length))
    corners += _closing(corners[-1], sides[len(fixed) + 1 :])
    box = bounds(corners)
    path = tuple((x - box.x, y - box.y) for x, y in corners)
    inside = (
        180 + turn_at(path[at], *(path[(at + on) % len(path)] for on in (1, 2))) for at in range(len(angles))
    )
    if any(abs(one - other) > NEARLY for one, other in zip(inside, angles, strict=True)):
        raise Fault(phrase("problem.polygon_open"))
    try:
        figure = read_sticks(sides_of(path))
    except Fault:
        raise Fault(phrase("problem.polygon_crossed")) from None
    if closed_path(figure.sticks) is None:
        raise Fault(phrase("problem.polygon_crossed"))
    return figure


def towards(start: Point, way: float, length: float) -> Point:
    x, y = turned((length, 0), way)
    return start[0] + x, start[1] + y


def _closing(start: Point, sides: Sequence[int]) -> list[Point]:
    """The corners between these sides, which lead from `start` back to the origin along an arc."""
    gap = math.hypot(*start)
    if len(sides) == 1 and abs(gap - sides[0]) <= TOLERANCE:
        return []
    longest = max(gap, *sides)
    if len(sides) == 1 or 2 * longest > gap + sum(sides) - 1e-6:
        is_free = gap == round(gap) and len(sides) > 1
        raise Fault(
            phrase("problem.polygon_short" if is_free else "problem.polygon_open", longest=round(longest))
        )
    arcs = _arcs([*sides, gap])[:-1]
    way, corners = heading((*start, 0, 0)) + sum(arcs) / 2, [start]
    for length, arc in zip(sides[:-1], arcs, strict=False):
        corners.append(towards(corners[-1], way - arc / 2, length))
        way -= arc
    return corners[1:]


def _arcs(chords: Sequence[float]) -> list[float]:
    """The degrees of the circle that each chord takes, where together they go round it once."""
    longest = chords.index(max(chords))

    def arcs_with(first: float) -> list[float]:
        diameter = chords[longest] / math.sin(math.radians(first / 2))
        return [
            first if at == longest else 2 * math.degrees(math.asin(min(1, chord / diameter)))
            for at, chord in enumerate(chords)
        ]

    low, high = 0.0, 360.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(arcs_with(middle)) < 360 else (low, middle)
    return arcs_with(low)
