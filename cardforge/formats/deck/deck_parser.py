"""A deck's own keys and cards, from its tree; and the JSON Schema that they make."""

import json
import re
from bisect import bisect_right
from dataclasses import replace
from itertools import islice
from pathlib import Path

from cardforge.base.fields import Custom, Field, Record, Report, Schema, Values, unread
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.spelling import quoted
from cardforge.base.tree import Items, Node, Pairs, Text
from cardforge.base.values import Choice, ListOf, Words, items_of
from cardforge.base.wording import languages
from cardforge.formats.deck.board_parser import BOARD, KEEP_BOARD, RULES, board_and_rules
from cardforge.formats.deck.card_parser import (
    CARD,
    ID,
    LEVEL,
    TITLE,
    card_from,
    card_id,
    id_node,
    translations_of,
)
from cardforge.formats.deck.puzzle_parser import ALLOW, DIGITS, STARTS
from cardforge.formats.format_version import ENCODING, FORMAT_VERSION, VERSION
from cardforge.model.deck import Card, Deck
from cardforge.model.measures import MINUTES, PACE, TOKENS
from cardforge.puzzles.registry import kinds

MAX_CARDS = 20_000
MAX_INCLUDES = 100

_START_OF_A_CARD = re.compile(rf"\n[ {{-]++(?:{'|'.join(STARTS)}):")
_TITLE = Field("title", TITLE, "The name of the game. Default: the name of the file.", mistaken=("name",))
_LANGUAGE_NAMES = {"english": "en", "filipino": "fil", "tagalog": "fil", "tl": "fil"}


class _Kinds:
    """The kinds of card. They are looked up when they are needed, since that imports every family."""

    def read(self, node: Node, report: Report, name: str) -> str | None:
        return Choice([*kinds(), "trick"]).read(node, report, name)

    def schema(self) -> Schema:
        return Choice([*kinds(), "trick"]).schema()


_INCLUDED_DECK = Record(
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
        ListOf(ID, 1, MAX_CARDS, commas=True),
        "Only the cards with these ids, in this order.",
        mistaken=("cards",),
    ),
    Field("level", ListOf(LEVEL, 1, commas=True), "Only cards of these levels."),
    Field("kind", ListOf(_Kinds(), 1, commas=True), "Only cards of these kinds.", mistaken=("type",)),
    example="{deck: classic, level: easy}",
)


class _Includes:
    """The sound entries of `include:`. A bare name stands for `{deck: name}`."""

    def read(self, node: Node, report: Report, name: str) -> list[Values] | None:
        items = node.items if isinstance(node, Items) else [node]
        if len(items) > MAX_INCLUDES:
            report.error(node, phrase("problem.include.too_many_decks", most=MAX_INCLUDES))
            return None
        entries = []
        for item in items:
            if isinstance(item, Text):
                item = Pairs(item.origin, item.line, item.column, [(replace(item, text="deck"), item)])
            entry = _INCLUDED_DECK.read(item, report)
            if entry and "deck" in entry and not entry.failed():
                entries.append(entry)
        return entries

    def schema(self) -> Schema:
        entry = {"anyOf": [{"type": "string"}, _INCLUDED_DECK.schema()]}
        return {"anyOf": [entry, {"type": "array", "items": entry, "maxItems": MAX_INCLUDES}]}


class _Cards:
    """The cards as nodes: `deck_from` reads them, once it has the deck's `allow` and `digits`."""

    def read(self, node: Node, report: Report, name: str) -> list[Node] | None:
        return items_of(node, report, name, 0, MAX_CARDS)

    def schema(self) -> Schema:
        card = {**CARD.schema(), "oneOf": [{"required": [start]} for start in STARTS]}
        return {"type": "array", "items": card, "maxItems": MAX_CARDS}


DECK = Record(
    phrase("problem.deck.noun"),
    VERSION,
    _TITLE,
    translations_of(_TITLE),
    Field("language", Choice(languages(), _LANGUAGE_NAMES), "The language of the kit. Default: en."),
    Field("author", Words(80), "Who made the deck. It is printed on the kit.", mistaken=("by", "authors")),
    Field(
        "terms",
        Words(300),
        "On what terms the deck may be used.",
        mistaken=("licence", "license", "copyright"),
    ),
    Field("minutes", MINUTES, "Fits the board to a lesson of this length."),
    Field("players", TOKENS, "How many tokens the board is fitted for."),
    Field("pace", PACE, "What is assumed when a game is timed."),
    KEEP_BOARD,
    ALLOW,
    DIGITS,
    Field(
        "cards",
        _Cards(),
        "The cards, each with an equation, a figure, sticks, a heap or a pattern, and a task.",
        mistaken=("puzzles",),
    ),
    Field(
        "include",
        _Includes(),
        "Other decks to draw cards from. Their cards come after this deck's own.",
        mistaken=("import", "from", "decks"),
    ),
    BOARD,
    RULES,
    ENCODING,
    Field("anchors", Custom(unread, {}), "A place for values that aliases copy."),
    example=f"cardforge: {FORMAT_VERSION}",
)


def refuse_too_many_cards(text: str, name: str) -> None:
    """Counted in the text, since so long a file takes seconds to parse."""
    if found := next(islice(_START_OF_A_CARD.finditer(text), MAX_CARDS, None), None):
        where = Location(name, text.count("\n", 0, found.end()) + 1, 1)
        raise CardforgeError(Problem(phrase("problem.deck.too_many_cards", most=f"{MAX_CARDS:,}"), where))


def deck_from(values: Values, path: Path, report: Report) -> Deck:
    report.problems = [_with_its_card(problem, values) for problem in report.problems]
    board, rules = board_and_rules(values, report)
    return Deck(
        values.get("title", path.stem),
        _cards(values, report),
        values.get("language", "en"),
        board,
        rules,
        values.get("minutes"),
        values.get("players"),
        path,
        values.node.where,
        values.locations(),
        translations=values.get("translations", ()),
        **{key: values[key] for key in ("author", "terms", "pace", "keep_board") if key in values},
    )


def _with_its_card(problem: Problem, values: Values) -> Problem:
    """Faults of spelling are found before the cards are, so they name none yet."""
    where, cards = problem.where, values.get("cards")
    if problem.card or not (cards and where and where.line) or not isinstance(values.node, Pairs):
        return problem
    line = where.line - 1
    key = max(
        (key for key, _ in values.node.pairs if key.line <= line), key=lambda key: key.line, default=None
    )
    number = bisect_right(cards, line, key=lambda card: card.line)
    if key is not values.keys_typed["cards"] or not number or (number > 1 and cards[number - 2].line == line):
        return problem
    return replace(problem, card=card_id(cards[number - 1], number))


def _cards(values: Values, report: Report) -> tuple[Card, ...]:
    cards, allows = [], values.get("allow", frozenset())
    first_with: dict[str, Node] = {}
    for number, node in enumerate(values.get("cards", ()), 1):
        report.card = name = card_id(node, number)
        if name in first_with:
            _report_shared_id(name, first_with[name], node, report)
        first_with.setdefault(name, node)
        if card := card_from(node, number, report, allows, values.get("digits", ())):
            cards.append(card)
    report.card = None
    return tuple(cards)


def _report_shared_id(name: str, first: Node, second: Node, report: Report) -> None:
    own, other = id_node(second), id_node(first)
    line = (other if other and own is not other else first).where.line
    cause = phrase("problem.deck.shared_id", id=quoted(name), line=line or "?")
    hint = None if own and other else phrase("problem.deck.number_is_id", advice=cause.hint)
    report.error(own if own and own is not other else second, cause, hint)


def deck_schema() -> Schema:
    """It describes a deck in its plain spelling; the reader is more lenient, and also checks the meaning."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Cardforge deck",
        "description": "Matchstick puzzles, and the board and rules of the game that is played with them.",
        **DECK.schema(),
        "required": ["cardforge"],
        "anyOf": [{"required": ["cards"]}, {"required": ["include"]}],
    }


def schema_text() -> str:
    return json.dumps(deck_schema(), indent=2) + "\n"
