"""The things to cut out: tokens, a die and paper sticks."""

import math
from dataclasses import replace

from cardforge.base.geometry import Box, Point
from cardforge.base.phrase import phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.icons import token
from cardforge.drawing.scene import Document, Group, Item, Style, Use
from cardforge.drawing.sticks import GAP, UNIT, coin_symbol, stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, fit
from cardforge.game.rules import MAX_TOKENS
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import (
    Strip,
    Typesetter,
    beside,
    even_columns,
    grid,
    kept_together,
    paginate,
    stack,
)
from cardforge.kit.layout.page import body_box, framed_pages, too_small, type_scale

_DIE_SIDE, _TAB = 24.0, 7.0
_NET_WIDTH = 4 * _DIE_SIDE + _TAB
# By column and row. Faces with one between them end up opposite.
_FACES = {(1, 0): 1, (0, 1): 2, (1, 1): 3, (2, 1): 5, (3, 1): 4, (1, 2): 6}
# The net's corners, clockwise, and whether the edge from each to the next has a tab.
_OUTLINE = (
    ((0, 1), True),
    ((1, 1), False),
    ((1, 0), False),
    ((2, 0), False),
    ((2, 1), True),
    ((3, 1), True),
    ((4, 1), True),
    ((4, 2), True),
    ((3, 2), True),
    ((2, 2), False),
    ((2, 3), False),
    ((1, 3), False),
    ((1, 2), True),
    ((0, 2), False),
)
_HINGES = (((1, 1), (2, 1)), ((1, 2), (2, 2)), ((1, 1), (1, 2)), ((2, 1), (2, 2)), ((3, 1), (3, 2)))

# A longer stick is no thicker than one of this length.
_STOUTEST = {"match": 45.0, "popsicle": 80.0}
_NARROWEST_STICK = 6.0  # that a child can cut

_TOKEN_SIZE = 20.0
_SPARE_STICKS = 2
_LARGEST_COIN = 24.0
_LONGEST_MATCH = 55.0  # longer sticks of that look may be toothpicks or skewers


def _net_point(corner: Point) -> Point:
    return corner[0] * _DIE_SIDE, corner[1] * _DIE_SIDE


def _off_edge(start: Point, end: Point, along: float, outward: float) -> Point:
    across, down = (end[0] - start[0]) / _DIE_SIDE, (end[1] - start[1]) / _DIE_SIDE
    return start[0] + across * along + down * outward, start[1] + down * along - across * outward


def _die_net(kit: Kit) -> Strip:
    """A paper die, to be cut along its solid outline and folded along its dashes."""
    theme = kit.theme
    glue = fit(kit.wording.say("pieces.die.glue"), theme.regular, SMALLEST_SIZE, _DIE_SIDE - _TAB, _TAB)
    label = glue.within(Box(0, 0, 0, 0), theme.muted)
    outline: list[Point] = []
    folds = [(_net_point(start), _net_point(end)) for start, end in _HINGES]
    items: list[Item] = []
    for (corner, has_tab), (following, _) in zip(_OUTLINE, (*_OUTLINE[1:], _OUTLINE[0]), strict=True):
        start, end = _net_point(corner), _net_point(following)
        outline.append(start)
        if has_tab:
            outline += [_off_edge(start, end, along, _TAB) for along in (_TAB * 0.7, _DIE_SIDE - _TAB * 0.7)]
            folds.append((start, end))
            middle = _off_edge(start, end, _DIE_SIDE / 2, _TAB / 2)
            items.append(Group(label, *middle, angle=90 * (start[0] == end[0])))
    for (column, row), number in _FACES.items():
        spots = icons.pips(number, theme.head if number == 1 else theme.ink, 1.9 if theme.solid else 1.3)
        items.append(
            Group(tuple(spots), *_net_point((column + 0.5, row + 0.5)), scale=_DIE_SIDE / icons.ICON_SIZE)
        )
    items.append(shapes.lines(folds, Style(stroke=theme.muted, width=0.2, dash=(1.5, 1.2), rounded=False)))
    items.append(shapes.polygon(outline, Style(stroke=theme.ink, width=0.3)))
    return Strip(tuple(items), 3 * _DIE_SIDE)


def _stick_scale(kit: Kit) -> float:
    return min(kit.options.stick_length, _STOUTEST[kit.options.sticks]) / UNIT


def _stick_row(kit: Kit, count: int, width: float) -> Strip:
    """A band of upright sticks that share their cuts."""
    length, look, scale = kit.options.stick_length, kit.options.sticks, _stick_scale(kit)
    pitch = min(width / count, max(_NARROWEST_STICK, 1.55 * scale))
    # A page of broad sticks in full colour would empty a cartridge.
    theme = replace(kit.theme, wood=kit.theme.tint) if look == "popsicle" else kit.theme
    stick = stick_symbol(theme, look, length=length / scale + 2 * (GAP - 0.2))
    cut = Style(stroke=kit.theme.muted if kit.theme.solid else kit.theme.line, width=0.15, rounded=False)
    items: tuple[Item, ...] = (
        *(Use(stick, (i + 0.5) * pitch, length / 2, -90, scale) for i in range(count)),
        shapes.rect(Box(0, 0, count * pitch, length), cut),
        shapes.lines([((i * pitch, 0), (i * pitch, length)) for i in range(1, count)], cut),
    )
    return Strip(items, length)


def _tokens(setter: Typesetter, width: float) -> Strip:
    centre = (_TOKEN_SIZE / 2, _TOKEN_SIZE / 2)
    discs = [
        Strip((icons.placed(token(setter.kit.theme, index), centre, _TOKEN_SIZE),), _TOKEN_SIZE)
        for index in range(MAX_TOKENS)
    ]
    columns = MAX_TOKENS if width > MAX_TOKENS * (_TOKEN_SIZE + 1.5) else MAX_TOKENS // 2
    pitch = min((width - _TOKEN_SIZE) / (columns - 1), 1.7 * _TOKEN_SIZE)
    advice = setter.text(phrase("pieces.tokens.advice"), width)
    return setter.section(phrase("pieces.tokens.heading"), width, advice, grid(discs, columns, pitch, 4))


def _coins(setter: Typesetter, width: float) -> Strip:
    kit = setter.kit
    looks = dict.fromkeys(figure.coin_look for figure in kit.figures() if figure.coin)
    return stack([_coin(setter, look, width) for look in looks], 3)


def _coin(setter: Typesetter, look: str, width: float) -> Strip:
    kit = setter.kit
    coin = coin_symbol(kit.theme, look)
    size = min(coin.box.width * kit.options.stick_length / UNIT, _LARGEST_COIN)
    disc = Strip((Use(coin, size / 2, size / 2, scale=size / coin.box.width),), size)
    return beside(disc, setter.text(phrase(f"pieces.{look}"), width - size - 4), size + 4, centred=True)


def _die(setter: Typesetter, width: float) -> list[Strip]:
    """With the coin, which fits beside it on most paper."""
    steps = [phrase(f"pieces.die.steps.{step}") for step in ("cut", "fold", "glue")]
    heading, net, aside = phrase("pieces.die.heading"), _die_net(setter.kit), width - _NET_WIDTH - 10
    if aside < 12 * setter.em:
        return [setter.section(heading, width, setter.steps(steps, width), net), _coins(setter, width)]
    words = stack([setter.steps(steps, aside, 0.5), _coins(setter, aside)], 9)
    return [setter.section(heading, width, beside(net, words, _NET_WIDTH + 10, centred=True))]


def _sticks(setter: Typesetter, width: float, height: float) -> list[Strip]:
    kit = setter.kit
    if not kit.most_sticks():
        return []
    count = kit.most_sticks() + _SPARE_STICKS
    in_a_row = even_columns(count, int(width / max(_NARROWEST_STICK, 1.33 * _stick_scale(kit))))
    rows = math.ceil(count / in_a_row)
    length = float(kit.options.stick_length)
    wording = kit.wording.variant(
        kit.options.sticks if kit.options.sticks != "match" or length <= _LONGEST_MATCH else "long"
    )
    words = wording.say("pieces.sticks.advice", n=rows * in_a_row, length=length)
    lead = setter.section(phrase("pieces.sticks.heading"), width, setter.text(words, width))
    row = _stick_row(kit, in_a_row, width)
    return [*kept_together([lead, row], 3, height), *[row] * (rows - 1)]


def pieces(kit: Kit) -> Document:
    heading, body = kit.wording.say("pieces.heading"), body_box(kit)
    if body.width < _NET_WIDTH:
        raise too_small(kit, phrase("room.for.die"))
    setter = Typesetter(kit, 10 * type_scale(kit))
    fixed = [_tokens(setter, body.width), *_die(setter, body.width)]
    if any(strip.height > body.height for strip in fixed):
        raise too_small(kit, phrase("room.for.die"))
    sticks = _sticks(setter, body.width, body.height)
    if any(strip.height > body.height for strip in sticks):
        raise too_small(kit, phrase("room.for.sticks", length=float(kit.options.stick_length)))
    sheets = framed_pages(kit, heading, paginate([*fixed, *sticks], body, 4), kit.wording.say("pieces.note"))
    return Document(kit.title_of("pieces.heading"), sheets, phrase("pieces.how_to_print"))
