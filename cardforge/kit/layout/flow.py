"""Blocks of known height, set side by side and stacked down as many pages as they need."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardforge.base.geometry import Box
from cardforge.drawing import shapes
from cardforge.drawing.scene import Group, Item, Style


@dataclass(frozen=True, slots=True)
class Strip:
    """Items drawn from the origin downwards."""

    items: tuple[Item, ...]
    height: float

    def at(self, x: float, y: float = 0) -> Group:
        return Group(self.items, x, y)


NOTHING = Strip((), 0)


def stack(strips: Iterable[Strip], gap: float = 0) -> Strip:
    items: list[Item] = []
    top = 0.0
    for strip in strips:
        if strip.height:
            items.append(strip.at(0, top))
            top += strip.height + gap
    return Strip(tuple(items), max(0, top - gap))


def kept_together(strips: Sequence[Strip], gap: float, height: float) -> list[Strip]:
    """One strip, which no page break parts, unless that would be taller than `height`."""
    whole = stack(strips, gap)
    return [whole] if whole.height <= height else list(strips)


def beside(left: Strip, right: Strip, at: float, *, centred: bool = False) -> Strip:
    """`right` begins `at` millimetres along. Their tops are level, or with `centred` their middles."""
    height = max(left.height, right.height)
    drops = [(height - strip.height) / 2 * centred for strip in (left, right)]
    return Strip((left.at(0, drops[0]), right.at(at, drops[1])), height)


def column_width(width: float, columns: int, gap: float) -> float:
    return (width - (columns - 1) * gap) / columns


def grid(strips: Sequence[Strip], columns: int, pitch: float, gap: float) -> Strip:
    """Rows of that many strips, `pitch` apart, with `gap` between the rows."""
    rows = (strips[first : first + columns] for first in range(0, len(strips), columns))
    return stack(
        (
            Strip(tuple(one.at(i * pitch) for i, one in enumerate(row)), max(one.height for one in row))
            for row in rows
        ),
        gap,
    )


def _runs(strips: Iterable[Strip], height: float, gap: float) -> Iterator[list[Strip]]:
    run: list[Strip] = []
    used = 0.0
    for strip in (strip for strip in strips if strip.height):
        if run and used + strip.height > height:
            yield run
            run, used = [], 0
        run.append(strip)
        used += strip.height + gap
    if run:
        yield run


def part(strips: Iterable[Strip], height: float, gap: float) -> list[list[Strip]]:
    """The strips in order, in runs that each fit the height. No strip may be taller than that."""
    return list(_runs(strips, height, gap))


def paginate(
    strips: Iterable[Strip], box: Box, gap: float, divider: Style | None = None
) -> Iterator[list[Item]]:
    """Each page's items, with the divider's line between strips. No strip may be taller than the box."""
    for run in _runs(strips, box.height, gap):
        items: list[Item] = []
        top = box.y
        for strip in run:
            if items and divider:
                items.append(shapes.line((box.x, top - gap / 2), (box.right, top - gap / 2), divider))
            items.append(strip.at(box.x, top))
            top += strip.height + gap
        yield items
