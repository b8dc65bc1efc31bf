"""Sticks to cut out, at their true length."""

from dataclasses import replace

from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Style, Use
from cardforge.drawing.sticks import GAP, UNIT, stick_symbol
from cardforge.geometry import Box
from cardforge.pieces.flow import Strip
from cardforge.pieces.kit import Kit

# A longer stick is no thicker than one of this length.
_STOUTEST = {"match": 45.0, "popsicle": 80.0}
_NARROWEST = 6.0  # that a child can cut


def stick_rows(kit: Kit, count: int, width: float) -> list[Strip]:
    """Bands of upright sticks that share their cuts."""
    length, look = kit.options.stick_length, kit.options.stick
    scale = min(length, _STOUTEST[look]) / UNIT
    pitch = max(_NARROWEST, 1.55 * scale)
    # A page of broad sticks in full colour would empty a cartridge.
    theme = replace(kit.theme, wood=kit.theme.tint) if look == "popsicle" else kit.theme
    stick = stick_symbol(theme, look, length=length / scale + 2 * (GAP - 0.2))
    cut = Style(stroke=kit.theme.muted if kit.theme.solid else kit.theme.line, width=0.15, rounded=False)
    in_a_row = int(width / pitch)
    rows = []
    for first in range(0, count, in_a_row):
        number = min(in_a_row, count - first)
        items: list[Item] = [Use(stick, (i + 0.5) * pitch, length / 2, -90, scale) for i in range(number)]
        items.append(shapes.rect(Box(0, 0, number * pitch, length), cut))
        items.append(shapes.lines([((i * pitch, 0), (i * pitch, length)) for i in range(1, number)], cut))
        rows.append(Strip(tuple(items), length))
    return rows
