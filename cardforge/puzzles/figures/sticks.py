"""Figures given as a list of sticks. A line that is several sticks long stands for them all."""

import math
from collections.abc import Sequence
from itertools import pairwise

from cardforge.base.geometry import Stick, bounds, ends, stick
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.figures.lattice import TOLERANCE, lattice_through
from cardforge.puzzles.figures.plane import overlapping
from cardforge.puzzles.model import Figure, Grid

MAX_STICKS = 200
# In stick lengths: the width and height of a figure, and how far from the origin it may lie.
_LARGEST_SPAN = 200
_FARTHEST = 10_000

_GRIDS: tuple[tuple[Grid, int], ...] = (("square", 1), ("triangle", 1), ("square", 2), ("triangle", 2))


def read_sticks(rows: Sequence[Sequence[float]]) -> Figure:
    """The figure of these `[x1, y1, x2, y2]`, made exact where it lies on a grid. Raises `Fault`."""
    if not rows:
        raise Fault(phrase("problem.no_sticks_listed"), key="sticks")
    check_count(len(rows), "sticks")
    lengths = [_length(row, index) for index, row in enumerate(rows)]
    check_count(sum(lengths), "sticks")
    sticks = [one for row, length in zip(rows, lengths, strict=True) for one in _split(row, length)]
    row_of = [index for index, length in enumerate(lengths) for _ in range(length)]
    check_span(sticks, "sticks")
    if pair := overlapping(sticks):
        raise Fault(
            phrase("problem.sticks_overlap", other=row_of[pair[0]] + 1), key="sticks", row=row_of[pair[1]]
        )
    sticks.sort()
    for grid, units in _GRIDS:
        lattice = lattice_through(sticks, grid, units)
        if edges := lattice.edges(sticks):
            return Figure(lattice.sticks(edges), grid)
    return Figure(tuple(sticks), "free")


def _length(row: Sequence[float], index: int) -> int:
    """How many sticks a line of the list is long."""
    if len(row) != 4:
        raise Fault(phrase("problem.stick_numbers", n=len(row)), key="sticks", row=index)
    if not all(abs(number) <= _FARTHEST for number in row):
        raise Fault(phrase("problem.stick_off_table", most=_FARTHEST), key="sticks", row=index)
    length = math.dist(row[:2], row[2:])
    if abs(length - max(1, round(length))) > TOLERANCE:
        raise Fault(phrase("problem.stick_length", length=f"{length:.2f}"), key="sticks", row=index)
    return round(length)


def _split(row: Sequence[float], length: int) -> list[Stick]:
    x, y, u, v = row
    points = [(x + (u - x) * at / length, y + (v - y) * at / length) for at in range(length + 1)]
    return [stick(*first, *second) for first, second in pairwise(points)]


def check_count(count: int, key: str) -> None:
    if count > MAX_STICKS:
        raise Fault(phrase("problem.too_many_sticks", n=count, most=MAX_STICKS), key=key)


def check_span(sticks: Sequence[Stick], key: str) -> None:
    box = bounds(ends(sticks))
    if max(box.width, box.height) > _LARGEST_SPAN:
        raise Fault(phrase("problem.figure_too_wide", most=_LARGEST_SPAN), key=key)
