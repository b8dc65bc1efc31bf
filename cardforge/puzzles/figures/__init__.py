"""Puzzles whose sticks make a figure: on the square grid, on the triangle grid, or at any angle."""

from cardforge.puzzles.figures.advice import suggest_goals
from cardforge.puzzles.figures.drawing import read_drawing, write_drawing
from cardforge.puzzles.figures.medium import FIGURES, wanted_picture
from cardforge.puzzles.figures.sticks import read_sticks

__all__ = ["FIGURES", "read_drawing", "read_sticks", "suggest_goals", "wanted_picture", "write_drawing"]
