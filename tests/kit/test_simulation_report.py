import math
from dataclasses import replace

import pytest

from cardforge import simulate, write_report
from cardforge.app.decks import load_deck
from cardforge.base.problems import CardforgeError
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.pace import Pace
from cardforge.model.paper import Page
from tests.support.pdfs import Pdf, assert_printable


def test_the_report_shows_the_simulations_figures(tmp_path):
    simulation = simulate(players=2)
    write_report(simulation, tmp_path / "report.pdf")
    text = Pdf(tmp_path / "report.pdf").text
    assert f"{math.ceil(simulation.minutes.median)} minutes or less for half the games" in text
    assert "Seat 1: 52% Seat 2: 48%" in text
    assert simulation.assumptions in text


@pytest.mark.parametrize(
    ("board", "rate", "language"),
    [(Board(3), 0, "en"), (CLASSIC_BOARD, 0.03, "fil"), (Board(300), (1, 0.9, 0.8, 0.7, 0.6, 0), "fil")],
)
def test_it_is_one_page_even_of_small_paper(board, rate, language, tmp_path):
    simulation = simulate(replace(load_deck(), board=board), 6, Pace(rate))
    write_report(simulation, tmp_path / "report.pdf", paper="a5", language=language, theme="ink-saver")
    pdf = Pdf(tmp_path / "report.pdf")
    assert len(pdf.pages) == 1
    assert_printable(pdf, Page("a5", 148, 210))


def test_a_game_that_never_ends_has_no_report(tmp_path):
    with pytest.raises(CardforgeError, match="never ends"):
        write_report(simulate(pace=Pace(0)), tmp_path / "report.pdf")
