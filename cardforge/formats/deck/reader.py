"""A deck from one file's bytes, a card from its keys, and the errors of a deck that was made in Python."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardforge.base.fields import Report, Values
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem, has_errors
from cardforge.base.tree import Node, Pairs, tree_of
from cardforge.formats.deck.card_parser import CARD, card_from, card_id
from cardforge.formats.deck.deck_parser import DECK, deck_from, refuse_too_many_cards
from cardforge.formats.format_version import FORMAT_VERSION, read_root
from cardforge.model.deck import Card, Deck
from cardforge.source.encodings import decode, encoding_notices
from cardforge.source.files import read_bytes
from cardforge.source.yaml.reader import parse_yaml

SHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
# What `errors_in` checks. A puzzle comes from the parser or the generator, and an answer is judged by proof.
_CARD_KEYS = ("title", "text", "hint", "source", "trick", "seconds", "level")


def is_spreadsheet(path: Path, content: bytes | None = None) -> bool:
    """Told by its name; but Notepad saves YAML as .txt, and Excel saves sheets so too."""
    if path.suffix.lower() == ".txt":
        with suppress(CardforgeError):
            text = decode(read_bytes(path) if content is None else content, "")
            return not re.search(r"(?im)^[ \t]*(cardforge|cards) *:", text)
    return path.suffix.lower() in SHEET_ENDINGS


def _is_a_lesson(root: Node) -> bool:
    keys = {key.text for key, _ in root.pairs} if isinstance(root, Pairs) else set()
    return {"objective", "practice"} <= keys and "cards" not in keys


def parse_deck(content: bytes, path: Path, report: Report) -> tuple[Deck, Values]:
    """The file's own cards that are sound, and the keys at its top. Raises where it is no deck at all."""
    name = str(path)
    if is_spreadsheet(path, content):
        from cardforge.formats.deck.sheet_parser import sheet_tree

        keys = read_root(sheet_tree(content, name), DECK, report)
    else:
        text = decode(content, name)
        report.extend(encoding_notices(content, name))
        refuse_too_many_cards(text, name)
        tree = parse_yaml(text, name)
        if _is_a_lesson(tree.root):
            raise CardforgeError(Problem(phrase("problem.lesson.not_a_deck"), tree.root.where))
        keys = read_root(tree, DECK, report)
        if "cardforge" not in keys.nodes and keys.nodes and not has_errors(tree.problems):
            report.warn(keys.node, phrase("problem.deck.no_version", version=FORMAT_VERSION))
    return deck_from(keys, path, report), keys


def read_card(keys: Mapping[str, object], number: int = 1) -> Card:
    """A card from plain values. Raises `CardforgeError` with all its problems."""
    node, report = tree_of(keys), Report()
    report.card = card_id(node, number)
    card = card_from(node, number, report)
    report.raise_errors()
    assert card is not None
    return card


def errors_in(deck: Deck) -> tuple[Problem, ...]:
    """The errors that the deck would have if it were read from a file."""
    from cardforge.formats.deck.writer import deck_to_mapping

    report, keys = Report(), deck_to_mapping(replace(deck, cards=()))
    if deck.path and deck.title == deck.path.stem:
        keys.pop("title", None)
    if values := DECK.read(tree_of(keys), report):
        deck_from(values, Path(), report)
    for card in deck.cards:
        report.card = card.id
        for key in _CARD_KEYS:
            if (value := getattr(card, key)) not in (None, ""):
                CARD.fields[key].kind.read(tree_of(value), report, key)
    found = [replace(one, where=None) for one in report.problems if one.severity == "error"]
    return tuple(found if deck.cards else [*found, Problem(phrase("problem.no_cards"))])
