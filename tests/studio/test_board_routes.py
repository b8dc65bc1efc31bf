import io

import pdfplumber
import pytest

from cardforge.app.build import make_kit
from cardforge.app.decks import load_deck
from cardforge.app.simulate import simulate
from cardforge.game.board import Bell, Board
from tests.support.studio_calls import DECK, change_outside, text_of


def test_bells_are_added_changed_and_removed_in_place(caller, deck_file):
    caller.post("/api/board/bell", space=6, kind="back", steps=2)
    caller.post("/api/board/bell", space=4, kind="start")
    assert load_deck(deck_file).board.bells == (Bell(4, "start"), Bell(6, "back", 2), Bell(9, "start"))
    caller.post("/api/board/bell", space=6, kind="none")
    caller.post("/api/board/bell", space=4, kind="forward", steps=4)
    assert text_of(deck_file) == DECK


def test_no_bell_goes_on_start_or_finish(caller, deck_file):
    for space in (0, 11):
        caller.post("/api/board/bell", status=400, space=space, kind="start")
    caller.post("/api/board/length", spaces=10)
    assert load_deck(deck_file).board == Board(10, (Bell(4, "forward", 4),))
    assert "spaces: 10  # a short one" in text_of(deck_file)


def test_only_the_rule_that_was_changed_is_written(caller, deck_file):
    caller.post("/api/board/rules", rules={"together": True})
    caller.post("/api/board/rules", status=422, rules={"places": 9})
    assert text_of(deck_file) == DECK + "rules: {together: true}\n"


def test_the_minutes_are_those_of_simulate(caller, deck_file):
    minutes = simulate(deck_file, 3).minutes
    estimate = caller.get("/api/board/estimate", players=3, rate=60)
    assert (estimate["usual"], estimate["long"]) == (minutes.median, minutes.p90)
    assert caller.get("/api/board/estimate", players=3, rate=0) == {"ends": False}


def test_fitting_saves_a_board_that_ends_in_time(caller, deck_file):
    caller.post("/api/board/fit", minutes=25, players=2, rate=60)
    assert load_deck(deck_file).board.spaces > 12 and load_deck(deck_file).players == 2
    assert caller.get("/api/board/estimate", players=2, rate=60)["long"] <= 25
    assert (
        "would fit"
        in caller.post("/api/board/fit", status=422, minutes=1, players=2, rate=60)["problems"][0]["hint"]
    )


def test_the_teachers_sheet_plans_the_lesson_that_the_board_was_fitted_to(caller, deck_file):
    spaces = caller.post("/api/board/fit", minutes=23, players=2, rate=60)["spaces"]
    assert (load_deck(deck_file).minutes, make_kit(deck_file).deck.board.spaces) == (23, spaces)
    assert "within 23 minutes" in teachers_sheet(caller)


def teachers_sheet(caller):
    with pdfplumber.open(io.BytesIO(caller.post("/api/print/download", piece="teacher"))) as pdf:
        return " ".join(pdf.pages[0].extract_text(use_text_flow=True).split())


def on_screen(caller):
    board = caller.get("/api/board")
    return Board(board["spaces"], tuple(Bell(**bell) for bell in board["bells"]))


@pytest.mark.parametrize("rate", [40, 80, 90])
def test_a_board_fitted_to_another_pace_prints_with_its_minutes(caller, deck_file, rate):
    spaces = caller.post("/api/board/fit", minutes=25, players=2, rate=rate)["spaces"]
    assert (load_deck(deck_file).minutes, make_kit(deck_file).deck.board.spaces) == (25, spaces)
    assert make_kit(deck_file).deck.pace.solve_rate == rate / 100
    assert "A game should end within 25 minutes" in teachers_sheet(caller)


def test_an_edited_board_keeps_the_decks_minutes_and_is_the_one_that_prints(caller, deck_file):
    change_outside(deck_file, "cards:\n", "minutes: 25\nplayers: 2\ncards:\n")
    for spaces in 14, 70:
        caller.post("/api/board/length", spaces=spaces)
        assert (load_deck(deck_file).minutes, caller.get("/api/board")["spaces"]) == (25, spaces)
        assert make_kit(deck_file).deck.board.spaces == spaces


def test_typed_values_reach_the_print_without_fitting(caller, deck_file):
    board = on_screen(caller)
    caller.post("/api/board/rules", rules={"together": True})
    caller.post("/api/board/lesson", players=3)
    caller.post("/api/board/lesson", minutes=25)
    sheet = teachers_sheet(caller)
    assert "with 3 tokens" in sheet and "within 25 minutes" in sheet and "The lesson: 30 minutes" in sheet
    assert caller.get("/api/board")["lesson"] == {"minutes": 25, "players": 3, "rate": 60, "per_stick": 0}
    assert on_screen(caller) == make_kit(deck_file).deck.board == board
    usual = caller.get("/api/class/choices")["usual"]
    plan = caller.get("/api/print/piece", piece="class", **usual)["plan"]
    assert (plan["tokens"], plan["play_minutes"], plan["steps"][-1]["to"]) == (3, 25, 30)


def test_rules_that_are_changed_after_fitting_never_stop_the_print(caller, deck_file):
    spaces = caller.post("/api/board/fit", minutes=35, players=4, rate=60)["spaces"]
    caller.post("/api/board/rules", rules={"seconds": 180, "places": 3})
    for minutes in 35, 120, 300:
        caller.post("/api/board/lesson", minutes=minutes)
        assert caller.get("/api/print/piece", piece="cards")["pages"]
        assert make_kit(deck_file).deck.board.spaces == on_screen(caller).spaces == spaces
        fits = caller.get("/api/board/estimate")["long"] <= minutes
        assert fits == (f"A game should end within {minutes} minutes" in teachers_sheet(caller))
    assert fits


def test_a_board_made_by_hand_outlasts_a_change_of_rules(caller, deck_file):
    caller.post("/api/board/fit", minutes=25, players=4, rate=60)
    caller.post("/api/board/rules", rules={"together": True})
    caller.post("/api/board/length", spaces=40)
    caller.post("/api/board/bell", space=33, kind="back", steps=2)
    by_hand = on_screen(caller)
    caller.post("/api/board/rules", rules={"together": False})
    assert on_screen(caller) == make_kit(deck_file).deck.board == by_hand
    caller.post("/api/board/rules", rules={"seconds": 45})
    assert load_deck(deck_file).board == by_hand


def test_a_board_that_minutes_chose_is_written_down_by_the_first_change(caller, deck_file):
    change_outside(deck_file, "cards:\n", "minutes: 12\nplayers: 3\ncards:\n")
    shown = on_screen(caller)
    assert shown != load_deck(deck_file).board
    caller.post("/api/board/rules", rules={"seconds": 600})
    assert on_screen(caller) == load_deck(deck_file).board == make_kit(deck_file).deck.board == shown


def test_bells_come_back_when_the_board_grows_again(caller, deck_file):
    caller.post("/api/board/length", spaces=30)
    board = on_screen(caller)
    assert caller.post("/api/board/length", spaces=3)["cut_off"] == 2
    caller.post("/api/board/length", spaces=7)
    assert on_screen(caller).bells == board.bells[:1]
    caller.post("/api/board/length", spaces=30)
    assert load_deck(deck_file).board == board
    caller.post("/api/board/bell", space=9, kind="none")
    caller.post("/api/board/length", spaces=31)
    assert on_screen(caller).bells == board.bells[:1]


def test_a_new_bell_never_replaces_another(caller, deck_file):
    refused = caller.post("/api/board/bell", status=422, space=4, kind="start", is_new=True)
    assert refused["problems"][0]["code"] == "space_has_a_bell"
    assert text_of(deck_file) == DECK


def test_minutes_that_no_board_fits_can_be_mended_on_the_board(caller, deck_file):
    change_outside(deck_file, "cards:\n", "minutes: 1\ncards:\n")
    assert caller.get("/api/board")["spaces"] == 12
    for path in "/api/board/estimate", "/api/print/piece?piece=board":
        assert caller.client.get(path).json()["problems"][0]["code"] == "no_board_fits"
    assert caller.get("/api/print/piece", piece="cards")["pages"]
    caller.post("/api/board/fit", minutes=30, players=2, rate=60)
    assert load_deck(deck_file).minutes == 30


def test_a_typed_board_that_minutes_replaced_stays_in_the_file(caller, deck_file):
    change_outside(deck_file, "cards:\n", "minutes: 12\nplayers: 3\ncards:\n")
    caller.post("/api/board/rules", rules={"seconds": 61})
    assert "# board: {spaces: 12, bells: {4: {forward: 4}, 9: start}}" in deck_file.read_text(
        encoding="utf-8"
    )


def test_a_bell_that_cannot_be_read_is_not_dropped_by_the_next_change(caller, deck_file):
    change_outside(deck_file, "{forward: 4}", "{forward: four}")
    before = deck_file.read_bytes()
    caller.post("/api/board/bell", 422, space=6, kind="start")
    assert deck_file.read_bytes() == before
