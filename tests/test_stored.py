"""Files as format 1 saves them. They are never edited: every later release must open them whole."""

import shutil
from pathlib import Path

import pytest

import cardforge

STORED = Path(__file__).parent / "stored"


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(STORED, tmp_path / "stored")


def test_a_deck_and_its_spreadsheet():
    deck = cardforge.load_deck(STORED / "deck.yaml")
    assert [len(one.solutions) for one in cardforge.solve(deck)] == [3, 4, 1, 0, 8, 12, 2, 1]
    first, last = deck.cards[0], deck.cards[-1]
    assert (first.id, first.title, first.answer, first.hint, first.seconds) == (
        "010",
        "No",
        "5+4=9",
        "Tails",
        45,
    )
    assert (last.id, last.title) == ("sheet", "=Niño")
    assert (deck.players, deck.board.spaces, deck.rules.finish, deck.rules.places) == (3, 20, "bounce", 2)
    assert deck.in_language("fil").cards[1].text == "Itama ito."


def test_a_saved_game_resumes_at_its_card():
    referee = cardforge.Referee.resume(STORED / "game.yaml")
    assert referee.state.positions == {"Red": 7, "Blue": 2}
    assert (referee.state.waiting, referee.state.lesson_over, referee.card.card.id) == (("Blue",), True, "4")


def test_settings_and_a_theme(stored, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", str(stored))
    kit = cardforge.build(None, stored / "kit", only=["rules"], theme=stored / "theme.yaml").kit
    assert (kit.options.page.name, kit.options.flip, kit.options.offset) == ("long", "short", (1.5, -1))
    assert (kit.theme.school, kit.theme.accent) == ("Rizal Elementary School", "#F28C1B")


def test_a_sealed_file_is_still_known_as_ours(stored):
    cardforge.save_deck(cardforge.load_deck(), stored / "generated.yaml")
    assert len(cardforge.load_deck(stored / "generated.yaml").cards) == 20
