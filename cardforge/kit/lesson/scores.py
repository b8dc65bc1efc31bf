"""The score sheet: a row for each table, in as many blocks as the page needs."""

import math
from collections.abc import Sequence

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import Item, Style
from cardforge.drawing.text import fit
from cardforge.drawing.tokens import token
from cardforge.kit.layout.flow import Strip, column_width, grid, stack
from cardforge.kit.layout.typography import Setter
from cardforge.planning.classroom import Table

# In millimetres, for handwriting.
_LOWEST_ROW, _HIGHEST_ROW = 5.0, 21.0
_NARROWEST_CELL, _WIDEST_CELL, _NARROWEST_NAME = 6.5, 17.0, 16.0
_BETWEEN_BLOCKS = 3.0


def score_sheet(setter: Setter, tables: Sequence[Table], width: float, height: float) -> Strip | None:
    """The score sheet, or None where it doesn't fit. Narrow blocks keep only the winner's column."""
    label, head = 3.6 * setter.em, 2.2 * setter.em
    for blocks in range(1, int(width / (label + _NARROWEST_NAME + _BETWEEN_BLOCKS)) + 1):
        each, rows = column_width(width, blocks, _BETWEEN_BLOCKS), math.ceil(len(tables) / blocks)
        cell = min(_WIDEST_CELL, (each - label - _NARROWEST_NAME) / (tables[0].tokens + 1))
        cells = [cell] * tables[0].tokens if cell >= _NARROWEST_CELL else []
        advice = setter.text(phrase(f"teacher.scores.{'spaces' if cells else 'winners'}"), width)
        lead = setter.section(phrase("teacher.scores.heading"), width, advice)
        row = min(_HIGHEST_ROW, (height - lead.height - setter.em / 2 - head - 0.3) / rows)
        if row >= max(_LOWEST_ROW, 1.8 * setter.em):
            widths = [label, *cells, each - label - sum(cells)]
            drawn = [
                _block(setter, tables[first : first + rows], first + 1, widths, head, row)
                for first in range(0, len(tables), rows)
            ]
            return stack([lead, grid(drawn, blocks, each + _BETWEEN_BLOCKS, 0)], setter.em / 2)
    return None


def _block(
    setter: Setter, tables: Sequence[Table], first: int, widths: list[float], head: float, row: float
) -> Strip:
    theme, say = setter.kit.theme, setter.kit.wording.say
    whole = Box(0, 0, sum(widths), head + row * len(tables))
    heads = [Box(sum(widths[:column]), 0, width, head) for column, width in enumerate(widths)]
    hairline = Style(stroke=theme.line, width=0.2, rounded=False)

    def words(text: str, box: Box) -> tuple[Item, ...]:
        return fit(text, theme.bold, setter.size, box.width - 1, box.height).within(box, theme.brand)

    items: list[Item] = [shapes.rect(whole._replace(height=head), Style(theme.tint))]
    items += [*words(say("teacher.scores.table"), heads[0]), *words(say("teacher.scores.winner"), heads[-1])]
    for index, box in enumerate(heads[1:-1]):
        items.append(icons.placed(token(theme, index), box.centre, min(box.width, head) * 0.82))
    for index, table in enumerate(tables):
        top = head + index * row
        cells = [box._replace(y=top, height=row) for box in heads]
        items += [shapes.line((0, top), (whole.right, top), hairline), *words(str(first + index), cells[0])]
        unused = cells[1 + table.tokens : -1]
        items += [shapes.line((one.x, one.bottom), (one.right, one.y), hairline) for one in unused]
    items.append(shapes.lines([((box.x, 0), (box.x, whole.bottom)) for box in heads[1:]], hairline))
    items.append(shapes.rect(whole, Style(stroke=theme.muted, width=0.3)))
    return Strip(tuple(items), whole.height)
