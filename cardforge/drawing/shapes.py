"""Common paths. Closed ones run clockwise."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from cardforge.base.geometry import Box, Point
from cardforge.drawing.scene import Colour, Command, Path, Style

CLOSE: Command = ("Z", ())


def on_circle(centre: Point, radius: float, degrees: float) -> Point:
    """0 degrees is to the right of the centre, 90 below it."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


@lru_cache(maxsize=64)
def _arc_parts(start: float, sweep: float) -> tuple[float, list[tuple[Point, ...]]]:
    """For a radius of 1: how long the handles are, and the directions of each curve's ends and handles."""
    count = max(1, math.ceil(abs(sweep) / 90 - 1e-9))
    step = sweep / count
    parts = [
        tuple(on_circle((0, 0), 1, angle) for angle in (first, last, first + 90, last - 90))
        for first, last in pairwise(start + index * step for index in range(count + 1))
    ]
    return 4 / 3 * math.tan(math.radians(step) / 4), parts


def arc_commands(centre: Point, radius: float, start: float, sweep: float) -> list[Command]:
    """Curves that carry on from the arc's first point, where the pen must already be."""
    (x, y), (share, parts) = centre, _arc_parts(start, sweep)
    handle = share * radius
    commands: list[Command] = []
    for first, last, out, back in parts:
        x1, y1 = x + radius * first[0], y + radius * first[1]
        x2, y2 = x + radius * last[0], y + radius * last[1]
        handles = x1 + handle * out[0], y1 + handle * out[1], x2 + handle * back[0], y2 + handle * back[1]
        commands.append(("C", (*handles, x2, y2)))
    return commands


def arc(centre: Point, radius: float, start: float, sweep: float, style: Style) -> Path:
    return Path((("M", on_circle(centre, radius, start)), *arc_commands(centre, radius, start, sweep)), style)


def circle(centre: Point, radius: float, style: Style) -> Path:
    return Path((*arc(centre, radius, 0, 360, style).commands, CLOSE), style)


def ellipse(centre: Point, across: float, down: float, style: Style) -> Path:
    """`across` and `down` are its two radii."""
    radii = (across, down)
    unit = circle((0, 0), 1, style).commands
    return Path(
        tuple((verb, tuple(centre[i % 2] + n * radii[i % 2] for i, n in enumerate(at))) for verb, at in unit),
        style,
    )


def polyline(points: Sequence[Point], style: Style) -> Path:
    commands: list[Command] = [("L", point) for point in points[1:]]
    return Path((("M", points[0]), *commands), style)


def line(start: Point, end: Point, style: Style) -> Path:
    return Path((("M", start), ("L", end)), style)


def lines(segments: Sequence[tuple[Point, Point]], style: Style) -> Path:
    """Many separate strokes as one path."""
    return Path(
        tuple(command for start, end in segments for command in line(start, end, style).commands), style
    )


def polygon(points: Sequence[Point], style: Style) -> Path:
    return Path((*polyline(points, style).commands, CLOSE), style)


def rect(box: Box, style: Style, radius: float = 0) -> Path:
    radius = min(radius, box.width / 2, box.height / 2)
    inner = box.inset(radius)
    corners = [
        (inner.x, inner.y),
        (inner.right, inner.y),
        (inner.right, inner.bottom),
        (inner.x, inner.bottom),
    ]
    if not radius:
        return polygon(corners, style)
    commands: list[Command] = []
    for index, corner in enumerate(corners):
        start = 180 + 90 * index
        commands.append(("L" if index else "M", on_circle(corner, radius, start)))
        commands += arc_commands(corner, radius, start, 90)
    return Path((*commands, CLOSE), style)


def arrow(start: Point, end: Point, colour: Colour, width: float = 0.5) -> Path:
    """A straight arrow with an open head."""
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    left, right = (on_circle(end, 3.4 * width, heading + side) for side in (138, -138))
    commands: tuple[Command, ...] = (("M", start), ("L", end), ("M", left), ("L", end), ("L", right))
    return Path(commands, Style(stroke=colour, width=width))
