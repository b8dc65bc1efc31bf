"""When two figures are the same: an answer laid over its start, and turned or mirrored puzzles and results.

A drawing has no origin, so every shift of it is the same answer.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cardforge.base.geometry import Point, Stick, bounds, stick
from cardforge.puzzles.figures.lattice import TOLERANCE, Edge, Lattice, heading, lattice_through, on_lattice
from cardforge.puzzles.figures.plane import (
    Finder,
    Linear,
    Sticks,
    centre,
    centred,
    is_listed,
    likely_maps,
    mapped,
    middle,
    reflection,
    rotation,
    same_place,
    slid,
)
from cardforge.puzzles.model import Figure

# How many of the start's sticks are taken, and the shift.
_Option = tuple[int, Point]


def as_given(start: Figure, sticks: Sticks) -> tuple[int, Sticks]:
    """The number of start sticks that the unshifted answer takes, and the answer in exact coordinates."""
    placed = on_lattice(start)
    return _placed(Finder(start.sticks), sticks, placed[0] if placed else None)


def alignments(start: Figure, sticks: Sticks, wanted: int) -> Iterator[tuple[int, Sticks]]:
    """At least one shift of the answer, each with the number of start sticks that it takes.

    Those that take `wanted` come first, listed ones leading, and then the rest from the cheapest up.
    Of equals, the one nearest to where the answer was given leads.
    """
    given = as_given(start, sticks)
    if given[0] == wanted and is_listed(start.sticks, given[1]):
        yield given
    unlisted = []
    for option in placings(start, sticks, wanted):
        if is_listed(start.sticks, option):
            yield wanted, option
        else:
            unlisted.append((wanted, option))
    yield from unlisted
    for taken, shift in sorted(_options(start, sticks), key=_shift_order):
        if taken != wanted:
            yield as_given(start, tuple(slid(sticks, *shift)))
    yield given


def placings(start: Figure, sticks: Sticks, wanted: int) -> Iterator[Sticks]:
    """The shifts that take `wanted` start sticks. Where they take all, those that touch the start."""
    options = [option for option in _options(start, sticks) if option[0] == wanted]
    if wanted == len(start.sticks):
        options = [(wanted, shift) for shift in _touching(start, sticks)]
    for _, shift in sorted(options, key=_shift_order):
        taken, placed = as_given(start, tuple(slid(sticks, *shift)))
        if taken == wanted:
            yield placed


def _shift_order(option: _Option) -> tuple[int, float, Point]:
    taken, (x, y) = option
    return taken, round(abs(x) + abs(y), 2), (round(x, 2), round(y, 2))


def _placed(start: Finder, sticks: Sequence[Stick], lattice: Lattice | None) -> tuple[int, Sticks]:
    if lattice and (edges := lattice.edges(sticks)):
        sticks = lattice.sticks(edges)
    kept = [start.index(one) for one in sticks]
    result = [stick(*one) if at is None else start.sticks[at] for one, at in zip(sticks, kept, strict=True)]
    return len(start.sticks) - len(set(kept) - {None}), tuple(sorted(result))


def _on_one_grid(start: Figure, sticks: Sticks) -> tuple[Lattice, list[Edge], list[Edge]] | None:
    """The lattice of shifts from the answer's grid to the start's, and the edges of start and answer."""
    if placed := on_lattice(start):
        lattice, old = placed
        own = lattice_through(sticks, lattice.grid, lattice.units)
        if new := own.edges(sticks):
            origin = lattice.origin[0] - own.origin[0], lattice.origin[1] - own.origin[1]
            return Lattice(lattice.grid, lattice.units, origin), old, new
    return None


def _options(start: Figure, sticks: Sticks) -> list[_Option]:
    """The shifts that lay some stick of the answer on one of the start."""
    if not (both := _on_one_grid(start, sticks)):
        return _free_options(start, sticks)
    shifts, old, new = both
    kept = Counter([(a - p, b - q) for a, b, way in old for p, q, other_way in new if way == other_way])
    return [(len(old) - count, shifts.point(*step)) for step, count in kept.items()]


def _touching(start: Figure, sticks: Sticks) -> list[Point]:
    if not (both := _on_one_grid(start, sticks)):
        return []
    shifts, *edges = both
    old, new = ({node for edge in some for node in shifts.nodes(edge)} for some in edges)
    return [shifts.point(*step) for step in {(a - p, b - q) for a, b in old for p, q in new}]


def _free_options(start: Figure, sticks: Sticks) -> list[_Option]:
    cells: dict[tuple[int, int], list[Point]] = {}
    for old in start.sticks:
        for new in sticks:
            shift = middle(old)[0] - middle(new)[0], middle(old)[1] - middle(new)[1]
            if same_place(slid([new], *shift)[0], old):
                column, row = round(shift[0] / TOLERANCE), round(shift[1] / TOLERANCE)
                near = (cells.get((column + i, row + j)) for i in (0, -1, 1) for j in (0, -1, 1))
                if (alike := next(filter(None, near), None)) is None:
                    alike = cells[column, row] = []
                alike.append(shift)
    return [(len(start.sticks) - len(alike), bounds(alike).centre) for alike in cells.values()]


# Coarse, and irrational so that no usual coordinate lies just where rounding tips over.
_SCALE = math.e + 2


@lru_cache(maxsize=16)
def canonical_form(figure: Figure, target: Sticks = (), marks: tuple[Point, ...] = ()) -> object:
    """A value shared by all turns and reflections of a figure, with its coin, `marks` and `target`."""
    placed = on_lattice(figure)
    if placed and not (target or marks or figure.coin):
        return placed[0].grid, placed[0].canonical_form(placed[1])
    x, y = centre(figure.sticks)
    coin = [(*figure.coin, *figure.coin)] if figure.coin else []
    fixed = figure.sticks, coin, [(*mark, *mark) for mark in marks]
    parts = *(slid(some, -x, -y) for some in fixed), centred(target) if target else []
    return min(
        tuple(_rounded(mapped(part, linear)) for part in parts) for linear in _level_maps(figure.sticks)
    )


def _level_maps(sticks: Sticks) -> Iterable[Linear]:
    """The maps that lay one of these sticks level."""
    for angle in {round(heading(one)) % 180 for one in sticks}:
        yield from (
            rotation(-angle),
            rotation(180 - angle),
            reflection(angle / 2),
            reflection(angle / 2 + 90),
        )


def _rounded(sticks: Iterable[Stick]) -> tuple[tuple[int, ...], ...]:
    spots = (
        sorted([(round(x * _SCALE), round(y * _SCALE)), (round(u * _SCALE), round(v * _SCALE))])
        for x, y, u, v in sticks
    )
    return tuple(sorted((*first, *second) for first, second in spots))


def grouped(start: Figure, results: Sequence[Sticks]) -> list[tuple[Sticks, ...]]:
    """The results in groups that a symmetry of the start maps onto each other, in their order."""
    if len(results) < 2:
        return [(result,) for result in results]
    places = sorted({one for result in results for one in result})
    finder, pivot = Finder(places), centre(start.sticks)
    name = {one: finder.index(one) for one in places}
    moved = [
        dict(zip(places, map(finder.index, _about(places, pivot, linear)), strict=True))
        for linear in _symmetries(start, pivot)
    ]
    groups: list[list[Sticks]] = []
    home: dict[frozenset[int | None], list[Sticks]] = {}
    for result in results:
        group = home.get(frozenset(map(name.__getitem__, result)))
        if group is None:
            groups.append(group := [])
            home.update({frozenset(map(goes.__getitem__, result)): group for goes in moved})
        group.append(result)
    return [tuple(group) for group in groups]


def _about(sticks: Sequence[Stick], pivot: Point, linear: Linear) -> list[Stick]:
    return slid(mapped(slid(sticks, -pivot[0], -pivot[1]), linear), *pivot)


def _symmetries(start: Figure, pivot: Point) -> list[Linear]:
    finder, coin = Finder(start.sticks), start.coin or pivot
    return [
        linear
        for linear in likely_maps(start.sticks, start.sticks, mirrors=True)
        if finder.matches(_about(start.sticks, pivot, linear))
        and math.dist(coin, _about([(*coin, *coin)], pivot, linear)[0][:2]) <= TOLERANCE
    ]
