"""Equation puzzles by brute force, straight from their rules. It shares no code with the solver."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache

from cardforge.puzzles.model import Goal, Moves, Puzzle

SEGMENTS = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"]
DIGITS = {str(digit): segments for digit, segments in enumerate(SEGMENTS)}
PARTS = {
    symbol: set(parts.split())
    for symbol, parts in {
        "": "",
        "-": "bar",
        "+": "bar upright",
        "=": "bar second",
        "≠": "bar second rising",
        "/": "rising",
        "x": "rising falling",
        "I": "upright",
        "L": "upright foot",
        "V": "shared arm",
        "X": "shared rising",
        "C": "upright foot roof",
        "D": "upright bow1 bow2",
        "M": "upright m1 m2 m3",
    }.items()
}
ROMAN = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
ROMAN |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
KINDS_OF_MOVE = [(1, 0, 0), (2, 0, 0)] * 3 + [
    (0, 1, 0),
    (0, 2, 0),
    (0, 0, 1),
    (0, 0, 2),
    (1, 1, 0),
    (1, 0, 1),
]


def roman(value):
    letters = next((letters for letters, worth in ROMAN.items() if worth <= value), "")
    return letters and letters + roman(value - ROMAN[letters])


NUMERALS = {roman(value): value for value in range(1, 4000)}


def card(start, move=0, remove=0, add=0, allow=(), number=None):
    return Puzzle(start, Moves(move, remove, add), number and Goal("number", number), frozenset(allow))


@cache
def solutions(puzzle):
    allow = _open(puzzle)
    rows = _rows(puzzle, allow)
    if puzzle.goal is None:
        return {row for row in rows if is_true(row, allow)}
    numbers = [row for row in rows if _number(row, allow) is not None]
    return {max(numbers, key=lambda row: _merit(puzzle, row))} if numbers else set()


def fewest(puzzle):
    """A record counts as reached by any number that equals or beats it."""
    record = solutions(puzzle) if puzzle.goal else ()
    for count in range(1, puzzle.moves.leading_count + 1):
        moves = replace(puzzle.moves, **{puzzle.moves.leading_key: count})
        for row in solutions(replace(puzzle, moves=moves)):
            if all(_merit(puzzle, row) >= _merit(puzzle, best) for best in record):
                return count
    return None


def is_true(row, allow):
    if row.count("≠") + row.count("=") > 1 and ("≠" in row or "chain" not in allow):
        return False
    values = [_side(side, allow) for side in re.split("[=≠]", row)]
    return len(values) > 1 and None not in values and (len(set(values)) == 1) != ("≠" in row)


def samples(family, chance):
    """Small cards of every kind of move; some start ill-formed, and some are true as they stand."""
    return [random_card(family, chance) for _ in range(30)]


def random_card(family, chance, allow=()):
    def number():
        value = chance.randint(1, chance.choice([5, 9, 9, 12, 60]))
        return roman(value) if family == "roman" else str(chance.choice([value, value - 1]))

    moves = chance.choice(KINDS_OF_MOVE)
    if family == "number":
        start = chance.choice([str(chance.randint(0, 9999)), "0" + number(), roman(chance.randint(1, 150))])
        return card(start, *moves, allow, chance.choice(["largest", "smallest"]))
    signs = "+-" if family == "roman" else chance.choice(["+-", "+-", "+-x/", "x/"])
    between = [chance.choice(signs) for _ in range(chance.choice([1, 1, 1, 2]))]
    between.insert(chance.randint(0, len(between)), "=")
    row = number() + "".join(sign + number() for sign in between)
    if chance.random() < 0.2:
        at = chance.randrange(len(row))
        row = (
            row[:at]
            + chance.choice("IVXL+-=" if family == "roman" else "018+-=")
            + row[at + chance.randint(0, 1) :]
        )
    puzzle = card(row, *moves, allow)
    too_slow = family == "roman" and puzzle.moves.laid > 1 and len(row) > (6 if allow else 8)
    return random_card(family, chance, allow) if too_slow else puzzle


def _open(puzzle):
    shown = {"times-divide": "x/", "roman-cdm": "CDM"}
    opened = {name for name, symbols in shown.items() if set(symbols) & set(puzzle.start)}
    return opened | (puzzle.allow & {"new-one", "no-tails", "roman-cdm"} if puzzle.goal else puzzle.allow)


def _merit(puzzle, row):
    return _number(row, {"roman-cdm"}) * (1 if puzzle.goal.value == "largest" else -1)


def _number(text, allow):
    if text.isdigit():
        return int(text) if str(int(text)) == text else None
    value = NUMERALS.get(text)
    return value if value and (value < 90 or "roman-cdm" in allow) else None


def _side(side, allow):
    tokens = re.split("([-+x/])", side)
    if side.startswith("-") and "leading-minus" in allow:
        tokens[0] = "0"
    numbers = [_number(token, allow) for token in tokens[::2]]
    if None in numbers:
        return None
    terms = [numbers[0]]
    for sign, number in zip(tokens[1::2], numbers[1:], strict=True):
        if sign == "/" and number == 0:
            return None
        if sign in "+-":
            terms.append(number if sign == "+" else -number)
        else:
            terms[-1] *= number if sign == "x" else Fraction(1, number)
    return sum(terms)


def _rows(puzzle, allow):
    """Every row, true or not, that takes and lays exactly the card's sticks."""
    start, wanted = puzzle.start, (puzzle.moves.taken, puzzle.moves.laid)
    signs = [*"-+="] + [*"x/"] * ("times-divide" in allow) + ["≠"] * ("not-equal" in allow)
    if not set(start) & set("IVXLCDM"):
        reached = _every_way(_digit_cells(start, signs, allow), wanted)
        # A minus that was laid anew, written ~, may only begin a side.
        return {
            row.replace("~", "-")
            for row, *cost in reached
            if tuple(cost) == wanted and not re.search("[^=≠]~", row)
        }
    symbols = ["", *"IVXL", *"CDM" * ("roman-cdm" in allow), *signs]
    gap = [""] * wanted[1]
    spots = gap + [spot for symbol in start for spot in (symbol, *gap)]
    reached = _every_way([(PARTS[old], [(new, PARTS[new]) for new in symbols]) for old in spots], wanted)
    least = {row: (taken, laid) for row, taken, laid in sorted(reached, reverse=True)}
    return {row for row, cost in least.items() if cost == wanted}


def _digit_cells(start, signs, allow):
    in_digit = list(DIGITS.items())
    in_digit += [("11", "bcef")] * ("new-one" in allow)
    in_digit += [("6", "cdefg"), ("9", "abcfg")] * ("no-tails" in allow)
    in_digit += [("-", "g"), ("=", "dg"), ("+", "bcg")] * ("sign-digit" in allow)
    in_sign = [(sign, PARTS[sign]) for sign in signs]
    in_sign += [("1", {"upright"}), ("4", {"bar", "upright", "hook"})] * ("sign-digit" in allow)
    gap = [("", [("", ""), ("~", "g")])] * ("leading-minus" in allow)
    gap += [("", [("", ""), ("1", "bc"), ("11", "bcef")])] * ("new-one" in allow)
    printed = [(DIGITS[old], in_digit) if old in DIGITS else (PARTS[old], in_sign) for old in start]
    return gap + [cell for one in printed for cell in (one, *gap)]


def _every_way(cells, most):
    reached = {("", 0, 0)}
    for old, shapes in cells:
        steps = [(new, len(set(old) - set(parts)), len(set(parts) - set(old))) for new, parts in shapes]
        reached = {
            (row + new, taken + lost, laid + gained)
            for row, taken, laid in reached
            for new, lost, gained in steps
            if taken + lost <= most[0] and laid + gained <= most[1]
        }
    return reached
