import io
import shutil
from dataclasses import replace

import pytest
from PIL import Image

from cardforge.app.kits import render
from cardforge.app.options import copy_theme
from cardforge.base.bundled import TEMPLATES, names_in
from cardforge.base.problems import CardforgeError
from cardforge.formats.theme_parser import THEMES, load_theme
from tests.support.pdfs import Pdf
from tests.support.sample_kits import sample_kit


@pytest.fixture
def theme(tmp_path):
    def written(text, encoding="utf-8"):
        (tmp_path / "theme.yaml").write_bytes(text.encode(encoding))
        return load_theme(tmp_path / "theme.yaml")

    return written


@pytest.mark.parametrize("name", names_in(THEMES))
def test_a_copied_theme_is_the_same_theme(name, tmp_path):
    assert load_theme(copy_theme(tmp_path / "mine.yaml", name)) == load_theme(name)
    with pytest.raises(CardforgeError, match="exists already"):
        copy_theme(tmp_path / "mine.yaml")


def test_what_is_left_out_comes_from_the_base(theme):
    mine = theme("base: ink-saver\ncolours: {brand: '#800'}\n")
    assert mine == replace(load_theme("ink-saver"), brand="#880000")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_theme_saved_by_notepad_reads_the_same(theme, encoding):
    mine = theme("Colours:\r\n  Brand: #7a0019\r\nSchool: “Santo Niño”\r\n", encoding)
    assert (mine.brand, mine.school) == ("#7A0019", "Santo Niño")


def test_every_fault_is_found_on_its_line(theme, tmp_path):
    (tmp_path / "notes.txt").write_text("no font, no picture", encoding="utf-8")
    lines = [
        "colours:",
        "  brnd: '#123456'",
        "  accent: maroonish",
        "  ink: '#FFFFEE'",
        "tokens: ['#000000']",
        "fonts:",
        "  regular: gone.ttf",
        "  bold: notes.txt",
        "logo: notes.txt",
        "school: 火",
    ]
    with pytest.raises(CardforgeError) as caught:
        theme("\n".join(lines))
    found = {problem.where.line: f"{problem.message} {problem.hint}" for problem in caught.value.problems}
    causes = {
        2: "`brand`",
        3: "a colour",
        4: "too pale",
        5: "must list 6",
        7: "no such file",
        8: "TrueType",
        9: "PNG",
        10: "U+706B",
    }
    assert list(found) == list(causes)
    assert all(cause in found[line] for line, cause in causes.items())


def test_a_font_cut_short_is_refused(theme, tmp_path):
    (tmp_path / "half.ttf").write_bytes((TEMPLATES / "fonts" / "NotoSans-Regular.ttf").read_bytes()[:200_000])
    with pytest.raises(CardforgeError, match="damaged"):
        theme("fonts: {regular: half.ttf}")


def test_a_misspelt_name_is_put_right():
    with pytest.raises(CardforgeError) as caught:
        load_theme("inksaver")
    assert caught.value.problems[0].hint == "did you mean `ink-saver`?"


def test_a_schools_font_name_and_logo_reach_the_cards(theme, tmp_path):
    shutil.copy(TEMPLATES / "fonts" / "NotoSans-Black.ttf", tmp_path / "ours.ttf")
    Image.new("CMYK", (1200, 600), (255, 0, 255, 0)).save(tmp_path / "logo.jpg")
    mine = theme("fonts: {regular: ours.ttf}\nschool: Rizal <Elementary>\nlogo: logo.jpg")
    assert mine.regular.name == mine.bold.name == mine.display.name == "ours"
    assert Image.open(io.BytesIO(mine.logo)).size == (480, 240)
    pdf = Pdf(render(sample_kit(theme=mine), ["cards"])["cards.pdf"])
    assert b"NotoSans-Regular" not in pdf.data
    assert "Rizal <Elementary>" in pdf.pages[1].text
    assert any(green > 240 and red < 15 for _, (red, green, _) in pdf.pages[1].render().getcolors(10**6))


def test_the_photocopiers_kit_has_no_colour():
    for name, data in render(sample_kit(theme="black-and-white")).items():
        for page in Pdf(data).pages if name.endswith(".pdf") else ():
            assert page.render(1).convert("HSV").getchannel("S").getextrema() == (0, 0)


def test_a_schools_name_is_never_cut_at_a_hash_in_silence(tmp_path):
    path = tmp_path / "ours.yaml"
    path.write_text("cardforge: 1\nschool: Rizal School #3\n", encoding="utf-8")
    assert load_theme(path).school == "Rizal School #3"
    path.write_text("cardforge: 1\nschool: Rizal School # 3\n", encoding="utf-8")
    with pytest.raises(CardforgeError, match="starts a comment"):
        load_theme(path)
