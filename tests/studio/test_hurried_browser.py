"""The studio in the hands of a teacher who double-clicks, reloads, goes back and has two tabs open."""

import re
from itertools import pairwise

from playwright.sync_api import expect

from cardforge.app.decks import load_deck
from cardforge.app.validate import validate
from tests.support.browser import assert_accessible, assert_fits
from tests.support.steps import button, card, expect_told, save, verdict
from tests.support.studio_calls import DECK, change_outside, save_deck, text_of, titles

NARROW = {"width": 320, "height": 640}


def test_a_slow_double_click_deletes_one_card_and_several_go_in_one_step(studio, visit, deck_file):
    page = visit(studio(deck_file).address)
    button(page, "Delete card 1").click()
    expect_told(page, "Card 1 was deleted.")
    button(page, "Delete card 1").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_label("Choose card 1", exact=True).check()
    card(page, "2,").click()
    expect(page.get_by_text("2 cards chosen")).to_be_visible()
    assert_accessible(page)
    button(page, "Delete").click()
    expect_told(page, "2 cards were deleted.")
    page.locator("#toasts").get_by_role("button", name="Undo").click()
    expect_told(page, "Undone.")
    assert titles(deck_file) == ["Window", "Panes"]


def test_back_at_the_moment_of_saving_shows_the_saved_card(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/2")
    # Back overtakes the step to the list of cards, so the page never hears of that step.
    page.add_init_script("addEventListener('hashchange', (e) => e.stopImmediatePropagation(), {once: true})")
    page.reload()
    page.get_by_label("Title", exact=True).fill("Mine")
    change_outside(deck_file, "an old book", "a new book")
    button(page, "Save card").click()
    expect_told(page, "Card 2 is saved")
    page.go_back()
    expect(page.get_by_label("Where it comes from")).to_have_value("a new book")


def test_a_reload_keeps_the_card_and_the_typing_though_the_card_has_moved(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/2")
    page.on("dialog", lambda asking: asking.accept())
    page.get_by_label("Title", exact=True).fill("Mine")
    change_outside(deck_file, "cards:\n", "cards:\n  - {title: New, equation: 9-3=0, move: 1}\n")
    change_outside(deck_file, "an old book", "a new book")
    page.reload()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Mine")
    button(page, "Save card").click()
    expect_told(page, "Card 3 is saved, together with the changes")
    assert titles(deck_file) == ["New", "First sum", "Mine", "Panes"]
    page.go_back()
    expect(page.get_by_label("Where it comes from")).to_have_value("a new book")


def test_a_tab_keeps_its_deck_through_a_restart_and_switches_to_others(studio, visit, tmp_path):
    running = studio()
    page = visit(running.address + "#/home", outages=True)
    page.get_by_role("button", name="Make my own").click()
    page.get_by_label("No cards").check()
    page.get_by_label("Name of the deck").fill("Grade 4 – Piña")
    button(page, "Make the deck").dblclick()
    expect(page.get_by_text("No cards yet.")).to_be_visible()
    running.restart()
    page.reload()
    button(page, "New card").click()
    page.get_by_role("textbox", name="Equation").fill("6+4=4")
    save(page)
    assert [path.name for path in tmp_path.glob("*.yaml")] == ["Grade 4 – Piña.yaml"]
    assert len(load_deck(tmp_path / "Grade 4 – Piña.yaml").cards) == 1

    button(page, "New card").wait_for()
    page.get_by_role("main").get_by_role("link", name="My decks").click()
    page.get_by_label("Grade", exact=True).select_option("1")
    page.get_by_label("Topic").select_option("turns")
    expect(page.get_by_role("button", name="Matchstick Race")).to_have_count(0)
    assert_accessible(page)
    page.get_by_role("button", name="Little Builders").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Little Builders")
    page.go_back()
    page.locator(".deck-tile", has_text="Grade 4 – Piña").click()
    expect(page.get_by_text("1 card ·")).to_be_visible()


def test_every_problem_leads_to_its_mending(studio, visit, tmp_path):
    faulty = DECK.replace("cards:", "teacher: Ana\ncards:").replace("{squares: 3}", "{sqares: 3}")
    path = save_deck(tmp_path, faulty.replace("    move: 1\n", "    move: one\n    level: simple\n"))
    page = visit(studio(path).address)
    notices = page.locator("#notices")
    button(page, "Mend").click()
    button(page, "Leave it out").click()
    expect(button(page, "Mend")).to_have_count(0)
    notices.get_by_role("link", name="Card 2").click()
    expect(verdict(page)).to_contain_text("Proved solvable")
    save(page)
    notices.get_by_role("link", name="Card 1").first.click()
    button(page, "Move: more").click()
    expect(verdict(page)).to_contain_text("Proved solvable")
    save(page)
    expect(notices).to_be_empty()
    assert text_of(path) == DECK.replace("cards:", "# teacher: Ana\ncards:")


def test_a_house_is_drawn_with_sticks_at_any_angle(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/new")
    page.get_by_label("Any angle").check()
    table = page.get_by_role("application")
    on_screen = (
        "(svg, [x, y]) => (({ x, y }) => [x, y])(new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()))"
    )
    corners = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0), (0.45, -0.8)]
    for start, end in pairwise(corners):
        page.mouse.move(*table.evaluate(on_screen, start))
        page.mouse.down()
        page.mouse.move(*table.evaluate(on_screen, end), steps=2)
        page.mouse.up()
    table.press("Enter")
    page.get_by_label("Angle (degrees)", exact=True).fill("-60")
    page.get_by_label("Which way").focus()
    page.get_by_label("Which way").select_option("top-bottom")
    expect(verdict(page)).to_contain_text("Proved solvable")
    assert_accessible(page)
    save(page)
    house = load_deck(deck_file).cards[-1].puzzle.start
    ends = {(round(x, 2), round(y, 2)) for one in house.sticks for x, y in (one[:2], one[2:])}
    assert (len(house.sticks), ends) == (6, {(0, 0), (1, 0), (1, 1), (0, 1), (0.5, -0.87)})
    card(page, "4,").click()
    expect(page.get_by_label("Any angle")).to_be_checked()


def test_a_figure_becomes_a_question_and_loses_its_old_level(studio, visit, deck_file):
    change_outside(deck_file, "    move: 3\n", "    move: 3  # from the book\n    level: hard\n")
    page = visit(studio(deck_file).address + "#/card/2", size=NARROW)
    page.get_by_label("Goal").select_option("ask-squares")
    expect(page.locator(".solution")).to_have_text("5 squares")
    expect(verdict(page)).to_contain_text("(an estimate)")
    chip, saving = page.locator(".chip span").bounding_box(), button(page, "Save card").bounding_box()
    assert chip["x"] + chip["width"] <= saving["x"]
    assert_fits(page)
    save(page)
    changed = load_deck(deck_file).cards[1]
    assert (changed.puzzle.ask.name, changed.level, validate(deck_file)) == ("squares", None, ())
    assert "# from the book" in text_of(deck_file)


def test_new_card_is_a_few_keys_from_any_card(studio, visit):
    page = visit(studio().address + "#/cards/19")
    expect(card(page, "19,")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(card(page, "20,")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(button(page, "New card")).to_be_focused()
    expect(card(page, "20,")).to_have_attribute("href", re.compile("#/card/c"))


def test_back_finds_a_rewritten_card_after_a_restart(studio, visit, deck_file):
    change_outside(deck_file, "  - id: sum\n    title", "  - title")
    running = studio(deck_file)
    page = visit(running.address + "#/card/1", outages=True)
    page.get_by_role("textbox", name="Equation").fill("9-3=0")
    save(page)
    expect(card(page, "1,")).to_be_visible()
    running.restart()
    page.reload()
    expect(card(page, "1,")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("textbox", name="Equation")).to_have_value("9-3=0")
