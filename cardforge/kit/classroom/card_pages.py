"""A lesson's cards on paper: cut apart for a table, or left on one sheet for a group."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Group, Item, Sheet, Style
from cardforge.kit.cards.face import card_face
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip, Typesetter, column_width, stack
from cardforge.kit.layout.page import body_box, framed_pages, too_small
from cardforge.kit.layout.panels import largest_that_fits
from cardforge.kit.layout.puzzle_art import draw_puzzle, numbered_task
from cardforge.kit.rules.sheet import symbol_shapes
from cardforge.model.deck import ProvedCard
from cardforge.model.paper import Page
from cardforge.puzzles.registry import traits_of

_PUZZLES_TO_A_SHEET = 20
_PAST_THE_CUT = 1.2
# In ems.
_NARROWEST_TILE, _TILE_PADDING, _TILE_GAP = 13, 0.6, 0.5
_MIN_PICTURE, _LONGEST_STICK = 6.0, 4.0


class CardGrid(NamedTuple):
    """The paper itself is parted into equal cards, so that no edge needs trimming."""

    columns: int
    rows: int

    @classmethod
    def of(cls, kit: Kit) -> "CardGrid":
        page, (width, height) = kit.options.page, sorted(kit.options.card_size)
        return cls(max(1, round(page.width / (width + 6))), max(1, round(page.height / (height + 8))))

    @property
    def cards(self) -> int:
        return self.columns * self.rows

    def cuts(self, count: int) -> int:
        """The straight lines to cut for that many cards."""
        full, rest = divmod(count, self.cards)
        last = self.columns - 1 + min(self.rows - 1, math.ceil(rest / self.columns)) if rest else 0
        return full * (self.columns + self.rows - 2) + last

    def cells(self, page: Page) -> list[Box]:
        width, height = page.width / self.columns, page.height / self.rows
        return [
            Box(column * width, row * height, width, height)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def cut_lines(self, kit: Kit, count: int) -> list[Item]:
        """The dashes round that many cards of one sheet."""
        cells, area = self.cells(kit.options.page), kit.options.page.area
        last = cells[count - 1].bottom
        levels = {cell.y for cell in cells[self.columns :] if cell.y < last + 1}
        cuts = [((cell.x, area.y), (cell.x, min(last, area.bottom))) for cell in cells[1 : self.columns]]
        cuts += [((area.x, y), (area.right, y)) for y in sorted(levels)]
        dashes = Style(stroke=kit.theme.ink, width=0.15, dash=(1.5, 1.5), rounded=False)
        return [shapes.lines(cuts, dashes)] if cuts else []


def cut_cards(kit: Kit, mark: str) -> list[Sheet]:
    """The kit's cards, fronts only. `mark` is printed on each in place of its level."""
    page, grid = kit.options.page, CardGrid.of(kit)
    area, cells = page.area, grid.cells(page)
    rooms = [Box.overlap(cell.inset(_PAST_THE_CUT), area.inset(0.1)) for cell in cells]
    size = min(room.width for room in rooms), min(room.height for room in rooms)
    drawn = replace(kit, options=replace(kit.options, card_size=size, bleed=0))
    sheets = []
    for first in range(0, len(kit.cards), grid.cards):
        cards = kit.cards[first : first + grid.cards]
        items: list[Item] = []
        for proved, cell, room in zip(cards, cells, rooms, strict=False):
            x = min(max(cell.centre[0] - size[0] / 2, room.x), room.right - size[0])
            y = min(max(cell.centre[1] - size[1] / 2, room.y), room.bottom - size[1])
            items.append(Group(card_face(drawn, proved, grid=True, mark=mark), x, y))
        sheets.append(Sheet(page.width, page.height, (*items, *grid.cut_lines(kit, len(cards)))))
    return sheets


def puzzle_tile(setter: Typesetter, proved: ProvedCard, width: float, height: float) -> Strip:
    """The card's number, task and puzzle, with its grid. Taller than `height` where its words need that."""
    task = numbered_task(setter, proved.card.number, proved, width)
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


def puzzle_sheets(kit: Kit) -> list[Sheet]:
    """All the kit's puzzles on as few pages as hold them legibly."""
    body, count = body_box(kit), len(kit.cards)
    for pages in range(math.ceil(count / _PUZZLES_TO_A_SHEET), count + 1):
        parts = [kit.cards[page * count // pages : (page + 1) * count // pages] for page in range(pages)]

        for columns in range(1 if len(parts[-1]) <= 3 else 2 if len(parts[-1]) <= 8 else 3, 5):
            if strips := largest_that_fits(kit, 9, partial(_puzzle_pages, parts, body, columns)):
                say, bodies = kit.wording.say, [[strip.at(body.x, body.y)] for strip in strips]
                return list(
                    framed_pages(kit, say("lesson.puzzles.heading"), bodies, say("lesson.puzzles.note"))
                )
    raise too_small(kit, phrase("problem.noun.class_kit"))
