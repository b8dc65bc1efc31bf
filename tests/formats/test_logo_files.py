import io
import sys

import pytest
from PIL import Image as Pillow
from PIL import ImageDraw

from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.drawing import shapes
from cardforge.drawing.raster import Raster
from cardforge.drawing.scene import Document, Image, Sheet, Style
from cardforge.export.pdf import pdf_bytes
from cardforge.export.png import page_png
from cardforge.formats.logo_files import parse_logo
from tests.support.pdfs import Pdf

PLATE, GROUND = "#14426B", (255, 255, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="10mm" viewBox="0 0 20 10">{}</svg>'


def png(mode, ground, middle=None, outline=None, **how):
    picture = Pillow.new(mode, (40, 40), ground)
    if middle is not None:
        ImageDraw.Draw(picture).rectangle((10, 10, 29, 29), middle, outline)
    picture.save(file := io.BytesIO(), "PNG", **how)
    return file.getvalue()


def on_yellow(data):
    box = Box(0, 0, 40, 40)
    items = shapes.rect(box, Style("#FFFF00")), Image(box, parse_logo("logo", data, PLATE))
    return Document("", [Sheet(40, 40, items)], phrase(""))


@pytest.mark.parametrize(
    ("data", "corner", "middle"),
    [
        (png("I;16", 0xC0C0, 0x2020), (192,) * 3, (32,) * 3),
        (png("I;16", 0xC0C0, 0x2020, transparency=0xC0C0), GROUND, (32,) * 3),
        (png("RGBA", (0, 0, 0, 0), (200, 0, 0, 255)), GROUND, (200, 0, 0)),
        (png("RGBA", (0, 0, 0, 0), "white"), (0x14, 0x42, 0x6B), (255,) * 3),
        (png("RGBA", (0, 0, 0, 0), "white", "black"), GROUND, (255,) * 3),
        (png("RGB", "white", "black"), (255,) * 3, (0,) * 3),
        (SVG.format('<circle cx="10" cy="5" r="4" fill="#00f"/>').encode(), GROUND, (0, 0, 255)),
    ],
    ids=["16-bit", "16-bit, clear", "clear", "white", "outlined", "opaque", "svg"],
)
def test_a_logo_is_printed_as_it_looks_and_can_be_seen(data, corner, middle):
    page = Pdf(on_yellow(data)).pages[0].render(2)
    assert (page.getpixel((4, 4)), page.getpixel((40, 40))) == (corner, middle)


def test_an_svg_keeps_its_shape_and_its_words():
    logo = parse_logo(
        "logo.svg", SVG.format('<text y="8" font-size="9" font-family="Gone">RES</text>').encode(), PLATE
    )
    picture = Pillow.open(io.BytesIO(logo))
    assert picture.width == 480 and picture.height == pytest.approx(240, abs=2) and picture.getbbox()


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (png("RGB", "white"), "logo_blank"),
        (png("RGBA", (0, 0, 0, 0)), "logo_blank"),
        (SVG.format('<image href="seal.png"/>').encode(), "logo_links_out"),
        (SVG.format("<g>").encode(), "logo_damaged"),
        (Raster(1, 1, b"\0\0\0\xff").png()[:43], "logo_damaged"),
    ],
    ids=range(5),
)
def test_a_logo_that_would_not_show_is_refused(data, code):
    with pytest.raises(Fault) as caught:
        parse_logo("logo", data, PLATE)
    assert caught.value.problem().code == code


def test_the_studios_plain_png_is_printed_and_previewed_without_pillow(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "PIL", None)
        preview = page_png(pdf_bytes([on_yellow(Raster(2, 1, b"\xc8\0\0\xff\0\0\0\0").png())]), 0, 50.8)
    picture = Pillow.open(io.BytesIO(preview))
    assert (picture.getpixel((4, 40)), picture.getpixel((76, 40))) == ((200, 0, 0), GROUND)
