"""The Print page, used as a teacher would."""

import io
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from cardforge.base.bundled import TEMPLATES
from tests.support.pdfs import Pdf
from tests.support.steps import button, choose_file, saved_by, unfold


@pytest.fixture
def page(studio, visit, deck_file, tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", str(tmp_path / "home"))
    return visit(f"{studio(deck_file).address}#/print")


def downloaded(page, label="Download PDF"):
    expect(page.locator(".preview")).to_have_attribute("aria-busy", "false")
    with page.expect_download() as download:
        page.locator(".printing").get_by_role("button", name=label).click()
    return download.value.path().read_bytes()


def test_choices_outlast_another_view_and_a_reload_and_can_be_undone(page):
    page.get_by_label("Language of the kit").select_option("fil")
    unfold(page, "Which cards")
    page.get_by_label("Only these cards").fill("2")
    page.get_by_role("button", name="Worksheet").click()
    page.get_by_role("link", name="Cards").click()
    page.get_by_role("link", name="Print").click()
    page.reload()
    expect(page.get_by_label("Language of the kit")).to_have_value("fil")
    expect(page.get_by_text("More choices 1 changed")).to_be_visible()
    assert b"/Lang (fil)" in downloaded(page)
    expect(page.get_by_role("button", name="Worksheet")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Undo my choices").click()
    assert b"/Lang (en)" in downloaded(page)


def test_a_bad_value_is_named_by_its_label_and_its_field_unfolds(page):
    unfold(page, "Which cards")
    page.get_by_label("Sets of cards").fill("0")
    page.reload()
    expect(page.locator(".preview")).to_contain_text("Sets of cards can't be 0. Use a number from 1 to 100.")
    page.get_by_label("Sets of cards").fill("4")
    expect(page.locator(".preview")).to_contain_text("4 pages")


def test_the_whole_kit_holds_what_it_says(page):
    expect(page.get_by_text("Not in it:")).to_contain_text("Worksheet, Slides")
    page.get_by_text("Change what it holds").click()
    for name in ("Slides", "Mat"):
        page.get_by_role("checkbox", name=name, exact=True).click()
    expect(page.get_by_text("One ZIP file with:")).to_contain_text("Board, Tokens and die, Slides.")
    names = zipfile.ZipFile(io.BytesIO(downloaded(page, "Download the whole kit"))).namelist()
    assert "slides.pdf" in names and "mat.pdf" not in names and "worksheet.pdf" not in names


def test_a_schools_name_logo_and_font_are_chosen_kept_and_cleared(page, tmp_path):
    Image.new("RGB", (900, 900), "#00FF00").save(tmp_path / "seal.bmp")
    unfold(page, "School and look")
    page.get_by_label("School’s name").fill("Rizal Elementary")
    choose_file(page, "Choose a picture", tmp_path / "seal.bmp")
    choose_file(page, "Choose a font file", TEMPLATES / "fonts" / "NotoSans-Black.ttf")
    expect(page.get_by_role("button", name="Remove the")).to_have_count(2)
    page.get_by_role("button", name="Keep for every kit").click()
    expect(page.get_by_text("Every kit now starts")).to_be_visible()
    pdf = Pdf(downloaded(page))
    assert "Rizal Elementary" in pdf.text and b"NotoSans-Regular" not in pdf.data
    assert (0, 255, 0) in [colour for _, colour in pdf.pages[1].render().getcolors(10**6)]

    page.reload()
    unfold(page, "School and look")
    page.get_by_label("School’s name").fill("")
    for name in ("Remove the logo", "Remove the font"):
        page.get_by_role("button", name=name).click()
    page.reload()
    pdf = Pdf(downloaded(page))
    assert "Rizal" not in pdf.text and b"NotoSans-Regular" in pdf.data


def test_long_work_can_be_cancelled_and_the_page_goes_on(page, deck_file):
    unfold(page, "Worksheets and pictures")
    page.get_by_label("Sharpness of pictures").fill("600")
    page.get_by_text("Change what it holds").click()
    for name in ("Pictures", "Tabletop Simulator"):
        page.get_by_role("checkbox", name=name, exact=True).click()
    page.get_by_role("button", name="Download the whole kit").click()
    page.get_by_role("button", name="Cancel").last.click()
    page.get_by_role("button", name="Rules", exact=True).click()
    assert Pdf(downloaded(page)).title.endswith("How to play")


def test_a_reprint_is_announced_and_reaches_neither_the_class_kit_nor_the_next_visit(page):
    unfold(page, "Which cards")
    page.get_by_label("Only these cards").fill("1 3")
    expect(
        page.get_by_text("These pieces have only the cards 1 3, as the deck numbers them.")
    ).to_be_visible()
    reprint = Pdf(downloaded(page)).text
    assert "First sum" in reprint and "Panes" in reprint and "Window" not in reprint
    assert "exactly 3 squares" in Pdf(saved_by(page, "Download the class kit").path()).text
    expect(page.get_by_text("as the class kit numbers them")).to_be_visible()
    page.reload()
    assert "Window" in Pdf(downloaded(page)).text


def test_the_kit_follows_the_pages_language_until_one_is_chosen_for_every_deck(page):
    page.get_by_label("Language of this page").select_option("fil")
    expect(page.get_by_label("Wika ng kit")).to_have_value("fil")
    assert b"/Lang (fil)" in downloaded(page, "I-download ang PDF")
    page.get_by_label("Wika ng kit").select_option("en")
    page.goto(page.url.partition("?")[0] + "?deck=ready:beginners#/print")
    expect(page.get_by_label("Wika ng kit")).to_have_value("en")


def test_every_file_in_the_zip_is_the_one_that_was_shown(studio, visit):
    page = visit(f"{studio(None).address}#/print")
    page.get_by_label("Grade").select_option("4")
    page.locator(".class-kit").get_by_label("Cards", exact=True).select_option("")
    page.get_by_text("Change what it holds").click()
    page.get_by_role("checkbox", name="Worksheet", exact=True).click()
    keys = []
    for ticked in ("Slides", "Class kit"):
        page.get_by_role("checkbox", name=ticked, exact=True).click()
        archive = zipfile.ZipFile(io.BytesIO(downloaded(page, "Download the whole kit")))
        for tab, name in {"Board": "board", "Worksheet": "worksheet", "Answer key": "answers"}.items():
            button(page, tab).click()
            assert downloaded(page) == archive.read(f"{name}.pdf"), name
        keys.append(archive.read("answers.pdf"))
    assert keys[0] != keys[1]
    assert saved_by(page, "Download the class kit").path().read_bytes() == archive.read("class.pdf")
    expect(page.get_by_label("With the class kit’s board")).to_be_checked()
