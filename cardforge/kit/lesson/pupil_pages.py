"""What pupils are handed: a sheet for each group, and an exit slip each."""

import math
from collections.abc import Sequence
from functools import partial
from statistics import geometric_mean

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Sheet, Style
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, column_width, stack
from cardforge.kit.layout.page import body_box, framed, too_small
from cardforge.kit.layout.panels import largest_that_fits
from cardforge.kit.lesson.tiles import Tile, has_figure, least_height, task_tile
from cardforge.model.lesson import VERSIONS, Task

# A column for each version, so that a stack which is cut through falls into piles of one version.
_COLUMNS, _ROWS = len(VERSIONS), 3
SLIP_CUTS = _COLUMNS + _ROWS - 2
# In millimetres.
_GAP, _PADDING, _PAST_THE_CUT, _FOR_A_FIGURE = 3.0, 2.8, 4.5, 12.0


def _name_line(setter: Typesetter, label: Phrase, width: float) -> Strip:
    theme, words = setter.kit.theme, setter.kit.wording.say(label)
    text = setter.text(words, width)
    ends = (theme.regular.width(words, setter.size) + 2, text.height), (width, text.height)
    return Strip((*text.items, shapes.line(*ends, Style(None, theme.muted, 0.2))), text.height)


def _shared_out(
    kit: Kit, rows: Sequence[Sequence[Task]], needs: Sequence[float], height: float
) -> list[float]:
    """The height of each row, more for those with a figure; none where they don't fit."""
    spare = height - sum(needs)
    shares = [1 if any(has_figure(kit, task) for task in row) else 0.5 for row in rows]
    heights = [need + spare * share / sum(shares) for need, share in zip(needs, shares, strict=True)]
    return heights if spare >= 0 else []


def _sheet(setter: Typesetter, body: Box, columns: int) -> Tile | None:
    """With the length of a stick in its figures, on average."""
    kit = setter.kit
    tasks, frame = kit.taught.of("practice"), Style(stroke=kit.theme.muted, width=0.25)
    names = _name_line(setter._replace(size=11), phrase("teaching.sheet.names"), body.width)
    rows = [tasks[first : first + columns] for first in range(0, len(tasks), columns)]
    widths = [column_width(body.width, len(row), _GAP) for row in rows]
    # Large figures come before large type. A row to itself has its room across.
    spare = 2 * _PADDING + _FOR_A_FIGURE * (columns > 1)
    needs = [
        max(least_height(setter, task, width - 2 * _PADDING) for task in row) + spare
        for row, width in zip(rows, widths, strict=True)
    ]
    if not (heights := _shared_out(kit, rows, needs, body.height - names.height - _GAP * len(rows))):
        return None
    strips, longest, lengths = [names], 22 if kit.taught.head.is_led else 15, []
    for row, width, height in zip(rows, widths, heights, strict=True):
        items: list[Item] = []
        for index, task in enumerate(row):
            cell = Box(index * (width + _GAP), 0, width, height)
            inner = cell.inset(_PADDING)
            tile, length = task_tile(setter, task, inner.width, inner.height, longest)
            items += [shapes.rect(cell, frame, 2), tile.at(inner.x, inner.y)]
            lengths.append(length)
        strips.append(Strip(tuple(items), height))
    return Tile(stack(strips, _GAP), geometric_mean(lengths))


def group_sheet(kit: Kit) -> Sheet:
    """In two columns, or in one where long rows of shapes are then larger."""
    lesson, body = kit.taught, body_box(kit)
    size = 15 if lesson.head.is_led else 11.5
    pages = [largest_that_fits(kit, size, partial(_sheet, body=body, columns=2))]
    pages.append(_sheet(Typesetter(kit, size), body, 1))
    if not (page := max(filter(None, pages), key=lambda one: one.length, default=None)):
        raise too_small(kit, phrase("problem.noun.group_sheet"))
    note = kit.wording.say("teaching.sheet.note", grade=lesson.head.grade, week=lesson.week)
    return framed(kit, lesson.head.title, [page.strip.at(body.x, body.y)], note=note)


def _slip(setter: Typesetter, tasks: Sequence[Task], width: float, height: float) -> Strip | None:
    small, mark = setter._replace(size=10), 7.0
    letter = small.text(tasks[0].version, width, scale=1.5, bold=True, anchor="end")
    name = _name_line(small, phrase("worksheet.name"), width - mark)
    head = Strip((name.at(0, 1.5), letter.at(0)), name.height + 1.5)
    needs, room = (
        [least_height(setter, task, width) for task in tasks],
        height - head.height - _GAP * len(tasks),
    )
    if not (heights := _shared_out(setter.kit, [[one] for one in tasks], needs, room)):
        return None
    tiles = (
        task_tile(setter, task, width, tall, 13).strip for task, tall in zip(tasks, heights, strict=True)
    )
    return stack([head, *tiles], _GAP)


def slip_sheet(kit: Kit) -> Sheet:
    """Every such sheet is the same, so the whole stack is cut at once."""
    page, lesson = kit.options.page, kit.taught
    across, down, area = page.width / _COLUMNS, page.height / _ROWS, page.area
    cells = [
        Box(column * across, row * down, across, down) for row in range(_ROWS) for column in range(_COLUMNS)
    ]
    rooms = [Box.overlap(cell.inset(_PAST_THE_CUT), area.inset(0.3)) for cell in cells]
    width, height = min(room.width for room in rooms), min(room.height for room in rooms)

    def versions(setter: Typesetter) -> list[Strip] | None:
        slips = [slip for one in VERSIONS if (slip := _slip(setter, lesson.of("exit", one), width, height))]
        return slips if len(slips) == len(VERSIONS) else None

    if not (slips := largest_that_fits(kit, 12 if lesson.head.is_led else 10, versions)):
        raise too_small(kit, phrase("problem.noun.exit_slips"))
    items = [slips[index % len(slips)].at(room.x, room.y) for index, room in enumerate(rooms)]
    cuts = [((cell.x, area.y), (cell.x, area.bottom)) for cell in cells[1:_COLUMNS]]
    cuts += [((area.x, cell.y), (area.right, cell.y)) for cell in cells[_COLUMNS::_COLUMNS]]
    dashes = Style(stroke=kit.theme.ink, width=0.15, dash=(1.5, 1.5), rounded=False)
    return Sheet(page.width, page.height, (*items, shapes.lines(cuts, dashes)))


def slip_sheets_for(pupils: int) -> int:
    return math.ceil(pupils / (_COLUMNS * _ROWS))
