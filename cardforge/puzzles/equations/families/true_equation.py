"""The cards that ask for a true equation, in digits or in Roman numerals."""

from collections.abc import Iterator
from random import Random

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.equations.arithmetic import why_false
from cardforge.puzzles.equations.changes import text_of
from cardforge.puzzles.equations.families.candidates import propose_equations, suits
from cardforge.puzzles.equations.families.searched import SearchedFamily
from cardforge.puzzles.equations.loopholes import Rules
from cardforge.puzzles.equations.symbols import is_roman
from cardforge.puzzles.family import Criteria, Limit
from cardforge.puzzles.model import Puzzle
from cardforge.puzzles.moves import action

_A_FEW = Limit(solutions=100)


class TrueEquation(SearchedFamily):
    name = "equation"
    goal_keys = ()
    roman = False

    def claims(self, puzzle: Puzzle) -> bool:
        return isinstance(puzzle.start, str) and puzzle.goal is None and is_roman(puzzle.start) == self.roman

    def task(self, puzzle: Puzzle) -> Phrase:
        if not puzzle.moves.leading_count:
            return phrase("equation.task.as_it_lies")
        return phrase("equation.task.make_true", action=action(puzzle.moves))

    def flaw(self, puzzle: Puzzle, row: str, rules: Rules) -> Phrase | None:
        return why_false(row, rules)

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        """For a narrow grade, the answer that will lead the key must suit it too."""
        narrow = criteria.largest_number or not set("+-").issubset(criteria.operations)
        for candidate in propose_equations(chance, criteria, self.roman):
            puzzle = candidate and self.under(criteria, candidate)
            answers = self.solve(puzzle, _A_FEW).solutions[:1] if puzzle and narrow else ()
            yield puzzle if all(suits(text_of(answer), criteria) for answer in answers) else None


class RomanEquation(TrueEquation):
    name = "roman"
    roman = True
