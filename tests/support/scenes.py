"""What a drawing holds, read from its scene. Lengths are in millimetres on the sheet."""

from typing import NamedTuple

from cardforge.base.geometry import bounds, turned
from cardforge.drawing.scene import Group, Path, Text, Use
from cardforge.drawing.sticks import UNIT, stick_symbol


class DrawnStick(NamedTuple):
    x: float
    y: float
    length: float
    state: str
    bold: bool


def walk(items, place=lambda point: point, scale=1):
    """Every item at any depth, with the function that puts its points on the sheet, and its scale."""
    for item in items:
        yield item, place, scale
        if isinstance(item, Use | Group):

            def inner(point, item=item):
                x, y = turned((point[0] * item.scale, point[1] * item.scale), item.angle)
                return place((x + item.x, y + item.y))

            within = item.symbol.items if isinstance(item, Use) else item.items
            yield from walk(within, inner, scale * item.scale)


def sticks_in(kit, items):
    looks = {
        stick_symbol(kit.theme, kit.options.sticks, state, UNIT, small, bold).items: (state, bold)
        for state in ("plain", "taken", "laid")
        for small, bold in ((True, False), (False, False), (False, True))
    }
    return [
        DrawnStick(*place((item.x, item.y)), round(UNIT * scale * item.scale, 2), *looks[item.symbol.items])
        for item, place, scale in walk(items)
        if isinstance(item, Use) and item.symbol.items in looks
    ]


def boxes_of(items, **style):
    """The box round each path whose style has those values."""
    return [
        bounds(place(at[-2:]) for _, at in item.commands if at)
        for item, place, _ in walk(items)
        if isinstance(item, Path) and all(getattr(item.style, name) == style[name] for name in style)
    ]


def words_in(items):
    return [item.text for item, _, _ in walk(items) if isinstance(item, Text)]
