"""A row of symbols as sticks on the card."""

from collections.abc import Iterable
from functools import lru_cache

from cardforge.geometry import Stick, bounds, ends, stick
from cardforge.puzzles.equations.glyphs import glyph
from cardforge.puzzles.equations.symbols import STROKES, Way, is_roman
from cardforge.puzzles.model import Picture

DIGIT_GAP = 0.42
_LETTER_GAP = 0.32


def symbol_picture(row: str) -> Picture:
    """Any symbols in a row, such as "0123456789" or "+"."""
    return _lay_out(((STROKES[symbol], "", False) for symbol in row), is_roman(row))


def before_and_after(way: Way) -> tuple[Picture, Picture]:
    """The sticks that stay come in the same order in both. They shift where the row closes up or parts."""
    before = [(step.old_strokes, step.lost, False) for step in way if step.old]
    after = [(step.new_strokes, step.gained, not step.old) for step in way if step.new]
    return (
        _lay_out(before, is_roman("".join(step.old for step in way))),
        _lay_out(after, is_roman("".join(step.new for step in way))),
    )


def _lay_out(symbols: Iterable[tuple[str, str, bool]], roman: bool) -> Picture:
    """Each symbol is its strokes, those to mark, and whether it is squeezed in between the cells."""
    sticks: list[Stick] = []
    marked: set[int] = set()
    x = 0.0
    for strokes, changed, squeezed in symbols:
        left, width = _extent(strokes) if roman or squeezed else (0, 1)
        marked.update(len(sticks) + strokes.index(stroke) for stroke in changed)
        sticks += _placed(strokes, round(x - left, 2))
        x += width + (_LETTER_GAP if roman else DIGIT_GAP)
    return Picture(tuple(sticks), frozenset(marked))


@lru_cache(maxsize=64)
def _extent(strokes: str) -> tuple[float, float]:
    box = bounds(ends(glyph(strokes)))
    return box.x, box.width


@lru_cache(maxsize=2048)
def _placed(strokes: str, x: float) -> tuple[Stick, ...]:
    return tuple(stick(x1 + x, y1, x2 + x, y2) for x1, y1, x2, y2 in glyph(strokes))
