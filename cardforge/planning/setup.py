"""A game as the odds see it, and the one search for a board on which it ends in time."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

from cardforge.base.cancellation import stop_if_cancelled
from cardforge.base.fields import parse_value
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.game import board_fit
from cardforge.game.board import Board
from cardforge.game.odds.forecast import Endless, Forecast, forecast
from cardforge.game.pace import USUAL_SOLVE_RATE, Challenge, Pace
from cardforge.game.rules import Rules
from cardforge.model.deck import ProvedCard
from cardforge.model.measures import PACE
from cardforge.puzzles.model import LEVELS
from cardforge.puzzles.solver import sticks_to_lay


class GameSetup(NamedTuple):
    """All that decides how long a game lasts, but for its board."""

    rules: Rules
    tokens: int
    pace: Pace
    cards: Sequence[Challenge]

    def forecast(self, board: Board) -> Forecast | Endless:
        stop_if_cancelled()
        return forecast(board, self.rules, self.tokens, self.cards, self.pace)


class Outlook(NamedTuple):
    """How some setups go on one board, by the one that fares worst. With no `odds`, one never ends."""

    board: Board
    odds: Sequence[Forecast]

    @classmethod
    def of(cls, board: Board, setups: Sequence[GameSetup]) -> "Outlook":
        ending = [odds for setup in setups if isinstance(odds := setup.forecast(board), Forecast)]
        return cls(board, ending if len(ending) == len(setups) else ())

    @property
    def minutes(self) -> float:
        """9 games in 10 end within this."""
        return max((one.minutes.p90 for one in self.odds), default=math.inf)

    @property
    def cards_wanted(self) -> int:
        """With so many cards, 9 games in 10 see none twice."""
        return max((math.ceil(one.cards.p90) for one in self.odds), default=0)

    def cards_for(self, minutes: int) -> int:
        """As `cards_wanted`, for games that are stopped when the minutes are up."""
        if self.minutes <= minutes:
            return self.cards_wanted
        return max((math.ceil(minutes * one.cards.mean / one.minutes.mean) for one in self.odds), default=0)

    @property
    def round_minutes(self) -> float:
        return max((one.minutes.mean / one.rounds.mean for one in self.odds), default=0)

    def in_time(self, minutes: int) -> float:
        """The share of games that end within them."""
        return min((one.minutes.spread.share_within(minutes) for one in self.odds), default=0)

    def cards_played(self, minutes: int) -> float:
        """The mean number of cards drawn before the game ends or the time is up."""
        drawn = (
            one.cards.spread.mean_up_to(minutes * one.cards.mean / one.minutes.mean) for one in self.odds
        )
        return min(drawn, default=0)


def fit_board(
    setups: Sequence[GameSetup],
    minutes: int,
    own: Board | None = None,
    most_spaces: int = board_fit.LONGEST,
    most_cards: float = math.inf,
    design: Callable[[int], Board] = board_fit.design,
) -> Outlook | None:
    """The longest designed board on which the games end in time and need no more cards; None if none is.

    Given an `own` board, only that one is tried.
    """
    tried: dict[Board, Outlook] = {}

    def minutes_on(board: Board) -> float:
        outlook = tried[board] = Outlook.of(board, setups)
        # A game that needs too many cards counts as too long, by as much.
        return max(outlook.minutes, minutes * outlook.cards_wanted / most_cards)

    if own:
        return tried[own] if minutes_on(own) <= minutes else None
    board = board_fit.longest_within(minutes, minutes_on, most_spaces, design)
    return tried[board] if board else None


def shortest_minutes(setups: Sequence[GameSetup]) -> float:
    """What the games take on the shortest board; infinite if one never ends."""
    return Outlook.of(board_fit.design(board_fit.SHORTEST), setups).minutes


def challenge_of(proved: ProvedCard) -> Challenge:
    return Challenge(proved.seconds, proved.level or "", sticks_to_lay(proved.card.puzzle))


def checked_pace(pace: Pace, tokens: int) -> Pace:
    """The pace, with a rate for every level if it goes by levels. Raises where a value makes no sense."""
    read: Pace = parse_value(PACE, asdict(pace), "pace")
    if isinstance(read.solve_rate, Sequence) and len(read.solve_rate) != tokens:
        raise CardforgeError(
            Problem(phrase("problem.rates_for_seats", n=len(read.solve_rate), players=tokens))
        )
    if not isinstance(read.solve_rate, Mapping):
        return read
    return replace(read, solve_rate={**dict.fromkeys(LEVELS, USUAL_SOLVE_RATE), **read.solve_rate})
