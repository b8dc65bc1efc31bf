"""`board:` and `rules:`, as decks and recorded games have them."""

from typing import get_args

from cardforge.base.fields import Custom, Field, Record, Report, Schema, Values, report_twice, value_name
from cardforge.base.phrase import phrase
from cardforge.base.spelling import folded, nearest
from cardforge.base.tree import Items, Node, Pairs, Text
from cardforge.base.values import Choice, Flag, Integer, number_in
from cardforge.game.bells import BELL_KINDS
from cardforge.game.board import CLASSIC_BOARD, Bell, Board, failing_circles
from cardforge.game.rules import Finish, Rules

MIN_SPACES, MAX_SPACES = 3, 1000
SECONDS = Integer(1, 3600)


class _BellReader:
    """Reads one bell of any kind in `BELL_KINDS`: a word, or a key with its steps."""

    def __init__(self) -> None:
        plain = [kind for kind in BELL_KINDS.values() if not kind.usual_steps]
        stepped = [kind for kind in BELL_KINDS.values() if kind.usual_steps]
        others = {other: kind.name for kind in plain for other in kind.other_names}
        self._word = Choice([kind.name for kind in plain], also=others)
        steps = Integer(1, MAX_SPACES)
        fields = [Field(kind.name, steps, kind.description, mistaken=kind.other_names) for kind in stepped]
        self._steps = Record(phrase("problem.noun.bell"), *fields, example="{back: 7}")
        *most, last = [f"`{kind.name}`" for kind in plain] + [
            f"`{{{kind.name}: {kind.usual_steps}}}`" for kind in stepped
        ]
        self._ways = phrase("problem.bell_ways", most=", ".join(most), last=last)

    def read(self, space: int, node: Node, report: Report) -> Bell | None:
        if kind := self._word.match(node):
            return Bell(space, kind)
        if not isinstance(node, Pairs):
            near = isinstance(node, Text) and nearest(node.text, self._word.words)
            advice = phrase("problem.did_you_mean", word=near) if near else self._ways
            report.error(node, phrase("problem.not_a_bell", given=value_name(node)), advice)
            return None
        steps = self._steps.read(node, report)
        if steps is None or steps.failed() or steps.has_strays:
            return None
        if len(steps) != 1:
            report.error(node, phrase("problem.bell_of_two_kinds"), self._ways)
            return None
        return Bell(space, *steps.popitem())

    def schema(self) -> Schema:
        return {
            "description": "What a token that fails on this space must do.",
            "anyOf": [self._word.schema(), {**self._steps.schema(), "minProperties": 1, "maxProperties": 1}],
        }


def _bells(node: Node, report: Report, name: str) -> dict[int, tuple[Text, Bell | None]] | None:
    """Each bell by its space, with the key at which to report a space that is off the board."""
    if (isinstance(node, Items) and not node.items) or (
        isinstance(node, Text) and folded(node.text) == "none"
    ):
        return {}
    if not isinstance(node, Pairs):
        report.error(node, phrase("problem.bells_not_keys", name=name, given=value_name(node)))
        return None
    if len(node.pairs) > MAX_SPACES:
        report.error(node, phrase("problem.too_many_bells", most=f"{MAX_SPACES:,}"))
        return None
    bells: dict[int, tuple[Text, Bell | None]] = {}
    reader = _BellReader()
    for index, (key, value) in enumerate((*node.pairs, *node.merged)):
        number = number_in(key)
        if number is None or not number.is_integer():
            report.error(key, phrase("problem.bell_space_not_whole", given=value_name(key)))
        elif (space := int(number)) not in bells:
            bells[space] = key, reader.read(space, value, report)
        elif index < len(node.pairs):
            report_twice(report, key, bells[space][0], phrase("problem.bells_on", n=1, spaces=space))
    return bells


_BELLS_SCHEMA: Schema = {
    "type": "object",
    "propertyNames": {"pattern": r"^\d+$"},
    "additionalProperties": _BellReader().schema(),
}
_BOARD = Record(
    phrase("problem.noun.board"),
    Field(
        "spaces",
        Integer(MIN_SPACES, MAX_SPACES),
        f"How many spaces, start and finish included. Default: {CLASSIC_BOARD.spaces}.",
        mistaken=("length", "size", "squares"),
    ),
    Field(
        "bells", Custom(_bells, _BELLS_SCHEMA), "The bells by their spaces; start is space 0. Default: none."
    ),
    example="{spaces: 40, bells: {8: start}}",
)


def _board(node: Node, report: Report, name: str) -> Board | None:
    values = _BOARD.read(node, report, name)
    if values is None or values.failed("spaces"):
        return None
    if not values.keys_typed:
        return CLASSIC_BOARD
    spaces = values.get("spaces", CLASSIC_BOARD.spaces)
    finish, bells = spaces - 1, []
    for space, (key, bell) in sorted(values.get("bells", {}).items()):
        if not 0 < space < finish:
            place = {0: "on_start", finish: "on_finish"}.get(space, "off_board")
            advice = phrase("problem.bell_spaces", finish=finish, last=finish - 1)
            report.error(key, phrase(f"problem.bell_{place}", space=f"{space:g}"), advice)
        elif bell:
            bells.append(bell)
    return Board(spaces, tuple(bells))


_RULES = Record(
    phrase("problem.noun.rules"),
    Field(
        "seconds", SECONDS, "The time for a card that has none of its own. Default: 60.", mistaken=("time",)
    ),
    Field(
        "finish",
        Choice(get_args(Finish)),
        "A move past finish lands on it (reach, the default), is not made (exact) or counts back (bounce).",
    ),
    Field("chain", Flag(), "Every landing on a bell rings it; if false, one bell a turn. Default: true."),
    Field(
        "places",
        Integer(1, 3),
        "How many tokens finish before the game ends. Default: 1.",
        mistaken=("winners",),
    ),
    Field("together", Flag(), "All tokens roll and try the same card at once. Default: false."),
    Field("shuffle", Flag(), "If false, the cards are played in their order. Default: true."),
    Field("led", Flag(), "The teacher reads each card aloud, and there is no clock. Default: false."),
    example="{seconds: 90}",
)
KEEP_BOARD = Field("keep_board", Flag(), "If true, `minutes` never replaces this board. Default: false.")
BOARD = Field(
    "board", Custom(_board, _BOARD.schema()), "The track and its bells. Default: the classic board."
)
RULES = Field("rules", _RULES.making(Rules), "How the game is played.")


def board_and_rules(values: Values, report: Report) -> tuple[Board, Rules]:
    """The board and rules among these values. Warns of each circle of bells."""
    board, rules = values.get("board", CLASSIC_BOARD), values.get("rules", Rules())
    for circle in failing_circles(board, rules) if "board" in values else ():
        spaces = " -> ".join(map(str, (*circle, circle[0])))
        report.warn(
            _key_of_bell(values.nodes["board"], circle[0]), phrase("problem.bell_circle", spaces=spaces)
        )
    return board, rules


def _key_of_bell(board: Node, space: int) -> Node:
    values = _BOARD.read(board, Report())
    key: Node = values["bells"][space][0] if values else board
    return key
