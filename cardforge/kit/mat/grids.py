"""The guides on which sticks are laid. Each is drawn from the origin, for sticks of `length` mm."""

from collections.abc import Iterable

from cardforge.base.geometry import Box, Point
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Style, Symbol, Use
from cardforge.drawing.theme import Theme
from cardforge.puzzles.figures.lattice import ROW_HEIGHT

DOT_RADIUS = 1.1


def _guide(theme: Theme) -> Style:
    return Style(stroke=theme.line, width=0.45 if theme.solid else 0.22)


def _faint(theme: Theme) -> Style:
    return Style(stroke=theme.muted, width=0.35 if theme.solid else 0.25, dash=(0.01, 2.0))


def _dots(theme: Theme, points: Iterable[Point]) -> list[Item]:
    disc = shapes.circle((0, 0), DOT_RADIUS if theme.solid else 0.6, Style(theme.accent))
    dot = Symbol((disc,), Box(0, 0, 0, 0).inset(-DOT_RADIUS))
    return [Use(dot, x, y) for x, y in points]


def square_grid(theme: Theme, length: float, columns: int, rows: int, half_steps: bool) -> list[Item]:
    width, height = columns * length, rows * length

    def ruled(offset: float) -> list[tuple[Point, Point]]:
        xs = [(column + offset) * length for column in range(columns + (not offset))]
        ys = [(row + offset) * length for row in range(rows + (not offset))]
        return [*(((x, 0), (x, height)) for x in xs), *(((0, y), (width, y)) for y in ys)]

    corners = ((column * length, row * length) for row in range(rows + 1) for column in range(columns + 1))
    halves = [shapes.lines(ruled(0.5), _faint(theme))] if half_steps else []
    return [*halves, shapes.lines(ruled(0), _guide(theme)), *_dots(theme, corners)]


def _triangles(length: float, halves: int, rows: int) -> tuple[list[Point], list[tuple[Point, Point]]]:
    """The corners and the sides."""
    corners = {
        (half, row): (half * length / 2, row * length * ROW_HEIGHT)
        for row in range(rows + 1)
        for half in range(row % 2, halves + 1, 2)
    }
    sides = [
        (point, corners[neighbour])
        for (half, row), point in corners.items()
        for neighbour in ((half + 2, row), (half - 1, row + 1), (half + 1, row + 1))
        if neighbour in corners
    ]
    return list(corners.values()), sides


def triangle_grid(theme: Theme, length: float, halves: int, rows: int, half_steps: bool) -> list[Item]:
    """It is `halves` half sticks wide."""
    corners, sides = _triangles(length, halves, rows)
    between = [shapes.lines(_triangles(length / 2, 2 * halves, 2 * rows)[1], _faint(theme))] * half_steps
    return [*between, shapes.lines(sides, _guide(theme)), *_dots(theme, corners)]


def symbol_box(theme: Theme, length: float, with_strokes: bool) -> Symbol:
    """The seven places of a digit, and dotted ones for the signs: + and =, and `with_strokes` × and /."""
    middle = length / 2
    signs = [((middle, middle), (middle, 3 * middle)), ((0, 1.3 * length), (length, 1.3 * length))]
    if with_strokes:
        ends = [shapes.on_circle((middle, length), middle, angle) for angle in range(45, 360, 90)]
        signs += [(ends[0], ends[2]), (ends[1], ends[3])]
    items = (shapes.lines(signs, _faint(theme)), *square_grid(theme, length, 1, 2, half_steps=False))
    return Symbol(items, Box(0, 0, length, 2 * length).inset(-DOT_RADIUS))
