import pytest

from cardforge.app.class_kit import most_spaces
from cardforge.base.phrase import phrase
from cardforge.drawing.scene import Document
from cardforge.game.board import Board
from cardforge.game.board_fit import SHORTEST, design
from cardforge.kit.board.one_sheet import fits_one_sheet, one_sheet_board
from cardforge.model.paper import Page
from tests.support.pdfs import Pdf, assert_printable
from tests.support.sample_kits import sample_kit

PAPERS = [Page("a4", 210, 297), Page("letter", 215.9, 279.4, foot=15), Page("long", 215.9, 330.2)]


@pytest.mark.parametrize("page", PAPERS, ids=lambda page: page.name)
@pytest.mark.parametrize("language", ["en", "fil"])
def test_the_shortest_and_the_longest_board_are_legible_on_one_sheet(page, language):
    most = most_spaces(sample_kit(page=page))
    assert most >= 48 and not fits_one_sheet(Board(3 * most), page)
    for board in design(SHORTEST), design(most):
        kit = sample_kit(page=page, language=language, deck={"board": board})
        pdf = Pdf(Document("", [one_sheet_board(kit, 6, "Mine")], phrase("lesson.how_to_print")))
        assert_printable(pdf, page)
        assert {str(space) for space in range(1, board.finish)} <= set(pdf.text.split())
