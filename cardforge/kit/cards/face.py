"""The front of a card. It is drawn from the puzzle's start alone, so it can't give the answer away."""

import math
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Problem
from cardforge.drawing import icons, shapes
from cardforge.drawing.scene import Colour, Group, Item, Sheet, Style, Symbol, Text, Use
from cardforge.drawing.sticks import stick_symbol
from cardforge.drawing.text import SMALLEST_SIZE, centred_on, fit
from cardforge.drawing.theme import WHITE, readable_on
from cardforge.kit.cards.design import TEXT_SHARE, CardDesign, card_design, is_read_sideways, on_its_side
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame_card, credits, elided
from cardforge.kit.layout.picture_art import SMALL_STICK, picture_extent
from cardforge.kit.layout.puzzle_art import DIGIT_SHAPES_HEIGHT, draw_start, level_colour, level_pips
from cardforge.model.deck import Card, ProvedCard
from cardforge.puzzles.model import Level, Picture
from cardforge.views.card import CardView, span

# On a card whose body is this many times as wide as tall, a figure stands beside its words.
_WIDE = 1.8
_MOST_FOR_WORDS = 0.75  # of the room that the small print leaves
# In mm: the shortest stick that is printed, the shortest that is easily counted, and the one that an
# equation's words make room for.
_SHORTEST_STICK, _COUNTABLE_STICK, _EQUATION_STICK = 1.2, 1.5, 8.6


class _Fact(NamedTuple):
    """`icon` is centred on the origin, and takes `reach` mm before the words where it stands beside them."""

    words: str
    ink: Colour
    icon: Use
    reach: float


def _facts(
    design: CardDesign, level: Level | None, seconds: int, sticks: tuple[int, int] | None
) -> list[_Fact]:
    theme, say, tall = design.theme, design.wording.say, max(1, design.type)

    def with_icon(words: str, icon: Symbol, size: float) -> _Fact:
        return _Fact(words, theme.ink, icons.placed(icon, (0, 0), size * tall), 4.6 * tall)

    first = []
    if level:
        colour, scale = level_colour(theme, level), 1.15 * tall
        pips = Use(level_pips(level, colour), -3.8 * scale, scale=scale)
        first.append(_Fact(say(f"common.level.{level}"), colour, pips, 9.8 * tall))
    if sticks:
        words = say("cards.sticks_and_more" if sticks[1] else "common.sticks", n=sticks[0], more=sticks[1])
        last = _Fact(
            words, theme.ink, Use(stick_symbol(theme, design.look), 0, 0, -14, 0.95 * tall), 8.6 * tall
        )
    else:
        last = with_icon(say("cards.question"), icons.pencil(theme.muted), 3.7)
    return [
        *first,
        *[with_icon(say("cards.seconds", n=seconds), icons.clock(theme.muted), 3.9)] * bool(seconds),
        last,
    ]


@lru_cache(maxsize=256)
def _card_foot(
    design: CardDesign, level: Level | None, seconds: int, sticks: tuple[int, int] | None
) -> Symbol:
    """`sticks` are those laid out and those to be added; None for a question, whose answer they may be.

    A card with no `seconds` shows no clock.
    """
    theme, foot, facts = design.theme, design.foot.inset(0.8, 0), _facts(design, level, seconds, sticks)
    font = theme.label
    needs = [font.width(fact.words, SMALLEST_SIZE) + 1 for fact in facts]
    room = foot.width - sum(fact.reach for fact in facts) * design.has_slim_foot
    widths = (
        [room / len(needs)] * len(needs)
        if max(needs) <= room / len(needs)
        else [need * room / sum(needs) for need in needs]
    )
    size = max(SMALLEST_SIZE, min(design.size(8), min(w / n for w, n in zip(widths, needs, strict=True)) * 8))
    items: list[Item] = []
    x = foot.x
    for (words, ink, icon, reach), width in zip(facts, widths, strict=True):
        if design.has_slim_foot:
            label = fit(words, font, size, width, foot.height - 0.8, leading=1)
            left = x + (width - label.width) / 2
            items += label.within(foot._replace(x=left + reach), ink, "start")
            items.append(Group((icon,), left + reach / 2 - 0.5, foot.centre[1]))
            x += width + reach
        else:
            box = Box(x, foot.y + foot.height * 0.52, width, foot.height * 0.42)
            items += fit(words, font, size, box.width, box.height).within(box, ink)
            items.append(Group((icon,), box.centre[0], foot.y + foot.height * 0.31))
            x += width
    return Symbol(tuple(items), design.foot)


def _frame(design: CardDesign, colour: Colour) -> list[Item]:
    theme, band, foot, panel = design.theme, design.band, design.foot, design.panel
    radius = 2.6 * design.unit
    if not theme.solid:
        rules = [((panel.x, y), (panel.right, y)) for y in (band.bottom, foot.y)]
        pale = Style(None, theme.line, 0.2)
        return [
            shapes.rect(panel, pale, radius),
            shapes.line(*rules[0], Style(None, colour, 0.2)),
            shapes.line(*rules[1], pale),
        ]
    border = [shapes.rect(design.card.inset(-design.bleed), Style(colour))] if design.bleed else []
    return [
        *border,
        shapes.rect(panel, Style(WHITE), radius),
        shapes.rect(design.body, Style(theme.tint)),
        shapes.rect(band, Style(colour), radius),
        shapes.rect(band._replace(y=band.centre[1], height=band.height / 2), Style(colour)),
        shapes.line((foot.x, foot.y), (foot.right, foot.y), Style(None, colour, 0.15, rounded=False)),
        shapes.rect(panel, Style(stroke=colour, width=0.5), radius),
    ]


class _Band(NamedTuple):
    """The frame with the number's badge, the number's line of text, and the title's room and colour."""

    art: Use
    number: Text
    room: Box
    ink: Colour


@lru_cache(maxsize=64)
def _band(design: CardDesign, level: Level | None, digits: int) -> _Band:
    theme, band, size = design.theme, design.band, design.size(12)
    colour, font = level_colour(theme, level) if level else theme.brand, theme.heading
    tall, edge = band.height * 0.7, band.height * 0.15
    badge = Box(
        band.x + edge + 0.2, band.y + edge, max(tall, font.width("0" * digits, size) + tall * 0.3), tall
    )
    disc = shapes.rect(badge, Style(WHITE) if theme.solid else Style(stroke=colour, width=0.25), tall / 2)
    on_colour = readable_on(colour, theme.ink)
    on_white = colour if on_colour == WHITE else theme.ink
    return _Band(
        Use(Symbol((*_frame(design, colour), disc), design.card.inset(-design.bleed))),
        centred_on(badge.centre, "", font, size, on_white),
        Box(badge.right + edge, band.y + 0.5, band.right - badge.right - 2 * edge, band.height - 1),
        on_colour if theme.solid else on_white,
    )


def _heading(design: CardDesign, card: Card, level: Level | None) -> list[Item]:
    art, number, room, ink = _band(design, level, len(str(card.number)))
    with blame_card(card, "title"):
        title = fit(card.title, number.font, number.size, room.width, room.height, leading=1.1)
    return [art, number._replace(text=str(card.number)), *title.within(room, ink, "start")]


def _credit(kit: Kit, card: Card) -> str:
    """The card's source, and what the common back would have said if the card has none."""
    has_back = kit.options.backs != "none" and not kit.options.answers_on_back
    return " · ".join(
        filter(None, [card.source] if has_back else [kit.theme.school, card.source, *credits(kit)])
    )


def _task_share(design: CardDesign, view: CardView, picture: Picture, room: Box) -> float:
    """The share of the room's height that the task may take. On a wide card an equation is served first."""
    if not (design.is_wide and view.traits.row):
        return TEXT_SHARE
    row = (picture_extent(picture).height * _EQUATION_STICK + 2) * design.unit
    return round(max(0.01, 1 - (row + (DIGIT_SHAPES_HEIGHT + 1) * bool(view.puzzle.digits)) / room.height), 2)


def _row_box(design: CardDesign, picture: Picture, room: Box) -> Box:
    """An equation comes close to the frame only where that brings its digits up to size."""
    spare = (room.width / design.unit - picture_extent(picture).width * _EQUATION_STICK) / 2
    return room.inset(min(max(spare, -1.3 if spare > -4 else -0.4), 1.4) * design.unit, 0)


class _Body(NamedTuple):
    """`small` is the length of its sticks, where that is worth a warning."""

    words: tuple[Item, ...]
    puzzle: Item
    small: float | None


class _Front(NamedTuple):
    sheet: Sheet
    is_turned: bool
    small: float | None


def _side_by_side(room: Box, share: float, margin: float) -> tuple[Box, Box]:
    words = room._replace(width=room.width * share)
    return words.inset(margin), room._replace(x=words.right, width=room.width - words.width)


def _body(
    kit: Kit, design: CardDesign, view: CardView, picture: Picture, credit: str, is_tight: bool
) -> _Body:
    """Where it `is_tight`, the words take what room they need from the picture."""
    theme, unit, card, puzzle, traits = kit.theme, design.unit, view.card, view.puzzle, view.traits
    task, small_print = view.lead_and_small_print()
    room = design.body.inset(2.2 * unit, (1.6 if design.is_wide else 2.2) * unit)
    notes: tuple[Text, ...] = ()
    if credit:
        lines = 1 if design.is_wide and (small_print or puzzle.digits) else 2
        with blame_card(card, "source"):
            block = elided(credit, theme.regular, design.size(SMALLEST_SIZE), room.width, lines)
        top = room.bottom + unit - block.height
        notes, room = (
            block.at(room.centre[0], top, theme.muted, "middle"),
            room._replace(height=top - room.y - 0.4),
        )
    is_split = room.width > _WIDE * room.height and not (traits.row or traits.is_series or picture.is_empty)
    aside = None
    if is_split and not is_tight:
        room, aside = _side_by_side(room, 0.5, unit)
    if small_print:
        with blame_card(card, "allow", is_authors=False):
            share = 1 if is_tight else TEXT_SHARE
            conditions, room = design.centred(
                small_print, theme.regular, 8, room, theme.ink, at_foot=True, share=share
            )
        notes = conditions + notes
    if is_split and is_tight:
        room, aside = _side_by_side(room, _MOST_FOR_WORDS, 0)
    with blame_card(card, "text", is_authors=bool(card.text)):
        if picture.is_empty:
            words, rest = design.centred(task, theme.label, 14, room, theme.ink, share=1)
            return _Body((Group(words, 0, max(0, rest.height / 2)), *notes), Group(()), None)
        share = 1 if aside else _MOST_FOR_WORDS if is_tight else _task_share(design, view, picture, room)
        size = SMALLEST_SIZE if is_tight else 10.5
        words, room = design.centred(task, theme.label, size, room, theme.ink, share=share)
    if traits.row:
        stage, longest = _row_box(design, picture, room), 15
    else:
        stage, longest = (
            aside or room.inset(0.4 * unit, (0.6 if small_print or design.is_wide else 1.4) * unit),
            22,
        )
    drawn, length = draw_start(kit, puzzle, traits, picture, stage, longest * unit)
    if length < _SHORTEST_STICK:
        with blame_card(card):
            raise Fault(phrase("problem.puzzle_too_large", length=f"{max(length, 0):.1f}"))
    in_one_line = stage.width / picture_extent(picture).width if traits.row else math.inf
    is_small = length < _COUNTABLE_STICK or in_one_line < SMALL_STICK
    return _Body((*words, *notes), drawn, length if is_small else None)


def _front(kit: Kit, proved: ProvedCard) -> _Front:
    """A wordy front stands upright, then drops its credit, and then crowds its picture."""
    view, level = kit.view(proved), proved.level
    card, picture, credit = view.card, view.picture, _credit(kit, view.card)
    sticks = None if view.traits.is_still else (len(picture.sticks), view.puzzle.moves.add)

    def front(turned: bool, credit: str, is_tight: bool = False) -> _Front:
        design = card_design(kit, turned=turned)
        heading, body = (
            _heading(design, card, level),
            _body(kit, design, view, picture, credit, is_tight),
        )
        with blame_card(card, is_authors=False):
            foot = Use(_card_foot(design, level, 0 if kit.deck.rules.led else proved.seconds, sticks))
        return _Front(Sheet(*design.card[2:], (*heading, *body.words, foot, body.puzzle)), turned, body.small)

    if is_read_sideways(kit, view.traits, picture):
        with suppress(CardforgeError):
            return front(True, credit)
    for kept in dict.fromkeys((credit, "")):
        with suppress(CardforgeError):
            return front(False, kept)
    return front(False, "", is_tight=True)


def card_face(kit: Kit, proved: ProvedCard) -> tuple[Item, ...]:
    """At the kit's card size, with its top left corner at the origin, and on its side if it is read so."""
    sheet, turned, _ = _front(kit, proved)
    return on_its_side(kit, sheet.items) if turned else sheet.items


def card_sheet(kit: Kit, proved: ProvedCard) -> Sheet:
    """One card alone, at its true size and the way up that it is read."""
    return _front(kit, proved).sheet


def small_stick_warnings(kit: Kit) -> list[Problem]:
    """A warning for each card whose sticks are hard to read. One that can't be printed at all gets none."""
    warnings = []
    # No puzzle that spans fewer sticks than this comes near the limit, and laying a card out is slow.
    safe = min(kit.options.card_size) / (2 * SMALL_STICK)
    for proved in (one for one in kit.cards if span(one.card.puzzle) > safe):
        with suppress(CardforgeError):
            if small := _front(kit, proved).small:
                cause, card = phrase("problem.small_sticks", length=f"{small:.1f}"), proved.card
                warnings.append(Problem(cause, card.where, card=card.id, severity="warning"))
    return warnings
