"""How long a deck's game lasts, and a board on which it ends in time."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardforge.api.decks import DeckSource, load_deck, proved
from cardforge.api.simulating.faults import design_faults, endless_game
from cardforge.api.simulating.result import Simulation, in_minutes
from cardforge.content.deck import Deck
from cardforge.game import fitting
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.odds.forecast import Endless, Forecast, forecast
from cardforge.game.pace import LESSON_MINUTES, USUAL_SOLVE_RATE, Challenge, Pace
from cardforge.game.rules import FEWEST_TOKENS, MOST_TOKENS, USUAL_TOKENS
from cardforge.problems import CardforgeError, Problem
from cardforge.puzzles.model import LEVELS

_USUAL_PACE = Pace()
_SHORTER_SECONDS = (45, 30, 20)


@dataclass(frozen=True, slots=True)
class Fit:
    """`deck` has the fitted board. With `cards_wanted` cards, 9 games in 10 see none twice."""

    deck: Deck
    simulation: Simulation
    cards_wanted: int
    lines: tuple[str, ...]


def simulate(
    deck: DeckSource = None,
    players: int | None = None,
    pace: Pace = _USUAL_PACE,
    *,
    minutes: int | None = None,
) -> Simulation:
    """The figures for the deck's board and rules as they stand, with `minutes` to play in."""
    game = _Game.of(deck, players, pace)
    return game.simulation(minutes or game.deck.minutes or LESSON_MINUTES)


def fit(
    deck: DeckSource = None, minutes: int | None = None, players: int | None = None, pace: Pace = _USUAL_PACE
) -> Fit:
    """The longest board on which 9 games in 10 end in time. Raises `CardforgeError` where there is none."""
    game = _Game.of(deck, players, pace)
    minutes = minutes or game.deck.minutes or LESSON_MINUTES
    board = fitting.longest_within(minutes, game.minutes_on)
    if board is None:
        raise CardforgeError(_nothing_fits(game, minutes))
    fitted = replace(game.deck, board=board, minutes=minutes, players=game.players)
    simulation = replace(game, deck=fitted).simulation(minutes)
    assert simulation.cards
    wanted = math.ceil(simulation.cards.p90)
    return Fit(fitted, simulation, wanted, tuple(_fit_lines(simulation, wanted)))


def as_printed(deck: Deck) -> Deck:
    """The deck with the board that a build gives it: a fitted one if it names `minutes` and has none yet."""
    is_fitted = deck.board != CLASSIC_BOARD and deck.board == fitting.design(deck.board.spaces)
    return deck if deck.minutes is None or is_fitted else fit(deck).deck


@dataclass(frozen=True, slots=True)
class _Game:
    """`levels` has one for each card, and they are blank unless the pace needs them."""

    deck: Deck
    players: int
    pace: Pace
    levels: tuple[str, ...]

    @classmethod
    def of(cls, source: DeckSource, players: int | None, pace: Pace) -> "_Game":
        deck, rate = load_deck(source), pace.solve_rate
        if players is None:
            players = len(rate) if isinstance(rate, tuple) else deck.players or USUAL_TOKENS
        if faults := [Problem(fault) for fault in _faults(deck, players, pace)]:
            raise CardforgeError(*faults)
        if not isinstance(rate, Mapping):
            return cls(deck, players, pace, ("",) * len(deck.cards))
        pace = replace(pace, solve_rate={**dict.fromkeys(LEVELS, USUAL_SOLVE_RATE), **rate})
        return cls(deck, players, pace, tuple(one.level for one in proved(deck).cards))

    def forecast(self, board: Board) -> Forecast | Endless:
        rules, cards = self.deck.rules, zip(self.deck.cards, self.levels, strict=True)
        challenges = [Challenge(card.seconds or rules.seconds, level) for card, level in cards]
        return forecast(board, rules, self.players, challenges, self.pace)

    def minutes_on(self, board: Board) -> float:
        odds = self.forecast(board)
        return odds.minutes.p90 if isinstance(odds, Forecast) else math.inf

    def simulation(self, minutes: int) -> Simulation:
        deck, odds = self.deck, self.forecast(self.deck.board)
        bare = Simulation(deck, self.players, self.pace, minutes)
        if not isinstance(odds, Forecast):
            return replace(bare, problems=(endless_game(deck, odds),))
        figures = replace(bare, rounds=odds.rounds, turns=odds.turns, cards=odds.cards, minutes=odds.minutes)
        figures = replace(figures, seat_wins=odds.seat_wins, landings=odds.landings)
        return replace(figures, problems=tuple(design_faults(figures)))


def _faults(deck: Deck, players: int, pace: Pace) -> Iterator[str]:
    rate = pace.solve_rate
    if not deck.cards:
        yield "the deck has no cards"
    if not FEWEST_TOKENS <= players <= MOST_TOKENS:
        yield f"a game has {FEWEST_TOKENS} to {MOST_TOKENS} tokens, not {players}"
    if isinstance(rate, tuple) and len(rate) != players:
        yield f"there are {len(rate)} solve rates for {players} players"
    if isinstance(rate, Mapping) and not rate.keys() <= set(LEVELS):
        yield f"the levels for solve rates are {', '.join(LEVELS)}"
    rates = rate.values() if isinstance(rate, Mapping) else rate if isinstance(rate, tuple) else [rate]
    if not all(0 <= share <= 1 for share in (*rates, pace.solve_time)):
        yield "a solve rate or solve time is a share from 0 to 1"
    if pace.handling < 0:
        yield "handling can't take less than no time"


def _fit_lines(simulation: Simulation, cards_wanted: int) -> Iterator[str]:
    deck, minutes = simulation.deck, simulation.minutes
    assert minutes
    yield f"Fitted to {in_minutes(simulation.limit)} for {simulation.setting}."
    yield f"Half the games end within {minutes.median:.1f} minutes, and 9 in 10 within {minutes.p90:.1f}."
    if deck.board.spaces == fitting.LONGEST:
        yield "There is time for more, but no longer board is designed: it would not fit a table."
    verdict = "" if len(deck.cards) >= cards_wanted else ", so some will come round again"
    yield f"{cards_wanted} cards avoid repeats in 9 games in 10; this deck has {len(deck.cards)}{verdict}."
    yield simulation.assumptions


def _nothing_fits(game: _Game, minutes: int) -> Problem:
    deck, shortest = game.deck, fitting.design(fitting.SHORTEST)
    needed = game.minutes_on(shortest)
    where = deck.key_locations.get("minutes") if deck.minutes == minutes else None

    def with_rules(**changes: Any) -> _Game:
        return replace(game, deck=replace(deck, rules=replace(deck.rules, **changes)))

    fewer = range(game.players - 1, FEWEST_TOKENS - 1, -1)
    remedies = (
        {f"{players} players": replace(game, players=players) for players in fewer},
        {"the together rule": with_rules(together=True)},
        {"`places: 1` in `rules`": with_rules(places=1)},
        {f"`seconds: {seconds}` in `rules`": with_rules(seconds=seconds) for seconds in _SHORTER_SECONDS},
    )
    mildest = (
        next((name for name, other in choices.items() if other.minutes_on(shortest) <= minutes), "")
        for choices in remedies
    )
    ways = [in_minutes(math.ceil(needed)), *filter(None, mildest)]
    message = f"no board fits {in_minutes(minutes)} for {game.players} players"
    message += f": even the shortest, of {shortest.spaces} spaces, needs {needed:.1f}"
    return Problem(message, where, f"it would fit with {', or with '.join(ways)}")
