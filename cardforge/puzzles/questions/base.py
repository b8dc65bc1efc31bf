"""What every family of questions shares: judging a number, and the proof of its one answer."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria, GoalKey, Limit
from cardforge.puzzles.figures import FIGURES
from cardforge.puzzles.figures.designs import Design
from cardforge.puzzles.figures.family import figure_of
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

# One number, perhaps among words: "14", "14 squares", "figure 11", "ika-11", "1,000".
_NUMBER = re.compile(
    r"(?:([-−])|[^\d.,]*)(\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.0*)?(?:\s[^\d]*|st|nd|rd|th)?", re.ASCII
)
_LONGEST_ANSWER = 120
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
    """`ask_keys` are its questions: a flag is asked as a bare word, and an integer as `{name: number}`."""

    name: str
    ask_keys: tuple[GoalKey, ...]
    goal_keys: tuple[GoalKey, ...] = ()
    starts: tuple[str, ...] = ("figure",)

    @abstractmethod
    def answer(self, puzzle: Puzzle) -> int | str:
        """The one right number or rule."""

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
        kind = "flag" if puzzle.ask.number is None else "integer"
        return any((key.name, key.kind) == (puzzle.ask.name, kind) for key in self.ask_keys)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        return [Fault(phrase("problem.question_goal"), key="goal")] if puzzle.goal else []

    def task(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"question.{question_of(puzzle).name}.task")

    def picture(self, puzzle: Puzzle) -> Picture:
        return printed(puzzle)

    def read(self, puzzle: Puzzle, written: str) -> str:
        """The number that was typed, in plain digits. Raises `Fault`."""
        typed = written.strip()
        # Unfolding would turn 2² into 22.
        is_plain = len(typed) <= _LONGEST_ANSWER and all(unicodedata.category(one) != "No" for one in typed)
        found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", typed)) if is_plain else None
        if not found:
            raise Fault(phrase("problem.answer_not_number"), key="answer")
        return str(int(re.sub("[, ]", "", found[2])) * (-1 if found[1] else 1))

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        """Why the answer is wrong, without giving the right one away; None where it is right."""
        given, right = int(result), int(self.answer(puzzle))
        return (
            None
            if given == right
            else phrase(f"question.wrong.{'low' if given < right else 'high'}", n=given)
        )

    def judge(self, puzzle: Puzzle, result: Result, exact: bool) -> Verdict:
        try:
            result = self.read(puzzle, result if isinstance(result, str) else "")
        except Fault:
            return Verdict(False, phrase("question.wrong.unreadable"), result)
        flaw = self.flaw(puzzle, result)
        return Verdict(flaw is None, flaw or phrase("moves.right.plain"), result)

    def solve(self, puzzle: Puzzle, limit: Limit) -> Proof:
        return Proof((str(self.answer(puzzle)),), complete=True, fewest=None)
