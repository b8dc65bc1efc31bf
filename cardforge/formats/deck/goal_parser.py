"""`goal:` and `ask:`, whose keys the families declare. They are looked up when a card first has one."""

import re
from functools import cached_property

from cardforge.base.fields import Field, Record, Report, Schema
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.spelling import folded
from cardforge.base.tree import Node, Pairs, Text, pairs_in
from cardforge.base.values import Choice, value_fault
from cardforge.puzzles.family import is_bare
from cardforge.puzzles.model import Goal, Question
from cardforge.puzzles.registry import goal_families, questions

# How words for `ask` begin that are not misspellings, and the questions that they may mean.
_NEARLY = {
    "angles?$|corners?$": "right-angles, acute-angles, obtuse-angles, sides",
    "missing|unknown|addend": "box",
    "total|sum$|value": "sticks",
    "shade|part$": "fraction",
    "max|biggest|greatest": "largest-area",
    "shape$|kind|type": "name",
}


class _Goals:
    @cached_property
    def record(self) -> Record:
        keys: dict[str, Field] = {}
        for family in goal_families():
            for key in family.goal_keys:
                if keys.setdefault(key.name, key) != key:
                    raise TypeError(
                        f"the puzzle family {family.name} declares `{key.name}` anew: share its Field"
                    )
        return Record(phrase("problem.noun.goal"), *keys.values(), example="{squares: 3}")

    @cached_property
    def _names(self) -> list[str]:
        return goal_families().goal_names()

    def read(self, node: Node, report: Report, name: str) -> Goal | None:
        if cause := _meant_otherwise(node):
            report.error(node, cause)
            return None
        values = self.record.read(node, report, name)
        if values is None or values.failed() or values.has_strays:
            return None
        named = [key for key in values if key in self._names]
        if not named:
            report.error(node, phrase("problem.goal_unnamed", goals=", ".join(self._names)))
            return None
        if len(named) > 1:
            report.error(
                values.keys_typed[named[1]], phrase("problem.two_goals", first=named[0], second=named[1])
            )
            return None
        options = sorted(
            (key, value) for key, value in values.items() if key != named[0] and value is not False
        )
        return Goal(named[0], values[named[0]], tuple(options))

    def schema(self) -> Schema:
        return self.record.schema()


def _meant_otherwise(goal: Node) -> Phrase | None:
    """For a goal that is nearly another goal, or a question: the cause whose hint shows the right form."""
    pairs = pairs_in(goal) if isinstance(goal, Pairs) else []
    words = [(folded(key.text), value) for key, value in pairs or ()]
    for key, value in words or ([(folded(goal.text), goal)] if isinstance(goal, Text) else []):
        if key == "area" and isinstance(value, Text) and re.match("(?i)large|big|great|max|most", value.text):
            return phrase("problem.goal_is_question", n="largest-area")
        if key.startswith("symmetr") or (key == "mirror" and isinstance(value, Pairs)):
            return phrase("problem.mirror_line_form")
        if key not in GOALS.record.fields and key in _QUESTIONS.words.words and key != "mirror-lines":
            return phrase("problem.goal_is_question", n=key)
    return None


class _Questions:
    @cached_property
    def _keys(self) -> list[Field]:
        return [key for family in questions().families for key in family.ask_keys]

    @cached_property
    def words(self) -> Choice:
        return Choice(
            dict.fromkeys(key.name for key in self._keys if is_bare(key)), {"symmetry": "mirror-lines"}
        )

    @cached_property
    def _numbered(self) -> Record:
        keys = (key for key in self._keys if not is_bare(key))
        return Record(phrase("problem.noun.question"), *keys, example="{sticks: 10}")

    def read(self, node: Node, report: Report, name: str) -> Question | None:
        pairs, typed = pairs_in(node), folded(node.text) if isinstance(node, Text) else ""
        if "?" in typed or typed.count("-") > 3:
            report.error(node, phrase("problem.ask_in_words"))
            return None
        if pairs is None and (
            meant := next((asks for word, asks in _NEARLY.items() if re.match(word, typed)), None)
        ):
            report.error(
                node, value_fault("not_allowed", name, node), phrase("advice.ask_instead", asks=meant)
            )
            return None
        if pairs is None:
            word = self.words.read(node, report, name)
            return Question(word) if word else None
        values = self._numbered.read(Pairs(node.origin, node.line, node.column, pairs), report, name)
        if values is None or values.failed() or values.has_strays:
            return None
        if len(values) != 1:
            report.error(node, phrase("problem.one_question"))
            return None
        return Question(*next(iter(values.items())))

    def schema(self) -> Schema:
        """It has the key's description, which names every family's question."""
        meanings = " ".join(f"{key.name}: {key.description}" for key in self._keys if is_bare(key))
        about = "A question about the card's start, in place of moves and a goal."
        return {
            "description": f"{about} {meanings}",
            "anyOf": [self.words.schema(), self._numbered.schema()],
        }


GOALS = _Goals()
GOAL = Field("goal", GOALS, "What to make, such as {squares: 3}.", mistaken=("target", "aim"))
_QUESTIONS = _Questions()
ASK = Field("ask", _QUESTIONS, mistaken=("question", "count"))
