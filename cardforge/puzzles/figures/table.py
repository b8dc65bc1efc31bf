"""The places to which a player may drag a stick."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import dist

from cardforge.base.geometry import Stick, bounds, ends
from cardforge.puzzles.family import Limit
from cardforge.puzzles.figures.congruence import placings
from cardforge.puzzles.figures.counting import CountingFamily
from cardforge.puzzles.figures.families import FAMILIES
from cardforge.puzzles.figures.families.copies import CopyingFamily
from cardforge.puzzles.figures.family import figure_of, sticks_of
from cardforge.puzzles.figures.lattice import Edge, Lattice, at_origin, lattice_through, on_lattice, shifted
from cardforge.puzzles.figures.plane import Finder, Sticks
from cardforge.puzzles.figures.search.task import starts_on
from cardforge.puzzles.model import Heap, Puzzle

_MAX_DECOYS = 60
# In stick lengths: the smallest grid for a heap.
_HEAP_WIDTH, _HEAP_HEIGHT = 5, 3
_ROOM_FOR = Limit(solutions=200)


# A page asks for the same table at every check, and making it takes a search.
@lru_cache(maxsize=32)
def places(puzzle: Puzzle) -> Sticks:
    """The start's sticks first. There is room for the solutions, and enough more not to give them away."""
    start = figure_of(puzzle)
    if not puzzle.moves.laid and not isinstance(start, Heap):
        return start.sticks
    solutions = () if puzzle.trick else FAMILIES.of(puzzle).solve(puzzle, _ROOM_FOR).solutions
    if isinstance(start, Heap):
        return _grid_for(start, [sticks_of(result) for result in solutions])
    needed = sorted({one for result in solutions for one in sticks_of(result)})
    offered = list(start.sticks)
    margin = 2 if puzzle.moves.laid > 3 else 1
    if placed := on_lattice(start):
        lattice, edges = placed
        if (used := lattice.edges(needed)) is not None:
            return (*start.sticks, *lattice.sticks(_around(lattice, edges, used, margin).difference(edges)))
    grids = _grids_beside(puzzle)
    for extra, most in (needed, len(needed)), (grids, len(grids)), (_decoys(puzzle), _MAX_DECOYS):
        limit, finder = len(offered) + most, Finder(offered)
        for one in extra:
            if len(offered) < limit and finder.index(one) is None:
                offered.append(one)
                finder = Finder(offered)
    return (*start.sticks, *sorted(offered[len(start.sticks) :]))


def filled_at_first(puzzle: Puzzle) -> frozenset[int]:
    """A heap's sticks begin in the box, and so on no place."""
    start = figure_of(puzzle)
    return frozenset(() if isinstance(start, Heap) else range(len(start.sticks)))


def places_of(puzzle: Puzzle, sticks: Sticks) -> frozenset[int] | None:
    """The places on which these sticks lie, or for a heap may lie; None where they don't fit."""
    start, offered = figure_of(puzzle), places(puzzle)
    if isinstance(start, Heap):
        return _in_the_middle(start, sticks, offered)
    finder = Finder(offered)
    filled = frozenset(index for index in map(finder.index, sticks) if index is not None)
    return filled if len(filled) == len(sticks) else None


def heap_codes(puzzle: Puzzle) -> list[int]:
    """A number for each place of a heap's table. A shift adds the same multiple of 4 to all of them."""
    edges = Lattice(figure_of(puzzle).grid).edges(places(puzzle)) or []
    return [_code(edge) for edge in edges]


def heap_images(puzzle: Puzzle, sticks: Sticks) -> Iterator[list[int]]:
    """The codes of the sticks in each way that they may be turned or mirrored, wherever that puts them."""
    lattice = lattice_through(sticks, figure_of(puzzle).grid)
    edges = lattice.edges(sticks) or []
    return ([_code(edge) for edge in lattice.image(edges, matrix)] for matrix in lattice.symmetries)


def _code(edge: Edge) -> int:
    across, down, direction = edge
    return (down * 256 + across) * 4 + direction


def _grid_for(heap: Heap, solutions: list[Sticks]) -> Sticks:
    boxes = [bounds(ends(sticks)) for sticks in solutions]
    width = max([_HEAP_WIDTH, *(round(box.width) + 1 for box in boxes)])
    height = max([_HEAP_HEIGHT, *(box.height for box in boxes)])
    lattice, span = Lattice(heap.grid), range(-2 * round(height), width + 2 * round(height))
    edges = ((a, b, direction) for a, b in product(span, span) for direction in lattice.directions)
    return lattice.sticks(
        edge
        for edge in edges
        if all(-0.01 < x < width + 0.01 and -0.01 < y < height + 0.5 for x, y in ends([lattice.stick(edge)]))
    )


def _in_the_middle(heap: Heap, sticks: Sticks, offered: Sticks) -> frozenset[int] | None:
    lattice = Lattice(heap.grid)
    index = {edge: at for at, edge in enumerate(lattice.edges(offered) or ())}
    edges = at_origin(lattice_through(sticks, heap.grid).edges(sticks) or ())
    if not edges:
        return None
    ways = (shifted(edges, a - edges[0][0], b - edges[0][1]) for a, b, way in index if way == edges[0][2])
    fits = [way for way in ways if all(edge in index for edge in way)]
    middle = bounds(ends(offered)).centre
    best = min(fits, key=lambda way: dist(bounds(ends(lattice.sticks(way))).centre, middle), default=None)
    return None if best is None else frozenset(index[edge] for edge in best)


def _around(lattice: Lattice, edges: list[Edge], needed: list[Edge], margin: int) -> set[Edge]:
    """The grid within `margin` sticks of these, or as much more as holds the needed ones."""
    nodes = {node for edge in edges for node in lattice.nodes(edge)}
    near = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if lattice.grid == "square" or abs(a + b) < 2]
    wanted, steps = {node for edge in needed for node in lattice.nodes(edge)}, margin * lattice.units
    while steps > 0 or not nodes >= wanted:
        nodes, steps = {(a + p, b + q) for a, b in nodes for p, q in near}, steps - 1
    leaving = ((*node, direction) for node in nodes for direction in lattice.directions)
    return {edge for edge in leaving if lattice.far_end(edge) in nodes}


def _grids_beside(puzzle: Puzzle) -> list[Stick]:
    """For shapes to be made from a start with slanting sticks: the grids on which some of its sticks lie."""
    family = None if puzzle.trick else FAMILIES.of(puzzle)
    if not isinstance(family, CountingFamily):
        return []
    starts = starts_on(figure_of(puzzle), family.grid, puzzle.moves.taken)[:2]
    return [
        one for start in starts for one in start.lattice.sticks(_around(start.lattice, [*start.edges], [], 1))
    ]


def _decoys(puzzle: Puzzle) -> Iterator[Stick]:
    """Off the grid, the places of the wanted figure where it would take too many moves."""
    family = None if puzzle.trick else FAMILIES.of(puzzle)
    if isinstance(family, CopyingFamily):
        start, images = figure_of(puzzle), list(family.images(puzzle))[:24]
        for taken in range(1, len(start.sticks)):
            for image in images:
                for result in placings(start, image, taken):
                    yield from result
