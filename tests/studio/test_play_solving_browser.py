import json

import pytest
from playwright.sync_api import expect

from cardforge.app.catalogue import bundled_decks
from cardforge.app.decks import open_deck
from cardforge.puzzles.registry import medium_of
from cardforge.views.screen import table_json
from tests.support import table_reference, tables
from tests.support.browser import LAPTOP, PHONE, assert_accessible, assert_fits
from tests.support.tables import drag, drag_by_finger, follow_hints, plus_to_eight, sticks_on


@pytest.fixture
def solve(studio, visit, tmp_path):
    running = studio(tables.write_deck(tmp_path))
    return lambda number="", **options: visit(f"{running.address}#/solve/{number}", **options)


def verdict(page, tone):
    return page.locator(f".message .{tone}")


def test_a_dragged_answer_is_judged_and_ticked_off(solve):
    page = solve(tables.SUM)
    start, end = plus_to_eight(page)
    page.get_by_role("button", name="Check").click()
    expect(verdict(page, "wrong")).to_contain_text("10")
    drag(page, start, end)
    expect(verdict(page, "right")).to_be_visible()
    expect(page.locator(".tally")).to_have_text("Moved: 1 of 1")
    assert_accessible(page)

    page.get_by_role("button", name="Take back the last move").click()
    expect(page.locator(".tally")).to_have_text("Moved: 0 of 1")
    drag(page, start, (5, 5))
    expect(page.locator(".tally")).to_have_text("Moved: 0 of 1")

    page.get_by_role("link", name="All cards").click()
    expect(page.locator(".gallery-head")).to_contain_text("1 of 7 solved")
    assert_accessible(page)


def test_a_finger_drags_or_taps_on_a_phone_in_filipino(solve):
    page = solve(tables.SUM, size=PHONE, has_touch=True, language="fil")
    start, end = plus_to_eight(page)
    # Several times, since a browser takes only some quick drags for a fling that the next tap must stop.
    for _ in range(8):
        drag_by_finger(page, start, end)
        expect(verdict(page, "right")).to_be_visible()
        page.get_by_role("button", name="Magsimula ulit").tap()
        expect(page.locator(".tally")).to_have_text("Nailipat: 0 sa 1")
    page.touchscreen.tap(*start)
    page.touchscreen.tap(*end)
    expect(verdict(page, "right")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)


def test_the_keys_alone_move_and_remove_sticks(solve):
    page = solve(tables.SUM)
    page.locator(".table").focus()
    # Down to the middle bar of the 6, lift it, and carry it to the gap at its upper right: 0+4=4.
    for key in ("ArrowDown", "Enter", "ArrowLeft", "Escape", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".table [aria-live]")).to_contain_text("In your hand: flat, 0.5 across and 1.0 down")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(verdict(page, "right")).to_be_visible()

    page.goto(page.url.replace(f"solve/{tables.SUM}", f"solve/{tables.PANES}"))
    expect(page.locator(".tally")).to_have_text("Removed: 0 of 2")
    page.locator(".table").focus()
    for key in ["ArrowRight"] * 3 + ["Delete"]:
        page.keyboard.press(key)
    page.keyboard.press("c")
    expect(verdict(page, "wrong")).to_be_visible()
    for key in ("ArrowRight", "Delete"):
        page.keyboard.press(key)
    expect(verdict(page, "right")).to_be_visible()


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_hints_lead_to_a_right_answer_for_moving_adding_and_removing(solve, size):
    page = solve(size=size)
    for number in (tables.ROMAN, tables.SPARE, tables.WINDOW, tables.PANES):
        page.evaluate("(number) => (location.hash = `#/solve/${number}`)", number)
        expect(page.locator(".puzzle .number")).to_have_text(str(number))
        follow_hints(page)
        expect(verdict(page, "right")).to_be_visible()
        assert_fits(page)


def test_a_stick_laid_in_a_gap_parts_the_row_and_can_be_turned(solve):
    page = solve(tables.ROMAN)
    *_, last_but_one, last = before = sticks_on(page)
    first = before[0]
    drag(page, (last["x"], last["y"]), (first["x"] - 0.45 * first["unit"], first["y"]))
    laid = sticks_on(page)[0]
    assert laid["upright"]
    assert sticks_on(page)[-1]["x"] > last_but_one["x"]
    page.get_by_role("button", name="Turn").click()
    assert not sticks_on(page)[0]["upright"]


def test_a_tapped_stick_is_turned_where_it_lies(solve, tmp_path):
    tables.write_deck(tmp_path, tables.DECK + "  - {equation: 6-2=3, move: 1, allow: all}\n")
    page = solve(8)
    page.get_by_role("button", name="Turn").click()
    expect(verdict(page, "how")).to_contain_text("First tap the stick")
    minus = sticks_on(page)[6]
    page.mouse.click(minus["x"], minus["y"])
    page.keyboard.press("t")
    page.keyboard.press("t")
    expect(verdict(page, "right")).to_be_visible()


def test_the_answer_slides_and_earns_no_tick(solve):
    page = solve(tables.SUM, reduced_motion="no-preference")
    page.get_by_role("button", name="Answer").click()
    expect(verdict(page, "answer")).to_contain_text("4 = 4")
    [before] = sticks_on(page, ".slide .changes")
    page.evaluate("document.getAnimations().forEach((one) => one.finish())")
    [after] = sticks_on(page, ".slide .changes")
    assert abs(after["x"] - before["x"]) > before["unit"] / 4

    page.get_by_role("button", name="Solve on screen").click()
    drag(page, *tables.six_to_zero(page))
    expect(verdict(page, "right")).to_be_visible()
    expect(verdict(page, "right")).to_contain_text("earns no tick")
    page.get_by_role("link", name="All cards").click()
    expect(page.locator(".gallery-head")).to_contain_text("0 of 7 solved")


def test_another_right_answer_after_the_shown_one_earns_its_tick(solve):
    page = solve(tables.SUM)
    page.get_by_role("button", name="Answer").click()
    expect(verdict(page, "answer")).to_contain_text("0 + 4 = 4")
    page.get_by_role("button", name="Solve on screen").click()
    drag(page, *plus_to_eight(page))
    expect(verdict(page, "right")).to_have_text("That is right.")
    page.get_by_role("link", name="All cards").click()
    expect(page.locator(".gallery-head")).to_contain_text("1 of 7 solved")


@pytest.mark.parametrize(("bar", "drop"), [(0, 0.38), (0, -0.2), (1, -0.38), (1, 0.6)])
def test_either_bar_of_equals_may_be_dropped_on_either_side_of_a_minus(solve, tmp_path, bar, drop):
    tables.write_deck(tmp_path, tables.DECK + "  - {equation: IV=III-I, move: 1}\n")
    page = solve(8)
    *bars, minus = [one for one in sticks_on(page) if one["flat"]]
    drag(page, (bars[bar]["x"], bars[bar]["y"]), (minus["x"], minus["y"] + drop * minus["unit"]))
    expect(verdict(page, "right")).to_be_visible()


@pytest.mark.parametrize("way", [-1, 1], ids=["falling stroke", "rising stroke"])
def test_either_stroke_of_an_x_slides_to_make_a_v(solve, tmp_path, way):
    tables.write_deck(tmp_path, tables.DECK + "  - {equation: X+I=VI, move: 1}\n")
    page = solve(8)
    x, y, unit = (sticks_on(page)[0][key] for key in ("x", "y", "unit"))
    drag(page, (x + way * 0.15 * unit, y - 0.34 * unit), (x + way * 0.45 * unit, y))
    expect(verdict(page, "right")).to_be_visible()


def test_questions_are_typed_and_their_answers_explained(solve, tmp_path):
    tables.write_deck(tmp_path, tables.QUESTIONS)
    page = solve(tables.COUNT)
    field = page.get_by_label("Your answer")
    for typed, tone, words in (
        ("4", "wrong", "larger"),
        ("not five", "unsure", "whole number"),
        ("5", "right", "right"),
    ):
        field.fill(typed)
        field.press("Enter")
        expect(verdict(page, tone)).to_contain_text(words)
    assert_accessible(page)
    page.get_by_role("link", name="Next card").click()
    expect(page.locator(".surface .label")).to_have_text(["1", "2", "3"])
    field.fill("4 + 3(n-1)")
    page.get_by_role("button", name="Check").click()
    expect(verdict(page, "right")).to_be_visible()
    page.get_by_role("button", name="Answer").click()
    expect(page.locator(".panels figure").first).to_be_visible()
    expect(verdict(page, "answer")).to_contain_text("3n + 1")


def test_a_heap_is_laid_by_tapping_places_anywhere_on_the_grid(solve, tmp_path):
    tables.write_deck(tmp_path, tables.QUESTIONS)
    page = solve(tables.HEAP)
    unit, grid = sticks_on(page)[0]["unit"], page.locator(".table .guides").bounding_box()
    for across, down in (3.5, 1), (3.5, 2), (3.5, 3), (3, 1.5), (4, 1.5), (3, 2.5), (4, 2.5):
        page.mouse.click(grid["x"] + across * unit, grid["y"] + down * unit)
    expect(verdict(page, "right")).to_be_visible()


def test_hints_lead_to_a_right_answer_under_every_further_rule(solve, tmp_path):
    tables.write_deck(tmp_path, tables.QUESTIONS)
    page = solve()
    for number in range(tables.HEAP + 1, 11):
        page.evaluate("(number) => (location.hash = `#/solve/${number}`)", number)
        expect(page.locator(".puzzle .number")).to_have_text(str(number))
        expect(page.locator(".wanted")).to_have_count(0)
        follow_hints(page)
        expect(verdict(page, "right")).to_be_visible()


def test_a_deck_with_errors_says_so_until_it_is_mended(solve, tmp_path):
    tables.write_deck(tmp_path, tables.DECK.replace("6+4=4", "4-6=0"))
    page = solve()
    expect(page.locator("#view")).to_contain_text("This card has no solution")
    tables.write_deck(tmp_path)
    expect(page.locator(".gallery li")).to_have_count(7)


# For each answer, whether it can be made by dropping its sticks on places, and turning them there.
CAN_BE_LAID = """async (cards) => {
    const { Layout, BOX } = await import("/static/shared/layout.js");
    const { heading, middle } = await import("/static/shared/places.js");
    const { Row } = await import("/static/shared/row.js");
    return JSON.parse(cards).flatMap(({ table, add, answers }) => answers.filter(({ row, take, lay }) => {
        const [layout, reader] = [new Layout(table, add), new Row(table)];
        const sticks = [...take.map((place) => layout.spots.indexOf(place)), ...layout.boxed];
        sticks.splice(lay).forEach((stick) => layout.put(stick, BOX));
        const reaches = ([stick, ...others]) => {
            if (stick === undefined) return reader.readings(new Set(layout.spots)).includes(row);
            const [before, { places }, open] = [[...layout.spots], layout.picture, layout.openTo(stick)];
            const slant = before[stick] === BOX ? 0 : heading(places[before[stick]]);
            const seats = new Set(open.map((at) => layout.seat(stick, open, middle(places[at]), slant)));
            for (const seat of seats) {
                layout.spots = before.map((spot, one) => (one === stick ? seat : spot));
                if (reaches(others)) return true;
                layout.spots = before.map((spot, one) => (one === stick ? seat : spot));
                seats.add(layout.turned(stick) ?? seat);
            }
            layout.spots = before;
            return false;
        };
        return !reaches(sticks) && !reaches(sticks.reverse());
    }).map(({ row }) => row));
}"""


def ways_to_lay(one):
    puzzle = one.card.puzzle
    start = medium_of(puzzle).table(puzzle).filled
    shown = [(row, table_reference.tables_showing(puzzle, row)) for row in one.proof.solutions]
    ways = {(row, tuple(sorted(start - way)), len(way - start)) for row, some in shown for way in some}
    answers = [{"row": row, "take": take, "lay": lay} for row, take, lay in sorted(ways)]
    return {"table": table_json(one), "add": puzzle.moves.add, "answers": answers}


def test_every_choice_of_sticks_for_a_one_move_equation_can_be_laid_by_hand(solve):
    cards = [one for deck in bundled_decks() for one in open_deck(deck.name).proved().checked().cards]
    puzzles = {one.card.puzzle: one for one in cards if isinstance(one.card.puzzle.start, str)}
    cases = [ways_to_lay(one) for puzzle, one in puzzles.items() if puzzle.moves.laid == 1]
    assert sum(len(case["answers"]) for case in cases) > 100
    page = solve()
    expect(page.locator(".gallery")).to_be_visible()
    assert page.evaluate(CAN_BE_LAID, json.dumps(cases)) == []
