"""class.pdf: all the paper for one lesson, in the right number of copies, to be printed on one side."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, cycle, islice, pairwise
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.icons import token
from cardforge.drawing.scene import Document, Item, Sheet, Style
from cardforge.drawing.text import fit
from cardforge.kit.answers.compact import compact_key
from cardforge.kit.board.one_sheet import fits_one_sheet, one_sheet_board, token_sheet
from cardforge.kit.board.sheet import board
from cardforge.kit.classroom.plan_page import Contents, plan_pages
from cardforge.kit.classroom.puzzle_sheet import puzzle_sheets
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, paginate, stack
from cardforge.kit.layout.page import body_box, framed_pages, too_small
from cardforge.kit.layout.panels import largest_that_fits
from cardforge.kit.rules.sheet import brief_rules
from cardforge.model.deck import ProvedCard
from cardforge.planning.plan import Totals
from cardforge.puzzles.model import Level

# The record of a game, in millimetres: large enough for handwriting.
_LOWEST_ROW, _HIGHEST_ROW = 6.0, 12.0
_NAME_COLUMN, _NARROWEST_CELL, _WIDEST_CELL = 44.0, 5.2, 11.0


def _played(kit: Kit) -> list[ProvedCard]:
    """The cards in their order, and round again where the game outlasts them."""
    return list(islice(cycle(kit.cards), max(len(kit.cards), kit.planned.cards_drawn)))


def _record(setter: Typesetter, tokens: int, width: float, row: float, calls: Sequence[int] = ()) -> Strip:
    """The record of a game: a row of that height for each token, and a column for each puzzle played.

    For a whole class, `calls` has whom to call on each.
    """
    kit, played = setter.kit, _played(setter.kit)
    numbers = [str(proved.card.number) for proved in played]
    heads = {"card": numbers}
    if not kit.deck.rules.led and any(proved.seconds != kit.deck.rules.seconds for proved in played):
        heads["seconds"] = [str(proved.seconds) for proved in played]
    if calls:
        heads["call"] = [*map(str, calls)]
    longest = max((text for line in heads.values() for text in line), key=len)
    cell = max(_NARROWEST_CELL, setter.kit.theme.bold.width(longest, setter.size) + 1.2)
    names = min(_NAME_COLUMN * (0.6 if calls else 1), width / 3)
    blocks = math.ceil(len(numbers) / ((width - names) // cell))
    each = math.ceil(len(numbers) / blocks)
    cell = min(_WIDEST_CELL, (width - names) / each)
    drawn = [
        _record_block(
            setter,
            tokens,
            {key: line[at : at + each] for key, line in heads.items()},
            width - each * cell,
            cell,
            row,
        )
        for at in range(0, len(numbers), each)
    ]
    advice = setter.text(phrase("lesson.record.whole" if calls else "lesson.record.table"), width)
    return setter.section(phrase("lesson.record.heading"), width, advice, stack(drawn, 2))


def _record_block(
    setter: Typesetter, tokens: int, heads: dict[str, list[str]], names: float, cell: float, row: float
) -> Strip:
    theme, say, head = setter.kit.theme, setter.kit.wording.say, 1.7 * setter.em
    top, columns = head * len(heads), len(heads["card"])
    whole = Box(0, 0, names + cell * columns, top + row * tokens)
    items: list[Item] = [shapes.rect(whole._replace(height=head), Style(theme.tint))]
    for line, (key, texts) in enumerate(heads.items()):
        label = Box(1, line * head, names - 2.5, head)
        words = fit(say(f"lesson.record.{key}"), theme.bold, setter.size, label.width, head)
        items += words.within(label, theme.brand, "end")
        for column, text in enumerate(texts):
            box = Box(names + column * cell, line * head, cell, head)
            font = theme.regular if line else theme.bold
            items += fit(text, font, setter.size, cell, head).within(box, theme.ink if line else theme.brand)
    size = min(row - 1, 7.5)
    items += [
        icons.placed(token(theme, index), (1 + size / 2, top + (index + 0.5) * row), size)
        for index in range(tokens)
    ]
    levels = [head * line for line in range(1, len(heads))] + [top + row * index for index in range(tokens)]
    lines = [((0.0, y), (whole.right, y)) for y in levels]
    lines += [((x, 0.0), (x, whole.bottom)) for x in (names + cell * column for column in range(columns))]
    items.append(shapes.lines(lines, Style(stroke=theme.line, width=0.2, rounded=False)))
    return Strip((*items, shapes.rect(whole, Style(stroke=theme.muted, width=0.3))), whole.height)


class _Bundle(NamedTuple):
    """Sheets that are handed out together, and the cuts that they need."""

    name: str
    sheets: Sequence[Sheet]
    cuts: int = 0


def _rules_and_record(kit: Kit, tokens: int) -> list[list[Item]]:
    """On one page if any size of type allows it."""
    plan, body = kit.planned, body_box(kit)
    # A projector calls the numbers itself.
    calls = [] if kit.options.projector else plan.called_numbers(kit.options.seed, len(_played(kit)))

    def sections(setter: Typesetter, row: float) -> list[Strip]:
        return [
            *brief_rules(setter, body.width),
            _record(setter, tokens, body.width, row, calls),
        ]

    def one_page(setter: Typesetter) -> list[list[Item]] | None:
        *rules, lowest = sections(setter, _LOWEST_ROW)
        spare = body.height - stack([*rules, lowest], setter.em).height
        if spare < 0:
            return None
        highest = _record(setter, tokens, body.width, _HIGHEST_ROW, calls)
        row = _LOWEST_ROW + (_HIGHEST_ROW - _LOWEST_ROW) * min(1, spare / (highest.height - lowest.height))
        page = stack([*rules, _record(setter, tokens, body.width, row, calls)], setter.em)
        return [[page.at(body.x, body.y)]]

    def more_pages(setter: Typesetter) -> list[list[Item]] | None:
        strips = sections(setter, _LOWEST_ROW)
        return (
            list(paginate(strips, body, setter.em))
            if all(one.height <= body.height for one in strips)
            else None
        )

    if pages := largest_that_fits(kit, 9.5, one_page) or largest_that_fits(kit, 0, more_pages):
        return pages
    raise too_small(kit, phrase("problem.noun.class_kit"))


def _bundles(kit: Kit) -> list[_Bundle]:
    """All but the teacher's page: a bundle for each table, or the teacher's and the groups'."""
    plan, say = kit.planned, kit.wording.say
    # Each set is numbered on its own, and is drawn once however many tables have it.
    kits = {one.level: replace(kit, cards=_numbered(one.cards)) for one in plan.sets}
    keys = {level: compact_key(one, body_box(kit)) for level, one in kits.items()}
    rules = cache(lambda level, tokens: _rules_and_record(kits[level], tokens))
    puzzles = cache(lambda level, owner: puzzle_sheets(kits[level], owner))
    # A board that is too long for one sheet comes as tiles and their map, with a cut for each join.
    joined = [] if fits_one_sheet(kit.deck.board, kit.options.page) else list(board(kit).sheets)

    def with_board(name: str, level: Level | None, tokens: int) -> _Bundle:
        sheets = [
            *([*joined, token_sheet(kit, tokens)] if joined else [one_sheet_board(kit, tokens, name)]),
            *framed_pages(kit, say("lesson.rules.heading"), rules(level, tokens), name),
            *framed_pages(kit, say("lesson.key.heading"), keys[level], say("lesson.key.note", owner=name)),
        ]
        return _Bundle(name, sheets, tokens + 1 + len(joined[2:]))

    if plan.seating.teams:
        level = plan.sets[0].level
        front = with_board(say("lesson.whole.name"), level, plan.seating.tokens)
        copies = [] if kit.options.projector else puzzles(level, "") * len(plan.seating.groups)
        return [front, *[_Bundle(say("lesson.puzzles.heading"), copies)] * bool(copies)]
    bundles = []
    for number, (table, cards) in enumerate(zip(plan.seating.tables, plan.sets, strict=True), 1):
        mark = cards.name(kit.wording)
        front = with_board(
            " · ".join(filter(None, [say("lesson.table", n=number), mark])), cards.level, table.tokens
        )
        bundles.append(
            front._replace(sheets=[*front.sheets, *puzzles(cards.level, mark) * len(table.groups)])
        )
    return bundles


def _numbered(cards: Sequence[ProvedCard]) -> tuple[ProvedCard, ...]:
    return tuple(replace(one, card=replace(one.card, number=number)) for number, one in enumerate(cards, 1))


def _laid_out(kit: Kit) -> tuple[list[Sheet], Totals]:
    wording = kit.wording.variant("sheets")
    kit = replace(kit, wording=wording.variant("teams") if kit.planned.seating.teams else wording)
    bundles, plan = _bundles(kit), kit.planned
    rest = [
        sheet._replace(bookmark="" if index else bundle.name)
        for bundle in bundles
        for index, sheet in enumerate(bundle.sheets)
    ]
    cuts = sum(bundle.cuts for bundle in bundles)

    def contents_after(own_pages: int) -> Contents:
        lengths = [len(bundle.sheets) for bundle in bundles]
        spans = [range(*ends) for ends in pairwise(accumulate(lengths, initial=own_pages + 1))]
        totals = plan.totals_with(own_pages + len(rest), cuts)
        return Contents(totals, spans)

    first = plan_pages(kit, contents_after)
    return [*first, *rest], contents_after(len(first)).totals


def totals(kit: Kit) -> Totals:
    """What class.pdf comes to. They are counted from the very sheets that it prints."""
    return _laid_out(kit)[1]


def class_kit(kit: Kit) -> Document:
    title = kit.title_of("lesson.heading")
    return Document(title, _laid_out(kit)[0], phrase("lesson.how_to_print"))
