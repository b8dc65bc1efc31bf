"""The back of a card. It has no frame, so a back that drifts a little from its front still looks right."""

from functools import lru_cache

from cardforge.base.geometry import Box, Point
from cardforge.base.problems import Fault
from cardforge.drawing import shapes
from cardforge.drawing.fonts import Font
from cardforge.drawing.scene import Group, Image, Item, Sheet, Style, Symbol, Use
from cardforge.drawing.sticks import UNIT, stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, Block, balanced, centred_on, fit
from cardforge.drawing.theme import WHITE, mix, readable_on
from cardforge.export.imposition import BACK_BORDER
from cardforge.kit.cards.design import TEXT_SHARE, CardDesign, card_design, is_read_sideways, on_its_side
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame, blame_card, credits, elided, logo_in
from cardforge.kit.layout.puzzle_art import draw_result
from cardforge.model.deck import ProvedCard
from cardforge.views.solutions import back_remarks

_RAYS = 16


def _sun(design: CardDesign, centre: Point, radius: float) -> list[Item]:
    """A question mark in a sun whose rays are sticks."""
    theme, disc, stick = design.theme, radius * 0.37, stick_symbol(design.theme, design.look)
    angles = [360 * ray / _RAYS for ray in range(_RAYS)]
    glow = [
        shapes.on_circle(centre, radius * reach, angle + turn)
        for angle in angles
        for reach, turn in ((0.72, 0), (1, 180 / _RAYS))
    ]
    return [
        shapes.polygon(glow, Style(mix(theme.accent, WHITE, 0.84))),
        shapes.circle(centre, disc * 1.13, Style(WHITE, theme.accent, radius * 0.022)),
        *(
            Use(stick, *shapes.on_circle(centre, radius * 0.73, at), at, radius * 0.62 / UNIT)
            for at in angles
        ),
        shapes.circle(centre, disc, Style(theme.brand)),
        centred_on(centre, "?", theme.display, disc * 5.2, readable_on(theme.brand, theme.ink)),
    ]


def _diamond(design: CardDesign, centre: Point, radius: float) -> list[Item]:
    """For little ink: a question mark within four sticks."""
    stick, side = stick_symbol(design.theme, design.look), radius * 1.4
    return [
        *(
            Use(stick, *shapes.on_circle(centre, side / 2, at), at + 90, side / UNIT)
            for at in range(45, 360, 90)
        ),
        centred_on(centre, "?", design.theme.regular, side * 1.8, design.theme.brand),
    ]


def _school(design: CardDesign, credit: str, room: Box) -> tuple[list[Item], Box]:
    """The logo, the school's name and the deck's credit at the foot of the room; and the room left."""
    theme = design.theme
    items: list[Item] = []
    if credit:
        block = elided(credit, theme.regular, design.size(8), room.width, 2 if design.is_wide else 4)
        items += block.at(room.centre[0], room.bottom - block.height, theme.muted, "middle")
        room = room._replace(height=room.height - block.height - 1)
    if theme.school:
        words, room = design.centred(theme.school, theme.regular, 8, room, theme.muted, at_foot=True)
        items += words
    if theme.logo:
        tall = min(10 * design.unit, room.height / 5)
        logo = logo_in(theme.logo, Box(room.x, room.bottom - tall, room.width, tall))
        box = logo.box._replace(x=room.centre[0] - logo.box.width / 2)
        items.append(Image(box, logo.data))
        room = room._replace(height=room.height - tall - 1.5)
    return items, room


def _bleed_fill(design: CardDesign) -> list[Item]:
    whole = design.card.inset(-design.bleed)
    return [shapes.rect(whole, Style(design.theme.tint))] if design.bleed and design.theme.solid else []


def _deck_title(title: str, font: Font, size: float, room: Box) -> Block:
    """The title, made smaller where it would crowd the sun."""
    try:
        return balanced(fit(title, font, size, room.width, room.height * 0.22, leading=1.08))
    except Fault:
        return fit(title, font, SMALLEST_SIZE, room.width, room.height * 0.5, leading=1.08)


def _kind(design: CardDesign, room: Box) -> tuple[list[Item], float]:
    """What sort of card it is, between two rules, at the top of the room; and how tall that is."""
    theme, unit, x = design.theme, design.unit, room.centre[0]
    kind = fit(design.wording.say("cards.kind"), theme.regular, design.size(8.5), room.width * 0.7, 9 * unit)
    y, inner = 1.2 * unit + kind.height / 2, kind.width / 2 + 2 * unit
    rules = [((x + side * inner, y), (x + side * (inner + 4 * unit), y)) for side in (-1, 1)]
    items: list[Item] = [
        *kind.at(x, 1.2 * unit, theme.muted, "middle"),
        shapes.lines(rules, Style(None, theme.accent, 0.5)),
    ]
    return items, y + kind.height / 2


@lru_cache(maxsize=8)
def _emblem(design: CardDesign, title: str, credit: str) -> Symbol:
    theme, unit = design.theme, design.unit
    school, room = _school(design, credit, design.card.inset(BACK_BORDER + 2 * unit))
    font, size = (theme.display, design.size(17)) if theme.solid else (theme.regular, design.size(11))
    name, (kind, kind_height) = (
        _deck_title(title, font, size, room),
        _kind(design, room) if theme.solid else ([], 0),
    )
    under = 4.5 * unit + name.height + kind_height
    tall = min(room.width * (1 if theme.solid else 0.5), room.height - under)
    x, top = room.centre[0], room.centre[1] - (tall + under) / 2
    name_top = top + tall + 4.5 * unit
    items = [
        *_bleed_fill(design),
        *(_sun if theme.solid else _diamond)(design, (x, top + tall / 2), tall / 2),
        *name.at(x, name_top, theme.brand, "middle"),
        Group(tuple(kind), 0, name_top + name.height),
        *school,
    ]
    return Symbol(tuple(items), design.card.inset(-design.bleed))


def common_back(kit: Kit) -> tuple[Item, ...]:
    """The back that all cards share, with its top left corner at the origin."""
    with blame(kit.deck.locate("title")):
        title = kit.deck.title or kit.wording.say("cards.heading")
        return (Use(_emblem(card_design(kit), title, " · ".join(credits(kit)))),)


def _answer_back(kit: Kit, design: CardDesign, proved: ProvedCard) -> tuple[Item, ...]:
    card, theme, view = proved.card, kit.theme, kit.view(proved)
    room = design.card.inset(BACK_BORDER + 1.5 * design.unit)
    heading = kit.wording.say("cards.answer", n=card.number)
    words, room = design.centred(heading, theme.heading, 14, room, theme.brand)
    middle, reach, y = room.centre[0], 7 * design.unit, room.y - 1
    items = [
        *_bleed_fill(design),
        *words,
        shapes.line((middle - reach, y), (middle + reach, y), Style(None, theme.accent, 0.6)),
    ]
    remarks, room = " ".join(map(kit.wording.say, back_remarks(proved))), room.inset(0, 1)
    words, room = design.centred(remarks, theme.regular, 8, room, theme.muted, at_foot=True)
    items += words
    if proved.answer is None:
        return (
            *items,
            *fit(card.trick, theme.bold, design.size(13), room.width, room.height).within(room, theme.ink),
        )
    if written := view.answer_text:
        size: float = 13 if view.traits.is_proved else 10.5
        if view.traits.is_proved and view.traits.is_still:
            size = 24 if len(written) < 12 else 16
        share = 1 if view.picture.is_empty else TEXT_SHARE
        words, room = design.centred(written, theme.bold, size, room, theme.ink, share=share)
        items += words
    return (*items, draw_result(kit, card.puzzle, proved.answer, room.inset(0, 1), 22 * design.unit))


def _back(kit: Kit, proved: ProvedCard) -> tuple[Sheet, bool]:
    if not kit.options.answers_on_back:
        return Sheet(*kit.options.card_size, common_back(kit)), False
    view = kit.view(proved)
    turned = is_read_sideways(kit, view.traits, view.picture)
    design = card_design(kit, turned=turned)
    with blame_card(proved.card, "trick"):
        return Sheet(*design.card[2:], _answer_back(kit, design, proved)), turned


def card_back(kit: Kit, proved: ProvedCard) -> tuple[Item, ...]:
    """On a card of the kit's size, with its top left corner at the origin."""
    sheet, turned = _back(kit, proved)
    return on_its_side(kit, sheet.items, is_back=True) if turned else sheet.items


def back_sheet(kit: Kit, proved: ProvedCard) -> Sheet:
    """One card's back alone, at its true size and the way up that it is read."""
    return _back(kit, proved)[0]
