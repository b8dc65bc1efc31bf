"""How many solutions the answer key can vouch for, and what it says of them."""

from collections.abc import Sequence
from dataclasses import replace

from cardforge.content.deck import ProvedCard
from cardforge.phrase import Phrase, phrase
from cardforge.puzzles import solving
from cardforge.puzzles.family import Limit

MOST_LISTED = 200
# In the solver's default budgets: for one card, and for all the cards of a key.
_CARD_EFFORT, _KEY_EFFORT = 0.15, 1.5


def _is_open(proved: ProvedCard) -> bool:
    return bool(proved.proof.solutions) and not proved.proof.complete


def _listed(proved: ProvedCard, limit: Limit) -> ProvedCard:
    found = solving.solve(proved.card.puzzle, limit)
    known = found.solutions if found.complete else dict.fromkeys((*proved.proof.solutions, *found.solutions))
    return replace(proved, proof=replace(proved.proof, solutions=tuple(known), complete=found.complete))


def with_longer_lists(cards: Sequence[ProvedCard]) -> list[ProvedCard]:
    """The cards, with their short proofs carried on as far as a fair share of a fixed budget goes."""
    share = _KEY_EFFORT / max(1, sum(map(_is_open, cards)))
    limit = Limit(MOST_LISTED, min(_CARD_EFFORT, share))
    return [_listed(proved, limit) if _is_open(proved) else proved for proved in cards]


def is_only_answer(proved: ProvedCard) -> bool:
    proof = proved.proof
    has_shortcut = bool(proof.fewest and proof.fewest < proved.card.puzzle.moves.move)
    return proof.complete and proof.solutions == (proved.answer,) and not has_shortcut


def findings(proved: ProvedCard) -> list[Phrase]:
    """The number of solutions, then whatever else the judge should know of them."""
    proof, puzzle = proved.proof, proved.card.puzzle
    if puzzle.trick:
        return [phrase("answers.not_proved")]
    if proved.answer is None:
        return [phrase("answers.unknown")]
    is_listed = proved.answer in proof.solutions
    if proof.complete and proof.solutions:
        said = [phrase("answers.count", n=len(proof.solutions))]
        said += [] if is_listed else [phrase("answers.authors_own")]
    else:
        said = [phrase("answers.at_least", n=max(1, len(proof.solutions)))]
    if proof.fewest and proof.fewest < puzzle.moves.move:
        said.append(phrase("answers.fewer", n=proof.fewest))
    return said
