"""The cells of a grid at whole steps, and the regions into which sticks part them."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardforge.base.geometry import Point
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.figures.lattice import ROW_HEIGHT, TOLERANCE, Edge, Lattice, on_lattice
from cardforge.puzzles.model import Figure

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


def on_whole_steps(figure: Figure) -> tuple[Lattice, list[Edge]] | None:
    """The figure's grid and its sticks on it, where it has cells to count."""
    return on_lattice(replace(figure, half_steps=False))


def shaded_cells(figure: Figure) -> tuple[Lattice, list[GridCell]]:
    """The figure's grid, and the cells that its `shade` points out. Raises `Fault`."""
    if (placed := on_whole_steps(figure)) is None:
        raise Fault(phrase("problem.shade_off_grid"), key="shade")
    lattice, inside, found = placed[0], enclosed_cells(*placed), set()
    for row, (x, y) in enumerate(figure.shade):
        cell = _cell_at(lattice, (x, y))
        if cell not in inside:
            middles = (middle_of(lattice, one) for one in inside)
            near = min(middles, key=lambda middle: (math.dist(middle, (x, y)), middle), default=None)
            advice = near and phrase("advice.shade_near", x=round(near[0], 2), y=round(near[1], 2))
            cause = phrase("problem.shade_outside" if cell else "problem.shade_on_line", x=x, y=y)
            raise Fault(cause, advice, "shade", row)
        found.add(cell)
    return lattice, sorted(found, key=lambda cell: (cell[1], cell))


def middle_of(lattice: Lattice, cell: GridCell) -> Point:
    return lattice.point(cell[0] + _CENTRES[cell[2]] / 6, cell[1] + _CENTRES[cell[2]] / 6)


def _cell_at(lattice: Lattice, point: Point) -> GridCell | None:
    """None for a point on a line of the grid."""
    x, y = point[0] - lattice.origin[0], point[1] - lattice.origin[1]
    is_slanted = lattice.grid == "triangle"
    a, b = (x - y / ROW_HEIGHT / 2, y / ROW_HEIGHT) if is_slanted else (x, y)
    if any(abs(along - round(along)) < TOLERANCE for along in (a, b, a + b)[: 2 + is_slanted]):
        return None
    return math.floor(a), math.floor(b), (1 if a % 1 + b % 1 < 1 else 2) if is_slanted else 0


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
