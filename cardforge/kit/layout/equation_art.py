"""An equation in bold sticks, with a plate behind each number. A very long one runs on, as in a book."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from cardforge.base.geometry import Box, Stick
from cardforge.drawing import shapes
from cardforge.drawing.colour import WHITE
from cardforge.drawing.scene import Group, Item, Style, Symbol, Use
from cardforge.drawing.sticks import Placement, State, StickLook, draw_sticks, guide_colour
from cardforge.drawing.theme import Theme
from cardforge.kit.kit import Kit
from cardforge.puzzles.equations.glyphs import glyph
from cardforge.puzzles.equations.picture import DIVISION_MARK, Cell, RowPicture
from cardforge.puzzles.equations.symbols import SIGNS
from cardforge.puzzles.model import Picture

SMALL_STICK = 2.5  # mm: a row whose sticks would be shorter is wrapped
# In stick lengths.
TALLEST_LINE = 2.5
_LINE_GAP, _SHORTEST_LINE = 0.45, 6
_REACH = 0.2
_CELL = Box(-0.4, -0.4, 2.2, 2.8)
_PLACE_END = 0.17

_AnyPicture = TypeVar("_AnyPicture", Picture, RowPicture)


def row_extent(row: RowPicture) -> Box:
    """The box round all its ink, in stick lengths."""
    cells = row.symbols
    is_tall = any(cell.symbol.isdigit() or cell.symbol == "/" for cell in cells)
    across = Box(cells[0].left, 0, cells[-1].right - cells[0].left, 2).inset(-_REACH)
    line = across if is_tall else across.inset(0.08, 0.55)
    if not row.breaks:
        return line
    width = line.width - _span(cells) + max(map(_span, _lines(row)))
    return Box(line.x, line.y, width, line.height + len(row.breaks) * (line.height + _LINE_GAP))


def wrapped(picture: _AnyPicture, width: float, height: float, longest: float = math.inf) -> _AnyPicture:
    """The picture as it is, unless it is a row too long to read there: that gets as many lines as help.

    Where sticks may be very long, as on a slide, they are read from afar, and so are too small sooner.
    """
    if not isinstance(picture, RowPicture):
        return picture
    floor = SMALL_STICK if math.isinf(longest) else max(SMALL_STICK, longest / 9)

    def length(row: RowPicture) -> float:
        size = row_extent(row)
        return min(width / size.width, height / size.height, 1.6 * floor)

    if length(picture) >= floor:
        return picture
    rows, widest = [picture], _span(picture.symbols)
    while (widest := 0.97 * widest) > _SHORTEST_LINE:
        rows.append(replace(picture, breaks=_breaks(picture.symbols, widest)))
    # Of those with as many lines as the best, the last is the most even.
    count = len(max(rows, key=length).breaks)
    return [row for row in rows if len(row.breaks) == count][-1]


def _breaks(cells: Sequence[Cell], widest: float) -> tuple[int, ...]:
    """Before signs, so that no line is wider than that unless one number is."""
    signs = [index for index, cell in enumerate(cells) if index and cell.symbol in SIGNS]
    starts = [0]
    for sign, end in pairwise([*signs, len(cells)]):
        if _span(cells[starts[-1] : end]) > widest:
            starts.append(sign)
    return tuple(starts[1:])


def _span(cells: Sequence[Cell]) -> float:
    return cells[-1].right - cells[0].left


def _lines(row: RowPicture) -> list[tuple[Cell, ...]]:
    return [row.symbols[start:end] for start, end in pairwise([0, *row.breaks, len(row.symbols)])]


def placed_lines(row: RowPicture, at: Placement) -> list[tuple[RowPicture, Placement]]:
    """Each line as a row of its own, and where it lies. They begin one under another."""
    if not row.breaks:
        return [(row, at)]
    pitch, left = (row_extent(row).height + _LINE_GAP) / (len(row.breaks) + 1), row.symbols[0].left
    return [
        (
            RowPicture((), symbols=cells),
            Placement(*at.point((left - cells[0].left, index * pitch)), at.length),
        )
        for index, cells in enumerate(_lines(row))
    ]


def place_line(place: Stick) -> tuple[tuple[float, float], tuple[float, float]]:
    """A line along a place that stops short of both ends, as a stick does."""
    x1, y1, x2, y2 = place
    across, down = (x2 - x1) * _PLACE_END, (y2 - y1) * _PLACE_END
    return (x1 + across, y1 + down), (x2 - across, y2 - down)


def _division_mark(theme: Theme) -> list[Item]:
    x, y = DIVISION_MARK
    dots = [shapes.circle((x, y + side), 0.05, Style(theme.ink)) for side in (-0.16, 0.16)]
    return [shapes.line((x - 0.2, y), (x + 0.2, y), Style(stroke=theme.ink, width=0.055)), *dots]


class _Symbols:
    """Each cell and plate of one look, made once however often it is printed."""

    def __init__(self, theme: Theme, look: StickLook) -> None:
        self._theme, self._look = theme, look
        self._made: dict[object, Symbol] = {}
        self._faint = guide_colour(theme)

    def plate(self, box: Box) -> Use:
        width = round(box.width, 2)
        if width not in self._made:
            own = box._replace(x=0, width=width)
            shape = shapes.rect(own, Style(WHITE, self._faint, 0.03 if self._theme.solid else 0.02), 0.2)
            self._made[width] = Symbol((shape,), own.inset(-0.02))
        return Use(self._made[width], box.x)

    def cell(self, cell: Cell, mark: State) -> Use:
        key = cell.symbol, cell.strokes, cell.marked and (cell.marked, mark), cell.right > cell.left
        if key not in self._made:
            self._made[key] = Symbol(tuple(self._items(cell, mark)), _CELL)
        return Use(self._made[key], cell.x)

    def _items(self, cell: Cell, mark: State) -> list[Item]:
        items = _division_mark(self._theme) if cell.symbol == "/" else []
        # One stroke at a time, since some pairs of strokes are nudged to make a sign.
        if places := [place_line(glyph(stroke)[0]) for stroke in cell.empty_places]:
            items.append(shapes.lines(places, Style(None, self._faint, 0.036, (0.001, 0.109))))
        marked = [cell.strokes.index(stroke) for stroke in cell.marked]
        origin = Placement(0, 0, 1)
        return [
            *items,
            draw_sticks(glyph(cell.strokes), origin, self._theme, self._look, marked, mark, bold=True),
        ]


_symbols = lru_cache(maxsize=8)(_Symbols)


def draw_row(kit: Kit, row: RowPicture, at: Placement, mark: State = "laid") -> Group:
    if row.breaks:
        return Group(tuple(draw_row(kit, *line, mark) for line in placed_lines(row, at)))
    symbols = _symbols(kit.theme, kit.options.sticks)
    items = (*map(symbols.plate, row.plates), *[symbols.cell(cell, mark) for cell in row.symbols])
    return Group(items, at.x, at.y, scale=at.length)
