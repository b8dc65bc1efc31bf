"""Matches and popsicle sticks, alone and laid out as a puzzle."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from cardforge.base.geometry import Box, Point, Stick, bounds, ends
from cardforge.drawing import shapes
from cardforge.drawing.scene import Colour, Command, Group, Item, Path, Style, Symbol, Use
from cardforge.drawing.theme import BLACK, WHITE, Theme, contrast, mix

StickLook = Literal["match", "popsicle"]
# Told apart without colour: a taken stick is hollow and dashed, a laid one solid and dark.
State = Literal["plain", "taken", "laid"]

UNIT = 10.0  # a stick's length in its symbol
GAP = 0.8  # left at each end, so that sticks can be counted
_BOLD_GAP = 0.66
_SMALL = 10.0  # millimetres to a stick
_COIN_RADIUS = 2.3
_UNPAINTED = Style()
_REACH = 0.08  # how far ink stands out from a stick's line, in stick lengths


def saves_ink(theme: Theme) -> bool:
    """Whether sticks are thin bars of colour, which take less ink than outlines. White wood can't be."""
    return not theme.solid and theme.wood.upper() != WHITE


def _match_parts(half: float) -> dict[str, Path]:
    body, head = Box(-half, -0.38, 2 * half - 0.9, 0.76), half - 0.78
    return {
        "wood": shapes.rect(body, _UNPAINTED, 0.1),
        "shade": shapes.rect(Box(body.x + 0.06, 0.1, body.width - 0.12, 0.22), _UNPAINTED),
        "head": shapes.ellipse((head, 0), 0.82, 0.6, _UNPAINTED),
        "shine": shapes.ellipse((head + 0.12, -0.22), 0.34, 0.13, _UNPAINTED),
    }


def _popsicle_parts(half: float) -> dict[str, Path]:
    grain = [((-half * 0.62, -0.16), (half * 0.2, -0.16)), ((-half * 0.1, 0.2), (half * 0.66, 0.2))]
    return {
        "wood": shapes.rect(Box(-half, -0.56, 2 * half, 1.12), _UNPAINTED, 0.56),
        "grain": shapes.lines(grain, _UNPAINTED),
    }


def _outline_parts(half: float) -> dict[str, Path]:
    return {"outline": shapes.rect(Box(-half, -0.45, 2 * half, 0.9), _UNPAINTED, 0.45)}


def _coin_parts() -> dict[str, Path]:
    return {
        "face": shapes.circle((0, 0), _COIN_RADIUS, _UNPAINTED),
        "rim": shapes.circle((0, 0), _COIN_RADIUS * 0.72, _UNPAINTED),
    }


def _cherry_parts() -> dict[str, Path]:
    stalk: tuple[Command, ...] = (("M", (-0.5, -0.3)), ("C", (-0.6, -1.5, -0.1, -2.4, 0.8, -2.9)))
    leaf: tuple[Command, ...] = (
        ("M", (0.7, -2.8)),
        ("C", (1.7, -3.0, 2.6, -2.3, 2.7, -1.2)),
        ("C", (1.7, -1.1, 0.8, -1.8, 0.7, -2.8)),
        shapes.CLOSE,
    )
    return {
        "fruit": shapes.circle((-0.4, 1.0), 1.85, _UNPAINTED),
        "shine": shapes.ellipse((-1.25, 0.65), 0.28, 0.45, _UNPAINTED),
        "leaf": Path(leaf, _UNPAINTED),
        "stalk": Path(stalk, _UNPAINTED),
    }


def svg_shapes() -> dict[str, dict[str, str]]:
    """SVG path data for the parts of each shape, in painting order, at 100 units to a stick."""
    half = UNIT / 2 - GAP
    drawings = {
        "match": _match_parts(half),
        "popsicle": _popsicle_parts(half),
        "outline": _outline_parts(half),
        "coin": _coin_parts(),
        "cherry": _cherry_parts(),
    }

    def data(path: Path) -> str:
        return "".join(
            verb + " ".join(f"{round(n * 100 / UNIT, 1):g}" for n in at) for verb, at in path.commands
        )

    return {name: {part: data(path) for part, path in parts.items()} for name, parts in drawings.items()}


def _painted(parts: Mapping[str, Path], **styles: Style) -> list[Item]:
    """The parts that are given a style."""
    return [Path(path.commands, styles[name]) for name, path in parts.items() if name in styles]


def _match(theme: Theme, state: State, half: float, small: bool) -> list[Item]:
    parts = _match_parts(half)
    if state == "laid":
        solid = Style(theme.laid, theme.laid, 0.55 if small else 0.2)
        return [*_painted(parts, wood=solid), shapes.ellipse((half - 0.78, 0), 0.82, 0.64, solid)]
    if saves_ink(theme):
        body = Box(-half, -0.38, 2 * half - 0.9, 0.76).inset(0, 0.03 if small else 0.2)
        tip = shapes.ellipse((half - 0.6, 0), 0.64, 0.52 if small else 0.38, Style(theme.head))
        return [shapes.rect(body, Style(theme.wood), 0.1), tip]
    styles = {"wood": Style(theme.wood, theme.wood_edge, 0.12), "head": Style(theme.head)}
    if theme.solid:
        styles |= {
            "shade": Style(mix(theme.wood, theme.wood_edge, 0.28)),
            "shine": Style(mix(theme.head, WHITE, 0.5)),
        }
    return _painted(parts, **styles)


def _popsicle(theme: Theme, state: State, half: float, small: bool) -> list[Item]:
    parts = _popsicle_parts(half)
    if state == "laid":
        return _painted(parts, wood=Style(theme.laid, theme.laid, 0.45 if small else 0.14))
    if saves_ink(theme):
        body = Box(-half, -0.56, 2 * half, 1.12).inset(0, 0.18 if small else 0.3)
        return [shapes.rect(body, Style(theme.wood), 0.4)]
    grain = Style(stroke=mix(theme.wood, theme.wood_edge, 0.35), width=0.07)
    return _painted(parts, wood=Style(theme.wood, theme.wood_edge, 0.14), grain=grain)


def _bold(theme: Theme, look: StickLook, state: State, length: float) -> list[Item]:
    """Broad, with a dark edge that a grey photocopy keeps. A laid one is the darkest thing on the page."""
    half, is_match = length / 2 - _BOLD_GAP - 0.3 * (state == "laid"), look == "match"
    body, edge = Box(-half, -0.56, 2 * half - is_match, 1.12), mix(theme.wood_edge, theme.ink, 0.55)
    if state == "laid":
        dark = mix(theme.laid, BLACK, 0.35)
        wood = head = Style(theme.laid) if saves_ink(theme) else Style(dark, dark, 0.6)
    elif saves_ink(theme):
        body = body.inset(0, 0.29)
        wood, head = Style(mix(theme.wood_edge, theme.ink, 0.35)), Style(theme.head)
    else:
        wood = Style(theme.wood, edge, 0.28)
        head = Style(theme.head, mix(theme.head, theme.ink, 0.55), 0.2)
    if not is_match:
        return [shapes.rect(body, wood, 1)]
    return [
        shapes.rect(body, wood, 0.12),
        shapes.ellipse((half - 0.94, 0), 0.94, body.height / 2 + 0.2, head),
    ]


def _taken(theme: Theme, half: float, small: bool, bold: bool) -> list[Item]:
    arm, ink = 1.45 if small else 1.0, mix(theme.head, BLACK, 0.2 * bold)
    cross = [((-arm, -arm), (arm, arm)), ((-arm, arm), (arm, -arm))]
    outline = Style(WHITE, ink, 0.36 if bold else 0.26, (0.7, 0.45), rounded=False)
    return [
        *_painted(_outline_parts(half), outline=outline),
        shapes.lines(cross, Style(stroke=ink, width=0.45 * arm)),
    ]


@lru_cache(maxsize=512)
def stick_symbol(
    theme: Theme,
    look: StickLook,
    state: State = "plain",
    length: float = UNIT,
    small: bool = False,
    bold: bool = False,
) -> Symbol:
    """One stick, centred on the origin and lying along x with its head to the right, gaps included.

    One that will be printed `small` is kept stout enough to show. A `bold` one is stouter still.
    """
    half = length / 2 - GAP
    draw = _match if look == "match" else _popsicle
    if state == "taken":
        items = _taken(theme, half, small or bold, bold and not saves_ink(theme))
    else:
        items = _bold(theme, look, state, length) if bold else draw(theme, state, half, small)
    return Symbol(tuple(items), Box(-length / 2, -1.8, length, 3.6))


@lru_cache(maxsize=16)
def coin_symbol(theme: Theme, look: str = "coin") -> Symbol:
    """A coin, or the "cherry" that stands for one."""
    if look == "cherry":
        edge = mix(theme.head, theme.ink, 0.55)
        cherry = _painted(
            _cherry_parts(),
            fruit=Style(theme.head, edge, 0.16),
            shine=Style(mix(theme.head, WHITE, 0.75)),
            leaf=Style(theme.forward),
            stalk=Style(stroke=mix(theme.wood_edge, theme.ink, 0.4), width=0.26),
        )
        return Symbol(tuple(cherry), Box(0, 0, 0, 0).inset(-3.1))
    edge = mix(theme.gold, theme.ink, 0.5)
    items = _painted(_coin_parts(), face=Style(theme.gold, edge, 0.18), rim=Style(stroke=edge, width=0.1))
    return Symbol(tuple(items), Box(0, 0, 0, 0).inset(-_COIN_RADIUS - 0.1))


def guide_colour(theme: Theme) -> Colour:
    """For guides behind sticks: faint, but dark enough for a photocopier to keep."""
    return (
        theme.line
        if contrast(theme.line, WHITE) >= 3
        else mix(theme.line, theme.muted, 0.5 if theme.solid else 0.25)
    )


def extent(sticks: Sequence[Stick], coin: Point | None = None) -> Box:
    """The box round all the ink, in stick lengths."""
    points = ends(sticks) or [(0, 0)]
    if coin:
        points += [(coin[0] + side, coin[1] + side) for side in (-_COIN_RADIUS / UNIT, _COIN_RADIUS / UNIT)]
    return bounds(points).inset(-_REACH)


class Placement(NamedTuple):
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


def _head_angle(stick: Stick) -> float:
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
    coin_look: str = "coin",
    bold: bool = False,
) -> Group:
    """The sticks whose indices are in `marked` are drawn as `mark`, on top."""
    items: list[Item] = [Use(coin_symbol(theme, coin_look), coin[0] * UNIT, coin[1] * UNIT)] if coin else []
    symbols: dict[tuple[bool, float], Symbol] = {}
    for index in sorted(range(len(sticks)), key=marked.__contains__):
        x1, y1, x2, y2 = sticks[index]
        kind = (index in marked, round(math.hypot(x2 - x1, y2 - y1) * UNIT, 1))
        if kind not in symbols:
            symbols[kind] = stick_symbol(
                theme, look, mark if kind[0] else "plain", kind[1], at.length < _SMALL and not bold, bold
            )
        items.append(
            Use(symbols[kind], (x1 + x2) * UNIT / 2, (y1 + y2) * UNIT / 2, _head_angle(sticks[index]))
        )
    return Group(tuple(items), at.x, at.y, scale=at.length / UNIT, role="sticks")
