"""A deck as the rest of the program sees it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from cardforge.base.problems import Location
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.pace import Pace
from cardforge.game.rules import MAX_TOKENS, USUAL_TOKENS, Rules
from cardforge.puzzles.model import LEVELS, Level, Proof, Puzzle, Result
from cardforge.puzzles.registry import traits_of

NOWHERE = Location("")
_Translatable = TypeVar("_Translatable", "Card", "Deck")


@dataclass(frozen=True, slots=True)
class Translation:
    """`texts` are keys of a card or a deck, with their text in this language."""

    language: str
    texts: tuple[tuple[str, str], ...]
    key_locations: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Card:
    """`number` is its place in the deck, from 1. `trick` is a trick card's answer in its author's words.

    `printed_number` is the number that it had in the deck from which it was chosen.
    """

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
    printed_number: int | None = field(default=None, kw_only=True)
    translations: tuple[Translation, ...] = field(default=(), kw_only=True)
    where: Location = field(default=NOWHERE, compare=False, repr=False)
    key_locations: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)

    @property
    def has_own_question(self) -> bool:
        """Whether it is `ask: own`, whose answer is its author's word."""
        return not self.trick and not traits_of(self.puzzle).is_proved

    def locate(self, key: str) -> Location:
        """Where this key's value stands, or else the card."""
        return self.key_locations.get(key, self.where)

    def in_language(self, language: str) -> "Card":
        """A copy with the texts that it has in that language; the others stay."""
        return _translated(self, language)


@dataclass(frozen=True, slots=True)
class Deck:
    """`minutes` and `players` ask for a board fitted to a lesson at `pace`, unless `keep_board`."""

    title: str
    cards: tuple[Card, ...]
    language: str = "en"
    board: Board = CLASSIC_BOARD
    rules: Rules = field(default_factory=Rules)
    minutes: int | None = None
    players: int | None = None
    pace: Pace = field(default=Pace(), kw_only=True)
    keep_board: bool = field(default=False, kw_only=True)
    author: str = field(default="", kw_only=True)
    terms: str = field(default="", kw_only=True)
    translations: tuple[Translation, ...] = field(default=(), kw_only=True)
    path: Path | None = field(default=None, compare=False)
    where: Location = field(default=NOWHERE, compare=False, repr=False)
    key_locations: Mapping[str, Location] = field(default_factory=dict, compare=False, repr=False)

    @property
    def most_teams(self) -> int:
        """Into which a whole class is parted."""
        return self.players or (USUAL_TOKENS if self.rules.led else MAX_TOKENS)

    def locate(self, key: str) -> Location:
        """Where this key's value stands, or else the deck."""
        return self.key_locations.get(key, self.where)

    def in_language(self, language: str) -> "Deck":
        """A copy for a kit in that language, with its title and cards translated where they can be."""
        cards = tuple(card.in_language(language) for card in self.cards)
        return replace(_translated(self, language), language=language, cards=cards)


@dataclass(frozen=True, slots=True)
class ProvedCard:
    """A card with all that is printed about it settled.

    `answer` leads the key: the author's, checked and shifted into the start's frame, or else the plainest.
    It is None only for a trick card that draws no answer, or a card with no known solution.
    `level` is None only for an author's own question that states none.
    """

    card: Card
    proof: Proof
    answer: Result | None
    level: Level | None
    seconds: int

    @property
    def rank(self) -> int:
        """Its level's place, from 0 for easy. A card with none counts as medium."""
        return LEVELS.index(self.level or "medium")


def _translated(original: _Translatable, language: str) -> _Translatable:
    for one in original.translations:
        if one.language == language:
            texts: dict[str, Any] = dict(one.texts)
            return replace(original, **texts, key_locations={**original.key_locations, **one.key_locations})
    return original
