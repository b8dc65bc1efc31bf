"""What every family of figures shares: judging an answer, making a proof of a search, and pictures."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardforge.base.fields import Field
from cardforge.base.geometry import Stick, stick, turned
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.family import Features, Limit
from cardforge.puzzles.figures.cells import polygon, shaded_cells
from cardforge.puzzles.figures.congruence import alignments, as_given, canonical_form
from cardforge.puzzles.figures.plane import Finder, Sticks, mapped, overlapping, plainest_first, rotation
from cardforge.puzzles.figures.sticks import MAX_STICKS
from cardforge.puzzles.model import (
    Explanation,
    Figure,
    Goal,
    Grid,
    Picture,
    Polygon,
    Proof,
    Puzzle,
    Result,
    Verdict,
)
from cardforge.puzzles.moves import action, judge_moves, with_count, wrong_count

# Work allowed at an effort of 1, in the units of `Budget`.
_WORK_TO_LIST = 8_000_000
_WORK_FOR_FEWEST = 6_000_000
# A short list is wanted quickly. Once it has one solution, little more is spent on the rest.
_WORK_TO_DECIDE = 5_000_000
_WORK_FOR_A_FEW = 400_000
_WORK_FOR_FEWEST_IN_SHORT = 1_000_000


def figure_of(puzzle: Puzzle) -> Figure:
    assert isinstance(puzzle.start, Figure)
    return puzzle.start


def goal_of(puzzle: Puzzle) -> Goal:
    assert puzzle.goal is not None
    return puzzle.goal


def plain_goal(puzzle: Puzzle) -> Goal:
    """The goal without the options that are switched off."""
    goal = goal_of(puzzle)
    return Goal(goal.name, goal.value, tuple(pair for pair in goal.options if pair[1]))


def sticks_of(result: Result) -> Sticks:
    assert not isinstance(result, str)
    return result


def sticks_left(puzzle: Puzzle) -> int:
    return len(figure_of(puzzle).sticks) - puzzle.moves.remove + puzzle.moves.add


def cells_in_words(puzzle: Puzzle, count: float) -> Phrase:
    """So many cells of its grid, such as "4 small squares"."""
    return phrase(f"figure.area.{figure_of(puzzle).grid}", n=count)


def printed(
    start: Figure,
    sticks: Sticks,
    marked: Iterable[int] = (),
    *,
    outlines: Iterable[Polygon] = (),
    cells: Iterable[Polygon] = (),
    lines: Iterable[Stick] = (),
) -> Picture:
    """The picture of these sticks with the start's coin, all turned by the start's tilt."""
    coin, tilt = start.coin, start.tilt
    if tilt:
        sticks, lines = (
            tuple(stick(*one) for one in mapped(some, rotation(tilt))) for some in (sticks, lines)
        )
        outlines, cells = (
            [tuple(turned(at, tilt) for at in one) for one in some] for some in (outlines, cells)
        )
        coin = coin and turned(coin, tilt)
    picture = Picture(
        sticks, frozenset(marked), coin, start.coin_look, tuple(outlines), tuple(cells), tuple(lines)
    )
    if not start.shade:
        return picture
    lattice, dark = shaded_cells(start)
    return replace(
        picture, shaded=tuple(tuple(turned(at, tilt) for at in polygon(lattice, one)) for one in dark)
    )


def missing(sticks: Sticks, others: Sticks) -> list[int]:
    """The indices of those of `sticks` that are not among `others`."""
    held = set(others)
    unsure = [index for index, one in enumerate(sticks) if one not in held]
    finder = Finder(sorted(held.difference(sticks)))
    return [index for index in unsure if finder.index(sticks[index]) is None]


class FigureFamily(ABC):
    """A family says what meets its goal (`flaw`) and how to find such results fast (`search`)."""

    name: str
    goal_keys: tuple[Field, ...]
    # The one grid that its sticks must lie on, if any.
    grid: Grid | None = None
    starts: tuple[str, ...] = ("figure",)
    # What the rules sheet says of this goal: keys under `rules` in the wording files.
    rule_points: tuple[str, ...] = ()
    # Whether a player can't do without the grid, even on a mat.
    shows_grid = False
    # Whether a result may lie where the search, which keeps to the grid, doesn't look.
    may_leave_grid = True

    @abstractmethod
    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        """Why these sticks miss the goal, however they came to lie there; None where they meet it."""

    @abstractmethod
    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        """Each listed solution once, sorted, with the sticks that stay spelt as in the start."""

    @abstractmethod
    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        """The sentence on the card. It begins with `action`, the words for the moves."""

    @abstractmethod
    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        """The first hint: a way of thinking that leads to this result, with no word of where."""

    def landmark(self, puzzle: Puzzle, result: Sticks) -> tuple[Phrase, list[Polygon]] | None:
        """For the second hint, one part of this result: its name and its outlines."""
        return None

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation | None:
        """What is counted in this result, for the key."""
        return None

    def cells(self, puzzle: Puzzle, sticks: Sticks) -> list[Polygon]:
        """The cells to shade in a picture of these sticks."""
        return []

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        """Any picture of this card, with what its goal adds to them all."""
        return picture

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        """What its task says that can make an answer wrong, each as a sentence under `condition`."""
        return iter(())

    def allows_spare_sticks(self, puzzle: Puzzle) -> bool:
        """Whether this card lifts the rule that every stick is part of a shape."""
        return False

    def skills(self, puzzle: Puzzle) -> tuple[str, ...]:
        """What this card needs that others of its kind don't, as a curriculum names it."""
        return ()

    def goal_faults(self, puzzle: Puzzle) -> Iterator[Fault]:
        """The faults that only this goal can have."""
        return iter(())

    @abstractmethod
    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        """Other goals that an editor may have meant, the nearest first."""

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> Features:
        return {}

    def identity(self, puzzle: Puzzle) -> object:
        """A hashable value that is equal for puzzles that differ only by a turn or a reflection."""
        return canonical_form(figure_of(puzzle)), plain_goal(puzzle)

    def obstacle(self, puzzle: Puzzle) -> Phrase | None:
        """Why no number of moves can reach this goal, where that is plain."""
        return None

    def claims(self, puzzle: Puzzle) -> bool:
        return puzzle.start_key == "figure" and puzzle.goal is not None and puzzle.goal.name == self.name

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        found = list(self.goal_faults(puzzle))
        known = [key.name for key in self.goal_keys[1:]]
        for option, _ in goal_of(puzzle).options:
            if option not in known:
                advice = phrase(
                    f"figure.advice.{'options' if known else 'no_options'}", known=", ".join(known)
                )
                found.append(
                    Fault(phrase("problem.figure_goal_option", option=option, goal=self.name), advice, "goal")
                )
        if sticks_left(puzzle) > MAX_STICKS:
            found.append(
                Fault(phrase("problem.result_too_large", n=sticks_left(puzzle), most=MAX_STICKS), key="add")
            )
        return found

    def task(self, puzzle: Puzzle) -> Phrase:
        sentence = self.task_sentence(puzzle, action(puzzle.moves))
        return phrase("figure.task.half_steps", task=sentence) if figure_of(puzzle).half_steps else sentence

    def is_anchored(self, puzzle: Puzzle) -> bool:
        """Whether it matters where on the table a result lies."""
        return False

    def judge(self, puzzle: Puzzle, result: Result, exact: bool) -> Verdict:
        sticks, moves = sticks_of(result), puzzle.moves
        if len(sticks) != sticks_left(puzzle):
            return Verdict(False, wrong_count(len(sticks), sticks_left(puzzle)), sticks)
        if overlapping(sticks):
            return Verdict(False, phrase("figure.wrong.overlap"), sticks)
        taken, placed = self.aligned(puzzle, sticks, exact)
        if flaw := self.flaw(puzzle, placed):
            return Verdict(False, flaw, placed)
        return judge_moves(moves, taken - moves.remove, placed, exact)

    def aligned(self, puzzle: Puzzle, sticks: Sticks, exact: bool) -> tuple[int, Sticks]:
        """The number of start sticks that the answer takes, and the answer shifted to where it fits best."""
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
        found, complete = self.listed(puzzle, limit)
        work = _WORK_FOR_FEWEST if limit.solutions is None else _WORK_FOR_FEWEST_IN_SHORT
        fewest, exact = self._fewer(puzzle, Budget(work * limit.effort * limit.seeks_fewest))
        if fewest is None:
            fewest, exact = puzzle.moves.leading_count if found else None, exact and bool(found or complete)
        return Proof(plainest_first(start, found), complete, fewest, self.flaw(puzzle, start) is None, exact)

    def _fewer(self, puzzle: Puzzle, budget: Budget) -> tuple[int | None, bool]:
        """The least count below the card's that has a solution, if any, and whether that is proved."""
        exact, counts = True, range(1, puzzle.moves.leading_count)
        for count in counts:
            share = budget.share(budget.left * (1 if count == counts[-1] else 0.8))
            solvable = self.decide(with_count(puzzle, count), share)
            if solvable:
                return count, exact
            exact = exact and solvable is False
        return None, exact

    def decide(self, puzzle: Puzzle, budget: Budget) -> bool | None:
        """Whether there is any listed solution; None where the budget ran out first."""
        try:
            return next(self.results(puzzle, budget), None) is not None
        except OutOfWorkError:
            return None

    def results(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        enough = puzzle.moves.taken <= len(figure_of(puzzle).sticks)
        return self.search(puzzle, budget) if enough else iter(())

    def listed(self, puzzle: Puzzle, limit: Limit) -> tuple[list[Sticks], bool]:
        """The solutions found within the limit, and whether they are all."""
        short, most = limit.solutions is not None, limit.most
        budget = Budget((_WORK_TO_DECIDE if short else _WORK_TO_LIST) * limit.effort)
        found: list[Sticks] = []
        try:
            for result in self.results(puzzle, budget):
                if len(found) == most:
                    return found, False
                found.append(result)
                if short and len(found) == 1:
                    budget.trim((_WORK_FOR_A_FEW + 200 * most) * limit.effort)
        except OutOfWorkError:
            return found, False
        return found, True
