"""Which solution leads a list."""

from collections.abc import Sequence

from cardforge.geometry import Stick
from cardforge.puzzles.figures.plane import Sticks, centre, middle


class _Spread(dict[Stick, int]):
    """A stick's squared distance from the middle of the start, as a whole number so that sums tie exactly."""

    def __init__(self, start: Sticks) -> None:
        self.x, self.y = centre(start)

    def __missing__(self, one: Stick) -> int:
        x, y = middle(one)
        self[one] = round(1009 * ((x - self.x) ** 2 + (y - self.y) ** 2))
        return self[one]


def plainest_first(start: Sticks, results: Sequence[Sticks]) -> tuple[Sticks, ...]:
    """The plainest results are those that huddle closest to where the start lay."""
    if len(results) < 2:
        return tuple(results)
    spread = _Spread(start).__getitem__
    return tuple(sorted(results, key=lambda result: sum(map(spread, result))))
