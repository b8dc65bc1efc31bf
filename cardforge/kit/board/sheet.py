"""The board, whole and in tiles: its spaces, its road, the ropes round it and its heading."""

from functools import lru_cache
from itertools import pairwise

from cardforge.base.geometry import Box, turned
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import (
    Colour,
    Command,
    Document,
    Group,
    Item,
    Path,
    Sheet,
    Style,
    Symbol,
    Use,
)
from cardforge.drawing.sticks import stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, balanced, cap_height, centred_on, fit, paragraph
from cardforge.drawing.theme import WHITE, Theme, mix, readable_on
from cardforge.game.bells import BELL_KINDS, Bell
from cardforge.game.rules import STEPS_FOR_FAILING
from cardforge.kit.board.layout import (
    BELL,
    END,
    PLAIN,
    ROAD_WIDTH,
    BoardLayout,
    Footprint,
    board_layout,
    clearance,
)
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame, logo_and_room, type_scale
from cardforge.kit.layout.tiling import tiled

_GONG_CENTRE = (0.0, -5.4)
_BANNER = Box(-BELL.width / 2, 6.2, BELL.width, 13.6)

_MIN_REMINDER_WIDTH = 150.0

_CHEVRON = ((-0.9, -2.6), (0.9, 0), (-0.9, 2.6))
_CHEVRON_PITCH = 9.0
_DOT = Footprint(0, 0, 0)


def bell_caption(bell: Bell) -> Phrase:
    return phrase(f"board.bell.{bell.kind}", n=bell.steps)


def bell_colour(theme: Theme, bell: Bell) -> Colour:
    colour: Colour = getattr(theme, BELL_KINDS[bell.kind].colour)
    return colour


def colour_plate(theme: Theme, box: Box, colour: Colour, radius: float) -> tuple[Item, Colour]:
    """A filled or outlined plate, and the colour for what is written on it."""
    if theme.solid:
        return shapes.rect(box, Style(colour), radius), readable_on(colour, theme.ink)
    return shapes.rect(box.inset(0.2), Style(WHITE, colour, 0.3), radius), colour


def _words(kit: Kit, words: str, box: Box, size: float, colour: Colour, scale: float) -> tuple[Item, ...]:
    """Text for a space that will be printed at `scale`. It is fitted at that size, so it stays legible."""
    font = kit.theme.display if kit.theme.solid else kit.theme.regular
    printed = Box(*(length * scale for length in box))
    block = fit(words, font, max(SMALLEST_SIZE, size * scale), printed.width, printed.height, leading=1.08)
    lines = balanced(block).within(printed, colour)
    return lines if scale == 1 else (Group(lines, scale=1 / scale),)


@lru_cache(maxsize=16)
def plain_space(theme: Theme) -> Symbol:
    radius = PLAIN.radius
    if theme.solid:
        disc = shapes.circle(
            (0, 0), radius - 0.25, Style(theme.accent, mix(theme.accent, theme.head, 0.4), 0.5)
        )
    else:
        disc = shapes.circle((0, 0), radius - 0.25, Style(WHITE, theme.accent, 0.45))
    return Symbol((disc,), PLAIN.box((0, 0)).inset(-0.1))


def bell_space(kit: Kit, bell: Bell, scale: float = 1) -> tuple[Item, ...]:
    """The gong with the space's number, and under it the caption, which a token leaves in view."""
    plate, ink = colour_plate(kit.theme, _BANNER, bell_colour(kit.theme, bell), 2.6)
    caption = _words(kit, kit.wording.say(bell_caption(bell)), _BANNER.inset(1.8, 1), 13, ink, scale)
    gong = icons.placed(icons.bell(kit.theme), _GONG_CENTRE, 40)
    hub = shapes.circle(_GONG_CENTRE, 5, Style(WHITE, kit.theme.ink, 0.3 if kit.theme.solid else 0.2))
    number = _words(kit, str(bell.space), Box(*_GONG_CENTRE, 0, 0).inset(-4.2), 13, kit.theme.ink, scale)
    return (gong, hub, Group(number, role="number"), plate, *caption)


def start_space(kit: Kit, scale: float = 1) -> tuple[Item, ...]:
    theme, box = kit.theme, END.box((0, 0))
    plate, ink = colour_plate(theme, box, theme.forward, 2)
    caption = _words(
        kit, kit.wording.say("board.start"), Box(box.x + 4, -15.5, box.width - 8, 22), 27, ink, scale
    )
    keyline = [shapes.rect(box.inset(1.6), Style(stroke=ink, width=0.4), 1)] if theme.solid else []
    return (plate, *keyline, *caption, shapes.arrow((-13, 11), (13, 11), ink, 1.5 if theme.solid else 0.7))


def finish_space(kit: Kit, scale: float = 1) -> tuple[Item, ...]:
    theme, box = kit.theme, END.box((0, 0))
    plate, ink = colour_plate(theme, box, theme.brand, 2)
    side = (box.width - 3.2) / 17
    chequers = [
        shapes.rect(
            Box(box.x + 1.6 + column * side, top + row * side, side, side).inset(0 if theme.solid else 0.55),
            Style(ink),
        )
        for top in (box.y + 1.6, box.bottom - 1.6 - 2 * side)
        for row in range(2)
        for column in range(row, 17, 2)
    ]
    return (plate, *chequers, *_words(kit, kit.wording.say("board.finish"), box.inset(4, 8), 27, ink, scale))


def ropes(kit: Kit, layout: BoardLayout) -> Group:
    """The board's border is a wrestling ring seen from above."""
    theme, edge = kit.theme, Box(0, 0, layout.width, layout.height)
    strands = (
        [(3.4, theme.brand), (5.4, theme.accent), (7.4, theme.head)] if theme.solid else [(6.4, theme.line)]
    )
    items: list[Item] = [
        shapes.rect(edge.inset(inset), Style(stroke=colour, width=0.9 if theme.solid else 0.3), 3)
        for inset, colour in strands
    ]
    posts = edge.inset(6.4)
    corners = (
        (posts.x, posts.y),
        (posts.right, posts.y),
        (posts.right, posts.bottom),
        (posts.x, posts.bottom),
    )
    for index, corner in enumerate(corners):
        colour = theme.brand if index % 2 else theme.head
        pad = Style(colour, WHITE, 0.8) if theme.solid else Style(WHITE, theme.line, 0.3)
        items += [shapes.circle(corner, 5.4, pad), shapes.circle(corner, 2, Style(WHITE, colour, 0.3))]
    return Group(tuple(items), role="ropes")


def _title(kit: Kit, box: Box) -> list[Item]:
    theme = kit.theme
    stick = stick_symbol(theme, kit.options.sticks)
    fan = ((7.5, 1.2, -110), (14.0, 0, -90), (20.5, 1.2, -70))
    items: list[Item] = [Use(stick, box.x + x, box.centre[1] + drop, angle, 4.2) for x, drop, angle in fan]
    logo, room = logo_and_room(kit, Box(box.x + 33, box.y, box.width - 33, box.height), 40, 5, inset=7)
    items += logo
    font, size = (theme.display, 53) if theme.solid else (theme.regular, 42)
    with blame(kit.deck.locate("title")):
        under = fit(
            theme.school or kit.wording.say("board.tagline"),
            theme.regular,
            19 if theme.solid else 14,
            room.width,
            14,
        )
        title = balanced(
            fit(
                kit.deck.title,
                font,
                size,
                room.width,
                room.height - under.height - 3,
                leading=1.1,
            )
        )
    top = room.y + (room.height - title.height - under.height) / 2
    return [*items, *title.at(room.x, top, theme.brand), *under.at(room.x, top + title.height, theme.muted)]


def _reminder(kit: Kit, box: Box) -> list[Item]:
    """A turn in four steps, read across and then down."""
    theme, way = kit.theme, kit.deck.rules.way
    steps = [
        (f"{way}.roll", icons.die_face(theme, 5), 11.5),
        ("solved", icons.tick(theme.forward), 11.5),
        ("failed", icons.cross(theme.restart), 11.5),
        *([(f"{way}.bell", icons.bell(theme), 14.5)] if kit.deck.board.bells else []),
    ]
    plate = Style(theme.tint) if theme.solid else Style(stroke=theme.line, width=0.2)
    items: list[Item] = [shapes.rect(box, plate, 4)]
    width, height = (box.width - 6) / 2, (box.height - 4) / 2
    texts = [kit.wording.say(f"board.reminder.{name}", n=STEPS_FOR_FAILING) for name, _, _ in steps]
    points = min(
        fit(text, theme.regular, (14 if theme.solid else 12) * type_scale(kit), width - 20, height).size
        for text in texts
    )
    for index, (text, (_, icon, size)) in enumerate(zip(texts, steps, strict=True)):
        cell = Box(box.x + 4 + index % 2 * width, box.y + 2 + index // 2 * height, width, height)
        words = Box(cell.x + 17, cell.y, cell.width - 20, cell.height)
        block = paragraph(text, theme.regular, points, words.width)
        items.append(icons.placed(icon, (cell.x + 7, cell.centre[1]), size))
        items += block.within(words, theme.ink, "start")
    return items


def _header_boxes(layout: BoardLayout) -> list[Box]:
    """The boxes of the title and, on a wide board, the reminder. A join can pass between the two."""
    box = layout.header
    half = box.width / 2 - 10
    if half < _MIN_REMINDER_WIDTH:
        return [box]
    width = min(half, 230)
    return [box._replace(width=half), Box(box.right - width, box.y + 3, width, box.height - 6)]


def _header(kit: Kit, layout: BoardLayout) -> Group:
    title, *others = _header_boxes(layout)
    return Group((*_title(kit, title), *(_reminder(kit, others[0]) if others else ())), role="header")


def _chevrons(layout: BoardLayout, style: Style) -> Path:
    """Arrowheads on the road, in every gap between two spaces."""
    commands: list[Command] = []
    for before, after in pairwise(range(len(layout.spots))):
        along = (layout.spots[before] + layout.spots[after]) / 2
        for _ in range(2):
            behind, ahead = (
                clearance(_DOT, layout.road.point(along), layout.footprints[space], layout.centres[space])
                for space in (before, after)
            )
            along += (ahead - behind) / 2
        number = max(1, int((behind + ahead) / _CHEVRON_PITCH))
        for index in range(number):
            spot = along + (index - (number - 1) / 2) * _CHEVRON_PITCH
            (x, y), heading = layout.road.point(spot), layout.road.heading(spot)
            corners = [turned(corner, heading) for corner in _CHEVRON]
            commands += shapes.polyline([(x + across, y + down) for across, down in corners], style).commands
    return Path(tuple(commands), style)


def road(theme: Theme, layout: BoardLayout) -> Group:
    line = layout.road.commands(layout.spots[0], layout.spots[-1])
    surface, kerb = (mix(theme.laid, WHITE, 0.86), 0.8) if theme.solid else (WHITE, 0.3)
    items = (
        Path(line, Style(stroke=theme.brand if theme.solid else theme.line, width=ROAD_WIDTH)),
        Path(line, Style(stroke=surface, width=ROAD_WIDTH - 2 * kerb)),
        _chevrons(layout, Style(stroke=theme.brand, width=0.9 if theme.solid else 0.4)),
    )
    return Group(items, role="road")


def _spaces(kit: Kit, layout: BoardLayout) -> list[Item]:
    board, say = kit.deck.board, kit.wording.say
    bells = {bell.space: bell for bell in board.bells}
    plain: tuple[Item, ...] = (Use(plain_space(kit.theme)),)
    groups: list[Item] = []
    for space, (x, y) in enumerate(layout.centres):
        if space == 0:
            kind, items, label = "start", start_space(kit), say("board.start")
        elif space == board.finish:
            kind, items, label = "finish", finish_space(kit), say("board.finish")
        elif bell := bells.get(space):
            kind, items = "bell", bell_space(kit, bell)
            label = say("board.label.bell", space=space, caption=bell_caption(bell))
        else:
            kind, items, label = "plain", plain, say("board.label.plain", space=space)
        groups.append(Group(items, x, y, role=f"space {kind}", label=label))
    return groups


def _numbers(kit: Kit, layout: BoardLayout) -> Group:
    theme, size = kit.theme, 14 if kit.options.large_print else 10
    font, height = theme.label, cap_height(size)
    numbers = []
    for space in (space for space, footprint in enumerate(layout.footprints) if footprint is PLAIN):
        centre = layout.beside(space, Footprint(font.width(str(space), size), height, 0))
        numbers.append(centred_on(centre, str(space), font, size, theme.muted))
    return Group(tuple(numbers), role="numbers")


def board_sheet(kit: Kit) -> Sheet:
    """The whole board at its true size."""
    layout = board_layout(kit.deck.board)
    items = (
        ropes(kit, layout),
        _header(kit, layout),
        road(kit.theme, layout),
        *_spaces(kit, layout),
        _numbers(kit, layout),
    )
    return Sheet(layout.width, layout.height, items)


def board(kit: Kit) -> Document:
    sheets = tiled(kit, board_sheet(kit), kit.wording.say("board.title"))
    advice = phrase("board.how_to_print.joined" if len(sheets) > 1 else "board.how_to_print.whole")
    return Document(kit.title_of("board.title"), sheets, advice)
