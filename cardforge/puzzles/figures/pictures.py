"""Sticks in the frame of a start, as they are printed."""

from collections.abc import Iterable

from cardforge.base.geometry import Stick, stick, turned
from cardforge.puzzles.figures.plane import Finder, Sticks, mapped, rotation
from cardforge.puzzles.model import Figure, Picture, Polygon


def printed(
    start: Figure,
    sticks: Sticks,
    marked: Iterable[int] = (),
    *,
    outlines: Iterable[Polygon] = (),
    cells: Iterable[Polygon] = (),
    lines: Iterable[Stick] = (),
) -> Picture:
    """The picture of these sticks with the start's coin, all turned by the start's tilt."""
    coin, tilt = start.coin, start.tilt
    if tilt:
        sticks, lines = (
            tuple(stick(*one) for one in mapped(some, rotation(tilt))) for some in (sticks, lines)
        )
        outlines, cells = (
            [tuple(turned(at, tilt) for at in one) for one in some] for some in (outlines, cells)
        )
        coin = coin and turned(coin, tilt)
    return Picture(
        sticks, frozenset(marked), coin, start.coin_look, tuple(outlines), tuple(cells), tuple(lines)
    )


def missing(sticks: Sticks, others: Sticks) -> list[int]:
    """The indices of those of `sticks` that are not among `others`."""
    held = set(others)
    unsure = [index for index, one in enumerate(sticks) if one not in held]
    finder = Finder(sorted(held.difference(sticks)))
    return [index for index in unsure if finder.index(sticks[index]) is None]
