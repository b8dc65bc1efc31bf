"""Holding a `Deck` that was made or changed in Python to the rules of a deck's file."""

from dataclasses import replace
from pathlib import Path

from cardforge.base.fields import Report
from cardforge.base.phrase import phrase
from cardforge.base.problems import Problem
from cardforge.base.tree import tree_of
from cardforge.formats.deck.card_parser import CARD
from cardforge.formats.deck.deck_parser import DECK, deck_from
from cardforge.formats.deck.writer import deck_to_mapping
from cardforge.model.deck import Deck

# A card's puzzle comes from the parser or the generator, and its answer is judged when it is proved.
_CARD_KEYS = ("title", "text", "hint", "source", "trick", "seconds", "level")


def errors_in(deck: Deck) -> tuple[Problem, ...]:
    """The errors that the deck would have if it were read from a file."""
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
