"""Classroom tasks by brute force, straight from their meaning. It shares no code with the solver.

A stick is [x1, y1, x2, y2], a point is a complex number, and None stands for "the card is an error".
"""

import cmath
import math
import re
from fractions import Fraction
from itertools import combinations, cycle, islice, pairwise, product

ROW = math.sqrt(3) / 2
TINY = 1e-9


# Points and sticks


def heading(degrees):
    return cmath.rect(1, math.radians(degrees))


def ends_of(sticks):
    return [(complex(*one[:2]), complex(*one[2:])) for one in sticks]


def round_trip(corners):
    return list(pairwise([*corners, corners[0]]))


def along(lines):
    """The sticks that lie along lines of whole lengths, each given by its two ends."""
    sticks = []
    for a, b in lines:
        length = round(abs(b - a))
        assert abs(abs(b - a) - length) < 0.02, "a line is not a whole number of sticks long"
        steps = [a + (b - a) * step / length for step in range(length + 1)]
        sticks += [[p.real, p.imag, q.real, q.imag] for p, q in pairwise(steps)]
    return sticks


def fence(corners):
    return along(round_trip(corners))


def as_typed(sticks, chance, decimals):
    """The same figure as someone might give it: turned, shifted, rounded, and in any order."""
    turn, shift = heading(chance.uniform(0, 360)), complex(chance.uniform(-3, 3), chance.uniform(-3, 3))
    pairs = [[end * turn + shift for end in chance.sample(pair, 2)] for pair in ends_of(sticks)]
    chance.shuffle(pairs)
    return [[round(value, decimals) for value in (a.real, a.imag, b.real, b.imag)] for a, b in pairs]


def cross(a, b):
    return (a.conjugate() * b).imag


def distance(point, line):
    a, b = line
    return abs(a + (b - a) * min(1, max(0, ((point - a) / (b - a)).real)) - point)


def is_tidy(lines, room=0.15):
    """Whether lines meet only at their ends, with room enough elsewhere that rounding changes nothing."""
    for one, other in combinations(lines, 2):
        gaps = [
            distance(end, line)
            for ends, line in ((one, other), (other, one))
            for end in ends
            if min(abs(end - line[0]), abs(end - line[1])) > TINY
        ]
        (a, b), (c, d) = one, other
        crossed = (
            cross(b - a, c - a) * cross(b - a, d - a) < -TINY
            and cross(d - c, a - c) * cross(d - c, b - c) < -TINY
        )
        if crossed or not gaps or min(gaps) < room:
            return False
    return True


# Piles, heaps and rows of shapes


def worth(row, box=0):
    return sum(int(term) for term in re.findall(r"[+-]?\d+", row.replace("?", str(box))))


def pile_sticks(row):
    return worth(row) if worth(row) >= 0 else None


def box_sticks(row):
    left, right = row.split("=")
    # No box can hold more than all the sticks that are shown, unless every number fits.
    most = sum(map(int, re.findall(r"\d+", row))) + 1
    fitting = [box for box in range(most + 1) if worth(left, box) == worth(right, box)]
    return fitting[0] if len(fitting) == 1 else None


def heap_triangles(heap):
    """Every way to part the heap in three, where Heron's formula gives it an area."""
    parts = {tuple(sorted((a, b - a, heap - b))) for a, b in combinations(range(1, heap), 2)}
    return sum(math.prod(heap - 2 * side for side in sides) > 0 for sides in parts)


def heap_rectangles(heap):
    return len({frozenset((a, b)) for a, b in product(range(1, heap), repeat=2) if a + b + a + b == heap})


def largest_area(heap):
    """Walks every fence, from the left end of its top row. Too slow for more than about 16 sticks."""

    def areas(path, swept):
        (x, y), left = path[-1], heap - len(path)
        for p, q in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if abs(p) + abs(q) > left or (q, p) < (0, 0):
                continue
            if not left:
                yield abs(swept + x * (q - y))
            elif (p, q) not in path:
                yield from areas([*path, (p, q)], swept + x * (q - y))

    return max(areas([(0, 0), (1, 0)], 0), default=0) or None


def repeated_shape(shapes, number):
    """The shape at that place, counted from 1."""
    if not 4 <= len(shapes) <= 12:
        return None
    starts = (shapes[:length] for length in range(1, len(shapes) + 1))
    unit = next(start for start in starts if list(islice(cycle(start), len(shapes))) == shapes)
    if 2 * len(unit) > len(shapes) or len(set(unit)) < 2:
        return None
    return next(islice(cycle(unit), number - 1, None))


# Cells. One is (column, row); on the triangle grid a cell with an even column points down.


def corners_of(cell, grid):
    column, row = cell
    if grid == "square":
        return [complex(column, row) + step for step in (0, 1, 1 + 1j, 1j)]
    down = complex(0.5, ROW)
    steps = (1, 1 + down, down) if column % 2 else (0, 1, down)
    return [column // 2 + row * down + step for step in steps]


def neighbours(cell, grid):
    column, row = cell
    if grid == "square":
        return [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]
    third = (column - 1, row + 1) if column % 2 else (column + 1, row - 1)
    return [(column - 1, row), (column + 1, row), third]


def place(stick):
    """Rounded to 3 decimals, with its ends in order."""
    first, second = sorted((round(x, 3) + 0.0, round(y, 3) + 0.0) for x, y in (stick[:2], stick[2:]))
    return (*first, *second)


def sticks_of(cells, grid, inner=True):
    sticks = set()
    for cell in cells:
        sides = set(map(place, fence(corners_of(cell, grid))))
        sticks = sticks | sides if inner else sticks ^ sides
    return [list(stick) for stick in sorted(sticks)]


def enclosed(cells, grid):
    """Those cells and the holes among them: all that a flood from the outside does not reach."""
    columns, rows = (range(min(values) - 3, max(values) + 4) for values in zip(*cells, strict=True))
    dry = set(product(columns, rows)) - set(cells)
    flood = [cell for cell in dry if cell[0] in (columns[0], columns[-1]) or cell[1] in (rows[0], rows[-1])]
    dry -= set(flood)
    for cell in flood:
        reached = dry.intersection(neighbours(cell, grid))
        dry -= reached
        flood += reached
    return set(cells) | dry


def measure(cells, grid, name):
    inside = enclosed(cells, grid)
    if name == "area":
        return len(inside)
    return sum(other not in inside for cell in inside for other in neighbours(cell, grid))


def shaded_share(cells, grid, shaded):
    share = Fraction(len(set(shaded)), len(enclosed(cells, grid)))
    return f"{share.numerator}/{share.denominator}"


# Polygons, given by their true corners


def apex(a, b, from_a, from_b):
    """The point to one side of the line from a to b that has those distances, if there is one."""
    base = abs(b - a)
    if not abs(from_a - from_b) + TINY < base < from_a + from_b - TINY:
        return None
    angle = math.acos((from_a**2 + base**2 - from_b**2) / (2 * from_a * base))
    return a + (b - a) / base * cmath.rect(from_a, angle)


def walk(*sides):
    """The corners on a walk from 0, where each side is a length and a heading in degrees."""
    corners = [0j]
    for length, degrees in sides:
        corners.append(corners[-1] + length * heading(degrees))
    return corners


def inner_angles(corners):
    sides = [b - a for a, b in round_trip(corners)]
    turns = [math.degrees(cmath.phase(after / before)) for before, after in round_trip(sides)]
    # The turns add up to a whole turn one way or the other, which tells the inside from the outside.
    return [180 - turn * round(sum(turns) / 360) for turn in turns]


def pairs_of_sides(corners):
    """For each pair: the degrees by which it is not parallel, and how far it is from being in one line."""
    for (a, b), (c, d) in combinations(round_trip(corners), 2):
        angle = math.degrees(cmath.phase((d - c) / (b - a))) % 180
        yield min(angle, 180 - angle), max(abs(cross(b - a, end - a)) for end in (c, d)) / abs(b - a)


def is_clear_cut(corners):
    """Whether no answer lies so near a limit that two decimals could tip it over."""
    return (
        is_tidy(round_trip(corners))
        and all(abs(angle - 180) > 5 and not TINY < abs(angle - 90) < 5 for angle in inner_angles(corners))
        and all(
            angle > 5 or (angle < TINY and not TINY < gap < 0.3) for angle, gap in pairs_of_sides(corners)
        )
    )


def polygon_answers(corners):
    angles = inner_angles(corners)
    right = sum(abs(angle - 90) <= 2 for angle in angles)
    parallel = sum(angle <= 2 and gap > 0.01 for angle, gap in pairs_of_sides(corners))
    return {
        "sides": len(corners),
        "right-angles": right,
        "acute-angles": sum(angle < 88 for angle in angles),
        "obtuse-angles": sum(92 < angle < 180 for angle in angles),
        "parallel-pairs": parallel,
        "name": polygon_name([round(abs(b - a)) for a, b in round_trip(corners)], right, parallel),
    }


def polygon_name(lengths, right, parallel):
    if len(lengths) == 3:
        return ("equilateral", "isosceles", "scalene")[len(set(lengths)) - 1] + "-triangle"
    if len(lengths) > 4:
        names = {5: "pentagon", 6: "hexagon", 7: "heptagon", 8: "octagon", 9: "nonagon", 10: "decagon"}
        return names.get(len(lengths))
    a, b, c, d = lengths
    fits = {
        "square": right == 4 and a == b == c == d,
        "rectangle": right == 4,
        "rhombus": a == b == c == d,
        "parallelogram": parallel == 2,
        "trapezoid": parallel == 1,
        "kite": (a == b and c == d) or (b == c and d == a),
        "quadrilateral": True,
    }
    return next(name for name in fits if fits[name])


# Figures at any angle


def loops_of(pairs):
    """Every closed path of sticks, as its corners."""
    corners, joined = [], {}

    def number(end):
        if all(abs(end - corner) > 0.03 for corner in corners):
            corners.append(end)
        return min(range(len(corners)), key=lambda at: abs(corners[at] - end))

    for a, b in [(number(a), number(b)) for a, b in pairs]:
        joined.setdefault(a, set()).add(b)
        joined.setdefault(b, set()).add(a)
    paths = [[at] for at in joined]
    while paths:
        path = paths.pop()
        if len(path) > 2 and path[0] in joined[path[-1]] and path[1] < path[-1]:
            yield [corners[at] for at in path]
        paths += [[*path, at] for at in joined[path[-1]] if at > path[0] and at not in path]


def is_within(point, corners):
    """A ray from a point inside a loop crosses it an odd number of times."""
    crossings = sum(
        a.real + (point.imag - a.imag) * (b - a).real / (b - a).imag > point.real
        for a, b in round_trip(corners)
        if (a.imag > point.imag) != (b.imag > point.imag)
    )
    return crossings % 2 == 1


def perimeter(sticks):
    """Looks just to either side of each stick. The outside is what lies within no loop."""
    pairs = ends_of(sticks)
    loops = list(loops_of(pairs))
    probes = [[(a + b) / 2 + (b - a) * side for side in (0.02j, -0.02j)] for a, b in pairs]
    return sum(sum(any(is_within(point, loop) for loop in loops) for point in both) == 1 for both in probes)


def meeting(one, other, slack):
    (x, y, u, v), (p, q, r, s) = one, other
    spread = (u - x) * (s - q) - (v - y) * (r - p)
    if abs(spread) <= slack:
        return None
    first = ((p - x) * (s - q) - (q - y) * (r - p)) / spread
    second = ((p - x) * (v - y) - (q - y) * (u - x)) / spread
    if all(-slack <= share <= 1 + slack for share in (first, second)):
        return x + first * (u - x), y + first * (v - y)
    return None


def triangle_widths(lines, slack=0):
    """The least height of each triangle that three of the lines show. No two lines may continue each other.

    Whether there is a triangle is exact for fractions. Floats need a little slack.
    """
    meets = {pair: meeting(*pair, slack) for pair in combinations(map(tuple, lines), 2)}
    widths = []
    for three in combinations(map(tuple, lines), 3):
        corners = [meets[pair] for pair in combinations(three, 2)]
        if all(corners):
            (x, y), (u, v), (p, q) = corners
            twice_area = abs((u - x) * (q - y) - (v - y) * (p - x))
            if twice_area > slack:
                widths.append(twice_area / max(math.dist(a, b) for a, b in combinations(corners, 2)))
    return widths


def star(points, stride, length=1):
    """The lines of a star polygon, each of that length."""
    radius = length / 2 / math.sin(math.pi * stride / points)
    tips = [radius * heading(360 * at / points) for at in range(points)]
    return [(tips[at], tips[(at + stride) % points]) for at in range(points)]


# Mirror lines. A point is a pair of whole numbers here: halves across, and halves or rows down.

STEPS = {"square": [(2, 0), (0, 2)], "triangle": [(2, 0), (1, 1), (-1, 1)]}


def points_on(stick):
    """Its ends, and its middle: at half steps, sticks may meet there too."""
    (x, y), (u, v) = stick
    return {(x, y), (u, v), ((x + u) / 2, (y + v) / 2)}


def places_near(sticks, grid, reach, half_steps):
    """The places that a chain of up to `reach` new sticks can lead to."""
    places = set(sticks)
    for _ in range(reach):
        points = {point for stick in places for point in (points_on(stick) if half_steps else stick)}
        for (x, y), (u, v), back in product(points, STEPS[grid], (0, 0.5, 1) if half_steps else (0, 1)):
            p, q = round(x - back * u), round(y - back * v)
            places.add(frozenset({(p, q), (p + u, q + v)}))
    return places


def is_listed(result, anchors):
    """No stick lies along another, and every piece is joined to one of the anchors."""
    if any(len(points_on(one) & points_on(other)) > 1 for one, other in combinations(result, 2)):
        return False
    reached, left = set().union(*map(points_on, anchors)), set(result)
    while joined := {stick for stick in left if points_on(stick) & reached}:
        reached, left = reached.union(*map(points_on, joined)), left - joined
    return not left


def ways_to_lay(twins, count):
    """Sets of that many sticks that are their own mirror image, made of lone sticks and of pairs."""
    lone, pairs = ([twin for twin in twins if len(twin) == size] for size in (1, 2))
    for doubled in range(count // 2 + 1):
        for some, more in product(combinations(pairs, doubled), combinations(lone, count - 2 * doubled)):
            yield frozenset().union(*some, *more)


def mirror_line_solutions(sticks, grid, axis, at, taken, laid, half_steps=False):
    """The listed results of taking and laying that many sticks, each a frozenset of `place`s.

    `grid` is "square" or "triangle", and the line is `axis` = `at`, as in {x: 3}. It must mirror the
    grid onto itself. Half steps are for the square grid.
    """
    assert grid == "square" or not half_steps
    pairs, row = ends_of(along(ends_of(sticks))), 0.5 if grid == "square" else ROW
    origin = min((end for pair in pairs for end in pair), key=lambda end: (end.imag, end.real))
    twice = round(2 * ((at - origin.real) / 0.5 if axis == "x" else (at - origin.imag) / row))

    def mirrored(figure):
        return frozenset(
            frozenset((twice - x, y) if axis == "x" else (x, twice - y) for x, y in one) for one in figure
        )

    def on_table(stick):
        return place([value for x, y in stick for value in (origin.real + x / 2, origin.imag + y * row)])

    start = frozenset(
        frozenset((round((end - origin).real * 2), round((end - origin).imag / row)) for end in pair)
        for pair in pairs
    )
    anchors = start | mirrored(start)
    twins = {mirrored([one]) | {one} for one in places_near(anchors, grid, laid, half_steps)}
    free, results = [twin for twin in twins if not twin & start], set()
    for take in combinations(start, taken):
        kept = start.difference(take)
        # Whatever else is laid, each stick that stays needs its image, and no emptied place is filled.
        needed = mirrored(kept) - kept
        if len(needed) <= laid and not needed & start:
            results |= {kept | needed | more for more in ways_to_lay(free, laid - len(needed))}
    return {frozenset(map(on_table, result)) for result in results if is_listed(result, anchors)}
