"""A teacher's own question and answer, beside any start or none. Nothing about it is proved."""

from collections.abc import Iterator, Sequence
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag, Words
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.model import Explanation, Hint, Puzzle, Result, Verdict
from cardforge.puzzles.questions.answers import TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, question_of
from cardforge.puzzles.questions.reading import Reading


class TextAnswer(TypedAnswer):
    name = "text"
    reading = Reading(longest=Words().most)

    def tidied(self, typed: str, key: str) -> str:
        return typed.strip()


TEXT = TextAnswer()


class Own(QuestionFamily):
    name = "own"
    ask_keys = (
        Field(name, Flag(), "Your own question: the card's `text` asks it, and its `answer` is not proved."),
    )
    extra_keys = ("text", "answer", "shade", "each_stick")
    is_proved = False

    def suits(self, start: str) -> bool:
        return True

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return TEXT

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.own",)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if not question_of(puzzle).answers:
            return [Fault(phrase("problem.own_without_answer"), key="ask")]
        return super().faults(puzzle)

    def answer(self, puzzle: Puzzle) -> str:
        return question_of(puzzle).answers[0]

    def likely_answers(self, puzzle: Puzzle) -> list[str]:
        return [*question_of(puzzle).answers]

    def judge(self, puzzle: Puzzle, result: Result, exact: bool) -> Verdict:
        if any(TEXT.same(puzzle, result, answer) for answer in question_of(puzzle).answers):
            return Verdict(True, phrase("moves.right.plain"), result)
        return Verdict(None, phrase("question.own.unjudged"), result)

    def explain(self, puzzle: Puzzle) -> Explanation:
        return Explanation(phrase("answers.own"))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        return ()

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        return {}

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        return iter(())
