"""Where each stroke of a symbol lies, in a cell that is one stick wide and two high."""

from collections.abc import Mapping
from functools import cache

from cardforge.base.geometry import Stick, turned

EQUALS_GAP = 0.38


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
