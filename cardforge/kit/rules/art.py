"""The small pictures of the rules sheet. Each draws itself as large as fits in the middle of a box."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from cardforge.base.geometry import Box
from cardforge.drawing import icons, shapes
from cardforge.drawing.colour import WHITE
from cardforge.drawing.scene import Colour, Group, Item, Path, Style, Symbol, Use
from cardforge.drawing.sticks import coin_symbol, stick_symbol
from cardforge.drawing.tokens import token
from cardforge.kit.board.spaces import plain_space
from cardforge.kit.kit import Kit

Drawing: TypeAlias = Callable[[Box], Sequence[Item]]


def _fitted(items: Sequence[Item], width: float, height: float) -> Drawing:
    """A drawing that scales these items, which lie about the origin, into its box."""
    return lambda box: [Group(tuple(items), *box.centre, scale=min(box.width / width, box.height / height))]


def icon_row(*symbols: Symbol) -> Drawing:
    pitch = icons.ICON_SIZE + 3
    items = [Use(symbol, (index - (len(symbols) - 1) / 2) * pitch) for index, symbol in enumerate(symbols)]
    return _fitted(items, len(symbols) * pitch - 3, icons.ICON_SIZE)


def hops(kit: Kit, mark: Symbol, number: int, colour: Colour) -> Drawing:
    """A token that hops that many spaces along a short track, after a tick or a cross."""
    theme, xs = kit.theme, [-16 + 12 * space for space in range(5)]
    items: list[Item] = [icons.placed(mark, (-30, 4), 13)]
    items += [icons.placed(plain_space(theme), (x, 5), 9) for x in xs]
    items.append(icons.placed(token(theme, 1), (xs[0], 5), 11))
    for x in xs[:number]:
        hop = Style(stroke=colour, width=0.8)
        items.append(Path((("M", (x + 1.5, -2)), ("C", (x + 3, -9, x + 9, -9, x + 10.5, -2))), hop))
        items.append(shapes.polyline([(x + 8, -3.8), (x + 10.5, -1.8), (x + 11.7, -4.8)], hop))
    return _fitted(items, 76, 22)


def little_board(kit: Kit) -> Drawing:
    theme = kit.theme
    road: list[Item] = [
        shapes.rect(Box(-13, -9.5, 26, 19), Style(WHITE, theme.brand, 0.6), 1.5),
        Path(
            (
                ("M", (-9, -5.4)),
                ("L", (7, -5.4)),
                *shapes.arc_commands((7, -2.7), 2.7, -90, 180),
                ("L", (-7, 0)),
                *shapes.arc_commands((-7, 2.7), 2.7, -90, -180),
                ("L", (9, 5.4)),
            ),
            Style(stroke=theme.line, width=0.7),
        ),
    ]
    spaces: list[Item] = [
        icons.placed(plain_space(theme), (x, y), 2.7) for x in (-6.6, -2.2, 2.2, 6.6) for y in (-5.4, 0, 5.4)
    ]
    return _fitted([*road, *spaces], 27, 20)


def some_tokens(kit: Kit) -> Drawing:
    spots = ((-7.2, 3.4), (7.2, 3.4), (0, -3.4))
    return _fitted([icons.placed(token(kit.theme, i), spot, 13) for i, spot in enumerate(spots)], 28, 20)


def some_sticks(kit: Kit) -> Drawing:
    stick = stick_symbol(kit.theme, kit.options.sticks)
    return _fitted([Use(stick, 5 * side, 0, -90 + 14 * side, 2.3) for side in (-1, 0, 1)], 20, 20)


def a_coin(kit: Kit) -> Drawing:
    return _fitted([Use(coin_symbol(kit.theme))], 6, 6)


def little_mat(kit: Kit) -> Drawing:
    theme, steps = kit.theme, (-6, 0, 6)
    lines = [line for at in steps for line in (((at, -6), (at, 6)), ((-6, at), (6, at)))]
    items = [
        shapes.rect(Box(-9.5, -9.5, 19, 19), Style(WHITE, theme.brand, 0.6), 1.5),
        shapes.lines(lines, Style(stroke=theme.line, width=0.5)),
        *(shapes.circle((x, y), 0.8, Style(theme.accent)) for x in steps for y in steps),
    ]
    return _fitted(items, 20, 20)


def little_key(kit: Kit) -> Drawing:
    theme, levels = kit.theme, (-5, 0, 5)
    items: list[Item] = [
        shapes.rect(Box(-7.2, -9.5, 14.4, 19), Style(WHITE, theme.brand, 0.6), 1.2),
        shapes.lines([((-0.5, y), (4.6, y)) for y in levels], Style(stroke=theme.line, width=0.9)),
        *(icons.placed(icons.tick(theme.forward), (-3.6, y), 4) for y in levels),
    ]
    return _fitted(items, 20, 20)
