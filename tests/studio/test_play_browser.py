import re
import time

import pytest
from playwright.sync_api import expect

from cardforge import replay
from tests.support.browser import PHONE, assert_accessible, assert_fits
from tests.support.steps import begin, plates, press
from tests.support.tables import drag, plus_to_eight, sticks_on, write_deck

DECK = """\
cardforge: 1
title: Short race
cards:
  - {equation: 6+4=4, move: 1}
board: {spaces: 12, bells: {4: {back: 2}}}
rules: {seconds: 600}
"""
# Counts the tones that the page starts.
LISTEN = """{
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) { window.tones += 1; start.apply(this, when); };
}"""


@pytest.fixture
def running(studio, tmp_path):
    return studio(write_deck(tmp_path, DECK))


def test_a_game_is_played_to_its_end_across_a_reload_and_a_restart(running, visit, tmp_path):
    page = visit(running.address + "#/play", outages=True)
    expect(page.locator(".setup")).to_be_visible()
    assert_accessible(page)
    begin(page, "<b>Ñ</b>", "Rizal")
    press(page, "2", "5")
    expect(page.locator(".prompt")).to_have_text("Rizal, roll the die.")
    assert_accessible(page)
    press(page, "3")
    expect(page.locator(".stake")).to_contain_text("Solve it to move 3 spaces.")
    assert_accessible(page)

    page.reload()
    expect(page.locator(".stake")).to_contain_text("Solve it to move 3 spaces.")
    press(page, "y", "4", "y")
    expect(page.locator(".stake")).to_contain_text("go back 2 spaces")
    press(page, "n")
    expect(plates(page)).to_have_text(["RizalSpace 3", "<b>Ñ</b>Space 2"])
    behind, ahead = sticks_on(page, ".pawn")
    assert ahead["x"] - behind["x"] > 20

    running.restart()
    press(page, "6", "y", "Space", "u", "1", "n", "2")
    page.goto(running.address + "#/play")
    page.get_by_role("button", name="Continue the game").click()
    page.get_by_role("button", name="Solved", exact=True).click()
    expect(page.locator(".winners h2")).to_have_text("Rizal wins!")
    assert_accessible(page)
    assert replay(tmp_path / "deck.game.yaml").to_json()["positions"] == {"Rizal": 11, "<b>Ñ</b>": 3}


def test_together_on_a_phone_in_filipino_until_the_lesson_ends(running, visit, tmp_path):
    page = visit(running.address + "#/play", size=PHONE, language="fil")
    expect(page.locator(".setup")).to_be_visible()
    assert_fits(page)
    page.locator(".team-name input").first.fill("buwan")
    page.get_by_role("button", name="Simulan ang laro").click()
    expect(page.get_by_role("alert")).to_contain_text("Dalawang koponan")
    assert not list(tmp_path.glob("*.game*"))
    begin(page, "", "", "", together=True)
    press(page, "3", "5", "6")
    page.get_by_role("button", name="Buwan").click()
    page.keyboard.press("1")
    expect(page.locator("[aria-pressed=true].solver-of")).to_have_text(["Puso", "Buwan"])
    assert_accessible(page)
    assert page.locator(".stage").evaluate("(stage) => stage.scrollWidth <= stage.clientWidth")

    page.keyboard.press("b")
    page.get_by_role("button", name="Gawing huling ikot").click()
    expect(page.locator(".round")).to_have_text("Huling ikot!")
    expect(page.locator("[aria-pressed=true].solver-of")).to_have_count(2)
    press(page, "y")
    expect(page.locator(".winners h2")).to_have_text("Panalo si Buwan!")
    expect(plates(page)).to_have_text(["PusoEspasyo 3", "BuwanUnang puwesto", "BituinEspasyo 1"])
    press(page, "u")
    expect(page.locator(".solver-of")).to_have_count(3)


def test_the_clock_pauses_outlasts_a_reload_and_rings(running, visit, tmp_path):
    write_deck(tmp_path, DECK.replace("seconds: 600", "seconds: 30"))
    now = [time.time()]
    running.workspace.clock = lambda: now[0]
    page = visit(running.address + "#/play")

    def let_pass(milliseconds):
        now[0] += milliseconds / 1000
        page.clock.run_for(milliseconds)

    def told(action):
        return page.expect_response(f"**/api/play/{action}*")

    page.clock.install()
    page.add_init_script(LISTEN)
    begin(page, "A", "B")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 600"))
    press(page, "6", "1", "3")
    clock = page.get_by_role("timer", include_hidden=True)
    expect(page.locator(".clock.running")).to_be_visible()
    let_pass(10_050)
    expect(clock).to_have_text("20")

    with told("pause"):
        page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    let_pass(5_000)
    page.reload()
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    page.keyboard.press("y")
    page.keyboard.press("p")
    expect(page.locator(".curtain")).to_have_count(0)
    expect(page.locator(".clock.running")).to_have_text("20")

    page.reload()
    expect(clock).to_have_text("20")
    page.locator(".top h1").click()
    let_pass(19_500)
    ticks = page.evaluate("tones")
    let_pass(1_000)
    expect(clock).to_have_text("Time’s up!")
    assert page.evaluate("tones") > ticks > 0

    page.keyboard.press("m")
    heard = page.evaluate("tones")
    press(page, "y")
    assert page.evaluate("tones") == heard


def test_a_card_solved_on_screen_moves_its_token_space_by_space(running, visit):
    page = visit(running.address + "#/play")
    begin(page, "A", "B")
    press(page, "6", "1")
    pawn = page.query_selector(".pawn.active")
    press(page, "3")
    page.emulate_media(reduced_motion="no-preference")
    pawn.evaluate("""(pawn) => {
        window.stops = new Set();
        new MutationObserver(() => stops.add(pawn.style.transform)).observe(pawn, { attributes: true });
    }""")
    page.keyboard.press("s")
    page.evaluate("document.querySelector('.puzzle').getAnimations().forEach((one) => one.finish())")
    drag(page, *plus_to_eight(page))
    expect(page.locator(".prompt")).to_have_text("B, roll the die.")
    expect(plates(page).first).to_have_text("ASpace 3")
    assert page.evaluate("stops.size") == 3


def test_a_second_window_catches_up_instead_of_playing_twice(running, visit):
    first = visit(running.address + "#/play")
    begin(first, "A", "B")
    second = visit(running.address + "#/play/game")
    expect(second.locator(".stage")).to_be_visible()
    press(first, "6")
    press(second, "2")
    expect(second.locator(".prompt")).to_have_text("B, roll for the order of play.")

    second.keyboard.press("f")
    second.wait_for_function("() => document.fullscreenElement !== null")
    second.keyboard.press("?")
    expect(second.get_by_role("dialog")).to_contain_text("The number on a real die")


GROUPS = [f"Grade 4 Group {number}" for number in range(1, 7)]


def marked(page):
    return page.locator("[aria-pressed=true].solver-of")


def test_numbers_typed_during_a_move_all_count_and_long_names_show_whole(running, visit, tmp_path):
    page = visit(running.address + "#/play", reduced_motion="no-preference")
    begin(page, *GROUPS, together=True)
    page.keyboard.type("123456", delay=30)
    expect(page.locator(".solver-of")).to_have_count(6)
    assert list(replay(tmp_path / "deck.game.yaml").state.rolls.values()) == [1, 2, 3, 4, 5, 6]
    expect(marked(page)).to_have_count(0)
    fits = "(all) => all.every((one) => one.scrollWidth <= one.clientWidth)"
    assert page.locator(".teams b, .solver-of span").evaluate_all(fits)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_click_on_roll_or_skip_judges_no_card(running, visit, tmp_path, motion):
    page = visit(running.address + "#/play")
    begin(page, "A", "B")
    press(page, "6", "1")
    page.emulate_media(reduced_motion=motion)
    if motion == "no-preference":
        page.keyboard.press("Space")
    page.get_by_role("button", name="Roll" if motion == "reduce" else "Skip", exact=True).hover()
    page.mouse.down()
    page.mouse.up()
    page.wait_for_selector(".stage:not([aria-busy]) .stake")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.keyboard.press("h")
    expect(page.locator(".message .hint")).to_be_visible()
    assert replay(tmp_path / "deck.game.yaml").state.stage == "card"


def test_a_reload_keeps_hints_marks_and_the_shown_answer(running, visit, tmp_path):
    page = visit(running.address + "#/play")
    begin(page, "A", "B", together=True)
    press(page, "Space")
    page.keyboard.type("2hh")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^5[78]\d"))
    hint = page.locator(".message").inner_text()
    page.reload()
    expect(marked(page)).to_have_text(["B"])
    expect(page.locator(".message")).to_have_text(hint)
    press(page, "u")
    expect(page.locator(".teams .rolled .die")).to_have_count(0)

    page.goto(running.address + "#/play")
    page.locator(".rule").first.click()
    begin(page, "A", "B")
    press(page, "6", "1", "3")
    expect(page.locator(".clock.running")).to_be_visible()
    page.keyboard.press("a")
    expect(page.locator(".clock.running")).to_have_count(0)
    page.reload()
    page.get_by_role("button", name="Solve on screen").click()
    drag(page, *plus_to_eight(page))
    expect(page.locator(".message .right")).to_contain_text("the teacher decides")
    assert replay(tmp_path / "deck.game-2.yaml").state.stage == "card"


def test_space_pauses_on_the_table_and_a_pause_cancels_no_move(running, visit):
    page = visit(running.address + "#/play")
    begin(page, "A", "B")
    press(page, "6", "1", "3")
    page.keyboard.press("s")
    page.keyboard.press("Space")
    page.get_by_role("button", name="Continue").click()
    drag(page, *plus_to_eight(page))
    expect(page.locator(".message .right")).to_be_visible()
    page.keyboard.press("p")
    page.get_by_role("button", name="Continue").click()
    expect(plates(page).first).to_have_text("ASpace 3")


def test_a_team_keeps_its_key_when_another_is_home_and_the_bell_tells_the_truth(studio, visit, tmp_path):
    deck = DECK.replace("12, bells: {4: {back: 2}}", "7, bells: {}").replace("600", "600, places: 2")
    page = visit(studio(write_deck(tmp_path, deck)).address + "#/play")
    begin(page, "A", "B", "C", together=True)
    press(page, "6", "2", "1")
    page.keyboard.type("12")
    press(page, "y")
    page.keyboard.press("b")
    expect(page.get_by_role("dialog")).to_contain_text("the game ends now")
    page.get_by_role("button", name="Keep playing").click()
    press(page, "1", "1")
    page.keyboard.press("2")
    expect(marked(page)).to_have_text(["B"])


def test_a_whole_class_lays_out_and_then_a_number_is_called(running, visit, tmp_path):
    page = visit(running.address + "#/play")
    page.get_by_text("Whole class", exact=True).click()
    expect(page.locator(".team-name .help").first).to_have_text("7 pupils in 2 groups")
    page.get_by_role("button", name="Start the game").click()
    press(page, "Space")
    expect(page.locator(".caller")).to_contain_text("lays out the sticks")
    expect(page.locator(".clock.running")).to_have_count(0)
    page.keyboard.press("Space")
    expect(page.locator(".clock.running")).to_be_visible()
    page.keyboard.press("k")
    expect(page.locator(".caller")).to_contain_text("answers for each team")
    called = page.locator(".caller b").inner_text()
    page.reload()
    expect(page.locator(".caller b")).to_have_text(called)
    assert_accessible(page)
    page.keyboard.press("3")
    press(page, "y")
    game = replay(tmp_path / "deck.game.yaml")
    assert (game.record.pupils, game.record.drawn[1].marks, 1 <= int(called) <= 7) == (40, ("Star",), True)


def test_saved_games_are_resumed_reported_on_and_removed(running, visit, tmp_path):
    page = visit(running.address + "#/play")
    for name in "Rizal", "Mabini":
        page.get_by_label("Class or name of this game").fill(name)
        begin(page, "A", "B")
        press(page, "6", "1", "3", "n")
        page.get_by_role("button", name="Leave the game").click()
    expect(page.locator(".saved-games h3")).to_have_text(["Mabini", "Rizal"])
    assert_accessible(page)
    page.get_by_role("button", name="Continue the game").last.click()
    expect(page.locator(".top h1")).to_have_text("Rizal")
    press(page, "2", "y")
    page.go_back()

    page.get_by_role("button", name="Report").last.click()
    page.get_by_role("dialog").get_by_label("Mabini").check()
    page.get_by_label("CSV").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the report").click()
    names = [line.split(",")[0] for line in download.value.path().read_text("utf-8-sig").splitlines()]
    assert names[:5] == ["Game", "Rizal", "Rizal", "Mabini", ""]

    page.get_by_role("button", name="Remove Mabini").click()
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator(".saved-games h3")).to_have_text(["Rizal"])
    assert [path.name for path in tmp_path.glob("*.game*")] == ["deck.game.yaml"]
    page.get_by_role("button", name="Report").click()
    page.get_by_role("button", name="Make a deck to practise").click()
    expect(page).to_have_url(re.compile("deck-next.*#/cards"))
