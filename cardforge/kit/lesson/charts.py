"""Bar charts."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.drawing import shapes
from cardforge.drawing.scene import Colour, Item, Style, Text
from cardforge.drawing.text import SMALLEST_SIZE, cap_height
from cardforge.kit.layout.flow import Strip
from cardforge.kit.layout.typography import Setter

_LEFT, _ABOVE, _BELOW, _RIGHT = 11.0, 5.0, 5.0, 6.0
_BETWEEN_LINES = 9.0
_BAR_SHARE, _WIDEST_BAR = 0.8, 16.0


class Bar(NamedTuple):
    value: float
    colour: Colour


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20, ... (or of their tenths) that is no less."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def bar_chart(
    setter: Setter,
    bars: Sequence[Bar],
    ticks: Mapping[float, str],
    box: Box,
    unit: str = "",
    mark: tuple[float, str] | None = None,
) -> Strip:
    """A bar chart. `ticks` label its foot and `mark` is a labelled line; both count bars from the left."""
    theme, size = setter.kit.theme, max(SMALLEST_SIZE, 0.85 * setter.size)
    plot = Box(_LEFT, _ABOVE, box.width - _LEFT - _RIGHT, box.height - _ABOVE - _BELOW)
    highest = max(bar.value for bar in bars)
    step = round_step(highest / max(2, plot.height // _BETWEEN_LINES))
    lines = math.ceil(highest / step - 1e-9)
    pitch, scale = plot.width / len(bars), plot.height / (lines * step)
    items: list[Item] = []
    for line in range(lines + 1):
        y, label = plot.bottom - line * step * scale, f"{line * step:g}{unit}"
        items.append(shapes.line((plot.x, y), (plot.right, y), Style(stroke=theme.line, width=0.1)))
        items.append(
            Text(plot.x - 1.5, y + cap_height(size) / 2, label, theme.regular, size, theme.muted, "end")
        )
    width = min(pitch * _BAR_SHARE, _WIDEST_BAR)
    for index, (value, colour) in enumerate(bars):
        shape = Box(
            plot.x + (index + 0.5) * pitch - width / 2, plot.bottom - value * scale, width, value * scale
        )
        style = Style(colour) if theme.solid else Style(stroke=colour, width=0.25)
        items += [shapes.rect(shape, style)] if shape.height > 0.03 else []
    items.append(shapes.line((plot.x, plot.bottom), (plot.right, plot.bottom), Style(stroke=theme.ink)))
    for place, label in ticks.items():
        items.append(
            Text(plot.x + place * pitch, box.bottom - 1, label, theme.regular, size, theme.ink, "middle")
        )
    if mark:
        x, is_late = plot.x + mark[0] * pitch, mark[0] > len(bars) / 2
        items.append(
            shapes.line((x, 1.5), (x, plot.bottom), Style(stroke=theme.ink, width=0.35, dash=(1, 1)))
        )
        at = x + (-1.2 if is_late else 1.2)
        items.append(
            Text(at, plot.y - 1, mark[1], theme.bold, size, theme.ink, "end" if is_late else "start")
        )
    return Strip(tuple(items), box.height)
