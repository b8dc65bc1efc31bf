"""Puzzles whose sticks make a figure: on the square grid, on the triangle grid, or at any angle."""
