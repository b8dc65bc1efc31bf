"""The ways in which `allow:` widens the strict rules."""

from typing import TypeAlias

from cardforge.phrase import Phrase, phrase
from cardforge.puzzles.equations.symbols import is_roman
from cardforge.puzzles.model import Puzzle

LOOPHOLES = {
    "leading-minus": "a side may begin with a minus",
    "new-one": "a new 1 may be laid, and a digit may part into 11",
    "no-tails": "6 and 9 may do without their tails",
    "sign-digit": "a sign may become a digit, or a digit a sign",
    "times-divide": "x and / may be made on any card",
    "chain": "there may be more than one =",
    "roman-cdm": "the Roman letters C, D and M may be made on any card",
    "not-equal": "= may become ≠ (never part of `all`)",
}
ALL_LOOPHOLES = frozenset(LOOPHOLES) - {"not-equal"}

# The loopholes that are open on a card, because it allows them or shows their symbols.
Rules: TypeAlias = frozenset[str]

_DIGITS_ONLY = frozenset({"new-one", "no-tails", "sign-digit"})
_FOR_DIGITS = frozenset(LOOPHOLES) - {"roman-cdm"}
_FOR_ROMAN = frozenset(LOOPHOLES) - _DIGITS_ONLY
_FOR_NUMBERS = frozenset({"new-one", "no-tails", "roman-cdm"})
_OPENED_BY = {"x": "times-divide", "/": "times-divide", "C": "roman-cdm", "D": "roman-cdm", "M": "roman-cdm"}


def bearing_on(puzzle: Puzzle) -> Rules:
    """The loopholes that could make a difference to this puzzle."""
    if not isinstance(puzzle.start, str) or puzzle.trick:
        return frozenset()
    names = _FOR_ROMAN if is_roman(puzzle.start) else _FOR_DIGITS
    return names & _FOR_NUMBERS if puzzle.goal else names


def shown_by(row: str) -> Rules:
    return frozenset(name for symbol, name in _OPENED_BY.items() if symbol in row)


def rules_of(puzzle: Puzzle) -> Rules:
    shown = shown_by(str(puzzle.start))
    return shown | (puzzle.allow & bearing_on(puzzle)) if puzzle.allow else shown


def signs_under(rules: Rules) -> str:
    return "-+=" + "x/" * ("times-divide" in rules) + "≠" * ("not-equal" in rules)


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
