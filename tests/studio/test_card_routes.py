import pytest

from cardforge.app.decks import load_deck
from cardforge.app.validate import validate
from cardforge.base.bundled import DECKS, names_in
from cardforge.formats.deck.writer import puzzle_to_mapping
from tests.support.studio_calls import DECK, Caller, change_outside, save_deck, text_of

SQUARE = [[3, 2, 4, 2], [3, 2, 3, 3], [4, 2, 4, 3], [3, 3, 4, 3]]
GLASS = [[3, 2, 3, 3], [4, 2, 4, 3], [3, 3, 4, 3]]


def puzzles(path):
    return {card.title: card.puzzle for card in load_deck(path).cards}


def test_a_copy_follows_its_card_and_has_no_id(caller, deck_file):
    assert caller.post("/api/cards/copy", **caller.card(2))["position"] == 3
    cards = load_deck(deck_file).cards
    assert [card.id for card in cards] == ["sum", "window", "3", "4"]
    assert (cards[2].puzzle, cards[2].source) == (cards[1].puzzle, "an old book")


def test_a_card_moves_with_its_comments(caller, deck_file):
    caller.post("/api/cards/move", **caller.card(1), to=3)
    assert caller.titles() == ["Window", "Panes", "First sum"]
    assert "  # A gentle start\n  - id: sum\n    title: First sum  # the pupils named it\n" in text_of(
        deck_file
    )


@pytest.mark.parametrize("action", ["move", "delete", "save"])
def test_a_card_that_borrows_a_drawing_outlives_any_change_to_its_lender(caller, deck_file, action):
    before = puzzles(deck_file)["Panes"]
    caller.post(f"/api/cards/{action}", **caller.card(2), to=3, keys={**caller.keys(2), "sticks": SQUARE})
    assert puzzles(deck_file)["Panes"] == before


def test_the_last_card_can_be_deleted_and_a_new_one_made(caller, deck_file):
    for _ in range(3):
        caller.post("/api/cards/delete", **caller.card(1))
    assert (caller.titles(), caller.problems()) == ([], [])
    caller.post("/api/cards/save", keys={"title": "No", "equation": "9-3=0", "move": 1})
    assert [card.title for card in load_deck(deck_file).cards] == ["No"]


def test_sticks_on_the_grid_are_saved_as_a_drawing(caller, deck_file):
    caller.edit(
        1, equation=None, sticks=SQUARE, goal={"shape": [[0, 0, 1, 0], [1, 0, 1, 1]]}, move=None, remove=2
    )
    assert "    figure: |\n      +--+\n      |  |\n      +--+\n" in text_of(deck_file)
    assert puzzle_to_mapping(load_deck(deck_file).cards[0].puzzle)["goal"] == {"shape": "+--+\n   |\n   +\n"}


def test_the_coin_and_the_answer_stay_with_their_figure(caller, deck_file):
    keys = {
        "sticks": GLASS,
        "coin": [3.5, 2.5],
        "move": 2,
        "goal": {"shape": "same", "coin": "outside"},
    }
    answer = caller.post("/api/draft/proof", keys=keys)["answers"][-1]["result"]
    caller.post("/api/cards/save", keys={**keys, "answer": answer})
    card = load_deck(deck_file).cards[-1]
    assert (card.puzzle.start.coin, min(card.puzzle.start.sticks)) == ((0.5, 0.5), (0, 0, 0, 1))
    assert card.answer and not validate(deck_file)


def test_keys_that_the_editor_does_not_know_are_kept_and_none_can_be_added(caller, deck_file):
    change_outside(deck_file, "    move: 1\n", "    move: 1\n    used_on: [Monday, Friday]\n")
    caller.edit(1, move=2, id="other", include="elsewhere")
    assert text_of(deck_file) == DECK.replace("    move: 1\n", "    move: 2\n    used_on: [Monday, Friday]\n")
    caller.edit(1, move=1, used_on=None)
    assert text_of(deck_file) == DECK


def test_saving_mends_a_key_that_is_misspelt_or_given_twice(caller, deck_file):
    change_outside(deck_file, "    move: 1\n", "    move: 1\n    move: 2\n    hnit: Look left\n")
    assert caller.get("/api/draft", position=1)["slips"] == ["move", "hint"]
    caller.edit(1)
    assert text_of(deck_file) == DECK.replace("    move: 1\n", "    move: 1\n    hint: Look left\n")


def test_a_card_too_faulty_to_read_keeps_its_place_and_can_be_mended(caller, deck_file):
    change_outside(deck_file, "6+4=4", "six and four")
    assert caller.get("/api/deck")["cards"][0]["face"] is None
    assert [(one["position"], one["line"], one["file"]) for one in caller.problems()] == [
        (1, 8, "friday.yaml")
    ]
    assert caller.keys(1)["equation"] == "six and four"
    caller.edit(1, equation="6+4=4")
    assert text_of(deck_file) == DECK


def test_what_is_no_card_is_not_saved(caller, deck_file):
    caller.post("/api/cards/save", status=422, keys={"title": "Only a title"})
    assert text_of(deck_file) == DECK


def test_included_cards_show_but_are_changed_only_as_copies(tmp_path):
    other = save_deck(tmp_path, DECK, "other.yaml")
    caller = Caller(save_deck(tmp_path, "cardforge: 1\ninclude: [other.yaml]\n"))
    assert {card["borrowed_from"] for card in caller.get("/api/deck")["cards"]} == {"other.yaml"}
    caller.post("/api/cards/delete", status=422, **caller.card(1))
    caller.edit(1, title="My sum")
    assert text_of(other) == DECK
    change_outside(other, "Panes", "Glass")
    assert caller.titles() == ["My sum", "First sum", "Window", "Glass"]


def test_a_deck_outside_the_folder_is_not_read(tmp_path):
    save_deck(tmp_path, DECK, "outside.yaml")
    (tmp_path / "inner").mkdir()
    caller = Caller(save_deck(tmp_path / "inner", "cardforge: 1\ninclude: [../outside.yaml]\n"))
    assert caller.titles() == []
    assert "outside this deck's folder" in caller.problems()[0]["message"]


def test_every_classic_card_can_be_taken_as_it_is(caller, deck_file):
    assert {deck["name"] for deck in caller.get("/api/shelf")} == set(names_in(DECKS))
    offered = caller.get("/api/shelf/classic")
    assert caller.post("/api/cards/add", cards=[card["keys"] for card in offered])["position"] == 4
    taken, classic = load_deck(deck_file).cards[3:], load_deck("classic").cards
    assert [(card.title, card.puzzle) for card in taken] == [(card.title, card.puzzle) for card in classic]
    assert all(card["is_in_deck"] for card in caller.get("/api/shelf/classic"))


def test_ten_more_like_a_card_are_new_and_sound(caller, deck_file):
    offered = caller.get("/api/cards/more", position=1, seed=0)
    caller.post("/api/cards/add", cards=[card["keys"] for card in offered])
    cards = load_deck(deck_file).cards
    assert len(cards) == 13 and all(isinstance(card.puzzle.start, str) for card in cards[3:])
    assert validate(deck_file) == ()


def test_a_picture_is_kept_by_the_browser_only_while_it_is_the_cards(caller):
    face = caller.get("/api/deck")["cards"][0]["face"]
    assert "max-age" in caller.client.get(face).headers["cache-control"]
    caller.edit(1, title="Another")
    assert caller.get("/api/deck")["cards"][0]["face"] != face
    assert caller.client.get(face).headers["cache-control"] == "no-store"


def test_a_bundled_card_brings_its_time_with_it(caller):
    for name in names_in(DECKS):
        deck = load_deck(DECKS / f"{name}.yaml")
        times = [card["keys"].get("seconds", 60) for card in caller.get(f"/api/shelf/{name}")]
        assert times == [card.seconds or deck.rules.seconds for card in deck.cards]


def test_translations_show_in_the_decks_language_and_go_with_a_copy(caller, deck_file):
    change_outside(deck_file, "    move: 1\n", "    move: 1\n    translations: {fil: {title: Una}}\n")
    change_outside(deck_file, "cards:\n", "translations: {fil: {title: Karera}}\ncards:\n")
    deck = caller.post("/api/deck/settings", title="Friday Race", language="fil")["deck"]
    assert (deck["title"], deck["cards"][0]["title"]) == ("Karera", "Una")
    assert "<title>Una</title>" in caller.client.get(deck["cards"][0]["face"]).text
    caller.post("/api/cards/copy", **caller.card(1))
    caller.edit(1, translations={"fil": {"title": "Simula"}})
    assert caller.titles()[:2] == ["Simula", "Una"]


@pytest.mark.parametrize("language", ["en", "fil"])
def test_a_renamed_game_keeps_its_old_name_in_no_language(caller, deck_file, language):
    change_outside(deck_file, "cards:\n", "translations: {fil: {title: Karera}}\ncards:\n")
    caller.post("/api/deck/settings", title="Biyernes", language=language)
    assert {load_deck(deck_file).in_language(code).title for code in ("en", "fil")} == {"Biyernes"}


def test_a_letter_that_cannot_be_printed_is_pointed_out_on_its_card(caller, deck_file):
    change_outside(deck_file, "title: Window", "title: Window 🔥")
    assert [(one["position"], one["severity"]) for one in caller.problems()] == [(2, "error")]


def test_an_empty_deck_is_told_from_one_that_cannot_be_read(caller, deck_file):
    deck_file.write_bytes(b"cardforge: 1\ncards: []\n")
    assert (caller.get("/api/deck")["is_empty"], caller.problems()) == (True, [])
    deck_file.unlink()
    assert (caller.get("/api/deck")["is_empty"], len(caller.problems())) == (False, 1)


def test_ready_made_cards_are_held_to_the_topic(caller):
    topic = "perimeter-and-area"
    [deck] = [one for one in caller.get("/api/shelf") if one["name"] == "grades-3-4"]
    offered = caller.get("/api/shelf/grades-3-4", topic=topic)
    assert len(offered) == deck["topic_cards"][deck["topics"].index(topic)] == 6


def test_ready_made_cards_are_held_to_the_grade(caller):
    def offered(grade):
        return {
            int(one["face"].rpartition("/")[2]) for one in caller.get("/api/shelf/grades-3-4", grade=grade)
        }

    assert offered("") - offered(3) == {11, 23, 32, 33}
