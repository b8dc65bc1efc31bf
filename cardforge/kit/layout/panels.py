"""What the rules and the teacher's pages share: plates, ruled rows, columns, and type that fits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, beside, column_width, even_columns, grid, stack
from cardforge.kit.layout.page import MIN_LARGE_PRINT

# The least width, in ems, of a page that is set in two columns.
_TWO_COLUMNS = 32

# A small picture, which draws itself as large as fits in the middle of a box.
Drawing: TypeAlias = Callable[[Box], Sequence[Item]]

_Laid = TypeVar("_Laid")
_SIZE_STEP = 0.5  # points


class Panel(NamedTuple):
    drawing: Drawing
    words: Phrase | str


def captioned_row(
    setter: Typesetter, panels: Sequence[Panel], width: float, narrowest: float, tall: float
) -> Strip:
    """A row of pictures, each over a word or two. `narrowest` and `tall` are a picture's room, in ems."""
    columns, height = even_columns(len(panels), int(width / (narrowest * setter.em))), tall * setter.em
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


def plate(setter: Typesetter, width: float, height: float) -> Strip:
    theme = setter.kit.theme
    style = Style(theme.tint) if theme.solid else Style(stroke=theme.line, width=0.2)
    return Strip((shapes.rect(Box(0, 0, width, height), style, 0.7 * setter.em),), height)


def on_plate(setter: Typesetter, width: float, words_for: Callable[[float], Strip], padding: float) -> Strip:
    """`words_for` sets the words to a width. `padding` is the room above and below them, in ems."""
    em = setter.em
    words = words_for(width - 1.6 * em)
    backing = plate(setter, width, words.height + 2 * padding * em)
    return Strip((*backing.items, words.at(0.8 * em, padding * em)), backing.height)


def step_plates(
    setter: Typesetter, steps: Sequence[tuple[Phrase, Panel]], width: float, tall: float
) -> Strip:
    """Plates of one size, each with a picture `tall` ems high, a title and a sentence."""
    em, gap = setter.em, 0.7 * setter.em
    if setter.compact:
        return stack([setter.run_in(title, panel.words, width) for title, panel in steps], 0.28 * em)
    columns = even_columns(len(steps), int(width / (8.4 * em)))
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
    setter: Typesetter, width: float, left: Callable[[float], Strip], right: Callable[[float], Strip]
) -> list[Strip]:
    """Two parts, each drawn for the width that it is given: in one strip where there is room."""
    if width < _TWO_COLUMNS * setter.em:
        return [left(width), right(width)]
    half = column_width(width, 2, 1.6 * setter.em)
    return [beside(left(half), right(half), width - half)]


def two_columns(setter: Typesetter, width: float, rows_for: Callable[[float], list[Strip]]) -> Strip:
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


def bullet_columns(setter: Typesetter, points: Sequence[Phrase | str], width: float) -> Strip:
    return two_columns(setter, width, lambda room: [setter.bullets([point], room) for point in points])


def largest_that_fits(kit: Kit, size: float, lay_out: Callable[[Typesetter], _Laid | None]) -> _Laid | None:
    """What `lay_out` gives for the largest type, from `size` down, for which it gives anything."""
    size = max(size, MIN_LARGE_PRINT if kit.options.large_print else SMALLEST_SIZE)
    steps = range(int((size - SMALLEST_SIZE) / _SIZE_STEP), -1, -1)
    return next(
        filter(None, (lay_out(Typesetter(kit, SMALLEST_SIZE + _SIZE_STEP * step)) for step in steps)), None
    )


def headlines(setter: Typesetter, figures: Sequence[tuple[str, Phrase]], width: float) -> Strip:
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


def ruled_rows(setter: Typesetter, rows: Sequence[tuple[str, Phrase | str]], width: float) -> Strip:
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
