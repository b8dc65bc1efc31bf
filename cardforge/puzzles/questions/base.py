"""What every family of questions shares: judging what is typed, and the proof of its one answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria, Limit, is_bare
from cardforge.puzzles.figures.candidates import Design
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.family import printed as printed_figure
from cardforge.puzzles.model import (
    Explanation,
    Grid,
    Hint,
    Pattern,
    Picture,
    Proof,
    Puzzle,
    Question,
    Result,
    Verdict,
    Written,
)
from cardforge.puzzles.questions.answers import TypedAnswer
from cardforge.puzzles.traits import Traits

_STICKS_BY_LEVEL = {"easy": (6, 16), "medium": (10, 24), "hard": (16, 36), None: (7, 30)}


def question_of(puzzle: Puzzle) -> Question:
    assert puzzle.ask is not None
    return puzzle.ask


def pattern_of(puzzle: Puzzle) -> Pattern:
    assert isinstance(puzzle.start, Pattern)
    return puzzle.start


def text_of(puzzle: Puzzle) -> str:
    assert isinstance(puzzle.start, Written)
    return puzzle.start.text


def printed(puzzle: Puzzle) -> Picture:
    """The figure's sticks as the card shows them."""
    return printed_figure(figure_of(puzzle), figure_of(puzzle).sticks)


def in_turn(first: Phrase, then: Phrase) -> Phrase:
    return phrase("question.and_condition", task=first, condition=then)


def design(chance: Random, criteria: Criteria, grids: Sequence[Grid]) -> Design:
    """A new figure, of a size that tends to give the level."""
    least, most = _STICKS_BY_LEVEL[criteria.level]
    sticks = min(between(chance, least, most), criteria.most_sticks or most)
    return Design(chance, pick(chance, grids)).grow(sticks)


# Wrong answers that pupils are likely to give, each with the mistake that leads to it.
Slips = Iterable[tuple[int | str, Phrase]]


class QuestionFamily(ABC):
    """`ask_keys` are its questions: a `Flag` is asked as a bare word, an `Integer` as `{name: number}`."""

    name: str
    ask_keys: tuple[Field, ...]
    goal_keys: tuple[Field, ...] = ()
    starts: tuple[str, ...] = ("figure",)
    # Those of `shade`, `each_stick`, `text` and `answer` that its cards have a use for.
    extra_keys: tuple[str, ...] = ()
    is_proved = True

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

    def suits(self, start: str) -> bool:
        return start in self.starts

    def claims(self, puzzle: Puzzle) -> bool:
        if puzzle.ask is None or not self.suits(puzzle.start_key):
            return False
        asked = puzzle.ask.name, puzzle.ask.number is None
        return any((key.name, is_bare(key)) == asked for key in self.ask_keys)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        return [Fault(phrase("problem.question_goal"), key="goal")] if puzzle.goal else []

    def task(self, puzzle: Puzzle) -> Phrase:
        return reduce(in_turn, self.conditions(puzzle), self.question(puzzle))

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"question.{question_of(puzzle).name}.task")

    def conditions(self, puzzle: Puzzle) -> Iterable[Phrase]:
        """Sentences under `condition` that follow the question, even where an author words that herself."""
        length = question_of(puzzle).each_stick
        return [phrase("condition.each_stick", length=str(length))] if length else []

    def implied(self, puzzle: Puzzle) -> Iterable[Phrase]:
        """Conditions that its own question words, and that an author's may not."""
        return ()

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        """The picture of the start, with what this question adds to it."""
        return picture

    def traits(self, puzzle: Puzzle, traits: Traits) -> Traits:
        """Those of the start, with what this question adds to them."""
        return traits

    def essence(self, puzzle: Puzzle) -> object:
        """All that matters of the start, where that is less than its shape. Cards that share it are twins."""
        return None

    def skills(self, puzzle: Puzzle) -> Iterable[str]:
        """What this card needs that others with its question don't, as a curriculum names it."""
        return ()

    def slips(self, puzzle: Puzzle) -> Slips:
        """The likeliest first. One that happens to be the right answer does no harm."""
        return ()

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        """What the rules sheet says of this question: keys under `rules` in the wording files."""
        return ()

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        """Why the answer is wrong, without giving the right one away; None where it is right."""
        kind, right = self.answer_type(puzzle), str(self.answer(puzzle))
        if (given := kind.key(result)) == kind.key(right):
            return None
        named = (why for slip, why in self.slips(puzzle) if kind.key(str(slip)) == given)
        return next(named, None) or kind.why_wrong(result, right)

    def likely_answers(self, puzzle: Puzzle) -> list[str]:
        """Every right answer, and the wrong ones whose reasons the practice page should hold."""
        right = str(self.answer(puzzle))
        return [*self.answer_type(puzzle).near(right), *(str(slip) for slip, _ in self.slips(puzzle)), right]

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


class WrittenFamily(QuestionFamily):
    """A family whose start is one line of text, under the key that `starts` names. It draws that start."""

    @abstractmethod
    def tidied(self, typed: str) -> str:
        """The one spelling of a start as its author typed it. Raises `Fault`."""

    @abstractmethod
    def drawn(self, text: str) -> Picture: ...

    @abstractmethod
    def as_text(self, text: str) -> str:
        """The start in ASCII characters, for a terminal."""
