"""`goal:` and `ask:`, whose keys are those that the families declare."""

import re
from dataclasses import replace

from cardforge.base.fields import Custom, Field, Kind, Record, Report
from cardforge.base.phrase import phrase
from cardforge.base.tree import Node, Pairs, Text
from cardforge.base.values import Choice, Flag, Integer, ListOf, Number
from cardforge.formats.deck.figure_parser import FIGURE
from cardforge.puzzles.family import GoalKey
from cardforge.puzzles.model import Goal, Question
from cardforge.puzzles.questions import QUESTIONS
from cardforge.puzzles.registry import FAMILIES, goal_names

_MAX_INTEGERS = 50


def _goal_kind(keys: list[GoalKey]) -> Kind:
    """Families may share a key, each with words of its own."""
    words = Choice(dict.fromkeys(word for key in keys for word in key.words))
    least, most = min(key.least for key in keys), max(key.most for key in keys)
    kinds: dict[str, Kind] = {
        "integer": Integer(int(least), int(most)),
        "integers": ListOf(Integer(int(least), int(most)), 1, _MAX_INTEGERS, commas=True),
        "number": Number(least, most),
        "flag": Flag(),
        "figure": FIGURE,
    }
    kind = next((kinds[key.kind] for key in keys if key.kind in kinds), None)
    if kind is None or not words.words:
        return kind or words

    def read(node: Node, report: Report, name: str) -> object:
        is_a_word = isinstance(node, Text) and node.text[:1].isalpha() and "\n" not in node.text.strip()
        return (words if is_a_word else kind).read(node, report, name)

    return Custom(read, {"anyOf": [words.schema(), kind.schema()]})


def _goal_fields() -> list[Field]:
    by_name: dict[str, list[GoalKey]] = {}
    for family in FAMILIES:
        for key in family.goal_keys:
            by_name.setdefault(key.name, []).append(key)
    return [Field(name, _goal_kind(keys), keys[0].description) for name, keys in by_name.items()]


GOAL = Record("a goal", *_goal_fields(), example="{squares: 3}")
_GOAL_NAMES = goal_names(FAMILIES)


def _goal(node: Node, report: Report, name: str) -> Goal | None:
    values = GOAL.read(node, report, name)
    if values is None or values.failed() or values.has_strays:
        return None
    named = [key for key in values if key in _GOAL_NAMES]
    if not named:
        report.error(node, phrase("problem.goal_unnamed", goals=", ".join(_GOAL_NAMES)))
        return None
    if len(named) > 1:
        report.error(
            values.keys_typed[named[1]], phrase("problem.two_goals", first=named[0], second=named[1])
        )
        return None
    options = sorted((key, value) for key, value in values.items() if key != named[0] and value is not False)
    return Goal(named[0], values[named[0]], tuple(options))


GOAL_VALUE = Custom(_goal, GOAL.schema())

_ASKED = {(key.name, key.kind == "integer"): key for family in QUESTIONS.families for key in family.ask_keys}
_ASK_WORD = Choice([name for name, has_number in _ASKED if not has_number], {"symmetry": "mirror-lines"})
_ASK_NUMBER = Record(
    "a question",
    *(
        Field(name, _goal_kind([key]), key.description)
        for (name, has_number), key in _ASKED.items()
        if has_number
    ),
    example="{sticks: 10}",
)


def pairs_in(node: Node) -> list[tuple[Text, Node]] | None:
    """The keys and values of a mapping, or of a text such as `7: abcf, 6: cdefg`; None for anything else."""
    if isinstance(node, Pairs):
        own = {key.text for key, _ in node.pairs}
        return [*node.pairs, *(pair for pair in node.merged if pair[0].text not in own)]
    if not isinstance(node, Text):
        return None
    parts = [re.split("[:=]", part) for part in re.split("[,;\n]", node.text.strip("{} \n"))]
    if any(len(part) != 2 for part in parts):
        return None
    return [(replace(node, text=key.strip()), replace(node, text=value.strip())) for key, value in parts]


def _question(node: Node, report: Report, name: str) -> Question | None:
    pairs = pairs_in(node)
    if pairs is None:
        word = _ASK_WORD.read(node, report, name)
        return Question(word) if word else None
    values = _ASK_NUMBER.read(Pairs(node.origin, node.line, node.column, pairs), report, name)
    if values is None or values.failed() or values.has_strays:
        return None
    if len(values) != 1:
        report.error(node, phrase("problem.one_question"))
        return None
    return Question(*next(iter(values.items())))


ASK = Field(
    "ask",
    Custom(_question, {"anyOf": [_ASK_WORD.schema(), _ASK_NUMBER.schema()]}),
    "A question about a figure or a pattern, in place of moves and a goal. "
    + " ".join(f"{name}: {key.description}" for (name, has_number), key in _ASKED.items() if not has_number),
    mistaken=("question", "count"),
)
