"""The search for shapes as a SAT problem: slow to list results, but good at telling whether there is any."""

from collections.abc import Iterator, Sequence

from clingo import Control

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.search.space import SearchSpace, Shape, mask_of
from cardforge.puzzles.figures.search.task import Task, bits

# Between two rounds, the budget and Ctrl-C get their say.
_CONFLICTS_IN_A_ROUND = 3000
_OPTIONS = ("--configuration=trendy", "--eq=0", f"--solve-limit={_CONFLICTS_IN_A_ROUND}")
_WORK_FOR_A_CLAUSE = 12


def solutions(space: SearchSpace, task: Task, budget: Budget) -> Iterator[int | None]:
    """Every result once, as a set of places, and None after each round."""
    formula, control = _Formula(space, task, budget), Control(_OPTIONS)
    with control.backend() as backend:
        backend.add_rule([backend.add_atom() for _ in range(formula.top)], choice=True)
    clauses, size = formula.clauses, len(formula.clauses)
    while True:
        with control.backend() as backend:
            for clause in clauses:
                backend.add_rule([], [-literal for literal in clause])
        with control.solve(yield_=True) as search:
            model = search.model()
            held = [index for index, atom in enumerate(formula.held) if model and model.is_true(atom)]
            if not model and search.get().unsatisfiable:
                return
        results = space.twins(mask_of(held)) if model else []
        yield from results
        clauses = [[-formula.held[index] for index in bits(result)] for result in results]
        conflicts = int(control.statistics["solving"]["solvers"]["conflicts"])
        budget.spend(size // 2 + conflicts * (30 + size // 500))
        yield None


class _Formula:
    """`held` says which places hold a stick, and `shown` which shapes show."""

    def __init__(self, space: SearchSpace, task: Task, budget: Budget) -> None:
        self.space, self.budget, self.top = space, budget, 0
        self.clauses: list[list[int]] = []
        self.held, self.shown = self._fresh(len(space.places)), self._fresh(len(space.shapes))
        self.covered = self._steps()
        for shown, shape in zip(self.shown, space.shapes, strict=True):
            self._add([[-shown, self.covered[step]] for step in shape.steps])
            self._add([[shown, *(-self.covered[step] for step in shape.steps)]])
        # Counting neighbours together lets the solver learn about whole regions at once.
        empty = sorted(range(space.size, len(space.places)), key=space.places.__getitem__)
        shapes = sorted(zip(space.shapes, self.shown, strict=True), key=lambda each: _region(each[0]))
        self._exactly(task.moves.taken, [-held for held in self.held[: space.size]])
        self._exactly(task.moves.laid, [self.held[index] for index in empty])
        self._exactly(task.wanted, [shown for _, shown in shapes])
        if not task.loose:
            self._cover()
        if task.equal:
            self._one_size()

    def _fresh(self, count: int) -> list[int]:
        self.top += count
        return list(range(self.top - count + 1, self.top + 1))

    def _add(self, clauses: list[list[int]]) -> None:
        self.budget.spend(_WORK_FOR_A_CLAUSE * len(clauses))
        self.clauses += clauses

    def _exactly(self, count: int, literals: Sequence[int]) -> None:
        at_least = self._tally(literals, count + 1)
        self._add([[-literal] for literal in at_least[count:]])
        if count:
            self._add([at_least[count - 1 : count]])

    def _tally(self, literals: Sequence[int], most: int) -> list[int]:
        """Variables that say that at least 1, 2, ... `most` of these are true: a totalizer."""
        if len(literals) < 2:
            return list(literals)
        half = len(literals) // 2
        left, right = self._tally(literals[:half], most), self._tally(literals[half:], most)
        both = self._fresh(min(len(literals), most))
        for i in range(len(left) + 1):
            clauses = []
            for j in range(min(len(right), len(both) - i) + 1):
                if i or j:
                    clauses.append([*(-x for x in left[:i][-1:] + right[:j][-1:]), both[i + j - 1]])
                if i + j < len(both):
                    clauses.append([*left[i : i + 1], *right[j : j + 1], -both[i + j]])
            self._add(clauses)
        return both

    def _steps(self) -> dict[int, int]:
        """For each step, a variable that says that a stick lies on it. No two sticks may."""
        holders: dict[int, list[int]] = {}
        for index, held in enumerate(self.held):
            for step in self.space.steps(index):
                holders.setdefault(step, []).append(held)
        covered = {}
        for step, (one, *others) in holders.items():
            covered[step] = either = self._fresh(1)[0] if others else one
            for other in others:
                self._add([[-one, -other], [-one, either], [-other, either], [-either, one, other]])
        return covered

    def _cover(self) -> None:
        along: dict[int, list[int]] = {}
        for shown, shape in zip(self.shown, self.space.shapes, strict=True):
            for step in shape.steps:
                along.setdefault(step, []).append(shown)
        self._add([[-covered, *along.get(step, ())] for step, covered in self.covered.items()])

    def _one_size(self) -> None:
        sizes = sorted({shape.sides for shape in self.space.shapes})
        used = dict(zip(sizes, self._fresh(len(sizes)), strict=True))
        pairs = zip(self.shown, self.space.shapes, strict=True)
        self._add([[-shown, used[shape.sides]] for shown, shape in pairs])
        self._exactly(1, list(used.values()))


def _region(shape: Shape) -> tuple[bool, tuple[int, ...], int]:
    return shape.lacks > 0, shape.sides, min(shape.steps)
