"""The kit's own drawings, for the page to show."""

import base64
from dataclasses import replace

from cardforge.app.kits import preview_kit
from cardforge.app.prove import prove_card
from cardforge.base.geometry import Box
from cardforge.base.wording import Wording
from cardforge.drawing.scene import Sheet
from cardforge.export.svg import svg_text
from cardforge.kit.cards.face import card_sheet
from cardforge.kit.kit import Kit
from cardforge.kit.layout.puzzle_art import draw_change, draw_result
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.puzzles.model import Result
from cardforge.puzzles.registry import traits_of
from cardforge.studio.calls import Reply
from cardforge.studio.snapshot import remembered_proof
from cardforge.views.card import CardView

_WITH_ITS_START = Box(0, 0, 110, 42)
# By whether it is a row.
_ALONE = {True: Box(0, 0, 56, 24), False: Box(0, 0, 40, 30)}
_LONGEST_STICK = 14


def screen_kit(deck: Deck, *cards: ProvedCard) -> Kit:
    """A kit of just these cards. The wall has one shape of card, whatever size the user's settings print."""
    return preview_kit(replace(deck, cards=()), cards, card_size="poker", large_print=False)


def as_address(sheet: Sheet) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg_text(sheet).encode()).decode()


def face_sheet(deck: Deck, card: Card) -> Sheet:
    kit = screen_kit(deck, prove_card(card, deck.rules, remembered_proof)[0])
    return card_sheet(kit, kit.cards[0])


def face_response(deck: Deck, card: Card, *, keep: bool = False) -> Reply:
    return Reply(svg_text(face_sheet(deck, card)).encode(), "image/svg+xml", lasting=keep)


def answer_sheet(kit: Kit, proved: ProvedCard, result: Result) -> Sheet:
    """The answer that leads the key is drawn beside its start, as it is there."""
    puzzle, leads = proved.card.puzzle, result == proved.answer
    box = _WITH_ITS_START if leads else _ALONE[bool(traits_of(puzzle).row)]
    how = kit, puzzle, result, box.inset(1), _LONGEST_STICK
    return Sheet(box.width, box.height, tuple(draw_change(*how)) if leads else (draw_result(*how),))


def in_words(card: Card, deck: Deck, wording: Wording) -> dict[str, str]:
    """What stands for a card's picture, in a search and to a screen reader."""
    view = CardView(replace(card.in_language(deck.language), translations=()), wording)
    return {"title": view.card.title, "equation": view.traits.row, "task": view.task}
