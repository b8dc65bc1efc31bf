"""One card, from its keys; and `translations:`, which a deck has too."""

import re

from cardforge.base.fields import Custom, Field, Record, Report, Values
from cardforge.base.phrase import phrase
from cardforge.base.tree import Node, Pairs, Text, Unreadable
from cardforge.base.values import Choice, Integer, Words
from cardforge.base.wording import languages
from cardforge.formats.deck.board_parser import SECONDS
from cardforge.formats.deck.puzzle_parser import ANSWER, PUZZLE_FIELDS, read_answer, read_puzzle
from cardforge.model.deck import Card, Translation
from cardforge.puzzles.model import LEVELS

ID = Words(100)
TITLE = Words(200)
LEVEL = Choice(LEVELS)


def _trick(node: Node, report: Report, name: str) -> str | None:
    """`trick: no` is how a spreadsheet says that this is no trick card. In quotes, it is an answer."""
    text = Words().read(node, report, name)
    is_bare = isinstance(node, Text) and node.style not in ("'", '"')
    return "" if text and is_bare and text.casefold() in ("no", "false", "off") else text


def translations_of(*texts: Field) -> Field:
    """The key that gives these fields again, by language."""
    one = Record(phrase("problem.deck.translation"), *texts)
    by_language = Record(
        phrase("problem.deck.translations"),
        *(Field(code, one, f"The texts for a kit in the language {code}.") for code in languages()),
        example="{fil: {title: Isda}}",
    )

    def read(node: Node, report: Report, name: str) -> tuple[Translation, ...]:
        given: dict[str, Values] = by_language.read(node, report, name) or {}
        return tuple(
            Translation(code, tuple(sorted(values.items())), values.locations())
            for code, values in sorted(given.items())
            if values
        )

    description = "Texts that take the place of these when the kit is in another language."
    return Field("translations", Custom(read, by_language.schema()), description)


_FIELDS = (
    Field("id", ID, "A name that no other card has. Default: the card's number.", mistaken=("number", "no")),
    Field("title", TITLE, "The card's heading.", mistaken=("name",)),
    Field(
        "text",
        Words(),
        "The task in your words, in place of the usual ones.",
        mistaken=("task", "description", "question"),
    ),
    *PUZZLE_FIELDS,
    Field(
        "trick",
        Custom(_trick, Words().schema()),
        "Makes this a trick card, which is not proved: its answer, in your words.",
    ),
    ANSWER,
    Field("hint", Words(), "A hint of your own.", mistaken=("clue", "tip")),
    Field("level", LEVEL, "How hard it is. Default: an estimate.", mistaken=("difficulty",)),
    Field("seconds", SECONDS, "The time allowed. Default: that of the rules.", mistaken=("time",)),
    Field(
        "printed_number", Integer(1, 999_999), "The number to print on it. Default: its place in the deck."
    ),
    Field("source", Words(), "Where the puzzle comes from.", mistaken=("author", "credit")),
)
_TRANSLATED = [
    *(field for field in _FIELDS if field.name in ("title", "text", "trick", "hint")),
    Field("answer", Words(), "The answer to `ask: own`."),
]
CARD = Record(
    phrase("problem.noun.card"),
    *_FIELDS,
    translations_of(*_TRANSLATED),
    example="{equation: 6+4=4, move: 1}",
    listed=True,
)
_ID_IN_BROKEN_CARD = re.compile(r"""(?im)(?:^[ \t-]*|[{,] *)id: +["']?([\w -]{1,100})["']?(?:[,}#]|$)""")
_AS_THEY_ARE = (
    "title",
    "text",
    "hint",
    "source",
    "trick",
    "seconds",
    "level",
    "printed_number",
    "translations",
)


def id_node(card: Node) -> Text | None:
    """The card's `id`, found ahead of the other keys so that their problems can name the card."""
    for key, value in (*card.pairs, *card.merged) if isinstance(card, Pairs) else ():
        if len(key.text) < 5 and CARD.known(key.text) == "id":
            return value if isinstance(value, Text) and value.text.strip() else None
    return None


def card_id(card: Node, number: int) -> str:
    if isinstance(card, Unreadable) and (found := _ID_IN_BROKEN_CARD.search(card.text)):
        return found[1].strip()
    node = id_node(card)
    return (node and ID.read(node, Report(), "id")) or str(number)


def card_from(
    node: Node,
    number: int,
    report: Report,
    deck_allows: frozenset[str] = frozenset(),
    deck_digits: tuple[tuple[str, str], ...] = (),
) -> Card | None:
    """The card, if it is sound enough to be proved. The report's `card` must be its id."""
    values = CARD.read(node, report)
    puzzle = None if values is None else read_puzzle(values, report, deck_allows, deck_digits)
    if values is None or puzzle is None:
        return None
    for name, key in values.keys_typed.items():
        if name not in values.nodes and not CARD.is_text(name):
            report.warn(key, phrase("problem.card_key_empty", name=name))
    if puzzle.goal and puzzle.goal.option("hidden") and not values.get("text"):
        report.error(values.nodes["goal"], phrase("problem.hidden_without_text"))
    is_own = bool(puzzle.ask and puzzle.ask.answers)
    if is_own and not values.get("text") and not values.failed("text"):
        report.error(values.nodes["ask"], phrase("problem.own_without_text"))
    if is_own and puzzle.trick:
        report.error(values.keys_typed["trick"], phrase("problem.own_with_trick"))
    for translation in values.get("translations", ()):
        if "answer" in translation.key_locations and not is_own:
            report.error(translation.key_locations["answer"], phrase("problem.translated_answer"))
        if "trick" in translation.key_locations and not puzzle.trick:
            report.error(translation.key_locations["trick"], phrase("problem.translated_trick"))
    return Card(
        values.get("id") or str(number),
        number,
        puzzle,
        answer=read_answer(values["answer"], puzzle, report) if "answer" in values else None,
        where=node.where,
        key_locations=values.locations(),
        **{name: values[name] for name in _AS_THEY_ARE if name in values},
    )
