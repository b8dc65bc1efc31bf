"""What a screen says about an answer. The studio asks for each verdict; the practice page holds them."""

from dataclasses import dataclass
from typing import Literal

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.wording import Wording
from cardforge.formats.typed_words import read_written
from cardforge.model.deck import ProvedCard
from cardforge.puzzles import solver
from cardforge.puzzles.model import Puzzle, Result
from cardforge.puzzles.moves import judge_moves, wrong_count
from cardforge.puzzles.questions.families import FAMILIES as QUESTIONS
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.views.screen import Json, moves_on_screen

_TOO_MANY = ("moves.wrong.too_many", "moves.wrong.moved")


@dataclass(frozen=True, slots=True)
class ScreenVerdict:
    """`is_shown_answer` says that a right answer is the very one that "Answer" shows."""

    verdict: Literal["right", "wrong", "unsure"]
    reason: Phrase
    is_shown_answer: bool = False

    def to_json(self, wording: Wording) -> Json:
        shown = {"isShownAnswer": True} if self.is_shown_answer else {}
        return {"verdict": self.verdict, "reason": wording.say(self.reason), **shown}


TRICK = ScreenVerdict("unsure", phrase("practice.trick"))
WRONG = ScreenVerdict("wrong", phrase("practice.wrong"))
UNREADABLE = ScreenVerdict("wrong", phrase("solve.unreadable"))


def judge_table(proved: ProvedCard, filled: frozenset[int]) -> ScreenVerdict:
    """The verdict on a table whose sticks lie on these places."""
    puzzle, medium = proved.card.puzzle, medium_of(proved.card.puzzle)
    if traits_of(puzzle).is_trick:
        return TRICK
    result, start = medium.read_table(puzzle, filled), medium.table(puzzle).filled
    if result is None:
        return UNREADABLE
    return miscount(puzzle, len(filled)) or overspent(puzzle, len(start - filled)) or judge(proved, result)


def judge_typed(proved: ProvedCard, typed: str) -> ScreenVerdict:
    """The verdict on what was typed for a question."""
    puzzle = proved.card.puzzle
    if traits_of(puzzle).is_trick:
        return TRICK
    try:
        return judge(proved, read_written(puzzle, typed))
    except Fault:
        return _not_understood(puzzle)


def judge(proved: ProvedCard, result: Result) -> ScreenVerdict:
    puzzle = proved.card.puzzle
    verdict = solver.judge(puzzle, result)
    if verdict.right is None:
        return ScreenVerdict("unsure", verdict.reason)
    if verdict.right:
        return ScreenVerdict("right", verdict.reason, _is_shown_answer(proved, verdict.result))
    if traits_of(puzzle).row and verdict.reason.key in _TOO_MANY:
        # The table may have taken fewer moves than the rules count, as for a 1 at the left of its cell.
        return ScreenVerdict("wrong", phrase("solve.too_many", why=verdict.reason))
    return ScreenVerdict("wrong", verdict.reason)


def miscount(puzzle: Puzzle, on_table: int) -> ScreenVerdict | None:
    """The verdict where too many or too few sticks are out of the box; None where the count is right."""
    moves = moves_on_screen(puzzle)
    wanted = len(medium_of(puzzle).table(puzzle).filled) + moves.add - moves.remove
    return None if on_table == wanted else ScreenVerdict("wrong", wrong_count(on_table, wanted))


def overspent(puzzle: Puzzle, taken: int) -> ScreenVerdict | None:
    """The verdict where more of a figure's sticks left their places than may; None where they did not.

    The solver would let the figure be shifted, which makes a turned fish of any number of moves. An equation
    is the same wherever its sticks came from.
    """
    moved = taken - puzzle.moves.remove
    if traits_of(puzzle).row or moved <= puzzle.moves.move:
        return None
    return ScreenVerdict("wrong", judge_moves(puzzle.moves, moved, (), exact=False).reason)


def _not_understood(puzzle: Puzzle) -> ScreenVerdict:
    how = QUESTIONS.of(puzzle).answer_type(puzzle).prompt
    return ScreenVerdict("unsure", phrase("solve.not_understood", how=how))


def _is_shown_answer(proved: ProvedCard, result: Result) -> bool:
    puzzle, answer = proved.card.puzzle, proved.answer
    return answer is not None and traits_of(puzzle).answer_type.same(puzzle, answer, result)


def typed_verdicts(proved: ProvedCard) -> tuple[dict[str, ScreenVerdict], Json]:
    """For a page with no solver: a question's verdicts by the keys of answers, and how a key is made."""
    puzzle, family = proved.card.puzzle, QUESTIONS.of(proved.card.puzzle)
    kind = family.answer_type(puzzle)
    found = {f"={kind.key(typed)}": judge(proved, typed) for typed in family.likely_answers(puzzle)}
    otherwise = WRONG if family.is_proved else ScreenVerdict("unsure", phrase("question.own.unjudged"))
    forms, values_at, longest = kind.reading
    found |= {"unreadable": _not_understood(puzzle), "otherwise": otherwise}
    return found, {"forms": forms, "valuesAt": values_at, "longest": longest}
