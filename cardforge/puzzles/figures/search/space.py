"""The places and shapes of one search, numbered so that sets of them are integers.

The shapes are those that a result could show: all that lack no more sticks than are laid.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, product
from typing import NamedTuple

from cardforge.base.geometry import Stick
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.figures.lattice import Edge, Lattice, Matrix, shifted
from cardforge.puzzles.figures.outlines import Outline
from cardforge.puzzles.figures.search.task import (
    STEP,
    Start,
    bits,
    code,
    decode,
    distances,
    nodes_of,
    steps_of,
)
from cardforge.puzzles.model import Moves

Codes = tuple[int, ...]
# The places of one way to lay a side, and how many of them are empty.
_Way = tuple[Codes, int]
# Beyond this, the sets of shapes would fill the memory before the work ran out.
_MAX_SHAPES = 30_000

# In units of work.
_SMALL = 3000


class TooManyShapesError(Exception):
    pass


class Shape(NamedTuple):
    """An outline in one position, and the places of one way to lay it, of which `lacks` are empty.

    At half steps it may instead have the places of all its ways, and what the best of them lacks.
    """

    lacks: int
    sides: tuple[int, ...]
    steps: Codes
    places: Codes


def _possible_shapes(
    start: Start, outlines: Iterable[Outline], moves: Moves, every_way: bool, budget: Budget
) -> list[Shape]:
    """The shapes, those that lack least first. With `every_way`, one for each way to lay an outline."""
    units, old = start.lattice.units, frozenset(map(code, start.edges))
    old_steps = sorted(step for place in old for step in steps_of(place, units))
    parallel = [[step for step in old_steps if step & 3 == direction] for direction in range(3)]
    near = old.union(map(code, start.beside_strays()))
    reach = distances(start.lattice, near, max(0, moves.laid * units - 3) // 2)
    budget.spend(40 + len(reach))
    kept, shapes = len(old) - moves.taken, []
    for outline in outlines:
        steps = tuple(map(code, outline.steps))
        side_ways = _side_ways(steps) if units > 1 else []
        spare = moves.laid * units - len(steps)
        shared = Counter([there - step for step in steps for there in parallel[step & 3]])
        shifts = [shift for shift, count in shared.items() if count + spare >= 0]
        budget.spend(5 + len(steps) * len(old_steps) // 10)
        if spare >= 0:
            shifts += [shift for shift in _within(reach, steps, spare // 2) if shift not in shared]
        budget.spend(len(shifts) * (2 + len(steps) // 4) + len(reach) // 20)
        for shift in shifts:
            there = tuple([step + shift for step in steps])
            if units > 1 and not every_way:
                shapes += _merged(outline.sides, there, _sides(side_ways, shift, old, budget), moves.laid)
                continue
            for places in (
                [there] if units == 1 else _ways(_sides(side_ways, shift, old, budget), old, moves, budget)
            ):
                lacks = len(places) - len(old.intersection(places))
                if lacks <= moves.laid and len(places) - lacks <= kept:
                    shapes.append(Shape(lacks, outline.sides, there, places))
        if len(shapes) > _MAX_SHAPES:
            raise TooManyShapesError
    return sorted(shapes)


def _within(reach: dict[int, int], steps: Codes, gap: int) -> list[int]:
    """The shifts that bring an outline this near to the start. To bridge a gap takes two steps for each."""
    corners = {node for step in steps for node in nodes_of(step, 1)}
    return sorted({node - corner for node, far in reach.items() if far <= gap for corner in corners})


def _sides(side_ways: list[list[Codes]], shift: int, old: frozenset[int], budget: Budget) -> list[list[_Way]]:
    """The ways to lay each side of a shifted outline."""
    budget.spend(25)
    shifted = ([tuple([place + shift for place in way]) for way in ways] for ways in side_ways)
    return [[(way, len(way) - len(old.intersection(way))) for way in ways] for ways in shifted]


def _merged(size: tuple[int, ...], steps: Codes, sides: list[list[_Way]], laid: int) -> list[Shape]:
    """One shape with the places of all its ways, the cheaper way of each side first; none if none will do."""
    sides = [sorted(ways, key=lambda way: way[1]) for ways in sides]
    spare = laid - sum(ways[0][1] for ways in sides)
    places = (place for ways in sides for way, lacks in ways if lacks - ways[0][1] <= spare for place in way)
    return [Shape(laid - spare, size, steps, tuple(places))] if spare >= 0 else []


def _ways(sides: list[list[_Way]], old: frozenset[int], moves: Moves, budget: Budget) -> Iterator[Codes]:
    """The sets of places that lay all these sides, within the moves."""
    for choice in product(*sides):
        if sum([lacks for _, lacks in choice]) <= moves.laid:
            budget.spend(8)
            places = tuple(chain.from_iterable([way for way, _ in choice]))
            overlaid = {place + side * STEP[place & 3] for place in places for side in (-1, 1)}
            if len(old & overlaid) <= moves.taken:
                yield places


def _side_ways(steps: Codes) -> list[list[Codes]]:
    """For each side of an outline, the two ways to lay it: from its corner, or jutting out half a stick."""
    sides = []
    for first in steps:
        stride, length = STEP[first & 3], 1
        if first - stride not in steps:
            while first + length * stride in steps:
                length += 1
            sides.append([tuple(first + at * stride for at in range(jut, length, 2)) for jut in (0, -1)])
    return sides


class SearchSpace:
    """The start's sticks are the first places, in their order."""

    def __init__(self, start: Start, shapes: Sequence[Shape]) -> None:
        self.start, self.lattice, self.shapes, edges = start, start.lattice, shapes, start.edges
        self.size = len(edges)
        self.places = list(dict.fromkeys([*map(code, edges), *(p for shape in shapes for p in shape.places)]))
        self.index = {place: index for index, place in enumerate(self.places)}
        self.members = [[self.index[place] for place in shape.places] for shape in shapes]
        self.shortest = min(map(len, self.members), default=1)
        self.masks = [mask_of(members) for members in self.members]

    def overlaid(self, index: int) -> list[int]:
        """The places that lie along this one."""
        place = self.places[index]
        beside = (place - STEP[place & 3], place + STEP[place & 3]) if self.lattice.units > 1 else ()
        return [self.index[other] for other in beside if other in self.index]

    def steps(self, index: int) -> range:
        return steps_of(self.places[index], self.lattice.units)

    @cached_property
    def _ranked(self) -> tuple[list[Stick], list[list[int]]]:
        """Every place's stick in order; and each place's rank there, as it lies and under each symmetry."""
        empty = self.places[self.size :]
        sticks = [*self.start.sticks, *(self.lattice.stick(decode(place)) for place in empty)]
        rank = {one: at for at, one in enumerate(sorted(sticks))}
        own = [rank[one] for one in sticks]
        return list(rank), [own, *([own[index] for index in goes] for goes in self.symmetries)]

    def _nodes(self, members: Iterable[int]) -> set[int]:
        return {node for index in members for node in nodes_of(self.places[index], self.lattice.units)}

    @cached_property
    def _start_nodes(self) -> set[int]:
        return self._nodes(range(self.size))

    @cached_property
    def _detached(self) -> int:
        """The places that don't touch the start."""
        beside = set(map(code, self.start.beside_strays()))
        empty = (index for index in range(self.size, len(self.places)) if self.places[index] not in beside)
        return mask_of(index for index in empty if self._start_nodes.isdisjoint(self._nodes([index])))

    def is_listed(self, result: int) -> bool:
        """Whether each connected piece of the result touches the start."""
        reached, rest = self._start_nodes, [self._nodes([index]) for index in bits(result & self._detached)]
        if rest:
            reached = reached | self._nodes(bits(result & ~self._detached))
        while rest:
            joined = [nodes for nodes in rest if not reached.isdisjoint(nodes)]
            if not joined:
                return False
            rest = [nodes for nodes in rest if reached.isdisjoint(nodes)]
            reached = reached.union(*joined)
        return True

    @cached_property
    def symmetries(self) -> list[list[int]]:
        """For each symmetry of the start but the identity, the index of the place to which each one goes."""
        found, edges = [], [decode(place) for place in self.places]
        for matrix, across, down in [] if self.start.strays else _symmetries(self.lattice, self.start.edges):
            images = shifted(self.lattice.image(edges, matrix), across, down)
            found.append([self.index[code(edge)] for edge in images])
        return found

    def twin_shapes(self, shape: int) -> Iterator[int]:
        for goes in self.symmetries:
            yield self._shape_of[mask_of([goes[index] for index in self.members[shape]])]

    @cached_property
    def _shape_of(self) -> dict[int, int]:
        return {mask: shape for shape, mask in enumerate(self.masks)}

    def twins(self, result: int) -> list[int]:
        """The result and its distinct images under the symmetries of the start."""
        images = (mask_of([goes[index] for index in bits(result)]) for goes in self.symmetries)
        return list(dict.fromkeys([result, *images]))

    def listed(self, results: Iterable[int | None]) -> Iterator[tuple[Stick, ...] | None]:
        """The listed ones of these results and their images, each once, as sticks. None stays None."""
        seen: set[tuple[int, ...]] = set()
        for result in results:
            if result is None or not self.is_listed(result):
                yield None
                continue
            (sticks, rankings), members = self._ranked, list(bits(result))
            for ranks in rankings:
                if (twin := tuple(sorted([ranks[index] for index in members]))) not in seen:
                    seen.add(twin)
                    yield tuple([sticks[rank] for rank in twin])
                elif ranks is rankings[0]:
                    break


def search_space(
    start: Start, outlines: tuple[Outline, ...], moves: Moves, every_way: bool, budget: Budget
) -> SearchSpace:
    """The space of a search. Small ones are cached, which saves the generator a tenth of its time.

    Their work is counted on every call, so that no result depends on what was solved before.
    """
    if start.lattice.units == 1 and (small := _small_space(start, outlines, moves)):
        budget.spend(small[1])
        return small[0]
    return SearchSpace(start, _possible_shapes(start, outlines, moves, every_way, budget))


@lru_cache(maxsize=16)
def _small_space(start: Start, outlines: tuple[Outline, ...], moves: Moves) -> tuple[SearchSpace, int] | None:
    budget = Budget(_SMALL)
    try:
        space = SearchSpace(start, _possible_shapes(start, outlines, moves, True, budget))
    except OutOfWorkError:
        return None
    return space, _SMALL - budget.left


@lru_cache(maxsize=4)
def _symmetries(lattice: Lattice, edges: tuple[Edge, ...]) -> list[tuple[Matrix, int, int]]:
    """Each turn or reflection but the identity that lays the edges on themselves, with its shift.

    A card's proof and its level take several searches of one start.
    """
    found, (a, b, _), start = [], min(edges), set(edges)
    for matrix in lattice.symmetries[1:]:
        image = lattice.image(edges, matrix)
        p, q, _ = min(image)
        if start.issuperset(shifted(image, a - p, b - q)):
            found.append((matrix, a - p, b - q))
    return found


def mask_of(members: Iterable[int]) -> int:
    return sum([1 << index for index in members])
