"""The rule of a pattern: finding it from the counts of sticks, writing it, and reading a pupil's own."""

import ast
import operator
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

_MAX_BITS = 400
_SPELLINGS = str.maketrans(
    {
        **dict.fromkeys("×·⋅∗", "*"),
        **dict.fromkeys("÷∕⁄:", "/"),
        **dict.fromkeys("[{", "("),
        **dict.fromkeys("]}", ")"),
    }
)
_TOKEN = re.compile(r"\d+\.?\d*|\.\d+|\*\*|\S", re.ASCII)
_OPERATIONS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class Rule(NamedTuple):
    """Figure n has (a·n² + b·n + c) / 2 sticks. In halves, every rule of whole counts has whole numbers."""

    a: int
    b: int
    c: int

    def at(self, n: int) -> int:
        return (self.a * n * n + self.b * n + self.c) // 2

    def figure_with(self, sticks: int) -> int | None:
        """The first figure that has so many sticks; None if none has."""
        a, b, c = self.a, self.b, self.c - 2 * sticks
        root = isqrt(max(0, b * b - 4 * a * c))
        tries = [(-b - root) // (2 * a), (-b + root) // (2 * a)] if a else [-c // b]
        return min((n for n in tries if n > 0 and self.at(n) == sticks), default=None)

    def written(self, n: str = "n") -> str:
        """Such as 3n+1, 2n²+2n or (3n²+3n)/2. With "×8" for `n`, it is the working for figure 8."""
        halves = any(part % 2 for part in self)
        terms = []
        for part, power in zip(self, (f"{n}²", n, ""), strict=True):
            if factor := part if halves else part // 2:
                term = power.lstrip("×") if abs(factor) == 1 and power else f"{abs(factor)}{power}"
                terms.append("-+"[factor > 0] + term)
        text = "".join(terms).removeprefix("+")
        return f"({text})/2" if halves else text


def steps_of(counts: Sequence[int]) -> list[int]:
    return [later - earlier for earlier, later in pairwise(counts)]


def rule_for(counts: Sequence[int]) -> Rule | None:
    """The rule of degree 1 or 2 that gives these counts with at least one to spare; None if there is none."""
    steps = steps_of(counts)
    bends = steps_of(steps)
    if len(set(bends)) != 1 or not any(steps) or (bends[0] and len(bends) < 2):
        return None
    b = 2 * steps[0] - 3 * bends[0]
    return Rule(bends[0], b, 2 * counts[0] - bends[0] - b)


def read_rule(typed: str) -> Callable[[int], Fraction | None] | None:
    """The value for each n of a formula in small letters; None where it has none, or the text is no rule.

    The text is rebuilt from known tokens and its tree is walked here, so nothing that is typed is ever run.
    """
    tokens = _TOKEN.findall(typed.translate(_SPELLINGS))
    letters = {token for token in tokens if token.isalpha()}
    if len(letters) > 1:
        tokens, letters = ["*" if token == "x" else token for token in tokens], letters - {"x"}
    source = _as_python(tokens)
    if len(letters) > 1 or source is None:
        return None
    try:
        tree = ast.parse(source, mode="eval").body
    except SyntaxError:
        return None
    if any(isinstance(node, ast.Tuple | ast.Starred | ast.FloorDiv) for node in ast.walk(tree)):
        return None

    def value(n: int) -> Fraction | None:
        try:
            return _evaluate(tree, Fraction(n))
        except ArithmeticError:
            return None

    return value


def _as_python(tokens: Sequence[str]) -> str | None:
    """The expression with its unwritten products; None for an unknown token, or two numbers together."""
    words: list[str] = []
    for token in tokens:
        if re.fullmatch(r"[0-9.]*[0-9][0-9.]*", token):
            if words and words[-1][0] == "'":
                return None
            word = f"'{token}'"
        elif token.isalpha() or token in ("+", "-", "*", "/", "^", "**", "(", ")"):
            word = "n" if token.isalpha() else token.replace("^", "**")
        else:
            return None
        if words and words[-1][0] in "'n)" and word[0] in "'n(":
            words.append("*")
        words.append(word)
    return " ".join(words)


def _evaluate(node: ast.expr, n: Fraction) -> Fraction:
    if isinstance(node, ast.Constant):
        return Fraction(str(node.value))
    if isinstance(node, ast.UnaryOp):
        return _evaluate(node.operand, n) * (-1 if isinstance(node.op, ast.USub) else 1)
    if not isinstance(node, ast.BinOp):
        return n
    left, right = _evaluate(node.left, n), _evaluate(node.right, n)
    if not isinstance(node.op, ast.Pow):
        return _OPERATIONS[type(node.op)](left, right)
    if (
        right.denominator > 1
        or abs(right) * max(abs(left.numerator), left.denominator).bit_length() > _MAX_BITS
    ):
        raise OverflowError
    return left**right.numerator
