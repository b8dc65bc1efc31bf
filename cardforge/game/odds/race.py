"""Several tokens at once: when the game ends, who wins it, and how often each node is met on the way."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cardforge.game.odds.chain import Chain
from cardforge.game.odds.graph import Array

# Short games are followed turn by turn, and long ones in leaps: (turns to a leap, most leaps).
_STRIDES = ((1, 1024), (512, 2048))
MAX_ROUNDS = math.prod(_STRIDES[-1])
_NEGLIGIBLE = 1e-11


class Progress(NamedTuple):
    """By round, from round 0: the weight of a token's being home, and of its still going."""

    home: Array
    going: Array

    @property
    def arriving(self) -> Array:
        """By round, from round 1."""
        return np.diff(self.home, axis=0)


def by_count(choices: Iterable[tuple[Array, Array]], most: int) -> list[Array]:
    """The weight of exactly 0, 1, ... `most` of these being "yes", where each is a pair: yes, no."""
    counts = [np.ones(1)] + [np.zeros(1)] * most
    for yes, no in choices:
        counts = [same * no + fewer * yes for same, fewer in zip(counts, [0, *counts], strict=False)]
    return counts


def rivals_home(seats: Sequence[Progress], seat: int, most: int, unplayed: Array | float = 1) -> list[Array]:
    """The weight of 0 to `most` rivals being home as this seat moves, by round. Later seats lag a turn."""
    earlier = [(home[1:], going[1:]) for home, going in seats[:seat]]
    later = [(home[:-1], going[:-1] * unplayed) for home, going in seats[seat + 1 :]]
    return by_count(earlier + later, most)


def endings(seats: Sequence[Progress], places: int, unplayed: Array | float = 1) -> list[Array]:
    """For each seat, by round: the weight of its taking the last place that is played for."""
    return [
        progress.arriving * rivals_home(seats, seat, places - 1, unplayed)[-1]
        for seat, progress in enumerate(seats)
    ]


@dataclass(frozen=True, eq=False)
class Race:
    """`tokens` and `seats` are in the order of play."""

    tokens: Sequence[Chain]
    places: int
    together: bool
    seats: Sequence[Progress]
    positions: dict[Chain, Array]

    @cached_property
    def endings(self) -> Array:
        """The chance that the game ends, by round and seat."""
        return np.stack(endings(self.seats, self.places), axis=1)

    @cached_property
    def rounds(self) -> Array:
        """The chance of each number of rounds, from 0."""
        return np.concatenate([[0], self.endings.sum(axis=1)])

    @cached_property
    def visits(self) -> list[Array]:
        """For each seat, how often it meets each node in a game."""
        return [
            token.visits(self.positions[token], self._lasts_until(seat))
            for seat, token in enumerate(self.tokens)
        ]

    def seat_wins(self) -> list[float]:
        if not self.together:
            return [float(ending.sum()) for ending in endings(self.seats, 1)]
        return [float(self._wins_together(seat).sum()) for seat in range(len(self.seats))]

    def _rivals(self, seat: int) -> list[Progress]:
        return [*self.seats[:seat], *self.seats[seat + 1 :]]

    def _lasts_until(self, seat: int) -> Array:
        if self.together:
            counts = by_count(
                ((home[:-1], going[:-1]) for home, going in self._rivals(seat)), self.places - 1
            )
        else:
            counts = rivals_home(self.seats, seat, self.places - 1)
        return np.asarray(sum(counts))

    def _wins_together(self, seat: int) -> Array:
        """This seat's chance of winning, by round. Tokens that arrive together have equal shares."""
        rivals = self._rivals(seat)
        beside = by_count(((rival.arriving, rival.going[1:]) for rival in rivals), len(rivals))
        return self.seats[seat].arriving * sum(chance / (count + 1) for count, chance in enumerate(beside))


def follow(tokens: Sequence[Chain], places: int, together: bool) -> Race | None:
    """The race, followed until it is all but surely over. None where that takes over `MAX_ROUNDS`."""
    for stride, most_leaps in _STRIDES:
        if positions := _until_over(tokens, places, stride, most_leaps):
            progress = {}
            for token, chances in positions.items():
                home = np.concatenate([[0], np.cumsum(token.finishing(chances, stride))])
                progress[token] = Progress(home, np.maximum(0, 1 - home))
            return Race(tokens, places, together, [progress[token] for token in tokens], positions)
    return None


def _until_over(tokens: Sequence[Chain], places: int, stride: int, most: int) -> dict[Chain, Array] | None:
    walks = {token: token.positions(stride) for token in set(tokens)}
    leaps: list[dict[Chain, Array]] = []
    for _ in range(most + 1):
        now = {token: next(walk) for token, walk in walks.items()}
        still_going = sorted(now[token].sum() for token in tokens)
        if math.prod(still_going[places - 1 :]) < _NEGLIGIBLE:
            return {token: np.array([leap[token] for leap in leaps]) for token in walks}
        leaps.append(now)
    return None
