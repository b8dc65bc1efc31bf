"""Any picture of sticks, with the cells, outlines, lines and labels that explain it."""

import math
from collections.abc import Sequence

from cardforge.base.geometry import Box, Point, bounds
from cardforge.drawing import shapes
from cardforge.drawing.colour import WHITE, mix
from cardforge.drawing.scene import Group, Item, Style, Text
from cardforge.drawing.sticks import Placement, State, draw_sticks, extent
from cardforge.drawing.text import SMALLEST_SIZE, cap_height
from cardforge.drawing.theme import Theme
from cardforge.kit.kit import Kit
from cardforge.kit.layout.equation_art import draw_row, row_extent
from cardforge.puzzles.equations.picture import RowPicture
from cardforge.puzzles.model import Picture

_LONGEST_BOLD = 15.0  # mm: a figure's longer sticks are stout enough as they are
_LABEL_REACH = 0.3  # stick lengths


def picture_extent(picture: Picture) -> Box:
    """The box round all its ink, in stick lengths."""
    if isinstance(picture, RowPicture):
        return row_extent(picture)
    box = extent(picture.sticks, picture.coin)
    more = [point for line in picture.lines for point in (line[:2], line[2:])]
    more += [(x + side, y + side) for (x, y), _ in picture.labels for side in (-_LABEL_REACH, _LABEL_REACH)]
    return bounds([(box.x, box.y), (box.right, box.bottom), *more]) if more else box


def centre_of(polygon: Sequence[Point]) -> Point:
    return sum(x for x, _ in polygon) / len(polygon), sum(y for _, y in polygon) / len(polygon)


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


def label_at(theme: Theme, point: Point, text: str, size: float) -> Text:
    size = max(SMALLEST_SIZE, size)
    return Text(point[0], point[1] + cap_height(size) / 2, text, theme.bold, size, theme.ink, "middle")


def _cells(theme: Theme, picture: Picture, at: Placement) -> list[Item]:
    """Tiles with a gap between, so that they can be counted in grey and in outline."""
    edge = mix(theme.laid, WHITE, 0.35)
    style = Style(mix(theme.laid, WHITE, 0.86) if theme.solid else None, edge, 0.2)
    gap = max(0.035 * at.length, 0.3)
    return [shapes.polygon(shrunk([*map(at.point, cell)], gap), style) for cell in picture.cells]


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
    """Its marked sticks are drawn as `mark`. An equation's sticks are always bold."""
    if isinstance(picture, RowPicture):
        return draw_row(kit, picture, at, mark)
    theme, bold = kit.theme, bold and at.length < _LONGEST_BOLD
    sticks = draw_sticks(
        picture.sticks,
        at,
        theme,
        kit.options.sticks,
        picture.marked,
        mark,
        picture.coin,
        picture.coin_look,
        bold,
    )
    if not (picture.cells or picture.outlines or picture.lines or picture.labels):
        return sticks
    dashed = Style(None, theme.laid, max(0.4, 0.04 * at.length), (2.2, 1.0, 0.01, 1.0))
    return Group(
        (
            *_cells(theme, picture, at),
            *_outlines(theme, picture, at),
            sticks,
            *(shapes.line(at.point(line[:2]), at.point(line[2:]), dashed) for line in picture.lines),
            *(label_at(theme, at.point(point), text, at.length) for point, text in picture.labels),
        )
    )
