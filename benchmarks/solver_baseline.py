"""A plain SAT encoding of a figure card, for CaDiCaL to list.

There is a variable for each place and each shape, counters for the shapes and the sticks taken and laid,
and a blocking clause for each solution. It is given our own pool of possible shapes, which favours it.
"""

from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical195

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.search.space import mask_of, search_space
from cardforge.puzzles.figures.search.task import starts_on
from cardforge.puzzles.registry import family_of


def count_solutions(puzzle):
    (start,) = starts_on(puzzle.start, puzzle.start.grid, 0)
    outlines = tuple(family_of(puzzle).outlines(len(start.edges)))
    space = search_space(start, outlines, puzzle.moves, True, Budget(1e12))
    held = list(range(1, len(space.places) + 1))
    count = 0
    with Cadical195(bootstrap_with=_clauses(puzzle, space, held)) as solver:
        while solver.solve():
            result = [atom for atom in solver.get_model()[: len(held)] if atom > 0]
            count += space.is_listed(mask_of(atom - 1 for atom in result))
            solver.add_clause([-atom for atom in result])
    return count


def _clauses(puzzle, space, held):
    shown = list(range(len(held) + 1, len(held) + len(space.shapes) + 1))
    on_a_shape = [[-atom] for atom in held]
    for shape, members in zip(shown, space.members, strict=True):
        yield [shape, *(-held[index] for index in members)]
        for index in members:
            yield [-shape, held[index]]
            on_a_shape[index].append(shape)
    if puzzle.goal.value:
        yield from on_a_shape
    top = shown[-1]
    taken, laid = [-atom for atom in held[: space.size]], held[space.size :]
    for atoms, count in (taken, puzzle.moves.taken), (laid, puzzle.moves.laid), (shown, puzzle.goal.value):
        if atoms:
            counter = CardEnc.equals(atoms, count, top_id=top, encoding=EncType.seqcounter)
            top = max(top, counter.nv)
            yield from counter.clauses
