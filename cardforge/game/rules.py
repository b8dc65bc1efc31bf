"""The choices that a deck makes about play, and the numbers that no deck changes."""

from dataclasses import dataclass
from typing import Literal

Finish = Literal["reach", "exact", "bounce"]

MIN_TOKENS, MAX_TOKENS = 2, 6
USUAL_TOKENS = 4
MAX_PEOPLE = 2  # to one token
DIE = (1, 2, 3, 4, 5, 6)
STEPS_FOR_FAILING = 1
HINT_SECONDS = 10  # that a hint takes off the clock


@dataclass(frozen=True, slots=True)
class Rules:
    """With `together`, every token tries the same card, and that one card also settles its bells.

    Without `shuffle`, the cards come in their order. In a game that is `led`, the teacher reads each aloud,
    and there is no clock.
    """

    seconds: int = 60
    finish: Finish = "reach"
    chain: bool = True
    places: int = 1
    together: bool = False
    shuffle: bool = True
    led: bool = False

    @property
    def way(self) -> str:
        """The way of play, as the keys of the wording files name it."""
        return "together" if self.together else "in_turn"

    @property
    def table_tokens(self) -> int:
        """The tokens at a table where the deck names none: together, nobody waits for the others."""
        return MAX_TOKENS if self.together else USUAL_TOKENS

    def places_among(self, tokens: int) -> int:
        """How many tokens must finish to end the game: the last of several never races alone."""
        return max(1, min(self.places, tokens - 1))
