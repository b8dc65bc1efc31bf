"""Leaving out of a scene what can't be seen, so that it is neither stored nor found by a search."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardforge.base.geometry import Box, Point, bounds, turned
from cardforge.drawing.colour import WHITE, mix
from cardforge.drawing.fonts import MM_PER_POINT
from cardforge.drawing.scene import Group, Image, Item, Path, Style, Symbol, Text, Use
from cardforge.export.text_runs import left_edge

_PALE = 0.65


def _corners(box: Box) -> list[Point]:
    return [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]


def _reach(item: Path | Text | Image | Use) -> Box:
    """A box that holds all of the item's ink."""
    if isinstance(item, Image):
        return item.box
    if isinstance(item, Text):
        em = item.size * MM_PER_POINT
        return Box(left_edge(item), item.y - em, item.font.width(item.text, item.size), 1.3 * em)
    if isinstance(item, Path):
        points = [point for _, at in item.commands for point in zip(at[::2], at[1::2], strict=True)]
        return bounds(points or [(0, 0)]).inset(-item.style.width)
    return _placed(item.symbol.box, item)


def _placed(box: Box, at: Group | Use) -> Box:
    corners = (turned(corner, at.angle) for corner in _corners(box))
    return bounds((at.x + x * at.scale, at.y + y * at.scale) for x, y in corners)


def text_boxes(items: Iterable[Item]) -> Iterator[Box]:
    """The box round each line of text."""
    for item in items:
        if isinstance(item, Text):
            yield _reach(item)
        elif isinstance(item, Group):
            yield from (_placed(box, item) for box in text_boxes(item.items))


def _seen_from(group: Group, window: Box) -> Box:
    corners = (((x - group.x) / group.scale, (y - group.y) / group.scale) for x, y in _corners(window))
    return bounds(turned(corner, -group.angle) for corner in corners)


def visible(items: Iterable[Item], window: Box) -> tuple[Item, ...]:
    """The items that may show in the window."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            if inside := visible(item.items, _seen_from(item, window)):
                kept.append(replace(item, items=inside))
            continue
        box = _reach(item)
        if box.x < window.right and window.x < box.right and box.y < window.bottom and window.y < box.bottom:
            kept.append(item)
    return tuple(kept)


def _paled(style: Style) -> Style:
    fill, stroke = (colour and mix(colour, WHITE, _PALE) for colour in (style.fill, style.stroke))
    return replace(style, fill=fill, stroke=stroke)


def thumbnail(items: Iterable[Item]) -> tuple[Item, ...]:
    """The items in pale ink, and without their text, which would be too small to read."""
    symbols: dict[Symbol, Symbol] = {}

    def strip(item: Item) -> Item:
        if isinstance(item, Group):
            return replace(item, items=strip_all(item.items))
        if isinstance(item, Use):
            if item.symbol not in symbols:
                symbols[item.symbol] = Symbol(strip_all(item.symbol.items), item.symbol.box)
            return replace(item, symbol=symbols[item.symbol])
        return replace(item, style=_paled(item.style)) if isinstance(item, Path) else item

    def strip_all(some: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(strip(item) for item in some if not isinstance(item, Text))

    return strip_all(items)
