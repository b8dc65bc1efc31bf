"""What may truthfully be said of a card's solutions. `AnswerNotes` are worked out before any drawing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Explanation, Result
from cardforge.puzzles.registry import traits_of

# Of the answers after the first.
MAX_DRAWN, MAX_WRITTEN = 6, 24


class Twins(NamedTuple):
    """One answer, and how many it stands for: itself, and its turned and mirrored images."""

    result: Result
    size: int = 1


@dataclass(frozen=True, slots=True)
class AnswerNotes:
    """`count` says how many solutions `solve` lists, and `complete` whether there are no more.

    `images` of them are the key's own answer turned or mirrored, `others` are shown, and `left_out` are not.
    `quicker` are answers in fewer moves. `loopholes` are refused equations, each with the rule that refuses
    it, or None where they were not looked for. `explanations` are for the answers that are shown.
    """

    count: tuple[Phrase, ...]
    complete: bool = False
    images: int = 0
    others: tuple[Twins, ...] = ()
    left_out: int = 0
    quicker: tuple[Twins, ...] = ()
    hints: tuple[Phrase, ...] = ()
    loopholes: tuple[tuple[str, Phrase], ...] | None = None
    explanations: Mapping[Result, Explanation] = field(default_factory=dict)


def fewer_moves(proved: ProvedCard) -> int | None:
    """The least number of moves that will do, where that is under the card's own."""
    fewest = proved.proof.fewest
    return fewest if fewest and fewest < proved.card.puzzle.moves.move else None


def is_only_answer(proved: ProvedCard) -> bool:
    return proved.proof.complete and proved.proof.solutions == (proved.answer,) and not fewer_moves(proved)


def count_phrases(proved: ProvedCard) -> tuple[Phrase, ...]:
    """The number of solutions, then a remark where the answer shown is not among them."""
    proof, puzzle = proved.proof, proved.card.puzzle
    if not traits_of(puzzle).is_proved:
        return (phrase("answers.not_proved"),)
    if proved.answer is None:
        return (phrase("answers.unknown"),)
    if not (proof.complete and proof.solutions):
        return (phrase("answers.at_least", n=max(1, len(proof.solutions))),)
    count = phrase("answers.count", n=len(proof.solutions))
    return (count,) if proved.answer in proof.solutions else (count, phrase("answers.authors_own"))
