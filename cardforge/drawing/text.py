"""Text that wraps, shrinks to a readable floor, and otherwise says why it can't be printed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardforge.base.geometry import Box, Point
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Problem
from cardforge.drawing.fonts import MM_PER_POINT, Font
from cardforge.drawing.scene import Anchor, Colour, Text

SMALLEST_SIZE = 8.0
_LEADING = 1.25
_CAP_HEIGHT = 0.714
# Lines of one letter each never wrap further, however narrow the room gets.
_MAX_NARROWINGS = 40
# Scripts whose letters join, reorder or run right to left: Hebrew to Tibetan and Myanmar, then Khmer.
_SHAPED_SCRIPTS = (range(0x0590, 0x10A0), range(0x1780, 0x18B0), range(0xFB1D, 0xFE00), range(0xFE70, 0xFEFF))
# Emoji selectors and the grapheme joiner. Like direction marks and soft hyphens, they are pasted in unseen.
_UNSEEN = "\ufe0e\ufe0f\u034f"
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_TIED_WORDS = re.compile(r"[\S\u00a0]+")

_SHARE_BEFORE_ANCHOR = {"start": 0.0, "middle": 0.5, "end": 1.0}


def _describe(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"“{character}” ({name})" if character.isprintable() else name


@lru_cache(maxsize=1024)
def printable(text: str, font: Font) -> str:
    """The text as it is set, with its accents composed. Raises `Fault` where the font can't set it."""
    if not text.isascii():
        for character in set(_NOT_ASCII.findall(text)):
            if character in _UNSEEN or unicodedata.category(character) == "Cf":
                text = text.replace(character, "")
        text = unicodedata.normalize("NFC", text)
        for character in _NOT_ASCII.findall(text):
            if character >= "\u0590" and any(ord(character) in script for script in _SHAPED_SCRIPTS):
                raise Fault(phrase("problem.shaped_script", character=_describe(character)))
    if missing := font.lacks("".join(text.split())):
        raise Fault(phrase("problem.missing_glyph", font=font.name, character=_describe(missing[0])))
    return text


def cap_height(size: float) -> float:
    """In millimetres. A line is centred on y when its baseline is at y + cap_height / 2."""
    return size * MM_PER_POINT * _CAP_HEIGHT


def centred_on(point: Point, text: str, font: Font, size: float, colour: Colour) -> Text:
    """A few letters or digits about the point, in no less than the smallest size."""
    size = max(SMALLEST_SIZE, size)
    return Text(point[0], point[1] + cap_height(size) / 2, text, font, size, colour, "middle")


class Block(NamedTuple):
    """Lines of text, measured and ready to be placed."""

    lines: tuple[str, ...]
    font: Font
    size: float
    leading: float
    text: str  # as it was before wrapping

    @property
    def line_height(self) -> float:
        return self.size * MM_PER_POINT * self.leading

    @property
    def height(self) -> float:
        return self.line_height * len(self.lines)

    @property
    def width(self) -> float:
        return max((self.font.width(line, self.size) for line in self.lines), default=0)

    def at(self, x: float, top: float, colour: Colour, anchor: Anchor = "start") -> tuple[Text, ...]:
        pitch = self.line_height
        baseline = top + (pitch + cap_height(self.size)) / 2
        return tuple(
            Text(x, baseline + index * pitch, line, self.font, self.size, colour, anchor)
            for index, line in enumerate(self.lines)
            if line
        )

    def within(self, box: Box, colour: Colour, anchor: Anchor = "middle") -> tuple[Text, ...]:
        """Placed halfway down the box."""
        x = box.x + _SHARE_BEFORE_ANCHOR[anchor] * box.width
        return self.at(x, box.y + (box.height - self.height) / 2, colour, anchor)


def _words(line: str, font: Font, size: float, width: float) -> Iterator[str]:
    """Words tied by no-break spaces come as one, unless that is wider than a whole line."""
    for tied in _TIED_WORDS.findall(line):
        words = tied.split()
        if len(words) > 1 and font.width(" ".join(words), size) <= width:
            words = [" ".join(words)]
        yield from words


def _pieces_of(word: str, font: Font, size: float, width: float) -> list[str]:
    pieces = [""]
    for character in word:
        if pieces[-1] and font.width(pieces[-1] + character, size) > width:
            pieces.append("")
        pieces[-1] += character
    return pieces


# A deck says the same few things on card after card.
@lru_cache(maxsize=512)
def _wrap(
    text: str, font: Font, size: float, width: float, indent: float = 0
) -> tuple[tuple[str, ...], bool]:
    """The lines, and whether every word stayed whole."""
    lines: list[str] = []
    whole = True
    space = font.width(" ", size)
    for given in text.strip().splitlines():
        line, used = "", 0.0 if lines else indent
        for word in _words(given, font, size, width) if "\u00a0" in given else given.split():
            word_width = font.width(word, size)
            if (reach := (used + space if line else used) + word_width) <= width:
                line, used = f"{line} {word}" if line else word, reach
                continue
            if used:
                lines.append(line)
            *full, line = _pieces_of(word, font, size, width) if word_width > width else [word]
            lines += full
            used, whole = font.width(line, size), whole and not full
        lines.append(line)
    return tuple(lines), whole


def paragraph(
    text: str, font: Font, size: float, width: float, leading: float = _LEADING, indent: float = 0
) -> Block:
    """Text wrapped to a width, as tall as it needs. Its own line breaks are kept.

    The first line is shorter by `indent`, and empty where no word fits there.
    """
    text = printable(text, font)
    return Block(_wrap(text, font, size, width, indent)[0], font, size, leading, text)


def fit(
    text: str,
    font: Font,
    size: float,
    width: float,
    height: float,
    floor: float = SMALLEST_SIZE,
    leading: float = _LEADING,
) -> Block:
    """Text wrapped at the largest size, up to `size`, at which it fits. Words part only at the floor."""
    text = printable(text, font)
    while True:
        lines, whole = _wrap(text, font, size, width)
        block = Block(lines, font, size, leading, text)
        if block.height <= height + 1e-6 and (whole or size <= floor):
            return block
        if size <= floor:
            break
        size = max(floor, size - max(0.5, size // 24))
    room = sum(len(line) + 1 for line in lines[: int(height / block.line_height + 1e-6)])
    opening = text if len(text) <= 30 else text[:30].rstrip() + "…"
    cause = phrase("problem.text_overflows", text=" ".join(opening.split()), size=float(floor))
    raise Fault(cause, phrase("problem.text_overflows_by", n=room) if room else None)


def balanced(block: Block) -> Block:
    """The same number of lines, evened out so that the last isn't a lone word. For centred text."""
    best, width = block, block.width
    for _ in range(_MAX_NARROWINGS if len(block.lines) > 1 else 0):
        width *= 0.94
        lines, whole = _wrap(block.text, block.font, block.size, width)
        if not whole or len(lines) != len(block.lines):
            break
        best = block._replace(lines=lines)
    return best


def left_edge(text: Text) -> float:
    if text.anchor == "start":
        return text.x
    return text.x - _SHARE_BEFORE_ANCHOR[text.anchor] * text.font.width(text.text, text.size)


def checked_text(text: Text) -> str:
    """Its letters as they are set. This is the last guard against an empty box on paper."""
    try:
        return printable(text.text, text.font)
    except Fault as error:
        cause = phrase("problem.glyph_needed_for", cause=error.cause, text=text.text)
        raise CardforgeError(Problem(cause, advice=error.advice)) from None
