"""The one-file edition makes what the installed program makes. These tests share one loaded core."""

import base64
import io
import json
import zipfile
from urllib.parse import urlencode

import pytest
from PIL import Image

import cardforge
from cardforge.base.bundled import DECKS, names_in
from tests.support import tables
from tests.support.page_core import PageCore
from tests.support.pdfs import Pdf
from tests.support.studio_calls import DECK, Caller, save_deck


@pytest.fixture(scope="module")
def core(browser, cardforge_html):
    with browser.new_context() as context:
        yield PageCore(context.new_page(), cardforge_html)


def assert_same(name, ours, theirs):
    """The two editions may compress the same PDF or PNG into different bytes."""
    if name.endswith(".png"):
        assert Image.open(io.BytesIO(ours)) == Image.open(io.BytesIO(theirs)), name
    elif ours != theirs:
        assert name.endswith(".pdf"), name
        for one, other in zip(Pdf(ours).pages, Pdf(theirs).pages, strict=True):
            assert one.text == other.text, name
            assert one.render(3).tobytes() == other.render(3).tobytes(), name


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def uploaded(core, name, data):
    values = {"name": name, "data": base64.b64encode(data).decode()}
    return json.loads(core.call("POST", "/api/deck/upload", values))["deck"]


@pytest.mark.parametrize("deck", names_in(DECKS))
def test_each_bundled_deck_has_the_same_text_and_pixels(core, deck):
    ours = unzipped(core.call("POST", f"/api/print/kit?deck=ready:{deck}"))
    theirs = unzipped(Caller(deck).post("/api/print/kit"))
    assert ours.keys() == theirs.keys() >= {"cards.pdf", "answers.pdf", "board.svg"}
    for name in ours:
        assert_same(name, ours[name], theirs[name])


@pytest.mark.parametrize("head", cardforge.bundled_lessons(), ids=lambda head: f"{head.grade}-{head.topic}")
def test_each_lesson_has_the_same_words(core, head):
    values = {"grade": head.grade, "topic": head.topic, "week": 2, "kit_language": "fil", "class_size": 2}
    for file, name in [("log", "log.docx"), *[("paper", "lesson.pdf")] * (head.topic == "perimeter")]:
        ours = core.call("POST", "/api/lesson/download", {**values, "file": file})
        assert_same(name, ours, Caller(None).post("/api/lesson/download", **values, file=file))


def test_every_piece_and_its_preview_are_the_same_in_filipino(core, tmp_path):
    caller, key = Caller(save_deck(tmp_path)), uploaded(core, "friday.yaml", DECK.encode())["key"]
    pieces = [piece["name"] for piece in caller.get("/api/print/choices")["pieces"]]
    assert {"cards", "class", "shop", "worksheet"} <= set(pieces)
    for piece in pieces:
        values = {"piece": piece, "kit_language": "fil"}
        ours = core.call("POST", f"/api/print/download?deck={key}", values)
        assert_same(f"{piece}.pdf", ours, caller.post("/api/print/download", **values))
        preview = core.call("GET", f"/api/print/page?deck={key}&piece={piece}&kit_language=fil&page=1&dpi=30")
        darkest, _ = Image.open(io.BytesIO(preview)).convert("L").getextrema()
        assert darkest < 160, piece


def test_the_odds_and_the_practice_page_are_the_same(core, tmp_path):
    caller, key = Caller(save_deck(tmp_path)), uploaded(core, "friday.yaml", DECK.encode())["key"]
    assert json.loads(core.call("GET", f"/api/board?deck={key}")) == caller.get("/api/board")
    assert core.call("POST", f"/api/practice?deck={key}") == caller.post("/api/practice")


@pytest.mark.parametrize("text", [tables.DECK, tables.QUESTIONS], ids=["sticks", "questions"])
def test_every_kind_of_card_is_edited_proved_and_judged_the_same(core, tmp_path, text):
    caller, key = Caller(save_deck(tmp_path, text)), uploaded(core, "friday.yaml", text.encode())["key"]

    def same(method, path, **values):
        address = f"{path}?{urlencode({'deck': key, **values})}" if method == "GET" else f"{path}?deck={key}"
        theirs = caller.get(path, **values) if method == "GET" else caller.post(path, **values)
        assert json.loads(core.call(method, address, values)) == theirs, (path, values)
        return theirs

    for card in same("GET", "/api/solve")["cards"]:
        number = card["number"]
        draft = same("GET", "/api/draft", position=number)
        for way in ("proof", "count"):
            same("POST", f"/api/draft/{way}", keys=draft["keys"])
        table = same("GET", f"/api/solve/{number}")["table"]
        tries = [{"typed": "5"}, {"typed": "3n+1"}]
        if "ask" not in draft["keys"]:
            start = {*table["filled"]}
            tries = [{"filled": [*one]} for one in (start, start - {*table["take"]} | {*table["lay"]})]
        for answer in tries:
            same("POST", f"/api/solve/{number}", fingerprint=card["fingerprint"], **answer)


def test_pictures_and_the_tabletop_are_the_same(core, tmp_path):
    caller, key = Caller(save_deck(tmp_path)), uploaded(core, "friday.yaml", DECK.encode())["key"]
    values = {"only": "pictures,tabletop", "picture_dpi": 36}
    ours = unzipped(core.call("POST", f"/api/print/kit?deck={key}", values))
    theirs = unzipped(caller.post("/api/print/kit", **values))
    assert ours.keys() == theirs.keys() and any(name.endswith(".png") for name in ours)
    for name in ours:
        assert_same(name, ours[name], theirs[name])


def test_the_same_changes_write_the_same_deck(core, tmp_path):
    """Those that the journey does not make."""
    path, deck = save_deck(tmp_path), uploaded(core, "changed.yaml", DECK.encode())
    caller, key = Caller(path), deck["key"]
    chosen = [{name: deck["cards"][0][name] for name in ("handle", "fingerprint")}]
    changes = {
        "cards/level": {"chosen": chosen, "level": "hard"},
        "deck/settings": {"title": "Biyernes", "language": "fil"},
        "board/classic": {},
        "board/rules": {"rules": {"together": True}},
        "board/lesson": {"players": 3, "minutes": 25},
        "deck/undo": {},
        "deck/redo": {},
    }
    for route, values in changes.items():
        before = path.read_bytes()
        caller.post(f"/api/{route}", **values)
        answer = core.call("POST", f"/api/{route}?deck={key}", {"version": deck["version"], **values})
        deck = json.loads(answer)["deck"]
        ours = core.call("POST", f"/api/deck/download?deck={key}", {"format": "yaml"})
        assert ours == path.read_bytes() != before, route


def test_the_printers_test_sheet_is_the_same(core):
    assert_same(
        "sheet.pdf", core.call("POST", "/api/print/test-sheet"), Caller(None).post("/api/print/test-sheet")
    )


@pytest.mark.parametrize("ending", ["yaml", "csv", "xlsx"])
def test_each_edition_opens_what_the_other_saved(core, tmp_path, ending):
    source = save_deck(tmp_path)
    theirs = Caller(source).post("/api/deck/download", format=ending)
    deck = uploaded(core, f"theirs.{ending}", theirs)
    assert [card["title"] for card in deck["cards"]] == ["First sum", "Window", "Panes"]
    back = tmp_path / f"back.{ending}"
    back.write_bytes(core.call("POST", f"/api/deck/download?deck={deck['key']}", {"format": ending}))
    puzzles = [[card.puzzle for card in cardforge.load_deck(path).cards] for path in (source, back)]
    assert puzzles[0] == puzzles[1]
