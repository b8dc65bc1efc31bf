"""Her own files: Save and Save as, a handed-on copy, and a storage that is slow or was wiped."""

import pytest
from playwright.sync_api import expect

from tests.support.steps import (
    begin,
    button,
    card,
    choose,
    delete_card,
    downloaded,
    drop,
    expect_told,
    go_to,
    press,
)
from tests.support.studio_calls import DECK

BROWSER_FLAGS = ["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]

INCLUDING = (
    "# Mine\ncardforge: 1\ninclude: [beginners]  # all twenty\ncards:\n  - {equation: 6+4=4, move: 1}\n"
)
# A picker can't be worked by a test. Each of these gives the file that `pick` names, or fails as it says.
PICKERS = """window.disk = {};
const picked = async () => {
    const name = window.pick;
    if (name.endsWith("Error")) throw new DOMException("", name);
    return {
        name,
        requestPermission: async () => "granted",
        getFile: async () => new File([disk[name].text], name, { lastModified: disk[name].time }),
        async createWritable() {
            if (name === "locked.yaml") throw new DOMException("", "NoModificationAllowedError");
            const write = async (file) => (disk[name] = { text: await file.text(), time: Date.now() });
            return { write, close() {} };
        },
    };
};
window.showOpenFilePicker = async () => [await picked()];
window.showSaveFilePicker = picked;"""
# The storage opens only once the page has given up waiting, and `answer()` is called.
SLOW = """{
    const [listen, wait] = [IDBOpenDBRequest.prototype.addEventListener, setTimeout];
    const answered = new Promise((done) => (window.answer = done));
    IDBOpenDBRequest.prototype.addEventListener = function (name, job) {
        listen.call(this, name, name === "success" ? () => answered.then(job) : job);
    };
    window.setTimeout = (job, time) => wait(job, time === 10000 ? 100 : time);
}"""
PERSIST = "navigator.storage.persist = async () => (window.wasAsked = true);"


def press_save(page, key, code="KeyS"):
    page.evaluate(
        "(keys) => document.body.dispatchEvent(new KeyboardEvent('keydown', keys))",
        {"key": key, "code": code, "ctrlKey": True, "bubbles": True, "cancelable": True},
    )


def test_save_and_save_as_write_her_own_text_and_only_a_download_is_flattened(open_file):
    page = open_file(script=PICKERS)
    page.evaluate("(text) => { disk[(pick = 'mine.yaml')] = { text, time: 1 } }", INCLUDING)
    choose(page, "Open a deck…")
    expect(card(page, "21,")).to_be_visible()
    press_save(page, "S")
    expect_told(page, "Saved in mine.yaml.")
    assert page.evaluate("disk['mine.yaml'].time > 1 && disk['mine.yaml'].text") == INCLUDING

    page.evaluate("pick = 'AbortError'")
    choose(page, "Save as…")
    page.wait_for_function("() => !document.querySelector('dialog, .work')")
    page.evaluate("pick = 'other.yaml'")
    choose(page, "Save as…")
    expect_told(page, "Saved in other.yaml.")
    delete_card(page, 1)
    press_save(page, "ы")
    expect_told(page, "Saved in other.yaml.")
    disk = page.evaluate("disk")
    assert disk["mine.yaml"]["text"] == INCLUDING
    assert "# all twenty" in disk["other.yaml"]["text"] and "6+4=4" not in disk["other.yaml"]["text"]
    assert b"include" not in downloaded(page, "Download this deck").path().read_bytes()

    # A file that is locked, and a picker that the school has forbidden.
    for pick in ("locked.yaml", "SecurityError"):
        page.evaluate("(name) => (pick = name)", pick)
        assert downloaded(page, "Save as…").path().read_bytes().decode() == disk["other.yaml"]["text"]

    # A new deck of the same name has no claim to the deleted one's file.
    choose(page, "Delete this deck")
    button(page, "Delete it").click()
    expect_told(page, "mine.yaml was deleted.")
    drop(page, DECK, "mine.yaml")
    page.evaluate("pick = 'third.yaml'")
    press_save(page, "s")
    expect_told(page, "Saved in third.yaml.")


def test_her_decks_appear_when_a_slow_storage_answers_and_what_she_did_meanwhile_is_kept(
    open_file, cardforge_html
):
    page = open_file(script=PERSIST + PICKERS)
    drop(page)
    assert page.evaluate("wasAsked")
    page.add_init_script(SLOW)
    page.goto(cardforge_html.as_uri())
    expect(page.get_by_role("alert")).to_contain_text("slow to hand over your work")
    expect(page.get_by_text("You have none yet")).to_have_count(1)
    expect(page.get_by_text("You have none yet")).to_be_hidden()
    page.evaluate("answer()")
    expect(page.get_by_role("heading", name="Friday Race")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)

    page.goto(cardforge_html.as_uri())
    meanwhile = DECK.replace("Friday Race", "Meanwhile")
    page.evaluate("(text) => { disk[(pick = 'friday.yaml')] = { text, time: 1 } }", meanwhile)
    choose(page, "Open a deck…")
    expect_told(page, "friday.yaml is open.")
    go_to(page, "Play")
    begin(page, "Rizal", "Mabini")
    page.evaluate("answer()")
    expect(page.get_by_role("dialog")).to_contain_text("is now friday-2.yaml")
    button(page, "OK").click()
    press(page, "Space")
    expect(page.locator(".stage")).to_contain_text("Mabini")
    button(page, "Leave the game").click()
    press_save(page, "s")
    expect_told(page, "Saved in friday.yaml.")
    assert page.evaluate("disk['friday.yaml'].text") == meanwhile
    go_to(page, "Home")
    expect(page.locator(".own strong")).to_have_count(2)
    assert sorted(page.locator(".own strong").all_inner_texts()) == ["Friday Race", "Meanwhile"]


def test_an_older_handed_on_copy_asks_before_its_deck_is_opened(open_file, tmp_path):
    page = open_file()
    drop(page)
    downloaded(page, "Save a copy with my game inside").save_as(old := tmp_path / "old.html")
    delete_card(page, 1)
    page.goto(old.as_uri())
    button(page, "Open mine").click()
    expect(card(page, "1, Window")).to_be_visible()
    expect(page.locator(".own")).to_have_count(1)
    page.goto(old.as_uri())
    button(page, "Open the one in this file").click()
    expect_told(page, "opens on the deck that it carries, friday-2.yaml")
    expect(card(page, "1, First sum")).to_be_visible()


def test_all_her_work_comes_back_to_a_wiped_browser_from_its_bookmark(open_file, visit, tmp_path):
    page = open_file()
    drop(page)
    go_to(page, "Print")
    page.get_by_label("Paper").select_option("long")
    downloaded(page, "Download all my work").save_as(work := tmp_path / "work.zip")
    wiped = visit(page.url, script="delete window.showSaveFilePicker")
    page.close()
    expect(wiped.get_by_role("alert")).to_contain_text("open its file from the File menu", ignore_case=True)
    with wiped.expect_file_chooser() as chooser:
        choose(wiped, "Open a deck…")
    chooser.value.set_files(work)
    expect_told(wiped, "Here now: 1 deck and 0 saved games.")
    expect(wiped.get_by_role("alert")).to_have_count(0)
    go_to(wiped, "Print")
    expect(wiped.get_by_role("heading", level=1)).to_have_text("Print “Friday Race”")
    expect(wiped.get_by_label("Paper")).to_have_value("long")


@pytest.mark.parametrize("ending", ["html", "mhtml"])
def test_a_page_kept_with_the_browsers_own_save_says_that_it_is_dead(open_file, browser, tmp_path, ending):
    page, words = open_file(), "This page was kept with the browser’s own Save"
    expect(button(page, "File")).to_be_visible()
    expect(page.get_by_text(words)).to_be_hidden()
    session = page.context.new_cdp_session(page)
    text = page.content() if ending == "html" else session.send("Page.captureSnapshot")["data"]
    (saved := tmp_path / f"saved.{ending}").write_bytes(text.encode())
    with browser.new_context() as context:
        (dead := context.new_page()).goto(saved.as_uri())
        expect(dead.get_by_text(words)).to_be_in_viewport()
