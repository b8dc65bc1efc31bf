"""The cards and the board for a print shop: one side to a page, in four inks, with bleed."""

from collections.abc import Iterator
from dataclasses import replace

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Group, Sheet, Style
from cardforge.drawing.theme import WHITE
from cardforge.kit.board.sheet import board_sheet
from cardforge.kit.cards.back import card_back
from cardforge.kit.cards.face import card_face
from cardforge.kit.kit import Kit

_BLEED = 25.4 / 8
# A coloured edge round the board, wide enough to hide a cut that is a little off.
_BOARD_EDGE = 6.0


class _CardSides:
    """Each card's front and then its back, drawn as they are read."""

    def __init__(self, kit: Kit) -> None:
        self._kit = replace(kit, options=replace(kit.options, bleed=_BLEED))

    def __len__(self) -> int:
        return 2 * len(self._kit.cards)

    def __iter__(self) -> Iterator[Sheet]:
        for proved in self._kit.cards:
            for side in (card_face, card_back):
                yield Sheet(*self._kit.options.card_size, side(self._kit, proved)).with_bleed(_BLEED)


def shop_cards(kit: Kit) -> Document:
    width, height = kit.options.card_size
    advice = phrase("outputs.shop", width=float(width), height=float(height))
    return Document(kit.title_of("cards.heading"), _CardSides(kit), advice, cmyk=True)


def shop_board(kit: Kit) -> Document:
    board = board_sheet(kit)
    trim = Box(0, 0, board.width + 2 * _BOARD_EDGE, board.height + 2 * _BOARD_EDGE)
    items = (
        shapes.rect(trim.inset(-_BLEED), Style(kit.theme.brand if kit.theme.solid else WHITE)),
        shapes.rect(trim.inset(_BOARD_EDGE), Style(WHITE), _BOARD_EDGE),
        Group(board.items, _BOARD_EDGE, _BOARD_EDGE),
    )
    sheet = Sheet(trim.width, trim.height, items).with_bleed(_BLEED)
    advice = phrase("outputs.shop_board", width=round(trim.width, 1), height=round(trim.height, 1))
    return Document(kit.title_of("board.title"), [sheet], advice, cmyk=True)
