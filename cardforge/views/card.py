"""One card in words: the one place where its heading, task, conditions, hints and answer are composed."""

import re
from collections.abc import Iterable
from functools import lru_cache, partial

from cardforge.base.geometry import bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.wording import Wording
from cardforge.model.deck import Card, ProvedCard
from cardforge.puzzles import solver
from cardforge.puzzles.equations.symbols import typeset
from cardforge.puzzles.model import Hint, Picture, Puzzle, Result
from cardforge.puzzles.registry import medium_of, traits_of


@lru_cache(maxsize=4096)
def said(wording: Wording, words: Phrase) -> str:
    """As `Wording.say`, but remembered: the cards of a large deck share most of their sentences."""
    return wording.say(words)


class CardView:
    """The card in the wording's language. Nothing but its `traits` is worked out before it is asked for."""

    def __init__(self, card: Card, wording: Wording, answer: Result | None = None) -> None:
        self.card, self.puzzle, self.answer = card.in_language(wording.language), card.puzzle, answer
        self.traits, self._say = traits_of(card.puzzle), partial(said, wording)
        if answer is not None and not self.traits.is_proved:
            # An author's own answer may be translated.
            self.answer = self.card.answer

    @classmethod
    def of(cls, proved: ProvedCard, wording: Wording) -> "CardView":
        return cls(proved.card, wording, proved.answer)

    @property
    def label(self) -> int:
        """The number that is printed on it."""
        return self.card.printed_number or self.card.number

    @property
    def heading(self) -> str:
        """Its number and title, and its id if it has one of its own."""
        own_id = f"[{self.card.id}]" if self.card.id != str(self.card.number) else ""
        return " ".join(filter(None, [f"{self.label}.", self.card.title, own_id]))

    @property
    def picture(self) -> Picture:
        """The start, as it is printed."""
        return medium_of(self.puzzle).picture(self.puzzle)

    @property
    def spoken(self) -> str:
        """What stands for the picture, to a screen reader."""
        if row := self.traits.row:
            return typeset(row)
        return self.traits.text or ("" if self.picture.is_empty else self._sticks(len(self.picture.sticks)))

    @property
    def materials(self) -> str:
        """The sticks that a player needs, or else that it is a question."""
        needed = solver.sticks_to_lay(self.puzzle)
        return self._sticks(needed) if needed else self._say(phrase("cards.question"))

    @property
    def task(self) -> str:
        return self.card.text or self._say(solver.task(self.puzzle))

    @property
    def allowances(self) -> str:
        """The loopholes that are open, as a bare list."""
        return "; ".join(map(self._say, self.traits.allowances))

    @property
    def conditions(self) -> str:
        """What holds on this card, and `task` doesn't say."""
        if self.traits.allowances:
            return self._say(phrase("puzzle.allowed", loopholes=self.allowances))
        if not self.card.text:
            return ""
        needed = medium_of(self.puzzle).conditions(self.puzzle)
        # Only the very sentence is proof that she has said it: "unequal sides" holds "equal sides".
        told = {one.strip().lower() for one in re.split(r"[.!?](?:\s|$)", self.card.text)}
        return " ".join(one for one in map(self._say, needed) if one.lower().rstrip(".") not in told)

    @property
    def brief(self) -> str:
        """The task and its conditions, as one paragraph."""
        return f"{self.task} {self.conditions}".strip()

    def lead_and_small_print(self) -> tuple[str, str]:
        """`brief` in two: the sentence that asks, and all that follows it. An author's text stays whole."""
        task, rest = self.task, ""
        # A question may follow a sentence that leads up to it.
        end = "?" if self.traits.is_still or "?" in task else "."
        if not self.card.text and f"{end} " in task:
            task, rest = task.split(f"{end} ", 1)
            task += end
        return task, f"{rest} {self.conditions}".strip()

    def graded_hints(self) -> tuple[Hint, ...]:
        """The solver's hints towards the answer, the gentlest first."""
        return () if self.answer is None else solver.hints(self.puzzle, self.answer)

    def hints(self, graded: Iterable[Phrase] | None = None) -> tuple[str, ...]:
        """The author's hint, and then the solver's. Paper passes those in, as they were found beforehand."""
        graded = (hint.words for hint in self.graded_hints()) if graded is None else graded
        return (*filter(None, [self.card.hint]), *map(self._say, graded))

    def printed(self, result: Result | None) -> str:
        """Any result as it is set in a sentence; empty for one that is only drawn."""
        words = "" if result is None else self.traits.answer_type.printed(result)
        return words if isinstance(words, str) else self._say(words)

    @property
    def answer_text(self) -> str:
        """A trick card's answer in its author's words, or else the answer as it is written."""
        return self.card.trick or self.printed(self.answer)

    @property
    def has_drawn_answer(self) -> bool:
        """Whether it has an answer that only a picture can give."""
        return self.answer is not None and not self.traits.answer_type.is_written

    def _sticks(self, count: int) -> str:
        return self._say(phrase("common.sticks", n=count))


def result_picture(puzzle: Puzzle, result: Result) -> Picture:
    """The sticks as they lie afterwards, with the laid ones marked. A question's figure stays as it is."""
    return medium_of(puzzle).change(puzzle, result)[1]


def reads_upside_down(puzzle: Puzzle, result: Result) -> bool:
    return traits_of(puzzle).answer_type.is_upside_down(puzzle, result)


def span(puzzle: Puzzle) -> float:
    """How far the start reaches, across or down: in symbols for a row, and otherwise in sticks."""
    if row := traits_of(puzzle).row:
        return len(row)
    box = bounds(ends(medium_of(puzzle).picture(puzzle).sticks) or [(0, 0)])
    return max(box.width, box.height)
