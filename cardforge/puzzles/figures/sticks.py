"""Figures given as a list of sticks."""

import math
from collections.abc import Sequence

from cardforge.geometry import Stick, bounds, ends, stick
from cardforge.puzzles.figures.lattice import TOLERANCE, lattice_through
from cardforge.puzzles.figures.plane import overlapping
from cardforge.puzzles.model import Figure, Grid, PuzzleFault

MOST_STICKS = 200
# In stick lengths: the width and height of a figure, and how far from the origin it may lie.
LARGEST_SPAN = 200
_FARTHEST = 10_000

_GRIDS: tuple[tuple[Grid, int], ...] = (("square", 1), ("triangle", 1), ("square", 2))


def read_sticks(rows: Sequence[Sequence[float]]) -> Figure:
    """The figure of these `[x1, y1, x2, y2]`, made exact where it lies on a grid. Raises `PuzzleFault`."""
    if not rows:
        raise PuzzleFault("the list has no sticks", "write each stick as [x1, y1, x2, y2]", "sticks")
    check_count(len(rows), "sticks")
    sticks = [_read_stick(row, index) for index, row in enumerate(rows)]
    check_span(sticks, "sticks")
    if pair := overlapping(sticks):
        message = f"this stick lies along stick {pair[0] + 1} of the list"
        raise PuzzleFault(message, "sticks may cross or meet, but not overlap", "sticks", pair[1])
    sticks.sort()
    for grid, units in _GRIDS:
        lattice = lattice_through(sticks, grid, units)
        if edges := lattice.edges(sticks):
            return Figure(lattice.sticks(edges), grid)
    return Figure(tuple(sticks), "free")


def _read_stick(row: Sequence[float], index: int) -> Stick:
    if len(row) != 4:
        message = f"a stick is 4 numbers, not {len(row)}"
        raise PuzzleFault(message, "write it as [x1, y1, x2, y2]", "sticks", index)
    if not all(abs(number) <= _FARTHEST for number in row):
        hint = f"use numbers from -{_FARTHEST} to {_FARTHEST}, in stick lengths"
        raise PuzzleFault("this stick is off the table", hint, "sticks", index)
    length = math.dist(row[:2], row[2:])
    if abs(length - 1) > TOLERANCE:
        hint = "give its ends in stick lengths, to two decimals, as in [0, 0, 1, 0] or [0, 0, 0.5, 0.87]"
        raise PuzzleFault(
            f"this stick is {length:.2f} long, but every stick is 1 long", hint, "sticks", index
        )
    return stick(*row)


def check_count(count: int, key: str) -> None:
    if count > MOST_STICKS:
        message = f"the figure has {count} sticks, and the most allowed is {MOST_STICKS}"
        raise PuzzleFault(message, "use a smaller figure", key)


def check_span(sticks: Sequence[Stick], key: str) -> None:
    box = bounds(ends(sticks))
    if max(box.width, box.height) > LARGEST_SPAN:
        message = f"the figure is more than {LARGEST_SPAN} stick lengths across"
        raise PuzzleFault(message, "bring its parts closer together", key)
