"""Goals that ask for a given figure: what turns, mirror images and shapes share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from random import Random

from cardforge.base.geometry import bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.chance import pick
from cardforge.puzzles.figures.alignment import placings
from cardforge.puzzles.figures.candidates import GeneratedFamily
from cardforge.puzzles.figures.designs import Design
from cardforge.puzzles.figures.family import figure_of, sticks_left
from cardforge.puzzles.figures.lattice import GRIDS, ROW_HEIGHT, TOLERANCE, on_lattice
from cardforge.puzzles.figures.pictures import missing, printed
from cardforge.puzzles.figures.plane import Finder, Sticks, is_listed, mapped, overlapping, parallel_maps
from cardforge.puzzles.figures.symmetry import canonical_form
from cardforge.puzzles.model import Figure, Grid, Proof, Puzzle

_WITH_LIMBS = 0.4
_SHIFT_THAT_SHOWS = 0.2
_GRID_LINES: dict[Grid, Sticks] = {
    "square": ((0, 0, 1, 0), (0, 0, 0, 1)),
    "triangle": ((0, 0, 1, 0), (0, 0, 0.5, ROW_HEIGHT), (0, 0, -0.5, ROW_HEIGHT)),
    "free": (),
}


def facings(model: Sticks, start: Figure, mirrors: bool) -> Iterator[Sticks]:
    """The images of the model that line up with the start's grid, or else with one of its sticks."""
    lines = _GRID_LINES[start.grid] or start.sticks
    return (tuple(mapped(model, linear)) for linear in parallel_maps(model, lines, mirrors))


class CopyingFamily(GeneratedFamily):
    rule_points = ("figures.pictures",)

    @abstractmethod
    def images(self, puzzle: Puzzle) -> Iterable[Sticks]:
        """The wanted figure, anywhere, facing each way in which a listed result could."""

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        start = figure_of(puzzle)
        exact = on_lattice(start) is not None
        seen: set[Sticks] = set()
        finders: dict[frozenset[object], list[Finder]] = {}
        for image in self.images(puzzle):
            if len(image) != sticks_left(puzzle):
                return
            budget.spend(100 + len(image) * len(start.sticks) // (2 if exact else 1))
            for result in placings(start, image, puzzle.moves.taken):
                budget.spend(20 * len(image))
                if result in seen or not is_listed(start.sticks, result):
                    continue
                seen.add(result)
                # Off the grid, two ways to reach one result spell its laid sticks a little differently.
                alike = finders.setdefault(frozenset(start.sticks).intersection(result), [])
                if any(finder.matches(result, 2 * TOLERANCE) for finder in alike):
                    continue
                alike.append(Finder(result))
                if not self.is_anchored(puzzle) or self.flaw(puzzle, result) is None:
                    yield result

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        start = figure_of(puzzle)
        taken = [start.sticks[index] for index in missing(start.sticks, result)]
        laid = [result[index] for index in missing(result, start.sticks)]
        if any(overlapping([old, new]) for old in taken for new in laid):
            return phrase("figure.idea.slide")
        (x, y), (u, v) = (bounds(ends(printed(start, some).sticks)).centre for some in (start.sticks, result))
        ways = (("left", "right")[u > x], abs(u - x)), (("up", "down")[v > y], abs(v - y))
        shift = tuple(phrase(f"figure.idea.way.{way}") for way, far in ways if far > _SHIFT_THAT_SHOWS)
        kept = phrase("figure.idea.kept", n=len(start.sticks) - len(taken))
        if shift:
            return phrase("figure.idea.shifted", kept=kept, shift=shift)
        return phrase("figure.idea.in_place", kept=kept)

    def design(self, chance: Random, sticks: int) -> Figure:
        design = Design(chance, pick(chance, GRIDS))
        with_limbs = chance.random() < _WITH_LIMBS
        return (design.grow(sticks - 2).add_limbs(sticks) if with_limbs else design.grow(sticks)).figure()

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return {"a known result": -0.5}

    def identity(self, puzzle: Puzzle) -> object:
        return canonical_form(figure_of(puzzle), *self.images(puzzle))

    def obstacle(self, puzzle: Puzzle) -> Phrase | None:
        needed = len(next(iter(self.images(puzzle)), figure_of(puzzle).sticks))
        if needed == sticks_left(puzzle):
            return None
        return phrase("figure.advice.other_size", n=needed, left=sticks_left(puzzle))
