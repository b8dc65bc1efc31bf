"""How large a board is, and where its spaces and their numbers lie. It depends on the track alone."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from cardforge.base.geometry import Box, Point
from cardforge.drawing import shapes
from cardforge.drawing.track import ROAD_WIDTH, ROW_PITCH, TURN_RADIUS, Footprint, Road, clearance, spread
from cardforge.game.board import Board

PLAIN = Footprint(22, 22, 11)
BELL = Footprint(42, 42, 8)
END = Footprint(50, 38, 4)

_MIN_GAP = 3.4
_BORDER = 12.0  # for the ropes
_HEADER_HEIGHT = 46.0
_TURN_INSET = 37.0 + TURN_RADIUS
_FIRST_ROW = 93.0
_BELOW_LAST_ROW = 36.0
# The widest board of one to five rows that takes no more home paper than it must: 1, 2, 2, 4 and 4 sheets.
_WIDEST = (250.0, 330.0, 366.0, 450.0, 496.0)
_NARROWEST = 250.0


@dataclass(frozen=True, slots=True)
class BoardLayout:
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
        height = _FIRST_ROW + (rows - 1) * ROW_PITCH + _BELOW_LAST_ROW
        widest = _WIDEST[rows - 1] if rows <= len(_WIDEST) else round(1.55 * height)
        least = (needed - (rows - 1) * math.pi * TURN_RADIUS - 2 * TURN_RADIUS) / rows + 2 * _TURN_INSET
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
