"""What every family of figures shares: counting moves, judging an answer, and turning a search into a proof."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from cardforge.geometry import Stick
from cardforge.phrase import Phrase, phrase
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.family import GoalKey, Limit, Wishes
from cardforge.puzzles.figures.aligning import alignments, as_given
from cardforge.puzzles.figures.lattice import Edge, Lattice, on_lattice
from cardforge.puzzles.figures.order import plainest_first
from cardforge.puzzles.figures.plane import overlapping
from cardforge.puzzles.figures.sticks import MOST_STICKS
from cardforge.puzzles.figures.symmetry import form
from cardforge.puzzles.model import Figure, Goal, Grid, Moves, Proof, Puzzle, PuzzleFault, Result, Verdict

Sticks = tuple[Stick, ...]

# Work allowed at an effort of 1, in the units of `Budget`.
WORK_TO_LIST = 8_000_000
WORK_TO_DECIDE = 3_000_000
WORK_FOR_FEWEST = 1_500_000
# A short list is wanted quickly: once it has one solution, this much more is spent on the rest.
WORK_FOR_A_FEW = 40_000
MOST_LISTED = 50_000


def figure_of(puzzle: Puzzle) -> Figure:
    assert isinstance(puzzle.start, Figure)
    return puzzle.start


def goal_of(puzzle: Puzzle) -> Goal:
    assert puzzle.goal is not None
    return puzzle.goal


def sticks_of(result: Result) -> Sticks:
    assert not isinstance(result, str)
    return result


def leading_count(moves: Moves) -> int:
    """The k of a card, which `fewest` is about."""
    return moves.move or moves.remove or moves.add


def with_count(puzzle: Puzzle, count: int) -> Puzzle:
    key = "move" if puzzle.moves.move else "remove" if puzzle.moves.remove else "add"
    return replace(puzzle, moves=replace(puzzle.moves, **{key: count}))


def sticks_left(puzzle: Puzzle) -> int:
    return len(figure_of(puzzle).sticks) - puzzle.moves.remove + puzzle.moves.add


class FigureFamily(ABC):
    """A family says what meets its goal (`flaw`) and how to find such results fast (`search`)."""

    name: str
    goal_keys: tuple[GoalKey, ...]
    # The one grid that its sticks must lie on, if any.
    grid: Grid | None = None
    # How a hint to the deck's editor names goals of this family, around their values.
    outcome = "{}"

    @abstractmethod
    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        """Why these sticks miss the goal, however they came to lie there; None where they meet it."""

    @abstractmethod
    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        """Each listed solution once, sorted, with the sticks that stay spelt as in the start."""

    @abstractmethod
    def aim(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        """The card's sentence, around the words for its moves."""

    @abstractmethod
    def goal_faults(self, puzzle: Puzzle) -> Iterator[PuzzleFault]: ...

    def propose(self, chance: Random, wishes: Wishes) -> Iterator[Puzzle | None]:
        return iter(())

    @abstractmethod
    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        """Other goals that an editor may have meant, the nearest first."""

    @abstractmethod
    def goals_for(self, figure: Figure) -> list[Goal]:
        """The goals worth trying on this figure."""

    def subtlety(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return {}

    def identity(self, puzzle: Puzzle) -> object:
        """One value for a start and goal and all their turned and mirrored images."""
        return form(figure_of(puzzle)), puzzle.goal

    def obstacle(self, puzzle: Puzzle) -> str:
        """Why no number of moves can reach this goal, where that is plain."""
        return ""

    def claims(self, puzzle: Puzzle) -> bool:
        return isinstance(puzzle.start, Figure) and puzzle.goal is not None and puzzle.goal.name == self.name

    def faults(self, puzzle: Puzzle) -> Sequence[PuzzleFault]:
        figure, found = figure_of(puzzle), list(self.goal_faults(puzzle))
        known = [key.name for key in self.goal_keys[1:]]
        for option, _ in goal_of(puzzle).options:
            if option not in known:
                hint = f"its options are: {', '.join(known)}" if known else "leave it out"
                found.append(PuzzleFault(f"`{option}` is not an option of `{self.name}`", hint, "goal"))
        if self.grid and (figure.grid != self.grid or not on_lattice(figure)):
            found.append(_off_grid(self.name, self.grid, figure))
        if figure.half_steps and figure.grid == "triangle":
            found.append(PuzzleFault("half steps are for the square grid only", "leave `step` out", "step"))
        if sticks_left(puzzle) > MOST_STICKS:
            message = f"the result would have {sticks_left(puzzle)} sticks; the most allowed is {MOST_STICKS}"
            found.append(PuzzleFault(message, "add fewer sticks", "add"))
        return found

    def placed(self, figure: Figure) -> tuple[Lattice, list[Edge]]:
        placed = on_lattice(figure)
        assert placed is not None
        return placed

    def task(self, puzzle: Puzzle) -> Phrase:
        sentence = self.aim(puzzle, _action(puzzle.moves))
        return phrase("figure.task.half_steps", task=sentence) if figure_of(puzzle).half_steps else sentence

    def is_anchored(self, puzzle: Puzzle) -> bool:
        """Whether it matters where on the table a result lies."""
        return False

    def judge(self, puzzle: Puzzle, result: Result, exact: bool) -> Verdict:
        sticks, moves = sticks_of(result), puzzle.moves
        if len(sticks) != sticks_left(puzzle):
            return Verdict(
                False, phrase("figure.wrong.count", n=len(sticks), want=sticks_left(puzzle)), sticks
            )
        if overlapping(sticks):
            return Verdict(False, phrase("figure.wrong.overlap"), sticks)
        taken, placed = self._aligned(puzzle, sticks, exact)
        if flaw := self.flaw(puzzle, placed):
            return Verdict(False, flaw, placed)
        moved = taken - moves.remove
        if moved > moves.move:
            too_many = phrase("figure.wrong.too_many", n=moved, want=moves.move)
            return Verdict(False, too_many if moves.move else phrase("figure.wrong.moved", n=moved), placed)
        if moved < moves.move and exact:
            return Verdict(False, phrase("figure.wrong.too_few", n=moved, want=moves.move), placed)
        reason = phrase("figure.right.fewer", n=moved) if moved < moves.move else phrase("figure.right.plain")
        return Verdict(True, reason, placed)

    def _aligned(self, puzzle: Puzzle, sticks: Sticks, exact: bool) -> tuple[int, Sticks]:
        start, allowed = figure_of(puzzle), puzzle.moves.taken
        if not self.is_anchored(puzzle):
            return next(alignments(start, sticks, allowed))
        # A player who moved the sticks where they lay meant them to lie just there.
        given = as_given(start, sticks)
        if not exact and given[0] <= allowed:
            return given
        options = (
            option for option in alignments(start, sticks, allowed) if not self.flaw(puzzle, option[1])
        )
        return next(options, given)

    def solve(self, puzzle: Puzzle, limit: Limit) -> Proof:
        start = figure_of(puzzle).sticks
        found, complete = self._list(puzzle, limit)
        fewest = leading_count(puzzle.moves) if found else None
        settled = bool(found) or complete
        budget, settled_below = Budget(WORK_FOR_FEWEST * limit.effort), True
        for count in range(1, leading_count(puzzle.moves)):
            solvable = self.decide(with_count(puzzle, count), budget)
            if solvable:
                fewest, settled = count, True
            if solvable is not False:
                settled_below = bool(solvable)
                break
        solved = self.flaw(puzzle, start) is None
        return Proof(plainest_first(start, found), complete, fewest, solved, settled and settled_below)

    def decide(self, puzzle: Puzzle, budget: Budget) -> bool | None:
        """Whether there is any listed solution; None where the budget ran out first."""
        try:
            return next(self._results(puzzle, budget), None) is not None
        except OutOfWorkError:
            return None

    def _results(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        enough = puzzle.moves.taken <= len(figure_of(puzzle).sticks)
        return self.search(puzzle, budget) if enough else iter(())

    def _list(self, puzzle: Puzzle, limit: Limit) -> tuple[list[Sticks], bool]:
        short = limit.solutions is not None
        most = MOST_LISTED * limit.effort if limit.solutions is None else limit.solutions
        budget = Budget((WORK_TO_DECIDE if short else WORK_TO_LIST) * limit.effort)
        found: list[Sticks] = []
        try:
            for result in self._results(puzzle, budget):
                if len(found) >= max(most, 1):
                    return found, False
                found.append(result)
                if short and len(found) == 1:
                    budget.trim((WORK_FOR_A_FEW + 200 * most) * limit.effort)
        except OutOfWorkError:
            return found, False
        return found, True


def _off_grid(goal: str, grid: Grid, figure: Figure) -> PuzzleFault:
    if figure.grid == grid:
        return PuzzleFault(
            "some sticks lie half a step off the grid", "add `step: 0.5` to the card", "sticks"
        )
    strokes = "-- and |" if grid == "square" else "---, / and \\"
    hint = f"draw the figure with {strokes}; `tilt` turns it on the card"
    return PuzzleFault(f"`{goal}` needs every stick to lie on the {grid} grid", hint, "goal")


def _action(moves: Moves) -> Phrase:
    counts = [
        (key, n) for key, n in (("move", moves.move), ("remove", moves.remove), ("add", moves.add)) if n
    ]
    (first, count), *others = counts or [("move", 0)]
    action = phrase(f"figure.action.{first}", n=count)
    for key, count in others:
        action = phrase(f"figure.action.and_{key}", first=action, n=count)
    return action
