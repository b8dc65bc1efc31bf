"""All a teacher's work in one file, single games, and deleting a deck."""

import base64
import io
import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from cardforge.studio.dispatch import Dispatcher
from cardforge.studio.workspace import Workspace
from tests.support.studio_calls import DECK, Tab, save_deck, text_of


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """`computer(name)` is a tab on a studio with a folder and settings of its own."""

    def start(name, deck=None):
        (folder := tmp_path / name).mkdir(exist_ok=True)
        monkeypatch.chdir(folder)
        monkeypatch.setenv("CARDFORGE_HOME", str(folder / ".settings"))
        return Tab(Dispatcher(Workspace(deck and save_deck(folder, deck))))

    return start


def sent(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


def play(tab, name):
    tab.post("/api/play/new", players=["A", "B"], name=name)


def games(tab):
    return [game["name"] for game in tab.get("/api/play/games")["games"]]


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def test_decks_games_and_the_printers_choices_go_to_another_computer(computer):
    school, logo = computer("school", DECK), io.BytesIO()
    Image.new("RGB", (40, 40), "green").save(logo, "PNG")
    kept = school.post("/api/print/upload", option="logo", **sent("seal.png", logo.getvalue()))["kept_as"]
    school.post("/api/print/settings", paper="long", logo=kept)
    save_deck(Path(), "cards: [", "faulty.yaml")
    Path("sheet.csv").write_bytes(b"equation,move\n6+4=4,1\n")
    Path("notes.txt").write_bytes(b"no deck")
    play(school, "Rosal")
    school.deck = "ready:classic"
    play(school, "Sampaguita")
    work, before = school.post("/api/work/download", choices={"class.class_size": "42"}), files()

    home = computer("home")
    for _ in range(2):
        answer = home.post("/api/work/upload", **sent("work.zip", work))
        assert files() == {name: data for name, data in before.items() if name != "notes.txt"}
    assert home.get("/api/print/piece", piece="board", logo=answer["choices"].pop("logo"))["pages"]
    assert answer["choices"] == {"paper": "long", "class.class_size": "42"}
    assert games(home) == ["Sampaguita"]
    [other] = home.get("/api/play/games")["elsewhere"]
    assert (other["title"], other["games"]) == ("Friday Race", ["Rosal"])
    home.deck = other["key"]
    assert games(home) == ["Rosal"]


def test_a_namesake_is_not_replaced_and_each_deck_keeps_its_own_games(computer):
    school = computer("school", DECK)
    play(school, "Rosal")
    work = school.post("/api/work/download", choices={})
    home = computer("home", mine := DECK.replace("Friday Race", "At home"))
    play(home, "Mine")
    answer = home.post("/api/work/upload", **sent("work.zip", work))
    assert answer["notes"][0].endswith("are: friday-2.yaml.") and text_of(Path("friday.yaml")) == mine
    assert games(home) == ["Mine"] and "deck: friday-2.yaml" in text_of(Path("friday-2.game.yaml"))
    home.deck = answer["decks"]["friday.yaml"]
    assert games(home) == ["Rosal"]


def test_every_deck_comes_back_under_its_own_name_however_it_is_typed(computer):
    school, card = computer("school", DECK), "[{equation: 6+4=4, move: 1}]"
    decks = {
        "friday-2.yaml": DECK,
        "json.yaml": f'{{"cards": {card}}}',
        "indented.yaml": f"  cards: {card}",
        "slip.yaml": f"card: {card}",
        "math.game.yaml": f"cards: {card}",
        "term.yaml": "include: [parts/week.yaml]",
    }
    Path("parts").mkdir()
    for name, text in {**decks, "parts/week.yaml": f"cards: {card}"}.items():
        save_deck(Path(), text, name)
    assert {one["name"] for one in school.get("/api/decks")["mine"]} == {*decks, "friday.yaml"}
    before, work = files(), school.post("/api/work/download", choices={})
    undoing = school.post("/api/deck/remove", name="friday.yaml")
    school.post("/api/work/upload", **sent("friday.zip", undoing))
    assert files() == before
    assert computer("home").post("/api/work/upload", **sent("work.zip", work))["notes"] == []
    assert files() == before and Path("parts/week.yaml").exists()


def test_it_says_what_is_not_as_it_was_and_a_bad_logo_keeps_no_deck_out(computer):
    entries = {"choices.json": "{}", "logo/seal.jpg": "x", "term.yaml": "include: [friday.yaml]"}
    work = zipped({**entries, "friday.yaml": DECK.replace("Friday", "Other")})
    answer = computer("home", DECK).post("/api/work/upload", **sent("work.zip", work))
    _, includes, logo = answer["notes"]
    assert includes == "term.yaml now takes cards from your own friday.yaml." and "seal.jpg" in logo
    assert sorted(files()) == ["friday-2.yaml", "friday.yaml", "term.yaml"]


def test_one_game_is_downloaded_and_needs_its_deck_to_be_opened(computer):
    school = computer("school", DECK)
    play(school, "Rosal")
    game = sent("friday.game (1).yaml", school.post("/api/play/download", game=1))
    [problem] = computer("empty").post("/api/work/game/upload", 422, **game)["problems"]
    assert "friday.yaml, which is not here" in problem["message"] and not files()
    home = computer("home", DECK)
    play(home, "Mine")
    assert home.post("/api/work/game/upload", **game)["deck"] == home.deck
    assert games(home) == ["Rosal", "Mine"]


def zipped(entries):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    "data",
    [b"", b"PK\3\4 cut short", zipped({"cards.pdf": "a kit"}), zipped({"choices.json": "[1"})],
    ids=["empty", "cut", "kit", "damaged"],
)
def test_any_other_zip_file_is_refused_by_name(computer, data):
    [problem] = computer("home").post("/api/work/upload", 422, **sent("kit.zip", data))["problems"]
    assert problem["message"].startswith("kit.zip is not a file of work") and not files()


def test_no_entry_is_written_outside_the_folder(computer, tmp_path):
    names = ("../up.yaml", "..\\back.yaml", "../up.game.yaml", "/top.yaml", "run.exe")
    work = zipped({"choices.json": json.dumps({"logo": "/etc/x.png"}), **dict.fromkeys(names, DECK)})
    assert computer("home").post("/api/work/upload", **sent("work.zip", work))["choices"] == {}
    assert [*tmp_path.iterdir()] == [tmp_path / "home"] and "run.exe" not in files()


def test_a_deck_is_deleted_with_its_own_games_and_can_be_brought_back(computer):
    tab = computer("school", DECK)
    Path("friday.csv").write_bytes(b"equation,move\n6+4=4,1\n")
    play(tab, "Of the deck")
    key, tab.deck = tab.deck, tab.deck.replace(".yaml", ".csv")
    play(tab, "Of the sheet")
    before, tab.deck = files(), key
    undoing = tab.post("/api/deck/remove", name="friday.yaml")
    assert sorted(files()) == ["friday.csv", "friday.game-2.yaml"]
    assert "friday.yaml is not among" in tab.send("GET", "/api/deck", 410, {})["problems"][0]["message"]
    assert tab.get("/api/deck", deck="")["key"] == "ready:classic"
    tab.post("/api/work/upload", **sent("friday.zip", undoing))
    assert sorted(files().values()) == sorted(before.values())


def test_neither_a_bundled_deck_nor_one_that_another_includes_is_deleted(computer):
    tab = computer("school", DECK)
    save_deck(Path(), "cardforge: 1\ninclude: [friday.yaml]\n", "term.yaml")
    [problem] = tab.post("/api/deck/remove", 422, name="friday.yaml")["problems"]
    assert "term.yaml takes cards from it" in problem["message"] and "friday.yaml" in files()
    tab.deck = "ready:classic"
    assert tab.post("/api/deck/remove", 422, name="classic.yaml")["problems"][0]["code"] == "editor.read_only"


def test_another_file_of_an_included_ones_name_is_kept_too_and_said(computer):
    work = zipped({"choices.json": "{}", "term.yaml": "include: [parts/week.yaml]", "parts/week.yaml": DECK})
    home = computer("home")
    Path("parts").mkdir()
    save_deck(Path(), mine := DECK.replace("Friday", "Other"), "parts/week.yaml")
    notes = home.post("/api/work/upload", **sent("work.zip", work))["notes"]
    assert notes[1] == "term.yaml now takes cards from your own parts/week.yaml."
    assert (text_of(Path("week.yaml")), text_of(Path("parts/week.yaml"))) == (DECK, mine)


def test_a_game_is_told_from_a_deck_however_either_is_typed(computer):
    entries = {
        "choices.json": "{}",
        "sheet.csv": "Events: Math Month\nequation,move\n6+4=4,1\n",
        "friday.yaml": DECK.replace("Friday", "Other"),
        "friday.game.yaml": '{"deck": "friday.yaml", "players": ["A", "B"]}',
    }
    computer("home", DECK).post("/api/work/upload", **sent("work.zip", zipped(entries)))
    assert sorted(files()) == ["friday-2.game.yaml", "friday-2.yaml", "friday.yaml", "sheet.csv"]
