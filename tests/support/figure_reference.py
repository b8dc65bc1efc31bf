"""Figure puzzles solved by trying every move. It shares no code with the solver, and is meant to be obvious.

A point is a pair of whole numbers on a grid, and a stick is the sorted pair of its ends.
"""

import math
from functools import cache
from itertools import combinations, pairwise

from cardforge.base.geometry import stick
from cardforge.puzzles.model import Figure, Goal, Heap, Line, Moves, Puzzle
from tests.support import task_reference

# Once round, clockwise.
COMPASS = {
    "square": [(1, 0), (0, 1), (-1, 0), (0, -1)],
    "triangle": [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)],
}
ROW = math.sqrt(3) / 2
# Each mirror is a flip from left to right, and then this turn.
MIRRORS = {"left-right": 0, "rising": 90, "top-bottom": 180, "falling": 270}


def pair(one, other):
    return (one, other) if one < other else (other, one)


def walk(at, way, steps=1):
    return at[0] + way[0] * steps, at[1] + way[1] * steps


class Board:
    def __init__(self, grid, half_steps=False):
        self.grid, self.units, self.compass = grid, 2 if half_steps else 1, COMPASS[grid]

    def on_table(self, point):
        a, b = point
        x, y = (a + b / 2, b * ROW) if self.grid == "triangle" else (a, b)
        return x / self.units, y / self.units

    def on_grid(self, x, y):
        x, y = x * self.units, y * self.units
        return (round(x - y / ROW / 2), round(y / ROW)) if self.grid == "triangle" else (round(x), round(y))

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
    if goal.option("different") and len({size for size, _ in found}) < len(found):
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


def plots(board, sticks):
    """The sets of cells that the sticks close off, found by merging cells that share an empty side."""
    low, high = min(min(map(min, one)) for one in sticks) - 1, max(max(map(max, one)) for one in sticks) + 1
    cells = [cell for a in range(low, high) for b in range(low, high) for cell in cells_at(board, a, b)]
    plot_of, first_at = {cell: {cell} for cell in cells}, {}
    for cell in cells:
        for side in cell - sticks:
            merged = plot_of[cell] | plot_of[first_at.setdefault(side, cell)]
            plot_of.update(dict.fromkeys(merged, merged))
    return {frozenset(plot) for plot in plot_of.values() if cells[0] not in plot}


def rim(cells):
    return {side for cell in cells for side in cell if sum(side in other for other in cells) == 1}


@cache
def field_of(figure):
    board = Board(figure.grid)
    cells = frozenset().union(*plots(board, board.read(figure.sticks)))
    return cells, rim(cells)


def parts_the_field(board, puzzle, result):
    field, fence = field_of(puzzle.start)
    if not fence <= result:
        return False
    found = plots(board, result)
    return (
        sorted(map(len, found)) == sorted(puzzle.goal.value)
        and frozenset().union(*found) == field
        and result == set().union(*map(rim, found))
    )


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
        return {silhouette(start.sticks, MIRRORS[value], True, start.tilt)}
    if name == "shape":
        model = start if value == "same" else value
        return {silhouette(model.sticks, turn, flip, start.tilt) for turn in turns for flip in (False, True)}
    if value not in ("any", "any-way"):
        return {silhouette(start.sticks, value, tilt=start.tilt)}
    flips = {False, value == "any-way"}
    images = {silhouette(start.sticks, turn, flip, start.tilt) for turn in turns for flip in flips}
    return images - {silhouette(start.sticks, tilt=start.tilt)}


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


JUDGES = {
    "turn": is_the_picture,
    "mirror": is_the_picture,
    "shape": is_the_picture,
    "area": fences_the_area,
    "regions": parts_the_field,
}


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


def twin(board, sticks):
    """The least of the shifted, turned and mirrored images."""
    images, spin = [], board.compass[len(board.compass) // 4 + 1]
    for _ in board.compass:
        # One step round the compass: (1, 0) goes to (0, 1), and (0, 1) to the direction after that.
        sticks = [[(b * spin[0], a + b * spin[1]) for a, b in one] for one in sticks]
        for image in sticks, [[end[::-1] for end in one] for one in sticks]:
            a, b = min(map(min, image))
            images.append(tuple(sorted(pair((p - a, q - b), (u - a, v - b)) for (p, q), (u, v) in image)))
    return min(images)


@cache
def tangles(grid, count):
    """Every figure in one piece, of so many sticks, with at most two loose ends; twins count once."""
    board = Board(grid)
    if count == 1:
        return {twin(board, [pair((0, 0), (1, 0))])}
    found = set()
    for sticks in tangles(grid, count - 1):
        ends = [end for one in sticks for end in one]
        # A loose end must be carried on sooner or later, so it may as well be now.
        for end in [end for end in ends if ends.count(end) == 1][:1] or set(ends):
            found.update(twin(board, {*sticks, pair(end, walk(end, way))}) for way in board.compass)
    return {sticks for sticks in found if len(sticks) == count}


def canonical(puzzle, result):
    """What a solution is compared by. Only on a heap do twins count once."""
    board = Board(puzzle.start.grid)
    return board.write(twin(board, board.read(result))) if isinstance(puzzle.start, Heap) else result


def heap_solutions(puzzle):
    board, meets = Board(puzzle.start.grid), JUDGES.get(puzzle.goal.name, shows_the_count)
    figures = map(frozenset, tangles(board.grid, len(puzzle.start.sticks)))
    return {
        board.write(one) for one in figures if not has_a_loose_end(board, one) and meets(board, puzzle, one)
    }


def mirror_line_solutions(puzzle):
    start, line, moves = puzzle.start, puzzle.goal.value, puzzle.moves
    found = task_reference.mirror_line_solutions(
        start.sticks, start.grid, line.axis, line.at, moves.taken, moves.laid
    )
    return {tuple(sorted(stick(*one) for one in result)) for result in found}


def solutions(puzzle):
    if puzzle.goal.name == "mirror-line":
        return mirror_line_solutions(puzzle)
    if isinstance(puzzle.start, Heap):
        return heap_solutions(puzzle)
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
    half_steps = name != "rhombuses" and chance.random() < 0.25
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
    options = [
        (),
        (),
        (("equal", True),),
        (("different", True),),
        *([(("size", 1),)] if name != "rectangles" else []),
    ]
    if not moves.laid:
        options += [(("loose", True),), (("equal", True), ("loose", True))]
        count = chance.choice([count, count, count - 1])
    return Puzzle(board.figure(start), moves, Goal(name, count, chance.choice(options)))


def picture_sample(name, chance):
    grid = chance.choice(["square", "triangle"])
    board = Board(grid, chance.random() < (0.4 if grid == "square" else 0.2))
    start, moves = scribble(board, chance, chance.choice([2, 4, 4, 5])), Moves(chance.choice([1, 2, 2]))
    if name == "turn":
        angles = [180, "any", "any-way", *([90, 270] if grid == "square" else [60, 240])]
        return Puzzle(board.figure(start), moves, Goal(name, chance.choice(angles)))
    if name == "mirror":
        tilt = chance.choice([0, 45, 90] if grid == "square" else [0, 30, 60])
        return Puzzle(board.figure(start, tilt=tilt), moves, Goal(name, chance.choice([*MIRRORS])))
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


def regions_sample(name, chance):
    board = Board(chance.choice(["square", "triangle"]))
    cells = [
        cell
        for a in range(3 if board.grid == "square" else 2)
        for b in (0, 1)
        for cell in cells_at(board, a, b)
    ]
    cells = cells[chance.choice([0, 1]) :]
    inner = sorted(set().union(*cells) - rim(cells))
    found = plots(board, rim(cells) | set(chance.sample(inner, 3)))
    whole = set().union(*map(rim, found))
    laid = chance.sample(sorted(whole - rim(cells)), min(len(whole - rim(cells)), chance.choice([1, 2])))
    taken = chance.sample(sorted(board.touching(whole) - whole), chance.choice([0, 1]) if laid else 1)
    if len(laid) + len(taken) > 2:
        laid = laid[:1]
    moved = min(len(laid), len(taken))
    moves = Moves(moved, len(taken) - moved, len(laid) - moved)
    return Puzzle(
        board.figure(whole.difference(laid).union(taken)), moves, Goal(name, tuple(map(len, found)))
    )


def mirror_line_sample(name, chance):
    """Two squares or three, with a line on the grid or between its lines."""
    cells = chance.sample([(0, 0), (1, 0), (0, 1), (1, 1)], chance.randint(1, 2))
    square = [(0, 0, 1, 0), (0, 1, 1, 1), (0, 0, 0, 1), (1, 0, 1, 1)]
    sticks = {stick(a + x, b + y, c + x, d + y) for x, y in cells for a, b, c, d in square}
    moves = chance.choice([Moves(add=3), Moves(remove=3), Moves(move=2), Moves(move=1, add=1)])
    line = Line(chance.choice("xy"), chance.choice([0.5, 1, 1]))
    return Puzzle(Figure(tuple(sorted(sticks)), "square"), moves, Goal(name, line))


def heap(count, grid="square", **goal):
    (name, value), *options = goal.items()
    return Puzzle(Heap.of(count, grid), Moves(), Goal(name, value, tuple(options)))


def samples(name, chance):
    if name == "heap":
        on_triangles = [
            heap(7, "triangle", triangles=3),
            heap(6, "triangle", triangles=2),
            heap(7, "triangle", rhombuses=2),
        ]
        return [heap(7, squares=2), heap(8, squares=2), heap(8, squares=3), heap(8, area=3), *on_triangles]
    sample = {
        "area": area_sample,
        "regions": regions_sample,
        "mirror-line": mirror_line_sample,
        **dict.fromkeys(["turn", "mirror", "shape"], picture_sample),
    }
    return [sample.get(name, counting_sample)(name, chance) for _ in range(14)]
