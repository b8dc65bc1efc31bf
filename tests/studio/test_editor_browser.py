import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from cardforge.app.decks import load_deck
from cardforge.app.validate import validate
from cardforge.puzzles.figures.drawing_writer import write_drawing
from tests.support.steps import button, save, verdict
from tests.support.studio_calls import DECK, change_outside, text_of


def middle_of(page, row, place):
    box = page.get_by_role("checkbox", name=f"Row {row}, place {place},").locator(".halo").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_card_is_drawn_proved_saved_and_found_in_the_pdf(studio, visit, deck_file):
    page = visit(studio(deck_file).address)
    button(page, "New card").click()
    page.get_by_label("Square grid").check()
    for row in (3, 5):
        page.mouse.move(*middle_of(page, row, 2))
        page.mouse.down()
        page.mouse.move(*middle_of(page, row, 4), steps=8)
        page.mouse.up()
    for place in (2, 3, 4, 5):
        page.mouse.click(*middle_of(page, 4, place))
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(10)
    page.get_by_role("button", name=re.compile(r"Remove 2 sticks to leave exactly 2 squares")).first.click()
    expect(verdict(page)).to_contain_text("Proved solvable")
    expect(page.get_by_label("Remove", exact=True)).to_have_value("2")
    page.get_by_label("Title").fill("Tatlong <b>bahay</b> & ñ")
    save(page)

    assert "+--+--+--+\n      |  |  |  |\n      +--+--+--+\n" in text_of(deck_file)
    assert validate(deck_file) == () and text_of(deck_file).startswith(DECK[: DECK.index("board:")])
    expect(page.get_by_role("link", name="Card 4, Tatlong <b>bahay</b> & ñ")).to_be_focused()

    page.get_by_role("link", name="Print").click()
    page.get_by_label("Paper").select_option("long")
    expect(page.get_by_role("img", name="Page 1 of")).to_have_js_property("naturalWidth", 1020)
    with page.expect_download() as download:
        button(page, "Download PDF").click()
    assert download.value.suggested_filename == "friday-cards.pdf"
    with pdfplumber.open(download.value.path()) as pdf:
        words = " ".join(pdf.pages[0].extract_text(use_text_flow=True).split())
        assert (pdf.pages[0].width, pdf.pages[0].height) == pytest.approx((612, 936))
    assert "Tatlong <b>bahay</b> & ñ Remove 2 sticks to leave exactly 2 squares" in words


def test_a_figure_is_drawn_with_the_keys_alone(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/new")
    page.get_by_label("Triangle grid").press("Space")
    for key in ("Tab", "Space", "ArrowDown", "Space", "ArrowRight", "Enter", "ArrowRight", "Space", "Space"):
        page.keyboard.press(key)
    page.get_by_label("Goal").select_option("mirror")
    page.get_by_label("Which way").select_option("top-bottom")
    expect(verdict(page)).to_contain_text("Proved solvable")
    save(page)
    assert write_drawing(load_deck(deck_file).cards[-1].puzzle.start.sticks) == "+---+\n \\ /\n  +\n"


def test_typing_proves_at_once_and_no_work_is_lost_unasked(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/1")
    page.get_by_role("button", name="8-4=4").click()
    expect(page.get_by_role("button", pressed=True)).to_have_accessible_name(re.compile("8-4=4"))
    page.get_by_role("textbox", name="Equation").fill("4-6=0")
    expect(verdict(page)).to_contain_text("No solution")
    button(page, "Save card").click()
    button(page, "Keep working").click()
    button(page, "Move: more").click()
    expect(verdict(page)).to_contain_text("Proved solvable")

    page.get_by_role("link", name="Board").click()
    button(page, "Keep working").click()
    page.get_by_label("Language of this page").select_option("fil")
    expect(page.get_by_role("textbox", name="Ekwasyon")).to_have_value("4-6=0")
    page.get_by_label("Wika ng pahinang ito").select_option("en")
    assert text_of(deck_file) == DECK
    save(page)
    assert text_of(deck_file) == DECK.replace("6+4=4\n    move: 1", "4-6=0\n    move: 2")


def test_a_clash_is_put_to_the_user(studio, visit, deck_file):
    page = visit(studio(deck_file).address)
    outcomes = {
        "Drop mine": ["Theirs", "Window", "Panes"],
        "Keep mine": ["Theirs", "Mine", "Panes"],
        "Keep both cards": ["Theirs", "Mine", "Theirs", "Mine"],
    }
    for (choice, titles), title in zip(outcomes.items(), ("First sum", "Window", "Panes"), strict=True):
        page.get_by_role("link", name=title).click()
        page.get_by_label("Title", exact=True).fill("Mine")
        change_outside(deck_file, title, "Theirs")
        theirs = text_of(deck_file)
        button(page, "Save card").click()
        expect(page.get_by_role("dialog", name="Changed in two places")).to_be_visible()
        assert text_of(deck_file) == theirs
        button(page, choice).click()
        expect(page.get_by_role("heading", name="Friday Race")).to_be_visible()
        assert [card.title for card in load_deck(deck_file).cards] == titles


def test_sticks_go_at_half_steps_and_a_coin_between_them(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/new", size={"width": 1280, "height": 1100})
    page.get_by_label("Square grid").check()
    (x, _), (_, above), (_, below) = middle_of(page, 5, 4), middle_of(page, 4, 4), middle_of(page, 6, 4)
    for row, place in ((4, 4), (4, 5), (5, 4)):
        page.mouse.click(*middle_of(page, row, place))
    page.get_by_label("half a length").check()
    page.mouse.click(x, below)
    page.get_by_label("Goal").select_option("shape")
    page.get_by_label("Which").select_option("same")
    page.get_by_label("A coin must end up outside").check()
    page.get_by_label("Coin", exact=True).check()
    page.evaluate("scrollTo(0, 0)")
    page.mouse.click(x, above)
    expect(verdict(page)).to_contain_text("Proved solvable")
    save(page)
    start = load_deck(deck_file).cards[-1].puzzle.start
    assert (start.sticks[2], start.coin, start.half_steps) == ((0.5, 0, 0.5, 1), (0.5, -0.5), True)


def test_a_card_deleted_elsewhere_is_never_saved_over_its_neighbour(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/1")
    page.get_by_label("Title", exact=True).fill("Mine")
    change_outside(deck_file, DECK[DECK.index("  - id: sum") : DECK.index("  - id: window")], "")
    button(page, "Save card").click()
    button(page, "Keep mine").click()
    expect(page.get_by_role("heading", name="Friday Race")).to_be_visible()
    assert [card.title for card in load_deck(deck_file).cards] == ["Window", "Panes", "Mine"]


def test_the_editor_waits_while_the_file_cannot_be_read(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/1")
    expect(verdict(page)).to_contain_text("Proved solvable")
    change_outside(deck_file, DECK, "cards: [")
    expect(page.locator("#toasts")).to_contain_text("was changed in another program")
    change_outside(deck_file, "cards: [", DECK.replace("6+4=4", "9-3=0"))
    expect(page.get_by_role("textbox", name="Equation")).to_have_value("9-3=0")


def test_words_written_for_the_card_as_it_was_are_put_to_the_user(studio, visit, deck_file):
    words = "    text: Move one.\n    translations: {fil: {title: Una, text: Ilipat ang isa.}}\n"
    change_outside(deck_file, "    move: 1\n", "    move: 1\n" + words)
    page = visit(studio(deck_file).address + "#/card/1")
    listed = page.get_by_role("dialog").get_by_role("listitem")
    page.get_by_label("Title", exact=True).fill("Second sum")
    button(page, "Save card").click()
    expect(listed).to_have_text([re.compile("Title, in Filipino.*Una")])
    button(page, "Keep them").click()

    page.get_by_role("link", name="Second sum").click()
    page.get_by_role("textbox", name="Equation").fill("4-6=0")
    button(page, "Move: more").click()
    button(page, "Save card").click()
    expect(listed).to_contain_text(["Move one.", "Ilipat ang isa."])
    button(page, "Remove them").click()
    expect(page.get_by_role("heading", name="Friday Race")).to_be_visible()
    card = load_deck(deck_file).cards[0].in_language("fil")
    assert (card.title, card.text, card.puzzle.moves.move) == ("Una", "", 2)
