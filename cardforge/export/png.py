"""Sheets as PNG pictures. They are rendered from the PDF, so they show what will print."""

import math
import threading
from collections.abc import Iterator, Sequence

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.drawing.raster import plain_png
from cardforge.drawing.scene import Document, Sheet
from cardforge.export.pdf import pdf_bytes

# PDFium may be entered by only one thread at a time.
PDFIUM_LOCK = threading.RLock()
_SHEETS_TO_A_PDF = 50


def png_bytes(sheet: Sheet, dpi: float = 150) -> bytes:
    return next(sheet_pngs([sheet], dpi))


def sheet_pngs(sheets: Sequence[Sheet], dpi: float) -> Iterator[bytes]:
    """Many sheets share one PDF, so that their fonts are embedded once."""
    for first in range(0, len(sheets), _SHEETS_TO_A_PDF):
        some = sheets[first : first + _SHEETS_TO_A_PDF]
        pdf = pdf_bytes([Document("", some, phrase(""))])
        for index in range(len(some)):
            yield page_png(pdf, index, dpi)


def page_png(pdf: bytes, index: int, dpi: float = 150, longest: float = math.inf) -> bytes:
    """One page of a PDF, counted from 0. A page longer than `longest` mm is shown as if it were that long."""
    try:
        import pypdfium2
    except ImportError:
        raise CardforgeError(Problem(phrase("problem.no_pdfium"))) from None
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        dpi *= min(1, longest / (max(page.get_size()) * 25.4 / 72))
        # PDFium rounds the size up; a hair less keeps 750.0001 pixels from becoming 751.
        bitmap = page.render(scale=dpi / 72 * (1 - 1e-6), rev_byteorder=True)
        width, height, stride, pixels = bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer)
        bitmap.close()
    rows = (pixels[start : start + 3 * width] for start in range(0, height * stride, stride))
    return plain_png(width, height, rows, has_alpha=False, dpi=dpi)
