"""Figure puzzles solved by trying every move. It shares no code with the solver, and is meant to be obvious.

A point is a pair of whole numbers on a grid, and a stick is the sorted pair of its ends.
"""

import math
from functools import cache
from itertools import combinations, pairwise

from cardforge.geometry import stick
from cardforge.puzzles.model import Figure, Goal, Moves, Puzzle

# Once round, clockwise.
COMPASS = {
    "square": [(1, 0), (0, 1), (-1, 0), (0, -1)],
    "triangle": [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)],
}
ROW = math.sqrt(3) / 2


def pair(one, other):
    return (one, other) if one < other else (other, one)


def walk(at, way, steps=1):
    return at[0] + way[0] * steps, at[1] + way[1] * steps


class Board:
    def __init__(self, grid, half_steps=False):
        self.grid, self.units, self.compass = grid, 2 if half_steps else 1, COMPASS[grid]

    def on_table(self, point):
        a, b = point
        return (a + b / 2, b * ROW) if self.grid == "triangle" else (a / self.units, b / self.units)

    def on_grid(self, x, y):
        if self.grid == "triangle":
            return round(x - y / ROW / 2), round(y / ROW)
        return round(x * self.units), round(y * self.units)

    def read(self, sticks):
        return frozenset(pair(self.on_grid(x, y), self.on_grid(u, v)) for x, y, u, v in sticks)

    def write(self, sticks):
        return tuple(sorted(stick(*self.on_table(one), *self.on_table(other)) for one, other in sticks))

    def figure(self, sticks, **more):
        return Figure(self.write(sticks), self.grid, self.units == 2, **more)

    def points(self, one):
        (a, b), (p, q) = one
        return [(a, b), ((a + p) // 2, (b + q) // 2), (p, q)] if self.units == 2 else list(one)

    def steps(self, sticks):
        return [step for one in sticks for step in pairwise(self.points(one))]

    def touching(self, sticks):
        """Every place that shares a point with one of these sticks."""
        points = {point for one in sticks for point in self.points(one)}
        return {
            pair(walk(point, way, -back), walk(point, way, self.units - back))
            for point in points
            for way in self.compass
            for back in range(self.units)
        }


@cache
def corners_of(name, most):
    """Each outline that is up to `most` steps round, as its size and its legs: (direction, length)."""
    if name == "triangles":
        return [(n, [(d, n), (d + 2, n), (d + 4, n)]) for n in range(1, most // 3 + 1) for d in (0, 1)]
    if name == "rhombuses":
        ways = [(0, 1), (0, 2), (1, 2)]
        return [
            (n, [(d, n), (e, n), (d + 3, n), (e + 3, n)]) for n in range(1, most // 4 + 1) for d, e in ways
        ]
    boxes = [(w, h) for w in range(1, most // 2) for h in range(1, most // 2 - w + 1)]
    return [
        (w if name == "squares" else tuple(sorted((w, h))), [(0, w), (1, h), (2, w), (3, h)])
        for w, h in boxes
        if w == h or name == "rectangles"
    ]


def shapes(board, name, steps):
    found = []
    for home in {point for step in steps for point in step}:
        for size, legs in corners_of(name, len(steps)):
            at, outline = home, []
            for direction in (direction for direction, length in legs for _ in range(length)):
                outline.append(pair(at, at := walk(at, board.compass[direction])))
                if outline[-1] not in steps:
                    break
            else:
                found.append((size, outline))
    return found


def shows_the_count(board, puzzle, result):
    goal, steps = puzzle.goal, set(board.steps(result))
    found = shapes(board, goal.name, steps)
    if goal.option("size"):
        found = [shape for shape in found if shape[0] == goal.option("size") * board.units]
    if len(found) != goal.value or (goal.option("equal") and len({size for size, _ in found}) > 1):
        return False
    return (
        goal.option("loose") or not goal.value or steps == {step for _, outline in found for step in outline}
    )


def fences_the_area(board, puzzle, result):
    """By flooding the cells outside."""
    ends = [end for one in result for end in one]
    if any(ends.count(end) != 2 for end in ends) or not all_touch(board, result, [min(result)]):
        return False
    low, high = min(map(min, ends)) - 1, max(map(max, ends)) + 1
    cells = [cell for a in range(low, high) for b in range(low, high) for cell in cells_at(board, a, b)]
    inside, flood = set(cells), [cells[0]]
    while flood:
        cell = flood.pop()
        inside.discard(cell)
        flood += [other for other in inside if (cell & other) - result]
    return len(inside) == puzzle.goal.value


def cells_at(board, a, b):
    one, two, three, four = (a, b), (a + 1, b), (a + 1, b + 1), (a, b + 1)
    loops = [(one, two, three, four)] if board.grid == "square" else [(one, two, four), (two, three, four)]
    return [frozenset(pair(*ends) for ends in pairwise((*loop, loop[0]))) for loop in loops]


def all_touch(board, result, start):
    reached, rest = {point for one in start for point in board.points(one)}, set(result)
    while joined := {one for one in rest if reached.intersection(board.points(one))}:
        rest -= joined
        reached.update(point for one in joined for point in board.points(one))
    return not rest


def silhouette(sticks, degrees=0, flip=False, tilt=0):
    """The sticks as printed, flipped left to right, then turned, and with their middle at the origin."""
    spin, lean = (complex(math.cos(math.radians(d)), math.sin(math.radians(d))) for d in (degrees, tilt))
    ends = [complex(*end) * lean for one in sticks for end in (one[:2], one[2:])]
    ends = [(-end.conjugate() if flip else end) * spin for end in ends]
    middle = sum(ends) / len(ends)
    spots = [(round((end - middle).real * 7.31), round((end - middle).imag * 7.31)) for end in ends]
    return frozenset(map(frozenset, zip(spots[::2], spots[1::2], strict=True)))


@cache
def wanted_silhouettes(puzzle):
    start, (name, value) = puzzle.start, (puzzle.goal.name, puzzle.goal.value)
    turns = range(0, 360, 60 if start.grid == "triangle" else 90)
    if name == "mirror":
        return {silhouette(start.sticks, 0 if value == "left-right" else 180, True, start.tilt)}
    if name == "shape":
        model = start if value == "same" else value
        return {silhouette(model.sticks, turn, flip, start.tilt) for turn in turns for flip in (False, True)}
    turned = {
        silhouette(start.sticks, turn, tilt=start.tilt) for turn in (turns if value == "any" else [value])
    }
    return turned - {silhouette(start.sticks, tilt=start.tilt)} if value == "any" else turned


def is_the_picture(board, puzzle, result):
    sticks = [(*board.on_table(one), *board.on_table(other)) for one, other in result]
    if silhouette(sticks, tilt=puzzle.start.tilt) not in wanted_silhouettes(puzzle):
        return False
    if not puzzle.goal.option("coin"):
        return True
    # The coin is outside if, seen from it, a gap of more than a half turn lies between two ends.
    ends = [complex(*end) - complex(*puzzle.start.coin) for one in sticks for end in (one[:2], one[2:])]
    angles = sorted(math.atan2(end.imag, end.real) for end in ends)
    gaps = [later - earlier for earlier, later in pairwise([*angles, angles[0] + math.tau])]
    return min(map(abs, ends)) > 1e-6 and max(gaps) > math.pi + 1e-6


JUDGES = {"turn": is_the_picture, "mirror": is_the_picture, "shape": is_the_picture, "area": fences_the_area}


def layings(board, start, count):
    """Every set of so many empty places that hangs together with the start."""
    found = {frozenset()}
    for _ in range(count):
        found = {laid | {place} for laid in found for place in board.touching(start | laid) - start - laid}
    return found


def has_a_loose_end(board, result):
    """A quick way to pass over results in which a stick can't be on any closed outline."""
    once, twice = set(), set()
    for step in board.steps(result):
        for point in step:
            (twice if point in once else once).add(point)
    return once != twice


def solutions(puzzle):
    board = Board(puzzle.start.grid, puzzle.start.half_steps)
    start, meets = board.read(puzzle.start.sticks), JUDGES.get(puzzle.goal.name, shows_the_count)
    closed = meets is not is_the_picture and puzzle.goal.value and not puzzle.goal.option("loose")
    found = set()
    for laid in layings(board, start, puzzle.moves.laid):
        for taken in combinations(start, puzzle.moves.taken):
            result = start.difference(taken) | laid
            if closed and has_a_loose_end(board, result):
                continue
            steps = board.steps(result)
            if (
                len(set(steps)) == len(steps)
                and meets(board, puzzle, result)
                and all_touch(board, result, start)
            ):
                found.add(board.write(result))
    return found


def blob(board, chance, cells):
    """A few cells, each touching one before."""
    chosen = [chance.choice(cells_at(board, 0, 0))]
    while len(chosen) < cells:
        a, b = walk(min(min(chance.choice(chosen))), chance.choice(board.compass), chance.choice([0, 1, 1]))
        if (cell := chance.choice(cells_at(board, a, b))) not in chosen:
            chosen.append(cell)
    return [{tuple((a * board.units, b * board.units) for a, b in one) for one in cell} for cell in chosen]


def scribble(board, chance, sticks):
    drawn = {pair((0, 0), (board.units, 0))}
    while len(drawn) < sticks:
        more = drawn | {chance.choice(sorted(board.touching(drawn)))}
        drawn = more if len(set(board.steps(more))) == len(board.steps(more)) else drawn
    return drawn


def shaken(board, chance, sticks, moves):
    """A start from which these moves lead to these sticks."""
    start = set(sticks)
    while len(start) < len(sticks) + moves.taken:
        start.add(chance.choice(sorted(board.touching(start))))
    return start.difference(chance.sample(sorted(sticks), moves.laid))


def counting_sample(name, chance):
    half_steps = name in ("squares", "rectangles") and chance.random() < 0.25
    board = Board("triangle" if name in ("triangles", "rhombuses") else "square", half_steps)
    moves = chance.choice(
        [Moves(1), Moves(2), Moves(1, 1), Moves(1, 0, 1), Moves(0, 2), Moves(0, 3), Moves(0, 0, 2)]
    )
    cells = 2 if half_steps or (moves.move > 1 and board.grid == "square") else 3 + (not moves.laid) * 2
    whole = set().union(*blob(board, chance, cells))
    while name == "rhombuses" and not shapes(board, name, whole):
        whole = set().union(*blob(board, chance, cells))
    count = len(shapes(board, name, set(board.steps(whole))))
    if name == "rhombuses":
        whole = {step for _, outline in shapes(board, name, whole) for step in outline}
    start = shaken(board, chance, whole, moves)
    if len(set(board.steps(start))) < len(board.steps(start)):
        return counting_sample(name, chance)
    options = [(), (), (("equal", True),), *([(("size", 1),)] if name != "rectangles" else [])]
    if not moves.laid:
        options += [(("loose", True),), (("equal", True), ("loose", True))]
        count = chance.choice([count, count, count - 1])
    return Puzzle(board.figure(start), moves, Goal(name, count, chance.choice(options)))


def picture_sample(name, chance):
    grid = chance.choice(["square", "triangle"])
    board = Board(grid, grid == "square" and chance.random() < 0.4)
    start, moves = scribble(board, chance, chance.choice([2, 4, 4, 5])), Moves(chance.choice([1, 2, 2]))
    if name == "turn":
        angles = [180, "any", 90, 270] if grid == "square" else [180, "any", 60, 240]
        return Puzzle(board.figure(start), moves, Goal(name, chance.choice(angles)))
    if name == "mirror":
        tilt = chance.choice([0, 45, 90] if grid == "square" else [0, 30, 60])
        return Puzzle(
            board.figure(start, tilt=tilt), moves, Goal(name, chance.choice(["left-right", "top-bottom"]))
        )
    if chance.random() < 0.5:
        coin = board.on_table(chance.choice(board.points(min(start))))
        return Puzzle(board.figure(start, coin=coin), moves, Goal(name, "same", (("coin", "outside"),)))
    moves = chance.choice([moves, Moves(1, 0, 1), Moves(1, 1)])
    model = scribble(board, chance, len(start) + moves.add - moves.remove)
    return Puzzle(board.figure(start), moves, Goal(name, board.figure(model)))


def area_sample(name, chance):
    board = Board(chance.choice(["square", "triangle"]))
    cells = blob(board, chance, chance.choice([2, 3]))
    fence = {one for cell in cells for one in cell if sum(one in other for other in cells) == 1}
    moves = chance.choice([Moves(1), Moves(2), Moves(1, 1), Moves(0, 0, 2)])
    return Puzzle(board.figure(shaken(board, chance, fence, moves)), moves, Goal(name, len(cells)))


def samples(name, chance):
    sample = {"area": area_sample, **dict.fromkeys(["turn", "mirror", "shape"], picture_sample)}
    return [sample.get(name, counting_sample)(name, chance) for _ in range(14)]
