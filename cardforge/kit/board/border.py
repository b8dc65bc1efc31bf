"""What surrounds the track: the ropes of the ring, the title and a reminder of the rules."""

from cardforge.base.geometry import Box
from cardforge.drawing import icons, shapes
from cardforge.drawing.colour import WHITE
from cardforge.drawing.scene import Group, Item, Style, Use
from cardforge.drawing.sticks import stick_symbol
from cardforge.drawing.text import balanced, fit, paragraph
from cardforge.game.rules import STEPS_FOR_FAILING
from cardforge.kit.board.layout import BoardLayout
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame, logo_in, type_scale

_MIN_REMINDER_WIDTH = 150.0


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
    room = Box(box.x + 33, box.y, box.width - 33, box.height)
    if theme.logo:
        logo = logo_in(theme.logo, Box(box.right - 40, box.y + 7, 40, box.height - 14))
        items.append(logo)
        room = room._replace(width=logo.box.x - 5 - room.x)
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


def header(kit: Kit, layout: BoardLayout) -> Group:
    title, *others = _header_boxes(layout)
    return Group((*_title(kit, title), *(_reminder(kit, others[0]) if others else ())), role="header")
