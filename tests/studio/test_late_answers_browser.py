"""An answer that reaches the page after a newer one never takes its place."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from cardforge.app.decks import load_deck
from tests.support.steps import button, choose, expect_told, verdict
from tests.support.studio_calls import change_outside

# The first answer from that path has arrived, but the page does not get it until `letGo()`.
HOLD_ANSWER = """(path) => {
    for (const way of ["json", "blob"]) {
        const read = Response.prototype[way];
        Response.prototype[way] = async function () {
            const answer = await read.call(this);
            if (this.url.includes(path) && !window.letGo) await new Promise((go) => (window.letGo = go));
            return answer;
        };
    }
}"""


@contextmanager
def late_answer(page, path, ask):
    """What `ask()` asks for reaches the page only after the block."""
    page.evaluate(HOLD_ANSWER, path)
    ask()
    page.wait_for_function("() => Boolean(window.letGo)")
    yield
    page.evaluate("() => new Promise((done) => (letGo(), setTimeout(done)))")


def test_a_deck_that_answers_late_does_not_offer_its_cards_under_anothers_name(studio, visit, deck_file):
    page = visit(studio(deck_file).address)
    offers = page.get_by_role("dialog").get_by_role("checkbox", disabled=False)
    with late_answer(page, "/api/shelf/", button(page, "Ready-made cards").click):
        page.get_by_label("From the deck").select_option("shapes")
        expect(offers.first).to_be_visible()
    offers.first.check()
    button(page, "Add 1 card").click()
    expect_told(page, "1 card was added.")
    assert load_deck(deck_file).cards[-1].puzzle == load_deck("shapes").cards[0].puzzle


def test_a_verdict_that_comes_late_is_not_taken_for_that_of_the_next_equation(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/1")
    equation = page.get_by_role("textbox", name="Equation")
    expect(verdict(page)).to_contain_text("Proved solvable")
    with late_answer(page, "/api/draft/proof", lambda: equation.fill("9-3=0")):
        equation.fill("4-6=0")
        expect(verdict(page)).to_contain_text("No solution")
    assert "No solution" in verdict(page).inner_text()


def test_the_editor_follows_the_last_of_two_changes_to_the_file(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/card/1")
    equation = page.get_by_role("textbox", name="Equation")
    expect(equation).to_have_value("6+4=4")
    with late_answer(page, "/api/draft?", lambda: change_outside(deck_file, "6+4=4", "9-3=0")):
        change_outside(deck_file, "9-3=0", "15+7=2")
        expect(equation).to_have_value("15+7=2")
    assert equation.input_value() == "15+7=2"


def test_so_does_the_table(studio, visit, deck_file):
    page = visit(studio(deck_file).address + "#/solve/1")
    title = page.locator(".puzzle h2")
    expect(title).to_have_text("First sum")
    with late_answer(page, "/api/solve/1", lambda: change_outside(deck_file, "First sum", "Older")):
        change_outside(deck_file, "Older", "The newest")
        expect(title).to_have_text("The newest")
    assert title.inner_text() == "The newest"


@pytest.mark.parametrize("path", ["/api/wording", "/api/deck?"])
def test_the_page_speaks_the_language_that_was_chosen_last(studio, visit, deck_file, path):
    page = visit(studio(deck_file).address)
    language = page.get_by_label("Language of this page")
    expect(language).to_be_visible()
    with late_answer(page, path, lambda: language.select_option("fil")):
        language.select_option("en")
        page.wait_for_function("() => localStorage['cardforge.language'] === 'en'")
    assert page.locator("html").get_attribute("lang") == "en"
    assert page.evaluate("localStorage['cardforge.language']") == "en"
    assert button(page, "Change them too").count() == 0


def test_a_slow_deletion_offers_no_cancel_that_would_lose_its_undo(studio, visit, deck_file):
    page = visit(studio(deck_file).address)
    choose(page, "Delete this deck")
    with late_answer(page, "/api/deck/remove", button(page, "Delete it").click):
        # Longer than a bar of progress waits before it shows.
        page.evaluate("() => new Promise((done) => setTimeout(done, 500))")
        assert button(page, "Cancel").count() == 0
    expect_told(page, "was deleted")
    button(page.locator("#toasts"), "Undo").click()
    expect(button(page, "Delete friday.yaml")).to_be_visible()
