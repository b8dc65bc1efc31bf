"""The card sheets, measured on the PDFs that are really written."""

import math
from dataclasses import replace
from functools import cache
from itertools import islice
from types import SimpleNamespace

import pypdfium2
import pytest
from PIL import ImageChops

from cardforge.app.kits import preview_kit
from cardforge.base.problems import CardforgeError
from cardforge.export.imposition import impose
from cardforge.export.pdf import pdf_bytes
from cardforge.kit.cards.sheets import cards
from tests.support.pdfs import MM_PER_POINT, Pdf, assert_printable, ink_box
from tests.support.sample_kits import sample_kit

PAPERS = ["a4", "letter", "legal", "long", "a3", "a5", "200x250"]
COUNTS = [1, 8, 9, 10, 18, 20]
MODES = {
    "none": {"backs": "none"},
    "duplex long": {"backs": "duplex"},
    "duplex short": {"backs": "duplex", "flip": "short"},
    "hand": {"backs": "hand"},
    "hand reversed short": {"backs": "hand-reversed", "flip": "short"},
    "fold": {"backs": "fold"},
}


@cache
def twenty():
    kit = sample_kit("equation: '58', move: 1, goal: {number: largest}")  # a card that stands upright
    (one,) = kit.cards
    return kit.deck, [replace(one, card=replace(one.card, number=n, id=str(n))) for n in range(1, 21)]


def kit_of(count, **choices):
    deck, proved = twenty()
    return preview_kit(deck, proved[:count], **choices)


def placed_cards(page):
    """(centre x, centre y, angle) of the fronts' frames and of the backs: the forms of a card's size."""
    fronts, backs = [], []
    for form in page.raw.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1):
        matrix = form.get_matrix()
        left, bottom, right, top = (side * MM_PER_POINT for side in form.get_bounds())
        if min(right - left, top - bottom) < 45 or max(right - left, top - bottom) > 100:
            continue
        kinds = {one.type for one in page.raw.get_objects(max_depth=1, form=form)}
        x, y = (side * MM_PER_POINT for side in matrix.on_point(63.5 / 2, 88.9 / 2))
        place = (x, page.height - y, round(math.degrees(math.atan2(-matrix.b, matrix.a))) % 360)
        if pypdfium2.raw.FPDF_PAGEOBJ_TEXT in kinds:
            backs.append(place)
        elif len(list(page.raw.get_objects(max_depth=1, form=form))) > 2:
            fronts.append(place)
    return fronts, backs


def sides_of_each_sheet(pdf, backs):
    pages, half = pdf.pages, len(pdf.pages) // 2
    return {
        "duplex": zip(pages[::2], pages[1::2], strict=False),
        "hand": zip(pages[:half], pages[half:], strict=False),
        "hand-reversed": zip(pages[:half], pages[half:][::-1], strict=False),
        "fold": zip(pages, pages, strict=True),
        "none": ((page, None) for page in pages),
    }[backs]


def fold_of(fronts, backs):
    (x, y, _), (back_x, back_y, _) = fronts[0], backs[0]
    return ("x", (x + back_x) / 2) if abs(y - back_y) < 1 else ("y", (y + back_y) / 2)


def assert_backs_meet_fronts(pdf, options, count):
    seen = 0
    for front_page, back_page in sides_of_each_sheet(pdf, options.backs):
        fronts = placed_cards(front_page)[0]
        seen += len(fronts)
        if back_page is None:
            assert not placed_cards(front_page)[1]
            continue
        backs = placed_cards(back_page)[1]
        axis, at = ("x", front_page.width / 2) if options.flip == "long" else ("y", front_page.height / 2)
        right, down = options.offset
        if options.backs == "fold":
            (axis, at), right, down = fold_of(fronts, backs), 0, 0
            assert at == pytest.approx(options.page.area.centre[axis == "y"], abs=0.1)
        for (x, y, angle), (back_x, back_y, back_angle) in zip(fronts, backs, strict=True):
            x, y, angle = (2 * at - x, y, -angle) if axis == "x" else (x, 2 * at - y, 180 - angle)
            assert math.dist((x + right, y + down), (back_x, back_y)) < 0.1
            assert back_angle == angle % 360
    assert seen == count


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("paper", PAPERS)
def test_every_paper_mode_and_count_prints_right(paper, mode):
    kits = [kit_of(count, paper=paper, **MODES[mode]) for count in COUNTS]
    documents = [cards(kit) for kit in kits]
    # One file holds them all, since embedding the fonts takes longer than drawing the cards.
    pages = iter(Pdf(pdf_bytes(documents)).pages)
    for kit, document in zip(kits, documents, strict=True):
        pdf = SimpleNamespace(pages=list(islice(pages, len(document.sheets))))
        assert_backs_meet_fronts(pdf, kit.options, len(kit.cards))
        assert_printable(pdf, kit.options.page, per_mm=1, sizes=False)
    assert [len(kit.cards) for kit in kits] == COUNTS and not list(pages)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "choices",
    [
        {"paper": "letter", "margin": "inkjet"},
        {"paper": "letter", "offset": "-6,4.5"},
        {"paper": "long", "offset": (1.5, -2), "margin": 12},
        {"bleed": 3, "offset": "2,2", "margin": "inkjet"},
        {"gutter": 5, "paper": "letter"},
    ],
    ids=str,
)
def test_margins_offsets_and_gutters_keep_backs_true_and_ink_inside(mode, choices):
    kit = kit_of(10, **choices, **MODES[mode])
    pdf = Pdf(cards(kit))
    assert_backs_meet_fronts(pdf, kit.options, 10)
    assert_printable(pdf, kit.options.page)


def coloured_box(page):
    """Round the green of a front or the cream of a back, and not the marks or the caption."""
    _, green, blue = page.render(12).split()
    mask = ImageChops.subtract(green, blue).point(lambda level: 255 * (level < 8))
    return ink_box(mask.convert("RGB"), mask.width / page.width, mask.height / page.height)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_ink_of_a_back_lies_behind_its_front(flip):
    """With bleed both sides are filled to the same edge, so the rendered pages can be laid on each other."""
    front, back = Pdf(cards(kit_of(1, bleed=3, flip=flip, paper="a5", margin="inkjet"))).pages
    one, other = (coloured_box(page) for page in (front, back))
    if flip == "long":
        assert front.width - other.right == pytest.approx(one.x, abs=0.1)
    else:
        assert front.height - other.bottom == pytest.approx(one.y, abs=0.1)


def test_each_answer_is_behind_its_own_card():
    pdf = Pdf(cards(kit_of(5, answers_on_back=True, backs="duplex")))
    with pdf.plumbed() as plumbed:
        front, back = (page.extract_words() for page in plumbed.pages)
    numbers = [word for word in front if word["height"] > 11 and word["text"].isdigit()]
    answers = [word for word in back if word["height"] > 13 and word["text"].isdigit()]

    def cell(word, is_back):
        x = word["x0"] * MM_PER_POINT
        return (
            word["text"],
            ((210 - x if is_back else x) - 9.75) // 63.5,
            (word["top"] * MM_PER_POINT - 15.15) // 88.9,
        )

    assert len(numbers) == 5
    assert {cell(word, False) for word in numbers} == {cell(word, True) for word in answers}


def cut_lines(pdf):
    """The upright marks as (x, top, bottom), and the level ones as (y, left, right)."""
    with pdf.plumbed() as plumbed:
        lines = [line for line in plumbed.pages[0].lines if line["width"] + line["height"] < 15]
    sides = [[line[side] * MM_PER_POINT for side in ("x0", "top", "x1", "bottom")] for line in lines]
    upright = [(round(x0, 2), top, bottom) for x0, top, x1, bottom in sides if x1 - x0 < 0.01]
    level = [(round(top, 2), x0, x1) for x0, top, x1, bottom in sides if bottom - top < 0.01]
    return upright, level


@pytest.mark.parametrize(
    ("size", "width", "height"),
    [
        ("poker", 63.5, 88.9),
        ("bridge", 57.15, 88.9),
        ("tarot", 69.85, 120.65),
        ("index", 76.2, 127),
        ("5x3in", 127, 76.2),
        ("60x60", 60, 60),
    ],
)
def test_cut_marks_give_the_cards_size_and_survive_any_first_cut(size, width, height):
    upright, level = cut_lines(Pdf(cards(kit_of(1, card_size=size, theme="black-and-white"))))
    xs, ys = ({line[0] for line in lines} for lines in (upright, level))
    (left, right), (top, bottom) = (min(xs), max(xs)), (min(ys), max(ys))
    assert (right - left, bottom - top) == pytest.approx((width, height), abs=0.02)
    for x in (left, right):
        for y in (top, bottom):
            assert any(at == x and start < y - 2 and end > y + 2 for at, start, end in upright)
            assert any(at == y and start < x - 2 and end > x + 2 for at, start, end in level)


def test_cards_share_cuts_unless_there_is_a_gutter():
    def gap(**choices):
        first, second = placed_cards(Pdf(cards(kit_of(2, **choices))).pages[0])[0]
        return second[0] - first[0] - 63.5

    assert [gap(), gap(gutter=3), gap(bleed=2)] == pytest.approx([0, 3, 4], abs=0.01)


@pytest.mark.parametrize(
    ("choices", "each"),
    [
        ({}, 9),
        ({"paper": "letter"}, 9),
        ({"paper": "letter", "margin": "inkjet"}, 8),
        ({"backs": "fold"}, 4),
        ({"large_print": True, "card_size": "poker"}, 9),
    ],
)
def test_a_sheet_is_rearranged_to_hold_what_it_can(choices, each):
    assert len(placed_cards(Pdf(cards(kit_of(20, **choices))).pages[0])[0]) == each


def test_a_card_that_fits_no_way_is_refused():
    with pytest.raises(CardforgeError, match="150 x 220 mm doesn't fit"):
        cards(kit_of(1, paper="a5", card_size="150x220"))


def test_copies_fill_the_sheets_without_gaps():
    pdf = Pdf(cards(kit_of(4, copies=3, backs="none")))
    assert [len(placed_cards(page)[0]) for page in pdf.pages] == [9, 3]


@pytest.mark.parametrize("paper", ["a4", "letter", "long"])
def test_turning_by_hand_is_explained_on_the_sheets(paper):
    pdf = Pdf(cards(kit_of(20, backs="hand-reversed", paper=paper)))
    assert "Fronts 1/3 · Print pages 1–3" in pdf.pages[0].text
    assert "last sheet first, and print pages 4–6" in pdf.pages[0].text
    assert "Backs 3/3" in pdf.pages[3].text
    assert pdf.bookmarks == [(0, "Fronts", 0), (0, "Backs", 3)]


def test_only_duplex_asks_the_printer_for_both_sides():
    assert b"/DuplexFlipShortEdge" in Pdf(cards(kit_of(1, backs="duplex", flip="short"))).data
    assert b"/Duplex" not in Pdf(cards(kit_of(1))).data


@pytest.mark.parametrize(
    "choices", [{}, {"answers_on_back": True}, {"school": "Rizal Elementary School " * 4}]
)
def test_a_back_that_drifts_two_millimetres_loses_nothing(choices):
    page = Pdf(cards(kit_of(1, paper="a5", **choices))).pages[1]
    picture = page.render(4).crop((0, 4 * 12, round(4 * page.width), round(4 * page.height)))
    ink = ink_box(picture, 4, 4)
    left, top = 74, 105 - 88.9 - 12
    assert left + 3 < ink.x and ink.right < left + 63.5 - 3
    assert top + 3 < ink.y and ink.bottom < top + 88.9 - 3


def test_all_backs_are_alike():
    first, second = Pdf(cards(kit_of(18))).pages[2:]
    under_the_caption = (0, 30, 420, 594)
    assert not ImageChops.difference(
        *(page.render().crop(under_the_caption) for page in (first, second))
    ).getbbox()


def test_cut_marks_show_on_the_dark_bleed():
    kit = kit_of(1, bleed=3, backs="none")
    corner = impose(kit.options, 1).cells[0]
    picture = Pdf(cards(kit)).pages[0].render(12).convert("L")
    across_an_arm = picture.crop(
        [round(12 * mm) for mm in (corner.x - 1, corner.y - 2, corner.x + 1, corner.y - 1)]
    )
    darkest, lightest = across_an_arm.getextrema()
    assert darkest < 70 and lightest > 240
