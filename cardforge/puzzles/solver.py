"""Solving and judging a puzzle of any family."""

from dataclasses import replace

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.family import Limit
from cardforge.puzzles.model import Explanation, Hint, Proof, Puzzle, Result, Verdict
from cardforge.puzzles.registry import family_of, kind_of, medium_of, traits_of

# More than the eight turned and mirrored images of one answer. Past this, a level no longer changes.
PLENTY = 9

_EVERY_SOLUTION = Limit()
# Of the default budget: about half a second. It lists every solution of every bundled card.
_EFFORT_FOR_KEY = 0.1
_UNPROVED = Proof((), complete=False, fewest=None, fewest_is_exact=False)


def task(puzzle: Puzzle) -> Phrase:
    return phrase("trick_card.task") if puzzle.trick else family_of(puzzle).task(puzzle)


def sentences(puzzle: Puzzle) -> list[Phrase]:
    """Those that a new family must bring to the wording files: its name, task, answers and rule points."""
    points = (Phrase(f"rules.{point}") for point in medium_of(puzzle).rule_points(puzzle))
    return [
        Phrase(f"learned.kind.{kind_of(puzzle)}"),
        task(puzzle),
        *traits_of(puzzle).answer_type.sentences,
        *points,
    ]


def solve(puzzle: Puzzle, limit: Limit = _EVERY_SOLUTION) -> Proof:
    """Every listed solution within the limit, the plainest first."""
    return _UNPROVED if puzzle.trick else family_of(puzzle).solve(puzzle, limit)


def prove(puzzle: Puzzle) -> Proof:
    """A short list of solutions, and `fewest`: enough to accept a card and to give it a level."""
    return solve(puzzle, Limit(solutions=PLENTY))


def listed_for_key(puzzle: Puzzle, proof: Proof) -> Proof:
    """The short proof with as many more solutions as a short search finds. A key's counts are from here.

    A proof that ran out of work before it had `PLENTY` would only run out again.
    """
    if proof.complete or len(proof.solutions) < PLENTY:
        return proof
    more = solve(puzzle, Limit(effort=_EFFORT_FOR_KEY, seeks_fewest=False))
    is_longer = len(more.solutions) >= len(proof.solutions)
    return replace(proof, solutions=more.solutions, complete=more.complete) if is_longer else proof


def explain(puzzle: Puzzle, result: Result) -> Explanation | None:
    """Why this solution is right; None where its picture says it all."""
    return None if puzzle.trick else medium_of(puzzle).explain(puzzle, result)


def judge(puzzle: Puzzle, result: Result, exact: bool = False) -> Verdict:
    """Whether the result is right. Fewer moves than the card asks for are right unless `exact`."""
    if puzzle.trick:
        return Verdict(False, phrase("trick_card.not_judged"), result)
    return family_of(puzzle).judge(puzzle, result, exact)


def identity(puzzle: Puzzle) -> object:
    """A hashable value shared by puzzles that are the same up to symmetry."""
    return puzzle if puzzle.trick else medium_of(puzzle).identity(puzzle)


def sticks_to_lay(puzzle: Puzzle) -> int:
    """As `sticks_needed`, but none for a card that is answered by looking at it."""
    return 0 if traits_of(puzzle).is_still else sticks_needed(puzzle)


def sticks_needed(puzzle: Puzzle) -> int:
    """How many sticks a player needs: those of the start, and those to be added."""
    return len(medium_of(puzzle).picture(puzzle).sticks) + puzzle.moves.add


def hints(puzzle: Puzzle, result: Result) -> tuple[Hint, ...]:
    """The hints, from the gentlest to the one that gives the most away. A trick puzzle has none."""
    return () if puzzle.trick else medium_of(puzzle).hints(puzzle, result)
