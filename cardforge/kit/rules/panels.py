"""How the rules sheet sets pictures with their words, and sections side by side."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Style
from cardforge.kit.layout.flow import Strip, beside, column_width, grid, stack
from cardforge.kit.layout.typography import Setter
from cardforge.kit.rules.art import Drawing

# The least width, in ems, of a page that is set in two columns.
_TWO_COLUMNS = 32


@dataclass(frozen=True, slots=True)
class Panel:
    drawing: Drawing
    words: Phrase | str


def _columns(count: int, most: int) -> int:
    """The number of columns, up to `most`, that fills the rows evenly."""
    return math.ceil(count / math.ceil(count / max(1, most)))


def labelled(setter: Setter, panels: Sequence[Panel], width: float, narrowest: float, tall: float) -> Strip:
    """A row of pictures, each over a word or two. `narrowest` and `tall` are a picture's room, in ems."""
    columns, height = _columns(len(panels), int(width / (narrowest * setter.em))), tall * setter.em
    pitch = width / columns
    cells = [
        stack(
            [
                Strip(tuple(panel.drawing(Box(1, 0, pitch - 2, height))), height),
                setter.text(panel.words, pitch, scale=0.88, anchor="middle"),
            ],
            0.3 * setter.em,
        )
        for panel in panels
    ]
    return grid(cells, columns, pitch, 0.6 * setter.em)


def plate(setter: Setter, width: float, height: float) -> Strip:
    theme = setter.kit.theme
    style = Style(theme.tint) if theme.solid else Style(stroke=theme.line, width=0.2)
    return Strip((shapes.rect(Box(0, 0, width, height), style, 0.7 * setter.em),), height)


def comic(setter: Setter, steps: Sequence[tuple[Phrase, Panel]], width: float, tall: float) -> Strip:
    """Plates of one size, each with a picture `tall` ems high, a title and a sentence."""
    em, gap = setter.em, 0.7 * setter.em
    if setter.compact:
        return stack([setter.run_in(title, panel.words, width) for title, panel in steps], 0.28 * em)
    columns = _columns(len(steps), int(width / (8.4 * em)))
    outer = column_width(width, columns, gap)
    inner = outer - 1.2 * em
    contents = [
        stack(
            [
                Strip(tuple(panel.drawing(Box(0, 0, inner, tall * em))), (tall + 0.3) * em),
                setter.text(title, inner, bold=True, anchor="middle"),
                setter.text(panel.words, inner, scale=0.94, anchor="middle"),
            ]
        )
        for title, panel in steps
    ]
    backing = plate(setter, outer, max(content.height for content in contents) + 1.3 * em)
    cells = [Strip((*backing.items, content.at(0.6 * em, 0.7 * em)), backing.height) for content in contents]
    return grid(cells, columns, outer + gap, gap)


def side_by_side(
    setter: Setter, width: float, left: Callable[[float], Strip], right: Callable[[float], Strip]
) -> list[Strip]:
    """Two parts, each drawn for the width that it is given: in one strip where there is room."""
    if width < _TWO_COLUMNS * setter.em:
        return [left(width), right(width)]
    half = column_width(width, 2, 1.6 * setter.em)
    return [beside(left(half), right(half), width - half)]


def two_columns(setter: Setter, width: float, rows_for: Callable[[float], list[Strip]]) -> Strip:
    """Rows in two columns, as nearly of one height as their order allows. `rows_for` sets them to a width."""
    gap = 0.28 * setter.em
    half = column_width(width, 2, 1.6 * setter.em)
    rows = rows_for(half) if width >= _TWO_COLUMNS * setter.em else []
    if len(rows) < 2:
        return stack(rows_for(width), gap)
    splits = [
        beside(stack(rows[:at], gap), stack(rows[at:], gap), width - half) for at in range(len(rows), 0, -1)
    ]
    if setter.compact:
        splits.insert(0, stack(rows_for(width), gap))
    return min(splits, key=lambda strip: round(strip.height, 3))


def two_lists(setter: Setter, points: Sequence[Phrase | str], width: float) -> Strip:
    return two_columns(setter, width, lambda room: [setter.bullets([point], room) for point in points])
