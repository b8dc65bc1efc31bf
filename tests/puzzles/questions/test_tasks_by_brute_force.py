from decimal import Decimal
from itertools import cycle, islice, product
from random import Random

import pytest

from cardforge import CardforgeError, check, read_card, solve
from tests.support import task_reference as reference

SHAPES = ["triangle", "square", "rectangle", "rhombus", "house", "hexagon"]


def answer_of(**keys):
    """The card's one solution, or None if it is refused."""
    try:
        [solution] = solve(keys)[0].to_json()["solutions"]
    except CardforgeError:
        return None
    return solution


def solution(kind, value):
    return None if value is None else {kind: value}


def is_right(keys, typed):
    card = read_card(keys)
    try:
        return check(card, typed).right
    except CardforgeError:
        return False


def random_row(chance, boxes):
    terms = [
        "?" if chance.random() < boxes else str(chance.randint(1, 20)) for _ in range(chance.randint(1, 3))
    ]
    return terms[0] + "".join(chance.choice("++-") + term for term in terms[1:])


def runs_short(side, box=0):
    """Whether more is taken on the way than is there. The rules leave open what such a row means."""
    return any(reference.worth(side[:at], box) < 0 for at, sign in enumerate(side + "+") if sign in "+-")


def random_cells(chance, grid, count):
    cells = {(0, 0)}
    while len(cells) < count:
        cells.add(chance.choice(reference.neighbours(chance.choice(sorted(cells)), grid)))
    return sorted(cells)


def point_in(chance, cell, grid):
    corners = reference.corners_of(cell, grid)
    point = 0.7 * sum(corners) / len(corners) + 0.3 * chance.choice(corners)
    return [round(point.real, 2), round(point.imag, 2)]


def test_a_row_of_piles_is_worth_its_sum_and_never_less_than_nothing():
    chance, seen = Random(1), set()
    for row in ["1", "10", "34", "7-7", "7-8", *(random_row(chance, boxes=0) for _ in range(80))]:
        expected = reference.pile_sticks(row)
        if expected is None or not runs_short(row):
            assert answer_of(piles=row, ask="sticks") == solution("number", expected), row
            seen.add(expected)
    assert {None, 0} < seen and len(seen) > 20


def test_a_box_holds_the_only_whole_number_that_makes_the_row_true():
    chance, seen = Random(2), set()
    edges = ["?=7", "7=?", "5+?=5", "?+?=?", "13-?=5", "?-4=9", "?+?=7", "9+?=4", "?=?", "?+1=?", "?+2=2+?"]
    for row in [*edges, *(f"{random_row(chance, 0.5)}={random_row(chance, 0.25)}" for _ in range(150))]:
        expected = reference.box_sticks(row)
        if expected is None or not any(runs_short(side, expected) for side in row.split("=")):
            assert answer_of(piles=row, ask="box") == solution("number", expected), row
            seen.add(expected)
    assert {None, 0} < seen and len(seen) > 15


@pytest.mark.parametrize(
    ("row", "ask"),
    [("3+4=7", "box"), ("3+?", "box"), ("?=3=3", "box"), ("3+?", "sticks"), ("3+4=7", "sticks"),
     ("3+", "sticks"), ("?=", "box")],
)  # fmt: skip
def test_piles_that_do_not_suit_the_question_are_refused(row, ask):
    assert answer_of(piles=row, ask=ask) is None


@pytest.mark.parametrize("inner", [True, False], ids=["inner sticks", "outline"])
@pytest.mark.parametrize("grid", ["square", "triangle"])
def test_a_fraction_is_the_shaded_share_of_the_cells(grid, inner):
    chance, seen = Random(f"{grid} {inner}"), set()
    for _ in range(25):
        cells = random_cells(chance, grid, chance.randint(2, 10))
        shaded = chance.sample(cells, chance.randint(1, len(cells)))
        keys = {
            "sticks": reference.sticks_of(cells, grid, inner),
            "shade": [point_in(chance, cell, grid) for cell in shaded],
        }
        expected = reference.shaded_share(cells, grid, shaded)
        assert answer_of(**keys, ask="fraction") == {"fraction": expected}, keys
        seen.add(expected)
    assert "1/1" in seen and len(seen) > 8


def test_a_hole_is_part_of_the_area_that_is_shared_out():
    ring = [cell for cell in product(range(3), repeat=2) if cell != (1, 1)]
    sticks = reference.sticks_of(ring, "square", inner=False)
    assert reference.shaded_share(ring, "square", [(0, 0)]) == "1/9"
    assert answer_of(sticks=sticks, shade=[[0.5, 0.5]], ask="fraction") == {"fraction": "1/9"}


def test_shade_in_a_drawing_is_placed_from_its_leftmost_and_topmost_ends():
    keys = {"figure": ". +---+\n / \\ / \\\n+---+---+", "ask": "fraction"}
    assert answer_of(**keys, shade=[[0.5, 0.6], [1.5, 0.6]]) == {"fraction": "2/3"}
    assert answer_of(**keys, shade=[[0.1, 0.1]]) is None


def test_any_equal_fraction_is_right():
    sticks = reference.sticks_of(product(range(3), range(2)), "square")
    keys = {"sticks": sticks, "shade": [[0.5, 0.5], [2.5, 1.5]], "ask": "fraction"}
    for top, bottom in product(range(1, 5), range(1, 13)):
        assert is_right(keys, f"{top}/{bottom}") == (bottom == 3 * top), (top, bottom)


@pytest.mark.parametrize(
    ("ask", "count"), [("triangles", reference.heap_triangles), ("rectangles", reference.heap_rectangles)]
)
def test_a_heap_fences_as_many_shapes_as_trying_all_sides_finds(ask, count):
    for heap in range(3, 25):
        assert answer_of(heap=heap, ask=ask) == {"number": count(heap)}, heap


def test_the_largest_area_of_a_heap_is_that_of_the_best_of_all_fences():
    for heap in range(3, 17):
        assert answer_of(heap=heap, ask="largest-area") == solution("number", reference.largest_area(heap))


def block(across, down):
    return list(product(range(across), range(down)))


# For each: its grid, whether inner sticks are laid, how many figures are shown, and the cells of figure n.
PATTERNS = {
    "row of squares": ("square", True, 3, lambda n: block(n, 1)),
    "two rows": ("square", True, 3, lambda n: block(n + 1, 2)),
    "squares apart": ("square", True, 3, lambda n: [(2 * at, 0) for at in range(n)]),
    "corner to corner": ("square", True, 3, lambda n: [(at, at) for at in range(n)]),
    "letter L": ("square", True, 3, lambda n: [*block(n + 1, 1), *block(1, n + 1)]),
    "growing square": ("square", True, 4, lambda n: block(n, n)),
    "outline": ("square", False, 4, lambda n: block(n + 1, n)),
    "stairs": ("square", True, 4, lambda n: [(x, y) for x, y in block(n, n) if x <= y]),
    "frame": ("square", True, 4, lambda n: [cell for cell in block(n + 2, n + 2) if {0, n + 1} & {*cell}]),
    "row of triangles": ("triangle", True, 3, lambda n: block(n, 1)),
    "big triangle": (
        "triangle",
        True,
        4,
        lambda n: [(x, y) for x, y in block(2 * n, n) if x < 2 * (n - y) - 1],
    ),
}


def pattern(name, shown=None):
    grid, inner, usual, cells = PATTERNS[name]
    return [reference.sticks_of(cells(n), grid, inner) for n in range(1, (shown or usual) + 1)]


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_foretells_the_measure_of_the_figure_that_is_built(name):
    (grid, _, _, cells), figures = PATTERNS[name], pattern(name)
    for ask, n in product(("perimeter", "area"), (5, Random(name).randint(6, 25))):
        expected = reference.measure(cells(n), grid, ask)
        assert answer_of(pattern=figures, ask={ask: n}) == {"number": expected}, (ask, n)


def test_a_pattern_off_the_grid_has_a_perimeter():
    def houses(count):
        roofs = [(x + end, x + reference.heading(-60)) for x in range(count) for end in (0, 1)]
        return reference.sticks_of(block(count, 1), "square") + reference.along(roofs)

    found = answer_of(pattern=[houses(n) for n in (1, 2, 3)], ask={"perimeter": 6})
    assert found == {"number": reference.perimeter(houses(6))}


def test_a_measure_needs_a_figure_to_spare_for_its_own_rule():
    # The sticks and the perimeter grow evenly here, but the area is of degree 2.
    figures = pattern("outline", shown=3)
    assert answer_of(pattern=figures, ask={"perimeter": 9}) == {"number": 38}
    assert answer_of(pattern=figures, ask={"area": 9}) is None


@pytest.mark.parametrize("each", ["1 m", "3 cm", "12 km", "0.5 m", "0.1 m", "2.5 cm"])
def test_the_length_of_each_stick_scales_a_perimeter_once_and_an_area_twice(each):
    chance, (length, unit) = Random(each), each.split()
    for ask, power, mark in (("perimeter", 1, ""), ("area", 2, "²")):
        cells, n = random_cells(chance, "square", chance.randint(3, 9)), chance.randint(5, 12)
        for keys, measured in (
            ({"sticks": reference.sticks_of(cells, "square"), "ask": ask}, cells),
            ({"pattern": pattern("row of squares"), "ask": {ask: n}}, block(n, 1)),
        ):
            card, count = {**keys, "each_stick": each}, reference.measure(measured, "square", ask)
            number = count * Decimal(length) ** power
            # Not approximately: 0.30000000000000004 would be printed in the key.
            assert answer_of(**card) == {"number": float(number), "unit": unit + mark}, card
            assert is_right(card, str(number)) and is_right(card, f"{number} {unit}{mark}"), card
            other_power = unit + ("" if mark else "²")
            for wrong in (f"{number} mm{mark}", f"{number} {other_power}", str(number + 1)):
                assert not is_right(card, wrong), (card, wrong)
            assert is_right(card, str(count)) == (count == number), card


def test_a_row_of_shapes_goes_on_as_its_shortest_unit_does():
    chance, seen = Random(3), set()
    for _ in range(80):
        unit = chance.choices(chance.sample(SHAPES, 3), k=chance.randint(2, 6))
        shapes = list(islice(cycle(unit), chance.randint(3, 13)))
        if chance.random() < 0.15:
            shapes[chance.randrange(len(shapes))] = chance.choice(SHAPES)
        later = chance.randint(len(shapes) + 1, 30)
        for ask, number in (("next", len(shapes) + 1), ({"shape": later}, later)):
            expected = reference.repeated_shape(shapes, number)
            assert answer_of(repeat=", ".join(shapes), ask=ask) == solution("name", expected), (shapes, ask)
            seen.add(expected)
    assert seen == {None, *SHAPES}


@pytest.mark.parametrize(
    ("row", "following"),
    [
        ("square, triangle, square, triangle", "square"),
        ("house, house, hexagon, house, house, hexagon, house", "house"),
        ("rhombus, square, rhombus, rhombus, square, rhombus", "rhombus"),
        ("square, triangle, square", None),
        ("square, square, square, square", None),
        ("square, triangle, house, square, triangle", None),
        ("square, circle, square, circle", None),
    ],
)
def test_a_unit_has_two_known_shapes_and_is_shown_twice(row, following):
    assert answer_of(repeat=row, ask="next") == solution("name", following)
    if following:
        assert [shape for shape in SHAPES if is_right({"repeat": row, "ask": "next"}, shape)] == [following]
