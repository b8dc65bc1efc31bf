"""Questions by brute force, straight from their meaning. It shares no code with the solver."""

import cmath
import math
from itertools import pairwise, permutations

ROW = math.sqrt(3) / 2


def spot(point):
    return round(point.real * 20 + 0.003), round(point.imag * 20 + 0.003)


def ends_of(sticks):
    return [(complex(*one[:2]), complex(*one[2:])) for one in sticks]


def places(pairs):
    return {frozenset(map(spot, pair)) for pair in pairs}


def count_shapes(sticks, name):
    """At whole steps: every set of corners that is such a shape, with sticks all the way round."""
    pairs = ends_of(sticks)
    laid, corners = places(pairs), list({spot(end): end for pair in pairs for end in pair}.values())

    def joined(a, b):
        length = round(abs(b - a))
        steps = [a + (b - a) * step / length for step in range(length + 1)] if length else []
        return length and abs(abs(b - a) - length) < 0.01 and places(pairwise(steps)) <= laid

    sides = {(a, b) for a, b in permutations(corners, 2) if joined(a, b)}
    named, found = {spot(corner): corner for corner in corners}, set()
    for a, b in sides:
        for c in corners:
            turn = ((c - a) / (b - a)).imag
            if (a, c) not in sides or abs(turn) < 0.01:
                continue
            d, equal, right = (
                named.get(spot(b + c - a)),
                abs(abs(b - a) - abs(c - a)) < 0.01,
                abs(((c - a) / (b - a)).real) < 0.01,
            )
            if name == "triangles":
                found |= {frozenset((a, b, c))} if (b, c) in sides else set()
            elif (b, d) in sides and (c, d) in sides:
                fits = {"squares": equal and right, "rectangles": right, "rhombuses": equal}[name]
                found |= {frozenset((a, b, c, d))} if fits else set()
    return len(found)


def inside_cells(sticks, grid):
    """Each cell as the set of its sides. Cells that have an open side to the outside are peeled off."""
    origin, laid = complex(*sticks[0][:2]), places(ends_of(sticks))
    down = 1j if grid == "square" else complex(0.5, ROW)
    shapes = [(0, 1, 1 + down, down)] if grid == "square" else [(0, 1, down), (1, 1 + down, down)]
    cells = {
        frozenset(places((at + p, at + q) for p, q in zip(shape, shape[1:] + shape[:1], strict=True)))
        for at in (origin + a + b * down for a in range(-8, 9) for b in range(-8, 9))
        for shape in shapes
    }
    while gaps := rim_of(cells) - laid:
        cells = {cell for cell in cells if not cell & gaps}
    return cells


def rim_of(cells):
    rim = set()
    for cell in cells:
        rim ^= cell
    return rim


def hull_length(sticks):
    """The way round a convex figure, by Cauchy's formula: pi times its mean width."""
    points = [end for pair in ends_of(sticks) for end in pair]
    shadows = ([(point * cmath.exp(1j * math.radians(way))).real for point in points] for way in range(180))
    return math.pi * sum(max(shadow) - min(shadow) for shadow in shadows) / 180


def count_mirror_lines(sticks):
    """A line of symmetry of a figure on a grid lies at a multiple of 15 degrees."""
    pairs = ends_of(sticks)
    middle = sum(a + b for a, b in pairs) / len(pairs) / 2
    flips = [cmath.exp(1j * math.radians(30 * step)) for step in range(12)]
    return sum(
        all(
            any(max(abs(p - u), abs(q - v)) < 0.02 for pair in pairs for u, v in (pair, pair[::-1]))
            for p, q in ([middle + flip * (end - middle).conjugate() for end in pair] for pair in pairs)
        )
        for flip in flips
    )


def counts_continued(counts, length):
    """The numbers of sticks, carried on by their differences."""
    counts = list(counts)
    while len(counts) < length:
        counts.append(3 * counts[-1] - 3 * counts[-2] + counts[-3])
    return counts


def answer(puzzle):
    figure, name, number = puzzle.start, puzzle.ask.name, puzzle.ask.number
    if number is not None:
        counts = counts_continued((len(one.sticks) for one in figure.figures), 200)
        return counts[number - 1] if name == "sticks" else counts.index(number) + 1
    if name == "perimeter" and figure.grid == "free":
        return round(hull_length(figure.sticks))
    if name in ("area", "perimeter"):
        cells = inside_cells(figure.sticks, figure.grid)
        return len(cells if name == "area" else rim_of(cells))
    if name == "mirror-lines":
        return count_mirror_lines(figure.sticks)
    return len(figure.sticks) if name == "sticks" else count_shapes(figure.sticks, name)
