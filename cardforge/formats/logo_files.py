"""A school's logo, from a PNG, JPEG or SVG file."""

import io
import re
import warnings
from functools import lru_cache
from typing import Any

from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.drawing.raster import MAX_PLAIN_PIXELS, Raster, from_plain_png
from cardforge.drawing.scene import Colour

_MAX_PIXELS = 25_000_000
# A logo is printed at most 40 mm wide.
_SIDE = 480
_WHITISH = 225  # a pixel whose every channel has this much can hardly be told from paper
_SVG = re.compile(rb"<(\w+:)?svg[\s>]")
_LINKED_PICTURE = re.compile(r"""<(?:\w+:)?(?:image|feImage)\b[^>]*?href\s*=\s*["']\s*(?!data:|#)""")


@lru_cache(maxsize=2)
def parse_logo(name: str, data: bytes, plate: Colour) -> bytes:
    """The picture as a small, plain PNG; a white one is laid on `plate`. Raises `Fault`."""
    picture = from_plain_png(data, MAX_PLAIN_PIXELS) or _decoded(name, data)
    if _is_white(picture):
        if min(picture.on("#000000").data) >= _WHITISH or not any(picture.spans()):
            raise Fault(phrase("problem.logo_blank", name=name))
        picture = picture.padded(max(picture.width, picture.height) // 12).on(plate)
    return picture.png()


@lru_cache(maxsize=2)
def in_grey(logo: bytes) -> bytes:
    """Of a picture from `parse_logo`."""
    picture = from_plain_png(logo, 2 * MAX_PLAIN_PIXELS)
    assert picture
    return picture.grey().png()


def _is_white(picture: Raster) -> bool:
    """Whether most of it, and most of its outline, would vanish on paper."""
    data = picture.data
    white = bytes(darkest >= _WHITISH for darkest in map(min, data[::4], data[1::4], data[2::4]))
    spans = [
        white[row * picture.width + start : row * picture.width + end] for row, start, end in picture.spans()
    ]
    seen, whites = sum(map(len, spans)), sum(span.count(1) for span in spans)
    if seen == len(white):
        return whites == seen
    return 2 * whites >= seen and sum(span[0] + span[-1] for span in spans) >= len(spans)


def _decoded(name: str, data: bytes) -> Raster:
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise Fault(phrase("problem.logo_needs_page", name=name)) from None
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and _SVG.search(data):
        data = _svg_as_png(name, data)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as given,
        ):
            given.draft(None, (_SIDE, _SIDE))
            if given.width * given.height > _MAX_PIXELS:
                raise Image.DecompressionBombError
            picture = _in_eight_bits(ImageOps.exif_transpose(given))
    except Image.DecompressionBombError:
        raise Fault(phrase("problem.logo_too_large", name=name)) from None
    except (OSError, ValueError, SyntaxError):
        raise Fault(phrase("problem.logo_damaged", name=name)) from None
    picture.thumbnail((_SIDE, _SIDE), Image.Resampling.LANCZOS)
    return Raster(picture.width, picture.height, picture.tobytes())


def _in_eight_bits(picture: Any) -> Any:
    """As RGBA. Left to itself, Pillow clips 16-bit grey to white."""
    if not picture.mode.startswith("I"):
        return picture.convert("RGBA")
    clear, wide = picture.info.pop("transparency", None), picture.convert("I")
    grey = wide.point([level >> 8 for level in range(2**16)], "L").convert("RGBA")
    grey.putalpha(wide.point([255 * (level != clear) for level in range(2**16)], "L"))
    return grey


def _svg_as_png(name: str, data: bytes) -> bytes:
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        raise Fault(phrase("problem.logo_needs_page", name=name)) from None
    from cardforge.base.bundled import TEMPLATES

    text = data.decode("utf-8-sig", "replace")
    if _LINKED_PICTURE.search(text):
        raise Fault(phrase("problem.logo_links_out", name=name))
    # Words in a font that this computer lacks are set in ours, and so don't vanish.
    fonts: dict[str, Any] = dict.fromkeys(("font_family", "serif_family", "sans_serif_family"), "Noto Sans")
    fonts |= {"font_dirs": [str(TEMPLATES / "fonts")], "skip_system_fonts": "<text" not in text}
    try:
        return bytes(svg_to_bytes(svg_string=text, width=_SIDE, height=_SIDE, dpi=96, **fonts))
    except ValueError:
        raise Fault(phrase("problem.logo_damaged", name=name)) from None
