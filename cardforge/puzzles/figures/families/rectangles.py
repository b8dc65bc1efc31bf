"""Rectangles of every size, squares among them."""

from collections.abc import Iterator

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Integer
from cardforge.puzzles.figures.count_goal import DIFFERENT, EQUAL, LOOSE, CountingFamily, length_in_sticks
from cardforge.puzzles.figures.lattice import Lattice
from cardforge.puzzles.figures.outlines import Outline, parallelogram


class Rectangles(CountingFamily):
    name = "rectangles"
    rule_points = (*CountingFamily.rule_points, "figures.rectangles")
    grid = "square"
    goal_keys = (
        Field(name, Integer(0, 1000), "How many rectangles of every size, squares among them, must show."),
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
