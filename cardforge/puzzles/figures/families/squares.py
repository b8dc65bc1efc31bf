"""Squares of every size."""

from collections.abc import Iterator

from cardforge.base.fields import Field
from cardforge.base.values import Integer
from cardforge.puzzles.figures.count_goal import DIFFERENT, EQUAL, LOOSE, SIZE, CountingFamily
from cardforge.puzzles.figures.outlines import Outline, parallelogram


class Squares(CountingFamily):
    name = "squares"
    grid = "square"
    goal_keys = (
        Field(name, Integer(0, 1000), "How many squares of every size must show."),
        EQUAL,
        SIZE,
        LOOSE,
        DIFFERENT,
    )

    def outlines(self, steps: int) -> Iterator[Outline]:
        return (parallelogram(0, side, 1, side) for side in range(1, steps // 4 + 1))
