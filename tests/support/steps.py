"""What a teacher does on the studio's page, in either edition."""

import re

from playwright.sync_api import expect

from tests.support.studio_calls import DECK

_DROP = """(target, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def card(page, start):
    return page.get_by_role("link", name=re.compile(f"^Card {start}"))


def expect_told(page, words):
    expect(page.locator("#toasts")).to_contain_text(words)


def go_to(page, tab):
    link = page.locator("#bar").get_by_role("link", name=tab, exact=True)
    link.click()
    expect(link).to_have_attribute("aria-current", "page")


def saved_by(page, name):
    """What that button downloads."""
    with page.expect_download() as download:
        button(page, name).click()
    return download.value


def choose(page, name):
    """From the File menu."""
    button(page, "File").click()
    page.get_by_role("dialog").get_by_role("button").filter(has=page.get_by_text(name, exact=True)).click()


def downloaded(page, name):
    """What that choice of the File menu downloads."""
    with page.expect_download() as download:
        choose(page, name)
    return download.value


def drop(page, text=DECK, name="friday.yaml", on=None):
    expect(button(page, "File")).to_be_visible()
    (on or page.locator("body")).evaluate(_DROP, [name, text])
    expect_told(page, f"{name} is open.")


def with_two_classes(visit, address, own, classic):
    """A page on which her deck, and then the classic one, were each given a class on Print."""
    page = visit(address + "#/print")
    page.get_by_label("How many pupils").fill(own)
    page.goto(address + "?deck=ready:classic#/print")
    page.get_by_label("How many pupils").fill(classic)
    return page


def delete_card(page, number):
    button(page, f"Delete card {number}").click()
    expect_told(page, f"Card {number} was deleted.")


def asks_before_closing(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))")


def verdict(page):
    return page.get_by_role("region", name="The card and its proof").get_by_role("status")


def save(page):
    button(page, "Save card").click()
    expect(page.locator("#toasts")).to_contain_text("is saved in")


def unfold(page, section):
    if not page.get_by_text(section).is_visible():
        page.locator(".printing").get_by_text("More choices").click()
    page.get_by_text(section).click()


def choose_file(page, label, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=label).click()
    chooser.value.set_files(path)


def begin(page, *names, together=False):
    page.locator(".stepper input").fill(str(len(names)))
    page.locator(".stepper input").blur()
    for field, name in zip(page.locator(".team-name input").all(), names, strict=True):
        field.fill(name)
    page.locator(".rule").nth(int(together)).click()
    page.locator(".setup .button.large").last.click()
    expect(page.locator(".stage")).to_have_attribute("data-step", "0")


def press(page, *keys):
    """Each key is one move of the game, and is waited for."""
    for key in keys:
        step = page.locator(".stage").get_attribute("data-step")
        page.keyboard.press(key)
        page.wait_for_selector(f'.stage:not([aria-busy], [data-step="{step}"])')


def plates(page):
    return page.locator(".teams .who")
