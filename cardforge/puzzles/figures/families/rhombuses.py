"""Rhombuses of every size, on the triangle grid."""

from collections.abc import Iterator

from cardforge.base.fields import Field
from cardforge.base.values import Integer
from cardforge.puzzles.figures.count_goal import DIFFERENT, EQUAL, LOOSE, SIZE, CountingFamily
from cardforge.puzzles.figures.outlines import Outline, parallelogram


class Rhombuses(CountingFamily):
    name = "rhombuses"
    grid = "triangle"
    goal_keys = (
        Field(name, Integer(0, 1000), "How many rhombuses of every size, on the triangle grid, must show."),
        EQUAL,
        SIZE,
        LOOSE,
        DIFFERENT,
    )

    def outlines(self, steps: int) -> Iterator[Outline]:
        for side in range(1, steps // 4 + 1):
            for first, second in (0, 1), (0, 2), (1, 2):
                yield parallelogram(first, side, second, side)
