"""New puzzles: families propose them, and the solver vouches for each."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from cardforge.puzzles import solving
from cardforge.puzzles.family import Family, Wishes
from cardforge.puzzles.levels import estimate_level
from cardforge.puzzles.model import Level, Puzzle
from cardforge.puzzles.registry import FAMILIES, medium_of

USUAL_KINDS = ("equation", "roman", "squares", "triangles", "turn")

# A kind is given up after so many fruitless tries in a row. Tries are counted, so a seed gives one result.
_PATIENCE_WITH_EQUATIONS = 3000
_PATIENCE_WITH_FIGURES = 600


def kinds() -> list[str]:
    return list(dict.fromkeys(family.name for family in FAMILIES))


def generate(
    seed: int,
    wanted_kinds: Sequence[str],
    levels: Sequence[Level],
    wishes: Wishes,
    unlike: Iterable[Puzzle] = (),
) -> Iterator[Puzzle]:
    """Fair puzzles, no two alike, from each kind and level in turn, until all of those have run dry."""
    seen = {solving.identity(puzzle) for puzzle in unlike}
    families = [family for kind in wanted_kinds for family in FAMILIES if family.name == kind]
    wished_levels: Sequence[Level | None] = levels or [None]
    # Levels shift from kind to kind, so that even the first few cards are a mix of both.
    streams = deque(
        _stream(family, seed, replace(wishes, level=wished_levels[(lap + index) % len(wished_levels)]), seen)
        for lap in range(len(wished_levels))
        for index, family in enumerate(families)
    )
    while streams:
        stream = streams.popleft()
        for puzzle in islice(stream, 1):
            yield puzzle
            streams.append(stream)


def _stream(family: Family, seed: int, wishes: Wishes, seen: set[object]) -> Iterator[Puzzle]:
    patience = _PATIENCE_WITH_FIGURES
    misses = 0
    for puzzle in family.propose(Random(f"{seed}/{family.name}/{wishes.level}"), wishes):
        misses += 1
        if puzzle is not None:
            patience = _PATIENCE_WITH_EQUATIONS if isinstance(puzzle.start, str) else _PATIENCE_WITH_FIGURES
            identity = solving.identity(puzzle)
            if identity not in seen and is_fair(puzzle, wishes):
                seen.add(identity)
                misses = 0
                yield puzzle
        if misses >= patience:
            return


def is_fair(puzzle: Puzzle, wishes: Wishes) -> bool:
    """Whether the puzzle needs exactly the moves that it asks for, and is what was wished for."""
    if wishes.most_sticks and solving.sticks_needed(puzzle) > wishes.most_sticks:
        return False
    proof = solving.prove(puzzle)
    if proof.solved_at_start or not (proof.solutions and proof.fewest_is_exact):
        return False
    if wishes.unique and not (proof.complete and len(medium_of(puzzle).group(puzzle, proof.solutions)) == 1):
        return False
    return proof.fewest == puzzle.moves.leading_count and wishes.level in (
        None,
        estimate_level(puzzle, proof),
    )
