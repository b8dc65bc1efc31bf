import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from cardforge.base.bundled import TEMPLATES, names_in
from cardforge.drawing.icons import token
from cardforge.drawing.scene import Sheet, Use
from cardforge.drawing.sticks import Placement, draw_sticks, stick_symbol
from cardforge.export.png import png_bytes
from cardforge.formats.theme_parser import load_theme
from tests.support.pdfs import ink_box

THEMES = names_in(TEMPLATES / "themes")


def in_grey(symbol, scale):
    sheet = Sheet(24, 24, (Use(symbol, 12, 12, scale=scale),))
    return Image.open(io.BytesIO(png_bytes(sheet, dpi=254))).convert("L")


def darkness(picture):
    return 255 - ImageStat.Stat(picture).mean[0]


@pytest.mark.parametrize("look", ["match", "popsicle"])
@pytest.mark.parametrize("theme", THEMES)
def test_kept_taken_and_laid_sticks_differ_in_grey(theme, look):
    plain, taken, laid = (
        in_grey(stick_symbol(load_theme(theme), look, s), 2) for s in ("plain", "taken", "laid")
    )
    assert darkness(laid) > 1.4 * darkness(plain)
    heights = [ink_box(one.convert("RGB"), 10, 10).height for one in (plain, taken, laid)]
    assert heights[1] > 1.3 * max(heights[0], heights[2]), "a taken stick's cross stands out from it"


@pytest.mark.parametrize("theme", THEMES)
def test_tokens_differ_in_shape_whatever_their_colour(theme):
    alike = replace(load_theme(theme), tokens=("#000000",) * 6)
    pictures = [in_grey(token(alike, index), 1) for index in range(6)]
    for index, first in enumerate(pictures):
        for second in pictures[:index]:
            assert ImageStat.Stat(ImageChops.difference(first, second)).mean[0] > 5


def test_a_head_follows_from_the_place_alone():
    def drawn(stick):
        return draw_sticks([stick], Placement(0, 0, 10), load_theme())

    for x1, y1, x2, y2 in [(0, 0, 1, 0), (0, 0, 0, 1), (0, 0, 0.5, 0.866), (0, 0.866, 0.5, 0)]:
        assert drawn((x1, y1, x2, y2)) == drawn((x2, y2, x1, y1))
