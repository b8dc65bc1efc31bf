"""A game day's puzzles in their order of play, on one sheet for every two to four pupils."""

import math
from collections.abc import Sequence
from functools import partial

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Item, Sheet, Style
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, column_width, stack
from cardforge.kit.layout.page import body_box, framed_pages, too_small
from cardforge.kit.layout.panels import largest_that_fits
from cardforge.kit.layout.puzzle_art import draw_puzzle, numbered_task
from cardforge.kit.rules.sheet import symbol_shapes
from cardforge.model.deck import ProvedCard
from cardforge.model.lesson import action_of
from cardforge.puzzles.registry import traits_of

_PUZZLES_TO_A_SHEET, _IN_LARGE_PRINT = 20, 10
# In ems.
_NARROWEST_TILE, _TILE_PADDING, _TILE_GAP = 13, 0.6, 0.5
_MIN_PICTURE, _LONGEST_STICK = 6.0, 4.0


def puzzle_tile(setter: Typesetter, proved: ProvedCard, width: float, height: float) -> Strip:
    """The card's number, task and puzzle, with its grid. Taller than `height` where its words need that."""
    action = action_of(proved.card.puzzle) if setter.kit.deck.rules.led else None
    task = numbered_task(setter, proved.card.number, proved, width, action)
    top = task.height + 0.4 * setter.em
    box = Box(0, top, width, max(height - top, _MIN_PICTURE * setter.em))
    puzzle = draw_puzzle(
        setter.kit, proved.card.puzzle, box, _LONGEST_STICK * setter.em, grid=True, bold=True
    )
    return Strip((*task.items, puzzle), box.bottom)


def _tiles(
    setter: Typesetter, cards: Sequence[ProvedCard], columns: int, width: float, height: float
) -> Strip | None:
    """The cards in a grid of that size; None where their words leave the puzzles too little room."""
    gap, pad = _TILE_GAP * setter.em, _TILE_PADDING * setter.em
    each = column_width(width, columns, gap)
    if each < _NARROWEST_TILE * setter.em:
        return None
    rows = [cards[first : first + columns] for first in range(0, len(cards), columns)]
    least = [max(puzzle_tile(setter, one, each - 2 * pad, 0).height for one in row) + 2 * pad for row in rows]
    spare = height - sum(least) - gap * (len(rows) - 1)
    if spare < 0:
        return None
    # An equation is as large as the tile's width allows, so spare height goes to the figures.
    shares = [0.1 if all(traits_of(one.card.puzzle).row for one in row) else 1 for row in rows]
    rule, strips = Style(stroke=setter.kit.theme.muted, width=0.25), []
    for row, needed, share in zip(rows, least, shares, strict=True):
        tall = min(needed + spare * share / sum(shares), max(needed, each * (0.5 + 0.6 * share)))
        items: list[Item] = []
        for index, proved in enumerate(row):
            cell = Box(index * (each + gap), 0, each, tall)
            inner = cell.inset(pad)
            items.append(shapes.rect(cell, rule, 0.6 * setter.em))
            items.append(puzzle_tile(setter, proved, inner.width, inner.height).at(inner.x, inner.y))
        strips.append(Strip(tuple(items), tall))
    return stack(strips, gap)


def _puzzle_page(setter: Typesetter, cards: Sequence[ProvedCard], body: Box, columns: int) -> Strip | None:
    symbols = symbol_shapes(setter, body.width)
    tiles = _tiles(setter, cards, columns, body.width, body.height - symbols.height - setter.em)
    return tiles and stack([tiles, symbols], 0.8 * setter.em)


def _puzzle_pages(
    parts: Sequence[Sequence[ProvedCard]], body: Box, columns: int, setter: Typesetter
) -> list[Strip] | None:
    strips = [strip for part in parts if (strip := _puzzle_page(setter, part, body, columns))]
    return strips if len(strips) == len(parts) else None


def puzzle_sheets(kit: Kit, owner: str) -> list[Sheet]:
    """All the kit's puzzles on as few pages as hold them legibly."""
    body, count = body_box(kit), len(kit.cards)
    most = _IN_LARGE_PRINT if kit.options.large_print else _PUZZLES_TO_A_SHEET
    for pages in range(math.ceil(count / most), count + 1):
        parts = [kit.cards[page * count // pages : (page + 1) * count // pages] for page in range(pages)]

        for columns in range(1 if len(parts[-1]) <= 3 else 2 if len(parts[-1]) <= _IN_LARGE_PRINT else 3, 5):
            if strips := largest_that_fits(kit, 9, partial(_puzzle_pages, parts, body, columns)):
                say, bodies = kit.wording.say, [[strip.at(body.x, body.y)] for strip in strips]
                note = " · ".join(filter(None, [owner, say(f"lesson.puzzles.note.{kit.planned.way}")]))
                return list(framed_pages(kit, say("lesson.puzzles.heading"), bodies, note))
    raise too_small(kit, phrase("problem.noun.class_kit"))
