import pytest

from cardforge.app.decks import load_deck
from cardforge.base.bundled import DECKS
from tests.support.studio_calls import DECK, Caller, save_deck, text_of

CLASSIC = DECKS / "classic.yaml"


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Caller(None)


@pytest.mark.parametrize("deck", [None, "classic", CLASSIC])
def test_a_bundled_deck_is_never_written_to(deck):
    caller, before = Caller(deck), CLASSIC.read_bytes()
    # Moving a card to where it is would change nothing, even if it were let through.
    caller.post("/api/cards/move", status=422, **caller.card(1), to=1)
    assert (caller.get("/api/deck")["origin"], CLASSIC.read_bytes()) == ("bundled", before)


def test_the_copy_is_opened_and_is_offered_next_time(bundled, tmp_path):
    assert bundled.post("/api/deck/copy", name="Baitang 4.1")["deck"]["origin"] == "own"
    assert (tmp_path / "Baitang 4.1.yaml").read_bytes() == CLASSIC.read_bytes()
    save_deck(tmp_path, "cardforge: 1\nplayers: [Red, Blue]\n", "game.yaml")
    again = Caller(None)
    assert again.get("/api/deck")["neighbours"] == ["Baitang 4.1.yaml"]
    assert again.post("/api/deck/open", name="Baitang 4.1.yaml")["deck"]["origin"] == "own"


def test_a_copy_never_replaces_a_file(bundled, tmp_path):
    mine = save_deck(tmp_path, DECK, "my-deck.yaml")
    assert bundled.get("/api/deck")["name_for_copy"] == "my-deck-2"
    bundled.post("/api/deck/copy", status=422, name="my-deck")
    assert text_of(mine) == DECK


@pytest.mark.parametrize("name", ["", "../up", "..\\up", "a/b", "C:up", ".hidden", "nul", "nul.txt", "a\nb"])
def test_a_name_is_never_a_path(bundled, tmp_path, name):
    bundled.post("/api/deck/copy", status=422, name=name)
    bundled.post("/api/deck/open", status=400, name=name)
    assert not list(tmp_path.iterdir())


def test_no_copy_is_made_among_the_bundled_decks(monkeypatch):
    monkeypatch.chdir(DECKS)
    problems = Caller(None).post("/api/deck/copy", status=422, name="classic")["problems"]
    assert "among the bundled decks" in problems[0]["message"]


def test_a_spreadsheet_opens_and_is_changed_as_a_copy(tmp_path):
    rows = "title,equation,move\nSum,6+4=4,1\n"
    sheet = save_deck(tmp_path, rows, "quiz.csv")
    caller = Caller(sheet)
    card, keys = caller.card(1), caller.keys(1)
    caller.post("/api/cards/delete", status=422, **card)
    caller.post("/api/deck/copy", name="quiz")
    caller.post("/api/cards/save", **card, keys={**keys, "title": "Total"})
    assert [card.title for card in load_deck(tmp_path / "quiz.yaml").cards] == ["Total"]
    assert text_of(sheet) == rows


def test_the_time_that_a_copy_came_with_is_not_her_choice(tmp_path):
    caller = Caller(save_deck(tmp_path, text_of(DECKS / "hard.yaml")))
    assert caller.get("/api/class/choices")["game"] is None
    caller.post("/api/board/rules", rules={"seconds": 150})
    assert caller.get("/api/class/choices")["game"] == "together"
