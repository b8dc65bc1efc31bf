"""The lessons on Home, in a browser."""

import re

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.support.browser import LAPTOP, PHONE, assert_accessible, assert_fits
from tests.support.steps import button, go_to, saved_by, with_two_classes


def read(saved):
    """Its number of pages, and its first page's words and height. The studio's thread has PDFium."""
    with pdfplumber.open(saved.path()) as pdf:
        return len(pdf.pages), pdf.pages[0].extract_text(), pdf.pages[0].height


def sheets(page):
    return page.locator(".teach .class-totals li", has_text="sheets").locator("strong")


def choose(page, grade, topic):
    page.get_by_role("radio", name=str(grade), exact=True).click()
    page.get_by_role("radio", name=topic).click()


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_grade_a_topic_and_one_more_click_give_the_pdf_that_was_shown(studio, visit, size):
    page = visit(studio(None).address, size=size)
    choose(page, 4, "Perimeter of composite figures")
    saved = saved_by(page, "Download the lesson")
    count, *_ = read(saved)
    assert saved.suggested_filename == "grade-4-perimeter.pdf"
    expect(sheets(page)).to_have_text(str(count))
    assert_fits(page)
    assert_accessible(page)
    button(page, "A group’s sheet").click()
    expect(page.get_by_role("img", name=f"Page 5 of {count}")).not_to_have_js_property("naturalWidth", 0)


def test_her_class_is_remembered_and_is_that_of_the_print_page(studio, visit):
    page = visit(studio(None).address + "#/home")
    choose(page, 8, "The rule of a sequence")
    page.get_by_label("How many pupils").fill("31")
    page.get_by_label("Lesson, in minutes").fill("50")
    page.get_by_label("Paper", exact=True).select_option("long")
    page.get_by_label("Language of the lesson").select_option("fil")
    page.get_by_label("Week").select_option("2")
    page.reload()
    _, words, height = read(saved_by(page, "Download the lesson"))
    assert "Baitang 8 · Linggo 2 · 31 mag-aaral · 50 minuto" in words
    assert round(height) == 13 * 72
    go_to(page, "Print")
    expect(page.get_by_label("How many pupils")).to_have_value("31")


def test_home_print_and_play_have_one_class_wherever_it_was_typed(studio, visit):
    page = visit(studio(None).address + "#/print")
    page.get_by_label("How many pupils").fill("42")
    page.goto(page.url.replace("#/print", "#/home"))
    choose(page, 8, "The rule of a sequence")
    expect(page.get_by_label("How many pupils")).to_have_value("42")
    page.get_by_label("How many pupils").fill("38")
    go_to(page, "Print")
    expect(page.locator(".class-kit").get_by_label("How many pupils")).to_have_value("38")
    go_to(page, "Play")
    page.locator(".rule").last.click()
    expect(page.locator(".setup .stepper input")).to_have_value("38")


def test_home_names_the_game_that_print_will_give(studio, visit):
    page = visit(studio(None).address + "#/home")
    tile = page.get_by_role("link", name="Print a ready game")
    expect(tile).to_contain_text("“Matchstick Race”")
    tile.click()
    page.locator(".class-kit").get_by_label("Grade").select_option("4")
    page.go_back()
    expect(tile).to_contain_text("“Grade 4, week 1”")
    tile.click()
    page.locator(".class-kit").get_by_label("Topic").select_option("perimeter")
    page.go_back()
    expect(tile).to_contain_text("“Perimeter: grade 4, week 1”")


def test_home_shows_the_class_of_the_deck_that_opens_when_another_is_deleted(studio, visit, deck_file):
    address = studio(deck_file).address
    page = with_two_classes(visit, address, own="30", classic="42")
    page.goto(address + "#/home")
    choose(page, 8, "The rule of a sequence")
    expect(page.get_by_label("How many pupils")).to_have_value("30")
    button(page, "Delete friday.yaml").click()
    button(page, "Delete it").click()
    expect(page.get_by_label("How many pupils")).to_have_value("42")


def test_a_refusal_is_shown_until_it_is_mended_and_a_projector_brings_slides(studio, visit):
    page = visit(studio(None).address + "#/home")
    choose(page, 1, "Tens and ones")
    page.get_by_label("Lesson, in minutes").fill("90")
    expect(page.locator(".teach .notice")).to_contain_text(re.compile("Lesson, in minutes.*30 to 60"))
    expect(button(page, "Download the lesson")).to_have_count(0)
    page.get_by_label("Lesson, in minutes").fill("40 min")
    page.get_by_label("We have a projector").check()
    expect(sheets(page)).to_have_text(re.compile("^1[01]$"))
    assert saved_by(page, "Slides").suggested_filename == "grade-1-tens-and-ones-projector-slides.pdf"
    assert (
        saved_by(page, "Lesson log for Word").suggested_filename == "grade-1-tens-and-ones-projector-log.docx"
    )
