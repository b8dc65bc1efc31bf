"""What the kit may truthfully say about a card's solutions."""

from cardforge.base.phrase import Phrase, phrase
from cardforge.model.deck import ProvedCard


def fewer_moves(proved: ProvedCard) -> int | None:
    """The least number of moves that will do, where that is under the card's own."""
    fewest = proved.proof.fewest
    return fewest if fewest and fewest < proved.card.puzzle.moves.move else None


def is_only_answer(proved: ProvedCard) -> bool:
    return proved.proof.complete and proved.proof.solutions == (proved.answer,) and not fewer_moves(proved)


def count_phrases(proved: ProvedCard) -> tuple[Phrase, ...]:
    """The number of solutions, then a remark where the answer shown is not among them."""
    proof, puzzle = proved.proof, proved.card.puzzle
    if puzzle.trick:
        return (phrase("answers.not_proved"),)
    if proved.answer is None:
        return (phrase("answers.unknown"),)
    if not (proof.complete and proof.solutions):
        return (phrase("answers.at_least", n=max(1, len(proof.solutions))),)
    count = phrase("answers.count", n=len(proof.solutions))
    return (count,) if proved.answer in proof.solutions else (count, phrase("answers.authors_own"))
