"""Sticks to cut out, at their true length."""

import math
from dataclasses import replace

from cardforge.base.geometry import Box
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Style, Use
from cardforge.drawing.sticks import GAP, UNIT, stick_symbol
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip

# A longer stick is no thicker than one of this length.
_STOUTEST = {"match": 45.0, "popsicle": 80.0}
_NARROWEST = 6.0  # that a child can cut


def _scale(kit: Kit) -> float:
    return min(kit.options.stick_length, _STOUTEST[kit.options.sticks]) / UNIT


def even_rows(kit: Kit, count: int, width: float) -> tuple[int, int]:
    """The fewest rows that hold that many sticks, and how many go in each."""
    rows = math.ceil(count / int(width / max(_NARROWEST, 1.33 * _scale(kit))))
    return rows, math.ceil(count / rows)


def stick_row(kit: Kit, count: int, width: float) -> Strip:
    """A band of upright sticks that share their cuts."""
    length, look, scale = kit.options.stick_length, kit.options.sticks, _scale(kit)
    pitch = min(width / count, max(_NARROWEST, 1.55 * scale))
    # A page of broad sticks in full colour would empty a cartridge.
    theme = replace(kit.theme, wood=kit.theme.tint) if look == "popsicle" else kit.theme
    stick = stick_symbol(theme, look, length=length / scale + 2 * (GAP - 0.2))
    cut = Style(stroke=kit.theme.muted if kit.theme.solid else kit.theme.line, width=0.15, rounded=False)
    items: tuple[Item, ...] = (
        *(Use(stick, (i + 0.5) * pitch, length / 2, -90, scale) for i in range(count)),
        shapes.rect(Box(0, 0, count * pitch, length), cut),
        shapes.lines([((i * pitch, 0), (i * pitch, length)) for i in range(1, count)], cut),
    )
    return Strip(items, length)
