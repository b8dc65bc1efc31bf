"""When two puzzles, or two results of one, are turned or mirrored images of each other."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardforge.base.geometry import Point, Stick
from cardforge.puzzles.figures.lattice import TOLERANCE, heading, on_lattice
from cardforge.puzzles.figures.plane import (
    Finder,
    Linear,
    Sticks,
    centre,
    centred,
    likely_maps,
    mapped,
    reflection,
    rotation,
    slid,
)
from cardforge.puzzles.model import Figure

# Coarse, and irrational so that no usual coordinate lies just where rounding tips over.
_SCALE = math.e + 2


@lru_cache(maxsize=16)
def canonical_form(figure: Figure, target: Sticks = ()) -> object:
    """A value that is equal for all turns and reflections of a figure, with its coin and a `target`."""
    placed = on_lattice(figure)
    if placed and not (target or figure.coin):
        return placed[0].grid, placed[0].canonical_form(placed[1])
    x, y = centre(figure.sticks)
    coin = [(*figure.coin, *figure.coin)] if figure.coin else []
    parts = slid(figure.sticks, -x, -y), slid(coin, -x, -y), centred(target) if target else []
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
    finder, middle = Finder(places), centre(start.sticks)
    name = {one: finder.index(one) for one in places}
    moved = [
        dict(zip(places, map(finder.index, _about(places, middle, linear)), strict=True))
        for linear in _symmetries(start, middle)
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


def _about(sticks: Sequence[Stick], middle: Point, linear: Linear) -> list[Stick]:
    return slid(mapped(slid(sticks, -middle[0], -middle[1]), linear), *middle)


def _symmetries(start: Figure, middle: Point) -> list[Linear]:
    finder, coin = Finder(start.sticks), start.coin or middle
    return [
        linear
        for linear in likely_maps(start.sticks, start.sticks, mirrors=True)
        if finder.matches(_about(start.sticks, middle, linear))
        and math.dist(coin, _about([(*coin, *coin)], middle, linear)[0][:2]) <= TOLERANCE
    ]
