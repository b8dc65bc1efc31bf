"""Files as the releases saved them. They are never edited: every later release must open them whole."""

import json
import os
import shutil
from dataclasses import fields, replace
from pathlib import Path

import pytest

import cardforge
from cardforge.formats.fingerprints import fingerprint
from cardforge.puzzles.model import Figure, Goal, Length, Line, Moves, Puzzle, Question, Written
from cardforge.studio.workspace import deck_key
from tests.support.studio_calls import Caller

STORED = Path(__file__).parent / "stored" / "c774340"
SECOND = STORED.with_name("62f3a42")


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


@pytest.mark.parametrize("name", ["deck.csv", "deck.xlsx"])
def test_an_exported_spreadsheet_is_its_deck(name):
    assert cardforge.load_deck(SECOND / name) == cardforge.load_deck(SECOND / "deck.yaml")


def test_a_hosted_game_knows_each_of_its_cards_wherever_it_now_stands():
    deck = cardforge.load_deck(SECOND / "deck.yaml")
    moved = [replace(card, id=f"now-{card.id}", number=n) for n, card in enumerate(deck.cards[::-1], 1)]
    deck = replace(deck, cards=tuple(moved))
    host = cardforge.GameHost.resume(SECOND / "game.yaml", deck)
    assert (host.card.card.id, host.state.positions) == ("now-11", {"Red": 40, "Blue": 13})
    assert (host.is_paused, host.notes.hints, host.notes.marks) == (True, 1, ("Blue",))
    played = cardforge.report_games(SECOND / "game.yaml", deck=deck).cards
    assert [one.card.id for one in played] == [f"now-{one.id}" for one in played] and len(played) == 15


def test_a_sealed_kit_is_known_as_that_of_its_deck(tmp_path):
    kit, deck = shutil.copytree(SECOND / "kit", tmp_path / "kit"), cardforge.load_deck(SECOND / "deck.yaml")

    def codes(deck):
        return [problem.code for problem in cardforge.build(deck, kit, only=["answers"]).problems]

    assert codes(deck) == ["trick_unproved"]
    assert codes(replace(deck, cards=deck.cards[:2])) == ["stale_file"]
    fitted = cardforge.load_deck(kit / "fitted.yaml")
    assert (fitted.cards, fitted.minutes, fitted.rules.together) == (deck.cards, 20, True)


def test_settings_in_every_spelling(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDFORGE_HOME", str(SECOND))
    options = cardforge.build(None, tmp_path, only=["rules"]).kit.options
    assert (options.page.name, options.margin[1], options.foot, options.offset) == ("long", 15, 12, (1.5, -1))
    assert (options.scale, options.card_size, options.stick_length) == (99.5, (60, 85.5), 114)
    assert (options.school, options.backs, options.theme) == ("Rizal, Annex", "fold", "ink-saver")


def test_the_names_under_which_a_browser_keeps_drafts_and_ticks():
    kept, caller = json.loads((SECOND / "browser.json").read_bytes()), Caller(SECOND / "deck.yaml")
    cards = zip(caller.get("/api/deck")["cards"], caller.get("/api/solve")["cards"], strict=True)
    assert [f"{one['handle']} {one['fingerprint']} {its['fingerprint']}" for one, its in cards] == kept[
        "cards"
    ]
    assert os.name == "nt" or deck_key(Path("/Cardforge/deck.yaml")) == kept["deck_key"]


def test_every_part_of_a_puzzle_shows_in_its_fingerprint():
    figure = Figure(((0.0, 0.0, 1.0, 0.0),), "square")
    starts = {
        "sticks": (),
        "grid": "free",
        "half_steps": True,
        "coin": (0, 0),
        "tilt": 9,
        "coin_look": "cherry",
        "shade": ((0.5, 0.5),),
    }
    parts = {"start": "1", "moves": Moves(1), "goal": Goal("turn", 90), "allow": frozenset("a")}
    parts |= {"ask": Question("area"), "digits": (("7", "abcf"),)}
    # A trick is the same puzzle under other words.
    assert [{one.name for one in fields(kind)} for kind in (Figure, Puzzle)] == [{*starts}, {*parts, "trick"}]
    plain = Puzzle(figure, Moves())
    changed = [replace(plain, start=replace(figure, **{name: value})) for name, value in starts.items()]
    changed += [replace(plain, **{name: value}) for name, value in parts.items()]
    changed += [
        replace(plain, start=Written(*one)) for one in (("piles", "3"), ("piles", "4"), ("repeat", "3"))
    ]
    changed += [
        replace(plain, goal=Goal("mirror-line", Line(*one))) for one in (("x", 1), ("x", 2), ("y", 1))
    ]
    asks = Question("area", each_stick=Length("2", "m")), Question("area", answers=("a",))
    changed += [replace(plain, ask=ask) for ask in asks]
    assert len({*map(fingerprint, [plain, *changed])}) == len(changed) + 1
