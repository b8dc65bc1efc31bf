import math
from itertools import pairwise

import pytest

from cardforge.kit.mat import mat
from cardforge.model.paper import Page
from tests.support.pdfs import MM_PER_POINT, Pdf
from tests.support.sample_kits import sample_kit

A4, LETTER = Page("a4", 210, 297), Page("letter", 215.9, 279.4)
LADDER = r'"+--+--+--+--+--+--+--+--+\n|  |  |  |  |  |  |  |  |\n+--+--+--+--+--+--+--+--+"'


def dots_on(page):
    dots = [curve for curve in page.curves if curve["fill"] and not curve["stroke"]]
    centres = [((dot["x0"] + dot["x1"]) / 2, (dot["top"] + dot["bottom"]) / 2) for dot in dots]
    return [(x * MM_PER_POINT, y * MM_PER_POINT) for x, y in centres]


def measured(kit, name):
    """The dots of each page of one mat."""
    pdf = Pdf(mat(kit))
    with pdf.plumbed() as document:
        return [
            dots_on(page) for page, read in zip(document.pages, pdf.pages, strict=True) if name in read.text
        ]


def nearest(dots):
    return [min(math.dist(dot, other) for other in dots if other is not dot) for dot in dots]


@pytest.mark.parametrize("length", [42, 45, 55, 114])
@pytest.mark.parametrize("name", ["Square grid", "Triangle grid"])
def test_dots_are_one_stick_apart(name, length):
    pages = [dots for dots in measured(sample_kit(stick_length=length), name) if len(dots) > 1]
    assert pages
    for dots in pages:
        assert nearest(dots) == pytest.approx([length] * len(dots), abs=0.01)


@pytest.mark.parametrize("page", [A4, LETTER])
def test_matches_take_three_pages(page):
    assert len(Pdf(mat(sample_kit("equation: 99+1=106, move: 1", page=page))).pages) == 3


def test_the_strip_has_a_box_of_one_stick_by_two_for_every_symbol():
    pages = measured(sample_kit("equation: 1234+4321=5553, move: 1"), "Equation strip")
    assert sum(map(len, pages)) / 6 >= len("1234+4321=5553")
    xs, ys = (sorted({round(dot[axis], 2) for dot in pages[0]}) for axis in (0, 1))
    assert [xs[1] - xs[0], ys[1] - ys[0], ys[2] - ys[1]] == pytest.approx([45] * 3, abs=0.02)


def test_the_grid_grows_for_a_long_figure():
    pages = measured(sample_kit(f"figure: {LADDER}, remove: 3, goal: {{squares: 7}}"), "Square grid")
    assert len(pages) == 2
    lines = [len({round(y) for _, y in dots}) for dots in pages]
    assert sum(lines) >= 9


@pytest.mark.parametrize("options", [{}, {"stick_length": 114}, {"stick_length": 114, "page": LETTER}])
def test_each_mat_has_a_true_ruler_on_its_first_sheet(options):
    pdf = Pdf(mat(sample_kit(**options)))
    with pdf.plumbed() as document:
        ruled = [
            page for page, read in zip(document.pages, pdf.pages, strict=True) if "Not 10 cm?" in read.text
        ]
        # With popsicle sticks each of the strip's seven boxes is a sheet of its own.
        assert len(ruled) == (9 if options else 3)
        for page in ruled:
            rule = page.lines[0]
            ticks = [line["x0"] * MM_PER_POINT for line in page.lines[1:] if line["bottom"] == rule["bottom"]]
            assert rule["width"] * MM_PER_POINT == pytest.approx(100, abs=0.01)
            assert [after - before for before, after in pairwise(ticks)] == pytest.approx([1] * 100, abs=0.01)


def test_the_strip_has_places_for_times_and_divide_where_a_card_needs_them():
    def slanting(card):
        with Pdf(mat(sample_kit(card))).plumbed() as document:
            lines = [line for line in document.pages[-1].lines if min(line["width"], line["height"]) > 1]
        return {round(math.hypot(line["width"], line["height"]) * MM_PER_POINT, 1) for line in lines}

    assert slanting("equation: 4x5=38, move: 1") == {45}
    assert not slanting("equation: 6+4=4, move: 1")


@pytest.mark.parametrize("page", [A4, LETTER])
def test_the_popsicle_strip_has_a_whole_numbered_box_for_every_symbol(page):
    kit = sample_kit("equation: VI+IV=XII, move: 1", stick_length=114, page=page)
    assert [len(dots) for dots in measured(kit, "Equation strip")] == [6] * 9
    assert "9 of 9" in Pdf(mat(kit)).pages[-1].text
