"""Candidates for new cards. An equation is made true, and then spoilt by a few sticks."""

import re
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from cardforge.puzzles.chance import between, lot_of, pick
from cardforge.puzzles.equations.arithmetic import (
    LARGEST_STRICT_NUMERAL,
    numeral,
    value_of,
    values_of_sides,
    why_false,
)
from cardforge.puzzles.equations.loopholes import shown_by
from cardforge.puzzles.equations.symbols import (
    DIGITS,
    NUMBER,
    RELATIONS,
    change,
    in_one_order,
    signs_of,
    turned_row,
)
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.model import Goal, Level, Moves, Puzzle

# Longer rows make the sticks too small on a poker card.
_LONGEST_ROW = 10
_LONGEST_ROMAN_ROW = 14
_LARGEST_NUMBER = 99_999
_LARGEST_FACTOR = 12
# Large numbers are the harder to spoil well. With one try each, few of them would be left.
_TRIES_TO_SPOIL = 12


class _Recipe(NamedTuple):
    moves: Moves
    largest: int
    terms: int = 2


_ONE, _TWO, _THREE = Moves(move=1), Moves(move=2), Moves(move=3)
# What tends to give each level. The estimate has the last word.
_RECIPES: dict[Level, tuple[_Recipe, ...]] = {
    "easy": (
        *[_Recipe(_ONE, 9)] * 3,
        *[_Recipe(_ONE, 20)] * 2,
        _Recipe(_ONE, 50),
        _Recipe(_ONE, 9, 3),
        _Recipe(Moves(remove=1), 20),
        _Recipe(Moves(add=1), 20),
        _Recipe(Moves(remove=2), 20),
    ),
    "medium": (
        *[_Recipe(_ONE, 99)] * 2,
        *[_Recipe(_TWO, 9)] * 2,
        *[_Recipe(_TWO, 20)] * 2,
        _Recipe(_ONE, 20, 3),
        _Recipe(Moves(remove=3), 50),
    ),
    "hard": (*[_Recipe(_TWO, 99)] * 3, _Recipe(_TWO, 20, 3), _Recipe(_THREE, 20), _Recipe(_THREE, 99)),
}
_ANY_RECIPE = tuple(recipe for recipes in _RECIPES.values() for recipe in recipes)


def propose_equations(chance: Random, criteria: Criteria, roman: bool) -> Iterator[Puzzle | None]:
    # A Roman card has no times or divide under the strict rules.
    operations = [sign for sign in ("+-" if roman else "+-x/") if sign in criteria.operations]
    ceiling = min(criteria.largest_number or 999, LARGEST_STRICT_NUMERAL if roman else _LARGEST_NUMBER)
    longest = (
        _LONGEST_ROMAN_ROW if roman else max(_LONGEST_ROW, 3 * len(str(criteria.largest_number or 0)) + 2)
    )
    while operations:
        recipe = _recipe(chance, criteria)
        # Small products are few, and the times tables go further than sums do in the same grade.
        largest = recipe.largest * (1 if set(operations) <= set("+-") else pick(chance, (1, 4)))
        if criteria.largest_number and between(chance, 0, 7):
            largest = ceiling
        answer = _true_row(chance, operations, min(largest, ceiling), recipe.terms, roman)
        if criteria.may_spoil and not criteria.may_spoil(answer, recipe.moves):
            yield None
            continue
        laid = answer and _with_loophole(chance, answer, criteria.allow, roman)
        starts = (_spoilt(chance, laid, recipe.moves, roman) for _ in range(_TRIES_TO_SPOIL) if laid)
        fitting = (
            Puzzle(start, recipe.moves)
            for start in starts
            if 0 < len(start) <= longest
            and (criteria.lot is None or criteria.lot == lot_of(in_one_order(start)))
            and _is_well_formed_but_false(start)
            and suits(start, criteria)
            and shown_by(start) >= shown_by(answer)
        )
        yield next(fitting, None)


def _with_loophole(chance: Random, row: str, allow: frozenset[str], roman: bool) -> str:
    """A true row changed so that, at best, only one of the loopholes leads to an answer."""
    name = pick(chance, sorted(allow)) if allow else None
    if name == "leading-zero":
        return re.sub(r"\b(?=\d$)", "0", row)
    if name == "leading-plus":
        return f"+{row}"
    if name == "upside-down":
        return turned_row(row)
    return _spoilt(chance, row, pick(chance, (_ONE, Moves(add=1), Moves(remove=1))), roman) if name else row


def propose_values(chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
    """False equations whose lone number becomes the goal. The solver keeps those that can reach it."""
    for puzzle in propose_equations(chance, criteria, roman=False):
        value, row = sorted(str(puzzle.start).split("="), key=len) if puzzle else ("", "")
        yield Puzzle(row, puzzle.moves, Goal("value", int(value))) if puzzle and value.isdigit() else None


def suits(row: str, criteria: Criteria) -> bool:
    """Whether a well-formed row keeps to the grade. Beginners meet nothing below zero."""
    rules, largest = shown_by(row) | criteria.allow, criteria.largest_number
    if any(sign not in RELATIONS and sign not in criteria.operations for sign in signs_of(row)):
        return False
    if largest and any(value_of(number, rules) > largest for number in NUMBER.findall(row)):
        return False
    return not (largest or criteria.level == "easy") or min(values_of_sides(row, rules)) >= 0


def propose_numbers(chance: Random, criteria: Criteria) -> Iterator[Puzzle]:
    while True:
        moves = _recipe(chance, criteria).moves
        largest = min(
            pick(chance, (99, 999, 999, 9999, _LARGEST_NUMBER)), criteria.largest_number or _LARGEST_NUMBER
        )
        goal = Goal("number", pick(chance, ("largest", "smallest")))
        yield Puzzle(str(between(chance, largest // 10 + 1, largest)), moves, goal)


def _recipe(chance: Random, criteria: Criteria) -> _Recipe:
    # One try in four borrows from the other levels, whose recipes may be all that unusual criteria leave.
    own = criteria.level and between(chance, 0, 3)
    recipe = pick(chance, _RECIPES[criteria.level] if own and criteria.level else _ANY_RECIPE)
    return recipe._replace(moves=Moves(move=criteria.moves)) if criteria.moves else recipe


def _true_row(chance: Random, operations: list[str], largest: int, terms: int, roman: bool) -> str:
    """Worked from the left, it stays in whole numbers from 0 (or I) to `largest`. Empty if it didn't."""
    spell = numeral if roman else str
    signs = sorted((pick(chance, operations) for _ in range(terms - 1)), key="+-".__contains__)
    least = 1 if roman or between(chance, 0, 11) else 0
    factor = min(largest, max(_LARGEST_FACTOR, largest // _LARGEST_FACTOR))
    value = between(chance, least, factor if signs[0] == "x" else largest)
    row = spell(value)
    for sign in signs:
        operands = _operands(value, sign, least, largest)
        if not operands:
            return ""
        operand = pick(chance, operands)
        row += sign + spell(operand)
        if sign in "+-":
            value += operand if sign == "+" else -operand
        else:
            value = value * operand if sign == "x" else value // operand
    return f"{row}={spell(value)}" if between(chance, 0, 7) else f"{spell(value)}={row}"


def _operands(value: int, sign: str, least: int, largest: int) -> range | list[int]:
    if sign == "+":
        return range(least, largest - value + 1)
    if sign == "-":
        return range(least, value - least + 1)
    if sign == "x":
        return range(2, min(_LARGEST_FACTOR, largest // max(value, 1)) + 1)
    return [divisor for divisor in range(2, _LARGEST_FACTOR + 1) if value and value % divisor == 0]


def _spoilt(chance: Random, answer: str, moves: Moves, roman: bool) -> str:
    """The answer with the card's moves undone, one symbol at a time; empty where that led nowhere."""
    # In a Roman row, the gaps are spots too.
    spots = [spot for symbol in answer for spot in ("", symbol)] + [""] if roman else list(answer)
    untouched = list(range(len(spots)))
    to_take, to_lay = moves.laid, moves.taken
    while (to_take or to_lay) and untouched:
        at = untouched.pop(between(chance, 0, len(untouched) - 1))
        if steps := _steps(spots[at], to_take, to_lay, roman):
            spots[at], taken, laid = pick(chance, steps)
            to_take, to_lay = to_take - taken, to_lay - laid
    return "" if to_take or to_lay else "".join(spots)


@cache
def _steps(symbol: str, to_take: int, to_lay: int, roman: bool) -> tuple[tuple[str, int, int], ...]:
    if symbol in DIGITS:
        others = list(DIGITS)
    elif not roman:
        others = list("-+=x/")
    else:
        others = list("-+=") if symbol in ("-", "+", "=") else ["", *"IVXL"]
    steps = [change(symbol, new) for new in others if new != symbol]
    return tuple(
        (one.new, one.taken, one.laid) for one in steps if one.taken <= to_take and one.laid <= to_lay
    )


def _is_well_formed_but_false(start: str) -> bool:
    flaw = why_false(start.lstrip("-"), shown_by(start))
    return flaw is not None and flaw.key == "equation.wrong.unequal"
