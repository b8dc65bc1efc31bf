"""The teacher's answer key."""

from collections.abc import Callable, Iterable, Sequence

from cardforge.content.deck import ProvedCard
from cardforge.drawing.scene import Document, Item, Style, Use
from cardforge.drawing.sticks import State, stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, TextError, paragraph
from cardforge.geometry import Box
from cardforge.phrase import Phrase, phrase
from cardforge.pieces.answer_entry import answer_entry
from cardforge.pieces.answer_listing import with_longer_lists
from cardforge.pieces.flow import Strip, column_width, paginate
from cardforge.pieces.kit import Kit
from cardforge.pieces.page import blame, body_box, framed_pages, too_small, type_scale
from cardforge.pieces.typesetting import Setter

_STATES: tuple[State, ...] = ("plain", "taken", "laid")
_GUTTER = 8.0
# In ems.
_COLUMN, _NARROWEST_COLUMN, _SHORTEST_COLUMN = 28, 18, 28


def legend(kit: Kit, width: float, size: float = SMALLEST_SIZE) -> Strip:
    """What the three looks of a stick mean."""
    items: list[Item] = []
    em = Setter(kit, size).em
    x, top, height = 0.0, 0.0, 1.7 * em
    for state in _STATES:
        label = paragraph(
            kit.wording.say(f"answers.legend.{state}"), kit.theme.regular, size, width - 4.2 * em
        )
        if x and x + 4.2 * em + label.width > width:
            x, top = 0, top + height
        stick = stick_symbol(kit.theme, kit.options.stick, state)
        items.append(Use(stick, x + 1.8 * em, top + height / 2, 0, 0.42 * em))
        items += label.within(Box(x + 4.2 * em, top, label.width, height), kit.theme.muted, "start")
        x += label.width + 6.6 * em
    return Strip(tuple(items), top + height)


def key_pages(
    kit: Kit,
    cards: Iterable[ProvedCard],
    entry: Callable[[Setter, ProvedCard, float], Strip],
    remarks: Sequence[Phrase] = (),
) -> list[list[Item]]:
    """Each page's items: the legend, and under it the cards' entries in columns."""
    body, setter = body_box(kit), Setter(kit, SMALLEST_SIZE * type_scale(kit))
    if body.width < _NARROWEST_COLUMN * setter.em or body.height < _SHORTEST_COLUMN * setter.em:
        raise too_small(kit, "the answer key")
    key = legend(kit, body.width, setter.size)
    across = max(1, int((body.width + _GUTTER) / (_COLUMN * setter.em + _GUTTER)))
    width, used = column_width(body.width, across, _GUTTER), key.height + 2

    def checked(proved: ProvedCard) -> Strip:
        with blame(proved.card.where, proved.card.id):
            strip = entry(setter, proved, width)
            if strip.height > body.height - used:
                raise TextError(
                    "this card's words and answer are taller than a page of the answer key",
                    "shorten its text, hint or source, or use larger paper",
                )
        return strip

    divider = Style(stroke=kit.theme.line, width=0.2)
    closing = [setter.bullets(remarks, width)] if remarks else []
    columns = paginate(
        [*map(checked, cards), *closing], Box(0, body.y + used, width, body.height - used), 5.5, divider
    )
    placed = [
        Strip(tuple(column), 0).at(body.x + i % across * (width + _GUTTER))
        for i, column in enumerate(columns)
    ]
    return [
        [key.at(body.x, body.y - 1.5), *placed[first : first + across]]
        for first in range(0, len(placed), across)
    ]


def answers(kit: Kit) -> Document:
    heading = kit.wording.say("answers.heading")
    kinds = {"equations" if isinstance(one.card.puzzle.start, str) else "figures" for one in kit.cards}
    remarks = [phrase(f"answers.remarks.{kind}") for kind in sorted(kinds)]
    pages = key_pages(kit, with_longer_lists(kit.cards), answer_entry, remarks)
    sheets = framed_pages(kit, heading, pages, kit.wording.say("answers.note"))
    return Document(f"{kit.deck.title}: {heading}", sheets, phrase("answers.how_to_print"))
