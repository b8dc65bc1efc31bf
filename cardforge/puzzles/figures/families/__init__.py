"""The goals that a figure can have. A new one is a module here and a line in `FAMILIES`."""

from cardforge.puzzles.figures.families import (
    area,
    mirror,
    rectangles,
    rhombuses,
    shape,
    squares,
    triangles,
    turn,
)
from cardforge.puzzles.figures.family import FigureFamily
from cardforge.puzzles.model import Puzzle

FAMILIES: tuple[FigureFamily, ...] = (
    squares.Squares(),
    triangles.Triangles(),
    turn.Turn(),
    mirror.Mirror(),
    shape.Shape(),
    rhombuses.Rhombuses(),
    rectangles.Rectangles(),
    area.Area(),
)


def family_of(puzzle: Puzzle) -> FigureFamily:
    return next(family for family in FAMILIES if family.claims(puzzle))
