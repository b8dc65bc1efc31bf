"""Matches and popsicle sticks, alone and laid out as a puzzle."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from cardforge.drawing import shapes
from cardforge.drawing.colour import WHITE, mix
from cardforge.drawing.scene import Group, Item, Style, Symbol, Use
from cardforge.drawing.theme import Theme
from cardforge.geometry import Box, Point, Stick, bounds, ends

StickLook = Literal["match", "popsicle"]
# Told apart without colour: a taken stick is hollow and dashed, a laid one solid and dark.
State = Literal["plain", "taken", "laid"]

UNIT = 10.0  # a stick's length in its symbol
GAP = 0.8  # left at each end, so that sticks can be counted
_SMALL = 10.0  # millimetres to a stick
_COIN_RADIUS = 2.3
_REACH = 0.08  # how far ink stands out from a stick's line, in stick lengths


def _is_slim(theme: Theme) -> bool:
    """A thin bar of colour takes less ink than an outline; white wood has only its outline."""
    return not theme.solid and theme.wood.upper() != WHITE


def _match(theme: Theme, state: State, half: float, small: bool) -> list[Item]:
    body, head = Box(-half, -0.38, 2 * half - 0.9, 0.76), (half - 0.78, 0.0)
    if state == "laid":
        solid = Style(theme.laid, theme.laid, 0.55 if small else 0.2)
        return [shapes.rect(body, solid, 0.1), shapes.ellipse(head, 0.82, 0.64, solid)]
    if _is_slim(theme):
        tip = shapes.ellipse((half - 0.6, 0), 0.64, 0.52 if small else 0.38, Style(theme.head))
        return [shapes.rect(body.inset(0, 0.03 if small else 0.2), Style(theme.wood), 0.1), tip]
    wood = shapes.rect(body, Style(theme.wood, theme.wood_edge, 0.12), 0.1)
    tip = shapes.ellipse(head, 0.82, 0.6, Style(theme.head))
    if not theme.solid:
        return [wood, tip]
    shade = Style(mix(theme.wood, theme.wood_edge, 0.28))
    gleam = shapes.ellipse((head[0] + 0.12, -0.22), 0.34, 0.13, Style(mix(theme.head, WHITE, 0.5)))
    return [wood, shapes.rect(Box(body.x + 0.06, 0.1, body.width - 0.12, 0.22), shade), tip, gleam]


def _popsicle(theme: Theme, state: State, half: float, small: bool) -> list[Item]:
    body = Box(-half, -0.56, 2 * half, 1.12)
    if state == "laid":
        return [shapes.rect(body, Style(theme.laid, theme.laid, 0.45 if small else 0.14), 0.56)]
    if _is_slim(theme):
        return [shapes.rect(body.inset(0, 0.18 if small else 0.3), Style(theme.wood), 0.4)]
    grain = [((-half * 0.62, -0.16), (half * 0.2, -0.16)), ((-half * 0.1, 0.2), (half * 0.66, 0.2))]
    return [
        shapes.rect(body, Style(theme.wood, theme.wood_edge, 0.14), 0.56),
        shapes.lines(grain, Style(stroke=mix(theme.wood, theme.wood_edge, 0.35), width=0.07)),
    ]


def _taken(theme: Theme, half: float, small: bool) -> list[Item]:
    arm = 1.45 if small else 1.0
    cross = [((-arm, -arm), (arm, arm)), ((-arm, arm), (arm, -arm))]
    outline = Style(WHITE, theme.head, 0.26, (0.7, 0.45), rounded=False)
    return [
        shapes.rect(Box(-half, -0.45, 2 * half, 0.9), outline, 0.45),
        shapes.lines(cross, Style(stroke=theme.head, width=0.45 * arm)),
    ]


@lru_cache(maxsize=512)
def stick_symbol(
    theme: Theme, look: StickLook, state: State = "plain", length: float = UNIT, small: bool = False
) -> Symbol:
    """One stick, centred on the origin and lying along x with its head to the right, gaps included.

    One that will be printed `small` is kept stout enough to show.
    """
    half = length / 2 - GAP
    draw = _match if look == "match" else _popsicle
    items = _taken(theme, half, small) if state == "taken" else draw(theme, state, half, small)
    return Symbol(tuple(items), Box(-length / 2, -1.8, length, 3.6))


@lru_cache(maxsize=16)
def coin_symbol(theme: Theme) -> Symbol:
    edge = mix(theme.gold, theme.ink, 0.5)
    face = shapes.circle((0, 0), _COIN_RADIUS, Style(theme.gold, edge, 0.18))
    rim = shapes.circle((0, 0), _COIN_RADIUS * 0.72, Style(stroke=edge, width=0.1))
    return Symbol((face, rim), Box(0, 0, 0, 0).inset(-_COIN_RADIUS - 0.1))


def extent(sticks: Sequence[Stick], coin: Point | None = None) -> Box:
    """The box round all the ink, in stick lengths."""
    points = ends(sticks) or [(0, 0)]
    if coin:
        points += [(coin[0] + side, coin[1] + side) for side in (-_COIN_RADIUS / UNIT, _COIN_RADIUS / UNIT)]
    return bounds(points).inset(-_REACH)


@dataclass(frozen=True, slots=True)
class Placement:
    """Where the table lies on the page: its origin, and the millimetres to a stick length."""

    x: float
    y: float
    length: float

    def point(self, point: Point) -> Point:
        return self.x + point[0] * self.length, self.y + point[1] * self.length


def placement(content: Box, box: Box, longest: float = math.inf) -> Placement:
    """`content`, in stick lengths, as large as it can be in the middle of `box`."""
    length = min(box.width / content.width, box.height / content.height, longest)
    (x, y), (middle_x, middle_y) = box.centre, content.centre
    return Placement(x - middle_x * length, y - middle_y * length, length)


def _heading(stick: Stick) -> float:
    """Heads point up or right, so that they follow from the place alone and hint at nothing."""
    angle = round(math.degrees(math.atan2(stick[3] - stick[1], stick[2] - stick[0])), 1) % 180
    return angle - 180 if angle else 0


def draw_sticks(
    sticks: Sequence[Stick],
    at: Placement,
    theme: Theme,
    look: StickLook = "match",
    marked: Collection[int] = (),
    mark: State = "laid",
    coin: Point | None = None,
) -> Group:
    """The sticks whose indices are in `marked` are drawn as `mark`, on top."""
    items: list[Item] = [Use(coin_symbol(theme), coin[0] * UNIT, coin[1] * UNIT)] if coin else []
    symbols: dict[tuple[bool, float], Symbol] = {}
    for index in sorted(range(len(sticks)), key=marked.__contains__):
        x1, y1, x2, y2 = sticks[index]
        kind = (index in marked, round(math.hypot(x2 - x1, y2 - y1) * UNIT, 1))
        if kind not in symbols:
            symbols[kind] = stick_symbol(
                theme, look, mark if kind[0] else "plain", kind[1], at.length < _SMALL
            )
        items.append(Use(symbols[kind], (x1 + x2) * UNIT / 2, (y1 + y2) * UNIT / 2, _heading(sticks[index])))
    return Group(tuple(items), at.x, at.y, scale=at.length / UNIT, role="sticks")
