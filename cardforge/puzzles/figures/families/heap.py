"""Loose sticks, all of which go into one figure. The goal's own family says what that must show."""

from collections.abc import Iterator, Sequence
from random import Random

from cardforge.base.geometry import bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria, Features, Limit
from cardforge.puzzles.figures.candidates import GeneratedFamily
from cardforge.puzzles.figures.family import FigureFamily, figure_of, goal_of, plain_goal, printed
from cardforge.puzzles.figures.lattice import Edge, Lattice, at_origin, figure_from, lattice_under
from cardforge.puzzles.figures.plane import Sticks, slid
from cardforge.puzzles.model import (
    Explanation,
    Figure,
    Goal,
    Heap,
    Hint,
    Level,
    Moves,
    Polygon,
    Proof,
    Puzzle,
)

# The least and most sticks of a new card.
_STICKS: dict[Level | None, tuple[int, int]] = {
    None: (5, 15),
    "easy": (5, 12),
    "medium": (7, 14),
    "hard": (9, 16),
}
# Results begin this many rows of the grid down, clear of the heap.
_ROWS_DOWN = 2
_WORK_TO_PROPOSE = 30_000


class Heaps(FigureFamily):
    name = "heap"
    goal_keys = ()
    starts = ("heap",)

    def __init__(self, families: Sequence[GeneratedFamily]) -> None:
        self._families = {family.name: family for family in families if "heap" in family.starts}

    def _family(self, puzzle: Puzzle) -> GeneratedFamily:
        return self._families[goal_of(puzzle).name]

    def claims(self, puzzle: Puzzle) -> bool:
        return isinstance(puzzle.start, Heap)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if puzzle.goal is None or puzzle.goal.name not in self._families:
            return [Fault(phrase("problem.heap_goal", goals=", ".join(self._families)), key="goal")]
        return self._family(puzzle).faults(puzzle)

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        return self._family(puzzle).flaw(puzzle, sticks)

    def skills(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Its goal is met no earlier than on a card that moves sticks."""
        return (self._family(puzzle).name,)

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        use_all = phrase("figure.heap.action", n=len(figure_of(puzzle).sticks))
        return self._family(puzzle).task_sentence(puzzle, use_all)

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        lattice = Lattice(figure_of(puzzle).grid)
        for edges in self._family(puzzle).from_heap(puzzle, budget):
            budget.spend(40 * len(edges))
            yield _below_the_heap(_lying_flat(lattice, edges))

    def solve(self, puzzle: Puzzle, limit: Limit) -> Proof:
        found, complete = self.listed(puzzle, limit)
        ordered = sorted(found, key=lambda result: (round(_box_area(result), 2), result))
        return Proof(tuple(ordered), complete, None)

    def aligned(self, puzzle: Puzzle, sticks: Sticks, exact: bool) -> tuple[int, Sticks]:
        """A heap has no moves to count. An author's answer is put where the listed ones lie."""
        grid = figure_of(puzzle).grid
        placed = lattice_under(sticks, grid) if exact else None
        return 0, _below_the_heap(figure_from(*placed)) if placed else sticks

    def twin_key(self, puzzle: Puzzle, result: Sticks) -> object:
        """A value that is equal for turned and mirrored results."""
        placed = lattice_under(result, figure_of(puzzle).grid)
        return placed[0].canonical_form(placed[1]) if placed else result

    def identity(self, puzzle: Puzzle) -> object:
        return len(figure_of(puzzle).sticks), plain_goal(puzzle)

    def cells(self, puzzle: Puzzle, sticks: Sticks) -> list[Polygon]:
        return self._family(puzzle).cells(puzzle, sticks)

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        yield from (phrase("condition.use_all"), *self._family(puzzle).conditions(puzzle))

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        return self._family(puzzle).idea(puzzle, result)

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation | None:
        return self._family(puzzle).explain(puzzle, result)

    def hints(self, puzzle: Puzzle, result: Sticks) -> Iterator[Hint]:
        """An idea, the size of the figure, and how its sticks lie, with a picture of its left half."""
        start, box = figure_of(puzzle), bounds(ends(result))
        heap, rows = printed(start, start.sticks), round(box.height / Lattice(start.grid).point(0, 1)[1])
        yield Hint(self.idea(puzzle, result), heap)
        yield Hint(phrase("figure.heap.size", width=round(box.width * 2) / 2, n=rows), heap)
        half, flat = result[: len(result) // 2 + 1], sum(one[1] == one[3] for one in result)
        yield Hint(
            phrase(f"figure.heap.sticks_{start.grid}", n=flat, others=len(result) - flat),
            printed(start, start.sticks, lines=half),
        )

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> Features:
        sticks = len(figure_of(puzzle).sticks)
        return {
            "a figure to invent": min(3.0, 0.5 + sticks / 6),
            **self._family(puzzle).difficulty(puzzle, proof),
        }

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        return self._family(puzzle).nearby_goals(puzzle)

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        least, most = _STICKS[criteria.level]
        most = min(most, criteria.most_sticks or most)
        while True:
            family, sticks = pick(chance, list(self._families.values())), between(chance, least, most)
            goal = Goal(family.name, between(chance, 2, max(2, sticks * 3 // 4)))
            puzzle = Puzzle(Heap.of(sticks, family.grid or "square"), Moves(), goal)
            fits = least <= most and not criteria.moves and self.decide(puzzle, Budget(_WORK_TO_PROPOSE))
            yield puzzle if fits else None


def _lying_flat(lattice: Lattice, edges: Sequence[Edge]) -> Figure:
    """Of the turns and reflections of these edges, the lowest; of those the narrowest, widest at its foot."""

    def order(image: list[Edge]) -> tuple[int, float, int, tuple[Edge, ...]]:
        nodes = [node for edge in image for node in lattice.nodes(edge)]
        rows, box = [b for _, b in nodes], bounds(lattice.point(*node) for node in nodes)
        return max(rows) - min(rows), round(box.width, 2), sum(max(rows) - b for b in rows), at_origin(image)

    return figure_from(
        lattice, min((lattice.image(edges, matrix) for matrix in lattice.symmetries), key=order)
    )


def _below_the_heap(figure: Figure) -> Sticks:
    """The sticks of a figure whose top left is at 0, shifted down onto the grid through the origin."""
    lattice = Lattice(figure.grid)
    down = lattice.point(0, _ROWS_DOWN)[1]
    across = 0 if lattice.node(figure.sticks[0][0], figure.sticks[0][1] + down) else 0.5
    return lattice.sticks(lattice.edges(slid(figure.sticks, across, down)) or [])


def _box_area(sticks: Sticks) -> float:
    box = bounds(ends(sticks))
    return box.width * box.height
