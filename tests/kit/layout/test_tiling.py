import pytest
from PIL import Image, ImageChops, ImageFilter

from cardforge.app.kits import preview_kit, render
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Sheet, Style, Text
from cardforge.export.tiles import text_boxes, tile
from cardforge.kit.board.sheet import board_sheet
from cardforge.kit.layout.tiling import sheets_needed, tiled
from cardforge.model.deck import Deck
from tests.support.pdfs import Pdf, assert_printable

DECK = Deck("Test Race", ())
PER_MM = 2


def as_pdf(sheets):
    return Pdf(Document("", sheets, phrase("")))


def cut_out(page, tiling, one):
    """What a teacher has after cutting: the tile's window, upright."""
    picture, paper = page.render(PER_MM), tiling.surface.page
    x, y = paper.area.x, paper.area.y
    if tiling.surface.sideways and page.width < page.height:
        picture, x, y = picture.rotate(90, expand=True), paper.area.y, paper.width - paper.area.right
    place = tiling.place_of(one)
    per_mm = max(picture.size) / max(paper.width, paper.height)
    box = [per_mm * side for side in (x + place.x, y + place.y, x + place.right, y + place.bottom)]
    return picture.resize((round(place.width * PER_MM), round(place.height * PER_MM)), box=box)


@pytest.mark.parametrize(
    "choices",
    [{"paper": "a4"}, {"paper": "long"}, {"paper": "letter", "margin": "inkjet"}, {"paper": "a5"}],
    ids=str,
)
def test_the_boards_tiles_join_into_the_whole_board(choices):
    kit = preview_kit(DECK, **choices)
    board = board_sheet(kit)
    pdf, tiling = as_pdf(tiled(kit, board, "Board")), tile(board.width, board.height, kit.options.page)
    assert_printable(pdf, kit.options.page, per_mm=2)
    whole = as_pdf([board]).pages[0].render(PER_MM)
    joined = Image.new("RGB", whole.size, "magenta")
    for page, one in zip(pdf.pages[:-1], tiling.tiles, strict=True):
        assert one.name in page.text and one.name in pdf.pages[-1].text
        joined.paste(cut_out(page, tiling, one), (round(one.window.x * PER_MM), round(one.window.y * PER_MM)))
    blurred = (picture.filter(ImageFilter.BoxBlur(2)) for picture in (joined, whole))
    wrong = sum(ImageChops.difference(*blurred).convert("L").histogram()[60:])
    # What differs is the join marks and cut lines.
    assert wrong < 0.001 * len(tiling.tiles) * whole.width * whole.height


def test_a_picture_that_fits_is_one_sheet_with_no_map():
    kit, picture = preview_kit(DECK), Sheet(280, 100, (shapes.circle((9, 9), 5, Style("#000000")),))
    assert len(tiled(kit, picture, "Strip")) == sheets_needed(280, 100, kit.options.page) == 1


def test_a_picture_of_too_many_sheets_is_refused():
    with pytest.raises(CardforgeError, match="the most is 400"):
        tiled(preview_kit(DECK), Sheet(9000, 9000, ()), "Board")


@pytest.mark.parametrize("language", ["en", "fil"])
@pytest.mark.parametrize("margin", ["normal", "inkjet"])
@pytest.mark.parametrize("paper", ["a4", "letter", "legal", "long", "a3"])
def test_no_join_of_the_classic_board_cuts_a_word(paper, margin, language):
    kit = preview_kit(DECK, paper=paper, margin=margin, language=language)
    board = board_sheet(kit)
    words = list(text_boxes(board.items))
    assert len(words) > 77
    for one in tile(board.width, board.height, kit.options.page, words).tiles:
        assert not any(box.x < one.part.x < box.right or box.y < one.part.y < box.bottom for box in words)


def test_a_join_steps_round_the_pictures_own_words():
    kit = preview_kit(DECK)
    picture = Sheet(400, 150, (Text(199, 70, "UNCUT", kit.theme.bold, 30, "#000000", "middle"),))
    with as_pdf(tiled(kit, picture, "Board", with_map=False)).plumbed() as document:
        assert ["UNCUT" in page.extract_text() for page in document.pages] == [True, False]


def test_a_label_with_no_room_is_left_out():
    kit = preview_kit(DECK, paper="105x148", language="fil")
    pdf = as_pdf(
        tiled(kit, Sheet(150, 80, ()), "Napakahabang pangalan ng isang larawan " * 9, with_map=False)
    )
    assert [page.text for page in pdf.pages] == ["A1", "A2"]


def test_the_kits_own_words_are_not_the_teachers_to_shorten():
    with pytest.raises(CardforgeError) as caught:
        render(preview_kit(DECK, paper="100x100", language="fil"), ["board"])
    assert "larger paper" in caught.value.problems[0].hint
