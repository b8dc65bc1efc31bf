"""The tasks that schools set, made in the editor and answered on the screen."""

import pytest
from playwright.sync_api import expect

from cardforge import load_deck, solve, validate
from tests.support.browser import assert_accessible
from tests.support.steps import button, expect_told, save, verdict
from tests.support.studio_calls import text_of

HALF = "  - figure: |\n      +--+\n      |  |\n      +--+\n    ask: area\n"


@pytest.fixture
def editor(studio, visit, deck_file):
    """`editor(card)` opens that card, in a deck of its own; with none, a new one."""

    def open_card(card=None):
        if card:
            deck_file.write_text(f"cardforge: 1\ntitle: Tasks\ncards:\n{card}", encoding="utf-8")
        return visit(studio(deck_file).address + f"#/card/{1 if card else 'new'}")

    return open_card


def answer(page):
    return page.locator(".solution")


def click(page, name):
    box = page.get_by_role("checkbox", name=name).locator(".halo").bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def save_keeping(page, words):
    button(page, "Save card").click()
    expect(page.get_by_role("dialog")).to_contain_text(words)
    button(page, "Keep them").click()
    expect_told(page, "is saved in")


def test_boxes_a_repeat_and_a_polygon_are_typed_and_a_look_at_each_loses_nothing(editor, deck_file):
    page = editor()
    page.get_by_role("radio", name="Bundles and boxes").check()
    page.get_by_role("textbox", name="Bundles and boxes").fill("34")
    expect(answer(page)).to_have_text("34 sticks")
    page.get_by_role("textbox", name="Bundles and boxes").fill("7+?=16")
    expect(answer(page)).to_have_text("9 sticks in the box")
    page.get_by_label("Repeating pattern").check()
    button(page, "square").click()
    expect(answer(page)).to_have_text("triangle")
    page.get_by_label("Any angle").check()
    page.get_by_text("Begin with a shape").click()
    page.get_by_label("Sticks in each side").fill("2-3-6")
    button(page, "Lay it in place of these sticks").click()
    expect(page.locator(".polygon")).to_contain_text("can't meet")
    page.get_by_label("Shape", exact=True).select_option("house")
    button(page, "Lay it in place of these sticks").click()
    page.get_by_label("Goal").select_option("ask-perimeter")
    page.get_by_label("Each stick stands for").fill("3 m")
    expect(answer(page)).to_have_text("15 m round the edge")
    page.get_by_label("Goal").select_option("ask-name")
    expect(answer(page)).to_have_text("pentagon")
    page.get_by_label("Goal").select_option("ask-perimeter")
    expect(answer(page)).to_have_text("15 m round the edge")
    assert_accessible(page)
    page.get_by_role("radio", name="Bundles and boxes").check()
    expect(answer(page)).to_have_text("9 sticks in the box")
    save(page)
    assert validate(deck_file) == () and solve(deck_file)[-1].solutions == ("9",)


def test_shading_stays_on_its_cell_when_the_drawing_grows_to_the_left(editor, deck_file):
    page = editor(HALF)
    for name in ("Row 3, place 3, flat", "Row 5, place 3, flat", "Row 4, place 3, upright"):
        click(page, name)
    page.get_by_label("Goal").select_option("ask-fraction")
    click(page, "Row 2, place 4, shaded")
    expect(answer(page)).to_have_text("1/2")
    save(page)
    assert "shade: [[1.5, 0.5]]" in text_of(deck_file) and validate(deck_file) == ()


def test_a_line_of_symmetry_stays_in_its_place_when_the_drawing_grows(editor, deck_file):
    page = editor(HALF)
    page.get_by_label("Goal").select_option("mirror-line")
    expect(verdict(page)).to_contain_text("Proved solvable")
    click(page, "Row 3, place 3, flat")
    button(page, "Add: more").click()
    expect(verdict(page)).to_contain_text("Proved solvable")
    save(page)
    assert "mirror-line: {x: 2}" in text_of(deck_file) and validate(deck_file) == ()


def test_an_own_question_keeps_its_words_through_other_changes_and_is_left_to_the_teacher(editor, deck_file):
    page = editor("  - {polygon: house, ask: own, text: Who lives here, answer: Lola}\n")
    page.get_by_label("Your answer").fill("My lola")
    page.get_by_label("Goal").select_option("ask-sides")
    expect(answer(page)).to_have_text("5 sides")
    page.get_by_label("Goal").select_option("ask-own")
    button(page, "Add a stick").click()
    expect(answer(page)).to_have_text("My lola")
    save_keeping(page, "Who lives here")
    [card] = load_deck(deck_file).cards
    assert (card.text, card.answer, len(card.puzzle.start.sticks)) == ("Who lives here", "My lola", 6)
    page.goto(page.url.partition("#")[0] + "#/solve/1")
    page.reload()
    for typed, said in (("Nanay", "for the teacher to judge"), ("my LOLA", "right")):
        page.get_by_label("Your answer").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".message")).to_contain_text(said)


def test_an_own_question_that_gets_a_picture_keeps_its_level_and_its_lines(editor, deck_file):
    page = editor('  - {ask: own, text: How many, answer: "a) 1\\nb) 2", level: hard}\n')
    page.get_by_role("radio", name="Bundles and boxes").check()
    page.get_by_label("Your answer").press("Control+End")
    page.keyboard.type("0")
    save_keeping(page, "How many")
    [card] = load_deck(deck_file).cards
    assert (card.text, card.answer, card.level, card.puzzle.start.text) == (
        "How many",
        "a) 1\nb) 20",
        "hard",
        "8+?=13",
    )


def test_the_words_of_an_own_question_go_only_when_she_says_so(editor, deck_file):
    translations = "{fil: {text: Ilang dingding, answer: lima}}"
    page = editor(
        f"  - {{polygon: house, ask: own, text: Count walls, answer: five, translations: {translations}}}\n"
    )
    page.get_by_label("Goal").select_option("ask-sides")
    save_keeping(page, "Ilang dingding")
    [card] = load_deck(deck_file).cards
    assert (card.text, card.in_language("fil").text, validate(deck_file)) == (
        "Count walls",
        "Ilang dingding",
        (),
    )


def test_a_look_at_an_own_question_or_a_line_of_symmetry_loses_nothing(editor, deck_file):
    keys = "move: 3, goal: {turn: 270}, text: Turn it, trick: Look again, answer: [[0, 0, 0, 1]]"
    page = editor(f"  - {{polygon: 2x1, {keys}}}\n")
    [before] = load_deck(deck_file).cards
    page.get_by_label("Goal").select_option("mirror-line")
    page.get_by_label("Goal").select_option("ask-own")
    page.get_by_label("Your question").fill("Who lives here?")
    page.get_by_label("Goal").select_option("mirror-line")
    page.get_by_label("Goal").select_option("turn")
    save_keeping(page, "Turn it")
    [card] = load_deck(deck_file).cards
    assert (card.puzzle.moves, card.text, card.answer) == (before.puzzle.moves, "Turn it", before.answer)


def test_each_task_gets_its_own_words_back_in_every_language(editor, deck_file):
    page = editor("  - {polygon: house, ask: sides, text: Walls, translations: {fil: {text: Dingding}}}\n")
    page.get_by_label("Goal").select_option("ask-own")
    page.locator("input[lang=fil]").fill("Sino")
    for task, words in ("ask-sides", "Dingding"), ("ask-own", "Sino"), ("ask-right-angles", "Dingding"):
        page.get_by_label("Goal").select_option(task)
        expect(page.locator("input[lang=fil]")).to_have_value(words)


def test_a_question_that_stays_on_another_task_is_asked_about(editor, deck_file):
    page = editor("  - {polygon: house, ask: sides}\n")
    page.get_by_label("Goal").select_option("ask-own")
    page.get_by_label("Your question").fill("Who lives here?")
    for task in "ask-sides", "ask-own", "ask-sides":
        page.get_by_label("Goal").select_option(task)
    save_keeping(page, "Who lives here?")


def test_tens_and_three_rows_are_asked_in_the_editor(editor, deck_file):
    page = editor("  - {sticks: [[0,0,2,0], [0,0.6,3,0.6], [0,1.2,6,1.2]], ask: sticks}\n")
    page.get_by_label("Goal").select_option("ask-makes-triangle")
    expect(answer(page)).to_have_text("No")
    page.get_by_role("radio", name="Bundles and boxes").check()
    page.get_by_role("textbox", name="Bundles and boxes").fill("17+5")
    page.get_by_label("Goal").select_option("ask-tens")
    expect(answer(page)).to_have_text("2 tens")
    page.get_by_role("textbox", name="Bundles and boxes").fill("34")
    expect(answer(page)).to_have_text("3 tens")
    save(page)
    assert solve(deck_file)[0].solutions == ("3",)
