"""Opening a deck, and proving every card in it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from cardforge.app.printing.glyph_check import unprintable
from cardforge.app.printing.trial_print import overflowing
from cardforge.app.prove import Solver, prove_card, repeats
from cardforge.base.bundled import DECKS, USUAL_CURRICULUM, names_in
from cardforge.base.fields import in_file_order
from cardforge.base.problems import CardforgeError, Problem, has_errors, raise_errors
from cardforge.formats.deck.includes import CardCollector
from cardforge.formats.deck.loader import ParsedDeck, find_deck, read_deck
from cardforge.model.deck import Deck, ProvedCard
from cardforge.puzzles import solver
from cardforge.source.yaml_reader import read_text

# A deck, its file, the name of a bundled one, or None for the classic deck.
DeckSource: TypeAlias = Deck | str | PathLike[str] | None
# Told how many are done, and how many there are.
Progress: TypeAlias = Callable[[int, int], None]


@dataclass(frozen=True, slots=True)
class ProvedDeck:
    """`cards` are those that were sound enough to prove, and `files` all that were read."""

    deck: Deck
    cards: tuple[ProvedCard, ...]
    problems: tuple[Problem, ...]
    files: tuple[Path, ...]


# A deck is not offered for a topic on which it has fewer cards.
_CARDS_TO_A_TOPIC = 3


@dataclass(frozen=True, slots=True)
class BundledDeck:
    """`topics` has the commonest first. `about` is the comment on the deck's first line."""

    name: str
    title: str
    cards: int
    about: str
    grades: tuple[int, ...] = ()
    topics: tuple[str, ...] = ()


def bundled_decks(
    *,
    grade: int | None = None,
    topic: str | None = None,
    curriculum: str = USUAL_CURRICULUM,
    language: str = "en",
) -> tuple[BundledDeck, ...]:
    """All of them, the classic deck first; or those for a grade or a topic, the best suited first."""
    from cardforge.planning.curriculum import load_curriculum

    school, ranked = load_curriculum(curriculum), []
    topic = topic and school.topic_named(topic)
    names = sorted(names_in(DECKS), key=lambda name: name != "classic")
    if grade is not None:
        school.grade(grade)
        names = [name for name in school.decks if grade in school.grades_of(name)]
    for name in names:
        path = DECKS / f"{name}.yaml"
        deck, about = read_deck(path).deck, read_text(path).partition("\n")[0].lstrip("# ")
        counts = Counter(one for card in deck.cards for one in school.topics_of(card.puzzle))
        topics = tuple(one for one, count in counts.most_common() if count >= _CARDS_TO_A_TOPIC)
        if not topic or topic in topics:
            listed = BundledDeck(
                name,
                replace(deck, cards=()).in_language(language).title,
                len(deck.cards),
                about,
                school.grades_of(name),
                topics,
            )
            ranked.append((-counts[topic or ""] / len(deck.cards), listed))
    return tuple(listed for _, listed in sorted(ranked, key=lambda pair: pair[0]))


def load_deck(deck: DeckSource = None) -> Deck:
    """Reads a deck without proving it. Raises `CardforgeError` where the file has errors."""
    return parse_valid_deck(deck).deck


def validate(deck: DeckSource = None) -> tuple[Problem, ...]:
    """Every error and warning, in the order of the file. It never raises for a fault in the deck."""
    try:
        return proofread(deck).problems
    except CardforgeError as error:
        return error.problems


def proofread(source: DeckSource, progress: Progress | None = None) -> ProvedDeck:
    """As `prove_deck`, with a warning for each text that a build would find no letters or no room for."""
    found = prove_deck(source, progress)
    problems = [*found.problems, *unprintable(found.deck)]
    if not has_errors(problems):
        problems += overflowing(found.deck, found.cards)
    return replace(found, problems=in_file_order(problems))


def parse_valid_deck(source: DeckSource) -> ParsedDeck:
    parsed = parse_deck(source)
    raise_errors(parsed.problems)
    return parsed


def prove_deck(
    source: DeckSource | ParsedDeck, progress: Progress | None = None, search: Solver = solver.prove
) -> ProvedDeck:
    """The deck with its proofs and problems. Raises `CardforgeError` only where there is no such deck."""
    parsed = parse_deck(source)
    deck, problems = parsed.deck, list(parsed.problems)
    cards = []
    for done, card in enumerate(deck.cards, 1):
        proved_card, found = prove_card(card, deck.rules, search)
        cards.append(proved_card)
        problems += found
        if progress:
            progress(done, len(deck.cards))
    problems += repeats(deck.cards)
    return ProvedDeck(deck, tuple(cards), in_file_order(problems), tuple(parsed.files))


def proved(source: DeckSource | ParsedDeck | ProvedDeck, progress: Progress | None = None) -> ProvedDeck:
    """As `prove_deck`, but an error in the deck raises `CardforgeError` with all its problems."""
    proved_deck = source if isinstance(source, ProvedDeck) else prove_deck(source, progress)
    raise_errors(proved_deck.problems)
    return proved_deck


def parse_deck(source: DeckSource | ParsedDeck) -> ParsedDeck:
    if isinstance(source, ParsedDeck):
        return source
    if isinstance(source, Deck):
        from cardforge.formats.deck.checks import errors_in

        deck = _with_distinct_cards(source)
        return ParsedDeck(deck, errors_in(deck), (source.path,) if source.path else ())
    return read_deck(find_deck(Path(source) if isinstance(source, PathLike) else source))


def _with_distinct_cards(deck: Deck) -> Deck:
    """Cards put together in Python may share numbers and ids: each from `read_card` is number 1."""
    if len({card.number for card in deck.cards}) == len({card.id for card in deck.cards}) == len(deck.cards):
        return deck
    collector = CardCollector((), 0)
    for card in deck.cards:
        collector.append(card, "card")
    return replace(deck, cards=tuple(collector.cards))
