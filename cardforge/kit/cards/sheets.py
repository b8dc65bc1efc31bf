"""The cards on sheets of paper, with cut marks and backs."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.drawing import shapes
from cardforge.drawing.scene import Colour, Document, Group, Item, Sheet, Style, Symbol, Text, Use
from cardforge.drawing.text import SMALLEST_SIZE, printable
from cardforge.drawing.theme import WHITE
from cardforge.export.imposition import CUT_LINE, TICK, Layout, around, impose
from cardforge.kit.cards.back import card_back
from cardforge.kit.cards.face import card_face
from cardforge.kit.kit import Kit
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import ProvedCard

_CAPTION_HEIGHT = 3.4
_MAX_CARDS = 40_000
_MAX_PROBLEMS = 100


@lru_cache(maxsize=8)
def _marks(layout: Layout, count: int, ink: Colour) -> Symbol:
    area = layout.options.page.area
    # With bleed the marks lie on dark colour, and need a white edge to be seen.
    strokes = [(WHITE, 4 * CUT_LINE)] * bool(layout.options.bleed) + [(ink, CUT_LINE)]
    marks = [shapes.lines(layout.cut_marks(count), Style(None, *stroke, rounded=False)) for stroke in strokes]
    if layout.options.backs == "fold":
        marks.append(shapes.line(*layout.fold_line(), Style(None, ink, 0.25, (3.0, 2.0), rounded=False)))
    return Symbol((Group(tuple(marks), clip=area),), area)


def _pages(first: int, count: int) -> Phrase:
    return phrase("cards.pages", n=count, first=first, last=first + count - 1)


def _how_to_print(options: BuildOptions, sheets: int) -> Phrase:
    return phrase(
        f"cards.how_to_print.{options.backs}",
        n=sheets,
        edge=phrase(f"cards.edge.{options.flip}"),
        fronts=_pages(1, sheets),
        backs=_pages(sheets + 1, sheets),
    )


def _unprintable(kit: Kit) -> list[Problem]:
    """After one card has failed, all are tried, so that one run reports them all."""
    problems: list[Problem] = []
    for proved in kit.cards:
        for side in (card_face,) if kit.options.backs == "none" else (card_face, card_back):
            try:
                side(kit, proved)
            except CardforgeError as error:
                problems += error.problems
        if len(problems) >= _MAX_PROBLEMS:
            break
    return list(dict.fromkeys(problems))


class _CardSheets:
    """Drawn as they are read, so that a deck of any length takes little memory."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._cards = kit.cards * kit.options.copies
        self._layout = impose(kit.options, len(self._cards))
        self.count = math.ceil(len(self._cards) / len(self._layout.cells))
        self.how_to_print = _how_to_print(kit.options, self.count)
        self._advice = printable(kit.wording.say(self.how_to_print), kit.theme.regular)
        fronts, reach = self._layout.cells, max(TICK, kit.options.bleed)
        backs = map(self._layout.back_cell, range(len(fronts)))
        self._taken = {"fronts": around(fronts).inset(-reach), "backs": around(backs).inset(-reach)}

    def __len__(self) -> int:
        return self.count * (1 if self._kit.options.backs in ("none", "fold") else 2)

    def __iter__(self) -> Iterator[Sheet]:
        try:
            yield from self._in_printing_order()
        except CardforgeError as error:
            raise CardforgeError(*(_unprintable(self._kit) or error.problems)) from None

    def _in_printing_order(self) -> Iterator[Sheet]:
        backs, numbers = self._kit.options.backs, range(self.count)
        for number in numbers:
            yield self._sheet("fronts", number, opens=number == 0)
            if backs == "duplex":
                yield self._sheet("backs", number, opens=False)
        if backs in ("hand", "hand-reversed"):
            order = numbers if backs == "hand" else numbers[::-1]
            for number in order:
                yield self._sheet("backs", number, opens=number == order[0])

    def _sheet(self, side: str, number: int, *, opens: bool) -> Sheet:
        kit, layout, each = self._kit, self._layout, len(self._layout.cells)
        cards: Sequence[ProvedCard] = self._cards[number * each : (number + 1) * each]
        items: list[Item] = []
        if side == "fronts":
            items += [Group(card_face(kit, one), *layout.front(index)) for index, one in enumerate(cards)]
            items.append(Use(_marks(layout, len(cards), kit.theme.ink)))
        if side == "backs" or kit.options.backs == "fold":
            items += [Group(card_back(kit, one), *layout.back(index)) for index, one in enumerate(cards)]
        name = kit.wording.say("cards.heading" if kit.options.backs in ("none", "fold") else f"cards.{side}")
        label = kit.wording.say("cards.sheet", side=name, sheet=number + 1, sheets=self.count)
        items += self._caption(label, self._taken[side])
        is_marked = opens and kit.options.backs in ("hand", "hand-reversed")
        return Sheet(kit.options.page.width, kit.options.page.height, tuple(items), name if is_marked else "")

    def _caption(self, label: str, taken: Box) -> list[Item]:
        """The sheet's name and how to print it, above the cards or beside them, as far as there is room."""
        kit, area = self._kit, self._kit.options.page.area
        is_above = taken.y - area.y >= _CAPTION_HEIGHT
        if not is_above and taken.x - area.x < _CAPTION_HEIGHT:
            return []
        font, text = kit.theme.regular, f"{label} · {self._advice}"
        if font.width(text, SMALLEST_SIZE) > (area.width if is_above else area.height) - 1:
            text = label
        line = (Text(0, 2.6, text, font, SMALLEST_SIZE, kit.theme.muted, "middle"),)
        x, y = area.centre
        return [Group(line, x, area.y) if is_above else Group(line, area.x, y, -90)]


def cards(kit: Kit) -> Document:
    if not kit.cards:
        raise CardforgeError(Problem(phrase("problem.no_cards_to_print")))
    if (count := len(kit.cards) * kit.options.copies) > _MAX_CARDS:
        cause = phrase("problem.too_many_cards_to_print", count=f"{count:,}", most=f"{_MAX_CARDS:,}")
        raise CardforgeError(Problem(cause))
    sheets = _CardSheets(kit)
    title = kit.title_of("cards.heading")
    duplex = kit.options.flip if kit.options.backs == "duplex" else None
    return Document(title, sheets, sheets.how_to_print, duplex)
