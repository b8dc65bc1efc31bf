import errno
import math
import os
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardforge.app.games.host import GameHost
from cardforge.app.games.replays import replay
from cardforge.base.problems import CardforgeError
from cardforge.cli import session
from cardforge.source.files import os_problem

SUM = "{equation: 6+4=4, move: 1, hint: Try the first digit.}"
PAIR = '{figure: "+--+--+\\n|  |  |\\n+--+--+", remove: 3, goal: {squares: 1}}'
RED_ROLLS_FOUR = "6\n1\n4\n"


@pytest.fixture
def play(cardforge):
    def run(typed, *options, card=SUM):
        deck = f"cardforge: 1\ntitle: Test\ncards: [{card}]\nboard: {{spaces: 9, bells: {{2: start}}}}\n"
        Path("deck.yaml").write_text(deck, encoding="utf-8")
        result = cardforge("play", "deck.yaml", "--players", "Red=Ana+Ben,Blue", *options, input=typed)
        assert result.exit_code == 0, result.output
        return result.stdout, replay("game.yaml").state

    return run


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(seconds=100.0, step=0)

    def tell():
        now.seconds += now.step
        return now.seconds

    monkeypatch.setattr(session, "now", tell)
    return now


def test_a_whole_game_by_real_dice_and_the_teachers_word(play):
    told, state = play(RED_ROLLS_FOUR + "y\n3\nn\n5\ny\n\n")
    assert (state.finished, state.positions) == (("Red",), {"Red": 8, "Blue": 1})
    assert all(words in told for words in ("Red (Ana and Ben)", "Move 1 stick", "Red wins!"))


def test_a_wrong_answer_may_be_followed_by_a_right_one(play):
    assert play(RED_ROLLS_FOUR + "1+1=2\n=\n")[1].needs == "card"
    assert play("8 − 4 = 4\n".encode("utf-8-sig"))[1].positions["Red"] == 4


def test_a_drawn_answer_is_judged(play):
    assert play(RED_ROLLS_FOUR + "d\r\n+--+\r\n|  |\r\n+--+\r\n\r\n", card=PAIR)[1].positions["Red"] == 4


def test_a_late_answer_is_left_to_the_teacher(play, clock):
    clock.step = 100
    told, state = play(RED_ROLLS_FOUR + "8-4=4\n")
    assert "time was up" in told
    assert state.needs == "card"


def test_hints_come_one_at_a_time(play):
    told, _ = play(RED_ROLLS_FOUR + "h\n" * 6)
    assert told.index("Hint 1: Try the first digit.") < told.index("Hint 2:") < told.index("no more hints")


def test_board_undo_and_the_lesson_bell(play):
    told, state = play(RED_ROLLS_FOUR + "n\nu\ny\nb\nbell\n3\ny\n")
    assert "[0] 1 2<< 3 4 5 6 7 [8] . . . . A . . . ." in " ".join(told.split())
    assert (state.finished, state.positions) == (("Red",), {"Red": 4, "Blue": 3})


def test_together_takes_every_token_on_one_line(play):
    assert play("3 5\ny n\n", "--together")[1].positions == {"Red": 3, "Blue": 1}


def test_nonsense_changes_nothing(play):
    told, state = play(b"7\ny\nwhat\n1 2 3\nh\na\nd\np\nu\n?\n\xff\xfe\x00\n" + b"9" * 5000 + b"\nq\n6\n")
    assert "A die can't show 7." in told
    assert (state.waiting, state.tie_rolls) == (("Red",), {})


def test_a_saved_game_is_resumed_only_as_itself(play, cardforge):
    play(RED_ROLLS_FOUR)
    saved = Path("game.yaml").read_bytes()
    for options in (["--players", 3], ["--together"], ["classic"], ["--game", "deck.yaml"]):
        assert cardforge("play", *options, input="y\n").exit_code == 1
    assert Path("game.yaml").read_bytes() == saved
    assert "Red moves from 0 to 4." in cardforge("play", "game.yaml", input="y\n").stdout


def test_a_killed_game_resumes_with_nothing_lost(cardforge, clock):
    typed = ["\n", "y\n", "\n", "n\n"] * 8
    unbroken = cardforge("play", "--seed", 5, "--game", "whole.yaml", input="".join(typed)).stdout
    program = "from cardforge.cli import run; from cardforge.cli import session; "
    command = [sys.executable, "-c", program + "session.now = lambda: 100.0; run()", "play", "--seed", "5"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes, env={**os.environ, "PYTHONUTF8": "1"}) as process:
        process.stdin.write("".join(typed[:19]) + "?\n")
        process.stdin.flush()
        assert any("undo" in line for line in process.stdout)
        process.kill()
    assert replay("game.yaml").state.needs == "card"
    resumed = cardforge("play", input="".join(typed[19:])).stdout
    assert Path("game.yaml").read_bytes() == Path("whole.yaml").read_bytes()

    def cards(told):
        return [line for line in told.splitlines() if line.endswith(("(easy)", "(medium)", "(hard)"))]

    assert len(cards(resumed)) > 3
    assert cards(resumed) == cards(unbroken)[-len(cards(resumed)) :]


def test_the_clock_pauses_ticks_and_rings(clock, capsys, monkeypatch):
    host = GameHost.new(None, ["Red", "Blue"], together=True, clock=session.now)
    host.roll_all()
    host.start_clock()
    clock.seconds += host.card.seconds - 5
    host.pause()
    clock.seconds += 60
    host.pause(paused=False)
    assert host.countdown.left == 5
    monkeypatch.setattr(session, "_TICK", 0.001)
    clock.step, shown = 0.25, []

    def left():
        return math.ceil(host.countdown.left)

    with session.ticking(left, lambda: shown.append(left()) or "tick"):
        while 0 not in shown:
            time.sleep(0.001)
        time.sleep(0.05)
    assert len(shown) > 1
    assert capsys.readouterr().out.endswith("\a")


def test_a_move_that_could_not_be_saved_is_never_called_saved(play, cardforge, monkeypatch):
    play("")

    def refuse(path, *_, **__):
        raise CardforgeError(os_problem(OSError(errno.ENOSPC, "No space left on device"), "write", path))

    monkeypatch.setattr("cardforge.app.games.game_file.write_file", refuse)
    result = cardforge("play", "game.yaml", input="6\nq\n")
    assert (result.exit_code, replay("game.yaml").record.events) == (1, ())
    assert "could not be saved" in result.stdout and "The game is saved" not in result.stdout


def test_hints_and_the_shown_answer_outlast_a_restart(play):
    play(RED_ROLLS_FOUR + "h\na\n")
    told, state = play("h\n8-4=4\n")
    assert "Hint 2:" in told and "the answer had been shown" in told
    assert state.needs == "card"


def test_a_number_answers_a_card_that_asks_for_one(play):
    card = "{equation: 50, move: 1, goal: {number: largest}}"
    assert play(RED_ROLLS_FOUR + "59\n", card=card)[1].positions["Red"] == 4


def test_a_game_with_no_events_yet_is_resumed_by_its_name(cardforge):
    Path("friday.yaml").write_text("cardforge: 1\nplayers: [Ana, Ben]\n", encoding="utf-8")
    assert cardforge("play", "friday.yaml", input="2\n5\n").exit_code == 0
    assert replay("friday.yaml").state.order == ("Ben", "Ana")


def test_play_leaves_quietly_when_it_was_started_with_no_input(tmp_path):
    program = "import sys; sys.stdin = None; from cardforge.cli import run; run()"
    done = subprocess.run(
        [sys.executable, "-c", program, "play"], cwd=tmp_path, capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("card", "wrong", "right"),
    [
        ('{figure: "+--+--+\\n|  |  |\\n+--+--+", ask: rectangles}', "2", "3"),
        ('{pattern: ["+--+", "+--+--+--+--+", "+--+--+--+--+--+--+--+"], ask: rule}', "n²", "1 + 3(n−1)"),
        ("{equation: V+V, move: 1, goal: {value: 15}}", "V-VI", "X + V"),
        ("{equation: 8=9+3, move: 1, allow: upside-down}", "8=9-3", "2+6=8"),
        ("{heap: 4, goal: {squares: 1}}", "d\n+--+--+--+--+\n", "d\n+--+\n|  |\n+--+\n"),
    ],
)
def test_every_kind_of_card_is_answered_by_typing(play, card, wrong, right):
    assert play(f"{RED_ROLLS_FOUR}h\n{wrong}\n", card=card)[1].needs == "card"
    assert play(f"{right}\na\n", card=card)[1].positions["Red"] == 4


def test_a_whole_class_starts_its_clock_and_has_a_number_called(cardforge):
    told = cardforge("play", "--class", 42, input="\n\n\ny n y n y n\n").stdout
    assert (
        told.index("lays out the sticks")
        < told.index("Enter calls")
        < told.index("answers for each team.\n", told.index("Pupil number"))
    )
    game = replay("game.yaml")
    assert (len(game.state.players), game.record.pupils, game.record.drawn[1].called in range(1, 8)) == (
        6,
        42,
        True,
    )


def test_an_own_answer_that_is_also_a_key_is_typed_after_an_equals_sign(play):
    told, state = play(RED_ROLLS_FOUR + "=Yes\n= no\n", card="{ask: own, text: Is it so, answer: No}")
    assert "type = and then" in told and "for the teacher to judge" in told and state.positions["Red"] == 4


@pytest.mark.parametrize(
    ("typed", "is_right"), [("no", True), ("Hindi", True), ("yes", False), ("oo", False)]
)
def test_a_whole_yes_or_no_answers_a_card_that_asks_for_one(play, typed, is_right):
    card = "{sticks: [[0,0,2,0], [0,1,3,1], [0,2,6,2]], ask: makes-triangle}"
    told, state = play(f"{RED_ROLLS_FOUR}{typed}\n", card=card)
    assert "in full: yes or no" in told
    assert ("reach each other" in told) != is_right
    assert (state.positions["Red"] == 4 and state.needs == "roll") == is_right


@pytest.mark.parametrize(
    ("typed", "players", "people"),
    [
        ('"Cruz, Jose",Ben', ("Cruz, Jose", "Ben"), {}),
        ("Cruz, Jose; Reyes, Ana", ("Cruz, Jose", "Reyes, Ana"), {}),
        ('Red=“Cruz, Jose”+Ana "Ann" Sy, Blue', ("Red", "Blue"), {"Red": ("Cruz, Jose", 'Ana "Ann" Sy')}),
        ("Cruz, Jose\nReyes, Ana;\n", ("Cruz, Jose", "Reyes, Ana"), {}),
        ("'Cruz, Jose','O'Neil, Pat'", ("Cruz, Jose", "O'Neil, Pat"), {}),
        ("Ana, Ben,\nCarlo, Dina\n", ("Ana", "Ben", "Carlo", "Dina"), {}),
        ("'80s Kids,Teachers' Pets", ("'80s Kids", "Teachers' Pets"), {}),
        ("Red=+Ben,Blue=Ana+", ("Red", "Blue"), {"Red": ("Ben",), "Blue": ("Ana",)}),
    ],
)
def test_names_as_a_class_list_has_them(cardforge, typed, players, people):
    assert cardforge("play", "--players", typed, input="q\n").exit_code == 0
    record = replay("game.yaml").record
    assert (record.players, record.people) == (players, people)


@pytest.mark.parametrize(
    ("typed", "words"),
    [("=Ana,Blue", "different names"), ('"Cruz, Jose,Ben', "not closed"), ("Red=A+B+C,Blue", "Red has too")],
)
def test_a_fault_in_the_names_is_told_of_the_flag(cardforge, typed, words):
    result = cardforge("play", "--players", typed)
    assert result.exit_code == 2 and "'--players'" in result.output and words in result.output
