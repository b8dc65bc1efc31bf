"""What a search for shapes is given: its task, its start as seen from one grid, and when to pause.

Within a search a node or an edge is a single number, so that to shift one is to add to it.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.lattice import DIRECTIONS, Edge, Lattice, lattice_along, on_lattice
from cardforge.puzzles.figures.plane import Sticks, touch
from cardforge.puzzles.model import Figure, Grid, Moves

_WORK_BETWEEN_PAUSES = 10_000


class Task(NamedTuple):
    """Exactly `wanted` shapes must show; if `equal`, all of one size; unless `loose`, with no spare stick."""

    moves: Moves
    wanted: int
    equal: bool
    loose: bool


class Pacer:
    """Tells a recursive search when to pause, so that another engine can have a turn."""

    def __init__(self, budget: Budget) -> None:
        self.budget, self.due_at = budget, budget.left - _WORK_BETWEEN_PAUSES

    def is_due(self) -> bool:
        if self.budget.left > self.due_at:
            return False
        self.due_at = self.budget.left - _WORK_BETWEEN_PAUSES
        return True


class Start(NamedTuple):
    """The `sticks` that lie on the lattice, as its `edges`. The `strays` don't, so they must be taken."""

    lattice: Lattice
    edges: tuple[Edge, ...]
    sticks: Sticks
    strays: Sticks = ()

    def beside_strays(self) -> Iterator[Edge]:
        """The places of the lattice that touch a stray stick."""
        reach = range(-3 * self.lattice.units, 3 * self.lattice.units + 1)
        for stray in self.strays:
            a, b = self.lattice.node(stray[0], stray[1], within=1) or (0, 0)
            near = product((a + p for p in reach), (b + q for q in reach), self.lattice.directions)
            yield from (edge for edge in near if touch(stray, self.lattice.stick(edge)))


def starts_on(figure: Figure, grid: Grid, taken: int) -> list[Start]:
    """The figure on each grid of this kind, at any angle, on which a result can keep one of its sticks."""
    if figure.grid == grid and (placed := on_lattice(figure)):
        return [Start(placed[0], tuple(placed[1]), figure.sticks)]
    starts, rest = [], figure.sticks
    while rest:
        lattice = lattice_along(rest[0], rest, grid, 2 if figure.half_steps else 1)
        held = {one: edges[0] for one in rest if (edges := lattice.edges([one]))}
        strays = tuple(one for one in figure.sticks if one not in held)
        if len(strays) <= taken < len(figure.sticks):
            starts.append(Start(lattice, tuple(held.values()), tuple(held), strays))
        rest = tuple(one for one in rest[1:] if one not in held)
    return sorted(starts, key=lambda start: len(start.strays))


# A node is `a * _ROW + b` times four, and an edge is its node plus its direction.
_ROW = 1 << 16
_HALF = _ROW // 2
STEP = tuple(4 * (a * _ROW + b) for a, b in DIRECTIONS)


def code(edge: Edge) -> int:
    return 4 * (edge[0] * _ROW + edge[1]) + edge[2]


def decode(place: int) -> Edge:
    a, b = divmod((place >> 2) + _HALF, _ROW)
    return a, b - _HALF, place & 3


def steps_of(place: int, units: int) -> range:
    stride = STEP[place & 3]
    return range(place, place + units * stride, stride)


def nodes_of(place: int, units: int) -> range:
    return range(place & ~3, (place & ~3) + (units + 1) * STEP[place & 3], STEP[place & 3])


def distances(lattice: Lattice, places: Iterable[int], farthest: int) -> dict[int, int]:
    """The nodes that are up to so many steps from these sticks, and how many."""
    found = {node: 0 for place in places for node in nodes_of(place, lattice.units)}
    strides = [side * STEP[direction] for direction in lattice.directions for side in (1, -1)]
    rim = set(found)
    for far in range(1, farthest + 1):
        rim = {node + stride for node in rim for stride in strides}.difference(found)
        found.update(dict.fromkeys(rim, far))
    return found


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
