"""Where cards lie on a sheet, where their backs must lie to meet them, and where to cut."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from cardforge.base.geometry import Box, Point, bounds, turned
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.model.build_options import BuildOptions

# A back without bleed keeps its ink this far inside the card, so that a drift of 2 mm cuts none off.
BACK_BORDER = 3.5
TICK = 2.5
CUT_LINE = 0.18
# Cards lie sideways only for this many more to a sheet: upright ones are easier to check.
_SIDEWAYS_GAIN = 1.25
_SLACK = 1e-6

Segment = tuple[Point, Point]


class Place(NamedTuple):
    """A card's own top left corner, and how far it is turned about that."""

    x: float
    y: float
    angle: float


class Mirror(NamedTuple):
    """How a sheet turns over, or folds: about the line x = `at` if `upright`, or else y = `at`."""

    upright: bool
    at: float

    def box(self, box: Box) -> Box:
        if self.upright:
            return box._replace(x=2 * self.at - box.right)
        return box._replace(y=2 * self.at - box.bottom)


class Layout(NamedTuple):
    """`cells` are the cards' outlines on the page, in reading order."""

    options: BuildOptions
    cells: tuple[Box, ...]
    angle: float
    mirror: Mirror

    def front(self, index: int) -> Place:
        return self._place(self.cells[index], self.angle)

    def back(self, index: int) -> Place:
        """Turned so that the back is upright when the card is turned over like a page."""
        return self._place(self.back_cell(index), (0 if self.mirror.upright else 180) - self.angle)

    def back_cell(self, index: int) -> Box:
        cell = self.mirror.box(self.cells[index])
        return cell if self.options.backs == "fold" else _moved(cell, *self.options.offset)

    def _place(self, cell: Box, angle: float) -> Place:
        width, height = self.options.card_size
        (x, y), (across, down) = cell.centre, turned((width / 2, height / 2), angle)
        return Place(x - across, y - down, angle % 360)

    def cut_marks(self, count: int) -> list[Segment]:
        """A cross on every corner of the first `count` cards: after any cut, its arms still show."""
        area = self.options.page.area.inset(-_SLACK)
        corners = {
            (round(x, 4), round(y, 4))
            for cell in self.cells[:count]
            for x in (cell.x, cell.right)
            for y in (cell.y, cell.bottom)
        }
        marks = []
        for x, y in sorted(corners):
            marks.append(((max(x - TICK, area.x), y), (min(x + TICK, area.right), y)))
            marks.append(((x, max(y - TICK, area.y)), (x, min(y + TICK, area.bottom))))
        return marks

    def fold_line(self) -> Segment:
        span, at = around(self.cells).inset(-TICK), self.mirror.at
        return ((at, span.y), (at, span.bottom)) if self.mirror.upright else ((span.x, at), (span.right, at))


def around(cells: Iterable[Box]) -> Box:
    return bounds(corner for cell in cells for corner in ((cell.x, cell.y), (cell.right, cell.bottom)))


def _moved(box: Box, right: float, down: float) -> Box:
    return box._replace(x=box.x + right, y=box.y + down)


def _rooms(options: BuildOptions) -> list[tuple[Box, Mirror]]:
    """Where fronts may lie so that neither they nor their backs put ink in a margin."""
    page, area = options.page, options.page.area
    if options.backs == "fold":
        return [
            (area._replace(width=area.width / 2), Mirror(True, area.centre[0])),
            (area._replace(height=area.height / 2), Mirror(False, area.centre[1])),
        ]
    mirror = Mirror(True, page.width / 2) if options.flip == "long" else Mirror(False, page.height / 2)
    if options.backs == "none":
        return [(area, mirror)]
    right, down = options.offset
    for_backs = _moved(area, -right, -down).inset(0 if options.bleed else -BACK_BORDER)
    return [(Box.overlap(area, mirror.box(for_backs)), mirror)]


def _starts(start: float, room: float, length: float, gutter: float) -> list[float]:
    count = math.floor((room + gutter + _SLACK) / (length + gutter))
    first = start + (room - count * (length + gutter) + gutter) / 2
    return [first + index * (length + gutter) for index in range(count)]


def _grid(options: BuildOptions, room: Box, mirror: Mirror, sideways: bool) -> Layout:
    room = room.inset(options.bleed)
    width, height = options.card_size[::-1] if sideways else options.card_size
    xs = _starts(room.x, room.width, width, options.gutter)
    ys = _starts(room.y, room.height, height, options.gutter)
    corners = [(x, y) for x in reversed(xs) for y in ys] if sideways else [(x, y) for y in ys for x in xs]
    return Layout(options, tuple(Box(x, y, width, height) for x, y in corners), 90 * sideways, mirror)


def impose(options: BuildOptions, count: int) -> Layout:
    """The layout for that many cards, at true size. Raises `CardforgeError` where not even one fits."""
    upright, sideways = (
        max((_grid(options, *room, turn) for room in _rooms(options)), key=lambda one: len(one.cells))
        for turn in (False, True)
    )
    fewer, more = len(upright.cells), len(sideways.cells)
    if not (fewer or more):
        width, height = options.card_size
        code = "folded_card_too_large" if options.backs == "fold" else "card_too_large"
        cause = phrase(f"problem.{code}", width=float(width), height=float(height))
        raise CardforgeError(Problem(cause, advice=phrase("problem.card_too_large_hint")))
    if not fewer or (more >= fewer * _SIDEWAYS_GAIN and math.ceil(count / more) < math.ceil(count / fewer)):
        return sideways
    return upright
