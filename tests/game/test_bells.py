"""A kind of bell is declared once, and reaches every part of the program from there."""

from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from cardforge.app.build import make_kit
from cardforge.app.decks import load_deck
from cardforge.app.kits import render
from cardforge.app.simulate import simulate
from cardforge.app.validate import validate
from cardforge.base.wording import languages, load_wording
from cardforge.game import engine
from cardforge.game.bells import BELL_KINDS, Bell, BellKind
from cardforge.game.board import Board
from cardforge.game.odds import graph
from cardforge.game.pace import Pace
from cardforge.game.rules import Rules
from cardforge.studio.calls import Call
from cardforge.studio.editor import board_routes
from cardforge.studio.editor.deck_editor import DeckEditor
from cardforge.studio.workspace import Workspace
from tests.support.games import NAMES, random_game
from tests.support.pdfs import Pdf

HALVE = BellKind(
    name="halve",
    target=lambda space, steps: space // 2,
    description="A token that fails goes halfway back to start.",
    colour="back",
    sign="/",
)
DECK = "cardforge: 1\ntitle: Toy\nboard: {spaces: 16, bells: {%s}}\ncards: [{equation: 6+4=4, move: 1}]\n"


@pytest.fixture
def toy_deck(monkeypatch, tmp_path):
    monkeypatch.setitem(BELL_KINDS, "halve", HALVE)
    path = tmp_path / "toy.yaml"
    path.write_text(DECK % "7: halve, 10: halve, 12: halve, 13: halve, 14: halve", encoding="utf-8")
    return path


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("key", ["board.bell.{}", "studio.bell.kinds.{}"])
def test_every_kind_has_its_sentences(language, key):
    assert all(load_wording(language).say(key.format(name), n=2) for name in BELL_KINDS)


def test_a_missing_part_is_named(toy_deck):
    with pytest.raises(TypeError, match="target"):
        BellKind(name="swap", description="", colour="back", sign="~")
    with pytest.raises(LookupError, match=r"board\.bell\.halve"):
        render(make_kit(toy_deck), ["board"])


def test_a_toy_bell_is_validated(toy_deck):
    assert validate(toy_deck) == ()
    assert load_deck(toy_deck).board.bell_at(7) == Bell(7, "halve")
    for bell, hint in ("halv", "did you mean `halve`?"), ("7", "`start`, `halve`, `{forward: 4}`"):
        toy_deck.write_text(DECK % f"7: {bell}", encoding="utf-8")
        assert hint in validate(toy_deck)[0].hint


def test_a_toy_bell_is_printed(toy_deck, tmp_path):
    kit = make_kit(toy_deck)
    sentences = {**kit.wording.sentences, "board.bell.halve": "HALFWAY"}
    files = render(replace(kit, wording=replace(kit.wording, sentences=sentences)), ["board", "rules"])
    for name in ("board.pdf", "rules.pdf"):
        (tmp_path / name).write_bytes(files[name])
        assert "HALFWAY" in Pdf(tmp_path / name).text


def test_a_toy_bells_odds_are_those_of_games_played_through_the_engine(toy_deck):
    deck, chance = load_deck(toy_deck), Random(1)
    turns = []
    for _ in range(800):
        game = random_game(NAMES[:2], deck.board, deck.rules, chance, lambda *_: 0.4)
        turns.append(sum(state.stage == "card" for _, state, _ in game))
    margin = 4 * stdev(turns) / len(turns) ** 0.5
    assert simulate(deck, 2, Pace(0.4)).turns.mean == pytest.approx(fmean(turns), abs=margin)
    plain = simulate(replace(deck, board=Board(16)), 2, Pace(0.4)).turns.mean
    assert plain < fmean(turns) - margin


def test_a_toy_bell_is_in_the_studios_form(toy_deck):
    editor = DeckEditor(Workspace(toy_deck))
    routes = {route.path: route.handler for route in board_routes.routes(editor)}
    version = editor.workspace.snapshot().version
    routes["/api/board/bell"](Call({"version": version, "space": 4, "kind": "halve"}))
    assert load_deck(toy_deck).board.bell_at(4) == Bell(4, "halve")
    toy_deck.write_text(DECK % "", encoding="utf-8")
    assert routes["/api/board"](Call({}))["kinds"] == {"forward": 4, "back": 7, "start": 0, "halve": 0}


def test_the_odds_refuse_an_engine_that_remembers_more_than_they_follow(monkeypatch):
    def remembering(state, event):
        after, happenings = engine.step(state, event)
        return after._replace(tie_rolls={"token": 1}), happenings

    monkeypatch.setattr(graph, "step", remembering)
    with pytest.raises(NotImplementedError, match="tie_rolls"):
        graph.explore(Board(9), Rules())
