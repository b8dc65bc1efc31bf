import pytest

from cardforge.base.problems import CardforgeError
from cardforge.kit.props import pieces
from cardforge.model.paper import Page
from tests.support.pdfs import MM_PER_POINT, Pdf
from tests.support.sample_kits import WINDOW, sample_kit

FACE = 24


def shapes_on(page):
    """Each outline's left, top, width and height in millimetres, and the outline itself."""
    for shape in [*page.curves, *page.rects, *page.lines]:
        yield (*(shape[key] * MM_PER_POINT for key in ("x0", "top", "width", "height")), shape)


@pytest.fixture(scope="module")
def first_page():
    with Pdf(pieces(sample_kit())).plumbed() as document:
        return list(shapes_on(document.pages[0]))


def fold(faces):
    """Which way each face looks once folded: a cube is rolled over the net."""

    def opposite(way):
        return tuple(-part for part in way)

    first = min(faces)
    cubes, todo = {first: ((0, 0, -1), (1, 0, 0), (0, 1, 0))}, [first]
    while todo:
        x, y = todo.pop()
        under, east, south = cubes[x, y]
        rolls = {
            (x + 1, y): (east, opposite(under), south),
            (x - 1, y): (opposite(east), under, south),
            (x, y + 1): (south, east, opposite(under)),
            (x, y - 1): (opposite(south), east, under),
        }
        for face, cube in rolls.items():
            if face in faces and face not in cubes:
                cubes[face] = cube
                todo.append(face)
    return {cube[0]: faces[face] for face, cube in cubes.items()}


def test_the_die_folds_into_a_cube_whose_opposite_faces_add_to_seven(first_page):
    left, top, width, height, _ = next(
        one for one in first_page if one[3] == pytest.approx(3 * FACE, abs=0.01)
    )
    faces = {}
    for x, y, across, down, shape in first_page:
        if shape["fill"] and abs(across - down) < 0.01 and left < x < left + width and top < y < top + height:
            face = (int((x - left) // FACE), int((y - top) // FACE))
            faces[face] = faces.get(face, 0) + 1
    cube = fold(faces)
    assert sorted(cube.values()) == [1, 2, 3, 4, 5, 6]
    assert all(spots + cube[tuple(-part for part in way)] == 7 for way, spots in cube.items())


def test_each_open_edge_of_the_die_has_a_tab():
    assert Pdf(pieces(sample_kit())).text.split().count("glue") == 7


def test_there_are_six_tokens_of_20_mm_in_six_colours(first_page):
    rims = [one for one in first_page if 19.5 < one[2] <= 20 and 19.5 < one[3] <= 20]
    discs = [one[4] for one in first_page if 17 < one[2] < 18 and abs(one[1] - rims[0][1]) < 2]
    assert len(rims) == 6
    assert len({disc["non_stroking_color"] for disc in discs}) == 6


@pytest.mark.parametrize(("look", "length"), [("match", 45), ("match", 63.5), ("popsicle", 114)])
def test_paper_sticks_are_true_to_length_and_enough_for_any_card(look, length):
    kit = sample_kit(
        "equation: 88-88=9, move: 1", "equation: 5-3=8, add: 1", sticks=look, stick_length=length
    )
    with Pdf(pieces(kit)).plumbed() as document:
        cuts = [one for page in document.pages for one in shapes_on(page) if abs(one[3] - length) < 0.01]
    # A band's outline and each cut across it both add one stick.
    assert 37 + 2 <= len(cuts) <= 37 + 5
    assert f"these {len(cuts)} sticks" in Pdf(pieces(kit)).text
    assert len({round(width) for _, _, width, _, _ in cuts if width}) == 1, "a row is shorter than the rest"


def test_the_coin_comes_only_with_a_card_that_has_one():
    assert "A coin" in Pdf(pieces(sample_kit())).text
    assert "A coin" not in Pdf(pieces(sample_kit(f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}"))).text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"page": Page("a6", 105, 148)}, "too little for the fold-up die"),
        ({"page": Page("a5", 148, 210), "stick_length": 200}, "too little for paper sticks of 200 mm"),
    ],
)
def test_what_cannot_be_true_to_size_is_refused(options, cause):
    with pytest.raises(CardforgeError, match=cause):
        pieces(sample_kit(**options))
