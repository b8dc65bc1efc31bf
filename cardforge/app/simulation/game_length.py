"""How long a deck's game lasts, and a board on which it ends in time."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from cardforge.app.decks import DeckSource, load_deck, proved
from cardforge.app.simulation.faults import design_faults, endless_game
from cardforge.app.simulation.result import Simulation
from cardforge.base.fields import parse_value
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.values import Number
from cardforge.base.wording import load_wording
from cardforge.game import board_fit
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.odds.forecast import Endless, Forecast, forecast
from cardforge.game.pace import (
    LESSON_MINUTES,
    USUAL_SOLVE_RATE,
    Challenge,
    Pace,
)
from cardforge.game.rules import FEWEST_TOKENS, USUAL_TOKENS
from cardforge.model.deck import Deck
from cardforge.model.lesson import sticks_to_lay
from cardforge.model.measures import PACE, TOKENS
from cardforge.puzzles.model import LEVELS

_SHORTER_SECONDS = (45, 30, 20)
_ANY_MINUTES = 10**6


@dataclass(frozen=True, slots=True)
class Fit:
    """`deck` has the fitted board. With `cards_wanted` cards, 9 games in 10 see none twice."""

    deck: Deck
    simulation: Simulation
    cards_wanted: int
    notes: tuple[Phrase, ...]

    @property
    def lines(self) -> tuple[str, ...]:
        """The notes in English."""
        return tuple(map(load_wording("en").say, self.notes))


def simulate(
    deck: DeckSource = None,
    players: int | None = None,
    pace: Pace | None = None,
    *,
    minutes: int | None = None,
    together: bool = False,
) -> Simulation:
    """The figures for the board that a build prints, with `minutes` to play in.

    The pace is the deck's unless one is given. `together` plays by that rule, whatever the deck says.
    """
    loaded = load_deck(deck)
    if together:
        loaded = replace(loaded, rules=replace(loaded.rules, together=True))
    game = _Game.of(as_printed(loaded), players, pace, minutes)
    return game.simulation(minutes or game.deck.minutes or LESSON_MINUTES)


def fit(
    deck: DeckSource = None, minutes: int | None = None, players: int | None = None, pace: Pace | None = None
) -> Fit:
    """The longest board on which 9 games in 10 end in time. Raises `CardforgeError` where there is none.

    Without `minutes`, a deck that names its own keeps a board of its own that ends within them.
    """
    return fit_loaded(load_deck(deck), minutes, players, pace)


def fit_loaded(deck: Deck, minutes: int | None, players: int | None = None, pace: Pace | None = None) -> Fit:
    """As `fit`, for a deck that has been checked."""
    limit = deck.minutes or LESSON_MINUTES if minutes is None else minutes
    game = _Game.of(deck, players, pace, limit, is_fitted=True)
    board = _longest_within(game, limit) if minutes or not deck.minutes else _printed_board(game, limit)
    fitted = replace(deck, board=board, minutes=limit, players=game.players, pace=pace or deck.pace)
    simulation = replace(game, deck=fitted).simulation(limit)
    assert simulation.cards
    wanted = math.ceil(simulation.cards.p90)
    return Fit(fitted, simulation, wanted, tuple(_fit_notes(simulation, wanted)))


def as_printed(deck: Deck) -> Deck:
    """The deck with the board that a build gives it. With `minutes` and no `keep_board`, it is fitted."""
    if deck.minutes is None or deck.keep_board:
        return deck
    return replace(deck, board=_printed_board(_Game.of(deck, None, None), deck.minutes))


def checked_pace(pace: Pace, players: int, minutes: int | None = None) -> Pace:
    """The pace, with a rate for every level if it goes by levels. Raises where a value makes no sense."""
    parse_value(TOKENS, players, "players")
    parse_value(Number(1, _ANY_MINUTES), 1 if minutes is None else minutes, "minutes")
    rate = pace.solve_rate
    read: Pace = parse_value(PACE, asdict(pace), "pace")
    if isinstance(rate, list | tuple) and len(rate) != players:
        raise CardforgeError(Problem(phrase("problem.rates_for_seats", n=len(rate), players=players)))
    if not isinstance(read.solve_rate, Mapping):
        return read
    return replace(read, solve_rate={**dict.fromkeys(LEVELS, USUAL_SOLVE_RATE), **read.solve_rate})


@dataclass(frozen=True, slots=True)
class _Game:
    """A deck as it is to be played. `levels` has each card's level, or blanks where the pace ignores them."""

    deck: Deck
    players: int
    pace: Pace
    levels: tuple[str, ...]

    @classmethod
    def of(
        cls,
        deck: Deck,
        players: int | None,
        pace: Pace | None,
        minutes: int | None = None,
        is_fitted: bool = False,
    ) -> "_Game":
        pace = pace or deck.pace
        if players is None:
            usual = deck.rules.table_tokens if is_fitted or deck.minutes else USUAL_TOKENS
            players = len(pace.solve_rate) if isinstance(pace.solve_rate, Sequence) else deck.players or usual
        pace = checked_pace(pace, players, minutes)
        if not isinstance(pace.solve_rate, Mapping):
            return cls(deck, players, pace, ("",) * len(deck.cards))
        return cls(deck, players, pace, tuple(one.level for one in proved(deck).cards))

    def forecast(self, board: Board) -> Forecast | Endless:
        rules, cards = self.deck.rules, zip(self.deck.cards, self.levels, strict=True)
        challenges = [
            Challenge(
                card.seconds or rules.seconds, level, sticks_to_lay(card.puzzle) if self.pace.per_stick else 0
            )
            for card, level in cards
        ]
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


def _printed_board(game: _Game, minutes: int) -> Board:
    own = game.deck.board
    return own if own != CLASSIC_BOARD and game.minutes_on(own) <= minutes else _longest_within(game, minutes)


def _longest_within(game: _Game, minutes: int) -> Board:
    board = board_fit.longest_within(minutes, game.minutes_on)
    if board is None:
        raise CardforgeError(_nothing_fits(game, minutes))
    return board


def _fit_notes(simulation: Simulation, cards_wanted: int) -> Iterator[Phrase]:
    deck, minutes = simulation.deck, simulation.minutes
    assert minutes
    yield phrase("simulation.fitted", n=simulation.limit, setting=simulation.setting)
    yield phrase("simulation.lengths", median=f"{minutes.median:.1f}", p90=f"{minutes.p90:.1f}")
    if deck.board.spaces == board_fit.LONGEST:
        yield phrase("simulation.longest")
    key = "simulation.enough_cards" if len(deck.cards) >= cards_wanted else "simulation.too_few_cards"
    yield phrase(key, n=cards_wanted, have=len(deck.cards))
    yield simulation.pace.words(deck.rules.together)


def _nothing_fits(game: _Game, minutes: int) -> Problem:
    """The error for minutes that are too few, with the mildest change of each kind that would do."""
    deck, shortest = game.deck, board_fit.design(board_fit.SHORTEST)
    needed = game.minutes_on(shortest)
    where = deck.key_locations.get("minutes") if deck.minutes == minutes else None

    def with_rules(**changes: Any) -> _Game:
        return replace(game, deck=replace(deck, rules=replace(deck.rules, **changes)))

    fewer = range(game.players - 1, FEWEST_TOKENS - 1, -1)
    remedies = (
        {phrase("problem.remedy.players", n=players): replace(game, players=players) for players in fewer},
        {phrase("problem.remedy.together"): with_rules(together=True)},
        {phrase("problem.remedy.places"): with_rules(places=1)},
        {
            phrase("problem.remedy.seconds", n=seconds): with_rules(seconds=seconds)
            for seconds in _SHORTER_SECONDS
        },
    )
    ways = phrase("common.minutes", n=math.ceil(needed))
    for choices in remedies:
        if way := next(
            (way for way, other in choices.items() if other.minutes_on(shortest) <= minutes), None
        ):
            ways = phrase("problem.remedy.either", first=ways, second=way)
    cause = phrase(
        "problem.no_board_fits",
        n=minutes,
        players=game.players,
        spaces=shortest.spaces,
        needed=f"{needed:.1f}",
        ways=ways,
    )
    return Problem(cause, where)
