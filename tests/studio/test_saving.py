import codecs
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardforge.app.decks import load_deck
from cardforge.studio.dispatch import Dispatcher
from cardforge.studio.workspace import Workspace
from tests.support.studio_calls import DECK, Caller, Tab, change_outside, save_deck, text_of


def test_saving_changes_only_what_was_edited(caller, deck_file):
    caller.edit(1, title="Grade 4: #1")
    assert text_of(deck_file) == DECK.replace("title: First sum", 'title: "Grade 4: #1"')
    assert [path.name for path in deck_file.parent.iterdir()] == [deck_file.name]


def test_saving_a_card_as_it_was_opened_writes_nothing(caller, deck_file):
    for position in (1, 2, 3):
        assert not caller.edit(position)["deck"]["can_undo"]
    assert text_of(deck_file) == DECK


def test_undo_and_redo_give_back_the_very_bytes(caller, deck_file):
    caller.post("/api/cards/delete", **caller.card(2))
    after = text_of(deck_file)
    caller.post("/api/cards/move", **caller.card(1), to=2)
    caller.post("/api/deck/undo")
    assert text_of(deck_file) == after
    caller.post("/api/deck/undo")
    assert text_of(deck_file) == DECK
    caller.post("/api/deck/undo", status=422)
    assert caller.post("/api/deck/redo")["deck"]["can_redo"]
    assert text_of(deck_file) == after
    assert not caller.edit(1, title="Other")["deck"]["can_redo"]


def test_undo_never_goes_back_past_another_programs_change(caller, deck_file):
    caller.edit(1, title="Mine")
    change_outside(deck_file, "Friday", "Monday")
    caller.post("/api/deck/undo", status=422)
    caller.edit(1, title="Mine again")
    assert not caller.post("/api/deck/undo")["deck"]["can_undo"]
    assert text_of(deck_file) == DECK.replace("First sum", "Mine").replace("Friday", "Monday")


def test_a_change_made_on_an_old_version_is_a_clash(caller, deck_file):
    version = caller.get("/api/deck/version")
    change_outside(deck_file, "spaces: 12", "spaces: 14")
    caller.post("/api/board/length", status=409, version=version, spaces=20)
    assert load_deck(deck_file).board.spaces == 14


@pytest.mark.parametrize("action", ["save", "delete", "move", "copy"])
def test_a_card_that_another_program_changed_is_a_clash(caller, deck_file, action):
    card, keys = caller.card(1), caller.keys(1)
    change_outside(deck_file, "First sum", "Theirs")
    caller.post(f"/api/cards/{action}", status=409, **card, keys={**keys, "hint": "Mine"}, to=2)
    assert text_of(deck_file) == DECK.replace("First sum", "Theirs")


def test_a_card_that_another_program_only_moved_is_still_found(caller, deck_file):
    card, keys = caller.card(1), caller.keys(1)
    change_outside(deck_file, "cards:\n", "cards:\n  - {title: Theirs, equation: 9-3=0, move: 1}\n")
    assert caller.post("/api/cards/save", **card, keys={**keys, "title": "Mine"})["position"] == 2
    assert caller.titles() == ["Theirs", "Mine", "Window", "Panes"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_keeps_its_letters_and_line_ends(tmp_path, encoding):
    path, text = tmp_path / "deck.yaml", DECK.replace("Friday", "Niño").replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding))
    Caller(path).edit(1, title="₱5")
    assert path.read_bytes() == codecs.BOM_UTF8 + text.replace("First sum", "₱5").encode()


@pytest.mark.parametrize(
    "text",
    ["just some notes\n", "cardforge: 1\ncards: my list\n", "cardforge: 99\ncards: []\n", "cards: [\n"],
)
def test_a_file_that_is_no_deck_opens_but_is_never_written(tmp_path, text):
    path = save_deck(tmp_path, text)
    caller = Caller(path)
    assert caller.problems()[0]["severity"] == "error"
    caller.post("/api/cards/save", status=422, keys={"equation": "6+4=4", "move": 1})
    assert text_of(path) == text


def test_a_deck_that_vanishes_is_reported_and_comes_back(caller, deck_file):
    deck_file.unlink()
    assert caller.problems()[0]["message"] == "there is no such file"
    save_deck(deck_file.parent)
    assert caller.titles() == ["First sum", "Window", "Panes"]


def test_two_studios_on_one_deck_lose_no_save(deck_file):
    def add_cards(name):
        tab = Tab(Dispatcher(Workspace(deck_file)))
        for number in range(12):
            tab.post("/api/cards/save", keys={"title": f"{name}{number}", "equation": "6+4=4", "move": 1})

    with ThreadPoolExecutor() as pool:
        list(pool.map(add_cards, "AB"))
    titles = [card.title for card in load_deck(deck_file).cards[3:]]
    assert sorted(titles) == sorted(f"{name}{number}" for name in "AB" for number in range(12))
