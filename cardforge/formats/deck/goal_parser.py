"""`goal:` and `ask:`, whose keys the families declare. They are looked up when a card first has one."""

import re
from dataclasses import replace
from functools import cached_property

from cardforge.base.fields import Field, Record, Report, Schema
from cardforge.base.phrase import phrase
from cardforge.base.tree import Node, Pairs, Text
from cardforge.base.values import Choice
from cardforge.puzzles.family import is_bare
from cardforge.puzzles.model import Goal, Question
from cardforge.puzzles.registry import goal_families, questions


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


class _Questions:
    @cached_property
    def _keys(self) -> list[Field]:
        return [key for family in questions().families for key in family.ask_keys]

    @cached_property
    def _words(self) -> Choice:
        return Choice([key.name for key in self._keys if is_bare(key)], {"symmetry": "mirror-lines"})

    @cached_property
    def _numbered(self) -> Record:
        keys = (key for key in self._keys if not is_bare(key))
        return Record(phrase("problem.noun.question"), *keys, example="{sticks: 10}")

    def read(self, node: Node, report: Report, name: str) -> Question | None:
        pairs = pairs_in(node)
        if pairs is None:
            word = self._words.read(node, report, name)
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
        about = "A question about a figure or a pattern, in place of moves and a goal."
        return {
            "description": f"{about} {meanings}",
            "anyOf": [self._words.schema(), self._numbered.schema()],
        }


GOALS = _Goals()
GOAL = Field("goal", GOALS, "What to make, such as {squares: 3}.", mistaken=("target", "aim"))
ASK = Field("ask", _Questions(), mistaken=("question", "count"))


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
