"""The search for rows that only add and subtract numbers of modest size. It never meets a dead end.

A row's *balance* is its left side less its right. For each node and cost, a bit set holds every balance
that the rest of the row can bring. The walk then takes only steps after which the row can still come to
zero, and follows all paths that spell the same text together.
"""

from collections.abc import Iterator
from typing import TypeAlias

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.equations.search.graph import Cost, Graph, up_to

# A node, and what is left to spend from there.
Spot: TypeAlias = tuple[int, Cost]
# Whether the = lies behind, and whether the next number counts for or against the balance.
Phase: TypeAlias = tuple[bool, int]

_AFTER_SIGN: dict[tuple[bool, str], Phase] = {
    (False, "+"): (False, 1),
    (False, "-"): (False, -1),
    (False, "="): (True, -1),
    (True, "+"): (True, -1),
    (True, "-"): (True, 1),
}
_OPENING: Phase = (False, 1)
_BITS_IN_A_UNIT = 8000


class SumSearch:
    def __init__(self, graph: Graph, widest: int, work: Budget) -> None:
        """No part of any row may come to more than `widest`, which is the bit for a balance of zero."""
        self._graph, self._zero, self._work = graph, widest, work
        self._end = len(graph.numbers) - 1, 0
        self._weight = 0.3 + widest / _BITS_IN_A_UNIT
        self._from_number: dict[tuple[Spot, Phase], int] = {}
        self._from_sign: dict[tuple[Spot, bool], int] = {}
        self._steps: dict[tuple[Spot, Phase, int], list[tuple[tuple[str, int], Spot]]] = {}
        self._ahead: dict[tuple[Spot, bool], list[tuple[Spot, str, Cost, int]]] = {}

    def rows(self, budget: Cost) -> Iterator[str]:
        """The true equations that some path spells at exactly this cost, each once."""
        return self._walk([(0, budget)], _OPENING, 0, "")

    def _walk(self, spots: list[Spot], phase: Phase, owed: int, text: str) -> Iterator[str]:
        """Goes on from spots where a number is due, and the rest of the row must bring `owed`."""
        related = phase[0]
        numbers: dict[tuple[str, int], dict[Spot, None]] = {}
        for spot in spots:
            for number, then in self._good_numbers(spot, phase, owed):
                numbers.setdefault(number, {})[then] = None
        for (spelling, rest), reached in numbers.items():
            self._work.spend(3 * (len(reached) + len(spots)))
            if related and not rest and self._end in reached:
                yield text + spelling
            signs: dict[str, list[Spot]] = {}
            for spot in reached:
                for sign, then, after in self._signs(spot, related):
                    if self._balances_from_number(then, after) >> (self._zero + rest) & 1:
                        signs.setdefault(sign, []).append(then)
            for sign, onward in signs.items():
                yield from self._walk(onward, _AFTER_SIGN[related, sign], rest, text + spelling + sign)

    def _good_numbers(self, spot: Spot, phase: Phase, owed: int) -> list[tuple[tuple[str, int], Spot]]:
        """Each number that leaves the row a way to balance, with what is owed after it."""
        if (spot, phase, owed) not in self._steps:
            found = []
            for then, run, cost, balances in self._numbers(spot, phase[0]):
                spellings = self._graph.spellings(run, cost)
                self._work.spend(1 + int(len(spellings) * self._weight))
                for value, spelling in spellings.items():
                    rest = owed - phase[1] * value
                    if balances >> (self._zero + rest) & 1:
                        found.append(((spelling, rest), then))
            self._steps[spot, phase, owed] = found
        return self._steps[spot, phase, owed]

    def _numbers(self, spot: Spot, related: bool) -> list[tuple[Spot, str, Cost, int]]:
        """The runs that can be a number here, each with the balances of what can follow it."""
        if (spot, related) not in self._ahead:
            node, left = spot
            within, found = up_to(left), []
            for end, run, costs in self._graph.numbers[node]:
                self._work.spend(1 + len(costs) // 2)
                for cost in costs:
                    then = end, left - cost
                    if within >> cost & 1 and (balances := self._balances_from_sign(then, related)):
                        found.append((then, run, cost, balances))
            self._ahead[spot, related] = found
        return self._ahead[spot, related]

    def _signs(self, spot: Spot, related: bool) -> list[tuple[str, Spot, Phase]]:
        node, left = spot
        within = up_to(left)
        return [
            (sign, (end, left - cost), _AFTER_SIGN[related, sign])
            for end, sign, cost in self._graph.signs[node]
            if within >> cost & 1 and (related, sign) in _AFTER_SIGN
        ]

    def _balances_from_number(self, spot: Spot, phase: Phase) -> int:
        balances = self._from_number.get((spot, phase))
        if balances is None:
            balances = 0
            for _, run, cost, later in self._numbers(spot, phase[0]):
                values = self._graph.spellings(run, cost)
                self._work.spend(1 + int(len(values) * self._weight))
                for value in values:
                    balances |= later << value if phase[1] > 0 else later >> value
            self._from_number[spot, phase] = balances
        return balances

    def _balances_from_sign(self, spot: Spot, related: bool) -> int:
        balances = self._from_sign.get((spot, related))
        if balances is None:
            balances = 1 << self._zero if related and spot == self._end else 0
            for _, then, phase in self._signs(spot, related):
                balances |= self._balances_from_number(then, phase)
            self._from_sign[spot, related] = balances
        return balances
