from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings

from cardforge.game.board import CLASSIC_BOARD, Bell, Board
from cardforge.game.odds import forecast as forecasting
from cardforge.game.odds import race, totals
from cardforge.game.odds.forecast import forecast
from cardforge.game.pace import Challenge, Pace
from cardforge.game.rules import Rules
from tests.support.games import NAMES, SMALL_BOARD, boards, player_lists, random_game, rule_sets

CARDS = [Challenge(60, "easy"), Challenge(60, "easy"), Challenge(90, "hard")]
FIGURES = ("rounds", "turns", "cards", "minutes")
BY_LEVEL = Pace({"easy": 0.95, "hard": 0.1})


def odds(board=CLASSIC_BOARD, players=4, pace=None, cards=CARDS, **rules):
    return forecast(board, Rules(**rules), players, cards, pace or Pace())


@pytest.mark.parametrize(
    ("players", "turns", "first", "last"),
    [(2, 56.293, 0.5177, 0.4823), (4, 98.729, 0.2730, 0.2281), (6, 140.465, 0.1885, 0.1467)],
)
def test_the_classic_board(players, turns, first, last):
    found = odds(players=players)
    assert round(found.turns.mean, 3) == turns
    assert (round(found.seat_wins[0], 4), round(found.seat_wins[-1], 4)) == (first, last)
    assert {getattr(found, name).method for name in FIGURES} == {"exact"}


def test_a_game_that_can_be_worked_by_hand():
    """Two spaces to go, and nothing is solved: the first seat wins with the third turn."""
    found = odds(Board(3), 2, Pace(0), [Challenge(45)])
    assert (found.turns.mean, found.cards.p90, found.minutes.median) == pytest.approx((3, 3, 3))
    assert found.seat_wins == pytest.approx((1, 0))
    assert found.landings == pytest.approx((0, 2, 1))


def engine_game(players, rules, pace, chance):
    """The figures of one game, counted from what the engine says happened."""
    tally, card = Counter(), [None]

    def solves(state, player):
        return pace.chance(state.order.index(player), card[0])

    for _, state, happenings in random_game(NAMES[:players], SMALL_BOARD, rules, chance, solves):
        for one in happenings:
            if one.kind in ("drew", "drew_for_all"):
                card[0] = chance.choice(CARDS)
                tally["cards"] += 1
                tally["turns"] += len(state.waiting) * (state.stage == "card")
            if one.kind in (("drew_for_all",) if rules.together else ("solved", "failed")):
                tally["minutes"] += chance.choice(pace.seconds(card[0], one.kind == "solved")) / 60
            if one.end is not None and one.kind != "entered":
                tally["space", one.end] += 1
    tally["rounds"], tally["seat", state.order.index(state.finished[0])] = state.round, 1
    return tally


@pytest.mark.parametrize(
    ("players", "rules", "pace"),
    [
        (3, Rules(), Pace()),
        (3, Rules(finish="exact", chain=False, places=2), Pace((0.8, 0.4, 0.6), solve_time=1)),
        (4, Rules(finish="bounce", places=3), BY_LEVEL),
        (3, Rules(together=True, places=2, finish="bounce"), Pace((0.5, 0.9, 0.7))),
        (3, Rules(together=True), BY_LEVEL),
    ],
)
def test_the_figures_hold_against_games_played_through_the_engine(players, rules, pace):
    chance, found = Random(1), forecast(SMALL_BOARD, rules, players, CARDS, pace)
    games = [engine_game(players, rules, pace, chance) for _ in range(700)]

    def assert_mean(values, expected):
        assert fmean(values) == pytest.approx(expected, abs=3.7 * stdev(values) / len(values) ** 0.5 + 1e-9)

    def assert_share(outcomes, expected):
        leeway = 3.7 * (expected * (1 - expected) / len(outcomes)) ** 0.5
        assert fmean(outcomes) == pytest.approx(expected, abs=leeway)

    for name in FIGURES:
        figure = getattr(found, name)
        assert_mean([game[name] for game in games], figure.mean)
        for value in (figure.median, figure.p90):
            assert_share([game[name] <= value + 1e-6 for game in games], figure.spread.share_within(value))
    for seat, share in enumerate(found.seat_wins):
        assert_share([game["seat", seat] for game in games], share)
    for space, count in enumerate(found.landings) if found.turns.method == "exact" else ():
        assert_mean([game["space", space] for game in games], count)


@settings(max_examples=30)
@given(boards(), rule_sets(), player_lists)
def test_each_spread_has_the_mean_that_the_chain_gives_another_way(board, rules, players):
    found = forecast(board, rules, len(players), CARDS, Pace(0.7))
    assert sum(found.seat_wins) == pytest.approx(1)
    for figure in (getattr(found, name) for name in FIGURES):
        mean = figure.spread.values @ (figure.spread.shares - [0, *figure.spread.shares[:-1]])
        assert mean == pytest.approx(figure.mean, rel=0.003 if figure.method == "exact" else 0.05)
        assert figure.median <= figure.p90


@pytest.mark.parametrize("rules", [{}, {"places": 3, "finish": "exact"}, {"together": True, "places": 2}])
def test_seeded_figures_lie_within_their_stated_error(rules, monkeypatch):
    exact = odds(SMALL_BOARD, **rules).minutes
    monkeypatch.setattr(totals, "_BUDGET", 0)
    seeded = odds(SMALL_BOARD, **rules).minutes
    assert (exact.method, seeded.method) == ("exact", "seeded")
    assert seeded == odds(SMALL_BOARD, **rules).minutes
    assert seeded.error < 0.03 * seeded.p90
    assert (seeded.median, seeded.p90) == pytest.approx((exact.median, exact.p90), abs=seeded.error + 1e-9)


def test_leaving_out_the_fine_detail_of_time_changes_nothing(monkeypatch):
    quick = odds(SMALL_BOARD).minutes
    monkeypatch.setattr(forecasting, "_SOLVED_FOR_SMOOTHNESS", float("inf"))
    whole = odds(SMALL_BOARD).minutes
    assert (quick.median, quick.p90) == pytest.approx((whole.median, whole.p90), abs=0.05)


def test_leaping_gives_what_single_turns_give(monkeypatch):
    single = odds(places=2)
    monkeypatch.setattr(race, "_STRIDES", ((16, 100),))
    leaping = odds(places=2)
    assert (leaping.turns.mean, *leaping.seat_wins) == pytest.approx((single.turns.mean, *single.seat_wins))
    assert leaping.landings == pytest.approx(single.landings)


def test_rough_figures_are_close_for_a_long_game(monkeypatch):
    exact = odds(SMALL_BOARD, 2, Pace(0.1)).minutes
    monkeypatch.setattr(totals, "_BUDGET", 0)
    monkeypatch.setattr(forecasting, "_LONGEST_SEEDED", 0)
    rough = odds(SMALL_BOARD, 2, Pace(0.1)).minutes
    assert (exact.method, rough.method, rough.error) == ("exact", "rough", None)
    assert (rough.median, rough.p90) == pytest.approx((exact.median, exact.p90), rel=0.02)


def test_games_that_never_end_say_why():
    circle = Board(20, (Bell(4, "forward", 4), Bell(8, "back", 4)))
    assert odds(pace=Pace(0)) == "stranded"
    assert odds(players=3, pace=Pace((0.6, 0, 0)), places=2) == "stranded"
    assert odds(circle, 2, Pace((0.9, 0))) == "circling"
    assert odds(circle, 2, Pace(0), together=True).turns.mean > 0
    assert odds(circle, 2, Pace(1e-20)) == "too_long"
    assert odds(pace=Pace(0.0001)) == "too_long"


def test_a_seat_that_solves_nothing_just_loses():
    assert odds(players=2, pace=Pace((0, 0.6))).seat_wins == pytest.approx((0, 1))


def test_a_thousand_spaces():
    found = odds(Board(1000), 2, Pace(1))
    assert found.turns.method == "exact"
    assert 0.95 < found.turns.mean / (2 * 999 / 3.5) < 1
    assert found.cards.p90 == pytest.approx(found.turns.p90, abs=found.cards.error)
