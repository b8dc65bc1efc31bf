"""The exact spread of a game's turns, cards or seconds.

Each is a sum over tokens, whose generating functions multiply. So the race is run again at the roots of
unity, with complex weights in place of chances, and an inverse Fourier transform gives the spread.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from cardforge.game.odds.chain import Chain
from cardforge.game.odds.distribution import Distribution
from cardforge.game.odds.graph import Array
from cardforge.game.odds.race import Progress, Race, endings

# Games in the last sliver of rounds lie far beyond any percentile that is reported.
_LEFT_OUT = 1e-4
# Work is counted in the multiplications of a matrix product; any other step over an array costs far more.
_BUDGET, _PLAIN_STEP = 2.5e9, 50
_MAX_UNITS = 2**21
_MAX_CELLS = 2**16
_FIRST_BATCH = 48
# The most that a frequency may still add to a share of games, where the higher ones are left out.
_FADED = 2e-6


class Cost(NamedTuple):
    """The chance that a card costs 0, 1, 2, ... units, if it is failed and if it is solved."""

    failed: Array
    solved: Array


ONE_CARD = Cost(np.array([0.0, 1.0]), np.array([0.0, 1.0]))


def rounds_that_matter(race: Race) -> int:
    return Distribution.of_chances(race.rounds).shares.searchsorted(1 - _LEFT_OUT).item()


def total_turns(race: Race) -> Array | None:
    """The chance of each number of turns, or None where that is too much work."""
    tokens, rounds = len(race.tokens), rounds_that_matter(race)
    if race.places == 1 and race.together:
        return np.kron(race.rounds, np.eye(1, tokens)[0])
    if race.places == 1:
        return np.concatenate([[0], race.endings.ravel()])

    def at(frequencies: Array, size: int) -> Array:
        turn = np.exp(-2j * np.pi * frequencies / size)
        powers = np.cumprod(np.vstack([np.ones_like(turn), np.tile(turn, (rounds, 1))]), axis=0)
        seats = [
            Progress(
                np.cumsum(np.diff(home[: rounds + 1], prepend=0)[:, None] * powers, axis=0),
                going[: rounds + 1, None] * powers,
            )
            for home, going in race.seats
        ]
        return _whole_game(seats, race.places, turn if race.together else 1)

    return _invert(at, tokens * rounds, rounds, _combining(race))


def total_shared(race: Race, card: Array) -> Array | None:
    """The chance of each total where every round costs one card, as under the together rule."""
    rounds = rounds_that_matter(race)

    def at(frequencies: Array, size: int) -> Array:
        return np.polyval(race.rounds[rounds::-1], np.fft.rfft(card, size)[frequencies])

    return _invert(at, rounds * (len(card) - 1), rounds, _PLAIN_STEP)


def total_cost(race: Race, costs: Mapping[Chain, Cost], mean: float, smooth: bool = False) -> Array | None:
    """The chance of each total of the cards' costs. A `smooth` total has no fine detail to look for."""
    rounds = rounds_that_matter(race)

    def at(frequencies: Array, size: int) -> Array:
        progress = {
            token: _weighted(token, rounds, *(np.fft.rfft(one, size)[frequencies] for one in cost))
            for token, cost in costs.items()
        }
        return _whole_game([progress[token] for token in race.tokens], race.places)

    usual_rounds = float(race.rounds @ np.arange(len(race.rounds)))
    longest = int(mean * rounds / usual_rounds) + 8 * max(len(cost.failed) for cost in costs.values())
    nodes = len(race.tokens[0].graph)
    work = 2 * len(costs) * nodes * (nodes + _PLAIN_STEP) + _combining(race)
    return _invert(at, longest, rounds, work, smooth)


def _combining(race: Race) -> int:
    return _PLAIN_STEP * len(race.tokens) ** 2 * race.places // 2


def _whole_game(seats: list[Progress], places: int, unplayed: Array | float = 1) -> Array:
    return np.asarray(sum(ending.sum(axis=0) for ending in endings(seats, places, unplayed)))


def _weighted(token: Chain, rounds: int, failed: Array, solved: Array) -> Progress:
    """A token's progress where each card multiplies its weight; one column for each frequency."""
    finish = token.graph.finish
    spaces, waits = slice(finish + 1), slice(finish + 1, None)
    kinds = np.array([token.matrix(*only).T for only in np.eye(3)])
    weights = np.array([failed, solved, np.ones_like(failed)])
    circling = np.einsum("kij,kf->fij", kinds[:, waits, waits], weights)
    passes = np.linalg.inv(np.eye(circling.shape[1]) - circling)
    from_spaces, from_waits = np.hstack([*kinds[:2, :, :finish]]), np.hstack([*kinds[:, spaces, waits]])

    def through(matrix: Array, chances: Array, count: int) -> Array:
        # A real matrix treats real and imaginary parts alike, at half the cost of a complex one.
        scaled = np.ascontiguousarray(weights[:count, None] * chances).reshape(-1, len(failed))
        return np.asarray(matrix @ scaled.view(float)).view(complex)

    chances = np.zeros((finish, len(failed)), complex)
    chances[0] = 1
    home, going = [np.zeros_like(failed)], [np.ones_like(failed)]
    for _ in range(rounds):
        stepped = through(from_spaces, chances, 2)
        waiting = (passes @ stepped[waits].T[:, :, None])[:, :, 0].T
        after = stepped[spaces] + through(from_waits, waiting, 3)
        chances = after[:finish]
        home.append(home[-1] + after[finish])
        going.append(chances.sum(axis=0))
    return Progress(np.array(home), np.array(going))


def _round_up(size: int) -> int:
    """To a size with only small factors, at which a Fourier transform is quick."""
    shift = max(1, size.bit_length() - 4)
    return ((size >> shift) + 1) << shift


def _invert(
    at: Callable[[Array, int], Array], longest: int, rounds: int, work: float, smooth: bool = False
) -> Array | None:
    """Chances from their transform. `work` is what one frequency costs in each round."""
    size, affordable = _round_up(int(1.12 * longest) + 8), _BUDGET / (rounds * work)
    while size <= _MAX_UNITS:
        wanted, found = size // 2 + 1, np.zeros(0)
        while len(found) < wanted:
            needed = min(wanted - len(found), max(_FIRST_BATCH, len(found) // 2) if smooth else wanted)
            if needed > affordable:
                return None
            batch = min(needed, _MAX_CELLS // rounds + 1)
            affordable -= batch
            found = np.concatenate([found, at(np.arange(batch) + len(found), size)])
            if smooth and np.abs(found[-16:]).max() < _FADED * len(found):
                break
        chances = np.fft.irfft(found, size)
        # A total past `size` wraps round to the front, so the far end must be empty.
        if abs(chances[-size // 16 :].sum()) < _LEFT_OUT / 5:
            return chances
        size *= 2
    return None
