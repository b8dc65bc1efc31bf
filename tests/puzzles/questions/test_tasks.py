"""The tasks that schools set: their cards, reasons, faults, and that each family is whole."""

import re
from itertools import islice
from random import Random

import pytest

import cardforge
from cardforge import CardforgeError, check, read_card, solve
from cardforge.base.wording import languages, load_wording
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.formats.typed_words import read_written
from cardforge.planning.curriculum import load_curriculum
from cardforge.puzzles import solver
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.questions.lengths import tiles_of
from cardforge.puzzles.questions.medium import QUESTIONS
from cardforge.puzzles.registry import faults, traits_of
from cardforge.views.card import CardView

PROVED = [family for family in QUESTIONS.families if family.is_proved]
STRIP = "+--+--+--+--+\n|  |  |  |  |\n+--+--+--+--+"
ROW = [f"{'+--' * n}+\n{'|  ' * n}|\n{'+--' * n}+" for n in (1, 2, 3)]
BOOT = {"sides": [2, 2, 1, 1, 1, 1], "angles": [90, 90, 90, 270]}
OWN = {"ask": "own", "text": "What has no corners?", "answer": "A circle"}


def view_of(keys, language="en"):
    [solved] = solve(keys)
    return CardView(solved.card, load_wording(language), solved.solutions[0])


def problem_of(keys):
    with pytest.raises(CardforgeError) as caught:
        read_card(keys)
    [problem] = caught.value.problems
    return problem


@pytest.mark.parametrize("family", PROVED, ids=lambda family: family.name)
def test_new_cards_are_whole_and_their_printed_answers_can_be_typed_back(family):
    for puzzle in islice(filter(None, family.propose(Random(2), Criteria())), 20):
        assert faults(puzzle) == []
        [result] = solver.solve(puzzle).solutions
        why, kind = solver.explain(puzzle, result), traits_of(puzzle).answer_type
        verdicts = [solver.judge(puzzle, str(slip)) for slip, _ in family.slips(puzzle)]
        steps = [hint.words for hint in solver.hints(puzzle, result)]
        for wording in map(load_wording, languages()):
            sentences = [solver.task(puzzle), why.reason, steps[0], *steps, *(one.reason for one in verdicts)]
            assert all(map(wording.say, [*sentences, *(panel.caption for panel in why.panels)]))
            assert solver.judge(puzzle, read_written(puzzle, wording.spell(kind.printed(result)))).right


@pytest.mark.parametrize(
    ("keys", "typed", "reason"),
    [
        ({"piles": 34, "ask": "sticks"}, 7, "a bundle as one stick"),
        ({"piles": 34, "ask": "sticks"}, 43, "changed places"),
        ({"piles": "23-7", "ask": "sticks"}, 24, "wrong way round"),
        ({"piles": "17+5", "ask": "sticks"}, 12, "a new bundle"),
        ({"piles": "8+?=13", "ask": "box"}, 21, "adds up all the sticks"),
        ({"piles": "8+?=13", "ask": "box"}, 6, "left side makes 14 and the right side 13"),
        ({"piles": "?+?+2=10", "ask": "box"}, 8, "Share it out"),
        ({"figure": STRIP, "shade": [0.5, 0.5], "ask": "fraction"}, "3/4", "not shaded"),
        ({"figure": STRIP, "shade": [0.5, 0.5], "ask": "fraction"}, "1/3", "with the plain ones"),
        ({"polygon": BOOT, "ask": "sides"}, 8, "counts the sticks"),
        ({"polygon": BOOT, "ask": "right-angles"}, 6, "outside the shape"),
        ({"polygon": BOOT, "ask": "parallel-pairs"}, 2, "three pairs"),
        ({"polygon": "square", "ask": "name"}, "rhombus", "more exact name"),
        ({"polygon": "3-4-5", "ask": "name"}, "right triangle", "by its sides"),
        ({"polygon": "kite", "ask": "name"}, "trapezoid", "just one pair"),
        ({"heap": 12, "ask": "triangles"}, 6, "lie flat"),
        ({"heap": 12, "ask": "rectangles"}, 2, "leaves out the square"),
        ({"heap": 12, "ask": "largest-area"}, 8, "4 by 2"),
        ({"figure": STRIP, "each_stick": "3 m", "ask": "perimeter"}, 10, "Each one stands for 3 m"),
        ({"figure": STRIP, "each_stick": "3 m", "ask": "area"}, 12, "just once"),
        ({"figure": STRIP, "each_stick": "3 m", "ask": "area"}, "36 m", "in m²"),
        ({"figure": STRIP, "each_stick": "3 m", "ask": "area"}, 30, "the perimeter"),
        ({"figure": STRIP, "each_stick": "3 m", "ask": "area"}, 90, "less than 90"),
        ({"figure": STRIP, "each_stick": "3 m", "ask": "perimeter"}, 36, "the area"),
        ({"heap": 12, "each_stick": "2 m", "ask": "largest-area"}, 24, "the perimeter"),
        ({"pattern": ROW, "each_stick": "2 m", "ask": {"area": 10}}, 44, "the perimeter"),
        ({"piles": 34, "ask": "sticks"}, 304, "tens in full"),
        ({"pattern": ROW, "ask": {"perimeter": 10}}, 40, "10 times figure 1"),
        ({"pattern": ROW, "ask": {"perimeter": 10}}, 31, "every stick"),
        (
            {"repeat": "square triangle triangle square triangle triangle square", "ask": "next"},
            "square",
            "just before",
        ),
    ],
)
def test_a_wrong_answer_is_told_its_likely_mistake(keys, typed, reason):
    verdict = check(read_card(keys), typed)
    assert verdict.right is False and reason in verdict.reason


@pytest.mark.parametrize(
    ("keys", "code", "hint"),
    [
        ({"equation": "8 + ? = 13", "move": 1}, "equation_symbol", '`piles: "8+?=13"` and `ask: box`'),
        ({"equation": "8+□=13"}, "equation_symbol", '`piles: "8+?=13"`'),
        ({"equation": "13-5", "ask": "sticks"}, "question_unsuited", "`piles: 13-5`"),
        ({"heap": 12, "goal": {"area": "largest"}}, "goal_is_question", "`ask: largest-area`"),
        ({"figure": STRIP, "goal": {"perimeter": 10}}, "goal_is_question", "`ask: perimeter`"),
        ({"figure": STRIP, "add": 1, "goal": {"mirror-line": 3}}, "mirror_line_form", "{x: 3}"),
        ({"figure": STRIP, "add": 1, "goal": {"mirror": {"x": 3}}}, "mirror_line_form", "mirror-line"),
        ({"figure": STRIP, "add": 1, "goal": {"mirror-line": {"x": 1.3}}}, "mirror_line_off_grid", "0 to 4"),
        ({"figure": STRIP, "ask": "How many are there?"}, "ask_in_words", "`ask: own`"),
        ({"figure": STRIP, "ask": "fraction"}, "fraction_without_shade", "`shade: [[0.5, 0.5]"),
        ({"figure": STRIP, "shade": [[1, 1]], "ask": "fraction"}, "shade_on_line", "[0.5, 0.5]"),
        ({"figure": STRIP, "shade": [[4.5, 0.5]], "ask": "fraction"}, "shade_outside", "[3.5, 0.5]"),
        ({"figure": STRIP, "shade": [[0.5, 0.5]], "ask": "area"}, "shade_unused", "`ask: fraction`"),
        ({"figure": STRIP, "each_stick": 2, "ask": "area"}, "bad_length", "2 m"),
        ({"figure": STRIP, "each_stick": "0 m", "ask": "area"}, "bad_length", "2 m"),
        (
            {"polygon": "hexagon", "each_stick": "2 m", "ask": "area"},
            "length_on_triangles",
            "small triangles",
        ),
        ({"figure": STRIP, "ask": "sides"}, "not_a_polygon", "`polygon: house`"),
        ({"polygon": "2-3-6", "ask": "name"}, "polygon_short", "shorten"),
        (
            {"polygon": {"sides": [1, 1, 1, 2], "angles": [90, 90]}, "ask": "name"},
            "polygon_open",
            "give fewer",
        ),
        ({"polygon": [1] * 11, "ask": "name"}, "polygon_nameless", "10 sides"),
        ({"heap": 7, "ask": "largest-area"}, "heap_without_fence", "even"),
        ({"piles": "8+?=13", "ask": "sticks"}, "piles_for_box", "`ask: box`"),
        ({"piles": "3x?=12", "ask": "box"}, "piles_symbol", "?+?+?"),
        ({"piles": "2?=12", "ask": "box"}, "piles_order", "?+?"),
        ({"piles": "?+?=7", "ask": "box"}, "box_no_number", "choose"),
        ({"piles": "?+1=1+?", "ask": "box"}, "box_any_number", "more boxes"),
        ({"piles": "9" * 5000, "ask": "sticks"}, "piles_too_large", "smaller"),
        ({"pattern": "square, house, square", "ask": "next"}, "pattern_of_names", "`repeat: square, house"),
        ({"pattern": ["square", "house"], "ask": "next"}, "pattern_of_names", "`repeat: square, house`"),
        ({"figure": STRIP, "shade": "half", "ask": "fraction"}, "shade_form", "[[0.5, 0.5]"),
        ({"figure": STRIP, "ask": "area", "question": "How large?"}, "key.unknown", "`text`"),
        ({"ask": "own", "text": "Why?", "answer": "So", "trick": "So"}, "own_with_trick", "take out"),
        ({"piles": "34"}, "question_needed", "sticks, tens, ones, box"),
        ({"repeat": "square, square, square, square", "ask": "next"}, "repeat_without_unit", "two kinds"),
        ({"repeat": "square, triangel, square, triangle", "ask": "next"}, "repeat_shape", "triangle"),
        ({"text": "Why?", "answer": "Because"}, "no_start", "`ask: own`"),
        ({"ask": "own", "text": "Why?"}, "own_without_answer", "`answer:`"),
        ({"ask": "own", "answer": "Because"}, "own_without_text", "`text:`"),
    ],
)
def test_a_card_that_is_nearly_right_is_shown_the_right_form(keys, code, hint):
    problem = problem_of(keys)
    assert (problem.code, hint in problem.hint) == (code, True), problem.hint


@pytest.mark.parametrize(
    ("polygon", "name", "sticks"),
    [
        ("house", "pentagon", 5),
        ("Hexagon", "hexagon", 6),
        ("3-4-5", "scalene-triangle", 12),
        ("2, 2, 3", "isosceles-triangle", 7),
        ([3, 1, 3, 1], "rectangle", 8),
        ("rectangle 3x2", "rectangle", 10),
        ("2 × 2", "square", 8),
        ([7, 3, 3, 3], "trapezoid", 16),
        ({"sides": [3, 2, 3, 2], "angles": [110]}, "parallelogram", 10),
        ({"sides": [3, 4, 5], "angles": [90, 37, 53]}, "scalene-triangle", 12),
        (BOOT, "hexagon", 8),
        *((name, name, None) for name in ("kite", "rhombus", "trapezoid", "equilateral-triangle", "decagon")),
    ],
)
def test_a_polygon_is_typed_without_coordinates(polygon, name, sticks):
    solved = solve({"polygon": polygon, "ask": "name"})[0].to_json()
    assert solved["solutions"] == [{"name": name}] and sticks in (None, len(solved["start"]))


def test_an_answer_says_what_it_counted_and_a_length_in_the_text_is_warned_of():
    fence = {"figure": STRIP, "ask": "perimeter", "text": "Each stick is 2 metres. How many metres of fence?"}
    assert view_of(fence).answer_text == "10 sticks round the edge"
    [warning] = solve(fence)[0].problems
    assert warning.severity == "warning" and "`each_stick: 2 m`" in warning.hint
    measured = fence | {"each_stick": "2 metres"}
    assert solve(measured)[0].problems == ()
    assert (view_of(measured).answer_text, view_of(measured).conditions) == (
        "20 m round the edge",
        "Each stick stands for 2 m.",
    )


def test_an_own_question_is_not_proved_and_has_no_level_but_its_authors():
    solved = solve(OWN)[0].to_json()
    assert (solved["solutions"], solved["level"], solved["proved"]) == ([{"text": "A circle"}], None, False)
    assert solve(OWN | {"level": "hard"})[0].level == "hard"
    assert [check(read_card(OWN), typed).right for typed in ("a  CIRCLE", "an oval")] == [True, None]
    translated = OWN | {"translations": {"fil": {"answer": "Bilog"}}}
    assert view_of(translated, "fil").answer_text == "Bilog"
    assert read_card(card_to_mapping(read_card(translated))) == read_card(translated)


@pytest.mark.parametrize("answer", ["10 lovely sticks", "there must be 10", "10 cm²"])
def test_a_stored_answer_with_words_round_its_number_still_opens(answer, tmp_path):
    path = tmp_path / "d.yaml"
    path.write_text(
        f"cardforge: 1\ncards:\n- {{polygon: 4-1-4-1, ask: perimeter, answer: {answer}}}\n", "utf-8"
    )
    assert [(one.severity, one.code) for one in cardforge.validate(path)] == [("warning", "answer_has_words")]


@pytest.mark.parametrize(
    ("kind", "grade"),
    [("bundles", 1), ("boxes", 1), ("repeat", 1), ("polygon", 1), ("name-shape", 1), ("fraction", 2),
     ("mirror-line", 3), ("fences", 3), ("largest-area", 4), ("pattern-measure", 4), ("tens-and-ones", 1),
     ("triangle-sides", 5)],
)  # fmt: skip
def test_each_kind_is_generated_for_its_first_grade(kind, grade):
    deck = cardforge.generate(5, seed=3, kinds=[kind], grade=grade)
    assert cardforge.validate(deck) == ()
    assert all(load_curriculum().suits(card.puzzle, grade) for card in deck.cards)


def test_a_first_grade_meets_no_angle_and_one_box_at_most():
    cards = cardforge.generate(30, seed=1, grade=1, topics=["polygons", "missing-numbers"]).cards
    assert {card.puzzle.ask.name for card in cards} <= {"sides", "name", "box"}
    assert all(traits_of(card.puzzle).text.count("?") <= 1 for card in cards)


@pytest.mark.parametrize("language", languages())
def test_no_prompt_or_rule_for_questions_has_a_number_that_could_be_an_answer(language):
    wording = load_wording(language)
    said = [*wording.section("solve.how").items(), *wording.section("rules.questions").items()]
    said += [pair for pair in wording.section("problem").items() if pair[0].startswith("answer_not")]
    with_digits = {key for key, sentence in said if any(map(str.isdigit, sentence))}
    assert with_digits == {"pattern", "angles"}, "only figures 1, 2, 3 and the 180° of an angle"


@pytest.mark.parametrize(
    "sides", [[2, 3, 4], [2, 2, 3], [3, 3, 5], [4, 5, 6], [3, 4, 5], [5, 5, 7], [5, 5, 2]]
)
def test_the_angles_of_a_key_add_up_though_they_are_rounded(sides):
    [solved] = solve({"polygon": sides, "ask": "acute-angles"})
    reason = load_wording("en").say(solver.explain(solved.card.puzzle, solved.solutions[0]).reason)
    angles = [*map(int, re.findall(r"(\d+)°", reason)[:3])]
    assert (sum(angles), len(set(angles))) == (180, len(set(sides)))


def test_a_shape_that_is_named_as_a_figure_is_shown_the_key_for_it():
    assert "`polygon: house`" in problem_of({"figure": "house", "ask": "sides"}).hint


@pytest.mark.parametrize(
    ("text", "each_stick", "codes"),
    [
        ("Each stick is 2 inches.", None, ["text_length"]),
        ("A fence is made of two-metre poles.", None, ["text_length"]),
        ("There are 4 in a row.", None, []),
        ("There are 4 in a row.", "2 in", []),
        ("Each stick is 2½ m.", "2.5 m", []),
        ("Each stick is 1 1/2 m.", "0.5 m", ["text_other_length"]),
        ("Each stick is 2 in, and the gate 1 ft.", "2 in", []),
        *((f"Each stick is {said}.", "0.5 m", []) for said in ("1/2 m", "½ m", "50 cm")),
        ("Each stick is 1,000 m.", "1 km", []),
        ("Each stick is 3 metres.", "2 m", ["text_other_length"]),
        ("Each stick is 0.50 m, and the gate is 1 m high.", "0.5 m", []),
    ],
)
def test_a_text_must_not_name_another_length_in_any_language(text, each_stick, codes):
    card = {"figure": STRIP, "ask": "perimeter", **({"each_stick": each_stick} if each_stick else {})}
    for words in ({"text": text}, {"text": "How far?", "translations": {"fil": {"text": text}}}):
        assert [one.code for one in solve(card | words)[0].problems] == codes


def test_a_heap_of_any_size_has_hints_for_its_triangles():
    for size in (*range(5, 32), 69, 99):
        assert len(solver.hints(read_card({"heap": size, "ask": "triangles"}).puzzle, "")) == 3


@pytest.mark.parametrize(
    "name", ["sticks(n)", "total_sticks", "count", "bilang_ng_palito", "term(n)", "total"]
)
def test_a_stored_rule_may_have_any_name(name):
    for answer in (f"{name} = 3n+1", f"3n+1 = {name}"):
        assert solve({"pattern": ROW, "ask": "rule", "answer": answer})[0].problems == ()


def test_a_new_fraction_is_of_one_figure():
    [family] = (one for one in PROVED if one.name == "fraction")
    for puzzle in islice(filter(None, family.propose(Random(1), Criteria())), 40):
        tiles = [{(round(x, 1), round(y, 1)) for x, y in tile} for tile in tiles_of(puzzle.start)]
        assert all(any(len(one & other) == 2 for other in tiles) for one in tiles)
