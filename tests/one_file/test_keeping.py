"""Nothing is lost: in the browser's storage, in deck files, and in a copy of the whole file."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardforge
from tests.support.pdfs import Pdf
from tests.support.steps import (
    asks_before_closing,
    button,
    card,
    choose,
    delete_card,
    downloaded,
    drop,
    expect_told,
    go_to,
    plates,
    press,
    saved_by,
)
from tests.support.studio_calls import DECK

# These tests start Python often and ask little of it. Optimising it is two fifths of the work of a start.
BROWSER_FLAGS = ["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]

KEEP_WORKER = """window.Worker = class extends Worker {
    constructor(at) {
        window.worker = super(at);
        this.addEventListener("message", ({ data }) => (this.isBusy &&= data.kind === "progress"));
    }
    postMessage(message) {
        this.isBusy ||= message.kind !== "stop";
        super.postMessage(message);
    }
};"""
# A crash in the middle of a call would also put up a dialog about that call.
CRASH_BETWEEN_CALLS = """async () => {
    while (worker.isBusy) await new Promise((done) => setTimeout(done, 20));
    worker.dispatchEvent(new ErrorEvent("error", { message: "a staged crash" }));
}"""
REFUSE = """for (const name of ["indexedDB", "localStorage"]) {
    const get = () => { throw new DOMException("", "SecurityError"); };
    Object.defineProperty(window, name, { configurable: true, get });
}"""
FILL = """{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
        if (window.isFull) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
    };
}"""
# A picker can't be worked by a test, so this stands in for a file that it gave.
PICKERS = """window.disk = { text: "", time: 1 };
const handle = {
    name: "friday.yaml",
    requestPermission: async () => "granted",
    getFile: async () => new File([disk.text], "friday.yaml", { lastModified: disk.time }),
    createWritable: async () => ({
        write: async (file) => Object.assign(disk, { text: await file.text(), time: disk.time + 1 }),
        close() {},
    }),
};
window.showOpenFilePicker = async () => [handle];"""
# What the first release of the one-file edition keeps. Never change this: add a test for a new shape.
FIRST_RELEASE = """async (text) => {
    await new Promise((done) => (indexedDB.deleteDatabase("cardforge").onsuccess = done));
    const request = indexedDB.open("cardforge", 1);
    request.onupgradeneeded = () => {
        const [files, notes] = ["files", "notes"].map((name) => request.result.createObjectStore(name));
        files.put({ data: new TextEncoder().encode(text), time: 1790000000000, stamp: "1" }, "friday.yaml");
        notes.put("1", "revision");
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
}"""
# All that a browser held after a teacher had used the file of that release. Files' bytes are in base64.
SECOND_RELEASE = Path(__file__).parent.parent / "stored" / "62f3a42" / "one-file.json"
LAY_IN = """async (kept) => {
    Object.assign(localStorage, kept.localStorage);
    const request = indexedDB.open(kept.database.name, kept.database.version);
    request.onupgradeneeded = () => {
        const [files, notes] = ["files", "notes"].map((name) => request.result.createObjectStore(name));
        const bytes = (data) => Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
        for (const [path, f] of Object.entries(kept.files)) files.put({ ...f, data: bytes(f.data) }, path);
        for (const [name, note] of Object.entries(kept.notes)) notes.put(note, name);
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
}"""

# In one step, so that the open tab never sees the storage empty. It then waits for that tab to notice.
WIPE_AND_STORE_ANOTHER = """async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("cardforge"));
    const wipe = database.transaction(["files", "notes"], "readwrite");
    const [files, notes] = ["files", "notes"].map((name) => wipe.objectStore(name));
    [files, notes].forEach((store) => store.clear());
    files.put({ data: new Uint8Array(1), time: 1, stamp: "new 1" }, "other.yaml");
    notes.put("new 1", "revision");
    let paths = [];
    for (let tries = 0; paths.length < 2 && tries < 600; tries++) {
        await new Promise((done) => setTimeout(done, 100));
        paths = await result(database.transaction("files").objectStore("files").getAllKeys());
    }
    return paths;
}"""


def titles(download):
    download.save_as(path := download.path().with_name(download.suggested_filename))
    return [one.title for one in cardforge.load_deck(path).cards]


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    return tab


def test_work_outlasts_a_crash_of_the_core_and_of_the_tab_and_a_new_file(open_file, cardforge_html, tmp_path):
    page = open_file(script=KEEP_WORKER, outages=True)
    drop(page)
    page.evaluate(CRASH_BETWEEN_CALLS)
    delete_card(page, 1)
    assert not asks_before_closing(page)
    # Closed with no chance to save, and opened under another name, as a newer file would be.
    newer = another_tab(page, shutil.copy(cardforge_html, tmp_path / "cardforge (1).html").as_uri())
    page.close(run_before_unload=False)
    expect(card(newer, "1, Window")).to_be_visible()
    expect(newer.get_by_role("heading", name="Friday Race")).to_be_visible()


def test_two_tabs_see_each_others_changes_and_lose_none(open_file):
    first = open_file()
    drop(first)
    second = another_tab(first, first.url)
    expect(card(second, "3, Panes")).to_be_visible()
    # Both at once, before either has heard of the other.
    for page, number in ((first, 1), (second, 3)):
        button(page, f"Copy card {number}").dispatch_event("click")
    for page in (first, second):
        page.bring_to_front()
        expect(card(page, "5, Panes")).to_be_visible()
    assert titles(downloaded(second, "Download this deck")) == [*["First sum"] * 2, "Window", *["Panes"] * 2]


def test_an_open_tab_puts_back_what_was_wiped_though_another_has_stored_since(open_file):
    page = open_file()
    drop(page)
    stored = page.evaluate(WIPE_AND_STORE_ANOTHER)
    assert stored == ["friday.yaml", "other.yaml"]
    assert titles(downloaded(page, "Download this deck")) == ["First sum", "Window", "Panes"]


@pytest.fixture
def open_after(visit, cardforge_html, tmp_path):
    """`open_after(script, value)` opens the file in a browser whose storage that script has filled."""

    def fill_and_open(script, value):
        (blank := tmp_path / "blank.html").write_bytes(b"<title>Blank</title>")
        page = visit(blank.as_uri())
        page.evaluate(script, value)
        page.goto(cardforge_html.as_uri())
        return page

    return fill_and_open


def test_what_the_first_release_kept_is_opened(open_after):
    page = open_after(FIRST_RELEASE, DECK)
    page.get_by_role("button", name="Friday Race").click()
    expect(card(page, "3, Panes")).to_be_visible()


def test_all_that_the_second_release_kept_is_found(open_after):
    page = open_after(LAY_IN, json.loads(SECOND_RELEASE.read_bytes()))
    page.get_by_label("Wika ng pahinang ito").select_option("en")
    go_to(page, "Cards")
    expect(card(page, "2, Bintana ni Niño")).to_be_visible()
    deck = downloaded(page, "Download this deck").path().read_bytes()
    assert deck == DECK.replace("title: Window", "title: Bintana ni Niño").encode()

    go_to(page, "Print")
    expect(page.get_by_label("Paper")).to_have_value("long")
    expect(page.get_by_label("Only these cards")).to_have_value("2")
    pdf = Pdf(saved_by(page, "Download PDF").path())
    assert "Bintana ni Niño" in pdf.text and "First sum" not in pdf.text and "Rizal Elementary" in pdf.text
    assert (0, 255, 0) in [colour for _, colour in pdf.pages[1].render().getcolors(10**6)]

    go_to(page, "Solve")
    expect(page.locator(".gallery-head")).to_contain_text("1 of 3 solved")
    expect(page.locator(".gallery li").first).to_contain_text("Solved")

    go_to(page, "Play")
    expect(page.locator(".saved-games h3")).to_have_text(["Grade 4"])
    button(page, "Continue the game").click()
    expect(plates(page)).to_have_text(["RizalSpace 2", "MabiniStart"])
    expect(page.locator(".puzzle")).to_contain_text("Panes")
    expect(page.locator(".message .hint")).to_contain_text("The squares are not all the same size.")
    expect(page.locator("[aria-keyshortcuts=M]")).to_have_attribute("aria-pressed", "false")
    press(page, "y")
    expect(plates(page)).to_have_text(["RizalSpace 2", "MabiniSpace 3"])


def test_where_storage_is_refused_it_says_so_works_and_warns(open_file):
    page = open_file(script=REFUSE)
    expect(page.get_by_role("alert")).to_contain_text("does not let Cardforge keep your work")
    assert not asks_before_closing(page)
    drop(page)
    delete_card(page, 1)
    assert asks_before_closing(page)
    assert titles(downloaded(page, "Download this deck")) == ["Window", "Panes"]
    assert not asks_before_closing(page)
    go_to(page, "Print")
    page.get_by_label("Grade", exact=True).select_option("4")
    with zipfile.ZipFile(downloaded(page, "Download all my work").path()) as work:
        assert json.loads(work.read("choices.json"))["friday.yaml/class.grade"] == "4"


def test_full_storage_is_said_and_caught_up_with_and_no_tab_loses_its_version(open_file):
    page = open_file(script=FILL)
    drop(page)
    page.evaluate("window.isFull = true")
    delete_card(page, 1)
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert asks_before_closing(page)

    other = another_tab(page, page.url)
    delete_card(other, 3)
    page.bring_to_front()
    page.evaluate("window.isFull = false")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert not asks_before_closing(page)
    expect(page.get_by_role("dialog")).to_contain_text("is now friday-2.yaml")
    button(page, "OK").click()
    expect(card(page, "2, Panes")).to_be_visible()
    choose(other, "My decks")
    expect(other.locator(".own")).to_have_count(2)
    expect(card(other, "2, Window")).to_be_visible()


def test_a_deck_is_saved_in_its_own_file_but_never_over_anothers_change(open_file):
    page = open_file(script=PICKERS)
    page.evaluate("(text) => (disk.text = text)", DECK)
    choose(page, "Open a deck…")
    delete_card(page, 3)
    page.keyboard.press("Control+s")
    expect_told(page, "Saved in friday.yaml.")
    saved = page.evaluate("disk.text")
    assert saved.startswith("# For Grade 4") and "Window" in saved and "Panes" not in saved

    page.evaluate("Object.assign(disk, { text: 'theirs', time: 99 })")
    choose(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("was changed by another program")
    assert page.evaluate("disk.text") == "theirs"
    button(page, "Replace it").click()
    page.evaluate("async () => { while (disk.time === 99) await new Promise((done) => setTimeout(done)); }")
    assert page.evaluate("disk.text") == saved


def test_a_copy_with_my_game_opens_on_it_and_keeps_its_text_as_text(open_file, visit, tmp_path):
    page, title = open_file(), "</script><img src=x> <!-- & ñ"
    drop(page, DECK.replace("Friday Race", f'"{title}"'))
    copy = downloaded(page, "Save a copy with my game inside")
    assert copy.suggested_filename == "friday-cardforge.html"
    copy.save_as(path := tmp_path / copy.suggested_filename)
    page.close()

    theirs = visit(path.as_uri())
    expect(theirs.get_by_role("heading", name=title)).to_be_visible()
    theirs.get_by_role("link", name="Cards", exact=True).click()
    delete_card(theirs, 1)
    # A second double click opens the colleague's own changes, and not the carried deck afresh.
    theirs.goto(path.as_uri())
    expect(card(theirs, "1, Window")).to_be_visible()
    again = downloaded(theirs, "Save a copy with my game inside").path().read_bytes()
    assert again.count(b'<script data-part="game" type="application/json">{') == 1
    assert abs(len(again) - path.stat().st_size) < 1000
