"""Equations in digits: what each cell can become."""

from collections.abc import Sequence
from functools import cache, lru_cache

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.equations.loopholes import FAR_SIDE, Rules, leading_signs, shapes_under, signs_under
from cardforge.puzzles.equations.search.graph import (
    Cost,
    NumberEdge,
    Runs,
    SignEdge,
    Spellings,
    Steps,
    as_numbers,
    cost,
    members,
    plus_any,
    taken_and_laid,
    up_to,
)
from cardforge.puzzles.equations.symbols import (
    DIGITS,
    RELATIONS,
    SIGNS,
    STROKES,
    Change,
    Way,
    change,
    turned_strokes,
)

# Empty cells that loopholes open beside the printed ones.
_ROOM_FOR_ONE = "."
# For a sign that begins a side.
_ROOM_FOR_MINUS = "~"
TWO_ONES = "bcef"
_HOOKED_FOUR = "-|h"

# Further shapes, by the loophole that opens them. The stroke h is the hook that makes a 4 of a plus.
_IN_DIGIT_CELL = {
    "new-one": {"11": TWO_ONES},
    "no-tails": {"6": "cdefg", "9": "abcfg"},
    "sign-digit": {"-": "g", "=": "dg", "+": "bcg"},
}
_IN_SIGN_CELL = {"sign-digit": {"1": "|", "4": _HOOKED_FOUR}}
_SHORT_RUN = 3


@cache
def unchanged(cell: str, rules: Rules) -> Change:
    """A printed symbol left as it is."""
    strokes = shapes_under(rules).get(cell) or STROKES[cell]
    strokes = turned_strokes(strokes) if FAR_SIDE in rules else strokes
    return Change(cell, strokes, cell, strokes)


@cache
def cell_changes(cell: str, rules: Rules) -> tuple[Change, ...]:
    """Everything that the cell may show afterwards, itself included."""
    digits = shapes_under(rules)
    if cell == _ROOM_FOR_ONE:
        return (
            change("", ""),
            change("", "1", digits["1"]),
            *[change("", "11", TWO_ONES)] * has_plain_one(rules),
        )
    if cell == _ROOM_FOR_MINUS:
        return change("", ""), *(change("", sign) for sign in leading_signs(rules))
    if cell in DIGITS:
        shapes, wider = [*digits.items()], _IN_DIGIT_CELL
        if FAR_SIDE in rules and has_plain_one(rules):
            shapes.append(("1", turned_strokes(digits["1"])))
    else:
        shapes, wider = [(sign, SIGNS[sign]) for sign in signs_under(rules)], _IN_SIGN_CELL
    opened = [shape for name, extra in wider.items() if name in rules for shape in extra.items()]
    # A card's own digit has the first claim to its shape, and a hooked 4 is no digit from the far side.
    own = {strokes for _, strokes in shapes} | ({_HOOKED_FOUR} if FAR_SIDE in rules else set())
    shapes += [
        (new, strokes)
        for new, strokes in opened
        if strokes not in own and (new != "11" or has_plain_one(rules))
    ]
    return tuple(Change(cell, unchanged(cell, rules).old_strokes, *shape) for shape in shapes)


def has_plain_one(rules: Rules) -> bool:
    """Whether a 1 is just one side of a digit's cell."""
    return shapes_under(rules)["1"] in ("bc", "ef")


def cells_of(start: str, rules: Rules, minuses: bool = True) -> str:
    """The printed symbols, with the rooms that the rules open in each gap."""
    room = _ROOM_FOR_MINUS * bool(minuses and leading_signs(rules)) + _ROOM_FOR_ONE * ("new-one" in rules)
    return room + "".join(symbol + room for symbol in start)


def ways(start: str, result: str, rules: Rules, most_taken: int) -> dict[tuple[int, int], Way]:
    """For each number of sticks taken and laid that turns the start into the result, one way to do it.

    Of the ways that take more than `most_taken`, only the cheapest is kept for each size of the result.
    """
    printed = len(start)
    # The keys are the symbols spelt, the sticks gained, and those taken as far as that matters.
    partial: dict[tuple[int, int, int], tuple[int, Way]] = {(0, 0, 0): (0, ())}
    for cell in cells_of(start, rules):
        earlier, partial = partial, {}
        printed -= cell not in (_ROOM_FOR_ONE, _ROOM_FOR_MINUS)
        for (at, gain, _), (taken, way) in earlier.items():
            leads = at == 0 or result[at - 1] in RELATIONS
            for step, lost, laid in _steps_to(cell, result[at : at + 2], rules):
                end, total = at + len(step.new), taken + lost
                if end + printed > len(result) or (cell == _ROOM_FOR_MINUS and step.new and not leads):
                    continue
                state = end, gain + laid - lost, min(total, most_taken + 1)
                if state not in partial or total < partial[state][0]:
                    partial[state] = total, (*way, step) if step.old or step.new else way
    return {
        (taken, taken + gain): way for (at, gain, _), (taken, way) in partial.items() if at == len(result)
    }


@lru_cache(maxsize=4096)
def _steps_to(cell: str, ahead: str, rules: Rules) -> tuple[tuple[Change, int, int], ...]:
    return tuple(
        (step, step.taken, step.laid) for step in cell_changes(cell, rules) if ahead.startswith(step.new)
    )


class DigitGraph:
    def __init__(self, start: str, rules: Rules, most: Cost, work: Budget) -> None:
        self._rules = rules
        self._cells = cells = cells_of(start, rules, minuses=False)
        self._long = Runs(
            cache(lambda run: _steps(run[:1], rules, most)), most, "leading-zero" in rules, work
        )
        options = [_options(cell, rules, most) for cell in cells]
        self.signs: Sequence[Sequence[SignEdge]] = [
            *([SignEdge(node + 1, *sign) for sign in signs] for node, (_, signs) in enumerate(options)),
            [],
        ]
        numbers: list[list[NumberEdge]] = [[] for _ in self.signs]
        for node in range(len(cells)):
            if node and not self.signs[node - 1]:
                continue
            for end in range(node + 1, len(cells) + 1):
                costs = options[end - 1][0] and _costs(cells[node:end], rules, most)
                if not costs:
                    break
                if end == len(cells) or self.signs[end]:
                    numbers[node].append(NumberEdge(end, cells[node:end], costs))
        self.numbers: Sequence[Sequence[NumberEdge]] = numbers

    def openers(self, node: int) -> Sequence[SignEdge]:
        printed, signs = node + self._cells.startswith(_ROOM_FOR_ONE, node), leading_signs(self._rules)
        laid = [SignEdge(node, sign, cost(0, len(SIGNS[sign]))) for sign in signs]
        return [*laid, *(edge for edge in self.signs[printed] if edge.text in signs)]

    def spellings(self, run: str, cost: Cost) -> Spellings:
        if len(run) <= _SHORT_RUN:
            return _short_numbers(run, self._rules, cost)
        return self._long.numbers(run, cost)


def _steps(cell: str, rules: Rules, most: Cost) -> Steps:
    return tuple((1, *option) for option in _options(cell, rules, most)[0]) if cell else ()


_Options = tuple[tuple[str, Cost], ...]


@cache
def _options(cell: str, rules: Rules, most: Cost) -> tuple[_Options, _Options]:
    """The digits, and then the signs, that the cell can show within the budget."""
    taken, laid = taken_and_laid(most)
    steps = [step for step in cell_changes(cell, rules) if step.taken <= taken and step.laid <= laid]
    priced = [(step.new, cost(step.taken, step.laid)) for step in steps]
    return tuple(one for one in priced if one[0] not in SIGNS), tuple(
        one for one in priced if one[0] in SIGNS
    )


@lru_cache(maxsize=8192)
def _costs(run: str, rules: Rules, most: Cost) -> tuple[Cost, ...]:
    earlier = sum(1 << one for one in _costs(run[:-1], rules, most)) if len(run) > 1 else 1
    return members(plus_any(earlier, (price for _, price in _options(run[-1], rules, most)[0])) & up_to(most))


@lru_cache(maxsize=16384)
def _short_texts(run: str, rules: Rules, total: Cost) -> tuple[str, ...]:
    if not run:
        return () if total else ("",)
    last = _options(run[-1], rules, total)[0]
    return tuple(
        head + digit for digit, price in last for head in _short_texts(run[:-1], rules, total - price)
    )


@lru_cache(maxsize=16384)
def _short_numbers(run: str, rules: Rules, total: Cost) -> Spellings:
    return as_numbers(_short_texts(run, rules, total), "leading-zero" in rules)
