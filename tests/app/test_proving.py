"""What an author is told about a card."""

import pytest

from cardforge import CardforgeError, Deck, check, generate, read_card, solve, validate
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.puzzles import generator, solver
from cardforge.puzzles.equations.symbols import pretty
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.model import Puzzle

SUM = {"equation": "6+4=4", "move": 1}


def problems_of(**keys):
    try:
        return validate(Deck("", (read_card(keys),)))
    except CardforgeError as error:
        return error.problems


def solutions_of(**keys):
    return solve(keys)[0].solutions


@pytest.mark.parametrize(
    "text",
    [
        "Move two sticks.",
        "Please move exactly 3 matches to fix it",
        "Remove two.",
        "Maglipat ng dalawang palito.",
    ],
)
def test_a_text_that_asks_for_other_moves_gets_a_warning(text):
    for keys in {"text": text}, {"translations": {"fil": {"text": text}}}:
        assert [(one.code, one.severity) for one in problems_of(**SUM, **keys)] == [("text_moves", "warning")]


@pytest.mark.parametrize(
    "text",
    [
        "Move one stick.",
        "Remove one stick and add one stick elsewhere.",
        "Add 6 and 4. Is it right?",
        "Move it!",
    ],
)
def test_a_text_that_fits_gets_none(text):
    assert problems_of(**SUM, text=text) == ()


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        (
            {"equation": "4-6=0", "move": 2, "answer": "4-6=-2"},
            "`allow: [leading-minus]` would let in 4-6=-2",
        ),
        ({"equation": "23-9=36", "move": 2, "answer": "27+9=36"}, "`digits: {7: abcf}` would let in 27+9=36"),
        ({"equation": "8=9+3", "move": 1, "answer": "2+6=8"}, "`allow: [upside-down]`"),
        ({"equation": "4+0=7", "move": 1}, "would let in"),
    ],
)
def test_a_refused_card_is_told_which_digits_or_loophole_would_do(keys, advice):
    assert advice in " ".join(problem.hint for problem in problems_of(**keys))


def test_a_row_without_an_equals_sign_is_told_so_unless_its_moves_make_one():
    assert [problem.code for problem in problems_of(equation="8+3", move=1)] == ["no_equals"]
    assert problems_of(equation="8-3-5", add=1) == ()


def test_a_record_that_removes_sticks_is_not_solved_by_touching_nothing():
    assert problems_of(equation=508, remove=2, goal={"number": "largest"}) == ()
    [warning] = problems_of(equation="8+0=8", remove=2)
    assert warning.code == "solved_at_start" and "touches nothing" not in warning.hint


def test_a_reason_keeps_the_spelling_of_its_numeral():
    assert "IIII is not" in problems_of(equation="III+II=III", move=1, answer="III+I=IIII")[0].message


def test_the_count_of_sticks_says_how_a_sign_becomes_a_digit():
    verdict = check(read_card({"equation": "5+5+5=550", "move": 1, "allow": "all"}), "545+5=550")
    assert verdict.reason == (
        "Where a sign stood, a 4 is laid with 3 sticks. That has 38 sticks, but the answer must have 37."
    )


def test_the_smallest_number_takes_a_minus_only_where_the_card_names_it():
    smallest = {"equation": 508, "move": 1, "goal": {"number": "smallest"}}
    assert solutions_of(**smallest, allow="leading-minus") == ("-509",)
    assert solutions_of(**smallest, allow="all") == solutions_of(**smallest) == ("308",)
    assert "a minus in front" in check(read_card(smallest), "-509").reason


def test_an_upside_down_answer_is_right_as_it_lies_and_as_it_is_read():
    card = read_card({"equation": "8=9+3", "move": 1, "allow": "upside-down"})
    assert check(card, "2+6=8").right and check(card, "8=9+2").right
    assert solver.explain(card.puzzle, "2+6=8") is not None


def test_only_upside_down_allows_no_move():
    assert problems_of(equation="9=1+5", move=0, allow="upside-down") == ()
    assert [problem.code for problem in problems_of(equation="9=1+5", move=0, allow="all")] == ["no_moves"]


@pytest.mark.parametrize(
    ("equation", "code"),
    [
        ("VI+lV=XII", "small_l"),
        ("vll+i=x", "small_l"),
        ("vi x ii = xi", "x_in_doubt"),
        ("VI X II = XI", "x_in_doubt"),
    ],
)
def test_a_roman_row_that_can_be_meant_in_two_ways_is_asked_about(equation, code):
    assert [problem.code for problem in problems_of(equation=equation, move=1)] == [code]


@pytest.mark.parametrize(
    ("typed", "row"), [("xl+v=l", "XL+V=L"), ("x x x - v = x i", "XXX-V=XI"), ("VI x II = XI", "VIxII=XI")]
)
def test_a_roman_row_that_is_plain_is_not(typed, row):
    assert read_card({"equation": typed, "move": 1}).puzzle.start == row


def test_no_and_none_mean_no():
    assert read_card({**SUM, "trick": "no", "allow": "none"}) == read_card(SUM)


def test_a_division_sign_changes_no_answer():
    card = read_card({"equation": "9÷2=3", "move": 1})
    [solved] = solve(card)
    assert "6/2=3" in solved.solutions
    assert all(
        "÷" in pretty(row) and check(card, pretty(row)).right for row in solved.solutions if "/" in row
    )


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"digits": {"7": "abx"}}, "digit_places"),
        ({"digits": {"7": "bc"}}, "digits_alike"),
        ({"digits": {"12": "ab"}}, "not_a_digit"),
        ({"digits": "7: abcf, 7: abc"}, "digit_twice"),
        ({"digits": "square"}, "digits_not_pairs"),
        ({"goal": {"value": 6}}, "value_with_equals"),
    ],
)
def test_faults_of_digits_and_values(keys, code):
    assert [problem.code for problem in problems_of(**SUM, **keys)] == [code]


@pytest.mark.parametrize(
    "keys",
    [
        {**SUM, "digits": "7: FCBA, 6: cdefg"},
        {"equation": "9=1+5", "move": 0, "allow": ["all", "upside-down"]},
        {"equation": "5+3", "move": 1, "goal": {"value": 0}},
        {"heap": 9, "goal": {"triangles": 4}},
        {"figure": "+--+--+--+\n|        |\n+--+--+--+", "add": 1, "goal": {"regions": [1, 2]}},
    ],
)
def test_a_card_reads_back_as_it_was_written(keys):
    card = read_card(keys)
    assert read_card(card_to_mapping(card)) == card


def test_generated_values_are_valid():
    deck = generate(6, seed=1, kinds=["value"])
    assert validate(deck) == () and all(card.puzzle.goal.name == "value" for card in deck.cards)


@pytest.mark.parametrize("name", ["leading-minus", "leading-plus", "leading-zero", "upside-down", "free-row"])
def test_a_card_generated_for_a_loophole_needs_it(name):
    puzzles = list(generator.generate(2, 1, ["equation"], [], Criteria(moves=1, allow=frozenset({name}))))
    assert len(puzzles) == 2
    for puzzle in puzzles:
        assert (
            solver.solve(puzzle).solutions and not solver.solve(Puzzle(puzzle.start, puzzle.moves)).solutions
        )


def test_a_key_counts_on_past_the_short_proof():
    card = read_card({"equation": "88-33=55", "move": 3, "allow": "all"})
    short = solver.prove(card.puzzle)
    assert (
        len(short.solutions)
        < len(solver.listed_for_key(card.puzzle, short).solutions)
        == len(solve(card)[0].solutions)
    )
