"""The cells of a grid at whole steps, and the regions into which sticks part them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cardforge.base.geometry import Point
from cardforge.puzzles.figures.lattice import Edge, Lattice

# A node, and which of the cells to its lower right: 0 for a square, 1 and 2 for the two triangles.
GridCell = tuple[int, int, int]
Region = frozenset[GridCell]

_CORNERS = (((0, 0), (1, 0), (1, 1), (0, 1)), ((0, 0), (1, 0), (0, 1)), ((1, 0), (1, 1), (0, 1)))
_CENTRES = (3, 2, 4)
# Each side of a cell, and the cell beyond that side.
_SIDES = (
    (((0, 0, 0), (0, -1, 0)), ((0, 0, 1), (-1, 0, 0)), ((1, 0, 1), (1, 0, 0)), ((0, 1, 0), (0, 1, 0))),
    (((0, 0, 0), (0, -1, 2)), ((0, 0, 1), (-1, 0, 2)), ((1, 0, 2), (0, 0, 2))),
    (((1, 0, 2), (0, 0, 1)), ((1, 0, 1), (1, 0, 1)), ((0, 1, 0), (0, 1, 1))),
)


def sides(cell: GridCell) -> Iterator[tuple[Edge, GridCell]]:
    """Each side of the cell, with the cell beyond it."""
    a, b, kind = cell
    return (((a + p, b + q, way), (a + u, b + v, other)) for (p, q, way), (u, v, other) in _SIDES[kind])


def polygon(lattice: Lattice, cell: GridCell) -> tuple[Point, ...]:
    a, b, kind = cell
    return tuple(lattice.point(a + p, b + q) for p, q in _CORNERS[kind])


def boundary(cells: Iterable[GridCell]) -> set[Edge]:
    """The edges that have one of these cells on exactly one side."""
    counts = Counter(edge for cell in cells for edge, _ in sides(cell))
    return {edge for edge, count in counts.items() if count == 1}


def regions(lattice: Lattice, edges: Iterable[Edge]) -> list[Region]:
    """The sets of cells that these edges cut off from the outside and from each other, in reading order."""
    walls = set(edges)
    if not walls:
        return []
    across, down = (range(min(axis) - 1, max(axis) + 1) for axis in [*zip(*walls, strict=True)][:2])
    kinds = (1, 2) if lattice.grid == "triangle" else (0,)
    cells = [(a, b, kind) for b in down for a in across for kind in kinds]
    inside, seen, found = set(cells), set[GridCell](), []
    for first in cells:
        if first in seen:
            continue
        region, rim, is_open = {first}, [first], False
        while rim:
            for edge, other in sides(rim.pop()):
                if edge in walls or other in region:
                    continue
                if other in inside:
                    region.add(other)
                    rim.append(other)
                else:
                    is_open = True
        seen |= region
        if not is_open:
            found.append(frozenset(region))
    return found


def enclosed_cells(lattice: Lattice, edges: Iterable[Edge]) -> Region:
    return frozenset().union(*regions(lattice, edges))


def images(lattice: Lattice, cells: Iterable[GridCell]) -> set[tuple[GridCell, ...]]:
    """The distinct turns and reflections of these cells, each sorted, with its first cell at node (0, 0)."""
    # In sixths of a step, a cell's centre has whole coordinates.
    centres = [(6 * a + _CENTRES[kind], 6 * b + _CENTRES[kind]) for a, b, kind in cells]
    found = set()
    for p, q, r, s in lattice.symmetries:
        moved = ((p * x + q * y, r * x + s * y) for x, y in centres)
        image = sorted((x // 6, y // 6, _CENTRES.index(x % 6)) for x, y in moved)
        found.add(tuple((a - image[0][0], b - image[0][1], kind) for a, b, kind in image))
    return found
