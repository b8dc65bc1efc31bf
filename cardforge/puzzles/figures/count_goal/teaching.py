"""What a pupil meets in a counting goal: its hints, its key, and what makes it hard."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.figures.count_goal.rules import (
    SIZE,
    CountingRules,
    by_size,
    is_different,
    is_equal,
    is_loose,
    wanted_count,
    wanted_size,
)
from cardforge.puzzles.figures.family import figure_of, goal_of, sticks_of
from cardforge.puzzles.figures.lattice import Lattice, lattice_under
from cardforge.puzzles.figures.outlines import Outline, corners
from cardforge.puzzles.figures.pictures import missing, printed
from cardforge.puzzles.figures.plane import Sticks
from cardforge.puzzles.model import Explanation, Heap, Panel, Polygon, Proof, Puzzle

# A pupil sees up to so many shapes at a glance; each one more adds to the level.
_AT_A_GLANCE = 5
_WORK_FOR_ONE_SIZE = 20_000
_WORK_FOR_NEAR_MISSES = 1500


def length_in_sticks(lattice: Lattice, steps: int) -> str:
    """So many steps as "2" or "1½"."""
    whole, half = divmod(steps, lattice.units)
    return f"{whole or ''}{'½' * half}"


class CountingFamily(CountingRules):
    """A subclass gives its `name`, `grid`, `goal_keys` and `outlines`."""

    def _shapes_of(self, puzzle: Puzzle, result: Sticks) -> tuple[Lattice, list[Outline]]:
        """The grid of a right result, and the shapes that count in it."""
        placed = lattice_under(result, self.grid, 2 if figure_of(puzzle).half_steps else 1)
        return (
            (placed[0], self.shown_shapes(puzzle, *placed)) if placed and result else (Lattice(self.grid), [])
        )

    def with_size(self, shapes: Phrase, lattice: Lattice, sides: tuple[int, ...]) -> Phrase:
        """The words for these shapes, with their size."""
        return phrase("figure.of_side", shapes=shapes, side=length_in_sticks(lattice, sides[0]))

    def _counts_by_size(self, lattice: Lattice, shown: list[Outline]) -> tuple[Phrase, ...]:
        return tuple(
            self.with_size(phrase(f"figure.{self.name}.number", n=len(some)), lattice, sides)
            for sides, some in by_size(shown).items()
        )

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        lattice, shown = self._shapes_of(puzzle, result)
        many, single = (phrase(f"figure.{self.name}.{form}") for form in ("many", "single"))
        if is_loose(puzzle):
            return phrase(
                "figure.idea.break" if wanted_size(puzzle) is None else "figure.idea.break_sized", many=many
            )
        sizes, counts = by_size(shown), self._counts_by_size(lattice, shown)
        if min(sizes)[0] < lattice.units:
            return phrase("figure.idea.smaller", single=single, counts=counts)
        if len(sizes) > 1:
            return phrase("figure.idea.mixed", many=many, counts=counts)
        if wanted_size(puzzle) is None and max(shown[0].sides) > lattice.units:
            return phrase("figure.idea.larger", single=single, counts=counts)
        apart = sum(len(shape.steps) for shape in shown) // lattice.units
        key = "figure.idea.shared" if apart > len(result) else "figure.idea.apart"
        shapes = phrase(f"figure.{self.name}.number", n=len(shown))
        return phrase(key, n=len(shown), many=many, shapes=shapes, apart=apart, sticks=len(result))

    def landmark(self, puzzle: Puzzle, result: Sticks) -> tuple[Phrase, list[Polygon]] | None:
        """The shape that takes most of the laid sticks, or else the largest."""
        lattice, shown = self._shapes_of(puzzle, result)
        laid = lattice.edges(result[index] for index in missing(result, figure_of(puzzle).sticks)) or []
        new = {step for edge in laid for step in lattice.steps(edge)}
        if not shown or (not new and len(by_size(shown)) == 1 and len(shown) > 1):
            return None
        shape = max(shown, key=lambda shape: (len(new.intersection(shape.steps)), len(shape.steps)))
        what = self.with_size(phrase(f"figure.{self.name}.single"), lattice, shape.sides)
        return phrase("figure.hint.a_shape", shape=what), [corners(lattice, shape)]

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation | None:
        lattice, shown = self._shapes_of(puzzle, result)
        if not shown:
            return None
        sizes, start = by_size(shown).values(), figure_of(puzzle)
        pictures = (
            printed(start, result, outlines=[corners(lattice, shape) for shape in some]) for some in sizes
        )
        panels = tuple(map(Panel, self._counts_by_size(lattice, shown), pictures))
        total = phrase(f"figure.{self.name}.number", n=len(shown))
        terms = " + ".join(str(len(some)) for some in sizes)
        return Explanation(
            phrase("figure.sum" if len(sizes) > 1 else "figure.total", terms=terms, total=total), panels
        )

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return {
            "hidden larger shapes": float(self._needs_several_sizes(puzzle, proof)),
            "many shapes": min(2.0, max(0, wanted_count(puzzle) - _AT_A_GLANCE) / 4),
            "near misses": 0.5 * self._has_near_miss(puzzle),
        }

    def _needs_several_sizes(self, puzzle: Puzzle, proof: Proof) -> bool:
        """Whether every solution counts shapes of more than one size."""
        if wanted_count(puzzle) < 2 or is_equal(puzzle) or wanted_size(puzzle) is not None:
            return False
        if is_different(puzzle):
            return True
        if proof.complete:
            counted = (self._shapes_of(puzzle, sticks_of(result))[1] for result in proof.solutions)
            return bool(proof.solutions) and all(len(by_size(shown)) > 1 for shown in counted)
        with suppress(OutOfWorkError):
            return not any(self._solutions(_with_option(puzzle, "equal", True), _WORK_FOR_ONE_SIZE))
        return True

    def _has_near_miss(self, puzzle: Puzzle) -> bool:
        """Whether a short search finds moves that seem right to a pupil who counts only the small shapes."""
        if wanted_size(puzzle) is not None or is_different(puzzle) or SIZE not in self.goal_keys:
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
