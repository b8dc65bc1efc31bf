"""The three kinds of space, each drawn about its own centre."""

from functools import lru_cache

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import icons, shapes
from cardforge.drawing.colour import WHITE, mix, readable_on
from cardforge.drawing.scene import Colour, Group, Item, Style, Symbol
from cardforge.drawing.text import SMALLEST_SIZE, balanced, fit
from cardforge.drawing.theme import Theme
from cardforge.game.bells import BELL_KINDS, Bell
from cardforge.kit.board.layout import BELL, END, PLAIN
from cardforge.kit.kit import Kit

_GONG_CENTRE = (0.0, -5.4)
_BANNER = Box(-BELL.width / 2, 6.2, BELL.width, 13.6)


def bell_caption(bell: Bell) -> Phrase:
    return phrase(f"board.bell.{bell.kind}", n=bell.steps)


def bell_colour(theme: Theme, bell: Bell) -> Colour:
    colour: Colour = getattr(theme, BELL_KINDS[bell.kind].colour)
    return colour


def panel(theme: Theme, box: Box, colour: Colour, radius: float) -> tuple[Item, Colour]:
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
    plate, ink = panel(kit.theme, _BANNER, bell_colour(kit.theme, bell), 2.6)
    caption = _words(kit, kit.wording.say(bell_caption(bell)), _BANNER.inset(1.8, 1), 13, ink, scale)
    gong = icons.placed(icons.bell(kit.theme), _GONG_CENTRE, 40)
    hub = shapes.circle(_GONG_CENTRE, 5, Style(WHITE, kit.theme.ink, 0.3 if kit.theme.solid else 0.2))
    number = _words(kit, str(bell.space), Box(*_GONG_CENTRE, 0, 0).inset(-4.2), 13, kit.theme.ink, scale)
    return (gong, hub, Group(number, role="number"), plate, *caption)


def start_space(kit: Kit, scale: float = 1) -> tuple[Item, ...]:
    theme, box = kit.theme, END.box((0, 0))
    plate, ink = panel(theme, box, theme.forward, 2)
    caption = _words(
        kit, kit.wording.say("board.start"), Box(box.x + 4, -15.5, box.width - 8, 22), 27, ink, scale
    )
    keyline = [shapes.rect(box.inset(1.6), Style(stroke=ink, width=0.4), 1)] if theme.solid else []
    return (plate, *keyline, *caption, shapes.arrow((-13, 11), (13, 11), ink, 1.5 if theme.solid else 0.7))


def finish_space(kit: Kit, scale: float = 1) -> tuple[Item, ...]:
    theme, box = kit.theme, END.box((0, 0))
    plate, ink = panel(theme, box, theme.brand, 2)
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
