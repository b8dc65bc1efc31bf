"""An equation in one row of bold sticks, with a plate behind each number."""

from functools import lru_cache

from cardforge.base.geometry import Box, Stick
from cardforge.drawing import shapes
from cardforge.drawing.colour import WHITE
from cardforge.drawing.scene import Group, Item, Style, Symbol, Use
from cardforge.drawing.sticks import Placement, State, StickLook, draw_sticks, guide_colour
from cardforge.drawing.theme import Theme
from cardforge.kit.kit import Kit
from cardforge.puzzles.equations.glyphs import glyph
from cardforge.puzzles.equations.picture import DIVISION_MARK, Cell, RowPicture

# In stick lengths.
_REACH = 0.2
_CELL = Box(-0.4, -0.4, 2.2, 2.8)
_PLACE_END = 0.17


def row_extent(row: RowPicture) -> Box:
    """The box round all its ink, in stick lengths."""
    cells = row.symbols
    is_tall = any(cell.symbol.isdigit() or cell.symbol == "/" for cell in cells)
    across = Box(cells[0].left, 0, cells[-1].right - cells[0].left, 2).inset(-_REACH)
    return across if is_tall else across.inset(0.08, 0.55)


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
    symbols = _symbols(kit.theme, kit.options.sticks)
    items = (*map(symbols.plate, row.plates), *[symbols.cell(cell, mark) for cell in row.symbols])
    return Group(items, at.x, at.y, scale=at.length)
