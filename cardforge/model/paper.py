"""Paper, and the part of it that a printer can reach. All in millimetres."""

from dataclasses import dataclass

from cardforge.base.geometry import Box


@dataclass(frozen=True, slots=True)
class Page:
    """`foot` is the margin at the bottom, where some inkjets need more."""

    name: str
    width: float
    height: float
    margin: float = 6.35
    foot: float = 6.35
    is_turned: bool = False

    @property
    def area(self) -> Box:
        """Where ink may go."""
        if self.is_turned:
            # A driver may turn a landscape page either way, so both ends keep the foot's margin.
            return Box(0, 0, self.width, self.height).inset(max(self.margin, self.foot), self.margin)
        inner_height = self.height - self.margin - self.foot
        return Box(self.margin, self.margin, self.width - 2 * self.margin, inner_height)

    def turned(self) -> "Page":
        """The same paper, on its side."""
        return Page(self.name, self.height, self.width, self.margin, self.foot, not self.is_turned)
