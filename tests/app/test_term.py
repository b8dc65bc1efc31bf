"""A grade's game days, week by week and by topic."""

import json
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from time import time

import pytest

import cardforge
from cardforge.app.games.saved_games import open_game
from cardforge.app.term import Week, deal, topics_for
from cardforge.planning.curriculum import load_curriculum
from cardforge.puzzles.registry import kind_of
from cardforge.puzzles.solver import identity
from tests.support.pdfs import Pdf

SCHOOL = load_curriculum()


def cards_of(grade, week=1, topic=None, seed=0, count=20):
    return deal(Week("ph", grade, topic, week, seed), count)


def game_day(folder, **choices):
    return cardforge.build(None, folder, **{"class_size": 42, "lesson": 40, "only": "class", **choices})


@pytest.mark.parametrize("grade", [1, 4, 8])
def test_eight_weeks_have_no_card_twice_even_under_other_seeds(grade):
    cards = [card for week in range(1, 9) for card in cards_of(grade, week, seed=week % 2)]
    assert len({identity(card.puzzle) for card in cards}) == 160


def test_a_topics_week_shares_no_card_with_another_weeks_mix():
    mixed, on_topic = cards_of(3, 1, count=36), cards_of(3, 2, "tables")
    assert not {card.puzzle for card in mixed} & {card.puzzle for card in on_topic}


@pytest.mark.parametrize("grade", SCHOOL.grades)
def test_a_week_is_sound_varied_and_within_its_grade(grade):
    cards = cards_of(grade)
    assert cardforge.validate(cardforge.Deck("Week", cards)) == ()
    assert len(cards) == 20 and len({kind_of(card.puzzle) for card in cards}) >= 7
    assert all(SCHOOL.suits(card.puzzle, grade) for card in cards)


@pytest.mark.parametrize("grade", [1, 4, 8])
def test_no_answer_adds_or_multiplies_by_0_or_1(grade):
    solved = cardforge.solve(cardforge.Deck("Week", cards_of(grade, 8, "tables" if grade > 1 else "sums")))
    assert not any({"0", "1"} & set(re.findall(r"\d+", one.solutions[0])) for one in solved)


def test_grades_and_seeds_get_other_cards():
    deals = cards_of(3), cards_of(4), cards_of(4, seed=1), cards_of(9), cards_of(10)
    for one, other in combinations(deals, 2):
        assert len({card.puzzle for card in one} & {card.puzzle for card in other}) <= 8


def test_a_week_is_the_same_in_another_process():
    code = "from cardforge.app.term import *; cards = deal(Week('ph', 5, None, 2, 0), 12)"
    code += "; print([card.puzzle.start for card in cards])"
    other = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert other.stdout.strip() == str([card.puzzle.start for card in cards_of(5, 2, count=12)])


def test_every_strand_is_on_its_topic_and_every_lessons_topic_can_be_dealt():
    for topic, strands in SCHOOL.game_days.items():
        assert all(one.kind in SCHOOL.topics[topic] for one in strands)
    for lesson in cardforge.bundled_lessons():
        assert topics_for(SCHOOL, lesson.grade, SCHOOL.game_topic_named(lesson.topic)) == [lesson.topic]


@pytest.mark.parametrize(
    ("grade", "topic"),
    [(1, "missing-addends"), (2, "equal-groups"), (3, "area"), (4, "angles"), (8, "sequences")],
)
def test_a_topic_holds(grade, topic):
    cards = cards_of(grade, topic=topic, count=16)
    assert len(cards) == 16 and all(SCHOOL.is_on(topic, card.puzzle) for card in cards)


def test_the_weeks_cards_are_those_of_the_fitted_deck(cardforge):
    flags = "build", "--grade", 4, "--class", 42, "--lesson", 40, "--only", "class", "--json"
    built = json.loads(cardforge(*flags, "--week", 2).stdout)
    plan, folder = built["plan"], Path("output", "grade-4-week-2")
    assert Path(built["folder"]) == folder and built["problems"] == []
    assert plan["sheets"] <= 26 and plan["cuts"] <= 28 and plan["tries"] >= 12
    ids = [
        card["id"]
        for card in json.loads(cardforge("solve", folder / "fitted.yaml", "--json").stdout)["cards"]
    ]
    assert ids == plan["sets"][0]["cards"] == [str(number) for number in range(1, len(ids) + 1)]
    assert Path(json.loads(cardforge(*flags).stdout)["folder"]).name == "grades-3-4"


def test_the_youngest_are_led_with_no_clock_and_no_bells(tmp_path):
    built = game_day(tmp_path, grade=1)
    assert built.plan["whole_class"] and built.plan["tries"] >= 12 and not built.kit.deck.board.bells
    first, _, rules, key, *_ = (page.text for page in Pdf(tmp_path / "class.pdf").pages)
    assert "There is no clock" in first and "seconds" not in rules and "Number to call" not in rules
    assert "Say: " in key
    host = cardforge.GameHost.new(tmp_path / "game.yaml", ["A", "B"], tmp_path / "fitted.yaml", pupils=42)
    host.roll_all()
    host.start_clock()
    assert host.card.card.number == 1 and not (host.countdown.is_running or host.calls_numbers)
    assert not game_day(tmp_path, grade=2, together=False).plan["whole_class"]


def test_a_led_deck_has_four_teams_in_the_terminal_and_no_clock_on_its_cards(cardforge):
    cardforge("build", "--grade", 1, "--lesson", 40, "--only", "cards", "-o", "kit")
    assert " sec" not in Pdf(Path("kit", "cards.pdf")).text
    host = open_game(Path("game.yaml"), "kit/fitted.yaml", None, together=True, seed=1, pupils=30, clock=time)
    assert len(host.state.players) == 4


def test_a_game_that_few_sticks_leave_with_only_questions_says_so(tmp_path):
    built = game_day(tmp_path, grade=4, stick_supply=40)
    assert built.plan["sticks"] == 0 and "only_questions" in [one.code for one in built.problems]


def test_a_topic_may_be_named_as_it_is_printed():
    names = "Times tables", "Mga anggulo", "area", "roman", "Tens and ones"
    assert [*map(SCHOOL.game_topic_named, names)] == [
        "tables",
        "angles",
        "area",
        "roman-numerals",
        "tens-and-ones",
    ]


def test_a_scarce_topic_says_what_it_borrows(tmp_path):
    [warning] = [
        one for one in game_day(tmp_path, grade=5, topic="same-perimeter").problems if "borrow" in one.code
    ]
    assert "borrowed from other weeks" in warning.message


def test_grade_and_topic_hold_for_worksheets_and_slides(tmp_path):
    dealt = cardforge.build(None, tmp_path / "a", grade=4, topic="Perimeter", only="worksheet,slides")
    assert {one.card.puzzle.ask.name for one in dealt.kit.cards} == {"perimeter"}
    assert "fitted.yaml" in [file.name for file in dealt.files]
    own = cardforge.build("big", tmp_path / "b", grade=2, topic="sums", only="slides")
    assert all(
        SCHOOL.suits(one.card.puzzle, 2) and kind_of(one.card.puzzle) == "equation" for one in own.kit.cards
    )
    assert any("beyond grade 2" in note for note in own.notes)


@pytest.mark.parametrize("levels", [[], ["easy"]])
def test_cards_that_are_added_are_not_those_of_the_weeks_own_kit(tmp_path, levels):
    week = game_day(tmp_path / "week", grade=4, week=1, levels=levels).kit.cards
    own = cardforge.build(
        "beginners", tmp_path, cards="1-2", lesson=40, grade=4, levels=levels, add_cards=True, only="class"
    )
    assert len(own.kit.cards) >= 12
    assert not {identity(one.card.puzzle) for one in week} & {
        identity(one.card.puzzle) for one in own.kit.cards
    }


def test_cards_that_are_added_suit_the_grade_and_the_topic(tmp_path):
    built = cardforge.build(
        "classic", tmp_path, lesson=40, grade=3, topic="tables", add_cards=True, only="class"
    )
    assert len(built.kit.cards) >= 12 and all(
        SCHOOL.is_on("tables", one.card.puzzle) for one in built.kit.cards
    )


@pytest.mark.parametrize(
    ("deck", "choices", "words"),
    [
        (None, {"week": 2}, "--grade"),
        (None, {"grade": 4, "week": 9}, "8"),
        ("classic", {"grade": 4, "week": 2}, "leave out the deck"),
        (None, {"grade": 1, "topic": "roman"}, "its topics are sums"),
        (None, {"grade": 4, "topic": "perimter"}, "perimeter"),
        (None, {"grade": 4, "curriculum": "xx"}, "ph"),
    ],
)
def test_what_cannot_be_dealt_is_refused_with_what_would(tmp_path, deck, choices, words):
    with pytest.raises(cardforge.CardforgeError) as caught:
        cardforge.build(deck, tmp_path, **choices)
    assert words in caught.value.problems[0].hint
