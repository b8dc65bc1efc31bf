"""The start of a card as a graph, whose nodes are the spots between its symbols.

A path through it takes numbers and signs in turn, each at a cost: the sticks taken and laid, packed so that
a search can add them. The numbers that a long run of cells can become are spelt only on demand.
"""

from collections import Counter
from collections.abc import Callable, ItemsView, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, NamedTuple, Protocol, TypeAlias

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.equations.loopholes import Rules, leading_signs
from cardforge.puzzles.equations.symbols import RELATIONS

# taken * _ROW + laid. Costs add and subtract as integers; a borrow gives no cost that is ever offered.
Cost: TypeAlias = int
# Bit c is set where the cost c belongs.
CostSet: TypeAlias = int

MAX_CHANGED = 30
_ROW = 64


def cost(taken: int, laid: int) -> Cost:
    return taken * _ROW + laid


def taken_and_laid(packed: Cost) -> tuple[int, int]:
    return divmod(packed, _ROW)


@cache
def up_to(budget: Cost) -> CostSet:
    taken, laid = taken_and_laid(budget)
    return sum(1 << cost(t, n) for t in range(taken + 1) for n in range(laid + 1))


def plus_any(costs: CostSet, extras: Iterable[Cost]) -> CostSet:
    total = 0
    for extra in extras:
        total |= costs << extra
    return total


def members(costs: CostSet) -> tuple[Cost, ...]:
    found = []
    while costs:
        lowest = costs & -costs
        found.append(lowest.bit_length() - 1)
        costs ^= lowest
    return tuple(found)


Spellings: TypeAlias = Mapping[int, str]
# What can be done at the front of a run: how many of its cells that uses, the digits it leaves, and its cost.
Steps: TypeAlias = tuple[tuple[int, str, Cost], ...]

# The work of spelling one number, and of trying one step.
_SPELLING = 1
_STEP = 1
# To look for one value costs about as much as to spell so many.
_LOOK_UP = 30
# A length must fit 32 bits in a browser.
_COUNTLESS = 10**9


def as_numbers(texts: Iterable[str], leading_zero: bool) -> Spellings:
    """Those of the texts that are well-formed numbers, by value."""
    least = "0" if leading_zero else "1"
    return {int(text): text for text in texts if text == "0" or text[:1] >= least}


class Runs:
    """The numbers that a run of cells can become, at each cost.

    `steps` is given a run's first two cells, and answers with the steps that are within the budget.
    """

    def __init__(self, steps: Callable[[str], Steps], most: Cost, leading_zero: bool, work: Budget) -> None:
        self._steps, self._within, self.leading_zero, self._work = steps, up_to(most), leading_zero, work
        self._counts: dict[str, Counter[Cost]] = {}
        self._texts: dict[tuple[str, Cost], list[str]] = {}
        self._numbers: dict[tuple[str, Cost], Spellings] = {}

    def counts(self, run: str) -> Mapping[Cost, int]:
        """By cost, the ways to leave only digits, or nothing, where the run is."""
        if run not in self._counts:
            counts, steps = Counter[Cost]({} if run else {0: 1}), self._steps(run[:2])
            for used, _, price in steps:
                if used:
                    self._add(counts, self.counts(run[used:]), price)
            # A new digit uses no cell, and may follow another.
            newest = counts.copy()
            while newest:
                earlier, newest = newest, Counter()
                for price in (price for used, _, price in steps if not used):
                    self._add(newest, earlier, price)
                counts.update(newest)
            self._counts[run] = counts
        return self._counts[run]

    def _add(self, counts: Counter[Cost], others: Mapping[Cost, int], price: Cost) -> None:
        self._work.spend(_STEP + len(others) // 4)
        for cost, count in others.items():
            if self._within >> cost + price & 1:
                counts[cost + price] += count

    def numbers(self, run: str, cost: Cost) -> Spellings:
        if (run, cost) not in self._numbers:
            self._numbers[run, cost] = _Numbers(self, run, cost)
        return self._numbers[run, cost]

    def texts(self, run: str, cost: Cost) -> list[str]:
        if (run, cost) not in self._texts:
            texts = [] if run or cost else [""]
            for used, new, price in self._steps(run[:2]):
                if cost - price in self.counts(run[used:]):
                    tails = self.texts(run[used:], cost - price)
                    self._work.spend(_STEP + _SPELLING * len(tails))
                    texts += [new + tail for tail in tails]
            self._texts[run, cost] = list(dict.fromkeys(texts))
        return self._texts[run, cost]

    def can_spell(self, run: str, cost: Cost, text: str) -> bool:
        states, seen = [(0, 0, cost)], set()
        for state in states:
            at, spelt, left = state
            if state == (len(run), len(text), 0):
                return True
            for used, new, price in self._steps(run[at : at + 2]):
                onward = at + used, spelt + len(new), left - price
                if (
                    text.startswith(new, spelt)
                    and onward not in seen
                    and left - price in self.counts(run[at + used :])
                ):
                    seen.add(onward)
                    states.append(onward)
            self._work.spend(2 * _STEP)
        return False


class _Numbers(Mapping[int, str]):
    """Its length is the number of ways, which may be more than that of the numbers."""

    def __init__(self, runs: Runs, run: str, cost: Cost) -> None:
        self._runs, self._run, self._cost = runs, run, cost
        self._size = min(runs.counts(run)[cost], _COUNTLESS)
        # With leading zeros, a value does not tell its text.
        self._look_ups_left = 0 if runs.leading_zero else self._size // _LOOK_UP

    @cached_property
    def _all(self) -> Spellings:
        self._look_ups_left = 0
        return as_numbers(self._runs.texts(self._run, self._cost), self._runs.leading_zero)

    def get(self, value: int, default: Any = None) -> Any:
        if not self._look_ups_left:
            return self._all.get(value, default)
        self._look_ups_left -= 1
        return (
            str(value) if value >= 0 and self._runs.can_spell(self._run, self._cost, str(value)) else default
        )

    def __getitem__(self, value: int) -> str:
        return self._all[value]

    def __iter__(self) -> Iterator[int]:
        return iter(self._all)

    def __len__(self) -> int:
        return self._size

    def items(self) -> ItemsView[int, str]:
        return self._all.items()


class NumberEdge(NamedTuple):
    """The symbols `run`, up to the node `end`, can be made a number at any of these costs."""

    end: int
    run: str
    costs: tuple[Cost, ...]


class SignEdge(NamedTuple):
    end: int
    text: str
    cost: Cost


class Graph(Protocol):
    """`numbers` and `signs` hold the edges that leave each node. Every path ends at the last node."""

    numbers: Sequence[Sequence[NumberEdge]]
    signs: Sequence[Sequence[SignEdge]]

    def openers(self, node: int) -> Sequence[SignEdge]:
        """The ways to begin a side here with a sign."""

    def spellings(self, run: str, cost: Cost) -> Spellings:
        """The numbers that the run becomes at exactly this cost."""


class GraphOfValue:
    """A row with no `=`, and after it an unseen `=` and the value that it must have."""

    def __init__(self, graph: Graph, value: int) -> None:
        self._graph, self._value, last = graph, value, len(graph.numbers) - 1
        signs = [[edge for edge in edges if edge.text not in RELATIONS] for edges in graph.signs]
        signs[last].append(SignEdge(last + 1, "=", 0))
        self.signs: Sequence[Sequence[SignEdge]] = [*signs, [], []]
        self.numbers: Sequence[Sequence[NumberEdge]] = [*graph.numbers, [NumberEdge(last + 2, "?", (0,))], []]

    def openers(self, node: int) -> Sequence[SignEdge]:
        return () if node else self._graph.openers(node)

    def spellings(self, run: str, cost: Cost) -> Spellings:
        return {self._value: ""} if run == "?" else self._graph.spellings(run, cost)


def openers_past_losses(
    signs: Sequence[Sequence[SignEdge]], sticks: Sequence[int], node: int, rules: Rules, most: Cost
) -> list[SignEdge]:
    """`Graph.openers` for a row whose symbols, of so many `sticks` each, may be taken away whole."""
    losses = enumerate(accumulate(sticks[node:], initial=0), node)
    return [
        SignEdge(edge.end, edge.text, edge.cost + cost(lost, 0))
        for later, lost in losses
        for edge in signs[later]
        if edge.text in leading_signs(rules) and lost <= taken_and_laid(most)[0]
    ]
