"""Opening a deck, and proving every card in it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from cardforge.api.lettering import unprintable
from cardforge.api.proving import Solver, prove_card, repeats
from cardforge.bundled import DECKS, names_in
from cardforge.content.deck import Deck, ProvedCard
from cardforge.content.fields import in_file_order
from cardforge.content.including import Gathering
from cardforge.content.reading import NO_CARDS, Reading, find_deck, read_deck
from cardforge.problems import CardforgeError, Problem, raise_errors
from cardforge.puzzles import solving
from cardforge.source.yaml_reader import read_text

# A deck, its file, the name of a bundled one, or None for the classic deck.
DeckSource: TypeAlias = Deck | str | PathLike[str] | None
# Told how many are done, and how many there are.
Progress: TypeAlias = Callable[[int, int], None]


@dataclass(frozen=True, slots=True)
class Examination:
    """`cards` are those that were sound enough to prove, and `files` all that were read."""

    deck: Deck
    cards: tuple[ProvedCard, ...]
    problems: tuple[Problem, ...]
    files: tuple[Path, ...]


@dataclass(frozen=True, slots=True)
class BundledDeck:
    name: str
    title: str
    cards: int
    about: str


def bundled_decks() -> tuple[BundledDeck, ...]:
    """The classic deck first. What a deck is `about` is the comment on its first line."""
    listed = []
    for name in sorted(names_in(DECKS), key=lambda name: name != "classic"):
        path = DECKS / f"{name}.yaml"
        deck, about = load_deck(path), read_text(path).partition("\n")[0].lstrip("# ")
        listed.append(BundledDeck(name, deck.title, len(deck.cards), about))
    return tuple(listed)


def load_deck(deck: DeckSource = None) -> Deck:
    """Reads a deck without proving it. Raises `CardforgeError` where the file has errors."""
    return sound_reading(deck).deck


def validate(deck: DeckSource = None) -> tuple[Problem, ...]:
    """Every error and warning, in the order of the file. It never raises for a fault in the deck."""
    try:
        return proofread(deck).problems
    except CardforgeError as error:
        return error.problems


def proofread(source: DeckSource, progress: Progress | None = None) -> Examination:
    """As `examine`, with a warning for each text that a build would find no letters for."""
    examination = examine(source, progress)
    problems = in_file_order([*examination.problems, *unprintable(examination.deck)])
    return replace(examination, problems=problems)


def sound_reading(source: DeckSource) -> Reading:
    reading = reading_of(source)
    raise_errors(reading.problems)
    return reading


def examine(
    source: DeckSource | Reading, progress: Progress | None = None, solver: Solver = solving.prove
) -> Examination:
    """Raises `CardforgeError` only where there is no such deck."""
    reading = reading_of(source)
    deck, problems = reading.deck, list(reading.problems)
    cards = []
    for done, card in enumerate(deck.cards, 1):
        proved_card, found = prove_card(card, deck.rules, solver)
        cards.append(proved_card)
        problems += found
        if progress:
            progress(done, len(deck.cards))
    problems += repeats(deck.cards)
    return Examination(deck, tuple(cards), in_file_order(problems), tuple(reading.files))


def proved(source: DeckSource | Reading | Examination, progress: Progress | None = None) -> Examination:
    """As `examine`, but an error in the deck raises `CardforgeError` with all its problems."""
    examination = source if isinstance(source, Examination) else examine(source, progress)
    raise_errors(examination.problems)
    return examination


def reading_of(source: DeckSource | Reading) -> Reading:
    if isinstance(source, Reading):
        return source
    if isinstance(source, Deck):
        faults = () if source.cards else (Problem(NO_CARDS),)
        return Reading(_with_distinct_cards(source), faults, (source.path,) if source.path else ())
    return read_deck(find_deck(Path(source) if isinstance(source, PathLike) else source))


def _with_distinct_cards(deck: Deck) -> Deck:
    """Cards put together in Python may share numbers and ids: each from `read_card` is number 1."""
    if len({card.number for card in deck.cards}) == len({card.id for card in deck.cards}) == len(deck.cards):
        return deck
    gathering = Gathering((), 0)
    for card in deck.cards:
        gathering.append(card, "card")
    return replace(deck, cards=tuple(gathering.cards))
