"""Goals that ask for a number of squares, triangles, rhombuses or rectangles, of every size."""

from collections.abc import Iterable, Iterator

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Integer
from cardforge.puzzles.figures.counting import DIFFERENT, EQUAL, LOOSE, SIZE, CountingFamily, length_in_sticks
from cardforge.puzzles.figures.lattice import lattice_under
from cardforge.puzzles.figures.outlines import Outline, parallelogram, triangle
from cardforge.puzzles.figures.plane import Sticks
from cardforge.puzzles.figures.shapes import equilateral_triangles, rectangles, rhombuses, squares, triangles
from cardforge.puzzles.model import Polygon, Puzzle

_COUNT = Integer(0, 1000)
_OPTIONS = (EQUAL, SIZE, LOOSE, DIFFERENT)


class Squares(CountingFamily):
    name = "squares"
    grid = "square"
    goal_keys = (Field(name, _COUNT, "How many squares of every size must show."), *_OPTIONS)

    def outlines(self, steps: int) -> Iterator[Outline]:
        return (parallelogram(0, side, 1, side) for side in range(1, steps // 4 + 1))

    def found_in(self, sticks: Sticks) -> Iterable[Polygon]:
        return squares(sticks)


class Triangles(CountingFamily):
    name = "triangles"
    rule_points = (*CountingFamily.rule_points, "figures.equal_sides")
    grid = "triangle"
    goal_keys = (
        Field(name, _COUNT, "How many equilateral triangles of every size, pointing either way, must show."),
        *_OPTIONS,
    )

    def outlines(self, steps: int) -> Iterator[Outline]:
        return (triangle(side, up) for side in range(1, steps // 3 + 1) for up in (True, False))

    def found_in(self, sticks: Sticks) -> Iterable[Polygon]:
        return equilateral_triangles(sticks)

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        flaw = super().flaw(puzzle, sticks)
        is_off_grid = flaw and not lattice_under(sticks, self.grid)
        if is_off_grid and set(triangles(sticks)) - set(self.found_in(sticks)):
            return phrase("figure.wrong.unequal_sides", flaw=flaw or "")
        return flaw

    def exactly(self, many: Phrase) -> Phrase:
        return phrase("figure.triangles.exactly")

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        yield from (phrase("condition.equal_sides"), *super().conditions(puzzle))


class Rhombuses(CountingFamily):
    name = "rhombuses"
    rule_points = (*CountingFamily.rule_points, "figures.rhombuses")
    grid = "triangle"
    goal_keys = (
        Field(name, _COUNT, "How many rhombuses of every size, on the triangle grid, must show."),
        *_OPTIONS,
    )

    def outlines(self, steps: int) -> Iterator[Outline]:
        for side in range(1, steps // 4 + 1):
            for first, second in (0, 1), (0, 2), (1, 2):
                yield parallelogram(first, side, second, side)

    def found_in(self, sticks: Sticks) -> Iterable[Polygon]:
        return rhombuses(sticks)

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        yield from (phrase("condition.squares_too"), *super().conditions(puzzle))


class Rectangles(CountingFamily):
    name = "rectangles"
    rule_points = (*CountingFamily.rule_points, "figures.rectangles")
    grid = "square"
    goal_keys = (
        Field(name, _COUNT, "How many rectangles of every size, squares among them, must show."),
        EQUAL,
        LOOSE,
        DIFFERENT,
    )

    def outlines(self, steps: int) -> Iterator[Outline]:
        for half_way in range(2, steps // 2 + 1):
            for width in range(1, half_way):
                yield parallelogram(0, width, 1, half_way - width)

    def found_in(self, sticks: Sticks) -> Iterable[Polygon]:
        return rectangles(sticks)

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        yield from (phrase("condition.squares_too"), *super().conditions(puzzle))

    def with_size(self, shapes: Phrase, sides: tuple[float, ...]) -> Phrase:
        short, long = map(length_in_sticks, sides)
        return phrase("figure.rectangles.sized", shapes=shapes, short=short, long=long)
