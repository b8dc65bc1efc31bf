import math
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from cardforge import CardforgeError, Deck, check, generate, hints, load_deck, read_card, solve, validate
from cardforge.base.wording import languages, load_wording
from cardforge.formats.deck.writer import deck_to_yaml
from cardforge.puzzles import solver
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.lattice import Lattice, figure_from
from cardforge.puzzles.model import LEVELS, Moves, Puzzle, Question
from cardforge.puzzles.questions.medium import QUESTIONS
from cardforge.puzzles.registry import faults
from tests.support import question_reference as reference

ASKS = ["squares", "rectangles", "triangles", "rhombuses", "sticks", "area", "perimeter", "mirror-lines"]
# The other families have their brute force in `task_reference`.
KINDS = ("count-shapes", "count-sticks", "find-area", "find-perimeter", "symmetry", "pattern")
COUNTING = [family for family in QUESTIONS.families if family.name in KINDS]
WINDOW = "+--+--+\n|  |  |\n+--+--+\n|  |  |\n+--+--+"
HOUSE = [[0, 1, 1, 1], [0, 2, 1, 2], [0, 1, 0, 2], [1, 1, 1, 2], [0, 1, 0.5, 0.13], [0.5, 0.13, 1, 1]]
say = load_wording("en").say


def block(across, down):
    level, upright = "+--" * across + "+", "|  " * across + "|"
    return f"{level}\n{upright}\n" * down + level


ROW = [block(n, 1) for n in (1, 2, 3)]
SQUARES = [block(n, n) for n in (1, 2, 3, 4)]


def answer_of(**keys):
    [solution] = solve(read_card(keys))[0].to_json()["solutions"]
    return solution


def problem_of(**keys):
    with pytest.raises(CardforgeError) as caught:
        read_card(keys)
    [problem] = caught.value.problems
    return problem


@pytest.mark.parametrize("grid", ["square", "triangle"])
def test_answers_agree_with_brute_force_on_scattered_sticks(grid):
    chance, lattice, seen = Random(grid), Lattice(grid), set()
    for _ in range(25):
        share, size = chance.choice([0.6, 0.8, 0.95]), chance.randint(2, 4)
        every = [(a, b, way) for a in range(size) for b in range(size) for way in lattice.directions]
        figure = figure_from(lattice, [every[0], *(edge for edge in every[1:] if chance.random() < share)])
        for name in ASKS:
            puzzle = Puzzle(figure, Moves(), ask=Question(name))
            expected = reference.answer(puzzle)
            for tilt in (0, 37):
                assert solver.solve(replace(puzzle, start=replace(figure, tilt=tilt))).solutions == (
                    str(expected),
                )
            assert say(solver.explain(puzzle, str(expected)).reason)
            assert all(say(hint.words) for hint in QUESTIONS.hints(puzzle, str(expected)))
            seen.add((name, expected))
    assert len(seen) > 50


@pytest.mark.parametrize("family", COUNTING, ids=lambda family: family.name)
def test_new_cards_agree_with_brute_force_and_speak_every_language(family):
    for puzzle in islice(filter(None, family.propose(Random(1), Criteria())), 25):
        assert faults(puzzle) == []
        puzzle = replace(puzzle, ask=replace(puzzle.ask, each_stick=None))
        [result] = solver.solve(puzzle).solutions
        if puzzle.ask.name != "rule":
            assert result == str(reference.answer(puzzle))
        assert solver.judge(puzzle, result, exact=True).right
        wrong, why = (
            solver.judge(puzzle, result + "0" * (result != "0") + "1"),
            solver.explain(puzzle, result),
        )
        assert not wrong.right
        graded = [hint.words for hint in QUESTIONS.hints(puzzle, result)]
        assert len(graded) == 3
        for words in (
            solver.task(puzzle),
            wrong.reason,
            why.reason,
            *graded,
            *(one.caption for one in why.panels),
        ):
            assert len({load_wording(language).say(words) for language in languages()}) == len(languages())


@pytest.mark.parametrize("level", LEVELS)
def test_generated_questions_are_valid_and_read_back_the_same(level, tmp_path):
    kinds = [family.name for family in QUESTIONS.families if family.is_proved]
    deck = generate(len(kinds), seed=2, kinds=kinds, levels=[level])
    (tmp_path / "d.yaml").write_text(deck_to_yaml(deck), encoding="utf-8")
    assert validate(tmp_path / "d.yaml") == ()
    assert [card.puzzle for card in load_deck(tmp_path / "d.yaml").cards] == [
        card.puzzle for card in deck.cards
    ]


def test_shapes_are_counted_at_any_angle_and_where_sticks_cross():
    counts = [
        answer_of(sticks=HOUSE, ask=name)["number"] for name in ("squares", "triangles", "mirror-lines")
    ]
    assert counts == [1, 1, 1]
    crossed = [*HOUSE[:4], [0.5, 1, 0.5, 2], [0, 1.5, 1, 1.5]]
    assert [answer_of(sticks=crossed, ask=name)["number"] for name in ("squares", "rectangles")] == [5, 9]
    tips = [
        (0.5257 * math.sin(step * 0.8 * math.pi), 0.5257 * math.cos(step * 0.8 * math.pi))
        for step in range(6)
    ]
    star = [[round(value, 2) for value in (*tips[at], *tips[at + 1])] for at in range(5)]
    assert [answer_of(sticks=star, ask=name)["number"] for name in ("triangles", "mirror-lines")] == [10, 5]


def test_a_coin_must_lie_on_a_line_of_symmetry():
    assert answer_of(figure=WINDOW, ask="mirror-lines") == {"number": 4}
    assert answer_of(figure=WINDOW, ask="mirror-lines", coin=[0.5, 0.5]) == {"number": 1}


def test_the_key_outlines_each_size_and_an_area_shows_its_cells():
    why = solver.explain(read_card({"figure": block(3, 3), "ask": "squares"}).puzzle, "14")
    assert say(why.reason) == "By size, there are 9 + 4 + 1 = 14 squares."
    assert [(say(panel.caption), len(panel.picture.outlines)) for panel in why.panels] == [
        ("9 squares of side 1", 9),
        ("4 squares of side 2", 4),
        ("1 square of side 3", 1),
    ]
    assert len(QUESTIONS.picture(read_card({"figure": WINDOW, "ask": "area"}).puzzle).cells) == 4
    [rim] = solver.explain(read_card({"figure": WINDOW, "ask": "perimeter"}).puzzle, "8").panels
    assert {rim.picture.sticks[at] for at in range(12) if at not in rim.picture.marked} == {
        (0, 1, 1, 1),
        (1, 1, 2, 1),
        (1, 0, 1, 1),
        (1, 1, 1, 2),
    }


def test_the_key_of_a_pattern_has_its_table_its_working_and_the_sticks_added():
    why = solver.explain(read_card({"pattern": ROW, "ask": {"sticks": 10}}).puzzle, "31")
    assert why.table == ((1, 4), (2, 7), (3, 10))
    assert [len(panel.picture.marked) for panel in why.panels] == [0, 3, 3]
    assert say(why.reason).endswith("28, 31. So figure 10 has 31 sticks.")


@pytest.mark.parametrize(
    ("pattern", "ask", "solution"),
    [
        (ROW, "rule", {"rule": "3n+1"}),
        (SQUARES, "rule", {"rule": "2n²+2n"}),
        (ROW[::-1], "rule", {"rule": "-3n+13"}),
        (SQUARES, {"figure": 220}, {"number": 10}),
        ("\n\n".join(ROW), "sticks: 100", {"number": 301}),
        ([[[x, 0, x, 1] for x in range(count)] for count in (1, 3, 6, 10)], "rule", {"rule": "(n²+n)/2"}),
    ],
)
def test_a_pattern_has_the_rule_of_least_degree(pattern, ask, solution):
    assert answer_of(pattern=pattern, ask=ask) == solution


@pytest.mark.parametrize(
    "typed",
    ["2n²+2n", "2n(n+1)", "2 x n x (n + 1)", "2x^2+2x", "T(n) = 2N**2 + 2·n", "4n(n+1)÷2", "(n+1)n2",
     "½(4n²+4n)", "(2n+1)²/2 − 0.5", "n(n+1) + (n+1)n = s", "(2n³+2n²)/n"],
)  # fmt: skip
def test_any_equal_expression_is_right(typed):
    assert check(read_card({"pattern": SQUARES, "ask": "rule"}), typed).right


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("4n", "For figure 2 that rule gives 8, but it has 7 sticks."),
        ("4", "gives 4"),
        ("3n+1+(n-1)(n-2)(n-3)", "not the ones that come later"),
        ("(3n+1)(n-1)/(n-1)", "gives no number"),
        ("9^9^9^9^9", "gives no number"),
        ("(-n)^0.5", "gives no number"),
    ],
)
def test_a_wrong_rule_is_told_where_it_fails(typed, reason):
    verdict = check(read_card({"pattern": ROW, "ask": "rule"}), typed)
    assert not verdict.right and reason in verdict.reason


@pytest.mark.parametrize(
    "typed", ["", "3n+", "3 1", "a+b", "n()", "n//2", "(*n)", "'n'", "add three", "(" * 99, "n" * 500]
)
def test_what_is_no_rule_is_refused_in_words(typed):
    with pytest.raises(CardforgeError, match="a rule in n"):
        check(read_card({"pattern": ROW, "ask": "rule"}), typed)


def test_numbers_as_pupils_write_them():
    card = read_card({"pattern": ROW, "ask": {"figure": 34}})
    assert all(
        check(card, typed).right
        for typed in (11, " 11 ", "11th", "figure 11", "ika-11", "１１", "11.0", "11.")
    )
    assert [check(card, typed).reason for typed in ("-11", "1,011")] == [
        "The answer is more than −11.",
        "The answer is less than 1011.",
    ]
    for typed in ("1¹", "11.5", "10 or 11", "eleventy"):
        with pytest.raises(CardforgeError):
            check(card, typed)


def test_common_slips_are_named():
    assert "only the smallest" in check(read_card({"figure": WINDOW, "ask": "squares"}), 4).reason
    assert "every stick" in check(read_card({"figure": WINDOW, "ask": "perimeter"}), 12).reason
    assert "round the edge" in check(read_card({"figure": WINDOW, "ask": "area"}), 8).reason


def test_hints_go_from_an_idea_to_a_first_step():
    assert hints(read_card({"figure": WINDOW, "ask": "squares"}))[1:] == (
        "There are 2 sizes. Find one of the largest first.",
        "Begin with the smallest: 4 squares of side 1.",
    )


def test_an_authors_answer_is_checked():
    right, wrong = (read_card({"pattern": ROW, "ask": "rule", "answer": one}) for one in ("4+3(n-1)", "3n"))
    assert validate(Deck("", (right,))) == ()
    assert [problem.code for problem in validate(Deck("", (wrong,)))] == ["wrong_answer"]


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"pattern": ROW, "ask": {"figure": 30}}, "no_such_figure"),
        ({"pattern": SQUARES[:3], "ask": "rule"}, "pattern_without_rule"),
        ({"pattern": [*ROW, block(5, 1)], "ask": "rule"}, "pattern_without_rule"),
        ({"pattern": ROW[:1] * 3, "ask": "rule"}, "pattern_without_rule"),
        ({"pattern": ROW[::-1], "ask": {"sticks": 9}}, "pattern_runs_out"),
        ({"pattern": ROW}, "question_needed"),
        ({"pattern": ROW, "ask": "squares"}, "question_unsuited"),
        ({"pattern": ROW, "ask": "rule", "tilt": 5}, "key_not_for_start"),
        ({"pattern": ROW, "ask": {"sticks": 5, "figure": 7}}, "one_question"),
        ({"figure": WINDOW, "ask": "rule"}, "question_unsuited"),
        ({"figure": WINDOW, "ask": "area", "move": 1}, "question_moves"),
        ({"figure": WINDOW, "ask": "area", "goal": {"squares": 2}}, "question_goal"),
        ({"figure": WINDOW, "ask": "area", "answer": "big"}, "answer_not_number"),
        ({"sticks": HOUSE, "ask": "area"}, "measure_off_grid"),
        ({"equation": "1+1=2", "ask": "sticks"}, "question_unsuited"),
        ({"equation": "1+1=2", "ask": "sticks", "trick": "Ten"}, "question_unsuited"),
        ({"heap": 7, "move": 1, "goal": {"squares": 2}}, "heap_moves"),
    ],
)
def test_a_card_that_makes_no_sense_says_why(keys, code):
    problem = problem_of(**keys)
    assert problem.code == code
    assert all(problem.words(load_wording("fil")))
