"""One task of a lesson, with its blanks filled: a card, and what the teacher needs beside it."""

from dataclasses import replace
from functools import cache
from typing import get_args

from cardforge.base.fields import Custom, Field, Record, Report, Values
from cardforge.base.geometry import Point
from cardforge.base.phrase import phrase
from cardforge.base.tree import Items, Node, Pairs, Text, pairs_in
from cardforge.base.values import Choice, Flag, ListOf, Words, items_of
from cardforge.formats.deck.card_parser import CARD, card_from
from cardforge.model.lesson import Action, Cue, Part, Shows, Sketch, Task, WrongAnswer, action_of
from cardforge.puzzles.figures.figure_parser import COORDINATE, FIGURE
from cardforge.puzzles.figures.plane import Finder
from cardforge.puzzles.registry import medium_of

TEXT, SHORT_TEXT = Words(700), Words(200)
_MAX_SKETCHES = 3
_UNUSED_KEYS = ("id", "title", "hint", "trick", "seconds", "printed_number", "translations")


def _answers(node: Node, report: Report, name: str) -> tuple[str, ...] | None:
    """One text, or a list of them."""
    listed = node if isinstance(node, Items) else Items(node.origin, node.line, node.column, [node])
    return ListOf(TEXT, 1, 4).read(listed, report, name)


def _label(node: Node, report: Report, name: str) -> tuple[Point, str] | None:
    if not (items := items_of(node, report, name, 3, 3)):
        return None
    x, y = (COORDINATE.read(one, report, name) for one in items[:2])
    text = Words(12).read(items[2], report, name)
    return None if x is None or y is None or text is None else ((x, y), text)


def _apart(node: Node, own: Record, report: Report) -> tuple[Values | None, Node]:
    """The values of the keys that are its `own`, and the others, which are a card's."""
    if not isinstance(node, Pairs):
        return own.read(node, report), node

    def is_own(key: Text) -> bool:
        return bool(own.known(key.text) or (not CARD.known(key.text) and own.meant(key.text)))

    mine, others = ([pair for pair in node.pairs if is_own(pair[0]) == wanted] for wanted in (True, False))
    return own.read(replace(node, pairs=mine), report), replace(node, pairs=others)


_SKETCH = Record(
    phrase("problem.noun.sketch"),
    Field("caption", SHORT_TEXT, required=True),
    Field("dark", FIGURE),
    Field("labels", ListOf(Custom(_label, {}), 1, 40)),
)


def _sketch(node: Node, report: Report, name: str) -> Sketch | None:
    values, keys = _apart(node, _SKETCH, report)
    if values is None or "caption" not in values or not isinstance(keys, Pairs):
        return None
    dark = values["dark"].sticks if "dark" in values else ()
    sketch = Sketch(values["caption"], None, dark, values.get("labels", ()))
    if not keys.pairs:
        return sketch
    if not any(CARD.known(key.text) in ("ask", "goal") for key, _ in keys.pairs):
        # A trick card is a start that is drawn, and nothing more.
        trick = Text(node.origin, node.line, node.column, "trick")
        keys = replace(keys, pairs=[*keys.pairs, (trick, trick)])
    if not (card := card_from(keys, 1, report)):
        return None
    picture = medium_of(card.puzzle).picture(card.puzzle)
    if None in map(Finder(picture.sticks).index, dark):
        report.error(values.nodes["dark"], phrase("problem.lesson.dark_astray"))
    return sketch._replace(picture=picture)


_CUE = Record(
    phrase("problem.noun.cue"),
    Field("do", TEXT),
    Field("say", TEXT, mistaken=("ask", "question")),
    Field("hear", Custom(_answers, {}), mistaken=("answers", "expect")),
    Field("then", TEXT),
    example="{say: How do you know?}",
    listed=True,
)


def _cue(node: Node, report: Report, name: str) -> Cue | None:
    values = _CUE.read(node, report, name)
    if values is not None and not (values.nodes or values.has_strays):
        report.error(node, phrase("problem.lesson.empty_cue"))
    return Cue(**values) if values else None


SCRIPT = ListOf(Custom(_cue, {}), 1, 12)
_WRONG = Record(
    phrase("problem.noun.slip"),
    Field("answer", Words(60)),
    Field("sees", SHORT_TEXT),
    Field("means", TEXT, required=True),
    Field("next", TEXT, required=True),
    listed=True,
)


def _wrong_answer(node: Node, report: Report, name: str) -> WrongAnswer | None:
    values = _WRONG.read(node, report, name)
    if values is not None and not {"answer", "sees"} & values.nodes.keys():
        report.error(node, phrase("problem.lesson.slip_unseen"))
    return WrongAnswer(**values) if values and {"means", "next"} <= values.keys() else None


_OF_ANY_TASK = (
    Field("action", Choice(get_args(Action), {"remove": "take-away", "take": "take-away"})),
    Field("shows", Choice(get_args(Shows))),
)


@cache
def _keys(part: Part, is_led: bool) -> Record:
    working, board = Field("working", TEXT), ListOf(Custom(_sketch, {}), 1, _MAX_SKETCHES)
    fields = {
        "example": [Field("script", SCRIPT, required=True), Field("board", board, required=True)],
        "practice": [
            Field("script", SCRIPT, required=is_led),
            working,
            Field("note", TEXT),
            Field("dots", Flag()),
        ],
        "race": [working],
        "exit": [working, Field("wrong", ListOf(Custom(_wrong_answer, {}), 1, 3), required=True)],
    }
    return Record(phrase("problem.noun.task"), *_OF_ANY_TASK, *fields[part], example="{piles: 34, ask: tens}")


def read_task(node: Node, part: Part, is_led: bool, report: Report) -> Task | None:
    """None once the report has been told why. Moves that a card asks for are its action."""
    values, keys = _apart(node, _keys(part, is_led), report)
    unused = [key for key, _ in pairs_in(keys) or [] if CARD.known(key.text) in _UNUSED_KEYS]
    for key in unused:
        name = CARD.known(key.text) or ""
        report.error(key, phrase("problem.lesson.unused_key", name=name, n=name))
    card = None if values is None or unused else card_from(keys, 1, report)
    if values is None or card is None:
        return None
    return Task(part, card, **{"action": action_of(card.puzzle), **values})
