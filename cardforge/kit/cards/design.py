"""The measures and type that both sides of every card share."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from cardforge.base.geometry import Box
from cardforge.base.problems import Fault
from cardforge.base.wording import Wording
from cardforge.drawing.fonts import Font
from cardforge.drawing.scene import Colour, Group, Item, Text
from cardforge.drawing.sticks import StickLook, placement
from cardforge.drawing.text import SMALLEST_SIZE, Block, balanced, fit
from cardforge.drawing.theme import Theme
from cardforge.kit.kit import Kit
from cardforge.kit.layout.gallery import length_to_fit
from cardforge.kit.layout.page import type_scale
from cardforge.kit.layout.picture_art import picture_extent
from cardforge.kit.layout.puzzle_art import parts_of
from cardforge.model.build_options import POKER
from cardforge.puzzles.model import Picture
from cardforge.puzzles.traits import Traits

_BORDER = 2.8
_LEADING = 1.2
_SLIM_FOOT_WIDTH = 70.0
_AMPLE = 15.0  # mm to a stick on a poker card
TEXT_SHARE = 0.26  # the share of a card's height for its words, so that the puzzle stays large


@dataclass(frozen=True, eq=False)
class CardDesign:
    """What all the cards of a kit share. `unit` is 1 on a poker card, and `type` multiplies type sizes."""

    theme: Theme
    wording: Wording
    look: StickLook
    card: Box
    bleed: float
    unit: float
    type: float
    band: Box
    body: Box
    foot: Box

    @property
    def panel(self) -> Box:
        return self.card.inset(_BORDER)

    @cached_property
    def usual_room(self) -> Box:
        """About what is left for a puzzle, under a task of the usual length."""
        room = self.body.inset(2.5)
        return room._replace(height=room.height - 11 * self.type)

    @property
    def is_wide(self) -> bool:
        return self.card.width > self.card.height

    @property
    def has_slim_foot(self) -> bool:
        """Whether the foot's icons stand beside their words, and not over them."""
        return self.foot.height < 0.8 * self.band.height

    def size(self, points: float) -> float:
        return max(SMALLEST_SIZE, round(points * self.type * 2) / 2)

    def centred(
        self,
        text: str,
        font: Font,
        points: float,
        room: Box,
        colour: Colour,
        *,
        at_foot: bool = False,
        share: float = TEXT_SHARE,
    ) -> tuple[tuple[Text, ...], Box]:
        """The text at the top of the room, or its foot; and the room that is left."""
        block = _fitted_text(text, font, self.size(points), self.size(SMALLEST_SIZE), room, share)
        used = block.height + block.line_height * 0.45
        top = room.bottom - block.height if at_foot else room.y
        rest = Box(room.x, room.y + (0 if at_foot else used), room.width, room.height - used)
        return block.at(room.centre[0], top, colour, "middle"), rest


def card_design(kit: Kit, *, turned: bool = False) -> CardDesign:
    """A `turned` card is read on its side."""
    options = kit.options
    width, height = options.card_size
    size = (height, width) if turned else (width, height)
    return _design(kit.theme, kit.wording, options.sticks, size, options.bleed, type_scale(kit))


def is_read_sideways(kit: Kit, traits: Traits, picture: Picture) -> bool:
    """Whether an upright card is turned, so that its row or series is printed larger."""
    design = card_design(kit)
    if design.is_wide or not (traits.row or traits.is_series):
        return False
    rooms = design.usual_room, card_design(kit, turned=True).usual_room
    if traits.is_series:
        figures = parts_of(kit, traits)
        upright, turned = (length_to_fit(kit, figures, room, _AMPLE * design.unit, 10) for room in rooms)
        # A series is read best in one line, which is worth a little size.
        return turned > 0.85 * upright
    size = picture_extent(picture)
    upright, turned = (placement(size, room, _AMPLE * design.unit).length for room in rooms)
    return turned > 1.05 * upright


def on_its_side(kit: Kit, items: tuple[Item, ...], *, is_back: bool = False) -> tuple[Item, ...]:
    """A turned side, placed on the upright card. Front and back have their tops at the same edge."""
    width, height = kit.options.card_size
    return (Group(items, 0, height, -90) if is_back else Group(items, width, 0, 90),)


@lru_cache(maxsize=8)
def _design(
    theme: Theme,
    wording: Wording,
    look: StickLook,
    size: tuple[float, float],
    bleed: float,
    print_size: float,
) -> CardDesign:
    card = Box(0, 0, *size)
    unit = min(card.width / POKER[0], card.height / POKER[1])
    if card.width > card.height:
        unit = min(card.height / POKER[0], card.width / POKER[1])
    type_size = max(unit, 0.9) if print_size == 1 else max(unit, min(print_size, unit * 1.25))
    panel, tall = card.inset(_BORDER), max(1, type_size)
    is_slim = card.width > max(card.height, _SLIM_FOOT_WIDTH * tall)
    band_height, foot_height = (9.5 * tall, 6.5 * tall) if is_slim else (11 * tall, 10 * tall)
    band = panel._replace(height=band_height)
    foot = Box(panel.x, panel.bottom - foot_height, panel.width, foot_height)
    body = Box(panel.x, band.bottom, panel.width, foot.y - band.bottom)
    return CardDesign(theme, wording, look, card, bleed, unit, type_size, band, body, foot)


@lru_cache(maxsize=256)
def _fitted_text(text: str, font: Font, size: float, least: float, room: Box, share: float) -> Block:
    """The text in that share of the room's height, no smaller than `least`; or else in a little over half."""
    try:
        block = fit(text, font, size, room.width, room.height * share, least, _LEADING)
    except Fault:
        block = fit(text, font, least, room.width, room.height * max(share, 0.55), leading=_LEADING)
    return block if "\n" in text.strip() else balanced(block)
