from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardforge.base.wording import load_wording
from cardforge.game.board import Bell, Board, failing_circles
from cardforge.game.engine import step
from cardforge.game.events import RuleBroken
from cardforge.game.rules import Rules
from tests.support.games import NAMES, after, boards, events, player_lists, random_game, rule_sets

THREE, FOUR = NAMES[:3], NAMES[:4]
CIRCLE = Board(20, (Bell(4, "forward", 4), Bell(8, "back", 4)))


def due(state):
    return state.waiting[0], state.needs


def test_higher_rolls_play_earlier():
    state = after("Red 2, Blue 6, Green 4", THREE)
    assert state.order == ("Blue", "Green", "Red")
    assert due(state) == ("Blue", "roll")


def test_the_highest_tie_is_fully_settled_before_the_next():
    script = "Red 2, Blue 5, Green 2, Gold 5, Blue 3, Gold 3"
    assert (after(script, FOUR).order, due(after(script, FOUR))) == (None, ("Blue", "roll"))
    state = after(script + ", Blue 1, Gold 2, Red 6, Green 5", FOUR)
    assert state.order == ("Gold", "Blue", "Red", "Green")


def test_a_token_is_off_the_board_until_its_first_roll():
    assert after("Red 6, Blue 1").positions == {"Red": None, "Blue": None}
    assert after("Red 6, Blue 1, Red 4").positions == {"Red": 0, "Blue": None}


@pytest.mark.parametrize(
    ("start", "script", "rules", "space", "waits_for"),
    [
        (0, "Red 5, Red y", {}, 5, "Blue roll"),
        (0, "Red 5, Red n", {}, 1, "Blue roll"),
        (0, "Red 3, Red y", {}, 3, "Red card"),
        (0, "Red 3, Red y, Red y", {}, 3, "Red roll"),
        (0, "Red 3, Red y, Red y, Red 2", {}, 5, "Blue roll"),
        (0, "Red 3, Red y, Red y, Red 4", {}, 7, "Red card"),
        (0, "Red 3, Red y, Red n", {}, 7, "Red card"),
        (0, "Red 3, Red y, Red n, Red n", {}, 5, "Blue roll"),
        (0, "Red 3, Red y, Red n", {"chain": False}, 7, "Blue roll"),
        (0, "Red 3, Red y, Red y, Red 4", {"chain": False}, 7, "Blue roll"),
        (9, "Red 6, Red n, Red n", {}, 0, "Blue roll"),
        (14, "Red 5, Red y", {"finish": "exact"}, 14, "Blue roll"),
        (13, "Red 6, Red n", {"finish": "exact"}, 14, "Blue roll"),
        (15, "Red 5, Red y", {"finish": "exact"}, 15, "Blue roll"),
        (14, "Red 1, Red y, Red y, Red 6", {"finish": "exact"}, 15, "Blue roll"),
        (14, "Red 4, Red y", {"finish": "bounce"}, 16, "Blue roll"),
        (15, "Red 4, Red y", {"finish": "bounce"}, 15, "Red card"),
    ],
)
def test_a_turn(start, script, rules, space, waits_for):
    state = after(script, at=(start, 0), **rules)
    assert (state.positions["Red"], " ".join(due(state))) == (space, waits_for)


@pytest.mark.parametrize(
    ("bell", "finish", "space"),
    [
        (Bell(2, "back", 7), "reach", 0),
        (Bell(2, "forward", 9), "reach", 9),
        (Bell(2, "forward", 9), "exact", 2),
        (Bell(2, "forward", 9), "bounce", 7),
        (Bell(2, "forward", 30), "bounce", 0),
    ],
)
def test_a_bell_keeps_a_token_on_the_board(bell, finish, space):
    state = after("Red 2, Red y, Red n", board=Board(10, (bell,)), at=(0, 0), finish=finish)
    assert state.positions["Red"] == space
    assert "Red" not in state.waiting


def test_the_game_ends_when_its_places_are_taken_or_one_token_is_left():
    assert after("Red 6, Red y", THREE, at=(14, 14, 14)).needs is None
    state = after("Red 6, Red y, Blue 1, Blue n, Green 2, Green n", THREE, at=(14, 0, 0), places=3)
    assert (state.finished, due(state)) == (("Red",), ("Blue", "roll"))
    state = after("Red 6, Red y, Blue 3, Blue y", THREE, at=(14, 14, 0), places=3)
    assert (state.finished, state.needs) == (("Red", "Blue"), None)


@pytest.mark.parametrize(
    ("script", "event", "fault", "rule"),
    [
        ("", "Blue 3", "turn_to_roll", "order"),
        ("", "Red y", "needs_roll", "order"),
        ("", "Red 7", "die", "die"),
        ("", "Red 0", "die", "die"),
        ("", "Mauve 1", "stranger", "players"),
        ("Red 6, Blue 1", "Red y", "needs_roll", "roll"),
        ("Red 6, Blue 1, Red 3", "Red 3", "needs_card", "card"),
        ("Red 6, Blue 1, Red 3, Red y", "Blue 3", "turn_to_card", "bell"),
        ("Red 6, Blue 1, Red 3, Red y, Red y", "Red y", "needs_roll", "bonus"),
        ("Red 6, Blue 1, bell", "bell", "lesson_over", "lesson_over"),
        ("Red 6, Blue 1, bell, Red 2, Red y, Blue 1, Blue n", "Red 1", "over", "over"),
    ],
)
def test_an_event_against_the_rules_is_refused_with_its_rule(script, event, fault, rule):
    state = after(script)
    with pytest.raises(RuleBroken) as caught:
        step(state, next(events(event)))
    broken = caught.value
    assert (broken.fault.key, broken.rule.key) == (f"game.refused.{fault}", f"game.rule.{rule}")
    assert all(load_wording(language).say(one) for language in ("en", "fil") for one in broken.args)


def test_the_lesson_bell_lets_the_round_finish_and_the_furthest_win():
    state = after("Red 2, Red y, bell", THREE, at=(0, 0, 0), places=2)
    assert due(state) == ("Blue", "roll")
    state = after("Red 2, Red y, bell, Blue 5, Blue y, Green 6, Green n", THREE, at=(0, 0, 0), places=2)
    assert (state.finished, state.needs) == (("Blue", "Red"), None)


def test_between_rounds_the_lesson_bell_ends_the_game_at_once_and_a_tie_is_rolled_for():
    assert after("Red 2, Red y, Blue 1, Blue y, bell", at=(0, 0)).finished == ("Red",)
    level = "Red 2, Red y, Blue 2, Blue y, bell"
    assert due(after(level, at=(0, 0))) == ("Red", "roll")
    assert after(level + ", Red 3, Blue 3, Red 1, Blue 4", at=(0, 0)).finished == ("Blue",)


def test_together_all_roll_in_any_order_and_share_one_card():
    state = after("Blue 5, Red 2, Blue y, Red n", together=True)
    assert (state.positions, state.cards_drawn, state.round) == ({"Red": 1, "Blue": 5}, 1, 2)
    with pytest.raises(RuleBroken):
        after("Blue 5, Blue y", together=True)


def test_together_the_rounds_card_settles_the_bells():
    state = after("Red 1, Blue 1, Red y, Blue n", at=(2, 2), together=True)
    assert due(state) == ("Red", "roll")
    state = step(state, next(events("Red 1")))[0]
    assert (state.positions, state.cards_drawn) == ({"Red": 4, "Blue": 5}, 1)


def test_together_a_circle_of_bells_is_gone_round_once():
    assert failing_circles(CIRCLE, Rules()) == [(4, 8)]
    state = after("Red 1, Blue 1, Red n, Blue n", board=CIRCLE, at=(3, 0), together=True)
    assert (state.positions["Red"], state.round) == (4, 2)


def test_together_those_who_arrive_in_one_round_roll_for_the_place():
    script = "Red 6, Blue 6, Green 1, Red y, Blue y, Green y"
    assert after(script, THREE, at=(14, 14, 0), together=True).finished == ()
    assert after(script + ", Red 2, Blue 5", THREE, at=(14, 14, 0), together=True).finished == ("Blue",)


@given(player_lists, boards(), rule_sets(), st.integers(), st.none() | st.integers(0, 60))
def test_every_game_ends_with_every_token_on_the_board(players, board, rules, seed, bell_after):
    game = random_game(players, board, rules, Random(seed), bell_after=bell_after)
    for _, state, happenings in islice(game, 50_000):
        assert all(space is None or 0 <= space <= board.finish for space in state.positions.values())
        for language in ("en", "fil") if state.round < 4 or not state.needs else ():
            say = load_wording(language).say
            assert all(map(say, [state.prompt, state.heading, *(one.words for one in happenings)]))
    assert state.needs is None
    assert len(set(state.finished)) == len(state.finished) == min(rules.places, len(players) - 1)
    assert state.lesson_over or all(state.positions[player] == board.finish for player in state.finished)
