"""Every view of the studio, in one visit to the real file. tests/studio has the details of each."""

import re

from PIL import Image
from playwright.sync_api import expect

from cardforge.base.bundled import TEMPLATES
from cardforge.base.wording import load_wording
from tests.support.browser import PHONE, assert_accessible, assert_fits
from tests.support.pdfs import Pdf
from tests.support.steps import (
    begin,
    button,
    card,
    choose,
    choose_file,
    downloaded,
    drop,
    expect_told,
    go_to,
    plates,
    press,
    save,
    saved_by,
    unfold,
    verdict,
)
from tests.support.studio_calls import DECK
from tests.support.tables import drag, plus_to_eight


def test_a_teachers_whole_path(open_file, visit, tmp_path):
    page = open_file(offline=True)
    copy_a_ready_deck(page)
    fill_its_wall(page)
    mend_a_deck_of_ones_own(page)
    write_a_card(page)
    fit_the_board(page)
    print_with_the_schools_look(page, tmp_path)
    make_the_class_kit(page)
    play_as_one_class(page)
    solve(page)
    saved_by(page, "Download for practice").save_as(tmp_path / "practice.html")
    begin_a_game(page)
    come_back_on_a_phone_in_filipino(page)
    report_on_the_game(page)
    expect(visit((tmp_path / "practice.html").as_uri()).locator(".gallery li")).to_have_count(4)


def assert_sound(page):
    """The file has its own way of bringing in styles and sentences."""
    assert_fits(page)
    assert_accessible(page)
    assert not re.search(r"undefined|NaN|\{\w+\}", page.locator("body").inner_text())


def copy_a_ready_deck(page):
    go_to(page, "Cards")
    button(page, "Delete card 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("It will be kept in this browser.")
    page.get_by_label("Name of the copy").fill("Grade: 5 – Piña")
    page.keyboard.press("Enter")
    expect_told(page, "Card 1 was deleted.")
    expect(page.get_by_role("heading", level=1)).to_have_text("Grade: 5 – Piña")
    expect(page.locator(".page-head")).to_contain_text("19 cards")
    expect(page.locator(".page-head")).not_to_contain_text("saved in")


def fill_its_wall(page):
    page.keyboard.press("Control+z")
    expect_told(page, "Undone.")
    card(page, "1,").drag_to(card(page, "3,"))
    expect_told(page, "Card 1 is now card 3.")
    button(page, "Ten more like card 1").click()
    button(page, "Add 10 cards").click()
    expect_told(page, "10 cards were added.")
    button(page, "Ready-made cards").click()
    page.get_by_label("From the deck").select_option("shapes")
    page.get_by_role("dialog").get_by_role("checkbox", disabled=False).first.check()
    expect(page.get_by_role("dialog").locator("img").first).not_to_have_js_property("naturalWidth", 0)
    button(page, "Add 1 card").click()
    # Its face is drawn only now that it is in view.
    expect(card(page, "31,").locator("img")).to_have_js_property("naturalHeight", 336)


def mend_a_deck_of_ones_own(page):
    drop(page, DECK.replace("cards:", "teacher: Ana\ncards:"))
    button(page, "Mend").click()
    button(page, "Leave it out").click()
    expect(page.locator("#notices")).to_be_empty()
    assert_sound(page)


def write_a_card(page):
    button(page, "New card").click()
    page.get_by_role("textbox", name="Equation").fill("4-6=0")
    expect(verdict(page)).to_contain_text("No solution")
    page.get_by_role("button", name=re.compile("Move 2 sticks")).first.click()
    expect(verdict(page)).to_contain_text("Proved solvable")
    page.get_by_label("Title", exact=True).fill("Tatlong <b>bahay</b> & ñ")
    assert_sound(page)
    save(page)
    text = downloaded(page, "Download this deck").path().read_text(encoding="utf-8")
    assert text.startswith(DECK[: DECK.index("board:")].replace("cards:", "# teacher: Ana\ncards:"))
    assert "equation: 4-6=0\n    move: 2\n" in text


def fit_the_board(page):
    go_to(page, "Board")
    button(page, "Add a bell").click()
    page.get_by_label("On space", exact=True).fill("4")
    button(page, "Save").click()
    expect(page.get_by_text("Space 4 has a bell already")).to_be_visible()
    page.get_by_label("On space", exact=True).fill("6")
    button(page, "Save").click()
    expect(page.get_by_role("button", name="Space 6, a bell")).to_be_visible()
    page.get_by_label("Spaces", exact=True).fill("70")
    page.keyboard.press("Enter")
    expect(page.get_by_text("It may run past your lesson.")).to_be_visible()
    button(page, "Fit to my lesson").click()
    expect(page.get_by_text("It fits your lesson.")).to_be_visible()
    assert_sound(page)


def print_with_the_schools_look(page, folder):
    go_to(page, "Print")
    page.get_by_label("Paper").select_option("long")
    page.locator(".sheets").scroll_into_view_if_needed()
    expect(page.get_by_role("img", name="Page 1 of")).to_have_js_property("naturalWidth", 1020)
    unfold(page, "Which cards")
    page.get_by_label("Sets of cards").fill("0")
    expect(page.locator(".preview")).to_contain_text("Sets of cards can't be 0. Use a number from 1 to 100.")
    page.get_by_label("Sets of cards").fill("1")

    Image.new("RGB", (900, 900), "#00FF00").save(folder / "seal.bmp")
    unfold(page, "School and look")
    choose_file(page, "Choose a picture", folder / "seal.bmp")
    choose_file(page, "Choose a font file", TEMPLATES / "fonts" / "NotoSans-Black.ttf")
    expect(page.get_by_role("button", name="Remove the")).to_have_count(2)
    button(page, "Keep for every kit").click()
    expect(page.get_by_text("Every kit now starts")).to_be_visible()
    download = saved_by(page, "Download PDF")
    pdf = Pdf(download.path())
    assert download.suggested_filename == "friday-cards.pdf"
    assert "Tatlong <b>bahay</b> & ñ" in pdf.text and b"NotoSans-Regular" not in pdf.data
    assert (0, 255, 0) in [colour for _, colour in pdf.pages[1].render().getcolors(10**6)]
    assert_sound(page)


def make_the_class_kit(page):
    page.get_by_label("How many pupils").fill("20")
    page.get_by_label("Lesson, in minutes").fill("40")
    page.get_by_label("Add new cards", exact=True).check()
    expect(page.locator(".class-kit")).to_contain_text("new cards were made")
    pdf = Pdf(saved_by(page, "Download the class kit").path())
    assert "20 pupils · 40 minutes" in pdf.pages[0].text
    sheets = page.locator(".class-totals li", has_text="sheets").locator("strong")
    expect(sheets).to_have_text(str(len(pdf.pages)))


def play_as_one_class(page):
    page.get_by_label("We have a projector").check()
    button(page, "Play it on the projector").click()
    expect(page).to_have_url(re.compile("friday-game-day.yaml.*#/play/whole/20"))
    expect(page.locator(".team-name .help").first).to_contain_text("pupils")
    # As many teams as the paper has: the tokens for which the board was fitted.
    expect(page.locator(".team-name")).to_have_count(4)
    button(page, "Start the game").click()
    press(page, *"3333")
    page.keyboard.press("Space")
    expect(page.locator(".clock.running")).to_be_visible()
    page.keyboard.press("p")
    button(page, "Continue").click()
    page.keyboard.press("k")
    expect(page.locator(".caller")).to_contain_text("answers for each team")
    page.keyboard.press("a")
    expect(page.locator(".message .answer")).to_be_visible()
    page.keyboard.press("1")
    expect(page.locator("[aria-pressed=true].solver-of")).to_have_text(["Heart"])
    page.keyboard.press("b")
    button(page, "End after this round").click()
    expect(page.locator(".round")).to_have_text("Last round!")
    press(page, "y")
    expect(page.locator(".winners h2")).to_have_text("Heart wins!")
    button(page, "Leave the game").click()
    page.locator(".saved-games").get_by_role("button", name="Remove").click()
    button(page, "Remove").click()
    expect(page.locator(".saved-games h3")).to_have_count(0)
    choose(page, "My decks")
    page.locator(".deck-tile", has_text="friday.yaml").click()
    expect(page).to_have_url(re.compile("friday.yaml#/cards"))
    expect(page.locator("#bar [aria-current=page]")).to_have_text("Cards")


def solve(page):
    go_to(page, "Solve")
    page.locator(".gallery li a").first.click()
    button(page, "Check").click()
    expect(page.locator(".message .wrong")).to_have_text("One side makes 10, but the other makes 4.")
    drag(page, *plus_to_eight(page))
    expect(page.locator(".message .right")).to_have_text("That is right.")
    assert_sound(page)
    page.get_by_role("link", name="All cards").click()


def begin_a_game(page):
    go_to(page, "Play")
    begin(page, "<b>Ñ</b>", "Rizal")
    press(page, "6", "1", "3", "y", "2", "n", "u")
    button(page, "Solve on screen").click()
    button(page, "Check").click()
    expect(page.locator(".message .wrong")).to_be_visible()
    page.keyboard.press("h")
    expect(page.locator(".message .hint")).to_be_visible()
    expect(plates(page)).to_have_text(["<b>Ñ</b>Space 3", "RizalStart"])
    assert_sound(page)
    button(page, "Leave the game").click()


def come_back_on_a_phone_in_filipino(page):
    say = load_wording("fil").say
    go_to(page, "Cards")
    card(page, "2,").click()
    page.get_by_label("Title", exact=True).fill("Bintana")
    page.get_by_label("Language of this page").select_option("fil")
    expect(page.get_by_text(say("studio.suggest.title"))).to_be_visible()
    page.set_viewport_size(PHONE)
    page.on("dialog", lambda asking: asking.accept())
    page.reload()

    expect(page.get_by_label("Pamagat", exact=True)).to_have_value("Bintana")
    expect(page.get_by_role("region", name=say("studio.proof.title"))).to_contain_text("Tiyak na may sagot")
    assert_fits(page)
    button(page, "I-save ang kard").click()
    expect(page.get_by_role("link", name="Bintana")).to_be_focused()
    signs = {
        "board": page.get_by_text(say("studio.lesson.fits")),
        "print": button(page, say("studio.print.download")),
        "solve": page.locator(".gallery .done"),
        "play": button(page, "Ituloy ang laro"),
    }
    for view, sign in signs.items():
        go_to(page, say(f"studio.tab.{view}"))
        expect(sign).to_be_visible()
        assert_fits(page)
    assert_sound(page)
    signs["play"].click()
    expect(page.locator(".message .hint")).to_be_visible()
    press(page, "y")
    expect(plates(page)).to_have_text(["<b>Ñ</b>Espasyo 3", "RizalEspasyo 2"])
    button(page, "Umalis sa laro").click()
    page.get_by_label("Wika ng pahinang ito").select_option("en")


def report_on_the_game(page):
    button(page, "Report").click()
    assert "Rizal" in Pdf(saved_by(page, "Download the report").path()).text
    button(page, "Report").click()
    button(page, "Make a deck to practise").click()
    expect(page).to_have_url(re.compile("friday-next.*#/cards"))
