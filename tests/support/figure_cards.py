"""Short ways to write figure cards in tests."""

from dataclasses import replace

from cardforge.base.wording import load_wording
from cardforge.puzzles.figures.drawing_parser import read_drawing
from cardforge.puzzles.figures.sticks import read_sticks
from cardforge.puzzles.model import Goal, Moves, Puzzle


def drawn(*lines):
    return read_drawing("\n".join(lines))


def grid(columns, rows):
    rail, posts = "+" + "--+" * columns, "|" + "  |" * columns
    return drawn(*[rail, posts] * rows, rail)


def pyramid(rows):
    lines = ["  " * rows + "+"]
    for row in range(1, rows + 1):
        indent = "  " * (rows - row)
        lines += [indent + " / \\" * row, indent + "+" + "---+" * row]
    return drawn(*lines)


def card(figure, move=0, remove=0, add=0, **goal):
    (name, value), *options = goal.items()
    return Puzzle(figure, Moves(move, remove, add), Goal(name, value, tuple(sorted(options))))


def halved(figure):
    return replace(figure, half_steps=True)


def said(words, language="en"):
    return load_wording(language).say(words)


WINDOW = grid(2, 2)
WHEEL = drawn("  +---+", " / \\ / \\", "+---+---+", " \\ / \\ /", "  +---+")
FISH = replace(drawn("+--+--+", "|  |", "+--+--+", "|  |", "+  +"), tilt=315)
GLASS = replace(
    read_sticks([[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]),
    half_steps=True,
    coin=(0.5, 0.5),
)
# Seen from a corner: the gable end on the left, and the long wall on the right.
HOUSE = read_sticks(
    [
        *([x, 0, x, 1] for x in range(3)),
        [0, 1, 1, 1],
        [1, 1, 2, 1],
        [0, 0, 1, 0],
        [1, 0, 2, 0],
        [0, 0, 0.5, -0.87],
        [0.5, -0.87, 1, 0],
        [0.5, -0.87, 1.5, -0.87],
        [1.5, -0.87, 2, 0],
    ]
)
