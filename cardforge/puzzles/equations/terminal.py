"""A row of symbols in three lines of ASCII."""

from collections.abc import Iterable

from cardforge.puzzles.equations.symbols import DIGITS

_SEGMENTS = (" a ", "fgb", "edc")
_OTHERS = {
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
    """Each symbol comes with its strokes, which show whether a 6 has its tail."""
    shapes = [
        _SMALL_TIMES if roman and symbol == "x" else _shape(symbol, strokes) for symbol, strokes in symbols
    ]
    lines = [" ".join(shape[line].ljust(max(map(len, shape))) for shape in shapes) for line in range(3)]
    return "\n".join(line.rstrip() for line in lines).lstrip("\n")


def _shape(symbol: str, strokes: str) -> tuple[str, ...]:
    if symbol in _OTHERS:
        return _OTHERS[symbol]
    lit = DIGITS[symbol] if "|" in strokes else strokes
    return tuple(
        "".join(" " if place not in lit else "_" if place in "agd" else "|" for place in line)
        for line in _SEGMENTS
    )
