import io
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from cardforge.export.png import png_bytes
from cardforge.export.svg import svg_text
from cardforge.game.board import Bell, Board
from cardforge.game.rules import Rules
from cardforge.kit.board.sheet import board, board_sheet
from tests.support.browser import browser  # noqa: F401 - a fixture
from tests.support.pdfs import Pdf
from tests.support.sample_kits import sample_kit

SVG = "{http://www.w3.org/2000/svg}"
DPI = 96  # a browser's


def spaces_of(svg):
    """Each space's kind, centre and lettering, from start to finish."""
    found = []
    for group in ElementTree.fromstring(svg).iter(f"{SVG}g"):
        if group.get("class", "").startswith("space "):
            centre = tuple(map(float, re.findall(r"[\d.]+", group.get("transform"))))
            words = " ".join(title.text for title in group.findall(f"{SVG}g/{SVG}title"))
            found.append((group.get("class").split()[1], centre, words))
    return found


def opened(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def share_unlike(first, second):
    """Of the pixels, after a blur that forgives how each program smooths an edge."""
    assert abs(first.width - second.width) <= 1 and abs(first.height - second.height) <= 1
    blurred = [one.resize(first.size).filter(ImageFilter.BoxBlur(2)) for one in (first, second)]
    levels = ImageChops.difference(*blurred).convert("L").histogram()
    return sum(levels[60:]) / sum(levels)


@pytest.fixture(scope="module")
def classic():
    return svg_text(board_sheet(sample_kit()))


@pytest.fixture(scope="module")
def rendered(classic):
    return opened(bytes(resvg_py.svg_to_bytes(svg_string=classic, dpi=DPI, skip_system_fonts=True)))


def test_the_classic_board_has_its_77_spaces(classic):
    spaces = spaces_of(classic)
    assert Counter((kind, words) for kind, _, words in spaces) == {
        ("start", "START HERE"): 1,
        ("finish", "FINISH HERE"): 1,
        ("bell", "GO BACK TO START"): 2,
        ("bell", "GO BACK 7 SPACES"): 4,
        ("bell", "MOVE FORWARD 4 SPACES"): 3,
        ("plain", ""): 66,
    }
    bells = [index for index, (kind, _, _) in enumerate(spaces) if kind == "bell"]
    assert bells == [8, 15, 23, 30, 38, 46, 54, 63, 71]
    assert (spaces[0][0], spaces[76][0]) == ("start", "finish")


def test_every_circle_is_plain_orange_under_a_20_mm_token(classic, rendered):
    per_mm = DPI / 25.4
    for kind, (x, y), _ in spaces_of(classic):
        if kind == "plain":
            spots = [(0, 0), (10, 0), (-10, 0), (0, 10), (0, -10), (7, 7), (-7, -7)]
            colours = {rendered.getpixel(((x + dx) * per_mm, (y + dy) * per_mm)) for dx, dy in spots}
            assert colours == {(0xF2, 0x8C, 0x1B)}


def test_the_svg_needs_no_font_and_looks_like_the_pdf(rendered):
    assert share_unlike(rendered, opened(png_bytes(board_sheet(sample_kit()), DPI))) < 0.0002


def test_the_svg_looks_the_same_in_a_browser(classic, rendered, browser):  # noqa: F811
    page = browser.new_page(viewport={"width": rendered.width, "height": rendered.height})
    page.set_content(f'<body style="margin: 0; overflow: hidden">{classic}')
    assert share_unlike(rendered, opened(page.screenshot())) < 0.0002


def test_another_board_has_its_own_captions():
    own = Board(6, (Bell(1, "forward", 1), Bell(2, "back", 12), Bell(3, "start")))
    spaces = spaces_of(svg_text(board_sheet(sample_kit(deck={"board": own}))))
    assert [words for _, _, words in spaces] == [
        "START HERE",
        "MOVE FORWARD 1 SPACE",
        "GO BACK 12 SPACES",
        "GO BACK TO START",
        "",
        "FINISH HERE",
    ]


@pytest.mark.parametrize(("spaces", "pages"), [(2, 1), (12, 1), (30, 3), (77, 5)])
def test_a_shorter_board_takes_less_paper(spaces, pages):
    assert len(Pdf(board(sample_kit(deck={"board": Board(spaces)}))).pages) == pages


@pytest.mark.parametrize("together", [False, True])
def test_the_reminder_follows_the_rules(together):
    text = Pdf(board(sample_kit(deck={"rules": Rules(together=together)}))).text
    assert ("try another card" in text) is not together
    assert ("Everyone rolls" in text) is together
