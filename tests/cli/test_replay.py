import json
from pathlib import Path

import pytest

GAME = """\
cardforge: 1
players: [Red, Blue]
board: {spaces: 8, bells: {3: start}}
events:
  - {player: Red, roll: 1}
  - {player: Blue, roll: 2}
  - {player: Blue, roll: 3}
  - {player: Blue, card: solved}
  - {player: Blue, card: solved}
  - {player: Blue, roll: 5}
""".splitlines(keepends=True)


def replayed(cardforge, lines, *options):
    Path("game.yaml").write_text("".join(lines), encoding="utf-8")
    return cardforge("replay", "game.yaml", *options)


@pytest.mark.parametrize(
    ("events", "order", "blue", "finished", "waits_for"),
    [
        (0, None, None, [], {"player": "Red", "needs": "roll"}),
        (1, None, None, [], {"player": "Blue", "needs": "roll"}),
        (3, ["Blue", "Red"], 0, [], {"player": "Blue", "needs": "card"}),
        (5, ["Blue", "Red"], 3, [], {"player": "Blue", "needs": "roll"}),
        (6, ["Blue", "Red"], 7, ["Blue"], None),
    ],
)
def test_json_gives_where_the_game_stands(cardforge, events, order, blue, finished, waits_for):
    result = replayed(cardforge, GAME[: 4 + events], "--json")
    assert result.exit_code == 0
    expected = {
        "order": order,
        "positions": {"Red": None, "Blue": blue},
        "finished": finished,
        "next": waits_for,
    }
    assert json.loads(result.stdout) == expected
    assert replayed(cardforge, GAME[: 4 + events]).exit_code == 0


@pytest.mark.parametrize(
    ("line", "event", "rule"),
    [
        (7, "{player: Red, roll: 3}", "take turns"),
        (7, "player: Blue\n    roll: 9", "from 1 to 6"),
        (9, "{player: Blue, roll: 2}", "lands on a bell"),
        (11, "{player: Red, roll: 2}", "Nothing is played after"),
    ],
)
def test_an_event_against_the_rules_is_refused_at_its_line(cardforge, line, event, rule):
    result = replayed(cardforge, [*GAME[: line - 1], f"  - {event}\n", *GAME[line - 1 :]], "--json")
    answer = json.loads(result.stdout)
    (problem,) = answer["problems"]
    assert (result.exit_code, answer["ok"], problem["line"], problem["file"]) == (1, False, line, "game.yaml")
    assert rule in problem["hint"]


def test_the_account_tells_each_turn(cardforge):
    told = " ".join(replayed(cardforge, GAME).stdout.split())
    assert "The order of play is Blue and Red. Round 1 Blue rolls 3." in told
    assert "Blue rings the bell on 3!" in told
    assert told.endswith("7/7 first place Blue wins!")


def test_a_name_cut_short_by_a_comment_is_warned_of(cardforge):
    Path("game.yaml").write_text("cardforge: 1\nplayers:\n  - Team #one\n  - Blue\n", encoding="utf-8")
    result = cardforge("replay", "game.yaml")
    assert result.exit_code == 0 and "game.yaml:3:10: warning" in result.stderr


def test_players_are_named_not_counted(cardforge):
    Path("game.yaml").write_text("cardforge: 1\nplayers: 4\n", encoding="utf-8")
    assert "must name the tokens" in cardforge("replay", "game.yaml").stderr
