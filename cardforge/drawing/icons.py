"""Small pictures, and the players' tokens.

Each is centred on the origin and `ICON_SIZE` across; `placed` draws one at any size.
"""

from collections.abc import Callable
from functools import lru_cache, partial

from cardforge.base.geometry import Box, Point
from cardforge.drawing import shapes
from cardforge.drawing.scene import Colour, Command, Item, Path, Style, Symbol, Use
from cardforge.drawing.theme import WHITE, Theme, mix, readable_on

ICON_SIZE = 20.0
_ICON_BOX = Box(0, 0, 0, 0).inset(-ICON_SIZE / 2)
_ORIGIN = (0.0, 0.0)

_FALLING, _RISING, _MIDDLE = ((-1, -1), (1, 1)), ((-1, 1), (1, -1)), ((0, 0),)
_PIPS = (
    _MIDDLE,
    _RISING,
    (*_RISING, *_MIDDLE),
    (*_RISING, *_FALLING),
    (*_RISING, *_FALLING, *_MIDDLE),
    (*_RISING, *_FALLING, (-1, 0), (1, 0)),
)

_STAR = [shapes.on_circle((0, 0.3), 2.9 if corner % 2 else 6.3, 36 * corner - 90) for corner in range(10)]
_HEART: tuple[Command, ...] = (
    ("M", (0, -2.3)),
    ("C", (1.2, -5.6, 5.6, -4.9, 5.6, -1.3)),
    ("C", (5.6, 1.6, 2.4, 3.6, 0, 5.7)),
    ("C", (-2.4, 3.6, -5.6, 1.6, -5.6, -1.3)),
    ("C", (-5.6, -4.9, -1.2, -5.6, 0, -2.3)),
    shapes.CLOSE,
)
_MOON: tuple[Command, ...] = (
    ("M", shapes.on_circle((0, 0), 5.6, 10)),
    *shapes.arc_commands((0, 0), 5.6, 10, 255),
    ("C", (-4.2, -0.6, 0.6, 4.4, *shapes.on_circle((0, 0), 5.6, 10))),
    shapes.CLOSE,
)
_BOLT = [(2.0, -6.3), (0.9, -1.3), (4.3, -1.3), (-2.0, 6.3), (-0.9, 1.3), (-4.3, 1.3)]

_EMBLEMS: dict[str, Callable[[Style], Path]] = {
    "heart": partial(Path, _HEART),
    "moon": partial(Path, _MOON),
    "star": partial(shapes.polygon, _STAR),
    "triangle": partial(shapes.polygon, [(0, -5.8), (5.2, 3.4), (-5.2, 3.4)]),
    "square": partial(shapes.polygon, [(-3.9, -3.9), (3.9, -3.9), (3.9, 3.9), (-3.9, 3.9)]),
    "bolt": partial(shapes.polygon, _BOLT),
}
TOKEN_SYMBOLS = tuple(_EMBLEMS)


def placed(icon: Symbol, centre: Point, size: float, angle: float = 0) -> Use:
    return Use(icon, *centre, angle, size / ICON_SIZE)


def _icon(*items: Item) -> Symbol:
    return Symbol(items, _ICON_BOX)


def _gong(theme: Theme) -> list[Item]:
    bolt = [shapes.on_circle(_ORIGIN, 1.35, 60 * corner) for corner in range(6)]
    if not theme.solid:
        thin = Style(stroke=theme.wood_edge, width=0.12)
        return [
            shapes.circle(_ORIGIN, 7.4, Style(WHITE, theme.wood_edge, 0.26)),
            shapes.arc(_ORIGIN, 5.6, 195, 55, thin),
            shapes.polygon(bolt, thin),
        ]
    edge, shade, shine = mix(theme.gold, theme.ink, 0.7), mix(theme.gold, theme.wood_edge, 0.5), 0.75
    return [
        shapes.circle(_ORIGIN, 7.4, Style(shade, edge, 0.4)),
        shapes.circle(_ORIGIN, 6.4, Style(mix(theme.gold, shade, 0.4), edge, 0.14)),
        shapes.circle((-0.35, -0.35), 5.8, Style(theme.gold)),
        shapes.arc(_ORIGIN, 4.9, 190, 50, Style(stroke=mix(theme.gold, WHITE, shine), width=0.9)),
        shapes.arc(_ORIGIN, 4.9, 255, 4, Style(stroke=mix(theme.gold, WHITE, shine), width=0.9)),
        shapes.circle(_ORIGIN, 2.5, Style(shade, edge, 0.14)),
        shapes.polygon(bolt, Style(mix(theme.line, WHITE, 0.4), theme.ink, 0.25)),
    ]


@lru_cache(maxsize=16)
def bell(theme: Theme) -> Symbol:
    """A ringside gong, ringing, with its trip hammer. The gong itself is three quarters of the icon."""
    steel = Style(theme.muted if theme.solid else WHITE, theme.ink, 0.25 if theme.solid else 0.16)
    head = (7.0, -5.9)
    hammer = [shapes.on_circle(head, 2.0, 135 + side) for side in (-33, 33, 147, 213)]
    ringing = Style(stroke=theme.ink, width=0.45 if theme.solid else 0.16)
    return _icon(
        shapes.polyline(
            [(5.0, 4.6), (8.9, 3.2), (9.3, -2.6), head], Style(stroke=theme.ink, width=ringing.width * 1.6)
        ),
        *_gong(theme),
        shapes.polygon(hammer, steel),
        shapes.arc(_ORIGIN, 8.7, 203, 44, ringing),
        shapes.arc(_ORIGIN, 10.0, 210, 30, ringing),
    )


@lru_cache(maxsize=16)
def clock(colour: Colour) -> Symbol:
    """A stopwatch, in strokes heavy enough to show at 4 mm."""
    pen, face = Style(stroke=colour, width=1.8), (0.0, 1.6)
    return _icon(
        shapes.circle(face, 7.4, pen),
        shapes.lines([((-2.2, -9), (2.2, -9)), ((0, -9), (0, -6)), ((5.6, -4), (7, -5.4))], pen),
        shapes.polyline([(0, -2.6), face, (2.9, 3.4)], pen),
    )


def pips(number: int, colour: Colour, radius: float = 1.9) -> list[Item]:
    """The spots of a die's face."""
    return [shapes.circle((4.9 * x, 4.9 * y), radius, Style(colour)) for x, y in _PIPS[number - 1]]


def die_face(theme: Theme, number: int) -> Symbol:
    edge = Style(WHITE, theme.ink, 0.9 if theme.solid else 0.5)
    return _icon(
        shapes.rect(_ICON_BOX.inset(0.5), edge, 3.8), *pips(number, theme.ink, 1.9 if theme.solid else 1.4)
    )


@lru_cache(maxsize=16)
def flag(theme: Theme) -> Symbol:
    """The chequered flag."""

    def corner(column: int, row: int) -> Point:
        return -7.5 + 3.3 * column, -8.6 + 3.5 * row + (0, -0.7, -0.3, 0.6, 1.0, 0.4)[column]

    outline = [*(corner(column, 0) for column in range(6)), *(corner(5 - column, 3) for column in range(6))]
    squares = [
        shapes.polygon(
            [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)], Style(theme.ink)
        )
        for x in range(5)
        for y in range(3)
        if (x + y) % 2 != theme.solid
    ]
    return _icon(
        shapes.polygon(outline, Style(WHITE, theme.ink, 0.4)),
        *squares,
        shapes.line((-7.9, -9.3), (-7.9, 9.3), Style(stroke=theme.ink, width=1.1)),
    )


def tick(colour: Colour) -> Symbol:
    return _icon(shapes.polyline([(-7, 1), (-2.2, 6), (7.5, -6)], Style(stroke=colour, width=3.4)))


def cross(colour: Colour) -> Symbol:
    return _icon(shapes.lines([((-6, -6), (6, 6)), ((-6, 6), (6, -6))], Style(stroke=colour, width=3.4)))


@lru_cache(maxsize=16)
def half_turn(colour: Colour) -> Symbol:
    """An arrow that runs round most of a circle."""
    pen = Style(stroke=colour, width=2)
    return _icon(
        shapes.arc(_ORIGIN, 7, 110, 250, pen), shapes.polyline([(3.4, -2.6), (7, 1.2), (9, -3.6)], pen)
    )


@lru_cache(maxsize=16)
def action(name: str, colour: Colour) -> Symbol:
    """For pupils who can't read yet: sticks to build with, one to add, one to move, or one to take away."""
    pen = Style(stroke=colour, width=1.3)

    def laid(*sticks: tuple[Point, Point]) -> list[Item]:
        return [
            shapes.lines(sticks, Style(stroke=one, width=wide)) for one, wide in ((colour, 3.6), (WHITE, 1.8))
        ]

    if name == "build":
        return _icon(*laid(((-5, 8), (5, 8)), ((-8, 4.4), (-2.2, -6.6)), ((8, 4.4), (2.2, -6.6))))
    if name == "move":
        place = shapes.line((8.5, -8), (8.5, 8), pen._replace(dash=(0.01, 2.6)))
        return _icon(*laid(((-8, -8), (-8, 8))), place, shapes.arrow((-4, 0), (5.5, 0), colour, 1.3))
    sign = [((0.4, 3.6), (7, 3.6)), *[((3.7, 0.3), (3.7, 6.9))] * (name == "add")]
    return _icon(
        *laid(((-8, 7), (-1, -8))),
        shapes.circle((3.7, 3.6), 5.6, pen._replace(width=0.8)),
        shapes.lines(sign, pen),
    )


@lru_cache(maxsize=16)
def star(colour: Colour) -> Symbol:
    return _icon(shapes.polygon([(1.5 * x, 1.5 * y) for x, y in _STAR], Style(stroke=colour, width=1.2)))


@lru_cache(maxsize=16)
def pencil(colour: Colour) -> Symbol:
    pen = Style(stroke=colour, width=1.7)
    body = shapes.polygon([(-8.5, 8.5), (-7, 2.5), (4, -8.5), (8.5, -4), (-2.5, 7)], pen)
    return _icon(body, shapes.lines([((-7, 2.5), (-2.5, 7)), ((1.2, -5.7), (5.7, -1.2))], pen))


def card(theme: Theme) -> Symbol:
    """A puzzle card on top of its pile."""
    face = Box(-7.4, -8.0, 12.4, 17.4)
    edge = Style(WHITE, theme.brand, 0.7 if theme.solid else 0.4)
    corners = [(-5.0, 4.2), (-1.2, -2.6), (2.6, 4.2)]
    wood = Style(stroke=theme.wood_edge, width=0.9)
    items: list[Item] = [
        shapes.rect(face._replace(x=-5.0, y=-9.4), Style(theme.brand) if theme.solid else edge, 1.6),
        shapes.rect(face, edge, 1.6),
        shapes.line((-4.6, -5.2), (2.2, -5.2), Style(stroke=theme.line, width=0.8)),
    ]
    for (x1, y1), (x2, y2) in zip(corners, [*corners[1:], corners[0]], strict=True):
        tail, head = ((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share + 0.8) for share in (0.16, 0.8))
        items += [shapes.line(tail, head, wood), shapes.circle(head, 0.85, Style(theme.head))]
    return _icon(*items)


def _emblem(index: int, style: Style) -> Path:
    """A token's symbol alone, about 12 mm across."""
    return _EMBLEMS[TOKEN_SYMBOLS[index]](style)


def token(theme: Theme, index: int) -> Symbol:
    """A disc with a symbol of its own, so that tokens stay apart in grey. `index` counts from 0."""
    colour, radius = theme.tokens[index], ICON_SIZE / 2 - 0.2
    if not theme.solid:
        items = [
            shapes.circle((0, 0), radius, Style(WHITE, theme.ink, 0.2)),
            _emblem(index, Style(stroke=colour, width=0.9)),
            _emblem(index, Style(stroke=theme.ink, width=0.15)),
        ]
    else:
        mark = readable_on(colour, theme.ink)
        items = [
            shapes.circle((0, 0), radius, Style(WHITE, theme.ink, 0.4)),
            shapes.circle((0, 0), radius - 1.1, Style(colour)),
            _emblem(index, Style(mark, mark, 0.6)),
        ]
    return Symbol(tuple(items), _ICON_BOX)
