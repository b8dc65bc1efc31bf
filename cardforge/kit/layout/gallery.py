"""Pictures at one scale, each over its caption, flowed into rows."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.drawing.fonts import Font
from cardforge.drawing.scene import Group, Item
from cardforge.drawing.sticks import Placement
from cardforge.drawing.text import Block, balanced, paragraph
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, stack

_GAP = 0.7  # stick lengths
_SHORTEST = 0.5  # mm


class Exhibit(NamedTuple):
    """`size` is in stick lengths. `draw` gives its items, for sticks that lie at that placement."""

    size: Box
    draw: Callable[[Placement], Sequence[Item]]
    caption: str = ""


class _Captioned(NamedTuple):
    exhibit: Exhibit
    caption: Block
    width: float


@lru_cache(maxsize=256)
def _caption(text: str, font: Font, size: float, width: float) -> Block:
    return balanced(paragraph(text, font, size, width, 1.15))


def _rows(
    kit: Kit, exhibits: Sequence[Exhibit], width: float, length: float, size: float
) -> list[list[_Captioned]]:
    rows: list[list[_Captioned]] = []
    used, share = 0.0, min(width / len(exhibits) - _GAP * length, 4 * size)
    font = kit.theme.label
    for exhibit in exhibits:
        wide = exhibit.size.width * length
        caption = _caption(exhibit.caption, font, size, min(width, max(wide, 2.3 * size, share)))
        captioned = _Captioned(exhibit, caption, max(wide, caption.width))
        if not rows or used + captioned.width > width + 1e-6:
            rows.append([])
            used = 0
        rows[-1].append(captioned)
        used += captioned.width + _GAP * length
    return rows


def _heights(row: Sequence[_Captioned], length: float) -> tuple[float, float]:
    """Of the pictures, and of the whole row."""
    pictures, captions = max(one.exhibit.size.height for one in row), max(one.caption.height for one in row)
    return pictures * length, pictures * length + (captions and captions + 0.6)


def gallery(
    kit: Kit, exhibits: Sequence[Exhibit], width: float, length: float, size: float, *, centred: bool = False
) -> list[Strip]:
    """Its rows. Sticks are `length` mm long, or as the widest picture allows. `size` is in points."""
    if not exhibits:
        return []
    length = min([length, *(width / exhibit.size.width for exhibit in exhibits)])
    strips = []
    for row in _rows(kit, exhibits, width, length, size):
        floor, height = _heights(row, length)
        gap = _GAP * length
        x = (width - sum(one.width for one in row) - gap * (len(row) - 1)) / 2 * centred
        items: list[Item] = []
        for (box, draw, _), caption, wide in row:
            middle = x + wide / 2
            items += draw(Placement(middle - box.centre[0] * length, floor - box.bottom * length, length))
            items += caption.at(middle, floor + 0.6, kit.theme.ink, "middle")
            x += wide + gap
        strips.append(Strip(tuple(items), height))
    return strips


def length_in_one_row(exhibits: Sequence[Exhibit], width: float) -> float:
    """The longest stick at which they fit side by side, if no caption is wider than its picture."""
    return width / (sum(one.size.width + _GAP for one in exhibits) - _GAP)


def length_to_fit(kit: Kit, exhibits: Sequence[Exhibit], box: Box, longest: float, size: float) -> float:
    """The longest stick, up to `longest`, at which the gallery fits the box."""
    length = min(
        longest, *(min(box.width / one.size.width, box.height / one.size.height) for one in exhibits)
    )
    while length > _SHORTEST:
        rows = _rows(kit, exhibits, box.width, length, size)
        if sum(_heights(row, length)[1] for row in rows) + _GAP * length / 2 * (len(rows) - 1) <= box.height:
            break
        length *= 0.96
    return length


def gallery_in(kit: Kit, exhibits: Sequence[Exhibit], box: Box, length: float, size: float) -> Group:
    """In the middle of the box."""
    strip = stack(gallery(kit, exhibits, box.width, length, size, centred=True), _GAP * length / 2)
    return strip.at(box.x, box.centre[1] - strip.height / 2)
