"""What makes an equation hard, beside its moves and the number of its solutions."""

import re
from functools import cache

from cardforge.puzzles.equations.changes import row_of, text_of
from cardforge.puzzles.equations.families import FAMILIES
from cardforge.puzzles.equations.loopholes import strict_rules
from cardforge.puzzles.equations.symbols import DIGITS, LETTERS, NUMBER, change, is_roman, signs_of
from cardforge.puzzles.model import Proof, Puzzle

_PAIR = re.compile(r"(\d+)([-+])(?=(\d+))")
_SHORT_ROMAN_ROW = 7
_MANY_NEAR_MISSES = 20


def features(puzzle: Puzzle, proof: Proof) -> dict[str, float]:
    start, rows = row_of(puzzle), [text_of(row) for row in proof.solutions]
    signs, solved = signs_of(start), [signs_of(row) for row in rows]
    travels = all(one.find("=") != signs.find("=") for one in solved)
    is_strict = (
        not puzzle.allow
        or not rows
        or FAMILIES.of(puzzle).judge_under(strict_rules(puzzle), puzzle, rows[0], exact=False).right
    )
    return {
        "moves that work together": float(min(proof.fewest or puzzle.moves.move, puzzle.moves.move) > 1),
        **_arithmetic(start, rows),
        "changed sign": 0.4 * bool(solved and signs not in solved),
        "moved equals": 0.3 * bool(solved and travels),
        "a loophole is needed": 1.0 * (not is_strict),
        "near misses": 0.25 * min(1, _near_misses(start) / _MANY_NEAR_MISSES),
    }


def _arithmetic(start: str, rows: list[str]) -> dict[str, float]:
    """What makes the sums themselves hard. The longer a Roman row, the more there is to read."""
    signs, numbers = signs_of(start), NUMBER.findall(start)
    products = {"times or divide": 0.75 * ("x" in signs or "/" in signs)}
    if is_roman(start):
        return products | {"long row": min(1.5, 0.25 * max(0, len(start) - _SHORT_ROMAN_ROW))}
    long_numbers = sum(len(number) - 1 for number in numbers)
    return products | {
        "large numbers": min(1.5, 0.25 * long_numbers),
        "carrying or borrowing": 0.3 * bool(rows and all(map(_carries, rows))),
        "many terms": min(1.0, 0.5 * max(0, len(signs.replace("=", "")) - 1)),
    }


def _carries(row: str) -> bool:
    """Whether a sum or difference with a number of two digits or more crosses a ten."""
    return any(
        len(left + right) > 2 and not 0 <= int(left[-1]) + int(sign + right[-1]) <= 9
        for left, sign, right in _PAIR.findall(row)
    )


def _near_misses(start: str) -> int:
    """The moves of one stick that leave every symbol readable: what a pupil tries before the right one."""
    counts = [_single_steps(symbol) for symbol in start]
    gaps = len(start) + 1 if is_roman(start) else 0
    receivers = gaps + sum(gains for _, gains, _ in counts)
    return sum(losses * (receivers - gains) + shifts for losses, gains, shifts in counts)


@cache
def _single_steps(symbol: str) -> tuple[int, int, int]:
    """The symbols that this one becomes by losing a stick, by gaining one, and by shifting one."""
    others = list(DIGITS) if symbol in DIGITS else ["", *"IVXL"] if symbol in LETTERS else list("-+=")
    steps = [(step.taken, step.laid) for step in (change(symbol, new) for new in others)]
    return steps.count((1, 0)), steps.count((0, 1)), steps.count((1, 1))
