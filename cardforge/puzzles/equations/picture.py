"""A row of symbols as it is shown: as sticks on a card, and in three lines of ASCII.

Each stroke has its place in a cell that is one stick wide and two high.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from cardforge.base.geometry import Box, Point, Stick, bounds, ends, stick, turned
from cardforge.puzzles.equations.symbols import DIGITS, SIGNS, STROKES, Way, is_roman
from cardforge.puzzles.model import Picture

EQUALS_GAP = 0.38

# In stick lengths. Seven symbols, with these gaps and their plates, fill a poker card at 16 mm to a digit.
_DIGIT_GAP = 0.34
_SIGN_GAPS = ((5, 0.52), (6, 0.46), (7, 0.37))  # by the most symbols in the row
_LONG_ROW_SIGN_GAP = 0.42
_LETTER_GAP, _ROMAN_SIGN_GAP = 0.3, 0.42
_GAP_AFTER_L = 0.18  # its foot leaves room enough above
_PLATE_MARGIN = 0.19

# Where the ÷ stands in a cell.
DIVISION_MARK = (0.5, 0.14)


def _at(x: float, y: float, degrees: float = 0) -> Stick:
    """A stick by its middle, and how far it is turned clockwise from level."""
    across, down = turned((0.5, 0), degrees)
    return x - across, y - down, x + across, y + down


# One place for each stroke, whichever symbol it is part of.
PLACES: Mapping[str, Stick] = {
    "a": _at(0.5, 0),
    "b": _at(1, 0.5, 90),
    "c": _at(1, 1.5, 90),
    "d": _at(0.5, 2),
    "e": _at(0, 1.5, 90),
    "f": _at(0, 0.5, 90),
    "g": _at(0.5, 1),
    "-": _at(0.5, 1),
    "_": _at(0.5, 1 + EQUALS_GAP),
    "|": _at(0.5, 1, 90),
    "/": _at(0.5, 1, -62),
    "\\": _at(0.5, 1, 40),
    "h": _at(0.2, 0.7, -45),
    "u": _at(0.5, 1, 62),
    "v": _at(0.9, 1, -72),
    "L": _at(0.98, 1.54),
    "T": _at(0.98, 0.46),
    "p": _at(0.95, 0.73, 30),
    "q": _at(0.95, 1.27, -30),
    "m": _at(0.76, 1, 70),
    "n": _at(1.14, 1, -70),
    "r": _at(1.4, 1, 90),
}
# With no letter X to share it, the rising stroke can make an even times sign.
PLACES_AMONG_DIGITS = {**PLACES, "/": _at(0.5, 1, -50), "\\": _at(0.5, 1, 50)}

_EQUALS = {"-": _at(0.5, 1 - EQUALS_GAP / 2), "_": _at(0.5, 1 + EQUALS_GAP / 2)}
# Strokes that are nudged in print, by the strokes of the whole symbol, so that it looks balanced.
_NUDGED: Mapping[str, Mapping[str, Stick]] = {
    "-_": _EQUALS,
    "-_/": _EQUALS,
    "/\\": {"/": _at(0.5, 1, -45), "\\": _at(0.5, 1, 45)},
    "uv": {"u": _at(0.5, 1, 72), "v": _at(0.86, 1, -72)},
    "|L": {"|": _at(0.5, 0.98, 90), "L": _at(0.96, 1.45)},
    "-|h": {"-": _at(0.5, 1.3), "|": _at(0.74, 1.15, 90), "h": _at(0.36, 0.9, -48)},
    "dg": {"g": _EQUALS["-"], "d": _EQUALS["_"]},
    "bcg": {"b": _at(0.5, 0.5, 90), "c": _at(0.5, 1.5, 90)},
}


@cache
def glyph(strokes: str) -> tuple[Stick, ...]:
    """The sticks of one symbol as printed, in the order of its strokes."""
    nudged = _NUDGED.get(strokes, {})
    return tuple(nudged.get(stroke, PLACES[stroke]) for stroke in strokes)


class PrintedSymbol(NamedTuple):
    """One symbol of a row. Its glyph's origin lies at `x`, and it takes the room from `left` to `right`."""

    symbol: str
    strokes: str
    marked: str
    x: float
    left: float
    right: float

    @property
    def empty_places(self) -> str:
        """The strokes of a digit's seven that are not there."""
        is_whole_digit = self.symbol.isdigit() and self.strokes[0] in DIGITS["8"] and self.right > self.left
        return "".join(stroke for stroke in DIGITS["8"] * is_whole_digit if stroke not in self.strokes)


@dataclass(frozen=True, slots=True)
class RowPicture(Picture):
    """`breaks` are the indices of the signs that begin a new line, on paper too narrow for one."""

    symbols: tuple[PrintedSymbol, ...] = ()
    breaks: tuple[int, ...] = ()

    @property
    def plates(self) -> tuple[Box, ...]:
        """One behind each number, so that a 1 at the side of its cell still reads as part of it."""
        runs = groupby(self.symbols, lambda cell: cell.symbol.isdigit())
        numbers = [list(cells) for is_number, cells in runs if is_number]
        return tuple([plate(cells[0].left, cells[-1].right) for cells in numbers])


class Backdrop(NamedTuple):
    """What is printed behind a row's sticks: numbers' plates, digits' empty places, and a ÷ over each /."""

    plates: tuple[Box, ...] = ()
    places: tuple[Stick, ...] = ()
    divisions: tuple[Point, ...] = ()


def backdrop(picture: Picture) -> Backdrop:
    """Empty for a figure."""
    if not isinstance(picture, RowPicture):
        return Backdrop()
    cells, (x, y) = picture.symbols, DIVISION_MARK
    return Backdrop(
        picture.plates,
        tuple(place for cell in cells for place in _placed(cell.empty_places, cell.x)),
        tuple((cell.x + x, y) for cell in cells if cell.symbol == "/"),
    )


def plate(left: float, right: float) -> Box:
    """The plate behind digit cells that reach from `left` to `right`."""
    return Box(left, 0, right - left, 2).inset(-_PLATE_MARGIN)


def gap_between(left: str, right: str, row: str) -> float:
    """The room between two neighbours in the row: tight within a number, and wider beside a sign."""
    return _gap(left, right, *_gaps(row))


def symbol_picture(row: str, shapes: Mapping[str, str] = STROKES) -> RowPicture:
    """Any symbols in a row, such as "0123456789" or "+". `shapes` has the strokes of those that differ."""
    return _lay_out([(symbol, shapes.get(symbol) or STROKES[symbol], "", False) for symbol in row])


def before_and_after(way: Way) -> tuple[RowPicture, RowPicture]:
    """The sticks that stay come in the same order in both. They shift where the row closes up or parts."""
    return (
        _lay_out([(step.old, step.old_strokes, step.lost, False) for step in way if step.old]),
        _lay_out([(step.new, step.new_strokes, step.gained, not step.old) for step in way if step.new]),
    )


def _gaps(row: str) -> tuple[float, float]:
    if is_roman(row):
        return _LETTER_GAP, _ROMAN_SIGN_GAP
    return _DIGIT_GAP, next((gap for most, gap in _SIGN_GAPS if len(row) <= most), _LONG_ROW_SIGN_GAP)


def _gap(left: str, right: str, within: float, beside_sign: float) -> float:
    if left in SIGNS or right in SIGNS:
        return beside_sign
    return _GAP_AFTER_L if left == "L" else within


def _lay_out(symbols: Sequence[tuple[str, str, str, bool]]) -> RowPicture:
    """Each symbol comes with its strokes, those to mark, and whether it is squeezed in between the cells."""
    row = "".join([symbol[0][0] for symbol in symbols])
    roman, (within, beside_sign) = is_roman(row), _gaps(row)
    sticks: list[Stick] = []
    marked: set[int] = set()
    cells: list[PrintedSymbol] = []
    x = 0.0
    for symbol, strokes, changed, squeezed in symbols:
        if cells:
            x += _gap(cells[-1].symbol, symbol, within, beside_sign)
        inset, width = _extent(strokes) if roman or squeezed else (0, 1)
        cells.append(PrintedSymbol(symbol, strokes, changed, round(x - inset, 2), x, x + width))
        marked.update([len(sticks) + strokes.index(stroke) for stroke in changed])
        sticks += _placed(strokes, cells[-1].x)
        x += width
    return RowPicture(tuple(sticks), frozenset(marked), symbols=tuple(cells))


@lru_cache(maxsize=64)
def _extent(strokes: str) -> tuple[float, float]:
    box = bounds(ends(glyph(strokes)))
    return box.x, round(box.width, 4)


@lru_cache(maxsize=2048)
def _placed(strokes: str, x: float) -> tuple[Stick, ...]:
    return tuple(stick(x1 + x, y1, x2 + x, y2) for x1, y1, x2, y2 in glyph(strokes))


# In ASCII, a digit is drawn by its segments, and any other symbol is looked up.
_ASCII_SEGMENTS = (" a ", "fgb", "edc")
_ASCII_SYMBOLS = {
    "-": ("", "___", ""),
    "+": ("", "_|_", " |"),
    "=": ("", "___", "___"),
    "≠": ("", "__/_", "_/__"),
    "/": ("", " /", "/"),
    "x": ("", "\\/", "/\\"),
    "I": ("", "|", "|"),
    "V": ("", "\\  /", " \\/"),
    "X": ("", "\\/", "/\\"),
    "L": ("", "|", "|__"),
    "C": (" __", "|", "|__"),
    "D": ("", "|\\", "|/"),
    "M": ("", "|\\/|", "|  |"),
}
# Beside the letter X, a times sign must look different.
_SMALL_TIMES = ("", "", "x")


def draw_row(symbols: Iterable[tuple[str, str]], roman: bool) -> str:
    """Three lines of ASCII. Each symbol comes with its strokes, which show whether a 6 has its tail."""
    shapes = [
        _SMALL_TIMES if roman and symbol == "x" else _ascii_shape(symbol, strokes)
        for symbol, strokes in symbols
    ]
    lines = [" ".join(shape[line].ljust(max(map(len, shape))) for shape in shapes) for line in range(3)]
    return "\n".join(line.rstrip() for line in lines).lstrip("\n")


def _ascii_shape(symbol: str, strokes: str) -> tuple[str, ...]:
    if symbol in _ASCII_SYMBOLS:
        return _ASCII_SYMBOLS[symbol]
    lit = DIGITS[symbol] if "|" in strokes else strokes
    return tuple(
        "".join(" " if place not in lit else "_" if place in "agd" else "|" for place in line)
        for line in _ASCII_SEGMENTS
    )
