"""Blocks of known height, stacked down as many pages as they need."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardforge.drawing import shapes
from cardforge.drawing.scene import Group, Item, Style
from cardforge.geometry import Box


@dataclass(frozen=True, slots=True)
class Strip:
    """Items drawn from the origin downwards."""

    items: tuple[Item, ...]
    height: float


def stack(strips: Iterable[Strip], gap: float = 0) -> Strip:
    items: list[Item] = []
    top = 0.0
    for strip in strips:
        if strip.height:
            items.append(Group(strip.items, 0, top))
            top += strip.height + gap
    return Strip(tuple(items), max(0, top - gap))


def paginate(strips: Iterable[Strip], box: Box, gap: float, divider: Style) -> list[list[Item]]:
    """Each page's items, with a line between strips. No strip may be taller than the box."""
    pages: list[list[Item]] = []
    top = box.y
    for strip in strips:
        if not pages or top + strip.height > box.bottom:
            pages.append([])
            top = box.y
        else:
            pages[-1].append(shapes.line((box.x, top - gap / 2), (box.right, top - gap / 2), divider))
        pages[-1].append(Group(strip.items, box.x, top))
        top += strip.height + gap
    return pages
