"""Finding a deck and reading it, with every problem that it has."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cardforge.bundled import DECKS, names_in
from cardforge.content.card_reading import card_from, card_id
from cardforge.content.deck import Card, Deck
from cardforge.content.deck_reading import DECK, deck_from
from cardforge.content.fields import Report
from cardforge.content.format_version import read_root
from cardforge.problems import CardforgeError, Location, Problem
from cardforge.source.tree import tree_of
from cardforge.source.yaml_reader import parse_yaml, read_yaml


@dataclass(frozen=True, slots=True)
class Reading:
    """`deck` has the cards that are sound enough to be proved, under their own numbers."""

    deck: Deck
    problems: tuple[Problem, ...]
    files: tuple[Path, ...]


def find_deck(name_or_path: str | Path | None) -> Path:
    if name_or_path is None:
        return DECKS / "classic.yaml"
    if not Path(name_or_path).is_file() and str(name_or_path) in names_in(DECKS):
        return DECKS / f"{name_or_path}.yaml"
    return Path(name_or_path)


def read_deck(path: Path, *, confined: bool = False) -> Reading:
    return read_deck_text(None, path, confined=confined)


def read_deck_text(text: str | None, path: Path, *, confined: bool = False) -> Reading:
    report = Report()
    try:
        tree = read_yaml(path) if text is None else parse_yaml(text, str(path))
        deck = deck_from(read_root(tree, DECK, report), path, report)
    except CardforgeError as error:
        return Reading(Deck(path.stem, (), path=path, where=Location(str(path))), error.problems, (path,))
    return Reading(deck, report.in_order(), (path,))


def read_card(mapping: Mapping[str, object], number: int = 1) -> Card:
    """A card from plain values. Raises `CardforgeError` with all its problems."""
    node, report = tree_of(mapping), Report()
    report.card = card_id(node, number)
    card = card_from(node, number, report)
    report.raise_errors()
    assert card is not None
    return card
