"""`include:`, by which a deck draws cards from other decks."""

from collections.abc import Sequence
from dataclasses import replace

from cardforge.base.fields import Custom, Field, Record, Report, Values
from cardforge.base.phrase import phrase
from cardforge.base.problems import Location
from cardforge.base.spelling import quoted, suggestion
from cardforge.base.tree import Items, Node, Pairs, Text
from cardforge.base.values import Choice, ListOf, Words
from cardforge.formats.deck.card_parser import ID, LEVEL
from cardforge.model.deck import Card
from cardforge.puzzles.levels import estimate_level
from cardforge.puzzles.registry import FAMILIES, kind_of
from cardforge.puzzles.solver import prove

MOST_INCLUDES = 100
_MOST_IDS = 20_000
_MOST_GUESSES = 10

_KINDS = Choice([*dict.fromkeys(family.name for family in FAMILIES), "trick"])
_ENTRY = Record(
    phrase("problem.include.noun"),
    Field(
        "deck",
        Words(),
        "A bundled deck's name, or a file's path from this deck's folder.",
        True,
        ("from", "file"),
    ),
    Field(
        "id",
        ListOf(ID, 1, _MOST_IDS, commas=True),
        "Only the cards with these ids, in this order.",
        mistaken=("cards",),
    ),
    Field("level", ListOf(LEVEL, 1, commas=True), "Only cards of these levels."),
    Field("kind", ListOf(_KINDS, 1, commas=True), "Only cards of these kinds.", mistaken=("type",)),
    example="{deck: classic, level: easy}",
)


def _entries(node: Node, report: Report, name: str) -> list[Values] | None:
    items = node.items if isinstance(node, Items) else [node]
    if len(items) > MOST_INCLUDES:
        report.error(node, phrase("problem.include.too_many_decks", most=MOST_INCLUDES))
        return None
    entries = []
    for item in items:
        if isinstance(item, Text):
            item = Pairs(item.origin, item.line, item.column, [(replace(item, text="deck"), item)])
        entry = _ENTRY.read(item, report)
        if entry and "deck" in entry and not entry.failed():
            entries.append(entry)
    return entries


_ENTRY_SCHEMA = {"anyOf": [{"type": "string"}, _ENTRY.schema()]}
INCLUDE = Field(
    "include",
    Custom(
        _entries,
        {"anyOf": [_ENTRY_SCHEMA, {"type": "array", "items": _ENTRY_SCHEMA, "maxItems": MOST_INCLUDES}]},
    ),
    "Other decks to draw cards from. Their cards come after this deck's own.",
    mistaken=("import", "from", "decks"),
)


def chosen(cards: Sequence[Card], entry: Values, report: Report) -> list[Card]:
    """The cards that meet all of the entry's conditions."""
    found = _by_id(cards, entry, report) if "id" in entry else list(cards)
    had_some = bool(found)
    if "kind" in entry:
        found = [card for card in found if kind_of(card.puzzle) in entry["kind"]]
    if "level" in entry:
        found = [card for card in found if _level(card) in entry["level"]]
    if had_some and not found:
        report.warn(entry.node, phrase("problem.include.none_chosen", name=quoted(entry["deck"])))
    return found


class CardCollector:
    """Included cards, numbered on from the deck's own, each once and with an id that no other has."""

    def __init__(self, own: Sequence[Card], count: int) -> None:
        self.cards = list(own)
        self.count = count
        self._ids = {card.id for card in own}
        self._places: set[Location] = set()

    def add(self, card: Card, deck_name: str) -> None:
        if card.where not in self._places:
            self._places.add(card.where)
            self.append(card, deck_name)

    def append(self, card: Card, deck_name: str) -> None:
        self.count += 1
        is_named = "id" in card.key_locations or card.id != str(card.number)
        name = card.id if is_named else str(self.count)
        unique, repeat = name, 0
        while unique in self._ids:
            repeat += 1
            unique = f"{deck_name[:30]}-{name[:60]}" + (f"-{repeat}" if repeat > 1 else "")
        self._ids.add(unique)
        self.cards.append(replace(card, id=unique, number=self.count, printed_number=None))


def _by_id(cards: Sequence[Card], entry: Values, report: Report) -> list[Card]:
    by_id, listed = {card.id: card for card in cards}, entry.nodes["id"]
    lacking = [(index, name) for index, name in enumerate(entry["id"]) if name not in by_id]
    for count, (index, name) in enumerate(lacking):
        hint = suggestion(name, by_id, "problem.include.its_ids") if count < _MOST_GUESSES else None
        at = listed.items[index] if isinstance(listed, Items) else listed
        report.error(
            at, phrase("problem.include.no_card", name=quoted(entry["deck"]), card=quoted(name)), hint
        )
    return [by_id[name] for name in entry["id"] if name in by_id]


def _level(card: Card) -> str:
    return card.level or estimate_level(card.puzzle, prove(card.puzzle))
