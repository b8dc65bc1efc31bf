"""A paper die, unfolded."""

from cardforge.base.geometry import Box, Point
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import Group, Item, Style
from cardforge.drawing.text import SMALLEST_SIZE, fit
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import Strip

_SIDE, _TAB = 24.0, 7.0
NET_WIDTH = 4 * _SIDE + _TAB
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


def _at(corner: Point) -> Point:
    return corner[0] * _SIDE, corner[1] * _SIDE


def _off_edge(start: Point, end: Point, along: float, outward: float) -> Point:
    across, down = (end[0] - start[0]) / _SIDE, (end[1] - start[1]) / _SIDE
    return start[0] + across * along + down * outward, start[1] + down * along - across * outward


def die_net(kit: Kit) -> Strip:
    """To be cut along its solid outline and folded along its dashes."""
    theme = kit.theme
    glue = fit(kit.wording.say("pieces.die.glue"), theme.regular, SMALLEST_SIZE, _SIDE - _TAB, _TAB)
    label = glue.within(Box(0, 0, 0, 0), theme.muted)
    outline: list[Point] = []
    folds = [(_at(start), _at(end)) for start, end in _HINGES]
    items: list[Item] = []
    for (corner, has_tab), (following, _) in zip(_OUTLINE, (*_OUTLINE[1:], _OUTLINE[0]), strict=True):
        start, end = _at(corner), _at(following)
        outline.append(start)
        if has_tab:
            outline += [_off_edge(start, end, along, _TAB) for along in (_TAB * 0.7, _SIDE - _TAB * 0.7)]
            folds.append((start, end))
            middle = _off_edge(start, end, _SIDE / 2, _TAB / 2)
            items.append(Group(label, *middle, angle=90 * (start[0] == end[0])))
    for (column, row), number in _FACES.items():
        spots = icons.pips(number, theme.head if number == 1 else theme.ink, 1.9 if theme.solid else 1.3)
        items.append(Group(tuple(spots), *_at((column + 0.5, row + 0.5)), scale=_SIDE / icons.ICON_SIZE))
    items.append(shapes.lines(folds, Style(stroke=theme.muted, width=0.2, dash=(1.5, 1.2), rounded=False)))
    items.append(shapes.polygon(outline, Style(stroke=theme.ink, width=0.3)))
    return Strip(tuple(items), 3 * _SIDE)
