"""Any picture of sticks: a figure with its grid and markings, or an equation in one line or several."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import TypeVar

from cardforge.base.geometry import Box, Point, Stick, bounds, ends, turned
from cardforge.drawing import shapes
from cardforge.drawing.scene import Group, Item, Style, Symbol, Use
from cardforge.drawing.sticks import Placement, State, StickLook, draw_sticks, extent, guide_colour
from cardforge.drawing.text import centred_on
from cardforge.drawing.theme import WHITE, Theme, mix
from cardforge.kit.kit import Kit
from cardforge.puzzles.equations.picture import DIVISION_MARK, PrintedSymbol, RowPicture, glyph
from cardforge.puzzles.equations.symbols import SIGNS
from cardforge.puzzles.figures.lattice import ROW_HEIGHT, heading
from cardforge.puzzles.figures.plane import mapped, reflection, slid
from cardforge.puzzles.model import Figure, Picture

_LONGEST_BOLD = 15.0  # mm: a figure's longer sticks are stout enough as they are
_LABEL_REACH = 0.3  # stick lengths

SMALL_STICK = 2.5  # mm: a row whose sticks would be shorter is wrapped
# In stick lengths.
TALLEST_LINE = 2.5
_LINE_GAP, _SHORTEST_LINE = 0.45, 6
_ROW_REACH = 0.2
_CELL = Box(-0.4, -0.4, 2.2, 2.8)
_PLACE_END = 0.17

_AnyPicture = TypeVar("_AnyPicture", Picture, RowPicture)

DOT = 0.01  # a stroke this short, with round ends


def picture_extent(picture: Picture) -> Box:
    """The box round all its ink, in stick lengths."""
    if isinstance(picture, RowPicture):
        return row_extent(picture)
    box = extent(picture.sticks, picture.coin)
    more = [point for line in picture.lines for point in (line[:2], line[2:])]
    more += [corner for one in picture.boxes for corner in (one[:2], (one.right, one.bottom))]
    more += [point for shape in (*picture.strokes, *picture.cells) for point in shape]
    if mirror := picture.mirror:
        # The other half has its room too, so that the line lies in the middle.
        image = mapped(slid(picture.sticks, -mirror[0], -mirror[1]), reflection(heading(mirror)))
        more += ends([mirror, *slid(image, *mirror[:2])])
    more += [(x + side, y + side) for (x, y), _ in picture.labels for side in (-_LABEL_REACH, _LABEL_REACH)]
    return bounds([(box.x, box.y), (box.right, box.bottom), *more]) if more else box


def sides_of(polygon: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(polygon, [*polygon[1:], polygon[0]], strict=True))


def shrunk(polygon: Sequence[Point], by: float) -> list[Point]:
    """The polygon with each side moved inwards by that much."""
    sides = sides_of(polygon)
    inward = math.copysign(1, sum(x * q - y * p for (x, y), (p, q) in sides))
    normals = [((a[1] - b[1]) / math.dist(a, b), (b[0] - a[0]) / math.dist(a, b)) for a, b in sides]
    corners = []
    for (x, y), (a, b), (c, d) in zip(polygon, [normals[-1], *normals], normals, strict=False):
        reach = by * inward / max(1 + a * c + b * d, 0.1)
        corners.append((x + (a + c) * reach, y + (b + d) * reach))
    return corners


def _cells(theme: Theme, picture: Picture, at: Placement) -> list[Item]:
    """Tiles with a gap between, to be counted in grey. In outline, two lines so close would be a stick."""
    edge = mix(theme.laid, WHITE, 0.35)
    is_tinted = theme.solid and not picture.shaded
    style = Style(mix(theme.laid, WHITE, 0.86) if is_tinted else WHITE if picture.shaded else None, edge, 0.2)
    # With no tiles to count, what is shaded is one patch.
    gap, rim = (max(0.035 * at.length, 0.3) * theme.solid, edge) if picture.cells else (0, None)
    items: list[Item] = [shapes.polygon(shrunk([*map(at.point, cell)], gap), style) for cell in picture.cells]
    for cell in (shrunk([*map(at.point, cell)], gap) for cell in picture.shaded):
        if fill := mix(theme.laid, WHITE, 0.55) if theme.solid else None:
            items.append(shapes.polygon(cell, Style(fill, rim or fill, 0.2)))
        if not theme.solid:
            items.append(shapes.lines(_hatching(cell, max(0.9, at.length / 9)), Style(None, theme.laid, 0.2)))
    return items


def _hatching(cell: Sequence[Point], pitch: float) -> list[tuple[Point, Point]]:
    """Rising lines across a convex shape, which shade it with little ink."""
    sums, lines = [x + y for x, y in cell], []
    for step in range(math.ceil(min(sums) / pitch), math.ceil(max(sums) / pitch)):
        cuts = [
            (x + share * (u - x), y + share * (v - y))
            for (x, y), (u, v) in sides_of(cell)
            if abs(u + v - x - y) > 1e-6 and 0 <= (share := (step * pitch - x - y) / (u + v - x - y)) <= 1
        ]
        lines += [(min(cuts), max(cuts))] if cuts else []
    return lines


def _covers(theme: Theme, picture: Picture, at: Placement) -> list[Item]:
    """What lies over the sticks or beside them: bands, closed boxes, and strokes of a pen."""

    def placed(box: Box) -> Box:
        return Box(*at.point(box[:2]), box.width * at.length, box.height * at.length)

    pen = Style(None, theme.ink, max(0.3, 0.055 * at.length))
    thin = Style(mix(theme.laid, WHITE, 0.86) if theme.solid else WHITE, theme.laid, pen.width * 0.6)
    items: list[Item] = [shapes.polyline([*map(at.point, stroke)], pen) for stroke in picture.strokes]
    items += (
        shapes.rect(placed(band), Style(theme.laid) if theme.solid else thin, 0.04 * at.length)
        for band in picture.bands
    )
    for box in map(placed, picture.boxes):
        lid = box.y + 0.18 * at.length
        items += [
            shapes.rect(box, thin, 0.06 * at.length),
            shapes.line((box.x, lid), (box.right, lid), thin._replace(fill=None)),
            centred_on((box.centre[0], (lid + box.bottom) / 2), "?", theme.bold, 1.8 * at.length, theme.ink),
        ]
    return items


def _outlines(theme: Theme, picture: Picture, at: Placement) -> list[Item]:
    """Inside the sticks. Each size runs at its own distance from them, so that shared sides stay apart."""
    sizes = [round(math.dist(one[0], one[1]) + math.dist(one[1], one[2]), 2) for one in picture.outlines]
    ranks = sorted(set(sizes))
    items: list[Item] = []
    for outline, size in zip(picture.outlines, sizes, strict=True):
        rank = ranks.index(size)
        inset = min(0.13 + 0.08 * min(rank, 2), size * 0.12) * at.length
        dash = ((), (1.2, 0.8), (0.01, 0.8))[rank % 3]
        style = Style(stroke=theme.forward, width=max(0.35, 0.04 * at.length), dash=dash)
        items.append(shapes.polygon(shrunk([*map(at.point, outline)], inset), style))
    return items


def draw_at(kit: Kit, picture: Picture, at: Placement, mark: State = "laid", *, bold: bool = False) -> Group:
    """Its marked sticks are drawn as `mark`. An equation's sticks are always bold, and a bundle's never."""
    if isinstance(picture, RowPicture):
        return _draw_row(kit, picture, at, mark)
    theme, bold = kit.theme, bold and at.length < _LONGEST_BOLD and not picture.bands
    sticks = draw_sticks(
        picture.sticks,
        at,
        theme,
        kit.options.sticks if picture.has_heads else "popsicle",
        picture.marked,
        mark,
        picture.coin,
        picture.coin_look,
        bold,
    )
    beneath = picture.cells or picture.shaded or picture.outlines or picture.mirror
    if not (beneath or picture.lines or picture.labels or picture.strokes or picture.bands or picture.boxes):
        return sticks
    width = max(0.4, 0.04 * at.length)

    def dashed(lines: Iterable[Stick], *dash: float) -> Iterator[Item]:
        style = Style(None, theme.laid, width, dash)
        return (shapes.line(at.point(line[:2]), at.point(line[2:]), style) for line in lines)

    return Group(
        (
            *_cells(theme, picture, at),
            *_outlines(theme, picture, at),
            *dashed(filter(None, [picture.mirror]), 2.5 * width, 3 * width),
            sticks,
            *dashed(picture.lines, 2.2, 1.0, DOT, 1.0),
            *_covers(theme, picture, at),
            *(
                centred_on(at.point(point), text, theme.bold, at.length, theme.ink)
                for point, text in picture.labels
            ),
        )
    )


def row_extent(row: RowPicture) -> Box:
    """The box round all its ink, in stick lengths."""
    cells = row.symbols
    is_tall = any(cell.symbol.isdigit() or cell.symbol == "/" for cell in cells)
    across = Box(cells[0].left - _ROW_REACH, -_ROW_REACH, _span(cells) + 2 * _ROW_REACH, 2 + 2 * _ROW_REACH)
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


def _breaks(cells: Sequence[PrintedSymbol], widest: float) -> tuple[int, ...]:
    """Before signs, so that no line is wider than that unless one number is."""
    signs = [index for index, cell in enumerate(cells) if index and cell.symbol in SIGNS]
    starts = [0]
    for sign, end in pairwise([*signs, len(cells)]):
        if _span(cells[starts[-1] : end]) > widest:
            starts.append(sign)
    return tuple(starts[1:])


def _span(cells: Sequence[PrintedSymbol]) -> float:
    return cells[-1].right - cells[0].left


def _lines(row: RowPicture) -> list[tuple[PrintedSymbol, ...]]:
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


class _RowSymbols:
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

    def cell(self, cell: PrintedSymbol, mark: State) -> Use:
        key = cell.symbol, cell.strokes, cell.marked and (cell.marked, mark), cell.right > cell.left
        if key not in self._made:
            self._made[key] = Symbol(tuple(self._items(cell, mark)), _CELL)
        return Use(self._made[key], cell.x)

    def _items(self, cell: PrintedSymbol, mark: State) -> list[Item]:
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


_row_symbols = lru_cache(maxsize=8)(_RowSymbols)


def _draw_row(kit: Kit, row: RowPicture, at: Placement, mark: State) -> Group:
    if row.breaks:
        return Group(tuple(_draw_row(kit, *line, mark) for line in placed_lines(row, at)))
    symbols = _row_symbols(kit.theme, kit.options.sticks)
    items = (*map(symbols.plate, row.plates), *[symbols.cell(cell, mark) for cell in row.symbols])
    return Group(items, at.x, at.y, scale=at.length)


def lattice_nodes(
    box: Box, origin: Point, pitch: float, on_triangles: bool = False, tilt: float = 0
) -> dict[tuple[int, int], Point]:
    """The nodes within the box of the grid through `origin`, by column and row."""
    rise, shift = (ROW_HEIGHT, 0.5) if on_triangles else (1, 0)
    corners = [(x - origin[0], y - origin[1]) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    flat = [(x / pitch, y / pitch / rise) for x, y in (turned(corner, -tilt) for corner in corners)]
    columns, rows = (
        range(math.floor(min(axis)), math.ceil(max(axis)) + 1)
        for axis in ([x - y * shift for x, y in flat], [y for _, y in flat])
    )
    inside, nodes = box.inset(-0.01), {}
    for row in rows:
        for column in columns:
            across, down = turned(((column + row * shift) * pitch, row * rise * pitch), tilt)
            x, y = origin[0] + across, origin[1] + down
            if inside.x <= x <= inside.right and inside.y <= y <= inside.bottom:
                nodes[column, row] = x, y
    return nodes


def draw_grid(theme: Theme, figure: Figure, at: Placement, box: Box, only_dots: bool = False) -> list[Item]:
    """The grid of the figure that is drawn at `at`, as far as it lies in the box. Half steps are dots."""
    if figure.grid == "free":
        return []
    on_triangles, origin = figure.grid == "triangle", at.point(turned(figure.sticks[0][:2], figure.tilt))
    nodes = lattice_nodes(box, origin, at.length / (1 + figure.half_steps), on_triangles, figure.tilt)
    faint = guide_colour(theme)
    dots = [((x, y), (x + DOT, y)) for x, y in nodes.values()]
    sides = [
        (point, nodes[column + across, row + down])
        for (column, row), point in nodes.items()
        for across, down in ((1, 0), (0, 1), (-1, 1))[: 2 + on_triangles]
        if (column + across, row + down) in nodes
    ]
    lines = (
        [] if figure.half_steps or only_dots else [shapes.lines(sides, Style(None, faint, 0.2, (0.7, 0.8)))]
    )
    return [*lines, shapes.lines(dots, Style(stroke=faint, width=0.8))]
