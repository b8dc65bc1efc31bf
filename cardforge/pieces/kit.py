"""All that a piece needs to draw itself."""

from dataclasses import dataclass

from cardforge.content.deck import Deck, ProvedCard
from cardforge.content.options import PrintOptions
from cardforge.content.wording import Wording
from cardforge.drawing.theme import Theme


@dataclass(frozen=True, slots=True)
class Kit:
    """`cards` are those chosen for printing. `deck` already has the fitted board, where one was asked for."""

    deck: Deck
    cards: tuple[ProvedCard, ...]
    options: PrintOptions
    theme: Theme
    wording: Wording
