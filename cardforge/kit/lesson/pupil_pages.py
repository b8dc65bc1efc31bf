"""What pupils are handed: a sheet for each group, and an exit slip each."""

import math
from collections.abc import Sequence

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Sheet, Style
from cardforge.kit.classroom.card_pages import CardGrid
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, column_width, stack
from cardforge.kit.layout.page import body_box, framed, too_small
from cardforge.kit.layout.panels import largest_that_fits
from cardforge.kit.lesson.tiles import least_height, task_tile
from cardforge.model.lesson import VERSIONS, Task

# A column for each version, so that a stack which is cut through falls into piles of one version.
SLIPS = CardGrid(len(VERSIONS), 3)
# In millimetres.
_GAP, _PADDING, _PAST_THE_CUT = 3.0, 2.8, 4.5


def _name_line(setter: Typesetter, label: Phrase, width: float) -> Strip:
    theme, words = setter.kit.theme, setter.kit.wording.say(label)
    text = setter.text(words, width)
    ends = (theme.regular.width(words, setter.size) + 2, text.height), (width, text.height)
    return Strip((*text.items, shapes.line(*ends, Style(None, theme.muted, 0.2))), text.height)


def _shared_out(needs: Sequence[float], height: float) -> list[float] | None:
    """Those heights, each with as much more; None where they don't fit."""
    spare = (height - sum(needs)) / len(needs)
    return [need + spare for need in needs] if spare >= 0 else None


def _sheet(setter: Typesetter, body: Box) -> Strip | None:
    kit = setter.kit
    tasks, frame = kit.taught.of("practice"), Style(stroke=kit.theme.muted, width=0.25)
    names = _name_line(setter._replace(size=11), phrase("teaching.sheet.names"), body.width)
    rows = [tasks[first : first + 2] for first in range(0, len(tasks), 2)]
    widths = [column_width(body.width, len(row), _GAP) for row in rows]
    needs = [
        max(least_height(setter, task, width - 2 * _PADDING) for task in row) + 2 * _PADDING
        for row, width in zip(rows, widths, strict=True)
    ]
    # Figures come before large type.
    if not (
        heights := _shared_out([need + 12 for need in needs], body.height - names.height - _GAP * len(rows))
    ):
        return None
    strips, longest = [names], 22 if kit.taught.head.is_led else 15
    for row, width, height in zip(rows, widths, heights, strict=True):
        items: list[Item] = []
        for index, task in enumerate(row):
            cell = Box(index * (width + _GAP), 0, width, height)
            inner = cell.inset(_PADDING)
            tile = task_tile(setter, task, inner.width, inner.height, longest)
            items += [shapes.rect(cell, frame, 2), tile.at(inner.x, inner.y)]
        strips.append(Strip(tuple(items), height))
    return stack(strips, _GAP)


def group_sheet(kit: Kit) -> Sheet:
    body, size = body_box(kit), 15 if kit.taught.head.is_led else 11.5
    if not (page := largest_that_fits(kit, size, lambda setter: _sheet(setter, body))):
        raise too_small(kit, phrase("problem.noun.group_sheet"))
    note = kit.wording.say("teaching.sheet.note", grade=kit.taught.head.grade, week=kit.taught.week)
    return framed(kit, kit.taught.head.title, [page.at(body.x, body.y)], note=note)


def _slip(setter: Typesetter, tasks: Sequence[Task], width: float, height: float) -> Strip | None:
    small, mark = setter._replace(size=10), 7.0
    letter = small.text(tasks[0].version, width, scale=1.5, bold=True, anchor="end")
    name = _name_line(small, phrase("worksheet.name"), width - mark)
    head = Strip((name.at(0, 1.5), letter.at(0)), name.height + 1.5)
    needs = [least_height(setter, task, width) - 6 for task in tasks]
    if not (heights := _shared_out(needs, height - head.height - _GAP * len(tasks))):
        return None
    tiles = (task_tile(setter, task, width, tall, 13) for task, tall in zip(tasks, heights, strict=True))
    return stack([head, *tiles], _GAP)


def slip_sheet(kit: Kit) -> Sheet:
    """Every such sheet is the same, so the whole stack is cut at once."""
    page, lesson = kit.options.page, kit.taught
    rooms = [Box.overlap(cell.inset(_PAST_THE_CUT), page.area.inset(0.3)) for cell in SLIPS.cells(page)]
    width, height = min(room.width for room in rooms), min(room.height for room in rooms)

    def versions(setter: Typesetter) -> list[Strip] | None:
        slips = [slip for one in VERSIONS if (slip := _slip(setter, lesson.of("exit", one), width, height))]
        return slips if len(slips) == len(VERSIONS) else None

    if not (slips := largest_that_fits(kit, 12 if lesson.head.is_led else 10, versions)):
        raise too_small(kit, phrase("problem.noun.exit_slips"))
    items = [slips[index % len(slips)].at(room.x, room.y) for index, room in enumerate(rooms)]
    return Sheet(page.width, page.height, (*items, *SLIPS.cut_lines(kit, SLIPS.cards)))


def slip_sheets_for(pupils: int) -> int:
    return math.ceil(pupils / SLIPS.cards)
