"""A figure's grid on paper: faint lines behind the figure, or dots to draw on."""

import math

from cardforge.base.geometry import Box, Point, turned
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.sticks import Placement, guide_colour
from cardforge.drawing.theme import Theme
from cardforge.puzzles.figures.lattice import ROW_HEIGHT
from cardforge.puzzles.model import Figure

DOT = 0.01  # a stroke this short, with round ends


def lattice_nodes(
    box: Box, origin: Point, pitch: float, on_triangles: bool = False, tilt: float = 0
) -> dict[tuple[int, int], Point]:
    """The nodes within the box of the grid through `origin`, by column and row."""
    rise, shift = (ROW_HEIGHT, 0.5) if on_triangles else (1, 0)
    corners = [(x - origin[0], y - origin[1]) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    flat = [(x / pitch, y / pitch / rise) for x, y in (turned(corner, -tilt) for corner in corners)]
    columns, rows = (
        range(math.floor(min(axis)), math.ceil(max(axis)) + 1)
        for axis in ([x - y * shift for x, y in flat], [y for _, y in flat])
    )
    inside, nodes = box.inset(-0.01), {}
    for row in rows:
        for column in columns:
            across, down = turned(((column + row * shift) * pitch, row * rise * pitch), tilt)
            x, y = origin[0] + across, origin[1] + down
            if inside.x <= x <= inside.right and inside.y <= y <= inside.bottom:
                nodes[column, row] = x, y
    return nodes


def draw_grid(theme: Theme, figure: Figure, at: Placement, box: Box) -> list[Item]:
    """The grid of the figure that is drawn at `at`, as far as it lies in the box. Half steps are dots."""
    if figure.grid == "free":
        return []
    on_triangles, origin = figure.grid == "triangle", at.point(turned(figure.sticks[0][:2], figure.tilt))
    nodes = lattice_nodes(box, origin, at.length / (1 + figure.half_steps), on_triangles, figure.tilt)
    faint = guide_colour(theme)
    dots = [((x, y), (x + DOT, y)) for x, y in nodes.values()]
    sides = [
        (point, nodes[column + across, row + down])
        for (column, row), point in nodes.items()
        for across, down in ((1, 0), (0, 1), (-1, 1))[: 2 + on_triangles]
        if (column + across, row + down) in nodes
    ]
    lines = [] if figure.half_steps else [shapes.lines(sides, Style(None, faint, 0.2, (0.7, 0.8)))]
    return [*lines, shapes.lines(dots, Style(stroke=faint, width=0.8))]
