"""Where a game stands."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from cardforge.base.phrase import Phrase, phrase
from cardforge.game.board import Board
from cardforge.game.rules import Rules

# What is awaited: a roll for the order, a turn's roll, its card, a bell's card, the roll that a bell
# grants, a roll for a tied place, or nothing.
Stage = Literal["order", "roll", "card", "bell", "bonus", "tie", "over"]

# Groups of tokens, best first. Those within a group are tied.
Ranking: TypeAlias = tuple[tuple[str, ...], ...]


class State(NamedTuple):
    """A game. A token's position is None until its first roll. `finished` is in order of place."""

    players: tuple[str, ...]
    board: Board
    rules: Rules
    positions: Mapping[str, int | None]
    stage: Stage
    # Those whose event is awaited: one, or under the together rule several, in any order.
    waiting: tuple[str, ...]
    order: tuple[str, ...] | None = None
    finished: tuple[str, ...] = ()
    round: int = 0
    cards_drawn: int = 0
    lesson_over: bool = False
    # This round's rolls and results, those still to move in it, and those who are home with no place yet.
    rolls: Mapping[str, int] = {}
    results: Mapping[str, bool] = {}
    to_move: tuple[str, ...] = ()
    arrived: tuple[str, ...] = ()
    # The bells that have rung for the token that is moving.
    rung: tuple[int, ...] = ()
    # A ranking that is being rolled for.
    ranking: Ranking = ()
    tie_rolls: Mapping[str, int] = {}

    @property
    def needs(self) -> Literal["roll", "card"] | None:
        if self.stage == "over":
            return None
        return "card" if self.stage in ("card", "bell") else "roll"

    @property
    def racing(self) -> tuple[str, ...]:
        """The tokens without a place, in the order of play."""
        return tuple(player for player in self.order or self.players if player not in self.finished)

    @property
    def places_left(self) -> int:
        return self.rules.places_among(len(self.players)) - len(self.finished)

    @property
    def prompt(self) -> Phrase:
        """What should happen next."""
        stage = "shared_card" if self.stage == "card" and self.rules.together else self.stage
        players = self.waiting or self.finished
        return phrase(f"game.prompt.{stage}", player=players[0], players=players)

    @property
    def heading(self) -> Phrase:
        """The part of the game that is being played."""
        return phrase("game.heading.round", n=self.round) if self.round else phrase("game.heading.order")

    def space_of(self, player: str) -> int:
        return self.positions[player] or 0


def ranked(scores: Mapping[str, int], players: tuple[str, ...]) -> Ranking:
    """The players grouped by score, highest first, each group in their given order."""
    levels = sorted({scores[player] for player in players}, reverse=True)
    return tuple(tuple(player for player in players if scores[player] == level) for level in levels)
