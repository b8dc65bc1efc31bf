"""What a print shop checks before it takes a file."""

import io
import re
import shutil
import subprocess
import zlib
from dataclasses import replace

import pytest
from PIL import Image

from cardforge.app.build import build
from cardforge.app.kits import render
from cardforge.drawing.raster import Raster
from cardforge.formats.theme_parser import load_theme
from cardforge.kit.registry import PIECES
from tests.support.pdfs import Pdf
from tests.support.sample_kits import ONE_OF_EACH, sample_kit

EIGHTH = 9  # of an inch, in points
THEME = replace(load_theme(), school="Rizal", logo=Raster(2, 1, b"\x10\0\0\xff\0\0\0\0").png())


@pytest.fixture(scope="module", params=["shop", "shop-board"])
def shop(request):
    return Pdf(render(sample_kit(theme=THEME), [request.param])[f"{request.param}.pdf"])


def operators(pdf):
    streams = [zlib.decompress(one) for one in re.findall(rb"stream\r?\n(.*?)endstream", pdf.data, re.S)]
    return b"\n".join(one for one in streams if one.isascii() and b" cm" in one).decode()


def test_each_side_of_each_card_has_a_page_of_its_own():
    pdf = Pdf(render(sample_kit(), ["shop"])["shop.pdf"])
    assert len(pdf.pages) == 2 * len(ONE_OF_EACH)
    assert "Slip" in pdf.pages[0].text and "Test Race" in pdf.pages[1].text
    assert {(page.raw.get_mediabox(), page.raw.get_trimbox()) for page in pdf.pages} == {
        ((0, 0, 198, 270), (9, 9, 189, 261))
    }


def test_colour_runs_to_the_edge_of_the_bleed_and_text_keeps_to_the_safe_zone(shop):
    for page in shop.pages:
        _, _, width, height = page.raw.get_bleedbox()
        assert page.raw.get_trimbox() == pytest.approx((EIGHTH, EIGHTH, width - EIGHTH, height - EIGHTH))
        picture, text = page.render(1), page.raw.get_textpage()
        assert (255, 255, 255) not in (picture.getpixel((0, 0)), picture.getpixel((-2, -2)))
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, width - right, height - top) >= 2 * EIGHTH


def test_there_are_only_four_inks_and_nothing_is_transparent(shop):
    drawn = operators(shop)
    assert not re.search(r" (rg|RG|g|G|gs)\s|/RGB", drawn) and "BI " not in drawn
    assert not re.search(rb"/SMask|/DeviceRGB|/Transparency|/ca ", shop.data)
    assert (
        max(sum(map(float, inks.split())) for inks in re.findall(r"((?:[\d.]+ ){4})[kK]\s", drawn)) <= 2.401
    )
    assert shop.data.startswith(b"%PDF-1.4") and b"/ViewerPreferences" not in shop.data
    assert shop.data.count(b"/BaseFont") == shop.data.count(b"/FontFile2")


def test_black_text_takes_black_ink_alone():
    with Pdf(render(sample_kit(), ["shop"])["shop.pdf"]).plumbed() as pdf:
        [task] = pdf.pages[0].search("Move")
    assert {tuple(letter["non_stroking_color"]) for letter in task["chars"]} == {(0, 0, 0, 1)}


def test_pictures_show_their_bleed():
    files = render(sample_kit(ONE_OF_EACH[3], bleed=3.175, dpi=100), ["pictures"])
    for name in ("card-1", "back"):
        picture = Image.open(io.BytesIO(files[f"pictures/{name}.png"]))
        assert picture.size == (275, 375) and picture.getpixel((0, 0)) != (255, 255, 255)


def test_every_pdf_is_sound_and_states_a_version_that_has_its_keys(tmp_path):
    (tmp_path / "logo.png").write_bytes(THEME.logo)
    pieces = [
        name for name, piece in PIECES.items() if piece.document and name not in ("shop-board", "class")
    ]
    files = build(None, tmp_path, only=pieces, cards="1-2", backs="duplex", logo=tmp_path / "logo.png").files
    assert "shop-board.pdf" in [file.name for file in files]
    for path in (file.path for file in files if file.pages):
        data = path.read_bytes()
        assert data[:8] == (b"%PDF-1.7" if b"/PrintScaling" in data else b"%PDF-1.4")
        if qpdf := shutil.which("qpdf"):
            checked = subprocess.run([qpdf, "--check", path], capture_output=True, check=False)
            assert checked.returncode == 0, checked.stderr


@pytest.mark.parametrize(("piece", "inks"), [("shop", b"CMYK"), ("cards", b"RGB")])
def test_a_logo_is_one_image_object(tmp_path, piece, inks):
    (tmp_path / "logo.png").write_bytes(THEME.logo)
    data = (
        build(None, tmp_path, only=piece, cards="1-2", logo=tmp_path / "logo.png").files[0].path.read_bytes()
    )
    [image] = re.findall(rb"<<[^<>]*/Subtype /Image[^<>]*>>", data)
    assert b"/ColorSpace /Device" + inks in image
