"""TrueType fonts and how wide their text runs."""

import threading
from functools import lru_cache
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFont

MM_PER_POINT = 25.4 / 72


class Font:
    """Get one from `load_font`: writers tell fonts apart by identity."""

    def __init__(self, path: Path, number: int) -> None:
        self.path = path
        self.embeddable = TTFont(f"{path.stem}-{number}", str(path), asciiReadable=False)
        self._glyphs: dict[int, int] = self.embeddable.face.charToGlyph

    def width(self, text: str, size: float) -> float:
        """In millimetres, for a size in points."""
        return _thousandths(self, text) * size * MM_PER_POINT / 1000

    def lacks(self, text: str) -> list[str]:
        """The characters that would print as empty boxes."""
        return [character for character in dict.fromkeys(text) if not self._glyphs.get(ord(character))]


@lru_cache(maxsize=4096)
def _thousandths(font: Font, text: str) -> float:
    """Of an em."""
    widths: dict[int, float] = font.embeddable.face.charWidths
    return sum([widths.get(ord(character), 600) for character in text])


_LOADED: dict[Path, Font] = {}
# Two threads that each made a font of one name would spoil every later PDF.
_LOADING = threading.Lock()


def load_font(path: Path) -> Font:
    with _LOADING:
        if path not in _LOADED:
            _LOADED[path] = Font(path, len(_LOADED))
        return _LOADED[path]
