"""The teacher's answer key."""

from cardforge.content.deck import ProvedCard
from cardforge.drawing.scene import Document, Item, Style, Use
from cardforge.drawing.sticks import State, stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, TextError, paragraph
from cardforge.geometry import Box
from cardforge.phrase import phrase
from cardforge.pieces.answer_entry import answer_entry
from cardforge.pieces.flow import Strip, paginate
from cardforge.pieces.kit import Kit
from cardforge.pieces.page import blame, body_box, framed, type_scale

_STATES: tuple[State, ...] = ("plain", "taken", "laid")


def legend(kit: Kit, width: float) -> Strip:
    """What the three looks of a stick mean."""
    items: list[Item] = []
    x, top, height = 0.0, 0.0, 5 * type_scale(kit)
    for state in _STATES:
        words = kit.wording.say(f"answers.legend.{state}")
        label = paragraph(words, kit.theme.regular, SMALLEST_SIZE * type_scale(kit), width - 14)
        if x and x + 13 + label.width > width:
            x, top = 0, top + height
        items.append(
            Use(stick_symbol(kit.theme, kit.options.stick, state), x + 5.2, top + height / 2, 0, 1.2)
        )
        items += label.within(Box(x + 12, top, label.width, height), kit.theme.muted, "start")
        x += label.width + 19
    return Strip(tuple(items), top + height)


def keyed_pages(kit: Kit, entries: list[Strip], room: Box) -> list[list[Item]]:
    """The entries down the pages of `room`, which `room_under_legend` gave."""
    body = body_box(kit)
    key = paginate([legend(kit, body.width)], body._replace(y=body.y - 1.5), 0, Style())[0]
    divider = Style(stroke=kit.theme.line, width=0.2)
    return [[*key, *page] for page in paginate(entries, room, 6, divider)]


def room_under_legend(kit: Kit) -> Box:
    body = body_box(kit)
    used = legend(kit, body.width).height + 2
    return Box(body.x, body.y + used, body.width, body.height - used)


def _entry(kit: Kit, proved: ProvedCard, room: Box) -> Strip:
    with blame(proved.card.where, proved.card.id):
        entry = answer_entry(kit, proved, room.width)
        if entry.height > room.height:
            raise TextError(
                "this card's words and answer are taller than a page of the answer key",
                "shorten its text, hint or source, or use larger paper",
            )
    return entry


def answers(kit: Kit) -> Document:
    heading, room = kit.wording.say("answers.heading"), room_under_legend(kit)
    pages = keyed_pages(kit, [_entry(kit, proved, room) for proved in kit.cards], room)
    note = kit.wording.say("answers.note")
    sheets = [
        framed(kit, heading, body, note=note, number=number, of=len(pages))
        for number, body in enumerate(pages, 1)
    ]
    return Document(f"{kit.deck.title}: {heading}", sheets, phrase("answers.how_to_print"))
