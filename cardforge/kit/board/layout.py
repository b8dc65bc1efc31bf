"""A board's size, its winding road, and where its spaces lie. They depend on the track alone."""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from cardforge.base.geometry import Box, Point
from cardforge.drawing import shapes
from cardforge.drawing.scene import Command
from cardforge.game.board import Board

_ROW_PITCH = 57.0
ROAD_WIDTH = 29.0
_TURN_RADIUS = _ROW_PITCH / 2
_SWING = 3.5  # how far a row strays from straight, up and down
_WAVELENGTH = 170.0
_LONGEST_STEP = 18.0  # off the fold

_MIN_GAP = 3.4
_BORDER = 12.0  # for the ropes
_HEADER_HEIGHT = 46.0
_TURN_INSET = 37.0 + _TURN_RADIUS
_FIRST_ROW = 93.0
_BELOW_LAST_ROW = 36.0
# The widest board of one to five rows that takes no more home paper than it must: 1, 2, 2, 4 and 4 sheets.
_WIDEST = (250.0, 330.0, 366.0, 450.0, 496.0)
_NARROWEST = 250.0


class Footprint(NamedTuple):
    """The room that a space needs: an upright rectangle with round corners."""

    width: float
    height: float
    radius: float

    def box(self, centre: Point) -> Box:
        return Box(*centre, 0, 0).inset(-self.width / 2, -self.height / 2)


def clearance(first: Footprint, at: Point, second: Footprint, second_at: Point) -> float:
    """The narrowest gap between two footprints; negative where they overlap."""
    radii = first.radius + second.radius
    across = abs(at[0] - second_at[0]) - (first.width + second.width) / 2 + radii
    down = abs(at[1] - second_at[1]) - (first.height + second.height) / 2 + radii
    return (math.hypot(across, down) if across > 0 and down > 0 else max(across, down)) - radii


class Road(NamedTuple):
    """Gently waving rows between `left` and `right`, joined by half circles that stand out beyond them.

    A spot on it is named by how far along it lies. Rows run right and left in turn, from 0 at the first
    row's `left`; the first and last rows carry straight on past their ends.
    """

    left: float
    right: float
    top: float
    rows: int
    pitch: float = _ROW_PITCH

    @property
    def radius(self) -> float:
        return self.pitch / 2

    @property
    def _half_turn(self) -> float:
        return math.pi * self.radius

    @property
    def length(self) -> float:
        return self.rows * (self.right - self.left + self._half_turn) - self._half_turn

    def _row_and_rest(self, along: float) -> tuple[int, float]:
        lap = self.right - self.left + self._half_turn
        row = min(max(int(along // lap), 0), self.rows - 1)
        return row, along - row * lap

    def _level(self, row: int, x: float) -> float:
        """The y of a row at x. All rows wave in step, and so keep their distance."""
        span = self.right - self.left
        share = min(max((x - self.left) / span, 0), 1)
        return self.top + row * self.pitch - _SWING * math.cos(math.tau * self._waves * share)

    @property
    def _waves(self) -> int:
        return int((self.right - self.left) / _WAVELENGTH)

    def is_turning(self, along: float) -> bool:
        row, rest = self._row_and_rest(along)
        return rest > self.right - self.left and row < self.rows - 1

    def turn_centre(self, row: int) -> Point:
        """The middle of the turn at the end of that row."""
        x = self.left if row % 2 else self.right
        return x, self._level(row, x) + self.radius

    def point(self, along: float) -> Point:
        row, rest = self._row_and_rest(along)
        span = self.right - self.left
        if rest > span and row < self.rows - 1:
            degrees = math.degrees((rest - span) / self.radius)
            return shapes.on_circle(
                self.turn_centre(row), self.radius, -90 + (-degrees if row % 2 else degrees)
            )
        x = self.right - rest if row % 2 else self.left + rest
        return x, self._level(row, x)

    def heading(self, along: float) -> float:
        (x1, y1), (x2, y2) = self.point(along - 0.1), self.point(along + 0.1)
        return math.degrees(math.atan2(y2 - y1, x2 - x1))

    def verge(self, along: float) -> float:
        """The direction of the side where labels go: above a row, and outside a turn."""
        if not self.is_turning(along):
            return -90
        return self.heading(along) + (90 if self._row_and_rest(along)[0] % 2 else -90)

    def commands(self, start: float, end: float) -> tuple[Command, ...]:
        """The road's middle line from `start` to `end`, as curves."""
        span, halves = self.right - self.left, max(2 * self._waves, 1)
        # Level curves from crest to trough with handles of this share follow a cosine within 0.01 mm.
        handle = 0.3642 * span / halves
        commands: list[Command] = [("M", self.point(start))]
        for row in range(self.rows):
            way, begin = -1 if row % 2 else 1, row * (span + self._half_turn)
            knots = [self.point(begin + span * half / halves) for half in range(halves + 1)]
            commands.append(("L", knots[0]))
            commands += [
                ("C", (x1 + way * handle, y1, x2 - way * handle, y2, x2, y2))
                for (x1, y1), (x2, y2) in pairwise(knots)
            ]
            if row < self.rows - 1:
                commands += shapes.arc_commands(self.turn_centre(row), self.radius, -90, 180 * way)
        return (*commands, ("L", self.point(end)))


def _off_the_fold(road: Road, footprint: Footprint, along: float) -> float:
    way = -1 if abs(road.heading(along)) > 90 else 1
    step = way * ((road.left + road.right) / 2 - road.point(along)[0]) + footprint.width / 2
    return along + step if 0 < step <= _LONGEST_STEP else along


def _spots(
    road: Road, footprints: Sequence[Footprint], start: float, gap: float, off_fold: Container[int]
) -> list[float]:
    """How far along the road each space lies, where each is `gap` clear of the one before."""
    spots, here = [start], road.point(start)
    for before, footprint in pairwise(footprints):
        along = (
            spots[-1] + gap + (min(before.width, before.height) + min(footprint.width, footprint.height)) / 2
        )
        while (lack := gap - clearance(before, here, footprint, there := road.point(along))) > 0.01:
            along += lack
        if len(spots) in off_fold:
            there = road.point(along := _off_the_fold(road, footprint, along))
        spots.append(along)
        here = there
    return spots


def has_room(road: Road, footprints: Sequence[Footprint], start: float, end: float, gap: float) -> bool:
    """Whether `spread` would find spots on a board with no fold. It is several times as quick."""
    return _spots(road, footprints, start, gap, ())[-1] <= end


def spread(
    road: Road,
    footprints: Sequence[Footprint],
    start: float,
    end: float,
    gap: float,
    off_fold: Container[int],
) -> list[float] | None:
    """Spots from `start` to `end` with even gaps, none under `gap`; None where the road is too short.

    The spaces in `off_fold` avoid the board's middle, where it is folded, if a short step does that.
    """
    spots = _spots(road, footprints, start, gap, off_fold)
    if spots[-1] > end:
        return None
    stride = 0.9 / (len(footprints) - 1)
    for _ in range(8):
        if end - spots[-1] < 0.3:
            break
        wider = gap + (end - spots[-1]) * stride
        attempt = _spots(road, footprints, start, wider, off_fold)
        if attempt[-1] <= end:
            spots, gap = attempt, wider
        else:
            stride /= 2
    return [*spots[:-1], end]


PLAIN = Footprint(22, 22, 11)
BELL = Footprint(42, 42, 8)
END = Footprint(50, 38, 4)


class BoardLayout(NamedTuple):
    """In the millimetres of `board_sheet`. Each tuple has an entry for every space, from start to finish."""

    width: float
    height: float
    road: Road
    spots: tuple[float, ...]
    centres: tuple[Point, ...]
    footprints: tuple[Footprint, ...]

    @property
    def header(self) -> Box:
        return Box(_BORDER + 5, _BORDER + 2, self.width - 2 * _BORDER - 10, _HEADER_HEIGHT)

    def box(self, space: int) -> Box:
        return self.footprints[space].box(self.centres[space])

    def beside(self, space: int, label: Footprint) -> Point:
        """The middle of a label that stands by the space, off the road and clear of the neighbours."""
        direction, centre = self.road.verge(self.spots[space]), self.centres[space]
        across, down = shapes.on_circle((0, 0), 1, direction)
        distance = ROAD_WIDTH / 2 + 1.6 + (abs(across) * label.width + abs(down) * label.height) / 2
        near = range(max(space - 1, 0), min(space + 2, len(self.centres)))
        while True:
            at = shapes.on_circle(centre, distance, direction)
            room = min(clearance(label, at, self.footprints[other], self.centres[other]) for other in near)
            if room > 0.2:
                return at
            distance += 0.5 - room


def _sizes(footprints: Sequence[Footprint]) -> Iterator[tuple[int, float, float]]:
    """Rows, width and height of landscape boards that may hold the spaces, the smallest first."""
    needed = sum(footprint.width + _MIN_GAP for footprint in footprints) - END.width
    for rows in count(1):
        height = _FIRST_ROW + (rows - 1) * _ROW_PITCH + _BELOW_LAST_ROW
        widest = _WIDEST[rows - 1] if rows <= len(_WIDEST) else round(1.55 * height)
        least = (needed - (rows - 1) * math.pi * _TURN_RADIUS - 2 * _TURN_RADIUS) / rows + 2 * _TURN_INSET
        if least > widest:
            continue
        for width in (max(least * 1.06, 1.3 * height, _NARROWEST), widest):
            yield rows, min(round(width), widest), height


def footprints_of(board: Board) -> tuple[Footprint, ...]:
    bells = {bell.space for bell in board.bells}
    return (END, *(BELL if space in bells else PLAIN for space in range(1, board.finish)), END)


def board_layout(board: Board) -> BoardLayout:
    bells, footprints = {bell.space for bell in board.bells}, footprints_of(board)
    overhang = _TURN_INSET - _BORDER - 5 - END.width / 2
    sizes = _sizes(footprints)
    while True:
        rows, width, height = next(sizes)
        road = Road(_TURN_INSET, width - _TURN_INSET, _FIRST_ROW, rows)
        # Bells step off the fold only where that takes no larger board.
        for off_fold in (bells, ()):
            if spots := spread(road, footprints, -overhang, road.length + overhang, _MIN_GAP, off_fold):
                return BoardLayout(
                    width, height, road, tuple(spots), tuple(map(road.point, spots)), footprints
                )
