"""The direct searches for shapes, which list every result.

`CoverSearch` chooses shapes until every stick that stays is on one, and exactly the wanted number show. Its
set of shapes is an integer with a few bits for each shape. The top one of these says whether the shape is in
the set. A tally holds a count for every shape in the lower bits, so one addition compares all the counts.

`remainders` is for `loose` goals: it takes sticks until exactly the wanted number of shapes are whole.
"""

from collections.abc import Iterator
from itertools import combinations

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.search.space import SearchSpace, mask_of
from cardforge.puzzles.figures.search.task import Pacer, bits
from cardforge.puzzles.model import Moves

# Where many shapes are wanted, over this share of the unbroken ones, the laid sticks are chosen first.
_CROWDED, _MANY = 0.6, 8
# Where each stick that is taken must break so many shapes, few will do, so the taken ones are chosen first.
_BREAKS_MANY = 4.5


class Position:
    """A node of the search: what is decided so far."""

    __slots__ = ("banned", "bare", "covered", "gain", "lack", "lays", "live", "on", "open", "takes", "wanted")

    # The places that hold a stick, the start's sticks that may yet stay or go, and the moves left.
    on: int
    open: list[int]
    takes: int
    lays: int
    # How many more shapes must show, those that may, and those that must not.
    wanted: int
    live: int
    banned: int
    # The steps that are on a shape, and those that hold a stick but are on none yet.
    covered: int
    bare: int
    # Tallies of each shape's open sticks and of its empty places.
    gain: int
    lack: int

    def copy(self) -> "Position":
        new = Position()
        new.on, new.open, new.takes = self.on, self.open, self.takes
        new.lays, new.wanted, new.live = self.lays, self.wanted, self.live
        new.banned, new.covered, new.bare = self.banned, self.covered, self.bare
        new.gain, new.lack = self.gain, self.lack
        return new


class CoverSearch:
    def __init__(self, space: SearchSpace, moves: Moves, budget: Budget) -> None:
        self.space, self.moves, self.budget = space, moves, budget
        self.pacer = Pacer(budget)
        self.longest = max(map(len, space.members), default=1)
        self.width = width = self.longest.bit_length() + 1
        self.weight = 1 + len(space.shapes) * width / 2500
        budget.spend(int((1 + self.weight / 8) * sum(map(len, space.members))))
        self.using = [0] * len(space.places)
        for shape, members in enumerate(space.members):
            flag = self._flag(shape)
            for index in members:
                self.using[index] |= flag
        self.ones = [shapes >> (width - 1) for shapes in self.using]
        every = ((1 << width * len(space.shapes)) - 1) // ((1 << width) - 1) << (width - 1)
        # `(tally + at_least[n]) & shapes` is those of the shapes whose count is n or more.
        self.at_least = [every - n * (every >> (width - 1)) for n in range(self.longest + 2)]
        self._index_steps()

    def _flag(self, shape: int) -> int:
        return 1 << (self.width * (shape + 1) - 1)

    def _index_steps(self) -> None:
        space, places = self.space, range(len(self.space.places))
        if space.lattice.units == 1:
            self.along, self.outlines = self.using, space.masks
            self.steps, self.clashes = [1 << index for index in places], [0] * len(places)
            return
        number = {step: 0 for index in places for step in space.steps(index)}
        number = {step: count for count, step in enumerate(number)}
        self.steps = [mask_of([number[step] for step in space.steps(index)]) for index in places]
        self.outlines = [mask_of([number[step] for step in shape.steps]) for shape in space.shapes]
        self.along = [0] * len(number)
        for index, shape in enumerate(space.shapes):
            flag = self._flag(index)
            for step in shape.steps:
                self.along[number[step]] |= flag
        self.clashes = [sum(self.using[other] for other in space.overlaid(index)) for index in places]

    def results(self, wanted: int, sides: tuple[int, ...] | None = None) -> Iterator[int | None]:
        """Every result or one of its twins, as a set of places, and None now and then, for a pause.

        With `sides`, no other size may show.
        """
        at, size = Position(), self.space.size
        at.on = at.covered = at.bare = 0
        at.open, at.takes, at.lays, at.wanted = list(range(size)), self.moves.taken, self.moves.laid, wanted
        shapes = enumerate(self.space.shapes)
        at.banned = sum(self._flag(index) for index, shape in shapes if sides not in (None, shape.sides))
        at.live = self.at_least[0] ^ at.banned
        at.gain, at.lack = sum(self.ones[:size]), sum(self.ones[size:])
        return self._below(at, True)

    def _below(self, at: Position, symmetric: bool) -> Iterator[int | None]:
        if self.pacer.is_due():
            yield None
        while options := self._settle(at):
            if options < 0:
                yield at.on
                return
            intact = at.takes and (at.live | at.banned) & ~(at.lack + self.at_least[1])
            if intact.bit_count() - at.wanted > _BREAKS_MANY * at.takes:
                index = max(at.open, key=lambda index: (intact & self.using[index]).bit_count())
                child = at.copy()
                self._take(child, [index])
                yield from self._below(child, False)
                self._put(at, [index, *(goes[index] for goes in self.space.symmetries if symmetric)])
                continue
            while options:
                flag = options & -options
                shape = flag.bit_length() // self.width - 1
                child = at.copy()
                self._put(child, self.space.members[shape])
                yield from self._below(child, False)
                if symmetric:
                    for twin in self.space.twin_shapes(shape):
                        flag |= self._flag(twin) & at.live
                at.live ^= flag
                at.banned |= flag
                options &= at.live

    def _put(self, at: Position, members: list[int]) -> None:
        on, size = at.on, self.space.size
        for index in members:
            if not on >> index & 1:
                on |= 1 << index
                at.bare |= self.steps[index]
                if index < size:
                    at.gain -= self.ones[index]
                else:
                    at.lack -= self.ones[index]
                    at.lays -= 1
                if self.clashes[index]:
                    at.live &= ~self.clashes[index]
                    at.banned &= ~self.clashes[index]
        at.on = on
        at.open = [index for index in at.open if not on >> index & 1]

    def _take(self, at: Position, gone: list[int]) -> None:
        at.takes -= len(gone)
        at.open = [index for index in at.open if index not in gone]
        for index in gone:
            at.live &= ~self.using[index]
            at.banned &= ~self.using[index]

    def _settle(self, at: Position) -> int:
        """Applies forced choices. Returns the set of shapes to try next: 0 at a dead end, -1 at a result."""
        at_least = self.at_least
        while True:
            self.budget.spend(int((6 + len(at.open) / 4) * self.weight))
            if at.lays < self.longest:
                at.live &= ~(at.lack + at_least[at.lays + 1])
            missing = at.gain + at.lack
            whole = ~(missing + at_least[1])
            if at.banned & whole:
                return 0
            if shown := at.live & whole:
                at.live ^= shown
                for bit in bits(shown):
                    at.wanted -= 1
                    at.covered |= self.outlines[bit // self.width]
            at.bare &= ~at.covered
            staying = len(at.open) - at.takes
            if at.wanted <= 0:
                return -1 if not (at.wanted or at.lays or at.bare or staying) else 0
            if staying < 0 or at.live.bit_count() < at.wanted:
                return 0
            needed = staying + at.lays
            if not (self._ban_small(at, at.gain, staying) and self._ban_small(at, missing, needed)):
                return 0
            options = self._narrowest(at, at.banned & ~(missing + at_least[2]))
            if options is None:
                continue
            if not (options and self._can_break_enough(at)):
                return 0
            # With half steps, a large shape can be laid in too many ways to be a good start.
            if self.space.lattice.units == 1 and needed > (self.space.shortest - 1) * at.wanted:
                return self._largest(at)
            return self._lacking(at) if self._is_crowded(at) else options

    def _lacking(self, at: Position) -> int:
        """The shapes that may show, and need a stick laid."""
        return at.live & (at.lack + self.at_least[1])

    def _is_crowded(self, at: Position) -> bool:
        if at.bare or not at.lays or at.wanted < _MANY:
            return False
        return at.wanted > _CROWDED * (at.live ^ self._lacking(at)).bit_count()

    def _largest(self, at: Position) -> int:
        """The shapes that keep the most sticks. Once they are ruled out, the rest soon fall short."""
        shapes, least = at.live, 1
        while larger := (at.gain + self.at_least[least]) & shapes:
            shapes, least = larger, least + 1
        return shapes

    def _ban_small(self, at: Position, tally: int, needed: int) -> bool:
        """Bans shapes that bring too few sticks for the rest to make up; False if the largest do."""
        if needed <= 0:
            return True
        at_least, live = self.at_least, at.live
        most = -(-needed // at.wanted)
        if most > self.longest or not (tally + at_least[most]) & live:
            return False
        enough = needed if at.wanted == 1 else -(-needed // (at.wanted - 1))
        while most < enough and most < self.longest and (tally + at_least[most + 1]) & live:
            most += 1
        least = needed - most * (at.wanted - 1)
        if least > 0:
            at.live &= tally + at_least[least]
            at.banned |= live ^ at.live
        return True

    def _can_break_enough(self, at: Position) -> bool:
        """Whether the sticks still to be taken can break all the shapes that would be too many."""
        intact = (at.live | at.banned) & ~(at.lack + self.at_least[1])
        excess = max(intact.bit_count() - at.wanted, (intact & at.banned).bit_count())
        if excess <= at.takes:
            return True
        self.budget.spend(int(len(at.open) / 4 * self.weight))
        using = self.using
        breaks = sorted([(intact & using[index]).bit_count() for index in at.open], reverse=True)
        return sum(breaks[: at.takes]) >= excess

    def _narrowest(self, at: Position, brink: int) -> int | None:
        """The shapes of the stick that has fewest; None where sticks had to go or stay instead."""
        live, using = at.live, self.using
        options, fewest, gone, kept = live, 1 << 30, [], []
        # A stick that is on more shapes than can be spared must stay.
        spare = live.bit_count() - at.wanted
        for index in at.open:
            shapes = live & using[index]
            if not shapes or brink & using[index]:
                gone.append(index)
            elif (count := shapes.bit_count()) > spare:
                kept.append(index)
            elif count < fewest:
                options, fewest = shapes, count
        if gone:
            self._take(at, gone)
            return None if at.takes >= 0 else 0
        if kept or (at.open and not at.takes):
            self._put(at, kept if at.takes else at.open)
            return None
        for step in bits(at.bare):
            shapes = live & self.along[step]
            if (count := shapes.bit_count()) <= fewest:
                options, fewest = shapes, count
        return options


def remainders(
    space: SearchSpace, takes: int, budget: Budget, wanted: int, sides: tuple[int, ...] | None
) -> Iterator[int | None]:
    """Every result, as a set of places, and None for a pause. With `sides`, no other size may show."""
    every = (1 << space.size) - 1
    shapes = [
        (mask, sides in (None, shape.sides)) for mask, shape in zip(space.masks, space.shapes, strict=True)
    ]
    return _removals(shapes, every, every, takes, wanted, Pacer(budget))


def _removals(
    shapes: list[tuple[int, bool]], on: int, free: int, takes: int, wanted: int, pacer: Pacer
) -> Iterator[int | None]:
    """Each shape is its sticks, and whether it may stay. Only `free` sticks can be taken."""
    pacer.budget.spend(4 + len(shapes))
    if pacer.is_due():
        yield None
    staying = [allowed for mask, allowed in shapes if not (takes and mask & free)]
    wanted -= len(staying)
    if wanted < 0 or not all(staying) or free.bit_count() < takes:
        return
    shapes = [(mask & free, allowed) for mask, allowed in shapes if takes and mask & free]
    if len(shapes) < wanted:
        return
    if not shapes:
        for chosen in combinations(bits(free), takes):
            pacer.budget.spend(1 + takes)
            yield on ^ mask_of(chosen)
        return
    shapes.sort(key=lambda shape: shape[0].bit_count())
    if _separate(shapes) - wanted > takes:
        return
    for index in bits(shapes[0][0]):
        stick = 1 << index
        free ^= stick
        unbroken = [shape for shape in shapes if not shape[0] & stick]
        yield from _removals(unbroken, on ^ stick, free, takes - 1, wanted, pacer)
    yield from _removals(shapes, on, free, takes, wanted, pacer)


def _separate(shapes: list[tuple[int, bool]]) -> int:
    """A number of shapes that share no stick, so that each needs one of its own to break it."""
    count = used = 0
    for mask, _ in shapes:
        if not mask & used:
            count, used = count + 1, used | mask
    return count
