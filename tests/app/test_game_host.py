from pathlib import Path

import pytest

from cardforge import Referee
from cardforge.app.games import game_file
from cardforge.app.games.host import GameHost
from cardforge.app.games.pace import played_cards
from cardforge.base.problems import CardforgeError
from cardforge.game.rules import HINT_SECONDS

PATH = Path("game.yaml")


class Room:
    """A game whose every action is made by a host that has just read the file, as in the studio."""

    def __init__(self, together):
        self.now = 1000.0
        self._handed = {"clock": lambda: self.now}
        GameHost.new(PATH, ["Red", "Blue", "Gold"], together=together, seed=3, **self._handed)

    @property
    def host(self):
        return GameHost.resume(PATH, **self._handed)


@pytest.fixture
def room(empty_folder):
    made = Room(together=True)
    made.host.roll_all()
    return made


def test_a_referee_needs_no_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    referee = Referee.new(None, ["Red", "Blue"])
    referee.roll(3)
    assert (referee.undo().value, list(tmp_path.iterdir())) == (3, [])


def test_the_clock_waits_to_be_started_and_stands_still_in_a_pause(room):
    limit = room.host.card.seconds
    room.now += 30
    room.host.start_clock()
    room.now += 10
    room.host.pause()
    room.now += 5000
    room.host.start_clock()
    assert (room.host.is_paused, room.host.countdown.left) == (True, limit - 10)
    room.host.pause(paused=False)
    room.now += limit
    assert (room.host.countdown.left, room.host.objection) == (0, "late")


def test_a_clock_left_running_overnight_goes_on_from_where_it_was_last_seen(room):
    room.host.start_clock()
    room.now += 86_400
    assert (room.host.countdown.left, room.host.countdown.is_running) == (room.host.card.seconds, False)


def test_hints_marks_and_the_shown_answer_are_in_the_file(room):
    assert room.host.hint() != room.host.hint()
    for player, solved in ("Gold", True), ("Blue", True), ("Red", True), ("Blue", False):
        room.host.mark(player, solved)
    room.host.show_answer()
    room.host.start_clock()
    assert (room.host.notes.hints, room.host.notes.marks) == (2, ("Red", "Gold"))
    assert (room.host.objection, room.host.countdown.is_running) == ("shown", False)


def test_a_verdict_records_the_cards_time(room):
    card = room.host.card
    room.host.start_clock()
    room.now += 21
    room.host.judge_all(["Blue"])
    noted = room.host.record.drawn[1]
    assert (noted.id, noted.seconds, noted.hints, noted.judged) == (card.card.id, 21, 0, 1021)
    with pytest.raises(CardforgeError, match="No card is in play"):
        room.host.hint()


def test_undo_takes_back_a_whole_action_and_a_new_roll_has_a_new_clock(room):
    room.host.start_clock()
    room.now += 500
    room.host.judge_all([])
    assert [len(room.host.take_back()) for _ in range(2)] == [3, 3]
    room.host.roll(2)
    room.host.roll_all()
    assert room.host.countdown.left == room.host.card.seconds
    assert [len(room.host.take_back()) for _ in range(2)] == [2, 1]


def test_a_change_to_the_file_holds_the_lock(room, monkeypatch):
    held, write = [], game_file.write_file

    class Lock:
        def __enter__(self):
            held.append("locked")

        def __exit__(self, *_):
            held.append("freed")

    monkeypatch.setattr(game_file, "lock_for", lambda _: Lock())
    monkeypatch.setattr(game_file, "write_file", lambda *given: held.append("written") or write(*given))
    room.host.judge_all([])
    assert held == ["locked", "written", "freed"]


def test_a_hint_costs_time(room):
    room.host.start_clock()
    room.now += 5
    room.host.hint()
    assert room.host.countdown.left == room.host.card.seconds - 5 - HINT_SECONDS


def test_a_whole_class_that_is_shown_the_answer_no_longer_waits_to_begin(empty_folder):
    host = GameHost.new(None, ["Red", "Blue"], pupils=9)
    host.roll_all()
    assert host.waits_for_go
    host.show_answer()
    assert (host.waits_for_go, host.call_number() in range(1, 6)) == (False, True)
    assert not list(empty_folder.iterdir()), "a game with no path is kept in memory"


@pytest.mark.parametrize("is_ticked_first", [False, True])
def test_an_answer_counts_as_shown_first_only_before_the_teams_are_ticked(room, is_ticked_first):
    steps = [lambda host: host.show_answer(), lambda host: host.mark("Red", True)]
    for step in [*steps[::-1], steps[0]] if is_ticked_first else [*steps, steps[0]]:
        step(room.host)
    assert room.host.objection == "shown"
    room.host.judge_all(["Red"])
    assert played_cards(PATH)[0].answer_shown is not is_ticked_first


def test_a_clock_that_ran_on_unseen_goes_back_but_not_past_its_last_stop(room):
    limit = room.host.card.seconds
    for seen, left in ((limit - 20, limit - 20), (limit, limit - 20)):
        room.host.start_clock()
        room.now += 300
        room.host.stop_clock_at(seen)
        assert (room.host.countdown.left, room.host.countdown.is_running) == (left, False)
