import json
import re

import pytest
import yaml

import cardforge
from cardforge.app.generate import more_like
from cardforge.base.bundled import DECKS, TEMPLATES
from cardforge.cli.printing import TOPICS
from cardforge.planning import curriculum
from cardforge.puzzles.questions.lengths import outline_of
from cardforge.puzzles.registry import family_of

SCHOOL = curriculum.load_curriculum()
SQUARE_AND_TAIL = "+--+--+\n|  |\n+--+\n"
STRIP = "+--+--+--+\n|  |  |  |\n+--+--+--+"
BOOT = "+--+\n|  |\n+  +--+\n|     |\n+--+--+"
# The cards of a grade's own deck that it has not met, and that a lesson therefore leaves out.
HELD_BACK = {
    3: ["11", "23", "32", "33"],
    4: ["33"],
    5: ["8", "9", "11", "14", "26"],
    7: ["14", "23", "24", "27", "29", "30", "36"],
}
ROW = [[[0, 0, 1, 0]], [[0, 0, 1, 0], [1, 0, 2, 0]], [[0, 0, 1, 0], [1, 0, 2, 0], [2, 0, 3, 0]]]


@pytest.mark.parametrize(
    ("keys", "first", "topic"),
    [
        ({"equation": "6+4=4", "move": 1}, 1, "sums"),
        ({"equation": "111+1=117", "move": 1}, 2, "sums"),
        ({"equation": "3x5=9", "move": 1}, 2, "tables"),
        ({"equation": "7x7=48", "move": 1}, 3, "tables"),
        ({"equation": "2+3x2=9", "move": 1}, 4, "tables"),
        ({"equation": "VI+IV=XII", "move": 1}, 4, "roman-numerals"),
        ({"equation": "1=8-9", "move": 1}, 7, "sums"),
        ({"figure": SQUARE_AND_TAIL, "move": 1, "goal": {"turn": 180}}, 1, "turns"),
        ({"figure": "+---+\n \\ /\n  +\n", "move": 1, "goal": {"turn": 120}}, 5, "turns"),
        ({"figure": SQUARE_AND_TAIL, "ask": "perimeter"}, 2, "perimeter-and-area"),
        ({"figure": SQUARE_AND_TAIL, "ask": "area"}, 3, "perimeter-and-area"),
        ({"figure": SQUARE_AND_TAIL, "ask": "mirror-lines"}, 3, "symmetry"),
        ({"pattern": ROW, "ask": {"sticks": 5}}, 2, "patterns"),
        ({"pattern": ROW, "ask": "rule"}, 8, "patterns"),
        ({"figure": BOOT, "move": 2, "goal": {"mirror": "left-right"}}, 4, "symmetry"),
        ({"polygon": "rhombus", "ask": "rhombuses"}, 4, "shapes"),
        ({"polygon": "3-4-5", "ask": "perimeter"}, 2, "perimeter-and-area"),
        ({"figure": STRIP, "tilt": 30, "ask": "perimeter"}, 2, "perimeter-and-area"),
        ({"polygon": "rhombus", "ask": "perimeter"}, 4, "perimeter-and-area"),
        ({"figure": BOOT, "ask": "perimeter"}, 4, "perimeter-and-area"),
        ({"figure": STRIP, "ask": "area"}, 3, "perimeter-and-area"),
        ({"polygon": "2-2-2", "ask": "area"}, 5, "perimeter-and-area"),
        ({"polygon": "2-1-1-1", "ask": "area"}, 5, "perimeter-and-area"),
        ({"polygon": "hexagon", "ask": "area"}, 6, "perimeter-and-area"),
        ({"figure": BOOT, "ask": "area"}, 6, "perimeter-and-area"),
        ({"figure": "+--+  +--+\n|  |  |  |\n+--+  +--+", "ask": "area"}, 6, "perimeter-and-area"),
        ({"figure": BOOT, "move": 2, "goal": {"area": 4}}, 6, "perimeter-and-area"),
        ({"heap": 10, "goal": {"area": 5}}, 6, "shapes"),
        ({"heap": 7, "goal": {"rhombuses": 2}}, 4, "shapes"),
        ({"heap": 7, "goal": {"squares": 2}}, 3, "shapes"),
        ({"figure": BOOT, "shade": [[0.5, 0.5]], "ask": "fraction"}, 2, "fractions"),
    ],
)
def test_the_first_grade_and_the_topic_of_a_card(keys, first, topic):
    puzzle = cardforge.read_card(keys).puzzle
    assert [grade for grade in SCHOOL.grades if SCHOOL.suits(puzzle, grade)] == list(range(first, 11))
    assert SCHOOL.topics_of(puzzle) == (topic,)


def test_grade_1_meets_only_small_sums_plain_shapes_and_right_angles():
    deck = cardforge.generate(24, seed=3, grade=1)
    puzzles = [card.puzzle for card in deck.cards]
    rows = [one.start for one in puzzles if isinstance(one.start, str)]
    assert rows and all(re.fullmatch(r"[-+=\d]+", row) for row in rows)
    assert max(int(number) for row in rows for number in re.findall(r"\d+", row)) <= 20
    assert {one.goal.value for one in puzzles if one.goal and one.goal.name == "turn"} <= {90, 180, 270}
    assert cardforge.validate(deck) == ()


@pytest.mark.parametrize("topic", SCHOOL.topics)
def test_every_topic_can_be_generated_and_found(topic):
    deck = cardforge.generate(6, seed=1, topics=[topic], grade=6)
    assert {SCHOOL.topics_of(card.puzzle) for card in deck.cards} == {(topic,)}
    assert cardforge.validate(deck) == ()
    assert cardforge.bundled_decks(topic=topic)


def test_the_table_names_only_kinds_that_there_are():
    from cardforge.puzzles.registry import kinds

    assert {kind for listed in SCHOOL.topics.values() for kind in listed} == set(kinds())


def test_a_topic_that_comes_later_is_refused_with_its_grade():
    with pytest.raises(cardforge.CardforgeError, match="grade 1 has not met the topic `roman-numerals`"):
        cardforge.generate(2, grade=1, topics=["Roman"])


def test_another_country_is_one_file(tmp_path, monkeypatch):
    table = yaml.safe_load((TEMPLATES / "curricula" / "ph.yaml").read_bytes())
    table["from_grade"]["roman"] = 1
    (tmp_path / "it.yaml").write_text(yaml.safe_dump(table), encoding="utf-8")
    monkeypatch.setattr(curriculum, "_FOLDER", tmp_path)
    [card] = cardforge.generate(1, grade=1, topics=["roman"], curriculum="it").cards
    assert family_of(card.puzzle).name == "roman"


def test_generated_cards_have_no_titles_and_their_deck_has_one_in_both_languages():
    deck = cardforge.generate(5, language="fil")
    assert (deck.title, deck.in_language("en").title) == ("Karera ng Palito", "Matchstick Race")
    assert not any(card.title for card in deck.cards)


@pytest.mark.parametrize("seed", range(3))
def test_sums_to_20_spread_over_the_facts_and_none_is_another_turned_round(seed):
    deck = cardforge.generate(40, seed=seed, grade=1, kinds=["equation"], operations="+")
    totals = [max(map(int, re.findall(r"\d+", one.solutions[0]))) for one in cardforge.solve(deck)[:16]]
    assert sum(total > 9 for total in totals) >= 8
    sides = [sorted(sorted(side.split("+")) for side in card.puzzle.start.split("=")) for card in deck.cards]
    assert len({*map(str, sides)}) == 40


def test_a_plain_perimeter_is_easy_and_an_odd_turn_is_not():
    window = "+--+--+\n|  |  |\n+--+--+\n|  |  |\n+--+--+"
    assert cardforge.solve(cardforge.read_card({"figure": window, "ask": "perimeter"}))[0].level == "easy"
    turns = cardforge.solve(cardforge.generate(40, kinds=["turn"], levels=["easy"]))
    assert {one.card.puzzle.goal.value % 90 for one in turns} == {0}


def test_more_like_a_card_keeps_its_task():
    for keys in ({"equation": "5+3=9", "add": 1}, {"equation": "3x5=9", "move": 1}):
        model = cardforge.read_card(keys)
        found = more_like(model, 10, 1)
        assert len(found) == 10 and {card.puzzle.moves for card in found} == {model.puzzle.moves}
        assert {SCHOOL.topics_of(card.puzzle) for card in found} == {SCHOOL.topics_of(model.puzzle)}


@pytest.mark.parametrize("grade", SCHOOL.grades)
def test_each_grade_has_a_deck_that_suits_it_and_fills_a_lesson(grade):
    deck = cardforge.load_deck(cardforge.bundled_decks(grade=grade)[0].name)
    assert len(deck.cards) == 36
    assert [card.id for card in deck.cards if not SCHOOL.suits(card.puzzle, grade)] == HELD_BACK.get(
        grade, []
    )


@pytest.mark.parametrize(("kind", "grade"), [("find-perimeter", 2), ("find-area", 3)])
def test_the_first_grade_to_measure_gets_plain_outlines_enough(kind, grade):
    cards = cardforge.generate(20, seed=2, kinds=[kind], grade=grade).cards
    assert {len(outline_of(card.puzzle.start)) for card in cards} == ({3, 4} if grade == 2 else {4})


def test_grade_3_measures_only_rectangles_unless_a_fence_is_asked_for():
    cards = cardforge.generate(9, seed=1, topics=["area"], grade=3).cards
    assert {family_of(card.puzzle).name for card in cards} == {"find-area", "find-perimeter"}
    assert all(len(outline_of(card.puzzle.start)) in (3, 4) for card in cards)
    assert cardforge.generate(1, kinds=["area"], grade=3).cards[0].puzzle.goal.name == "area"


@pytest.mark.parametrize("grade", [6, 7])
def test_there_are_hard_patterns_before_the_rule(grade):
    cards = cardforge.generate(12, seed=1, kinds=["pattern"], levels=["hard"], grade=grade).cards
    assert "rule" not in {card.puzzle.ask.name for card in cards}


@pytest.mark.parametrize("path", sorted(DECKS.glob("*.yaml")), ids=lambda path: path.stem)
def test_bundled_titles_and_hints_are_each_one_cards_own_in_both_languages(path):
    deck = cardforge.load_deck(path)
    for key in ("title", "hint"):
        english, filipino = (
            [text for card in deck.in_language(one).cards if (text := getattr(card, key))]
            for one in ("en", "fil")
        )
        assert len(english) == len(filipino) and len(set(english)) == len(set(filipino))
        # That deck asks four questions of each pattern.
        assert len(set(english)) == len(english) or (path.stem, key) == ("patterns", "hint")
    assert all(card.translations for card in deck.cards if card.title or card.hint)
    assert all(card.hint for card in deck.cards) or not path.stem.startswith("grades")


def test_decks_by_grade_and_topic_in_the_terminal(cardforge):
    [best, *_] = json.loads(cardforge("decks", "--grade", 8, "--topic", "patterns", "--json").stdout)["decks"]
    assert (best["name"], best["topics"], best["grades"]) == ("patterns", ["patterns"], [6, 7, 8, 9, 10])
    assert (
        "cardforge generate --grade 1 --topic roman"
        in cardforge("decks", "--grade", 1, "--topic", "roman").stdout
    )


def test_an_underscore_among_the_operations_is_a_minus():
    typed, plain = (cardforge.generate(2, kinds=["equation"], operations=signs) for signs in ("_", "-"))
    assert typed == plain


def test_numbers_are_read_as_in_a_deck():
    assert cardforge.bundled_decks(grade="4") == cardforge.bundled_decks(grade=4) != ()
    assert cardforge.generate("2", moves=2.0, grade="4") == cardforge.generate(2, moves=2, grade=4)


def test_the_help_lists_every_topic():
    assert TOPICS.split(", ") == list(SCHOOL.topics)
