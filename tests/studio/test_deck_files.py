"""Each tab's own deck, decks as files, and the mending of what is wrong with them."""

import base64
from pathlib import Path

import pytest

from cardforge.app.decks import load_deck
from cardforge.studio.dispatch import Dispatcher
from cardforge.studio.workspace import Workspace
from tests.support.studio_calls import DECK, Tab, save_deck, studio_on

pytestmark = pytest.mark.usefixtures("empty_folder")


def started(folder=None):
    return Dispatcher(Workspace(None, folder=folder))


def opened(text=DECK, name="friday.yaml"):
    dispatcher, path = studio_on(text, name)
    return Tab(dispatcher), lambda: path.read_bytes().decode()


def upload(tab, name, data, status=200):
    return tab.post("/api/deck/upload", status, name=name, data=base64.b64encode(data).decode())


def test_each_tab_keeps_its_deck_through_a_restart_with_none():
    dispatcher = started()
    one, other = Tab(dispatcher), Tab(dispatcher)
    one.switch("copy", title="Mine")
    assert (one.get("/api/deck")["title"], other.get("/api/deck")["origin"]) == ("Mine", "bundled")
    draft = one.open(1)
    one.dispatcher = started()
    assert one.save(draft, title="After")["deck"]["name"] == "Mine.yaml"
    assert load_deck("Mine.yaml").cards[0].title == "After"


def test_a_page_never_saves_to_a_namesake_in_another_folder():
    tab, _ = opened()
    draft, elsewhere = tab.open(1), Path("elsewhere").resolve()
    elsewhere.mkdir()
    save_deck(elsewhere)
    tab.dispatcher = started(elsewhere)
    assert "friday.yaml is not among" in tab.save(draft, status=410, title="X")["problems"][0]["message"]
    assert [one["name"] for one in tab.get("/api/decks")["mine"]] == ["friday.yaml"]
    assert (elsewhere / "friday.yaml").read_bytes() == DECK.encode()


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Grade 4 – Piña", "Grade 4 – Piña.yaml"),
        ("Quiz: 1/2?", "Quiz 1 2.yaml"),
        ("../..", "deck.yaml"),
        ("NUL", "deck NUL.yaml"),
        ("FRIDAY", "FRIDAY-2.yaml"),
        ("ñ" * 200, "ñ" * 80 + ".yaml"),
    ],
)
@pytest.mark.parametrize("way", ["copy", "new"])
def test_any_title_names_a_deck(way, title, name):
    tab, text = opened()
    deck = tab.switch(way, title=title)
    assert (deck["title"], deck["name"], len(deck["cards"])) == (title, name, 3 if way == "copy" else 0)
    assert text() == DECK


def test_the_list_has_every_deck_and_nothing_else():
    tab, _ = opened()
    for number in range(5):
        tab.switch("new", title=f"Week {number}")
    upload(tab, "quiz.csv", b"equation,move\n6+4=4,1\n")
    Path("marks.csv").write_bytes(b"name,mark\nAna,9\n")
    Path("friday.game.yaml").write_bytes(b"cardforge: 1\ncards: [a]\nevents: []\n")
    listed = [(one["title"], one["cards"]) for one in tab.get("/api/decks", only="mine")["mine"]]
    assert listed == [("quiz", 1), *((f"Week {n}", 0) for n in range(4, -1, -1)), ("Friday Race", 3)]


@pytest.mark.parametrize("kind", ["yaml", "csv", "xlsx"])
def test_a_download_opens_again_as_the_same_deck(kind):
    tab, _ = opened()
    before, data = tab.get("/api/deck"), tab.post("/api/deck/download", format=kind)
    deck = upload(tab, f"C:\\Users\\Ana\\saved.{kind}", data)["deck"]
    assert (deck["name"], deck["title"]) == (f"saved.{kind}", before["title"])
    assert [card["face"] for card in deck["cards"]] == [card["face"] for card in before["cards"]]
    assert upload(tab, f"saved.{kind}", data)["deck"]["key"] == deck["key"]


def test_an_upload_replaces_nothing_and_must_be_a_deck():
    tab, text = opened()
    assert upload(tab, "friday.yaml", b"cards: []\n")["deck"]["name"] == "friday-2.yaml"
    for name, data in (
        ("photo.jpg", b"\xff\xd8"),
        ("notes.yaml", b"milk: 2\n"),
        ("marks.csv", b"a,b\n1,2\n"),
    ):
        assert upload(tab, name, data, 422)["problems"][0]["code"] == "editor.not_a_deck"
    assert text() == DECK


def test_a_sheets_faulty_rows_keep_their_places_and_are_mended_in_the_copy():
    rows = "title,equation,move,level\nA,6+4=4,one,\nB,9-3=0,1,simple\nC,1+1=6,1,\n"
    tab, text = opened(rows, "quiz.csv")
    assert [card["title"] for card in tab.get("/api/deck")["cards"]] == ["A", "B", "C"]
    assert [one["position"] for one in tab.errors() if one["position"] < 3] == [1, 2]
    first, second = tab.open(1), tab.open(2)
    tab.switch("copy", title="Quiz")
    tab.save(first, move=1)
    tab.save(second, level="easy")
    assert [one for one in tab.errors() if one["position"] < 3] == []
    assert text() == rows


@pytest.mark.parametrize(
    ("sound", "faulty"),
    [("{squares: 3}", "{sqares: 3}"), ("  - id: window", "  - id: sum"), ("move: 3", "mvoe: 3")],
)
def test_saving_a_card_as_it_is_shown_mends_it(sound, faulty):
    tab, _ = opened(DECK.replace(sound, faulty))
    assert [one["position"] for one in tab.errors()] == [2]
    assert tab.open(2)["slips"]
    tab.save(tab.open(2))
    assert tab.errors() == []


def test_a_copy_among_numbered_cards_takes_no_others_id():
    tab, _ = opened(
        "cardforge: 1\ncards:\n- {id: 1, equation: 6+4=4, move: 1}\n- {id: 2, equation: 9-3=0, move: 1}\n"
    )
    tab.post("/api/cards/copy", **tab.name(1))
    assert tab.errors() == []


@pytest.mark.parametrize(
    ("sound", "faulty", "shown", "new"),
    [
        ("cards:", "teacher: Ana\ncards:", "teacher: Ana", ""),
        ("title: Friday Race", "titel: Friday Race", "titel: Friday Race", None),
        ("spaces: 12", "spaces: many", "board:\n  spaces: many", "board:\n  spaces: 12"),
        ("title: Friday Race", "title: [Friday Race", "title: [Friday Race", "title: Friday Race"),
    ],
)
def test_a_fault_outside_the_cards_is_mended_on_its_lines(sound, faulty, shown, new):
    tab, text = opened(DECK.replace(sound, faulty))
    lines = tab.get("/api/deck/lines", line=tab.errors()[0]["line"])
    assert lines["text"].startswith(shown) and lines["is_whole"]
    mended = lines["mended"] if new is None else lines["text"].replace(shown, new)
    tab.post("/api/deck/lines", first=lines["first"], old=lines["text"], new=mended)
    assert text() == DECK
    tab.post("/api/deck/lines", 409, first=lines["first"], old=lines["text"], new=mended)


def test_several_cards_are_changed_in_one_step():
    tab, text = opened()

    def titles_after(action, *positions, **values):
        answer = tab.post(f"/api/cards/{action}", chosen=[*map(tab.name, positions)], **values)
        return "".join(card["title"][0] for card in answer["deck"]["cards"])

    assert titles_after("move", 3, 1, to=2) == "WFP"
    assert titles_after("copy", 1, 2) == "WFWFP"
    titles_after("level", 1, 5, level="hard")
    assert [tab.open(n)["keys"].get("level") for n in (1, 2, 5)] == ["hard", None, "hard"]
    assert titles_after("delete", 1, 2, 4) == "WP"
    assert "gentle" not in text() and tab.errors() == []
    for _ in range(4):
        tab.post("/api/deck/undo", version=tab.get("/api/deck/version"))
    assert text() == DECK


def test_settings_clash_only_on_one_that_both_changed():
    tab, _ = opened()
    base = {"title": "Friday Race", "language": "en"}
    tab.post("/api/deck/settings", base=base, title="Theirs")
    deck = tab.post("/api/deck/settings", base=base, title="Friday Race", language="fil")["deck"]
    assert (deck["title"], deck["language"]) == ("Theirs", "fil")
    asked = tab.post("/api/deck/settings", 409, base=base, title="Mine")
    assert asked["clashes"][0]["theirs"] == {"text": "Theirs"}


def test_a_save_puts_in_a_missing_format_version():
    tab, text = opened(DECK.replace("cardforge: 1\n", ""))
    tab.save(tab.open(1), title="Other")
    assert text() == DECK.replace("First sum", "Other")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("quiz.csv", "encoding,windows-1251\ntitle,equation,move\nСумма,6+4=4,1\n"),
        (
            "quiz.yaml",
            "cardforge: 1\nencoding: windows-1251\ncards:\n- {title: Сумма, equation: 6+4=4, move: 1}\n",
        ),
    ],
)
def test_a_file_that_names_its_encoding_keeps_its_letters(name, text):
    tab, _ = opened()
    tab.deck = upload(tab, name, text.encode("cp1251"))["deck"]["key"]
    tab.switch("copy", title="Урок")
    deck = tab.save(tab.open(1), hint="Плюс")["deck"]
    assert (deck["title"], deck["cards"][0]["title"], tab.open(1)["keys"]["hint"]) == (
        "Урок",
        "Сумма",
        "Плюс",
    )


def test_a_deck_of_chosen_cards_leaves_none_out_in_silence():
    tab, _ = opened(DECK.replace("move: 1", "move: one"))
    refused = tab.post("/api/deck/extract", 422, title="Few", chosen=[tab.name(1), tab.name(3)])
    assert refused["problems"][0]["message"].startswith("card 1 has a fault")
    deck = tab.switch("extract", title="Few", chosen=[tab.name(2), tab.name(3)])
    assert (deck["name"], [card["title"] for card in deck["cards"]]) == ("Few.yaml", ["Window", "Panes"])


@pytest.mark.parametrize(("keys", "severity"), [("move: 1", None), ("trick: Look again.", "warning")])
def test_a_guessed_encoding_is_listed_but_changes_no_cards_badge(keys, severity):
    tab, _ = opened()
    text = f"cardforge: 1\ncards:\n  - equation: 6+4=4\n    {keys}\n    title: Niño\n"
    Path("friday.yaml").write_bytes(text.encode("cp1252"))
    findings = tab.get("/api/deck/findings")
    assert findings["problems"][-1]["severity"] == "notice"
    assert [card["severity"] for card in findings["cards"]] == [severity]
