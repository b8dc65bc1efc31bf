"""The projector drops no input while something moves, and its clock runs only while the class sees it."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP
from tests.support.steps import begin, button, plates, press
from tests.support.studio_calls import DECK, save_deck

FOR_ALL = DECK.replace("cards:", "rules: {together: true}\ncards:", 1)
# A move then lasts until it is hurried.
UNTIL_HURRIED = """() => {
    const wait = setTimeout;
    setTimeout = (job, time) => wait(job, time === 500 ? 1e6 : time);
}"""


@pytest.fixture
def stage(studio, visit, tmp_path):
    def start(*names, size=LAPTOP, **options):
        running = studio(save_deck(tmp_path, FOR_ALL))
        page = visit(running.address + "#/play", size=size, **options)
        begin(page, *names or ("Rizal", "Mabini"), together=True)
        return page, running

    return start


def during_a_move(page, key):
    """Starts a move, and returns while it is acted out."""
    page.keyboard.press(key)
    expect(button(page, "Skip")).to_be_visible()


def test_the_bell_that_is_confirmed_while_the_dice_roll_is_heard(stage):
    page, _ = stage(reduced_motion="no-preference")
    page.evaluate(UNTIL_HURRIED)
    during_a_move(page, "Space")
    page.keyboard.press("b")
    button(page, "End after this round").click()
    expect(page.locator(".round")).to_have_text("Last round!")
    expect(page.locator(".card-scene")).to_be_visible()


def test_the_space_bar_skips_the_tokens_and_does_not_pause(stage):
    page, _ = stage(reduced_motion="no-preference")
    press(page, "Space")
    page.evaluate(UNTIL_HURRIED)
    during_a_move(page, "y")
    page.keyboard.press("Space")
    expect(button(page, "Skip")).to_be_hidden()
    expect(page.locator(".curtain")).to_have_count(0)


def test_undo_is_heard_during_the_very_first_move(stage):
    page, _ = stage(reduced_motion="no-preference")
    page.evaluate(UNTIL_HURRIED)
    during_a_move(page, "Space")
    page.keyboard.press("u")
    expect(button(page, "Roll for everyone")).to_be_visible()
    expect(page.locator(".stage")).to_have_attribute("data-step", "0")
    expect(plates(page)).to_have_text(["RizalStart", "MabiniStart"])


def test_the_bell_is_heard_though_another_window_has_moved_the_game_on(stage):
    page, _ = stage()
    (other := page.context.new_page()).goto(page.url)
    expect(other.locator(".stage")).to_be_visible()
    press(other, "Space")
    page.keyboard.press("b")
    page.locator("dialog .primary").click()
    expect(page.locator(".round")).to_have_text("Last round!")


def run_on(running, seconds):
    running.workspace.clock = lambda: time.time() + seconds


def test_the_countdown_waits_while_the_page_is_closed(stage):
    page, running = stage()
    press(page, "Space")
    expect(page.locator(".clock.running")).to_be_visible()
    again, address = page.context.new_page(), page.url
    page.close()
    run_on(running, 200)
    again.goto(address)
    expect(again.locator(".clock.running")).to_have_text(re.compile("^[4-6][0-9]$"))


def test_the_countdown_waits_under_a_pause_that_never_arrived(stage):
    page, running = stage(outages=True)
    press(page, "Space")
    expect(page.locator(".clock.running")).to_be_visible()
    page.route("**/api/play/pause*", lambda route: route.abort(), times=1)
    page.keyboard.press("p")
    button(page, "OK").click()
    run_on(running, 200)
    button(page, "Continue").click()
    expect(page.locator(".clock.running")).to_have_text(re.compile("^[4-6][0-9]$"))


@pytest.mark.parametrize("language", ["en", "fil"])
def test_six_long_names_leave_every_button_on_a_low_screen(stage, language):
    names = [f"MGA MAGAGANDANG WA {number}" for number in range(6)]
    page, _ = stage(*names, size={"width": 1024, "height": 640}, language=language)
    press(page, "Space")
    for one in page.locator(".judging button").all():
        expect(one).to_be_in_viewport(ratio=0.98)
