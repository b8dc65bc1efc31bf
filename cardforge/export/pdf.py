"""Sheets as a PDF: vector art, embedded fonts and text that can be selected."""

import io
import math
import re
import threading
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from cardforge.base import __version__
from cardforge.base.geometry import Box
from cardforge.drawing.fonts import MM_PER_POINT, Face, Font, bundled_face
from cardforge.drawing.raster import raster_of
from cardforge.drawing.scene import Document, Group, Image, Item, Path, Sheet, Style, Symbol, Text, Use
from cardforge.drawing.text import checked_text, left_edge
from cardforge.drawing.theme import WHITE, channels
from cardforge.export.inks import inks, text_inks

# ASCII85 makes every stream a quarter larger, and is slow without reportlab's optional C part.
rl_config.useA85 = 0

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
# The viewer preferences are of PDF 1.7. A print shop's file has none, as older presses read only 1.4.
_VERSION, _SHOP_VERSION = (1, 7), (1, 4)
_PAGES_HELD_AS_TEXT = 200
_SEGMENTS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}

# reportlab's font registry is global, and a font is cut down by seeking in one shared buffer.
_FONTS_LOCK = threading.Lock()

_SHOWN = re.compile(r"(/\S+) \S+ Tf .*?\((.*)\) Tj", re.DOTALL)


class Pdf(NamedTuple):
    data: bytes
    pages: int


def pdf_bytes(documents: Sequence[Document], language: str = "en", title: str = "") -> bytes:
    return write_pdf(documents, language, title).data


def write_pdf(documents: Sequence[Document], language: str = "en", title: str = "") -> Pdf:
    """Several documents make one file, with a bookmark for each. The title defaults to the first one's."""
    writer = _Writer(title or documents[0].title, language, documents[0].cmyk)
    is_combined = len(documents) > 1
    for document in documents:
        for index, sheet in enumerate(document.sheets):
            if is_combined and index == 0:
                writer.bookmark(document.title, level=0)
            if sheet.bookmark:
                writer.bookmark(sheet.bookmark, level=int(is_combined))
            writer.add(sheet)
    duplex = documents[0].duplex
    if duplex and not is_combined:
        writer.canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
    return Pdf(writer.finish(), writer.pages)


class _Writer:
    """Writes drawing operators itself: the canvas's own methods are several times slower."""

    def __init__(self, title: str, language: str, cmyk: bool) -> None:
        self._cmyk = cmyk
        new_canvas: Any = Canvas  # its stubs take the font's name for a number
        self.canvas = new_canvas(
            io.BytesIO(),
            invariant=1,
            pageCompression=1,
            pdfVersion=_SHOP_VERSION if cmyk else _VERSION,
            lang=language,
            # Without a first font of ours, every page would name Helvetica, which is not embedded.
            initialFontName=_registered(bundled_face("NotoSans-Bold")),
        )
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator(f"Cardforge {__version__}")
        if not cmyk:
            self.canvas.setViewerPreference("PrintScaling", "None")
            self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.pages = 0
        self._emit = self.canvas.addLiteral
        self._forms: dict[Symbol | bytes, str] = {}
        self._letters: dict[Font, _Letters] = {}
        self._bookmarks = 0

    def bookmark(self, title: str, level: int) -> None:
        self._bookmarks += 1
        key = f"mark{self._bookmarks}"
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(title, key, level, closed=True)

    def add(self, sheet: Sheet) -> None:
        points = 1 / MM_PER_POINT
        size = round(sheet.width * points, 4), round(sheet.height * points, 4)
        self.canvas.setPageSize(size)
        if sheet.bleed:
            cut = round(sheet.bleed * points, 4)
            self.canvas.setBleedBox((0, 0, *size))
            self.canvas.setTrimBox((cut, cut, size[0] - cut, size[1] - cut))
        self._emit(f"{points:.7f} 0 0 {-points:.7f} 0 {size[1]} cm")
        self._draw(sheet.items)
        self.canvas.showPage()
        self.pages += 1
        if self.pages > _PAGES_HELD_AS_TEXT:
            _pack_last_page(self.canvas)

    def finish(self) -> bytes:
        with _FONTS_LOCK:
            data: bytes = self.canvas.getpdfdata()
        return data

    def _draw(self, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Use):
                symbol, x, y, angle, scale = item
                self._place(self._forms.get(symbol) or self._define(symbol), _transform(x, y, angle, scale))
            elif isinstance(item, Text):
                self._text(item)
            elif isinstance(item, Path):
                self._path(item)
            elif isinstance(item, Group):
                self._group(item)
            else:
                self._image(item)

    def _place(self, form: str, transform: str) -> None:
        self._emit(transform)
        self.canvas.doForm(form)
        self._emit("Q")

    def _begin_form(self, key: Symbol | bytes, box: Box) -> str:
        name = self._forms[key] = str(len(self._forms))
        self.canvas.beginForm(name, box.x, box.y, box.right, box.bottom)
        return name

    def _define(self, symbol: Symbol) -> str:
        # A form clips to its box, and would shave the soft edge of a stroke that only just fits.
        name = self._begin_form(symbol, symbol.box.inset(-0.05 * max(symbol.box.width, symbol.box.height)))
        self._draw(symbol.items)
        self.canvas.endForm()
        return name

    def _image(self, image: Image) -> None:
        if image.data not in self._forms:
            self._begin_form(image.data, Box(0, 0, 1, 1))
            picture = _Picture(image.data, cmyk=self._cmyk)
            self._emit(f"{picture.clip}\n1 0 0 -1 0 {picture.height} cm")
            self.canvas.drawImage(picture, 0, 0)
            self.canvas.endForm()
        box = image.box
        transform = f"q {box.width:.3f} 0 0 {box.height:.3f} {box.x:.3f} {box.y:.3f} cm"
        self._place(self._forms[image.data], transform)

    def _group(self, group: Group) -> None:
        self._emit(_transform(group.x, group.y, group.angle, group.scale))
        if group.clip:
            self._emit("{:.3f} {:.3f} {:.3f} {:.3f} re W n".format(*group.clip))
        self._draw(group.items)
        self._emit("Q")

    def _path(self, path: Path) -> None:
        if path.commands:
            prepare, paint = _paint(path.style, self._cmyk)
            segments = [_SEGMENTS[letter] % numbers for letter, numbers in path.commands]
            self._emit(f"{prepare} {' '.join(segments)} {paint}")

    def _text(self, text: Text) -> None:
        if text.font not in self._letters:
            self._letters[text.font] = _Letters(text.font, self.canvas)
        shown = self._letters[text.font].operators(checked_text(text))
        colour, em = _colour(text.colour, self._cmyk, True), f"{text.size * MM_PER_POINT:.5f}"
        self._emit(f"BT {colour} {em} 0 0 -{em} {left_edge(text):.3f} {text.y:.3f} Tm {shown} ET")


def _pack_last_page(canvas: Any) -> None:
    """Compresses the page at once, where reportlab would hold all pages as text until the end.

    Only this reaches inside the canvas. With a reportlab that is built otherwise, it does nothing.
    """
    doc: Any = pdfdoc  # its stubs are incomplete
    with suppress(AttributeError):
        document = canvas._doc
        page = document.Pages.pages[-1]
        if page.XObjects:
            page.XObjects = doc.format(page.XObjects, document)
        described = doc.PDFDictionary({"Filter": doc.PDFName("FlateDecode")})
        page.Contents, page.stream = doc.PDFStream(described, zlib.compress(page.stream.encode(), 3)), None


@lru_cache(maxsize=4096)
def _transform(x: float, y: float, angle: float, scale: float) -> str:
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    linear = (f"{round(value, 5) + 0.0:.5f}".rstrip("0").rstrip(".") for value in (cos, sin, -sin, cos))
    return f"q {' '.join(linear)} {x:.3f} {y:.3f} cm"


@lru_cache(maxsize=1024)
def _colour(colour: str, cmyk: bool, is_text: bool = False) -> str:
    """The operator that chooses it for filling. In capitals, it is that for stroking."""
    parts = (text_inks if is_text else inks)(*channels(colour)) if cmyk else channels(colour)
    return " ".join(f"{round(part, 4):.3g}" for part in parts) + (" k" if cmyk else " rg")


@lru_cache(maxsize=1024)
def _paint(style: Style, cmyk: bool) -> tuple[str, str]:
    """The operators that go before a path, and the one that paints it."""
    fill = _colour(style.fill, cmyk) if style.fill else ""
    if not style.stroke:
        return fill, "f" if fill else "n"
    dash, ends = " ".join(f"{length:.3f}" for length in style.dash), int(style.rounded)
    stroke = f"{_colour(style.stroke, cmyk).upper()} {style.width:.4f} w {ends} J {ends} j [{dash}] 0 d"
    return f"{fill} {stroke}", "B" if fill else "S"


@cache
def _registered(face: Face) -> str:
    """The name by which a canvas now knows the face."""
    with _FONTS_LOCK:
        pdfmetrics.registerFont(face.embeddable)
    return face.name


class _Letters(dict[int, str]):
    """For `str.translate`: what stands for each letter of one font, within a string of one PDF.

    reportlab is slow at text, so it is asked just once how it writes each letter.
    """

    def __init__(self, font: Font, canvas: Any) -> None:
        self._font, self._canvas = font, canvas
        self._usual_subset = ""

    def operators(self, text: str) -> str:
        """They show the text at a size of 1. The font must have its letters."""
        letters = text.translate(self)
        return f"{self._usual_subset} 1 Tf ({letters}) Tj" if letters else ""

    def __missing__(self, code: int) -> str:
        character = " " if chr(code).isspace() else chr(code)
        face = self._font.face(character)
        assert face
        line = self._canvas.beginText()
        line.setFont(_registered(face), 1)
        with _FONTS_LOCK:
            line.textOut(character)
        [(subset, letter)] = _SHOWN.findall(line.getCode())
        self._usual_subset = self._usual_subset or subset
        if subset != self._usual_subset:
            letter = f") Tj {subset} 1 Tf ({letter}) Tj {self._usual_subset} 1 Tf ("
        self[code] = letter
        return str(letter)


class _Picture(ImageReader):
    """A PNG or JPEG as reportlab takes it for an image object. Its own reader needs Pillow, which the
    one-file edition lacks.

    `clip` scales it to the unit square, and cuts its clear parts away: print shops refuse transparency.
    """

    def __init__(self, data: bytes, *, cmyk: bool) -> None:
        picture = raster_of(data)
        self.width, self.height, pixels = picture.on(WHITE)
        spans = [f"{start} {row} {end - start} 1 re" for row, start, end in picture.spans()]
        clip = "\n".join([*spans, "W n"]) if pixels != picture.data and spans else ""
        self.clip = f"{1 / self.width:.9f} 0 0 {1 / self.height:.9f} 0 0 cm {clip}"
        if cmyk:
            colours = [pixels[at : at + 3] for at in range(0, len(pixels), 4)]
            converted = {one: _ink_bytes(one) for one in set(colours)}
            samples = bytearray().join(map(converted.__getitem__, colours))
        else:
            samples = bytearray(pixels)
            del samples[3::4]
        self._samples, self.mode, self._dataA = bytes(samples), "CMYK" if cmyk else "RGB", None

    def getSize(self) -> tuple[int, int]:  # noqa: N802
        return self.width, self.height

    def getRGBData(self) -> bytes:  # noqa: N802
        return self._samples

    def jpeg_fh(self) -> None:
        return None


def _ink_bytes(colour: bytes) -> bytes:
    return bytes(int(255 * ink + 1e-6) for ink in inks(*(part / 255 for part in colour)))
