"""Reading real PDFs back: their words, their fonts and where their ink lies. Lengths are in millimetres."""

import io
import math
import weakref
from contextlib import closing
from functools import cached_property
from pathlib import Path

import pdfplumber
import pypdfium2
from PIL import ImageOps, ImageStat

from cardforge.base.geometry import Box
from cardforge.export.pdf import pdf_bytes
from cardforge.export.png import PDFIUM_LOCK

MM_PER_POINT = 25.4 / 72
_IS_INK = [255 * (level < 247) for level in range(256)]


class _Closer:
    """Closes a document and its pages under the lock, once none of them is in use."""

    def __init__(self, document):
        self.pages = []
        weakref.finalize(self, self._close, document, self.pages)

    @staticmethod
    def _close(document, _pages):
        with PDFIUM_LOCK:
            document.close()


class PdfPage:
    def __init__(self, document, index, closer):
        self.raw, self._closer = document[index], closer
        closer.pages.append(self.raw)
        self.width, self.height = (side * MM_PER_POINT for side in self.raw.get_size())

    @cached_property
    def text(self):
        """Every word in the order drawn, with single spaces between."""
        with PDFIUM_LOCK, closing(self.raw.get_textpage()) as words:
            return " ".join(words.get_text_range().split())

    def type_sizes(self):
        """The size in points, as printed, of each piece of text."""
        return set(_type_sizes(self.raw.get_objects(max_depth=1), self.raw, 1))

    def render(self, per_mm=2):
        with PDFIUM_LOCK, closing(self.raw.render(scale=per_mm * MM_PER_POINT, rev_byteorder=True)) as bitmap:
            return bitmap.to_pil().convert("RGB")

    def ink_box(self, per_mm=4):
        """The box round all that is not white, to the nearest pixel outward; None on a blank page."""
        picture = self.render(per_mm)
        return ink_box(picture, picture.width / self.width, picture.height / self.height)

    def ink(self):
        """Square millimetres of full ink, averaged over cyan, magenta and yellow."""
        return sum(ImageStat.Stat(ImageOps.invert(self.render())).mean) / 765 * self.width * self.height


def _type_sizes(objects, page, scale):
    for one in objects:
        matrix = one.get_matrix()
        own_scale = scale * math.hypot(matrix.a, matrix.b)
        if one.type == pypdfium2.raw.FPDF_PAGEOBJ_TEXT:
            yield round(one.get_font_size() * own_scale, 2)
        elif one.type == pypdfium2.raw.FPDF_PAGEOBJ_FORM:
            yield from _type_sizes(page.get_objects(max_depth=1, form=one), page, own_scale)


def ink_box(picture, across, down):
    """`across` and `down` are the picture's pixels to a millimetre."""
    found = picture.point(_IS_INK * 3).getbbox()
    if found is None:
        return None
    left, top, right, bottom = found
    return Box(left / across, top / down, (right - left) / across, (bottom - top) / down)


class Pdf:
    """From bytes, a path, or a piece's `Document`."""

    def __init__(self, source):
        if isinstance(source, str | Path):
            source = Path(source).read_bytes()
        self.data = source if isinstance(source, bytes) else pdf_bytes([source])
        # A studio under test draws its previews on another thread of this process.
        with PDFIUM_LOCK:
            self._document = pypdfium2.PdfDocument(self.data)
            closer = _Closer(self._document)
            self.pages = [PdfPage(self._document, index, closer) for index in range(len(self._document))]

    @property
    def text(self):
        return " ".join(page.text for page in self.pages)

    @property
    def title(self):
        return self._document.get_metadata_value("Title")

    @property
    def bookmarks(self):
        """(level, title, page counted from 0) for each."""
        return [(one.level, one.get_title(), one.get_dest().get_index()) for one in self._document.get_toc()]

    def plumbed(self):
        """A pdfplumber document, for the positions of words and lines. It is slow, and ignores clipping."""
        return pdfplumber.open(io.BytesIO(self.data))


def assert_printable(pdf, paper, per_mm=4, sizes=True):
    """Every page is `paper` (a `Page`), upright or turned, with ink, none in the margin or under 8 pt."""
    assert pdf.pages
    for number, page in enumerate(pdf.pages, 1):
        held = paper if (page.width < page.height) == (paper.width < paper.height) else paper.turned()
        assert abs(page.width - held.width) < 0.01 and abs(page.height - held.height) < 0.01, number
        ink, allowed = page.ink_box(per_mm), held.area.inset(-1.2 / per_mm)  # a pixel's grace
        assert ink, f"page {number} is blank"
        assert allowed.x <= ink.x and ink.right <= allowed.right, f"page {number}: {ink} leaves {allowed}"
        assert allowed.y <= ink.y and ink.bottom <= allowed.bottom, f"page {number}: {ink} leaves {allowed}"
        assert not sizes or min(page.type_sizes(), default=8) >= 7.99, f"page {number} has text under 8 pt"
