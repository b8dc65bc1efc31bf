"""Which engines look for shapes, and how they share the work."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import find_spec

from cardforge.puzzles.budget import Budget, OutOfWorkError
from cardforge.puzzles.figures.outlines import Outline
from cardforge.puzzles.figures.plane import Sticks
from cardforge.puzzles.figures.search.anneal import Annealing
from cardforge.puzzles.figures.search.direct import CoverSearch, remainders
from cardforge.puzzles.figures.search.space import SearchSpace, TooManyShapesError, search_space
from cardforge.puzzles.figures.search.task import Start, Task

# An engine yields results, and None whenever it can pause. It ends only when it has found them all.
Engine = Iterator[Sticks | None]

# The direct search is far the fastest at listing. It works alone at first, and again once `_FEW` are found.
DIRECT_WORK = 60_000
# clingo joins last, so that few cards get other answers where it is missing.
_WORK_BEFORE_SAT = 250_000
_FEW = 9


def has_sat_solver() -> bool:
    """Whether clingo is installed. Without it, more of the largest cards are "unknown"."""
    return find_spec("clingo") is not None


class _Turn:
    """The engine with the lowest `clock` runs next. Its work moves that on by `pace`, which may rise."""

    def __init__(self, engine: Engine, clock: float, pace: float, slowing: float = 0) -> None:
        self.engine, self.clock, self.pace, self.slowing = engine, clock, pace, slowing

    def charge(self, work: int) -> None:
        self.clock += work * self.pace
        self.pace += work * self.slowing


def results(start: Start, outlines: tuple[Outline, ...], task: Task, budget: Budget) -> Iterator[Sticks]:
    """Every listed result, once."""
    compact: list[SearchSpace] = []

    def space(every_way: bool) -> SearchSpace:
        if every_way and start.lattice.units > 1:
            return search_space(start, outlines, task.moves, True, budget)
        if not compact:
            compact.append(search_space(start, outlines, task.moves, False, budget))
        return compact[0]

    # Where few shapes are wanted for so many sticks, the direct search has a shallow tree.
    shallow = task.wanted <= max(6, len(start.edges) // (3 if start.lattice.grid == "triangle" else 4))
    pace = 0.25 if shallow else 1
    direct = _Turn(_direct(space, task, budget), 0, pace)
    turns = [
        direct,
        # The longer annealing finds nothing, the likelier it is that there is nothing.
        _Turn(_annealed(space, task, budget), DIRECT_WORK * pace, 1, slowing=1 / 150_000),
        _Turn(_sat(space, task, budget), _WORK_BEFORE_SAT * pace, 0.5),
    ]
    seen: set[Sticks] = set()
    while len(seen) < _FEW or direct not in turns:
        turn, left = min(turns, key=lambda turn: turn.clock), budget.left
        try:
            result = next(turn.engine)
        except StopIteration:
            return
        except (TooManyShapesError, ImportError):
            turns.remove(turn)
            if not turns:
                raise OutOfWorkError from None
            continue
        turn.charge(left - budget.left)
        if result is not None and result not in seen:
            seen.add(result)
            yield result
    # Comparing with a few is quicker than hashing each.
    few = list(seen)
    with suppress(TooManyShapesError):
        yield from (result for result in direct.engine if result is not None and result not in few)
        return
    raise OutOfWorkError


def _direct(spaces: Callable[[bool], SearchSpace], task: Task, budget: Budget) -> Engine:
    space = spaces(True)
    if len(space.shapes) < task.wanted:
        return
    sizes = sorted({shape.sides for shape in space.shapes}) if task.equal else [None]
    if task.loose:
        found = (remainders(space, task.moves.taken, budget, task.wanted, sides) for sides in sizes)
    else:
        search = CoverSearch(space, task.moves, budget)
        found = (search.results(task.wanted, sides) for sides in sizes)
    yield from space.listed(result for some in found for result in some)


def _annealed(spaces: Callable[[bool], SearchSpace], task: Task, budget: Budget) -> Engine:
    space = spaces(False)
    yield from space.listed(Annealing(space, task, budget).results())


def _sat(spaces: Callable[[bool], SearchSpace], task: Task, budget: Budget) -> Engine:
    from cardforge.puzzles.figures.search.sat import solutions  # Optional, slow to import, and seldom needed.

    space = spaces(False)
    yield from space.listed(solutions(space, task, budget))
