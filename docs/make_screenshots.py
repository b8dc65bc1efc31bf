"""Photographs the studio for docs/images/. It needs Chromium: python -m docs.make_screenshots"""

import contextlib
import os
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.support.browser import launch
from tests.support.studios import RunningStudio

IMAGES = Path(__file__).resolve().parent / "images"


def home(page: Page, address: str) -> None:
    page.set_viewport_size({"width": 1200, "height": 790})
    page.goto(address)
    page.get_by_role("radio", name="4", exact=True).check(force=True)
    page.get_by_role("radio", name="Perimeter").check()
    page.get_by_label("How many pupils").fill("42")
    _photograph_at_rest(page, "home")


def game_day(page: Page, address: str) -> None:
    page.set_viewport_size({"width": 1200, "height": 690})
    _plan_a_game_day(page, address)
    _photograph_at_rest(page, "game-day")


def _plan_a_game_day(page: Page, address: str) -> None:
    page.goto(f"{address}#/print")
    page.get_by_label("How many pupils").fill("42")
    page.get_by_label("Grade", exact=True).select_option("4")


def _photograph_at_rest(page: Page, name: str) -> None:
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(3000)
    page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")
    page.wait_for_timeout(1500)
    page.screenshot(path=IMAGES / f"{name}.png")


def card_editor(page: Page, address: str) -> None:
    page.set_viewport_size({"width": 1280, "height": 845})
    page.goto(f"{address}#/card/19")
    page.get_by_text("Proved solvable").locator("visible=true").first.wait_for()
    _photograph_at_rest(page, "studio")


def projector(page: Page, address: str) -> None:
    page.set_viewport_size({"width": 1200, "height": 675})
    _plan_a_game_day(page, address)
    for name in ("Play it on the projector", "Start the game", "Roll for everyone", "Go!", "Call a number"):
        page.get_by_role("button", name=name).click(delay=600)  # slowly, or it counts as a double click
    _photograph_at_rest(page, "projector")


def main() -> None:
    # In a folder of its own, so that no saved game or setting shows, and none is left behind.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["CARDFORGE_HOME"] = folder
        studio = RunningStudio(None)
        try:
            with sync_playwright() as playwright, launch(playwright) as browser:
                for photograph in (home, game_day, card_editor, projector):
                    photograph(browser.new_page(reduced_motion="reduce"), studio.address)
        finally:
            studio.stop()


if __name__ == "__main__":
    main()
