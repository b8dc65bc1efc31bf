"""A whole class, one lesson, one PDF."""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from cardforge import Deck, Referee, build, generate, read_card
from cardforge.app.decks import load_deck, open_deck
from cardforge.app.kits import fitted_kit, render
from cardforge.app.simulate import fit, simulate
from cardforge.app.validate import validate
from cardforge.base.geometry import bounds, ends
from cardforge.base.problems import CardforgeError
from cardforge.formats.settings import resolve_options
from cardforge.game.board import Bell, Board
from cardforge.game.pace import Pace
from cardforge.kit.answers.compact import compact_key
from cardforge.kit.classroom.class_kit import class_kit
from cardforge.kit.layout.page import body_box
from cardforge.planning.curriculum import load_curriculum
from cardforge.puzzles.registry import medium_of
from cardforge.puzzles.solver import sticks_needed
from tests.support.games import NAMES, random_game
from tests.support.pdfs import Pdf, assert_printable
from tests.support.scenes import boxes_of

_proved = cache(lambda deck: open_deck(deck).proved().checked())


def lesson_for(deck="classic", **choices):
    options = resolve_options({"class_size": 42, "lesson": 40, **choices})
    return fitted_kit(
        _proved(deck) if isinstance(deck, str) else open_deck(deck).proved().checked(), options, ["class"]
    )


def printed(fitted):
    return Pdf(class_kit(fitted.kit))


def said(fitted):
    return " ".join(map(fitted.kit.wording.say, fitted.notes))


def codes(fitted):
    return [problem.code for problem in fitted.problems]


def assert_sound(fitted, minutes=40):
    plan = fitted.plan_json
    steps = plan["steps"]
    assert (steps[0]["from"], steps[-1]["to"]) == (0, minutes)
    assert all(one["from"] < one["to"] == other["from"] for one, other in pairwise(steps))
    assert plan["sheets"] == len(class_kit(fitted.kit).sheets)
    assert plan["in_time"] >= 0.9 - 1e-6 and plan["tries"] >= 12
    assert sum(plan["groups"]) == plan["pupils"]


@pytest.mark.parametrize(
    ("pupils", "most", "choices"),
    [
        (7, 6, {}),
        (14, 12, {"language": "fil", "paper": "letter", "margin": "inkjet", "sticks": "popsicle"}),
        (20, 14, {"stick_length": 65}),
        (27, 19, {"deck": "shapes", "language": "fil"}),
        (42, 26, {"sticks": "popsicle", "paper": "long"}),
        (42, 26, {"paper": "letter", "margin": "inkjet", "language": "fil"}),
        (42, 26, {"deck": "patterns"}),
        (42, 26, {"deck": "school-tasks"}),
        (57, 32, {"stick_length": 152, "theme": "black-and-white"}),
        (120, 62, {"deck": "beginners"}),
    ],
)
def test_a_class_at_tables_keeps_to_its_paper(pupils, most, choices):
    fitted = lesson_for(class_size=pupils, **choices)
    assert_sound(fitted)
    plan = fitted.plan_json
    assert plan["sheets"] <= most and not plan["cards_lacking"]
    assert plan["cuts"] <= 7 * plan["tables"]
    assert plan["tables"] * 2 * plan["tokens"] >= pupils and fitted.kit.deck.rules.together


@pytest.mark.parametrize(
    ("pupils", "choices"),
    [
        (4, {}),
        (20, {"language": "fil", "paper": "letter", "margin": "inkjet"}),
        (42, {"sticks": "popsicle"}),
        (57, {"deck": "shapes"}),
    ],
)
def test_a_whole_class_keeps_to_its_paper_and_ten_cuts(pupils, choices):
    fitted = lesson_for(class_size=pupils, whole_class=True, **choices)
    assert_sound(fitted)
    plan = fitted.plan_json
    assert plan["sheets"] <= 6 + pupils // 3 and plan["cuts"] <= 10
    assert plan["tables"] == 1 and 2 <= plan["tokens"] <= 6


@pytest.mark.parametrize(("pupils", "whole_class", "most"), [(14, False, 12), (9, True, 9)])
def test_a_long_lesson_keeps_to_the_same_paper_and_fills_its_time(pupils, whole_class, most):
    fitted = lesson_for("equations", class_size=pupils, lesson=100, whole_class=whole_class)
    assert_sound(fitted, 100)
    assert fitted.plan_json["sheets"] <= most
    assert any("makes a puzzle" in step["what"] for step in fitted.plan_json["steps"])


@pytest.mark.parametrize(("language", "whole_class"), [("en", False), ("fil", True)])
def test_every_page_is_printable(language, whole_class):
    fitted = lesson_for(
        class_size=7, language=language, whole_class=whole_class, paper="letter", margin="inkjet"
    )
    assert_printable(printed(fitted), fitted.kit.options.page)


def test_the_teachers_page_has_all_that_is_needed_and_its_page_numbers_hold():
    fitted = lesson_for()
    pages, plan = printed(fitted).pages, fitted.plan_json
    first = pages[0].text
    sticks = max(sticks_needed(one.card.puzzle) for one in fitted.kit.cards)
    assert plan["sticks"] == 21 * sticks and f"Put out {sticks} sticks for each token" in first
    assert f"{len(pages)} sheets {plan['cuts']} cuts {plan['sticks']} sticks 4 dice" in first
    for words in (
        "minutes to prepare",
        "Who sits where",
        "Say this to start",
        "Ask afterwards",
        f"about {int(fitted.kit.plan.tries)} puzzles in the {plan['play_minutes']} minutes of play",
    ):
        assert words in first
    assert plan["topics"] and all(topic in first for topic in plan["topics"])
    assert all(f"{step['from']}–{step['to']} {step['what']}" in first for step in plan["steps"])
    spans = re.findall(r"pages (\d+)–(\d+)", first)
    assert int(spans[-1][1]) == len(pages)
    for table, (start, _) in enumerate(spans, 1):
        board, rules, key = (page.text for page in pages[int(start) - 1 :][:3])
        assert all(f"Table {table}" in text for text in (board, rules, key))
        assert "FINISH HERE" in board and "Record sheet" in rules and "Answer key" in key
        assert "lay out the sticks" in rules and "starts the clock" in rules and "hint costs 10" in rules


def test_the_cuts_are_the_dashed_lines_that_are_printed():
    fitted = lesson_for(class_size=11)
    dashed = [
        command
        for sheet in class_kit(fitted.kit).sheets
        for top in sheet.items
        for item in (top, *getattr(top, "items", ()))
        if getattr(getattr(item, "style", None), "dash", ()) in ((1.5, 1.5), (1.5, 1))
        for command, _ in item.commands
    ]
    assert dashed.count("M") == fitted.plan_json["cuts"]


def test_at_tables_every_group_has_a_sheet_and_the_judge_changes():
    fitted = lesson_for()
    pages = printed(fitted).pages
    assert (fitted.plan_json["groups"], fitted.plan_json["cuts"]) == ([12, 10, 10, 10], 25)
    assert sum(page.text.startswith("Puzzles") for page in pages) == 12
    assert "Each puzzle has a new judge" in pages[2].text


def test_the_sheet_the_record_the_key_and_the_projector_go_in_one_order(tmp_path):
    kit = build("big", tmp_path, class_size=20, lesson=40, whole_class=True, only="class").kit
    numbers, pages = list(range(1, len(kit.cards) + 1)), Pdf(tmp_path / "class.pdf").pages
    assert [one.card.number for one in kit.cards] == numbers and kit.cards[0].level == "easy"
    assert "Puzzle " + " ".join(map(str, numbers)) in pages[2].text
    game, drawn = Referee.new(tmp_path / "game.yaml", ["A", "B"], tmp_path / "fitted.yaml", seed=9), []
    while len(drawn) < 5:
        if game.state.needs == "roll":
            game.roll(1)
        else:
            drawn += [game.card.card] * (game.card.card not in drawn)
            game.attempt(False)
    assert [(card.number, card.puzzle) for card in drawn] == [
        (n + 1, kit.cards[n].card.puzzle) for n in range(5)
    ]


def test_the_key_has_a_legend_only_for_what_it_shows():
    def key(cards):
        deck = replace(load_deck(), cards=tuple(map(read_card, cards)))
        return printed(lesson_for(deck, whole_class=True)).pages[3].text

    questions = key([{"piles": "34", "ask": "sticks"}])
    assert "stays where it is" not in questions and "lay a stick" not in questions
    removal = key([{"equation": "17=7+4", "remove": 1}])
    assert "taken from here" in removal and "lay a stick" not in removal and "Leave 7 + 4 as it is" in removal


def test_the_key_draws_the_figure_that_a_question_is_about_and_marks_a_removed_stick():
    def key(card):
        kit = lesson_for(replace(load_deck(), cards=(read_card(card),))).kit
        return compact_key(kit, body_box(kit))[0]

    rows = {"figure": "+--+--+\n|  |  |\n+--+--+"}
    assert boxes_of(key({**rows, "ask": "area"}), width=0.2)
    assert not boxes_of(key({"piles": "34", "ask": "sticks"}), width=0.2)
    assert boxes_of(key({**rows, "remove": 3, "goal": {"squares": 1}})[1:], dash=(0.01, 0.95))


def test_the_keys_hint_speaks_of_its_card():
    [pattern] = generate(1, kinds=["pattern"], grade=2).cards
    cards = pattern, read_card({"equation": "508", "move": 1, "goal": {"number": "largest"}})
    key = printed(lesson_for(replace(load_deck(), cards=cards), whole_class=True)).pages[3].text
    assert "in 508" in key and "Compare figure 2" not in key


def test_the_rows_of_an_area_are_those_that_are_printed():
    card = {"figure": "+--+--+--+\n|        |\n+        +\n|        |\n+--+--+--+", "ask": "area"}
    for tilt, words in (0, "2 rows of 3"), (90, "3 rows of 2"):
        deck = replace(load_deck(), cards=(read_card({**card, "tilt": tilt}),))
        assert words in printed(lesson_for(deck, whole_class=True)).pages[3].text


def test_only_a_lack_of_sticks_is_blamed_for_a_game_of_questions():
    assert "only_questions" not in codes(lesson_for("patterns", grade=6, stick_supply=5000))


def test_repeats_are_not_more_cards_and_the_record_has_every_round():
    fitted = lesson_for(cards="1-3", whole_class=True)
    assert fitted.plan_json["tries"] == 3 and codes(fitted) == ["cards_repeat"]
    record = printed(fitted).pages[2].text
    calls = re.search(r"Number to call ([\d ]+)", record)[1].split()
    assert "Puzzle 1 2 3 1 2 3" in record and set(calls) == set("1234567")


def test_large_print_spreads_the_puzzles_over_two_pages_for_every_group():
    pages = printed(lesson_for(class_size=8, large_print=True)).pages
    assert sum(page.text.startswith("Puzzles") for page in pages) == 4


def test_a_fitted_deck_is_built_into_the_same_lesson_again():
    first = lesson_for()
    again = lesson_for(first.deck)
    assert again.plan_json == first.plan_json


def test_few_cards_make_a_shorter_game_in_which_none_comes_twice():
    fitted = lesson_for(cards="1-10")
    plan = fitted.plan_json
    assert plan["tries"] < 10 and plan["play_minutes"] < 22 and not fitted.kit.plan.has_repeats
    assert any("makes a puzzle" in step["what"] for step in plan["steps"])
    assert codes(fitted) == ["cards_run_short"]


@pytest.mark.parametrize("choices", [{}, {"whole_class": True, "language": "fil"}])
def test_six_tokens_fit_a5(choices):
    fitted = lesson_for(paper="a5", **choices)
    assert fitted.plan_json["tokens"] == 6
    assert_printable(printed(fitted), fitted.kit.options.page)


def test_a_whole_class_is_told_how_to_score_and_needs_no_sheets_with_a_projector():
    on_paper, projected = printed(lesson_for(whole_class=True)), lesson_for(projector=True)
    assert "calls a number" in on_paper.text and "Number to call" in on_paper.text
    assert sum(page.text.startswith("Puzzles") for page in on_paper.pages) == 12
    assert projected.plan_json["whole_class"] and projected.plan_json["sheets"] == len(on_paper.pages) - 12


def test_the_plans_minutes_and_tries_hold_for_games_played_through_the_engine():
    fitted, chance = lesson_for(), Random(3)
    deck, plan = fitted.deck, fitted.plan_json
    seconds = [one.seconds + 15 + 2 * sticks_needed(one.card.puzzle) for one in fitted.kit.cards]
    minutes, cards = [], []
    for _ in range(200):
        *_, (_, last, _) = random_game(
            NAMES[: plan["tokens"]], deck.board, deck.rules, chance, lambda *_: 0.6
        )
        cards.append(last.cards_drawn)
        minutes.append(sum(chance.choices(seconds, k=last.cards_drawn)) / 60)
    assert fmean(one <= plan["play_minutes"] for one in minutes) == pytest.approx(plan["in_time"], abs=0.06)
    assert fmean(count <= len(seconds) for count in cards) > 0.85
    assert fmean(cards) == pytest.approx(plan["tries"], abs=0.7)


def test_a_given_handling_includes_the_laying_out():
    usual, given = lesson_for(), lesson_for(handling=15, solve_rate="70%")
    assert (usual.deck.pace, given.deck.pace) == (Pace(per_stick=2), Pace(0.7, handling=15))
    assert given.plan_json["spaces"] > usual.plan_json["spaces"] and "each stick" not in said(given)


def test_slow_cards_are_cut_to_a_clock_and_that_is_said():
    fitted = lesson_for("hard")
    assert_sound(fitted)
    assert max(one.seconds for one in fitted.kit.cards) == fitted.kit.plan.clock < 120
    assert f"no puzzle gets more than {fitted.kit.plan.clock} seconds" in printed(fitted).pages[0].text
    assert lesson_for().kit.plan.clock is None


def test_in_turn_is_only_for_those_who_ask():
    fitted = lesson_for(together=False)
    assert not fitted.deck.rules.together and fitted.plan_json["tries"] < 6
    assert "few_turns" in codes(fitted)
    assert fitted.plan_json["sticks"] == fitted.plan_json["tables"] * fitted.kit.plan.sticks


def test_minutes_are_still_minutes_of_play():
    plan = lesson_for(minutes=20).plan_json
    assert plan["play_minutes"] == 20 and plan["steps"][-1]["to"] == 40


def test_a_deck_that_is_too_small_says_how_many_it_lacks_and_can_get_them():
    short = lesson_for(cards="1-6")
    lacking = short.plan_json["cards_lacking"]
    assert codes(short) == ["cards_repeat"] and "--add-cards" in short.problems[0].hint
    assert (
        lacking == short.plan_json["cards_wanted"] - 6 and f"{lacking} more" in printed(short).pages[0].text
    )
    filled = lesson_for(cards="1-6", add_cards=True)
    assert_sound(filled)
    assert not filled.problems and not filled.plan_json["cards_lacking"]
    assert {card.id for card in short.deck.cards} < {card.id for card in filled.deck.cards}
    assert validate(filled.deck) == ()


def test_cards_are_chosen_for_the_sticks_the_desk_and_the_grade():
    few = lesson_for("shapes", stick_supply=300)
    assert few.plan_json["sticks"] <= 300 and "more than 14 sticks" in said(few)
    small = lesson_for(desk="60cm x 40cm", sticks="popsicle")
    boxes = [bounds(ends(medium_of(card.puzzle).picture(card.puzzle).sticks)) for card in small.deck.cards]
    assert all(max(box[2:]) * 114 <= 600 and min(box[2:]) * 114 <= 400 for box in boxes)
    assert "would not fit a desk of 60 × 40 cm" in said(small)
    young = lesson_for(grade=2)
    assert all(load_curriculum().suits(card.puzzle, 2) for card in young.deck.cards)
    assert "beyond grade 2" in said(young)


def test_a_whole_class_with_few_sticks_works_in_larger_groups():
    plan = lesson_for(whole_class=True, stick_supply=130).plan_json
    assert plan["sticks"] <= 130 and len(plan["groups"]) == 6


def test_each_table_gets_its_level_and_only_the_teacher_reads_it():
    fitted = lesson_for("big", class_size=30, levels="hard,easy,medium")
    assert_sound(fitted)
    levels = [{one.level for one in cards.cards} for cards in fitted.kit.plan.sets]
    assert levels == [{"hard"}, {"easy"}, {"medium"}]
    first, *others = (page.text for page in printed(fitted).pages)
    assert all(mark in first for mark in ("Banana: Hard", "Mango: Easy", "Coconut: Medium"))
    assert not any(re.search(r"\b(Easy|Medium|Hard)\b", text) for text in others)
    assert all(re.search("Banana|Mango|Coconut", text) for text in others)
    assert "numbered on its own" in said(fitted)


def test_a_level_that_the_deck_is_short_of_is_named():
    assert "few_of_level" in codes(lesson_for(levels="hard"))


def test_a_decks_own_board_is_used_where_it_suits_the_lesson():
    own = Board(44, (Bell(9, "back", 2), Bell(20, "start"), Bell(30, "back", 6)))
    assert lesson_for(replace(load_deck(), board=own)).deck.board == own
    other = lesson_for(replace(load_deck(), board=Board(150)))
    assert "own board of 150 spaces" in said(other) and other.deck.board.spaces < 60


@pytest.mark.parametrize(
    ("choices", "code", "remedy"),
    [
        ({"lesson": 5}, "lesson_too_short", "at least 15 minutes"),
        ({"lesson": 0}, "lesson_too_short", "at least 15 minutes"),
        ({"lesson": 500}, "lesson_too_long", "180 minutes or less"),
        ({"class_size": 1}, "class_too_small", "worksheet"),
        ({"class_size": 500}, "class_too_large", "167 pupils"),
        ({"minutes": 38}, "play_too_long", "35 minutes at most"),
        ({"whole_class": True, "together": False}, "whole_class_in_turn", "--together"),
        ({"whole_class": True, "levels": "mixed"}, "levels_for_whole_class", "one level"),
        ({"class_size": 10, "levels": "easy,hard"}, "too_many_levels", "each table"),
        ({"stick_supply": 100}, "too_few_sticks", "sticks would do"),
        ({"topic": "turns"}, "too_few_cards", "--add-cards"),
        ({"topic": "fractions"}, "no_card_on_topic", "leave out the deck"),
        ({"levels": "eazy"}, "value.not_allowed", "easy"),
        ({"desk": "200x200", "stick_length": 200, "cards": "1-4"}, "desk_too_small", "shorter sticks"),
    ],
)
def test_what_cannot_work_is_refused_with_what_would(choices, code, remedy):
    with pytest.raises(CardforgeError) as caught:
        lesson_for(**choices)
    [problem] = caught.value.problems
    assert problem.code == code and remedy in problem.hint


@pytest.mark.parametrize(
    ("choices", "option"),
    [
        ({"stick_supply": 50}, "stick_supply"),
        ({"stick_supply": 200}, "stick_supply"),
        ({"lesson": 15, "together": False, "players": 6}, "lesson"),
    ],
)
def test_the_figure_that_a_refusal_advises_does_work(choices, option):
    with pytest.raises(CardforgeError) as caught:
        lesson_for(**choices)
    advised = int(re.search(r"\d+", caught.value.problems[0].hint)[0])
    assert lesson_for(**{**choices, option: advised}).plan_json["in_time"] >= 0.9 - 1e-6


def test_the_command_prints_its_plan_and_a_deck_that_plays_the_same_game(cardforge):
    result = cardforge("build", "--class", 20, "--lesson", 45, "--only", "class", "-o", "kit", "--json")
    plan = json.loads(result.stdout)["plan"]
    assert plan["sheets"] == len(Pdf(Path("kit", "class.pdf")).pages)
    game = simulate(Path("kit", "fitted.yaml"))
    assert (game.players, game.limit, game.deck.board.spaces) == (
        plan["tokens"],
        plan["play_minutes"],
        plan["spaces"],
    )
    assert game.in_time == pytest.approx(plan["in_time"], abs=1e-3)
    told = cardforge("build", "--class", 20, "--lesson", 45, "--only", "class", "-o", "kit").stdout
    assert f"{plan['sheets']} sheets, {plan['cuts']} cuts, {plan['sticks']} sticks, 2 dice" in " ".join(
        told.split()
    )


def test_a_lessons_option_without_a_lesson_is_pointed_out():
    assert codes(fitted_kit(_proved("classic"), resolve_options({"whole_class": True}), ["cards"])) == [
        "needs_lesson"
    ]


def test_the_teachers_sheet_counts_its_paper_and_seats_six_tokens_together(tmp_path):
    options = resolve_options({"class_size": 42, "minutes": 30, "together": True, "backs": "none"})
    kit = fitted_kit(_proved("classic"), options, ["teacher"]).kit
    pages = {}
    for name, data in render(kit).items():
        if name.endswith(".pdf"):
            (tmp_path / name).write_bytes(data)
            pages[name.removesuffix(".pdf")] = len(Pdf(tmp_path / name).pages)
    a_table = pages["cards"] + pages["board"] + 1 + pages["answers"] + pages["pieces"] + 6 * pages["mat"]
    text = Pdf(tmp_path / "teacher.pdf").text
    assert "each with 6 tokens" in text and "The lesson: 35 minutes" in text
    assert f"In all: {1 + 4 * a_table} sheets" in text


def test_mixed_levels_are_those_that_the_deck_has():
    plan = lesson_for("grades-1-2", class_size=20, levels="mixed").plan_json
    present = {one.level for one in _proved("grades-1-2").cards}
    assert len({one["level"] for one in plan["sets"]} & present) == 2


@pytest.mark.parametrize("whole_class", [False, True])
def test_questions_need_no_sticks_and_no_time_to_lay_them_out(whole_class):
    fitted = lesson_for("patterns", class_size=10, whole_class=whole_class, sticks="popsicle")
    assert_sound(fitted)
    assert fitted.plan_json["sticks"] == 0 and "left out" not in said(fitted)
    assert len({card.puzzle.start for card in fitted.deck.cards}) >= 8
    first, _, rules, *_ = (page.text for page in printed(fitted).pages)
    assert "need no sticks" in first and not re.search(r"lays? (it )?out", first + rules)


def test_a_quick_game_is_given_no_more_cards_than_it_needs():
    plan = lesson_for(solve_rate=1, handling=0).plan_json
    assert 0 <= len(plan["sets"][0]["cards"]) - plan["cards_wanted"] <= 1


@pytest.mark.parametrize("together", [False, True])
def test_a_kept_game_has_the_board_rules_and_times_of_its_deck(together):
    classic = load_deck("classic")
    deck = fit(replace(classic, rules=replace(classic.rules, together=together)), 35).deck
    fitted = lesson_for(replace(deck, keep_board=True), keep_game=True)
    played = fitted.kit.deck
    assert (played.board, played.pace, played.minutes) == (deck.board, deck.pace, 35)
    assert played.rules == replace(deck.rules, shuffle=False)
    assert {card.seconds for card in played.cards} <= {card.seconds for card in deck.cards}
    assert "own_game_long" not in [one.code for one in fitted.problems]


def test_a_kept_board_that_is_too_long_comes_as_sheets_to_join_and_ends_at_the_bell():
    board = Board(120, (Bell(100, "back", 9),))
    fitted = lesson_for(
        replace(load_deck("classic"), board=board), keep_game=True, together=True, whole_class=True
    )
    pdf, plan = printed(fitted), fitted.kit.plan
    assert plan.deck.board == board and "own_game_long" in [one.code for one in fitted.problems]
    assert plan.cards_wanted < 30 and plan.totals.sheets == len(pdf.pages)
    assert " 118 " in pdf.text and "Cut off this strip" in pdf.text
    assert_printable(pdf, fitted.kit.options.page)


def test_kept_rules_on_the_classic_board_get_a_shorter_one_and_no_time_is_cut():
    classic = load_deck("classic")
    played = lesson_for(replace(classic, rules=replace(classic.rules, seconds=120)), keep_game=True).kit
    assert played.deck.board.spaces < 77 and not played.deck.rules.together
    assert max(one.seconds for one in played.cards) == 120 and played.plan.clock is None


def test_a_kept_game_that_cannot_end_is_refused():
    with pytest.raises(CardforgeError, match="may never end"):
        lesson_for(
            replace(load_deck("classic"), board=Board(30, (Bell(5, "start", 0),))),
            keep_game=True,
            solve_rate=0,
        )


@pytest.mark.parametrize(
    ("pupils", "minutes"), [("42 pupils", "40 min"), ("42 na bata", "40minuto"), ("42", "40 Mins.")]
)
def test_a_class_and_a_lesson_may_be_typed_with_their_words(pupils, minutes):
    options = resolve_options({"class_size": pupils, "lesson": minutes})
    assert (options.class_size, options.lesson) == (42, 40)


@pytest.mark.parametrize("minutes", ["1 hour", "forty", "40-45", "-5"])
def test_other_minutes_are_refused_with_an_example(minutes):
    with pytest.raises(CardforgeError) as refused:
        resolve_options({"lesson": minutes})
    assert refused.value.problems[0].hint == "write it in digits, such as 40"


@pytest.mark.parametrize("choice", [{"class_size": "2 sections"}, {"stick_supply": "10 boxes"}])
def test_no_other_word_is_taken_for_a_unit(choice):
    with pytest.raises(CardforgeError, match="whole number"):
        resolve_options(choice)


def test_a_kept_game_that_ends_early_gets_only_the_minutes_that_it_needs():
    deck = replace(fit("classic", 35).deck, keep_board=True)
    fitted = lesson_for(deck, keep_game=True, together=True, whole_class=True)
    assert fitted.kit.plan.play < 20 and "invent" in [one.name for one in fitted.kit.plan.activities]
    assert next(one.hint for one in fitted.problems if one.code == "few_tries").startswith(
        "without --keep-game"
    )


def test_a_kept_game_keeps_its_clock_in_the_first_grades():
    assert not lesson_for("grades-1-2", grade=1, keep_game=True, together=True).kit.deck.rules.led


@pytest.mark.parametrize(
    ("places", "pupils", "named"),
    [(1, 42, []), (2, 42, ["second"]), (3, 42, ["second", "third"]), (3, 2, [])],
)
def test_the_class_rules_name_only_the_places_that_are_played_for(places, pupils, named):
    deck = load_deck("classic")
    fitted = lesson_for(replace(deck, rules=replace(deck.rules, places=places)), class_size=pupils)
    assert sorted({*re.findall(r"\b(second|third)\b", printed(fitted).pages[2].text)}) == named


def test_the_class_rules_leave_to_each_question_what_it_says_itself():
    text = printed(lesson_for("school-tasks")).text
    questions = re.search(r"Questions\. (.*?) This game follows", text)[1]
    assert "Any equal fraction is right" in questions and len(questions.split()) < 50
    assert "A bundle has 10 sticks" in text


@pytest.mark.parametrize(
    ("keys", "condition"),
    [
        ({"heap": 16, "ask": "rectangles"}, "every stick round its edge"),
        ({"piles": "17+5", "ask": "ones", "text": "How many ones?"}, "Make all the tens"),
        ({"sticks": [[0, 0, 1, 0], [0, 1, 2, 1], [0, 2, 3, 2]], "ask": "makes-triangle"}, "only lie flat"),
        ({"equation": "6+4=4", "move": 1}, "Write 7, not 07"),
    ],
)
def test_the_class_kit_prints_what_decides_an_answer(keys, condition):
    assert condition in printed(lesson_for(Deck("One card", (read_card(keys),)), class_size=4)).text


def test_a_kept_game_that_can_hardly_end_is_said_to_be_one():
    deck = replace(load_deck("classic"), board=Board(200))
    fitted = lesson_for(deck, keep_game=True, together=True)
    assert "Few games will reach the finish" in printed(fitted).pages[0].text
    assert any("few games will end" in problem.message for problem in fitted.problems)


@pytest.mark.parametrize(("pupils", "is_shared"), [(42, False), (40, True)])
def test_only_teams_of_unequal_size_are_told_to_share_a_number(pupils, is_shared):
    text = printed(lesson_for(class_size=pupils, whole_class=True)).text
    assert ("share number 1" in text) == is_shared and "Every team rolls" in text
