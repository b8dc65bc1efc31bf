"""A number as an Excel format shows it (ECMA-376, part 1, 18.8.30 and 18.8.31)."""

import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# By id. The currency of 5 to 8 and of 41 to 44 is the computer's own, and is left out. 59 to 81 are Thai.
_WHOLE, _CENTS = "#,##0;(#,##0)", "#,##0.00;(#,##0.00)"
_PLAIN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??"}
BUILT_IN = (
    _PLAIN
    | dict(zip((59, 60, 61, 62, 67, 68, 69, 70), _PLAIN.values(), strict=True))
    | {11: "0.00E+00", 48: "##0.0E+0", 49: "@"}
    | dict.fromkeys((5, 6, 37, 38, 41, 42), _WHOLE)
    | dict.fromkeys((7, 8, 39, 40, 43, 44), _CENTS)
    | dict.fromkeys((*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59), *range(71, 82)), "d")
)

_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].')
_CONDITION = re.compile(r"\[(<=|>=|<>|[<>=])\s*(-?\d+(?:\.\d+)?)\]")
_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_FRACTION = re.compile(r"(?:([#0?,]+)[ \0]+)?[#0?]+ */ *([1-9]\d*|[#0?]+)")
_SCIENTIFIC = re.compile(r"([#0?,]+)\.?([#0?]*)([Ee])([-+])([#0]+)")
_GENERAL = re.compile("General|@", re.IGNORECASE)
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)
# Stands for each character of a literal, so that none is taken for a part of the format.
_MASK = "\0"


def is_date(code: str) -> bool:
    return re.search("[dmyhs]", _LITERAL.sub("", code), re.IGNORECASE) is not None


def shown(number: str, code: str) -> str:
    """A number in plain digits as that format shows it, without the spaces that pad it."""
    section, value = _section(Decimal(number), code or "General")
    mask = _masked(section)
    if not _GENERAL.search(mask) and re.search(r"[^\W\d_Ee]", mask):
        return number  # a code of another language
    size = abs(value) * 100 ** mask.count("%")
    if found := _GENERAL.search(mask):
        placed = _instead(found, f"{Context(prec=15).normalize(size):f}")
    elif found := _FRACTION.search(mask):
        placed = _instead(found, _fraction(Fraction(size), found))
    elif found := _SCIENTIFIC.search(mask):
        placed = _instead(found, _scientific(size, found))
    else:
        placed = _digits(size, mask)
    for literal in _LITERAL.finditer(section):
        placed = _instead(literal, "".join(filter(None, literal.groups()))) | placed
    text = "".join(placed.get(at, character) for at, character in enumerate(section)).strip()
    is_zero = not re.search("[1-9]", "".join(text for at, text in placed.items() if mask[at] != _MASK))
    return "-" * (value < 0 and not is_zero) + text


def _masked(code: str) -> str:
    return _LITERAL.sub(lambda found: _MASK * len(found[0]), code)


def _instead(found: re.Match[str], text: str) -> dict[int, str]:
    """What is shown at each place of the format that was matched."""
    return dict.fromkeys(range(*found.span()), "") | {found.start(): text}


def _section(value: Decimal, code: str) -> tuple[str, Decimal]:
    """The part of the format that applies, and the value, without its sign if that part shows its own."""
    sections = [code[slice(*found.span(1))] for found in re.finditer("(?:^|;)([^;]*)", _masked(code))][:3]
    if len(sections) > 1 and "@" in _masked(sections[-1]):
        sections.pop()
    usual = [(">" if len(sections) > 2 else ">=", "0"), ("<", "0")]
    for section, otherwise in zip(sections[:-1], usual, strict=False):
        test, bound = found.groups() if (found := _CONDITION.search(section)) else otherwise
        if _TESTS[test](value, Decimal(bound)):
            return section, abs(value) if test == "<" and Decimal(bound) <= 0 else value
    is_for_negatives = len(sections) == 2 and not _CONDITION.search(sections[0])
    return sections[-1], abs(value) if is_for_negatives else value


def _digits(size: Decimal, mask: str) -> dict[int, str]:
    """The digit for each placeholder. The first takes all that are left over."""
    point = mask.index(".") if "." in mask else len(mask)
    places = [found.start() for found in re.finditer("[#0?]", mask)]
    whole, decimals = [at for at in places if at < point], [at for at in places if at > point]
    if not places:
        return {}
    # Each comma after the last digit of either part divides by a thousand.
    scaling = [found.span() for found in re.finditer(r"(?<=[#0?]),+(?![#0?,])", mask)]
    size /= 1000 ** sum(end - start for start, end in scaling)
    left, _, right = f"{size.quantize(Decimal(1).scaleb(-len(decimals)), context=_WIDE):f}".partition(".")
    least = max((len(whole) - count for count, at in enumerate(whole) if mask[at] == "0"), default=0)
    left = left.lstrip("0").zfill(least)
    right = right.rstrip("0").ljust(
        max((n for n, at in enumerate(decimals, 1) if mask[at] == "0"), default=0), "0"
    )
    is_grouped = re.search("[#0?],+[#0?]", mask[:point])
    digits = [one + "," * bool(is_grouped and n and n % 3 == 0) for n, one in enumerate(reversed(left))]
    placed = dict.fromkeys([*places, *(at for at in range(places[0], len(mask)) if mask[at] == ",")], "")
    for count, digit in enumerate(digits):
        at = whole[max(len(whole) - 1 - count, 0)] if whole else point
        placed[at] = digit + placed.get(at, ".")
    placed |= dict(zip(decimals, right, strict=False))
    if decimals and not right:
        placed[point] = placed.get(point, "").removesuffix(".")
    return placed


def _scientific(size: Decimal, found: re.Match[str]) -> str:
    """With `##0`, the exponent is a multiple of three."""
    whole, decimals, letter, sign, exponent = found.groups()
    before = len(whole.replace(",", ""))

    def power_of(number: Decimal) -> int:
        lowest = number.adjusted() // before * before if "#" in whole else number.adjusted() - before + 1
        return lowest if number else 0

    def rounded(power: int) -> Decimal:
        return size.scaleb(-power).quantize(Decimal(1).scaleb(-len(decimals)), context=_WIDE)

    power = power_of(rounded(power_of(size)).scaleb(power_of(size)))
    return f"{rounded(power):f}{letter}{'-' if power < 0 else sign.strip('-')}{abs(power):0{len(exponent)}}"


def _fraction(value: Fraction, found: re.Match[str]) -> str:
    mixed, below = found.groups()
    is_fixed = below[0] in "123456789"
    parts = int(below) if is_fixed else value.limit_denominator(10 ** len(below) - 1).denominator
    whole, rest = divmod(int(value * parts + Fraction(1, 2)), parts)
    if mixed is None:
        return f"{whole * parts + rest}/{parts}"
    return f"{whole or ''} {rest}/{parts}".strip() if rest else str(whole)
