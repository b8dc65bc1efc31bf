"""The class form on Print, and the lesson's values on Board, in a browser."""

import re

from playwright.sync_api import expect

from cardforge import load_deck, new_deck
from tests.support.pdfs import Pdf
from tests.support.steps import button, card, choose, downloaded, expect_told, go_to, with_two_classes


def total(page, words):
    return page.locator(".class-totals li", has_text=words).locator("strong")


def test_the_totals_on_the_screen_are_those_of_the_download(studio, visit):
    page = visit(studio(None).address + "#/print")
    page.get_by_label("How many pupils").fill("1")
    expect(page.locator(".class-kit")).to_contain_text("at least 2 pupils", ignore_case=True)
    page.get_by_label("How many pupils").fill("20")
    page.get_by_label("Lesson, in minutes").fill("40")
    expect(page.get_by_label("Whole class")).to_be_checked()
    page.get_by_label("At tables").check()
    expect(total(page, "dice")).to_have_text("2")
    page.reload()
    expect(page.get_by_label("How many pupils")).to_have_value("20")
    expect(total(page, "dice")).to_have_text("2")
    with page.expect_download() as saved:
        button(page, "Download the class kit").click()
    pdf = Pdf(saved.value.path())
    expect(total(page, "sheets")).to_have_text(str(len(pdf.pages)))
    assert "20 pupils · 40 minutes" in pdf.pages[0].text
    page.get_by_label("We have a projector").check()
    expect(page.get_by_label("Whole class")).to_be_checked()
    expect(total(page, "sheets")).to_have_text("4")
    button(page, "Play it on the projector").click()
    expect(page).to_have_url(re.compile("classic-game-day.yaml.*#/play/whole/20"))
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("(game day)")
    go_to(page, "Print")
    expect(page.get_by_role("heading", level=1)).to_have_text("Print “Matchstick Race”")
    expect(page).to_have_url(re.compile("deck=ready%3Aclassic#/print"))


def test_a_grade_gets_the_cards_of_a_week_and_a_topic(studio, visit):
    page = visit(studio(None).address + "#/print")
    form = page.locator(".class-kit")
    form.get_by_label("Grade").select_option("4")
    expect(form).to_contain_text("grade 4’s cards for week 1")
    form.get_by_label("Cards", exact=True).select_option("3")
    form.get_by_label("Topic").select_option("perimeter")
    with page.expect_download() as saved:
        button(page, "Download the class kit").click()
    assert saved.value.suggested_filename == "grade-4-perimeter-week-3-class.pdf"
    assert "Perimeter: grade 4, week 3" in Pdf(saved.value.path()).pages[0].text
    form.get_by_label("Grade").select_option("1")
    expect(form).to_contain_text("grade 1’s cards for week 3")
    expect(form).to_contain_text("there is no clock")
    button(page, "Play it on the projector").click()
    expect(page).to_have_url(re.compile("grade-1-week-3-game-day.yaml.*#/play"))
    expect(page.locator(".team-name")).to_have_count(4)
    page.locator(".begin button").click()
    for number in (1, 2):
        page.get_by_role("button", name=re.compile("^Roll")).first.click()
        expect(page.locator(".card-scene")).to_contain_text(f"Card {number}")
        expect(page.locator(".card-scene .clock")).to_be_hidden()
        button(page, "Move the tokens").click()


def test_a_small_deck_is_offered_more_cards(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/print")
    page.get_by_label("Board and rules").select_option("fitted")
    expect(page.locator(".class-kit .notice")).to_contain_text("this lesson needs")
    page.get_by_label("Add new cards", exact=True).check()
    expect(page.locator(".class-kit")).to_contain_text("new cards were made")
    expect(page.locator(".class-kit .notice")).to_have_count(0)


def test_a_view_that_is_left_while_it_loads_plans_no_lesson(studio, visit, deck_file):
    page, held, asked = visit(studio(deck_file).address + "#/cards"), [], []
    page.route("**/api/class/choices*", lambda route: held.append(route))
    page.on("request", lambda request: asked.append(request.url))
    with page.expect_request("**/api/class/choices*"):
        page.locator("#bar").get_by_role("link", name="Print").click()
    go_to(page, "Cards")
    expect(card(page, "1,")).to_be_visible()
    with page.expect_response("**/api/class/choices*"):
        held[0].continue_()
    page.wait_for_timeout(1000)  # the view would ask after a quarter of a second
    assert [address for address in asked if "/api/print/piece" in address] == []


def test_the_board_page_saves_what_is_typed_and_loses_no_bell(studio, visit, deck_file):
    page, bells = visit(studio(deck_file).address + "#/board"), load_deck(deck_file).board.bells
    for label, value in ("Minutes to play", "25"), ("Tokens", "3"), ("Spaces", "3"):
        page.get_by_label(label, exact=True).fill(value)
        page.keyboard.press("Enter")
    expect(page.get_by_text("2 bells are past the finish now")).to_be_visible()
    page.get_by_label("Spaces", exact=True).fill("30")
    page.keyboard.press("Enter")
    expect(button(page, "Space 28")).to_be_visible()
    button(page, "Add a bell").click()
    page.get_by_label("On space", exact=True).fill("4")
    button(page, "Save").click()
    expect(page.get_by_text("Space 4 has a bell already")).to_be_visible()
    page.get_by_label("On space", exact=True).fill("20")
    button(page, "Save").click()
    expect(page.get_by_role("button", name="Space 20, a bell")).to_be_visible()
    deck = load_deck(deck_file)
    assert (deck.minutes, deck.players, deck.board.bells[:2]) == (25, 3, bells)
    page.reload()
    expect(page.get_by_label("Minutes to play", exact=True)).to_have_value("25")


def test_the_tables_levels_outlast_a_smaller_class(studio, visit):
    page = visit(studio(None).address + "#/print")
    page.get_by_label("How many pupils").fill("20")
    page.get_by_label("At tables").check()
    expect(total(page, "dice")).to_have_text("2")
    page.get_by_text("Levels, sticks, desks and pace").click()
    page.get_by_label("Level of the cards").select_option("mixed")
    page.get_by_label("Table 2").select_option("medium")
    page.get_by_label("How many pupils").fill("9")
    expect(total(page, "die")).to_have_text("1")
    page.get_by_label("How many pupils").fill("20")
    expect(page.get_by_label("Table 2")).to_have_value("medium")


def test_the_class_kit_has_the_game_that_board_shows_until_she_chooses_another(studio, visit, tmp_path):
    path = tmp_path / "mine.yaml"
    new_deck(path, "classic")
    page = visit(studio(path).address + "#/board")
    page.get_by_label("Minutes to play", exact=True).fill("35")
    page.keyboard.press("Enter")
    button(page, "Fit to my lesson").click()
    expect(page.get_by_text("It fits your lesson.")).to_be_visible()
    spaces = load_deck(path).board.spaces
    go_to(page, "Print")
    form = page.locator(".class-kit")
    page.get_by_label("Lesson, in minutes").fill("40 min")
    expect(form).to_contain_text(f"The board has {spaces} spaces.")
    expect(form).to_contain_text("puzzles in the 35 minutes of play")
    expect(form).to_contain_text("In turn, a pupil works on only")
    page.get_by_label("Whole class").check()
    expect(page.get_by_label("Board and rules")).to_have_value("together")
    expect(total(page, "dice")).to_have_text("4")
    expect(form).to_contain_text(f"The board has {spaces} spaces.")
    page.get_by_label("Board and rules").select_option("fitted")
    expect(form).to_contain_text(f"own board of {spaces} spaces does not suit")
    page.get_by_label("How many pupils").fill("forty")
    expect(form).to_contain_text("How many pupils must be a whole number, not forty. Write it in digits")


def test_each_section_keeps_its_class_and_takes_it_to_another_computer(studio, visit, deck_file, tmp_path):
    address = studio(deck_file).address
    page = visit(address + "#/print")
    page.get_by_label("How many pupils").fill("42")
    page.goto(address + "?deck=ready:classic#/print")
    expect(page.get_by_label("How many pupils")).to_have_value("42")
    page.get_by_label("How many pupils").fill("38")
    downloaded(page, "Download all my work").save_as(work := tmp_path / "work.zip")
    other = visit(address)
    with other.expect_file_chooser() as chooser:
        choose(other, "Open a deck…")
    chooser.value.set_files(work)
    expect_told(other, "Here now")
    for deck, pupils in (("", "42"), ("?deck=ready:classic", "38")):
        other.goto(f"{address}{deck}#/print")
        expect(other.get_by_label("How many pupils")).to_have_value(pupils)


def test_play_starts_from_its_decks_class_or_else_the_last_that_was_given(studio, visit, deck_file):
    address = studio(deck_file).address
    page = with_two_classes(visit, address, own="42", classic="38")
    for deck, pupils in (("", "42"), ("?deck=ready:beginners", "38")):
        page.goto(f"{address}{deck}#/play")
        page.locator(".rule").last.click()
        expect(page.locator(".setup .stepper input")).to_have_value(pupils)


def test_a_kit_that_needs_no_sticks_has_no_total_of_them(studio, visit):
    page = visit(studio(None).address + "?deck=ready:patterns#/print")
    expect(total(page, "sheets")).to_be_visible()
    expect(total(page, "sticks")).to_have_count(0)
