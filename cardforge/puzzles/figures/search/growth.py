"""The search for figures made from a heap: shape after shape is joined on, until the sticks are used up.

A figure is an integer with a bit for each edge, so that to shift it is to shift the integer.
"""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.lattice import Edge, Lattice
from cardforge.puzzles.figures.outlines import Outline
from cardforge.puzzles.figures.search.task import bits


class GrowthSearch:
    """Finds the figures in one piece, of so many sticks, that show just `wanted` of these outlines."""

    def __init__(
        self, lattice: Lattice, outlines: Sequence[Outline], sticks: int, wanted: int, budget: Budget
    ) -> None:
        self.lattice, self.sticks, self.wanted, self.budget = lattice, sticks, wanted, budget
        # No figure of closed shapes is more than half its sticks across, so rows this long never meet.
        self.row = sticks + 3
        self.margin = 3 * self.row * (sticks // 2 + 1)
        self.nodes = ((1 << 3 * self.margin) - 1) // 7
        # Longer integers take longer.
        self.weight = 1 + self.margin // 5000
        budget.spend(self.weight * sum(len(outline.steps) for outline in outlines))
        self.shapes = [(outline.sides, self._mask(outline.steps)) for outline in outlines]
        self.steps = [list(bits(mask)) for _, mask in self.shapes]
        self.corners = [self._ends(mask) for _, mask in self.shapes]

    def figures(self, sides: tuple[int, ...] | None) -> Iterator[list[Edge]]:
        """One of each set of turned and mirrored twins. With `sides`, no other size may show."""
        usable = [index for index, (size, _) in enumerate(self.shapes) if sides in (None, size)]
        longest = max((len(self.steps[index]) for index in usable), default=0)
        # The figures that were queued, and those that were grown, with their twins.
        seen, done = set[int](), set[int]()
        # For each number of sticks, a queue of figures. The best of each is grown in turn.
        waiting: list[list[tuple[int, int]]] = [[] for _ in range(self.sticks + 1)]
        figures: Iterable[int] = [self.shapes[index][1] for index in usable]
        size = 0
        while True:
            for entry in self._promising(figures, sides, longest, seen):
                heappush(waiting[entry[1].bit_count()], entry)
            # Finished figures first, and then the next size that has any.
            turn = chain([self.sticks], range(size + 1, self.sticks), range(size + 1))
            if not (size := next((at for at in turn if waiting[at]), 0)):
                return
            figure, figures = heappop(waiting[size])[1], ()
            if figure in done:
                continue
            self.budget.spend(size * len(self.lattice.symmetries))
            edges = self._edges(figure)
            done.update(self._mask(self.lattice.image(edges, matrix)) for matrix in self.lattice.symmetries)
            if size == self.sticks:
                yield edges
            else:
                figures = self._grown(figure, usable)

    def _grown(self, figure: int, usable: list[int]) -> Iterator[int]:
        """The figure with one more shape that touches it, in every way that the sticks allow."""
        figure <<= self.margin
        ends = self._ends(figure)
        for index in usable:
            shifts = {end - corner for end in ends for corner in self.corners[index]}
            self.budget.spend(5 + self.weight * len(shifts))
            for shift in shifts:
                if (grown := figure | self.shapes[index][1] << shift).bit_count() <= self.sticks:
                    yield grown

    def _promising(
        self, figures: Iterable[int], sides: tuple[int, ...] | None, longest: int, seen: set[int]
    ) -> Iterator[tuple[int, int]]:
        """Those that are new and may lead to a result, each after its distance from the wanted density."""
        for figure in map(_at_origin, figures):
            if figure in seen:
                continue
            seen.add(figure)
            count, size = self._count(figure, sides), figure.bit_count()
            left, lacking = self.sticks - size, self.wanted - count
            if 0 <= left <= lacking * longest and (left or not lacking):
                yield abs(count * self.sticks - size * self.wanted), figure

    def _count(self, figure: int, sides: tuple[int, ...] | None) -> int:
        """The shapes that show; too many where one has a size that may not."""
        self.budget.spend(4 + self.weight * len(self.shapes))
        count = 0
        for (size, _), steps in zip(self.shapes, self.steps, strict=True):
            places = self.nodes
            for step in steps:
                if not (places := places & figure >> step):
                    break
            count += places.bit_count() * (1 if sides in (None, size) else self.wanted + 1)
        return count

    def _mask(self, edges: Iterable[Edge]) -> int:
        numbers = [3 * (a * self.row + b) + direction for a, b, direction in edges]
        first = min(numbers) // 3 * 3
        return sum([1 << number - first for number in numbers])

    def _edges(self, figure: int) -> list[Edge]:
        half = self.row // 2
        spots = ((*divmod(number // 3 + half, self.row), number % 3) for number in bits(figure))
        return [(a, b - half, direction) for a, b, direction in spots]

    def _ends(self, figure: int) -> set[int]:
        far = 3 * self.row, 3, 3 - 3 * self.row
        return {bit - bit % 3 + reach for bit in bits(figure) for reach in (0, far[bit % 3])}


def _at_origin(figure: int) -> int:
    return figure >> ((figure & -figure).bit_length() - 1) // 3 * 3
