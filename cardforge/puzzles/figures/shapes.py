"""The triangles and parallelograms that sticks show: at any angle, wherever they meet."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, pairwise

from cardforge.puzzles.figures.network import NEARLY, Network, angle_between, length_of, network_of, sides_of
from cardforge.puzzles.figures.plane import Sticks
from cardforge.puzzles.model import Polygon

# Rounding to two decimals parts two equal sides by 0.03 at the most.
SAME_LENGTH = 0.04

ShapeFinder = Callable[[Sticks], Iterable[Polygon]]


def triangles(sticks: Sticks) -> Iterator[Polygon]:
    network = network_of(sticks)
    meets = _meetings(network)
    for a, crossing in enumerate(meets):
        for b, c in combinations([line for line in crossing if line > a], 2):
            if c in meets[b] and len({*(corners := (crossing[b], meets[b][c], crossing[c]))}) == 3:
                yield tuple(network.points[at] for at in corners)


def parallelograms(sticks: Sticks) -> Iterator[Polygon]:
    network = network_of(sticks)
    meets, lines = _meetings(network), [network.span(line) for line in network.lines]
    parallel = {
        (a, b) for a, b in combinations(range(len(lines)), 2) if angle_between(lines[a], lines[b]) <= NEARLY
    }
    for a, b in sorted(parallel):
        for c, d in combinations(sorted(line for line in meets[a].keys() & meets[b] if line > a), 2):
            corners = meets[a][c], meets[a][d], meets[b][d], meets[b][c]
            if (c, d) in parallel and len({*corners}) == 4:
                yield tuple(network.points[at] for at in corners)


def equilateral_triangles(sticks: Sticks) -> Iterable[Polygon]:
    return filter(_has_equal_sides, triangles(sticks))


def rectangles(sticks: Sticks) -> Iterable[Polygon]:
    return (one for one in parallelograms(sticks) if angle_between(*sides_of(one)[:2]) >= 90 - NEARLY)


def rhombuses(sticks: Sticks) -> Iterable[Polygon]:
    return filter(_has_equal_sides, parallelograms(sticks))


def squares(sticks: Sticks) -> Iterable[Polygon]:
    return filter(_has_equal_sides, rectangles(sticks))


def side_lengths(shape: Polygon) -> list[float]:
    return [*map(length_of, sides_of(shape))]


def spare_sticks(sticks: Sticks, shapes: Iterable[Polygon]) -> int:
    """How many sticks don't lie wholly on the sides of these shapes, which were found in them."""
    network = network_of(sticks)
    index = {point: at for at, point in enumerate(network.points)}
    used: set[frozenset[int]] = set()
    for a, b in {(index[one[:2]], index[one[2:]]) for shape in shapes for one in sides_of(shape)}:
        line = next(line for line in network.lines if a in line and b in line)
        first, last = sorted((line.index(a), line.index(b)))
        used.update(map(frozenset, pairwise(line[first : last + 1])))
    return sum(not used.issuperset(map(frozenset, pairwise(along))) for along in network.sticks)


def _has_equal_sides(shape: Polygon) -> bool:
    """The sides of a very small shape must be nearer to each other than the rounding of ends allows."""
    lengths = side_lengths(shape)
    return max(lengths) - min(lengths) < min(SAME_LENGTH, max(lengths) / 8)


def _meetings(network: Network) -> list[dict[int, int]]:
    """For each line, the lines that it meets, and at which point."""
    through: dict[int, list[int]] = {}
    for number, line in enumerate(network.lines):
        for at in line:
            through.setdefault(at, []).append(number)
    return [
        {other: at for at in line for other in through[at] if other != number}
        for number, line in enumerate(network.lines)
    ]
