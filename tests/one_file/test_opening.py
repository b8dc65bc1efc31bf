"""From the double click on, in Chromium."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, assert_accessible, assert_fits
from tests.support.page_core import HOLD_CORE
from tests.support.pdfs import Pdf
from tests.support.steps import button, card, choose, delete_card, drop, saved_by

# Notes each call that the core ends, and whether it was stopped.
LISTEN = """window.ended = [];
window.Worker = class extends Worker {
    constructor(address) {
        super(address);
        this.addEventListener("message", ({ data }) => {
            if (data.kind !== "done") return;
            ended.push([document.body.dataset.running, data.reply ? "answered" : "stopped"]);
            document.body.dataset.running = "";
        });
    }
    postMessage(message) {
        if (message.kind === "call") document.body.dataset.running = message.address.split("?")[0];
        super.postMessage(message);
    }
};"""


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_lessons_the_classic_cards_and_three_ways_show_before_python_has_loaded(open_file, size):
    page = open_file(size=size, script=HOLD_CORE)
    expect(page.get_by_role("radio", name="4", exact=True)).to_be_in_viewport()
    expect(page.get_by_text("Print a ready game", exact=True)).to_be_in_viewport()
    for way in ("Make my own", "Play on the projector"):
        expect(page.get_by_text(way, exact=True)).to_be_visible()
    expect(card(page, "1,").locator("img")).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_role("progressbar", name="Getting ready")).to_be_visible()
    expect(page.get_by_text("A shared computer may wipe it")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)
    choose(page, "About and licences")
    page.get_by_text(re.compile(r"^Pyodide \d")).click()
    expect(page.get_by_text("Mozilla Public License Version 2.0")).to_be_visible()
    assert_fits(page)
    page.keyboard.press("Escape")
    page.get_by_label("Language of this page").select_option("fil")
    expect(page.get_by_text("Naka-save ang gawa mo sa browser na ito")).to_be_visible()


def test_a_ready_game_is_two_clicks_away_and_takes_a_logo(open_file, tmp_path):
    page = open_file(offline=True)
    page.get_by_text("Print a ready game").click()
    with page.expect_download() as download:
        button(page, "Download PDF").click()
    assert "Warm-up" in " ".join(one.text for one in Pdf(download.value.path().read_bytes()).pages)
    expect(page.get_by_role("img", name="Page 1 of")).not_to_have_js_property("naturalWidth", 0)

    # A JPEG, which only the browser can decode here.
    logo = io.BytesIO()
    Image.new("RGB", (900, 900), "#00ff00").save(logo, "JPEG")
    page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a picture…").click()
    chooser.value.set_files({"name": "crest.jpg", "mimeType": "image/jpeg", "buffer": logo.getvalue()})
    expect(page.get_by_text("crest.png")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Download PDF").click()
    pages = Pdf(download.value.path().read_bytes()).pages
    colours = {colour for one in pages for _, colour in one.render().getcolors(1 << 24)}
    assert any(green > 245 and red < 10 and blue < 10 for red, green, blue in colours)


def test_a_lesson_is_three_clicks_away(open_file):
    page = open_file(offline=True)
    page.get_by_role("radio", name="4", exact=True).click()
    page.get_by_text("Perimeter of composite figures").click()
    saved = saved_by(page, "Download the lesson")
    assert "Two pens, one fence" in Pdf(saved.path().read_bytes()).pages[0].text
    expect(button(page, "Exit slips").locator("img")).not_to_have_js_property("naturalWidth", 0)


def test_long_work_makes_way_for_a_change_and_can_be_cancelled(open_file):
    cards = "".join(f"  - {{title: Sum {number}, equation: 6+4=4, move: 1}}\n" for number in range(1, 901))
    page = open_file(script=LISTEN)
    drop(page, f"cardforge: 1\ncards:\n{cards}")
    page.get_by_role("link", name="Print", exact=True).click()
    button(page, "Download the whole kit").click()
    expect(page.locator("body")).to_have_attribute("data-running", "/api/print/kit")
    page.get_by_role("link", name="Cards", exact=True).click()
    delete_card(page, 1)
    assert ["/api/print/kit", "stopped"] in page.evaluate("ended")

    expect(page.locator("body")).to_have_attribute("data-running", "/api/print/kit")
    page.locator(".work").get_by_role("button", name="Cancel").click()
    expect(page.locator(".work")).to_have_count(0)
    expect(page.locator("body")).not_to_have_attribute("data-running", "/api/print/kit")
    assert ["/api/print/kit", "answered"] not in page.evaluate("ended")


@pytest.mark.parametrize("lack", ["delete window.DecompressionStream", "delete window.WebAssembly"])
def test_an_old_browser_gets_a_plain_sentence(open_file, lack):
    page = open_file(script=lack)
    expect(page.get_by_text("This browser is too old for Cardforge.")).to_be_visible()
    expect(page.get_by_text("Masyadong luma ang browser")).to_be_visible()


def test_so_does_one_without_scripts(open_file):
    assert "Cardforge needs JavaScript." in open_file(java_script_enabled=False).locator("body").inner_text()


@pytest.mark.parametrize("kept", [0.03, 0.9])
def test_a_copy_that_was_cut_short_says_so(browser, cardforge_html, tmp_path, kept):
    data, cut = cardforge_html.read_bytes(), tmp_path / "cut.html"
    cut.write_bytes(data[: int(kept * len(data))])
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(cut.as_uri())
        expect(page.get_by_text("This copy of Cardforge is damaged").locator("visible=true")).to_be_visible()
