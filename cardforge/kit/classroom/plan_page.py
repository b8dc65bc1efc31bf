"""Page 1 of class.pdf: all that the teacher needs, in the order in which it is needed."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from cardforge.base.geometry import Box, Point
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.icons import TOKEN_SYMBOLS, token
from cardforge.drawing.scene import Item, Sheet, Style
from cardforge.drawing.text import paragraph
from cardforge.drawing.theme import WHITE, readable_on
from cardforge.game.rules import HINT_SECONDS, STEPS_FOR_FAILING
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import NOTHING, Strip, Typesetter, even_columns, grid, paginate, stack
from cardforge.kit.layout.page import body_box, framed_pages, too_small
from cardforge.kit.layout.panels import headlines, largest_that_fits, on_plate, ruled_rows, side_by_side
from cardforge.planning.classroom import Activity, Table, Team
from cardforge.planning.plan import Totals

_MAX_DRAWN_TABLES, _MAX_DRAWN_GROUPS = 6, 4
_MAX_PAGES = 6
_PLAY = ("play", "last_round", "rematch", "race")


class Contents(NamedTuple):
    """`spans` has each bundle's page numbers."""

    totals: Totals
    spans: Sequence[range]


def _pages(span: range) -> Phrase:
    return phrase("lesson.pages", n=len(span), first=span[0], last=span[-1])


def _preparation(kit: Kit, contents: Contents) -> Iterator[Phrase]:
    spans = contents.spans
    plan, coin = kit.planned, phrase("lesson.before.coin") if kit.has_coin() else ""
    if plan.seating.tables:
        yield phrase("lesson.before.deal")
        yield phrase("lesson.before.cut")
        yield phrase(f"lesson.before.sticks.{kit.deck.rules.way}", n=plan.sticks, coin=coin)
    else:
        yield phrase("lesson.before.keep", pages=_pages(spans[0]))
        if kit.options.projector:
            yield phrase("lesson.before.projector")
        else:
            yield phrase(
                "lesson.before.sheets", n=len(spans[1]) // len(plan.seating.groups), pages=_pages(spans[1])
            )
        yield phrase("lesson.before.sticks.whole", n=plan.sticks, coin=coin)
    if any(traits.is_still for traits in kit.traits()):
        yield phrase("lesson.before.pencils")
    yield phrase("lesson.before.no_dice")


def _seat(setter: Typesetter, centre: Point) -> Item:
    return shapes.circle(centre, 0.36 * setter.em, Style(WHITE, setter.kit.theme.brand, 0.3))


def _table_art(setter: Typesetter, table: Table, number: int, width: float) -> Strip:
    """The table from above. Those who share a sheet sit along one side, so none reads upside down."""
    theme, em = setter.kit.theme, setter.em
    top = Box(width / 2 - 3.6 * em, 0.95 * em, 6.3 * em, 3.4 * em)
    items: list[Item] = [shapes.rect(top, Style(theme.tint, theme.brand, 0.3), 0.4 * em)]
    items += paragraph(
        setter.kit.wording.say("lesson.table", n=number), theme.bold, setter.size, width
    ).within(top._replace(width=top.width - 0.8 * em), theme.brand)
    x, y = top.centre
    # The middle of each side, and the way out from it.
    sides = (x, top.y, 0, -1), (x, top.bottom, 0, 1), (top.right, y, 1, 0)
    for size, (x, y, across, down) in zip(table.groups, sides, strict=False):
        sheet = Box(x - 0.5 * em * across, y - 0.5 * em * down, 0, 0).inset(-0.32 * em)
        items.append(shapes.rect(sheet, Style(theme.brand)))
        for along in ((seat - (size - 1) / 2) * 0.86 * em for seat in range(size)):
            items.append(
                _seat(setter, (x + 0.55 * em * across + along * down, y + 0.55 * em * down + along * across))
            )
    return Strip(tuple(items), top.bottom + 1.1 * em)


def _team_art(setter: Typesetter, team: Team, index: int, width: float) -> Strip:
    """The team's token, and under it a ring of seats for each group."""
    em, groups = setter.em, team.groups if len(team.groups) <= _MAX_DRAWN_GROUPS else ()
    pitch = min(3.1 * em, width / (len(groups) + 0.3))
    items: list[Item] = [icons.placed(token(setter.kit.theme, index), (width / 2, 1.2 * em), 2.4 * em)]
    for place, size in enumerate(groups):
        centre = width / 2 + (place - (len(groups) - 1) / 2) * pitch, 3.8 * em
        radius = min(0.17 * size, 0.75) * em
        items += [
            _seat(setter, shapes.on_circle(centre, radius, 360 * seat / size - 90)) for seat in range(size)
        ]
    return Strip(tuple(items), (5 if groups else 2.6) * em)


def _seating(setter: Typesetter, spans: Sequence[range], width: float) -> Strip:
    kit, plan, em = setter.kit, setter.kit.planned, setter.em
    count = len(plan.seating.tables or plan.seating.teams)
    columns = even_columns(count, int(width / ((7.6 if plan.seating.teams else 8.7) * em)))
    pitch, cells = min(width / columns, 16 * em), []

    def caption(words: Phrase | str, bold: bool = False) -> Strip:
        text = setter.text(words, pitch - em / 2, scale=0.92, bold=bold, anchor="middle")
        return Strip((text.at(em / 4),), text.height) if words else NOTHING

    for index, team in enumerate(plan.seating.teams):
        name = phrase(f"lesson.team.{TOKEN_SYMBOLS[index]}")
        size = phrase("lesson.pupils", n=team.pupils)
        cells.append(stack([_team_art(setter, team, index, pitch), caption(name, True), caption(size)]))
    for number, (table, cards, span) in enumerate(
        zip(plan.seating.tables, plan.sets, spans, strict=False), 1
    ):
        is_drawn = count <= _MAX_DRAWN_TABLES
        lead = (
            _table_art(setter, table, number, pitch)
            if is_drawn
            else caption(phrase("lesson.table", n=number), True)
        )
        level = phrase(f"common.level.{cards.level}")
        mark = phrase("lesson.set.is", name=cards.name(kit.wording), level=level) if cards.level else ""
        facts = caption(phrase("lesson.pupils", n=table.pupils)), caption(_pages(span))
        cells.append(stack([lead, *facts, caption(mark, True)]))
    drawn = grid(cells, columns, pitch, 0.8 * em)
    words = [*plan.who_sits_where()]
    if plan.seating.tables:
        words.append(phrase("lesson.seats.judge"))
    if any(cards.level for cards in plan.sets) and plan.seating.tables:
        words.append(phrase("lesson.seats.levels"))
    body = Strip((drawn.at((width - columns * pitch) / 2),), drawn.height)
    text = setter.text(" ".join(map(kit.wording.say, words)), width)
    return setter.section(phrase("lesson.seats.heading"), width, body, text)


def _script(setter: Typesetter, width: float) -> Strip:
    words = phrase(f"lesson.say.{setter.kit.planned.way}", hint=HINT_SECONDS, n=STEPS_FOR_FAILING)
    quoted = on_plate(setter, width, lambda room: setter.text(words, room), 0.55)
    return setter.section(phrase("lesson.say.heading"), width, quoted)


def time_line(setter: Typesetter, activities: Sequence[Activity], width: float) -> Strip:
    """A bar in proportion to the minutes, dark where pupils play."""
    theme, em, scale = setter.kit.theme, setter.em, width / activities[-1].end
    items: list[Item] = []
    for one in activities:
        box = Box(one.start * scale, 0, one.minutes * scale, 1.5 * em).inset(0.25, 0)
        is_dark = theme.solid and one.name in _PLAY
        style = (
            Style(theme.brand)
            if is_dark
            else Style(theme.tint, theme.brand, 0.5 if one.name in _PLAY else 0.2)
        )
        label = paragraph(setter.kit.wording.say(f"lesson.step.name.{one.name}"), theme.bold, 8, math.inf)
        items.append(shapes.rect(box, style, 0.3 * em))
        if label.width < box.width - 1:
            items += label.within(box, readable_on(theme.brand, theme.ink) if is_dark else theme.brand)
    return Strip(tuple(items), 1.5 * em)


def timetable(setter: Typesetter, width: float) -> Strip:
    return ruled_rows(
        setter, [(f"{one.start}–{one.end}", words) for one, words in setter.kit.planned.steps()], width
    )


def _afterwards(setter: Typesetter, width: float) -> Strip:
    of_the_cards = sorted({traits.talking_point for traits in setter.kit.traits()} - {""})
    points = [phrase(key) for key in ("lesson.ask.hardest", *of_the_cards, "lesson.ask.another")][:3]
    return setter.section(phrase("lesson.ask.heading"), width, setter.bullets(points, width))


def _practice(setter: Typesetter, width: float) -> Strip:
    kit, plan = setter.kit, setter.kit.planned
    lines = (
        [setter.text(" · ".join(map(kit.wording.say, plan.topics)), width, bold=True)] if plan.topics else []
    )
    prospects = " ".join(map(kit.wording.say, plan.prospects()))
    heading = (
        phrase("lesson.practice.grade", n=kit.options.grade)
        if kit.options.grade
        else phrase("lesson.practice.any")
    )
    return setter.section(heading, width, *lines, setter.text(prospects, width))


def _sections(setter: Typesetter, contents: Contents, width: float) -> list[Strip]:
    kit, plan = setter.kit, setter.kit.planned

    def before(room: float) -> Strip:
        return setter.section(
            phrase("lesson.before.heading"), room, setter.steps([*_preparation(kit, contents)], room)
        )

    steps = time_line(setter, plan.activities, width), timetable(setter, width)
    return [
        headlines(setter, contents.totals.figures, width),
        *side_by_side(setter, width, before, lambda room: _script(setter, room)),
        _seating(setter, contents.spans, width),
        setter.section(phrase("lesson.step.heading", n=plan.minutes), width, *steps),
        *side_by_side(
            setter, width, lambda room: _afterwards(setter, room), lambda room: _practice(setter, room)
        ),
    ]


def plan_pages(kit: Kit, contents_after: Callable[[int], Contents]) -> list[Sheet]:
    """One page on any usual paper. Where even the smallest type needs more, as few as will do.

    `contents_after` gives the contents of the whole PDF, where the plan itself has that many pages.
    """
    body, plan, say = body_box(kit), kit.planned, kit.wording.say
    for count in range(1, _MAX_PAGES + 1):

        def lay_out(setter: Typesetter, count: int = count) -> list[list[Item]] | None:
            sections = _sections(setter, contents_after(count), body.width)
            spare = (body.height - sum(one.height for one in sections)) / (len(sections) - 1)
            gap = max(0.7 * setter.em, min(spare - 0.01, 1.8 * setter.em))
            pages = list(paginate(sections, body, gap))
            return (
                pages if len(pages) == count and all(one.height <= body.height for one in sections) else None
            )

        if pages := largest_that_fits(kit, min(13, body.width / 17), lay_out):
            note = say("lesson.note", pupils=plan.seating.pupils, minutes=plan.minutes)
            note = f"{kit.deck.title} · {note}" if kit.options.week else note
            first, *others = framed_pages(kit, say("lesson.heading"), pages, note)
            return [first._replace(bookmark=say("lesson.heading")), *others]
    raise too_small(kit, phrase("problem.noun.class_kit"))
