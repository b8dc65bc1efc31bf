"""The colours and type of a kit."""

from dataclasses import dataclass
from pathlib import Path

from cardforge.drawing.fonts import Font, load_font
from cardforge.drawing.scene import Colour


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
    regular_font: Path
    bold_font: Path
    display_font: Path
    school: str = ""
    logo: bytes | None = None

    @property
    def regular(self) -> Font:
        return load_font(self.regular_font)

    @property
    def bold(self) -> Font:
        return load_font(self.bold_font)

    @property
    def display(self) -> Font:
        return load_font(self.display_font)

    @property
    def heading(self) -> Font:
        """The display font, or the lighter bold where ink is to be saved."""
        return self.display if self.solid else self.bold
