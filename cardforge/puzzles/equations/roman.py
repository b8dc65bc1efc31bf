"""Equations in Roman numerals: symbols keep their order, but may go, come and change."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.equations.arithmetic import numerals_under
from cardforge.puzzles.equations.loopholes import Rules, signs_under
from cardforge.puzzles.equations.search.graph import (
    Cost,
    NumberEdge,
    SignEdge,
    Spellings,
    cost,
    openers_past_losses,
    taken_and_laid,
    up_to,
)
from cardforge.puzzles.equations.symbols import LETTERS, STROKES, Way, change, stick_count

_SHARED = {new: {old: len(set(STROKES[old]) & set(STROKES[new])) for old in STROKES} for new in STROKES}
# Of two ways that keep as many sticks, the one that leaves more symbols alone is easier to follow.
_MERIT = {
    new: {old: 1000 * count + (old == new) for old, count in row.items()} for new, row in _SHARED.items()
}
# The work of finding the numerals that one run of symbols can become, for each stick that may be laid.
_TABLE = 40


def kept(start: str, result: str) -> int:
    """The most sticks that can stay where they are."""
    best = [0] * (len(start) + 1)
    for new in result:
        best = _with_symbol(best, start, _SHARED[new])
    return best[-1]


def _with_symbol(best: list[int], start: str, shared: Mapping[str, int]) -> list[int]:
    """`best[i]` is the most kept of the start's first i symbols; gives the same for a result one longer."""
    most, longer = 0, [0]
    for old, diagonal, above in zip(start, best, best[1:], strict=False):
        paired = diagonal + shared[old]
        most = above if above > most else most
        most = paired if paired > most else most
        longer.append(most)
    return longer


def cheapest_way(start: str, result: str) -> Way:
    table = [[0] * (len(start) + 1)]
    for new in result:
        table.append(_with_symbol(table[-1], start, _MERIT[new]))
    way = []
    i, j = len(start), len(result)
    while i or j:
        old, new = start[i - 1 : i], result[j - 1 : j]
        paired = old and new and table[j][i] == table[j - 1][i - 1] + _MERIT[new][old]
        if not (paired and old == new):
            if old and table[j][i] == table[j][i - 1] and not (paired and i == j):
                new = ""
            elif new and table[j][i] == table[j - 1][i] and not (paired and i == j):
                old = ""
        way.append(change(old, new))
        i, j = i - len(old), j - len(new)
    return tuple(reversed(way))


class RomanGraph:
    def __init__(self, start: str, rules: Rules, most: Cost, work: Budget) -> None:
        self._start, self._rules, self._most = start, rules, most
        self._tables: dict[str, dict[Cost, dict[int, str]]] = {}
        nodes = range(len(start) + 1)
        self.signs: Sequence[Sequence[SignEdge]] = [
            [
                SignEdge(node + len(old), *sign)
                for old in dict.fromkeys((start[node : node + 1], ""))
                for sign in _signs(old, rules, most)
            ]
            for node in nodes
        ]
        self.numbers: Sequence[Sequence[NumberEdge]] = [self._runs(node, work) for node in nodes]

    def _runs(self, node: int, work: Budget) -> list[NumberEdge]:
        edges = []
        for end in range(node, len(self._start) + 1):
            run = self._start[node:end]
            if run not in self._tables:
                work.spend(_TABLE * (len(run) + 1) * (taken_and_laid(self._most)[1] + 1))
                self._tables[run] = _numerals(run, self._rules, self._most)
            if self._tables[run]:
                edges.append(NumberEdge(end, run, tuple(self._tables[run])))
            elif run and taken_and_laid(self._most)[1]:
                # With a stick to lay, what is kept of a longer run would make a numeral of this one too.
                break
        return edges

    def openers(self, node: int) -> Sequence[SignEdge]:
        return openers_past_losses(
            self.signs, [*map(stick_count, self._start)], node, self._rules, self._most
        )

    def spellings(self, run: str, cost: Cost) -> Spellings:
        return self._tables[run][cost]


@cache
def _signs(old: str, rules: Rules, most: Cost) -> tuple[tuple[str, Cost], ...]:
    """A sign that shares no stick with a symbol is found as laid beside it, while the symbol goes."""
    steps = [change(old, sign) for sign in signs_under(rules) if not old or _SHARED[sign][old]]
    priced = [(step.new, cost(step.taken, step.laid)) for step in steps]
    return tuple(one for one in priced if up_to(most) >> one[1] & 1)


@lru_cache(maxsize=8192)
def _numerals(run: str, rules: Rules, most: Cost) -> dict[Cost, dict[int, str]]:
    """The numerals that the run can become, by their least cost. Every prefix of a numeral is one too."""
    values, sticks = numerals_under(rules), stick_count(run)
    most_taken, most_laid = taken_and_laid(most)
    table: dict[Cost, dict[int, str]] = {}
    open_ends = [("", 0, [0] * (len(run) + 1))]
    for prefix, size, best in open_ends:
        for letter, strokes in LETTERS.items():
            text = prefix + letter
            if text not in values:
                continue
            longer = _with_symbol(best, run, _SHARED[letter])
            taken, laid = sticks - longer[-1], size + len(strokes) - longer[-1]
            if laid <= most_laid:
                open_ends.append((text, size + len(strokes), longer))
                if taken <= most_taken:
                    table.setdefault(cost(taken, laid), {})[values[text]] = text
    return dict(sorted(table.items()))
