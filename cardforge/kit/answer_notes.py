"""What an answer key prints about a card beyond its first answer. It is worked out before any drawing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardforge.base.phrase import Phrase
from cardforge.puzzles.model import Explanation, Result

# Of the answers after the first.
MOST_FIGURES_SHOWN, MOST_EQUATIONS_SHOWN = 6, 24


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
