"""Equilateral triangles of every size, pointing either way."""

from collections.abc import Iterator

from cardforge.base.fields import Field
from cardforge.base.values import Integer
from cardforge.puzzles.figures.count_goal import DIFFERENT, EQUAL, LOOSE, SIZE, CountingFamily
from cardforge.puzzles.figures.outlines import Outline, triangle


class Triangles(CountingFamily):
    name = "triangles"
    grid = "triangle"
    goal_keys = (
        Field(
            name,
            Integer(0, 1000),
            "How many equilateral triangles of every size, pointing either way, must show.",
        ),
        EQUAL,
        SIZE,
        LOOSE,
        DIFFERENT,
    )

    def outlines(self, steps: int) -> Iterator[Outline]:
        return (triangle(side, up) for side in range(1, steps // 3 + 1) for up in (True, False))
