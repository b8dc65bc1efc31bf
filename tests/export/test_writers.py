"""PDF, SVG and PNG show the same scene."""

import io
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image as Pillow
from PIL import ImageChops, ImageStat

from cardforge.base.bundled import TEMPLATES
from cardforge.base.geometry import Box
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Group, Image, Sheet, Style, Symbol, Text, Use
from cardforge.export.pdf import pdf_bytes, write_pdf
from cardforge.export.png import png_bytes
from cardforge.export.svg import svg_text
from cardforge.formats.font_files import parse_font
from cardforge.formats.theme_parser import load_theme
from tests.support.pdfs import Pdf

FONT = load_theme().bold
SVG = "{http://www.w3.org/2000/svg}"


def document(*sheets, title="Test"):
    return Document(title, sheets, phrase(""))


def words(text, font=FONT):
    return Sheet(100, 40, (Text(5, 20, text, font, 12, "#000000"),))


def everything():
    picture = io.BytesIO()
    two_tone = Pillow.new("RGB", (40, 40), "#00AA00")
    two_tone.paste("#AA0000", (0, 0, 40, 20))
    two_tone.save(picture, "PNG")
    dot = Symbol((shapes.rect(Box(-4, -2, 8, 4), Style("#0000FF", "#000000", 0.5), 1),), Box(-5, -3, 10, 6))
    return Sheet(
        101.6,
        50.8,
        (
            Group((shapes.circle((0, 0), 9, Style("#FF8800")),), 20, 15, 30, 1.5, clip=Box(-9, -3, 18, 12)),
            Use(dot, 60, 12, -40, 2),
            shapes.line((5, 47), (95, 47), Style(None, "#000000", 1, (4.0, 2.0), rounded=False)),
            Text(70, 42, "Señor ₱5", FONT, 28, "#14426B", "end"),
            Image(Box(78, 8, 16, 24), picture.getvalue()),
        ),
    )


def test_svg_and_png_agree():
    png = Pillow.open(io.BytesIO(png_bytes(everything(), 200))).convert("RGB")
    svg = Pillow.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg_text(everything()), dpi=200))))
    assert png.size == svg.size == (800, 400)
    assert max(ImageStat.Stat(ImageChops.difference(png, svg.convert("RGB"))).mean) < 2.5
    assert png.getpixel((680, 90)) == (170, 0, 0)


def test_a_pdf_asks_for_true_size_and_has_a_title_and_a_language():
    data = pdf_bytes([document(words("a"), title="Niño’s (deck)")], "fil")
    assert b"/PrintScaling /None" in data and b"/Lang (fil)" in data
    assert Pdf(data).title == "Niño’s (deck)"


def test_every_font_is_embedded():
    data = pdf_bytes([document(words("a"), words("b", load_theme().regular))])
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") == 2


def test_more_letters_than_one_subset_holds_are_all_found():
    text = "".join(map(chr, (*range(0xC0, 0x17F), *range(0x410, 0x450), *range(0x1EA0, 0x1EF0))))
    lines = [text[first : first + 10] for first in range(0, len(text), 10)]
    assert [page.text for page in Pdf(document(*map(words, lines))).pages] == lines


def test_two_files_with_one_face_name_both_print():
    twin = parse_font("twin.ttf", (TEMPLATES / "fonts" / "NotoSans-Bold.ttf").read_bytes(), "bold")
    assert Pdf(document(words("Жук"), words("Ωμέγα", twin))).text == "Жук Ωμέγα"


@pytest.mark.parametrize("write", [svg_text, png_bytes])
def test_no_writer_prints_an_empty_box(write):
    with pytest.raises(CardforgeError, match="U\\+706B"):
        write(words("火"))


def test_markup_stays_text_in_svg():
    typed = "<b>&amp; <img src=x>"
    root = ElementTree.fromstring(svg_text(words(typed), title=f"{typed}\x07"))
    assert [title.text for title in root.iter(f"{SVG}title")] == [typed, typed]
    assert not list(root.iter(f"{SVG}text"))


def test_several_documents_get_bookmarks():
    marked = Sheet(50, 50, words("c").items, "Part")
    data, pages = write_pdf([document(words("a"), title="One"), document(words("b"), marked, title="Two")])
    assert pages == 3
    assert Pdf(data).bookmarks == [(0, "One", 0), (0, "Two", 1), (1, "Part", 2)]


def test_threads_write_the_same_bytes():
    def write(number):
        return pdf_bytes([document(words(f"Ж {number % 2} ñ"))])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(write, range(8))) == [write(0), write(1)] * 4


def test_the_later_pages_of_a_long_file_are_packed_and_look_the_same():
    pdf = Pdf(document(*[everything()] * 202))
    assert pdf.data.count(b"/Filter /FlateDecode") == 2
    assert pdf.pages[201].render() == pdf.pages[0].render() and pdf.pages[201].text == "Señor ₱5"
