"""Strips of known height: text, lists and headings, set side by side and stacked down pages."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardforge.base.cancellation import stop_if_cancelled
from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase
from cardforge.drawing import shapes
from cardforge.drawing.fonts import MM_PER_POINT, Font
from cardforge.drawing.scene import Anchor, Colour, Group, Item, Style
from cardforge.drawing.sticks import saves_ink
from cardforge.drawing.text import SMALLEST_SIZE, Block, balanced, paragraph
from cardforge.kit.kit import Kit
from cardforge.views.card import said

_BEFORE_SIGN_OR_UNIT = re.compile(r"(?<=\S) (?=[+−×÷=] )|(?<=\d) (?=[cdk]?m(?:\b|²))")


# A big deck's key says and sets the same few sentences many thousands of times.
@lru_cache(maxsize=512)
def _paragraph(text: str, font: Font, size: float, width: float, **layout: float) -> Block:
    """No line begins with a number's unit, or with a sign."""
    return paragraph(_BEFORE_SIGN_OR_UNIT.sub("\u00a0", text), font, size, width, **layout)


class Strip(NamedTuple):
    """Items drawn from the origin downwards."""

    items: tuple[Item, ...]
    height: float

    def at(self, x: float, y: float = 0) -> Group:
        return Group(self.items, x, y)


NOTHING = Strip((), 0)


class Run(NamedTuple):
    """Words of one weight, within a paragraph."""

    words: str | Phrase
    bold: bool = False


def stack(strips: Iterable[Strip], gap: float = 0) -> Strip:
    stop_if_cancelled()  # a long key is laid out whole before its first sheet is drawn
    items: list[Item] = []
    top = 0.0
    for strip in strips:
        if strip.height:
            items.append(strip.at(0, top))
            top += strip.height + gap
    return Strip(tuple(items), max(0, top - gap))


def kept_together(strips: Sequence[Strip], gap: float, height: float) -> list[Strip]:
    """One strip, which no page break parts, unless that would be taller than `height`."""
    whole = stack(strips, gap)
    return [whole] if whole.height <= height else list(strips)


def beside(left: Strip, right: Strip, at: float, *, centred: bool = False) -> Strip:
    """`right` begins `at` millimetres along. Their tops are level, or with `centred` their middles."""
    height = max(left.height, right.height)
    drops = [(height - strip.height) / 2 * centred for strip in (left, right)]
    return Strip((left.at(0, drops[0]), right.at(at, drops[1])), height)


def column_width(width: float, columns: int, gap: float) -> float:
    return (width - (columns - 1) * gap) / columns


def even_columns(count: int, most: int) -> int:
    """The number of columns, up to `most`, that fills the fewest rows evenly."""
    return math.ceil(count / math.ceil(count / max(1, most)))


def grid(strips: Sequence[Strip], columns: int, pitch: float, gap: float) -> Strip:
    """Rows of that many strips, `pitch` apart, with `gap` between the rows."""
    rows = (strips[first : first + columns] for first in range(0, len(strips), columns))
    return stack(
        (
            Strip(tuple(one.at(i * pitch) for i, one in enumerate(row)), max(one.height for one in row))
            for row in rows
        ),
        gap,
    )


def split_to_fit(strips: Iterable[Strip], height: float, gap: float) -> Iterator[list[Strip]]:
    """The strips in order, in runs that each fit the height. No strip may be taller than that."""
    run: list[Strip] = []
    used = 0.0
    for strip in (strip for strip in strips if strip.height):
        if run and used + strip.height > height:
            yield run
            run, used = [], 0
        run.append(strip)
        used += strip.height + gap
    if run:
        yield run


def paginate(
    strips: Iterable[Strip], box: Box, gap: float, divider: Style | None = None
) -> Iterator[list[Item]]:
    """Each page's items, with the divider's line between strips. No strip may be taller than the box."""
    for run in split_to_fit(strips, box.height, gap):
        items: list[Item] = []
        top = box.y
        for strip in run:
            if items and divider:
                items.append(shapes.line((box.x, top - gap / 2), (box.right, top - gap / 2), divider))
            items.append(strip.at(box.x, top))
            top += strip.height + gap
        yield items


class Typesetter(NamedTuple):
    """`size` is that of body text, in points. A `Phrase` is said in the kit's language.

    Where `compact` is on, room is short, and pictures that only repeat their words are left out.
    """

    kit: Kit
    size: float
    compact: bool = False

    @property
    def em(self) -> float:
        """The size in millimetres, by which gaps and pictures are measured."""
        return self.size * MM_PER_POINT

    @property
    def may_be_bold(self) -> bool:
        """Whether a key's answers are set in bold, which takes ink."""
        return not saves_ink(self.kit.theme)

    def _say(self, words: str | Phrase) -> str:
        return words if isinstance(words, str) else said(self.kit.wording, words)

    def text(
        self,
        words: str | Phrase,
        width: float,
        *,
        scale: float = 1,
        bold: bool = False,
        colour: Colour = "",
        anchor: Anchor = "start",
    ) -> Strip:
        theme, size = self.kit.theme, max(SMALLEST_SIZE, self.size * scale)
        block = _paragraph(self._say(words), theme.bold if bold else theme.regular, size, width)
        if anchor == "middle":
            block = balanced(block)
        return Strip(block.within(Box(0, 0, width, block.height), colour or theme.ink, anchor), block.height)

    def run_in(self, lead: Phrase, words: str | Phrase, width: float, colour: Colour = "") -> Strip:
        """A bold lead, with the words carrying on from it."""
        return self.runs([Run(lead, bold=True), Run(words)], width, colour)

    def runs(self, runs: Iterable[Run], width: float, colour: Colour = "") -> Strip:
        """One paragraph, in which each run carries on from the one before."""
        theme, items = self.kit.theme, list[Item]()
        top = indent = height = 0.0
        for words, bold in runs:
            font = theme.bold if bold else theme.regular
            block = _paragraph(self._say(words), font, self.size, width, indent=indent)
            lines = list(block.at(0, top, colour or theme.ink))
            if lines and block.lines[0]:
                lines[0] = lines[0]._replace(x=indent)
            if block.lines:
                items += lines
                indent = (
                    indent * (len(block.lines) == 1) + font.width(block.lines[-1], self.size) + 0.35 * self.em
                )
                height = top + block.height
                top = height - block.line_height
        return Strip(tuple(items), height)

    def heading(self, words: Phrase, width: float) -> Strip:
        """Large words, with a hairline from their end to the edge."""
        theme = self.kit.theme
        block = _paragraph(said(self.kit.wording, words), theme.heading, self.size * 1.3, width, leading=1.15)
        start, level = min(block.width + self.em, width), block.height / 2 + 0.1 * self.em
        rule = shapes.line((start, level), (width, level), Style(stroke=theme.line, width=0.2, rounded=False))
        return Strip((*block.at(0, 0, theme.brand), rule), block.height)

    def section(self, heading: Phrase, width: float, *body: Strip) -> Strip:
        return stack([self.heading(heading, width), *body], 0.55 * self.em)

    def bullets(self, points: Sequence[str | Phrase], width: float) -> Strip:
        em = self.em
        dot = Strip((shapes.circle((0.3 * em, 0.68 * em), 0.19 * em, Style(self.kit.theme.accent)),), em)
        return stack([beside(dot, self.text(point, width - em), em) for point in points], 0.28 * em)

    def steps(self, points: Sequence[str | Phrase], width: float, gap: float = 0.28) -> Strip:
        """A numbered list. Its `gap` is in ems."""
        indent, brand = 1.25 * self.em, self.kit.theme.brand
        rows = [
            beside(
                self.text(str(number), width, bold=True, colour=brand),
                self.text(point, width - indent),
                indent,
            )
            for number, point in enumerate(points, 1)
        ]
        return stack(rows, gap * self.em)
