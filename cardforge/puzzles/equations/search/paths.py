"""The search for true equations along a row's graph, shared by digits and Roman numerals.

The walk follows only paths that can still spend the budget exactly, carries all prefixes of one cost along
together, and works the last number out from the rest. Once more prefixes have passed a spot than there are
ways to go on from it, those ways are listed, and later prefixes look theirs up.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain
from typing import NamedTuple, TypeAlias

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.equations.arithmetic import Number
from cardforge.puzzles.equations.loopholes import Rules, leading_signs
from cardforge.puzzles.equations.search.graph import (
    Cost,
    CostSet,
    Graph,
    SignEdge,
    Spellings,
    plus_any,
    up_to,
)
from cardforge.puzzles.equations.symbols import RELATIONS

# Just after a number: the node, what is left to spend, and whether an = lies behind.
Spot: TypeAlias = tuple[int, Cost, bool]
# A row read so far: the value of its first side, the sum of finished terms, the open term, 1, and the text.
# To divide the open term, the other three are multiplied instead, so that all stay whole numbers.
Prefix: TypeAlias = tuple[int, int, int, int, str]

# Arithmetic with fractions is so many times the work.
_FRACTION = 6

_BATCH = 2000
# The work of one step along an edge, beside 1 for each prefix.
_STEP = 8
# With fewer prefixes through a spot, its tails are not even counted.
_BUSY = 40
_EAGER_WALKS = 300

# Where a number is due: the node, what is left to spend, the relation behind, and "/" if the number divides.
_State: TypeAlias = tuple[int, Cost, str, str]


class Tail(NamedTuple):
    """The end of a row.

    The open term is multiplied by `factor`, and `rest` is added to its side. Later sides are `worth`.
    """

    factor: Number
    rest: Number
    worth: Number | None
    text: str


class Group(NamedTuple):
    """The tails of one factor, by the value that the row must bring to them, as a float for speed."""

    factor: Number
    by_value: dict[float, list[tuple[Number, Tail]]]


class Tails:
    """The ends of rows, worked out once, so that a long search meets them in the middle.

    `steps` gives each sign and numbers that can follow a spot, and the spot after them.
    """

    def __init__(
        self, steps: Callable[[Spot], Iterator[tuple[SignEdge, Spellings, Spot]]], last: int, work: Budget
    ) -> None:
        self._steps, self._end, self._work = steps, (last, 0, True), work
        self._counts: dict[Spot, int] = {}
        self._lists: dict[Spot, list[Tail]] = {}
        self._groups: dict[Spot, list[Group]] = {}

    def count(self, spot: Spot) -> int:
        """At most so many tails begin here."""
        if spot not in self._counts:
            later = sum(len(numbers) * self.count(then) for _, numbers, then in self._steps(spot))
            self._counts[spot] = later + (spot == self._end)
        return self._counts[spot]

    def listed(self, spot: Spot) -> list[Tail]:
        if spot not in self._lists:
            found = [Tail(1, 0, None, "")] * (spot == self._end)
            for edge, numbers, then in self._steps(spot):
                if later := self.listed(then):
                    self._work.spend(len(numbers) * len(later) * (_FRACTION if edge.text == "/" else 2))
                    found += _extended(edge.text, numbers, later)
            self._lists[spot] = found
        return self._lists[spot]

    def groups(self, spot: Spot) -> list[Group]:
        if spot not in self._groups:
            groups: dict[Number, Group] = {}
            self._work.spend(2 * len(self.listed(spot)))
            for tail in self.listed(spot):
                wanted = -tail.rest if spot[2] or tail.worth is None else tail.worth - tail.rest
                group = groups.setdefault(tail.factor, Group(tail.factor, {}))
                group.by_value.setdefault(float(wanted), []).append((wanted, tail))
            self._groups[spot] = list(groups.values())
        return self._groups[spot]

    def is_shorter_than(self, spot: Spot, numbers: Spellings) -> bool:
        """Whether it is less work to try each tail than each of these numbers."""
        return len(self.listed(spot)) < len(numbers) * len(self.groups(spot))

    def meeting(self, spot: Spot, prefixes: list[Prefix]) -> Iterator[str]:
        """The true rows that these prefixes, each with its last number read, make with a tail."""
        for factor, by_value in self.groups(spot):
            times, over = factor.numerator, factor.denominator
            self._work.spend(2 + len(prefixes) // 2)
            for goal, total, term, one, text in prefixes:
                brought = (total - goal) * over + term * times
                for wanted, tail in by_value.get(brought / (one * over), ()):
                    if wanted * one * over == brought and _fits(spot, tail, goal, one):
                        yield text + tail.text

    def bridged(self, spot: Spot, prefixes: list[Prefix], sign: str, numbers: Spellings) -> Iterator[str]:
        """The true rows of a prefix, one of these numbers, and a tail. The number is worked out."""
        for factor, by_value in self.groups(spot):
            for wanted, tail in chain.from_iterable(by_value.values()):
                self._work.spend(2 + len(prefixes))
                times, over = factor.numerator * wanted.denominator, factor.denominator * wanted.denominator
                owed = wanted.numerator * factor.denominator
                for goal, total, term, one, text in prefixes:
                    if _fits(spot, tail, goal, one):
                        closing = _numbers_closing(
                            term * times, sign, (goal - total) * over + owed * one, numbers
                        )
                        yield from (text + number + tail.text for number in closing) if closing else ()


def _fits(spot: Spot, tail: Tail, goal: int, one: int) -> bool:
    """Whether a further = in the tail has sides that are worth as much as the first."""
    return not spot[2] or tail.worth is None or tail.worth * one == goal


def _numbers_closing(term: int, sign: str, gap: int, numbers: Spellings) -> list[str]:
    """Those of the numbers that make `gap` when the term is multiplied, or after "/" divided, by them."""
    if not term:
        return [] if gap else [spelling for value, spelling in numbers.items() if value or sign != "/"]
    whole, part = (term, gap) if sign == "/" else (gap, term)
    found = numbers.get(whole // part) if part and not whole % part else None
    return [] if found is None else [found]


def _extended(sign: str, numbers: Spellings, later: list[Tail]) -> Iterator[Tail]:
    unit = -1 if sign[-1] == "-" else 1
    for value, spelling in numbers.items():
        for factor, rest, worth, text in later:
            text = sign + spelling + text
            if sign == "x":
                yield Tail(factor * value, rest, worth, text)
            elif sign == "/":
                if value:
                    yield Tail(_ratio(factor.numerator, factor.denominator * value), rest, worth, text)
            elif sign[0] not in RELATIONS:
                yield Tail(1, rest + unit * value * factor, worth, text)
            elif (side := rest + unit * value * factor) == worth or worth is None:
                yield Tail(1, 0, side, text)


def _ratio(numerator: int, denominator: int) -> Number:
    return Fraction(numerator, denominator) if numerator % denominator else numerator // denominator


class Search:
    def __init__(self, graph: Graph, rules: Rules, most: Cost, work: Budget) -> None:
        self._graph, self._work = graph, work
        self._last = len(graph.numbers) - 1
        self._chain = "chain" in rules
        self._openings = [SignEdge(0, "", 0)]
        self._signs = graph.signs
        if leading_signs(rules):
            self._openings += graph.openers(0)
            self._signs = [[*edges, *self._with_opener(edges)] for edges in graph.signs]
        # By whether the = lies behind, then by node: what the rest of the row can cost.
        self._from_number = ([0] * (self._last + 1), [0] * (self._last + 1))
        self._from_sign = ([0] * (self._last + 1), [0] * self._last + [1])
        self._look_ahead(up_to(most))
        # Nearly any row is true with a ≠, so there is nothing to look up.
        self._tails = None if "not-equal" in rules else Tails(self._steps_from, self._last, work)
        self._passed: Counter[Spot] = Counter()
        self._waiting: dict[_State, list[Prefix]] = {}
        self._walks = 0

    def rows(self, budget: Cost) -> Iterator[str]:
        """The true equations that some path spells at exactly this cost. A row may come more than once."""
        self._waiting.clear()
        self._walks = 0
        for end, text, cost in self._openings:
            if cost <= budget and self._from_number[False][end] >> (budget - cost) & 1:
                yield from self._walk(
                    end, budget - cost, "", "+", [(0, 0, -1 if text == "-" else 1, 1, text)]
                )
        while self._waiting:
            first = min(self._waiting)
            for state in sorted((state for state in self._waiting if state[0] == first[0]), reverse=True):
                if state in self._waiting:
                    yield from self._walk(*state, self._waiting.pop(state))

    def _go_on(self, state: _State, prefixes: list[Prefix]) -> Iterator[str]:
        """A search goes deep at first, for a quick solution. Later, prefixes wait for company."""
        self._walks += 1
        waiting = self._waiting.setdefault(state, [])
        waiting += prefixes
        if self._walks < _EAGER_WALKS or len(waiting) >= _BATCH:
            yield from self._walk(*state, self._waiting.pop(state))

    def _with_opener(self, edges: Sequence[SignEdge]) -> list[SignEdge]:
        return [
            SignEdge(opener.end, edge.text + opener.text, edge.cost + opener.cost)
            for edge in edges
            if edge.text in RELATIONS
            for opener in self._graph.openers(edge.end)
        ]

    def _look_ahead(self, within: CostSet) -> None:
        """A Roman numeral or sign may be laid between two symbols, so a node can lead back to itself."""
        for node in range(self._last, -1, -1):
            loops = any(edge.end == node for edge in self._graph.numbers[node])
            while self._widen(node, within) and loops:
                pass

    def _widen(self, node: int, within: CostSet) -> bool:
        (number_before, number_after), (sign_before, sign_after) = self._from_number, self._from_sign
        known = sign_before[node], sign_after[node]
        for end, _, costs in self._graph.numbers[node]:
            number_before[node] |= plus_any(sign_before[end], costs) & within
            number_after[node] |= plus_any(sign_after[end], costs) & within
        for end, text, cost in self._signs[node]:
            relation = text[0] in RELATIONS
            sign_before[node] |= (number_after if relation else number_before)[end] << cost & within
            if self._chain or not relation:
                sign_after[node] |= number_after[end] << cost & within
        return known != (sign_before[node], sign_after[node])

    def _walk(self, node: int, left: Cost, relation: str, sign: str, prefixes: list[Prefix]) -> Iterator[str]:
        """Goes on from a node where a number is due. In each prefix, the open term waits for it."""
        ahead = self._from_sign[bool(relation)]
        edges = self._graph.numbers[node]
        self._work.spend(_STEP + len(edges))
        for end, run, costs in edges:
            for cost in costs:
                rest = left - cost
                if rest < 0 or not ahead[end] >> rest & 1:
                    continue
                numbers = self._graph.spellings(run, cost)
                self._work.spend(_STEP)
                if end == self._last and not rest:
                    self._work.spend(len(prefixes))
                    yield from _finished(prefixes, relation, sign, numbers)
                    continue
                spot = end, rest, bool(relation)
                tails = self._tails_worth_listing(spot, len(prefixes) * len(numbers))
                if tails and tails.is_shorter_than(spot, numbers):
                    yield from tails.bridged(spot, prefixes, sign, numbers)
                    continue
                size = _BATCH // (len(numbers) + 1) + 1
                for first in range(0, len(prefixes), size):
                    longer = _with_number(prefixes[first : first + size], sign, numbers)
                    self._work.spend(_STEP + len(longer))
                    if tails:
                        yield from tails.meeting(spot, longer)
                        continue
                    for edge, extended in self._signed(end, rest, relation, longer):
                        now = edge.text[0] if edge.text[0] in RELATIONS else relation
                        yield from self._go_on(
                            (edge.end, rest - edge.cost, now, "/" if edge.text == "/" else "x"), extended
                        )

    def _tails_worth_listing(self, spot: Spot, prefixes: int) -> Tails | None:
        self._passed[spot] += prefixes
        passed = self._passed[spot]
        return self._tails if self._tails and passed > _BUSY and passed > self._tails.count(spot) else None

    def _steps_from(self, spot: Spot) -> Iterator[tuple[SignEdge, Spellings, Spot]]:
        node, left, related = spot
        for edge in self._signs[node]:
            relates, budget = edge.text[0] in RELATIONS, left - edge.cost
            now = related or relates
            if (
                budget < 0
                or not self._from_number[now][edge.end] >> budget & 1
                or (related and relates and not self._chain)
            ):
                continue
            for end, run, costs in self._graph.numbers[edge.end]:
                self._work.spend(1 + len(costs) // 4)
                for cost in costs:
                    if cost <= budget and self._from_sign[now][end] >> (budget - cost) & 1:
                        yield edge, self._graph.spellings(run, cost), (end, budget - cost, now)

    def _signed(
        self, node: int, left: Cost, relation: str, prefixes: list[Prefix]
    ) -> list[tuple[SignEdge, list[Prefix]]]:
        found = []
        for edge in self._signs[node]:
            end, text, cost = edge
            relates = text[0] in RELATIONS
            if cost > left or not self._from_number[relates or bool(relation)][end] >> (left - cost) & 1:
                continue
            if relates and relation and not (self._chain and relation == text[0] == "="):
                continue
            self._work.spend(len(prefixes))
            extended = _with_sign(prefixes, text, bool(relation))
            if extended:
                found.append((edge, extended))
        return found


def _with_number(prefixes: list[Prefix], sign: str, numbers: Spellings) -> list[Prefix]:
    if sign == "/":
        return [
            (goal * value, total * value, term, one * value, text + spelling)
            for goal, total, term, one, text in prefixes
            for value, spelling in numbers.items()
            if value
        ]
    return [
        (goal, total, term * value, one, text + spelling)
        for goal, total, term, one, text in prefixes
        for value, spelling in numbers.items()
    ]


def _with_sign(prefixes: list[Prefix], sign: str, has_goal: bool) -> list[Prefix]:
    if sign in "x/":
        return [(goal, total, term, one, text + sign) for goal, total, term, one, text in prefixes]
    unit = -1 if sign[-1] == "-" else 1
    if sign in "+-":
        return [
            (goal, total + term, unit * one, one, text + sign) for goal, total, term, one, text in prefixes
        ]
    return [
        (total + term, 0, unit * one, one, text + sign)
        for goal, total, term, one, text in prefixes
        if not has_goal or total + term == goal
    ]


def _finished(prefixes: list[Prefix], relation: str, sign: str, numbers: Spellings) -> Iterator[str]:
    """The prefixes that one of these numbers, as the last of the row, makes true."""
    if relation == "≠":
        ends = _with_number(prefixes, sign, numbers)
        return (row for left, right, last, _, row in ends if left != right + last)
    return (
        text + number
        for goal, total, term, _, text in prefixes
        for number in _numbers_closing(term, sign, goal - total, numbers)
    )
