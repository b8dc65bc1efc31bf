"""Nodes and edges as single numbers, so that to shift one is to add to it."""

from collections.abc import Iterable, Iterator

from cardforge.puzzles.figures.lattice import DIRECTIONS, Edge, Lattice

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
