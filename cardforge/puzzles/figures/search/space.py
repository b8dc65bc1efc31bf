"""The places and shapes of one search, numbered so that sets of them are integers."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from cardforge.base.geometry import Stick
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.figures.lattice import Edge, Lattice, Matrix, shifted
from cardforge.puzzles.figures.outlines import Outline
from cardforge.puzzles.figures.search.codes import STEP, bits, code, decode, nodes_of, steps_of
from cardforge.puzzles.figures.search.shapes import Shape, possible_shapes
from cardforge.puzzles.figures.search.start import Start
from cardforge.puzzles.model import Moves

# In units of work.
_SMALL = 3000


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
    return SearchSpace(start, possible_shapes(start, outlines, moves, every_way, budget))


@lru_cache(maxsize=16)
def _small_space(start: Start, outlines: tuple[Outline, ...], moves: Moves) -> tuple[SearchSpace, int] | None:
    budget = Budget(_SMALL)
    try:
        space = SearchSpace(start, possible_shapes(start, outlines, moves, True, budget))
    except OutOfWorkError:
        return None
    return space, _SMALL - budget.left


def _symmetries(lattice: Lattice, edges: Sequence[Edge]) -> list[tuple[Matrix, int, int]]:
    """Each turn or reflection but the identity that lays the edges on themselves, with its shift."""
    found, (a, b, _), start = [], min(edges), set(edges)
    for matrix in lattice.symmetries[1:]:
        image = lattice.image(edges, matrix)
        p, q, _ = min(image)
        if start.issuperset(shifted(image, a - p, b - q)):
            found.append((matrix, a - p, b - q))
    return found


def mask_of(members: Iterable[int]) -> int:
    return sum([1 << index for index in members])
