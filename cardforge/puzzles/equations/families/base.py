"""What every family of equations shares: its limits, and judging an answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.equations.changes import Ways, is_turned, row_of, text_of, ways
from cardforge.puzzles.equations.loopholes import (
    Rules,
    closed,
    loophole_name,
    rules_of,
    shape_faults,
    unusual_shapes,
)
from cardforge.puzzles.equations.search.graph import MAX_CHANGED
from cardforge.puzzles.equations.symbols import SIGNS, STROKES, is_roman, turned_row
from cardforge.puzzles.family import Criteria, Limit
from cardforge.puzzles.model import Proof, Puzzle, Result, Verdict
from cardforge.puzzles.moves import judge_moves, wrong_count


class RowFamily(ABC):
    """A family says what meets its goal (`flaw`) and how to find such rows (`rows`)."""

    name: str
    starts: tuple[str, ...] = ("equation",)
    goal_keys: tuple[Field, ...]
    # What the rules sheet says of this goal: keys under `rules` in the wording files.
    rule_points: tuple[str, ...] = ()

    @abstractmethod
    def task(self, puzzle: Puzzle) -> Phrase: ...

    @abstractmethod
    def solve(self, puzzle: Puzzle, limit: Limit) -> Proof: ...

    @abstractmethod
    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]: ...

    @abstractmethod
    def flaw(self, puzzle: Puzzle, row: str, rules: Rules) -> Phrase | None:
        """Why this row misses the goal, however it came about; None where it meets it."""

    @abstractmethod
    def rows(self, puzzle: Puzzle, work: Budget) -> Iterator[str]:
        """The solutions, in no order and without `fewest`. Raises `OutOfWorkError`."""

    def claims(self, puzzle: Puzzle) -> bool:
        return isinstance(puzzle.start, str) and puzzle.goal is not None and puzzle.goal.name == self.name

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        moves, known = puzzle.moves, [key.name for key in self.goal_keys]
        found = [
            Fault(phrase("problem.row_goal_option", option=option, goal=self.name), key="goal")
            for option, _ in (puzzle.goal.options if puzzle.goal else ())
            if option not in known
        ]
        if max(moves.taken, moves.laid) > MAX_CHANGED:
            found.append(Fault(phrase("problem.too_many_changes", most=MAX_CHANGED), key=moves.leading_key))
        return [*found, *shape_faults(puzzle)]

    def under(self, criteria: Criteria, puzzle: Puzzle) -> Puzzle | None:
        """A candidate with the digits and loopholes that were asked for; None if it needs no loophole."""
        puzzle = replace(puzzle, digits=unusual_shapes(row_of(puzzle), criteria.digits))
        if criteria.allow and self.solve(puzzle, Limit(solutions=1)).fewest:
            return None
        return replace(puzzle, allow=criteria.allow)

    def is_solved_at_start(self, puzzle: Puzzle) -> bool:
        """Turning the row round counts, unless that is all that the card asks."""
        start, rules = row_of(puzzle), rules_of(puzzle)
        turned = "upside-down" in rules and puzzle.moves.leading_count and turned_row(start)
        rows = [start, turned] if turned and (0, 0) in ways(puzzle, turned, rules) else [start]
        return any(self.flaw(puzzle, row, rules) is None for row in rows)

    def judge(self, puzzle: Puzzle, result: Result, exact: bool) -> Verdict:
        row, rules = text_of(result), rules_of(puzzle)
        if is_roman(row) != is_roman(row_of(puzzle)):
            return Verdict(
                False, phrase(f"equation.wrong.{'not_digits' if is_roman(row) else 'not_roman'}"), row
            )
        verdict = self.judge_under(rules, puzzle, row, exact)
        if verdict.right or (exact and self.judge_under(rules, puzzle, row, exact=False).right):
            return verdict
        if "upside-down" in rules and not exact and (turned := turned_row(row)):
            # A player may type the row as it lies, and leave the turning to the judge.
            as_read = self.judge_under(rules, puzzle, turned, exact)
            if as_read.right and is_turned(puzzle, turned):
                return as_read
        # The reason against a leading zero names the number, which says more than the loophole's name.
        for name in (name for name in closed(puzzle) if name != "leading-zero"):
            # The flaw is far quicker to find than the ways to the row.
            wider = rules | {name}
            if not self.flaw(puzzle, row, wider) and self.judge_under(wider, puzzle, row, exact).right:
                return Verdict(False, phrase("equation.wrong.loophole", rule=loophole_name(name)), row)
        return verdict

    def judge_under(self, rules: Rules, puzzle: Puzzle, row: str, exact: bool) -> Verdict:
        """The verdict if these rules were the card's."""
        moves, found = puzzle.moves, ways(puzzle, row, rules)
        if not found:
            return Verdict(False, _why_out_of_reach(row, rules), row)
        counts = [taken - moves.remove for taken, laid in found if laid - taken == moves.add - moves.remove]
        if not counts:
            return Verdict(False, _why_miscounted(puzzle, row, found), row)
        if flaw := self.flaw(puzzle, row, rules):
            return Verdict(False, flaw, row)
        return judge_moves(moves, moves.move if moves.move in counts else min(counts), row, exact)


def _why_miscounted(puzzle: Puzzle, row: str, found: Ways) -> Phrase:
    """The count is that of the card's own shapes, unless a digit stands in a sign's narrow cell."""
    shapes, moves = STROKES | dict(puzzle.digits), puzzle.moves
    wanted = sum(len(shapes[symbol]) for symbol in row_of(puzzle)) + moves.add - moves.remove
    plain = sum(len(shapes[symbol]) for symbol in row)
    by_sticks = {sum(len(step.new_strokes) for step in found[counts]): found[counts] for counts in found}
    sticks = plain if plain in by_sticks else min(by_sticks, key=lambda count: abs(count - wanted))
    for step in by_sticks[sticks]:
        if sticks != plain and step.old and step.new and (step.old in SIGNS) != (step.new in SIGNS):
            return phrase(
                f"equation.wrong.{'digit_in_sign' if step.old in SIGNS else 'sign_in_digit'}",
                symbol=step.new,
                sticks=phrase("common.sticks", n=len(step.new_strokes)),
                count=wrong_count(sticks, wanted),
            )
    return wrong_count(sticks, wanted)


def _why_out_of_reach(row: str, rules: Rules) -> Phrase:
    if "≠" in row and "not-equal" not in rules:
        return phrase("equation.wrong.no_equals")
    if "free-row" in rules and ("times-divide" in rules or not {"x", "/"} & set(row)):
        return phrase("equation.wrong.too_far")
    if ("x" in row or "/" in row) and "times-divide" not in rules:
        return phrase("equation.wrong.times_divide")
    return phrase("equation.wrong.cells")
