"""Candidates for new cards: a new figure, a goal that suits it, and the fewest moves that reach that goal."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.family import FigureFamily
from cardforge.puzzles.figures.lattice import Edge
from cardforge.puzzles.figures.search.engines import DIRECT_WORK
from cardforge.puzzles.figures.symmetry import canonical_form
from cardforge.puzzles.model import Figure, Goal, Level, Moves, Puzzle
from cardforge.puzzles.moves import with_count

# The least and most sticks in the figure, and values of k, that tend to give each level.
_STICKS: dict[Level | None, tuple[int, int]] = {
    None: (9, 20),
    "easy": (9, 19),
    "medium": (10, 20),
    "hard": (11, 20),
}
_COUNTS: dict[Level | None, dict[str, tuple[int, int]]] = {
    None: {"move": (2, 4), "remove": (2, 5), "add": (2, 3)},
    "easy": {"move": (1, 2), "remove": (1, 4), "add": (1, 3)},
    "medium": {"move": (2, 3), "remove": (2, 6), "add": (2, 3)},
    "hard": {"move": (3, 4), "remove": (5, 8)},
}
_DESIGNS_TO_A_TRY = 6
_DESIGNS_TO_A_STICK_MORE = 1200
_GOALS_TO_A_FIGURE = 4
# With more solutions than this, a card is no puzzle.
_MAX_SOLUTIONS = 24
# Too little for the SAT engine to be called, so that a seed gives the same cards with any version of it.
_WORK = DIRECT_WORK // 4


class GeneratedFamily(FigureFamily):
    """A family that can also propose new cards."""

    # The kinds of move that new cards ask for, weighted by repetition.
    actions: tuple[str, ...] = ("move",)

    @abstractmethod
    def design(self, chance: Random, sticks: int) -> Figure:
        """A new figure of up to about so many sticks."""

    @abstractmethod
    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        """The goals worth trying on this figure with moves of this kind."""

    def from_heap(self, puzzle: Puzzle, budget: Budget) -> Iterator[list[Edge]]:
        """Where `starts` has "heap": each figure in one piece that meets the goal, but none of its twins."""
        raise NotImplementedError(f"the goal {self.name} says that it takes a heap, but lacks from_heap")

    def goals_to_try(self, chance: Random, figure: Figure, moves: Moves) -> list[Goal]:
        return self.goals_for(figure, moves)

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        met: Counter[object] = Counter()
        tried: set[object] = set()
        while True:
            counts = {"move": (criteria.moves, criteria.moves)} if criteria.moves else _COUNTS[criteria.level]
            key = pick(chance, [key for key in self.actions if key in counts])
            (least, most), moves = counts[key], Moves(**{key: 1})
            figure = _new_design(self, chance, criteria, met)
            if figure is None or len(figure.sticks) <= least:
                yield None
                continue
            found, name = None, canonical_form(figure)
            for goal in _sample(chance, self.goals_to_try(chance, figure, moves)):
                # Goals that differ only in an option would make cards that are too much alike.
                if (idea := (name, key, goal.value)) not in tried:
                    tried.add(idea)
                    puzzle = Puzzle(figure, moves, goal)
                    if self.flaw(puzzle, figure.sticks) and (
                        found := _with_fewest_moves(self, puzzle, least, most)
                    ):
                        break
            yield found


def _new_design(
    family: GeneratedFamily, chance: Random, criteria: Criteria, met: Counter[object]
) -> Figure | None:
    """A figure of the right size, or None. The more often `met` has seen one, the likelier it is skipped."""
    smallest, largest = (sticks + 2 * max(0, (criteria.moves or 0) - 4) for sticks in _STICKS[criteria.level])
    # The small figures get used up.
    largest += min(met.total() // _DESIGNS_TO_A_STICK_MORE, 5)
    largest = min(largest, criteria.most_sticks or largest)
    for _ in range(_DESIGNS_TO_A_TRY):
        figure = family.design(chance, between(chance, min(smallest, largest), largest))
        if 3 < len(figure.sticks) <= largest:
            met[name := canonical_form(figure)] += 1
            if chance.random() * met[name] <= 1.5:
                return figure
    return None


def _sample(chance: Random, goals: list[Goal]) -> Iterable[Goal]:
    return dict.fromkeys([pick(chance, goals) for _ in range(_GOALS_TO_A_FIGURE) if goals])


def _with_fewest_moves(family: GeneratedFamily, puzzle: Puzzle, least: int, most: int) -> Puzzle | None:
    """The puzzle with the fewest moves that solve it; None if out of range, or with too many solutions."""
    budget = Budget(_WORK if most <= 4 else DIRECT_WORK - 1)
    with suppress(OutOfWorkError):
        for count in range(1, most + 1):
            results = family.results(with_count(puzzle, count), budget)
            if next(results, None) is not None:
                fair = count >= least and len(list(islice(results, _MAX_SOLUTIONS))) < _MAX_SOLUTIONS
                return with_count(puzzle, count) if fair else None
    return None
