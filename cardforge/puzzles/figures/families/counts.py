"""Goals that ask for a number of squares, triangles, rhombuses or rectangles, of every size."""

from collections.abc import Iterator

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Integer
from cardforge.puzzles.figures.counting import DIFFERENT, EQUAL, LOOSE, SIZE, CountingFamily, length_in_sticks
from cardforge.puzzles.figures.lattice import Lattice
from cardforge.puzzles.figures.outlines import Outline, parallelogram, triangle

_COUNT = Integer(0, 1000)
_OPTIONS = (EQUAL, SIZE, LOOSE, DIFFERENT)


class Squares(CountingFamily):
    name = "squares"
    grid = "square"
    goal_keys = (Field(name, _COUNT, "How many squares of every size must show."), *_OPTIONS)

    def outlines(self, steps: int) -> Iterator[Outline]:
        return (parallelogram(0, side, 1, side) for side in range(1, steps // 4 + 1))


class Triangles(CountingFamily):
    name = "triangles"
    grid = "triangle"
    goal_keys = (
        Field(name, _COUNT, "How many equilateral triangles of every size, pointing either way, must show."),
        *_OPTIONS,
    )

    def outlines(self, steps: int) -> Iterator[Outline]:
        return (triangle(side, up) for side in range(1, steps // 3 + 1) for up in (True, False))


class Rhombuses(CountingFamily):
    name = "rhombuses"
    grid = "triangle"
    goal_keys = (
        Field(name, _COUNT, "How many rhombuses of every size, on the triangle grid, must show."),
        *_OPTIONS,
    )

    def outlines(self, steps: int) -> Iterator[Outline]:
        for side in range(1, steps // 4 + 1):
            for first, second in (0, 1), (0, 2), (1, 2):
                yield parallelogram(first, side, second, side)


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

    def with_size(self, shapes: Phrase, lattice: Lattice, sides: tuple[int, ...]) -> Phrase:
        short, long = (length_in_sticks(lattice, side) for side in sides)
        return phrase("figure.rectangles.sized", shapes=shapes, short=short, long=long)
