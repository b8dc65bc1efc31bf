"""The statistics of a game: exact where that is affordable, or else from seeded games."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from cardforge.game.board import Board
from cardforge.game.odds import totals
from cardforge.game.odds.chain import Chain
from cardforge.game.odds.distribution import SURE, Distribution, Method
from cardforge.game.odds.graph import Array, explore
from cardforge.game.odds.race import Race, follow
from cardforge.game.odds.seeded import Games, SeededGames
from cardforge.game.pace import Challenge, Pace
from cardforge.game.rules import Rules

# Why a game has no figures: too few tokens can finish, a turn can go on for ever, or it is just too long.
Endless = Literal["stranded", "circling", "too_long"]

_MAX_GAMES, _MIN_GAMES = 20_000, 400
_SEEDED_STEPS, _LONGEST_SEEDED = 2_500_000, 4000
# With this many cards solved at scattered times, no trace is left of the steps in which failed cards count.
_SOLVED_FOR_SMOOTHNESS = 10


@dataclass(frozen=True, slots=True)
class Statistic:
    """`error` is the 95% margin of mean, median and p90: 0 where they are exact, None where rough."""

    mean: float
    median: float
    p90: float
    method: Method
    error: float | None
    spread: Distribution = field(compare=False, repr=False)


def forecast(
    board: Board, rules: Rules, players: int, cards: Sequence[Challenge], pace: Pace
) -> "Forecast | Endless":
    graph, deck = explore(board, rules), Counter(cards)
    rates = [
        math.fsum(pace.chance(seat, card) * count for card, count in deck.items()) / len(cards)
        for seat in range(players)
    ]
    with_rate = {rate: Chain(graph, rate) for rate in set(rates)}
    tokens, places = [with_rate[rate] for rate in rates], rules.places_among(players)
    if any(token.has_endless_turn for token in with_rate.values()):
        return "circling"
    if sum(token.can_finish for token in tokens) < places:
        return "stranded"
    if any(token.has_countless_cards for token in with_rate.values()):
        return "too_long"
    race = follow(tokens, places, rules.together)
    return Forecast(race, deck, pace) if race else "too_long"


class Forecast:
    """Each figure is worked out when it is first asked for."""

    def __init__(self, race: Race, deck: Counter[Challenge], pace: Pace) -> None:
        self._race, self._deck, self._pace = race, deck, pace
        self._graph = race.tokens[0].graph
        # A hard card for one is then a hard card for all, and the tokens' chains no longer stand apart.
        self._is_coupled = race.together and len({pace.chance(0, card) for card in deck}) > 1
        self._mean_rounds = float(race.rounds @ np.arange(len(race.rounds)))
        self._cards_by_seat = [float(visits @ self._graph.draws) for visits in race.visits]

    @cached_property
    def rounds(self) -> Statistic:
        return self._figure("rounds", self._mean_rounds, self._race.rounds)

    @cached_property
    def turns(self) -> Statistic:
        mean = sum(float(visits[: self._graph.finish].sum()) for visits in self._race.visits)
        return self._figure("turns", mean, totals.total_turns(self._race))

    @cached_property
    def cards(self) -> Statistic:
        if self._race.together:
            return self.rounds
        mean, costs = sum(self._cards_by_seat), dict.fromkeys(self._race.tokens, totals.ONE_CARD)
        return self._figure("cards", mean, totals.total_cost(self._race, costs, mean))

    @cached_property
    def minutes(self) -> Statistic:
        race = self._race
        costs = [self._seconds(seat) for seat in range(len(race.tokens))]
        unit = math.gcd(*np.flatnonzero(np.sum(costs, axis=(0, 1))).tolist())
        costs = [totals.Cost(cost.failed[::unit], cost.solved[::unit]) for cost in costs]
        cards = [
            (1 - token.rate) * cost.failed + token.rate * cost.solved
            for token, cost in zip(race.tokens, costs, strict=True)
        ]
        units_a_card = np.array(cards) @ np.arange(len(cards[0]))
        if race.together:
            mean, chances = self._mean_rounds * units_a_card[0], totals.total_shared(race, cards[0])
        else:
            mean = float(units_a_card @ self._cards_by_seat)
            solved = np.dot(self._cards_by_seat, [token.rate for token in race.tokens])
            scattered = all(len(self._pace.seconds(card, True)) > card.seconds / 2 for card in self._deck)
            smooth = scattered and solved >= _SOLVED_FOR_SMOOTHNESS
            chances = totals.total_cost(race, dict(zip(race.tokens, costs, strict=True)), mean, smooth)
        return self._figure("seconds", float(mean) * unit, chances, unit, per=60)

    @cached_property
    def seat_wins(self) -> tuple[float, ...]:
        """Each seat's share of first places. Exact even where the chains are coupled."""
        return tuple(self._race.seat_wins())

    @cached_property
    def landings(self) -> tuple[float, ...]:
        """How often in a game each space is landed on."""
        pairs = zip(self._race.tokens, self._race.visits, strict=True)
        return tuple(np.sum([token.landings(visits) for token, visits in pairs], axis=0).tolist())

    def _seconds(self, seat: int) -> totals.Cost:
        """The distribution of a card's seconds at this seat. A shared card always runs its full time."""
        pace = self._pace
        chances = np.zeros((2, max(pace.seconds(card, False).stop for card in self._deck)))
        for card, count in self._deck.items():
            rate = pace.chance(seat, card)
            for solved, share in enumerate((1 - rate, rate)):
                times = pace.seconds(card, bool(solved) and not self._race.together)
                chances[solved, times] += count * share / len(times)
        return totals.Cost(*(row / (row.sum() or 1) for row in chances))

    @cached_property
    def _games(self) -> Games | None:
        steps = sum(self._cards_by_seat)
        longest = totals.rounds_that_matter(self._race) * steps / len(self._race.tokens) / self._mean_rounds
        if longest > _LONGEST_SEEDED:
            return None
        count = min(_MAX_GAMES, max(_MIN_GAMES, int(_SEEDED_STEPS / steps)))
        return SeededGames(self._race, self._deck, self._pace).play(count)

    def _figure(
        self, name: str, mean: float, chances: Array | None, unit: int = 1, per: int = 1
    ) -> Statistic:
        mean /= per
        error: float | None
        if chances is not None and not self._is_coupled:
            spread, error = Distribution.of_chances(chances, unit / per), 0.0
        elif self._games:
            results = getattr(self._games, name) / per
            spread = Distribution.of_games(results)
            error = max(spread.error_at(0.5), spread.error_at(0.9))
            if self._is_coupled:
                mean = float(results.mean())
                error = max(error, SURE * float(results.std()) / math.sqrt(len(results)))
        else:
            rounds = Distribution.of_chances(self._race.rounds, mean / self._mean_rounds)
            spread, error = Distribution(rounds.values, rounds.shares, "rough"), None
        return Statistic(mean, spread.percentile(0.5), spread.percentile(0.9), spread.method, error, spread)
