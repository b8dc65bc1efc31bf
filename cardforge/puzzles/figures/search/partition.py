"""The search for ways to part a set of cells into connected regions of given sizes."""

from collections.abc import Iterable, Iterator

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.cells import GridCell, Region, boundary, images, sides
from cardforge.puzzles.figures.lattice import Edge, Lattice
from cardforge.puzzles.figures.search.space import mask_of
from cardforge.puzzles.figures.search.task import bits


class PartitionSearch:
    """Sets of cells are integers. Each region grows from the first free cell, a neighbour at a time."""

    def __init__(
        self, lattice: Lattice, cells: Region, walls: Iterable[Edge], alike: bool, budget: Budget
    ) -> None:
        self.lattice, self.alike = lattice, alike
        self.cells, self.budget, walls = sorted(cells), budget, set(walls)
        self.number = number = {cell: index for index, cell in enumerate(self.cells)}
        # Each cell's neighbours that a stick parts it from at the start, and the others.
        self.walled, self.joined = (
            [
                mask_of(
                    number[other]
                    for edge, other in sides(cell)
                    if other in number and (edge in walls) == held
                )
                for cell in self.cells
            ]
            for held in (True, False)
        )

    def walls(self, sizes: Iterable[int], takes: int, lays: int) -> Iterator[set[Edge]]:
        """The edges round the regions, for each partition that takes and lays just so many inner sticks."""
        for regions in self._parted((1 << len(self.cells)) - 1, tuple(sorted(sizes)), takes, lays):
            yield set().union(*(boundary(self.cells[index] for index in bits(region)) for region in regions))

    def _parted(self, free: int, sizes: tuple[int, ...], takes: int, lays: int) -> Iterator[list[int]]:
        if not sizes:
            if not (takes or lays):
                yield []
            return
        for region, takes_left, lays_left in self._regions(free, sizes, takes, lays):
            at = sizes.index(region.bit_count())
            if self.alike:
                self.budget.spend(2 * sizes[0] * len(self.lattice.symmetries))
                twins = images(self.lattice, [self.cells[index] for index in bits(region)])
                rests = self._tiled(free ^ region, twins, takes_left, lays_left)
            else:
                rests = self._parted(free ^ region, sizes[:at] + sizes[at + 1 :], takes_left, lays_left)
            yield from ([region, *rest] for rest in rests)

    def _tiled(
        self, free: int, twins: set[tuple[GridCell, ...]], takes: int, lays: int
    ) -> Iterator[list[int]]:
        """The ways to fill the free cells with copies of one region."""
        if not free:
            yield from self._parted(0, (), takes, lays)
            return
        a, b, _ = self.cells[next(bits(free))]
        for twin in sorted(twins):
            self.budget.spend(2 + len(twin))
            # A cell outside the fence gets a number that is never free.
            members = [self.number.get((a + p, b + q, kind), len(self.cells)) for p, q, kind in twin]
            region = mask_of(set(members))
            if region & ~free or not region & free & -free:
                continue
            taken = sum((self.walled[index] & region).bit_count() for index in members) // 2
            laid = sum((self.joined[index] & free & ~region).bit_count() for index in members)
            if taken <= takes and laid <= lays:
                yield from (
                    [region, *rest] for rest in self._tiled(free ^ region, twins, takes - taken, lays - laid)
                )

    def _regions(
        self, free: int, sizes: tuple[int, ...], takes: int, lays: int
    ) -> Iterator[tuple[int, int, int]]:
        """The regions of one of these sizes that hold the first free cell, each with the moves then left."""
        most_outside = free.bit_count() - sizes[0]
        # The region, the cells kept out of it, its neighbours that are neither yet, and the moves left.
        stack = [(0, 0, free & -free, takes, lays)]
        while stack:
            self.budget.spend(3)
            region, outside, rim, takes, lays = stack.pop()
            if takes < 0 or lays < 0 or outside.bit_count() > most_outside:
                continue
            if not rim:
                if region.bit_count() in sizes:
                    yield region, takes, lays
                continue
            cell = rim & -rim
            walled, joined = self.walled[cell.bit_length() - 1], self.joined[cell.bit_length() - 1]
            if region:
                stack.append(
                    (region, outside | cell, rim ^ cell, takes, lays - (joined & region).bit_count())
                )
            if region.bit_count() < sizes[-1]:
                rim = (rim | walled | joined) & free & ~(region | cell | outside)
                takes, lays = takes - (walled & region).bit_count(), lays - (joined & outside).bit_count()
                stack.append((region | cell, outside, rim, takes, lays))
