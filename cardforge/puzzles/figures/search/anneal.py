"""Simulated annealing: quick to find a result with many shapes, but it never proves that there is none.

Sets and tallies of shapes are packed into integers, as in `cover`.
"""

import math
from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.search.space import SearchSpace, mask_of
from cardforge.puzzles.figures.search.task import Task, bits

# The temperature falls from hot to cold in each run of tries, and then starts again.
_HOT, _COLD, _TRIES_IN_A_RUN = 1.0, 0.25, 1500
_TRIES_BETWEEN_PAUSES = 100
# How often a try takes a stick, lays, lays a whole shape, and drops the sticks that are on no shape.
_TAKES = _LAYS = 0.875
_WHOLE_SHAPE = _DROPS_SPARE = 0.7


class _State(NamedTuple):
    cost: float
    # The places that hold a stick, as a set and as a list, and the tally of each shape's covered steps.
    on: int
    held: list[int]
    tally: int


class Annealing:
    """A state is any set of places. Its cost is how far it is from the task, and a result costs 0."""

    def __init__(self, space: SearchSpace, task: Task, budget: Budget) -> None:
        self.space, self.task, self.budget = space, task, budget
        # Of `Random`, only `random()` repeats in every Python version.
        self.random = Random(0).random
        width = max(len(shape.steps) for shape in space.shapes).bit_length() + 1
        self.weight = 1 + len(space.shapes) * width / 8000
        budget.spend(int(self.weight * sum(len(shape.steps) for shape in space.shapes)))
        along: dict[int, int] = {}
        self.sizes: dict[tuple[int, ...], int] = {}
        self.flags = self.empty = 0
        for index, shape in enumerate(space.shapes):
            flag = 1 << (width * (index + 1) - 1)
            self.flags |= flag
            self.sizes[shape.sides] = self.sizes.get(shape.sides, 0) | flag
            # A shape's tally reaches its flag just when all its steps are covered.
            self.empty += flag - (len(shape.steps) << width * index)
            for step in shape.steps:
                along[step] = along.get(step, 0) | flag
        places = range(len(space.places))
        self.along = [[along.get(step, 0) for step in space.steps(index)] for index in places]
        self.ones = [sum(shapes) >> (width - 1) for shapes in self.along]
        self.overlaid = [mask_of(space.overlaid(index)) for index in places]
        self.start = (1 << space.size) - 1
        by_lack: dict[int, list[int]] = {}
        for index, shape in enumerate(space.shapes):
            by_lack.setdefault(shape.lacks, []).append(index)
        self.groups = list(by_lack.values())

    def results(self) -> Iterator[int | None]:
        """Results without end, as sets of places, with repeats; and None now and then, for a pause."""
        size, random = self.space.size, self.random
        state = _State(math.inf, self.start, list(range(size)), self.empty + sum(self.ones[:size]))
        for tries in cycle(range(0, _TRIES_IN_A_RUN, _TRIES_BETWEEN_PAUSES)):
            self.budget.spend(int(_TRIES_BETWEEN_PAUSES * (6 + len(state.held) / 2) * self.weight))
            heat = _HOT + (_COLD - _HOT) * tries / _TRIES_IN_A_RUN
            for _ in range(_TRIES_BETWEEN_PAUSES):
                new = self._changed(state, self._step(state))
                if new.cost <= state.cost or random() < math.exp((state.cost - new.cost) / heat):
                    if not new.cost and (state.cost or new.on != state.on):
                        yield new.on
                    state = new
            yield None

    def _step(self, state: _State) -> int:
        """The places after a random change: a stick taken, a stick or a shape laid, or both."""
        space, random, on = self.space, self.random, state.on
        dice = random()
        if dice < _TAKES and state.held:
            on ^= 1 << state.held[int(random() * len(state.held))]
        if dice < 1 - _LAYS:
            return on
        # Shapes that lack few sticks are the likelier.
        group = self.groups[int(random() * random() * len(self.groups))]
        shape = group[int(random() * len(group))]
        members = space.members[shape]
        if random() > _WHOLE_SHAPE:
            index = members[int(random() * len(members))]
            return on & ~self.overlaid[index] | 1 << index
        if space.lattice.units == 1:
            return on | space.masks[shape]
        for index in members:
            if not on & self.overlaid[index]:
                on |= 1 << index
        return on

    def _changed(self, state: _State, on: int) -> _State:
        """The state with these places, or often with only those of them that are on a shape."""
        tally = state.tally
        for index in bits(on ^ state.on):
            tally += self.ones[index] if on >> index & 1 else -self.ones[index]
        shown = tally & self.flags
        held = [index for index in state.held if on >> index & 1] + list(bits(on & ~state.on))
        # A place is named once for each of its steps that is on no shape.
        bare = (
            [] if self.task.loose else [at for at in held for shapes in self.along[at] if not shapes & shown]
        )
        if bare and self.random() < _DROPS_SPARE:
            spare = {index for index in bare if bare.count(index) == self.space.lattice.units}
            on, tally = on ^ mask_of(spare), tally - sum([self.ones[index] for index in spare])
            held, bare = ([index for index in some if index not in spare] for some in (held, bare))
        return _State(self._cost(on, shown) + len(bare) / 2, on, held, tally)

    def _cost(self, on: int, shown: int) -> float:
        task, count = self.task, shown.bit_count()
        taken, laid = (self.start & ~on).bit_count(), (on >> self.space.size).bit_count()
        off = abs(count - task.wanted)
        if task.equal:
            off += count - max((shown & shapes).bit_count() for shapes in self.sizes.values())
        return off / 2 + abs(taken - task.moves.taken) + abs(laid - task.moves.laid)
