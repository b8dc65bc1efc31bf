"""New puzzles: families propose them, and the solver vouches for each."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import cast

from cardforge.puzzles import solver
from cardforge.puzzles.chance import lot_of
from cardforge.puzzles.equations.symbols import in_one_order
from cardforge.puzzles.family import Criteria, Family
from cardforge.puzzles.figures.congruence import canonical_form
from cardforge.puzzles.levels import estimate_level
from cardforge.puzzles.model import Heap, Level, Moves, Puzzle, Written
from cardforge.puzzles.registry import all_families, medium_of

USUAL_KINDS = ("equation", "roman", "squares", "triangles", "turn")

# A kind is given up after so many fruitless tries in a row. Tries are counted, so a seed gives one result.
_PATIENCE_WITH_EQUATIONS = 3000
_PATIENCE_WITH_FIGURES = 600
# From so many cards on, a kind is running dry if the later half took twice the tries of the earlier.
_ENOUGH_TO_TELL = 100
# It then has no hope of giving so many times more.
_OUT_OF_REACH = 5


def generate(
    count: int,
    seed: int,
    wanted_kinds: Sequence[str],
    levels: Sequence[Level],
    criteria: Criteria,
    unlike: Iterable[Puzzle] = (),
) -> Iterator[Puzzle]:
    """Up to `count` fair puzzles, no two alike, from each kind and level in turn while it lasts."""
    seen = set(map(likeness, unlike))
    families = [family for kind in wanted_kinds for family in all_families() if family.name == kind]
    wanted_levels: Sequence[Level | None] = levels or [None]
    # Levels shift from kind to kind, so that even the first few cards are a mix of both.
    orders = [
        (family, criteria._replace(level=wanted_levels[(lap + index) % len(wanted_levels)]))
        for lap in range(len(wanted_levels))
        for index, family in enumerate(families)
    ]
    streams = deque(_stream(*order, seed, count // len(orders), seen) for order in orders)
    while streams and count > 0:
        stream = streams.popleft()
        for puzzle in islice(stream, 1):
            yield puzzle
            streams.append(stream)
            count -= 1


def _stream(family: Family, criteria: Criteria, seed: int, share: int, seen: set[object]) -> Iterator[Puzzle]:
    patience, found_at = _PATIENCE_WITH_FIGURES, [0]
    # Each try costs the more, the more moves it has.
    weight = max(1, (criteria.moves or 0) - 3)
    for tries, puzzle in enumerate(
        family.propose(Random(f"{seed}/{family.name}/{criteria.level}"), criteria), 1
    ):
        if puzzle is not None:
            patience = _PATIENCE_WITH_EQUATIONS if isinstance(puzzle.start, str) else _PATIENCE_WITH_FIGURES
            key = likeness(puzzle)
            if key not in seen and is_fair(puzzle, criteria):
                seen.add(key)
                found_at.append(tries)
                yield puzzle
        if (tries - found_at[-1]) * weight >= patience or _is_running_dry(found_at, share):
            return


def _is_running_dry(found_at: list[int], share: int) -> bool:
    """Whether a kind will not reach its share. `found_at[n]` is the try that brought the nth card."""
    found = len(found_at) - 1
    return _ENOUGH_TO_TELL <= found < share / _OUT_OF_REACH and found_at[-1] >= 3 * found_at[found // 2]


def likeness(puzzle: Puzzle) -> object:
    """A value that duplicates share. One equation with other moves is a duplicate; one figure is not."""
    if puzzle.ask:
        puzzle = replace(puzzle, ask=replace(puzzle.ask, number=None, each_stick=None))
    if isinstance(puzzle.start, str):
        puzzle = replace(puzzle, start=in_one_order(puzzle.start), moves=Moves())
    return solver.identity(puzzle)


def lot(puzzle: Puzzle) -> int:
    """A figure to rearrange is in one lot whatever its goal, and an equation whatever its moves.

    A teacher's term depends on what is hashed here, so only texts and numbers are.
    """
    start, ask, goal = puzzle.start, puzzle.ask, puzzle.goal
    if isinstance(start, str):
        return lot_of(in_one_order(start))
    # Sticks that stand for 1 m change no answer.
    length = ask and ask.each_stick and ask.each_stick.number
    task = (ask.name, ask.number, length or "1") if ask else goal and (goal.name, str(goal.value))
    if isinstance(start, Written | Heap):
        return lot_of((task, start.text if isinstance(start, Written) else len(start.sticks)))
    if not ask:
        return lot_of(canonical_form(start))
    return lot_of((task, *cast("tuple[object, ...]", solver.identity(puzzle))[1:]))


def is_fair(puzzle: Puzzle, criteria: Criteria) -> bool:
    """Whether the puzzle needs exactly the moves that it asks for, and meets the criteria."""
    if criteria.most_sticks and solver.sticks_needed(puzzle) > criteria.most_sticks:
        return False
    proof = solver.prove(puzzle)
    if proof.solved_at_start or not (proof.solutions and proof.fewest_is_exact):
        return False
    if criteria.unique and not (
        proof.complete and len(medium_of(puzzle).group(puzzle, proof.solutions)) == 1
    ):
        return False
    if (proof.fewest or 0) != puzzle.moves.leading_count:
        return False
    if criteria.level and criteria.level != estimate_level(puzzle, proof):
        return False
    return criteria.accepts is None or criteria.accepts(puzzle, proof)
