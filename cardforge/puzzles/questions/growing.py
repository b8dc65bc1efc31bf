"""New growing patterns: a motif that repeats in a row, or a block of cells that grows both ways."""

from collections.abc import Callable, Iterable
from itertools import product
from random import Random

from cardforge.base.geometry import bounds, ends
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.figures.candidates import Design
from cardforge.puzzles.figures.cells import GridCell, boundary, sides
from cardforge.puzzles.figures.lattice import GRIDS, Edge, Lattice, figure_from, shifted
from cardforge.puzzles.model import Figure, Grid, Pattern
from cardforge.puzzles.questions.rules import Rule, rule_for

_WIDEST = 13.5  # stick lengths
_MAX_STICKS = 70

# Whether the cell (a, b, kind) belongs to figure n.
_Block = Callable[[int, int, int, int], bool]
_BLOCKS: dict[Grid, tuple[_Block, ...]] = {
    "square": (
        lambda n, a, b, _: 0 <= a < n and b == 0,  # a row
        lambda n, a, b, _: 0 <= a < n and 0 <= b < 2,  # two rows
        lambda n, a, b, _: 0 <= a < n and 0 <= b < n,  # a square
        lambda n, a, b, _: 0 <= a <= n and 0 <= b < n,  # an oblong
        lambda n, a, b, _: 0 <= a <= b < n,  # stairs
        lambda n, a, b, _: 0 <= a < n and -n < b <= 0 == a * b,  # an L
        lambda n, a, b, _: abs(a) < n and 0 <= b < n and a * b == 0,  # a T
        lambda n, a, b, _: abs(a) < n and abs(b) < n and a * b == 0,  # a cross
        lambda n, a, b, _: abs(a) <= b < n,  # a pyramid
        lambda n, a, b, _: 0 <= a <= n + 1 and (b == 0 or (b == 1 and a in (0, n + 1))),  # a bridge
    ),
    "triangle": (
        lambda n, a, b, kind: b == 0 and 0 < 2 * a + kind <= n,  # a strip, by single triangles
        lambda n, a, b, _: b == 0 and 0 <= a < n,  # a strip, by pairs
        lambda n, a, b, kind: a < 0 and b < 0 and a + b + kind > -n - 1,  # a triangle
        lambda n, a, b, _: 0 <= a < n and 0 <= b < n,  # a rhombus
    ),
}
_SHIFTS = ((1, 0), (1, 0), (2, 0), (2, 0), (0, 1), (1, 1), (1, -1))
_REACH = range(-6, 7)


def new_pattern(chance: Random, count: Callable[[Figure], int]) -> tuple[Pattern, Rule, int] | None:
    """Enough figures to show the rule of what is counted, that rule, and a later figure to ask about."""
    lattice = Lattice(pick(chance, ("square", *GRIDS)))
    figure = (_block if between(chance, 0, 2) == 0 else _row)(chance, lattice)
    figures = [figure_from(lattice, figure(n)) for n in range(1, 6)]
    rule = rule_for([*map(count, figures)])
    pattern = Pattern.of(figures[: 4 if rule and rule.a else 3])
    if not rule or len(pattern.sticks) > _MAX_STICKS or bounds(ends(pattern.sticks)).width > _WIDEST:
        return None
    near = len(pattern.figures) + between(chance, 1, 2)
    return pattern, rule, pick(chance, (near, between(chance, 6, 12), 10, 20))


def _block(chance: Random, lattice: Lattice) -> Callable[[int], Iterable[Edge]]:
    block, hollow = pick(chance, _BLOCKS[lattice.grid]), between(chance, 0, 3) == 0
    cells: list[GridCell] = [*product(_REACH, _REACH, (1, 2) if lattice.grid == "triangle" else (0,))]

    def figure(n: int) -> Iterable[Edge]:
        own = [cell for cell in cells if block(n, *cell)]
        return boundary(own) if hollow else {edge for cell in own for edge, _ in sides(cell)}

    return figure


def _row(chance: Random, lattice: Lattice) -> Callable[[int], Iterable[Edge]]:
    design = Design(chance, lattice.grid).grow(between(chance, 3, 10), large_cells=False)
    motif = (design.add_limbs(len(design.edges) + 2) if between(chance, 0, 2) == 0 else design).edges
    nodes = {node for edge in motif for node in lattice.nodes(edge)}
    touching = [(p, q) for p, q in _SHIFTS if any((a + p, b + q) in nodes for a, b in nodes)]
    across, down = pick(chance, touching)
    return lambda n: {edge for copy in range(n) for edge in shifted(motif, copy * across, copy * down)}
