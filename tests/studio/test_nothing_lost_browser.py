"""What a teacher did on a page outlasts a slip, a reload, and a file that can't be written."""

import os
import re

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from cardforge import load_deck
from cardforge.source import files
from tests.support.browser import PHONE, assert_accessible
from tests.support.steps import (
    begin,
    button,
    card,
    choose,
    downloaded,
    drop,
    expect_told,
    go_to,
    save,
    verdict,
)
from tests.support.studio_calls import DECK, change_outside, save_deck, text_of, titles


def sticks(page):
    return page.locator(".grid [aria-checked=true]")


def test_mending_a_row_keeps_its_level_and_answer(studio, visit, tmp_path):
    sheet = save_deck(tmp_path, "equation,move,level,answer\n6+4=4,one,hard,8-4=4\n", "sheet.csv")
    page = visit(studio(sheet).address + "#/card/1")
    button(page, "Move: more").click()
    expect(verdict(page)).to_contain_text("Proved solvable")
    button(page, "Save card").click()
    button(page, "Make the copy").click()
    expect_told(page, "is saved in")
    [mended] = load_deck(next(tmp_path.glob("*.yaml"))).cards
    assert (mended.level, mended.answer, mended.puzzle.moves.move) == ("hard", "8-4=4", 1)


def test_redrawing_a_faulty_figure_keeps_its_level_and_answer(studio, visit, tmp_path):
    figure, answer = "+--+--+\n|  ?  |\n+--+--+", "+--+--+\n|     |\n+--+--+"
    drawn = {"figure": figure, "answer": answer}
    keys = "".join(
        f"    {key}: |\n      {text.replace(chr(10), chr(10) + '      ')}\n" for key, text in drawn.items()
    )
    path = save_deck(
        tmp_path, f"cardforge: 1\ncards:\n  - level: hard\n    remove: 1\n    goal: {{area: 2}}\n{keys}"
    )
    page = visit(studio(path).address + "#/card/1")
    expect(sticks(page)).to_have_count(6)
    uprights = page.locator(".grid [aria-label*=upright]")
    left, right = (one.bounding_box() for one in uprights.and_(sticks(page)).all())
    page.mouse.click((left["x"] + right["x"] + right["width"]) / 2, left["y"] + left["height"] / 2)
    expect(verdict(page)).to_contain_text("Proved solvable")
    save(page)
    [mended] = load_deck(path).cards
    assert mended.level == "hard" and len(mended.answer) == 6 and len(mended.puzzle.start.sticks) == 7


def test_clear_is_undone_even_after_a_reload(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/2")
    page.on("dialog", lambda asked: asked.accept())
    page.get_by_label("Title", exact=True).press_sequentially("s up")
    button(page, "Clear").click()
    expect(sticks(page)).to_have_count(0)
    page.reload()
    button(page, "Undo").click()
    expect(sticks(page)).to_have_count(12)
    expect(page.get_by_label("Title", exact=True)).not_to_have_value("Window")
    page.keyboard.press("Control+Z")
    expect(page.get_by_label("Title", exact=True)).to_have_value("Window")
    expect(button(page, "Undo")).to_be_disabled()
    page.keyboard.press("Control+y")
    page.keyboard.press("Control+y")
    expect(sticks(page)).to_have_count(0)


def test_a_drawing_outlasts_a_look_at_another_kind_a_new_language_and_cancel(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/new")
    page.get_by_label("Square grid").check()
    page.locator(".grid").click()
    page.get_by_role("radio", name="Equation").check()
    button(page, "Cancel").click()
    button(page, "Keep working").click()
    page.get_by_label("Language of this page").select_option("fil")
    expect(page.get_by_role("heading", level=1)).not_to_have_text("New card")
    page.locator(".kinds input").nth(1).check()
    expect(sticks(page)).to_have_count(1)


def test_save_comes_after_the_form_for_the_keys(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/1")
    page.locator(".words summary").focus()
    for name in ("Cancel", "Save card"):
        page.keyboard.press("Tab")
        expect(button(page, name)).to_be_focused()
        expect(button(page, name)).to_be_in_viewport()


def test_a_hint_for_a_replaced_puzzle_is_asked_about_with_both_cards(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/1")
    page.get_by_label("Hint").fill("Look at the 6")
    change_outside(deck_file, "6+4=4", "9-3=0")
    button(page, "Save card").click()
    expect(page.get_by_role("dialog")).to_contain_text("Hint: Look at the 6")
    expect(page.locator(".rivals img")).to_have_count(2)
    button(page, "Keep both cards").click()
    expect_told(page, "Card 4 is saved")
    first, *_, last = load_deck(deck_file).cards
    assert [(one.puzzle.start, one.hint) for one in (first, last)] == [
        ("9-3=0", ""),
        ("6+4=4", "Look at the 6"),
    ]


@pytest.mark.parametrize(("trouble", "words"), [("read-only", "read-only"), ("locked", "another Cardforge")])
def test_a_card_that_cannot_be_saved_stays_until_it_can(
    studio, visit, deck_file, monkeypatch, trouble, words
):
    page = visit(studio(deck_file).address + "#/card/1")
    page.get_by_label("Title", exact=True).fill("Mine")
    lock = FileLock(deck_file.with_name(".cardforge.lock"))
    with monkeypatch.context() as patch:
        if trouble == "locked":
            patch.setattr(files, "_SECONDS_TO_WAIT", 0.2)
            lock.acquire()
        else:
            # Permissions don't bind an administrator, who may be running this.
            patch.setattr(files.os, "access", lambda path, mode: not (mode == os.W_OK and path == deck_file))
        button(page, "Save card").click()
        expect(page.get_by_role("dialog")).to_contain_text(words, ignore_case=True)
        lock.release()
    assert text_of(deck_file) == DECK
    button(page, "OK").click()
    save(page)
    assert titles(deck_file)[0] == "Mine"


def test_moved_sticks_outlast_a_change_to_another_card_and_a_reload(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/solve/3")
    tally = page.locator(".tally")
    page.get_by_role("application").press("Delete")
    expect(tally).to_contain_text("1 of 2")
    change_outside(deck_file, "  # A gentle start\n", "  - {equation: 9-3=0, move: 1}\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("4 of 4")
    expect(tally).to_contain_text("1 of 2")
    page.reload()
    expect(tally).to_contain_text("1 of 2")
    page.keyboard.press("Z")
    expect(tally).to_contain_text("0 of 2")
    page.get_by_role("application").press("Delete")
    page.get_by_role("link", name="All cards").click()
    page.get_by_role("link", name="Panes").click()
    expect(tally).to_contain_text("0 of 2")


def test_a_long_equation_wraps_on_a_phone_and_can_be_solved_there(studio, visit, tmp_path):
    path = save_deck(tmp_path, "cardforge: 1\ncards: [{equation: 123+456-78=581, remove: 1}]\n")
    page = visit(studio(path).address + "#/solve/1", size=PHONE)
    boxes = page.locator(".table .stick").evaluate_all
    page.wait_for_function(
        "() => document.querySelector('.table .stick')?.getBoundingClientRect().height > 28"
    )
    laid = boxes("(all) => all.map((one) => one.getBoundingClientRect().toJSON())")
    # The middle bar of the 8 in 581: the last flat stick but one, from the left of the lower line.
    lower = [
        box for box in laid if box["width"] > box["height"] and box["y"] > min(one["y"] for one in laid) + 75
    ]
    bar = sorted(
        (box for box in lower if box["x"] > max(one["x"] for one in lower) - 5), key=lambda box: box["y"]
    )[1]
    page.mouse.click(bar["x"] + bar["width"] / 2, bar["y"] + bar["height"] / 2)
    page.locator(".matchbox").click()
    expect(page.locator(".message .right")).to_be_visible()


def test_a_deck_is_deleted_and_brought_back_with_its_game(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/play")
    begin(page, "Rizal", "Mabini")
    button(page, "Leave the game").click()
    choose(page, "Delete this deck")
    button(page, "Delete it").click()
    expect(page.get_by_text("You have none yet")).to_be_visible()
    assert not [*deck_file.parent.glob("*.yaml")]
    button(page, "Undo").click()
    expect(button(page, "Delete friday.yaml")).to_be_visible()
    assert text_of(deck_file) == DECK and deck_file.with_name("friday.game.yaml").exists()
    assert_accessible(page)
    assert downloaded(page, "Download all my work").suggested_filename == "cardforge-work.zip"


def test_the_games_of_another_deck_are_found_and_the_open_deck_comes_back(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "?deck=ready:classic#/play")
    page.get_by_label("Class or name of this game").fill("Rosal")
    begin(page, "Rizal", "Mabini")
    page.goto(page.url.partition("?")[0] + "#/play")
    expect(page.locator(".saved-games h3")).to_have_text("Rosal")
    button(page, "Show: Matchstick Race").click()
    with page.expect_download() as saved:
        button(page, "Download Rosal").click()
    assert saved.value.suggested_filename == "classic.game.yaml"
    go_to(page, "Cards")
    expect(card(page, "3, Panes")).to_be_visible()


def test_a_search_stays_with_its_deck_and_hides_no_card_that_is_deleted(studio, visit, tmp_path):
    cards = "".join(f"  - {{title: Sum {n}, equation: {n}+4=4, move: 1}}\n" for n in range(1, 31))
    path = save_deck(tmp_path, f"cardforge: 1\ncards:\n{cards}")
    page = visit(studio(path).address)
    for number in (1, 22):
        page.get_by_label(f"Choose card {number}", exact=True).check()
    page.get_by_label("Find a card").fill("Sum 22")
    button(page, "Delete").click()
    expect_told(page, "Card 22 was deleted.")
    assert "Sum 1" in titles(path) and "Sum 22" not in titles(path)
    go_to(page, "Home")
    page.get_by_role("button", name="Matchstick Marathon").click()
    expect(page.get_by_label("Find a card")).to_have_value("")


def test_a_name_that_cannot_be_printed_is_not_taken(studio, visit, deck_file):
    page = visit(studio(deck_file).address)
    button(page, "Title, language and author").click()
    page.get_by_label("Title of the game").fill("Piña ★ 🔥")
    button(page, "Save").click()
    expect(page.get_by_role("dialog").last).to_contain_text("🔥")
    button(page, "OK").click()
    page.get_by_label("Title of the game").fill("Piña ★")
    button(page, "Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Piña ★")


@pytest.mark.parametrize(("is_undone", "heading"), [(True, "week 3"), (False, "Brand new")])
def test_a_decks_choices_are_deleted_and_brought_back_with_it(studio, visit, deck_file, is_undone, heading):
    page = visit(studio(deck_file).address + "#/print")
    page.get_by_label("Grade", exact=True).select_option("4")
    page.locator(".class-cards select").first.select_option("3")
    choose(page, "Delete this deck")
    button(page, "Delete it").click()
    expect_told(page, "was deleted")
    if is_undone:
        button(page, "Undo").click()
        expect(button(page, "Delete friday.yaml")).to_be_visible()
    else:
        drop(page, DECK.replace("Friday Race", "Brand new"))
    go_to(page, "Print")
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)


def test_a_file_that_is_dropped_on_a_card_is_opened(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/cards")
    drop(page, DECK.replace("Friday Race", "Brand new"), "new.yaml", on=card(page, "1,"))
    expect(page).to_have_title(re.compile("Brand new"))


def test_what_a_view_still_asks_of_a_deck_that_is_being_deleted_troubles_nobody(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/print")
    held = []
    page.route("**/api/deck?deck=ready*", lambda route: held.append(route))
    choose(page, "Delete this deck")
    with page.expect_request("**/api/deck?deck=ready*"):
        button(page, "Delete it").click()
    page.evaluate("addEventListener('unhandledrejection', () => (window.hasHeardNo = true))")
    page.get_by_label("Grade", exact=True).select_option("4")
    page.wait_for_function("() => window.hasHeardNo")
    held[0].continue_()
    expect_told(page, "was deleted")
    expect(page.get_by_role("dialog")).to_have_count(0)
