"""The one way to open a deck, and then to prove it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Self, TypeAlias

from cardforge.app.includes import CardCollector, DeckReader, find_deck
from cardforge.app.prove import Solver, prove_card, repeats
from cardforge.base.cancellation import stop_if_cancelled
from cardforge.base.fields import Values, in_file_order
from cardforge.base.problems import CardforgeError, Location, Problem, raise_errors
from cardforge.base.tree import spelled
from cardforge.formats.deck.reader import errors_in
from cardforge.model.deck import Deck, ProvedCard
from cardforge.puzzles import solver

# Told how many are done, and how many there are.
Progress: TypeAlias = Callable[[int, int], None]


@dataclass(frozen=True, slots=True)
class OpenedDeck:
    """`deck` has the cards that are sound enough to be proved, under their own numbers.

    `files` are all that were read. `keys` are those at the top of the deck's own file, as typed; None where
    there is none, or it is no deck at all. `cards` are there once it is `proved`.
    """

    deck: Deck
    problems: tuple[Problem, ...]
    files: tuple[Path, ...] = ()
    keys: Values | None = field(default=None, compare=False, repr=False)
    cards: tuple[ProvedCard, ...] = ()

    def proved(self, progress: Progress | None = None, search: Solver = solver.prove) -> Self:
        """A copy with its `cards`, and the problems that their proofs bring to light."""
        if self.cards:
            return self
        cards, problems = [], list(self.problems)
        for done, card in enumerate(self.deck.cards, 1):
            stop_if_cancelled()
            proved_card, found = prove_card(card, self.deck.rules, search)
            cards.append(proved_card)
            problems += found
            if progress:
                progress(done, len(self.deck.cards))
        return replace(
            self, cards=tuple(cards), problems=in_file_order([*problems, *repeats(self.deck.cards)])
        )

    def checked(self) -> Self:
        """Itself. Where it has an error, raises `CardforgeError` with all its problems."""
        raise_errors(self.problems)
        return self


# A deck, its file, the name of a bundled one, or None for the classic deck.
DeckSource: TypeAlias = Deck | OpenedDeck | str | PathLike[str] | None


def open_deck(
    source: DeckSource = None, content: bytes | None = None, *, confined: bool = False
) -> OpenedDeck:
    """The deck with every problem that reading finds. It never raises for a fault in it, or for its absence.

    `content` is read as if the file held it. A `confined` deck includes only bundled decks and its folder's.
    """
    if isinstance(source, OpenedDeck):
        return source
    if isinstance(source, Deck):
        deck = _with_distinct_cards(source)
        return OpenedDeck(deck, errors_in(deck), (source.path,) if source.path else ())
    path = Path(name := spelled(source))
    try:
        path = find_deck(None if source is None else name) if content is None else path
    except CardforgeError as error:
        return OpenedDeck(_empty(path), error.problems, (path,))
    reader = DeckReader(path, confined)
    found, problems = reader.deck_at(path, content)
    return OpenedDeck(found or _empty(path), problems, tuple(dict.fromkeys(reader.files)), reader.keys)


def load_deck(deck: DeckSource = None) -> Deck:
    """Reads a deck without proving it. Raises `CardforgeError` where the file has errors."""
    return open_deck(deck).checked().deck


def _empty(path: Path) -> Deck:
    return Deck(path.stem, (), path=path, where=Location(str(path)))


def _with_distinct_cards(deck: Deck) -> Deck:
    """Cards put together in Python may share numbers and ids: each from `read_card` is number 1."""
    if len({card.number for card in deck.cards}) == len({card.id for card in deck.cards}) == len(deck.cards):
        return deck
    collector = CardCollector((), 0)
    for card in deck.cards:
        collector.append(card, "card")
    return replace(deck, cards=tuple(collector.cards))
