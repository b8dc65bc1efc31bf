"""The symbols of an equation, and the strokes that each is made of. One character names one stroke."""

import re
from typing import NamedTuple, TypeAlias

# a top, b upper right, c lower right, d bottom, e lower left, f upper left, g middle.
DIGITS = {
    "0": "abcdef",
    "1": "bc",
    "2": "abdeg",
    "3": "abcdg",
    "4": "bcfg",
    "5": "acdfg",
    "6": "acdefg",
    "7": "abc",
    "8": "abcdefg",
    "9": "abcdfg",
}
# - bar, _ second bar, | upright, / rising stroke, \ falling stroke.
SIGNS = {"-": "-", "+": "-|", "=": "-_", "/": "/", "x": "/\\", "≠": "-_/"}
# u and v the arms of a V, L foot, T top, p and q the bow of a D, m, n and r the rest of an M.
LETTERS = {"I": "|", "V": "uv", "X": "u/", "L": "|L", "C": "|LT", "D": "|pq", "M": "|mnr"}
STROKES = DIGITS | SIGNS | LETTERS
RELATIONS = "=≠"
NUMBER = re.compile("[0-9IVXLCDM]+")

_TURNED = str.maketrans("abcdef", "defabc")
_SIX_AND_NINE = str.maketrans("69", "96")


class Change(NamedTuple):
    """What one spot of the row shows before and after, and with which strokes. Either may be nothing."""

    old: str
    old_strokes: str
    new: str
    new_strokes: str

    @property
    def lost(self) -> str:
        return "".join(stroke for stroke in self.old_strokes if stroke not in self.new_strokes)

    @property
    def gained(self) -> str:
        return "".join(stroke for stroke in self.new_strokes if stroke not in self.old_strokes)

    @property
    def taken(self) -> int:
        return len(self.lost)

    @property
    def laid(self) -> int:
        return len(self.gained)


# How a whole row changes, from left to right.
Way: TypeAlias = tuple[Change, ...]


def change(old: str, new: str, new_strokes: str | None = None) -> Change:
    return Change(
        old, STROKES.get(old, ""), new, STROKES.get(new, "") if new_strokes is None else new_strokes
    )


def turned_strokes(strokes: str) -> str:
    """The places that these are, seen from the far side of the table. A sign looks the same from there."""
    return "".join(sorted(strokes.translate(_TURNED))) if strokes[:1] in "abcdefg" else strokes


def turned_row(row: str) -> str:
    """The row as it is read from the far side; empty where one of its symbols is none from there."""
    return row[::-1].translate(_SIX_AND_NINE) if set(row).isdisjoint("347VLCDM") else ""


def is_roman(row: str) -> bool:
    return not LETTERS.keys().isdisjoint(row)


def stick_count(row: str) -> int:
    return sum(len(STROKES[symbol]) for symbol in row)


def signs_of(row: str) -> str:
    return NUMBER.sub("", row)


def pretty(row: str) -> str:
    """The row as it is set in a sentence."""
    return row.replace("-", "−").replace("x", "×").replace("/", "÷")


def typeset(row: str) -> str:
    """As `pretty`, with spaces round its signs at which no line breaks."""
    return re.sub(r"(?<=\w)[+−×÷/=≠]", "\u00a0\\g<0>\u00a0", pretty(row))


def in_one_order(row: str) -> str:
    """The same for `4=1+5` and `5+1=4`: the sides in order, and so the terms of a plain sum or product."""

    def ordered(side: str) -> str:
        signs = set(re.findall("[-+x/]", side))
        return min(signs).join(sorted(re.split("[+x]", side))) if signs in ({"+"}, {"x"}) else side

    return "=".join(sorted(map(ordered, row.split("="))))
