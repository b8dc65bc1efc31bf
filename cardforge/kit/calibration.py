"""One test sheet from which a teacher reads the printer's scale, margins, flip and offset.

It is drawn with no correction, so what is read from it replaces the old values.
"""

from dataclasses import replace

from cardforge.base.geometry import Box, Point
from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Group, Item, Sheet, Style, Text
from cardforge.drawing.text import SMALLEST_SIZE, fit
from cardforge.drawing.theme import BLACK
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import body_box, framed, too_small
from cardforge.kit.layout.puzzle_art import number_badge
from cardforge.model.paper import Page

_LINE = 100
_REACH = 10  # of the offset scales, each way
_CLEAR = 22.0  # kept free of text round the middle of the page
_HAIRLINE = Style(None, BLACK, 0.15, rounded=False)


def _step(kit: Kit, number: int, key: str, box: Box) -> list[Item]:
    theme, say, width = kit.theme, kit.wording.say, box.width - 11
    heading = fit(say(f"calibration.{key}.heading"), theme.bold, 13, width, 7)
    words = fit(say(f"calibration.{key}.text"), theme.regular, 11, width, box.height - 8)
    return [
        *number_badge(kit, number, (box.x + 3.7, box.y + 3.5), 3.5),
        *heading.within(Box(box.x + 11, box.y, width, 7), theme.brand, "start"),
        *words.at(box.x + 11, box.y + 7.5, theme.ink),
    ]


def _tick(millimetre: int) -> float:
    return 3.5 if millimetre % 10 == 0 else 2.6 if millimetre % 5 == 0 else 1.5


def _figure(kit: Kit, x: float, y: float, text: str) -> Text:
    return Text(x, y, text.replace("-", "−"), kit.theme.regular, SMALLEST_SIZE, kit.theme.ink, "middle")


def _ruler(kit: Kit, x: float, y: float) -> Group:
    ticks = [((at, 0.0), (at, _tick(at))) for at in range(_LINE + 1)]
    numbers = [_figure(kit, at, 6.8, str(at)) for at in range(0, _LINE + 1, 10)]
    return Group((shapes.lines([((0, 0), (_LINE, 0)), *ticks], _HAIRLINE), *numbers), x, y)


def _cross(centre: Point) -> Group:
    """Bold, so that it shows through the paper."""
    reach = _REACH + 8
    arms = [((-reach, 0.0), (reach, 0.0)), ((0.0, -reach), (0.0, reach))]
    return Group((shapes.lines(arms, Style(None, BLACK, 0.5, rounded=False)),), *centre)


def _scales(kit: Kit, centre: Point) -> Group:
    """X along the top and Y down the side, where the arms of the cross run through them."""
    steps, edge, say = range(-_REACH, _REACH + 1), -_REACH - 1.5, kit.wording.say
    ticks: list[tuple[Point, Point]] = [((at, edge), (at, edge - _tick(at))) for at in steps]
    ticks += [((edge, at), (edge - _tick(at), at)) for at in steps]
    items: list[Item] = [
        shapes.lines(ticks, _HAIRLINE),
        shapes.circle(kit.options.offset, 1.2, Style(None, kit.theme.head, 0.3)),
        _figure(kit, _REACH + 6, edge - 0.6, say("calibration.across")),
        _figure(kit, edge - 2, _REACH + 6.5, say("calibration.down")),
    ]
    for at in steps[::5]:
        items += [_figure(kit, at, edge - 4.4, str(at)), _figure(kit, edge - 7, at + 1, str(at))]
    return Group(tuple(items), *centre)


def _flip_line(kit: Kit, edge: str, box: Box) -> Group:
    """That for the short edge stands on its head."""
    room = Box(-box.width / 2, -box.height / 2, box.width, box.height)
    words = fit(kit.wording.say(f"calibration.flip.{edge}"), kit.theme.bold, 13, room.width - 6, room.height)
    outline = shapes.rect(room.inset(0.3), Style(None, kit.theme.accent, 0.4), 2)
    return Group((outline, *words.within(room, kit.theme.ink)), *box.centre, 180 * (edge == "short"))


def _inside(page: Page) -> Page:
    """Clear of the line that tests the margins."""
    return replace(page, margin=page.margin + 2, foot=page.foot + 2)


def _page(kit: Kit, items: list[Item], number: int) -> Sheet:
    heading = kit.wording.say("calibration.heading")
    return framed(kit, heading, items, number=number, of=2, page=_inside(kit.options.page))


def _front(kit: Kit, above: Box, below: Box, centre: Point) -> Sheet:
    half = below._replace(height=below.height / 2)
    ruler_top = above.y + min(above.height - 8, 38)
    items = [
        *_step(kit, 1, "scale", above._replace(height=ruler_top - above.y - 1)),
        _ruler(kit, centre[0] - _LINE / 2, ruler_top),
        _cross(centre),
        *_step(kit, 2, "margin", half),
        *_step(kit, 3, "turn", half._replace(y=half.y + min(half.height, 34))),
    ]
    sheet = _page(kit, items, 1)
    edge = shapes.rect(kit.options.page.area.inset(0.15), Style(None, BLACK, 0.3, rounded=False))
    return sheet._replace(items=(*sheet.items, edge))


def _back(kit: Kit, above: Box, below: Box, centre: Point) -> Sheet:
    tall = min(12, above.height / 5)
    words = min(above.height - 2 * tall - 3, 24)
    half = below._replace(height=below.height * 0.55)
    items = [
        *_step(kit, 4, "flip", above._replace(height=words)),
        _flip_line(kit, "long", Box(above.x, above.y + words + 1, above.width, tall)),
        _flip_line(kit, "short", Box(above.x, above.y + words + tall + 3, above.width, tall)),
        _scales(kit, centre),
        *_step(kit, 5, "offset", half),
        *_step(
            kit, 6, "keep", Box(half.x, half.y + min(half.height, 40), half.width, below.height - half.height)
        ),
    ]
    return _page(kit, items, 2)


def calibration(kit: Kit) -> Document:
    page, body = kit.options.page, body_box(kit, _inside(kit.options.page))
    centre = (page.width / 2, page.height / 2)
    above = Box(body.x, body.y + 1, body.width, centre[1] - _CLEAR - body.y - 1)
    below = Box(body.x, centre[1] + _CLEAR, body.width, body.bottom - centre[1] - _CLEAR)
    if body.width < _LINE + 6 or min(above.height, below.height) < 45:
        raise too_small(kit, phrase("room.for.calibration"))
    sheets = [_front(kit, above, below, centre), _back(kit, above, below, centre)]
    duplex = kit.options.flip if kit.options.backs == "duplex" else None
    return Document(
        kit.wording.say("calibration.heading"), sheets, phrase("calibration.how_to_print"), duplex
    )
