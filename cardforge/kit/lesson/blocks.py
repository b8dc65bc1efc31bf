"""What the teacher's pages share: headline figures, ruled rows, and type that shrinks to fit."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Style
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, beside, column_width, grid, stack
from cardforge.kit.layout.page import MIN_LARGE_PRINT
from cardforge.kit.layout.typography import Setter

_Laid = TypeVar("_Laid")
_STEP = 0.5  # points


def largest_that_fits(kit: Kit, size: float, lay_out: Callable[[Setter], _Laid | None]) -> _Laid | None:
    """What `lay_out` gives for the largest type, from `size` down, for which it gives anything."""
    size = max(size, MIN_LARGE_PRINT if kit.options.large_print else SMALLEST_SIZE)
    steps = range(int((size - SMALLEST_SIZE) / _STEP), -1, -1)
    return next(filter(None, (lay_out(Setter(kit, SMALLEST_SIZE + _STEP * step)) for step in steps)), None)


def headlines(setter: Setter, figures: Sequence[tuple[str, Phrase]], width: float) -> Strip:
    """A row of plates, each with a large figure over its words."""
    theme, em = setter.kit.theme, setter.em
    each = column_width(width, len(figures), em)
    tiles = [
        stack([
            setter.text(figure, each - em, scale=2.2, bold=True, colour=theme.brand, anchor="middle"),
            setter.text(words, each - em, anchor="middle"),
        ])
        for figure, words in figures
    ]  # fmt: skip
    box = Box(0, 0, each, max(tile.height for tile in tiles) + 1.2 * em)
    backing = shapes.rect(box, Style(theme.tint, theme.line, 0.2), 0.6 * em)
    plates = [Strip((backing, one.at(em / 2, 0.4 * em)), box.height) for one in tiles]
    return grid(plates, len(plates), each + em, 0)


def ruled(setter: Setter, rows: Sequence[tuple[str, Phrase | str]], width: float) -> Strip:
    """A bold figure and its words in each row, with hairlines between."""
    theme, em = setter.kit.theme, setter.em
    indent = max(theme.bold.width(figure, setter.size) for figure, _ in rows) + 0.1
    hairline = Style(stroke=theme.line, width=0.15, rounded=False)
    rule = Strip((shapes.line((0, 0), (width, 0), hairline),), 0.01)
    strips = []
    for figure, words in rows:
        lead = setter.text(figure, indent, bold=True, colour=theme.brand, anchor="end")
        strips += [beside(lead, setter.text(words, width - indent - 0.8 * em), indent + 0.8 * em), rule]
    return stack(strips[:-1], 0.24 * em)


def timetable(setter: Setter, width: float) -> Strip:
    return ruled(
        setter, [(f"{one.start}–{one.end}", words) for one, words in setter.kit.planned.steps()], width
    )
