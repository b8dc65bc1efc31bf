"""Whether a row of symbols is a true equation, in exact fractions."""

import re
from fractions import Fraction
from functools import cache
from typing import TypeAlias

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.equations.loopholes import Rules, leading_signs
from cardforge.puzzles.equations.symbols import NUMBER

Number: TypeAlias = int | Fraction

LARGEST_STRICT_NUMERAL = 89
_LARGEST_NUMERAL = 3999

_PLACES = ("IVX", "XLC", "CDM", "M  ")
_PATTERNS = ("", "0", "00", "000", "01", "1", "10", "100", "1000", "02")
_RELATION = re.compile("[=≠]")
_TERM = re.compile(r"([-+x/]?)([0-9IVXLCDM]+)")


def numeral(value: int) -> str:
    """The standard Roman form."""
    places = zip(reversed(str(value)), _PLACES, strict=False)
    parts = ["".join(letters[int(which)] for which in _PATTERNS[int(digit)]) for digit, letters in places]
    return "".join(reversed(parts))


@cache
def _numerals(largest: int) -> dict[str, int]:
    hundreds = [numeral(value) for value in range(0, largest + 1, 100)]
    rest = [numeral(value) for value in range(100)]
    return {hundreds[value // 100] + rest[value % 100]: value for value in range(1, largest + 1)}


def numerals_under(rules: Rules) -> dict[str, int]:
    return _numerals(_LARGEST_NUMERAL if "roman-cdm" in rules else LARGEST_STRICT_NUMERAL)


def value_of(number: str, rules: Rules) -> int:
    return int(number) if number.isdigit() else numerals_under(rules)[number]


def why_false(row: str, rules: Rules) -> Phrase | None:
    """The first thing that keeps the row from being a true equation; None if it is one."""
    fault = _fault_of_signs(row, rules) or fault_of_numbers(row, rules)
    if fault:
        return fault
    try:
        left, *others = values_of_sides(row, rules)
    except ZeroDivisionError:
        return phrase("equation.wrong.zero_division")
    if "≠" in row:
        return phrase("equation.wrong.equal", value=signed(left)) if left in others else None
    for right in others:
        if right != left:
            return phrase("equation.wrong.unequal", left=signed(left), right=signed(right))
    return None


def why_not_worth(row: str, value: int, rules: Rules) -> Phrase | None:
    """The first thing that keeps the row from being a well-formed sum of this value; None if it is one."""
    if _RELATION.search(row):
        return phrase("equation.wrong.has_equals")
    if fault := _fault_of_sides(row, rules) or fault_of_numbers(row, rules):
        return fault
    try:
        worth = _value(row, rules)
    except ZeroDivisionError:
        return phrase("equation.wrong.zero_division")
    return None if worth == value else phrase("equation.wrong.worth", worth=signed(worth), want=signed(value))


def signed(value: Number) -> str:
    """The value as it is set in a sentence, such as −7/2."""
    return str(value).replace("-", "−")


def fault_of_numbers(row: str, rules: Rules) -> Phrase | None:
    for number in NUMBER.findall(row):
        if number[0] == "0" and number != "0" and "leading-zero" not in rules:
            return phrase("equation.wrong.leading_zero", number=number)
        if not number.isdigit() and number not in numerals_under(rules):
            return phrase("equation.wrong.numeral", number=number)
    return None


def values_of_sides(row: str, rules: Rules) -> list[Number]:
    """For a well-formed row. Raises `ZeroDivisionError`."""
    return [_value(side, rules) for side in _RELATION.split(row)]


def _fault_of_signs(row: str, rules: Rules) -> Phrase | None:
    sides = _RELATION.split(row)
    if len(sides) == 1 or ("≠" in row and "not-equal" not in rules):
        return phrase("equation.wrong.no_equals")
    if len(sides) > 2 and ("chain" not in rules or "≠" in row):
        return phrase("equation.wrong.many_equals")
    return _fault_of_sides(row, rules)


def _fault_of_sides(row: str, rules: Rules) -> Phrase | None:
    if "times-divide" not in rules and ("x" in row or "/" in row):
        return phrase("equation.wrong.times_divide")
    form = f"(|{'|'.join(map(re.escape, leading_signs(rules)))})n([-+x/]n)*"
    if not all(re.fullmatch(form, side) for side in _RELATION.split(NUMBER.sub("n", row))):
        return phrase("equation.wrong.stray_sign")
    return None


def _value(side: str, rules: Rules) -> Number:
    terms: list[Number] = []
    for sign, number in _TERM.findall(side):
        value = value_of(number, rules)
        if sign == "x":
            terms[-1] *= value
        elif sign == "/":
            terms[-1] = Fraction(terms[-1], value)
        else:
            terms.append(-value if sign == "-" else value)
    return sum(terms)
