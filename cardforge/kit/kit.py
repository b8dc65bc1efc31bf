"""All that a piece needs to draw itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardforge.base.wording import Wording
from cardforge.drawing.theme import Theme
from cardforge.kit.answer_notes import AnswerNotes
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import Deck, ProvedCard

if TYPE_CHECKING:
    from cardforge.model.lesson import Plan


@dataclass(frozen=True, slots=True)
class Kit:
    """`cards` are those chosen for printing. `deck` already has the fitted board, where one was asked for.

    `notes` are by card id, and are filled in only for a piece that has a key.
    Only a lesson's kit has a `plan`.
    """

    deck: Deck
    cards: tuple[ProvedCard, ...]
    options: BuildOptions
    theme: Theme
    wording: Wording
    notes: Mapping[str, AnswerNotes] = field(default_factory=dict)
    plan: "Plan | None" = None
