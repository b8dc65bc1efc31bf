"""Answers that are typed. A type says in data how it is read, so the practice page reads it alike.

`web/shared/typed.js` is the twin of `TypedAnswer.key`. The tests hold both to `typed_answers.yaml`.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from cardforge.base.geometry import Stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.equations.symbols import typeset
from cardforge.puzzles.model import Puzzle, Result
from cardforge.puzzles.questions.rules import read_rule
from cardforge.puzzles.traits import AnswerType

_LONGEST_ANSWER = 120
_NEAR_NUMBERS = 40
# As Unicode has it. Python alone counts four control codes too.
_WHITE_SPACE = re.compile(r"[^\S\x1c-\x1f]")


class TypedAnswer(AnswerType):
    """Its wording is `solve.how.<name>`, the prompt, and `problem.answer_not_<name>`."""

    # Each is a pattern for the whole of the `_folded` text, in the syntax that Python and JavaScript share,
    # and what that text means: "{1}" stands for the first group without its commas and spaces.
    # The first to match counts. With none, the text means itself.
    forms: tuple[tuple[str, str], ...] = ()
    # With any, the meaning is a formula, and answers are the same if it has the same exact values at these n.
    values_at: tuple[int, ...] = ()

    @property
    def prompt(self) -> Phrase:
        return phrase(f"solve.how.{self.name}")

    @property
    def unreadable(self) -> Phrase:
        return phrase(f"problem.answer_not_{self.name}")

    @property
    def sentences(self) -> tuple[Phrase, ...]:
        return self.prompt, self.unreadable, *super().sentences

    def key(self, typed: str) -> str | None:
        """A text that all the spellings of one answer share; None for what can't be read."""
        typed = _WHITE_SPACE.sub(" ", typed).strip(" ")
        meaning = self._meaning(typed) if len(typed) <= _LONGEST_ANSWER else None
        if meaning is None or not self.values_at:
            return meaning
        value = read_rule(meaning)
        return value and " ".join("?" if one is None else str(one) for one in map(value, self.values_at))

    def read(self, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        text = written if isinstance(written, str) else ""
        if puzzle.trick:
            return text.strip()
        key = self.key(text)
        if key is None:
            raise Fault(self.unreadable, key="answer")
        return self.tidied(text, key)

    def tidied(self, typed: str, key: str) -> str:
        """The spelling that is kept of an answer that could be read."""
        return " ".join(typed.split())

    def same(self, puzzle: Puzzle, one: Result, other: Result) -> bool:
        return self.key(str(one)) == self.key(str(other))

    def why_wrong(self, given: str, right: str) -> Phrase:
        """The reason against a wrong answer. It does not give the right one away."""
        return phrase("practice.wrong")

    def near(self, right: str) -> Iterable[str]:
        """Wrong answers that are likely enough for the practice page to hold their own reasons."""
        return ()

    def _meaning(self, typed: str) -> str | None:
        for pattern, meaning in self.forms:
            if found := re.fullmatch(pattern, _folded(typed), re.ASCII):
                return meaning.format("", *(re.sub("[, ]", "", group) for group in found.groups("")))
        return None if self.forms else typed


def _folded(typed: str) -> str:
    """In plain small letters and digits. A sign such as ² or ½ gets brackets, or 2² would become 22."""
    bracketed = "".join(f"({one})" if unicodedata.category(one) == "No" else one for one in typed)
    return unicodedata.normalize("NFKC", bracketed).lower()


_WHOLE = r"(\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.0*)?(?: \D*|st|nd|rd|th)?"


class NumberAnswer(TypedAnswer):
    """One whole number, perhaps among words: "14", "14 squares", "figure 11", "ika-11", "1,000"."""

    name = "number"
    forms = ((f"[-−]{_WHOLE}", "-{1}"), (rf"[^\d.,]*{_WHOLE}", "{1}"))
    values_at = (1,)

    def tidied(self, typed: str, key: str) -> str:
        return key

    def to_json(self, puzzle: Puzzle, result: Result) -> dict[str, object]:
        return {self.name: int(str(result))}

    def why_wrong(self, given: str, right: str) -> Phrase:
        return phrase(f"question.wrong.{'low' if int(given) < int(right) else 'high'}", n=int(given))

    def near(self, right: str) -> Iterable[str]:
        return map(str, range(max(0, int(right) - _NEAR_NUMBERS), int(right) + _NEAR_NUMBERS))


class RuleAnswer(TypedAnswer):
    name = "rule"
    remark = phrase("answers.any_equal_rule")
    # A typed rule is too short to agree with another at all of these, and yet differ from it.
    values_at = (*range(1, 41), 1009, 1_000_003)

    def printed(self, result: Result) -> str:
        return typeset(str(result))


NUMBER, RULE = NumberAnswer(), RuleAnswer()
