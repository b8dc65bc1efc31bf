"""Fonts: which TrueType file prints each character, and how wide it runs."""

import io
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from cardforge.base.bundled import TEMPLATES

MM_PER_POINT = 25.4 / 72
Weight = Literal["regular", "bold", "display"]

_TEXT_FILES = {"regular": "NotoSans-Regular", "bold": "NotoSans-Bold", "display": "NotoSans-Black"}
_SIGN_FILES = {"regular": "Signs-Regular", "bold": "Signs-Bold", "display": "Signs-Bold"}


class Face:
    """One TrueType file. reportlab knows it by `name`, which no other file may have."""

    def __init__(self, name: str, data: bytes) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.name, self.data = name, data
        self.embeddable: Any = TTFont(name, io.BytesIO(data), asciiReadable=False)

    def glyph(self, character: str) -> int:
        """The number of its shape in the file; 0 where the file has no such character."""
        return int(self.embeddable.face.charToGlyph.get(ord(character), 0))

    def advance(self, character: str) -> float | None:
        """In thousandths of an em; None where the file has no such character."""
        return float(self.embeddable.face.charWidths[ord(character)]) if self.glyph(character) else None


class Font:
    """A typeface in one weight. What it lacks is printed from its `fallback`.

    `face_for` gives the file in which to look for a character, and is first asked when one is measured.
    """

    def __init__(self, name: str, face_for: Callable[[str], Face], fallback: "Font | None" = None) -> None:
        self.name, self._face_for, self._fallback = name, face_for, fallback
        self._faces: dict[str, Face | None] = {}
        self._found: set[str] = set()
        self._advances: dict[str, float] = {}

    def has_own(self, character: str) -> bool:
        return self._face_for(character).advance(character) is not None

    def face(self, character: str) -> Face | None:
        """The file that prints the character, if any does."""
        if character not in self._faces:
            if self.has_own(character):
                self._faces[character] = self._face_for(character)
            else:
                self._faces[character] = self._fallback.face(character) if self._fallback else None
        return self._faces[character]

    def width(self, text: str, size: float) -> float:
        """In millimetres, for a size in points."""
        try:
            return sum(map(self._advances.__getitem__, text)) * size * MM_PER_POINT / 1000
        except KeyError:
            self._advances |= {character: self._advance(character) for character in text}
            return self.width(text, size)

    def lacks(self, text: str) -> list[str]:
        """The characters that would print as empty boxes."""
        if self._found.issuperset(text):
            return []
        self._found.update(filter(self.face, set(text)))
        return [character for character in dict.fromkeys(text) if character not in self._found]

    def _advance(self, character: str) -> float:
        face = self.face(character)
        return (face and face.advance(character)) or 0


@cache
def bundled_face(name: str) -> Face:
    return Face(name, (TEMPLATES / "fonts" / f"{name}.ttf").read_bytes())


@cache
def bundled_font(weight: Weight) -> Font:
    """Noto Sans, with mathematical signs, arrows and shapes from a second file."""
    text, signs = _TEXT_FILES[weight], _SIGN_FILES[weight]
    return Font(text, lambda _: bundled_face(text), Font(signs, lambda _: bundled_face(signs)))
