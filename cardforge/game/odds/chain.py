"""One token's way to the finish, as a Markov chain. Tokens never hinder each other, so each has its own."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from cardforge.game.odds.graph import Array, Graph
from cardforge.game.rules import DIE

_MAX_CARDS_A_TURN = 1e7


class Chain:
    """The chain of a token that solves the share `rate` of its cards."""

    def __init__(self, graph: Graph, rate: float) -> None:
        self.graph, self.rate = graph, rate
        self.reachable = graph.reachable(0, rate)

    @property
    def can_finish(self) -> bool:
        return self.graph.finish in self.reachable

    @property
    def has_endless_turn(self) -> bool:
        """Whether bells send it round for ever, which only a token that never solves a card can suffer."""
        finish = self.graph.finish
        waits = (node for node in self.reachable if node > finish)
        return self.rate == 0 and any(min(self.graph.reachable(node, 0)) > finish for node in waits)

    @property
    def has_countless_cards(self) -> bool:
        """Whether bells hold it for so many cards in one turn that they can't be counted in floats."""
        try:
            return not np.abs(self._turn[1]).sum(axis=1).max() < _MAX_CARDS_A_TURN
        except np.linalg.LinAlgError:
            return True

    def matrix(self, failed: float, solved: float, cardless: float) -> Array:
        """One step, weighted by this token's chances as well, and without the nodes that it never meets."""
        matrix = self.graph.matrix(failed * (1 - self.rate), solved * self.rate, cardless)
        matrix[list(set(range(len(matrix))) - self.reachable)] = 0
        return matrix

    @cached_property
    def _turn(self) -> tuple[Array, Array]:
        """From each space: where a whole turn ends, and how often it passes through each wait."""
        steps, finish = self.matrix(1, 1, 1), self.graph.finish
        spaces, waits = slice(finish + 1), slice(finish + 1, None)
        circling = steps[waits, waits]
        passes = np.linalg.solve((np.eye(len(circling)) - circling).T, steps[:finish, waits].T).T
        return steps[:finish, spaces] + passes @ steps[waits, spaces], passes

    @cached_property
    def _staying(self) -> Array:
        return np.ascontiguousarray(self._turn[0][:, :-1])

    def positions(self, stride: int) -> Iterator[Array]:
        """The chance of standing on each space short of the finish: at first, then every `stride` turns."""
        leap = np.linalg.matrix_power(self._staying, stride)
        chances = np.eye(1, len(leap))[0]
        while True:
            yield chances
            chances = chances @ leap

    def finishing(self, positions: Array, stride: int) -> Array:
        """The chance of finishing in each turn, the first one first."""
        within = [self._turn[0][:, -1]]
        for _ in range(stride - 1):
            within.append(self._staying @ within[-1])
        return np.ravel(positions @ np.array(within).T)

    def visits(self, positions: Array, played: Array) -> Array:
        """How often each node is met, where `played` is the chance that the game lasts to each turn."""
        starts = np.zeros(self.graph.finish)
        for row in (played.reshape(len(positions), -1).T @ positions)[::-1]:
            starts = starts @ self._staying + row
        return np.concatenate([starts, [0], starts @ self._turn[1]])

    def landings(self, visits: Array) -> Array:
        """How often each space is landed on."""
        node, solved, _, space = self.graph.landings.T
        chances = np.where(solved, self.rate, 1 - self.rate) / len(DIE)
        return np.bincount(space, visits[node] * chances, self.graph.finish + 1)
