"""The solver's work for an answer key: full lists, hints, loophole answers and explanations."""

from dataclasses import replace
from typing import Any

from cardforge.base.phrase import Phrase
from cardforge.kit.kit import Kit
from cardforge.model.deck import ProvedCard
from cardforge.puzzles import solver
from cardforge.puzzles.equations.alternatives import loophole_answers
from cardforge.puzzles.family import Limit
from cardforge.puzzles.model import Puzzle
from cardforge.puzzles.moves import with_count
from cardforge.puzzles.registry import medium_of, traits_of
from cardforge.puzzles.solver import hints
from cardforge.views.solutions import MAX_DRAWN, MAX_WRITTEN, AnswerNotes, Twins, count_phrases, fewer_moves

# Finding a card's loophole answers costs many times its proof.
MAX_SOUGHT_FOR_LOOPHOLES = 500
_MAX_LOOPHOLES = 3
_MAX_QUICKER = 2
_EFFORT_FOR_QUICKER = 0.05  # of the solver's default budget


def with_answer_notes(kit: Kit) -> Kit:
    """The kit with notes for each of its cards. Those that it has already are kept."""
    equations = [proved.card.id for proved in kit.cards if traits_of(proved.card.puzzle).is_equation]
    sought = set(equations[:MAX_SOUGHT_FOR_LOOPHOLES])
    seen: dict[object, object] = {}
    notes = {
        proved.card.id: kit.notes.get(proved.card.id)
        or _shared(_notes(proved, proved.card.id in sought), seen)
        for proved in kit.cards
    }
    return replace(kit, notes=notes)


def _notes(proved: ProvedCard, with_loopholes: bool) -> AnswerNotes:
    puzzle, answer, moves = proved.card.puzzle, proved.answer, fewer_moves(proved)
    loopholes = _loopholes(puzzle) if with_loopholes else None
    traits = traits_of(puzzle)
    if answer is None or not traits.is_proved:
        return AnswerNotes(count_phrases(proved), loopholes=loopholes)
    proof = solver.listed_for_key(puzzle, proved.proof)
    rest = [result for result in proof.solutions if result != answer]
    own, *groups = medium_of(puzzle).group(puzzle, [answer, *rest]) if rest else [(answer,)]
    most = MAX_WRITTEN if traits.answer_type.is_written else MAX_DRAWN
    others = tuple(Twins(group[0], len(group)) for group in groups[:most])
    quicker = _unlike_answers(with_count(puzzle, moves)) if moves else ()
    shown = [answer, *(twins.result for twins in (*others, *quicker))]
    return AnswerNotes(
        count=count_phrases(replace(proved, proof=proof)),
        complete=proof.complete,
        images=len(own) - 1,
        others=others,
        left_out=sum(map(len, groups[most:])),
        quicker=quicker,
        hints=tuple(hint.words for hint in hints(puzzle, answer)),
        loopholes=loopholes,
        explanations={result: why for result in shown if (why := solver.explain(puzzle, result))},
    )


def _shared(value: Any, seen: dict[object, object]) -> Any:
    """An equal value made of parts that were seen before, so that a large deck's notes take little room."""
    if isinstance(value, dict):
        return {_shared(key, seen): _shared(one, seen) for key, one in value.items()}
    if isinstance(value, str | int | float | frozenset | None):
        return value
    if isinstance(value, AnswerNotes):
        return AnswerNotes(*(_shared(getattr(value, name), seen) for name in value.__slots__))
    if (known := seen.get(value)) is None:
        if isinstance(value, tuple):
            known = tuple.__new__(type(value), [_shared(part, seen) for part in value])
        else:
            known = replace(value, **{name: _shared(getattr(value, name), seen) for name in value.__slots__})
        seen[known] = known
    return known


def _unlike_answers(puzzle: Puzzle) -> tuple[Twins, ...]:
    """A few solutions that are not images of one another, or none where they are slow to find."""
    found = solver.solve(puzzle, Limit(solver.PLENTY, _EFFORT_FOR_QUICKER)).solutions
    return tuple(Twins(group[0]) for group in medium_of(puzzle).group(puzzle, found))[:_MAX_QUICKER]


def _loopholes(puzzle: Puzzle) -> tuple[tuple[str, Phrase], ...]:
    return tuple((found.equation, found.words) for found in loophole_answers(puzzle)[:_MAX_LOOPHOLES])
