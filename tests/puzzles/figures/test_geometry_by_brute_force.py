import math
from fractions import Fraction
from itertools import pairwise, permutations, product
from random import Random

import pytest

from cardforge import CardforgeError, check, read_card, solve
from tests.support import task_reference as reference
from tests.support.task_reference import ROW, along, apex, as_typed, ends_of, fence, heading, walk


def answer_of(sticks, ask):
    """The card's number or name, or None if it is refused."""
    try:
        [solution] = solve({"sticks": sticks, "ask": ask})[0].to_json()["solutions"]
    except CardforgeError:
        return None
    return solution["name" if ask == "name" else "number"]


def regular(count, side=1):
    return walk(*((side, 360 * at / count) for at in range(count - 1)))


def leaning(across, up, degrees=90):
    return walk((across, 0), (up, degrees), (across, 180))


def closed(corners, last_but_one, last):
    """A walk that two more sides of those lengths lead back to its start."""
    return [*corners, apex(corners[0], corners[-1], last, last_but_one)]


def triangle(a, b, c):
    return closed(walk((a, 0)), b, c)


def moved(corners, to, degrees=0):
    """With their middle at that point, and turned about it."""
    middle = sum(corners) / len(corners)
    return [to + (corner - middle) * heading(degrees) for corner in corners]


# Polygons

POLYGONS = {
    "equilateral-triangle": [regular(3), regular(3, 3)],
    "isosceles-triangle": [triangle(1, 2, 2), triangle(3, 2, 2)],
    "scalene-triangle": [triangle(3, 4, 5), triangle(4, 3, 2)],
    "square": [regular(4), regular(4, 2)],
    "rectangle": [leaning(3, 1)],
    "rhombus": [leaning(1, 1, 84), leaning(2, 2, 35)],
    "parallelogram": [leaning(2, 1, 70)],
    "trapezoid": [walk((3, 0), (2, 120), (1, 180)), [0, 5, 1 + 3j, 3j]],
    "kite": [
        closed(walk((1, 0), (1, 90)), 2, 2),
        closed(walk((1, 0), (1, -70)), 2, 2),  # concave
        [0, 2, 2 + 1j, 1.2 + 1.6j],  # with two right angles
    ],
    "quadrilateral": [closed(walk((1, 0), (2, 90)), 3, 2)],
    "pentagon": [regular(5), walk((1, 0), (1, 90), (1, 120), (1, 240))],
    "hexagon": [regular(6), [0, 3, 3 + 1j, 1 + 1j, 1 + 2j, 2j]],
    "heptagon": [regular(7)],
    # The two tops of the U are parallel, but in one line.
    "octagon": [regular(8), [0, 3, 3 + 2j, 2 + 2j, 2 + 1j, 1 + 1j, 1 + 2j, 2j]],
    "nonagon": [regular(9)],
    "decagon": [regular(10)],
    # Too many sides for a name, but the other questions stand.
    None: [regular(11), [1, 2, 2 + 1j, 3 + 1j, 3 + 2j, 2 + 2j, 2 + 3j, 1 + 3j, 1 + 2j, 2j, 1j, 1 + 1j]],
}


def random_polygon(chance, count):
    while True:
        # Headings in steps of 30 degrees make right angles and parallel sides common.
        sides = [(chance.randint(1, 2), 30 * chance.randrange(12)) for _ in range(count - 2)]
        corners = closed(walk(*sides), chance.randint(1, 3), chance.randint(1, 3))
        if corners[-1] is not None and reference.is_clear_cut(corners):
            return corners


def assert_polygon(corners, chance, decimals):
    sticks, expected = as_typed(fence(corners), chance, decimals), reference.polygon_answers(corners)
    assert {ask: answer_of(sticks, ask) for ask in expected} == expected, sticks


@pytest.mark.parametrize("name", POLYGONS)
def test_a_polygon_has_its_name_sides_and_angles_however_it_lies(name):
    chance = Random(str(name))
    for corners, decimals in product(POLYGONS[name], (2, 3)):
        assert reference.is_clear_cut(corners) and reference.polygon_answers(corners)["name"] == name
        assert_polygon(corners, chance, decimals)


@pytest.mark.parametrize("decimals", [2, 3])
def test_random_polygons_have_the_sides_and_angles_they_were_built_from(decimals):
    chance = Random(decimals)
    polygons = [random_polygon(chance, count) for count in (3, 4, 4, 4, 5, 5, 6, 6, 7, 8) * 2]
    assert sum(max(reference.inner_angles(corners)) > 180 for corners in polygons) > 5
    for corners in polygons:
        assert_polygon(corners, chance, decimals)


@pytest.mark.parametrize(("off", "near"), [(1.6, True), (2.4, False)])
def test_two_degrees_are_forgiven_and_no_more(off, near):
    chance = Random(off)
    lozenge = as_typed(fence(leaning(1, 1, 90 + off)), chance, 3)
    answers = [answer_of(lozenge, ask) for ask in ("name", "right-angles", "acute-angles", "obtuse-angles")]
    assert answers == (["square", 4, 0, 0] if near else ["rhombus", 0, 2, 2])
    bent = as_typed(fence(closed(walk((1, 0), (1, off)), 3, 2)), chance, 3)
    assert answer_of(bent, "sides") == (3 if near else 4)
    house = as_typed(fence(closed(walk((1, -90), (1, 0), (1, 90 + off)), 1, 1)), chance, 3)
    assert answer_of(house, "parallel-pairs") == int(near)


NO_POLYGONS = {
    "open": fence(regular(5))[1:],
    "with a tail": fence(regular(4)) + along([(0, heading(200))]),
    "with an inner stick": fence(leaning(2, 1)) + along([(1, 1 + 1j)]),
    "two apart": fence(regular(3)) + fence(moved(regular(3), 3)),
    "two at a corner": fence(regular(3)) + fence([-corner for corner in regular(3)]),
    "crossing itself": along(reference.star(5, 2)),
}


@pytest.mark.parametrize("name", NO_POLYGONS)
def test_what_is_no_polygon_has_no_sides_or_angles(name):
    sticks = as_typed(NO_POLYGONS[name], Random(name), 3)
    assert answer_of(sticks, "sticks") == len(sticks)
    for ask in reference.polygon_answers(regular(3)):
        assert answer_of(sticks, ask) is None, ask


# Perimeters


def random_figure(chance):
    """Shapes and tails, each laid on a side or at a corner of what is there, or apart from it."""
    lines = ends_of(fence(chance.choice([regular(3), regular(5), regular(4, 2), regular(6, 2)])))
    for _ in range(chance.randint(3, 7)):
        shape = chance.choice([regular(3), regular(4), regular(5), leaning(1, 1, chance.uniform(40, 80))])
        a, b = chance.sample(chance.choice(lines), 2)
        turn, aside = heading(chance.uniform(0, 360)), 1.3 * heading(chance.uniform(0, 360))
        more = chance.choice(
            [
                reference.round_trip([a + corner * (b - a) for corner in shape])[1:],
                reference.round_trip([a + corner * turn for corner in shape]),
                reference.round_trip([a + aside + corner * turn for corner in shape]),
                [(a, a + turn)],
            ]
        )
        if reference.is_tidy(lines + more):
            lines += more
    return along(lines)


@pytest.mark.parametrize("decimals", [2, 3])
def test_a_perimeter_at_any_angle_is_the_sticks_with_the_outside_on_one_side(decimals):
    chance, hidden = Random(decimals), 0
    for _ in range(15):
        sticks = random_figure(chance)
        typed, expected = as_typed(sticks, chance, decimals), reference.perimeter(sticks)
        assert answer_of(typed, "perimeter") == expected, typed
        hidden += expected < len(sticks)
    assert hidden > 7


YARD = fence(regular(6, 2))
PERIMETERS = {
    "a house": (fence(regular(4)) + along([(0, heading(-60)), (heading(-60), 1)]), 5),
    "tails in and out": (YARD + along([(0, heading(50)), (0, heading(200))]), 12),
    "two pieces": (fence(regular(3)) + fence(moved(regular(5), 4, 11)), 8),
    "a piece inside another": (YARD + fence(moved(regular(4), 1 + 1.7j, 20)), 12),
    "a piece inside at a corner": (YARD + fence([corner * heading(25) for corner in regular(3)]), 12),
    "joined at a corner": (fence(regular(4)) + fence([corner * heading(170) for corner in regular(3)]), 7),
    "joined by a stick": (NO_POLYGONS["with a tail"] + fence([heading(200) - at for at in regular(3)]), 7),
    "a piece in an open yard": (YARD[1:] + fence(moved(regular(4), 1 + 1.7j, 20)), 4),
}


@pytest.mark.parametrize("name", PERIMETERS)
def test_inner_sticks_and_tails_are_no_part_of_a_perimeter(name):
    (sticks, expected), chance = PERIMETERS[name], Random(name)
    assert reference.perimeter(sticks) == expected
    for decimals in (2, 3):
        assert answer_of(as_typed(sticks, chance, decimals), "perimeter") == expected


@pytest.mark.parametrize(
    "sticks",
    [
        along(reference.star(5, 2)),
        fence(regular(4)) + fence(moved(regular(4), 0.5 + 0.5j, 45)),
        fence(regular(3)) + along([(0.5, 0.5 + heading(-70))]),
    ],
    ids=["a star", "two squares", "an end on a middle"],
)
def test_sticks_that_meet_away_from_their_ends_have_no_perimeter(sticks):
    typed = as_typed(sticks, Random(1), 3)
    assert answer_of(typed, "sticks") == len(sticks)
    assert answer_of(typed, "perimeter") is None


# Triangles where sticks cross


def count_triangles(lines):
    return len(reference.triangle_widths([(a.real, a.imag, b.real, b.imag) for a, b in lines], 1e-9))


ORDINARY = {
    "pentagram": (reference.star(5, 2), 10),
    "large pentagram": (reference.star(5, 2, 2), 10),
    "hexagram": (reference.star(6, 2), 8),
    "large hexagram": (reference.star(6, 2, 3), 8),
    "hexagon with diagonals": (reference.star(6, 1) + reference.star(6, 3, 2)[:3], 6),
    "three through one point": (reference.star(6, 3)[:3], 0),
    "three through one point, unevenly": (
        [(-0.3 * heading(at), 0.7 * heading(at)) for at in (0, 50, 105)],
        0,
    ),
}


@pytest.mark.parametrize("name", ORDINARY)
def test_the_triangles_of_an_ordinary_figure_are_counted(name):
    (lines, expected), chance = ORDINARY[name], Random(name)
    assert count_triangles(lines) == expected
    for decimals in (2, 2, 2, 3):
        typed = as_typed(along(lines), chance, decimals)
        assert answer_of(typed, "triangles") == expected, typed


@pytest.mark.parametrize(
    ("points", "stride"), [(7, 2), (7, 3), (8, 2), (8, 3), (9, 2), (9, 3), (9, 4), (10, 3)]
)
def test_the_triangles_of_a_star_are_counted_exactly_or_not_at_all(points, stride):
    chance = Random(points * stride)
    for length, decimals in product((1, 2), (2, 3)):
        lines = reference.star(points, stride, length)
        typed = as_typed(along(lines), chance, decimals)
        assert answer_of(typed, "triangles") in (count_triangles(lines), None), typed


def test_the_seven_pointed_star_has_35_triangles():
    assert answer_of(as_typed(along(reference.star(7, 3, 1)), Random(7), 3), "triangles") == 35


def random_crossing(chance):
    """Sticks that are exactly one long at two decimals, so the card says just what the fractions do."""
    slopes = [(100, 0), (0, 100), *((x * sign, y) for sign in (1, -1) for pair in ((60, 80), (28, 96))
                                    for x, y in permutations(pair))]  # fmt: skip
    sticks = []
    for u, v in chance.sample(slopes, chance.randint(3, 6)):
        x, y = chance.randint(-25, 25) - u // 2, chance.randint(-25, 25) - v // 2
        sticks.append([Fraction(value, 100) for value in (x, y, x + u, y + v)])
    return sticks


def test_the_triangles_of_crossing_sticks_are_counted_exactly_or_not_at_all():
    chance, counted = Random(4), []
    for _ in range(200):
        sticks = random_crossing(chance)
        typed, widths = [list(map(float, stick)) for stick in sticks], reference.triangle_widths(sticks)
        gaps = [
            reference.distance(end, line) for ends, line in permutations(ends_of(typed), 2) for end in ends
        ]
        # An end within 0.03 of a stick touches it, and a finer triangle could be a rounded point.
        if min(gaps) > 0.0301 and min(widths, default=1) > 0.025:
            found = answer_of(typed, "triangles")
            assert found in (len(widths), None), typed
            counted += [found] if found else []
    assert len(counted) > 10 and len(set(counted)) > 2


# Mirror lines


def assert_mirror_line(sticks, grid, axis, at, moves, half_steps=False):
    def results(move=0, remove=0, add=0):
        return reference.mirror_line_solutions(sticks, grid, axis, at, move + remove, move + add, half_steps)

    keys = {"sticks": sticks, **moves, "goal": {"mirror-line": {axis: at}}}
    found, expected = solve(keys | ({"step": 0.5} if half_steps else {}))[0].to_json(), results(**moves)
    start = frozenset(map(reference.place, found["start"]))
    listed = [
        start.difference(map(reference.place, one["take"])).union(map(reference.place, one["lay"]))
        for one in found["solutions"]
    ]
    assert set(listed) == expected, keys
    assert found["count"] == len(listed) == len(expected), keys
    varied = "move" if "move" in moves else next(iter(moves))
    fewest = next((k for k in range(1, moves[varied] + 1) if results(**moves | {varied: k})), None)
    assert found["fewest"] == fewest, keys
    return len(expected)


def random_mirror_card(chance, grid):
    """A few sticks of a small patch, and a line on or between its grid lines."""
    patch = reference.sticks_of(product(range(2 if grid == "square" else 3), range(2)), grid)
    while True:
        sticks = chance.sample(patch, chance.randint(4, 5))
        # Level sticks alone would not tell which grid is meant.
        if any(stick[1] != stick[3] for stick in sticks):
            break
    axis = chance.choice("xy")
    at = round(ROW, 3) if (grid, axis) == ("triangle", "y") else chance.choice([0.5, 1, 1.5])
    return sticks, grid, axis, at


@pytest.mark.parametrize(
    "moves",
    [{"move": 1}, {"move": 2}, {"remove": 1}, {"remove": 3}, {"add": 2}, {"add": 3},
     {"move": 1, "remove": 1}, {"move": 2, "add": 1}],
    ids=str,
)  # fmt: skip
@pytest.mark.parametrize("grid", ["square", "triangle"])
def test_a_mirror_line_card_lists_what_all_takes_and_lays_give(grid, moves):
    chance, counts = Random(f"{grid} {moves}"), []
    while sum(map(bool, counts)) < 2:
        counts.append(assert_mirror_line(*random_mirror_card(chance, grid), moves))


CUP = [[0, 0, 0, 1], [0, 1, 1, 1], [1, 0, 1, 1]]


@pytest.mark.parametrize(
    ("sticks", "axis", "at", "moves"),
    [
        (CUP, "x", 3, {"add": 3}),
        (CUP, "y", -1, {"move": 1, "add": 1}),
        (CUP, "x", 0.5, {"add": 2}),
        (CUP, "x", 1, {"add": 4}),
    ],
    ids=["far from the line", "below the line", "solved as it stands", "with sticks to spare"],
)
def test_a_listed_piece_may_touch_the_mirror_image_instead_of_the_start(sticks, axis, at, moves):
    assert assert_mirror_line(sticks, "square", axis, at, moves)


@pytest.mark.parametrize(
    ("axis", "at", "moves"),
    [
        ("x", 0.5, {"move": 1}),
        ("x", 0.5, {"add": 2}),
        ("y", 0.5, {"move": 2}),
        ("y", 1, {"move": 1, "add": 2}),
    ],
)
def test_at_half_steps_mirrored_sticks_may_cross_but_not_lie_along_each_other(axis, at, moves):
    assert assert_mirror_line([*CUP, [0.5, 0.5, 1.5, 0.5]], "square", axis, at, moves, half_steps=True)


# Answers laid off the grid


def ribbon(*headings):
    """Rhombuses side by side, each on a level stick that it shares with the next."""
    corners = walk(*((1, degrees) for degrees in headings))
    rails = [(a + side, b + side) for a, b in pairwise(corners) for side in (0, 1)]
    return along(rails + [(corner, corner + 1) for corner in corners])


def apart(chance, *shapes):
    return [
        stick for at, one in enumerate(shapes) for stick in fence(moved(one, 4 * at, chance.uniform(0, 360)))
    ]


def nested(chance, outer, inner):
    return fence(moved(outer, 0)) + fence(moved(inner, 0, chance.uniform(0, 360)))


def overlapping(count, step):
    return [stick for at in range(count) for stick in fence(moved(regular(4), at * step))]


def slant(chance):
    return chance.uniform(35, 80)


def of_area(across, up, area):
    return fence(leaning(across, up, math.degrees(math.asin(area / across / up))))


SQUARE, TRIANGLE = regular(4), regular(3)
# For each: how to lay it, the goals that it meets, and some that it does not.
LAID = {
    "a square": (lambda c: fence(SQUARE), ["squares 1", "rectangles 1", "rhombuses 1", "area 1"], []),
    "a rhombus": (lambda c: fence(leaning(1, 1, slant(c))), ["rhombuses 1"], ["squares 1", "rectangles 1"]),
    "a large rhombus": (
        lambda c: fence(leaning(2, 2, slant(c))),
        ["rhombuses 1"],
        ["squares 1", "rhombuses 2"],
    ),
    "an oblong": (lambda c: fence(leaning(3, 1)), ["rectangles 1", "area 3"], ["squares 1", "rhombuses 1"]),
    "a parallelogram": (lambda c: fence(leaning(3, 1, slant(c))), [], ["rectangles 1", "rhombuses 1"]),
    "a kite": (lambda c: fence(closed(walk((1, 0), (1, 90)), 3, 3)), [], ["rhombuses 1", "rectangles 1"]),
    "a domino": (lambda c: ribbon(90, 90), ["squares 2", "rectangles 3", "rhombuses 2"], []),
    "a bent domino": (lambda c: ribbon(90, slant(c)), ["rhombuses 2"], ["squares 2", "rectangles 3"]),
    "squares apart": (
        lambda c: apart(c, SQUARE, SQUARE),
        ["squares 2", "rectangles 2"],
        ["squares 1", "area 3"],
    ),
    "a square and a rhombus": (
        lambda c: apart(c, SQUARE, leaning(1, 1, slant(c))),
        ["rhombuses 2"],
        ["squares 2"],
    ),
    "a square and an oblong": (lambda c: apart(c, SQUARE, leaning(2, 1)), ["rectangles 2"], ["squares 2"]),
    "a square in a square": (
        lambda c: nested(c, regular(4, 2), SQUARE),
        ["squares 2"],
        ["squares 1", "squares 3"],
    ),
    # Where two overlap there is one more: a square only if they are shifted along the diagonal.
    "a chain of squares": (
        lambda c: overlapping(3, 0.6 + 0.6j),
        ["squares 5", "rectangles 5"],
        ["squares 3"],
    ),
    "an uneven chain": (lambda c: overlapping(3, 0.7 + 0.4j), ["squares 3", "rectangles 5"], ["squares 5"]),
    "a square with sticks over": (
        lambda c: fence(SQUARE) + fence(moved(regular(5), 3))[1:],
        [],
        ["squares 1"],
    ),
    "a large triangle": (lambda c: fence(regular(3, 3)), ["triangles 1"], ["triangles 3"]),
    "an isosceles triangle": (lambda c: fence(triangle(1, 4, 4)), [], ["triangles 1"]),
    "triangles apart": (lambda c: apart(c, TRIANGLE, regular(3, 2)), ["triangles 2"], ["triangles 1"]),
    "a triangle in a triangle": (
        lambda c: nested(c, regular(3, 3), TRIANGLE),
        ["triangles 2"],
        ["triangles 1"],
    ),
    "a hexagram": (lambda c: along(reference.star(6, 2)), [], ["triangles 2"]),
    "a large hexagram": (lambda c: along(reference.star(6, 2, 2)), [], ["triangles 2", "triangles 6"]),
    "a 3-4-5 triangle": (lambda c: fence(triangle(3, 4, 5)), ["area 6"], ["area 5", "area 7", "triangles 1"]),
    "a dented 3-4-5": (lambda c: fence([1, 4, 3j, 1j, 1 + 1j]), ["area 5"], ["area 6"]),
    "a leaning fence": (lambda c: of_area(4, 2, 7), ["area 7"], ["area 6", "area 8"]),
    "a fence between two areas": (lambda c: of_area(3, 3, 6.5), [], ["area 6", "area 7"]),
    "an open fence": (lambda c: fence(leaning(4, 2))[1:] + along([(0, heading(230))]), [], ["area 8"]),
}


def heap_card(heap, goal):
    name, number = goal.split()
    return read_card({"heap": heap, "goal": {name: int(number)}})


@pytest.mark.parametrize("name", LAID)
def test_an_answer_laid_at_any_angle_is_judged_by_what_it_shows(name):
    (lay, met, missed), chance = LAID[name], Random(name)
    for goal, decimals in product(met + missed, (2, 3)):
        sticks = as_typed(lay(chance), chance, decimals)
        verdict = check(heap_card(len(sticks), goal), sticks)
        assert verdict.right == (goal in met), (goal, sticks, verdict.reason)


@pytest.mark.parametrize(
    ("heap", "goal", "corners"),
    [(8, "squares 1", SQUARE), (3, "triangles 1", regular(3, 2)), (10, "area 6", triangle(3, 4, 5))],
)
def test_an_answer_off_the_grid_must_still_use_just_the_heap(heap, goal, corners):
    assert not check(heap_card(heap, goal), as_typed(fence(corners), Random(heap), 3)).right
