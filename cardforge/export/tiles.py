"""A big picture over several sheets of home paper, at true size.

Each tile is cut along its left and top edges, and laid over the spare strip of its neighbours.
What a tile doesn't show is left out of it, so that it is neither stored nor found by a search.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardforge.base.geometry import Box, Point, bounds, turned
from cardforge.drawing import shapes
from cardforge.drawing.fonts import MM_PER_POINT
from cardforge.drawing.scene import Colour, Group, Image, Item, Path, Sheet, Style, Symbol, Text, Use
from cardforge.drawing.text import left_edge
from cardforge.drawing.theme import WHITE, mix
from cardforge.model.paper import Page

OVERLAP = 10.0
LABEL_HEIGHT = 8.0
_EDGE = 0.2  # room for half the width of a cut line
_MARK = 2.6

_PALE = 0.65


class Surface(NamedTuple):
    """The part of a page that takes ink. Its origin is at the top left, as its reader holds it."""

    page: Page
    sideways: bool = False

    @property
    def size(self) -> tuple[float, float]:
        area = self.page.area
        return (area.height, area.width) if self.sideways else (area.width, area.height)

    def sheet(self, items: Iterable[Item], bookmark: str = "") -> Sheet:
        page = self.page
        # With a deep foot the page stays upright: a driver that turned it might put the foot at either end.
        if self.sideways and page.foot != page.margin:
            turned = Group(tuple(items), page.area.right, page.area.y, angle=90)
            return Sheet(page.width, page.height, (turned,), bookmark)
        page = page.turned() if self.sideways else page
        return Sheet(page.width, page.height, (Group(tuple(items), page.area.x, page.area.y),), bookmark)


class _Span(NamedTuple):
    """Where a box to be avoided begins and ends, along one side of the picture."""

    low: float
    high: float
    area: float


class Tile(NamedTuple):
    """`part` is what shows of it once joined; `window` adds the strips that its neighbours cover."""

    row: int
    column: int
    part: Box
    window: Box

    @property
    def name(self) -> str:
        return tile_name(self.row, self.column)


class Tiling(NamedTuple):
    surface: Surface
    rows: int
    columns: int
    tiles: tuple[Tile, ...]
    avoid: tuple[Box, ...]

    def place_of(self, tile: Tile) -> Box:
        """Where the tile's window lies on its surface."""
        width, height = self.surface.size
        window = tile.window
        top = (height - LABEL_HEIGHT - window.height) / 2
        return Box((width - window.width) / 2, top, window.width, window.height)

    @property
    def label_box(self) -> Box:
        width, height = self.surface.size
        return Box(_EDGE, height - LABEL_HEIGHT + 0.6, width - 2 * _EDGE, LABEL_HEIGHT - 0.6 - _EDGE)


def tile_name(row: int, column: int) -> str:
    """A letter for the row and a number for the column, as in a cinema."""
    return chr(ord("A") + row % 26) * (row // 26 + 1) + str(column + 1)


def _room(surface: Surface) -> tuple[float, float]:
    width, height = surface.size
    return width - 2 * _EDGE, height - 2 * _EDGE - LABEL_HEIGHT


def _count(length: float, room: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))


def _area_cut(spot: float, avoid: Sequence[_Span]) -> float:
    return sum(span.area for span in avoid if span.low < spot < span.high)


def _joins(length: float, room: float, avoid: Sequence[_Span]) -> list[float]:
    """0, each cut, and the length. Cuts are evenly spread, unless another spot cuts less of `avoid`."""
    count, joins = _count(length, room), [0.0]
    for index in range(1, count):
        earliest = max(length - room - (count - 1 - index) * (room - OVERLAP), joins[-1] + 2 * OVERLAP)
        latest = min(joins[-1] + room - OVERLAP, length - 2 * OVERLAP * (count - index))
        even = min(max(index * length / count, earliest), latest)
        spots = [even, *(end for span in avoid for end in span[:2] if earliest <= end <= latest)]
        joins.append(min((_area_cut(spot, avoid), abs(spot - even), spot) for spot in spots)[2])
    return [*joins, length]


def tile(width: float, height: float, page: Page, avoid: Sequence[Box] = ()) -> Tiling:
    """The fewest sheets, upright or sideways. Joins cut as little of `avoid` as they can."""

    def sheets_needed(surface: Surface) -> int:
        across, down = _room(surface)
        return _count(width, across) * _count(height, down)

    surface = min(Surface(page, width > height), Surface(page, width <= height), key=sheets_needed)
    across, down = _room(surface)
    xs = _joins(width, across, [_Span(box.x, box.right, box.width * box.height) for box in avoid])
    ys = _joins(height, down, [_Span(box.y, box.bottom, box.width * box.height) for box in avoid])
    tiles = tuple(
        Tile(
            row,
            column,
            Box(left, top, right - left, bottom - top),
            Box(left, top, min(right + OVERLAP, width) - left, min(bottom + OVERLAP, height) - top),
        )
        for row, (top, bottom) in enumerate(pairwise(ys))
        for column, (left, right) in enumerate(pairwise(xs))
    )
    return Tiling(surface, len(ys) - 1, len(xs) - 1, tiles, tuple(avoid))


def _clear_spot(start: Point, end: Point, avoid: Sequence[Box]) -> Point:
    """The first spot on a join, going from one end toward its middle, where a mark covers nothing."""
    length = math.dist(start, end)
    first = min(12.0, length / 3)
    shares = [(first + step) / length for step in range(0, max(1, int(length / 2 - first - 2 * _MARK)), 2)]
    spots = [
        (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share) for share in shares
    ]
    boxes = [box.inset(-_MARK) for box in avoid]
    clear = ((x, y) for x, y in spots if not any(b.x < x < b.right and b.y < y < b.bottom for b in boxes))
    return next(clear, spots[0])


def _join_marks(one: Tile, avoid: Sequence[Box], ink: Colour) -> list[Item]:
    """A diamond astride each end of each join. A cut tile shows half, which completes its neighbour's."""
    part, window = one.part, one.window
    upright = [x for x, joined in ((part.x, one.column), (part.right, window.width > part.width)) if joined]
    level = [y for y, joined in ((part.y, one.row), (part.bottom, window.height > part.height)) if joined]
    joins = [((x, part.y), (x, part.bottom)) for x in upright] + [
        ((part.x, y), (part.right, y)) for y in level
    ]
    centres = [_clear_spot(*ends, avoid) for start, end in joins for ends in ((start, end), (end, start))]
    marks: list[Item] = []
    for x, y in centres:
        corners = [(x - _MARK, y), (x, y - _MARK), (x + _MARK, y), (x, y + _MARK)]
        marks.append(shapes.polygon(corners, Style(WHITE, ink, 0.2)))
        marks.append(
            shapes.lines([(corners[0], corners[2]), (corners[1], corners[3])], Style(stroke=ink, width=0.15))
        )
    return marks


def _cut_lines(one: Tile, ink: Colour) -> list[Item]:
    window = one.window
    ends = [(window.x, window.bottom)] * bool(one.column) + [(window.right, window.y)] * bool(one.row)
    dashed = Style(stroke=ink, width=0.25, dash=(2.0, 1.5), rounded=False)
    return [shapes.line((window.x, window.y), end, dashed) for end in ends]


def tile_picture(picture: Sheet, tiling: Tiling, one: Tile, ink: Colour) -> Group:
    """The tile's window of the picture with its join marks and cut lines, placed on the surface."""
    place, window = tiling.place_of(one), one.window
    shown = Group((*_visible(picture.items, window), *_join_marks(one, tiling.avoid, ink)), clip=window)
    return Group((shown, *_cut_lines(one, ink)), place.x - window.x, place.y - window.y)


def _corners(box: Box) -> list[Point]:
    return [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]


def _reach(item: Path | Text | Image | Use) -> Box:
    """A box that holds all of the item's ink."""
    if isinstance(item, Image):
        return item.box
    if isinstance(item, Text):
        em = item.size * MM_PER_POINT
        return Box(left_edge(item), item.y - em, item.font.width(item.text, item.size), 1.3 * em)
    if isinstance(item, Path):
        points = [point for _, at in item.commands for point in zip(at[::2], at[1::2], strict=True)]
        return bounds(points or [(0, 0)]).inset(-item.style.width)
    return _placed(item.symbol.box, item)


def _placed(box: Box, at: Group | Use) -> Box:
    corners = (turned(corner, at.angle) for corner in _corners(box))
    return bounds((at.x + x * at.scale, at.y + y * at.scale) for x, y in corners)


def text_boxes(items: Iterable[Item]) -> Iterator[Box]:
    """The box round each line of text."""
    for item in items:
        if isinstance(item, Text):
            yield _reach(item)
        elif isinstance(item, Group):
            yield from (_placed(box, item) for box in text_boxes(item.items))


def _seen_from(group: Group, window: Box) -> Box:
    corners = (((x - group.x) / group.scale, (y - group.y) / group.scale) for x, y in _corners(window))
    return bounds(turned(corner, -group.angle) for corner in corners)


def _visible(items: Iterable[Item], window: Box) -> tuple[Item, ...]:
    """The items that may show in the window."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            if inside := _visible(item.items, _seen_from(item, window)):
                kept.append(item._replace(items=inside))
            continue
        box = _reach(item)
        if box.x < window.right and window.x < box.right and box.y < window.bottom and window.y < box.bottom:
            kept.append(item)
    return tuple(kept)


def _paled(style: Style) -> Style:
    fill, stroke = (colour and mix(colour, WHITE, _PALE) for colour in (style.fill, style.stroke))
    return style._replace(fill=fill, stroke=stroke)


def thumbnail(items: Iterable[Item]) -> tuple[Item, ...]:
    """The items in pale ink, and without their text, which would be too small to read."""
    symbols: dict[Symbol, Symbol] = {}

    def strip(item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=strip_all(item.items))
        if isinstance(item, Use):
            if item.symbol not in symbols:
                symbols[item.symbol] = Symbol(strip_all(item.symbol.items), item.symbol.box)
            return item._replace(symbol=symbols[item.symbol])
        return item._replace(style=_paled(item.style)) if isinstance(item, Path) else item

    def strip_all(some: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(strip(item) for item in some if not isinstance(item, Text))

    return strip_all(items)
