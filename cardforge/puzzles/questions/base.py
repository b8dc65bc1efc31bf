"""What every family of questions shares: judging what is typed, and the proof of its one answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria, Limit, is_bare
from cardforge.puzzles.figures.candidates import Design
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.medium import FIGURES
from cardforge.puzzles.model import (
    Explanation,
    Grid,
    Hint,
    Moves,
    Picture,
    Proof,
    Puzzle,
    Question,
    Result,
    Verdict,
)
from cardforge.puzzles.questions.answers import TypedAnswer

_STICKS_BY_LEVEL = {"easy": (6, 16), "medium": (10, 24), "hard": (16, 36), None: (7, 30)}


def question_of(puzzle: Puzzle) -> Question:
    assert puzzle.ask is not None
    return puzzle.ask


def printed(puzzle: Puzzle) -> Picture:
    """The figure's sticks as the card shows them."""
    return FIGURES.picture(Puzzle(figure_of(puzzle), Moves()))


def design(chance: Random, criteria: Criteria, grids: Sequence[Grid]) -> Design:
    """A new figure, of a size that tends to give the level."""
    least, most = _STICKS_BY_LEVEL[criteria.level]
    sticks = min(between(chance, least, most), criteria.most_sticks or most)
    return Design(chance, pick(chance, grids)).grow(sticks)


class QuestionFamily(ABC):
    """`ask_keys` are its questions: a `Flag` is asked as a bare word, an `Integer` as `{name: number}`."""

    name: str
    ask_keys: tuple[Field, ...]
    goal_keys: tuple[Field, ...] = ()
    starts: tuple[str, ...] = ("figure",)

    @abstractmethod
    def answer_type(self, puzzle: Puzzle) -> TypedAnswer: ...

    @abstractmethod
    def answer(self, puzzle: Puzzle) -> int | str:
        """The one right answer, as it is typed."""

    @abstractmethod
    def explain(self, puzzle: Puzzle) -> Explanation: ...

    @abstractmethod
    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        """An idea, a place to begin, and the first step."""

    @abstractmethod
    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        """All the card's features of difficulty, by name, as points."""

    @abstractmethod
    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]: ...

    def claims(self, puzzle: Puzzle) -> bool:
        if puzzle.ask is None or puzzle.start_key not in self.starts:
            return False
        asked = puzzle.ask.name, puzzle.ask.number is None
        return any((key.name, is_bare(key)) == asked for key in self.ask_keys)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        return [Fault(phrase("problem.question_goal"), key="goal")] if puzzle.goal else []

    def task(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"question.{question_of(puzzle).name}.task")

    def picture(self, puzzle: Puzzle) -> Picture:
        return printed(puzzle)

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        """What the rules sheet says of this question: keys under `rules` in the wording files."""
        return ()

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        """Why the answer is wrong, without giving the right one away; None where it is right."""
        kind, right = self.answer_type(puzzle), str(self.answer(puzzle))
        return None if kind.same(puzzle, result, right) else kind.why_wrong(result, right)

    def likely_answers(self, puzzle: Puzzle) -> list[str]:
        """Every right answer, and the wrong ones whose reasons the practice page should hold."""
        right = str(self.answer(puzzle))
        return [*self.answer_type(puzzle).near(right), right]

    def judge(self, puzzle: Puzzle, result: Result, exact: bool) -> Verdict:
        try:
            result = str(self.answer_type(puzzle).read(puzzle, result))
        except Fault:
            return Verdict(False, phrase("question.wrong.unreadable"), result)
        flaw = self.flaw(puzzle, result)
        return Verdict(flaw is None, flaw or phrase("moves.right.plain"), result)

    def solve(self, puzzle: Puzzle, limit: Limit) -> Proof:
        """Raises `TypeError` where its type can't read its answer, since no pupil could then be right."""
        answer, kind = str(self.answer(puzzle)), self.answer_type(puzzle)
        if kind.key(answer) is None:
            raise TypeError(
                f"{type(kind).__name__} can't read `{answer}`, an answer of the family {self.name}"
            )
        return Proof((answer,), complete=True, fewest=None)
