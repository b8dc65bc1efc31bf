"""The ways in which `allow:` and `digits:` change the strict rules: loopholes, and other shapes of digits."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import TypeAlias

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.equations.symbols import DIGITS, is_roman
from cardforge.puzzles.model import Puzzle

_IN_ALL = {
    "leading-minus": "a side may begin with a minus",
    "new-one": "a new 1 may be laid, and a digit may part into 11",
    "no-tails": "6 and 9 may do without their tails",
    "sign-digit": "a sign may become a digit, or a digit a sign",
    "times-divide": "x and / may be made on any card",
    "chain": "there may be more than one =",
    "roman-cdm": "the Roman letters C, D and M may be made on any card",
}
_BY_NAME_ONLY = {
    "not-equal": "= may become ≠",
    "leading-plus": "a side may begin with a plus",
    "leading-zero": "a number may begin with 0",
    "upside-down": "the result may be read from the far side of the table",
    "free-row": "digits and signs may be laid anew in any gap, or taken whole",
}
LOOPHOLES = _IN_ALL | {name: f"{meaning} (never part of `all`)" for name, meaning in _BY_NAME_ONLY.items()}
ALL_LOOPHOLES = frozenset(_IN_ALL)

# The loopholes that are open on a card, because it allows them or shows their symbols, and its own shapes
# of digits, each written as "7=abcf". With `FAR_SIDE`, every cell of the start is seen upside down.
Rules: TypeAlias = frozenset[str]
FAR_SIDE = "far-side"

_FOR_DIGITS = frozenset(LOOPHOLES) - {"roman-cdm"}
_FOR_ROMAN = frozenset(LOOPHOLES) - {"new-one", "no-tails", "sign-digit", "leading-zero", "free-row"}
_FOR_NUMBERS = frozenset({"new-one", "no-tails", "roman-cdm", "leading-zero", "upside-down"})
_OPENED_BY = {"x": "times-divide", "/": "times-divide", "C": "roman-cdm", "D": "roman-cdm", "M": "roman-cdm"}


def bearing_on(puzzle: Puzzle) -> Rules:
    """The loopholes that could make a difference to this puzzle."""
    if not isinstance(puzzle.start, str) or puzzle.trick:
        return frozenset()
    roman, goal = is_roman(puzzle.start), puzzle.goal
    names = _FOR_ROMAN if roman else _FOR_DIGITS
    if goal is None:
        return names
    if goal.name != "number":
        return names - {"chain", "not-equal"}
    # A minus changes the record, and `all` must keep the answers that it gave before there was one.
    takes_minus = goal.value == "smallest" and not roman and not puzzle.allow >= ALL_LOOPHOLES
    return names & (_FOR_NUMBERS | {"leading-minus"} if takes_minus else _FOR_NUMBERS)


def shown_by(row: str) -> Rules:
    """The loopholes that a row opens by showing their symbols."""
    return frozenset(name for symbol, name in _OPENED_BY.items() if symbol in row)


def strict_rules(puzzle: Puzzle) -> Rules:
    """The card's rules without its `allow`."""
    return shown_by(str(puzzle.start)).union(f"{digit}={places}" for digit, places in puzzle.digits)


def rules_of(puzzle: Puzzle) -> Rules:
    strict = strict_rules(puzzle)
    return strict | (puzzle.allow & bearing_on(puzzle)) if puzzle.allow else strict


def views_of(start: str, rules: Rules) -> list[tuple[str, Rules]]:
    """The start and its rules from each side of the table that counts, the near side first."""
    near = rules - {"upside-down"}
    return [(start, near)] if near == rules else [(start, near), (start[::-1], near | {FAR_SIDE})]


@cache
def shapes_under(rules: Rules) -> Mapping[str, str]:
    return DIGITS | {name[0]: name[2:] for name in rules if name[1] == "="}


def signs_under(rules: Rules) -> str:
    return "-+=" + "x/" * ("times-divide" in rules) + "≠" * ("not-equal" in rules)


def leading_signs(rules: Rules) -> str:
    """The signs with which a side may begin."""
    return "-" * ("leading-minus" in rules) + "+" * ("leading-plus" in rules)


def letters_under(rules: Rules) -> str:
    return "IVXL" + "CDM" * ("roman-cdm" in rules)


def closed(puzzle: Puzzle) -> list[str]:
    """The loopholes that the puzzle could open but doesn't, in the order of `LOOPHOLES`."""
    names = bearing_on(puzzle) - rules_of(puzzle)
    return [name for name in LOOPHOLES if name in names]


def loophole_name(name: str) -> Phrase:
    return phrase(f"loophole.{name}")


def loopholes_in_force(puzzle: Puzzle) -> tuple[Phrase, ...]:
    """What the card allows beyond the strict rules, each in a few words."""
    names = puzzle.allow & bearing_on(puzzle)
    return tuple(loophole_name(name) for name in LOOPHOLES if name in names)


def read_shape(digit: str, typed: str) -> str:
    """The places of a digit, in alphabetical order. Raises `Fault`."""
    if digit not in DIGITS:
        raise Fault(phrase("problem.not_a_digit", found=digit[:20]), key="digits")
    places = "".join(sorted("".join(typed.lower().split())))
    if not places or places != "".join(place for place in DIGITS["8"] if place in places):
        raise Fault(phrase("problem.digit_places", digit=digit, usual=DIGITS[digit]), key="digits")
    return places


def unusual_shapes(start: str, shapes: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """The value of `Puzzle.digits`: the last shape given for each digit, where it makes a difference."""
    chosen = {} if is_roman(start) else dict(shapes)
    return tuple(sorted(chosen.items() - DIGITS.items())) if chosen else ()


def digit_shapes(puzzle: Puzzle) -> Mapping[str, str]:
    """The places of each of the ten digits on this card."""
    return DIGITS | dict(puzzle.digits)


def shape_faults(puzzle: Puzzle) -> Iterator[Fault]:
    """A fault for each digit that looks like another."""
    first_with: dict[str, str] = {}
    for digit, places in digit_shapes(puzzle).items() if puzzle.digits else ():
        if (first := first_with.setdefault(places, digit)) != digit:
            yield Fault(phrase("problem.digits_alike", first=first, second=digit), key="digits")
