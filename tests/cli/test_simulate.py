import json
from pathlib import Path

import pytest

from cardforge.app.decks import load_deck
from cardforge.app.games.replays import replay
from tests.support.pdfs import Pdf


def figures(cardforge, *options):
    result = cardforge("simulate", *options, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


def test_json(cardforge):
    found = figures(cardforge, "--players", 2, "--solve-rate", 0.6)
    assert found["turns"] == {"mean": pytest.approx(56.293, abs=5e-4), "median": 54, "p90": 71}
    assert found["cards"].keys() == found["minutes"].keys() == found["turns"].keys()
    assert found["seat_wins"] == pytest.approx([0.5177, 0.4823], abs=5e-5)
    assert found["assumptions"] == {"solve_rate": 0.6, "solve_time": 0.6, "handling": 15}


def test_the_assumptions_can_be_set(cardforge):
    usual = figures(cardforge, "--players", 2)
    slower = figures(cardforge, "--solve-rate", "60%,0.6", "--handling", 45)
    assert slower["minutes"]["mean"] == pytest.approx(
        usual["minutes"]["mean"] + usual["cards"]["mean"] / 2, abs=1e-3
    )
    assert figures(cardforge, "--players", 2, "--solve-time", 0.3)["minutes"]["p90"] < usual["minutes"]["p90"]
    told = cardforge("simulate", "--together", "--solve-rate", "Easy=0.9,hard=0.3").stdout
    assert "90% of easy, 60% of medium and 30% of hard cards" in told
    assert "seeded games, give or take" in told


def test_a_game_that_never_ends_is_said_to(cardforge):
    found = figures(cardforge, "--solve-rate", 0)
    assert (found["ends"], found["turns"]["mean"], found["seat_wins"]) == (False, None, None)
    assert "never ends" in found["problems"][0]["message"]
    assert "never ends" in cardforge("simulate", "--solve-rate", 0).stdout


@pytest.mark.parametrize(
    "options",
    [
        "--players 7",
        "--solve-rate 6",
        "--solve-rate nan",
        "--solve-rate esy=1",
        "--players 3 --solve-rate 1,1",
    ],
)
def test_wrong_usage(cardforge, options):
    assert cardforge("simulate", *options.split()).exit_code == 2


def test_a_fitted_deck_ends_in_time_by_these_figures(cardforge):
    assert (
        cardforge("build", "--minutes", 40, "--players", 4, "--only", "teacher", "-o", "kit").exit_code == 0
    )
    found = figures(cardforge, Path("kit", "fitted.yaml"))
    assert 35 < found["minutes"]["p90"] <= 40
    assert found["in_time"]["minutes"] == 40 and found["in_time"]["share"] >= 0.9


def test_a_deck_that_names_its_minutes_is_simulated_and_played_on_the_board_that_is_printed(cardforge):
    deck = "cardforge: 1\ntitle: Short\nminutes: 20\nplayers: 3\ncards: [{equation: 6+4=4, move: 1}]\n"
    Path("deck.yaml").write_text(deck, encoding="utf-8")
    cardforge("build", "deck.yaml", "--only", "teacher", "-o", "kit")
    cardforge("play", "deck.yaml", input="")
    assert figures(cardforge, "deck.yaml")["turns"] == figures(cardforge, Path("kit", "fitted.yaml"))["turns"]
    assert (
        replay("game.yaml").record.board == load_deck(Path("kit", "fitted.yaml")).board != load_deck().board
    )


def test_the_report_replaces_only_a_report(cardforge):
    for players in (2, 3):
        assert cardforge("simulate", "--players", players, "--report", "report.pdf").exit_code == 0
        assert f"{players} tokens" in Pdf("report.pdf").text
    Path("mine.pdf").write_bytes(b"my own")
    assert cardforge("simulate", "--report", "mine.pdf").exit_code == 1
    assert Path("mine.pdf").read_bytes() == b"my own"
