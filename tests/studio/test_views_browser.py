import re

import pytest
from playwright.sync_api import expect

from cardforge.app.decks import load_deck
from cardforge.base.bundled import DECKS
from cardforge.base.wording import load_wording
from cardforge.game.board import Bell
from tests.support.browser import LAPTOP, PHONE, assert_accessible, assert_fits
from tests.support.steps import button, card, expect_told
from tests.support.studio_calls import DECK, change_outside, save_deck, text_of, titles


def test_the_wall_copies_moves_deletes_adds_and_undoes(studio, visit, deck_file):
    page = visit(studio(deck_file).address)
    expect(card(page, "1,").locator("img")).to_have_js_property("naturalHeight", 240)
    card(page, "1,").drag_to(card(page, "3,"))
    expect_told(page, "Card 1 is now card 3.")
    page.keyboard.press("Shift+ArrowLeft")
    expect_told(page, "Card 3 is now card 2.")
    button(page, "Copy card 2").click()
    expect(card(page, "3, First sum")).to_contain_text("Worth a look")
    button(page, "Delete card 1").click()
    expect_told(page, "Card 1 was deleted.")
    assert titles(deck_file) == ["First sum", "First sum", "Panes"]

    for _ in range(4):
        page.keyboard.press("Control+z")
    expect(page.locator(".page-head").get_by_role("button", name="Undo")).to_be_disabled()
    assert text_of(deck_file) == DECK
    expect(page.locator("#notices")).to_be_empty()

    button(page, "Ten more like card 1").click()
    page.get_by_role("dialog").get_by_role("checkbox").first.uncheck()
    button(page, "Add 9 cards").click()
    expect_told(page, "9 cards were added.")
    button(page, "Ready-made cards").click()
    page.get_by_role("dialog").get_by_role("checkbox", disabled=False).first.check()
    button(page, "Add 1 card").click()
    expect(card(page, "13,")).to_be_focused()


def test_changes_from_outside_show_by_themselves_errors_included(studio, visit, deck_file):
    running = studio(deck_file)
    page = visit(running.address, outages=True)
    expect(card(page, "2, Window")).to_be_visible()
    change_outside(deck_file, "Friday Race", "<img src=x> & co")
    change_outside(deck_file, "6+4=4", "4-6=0")
    expect(page.get_by_role("heading", level=1)).to_have_text("<img src=x> & co")
    expect(page.locator("#notices")).to_contain_text("This card has no solution.")
    assert_accessible(page)

    page.locator("#notices").get_by_role("link", name="Card 1").click()
    expect(page.get_by_role("textbox", name="Equation")).to_have_value("4-6=0")
    change_outside(deck_file, "4-6=0", "9-3=0")
    expect(page.get_by_role("textbox", name="Equation")).to_have_value("9-3=0")

    page.get_by_label("Title").fill("After a restart")
    running.stop()
    expect(page.get_by_role("alert")).to_contain_text("The studio has stopped.")
    running.start()
    expect(page.get_by_role("alert")).to_have_count(0)
    button(page, "Save card").click()
    expect(card(page, "1, After a restart")).to_be_visible()


def test_without_a_deck_the_first_change_goes_to_a_copy(studio, visit, tmp_path):
    before = titles(DECKS / "classic.yaml")
    page = visit(studio().address + "#/cards")
    button(page, "Delete card 1").click()
    page.get_by_label("Name of the copy").fill("Grade: 5 – Piña")
    page.keyboard.press("Enter")
    expect_told(page, "Card 1 was deleted.")
    expect(page.get_by_role("heading", level=1)).to_have_text("Grade: 5 – Piña")
    assert (titles(tmp_path / "Grade 5 – Piña.yaml"), titles(DECKS / "classic.yaml")) == (before[1:], before)


def test_a_long_deck_draws_only_what_is_near_and_can_be_searched(studio, visit, tmp_path):
    cards = "".join(f"  - {{title: Sum {number}, equation: 6+4=4, move: 1}}\n" for number in range(1, 401))
    page = visit(studio(save_deck(tmp_path, f"cardforge: 1\ncards:\n{cards}")).address)
    expect(page.locator(".tile")).to_have_count(60)
    page.get_by_label("Find a card").fill("sum 399")
    expect(page.locator(".tile")).to_have_count(1)
    button(page, "Move card 399").click()
    button(page, "To the front").click()
    expect(card(page, "1, Sum 399")).to_be_focused()


def test_the_board_is_edited_and_fitted_to_the_lesson(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/board")
    button(page, "Space 6").click()
    page.get_by_label("The bell says").select_option("forward")
    button(page, "Save").click()
    expect(button(page, "Space 6, a bell: MOVE FORWARD 4 SPACES")).to_be_visible()
    button(page, "Spaces: more").click(click_count=3)
    expect(button(page, "Space 13")).to_be_visible()
    board = load_deck(deck_file).board
    assert (board.spaces, board.bell_at(6)) == (15, Bell(6, "forward", 4))

    # A field that someone may be typing in is not replaced when something else changes.
    spaces = page.get_by_label("Spaces", exact=True).element_handle()
    change_outside(deck_file, "9: start", "10: start")
    expect_told(page, "was changed in another program")
    expect(page.get_by_role("button", name="Space 10, a bell")).to_be_visible()
    spaces.fill("70")
    page.keyboard.press("Enter")
    expect(page.get_by_text("It may run past your lesson.")).to_be_visible()
    button(page, "Fit to my lesson").click()
    expect(page.get_by_text("It fits your lesson.")).to_be_visible()
    expect(page.get_by_label("Spaces", exact=True)).to_have_value(str(load_deck(deck_file).board.spaces))


@pytest.mark.parametrize(("size", "language"), [(LAPTOP, "en"), (PHONE, "fil")])
def test_every_view_fits_and_is_accessible(studio, visit, deck_file, size, language):
    address, say = studio(deck_file).address, load_wording(language).say
    page = visit(address, size=size, language=language)
    ready = {
        "cards": page.get_by_text(say("studio.wall.saved_in", name="friday.yaml")),
        "card/2": page.get_by_text(say("studio.suggest.title")),
        "board": page.get_by_text(say("studio.lesson.fits")),
        "print": button(page, say("studio.print.download")),
    }
    for view, sign in ready.items():
        page.goto(f"{address}#/{view}")
        expect(sign).to_be_visible()
        page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
        assert_fits(page)
        assert_accessible(page)
        assert not re.search(r"undefined|NaN|\{\w+\}", page.locator("body").inner_text())


def test_no_view_of_an_empty_deck_speaks_of_yaml(studio, visit, tmp_path):
    address = studio(save_deck(tmp_path, "cardforge: 1\ncards: []\n")).address
    for view in ("cards", "print", "play"):
        page = visit(f"{address}#/{view}")
        expect(page.get_by_text("No cards yet.")).to_be_visible()
        expect(page.locator("code")).to_have_count(0)
        page.close()
