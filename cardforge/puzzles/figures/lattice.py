"""The two grids, in whole numbers."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cardforge.base.geometry import Point, Stick, stick, turned
from cardforge.puzzles.model import Figure, Grid

Node = tuple[int, int]
# A node, and the index of the direction in which the edge leaves it.
Edge = tuple[int, int, int]
Matrix = tuple[int, int, int, int]

# The third direction is the triangle grid's alone, whose second axis slants down to the right.
DIRECTIONS = ((1, 0), (0, 1), (-1, 1))
GRIDS: tuple[Grid, ...] = ("square", "triangle")
ROW_HEIGHT = math.sqrt(3) / 2
# Two ends that are each given to two decimals, and lie this close, are one end.
TOLERANCE = 0.03
# In degrees: two such sticks whose headings are this close are parallel.
SAME_ANGLE = 1.7
_MAX_KNOWN = 2000


def _symmetries(turn: Matrix, order: int) -> tuple[Matrix, ...]:
    turns = [(1, 0, 0, 1)]
    for _ in range(order - 1):
        p, q, r, s = turns[-1]
        a, b, c, d = turn
        turns.append((a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s))
    return (*turns, *((q, p, s, r) for p, q, r, s in turns))


# The turns clockwise, in order, and then the mirror images.
_SYMMETRIES = {"square": _symmetries((0, -1, 1, 0), 4), "triangle": _symmetries((0, -1, 1, 1), 6)}


class Lattice(NamedTuple):
    """A grid laid on the table. A stick is `units` steps long: two where half steps are allowed."""

    grid: Grid
    units: int = 1
    origin: Point = (0.0, 0.0)
    # How far the grid is turned clockwise about its origin, in degrees.
    angle: float = 0

    @property
    def directions(self) -> range:
        return range(3 if self.grid == "triangle" else 2)

    @property
    def symmetries(self) -> tuple[Matrix, ...]:
        return _SYMMETRIES[self.grid]

    def point(self, a: float, b: float) -> Point:
        x, y = (a + b / 2, b * ROW_HEIGHT) if self.grid == "triangle" else (a, b)
        if self.angle:
            x, y = turned((x, y), self.angle)
        return self.origin[0] + x / self.units, self.origin[1] + y / self.units

    def node(self, x: float, y: float, within: float = TOLERANCE) -> Node | None:
        """The nearest node, if it is that near to the point."""
        x, y = (x - self.origin[0]) * self.units, (y - self.origin[1]) * self.units
        if self.angle:
            x, y = turned((x, y), -self.angle)
        if self.grid == "triangle":
            b = round(y / ROW_HEIGHT)
            a = round(x - b / 2)
            off = abs(x - a - b / 2) + abs(y - b * ROW_HEIGHT)
        else:
            a, b = round(x), round(y)
            off = abs(x - a) + abs(y - b)
        return (a, b) if off <= within * self.units else None

    def stick(self, edge: Edge) -> Stick:
        return _stick(self, edge)

    def sticks(self, edges: Iterable[Edge]) -> tuple[Stick, ...]:
        return tuple(sorted(map(self.stick, edges)))

    def edges(self, sticks: Iterable[Stick]) -> list[Edge] | None:
        """The sticks as edges; None unless every one lies on the grid."""
        found, known = [], _known_edges(self)
        for one in sticks:
            if (edge := known.get(one)) is None:
                first, second = self.node(one[0], one[1]), self.node(one[2], one[3])
                if not (first and second and (edge := self.joining(first, second))):
                    return None
                if len(known) < _MAX_KNOWN:
                    known[one] = edge
            found.append(edge)
        return found

    def joining(self, first: Node, second: Node) -> Edge | None:
        """The edge between two nodes; None unless they are one stick apart."""
        across, down = second[0] - first[0], second[1] - first[1]
        if (down, across) < (0, 0):
            first, across, down = second, -across, -down
        for direction in self.directions:
            da, db = DIRECTIONS[direction]
            if across == da * self.units and down == db * self.units:
                return *first, direction
        return None

    def far_end(self, edge: Edge) -> Node:
        a, b, direction = edge
        da, db = DIRECTIONS[direction]
        return a + da * self.units, b + db * self.units

    def nodes(self, edge: Edge) -> list[Node]:
        """The ends of a stick, and with half steps its middle."""
        a, b, direction = edge
        da, db = DIRECTIONS[direction]
        return [(a + da * step, b + db * step) for step in range(self.units + 1)]

    def steps(self, edge: Edge) -> list[Edge]:
        """The one-step stretches that a stick covers."""
        return [edge] if self.units == 1 else [(a, b, edge[2]) for a, b in self.nodes(edge)[:-1]]

    def image(self, edges: Iterable[Edge], matrix: Matrix) -> list[Edge]:
        p, q, r, s = matrix
        moved = _first_edges(self.grid, self.units, matrix)
        return [(p * a + q * b + moved[d][0], r * a + s * b + moved[d][1], moved[d][2]) for a, b, d in edges]

    def canonical_form(self, edges: Sequence[Edge]) -> tuple[Edge, ...]:
        """The least of the turned and mirrored images of these edges, shifted to the origin."""
        return min(at_origin(self.image(edges, matrix)) for matrix in self.symmetries)


@lru_cache(maxsize=16)
def _known_edges(lattice: Lattice) -> dict[Stick, Edge]:
    """The edges of sticks that were met before. Most figures of a deck use the same few places."""
    return {}


@lru_cache(maxsize=4096)
def _stick(lattice: Lattice, edge: Edge) -> Stick:
    return stick(*lattice.point(edge[0], edge[1]), *lattice.point(*lattice.far_end(edge)))


@cache
def _first_edges(grid: Grid, units: int, matrix: Matrix) -> list[Edge]:
    """Where the edges that leave the origin go."""
    lattice, (p, q, r, s) = Lattice(grid, units), matrix
    ends = (lattice.far_end((0, 0, direction)) for direction in lattice.directions)
    return [edge for a, b in ends if (edge := lattice.joining((0, 0), (p * a + q * b, r * a + s * b)))]


def shifted(edges: Iterable[Edge], across: int, down: int) -> list[Edge]:
    return [(a + across, b + down, direction) for a, b, direction in edges]


def at_origin(edges: Sequence[Edge]) -> tuple[Edge, ...]:
    a, b, _ = min(edges, default=(0, 0, 0))
    return tuple(sorted(shifted(edges, -a, -b)))


def lattice_through(sticks: Sequence[Stick], grid: Grid, units: int = 1) -> Lattice:
    """The grid through the first end, kept on the table's own origin where that is the same grid."""
    first = sticks[0][:2] if sticks else (0.0, 0.0)
    for origin in (0.0, 0.0), (0.5, 0.0):
        if (lattice := Lattice(grid, units, origin)).node(*first):
            return lattice
    return Lattice(grid, units, first)


def lattice_along(first: Stick, sticks: Sequence[Stick], grid: Grid, units: int = 1) -> Lattice:
    """The grid, at any angle, on which `first` lies. The sticks that line up with it refine the angle."""
    period = 60 if grid == "triangle" else 90

    def reduced(angle: float) -> float:
        return (angle + period / 2) % period - period / 2

    own = reduced(heading(first))
    offsets = [off for one in sticks if abs(off := reduced(heading(one) - own)) <= SAME_ANGLE]
    angle = own + math.fsum(offsets) / max(1, len(offsets))
    if abs(angle) <= SAME_ANGLE / 4:
        return lattice_through([first], grid, units)
    return Lattice(grid, units, first[:2], angle)


def lattice_under(sticks: Sequence[Stick], grid: Grid, units: int = 1) -> tuple[Lattice, list[Edge]] | None:
    """A grid, at any angle, on which all these sticks lie, and their edges; None if there is none."""
    lattice = lattice_through(sticks, grid, units)
    if (edges := lattice.edges(sticks)) is None:
        lattice = lattice_along(sticks[0], sticks, grid, units)
        edges = lattice.edges(sticks)
    return None if edges is None else (lattice, edges)


def heading(one: Stick) -> float:
    """A stick's angle, in degrees clockwise from level."""
    return math.degrees(math.atan2(one[3] - one[1], one[2] - one[0]))


@lru_cache(maxsize=64)
def on_lattice(figure: Figure) -> tuple[Lattice, list[Edge]] | None:
    """The figure's grid and its sticks on it; None for sticks at any angle."""
    if figure.grid == "free":
        return None
    units = 2 if figure.half_steps else 1
    lattice = lattice_through(figure.sticks, figure.grid, units)
    edges = lattice.edges(figure.sticks)
    return None if edges is None else (lattice, edges)


def lattice_of(figure: Figure) -> tuple[Lattice, list[Edge]]:
    """`on_lattice`, for a figure that is known to lie on its grid."""
    placed = on_lattice(figure)
    assert placed is not None
    return placed


def figure_from(lattice: Lattice, edges: Iterable[Edge]) -> Figure:
    """The edges as a figure whose leftmost and topmost ends are at 0, as a drawing's are."""
    edges, level = list(edges), Lattice(lattice.grid, lattice.units)
    points = [level.point(*node) for node in {node for edge in edges for node in level.nodes(edge)}]
    origin = -min(x for x, _ in points), -min(y for _, y in points)
    return Figure(level._replace(origin=origin).sticks(edges), lattice.grid, lattice.units == 2)
