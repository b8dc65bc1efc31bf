"""A deck as the rest of the program sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.rules import Rules
from cardforge.problems import Location
from cardforge.puzzles.model import Level, Proof, Puzzle, Result

NOWHERE = Location("")


@dataclass(frozen=True, slots=True)
class Card:
    """`number` is its place in the deck, from 1. `trick` is a trick card's answer in its author's words."""

    id: str
    number: int
    puzzle: Puzzle
    title: str = ""
    text: str = ""
    hint: str = ""
    source: str = ""
    trick: str = ""
    seconds: int | None = None
    level: Level | None = None
    answer: Result | None = None
    where: Location = field(default=NOWHERE, compare=False, repr=False)
    key_locations: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)

    def locate(self, key: str) -> Location:
        """Where this key's value stands, or else the card."""
        return self.key_locations.get(key, self.where)


@dataclass(frozen=True, slots=True)
class Deck:
    """`minutes` and `players` ask for a board fitted to a lesson."""

    title: str
    cards: tuple[Card, ...]
    language: str = "en"
    board: Board = CLASSIC_BOARD
    rules: Rules = field(default_factory=Rules)
    minutes: int | None = None
    players: int | None = None
    path: Path | None = field(default=None, compare=False)
    where: Location = field(default=NOWHERE, compare=False, repr=False)
    key_locations: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)

    def locate(self, key: str) -> Location:
        """Where this key's value stands, or else the deck."""
        return self.key_locations.get(key, self.where)


@dataclass(frozen=True, slots=True)
class ProvedCard:
    """A card with all that is printed about it settled.

    `answer` leads the key: the author's, checked and shifted into the start's frame, or else the plainest.
    It is None only for a trick card that draws no answer, or a card with no known solution.
    """

    card: Card
    proof: Proof
    answer: Result | None
    level: Level
    seconds: int
