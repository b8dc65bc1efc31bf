"""The cards that ask for a true equation, in digits or Roman numerals, or for a row of a given value."""

from abc import ABC
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from random import Random

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Integer
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.equations import free_row
from cardforge.puzzles.equations.arithmetic import numerals_under, signed, why_false, why_not_worth
from cardforge.puzzles.equations.changes import row_of, text_of
from cardforge.puzzles.equations.digits import DigitGraph
from cardforge.puzzles.equations.families.base import RowFamily
from cardforge.puzzles.equations.families.candidates import propose_equations, propose_values, suits
from cardforge.puzzles.equations.loopholes import FAR_SIDE, LOOPHOLES, Rules, rules_of, strict_rules, views_of
from cardforge.puzzles.equations.roman import RomanGraph, kept
from cardforge.puzzles.equations.search.graph import Cost, Graph, GraphOfValue, cost, taken_and_laid
from cardforge.puzzles.equations.search.paths import Search
from cardforge.puzzles.equations.search.sums import SumSearch
from cardforge.puzzles.equations.symbols import NUMBER, RELATIONS, is_roman, signs_of, stick_count, turned_row
from cardforge.puzzles.family import Criteria, Limit, NumberField
from cardforge.puzzles.model import Moves, Proof, Puzzle
from cardforge.puzzles.moves import action

# Work allowed at an effort of 1, in the units of `Budget`.
_WORK_TO_LIST = 8_000_000
_WORK_FOR_FEWEST = 3_000_000
# A short list is wanted quickly. Once it has one solution, less is spent on the rest.
_WORK_TO_DECIDE = 2_000_000
_WORK_FOR_A_FEW = 700_000
_WORK_FOR_FEWEST_IN_SHORT = 700_000

_BEYOND_SUMS = frozenset(LOOPHOLES) - {"no-tails", "roman-cdm", "leading-zero"}
_WIDEST_SUM = 50_000

_A_FEW = Limit(solutions=100)
# Of the value that a goal may ask for.
_LARGEST = 10**12


class SearchedFamily(RowFamily, ABC):
    """A family whose solutions come from a search of the row."""

    def value(self, puzzle: Puzzle) -> int | None:
        """What a result must be worth; None where it must be a true equation."""
        return None

    def rows(self, puzzle: Puzzle, work: Budget) -> Iterator[str]:
        price = cost(puzzle.moves.taken, puzzle.moves.laid)
        return chain.from_iterable(
            finder.rows(price) for finder in self._finders(puzzle, work, rules_of(puzzle))
        )

    def solve(self, puzzle: Puzzle, limit: Limit) -> Proof:
        start, rules, moves = row_of(puzzle), rules_of(puzzle), puzzle.moves
        is_short = limit.solutions is not None
        work = Budget((_WORK_TO_DECIDE if is_short else _WORK_TO_LIST) * limit.effort)
        finders = self._finders(puzzle, work, rules)
        # The strict rules go first: their solutions lead, and no loophole can crowd them out of the budget.
        strict = self._finders(puzzle, work, strict_rules(puzzle)) if strict_rules(puzzle) != rules else []
        found, complete = _list([*strict, *finders], cost(moves.taken, moves.laid), limit, work)
        work.left = int((_WORK_FOR_FEWEST_IN_SHORT if is_short else _WORK_FOR_FEWEST) * limit.effort)
        fewer, settled = _fewer(finders, moves)
        return Proof(
            tuple(sorted(found, key=lambda row: (found[row], *_distance(start, row)))),
            complete,
            fewer or (moves.leading_count if found else None) or None,
            self.is_solved_at_start(puzzle),
            settled and bool(fewer or found or complete),
        )

    def _finders(self, puzzle: Puzzle, work: Budget, rules: Rules) -> list["_Finder"]:
        """A free row costs only what its cheapest way does, so the ways within the cells are searched too."""
        return [
            _Finder(start, each, puzzle.moves, self.value(puzzle), work)
            for start, view in views_of(row_of(puzzle), rules)
            for each in dict.fromkeys((view - {"free-row"}, view))
        ]


class _Finder:
    """The solutions that a start can become under one set of rules, within a card's moves."""

    def __init__(self, start: str, rules: Rules, moves: Moves, value: int | None, work: Budget) -> None:
        self._start, self._rules, self._value, self._work = start, rules, value, work
        self._most, self._roman = cost(moves.taken, moves.laid), is_roman(start)

    @cached_property
    def _search(self) -> Search | SumSearch:
        kind = RomanGraph if self._roman else free_row.FreeGraph if "free-row" in self._rules else DigitGraph
        graph: Graph = kind(self._start, self._rules, self._most, self._work)
        if self._value is not None:
            graph = GraphOfValue(graph, self._value)
        elif self._rules.isdisjoint(_BEYOND_SUMS) and (widest := self._widest()) <= _WIDEST_SUM:
            return SumSearch(graph, widest, self._work)
        return Search(graph, self._rules, self._most, self._work)

    def _widest(self) -> int:
        if not self._roman:
            return sum(10 ** len(number) for number in NUMBER.findall(self._start))
        terms = 1 + len(signs_of(self._start)) + taken_and_laid(self._most)[1]
        return terms * len(numerals_under(self._rules))

    def rows(self, price: Cost) -> Iterator[str]:
        """Each row of exactly this cost, once."""
        seen = set()
        for found in self._search.rows(price):
            row = found.removesuffix("=")
            self._work.spend(2)
            if row not in seen:
                seen.add(row)
                if self._counts(row, *taken_and_laid(price)):
                    yield row

    def _counts(self, row: str, taken: int, laid: int) -> bool:
        """A row whose symbols come and go costs only what its cheapest way does."""
        start = self._start
        if self._roman:
            self._work.spend(len(start) * len(row) // 4)
            is_readable = FAR_SIDE not in self._rules or bool(turned_row(row))
            return is_readable and kept(start, row) == stick_count(start) - taken
        if "free-row" in self._rules and taken:
            self._work.spend(2 * len(start) * len(row))
            return laid - taken not in free_row.cheapest_ways(start, row, self._rules, taken - 1)
        return True


def _list(finders: list[_Finder], price: Cost, limit: Limit, work: Budget) -> tuple[dict[str, int], bool]:
    """The rows within the limit, each with the index of its first finder; and whether that is all."""
    found: dict[str, int] = {}
    try:
        for index, finder in enumerate(finders):
            for row in finder.rows(price):
                if row not in found and len(found) == limit.most:
                    return found, False
                if not found and limit.solutions:
                    work.trim((_WORK_FOR_A_FEW + 200 * limit.most) * limit.effort)
                found.setdefault(row, index)
    except OutOfWorkError:
        return found, False
    return found, True


def _fewer(finders: list[_Finder], moves: Moves) -> tuple[int | None, bool]:
    """The least k below the card's own that has a solution, and whether the search for it ended."""
    step = cost(int(moves.leading_key != "add"), int(moves.leading_key != "remove"))
    try:
        for count in range(1, moves.leading_count):
            price = cost(moves.taken, moves.laid) - (moves.leading_count - count) * step
            if any(any(islice(finder.rows(price), 1)) for finder in finders):
                return count, True
    except OutOfWorkError:
        return None, False
    return None, True


def _distance(start: str, row: str) -> tuple[int, int, int, str]:
    """A sort key: results that keep the signs come first, then the length, then the most symbols."""
    before, after = signs_of(start), signs_of(row)
    signs = 2 * abs(len(before) - len(after)) + sum(map(str.__ne__, before, after))
    return signs, abs(len(start) - len(row)), sum(map(str.__ne__, start, row)), row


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
