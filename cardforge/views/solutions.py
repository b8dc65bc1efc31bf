"""What may truthfully be said of a card's solutions, and how each printed piece says it.

`AnswerNotes` are worked out before any drawing.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.wording import Wording
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Explanation, Result
from cardforge.puzzles.registry import traits_of
from cardforge.views.card import CardView, reads_upside_down

# Of the answers after the first.
MAX_DRAWN, MAX_WRITTEN = 6, 24
_MAX_IN_BRIEF = 6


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


def _is_only_answer(proved: ProvedCard) -> bool:
    return proved.proof.complete and proved.proof.solutions == (proved.answer,) and not fewer_moves(proved)


def caveat(proved: ProvedCard) -> Phrase | None:
    """Why the solver vouches for no answer. Every piece says this in place of its other remarks."""
    if not (traits := traits_of(proved.card.puzzle)).is_proved:
        return phrase("answers.not_proved" if traits.is_trick else "answers.own")
    return phrase("answers.unknown") if proved.answer is None else None


def count_phrases(proved: ProvedCard) -> tuple[Phrase, ...]:
    """The number of solutions, then a remark where the answer shown is not among them."""
    if doubt := caveat(proved):
        return (doubt,)
    proof = proved.proof
    if not (proof.complete and proof.solutions):
        return (phrase("answers.at_least", n=max(1, len(proof.solutions))),)
    count = phrase("answers.count", n=len(proof.solutions))
    return (count,) if proved.answer in proof.solutions else (count, phrase("answers.authors_own"))


def key_remarks(notes: AnswerNotes) -> list[Phrase]:
    """The count, and what leads up to the other answers that the key shows."""
    remarks = list(notes.count)
    if notes.images:
        remarks.append(phrase("answers.images", n=notes.images))
    if notes.others:
        remarks.append(
            phrase("answers.capped", n=notes.left_out) if notes.left_out else phrase("answers.others")
        )
    return remarks


def compact_remark(proved: ProvedCard, notes: AnswerNotes, wording: Wording) -> str:
    """For the compact key: what else is right, or why a question's answer is."""
    view, say = CardView.of(proved, wording), wording.say
    if doubt := caveat(proved):
        return say(doubt)
    if view.traits.is_still:
        explanation = notes.explanations.get(proved.answer or "")
        return say(explanation.reason) if explanation else ""
    count = say(notes.count[0])
    if view.has_drawn_answer:
        moves = fewer_moves(proved)
        return f"{count} {say('answers.fewer.told', n=moves)}" if moves else count
    others = [twins.result for twins in (*notes.others, *notes.quicker)]
    listed = "; ".join(map(view.printed, others[:_MAX_IN_BRIEF]))
    also = f"{say('answers.others')} {listed}" if others else ""
    return also if notes.complete and len(others) <= _MAX_IN_BRIEF else f"{count} {also}…"


def judges_hint(proved: ProvedCard, notes: AnswerNotes, wording: Wording) -> str:
    """The one hint of a compact key: the author's, or else the gentlest that speaks of this very card."""
    view = CardView.of(proved, wording)
    if view.card.hint or not notes.hints:
        return view.card.hint
    # A figure's first hint is an idea, and its second a place. The last of a question's may give it away.
    hints = notes.hints[view.has_drawn_answer :][:3]
    answer, said = view.traits.answer_type.plain(proved.answer or ""), view.hints(hints)
    own = (text for hint, text in zip(hints, said, strict=True) if hint.values)
    is_telling = view.traits.is_still and answer in re.findall(r"[\w/+²]+", said[-1])
    return next((text for text in own if not (is_telling and text == said[-1])), said[len(said) > 1])


def back_remarks(proved: ProvedCard) -> list[Phrase]:
    """The small print under the answer on a card's back."""
    if doubt := caveat(proved):
        return [doubt]
    puzzle = proved.card.puzzle
    applies = {
        "cards.far_side": _is_upside_down(proved),
        "cards.marked": puzzle.moves.laid,
        "cards.other_answers": not _is_only_answer(proved),
    }
    remark = traits_of(puzzle).answer_type.remark
    return [*(phrase(key) for key, is_so in applies.items() if is_so), *filter(None, [remark])]


def worksheet_remarks(proved: ProvedCard) -> list[Phrase]:
    """For a worksheet's key, which shows one answer: the card that it came from, and whether it has more."""
    more = None if _is_only_answer(proved) else phrase("worksheet.more")
    return [phrase("worksheet.card", n=proved.card.number), *filter(None, [caveat(proved) or more])]


def slide_answer(proved: ProvedCard, wording: Wording) -> str:
    """The answer where it can be written, and on a second line any remark on it."""
    answer, say = CardView.of(proved, wording).answer_text, wording.say
    if doubt := caveat(proved):
        return f"{answer}\n{say(doubt)}".lstrip()
    if _is_upside_down(proved):
        answer = say("slides.far_side", equation=answer)
    if _is_only_answer(proved):
        return answer or say("slides.the_way")
    return f"{answer}\n{say('slides.one_way')}".lstrip()


def _is_upside_down(proved: ProvedCard) -> bool:
    return proved.answer is not None and reads_upside_down(proved.card.puzzle, proved.answer)
