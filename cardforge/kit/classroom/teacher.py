"""The teacher's one page: groups, what to print, the lesson by the minute, and a score sheet."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.drawing import icons, shapes
from cardforge.drawing.icons import token
from cardforge.drawing.scene import Document, Item, Style
from cardforge.drawing.text import SMALLEST_SIZE, fit
from cardforge.export.imposition import impose
from cardforge.kit.classroom.plan_page import timetable
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import NOTHING, Strip, Typesetter, beside, column_width, grid, stack
from cardforge.kit.layout.page import body_box, framed, too_small
from cardforge.kit.layout.panels import largest_that_fits, ruled_rows
from cardforge.kit.registry import PIECES, piece_function
from cardforge.planning.classroom import Table
from cardforge.planning.plan import Totals

# The score sheet, in millimetres: large enough for handwriting.
_LOWEST_ROW, _HIGHEST_ROW = 5.0, 21.0
_NARROWEST_CELL, _WIDEST_CELL, _NARROWEST_NAME = 6.5, 17.0, 16.0
_BETWEEN_BLOCKS = 3.0

_NOTE_LINE = 8.0
_TWO_SIDED = ("hand", "hand-reversed", "duplex")


def _totals(kit: Kit) -> Totals:
    """Sheets are counted from the pieces themselves. Cuts are those of cards, joins, tokens and the die."""
    one_set = replace(kit, options=replace(kit.options, copies=1))
    copies = kit.planned.copies
    sheets = {name: _pages(one_set, name) for name in copies}
    sheets["cards"] //= 2 if kit.options.backs in _TWO_SIDED else 1
    sheets["rules"] = math.ceil(sheets["rules"] / 2)
    cells = impose(one_set.options, len(kit.cards)).cells
    upright = {round(x, 2) for cell in cells for x in (cell.x, cell.right)}
    level = {round(y, 2) for cell in cells for y in (cell.y, cell.bottom)}
    cuts = {
        "cards": sheets["cards"] * (len(upright) + len(level)),
        "board": _joins(sheets["board"] - 1),
        "mat": _joins(sheets.get("mat", 0)),
        "pieces": kit.planned.seating.tokens + 1,
    }
    return kit.planned.totals_with(
        sheets=1 + sum(count * copies[name] for name, count in sheets.items()),
        cuts=sum(count * copies.get(name, 0) for name, count in cuts.items()),
    )


def _pages(kit: Kit, piece: str) -> int:
    """0 for a piece that can't be printed on this paper: building that piece says why."""
    with suppress(CardforgeError):
        return sum(1 for _ in piece_function(PIECES[piece].document)(kit).sheets)
    return 0


def _joins(tiles: int) -> int:
    """About one cut for each sheet that is laid over another."""
    return max(0, tiles - 1)


def _supplies(setter: Typesetter, totals: Totals, width: float) -> Strip:
    plan = setter.kit.planned
    counts = plan.copies | ({} if plan.deck.rules.led else {"timers": len(plan.seating.tables) or 1})
    rows = [(str(count), phrase(f"teacher.copies.{name}", n=count)) for name, count in counts.items()]
    advice = NOTHING
    if plan.sticks:
        rows.append((str(totals.sticks), phrase("teacher.copies.sticks", n=plan.sticks)))
        paper_sticks = phrase("teacher.copies.paper_sticks", n=plan.stick_sets)
        advice = setter.text(paper_sticks, width, scale=0.88, colour=setter.kit.theme.muted)
    return setter.section(phrase("teacher.copies.heading"), width, ruled_rows(setter, rows, width), advice)


def _in_all(setter: Typesetter, totals: Totals, width: float) -> Strip:
    say, plan = setter.kit.wording.say, setter.kit.planned
    words = say("teacher.totals.figures", totals=totals.listed)
    if not (plan.is_lesson or setter.compact) and len(plan.seating.tables) > 1:
        words += " " + say("teacher.totals.less")
    return setter.run_in(phrase("teacher.totals.lead"), words, width)


def _lesson(setter: Typesetter, width: float) -> Strip:
    kit = setter.kit
    heading = phrase("lesson.step.heading", n=kit.planned.minutes)
    before = setter.run_in(
        phrase("teacher.plan.before"), phrase("teacher.plan.prepare"), width, kit.theme.ink
    )
    return setter.section(heading, width, NOTHING if setter.compact else before, timetable(setter, width))


def _outlook(setter: Typesetter, width: float) -> Strip:
    say, plan = setter.kit.wording.say, setter.kit.planned
    words = say(plan.outlook)
    if plan.chance_in_time != "likely":
        words += " " + say("teacher.outlook.fit")
    return setter.run_in(phrase("teacher.outlook.lead"), words, width)


def _score_sheet(setter: Typesetter, tables: Sequence[Table], width: float, height: float) -> Strip | None:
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
                _score_block(setter, tables[first : first + rows], first + 1, widths, head, row)
                for first in range(0, len(tables), rows)
            ]
            return stack([lead, grid(drawn, blocks, each + _BETWEEN_BLOCKS, 0)], setter.em / 2)
    return None


def _score_block(
    setter: Typesetter, tables: Sequence[Table], first: int, widths: list[float], head: float, row: float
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


def _notes(setter: Typesetter, width: float, height: float) -> Strip:
    """Ruled lines in what room is left."""
    heading = setter.heading(phrase("teacher.notes"), width)
    rule = Style(stroke=setter.kit.theme.line, width=0.15, dash=(0.4, 0.8), rounded=False)
    line = Strip((shapes.line((0, _NOTE_LINE), (width, _NOTE_LINE), rule),), _NOTE_LINE)
    count = int((height - heading.height) / _NOTE_LINE)
    return stack([heading, *[line] * count]) if count > 1 else NOTHING


def _page(setter: Typesetter, totals: Totals, width: float, height: float) -> Strip | None:
    gap = (0.7 if setter.compact else 1.3) * setter.em
    half = column_width(width, 2, 1.5 * gap)
    plan = setter.kit.planned
    # A whole class is scored as one table.
    tables = plan.seating.tables or [Table(plan.seating.pupils, plan.seating.tokens)]
    judge = phrase("teacher.groups.judge" if tables[-1].has_judge else "teacher.groups.no_judge")
    judge = phrase("lesson.rules.judge") if plan.is_lesson and plan.seating.tables else judge
    groups = setter.bullets([*plan.who_sits_where(), judge], width)
    top = stack(
        [
            setter.section(phrase("teacher.groups.heading"), width, groups),
            beside(_supplies(setter, totals, half), _lesson(setter, half), width - half),
            stack([_in_all(setter, totals, width), _outlook(setter, width)], gap / 3),
        ],
        gap,
    )
    scores = _score_sheet(setter, tables, width, height - top.height - gap)
    if scores is None:
        return None
    filled = stack([top, scores], gap)
    return stack([filled, _notes(setter, width, height - filled.height - gap)], gap)


def teacher(kit: Kit) -> Document:
    """The kit must have its `plan` and `notes`."""
    plan, body, say = kit.planned, body_box(kit), kit.wording.say
    totals = plan.totals or _totals(kit)
    kit = replace(kit, wording=kit.wording.variant("lesson")) if plan.is_lesson else kit
    page = largest_that_fits(
        kit, min(14, body.width / 17), lambda setter: _page(setter, totals, body.width, body.height)
    )
    page = page or _page(Typesetter(kit, SMALLEST_SIZE, compact=True), totals, body.width, body.height)
    if page is None:
        raise too_small(kit, phrase("problem.noun.teacher_sheet", n=plan.seating.dice))
    heading = say("teacher.heading")
    sheet = framed(kit, heading, [page.at(body.x, body.y)], note=say("teacher.note", n=plan.seating.pupils))
    return Document(kit.title_of("teacher.heading"), [sheet], phrase("teacher.how_to_print"))
