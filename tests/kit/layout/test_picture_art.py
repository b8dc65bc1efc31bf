"""Equations read across a desk on every piece, up to the longest that the first release printed."""

from dataclasses import replace

import pytest
from PIL import ImageChops

import cardforge
from cardforge.app.build import make_kit
from cardforge.app.kits import preview_kit, render
from cardforge.base.phrase import phrase
from cardforge.drawing.scene import Document, Sheet
from cardforge.drawing.theme import WHITE
from cardforge.kit.cards.back import back_sheet, card_back
from cardforge.kit.cards.face import card_face, card_sheet, small_stick_warnings
from cardforge.kit.layout.picture_art import SMALL_STICK, row_extent, wrapped
from cardforge.puzzles.equations.picture import backdrop, symbol_picture
from tests.support.pdfs import Pdf
from tests.support.sample_kits import ONE_OF_EACH, WINDOW, answers, sample_kit, slides, worksheet
from tests.support.scenes import boxes_of, sticks_in

SEVEN = ["7=5-1-1, move: 1", "8+3-4=0, move: 1", "11+1=13, move: 1, allow: all", "12x3=38, remove: 1"]


def rendered(sheet, per_mm=4):
    return Pdf(Document("", [sheet], phrase(""))).pages[0].render(per_mm)


def row_of(kit, proved):
    return [stick for stick in sticks_in(kit, card_sheet(kit, proved).items) if stick.bold]


@pytest.mark.parametrize("language", ["en", "fil"])
@pytest.mark.parametrize("backs", ["hand", "none"])
def test_seven_symbols_have_digits_of_sixteen_millimetres(language, backs):
    sample = sample_kit(*(f"equation: {card}" for card in SEVEN))
    kit = preview_kit(sample.deck, sample.cards, language=language, backs=backs, school="Rizal School")
    assert all(row_of(kit, proved)[0].length >= 8 for proved in kit.cards)


@pytest.mark.parametrize("deck", ["classic", "equations"])
def test_every_bundled_equation_is_one_row(deck):
    kit = make_kit(deck)
    for proved in (one for one in kit.cards if isinstance(one.card.puzzle.start, str)):
        sticks, start = row_of(kit, proved), proved.card.puzzle.start
        assert len(sticks) == len(symbol_picture(start).sticks)
        assert max(one.y for one in sticks) - min(one.y for one in sticks) <= 2.01 * sticks[0].length
        assert len(start) > 7 or sticks[0].length >= 8


@pytest.mark.parametrize("piece", [worksheet, slides])
def test_other_pieces_draw_it_as_large(piece):
    kit = sample_kit("equation: 7=5-1-1, move: 1", "equation: 1234+4321=5553, move: 1")
    first = next(iter(piece(kit).sheets))
    assert min(stick.length for stick in sticks_in(kit, first.items) if stick.bold) >= 8


def test_each_number_has_one_plate_that_holds_all_its_places():
    picture = symbol_picture("41+18")
    plates, places, _ = backdrop(picture)
    assert len(plates) == 2 and len(places) == 3 + 5 + 5
    inside = [
        sum(box.x < one[0] and one[2] < box.right for one in (*picture.sticks, *places)) for box in plates
    ]
    assert inside == [14, 14]
    assert backdrop(symbol_picture("VI+IV")) == ((), (), ())


def test_the_plates_are_printed():
    kit = sample_kit("equation: 41+18=58, move: 2")
    assert len(boxes_of(card_sheet(kit, kit.cards[0]).items[-1:], fill=WHITE)) == 3


@pytest.mark.parametrize("theme", ["colour", "black-and-white", "ink-saver"])
@pytest.mark.parametrize("look", ["match", "popsicle"])
def test_every_stick_survives_a_photocopier_that_drops_light_greys(theme, look):
    kit = sample_kit("equation: 7=5-1-1, move: 1", theme=theme, sticks=look)
    copy = rendered(card_sheet(kit, kit.cards[0]), 12).convert("L").point(lambda grey: 255 * (grey < 150))
    for stick in row_of(kit, kit.cards[0]):
        middle = copy.crop([round(12 * mm) for mm in (stick.x - 1, stick.y - 1, stick.x + 1, stick.y + 1)])
        assert middle.histogram()[255] / 12**2 > 0.6


def test_division_shows_as_pupils_write_it():
    assert len(backdrop(symbol_picture("8/4=2")).divisions) == 1
    assert "8 ÷ 4 = 2" in Pdf(answers(sample_kit("equation: 8/4=3, move: 1"))).text


def test_only_a_card_that_gains_by_it_is_turned():
    cards = "equation: 6+4=4, move: 1", f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}"
    kit = sample_kit(*cards, "equation: '58', move: 1, goal: {number: largest}")
    assert [card_sheet(kit, proved).width for proved in kit.cards] == [88.9, 63.5, 63.5]


def test_a_turned_card_has_both_tops_at_one_edge():
    kit = sample_kit("equation: 6+4=4, move: 1", answers_on_back=True)
    for placed, upright, angle in ((card_face, card_sheet, 90), (card_back, back_sheet, -90)):
        on_paper = rendered(Sheet(63.5, 88.9, placed(kit, kit.cards[0])), 10).rotate(angle, expand=True)
        difference = ImageChops.difference(on_paper, rendered(upright(kit, kit.cards[0]), 10)).convert("L")
        assert sum(difference.histogram()[128:]) < 0.01 * difference.width * difference.height


LONG_SUM = "1111+2222+3333+4444+1111+2222+1111+6=15563"
LONGEST = (
    f"equation: {'8888+' * 13}8886=124433, move: 1",
    f"equation: {'XXVIII+' * 12}XXVIII=CCCLXVI, move: 1",
    f"equation: {'1+' * 24}1=25, move: 1, allow: upside-down, trick: none",
    f"sticks: {[[x, 0, x + 1, 0] for x in range(34)]}, move: 1, trick: none",
    f"sticks: {[[0, y, 0, y + 1] for y in range(30)]}, move: 1, trick: none",
)


def test_a_long_equation_is_printed_with_a_warning(tmp_path):
    deck = tmp_path / "deck.yaml"
    deck.write_text(f"cardforge: 1\ncards:\n  - {{equation: {LONG_SUM}, move: 1}}\n", encoding="utf-8")
    [warning] = cardforge.validate(deck)
    assert (warning.code, warning.severity, warning.where.line) == ("small_sticks", "warning", 3)
    assert "only 3.9 mm" in str(warning)
    built = cardforge.build(deck, tmp_path / "kit", only=["cards"])
    assert small_stick_warnings(built.kit) == [warning]


def test_usual_cards_get_no_warning():
    assert small_stick_warnings(sample_kit(*ONE_OF_EACH)) == []


@pytest.mark.parametrize("piece", ["cards", "answers", "worksheet", "slides"])
def test_the_largest_puzzles_are_in_every_piece(piece):
    printed = render(sample_kit(*LONGEST, answers_on_back=True), [piece])[f"{piece}.pdf"]
    assert "CCCLXIV" in Pdf(printed).text


def test_a_row_is_wrapped_only_where_its_sticks_would_be_small_and_only_before_a_sign():
    row = symbol_picture(LONG_SUM)
    just_enough = row_extent(row).width * SMALL_STICK
    assert wrapped(row, just_enough + 0.1, 100) is row
    lines = wrapped(row, 75, 30)
    assert replace(lines, breaks=()) == row and [LONG_SUM[at] for at in lines.breaks] == ["+", "+"]
    assert min(75 / row_extent(lines).width, 30 / row_extent(lines).height) > SMALL_STICK
