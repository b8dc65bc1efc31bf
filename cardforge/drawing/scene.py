"""What is on a page. Lengths are in millimetres, y points down and angles are in degrees, clockwise."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase
from cardforge.drawing.fonts import Font

Colour: TypeAlias = str  # "#rrggbb"
Anchor = Literal["start", "middle", "end"]

# As in SVG, and absolute: ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)), ("Z", ()).
Command: TypeAlias = tuple[Literal["M", "L", "C", "Z"], tuple[float, ...]]


class Style(NamedTuple):
    """Paths fill by the non-zero rule. `rounded` goes for a stroke's ends and corners."""

    fill: Colour | None = None
    stroke: Colour | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    rounded: bool = True


class Path(NamedTuple):
    commands: tuple[Command, ...]
    style: Style


class Text(NamedTuple):
    """One line on the baseline `y`. Its `size` is in points."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: Colour
    anchor: Anchor = "start"


class Image(NamedTuple):
    """PNG or JPEG bytes, stretched to the box."""

    box: Box
    data: bytes


class Group(NamedTuple):
    """Items clipped (in their own frame), scaled, turned about their origin, then moved to x, y.

    `role` becomes an SVG class and `label` its spoken name.
    """

    items: tuple["Item", ...]
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    clip: Box | None = None
    role: str = ""
    label: str = ""


class Symbol:
    """Items stored once and placed many times: a PDF form, an SVG `use`. All their ink lies within `box`.

    Symbols are told apart by identity, so make each one in a cached function.
    """

    __slots__ = ("box", "items")

    def __init__(self, items: tuple["Item", ...], box: Box) -> None:
        self.items, self.box = items, box


class Use(NamedTuple):
    symbol: Symbol
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1


Item: TypeAlias = Path | Text | Image | Group | Use


class Sheet(NamedTuple):
    """One side of a sheet of paper, or one picture. Its outer `bleed` is cut away after printing."""

    width: float
    height: float
    items: tuple[Item, ...]
    bookmark: str = ""
    bleed: float = 0

    def with_bleed(self, bleed: float) -> "Sheet":
        """The sheet made larger on every side, to show what its items paint past its edge."""
        items = (Group(self.items, bleed, bleed),)
        return Sheet(self.width + 2 * bleed, self.height + 2 * bleed, items, self.bookmark, bleed)


class Document(NamedTuple):
    """What a piece makes. `sheets` is read once, so a long piece can draw as it is written."""

    title: str
    sheets: Iterable[Sheet]
    how_to_print: Phrase
    duplex: Literal["long", "short"] | None = None
    cmyk: bool = False
