"""The cards that ask for a row, with no `=`, that is worth a given number."""

from collections.abc import Iterator, Sequence
from random import Random

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Integer
from cardforge.puzzles.equations.arithmetic import signed, why_not_worth
from cardforge.puzzles.equations.changes import row_of
from cardforge.puzzles.equations.families.candidates import propose_values
from cardforge.puzzles.equations.families.searched import SearchedFamily
from cardforge.puzzles.equations.loopholes import Rules
from cardforge.puzzles.equations.symbols import RELATIONS
from cardforge.puzzles.family import Criteria, NumberField
from cardforge.puzzles.model import Puzzle
from cardforge.puzzles.moves import action

_LARGEST = 10**12


class Value(SearchedFamily):
    name = "value"
    rule_points = ("equations.value",)
    goal_keys = (
        NumberField(
            name, Integer(-_LARGEST, _LARGEST), "Make a row worth so much. `equation` then has no =.", first=6
        ),
    )

    def value(self, puzzle: Puzzle) -> int:
        assert puzzle.goal is not None and isinstance(puzzle.goal.value, int)
        return puzzle.goal.value

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if set(RELATIONS).isdisjoint(row_of(puzzle)):
            return super().faults(puzzle)
        return [Fault(phrase("problem.value_with_equals"), key="equation")]

    def task(self, puzzle: Puzzle) -> Phrase:
        return phrase("equation.task.value", action=action(puzzle.moves), value=signed(self.value(puzzle)))

    def flaw(self, puzzle: Puzzle, row: str, rules: Rules) -> Phrase | None:
        return why_not_worth(row, self.value(puzzle), rules)

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        return (puzzle and self.under(criteria, puzzle) for puzzle in propose_values(chance, criteria))
