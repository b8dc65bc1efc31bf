"""The colours and type of a kit."""

from dataclasses import dataclass, field

from cardforge.base.problems import Problem
from cardforge.drawing.fonts import Font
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
    regular: Font
    bold: Font
    display: Font
    school: str = ""
    logo: bytes | None = None
    notices: tuple[Problem, ...] = field(default=(), compare=False)  # on how its file was read

    @property
    def heading(self) -> Font:
        """The display font, or the lighter bold where ink is to be saved."""
        return self.display if self.solid else self.bold
