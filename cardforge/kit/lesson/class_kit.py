"""class.pdf: all the paper for one lesson, in the right number of copies, to be printed on one side."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardforge.base.phrase import phrase
from cardforge.drawing.scene import Document, Item, Sheet
from cardforge.game.chance import called_number
from cardforge.kit.answers.compact import compact_key
from cardforge.kit.board.one_sheet import one_sheet_board
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, paginate, stack
from cardforge.kit.layout.page import body_box, framed_pages, too_small
from cardforge.kit.layout.typography import Setter
from cardforge.kit.lesson.blocks import largest_that_fits
from cardforge.kit.lesson.card_pages import CardGrid, cut_cards, puzzle_sheets
from cardforge.kit.lesson.plan_page import Contents, plan_pages
from cardforge.kit.lesson.record import HIGHEST_ROW, LOWEST_ROW, record
from cardforge.kit.rules.brief import brief_rules
from cardforge.planning.plan import CardSet, Totals


class Bundle(NamedTuple):
    """Sheets that are handed out together, and the cuts that they need."""

    name: str
    sheets: Sequence[Sheet]
    cuts: int = 0
    copies: int = 1


def _rules_and_record(kit: Kit) -> list[list[Item]]:
    """On one page if any size of type allows it."""
    plan, body = kit.planned, body_box(kit)
    # A projector calls the numbers itself.
    largest = 0 if kit.options.projector else max((team.pupils for team in plan.seating.teams), default=0)
    calls = [called_number(kit.options.seed, largest, index) for index in range(len(kit.cards)) if largest]

    def sections(setter: Setter, row: float) -> list[Strip]:
        return [*brief_rules(setter, body.width), record(setter, plan.seating.tokens, body.width, row, calls)]

    def one_page(setter: Setter) -> list[list[Item]] | None:
        *rules, lowest = sections(setter, LOWEST_ROW)
        spare = body.height - stack([*rules, lowest], setter.em).height
        if spare < 0:
            return None
        highest = record(setter, plan.seating.tokens, body.width, HIGHEST_ROW, calls)
        row = LOWEST_ROW + (HIGHEST_ROW - LOWEST_ROW) * min(1, spare / (highest.height - lowest.height))
        page = stack([*rules, record(setter, plan.seating.tokens, body.width, row, calls)], setter.em)
        return [[page.at(body.x, body.y)]]

    def more_pages(setter: Setter) -> list[list[Item]] | None:
        strips = sections(setter, LOWEST_ROW)
        return (
            list(paginate(strips, body, setter.em))
            if all(one.height <= body.height for one in strips)
            else None
        )

    if pages := largest_that_fits(kit, 9.5, one_page) or largest_that_fits(kit, 0, more_pages):
        return pages
    raise too_small(kit, phrase("problem.noun.class_kit"))


class _SetPages(NamedTuple):
    """What is drawn once for a set of cards, however many tables have it."""

    rules: list[list[Item]]
    key: list[list[Item]]
    cards: list[Sheet]
    cuts: int


def _set_pages(kit: Kit, cards: CardSet) -> _SetPages:
    kit, is_cut = replace(kit, cards=cards.cards), not kit.planned.seating.teams
    return _SetPages(
        _rules_and_record(kit),
        compact_key(kit, body_box(kit)),
        cut_cards(kit, cards.name(kit.wording)) if is_cut else [],
        CardGrid.of(kit).cuts(len(kit.cards)) if is_cut else 0,
    )


def _table(kit: Kit, name: str, pages: _SetPages) -> Bundle:
    say, tokens = kit.wording.say, kit.planned.seating.tokens
    sheets = [
        one_sheet_board(kit, tokens, name),
        *framed_pages(kit, say("lesson.rules.heading"), pages.rules, name),
        *framed_pages(kit, say("lesson.key.heading"), pages.key, say("lesson.key.note", owner=name)),
        *pages.cards,
    ]
    return Bundle(name, sheets, pages.cuts + tokens + 1)


def _bundles(kit: Kit) -> list[Bundle]:
    """All but the teacher's page: a bundle for each table, or the teacher's and the groups'."""
    plan, say = kit.planned, kit.wording.say
    drawn = {cards.level: cards for cards in plan.sets}
    pages = {level: _set_pages(kit, cards) for level, cards in drawn.items()}
    if not plan.seating.teams:
        names = (
            " · ".join(filter(None, [say("lesson.table", n=number), cards.name(kit.wording)]))
            for number, cards in enumerate(plan.sets, 1)
        )
        return [_table(kit, name, pages[cards.level]) for name, cards in zip(names, plan.sets, strict=True)]
    front = _table(kit, say("lesson.whole.name"), pages[plan.sets[0].level])
    if kit.options.projector:
        return [front]
    # Where the puzzles take two pages, two neighbouring groups share them.
    puzzles = puzzle_sheets(kit)
    return [
        front,
        Bundle(
            say("lesson.puzzles.heading"), puzzles, copies=math.ceil(len(plan.seating.groups) / len(puzzles))
        ),
    ]


def _laid_out(kit: Kit) -> tuple[list[Sheet], Totals]:
    bundles, plan = _bundles(kit), kit.planned
    rest = [
        replace(sheet, bookmark="" if index else bundle.name)
        for bundle in bundles
        for index, sheet in enumerate([*bundle.sheets] * bundle.copies)
    ]
    cuts = sum(bundle.cuts for bundle in bundles)

    def contents_after(own_pages: int) -> Contents:
        lengths = [len(bundle.sheets) * bundle.copies for bundle in bundles]
        spans = [range(*ends) for ends in pairwise(accumulate(lengths, initial=own_pages + 1))]
        totals = plan.totals_with(own_pages + len(rest), cuts)
        return Contents(totals, spans, len(bundles[-1].sheets))

    first = plan_pages(kit, contents_after)
    return [*first, *rest], contents_after(len(first)).totals


def totals(kit: Kit) -> Totals:
    """What class.pdf comes to. They are counted from the very sheets that it prints."""
    return _laid_out(kit)[1]


def class_kit(kit: Kit) -> Document:
    title = f"{kit.deck.title}: {kit.wording.say('lesson.heading')}"
    return Document(title, _laid_out(kit)[0], phrase("lesson.how_to_print"))
