"""Candidates for new cards: a new figure, a goal that suits it, and the fewest moves that reach that goal.

A figure is grown cell by cell, in one piece and mostly with a symmetry, so that it looks designed.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice, product
from random import Random
from typing import NamedTuple

from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.chance import between, lot_of, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.congruence import canonical_form
from cardforge.puzzles.figures.family import FigureFamily
from cardforge.puzzles.figures.lattice import Edge, Lattice, Matrix, Node, figure_from, shifted
from cardforge.puzzles.figures.outlines import parallelogram, triangle
from cardforge.puzzles.figures.search.engines import DIRECT_WORK
from cardforge.puzzles.model import Figure, Goal, Grid, Level, Moves, Puzzle
from cardforge.puzzles.moves import with_count

CellSides = frozenset[Edge]

_WIDEST = 5
_TRIES_TO_GROW = 4
_JOINED_BY_A_SIDE = 0.85
_LARGE_CELL = 0.12
# In an upright, a level and a slanting line.
_MIRRORS: dict[Grid, tuple[Matrix, ...]] = {
    "square": ((-1, 0, 0, 1), (1, 0, 0, -1), (0, 1, 1, 0)),
    "triangle": ((-1, -1, 0, 1), (1, 1, 0, -1), (0, 1, 1, 0)),
}


class _Symmetry(NamedTuple):
    """A turn or reflection and then a shift. Done often enough, it brings everything back."""

    matrix: Matrix
    shift: Node


class Design:
    """A new figure as it grows. Each cell is added with all its images under one symmetry."""

    def __init__(self, chance: Random, grid: Grid) -> None:
        self.chance, self.lattice = chance, Lattice(grid)
        self.symmetry = pick(chance, pick(chance, _symmetries(grid)))
        self.cells = _orbit(self.lattice, self.symmetry, _cells(grid, 1)[0])

    @property
    def edges(self) -> list[Edge]:
        return sorted(frozenset().union(*self.cells))

    def grow(self, sticks: int, large_cells: bool = True) -> "Design":
        """Adds cells until no more seem to fit within so many sticks."""
        misses = 0
        while misses < _TRIES_TO_GROW:
            side = 2 if large_cells and self.chance.random() < _LARGE_CELL else 1
            misses += not self._add(self._beside(pick(self.chance, _cells(self.lattice.grid, side))), sticks)
        return self

    def add_limbs(self, sticks: int) -> "Design":
        """Fins, legs or horns: a matching set of single sticks, which a symmetric figure can carry."""
        for _ in range(_TRIES_TO_GROW):
            limb = self._at_a_corner(frozenset({(0, 0, pick(self.chance, self.lattice.directions))}))
            if len(_orbit(self.lattice, self.symmetry, limb)) > 1 and self._add(limb, sticks):
                break
        return self

    def figure(self) -> Figure:
        return figure_from(self.lattice, self.edges)

    def outline(self) -> Figure:
        """The figure without its inner sticks. One that has no cells stays whole."""
        counts = Counter(edge for cell in self.cells for edge in cell)
        return figure_from(self.lattice, [edge for edge, count in counts.items() if count == 1] or self.edges)

    def _beside(self, cell: CellSides) -> CellSides:
        if self.chance.random() > _JOINED_BY_A_SIDE:
            return self._at_a_corner(cell)
        a, b, direction = pick(self.chance, self.edges)
        p, q, _ = pick(self.chance, sorted(edge for edge in cell if edge[2] == direction))
        return frozenset(shifted(cell, a - p, b - q))

    def _at_a_corner(self, cell: CellSides) -> CellSides:
        (a, b), (p, q) = (
            pick(self.chance, _nodes(self.lattice, frozenset(some))) for some in (self.edges, cell)
        )
        return frozenset(shifted(cell, a - p, b - q))

    def _add(self, cell: CellSides, most: int) -> bool:
        before = frozenset(self.edges)
        if cell <= before:
            # Trying again costs nothing, but a full figure must not try for ever.
            return self.chance.random() < 0.8
        orbit = _orbit(self.lattice, self.symmetry, cell)
        after = before.union(*orbit)
        if len(after) > most or any(max(axis) - min(axis) >= _WIDEST for axis in zip(*after, strict=True)):
            return False
        self.cells += orbit
        return True


def _nodes(lattice: Lattice, cell: CellSides) -> list[Node]:
    return sorted({node for edge in cell for node in lattice.nodes(edge)})


@cache
def _cells(grid: Grid, side: int) -> list[CellSides]:
    outlines = (
        [triangle(side, True), triangle(side, False)]
        if grid == "triangle"
        else [parallelogram(0, side, 1, side)]
    )
    return [frozenset(outline.steps) for outline in outlines]


def _orbit(lattice: Lattice, symmetry: _Symmetry, cell: CellSides) -> list[CellSides]:
    """The cell and its images; more than six where they never come back."""
    orbit = [cell]
    while len(orbit) <= 6:
        image = frozenset(shifted(lattice.image(orbit[-1], symmetry.matrix), *symmetry.shift))
        if image == cell:
            break
        orbit.append(image)
    return orbit


@cache
def _symmetries(grid: Grid) -> list[list[_Symmetry]]:
    """The symmetries whose images of the first cell touch it, in groups that are picked equally often."""
    lattice, cell = Lattice(grid), _cells(grid, 1)[0]
    found: dict[Matrix, list[_Symmetry]] = {}
    for matrix, a, b in product(lattice.symmetries[1:], range(-2, 3), range(-2, 3)):
        orbit = _orbit(lattice, symmetry := _Symmetry(matrix, (a, b)), cell)
        touching = not set(_nodes(lattice, cell)).isdisjoint(_nodes(lattice, orbit[1 % len(orbit)]))
        if len(orbit) <= 6 and touching:
            # Those that keep the first cells side by side are the more likely.
            found.setdefault(matrix, []).extend([symmetry] * (4 if cell & orbit[1 % len(orbit)] else 1))
    turns = lattice.symmetries[1 : len(lattice.symmetries) // 2]
    upright, level, slanting = _MIRRORS[grid]
    none = [_Symmetry(lattice.symmetries[0], (0, 0))]
    turning = [symmetry for matrix in turns for symmetry in found[matrix]]
    return [
        found[upright],
        found[upright],
        found[level],
        found[slanting],
        found[-1, 0, 0, -1],
        turning,
        none,
        none,
    ]


# The least and most sticks in the figure, and values of k, that tend to give each level.
_STICKS: dict[Level | None, tuple[int, int]] = {
    None: (9, 20),
    "easy": (9, 19),
    "medium": (10, 20),
    "hard": (11, 20),
}
_COUNTS: dict[Level | None, dict[str, tuple[int, int]]] = {
    None: {"move": (2, 4), "remove": (2, 5), "add": (2, 3)},
    "easy": {"move": (1, 2), "remove": (1, 4), "add": (1, 3)},
    "medium": {"move": (2, 3), "remove": (2, 6), "add": (2, 3)},
    "hard": {"move": (3, 4), "remove": (5, 8)},
}
_DESIGNS_TO_A_TRY = 6
_DESIGNS_TO_A_STICK_MORE = 1200
_GOALS_TO_A_FIGURE = 4
# With more solutions than this, a card is no puzzle.
_MAX_SOLUTIONS = 24
# Too little for the SAT engine to be called, so that a seed gives the same cards with any version of it.
_WORK = DIRECT_WORK // 4


class GeneratedFamily(FigureFamily):
    """A family that can also propose new cards."""

    # The kinds of move that new cards ask for, weighted by repetition.
    actions: tuple[str, ...] = ("move",)

    @abstractmethod
    def design(self, chance: Random, sticks: int) -> Figure:
        """A new figure of up to about so many sticks."""

    @abstractmethod
    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        """The goals worth trying on this figure with moves of this kind."""

    def from_heap(self, puzzle: Puzzle, budget: Budget) -> Iterator[list[Edge]]:
        """Where `starts` has "heap": each figure in one piece that meets the goal, but none of its twins."""
        raise NotImplementedError(f"the goal {self.name} says that it takes a heap, but lacks from_heap")

    def goals_to_try(self, chance: Random, figure: Figure, moves: Moves) -> list[Goal]:
        return self.goals_for(figure, moves)

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        met: Counter[object] = Counter()
        tried: set[object] = set()
        while True:
            counts = {"move": (criteria.moves, criteria.moves)} if criteria.moves else _COUNTS[criteria.level]
            key = pick(chance, [key for key in self.actions if key in counts])
            (least, most), moves = counts[key], Moves(**{key: 1})
            figure = _new_design(self, chance, criteria, met)
            if figure is None or len(figure.sticks) <= least:
                yield None
                continue
            found, name = None, canonical_form(figure)
            for goal in _sample(chance, self.goals_to_try(chance, figure, moves)):
                # Goals that differ only in an option would make cards that are too much alike.
                if (idea := (name, key, goal.value)) not in tried:
                    tried.add(idea)
                    puzzle = Puzzle(figure, moves, goal)
                    if self.flaw(puzzle, figure.sticks) and (
                        found := _with_fewest_moves(self, puzzle, least, most)
                    ):
                        break
            yield found


def _new_design(
    family: GeneratedFamily, chance: Random, criteria: Criteria, met: Counter[object]
) -> Figure | None:
    """A figure of the right size, or None. The more often `met` has seen one, the likelier it is skipped."""
    smallest, largest = (sticks + 2 * max(0, (criteria.moves or 0) - 4) for sticks in _STICKS[criteria.level])
    # The small figures get used up.
    largest += min(met.total() // _DESIGNS_TO_A_STICK_MORE, 5)
    largest = min(largest, criteria.most_sticks or largest)
    for _ in range(_DESIGNS_TO_A_TRY):
        figure = family.design(chance, between(chance, min(smallest, largest), largest))
        if 3 < len(figure.sticks) <= largest:
            met[name := canonical_form(figure)] += 1
            is_in_lot = criteria.lot is None or criteria.lot == lot_of(name)
            if is_in_lot and chance.random() * met[name] <= 1.5:
                return figure
    return None


def _sample(chance: Random, goals: list[Goal]) -> Iterable[Goal]:
    return dict.fromkeys([pick(chance, goals) for _ in range(_GOALS_TO_A_FIGURE) if goals])


def _with_fewest_moves(family: GeneratedFamily, puzzle: Puzzle, least: int, most: int) -> Puzzle | None:
    """The puzzle with the fewest moves that solve it; None if out of range, or with too many solutions."""
    budget = Budget(_WORK if most <= 4 else DIRECT_WORK - 1)
    with suppress(OutOfWorkError):
        for count in range(1, most + 1):
            results = family.results(with_count(puzzle, count), budget)
            if next(results, None) is not None:
                fair = count >= least and len(list(islice(results, _MAX_SOLUTIONS))) < _MAX_SOLUTIONS
                return with_count(puzzle, count) if fair else None
    return None
