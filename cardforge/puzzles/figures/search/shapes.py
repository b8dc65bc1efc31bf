"""The shapes that a result could show: all those that lack no more sticks than are laid."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

from cardforge.puzzles.budget import Budget
from cardforge.puzzles.figures.outlines import Outline
from cardforge.puzzles.figures.search.codes import STEP, code, distances, nodes_of, steps_of
from cardforge.puzzles.figures.search.start import Start
from cardforge.puzzles.model import Moves

Codes = tuple[int, ...]
# The places of one way to lay a side, and how many of them are empty.
_Way = tuple[Codes, int]
# Beyond this, the sets of shapes would fill the memory before the work ran out.
_MAX_SHAPES = 30_000


class TooManyShapesError(Exception):
    pass


class Shape(NamedTuple):
    """An outline in one position, and the places of one way to lay it, of which `lacks` are empty.

    At half steps it may instead have the places of all its ways, and what the best of them lacks.
    """

    lacks: int
    sides: tuple[int, ...]
    steps: Codes
    places: Codes


def possible_shapes(
    start: Start, outlines: Iterable[Outline], moves: Moves, every_way: bool, budget: Budget
) -> list[Shape]:
    """The shapes, those that lack least first. With `every_way`, one for each way to lay an outline."""
    units, old = start.lattice.units, frozenset(map(code, start.edges))
    old_steps = sorted(step for place in old for step in steps_of(place, units))
    near = old.union(map(code, start.beside_strays()))
    reach = distances(start.lattice, near, max(0, moves.laid * units - 3) // 2)
    budget.spend(40 + len(reach))
    kept, shapes = len(old) - moves.taken, []
    for outline in outlines:
        steps = tuple(map(code, outline.steps))
        side_ways = _side_ways(steps) if units > 1 else []
        spare = moves.laid * units - len(steps)
        shared = Counter([there - step for step in steps for there in old_steps if not (there ^ step) & 3])
        shifts = [shift for shift, count in shared.items() if count + spare >= 0]
        budget.spend(5 + len(steps) * len(old_steps) // 10)
        if spare >= 0:
            shifts += [shift for shift in _within(reach, steps, spare // 2) if shift not in shared]
        budget.spend(len(shifts) * (2 + len(steps) // 4) + len(reach) // 20)
        for shift in shifts:
            there = tuple([step + shift for step in steps])
            if units > 1 and not every_way:
                shapes += _merged(outline.sides, there, _sides(side_ways, shift, old, budget), moves.laid)
                continue
            for places in (
                [there] if units == 1 else _ways(_sides(side_ways, shift, old, budget), old, moves, budget)
            ):
                lacks = len(places) - len(old.intersection(places))
                if lacks <= moves.laid and len(places) - lacks <= kept:
                    shapes.append(Shape(lacks, outline.sides, there, places))
        if len(shapes) > _MAX_SHAPES:
            raise TooManyShapesError
    return sorted(shapes)


def _within(reach: dict[int, int], steps: Codes, gap: int) -> list[int]:
    """The shifts that bring an outline this near to the start. To bridge a gap takes two steps for each."""
    corners = {node for step in steps for node in nodes_of(step, 1)}
    return sorted({node - corner for node, far in reach.items() if far <= gap for corner in corners})


def _sides(side_ways: list[list[Codes]], shift: int, old: frozenset[int], budget: Budget) -> list[list[_Way]]:
    """The ways to lay each side of a shifted outline."""
    budget.spend(25)
    shifted = ([tuple([place + shift for place in way]) for way in ways] for ways in side_ways)
    return [[(way, len(way) - len(old.intersection(way))) for way in ways] for ways in shifted]


def _merged(size: tuple[int, ...], steps: Codes, sides: list[list[_Way]], laid: int) -> list[Shape]:
    """One shape with the places of all its ways, the cheaper way of each side first; none if none will do."""
    sides = [sorted(ways, key=lambda way: way[1]) for ways in sides]
    spare = laid - sum(ways[0][1] for ways in sides)
    places = (place for ways in sides for way, lacks in ways if lacks - ways[0][1] <= spare for place in way)
    return [Shape(laid - spare, size, steps, tuple(places))] if spare >= 0 else []


def _ways(sides: list[list[_Way]], old: frozenset[int], moves: Moves, budget: Budget) -> Iterator[Codes]:
    """The sets of places that lay all these sides, within the moves."""
    for choice in product(*sides):
        if sum([lacks for _, lacks in choice]) <= moves.laid:
            budget.spend(8)
            places = tuple(chain.from_iterable([way for way, _ in choice]))
            overlaid = {place + side * STEP[place & 3] for place in places for side in (-1, 1)}
            if len(old & overlaid) <= moves.taken:
                yield places


def _side_ways(steps: Codes) -> list[list[Codes]]:
    """For each side of an outline, the two ways to lay it: from its corner, or jutting out half a stick."""
    sides = []
    for first in steps:
        stride, length = STEP[first & 3], 1
        if first - stride not in steps:
            while first + length * stride in steps:
                length += 1
            sides.append([tuple(first + at * stride for at in range(jut, length, 2)) for jut in (0, -1)])
    return sides
