"""A row such as 8+?=13 as bundles of ten, single sticks, boxes and signs, in as many lines as it needs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from cardforge.base.geometry import Box, Point, Stick, stick
from cardforge.puzzles.model import Picture, Polygon

# In stick lengths.
_IN_BUNDLE, _APART, _GAP, _BOX, _SIGN, _LINE, _MARGIN = 0.09, 0.27, 0.46, 1.1, 0.5, 1.45, 0.28
_WIDTHS = (4.2, 5.2, 6.5, 7, 8, 10, 13, 17, 22, 25.5, 30)
# A card's room, in the longest sticks that are worth having; and what one more line must gain in size.
_ROOM, _FOR_A_LINE = (4.2, 3.4), 1.2
_SIGN_STROKES: dict[str, tuple[tuple[float, float, float, float], ...]] = {
    "+": ((0, 0.5, _SIGN, 0.5), (_SIGN / 2, 0.25, _SIGN / 2, 0.75)),
    "-": ((0, 0.5, _SIGN, 0.5),),
    "=": ((0, 0.4, _SIGN, 0.4), (0, 0.6, _SIGN, 0.6)),
}


class _Thing(NamedTuple):
    """A sign, "?" for a box, or so many sticks: a bundle of 10, or up to 5 single ones."""

    what: str | int
    is_marked: bool = False

    @property
    def width(self) -> float:
        if isinstance(self.what, str):
            return _BOX if self.what == "?" else _SIGN
        return (self.what - 1) * (_IN_BUNDLE if self.what == 10 else _APART) if self.what else 0.3


def _things(token: str, is_marked: bool) -> list[_Thing]:
    if not token.isdigit():
        return [_Thing(token)]
    tens, ones = divmod(int(token), 10)
    counts = [10] * tens + [count for count in (min(ones, 5), ones - 5) if count > 0]
    return [_Thing(count, is_marked) for count in counts or [0]]


def _width(line: Sequence[_Thing]) -> float:
    return sum(thing.width + _GAP for thing in line) - _GAP


def _lines(terms: Sequence[list[_Thing]], widest: float) -> Iterator[list[_Thing]]:
    """A line ends before a sign, and before `=` above all. Only a number wider than a line is split."""
    is_long, line = _width([thing for term in terms for thing in term]) > widest, list[_Thing]()
    for at, term in enumerate(terms):
        was_split = at > 0 and len(line) < len(terms[at - 1])
        if line and is_long and (was_split or term[0].what == "=" or _width([*line, *term]) > widest):
            yield line
            line = []
        for thing in term:
            # Five bundles end a line that could not take five more.
            is_full = thing.what == 10 and _ends_in_fifties(line) and _width([*line, *[thing] * 5]) > widest
            if line and (_width([*line, thing]) > widest or (is_full and _width(term) > widest)):
                yield line
                line = []
            line.append(thing)
    yield line


def _ends_in_fifties(line: Sequence[_Thing]) -> bool:
    return len([*takewhile(lambda thing: thing.what == 10, reversed(line))]) in (5, 10, 20)


def _merit(lines: Sequence[list[_Thing]]) -> float:
    """How large it is printed, less a cost for each line, and more for each number or side that is split."""
    scale = min(1, _ROOM[0] / max(1, *map(_width, lines)), _ROOM[1] / (len(lines) * _LINE))
    split = sum(isinstance(line[0].what, int) for line in lines[1:])
    # Bundles in whole rows of five or ten are easy to count.
    neat = sum(after[0].what == 10 and _ends_in_fifties(line) for line, after in pairwise(lines))
    has_sides = any(line[0].what == "=" for line in lines)
    splits = split - neat + (len(lines) - 2 - neat) * has_sides
    return scale / _FOR_A_LINE ** min(6, len(lines) + splits)


def piles_picture(
    tokens: Sequence[str], marked: Sequence[int] = (), widths: Sequence[float] = _WIDTHS
) -> Picture:
    """`tokens` are numbers or boxes with signs between them. Those at the indices `marked` lie on a tile."""
    parts = [_things(token, at in marked) for at, token in enumerate(tokens)]
    terms = [parts[0], *(parts[at] + parts[at + 1] for at in range(1, len(parts), 2))]
    lines = max((list(_lines(terms, widest)) for widest in reversed(widths)), key=_merit)
    sticks: list[Stick] = []
    tiles: list[Polygon] = []
    strokes: list[Polygon] = []
    labels: list[tuple[Point, str]] = []
    bands, boxes = [], []
    for row, line in enumerate(lines):
        x, y = -_width(line) / 2, row * _LINE
        for at, thing in enumerate(line):
            if thing.what == "?":
                boxes.append(Box(x, y + 0.04, _BOX, 0.92))
            elif isinstance(thing.what, str):
                strokes += (((x + a, y + b), (x + c, y + d)) for a, b, c, d in _SIGN_STROKES[thing.what])
            else:
                pitch = _IN_BUNDLE if thing.what == 10 else _APART
                sticks += (stick(x + step * pitch, y, x + step * pitch, y + 1) for step in range(thing.what))
                bands += [Box(x - 0.08, y + 0.5, thing.width + 0.16, 0.16)] * (thing.what == 10)
                labels += [((x + thing.width / 2, y + 0.5), "0")] * (not thing.what)
            if thing.is_marked:
                left = tiles.pop()[0][0] if at and line[at - 1].is_marked else x - _MARGIN
                right, top, foot = x + thing.width + _MARGIN, y - _MARGIN / 2, y + 1 + _MARGIN / 2
                tiles.append(((left, top), (right, top), (right, foot), (left, foot)))
            x += thing.width + _GAP
    return Picture(
        tuple(sticks),
        cells=tuple(tiles),
        labels=tuple(labels),
        strokes=tuple(strokes),
        bands=tuple(bands),
        boxes=tuple(boxes),
    )
