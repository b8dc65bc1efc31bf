"""What a counting goal asks, what meets it, and how its results are found."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag, Number
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.candidates import GeneratedFamily
from cardforge.puzzles.figures.designs import Design
from cardforge.puzzles.figures.family import figure_of, goal_of, sticks_left
from cardforge.puzzles.figures.lattice import Edge, Lattice, lattice_under, on_lattice
from cardforge.puzzles.figures.outlines import Outline, longest_outline, shapes_in
from cardforge.puzzles.figures.plane import Sticks
from cardforge.puzzles.figures.search.engines import results
from cardforge.puzzles.figures.search.growth import GrowthSearch
from cardforge.puzzles.figures.search.start import starts_on
from cardforge.puzzles.figures.search.task import Task
from cardforge.puzzles.model import Figure, Goal, Grid, Heap, Moves, Puzzle

EQUAL = Field("equal", Flag(), "All the shapes must be of one size.")
DIFFERENT = Field("different", Flag(), "No two of the shapes may be of one size.")
SIZE = Field("size", Number(0.5, 100), "Count only shapes with sides this many sticks long.")
LOOSE = Field("loose", Flag(), "Other sticks may lie about. Only with `remove`.")
_MAX_TO_COUNT = 16


def wanted_count(puzzle: Puzzle) -> int:
    return int(_number(goal_of(puzzle).value))


def _number(value: object) -> float:
    assert isinstance(value, int | float)
    return value


def wanted_size(puzzle: Puzzle) -> float | None:
    size = goal_of(puzzle).option("size")
    return None if size is None else _number(size)


def is_equal(puzzle: Puzzle) -> bool:
    return bool(goal_of(puzzle).option("equal")) and wanted_count(puzzle) > 1 and wanted_size(puzzle) is None


def is_different(puzzle: Puzzle) -> bool:
    return bool(goal_of(puzzle).option("different")) and wanted_count(puzzle) > 1


def is_loose(puzzle: Puzzle) -> bool:
    return bool(goal_of(puzzle).option("loose")) or not wanted_count(puzzle)


def _only_removes(puzzle: Puzzle) -> bool:
    return not (puzzle.moves.laid or isinstance(puzzle.start, Heap))


def by_size(shapes: Iterable[Outline]) -> dict[tuple[int, ...], list[Outline]]:
    """The shapes of each size, the smallest first."""
    sizes: dict[tuple[int, ...], list[Outline]] = {}
    for shape in sorted(shapes, key=lambda shape: (len(shape.steps), shape.sides)):
        sizes.setdefault(shape.sides, []).append(shape)
    return sizes


class CountingRules(GeneratedFamily):
    grid: Grid
    starts = ("figure", "heap")
    rule_points: tuple[str, ...] = ("figures.sizes", "figures.loose")
    actions = ("move",) * 6 + ("remove",) * 3 + ("add",)

    @abstractmethod
    def outlines(self, steps: int) -> Iterator[Outline]:
        """The outlines of this kind that are up to so many steps round, each in one position."""

    def _counted(self, puzzle: Puzzle, lattice: Lattice, longest: int) -> list[Outline]:
        size, outlines = wanted_size(puzzle), self.outlines(longest)
        return [outline for outline in outlines if size is None or outline.sides[0] == size * lattice.units]

    def shown_shapes(self, puzzle: Puzzle, lattice: Lattice, edges: list[Edge]) -> list[Outline]:
        return shapes_in(lattice, edges, self._counted(puzzle, lattice, longest_outline(lattice, edges)))

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        figure = figure_of(puzzle)
        placed = lattice_under(sticks, self.grid, 2 if figure.half_steps else 1)
        if placed is None:
            return phrase("figure.wrong.off_grid")
        lattice, edges = placed
        shown = self.shown_shapes(puzzle, lattice, edges)
        if len(shown) != wanted_count(puzzle):
            hidden = len(shown) > wanted_count(puzzle) and len({shape.sides for shape in shown}) > 1
            key = "figure.wrong.shapes_of_all_sizes" if hidden else "figure.wrong.shapes"
            return phrase(
                key, shapes=self._shapes(len(shown), wanted_size(puzzle)), want=wanted_count(puzzle)
            )
        if is_equal(puzzle) and len({shape.sides for shape in shown}) > 1:
            return phrase("figure.wrong.unequal", many=phrase(f"figure.{self.name}.many"))
        if is_different(puzzle) and len({shape.sides for shape in shown}) < len(shown):
            return phrase("figure.wrong.same_size", many=phrase(f"figure.{self.name}.many"))
        covered = {step for shape in shown for step in shape.steps}
        spare = 0 if is_loose(puzzle) else sum(not covered.issuperset(lattice.steps(edge)) for edge in edges)
        if not spare:
            return None
        key = "figure.wrong.jutting" if figure.half_steps else "figure.wrong.spare"
        return phrase(
            key, n=spare, shape=self._sized(phrase(f"figure.{self.name}.single"), wanted_size(puzzle))
        )

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        laid = puzzle.moves.laid
        for start in starts_on(figure_of(puzzle), self.grid, puzzle.moves.taken):
            units = start.lattice.units
            longest = min(
                longest_outline(start.lattice, start.edges) + laid * units, sticks_left(puzzle) * units
            )
            moves = Moves(remove=puzzle.moves.taken - len(start.strays), add=laid)
            task = Task(moves, wanted_count(puzzle), is_equal(puzzle), is_loose(puzzle))
            found = results(start, tuple(self._counted(puzzle, start.lattice, longest)), task, budget)
            if is_different(puzzle):
                found = (result for result in found if self._is_right(puzzle, result, budget))
            yield from found

    def _is_right(self, puzzle: Puzzle, result: Sticks, budget: Budget) -> bool:
        """The engines know nothing of `different`, so the judge sifts what they find."""
        budget.spend(15 * len(result))
        return self.flaw(puzzle, result) is None

    def from_heap(self, puzzle: Puzzle, budget: Budget) -> Iterator[list[Edge]]:
        lattice, sticks = Lattice(self.grid), sticks_left(puzzle)
        outlines = self._counted(puzzle, lattice, sticks)
        search = GrowthSearch(lattice, outlines, sticks, wanted_count(puzzle), budget)
        for sides in [*by_size(outlines)] if is_equal(puzzle) else [None]:
            for edges in search.figures(sides):
                if not is_different(puzzle) or self._is_right(puzzle, lattice.sticks(edges), budget):
                    yield edges

    def _shapes(self, count: int, size: float | None) -> Phrase:
        return self._sized(phrase(f"figure.{self.name}.count", n=count), size)

    def _sized(self, shapes: Phrase, size: float | None) -> Phrase:
        if size is None:
            return shapes
        return phrase("figure.half_sized" if size == 0.5 else "figure.sized", shapes=shapes, n=_plain(size))

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        wanted, size, many = wanted_count(puzzle), wanted_size(puzzle), phrase(f"figure.{self.name}.many")
        if not wanted:
            key = "figure.task.none" if size is None else "figure.task.none_sized"
            return phrase(key, action=action, many=self._sized(many, size))
        verb = phrase("figure.task.leave" if _only_removes(puzzle) else "figure.task.make")
        key = "sized" if size is not None else "equal" if is_equal(puzzle) else "all_sizes"
        key = "different" if is_different(puzzle) else key
        spare = phrase("figure.task.loose" if is_loose(puzzle) else "figure.task.tidy")
        return phrase(
            f"figure.task.{key}", action=action, verb=verb, shapes=self._shapes(wanted, size), spare=spare
        )

    def goal_faults(self, puzzle: Puzzle) -> Iterator[Fault]:
        if is_loose(puzzle) and not _only_removes(puzzle):
            yield Fault(
                phrase(
                    f"problem.loose_with_{'heap' if isinstance(puzzle.start, Heap) else 'laying'}",
                    what="loose" if wanted_count(puzzle) else f"{self.name}: 0",
                ),
                key="goal",
            )
        figure, size = figure_of(puzzle), wanted_size(puzzle)
        if is_different(puzzle) and (is_equal(puzzle) or size is not None):
            yield Fault(phrase("problem.different_and_equal"), key="goal")
        if not isinstance(figure, Heap):
            yield from self._grid_faults(puzzle)
        if size is not None and size * (2 if figure_of(puzzle).half_steps else 1) % 1:
            yield Fault(phrase("problem.no_such_side", size=size), key="goal")

    def _grid_faults(self, puzzle: Puzzle) -> Iterator[Fault]:
        figure = figure_of(puzzle)
        if figure.grid == self.grid and not on_lattice(figure):
            yield Fault(phrase("problem.half_step_off"), key="sticks")
        # Where spare sticks may stay, none may be off the grid.
        elif not starts_on(figure, self.grid, 0 if is_loose(puzzle) else puzzle.moves.taken):
            yield Fault(phrase(f"problem.needs_{self.grid}_grid", goal=self.name), key="goal")

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        wanted = wanted_count(puzzle)
        counts = sorted(range(max(1, wanted - 3), wanted + 4), key=lambda count: abs(count - wanted))
        return [replace(goal_of(puzzle), value=count) for count in counts[1:]]

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        if figure.grid != self.grid or not (placed := on_lattice(figure)):
            return []
        shown = len(shapes_in(*placed, self.outlines(longest_outline(*placed))))
        least = shown + 1 if moves.add else max(2, shown - 5) if moves.move else 2
        most = shown - 1 if moves.remove else shown + 3 * placed[0].units
        counts = range(least, min(most, _MAX_TO_COUNT) + 1)
        equal = [Goal(self.name, count, (("equal", True),)) for count in counts if count <= shown]
        return [*(Goal(self.name, count) for count in counts if count != shown), *equal[-3:-1]]

    def design(self, chance: Random, sticks: int) -> Figure:
        return Design(chance, self.grid).grow(sticks).figure()


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
