"""The colours and type of a kit, and how colours are mixed and told apart."""

from dataclasses import dataclass, field

from cardforge.base.problems import Problem
from cardforge.drawing.fonts import Font
from cardforge.drawing.scene import Colour

WHITE: Colour = "#FFFFFF"
BLACK: Colour = "#000000"


def channels(colour: Colour) -> tuple[float, ...]:
    """Red, green and blue, from 0 to 1."""
    return tuple(byte / 255 for byte in bytes.fromhex(colour[1:]))


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with that share of `other` in it."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex().upper()


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(colour: Colour, other: Colour) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted((_luminance(colour), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def readable_on(background: Colour, ink: Colour = BLACK) -> Colour:
    """White or `ink`, whichever stands out more."""
    return max(WHITE, ink, key=lambda colour: contrast(colour, background))


@dataclass(frozen=True, slots=True)
class Theme:
    """Colours are named for their job. Where `solid` is off, pieces outline what they would have filled."""

    solid: bool
    ink: Colour  # body text and outlines
    muted: Colour  # second-rank text
    line: Colour  # hairlines, grids, cut marks
    tint: Colour  # a pale panel; white saves ink
    brand: Colour  # headings and bands
    accent: Colour  # the board's circles, highlights
    wood: Colour
    wood_edge: Colour
    head: Colour
    laid: Colour  # a stick in its new place
    gold: Colour  # bells and the coin
    easy: Colour
    medium: Colour
    hard: Colour
    forward: Colour
    back: Colour
    restart: Colour
    tokens: tuple[Colour, ...]
    regular: Font
    bold: Font
    display: Font
    school: str = ""
    logo: bytes | None = None
    notices: tuple[Problem, ...] = field(default=(), compare=False)  # on how its file was read

    @property
    def is_grey(self) -> bool:
        """Whether it asks for no coloured ink."""
        colours = self.ink, self.brand, self.accent, self.wood, self.head, self.gold, *self.tokens
        return all(len(set(channels(colour))) == 1 for colour in colours)

    @property
    def heading(self) -> Font:
        """The display font, or the lighter bold where ink is to be saved."""
        return self.display if self.solid else self.bold

    @property
    def label(self) -> Font:
        """The bold font, or the regular where ink is to be saved."""
        return self.bold if self.solid else self.regular
