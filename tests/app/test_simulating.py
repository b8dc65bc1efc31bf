import re
from dataclasses import replace

import pytest

from cardforge.app.decks import load_deck
from cardforge.app.simulate import fit, simulate
from cardforge.base.problems import CardforgeError
from cardforge.game.board import Bell, Board
from cardforge.game.board_fit import design
from cardforge.game.pace import Pace
from cardforge.game.rules import Rules

CLASSIC = load_deck()


def ruled(**rules):
    return replace(CLASSIC, rules=Rules(**rules))


def faults(simulation):
    return " | ".join(problem.message for problem in simulation.problems)


@pytest.mark.parametrize(("players", "minutes"), [(2, 60), (4, 110), (6, 160)])
def test_the_classic_game_is_too_long_for_a_lesson(players, minutes):
    one_minute_cards = tuple(replace(card, seconds=60) for card in CLASSIC.cards)
    simulation = simulate(replace(CLASSIC, cards=one_minute_cards), players)
    assert simulation.minutes.median == pytest.approx(minutes, rel=0.04)
    assert "of games end within 45 minutes" in faults(simulation)
    assert "each card comes round" in faults(simulation)
    assert "failing pays better than solving on the bells on spaces 8, 23, 46" in faults(simulation)


def test_together_six_tokens_finish_the_whole_board_in_a_lesson():
    simulation = simulate(ruled(together=True), 6)
    assert simulation.minutes.p90 < 40
    assert simulation.seat_wins == pytest.approx([1 / 6] * 6)


def test_a_sound_design_has_no_faults_and_each_fault_is_found():
    assert not simulate(replace(CLASSIC, board=Board(24, (Bell(5, "forward", 3),))), 2).problems
    assert "going first is a large lead" in faults(simulate(replace(CLASSIC, board=Board(6)), 6))
    circle = Board(20, (Bell(4, "forward", 2), Bell(6, "back", 2)))
    assert "in a circle within one turn, on the bells on spaces 4, 6" in faults(
        simulate(replace(CLASSIC, board=circle))
    )


def test_rates_by_level_go_by_the_decks_own_levels():
    deck = replace(CLASSIC, cards=tuple(replace(card, level="hard") for card in CLASSIC.cards[:2]))
    assert simulate(deck, 2, Pace({"hard": 0.4})).turns == simulate(deck, 2, Pace(0.4)).turns
    assert simulate(deck, 2, Pace({"easy": 0.4})).turns == simulate(deck, 2).turns


@pytest.mark.parametrize(
    ("players", "pace"),
    [
        (1, Pace()),
        (7, Pace()),
        (3, Pace((0.5, 0.5))),
        (2, Pace(1.1)),
        (2, Pace({"tricky": 1})),
        (2, Pace(handling=-1)),
        (2, Pace(handling=7.5)),
    ],
)
def test_senseless_assumptions_are_refused(players, pace):
    with pytest.raises(CardforgeError):
        simulate(CLASSIC, players, pace)


@pytest.mark.parametrize(
    ("minutes", "players", "rules"),
    [
        (40, 4, {}),
        (20, 6, {}),
        (30, 2, {"finish": "bounce"}),
        (45, 5, {"places": 3}),
        (20, 6, {"together": True}),
    ],
)
def test_the_fitted_board_is_the_longest_on_which_nine_games_in_ten_end_in_time(minutes, players, rules):
    fitted = fit(ruled(**rules), minutes, players)
    board, simulation = fitted.deck.board, simulate(fitted.deck)
    assert simulation.players == players
    assert simulation.minutes.p90 <= minutes
    assert "games end within" not in faults(simulation)
    assert simulate(replace(fitted.deck, board=design(board.spaces + 1), minutes=None)).minutes.p90 > minutes
    assert {bell.kind for bell in board.bells} == {"forward", "back", "start"}
    assert fitted.cards_wanted == simulation.cards.p90
    assert f"{board.spaces} spaces" in fitted.lines[0]
    assert fit(fitted.deck).deck == fitted.deck


def test_where_nothing_fits_each_remedy_that_is_named_does():
    with pytest.raises(CardforgeError) as caught:
        fit(CLASSIC, 10, 6)
    hint = caught.value.problems[0].hint
    minutes, players, seconds = map(int, re.findall(r"\d+", hint))
    assert "together" in hint
    remedies = [(CLASSIC, minutes, 6), (CLASSIC, 10, players), (ruled(seconds=seconds), 10, 6)]
    for deck, limit, tokens in [*remedies, (ruled(together=True), 10, 6)]:
        assert fit(deck, limit, tokens).simulation.minutes.p90 <= limit
    with pytest.raises(CardforgeError):
        fit(CLASSIC, minutes - 1, 6)


def test_boards_on_which_the_game_never_ends_are_passed_over():
    assert fit(CLASSIC, 40, 4, Pace(0)).simulation.minutes.p90 <= 40


def test_a_deck_with_minutes_keeps_its_own_board_only_if_that_ends_in_time():
    own = Board(15, (Bell(5, "back", 2),))
    deck = replace(CLASSIC, board=own, minutes=30, players=3)
    assert simulate(deck).deck.board == fit(deck).deck.board == own
    assert fit(deck, 30).deck.board.spaces > own.spaces
    too_long = replace(deck, board=design(40))
    assert simulate(too_long).deck.board == fit(too_long).deck.board == fit(deck, 30).deck.board


def test_a_board_fitted_to_a_quicker_pace_is_not_fitted_again():
    fitted = fit(CLASSIC, 20, 2, Pace(0.9, handling=5))
    assert simulate(fitted.deck).deck.board == fitted.deck.board != fit(CLASSIC, 20, 2).deck.board


def test_rates_by_seat_may_be_a_list():
    assert simulate(CLASSIC, pace=Pace([0.7, 0.5])).turns == simulate(CLASSIC, pace=Pace((0.7, 0.5))).turns


def test_senseless_minutes_are_refused():
    with pytest.raises(CardforgeError, match="`minutes` can't be `0`"):
        fit(CLASSIC, 0)


def test_faults_of_a_bundled_deck_point_at_no_installed_file():
    assert {problem.where for problem in simulate().problems} == {None}


def test_minutes_are_read_as_any_other_value():
    assert simulate("beginners", 2, minutes="30").limit == 30
    assert simulate("beginners", 2, minutes=12.5).limit == 12.5
    assert fit("beginners", "30", 2).deck == fit("beginners", 30, 2).deck
