"""A user's font, in any OpenType form: TrueType, PostScript outlines, a collection or a variable font.

reportlab embeds only plain TrueType. So the letters are redrawn into small files of that kind, a block
at a time as they are needed, which keeps a font of 60,000 letters as quick as any other.
"""

import hashlib
import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import PurePath
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.drawing.fonts import Face, Font, Weight, bundled_font

_WEIGHT_CLASSES = {"regular": 400, "bold": 700, "display": 900}
_EVERY_KIT_NEEDS = "AZaz0123456789"
# The bits of OS/2 fsType. A font that is restricted may still allow printing or editing.
_RESTRICTED, _ALLOWED, _NO_SUBSETS, _BITMAPS_ONLY = 0x2, 0xC, 0x100, 0x200
# From here on come the scripts of which a text uses few neighbouring letters.
_FIRST_IDEOGRAPH = 0x2E80

# It logs each oddity of a font that it can read all the same.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


@lru_cache(maxsize=6)
def parse_font(name: str, data: bytes, weight: Weight) -> Font:
    """The file's nearest to that weight. Raises `Fault` for a font that can't print a kit."""
    try:
        blocks = _Blocks(data, _WEIGHT_CLASSES[weight])
        font = Font(PurePath(name).stem, blocks.face_for, bundled_font(weight))
        missing = [character for character in _EVERY_KIT_NEEDS if not font.has_own(character)]
    except Exception:  # a damaged font fails in any way at all
        raise Fault(phrase("problem.font_damaged", name=name)) from None
    if (
        blocks.rights & (_NO_SUBSETS | _BITMAPS_ONLY)
        or blocks.rights & (_RESTRICTED | _ALLOWED) == _RESTRICTED
    ):
        raise Fault(phrase("problem.font_not_embeddable", name=name))
    if missing:
        raise Fault(phrase("problem.font_not_latin", name=name, character=missing[0]))
    return font


class _Blocks:
    def __init__(self, data: bytes, weight_class: int) -> None:
        self._data, self._weight_class = data, weight_class
        self._idle: list[Any] = []
        self._faces: dict[range, Face] = {}
        with self._opened() as font:
            if any(table.offset + table.length > len(data) for table in font.reader.tables.values()):
                raise EOFError
            self.rights: int = font["OS/2"].fsType if "OS/2" in font else 0
            own_name = re.sub(r"[^A-Za-z0-9-]", "", font["name"].getDebugName(6) or "Font")[:32]
        self._name = f"{own_name}-{hashlib.sha256(data).hexdigest()[:8]}-{weight_class}"

    def face_for(self, character: str) -> Face:
        size = 128 if ord(character) < _FIRST_IDEOGRAPH else 8
        first = ord(character) // size * size
        codes = range(first, first + size)
        if codes not in self._faces:
            name = f"{self._name}-{first:X}"
            with self._opened() as font:
                self._faces.setdefault(codes, Face(name, _true_type(font, codes, self._weight_class, name)))
        return self._faces[codes]

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        """fontTools reads a table when it is first used, so two callers at once each get their own."""
        try:
            font = self._idle.pop()
        except IndexError:
            file = io.BytesIO(self._data)
            fonts = (
                TTCollection(file, lazy=True).fonts
                if self._data[:4] == b"ttcf"
                else [TTFont(file, lazy=True)]
            )
            font = min(fonts, key=self._unlikeness)
        yield font
        self._idle.append(font)

    def _unlikeness(self, font: Any) -> tuple[bool, int]:
        own_class = font["OS/2"].usWeightClass if "OS/2" in font else 400
        return bool(font["head"].macStyle & 2), abs(own_class - self._weight_class)


def _true_type(font: Any, codes: range, weight_class: int, name: str) -> bytes:
    """A TrueType file of those characters, less any that are blank or damaged."""
    names, em = font.getBestCmap() or {}, font["head"].unitsPerEm
    has_weights = "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
    drawings = font.getGlyphSet(location={"wght": weight_class} if has_weights else None)
    glyphs, metrics, characters = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (em // 2, 0)}, {}
    for code in codes:
        with suppress(Exception):
            drawing, recording, pen = (
                drawings[names[code]],
                DecomposingRecordingPen(drawings),
                TTGlyphPen(None),
            )
            drawing.draw(recording)
            recording.replay(Cu2QuPen(pen, em / 2000, reverse_direction="glyf" not in font))
            glyph = pen.glyph()
            if glyph.numberOfContours or chr(code).isspace():
                left = min((x for x, _ in glyph.coordinates), default=0)
                key = f"u{code:X}"
                glyphs[key], metrics[key], characters[code] = glyph, (round(drawing.width), round(left)), key
    builder = FontBuilder(em)
    builder.updateHead(created=0x7C259DC0, modified=0x7C259DC0)  # 1970: the same font gives the same bytes
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(characters or {0: ".notdef"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    ascent, descent = font["hhea"].ascent, font["hhea"].descent
    builder.setupHorizontalHeader(ascent=ascent, descent=descent)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "fullName": name, "psName": name})
    builder.setupOS2(fsType=0, sTypoAscender=ascent, sTypoDescender=descent)
    builder.setupPost()
    builder.font.recalcTimestamp = False
    builder.save(file := io.BytesIO())
    return file.getvalue()
