"""What the goals share that ask for a number of shapes: their judge, search, hints and difficulty."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag, Number
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.family import Costly, Features
from cardforge.puzzles.figures.candidates import Design, GeneratedFamily
from cardforge.puzzles.figures.family import figure_of, goal_of, missing, printed, sticks_left, sticks_of
from cardforge.puzzles.figures.lattice import Edge, Lattice, lattice_under, on_lattice
from cardforge.puzzles.figures.network import distance_to, sides_of
from cardforge.puzzles.figures.outlines import Outline, corners, longest_outline, shapes_in
from cardforge.puzzles.figures.plane import Sticks
from cardforge.puzzles.figures.search.engines import results
from cardforge.puzzles.figures.search.growth import GrowthSearch
from cardforge.puzzles.figures.search.task import Task, starts_on
from cardforge.puzzles.figures.shapes import SAME_LENGTH, side_lengths, spare_sticks
from cardforge.puzzles.model import (
    Explanation,
    Figure,
    Goal,
    Grid,
    Heap,
    Moves,
    Panel,
    Polygon,
    Proof,
    Puzzle,
)

EQUAL = Field("equal", Flag(), "All the shapes must be of one size.")
DIFFERENT = Field("different", Flag(), "No two of the shapes may be of one size.")
SIZE = Field("size", Number(0.5, 100), "Count only shapes with sides this many sticks long.")
LOOSE = Field("loose", Flag(), "Other sticks may lie about. Only with `remove`.")
_MAX_TO_COUNT = 16

# A pupil sees up to so many shapes at a glance; each one more adds to the level.
_AT_A_GLANCE = 5
_WORK_FOR_ONE_SIZE = 20_000
_WORK_FOR_NEAR_MISSES = 1500


def _wanted_count(puzzle: Puzzle) -> int:
    return int(_number(goal_of(puzzle).value))


def _number(value: object) -> float:
    assert isinstance(value, int | float)
    return value


def _wanted_size(puzzle: Puzzle) -> float | None:
    size = goal_of(puzzle).option("size")
    return None if size is None else _number(size)


def _is_equal(puzzle: Puzzle) -> bool:
    return (
        bool(goal_of(puzzle).option("equal")) and _wanted_count(puzzle) > 1 and _wanted_size(puzzle) is None
    )


def _is_different(puzzle: Puzzle) -> bool:
    return bool(goal_of(puzzle).option("different")) and _wanted_count(puzzle) > 1


def _is_loose(puzzle: Puzzle) -> bool:
    return bool(goal_of(puzzle).option("loose")) or not _wanted_count(puzzle)


def _only_removes(puzzle: Puzzle) -> bool:
    return not (puzzle.moves.laid or isinstance(puzzle.start, Heap))


class Shape(NamedTuple):
    """Shapes with equal `sides`, in sticks, are of one size. A triangle has one, and a parallelogram two."""

    sides: tuple[float, ...]
    corners: Polygon


def _by_size(shapes: Iterable[Shape]) -> dict[tuple[float, ...], list[Shape]]:
    """The shapes of each size, the smallest first."""
    sizes: dict[tuple[float, ...], list[Shape]] = {}
    for shape in sorted(shapes, key=lambda shape: (sum(shape.sides), shape.sides)):
        sizes.setdefault(shape.sides, []).append(shape)
    return sizes


def _measured(found: Iterable[Polygon]) -> Iterator[Shape]:
    """A side is taken as whole or half sticks, or as long as an earlier one, where it nearly is."""
    known: list[float] = []

    def tidied(length: float) -> float:
        near = (one for one in (round(2 * length) / 2, *known) if one and abs(one - length) < SAME_LENGTH)
        if (side := next(near, round(length, 2))) not in known:
            known.append(side)
        return side

    for shape in found:
        yield Shape(tuple(sorted(map(tidied, side_lengths(shape)[: len(shape) - 2]))), shape)


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def length_in_sticks(length: float) -> str:
    """Such as "2", "1½" or "0.7"."""
    return f"{int(length) or ''}½" if length % 1 == 0.5 else f"{round(length, 1):g}"


class CountingFamily(GeneratedFamily):
    """A subclass gives its `name`, `grid`, `goal_keys`, `outlines` and `found_in`."""

    grid: Grid
    starts = ("figure", "heap")
    rule_points: tuple[str, ...] = ("figures.sizes", "figures.loose")
    actions = ("move",) * 6 + ("remove",) * 3 + ("add",)

    @abstractmethod
    def outlines(self, steps: int) -> Iterator[Outline]:
        """The outlines of this kind that are up to so many steps round, each in one position."""

    @abstractmethod
    def found_in(self, sticks: Sticks) -> Iterable[Polygon]:
        """The shapes of this kind that sticks show, whether they lie on a grid or not."""

    def _counted(self, puzzle: Puzzle, lattice: Lattice, longest: int) -> list[Outline]:
        size, outlines = _wanted_size(puzzle), self.outlines(longest)
        return [outline for outline in outlines if size is None or outline.sides[0] == size * lattice.units]

    def _shown(self, puzzle: Puzzle, sticks: Sticks) -> tuple[list[Shape], int]:
        """The shapes that count, and how many sticks are not wholly on them. A grid only makes it quicker."""
        placed = lattice_under(sticks, self.grid, 2 if figure_of(puzzle).half_steps else 1)
        if placed is None or not sticks:
            size = _wanted_size(puzzle)
            found = [shape for shape in _measured(self.found_in(sticks)) if size in (None, shape.sides[0])]
            return found, spare_sticks(sticks, (shape.corners for shape in found))
        lattice, edges = placed
        outlines = shapes_in(lattice, edges, self._counted(puzzle, lattice, longest_outline(lattice, edges)))
        covered = {step for outline in outlines for step in outline.steps}
        return (
            [
                Shape(tuple(side / lattice.units for side in one.sides), corners(lattice, one))
                for one in outlines
            ],
            sum(not covered.issuperset(lattice.steps(edge)) for edge in edges),
        )

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        shown, spare = self._shown(puzzle, sticks)
        if len(shown) != _wanted_count(puzzle):
            hidden = len(shown) > _wanted_count(puzzle) and len({shape.sides for shape in shown}) > 1
            key = "figure.wrong.shapes_of_all_sizes" if hidden else "figure.wrong.shapes"
            return phrase(
                key, shapes=self._shapes(len(shown), _wanted_size(puzzle)), want=_wanted_count(puzzle)
            )
        if _is_equal(puzzle) and len({shape.sides for shape in shown}) > 1:
            return phrase("figure.wrong.unequal", many=phrase(f"figure.{self.name}.many"))
        if _is_different(puzzle) and len({shape.sides for shape in shown}) < len(shown):
            return phrase("figure.wrong.same_size", many=phrase(f"figure.{self.name}.many"))
        if not spare or _is_loose(puzzle):
            return None
        is_whole = lattice_under(sticks, self.grid) and not figure_of(puzzle).half_steps
        key = "figure.wrong.spare" if is_whole else "figure.wrong.jutting"
        return phrase(
            key, n=spare, shape=self._sized(phrase(f"figure.{self.name}.single"), _wanted_size(puzzle))
        )

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        laid = puzzle.moves.laid
        for start in starts_on(figure_of(puzzle), self.grid, puzzle.moves.taken):
            units = start.lattice.units
            longest = min(
                longest_outline(start.lattice, start.edges) + laid * units, sticks_left(puzzle) * units
            )
            moves = Moves(remove=puzzle.moves.taken - len(start.strays), add=laid)
            task = Task(moves, _wanted_count(puzzle), _is_equal(puzzle), _is_loose(puzzle))
            found = results(start, tuple(self._counted(puzzle, start.lattice, longest)), task, budget)
            if _is_different(puzzle):
                found = (result for result in found if self._is_right(puzzle, result, budget))
            yield from found

    def _is_right(self, puzzle: Puzzle, result: Sticks, budget: Budget) -> bool:
        """The engines know nothing of `different`, so the judge sifts what they find."""
        budget.spend(15 * len(result))
        return self.flaw(puzzle, result) is None

    def from_heap(self, puzzle: Puzzle, budget: Budget) -> Iterator[list[Edge]]:
        lattice, sticks = Lattice(self.grid), sticks_left(puzzle)
        outlines = self._counted(puzzle, lattice, sticks)
        search = GrowthSearch(lattice, outlines, sticks, _wanted_count(puzzle), budget)
        sizes = dict.fromkeys(
            one.sides for one in sorted(outlines, key=lambda one: (len(one.steps), one.sides))
        )
        for sides in [*sizes] if _is_equal(puzzle) else [None]:
            for edges in search.figures(sides):
                if not _is_different(puzzle) or self._is_right(puzzle, lattice.sticks(edges), budget):
                    yield edges

    def _shapes(self, count: int, size: float | None) -> Phrase:
        return self._sized(phrase(f"figure.{self.name}.count", n=count), size)

    def _sized(self, shapes: Phrase, size: float | None) -> Phrase:
        if size is None:
            return shapes
        return phrase("figure.half_sized" if size == 0.5 else "figure.sized", shapes=shapes, n=_plain(size))

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        wanted, size, many = _wanted_count(puzzle), _wanted_size(puzzle), phrase(f"figure.{self.name}.many")
        if not wanted:
            key = "figure.task.none" if size is None else "figure.task.none_sized"
            return phrase(key, action=action, many=self._sized(self.exactly(many), size))
        verb = phrase("figure.task.leave" if _only_removes(puzzle) else "figure.task.make")
        key = "sized" if size is not None else "equal" if _is_equal(puzzle) else "all_sizes"
        key = "different" if _is_different(puzzle) else key
        spare = phrase("figure.task.loose" if _is_loose(puzzle) else "figure.task.tidy")
        return phrase(
            f"figure.task.{key}", action=action, verb=verb, shapes=self._shapes(wanted, size), spare=spare
        )

    def exactly(self, many: Phrase) -> Phrase:
        """The shapes' plural, with all that a pupil must know to tell one."""
        return many

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        if (size := _wanted_size(puzzle)) is not None:
            yield phrase("condition.sized", shapes=self._sized(phrase(f"figure.{self.name}.many"), size))
        elif _is_equal(puzzle) or _is_different(puzzle):
            yield phrase("condition.equal" if _is_equal(puzzle) else "condition.different")
        else:
            yield phrase("condition.all_sizes")
        if not _is_loose(puzzle):
            yield phrase("condition.tidy")

    def allows_spare_sticks(self, puzzle: Puzzle) -> bool:
        return _is_loose(puzzle)

    def goal_faults(self, puzzle: Puzzle) -> Iterator[Fault]:
        if _is_loose(puzzle) and not _only_removes(puzzle):
            yield Fault(
                phrase(
                    f"problem.loose_with_{'heap' if isinstance(puzzle.start, Heap) else 'laying'}",
                    what="loose" if _wanted_count(puzzle) else f"{self.name}: 0",
                ),
                key="goal",
            )
        figure, size = figure_of(puzzle), _wanted_size(puzzle)
        if _is_different(puzzle) and (_is_equal(puzzle) or size is not None):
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
        elif not starts_on(figure, self.grid, 0 if _is_loose(puzzle) else puzzle.moves.taken):
            yield Fault(phrase(f"problem.needs_{self.grid}_grid", goal=self.name), key="goal")

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        wanted = _wanted_count(puzzle)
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

    def with_size(self, shapes: Phrase, sides: tuple[float, ...]) -> Phrase:
        """The words for these shapes, with their size."""
        return phrase("figure.of_side", shapes=shapes, side=length_in_sticks(sides[0]))

    def _counts_by_size(self, shown: list[Shape]) -> tuple[Phrase, ...]:
        return tuple(
            self.with_size(phrase(f"figure.{self.name}.number", n=len(some)), sides)
            for sides, some in _by_size(shown).items()
        )

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        shown, _ = self._shown(puzzle, result)
        many, single = (phrase(f"figure.{self.name}.{form}") for form in ("many", "single"))
        if _is_loose(puzzle):
            return phrase(
                "figure.idea.break" if _wanted_size(puzzle) is None else "figure.idea.break_sized", many=many
            )
        sizes, counts = _by_size(shown), self._counts_by_size(shown)
        if min(sizes)[0] < 1:
            return phrase("figure.idea.smaller", single=single, counts=counts)
        if len(sizes) > 1:
            return phrase("figure.idea.mixed", many=many, counts=counts)
        if _wanted_size(puzzle) is None and max(shown[0].sides) > 1:
            return phrase("figure.idea.larger", single=single, counts=counts)
        apart = round(sum(sum(side_lengths(shape.corners)) for shape in shown))
        key = "figure.idea.shared" if apart > len(result) else "figure.idea.apart"
        shapes = phrase(f"figure.{self.name}.number", n=len(shown))
        return phrase(key, n=len(shown), many=many, shapes=shapes, apart=apart, sticks=len(result))

    def landmark(self, puzzle: Puzzle, result: Sticks) -> tuple[Phrase, list[Polygon]] | None:
        """The shape that takes most of the laid sticks, or else the largest."""
        shown, _ = self._shown(puzzle, result)
        laid = (result[index] for index in missing(result, figure_of(puzzle).sticks))
        halves = [(x + (u - x) * at, y + (v - y) * at) for x, y, u, v in laid for at in (0.25, 0.75)]
        if not shown or (not halves and len(_by_size(shown)) == 1 and len(shown) > 1):
            return None

        def merit(shape: Shape) -> tuple[int, float]:
            on_it = (distance_to(side, at) < SAME_LENGTH for side in sides_of(shape.corners) for at in halves)
            return sum(on_it), sum(shape.sides)

        shape = max(shown, key=merit)
        what = self.with_size(phrase(f"figure.{self.name}.single"), shape.sides)
        return phrase("figure.hint.a_shape", shape=what), [shape.corners]

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation | None:
        shown, _ = self._shown(puzzle, result)
        if not shown:
            return None
        sizes, start = _by_size(shown).values(), figure_of(puzzle)
        pictures = (printed(start, result, outlines=[shape.corners for shape in some]) for some in sizes)
        panels = tuple(map(Panel, self._counts_by_size(shown), pictures))
        total = phrase(f"figure.{self.name}.number", n=len(shown))
        terms = " + ".join(str(len(some)) for some in sizes)
        return Explanation(
            phrase("figure.sum" if len(sizes) > 1 else "figure.total", terms=terms, total=total), panels
        )

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> Features:
        return {
            "hidden larger shapes": Costly(1.0, lambda: float(self._needs_several_sizes(puzzle, proof))),
            "many shapes": min(2.0, max(0, _wanted_count(puzzle) - _AT_A_GLANCE) / 4),
            "near misses": Costly(0.5, lambda: 0.5 * self._has_near_miss(puzzle)),
        }

    def _needs_several_sizes(self, puzzle: Puzzle, proof: Proof) -> bool:
        """Whether every solution counts shapes of more than one size."""
        if _wanted_count(puzzle) < 2 or _is_equal(puzzle) or _wanted_size(puzzle) is not None:
            return False
        if _is_different(puzzle):
            return True
        if proof.complete:
            counted = (self._shown(puzzle, sticks_of(result))[0] for result in proof.solutions)
            return bool(proof.solutions) and all(len(_by_size(shown)) > 1 for shown in counted)
        with suppress(OutOfWorkError):
            return not any(self._solutions(_with_option(puzzle, "equal", True), _WORK_FOR_ONE_SIZE))
        return True

    def _has_near_miss(self, puzzle: Puzzle) -> bool:
        """Whether a short search finds moves that seem right to a pupil who counts only the small shapes."""
        if _wanted_size(puzzle) is not None or _is_different(puzzle) or SIZE not in self.goal_keys:
            return False
        with suppress(OutOfWorkError):
            seeming = self._solutions(_with_option(puzzle, "size", 1), _WORK_FOR_NEAR_MISSES)
            return any(self.flaw(puzzle, result) for result in islice(seeming, 0, 24, 4))
        return False

    def _solutions(self, puzzle: Puzzle, work: int) -> Iterator[Sticks]:
        if isinstance(puzzle.start, Heap):
            return map(Lattice(self.grid).sticks, self.from_heap(puzzle, Budget(work)))
        return self.results(puzzle, Budget(work))


def _with_option(puzzle: Puzzle, key: str, value: bool | int) -> Puzzle:
    goal = goal_of(puzzle)
    return replace(puzzle, goal=replace(goal, options=(*goal.options, (key, value))))
