"""Digits and signs that come and go: each may be laid anew in any gap, or taken away whole."""

from collections.abc import Sequence
from functools import cache

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.equations.digits import TWO_ONES, cell_changes, has_plain_one, unchanged
from cardforge.puzzles.equations.loopholes import Rules, signs_under
from cardforge.puzzles.equations.search.graph import (
    Cost,
    NumberEdge,
    Runs,
    SignEdge,
    Spellings,
    Steps,
    cost,
    openers_past_losses,
    up_to,
)
from cardforge.puzzles.equations.symbols import SIGNS, Change, Way, change


@cache
def _free_changes(ahead: str, rules: Rules) -> tuple[Change, ...]:
    """What can happen where the start goes on with these two symbols, or fewer at its end.

    A change uses none of them (a new symbol), the first, or both (two 1s that become one digit).
    """
    shapes = [step[2:] for step in cell_changes("8", rules - {"sign-digit", "new-one"})]
    steps = [
        *(Change("", "", *shape) for shape in shapes),
        *(change("", sign) for sign in signs_under(rules)),
    ]
    if ahead:
        steps += cell_changes(ahead[0], rules | {"new-one"})
        steps.append(unchanged(ahead[0], rules)._replace(new="", new_strokes=""))
    if ahead == "11" and has_plain_one(rules):
        steps += (Change("11", TWO_ONES, *shape) for shape in shapes if shape[0] != "1")
    return tuple(steps)


@cache
def _changes_to(ahead: str, wanted: str, rules: Rules) -> tuple[tuple[Change, int, int], ...]:
    steps = (step for step in _free_changes(ahead, rules) if wanted.startswith(step.new))
    return tuple((step, step.taken, step.laid - step.taken) for step in steps)


def cheapest_ways(start: str, result: str, rules: Rules, most_taken: int) -> dict[int, Way]:
    """By the sticks that the row gains: the way that takes the fewest, and then changes the fewest symbols.

    Only ways that take up to `most_taken` sticks are found.
    """
    # By the symbols used of the start, then by those spelt of the result, then by the gain.
    best: list[dict[int, dict[int, tuple[int, int, Way]]]] = [{} for _ in range(len(start) + 1)]
    best[0][0] = {0: (0, 0, ())}
    for used, reached in enumerate(best):
        ahead = start[used : used + 2]
        for spelt in range(min(reached, default=len(result) + 1), len(result) + 1):
            for gain, (taken, changed, way) in reached.get(spelt, {}).items():
                for step, lost, gained in _changes_to(ahead, result[spelt : spelt + 2], rules):
                    price = taken + lost, changed + (step.old != step.new)
                    if price[0] <= most_taken:
                        onward = best[used + len(step.old)].setdefault(spelt + len(step.new), {})
                        if gain + gained not in onward or price < onward[gain + gained][:2]:
                            onward[gain + gained] = *price, (*way, step)
    return {gain: way for gain, (_, _, way) in best[-1].get(len(result), {}).items()}


class FreeGraph:
    def __init__(self, start: str, rules: Rules, most: Cost, work: Budget) -> None:
        self._start, self._rules, self._most = start, rules, most
        self._runs = Runs(
            cache(lambda run: _priced(run, rules, most)[0]), most, "leading-zero" in rules, work
        )
        nodes = range(len(start) + 1)
        self.signs: Sequence[Sequence[SignEdge]] = [
            [
                SignEdge(node + used, new, price)
                for used, new, price in _priced(start[node : node + 2], rules, most)[1]
            ]
            for node in nodes
        ]
        self.numbers: Sequence[Sequence[NumberEdge]] = [self._numbers_from(node) for node in nodes]

    def openers(self, node: int) -> Sequence[SignEdge]:
        sticks = [len(unchanged(symbol, self._rules).old_strokes) for symbol in self._start]
        return openers_past_losses(self.signs, sticks, node, self._rules, self._most)

    def spellings(self, run: str, cost: Cost) -> Spellings:
        return self._runs.numbers(run, cost)

    def _numbers_from(self, node: int) -> list[NumberEdge]:
        edges = []
        for end in range(node, len(self._start) + 1):
            run = self._start[node:end]
            if not (costs := self._runs.counts(run)):
                break
            edges.append(NumberEdge(end, run, tuple(sorted(costs))))
        return edges


@cache
def _priced(ahead: str, rules: Rules, most: Cost) -> tuple[Steps, Steps]:
    """The changes within the budget that leave digits or nothing, and then those that leave a sign."""
    steps = [(len(step.old), step.new, cost(step.taken, step.laid)) for step in _free_changes(ahead, rules)]
    steps = [step for step in dict.fromkeys(steps) if up_to(most) >> step[2] & 1]
    return tuple(one for one in steps if one[1] not in SIGNS), tuple(one for one in steps if one[1] in SIGNS)
