"""The cards that ask for the largest or the smallest number that their moves can make."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Choice
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.equations.arithmetic import fault_of_numbers, numerals_under, value_of
from cardforge.puzzles.equations.changes import row_of
from cardforge.puzzles.equations.digits import cell_changes, cells_of
from cardforge.puzzles.equations.families.base import RowFamily
from cardforge.puzzles.equations.families.candidates import propose_numbers
from cardforge.puzzles.equations.loopholes import FAR_SIDE, Rules, rules_of, unusual_shapes, views_of
from cardforge.puzzles.equations.roman import kept
from cardforge.puzzles.equations.symbols import NUMBER, is_roman, signs_of, stick_count, turned_row
from cardforge.puzzles.family import Criteria, Limit
from cardforge.puzzles.model import Moves, Proof, Puzzle
from cardforge.puzzles.moves import action, with_count

_AIMS = ("largest", "smallest")
_MAX_DIGITS = 20


class Record(RowFamily):
    """The record is the best number of exactly the card's moves. To equal or beat it in fewer is right."""

    name = "number"
    goal_keys = (
        Field(
            "number",
            Choice(_AIMS),
            "Make the largest or the smallest number that the moves can. `equation` is then one number.",
        ),
    )

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        start, found = row_of(puzzle), list(super().faults(puzzle))
        if signs_of(start):
            found.append(Fault(phrase("problem.number_with_signs"), key="equation"))
        elif len(start) > _MAX_DIGITS:
            found.append(Fault(phrase("problem.number_too_long", most=_MAX_DIGITS), key="equation"))
        if _aim(puzzle) not in _AIMS:
            found.append(Fault(phrase("problem.number_aim"), key="goal"))
        return found

    def task(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"equation.task.{_aim(puzzle)}", action=action(puzzle.moves))

    def flaw(self, puzzle: Puzzle, row: str, rules: Rules) -> Phrase | None:
        if row == "-0" or not NUMBER.fullmatch(row.removeprefix("-" * ("leading-minus" in rules))):
            return phrase("equation.wrong.not_a_number")
        record = _record(puzzle, puzzle.moves)
        fault = fault_of_numbers(row, rules)
        if fault or (record and _merit(puzzle, row, rules) >= _merit(puzzle, record, rules)):
            return fault
        return phrase(f"equation.wrong.not_{_aim(puzzle)}")

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        return (
            replace(puzzle, allow=criteria.allow, digits=unusual_shapes(row_of(puzzle), criteria.digits))
            for puzzle in propose_numbers(chance, criteria)
        )

    def rows(self, puzzle: Puzzle, work: Budget) -> Iterator[str]:
        return filter(None, [_record(puzzle, puzzle.moves)])

    def solve(self, puzzle: Puzzle, limit: Limit) -> Proof:
        """The work is small whatever the card, so no limit applies."""
        record, rules = _record(puzzle, puzzle.moves), rules_of(puzzle)
        fewest = None
        for count in range(puzzle.moves.leading_count, 0, -1):
            best = _record(puzzle, with_count(puzzle, count).moves)
            if best and not (record and self.flaw(puzzle, best, rules)):
                fewest = count
        # The record of a card that removes or adds sticks is among numbers with another count of sticks.
        is_solved = puzzle.moves.taken == puzzle.moves.laid and self.is_solved_at_start(puzzle)
        return Proof((record,) if record else (), True, fewest, is_solved)


def _aim(puzzle: Puzzle) -> str:
    return str(puzzle.goal.value) if puzzle.goal else ""


def _merit(puzzle: Puzzle, number: str, rules: Rules) -> int:
    """Higher for the better number. The mere beginning of one counts as 0."""
    value = value_of(number.lstrip("-") or "0", rules) * (-1 if number[:1] == "-" else 1)
    return value if _aim(puzzle) == "largest" else -value


def _record(puzzle: Puzzle, moves: Moves) -> str | None:
    return _records(puzzle).get((moves.taken, moves.laid))


@lru_cache(maxsize=64)
def _records(puzzle: Puzzle) -> dict[tuple[int, int], str]:
    """The best number for each count of sticks taken and laid."""
    rules = rules_of(puzzle)
    numbers = [
        entry
        for start, view in views_of(row_of(puzzle), rules)
        for entry in (_numerals(start, view) if is_roman(start) else _best_digits(puzzle, start, view))
    ]
    return dict(sorted(numbers, key=lambda entry: _merit(puzzle, entry[1], rules)))


def _numerals(start: str, rules: Rules) -> list[tuple[tuple[int, int], str]]:
    staying = {
        numeral: kept(start, numeral)
        for numeral in numerals_under(rules)
        if FAR_SIDE not in rules or turned_row(numeral)
    }
    return [((stick_count(start) - n, stick_count(numeral) - n), numeral) for numeral, n in staying.items()]


def _best_digits(puzzle: Puzzle, start: str, rules: Rules) -> list[tuple[tuple[int, int], str]]:
    """Of two beginnings that cost the same and are of one kind, the better stays so whatever follows."""
    moves = puzzle.moves
    best = {(0, 0, ""): ""}
    for cell in cells_of(start, rules):
        steps = [(step.new, step.taken, step.laid) for step in cell_changes(cell, rules)]
        longer = [
            (taken + lost, laid + gained, text + new)
            for (taken, laid, _), text in best.items()
            for new, lost, gained in steps
            if taken + lost <= moves.taken and laid + gained <= moves.laid and _may_follow(text, new, rules)
        ]
        longer.sort(key=lambda entry: _merit(puzzle, entry[2], rules))
        best = {(taken, laid, _kind_of(text)): text for taken, laid, text in longer}
    return [((taken, laid), text) for (taken, laid, _), text in best.items() if text != "-0"]


def _may_follow(text: str, new: str, rules: Rules) -> bool:
    if new == "-":
        return not text
    return not new or text not in ("0", "-0") or "leading-zero" in rules


def _kind_of(text: str) -> str:
    """One value for the beginnings that the same symbols may follow, to the same effect."""
    return text if text in ("", "0", "-", "-0") else "-n" if text[0] == "-" else "n"
