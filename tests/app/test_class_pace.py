"""The next plan takes its pace from the class's own games."""

import pytest

from cardforge.app.decks import open_deck
from cardforge.app.games.host import GameHost
from cardforge.app.games.pace import pace_from_games
from cardforge.app.kits import fitted_kit
from cardforge.base.problems import CardforgeError
from cardforge.formats.settings import resolve_options
from cardforge.game.pace import Pace
from cardforge.studio.calls import Call
from cardforge.studio.class_routes import routes
from cardforge.studio.workspace import Workspace

TOKENS = ["Red", "Blue", "Gold", "Green"]


def host_a_game(path, between, early):
    """Five shared cards. Three tokens solve each, `early` seconds before its time is up."""
    now = [0.0]
    host = GameHost.new(path, TOKENS, together=True, seed=1, clock=lambda: now[0])
    for _ in range(5):
        while host.state.needs == "roll":
            host.roll(1)
        now[0] += between
        host.start_clock()
        now[0] += host.card.seconds - early
        host.judge_all(TOKENS[:3])
    return str(path)


def test_a_slow_class_gets_a_shorter_board(tmp_path):
    game = host_a_game(tmp_path / "slow.yaml", between=90, early=10)
    usual, own = (
        fitted_kit(open_deck(None).proved().checked(), resolve_options({"lesson": 45, **more}), ["class"])
        for more in ({}, {"pace_from": game})
    )
    assert own.deck.pace == Pace(solve_rate=(15 + 3) / (20 + 5), handling=80)
    assert own.plan_json["tries"] < usual.plan_json["tries"]
    assert "72% of the cards solved, and 80 seconds between" in own.kit.wording.say(own.notes[-1])


def test_a_game_with_no_times_gives_only_its_share_of_solved_cards(tmp_path):
    path = tmp_path / "old.yaml"
    events = "[{player: A, roll: 4}, {player: B, roll: 2}, {player: A, roll: 1}, {player: A, card: failed}]"
    path.write_text(f"cardforge: 1\nplayers: [A, B]\nevents: {events}\n", encoding="utf-8")
    pace, problems = pace_from_games([str(path)], Pace(per_stick=2))
    assert (pace, [problem.code for problem in problems]) == (Pace(0.5, per_stick=2), ["game_without_times"])
    with pytest.raises(CardforgeError):
        pace_from_games([str(tmp_path / "missing.yaml")], Pace())


def test_the_class_form_offers_the_pace_of_each_game_and_a_deck_for_each_grade(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    host_a_game(tmp_path / "classic.game.yaml", between=40, early=0)
    (tmp_path / "classic.game-2.yaml").write_text("not a game", encoding="utf-8")
    offer = routes(Workspace())[0].handler(Call({}))
    [pace] = offer["paces"]
    assert (pace["cards"], pace["options"]["handling"], pace["options"]["solve_rate"]) == (5, "40", "0.72")
    assert list(offer["grades"]) == list(range(1, 11)) and all(offer["grades"].values())


def test_the_projector_gets_the_lessons_own_board_and_cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    choices = {"class_size": "30", "lesson": "40", "projector": "true"}
    keep = routes(Workspace())[1].handler
    assert keep(Call(choices)) == keep(Call(choices))
    [path] = tmp_path.glob("*.yaml")
    saved, printed = (
        open_deck(path).proved().checked(),
        fitted_kit(open_deck(None).proved().checked(), resolve_options(choices), ["class"]).deck,
    )
    assert not saved.problems and (saved.deck.board, saved.deck.rules) == (printed.board, printed.rules)
    numbers = [card.printed_number or card.number for card in saved.deck.cards]
    assert numbers == [card.number for card in printed.cards]
