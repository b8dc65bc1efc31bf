import pickle

import pytest

from cardforge.base.problems import CardforgeError
from cardforge.formats.deck.reader import read_card
from cardforge.puzzles.equations.loopholes import ALL_LOOPHOLES
from cardforge.puzzles.model import Goal, Moves, Puzzle
from tests.support.reading import SQUARE, card, deck, marked, only, sound, spot

SUM = "equation: 6+4=4, move: 1"
BOX = 'figure: "+--+\\n|  |\\n+--+", move: 1'


def test_every_key_of_a_card():
    texts = "id: 007, title: No, text: null, hint: 1.50, source: 2024-01-02"
    keys = f"{texts}, level: HARD, seconds: 90, answer: 8 − 4 = 4"
    (read,) = sound(card(f"{SUM}, {keys}")).cards
    assert (read.id, read.title, read.text, read.hint, read.source) == (
        "007",
        "No",
        "null",
        "1.50",
        "2024-01-02",
    )
    assert (read.level, read.seconds, read.answer) == ("hard", 90, "8-4=4")
    assert read.puzzle == Puzzle("6+4=4", Moves(1))
    assert read.locate("seconds").source_line.endswith("4}")


def test_a_figure_with_all_that_goes_with_it():
    keys = "step: 0.5, coin: [0.5, 0.5], tilt: 45, goal: {Shape: Same, coin: outside}"
    puzzle = sound(card(f"{BOX}, {keys}")).cards[0].puzzle
    assert (puzzle.start.half_steps, puzzle.start.coin, puzzle.start.tilt) == (True, (0.5, 0.5), 45)
    assert puzzle.goal == Goal("shape", "same", (("coin", "outside"),))


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        ("{squares: 2, equal: yes}", Goal("squares", 2, (("equal", True),))),
        ("{equal: false, squares: 2}", Goal("squares", 2)),
        ("{mirror: Left Right}", Goal("mirror", "left-right")),
        ("{turn: any}", Goal("turn", "any")),
        ("{turn: 90}", Goal("turn", 90)),
    ],
)
def test_goals(typed, goal):
    assert sound(card(f'figure: "+--+--+\\n|\\n+", move: 1, goal: {typed}')).cards[0].puzzle.goal == goal


def test_a_trick_card_needs_no_moves_and_no_goal():
    (read,) = sound(card('figure: "+--+", trick: Stand it on end.')).cards
    assert (read.puzzle.trick, read.trick) == (True, "Stand it on end.")


def test_a_card_allows_what_its_deck_does_and_more():
    cards = SUM, f"{SUM}, allow: [All, not equal]", f"{BOX}, goal: {{squares: 1}}"
    text = "allow: chain\ncards:\n" + "".join(f"- {{{keys}}}\n" for keys in cards)
    allowed = [one.puzzle.allow for one in sound(deck(text)).cards]
    assert allowed == [{"chain"}, ALL_LOOPHOLES | {"not-equal"}, set()]


@pytest.mark.parametrize(
    ("keys", "mark", "said", "is_kept"),
    [
        (f"{SUM}, titel: a", "titel", "did you mean `title`?", True),
        (f"{SUM}, difficulty: easy", "difficulty", "did you mean `level`?", True),
        ("equation: 6+4=4, mvoe: 1", "mvoe", "did you mean `move`?", True),
        (f"{SUM}, title: Yes, you can", "you can", "put that text in quotes", True),
        (f"{SUM}, Move: 2", "Move", "twice", True),
        (f"{SUM}, level: eazy", "eazy", "did you mean `easy`?", True),
        (f"{SUM}, allow: [chain, no-tail]", "no-tail", "did you mean `no-tails`?", True),
        (f"{SUM}, answer: 8-4=?", "?", "`?`", True),
        (f"{SUM}, answer: ", "answer", "has no value", True),
        (f"{SUM}, seconds: null", "seconds", "has no value", True),
        (f"{SUM}, tilt: 45", "tilt", "for figures", True),
        (f"{BOX}, goal: {{squares: 1}}, allow: all", "allow", "changes nothing", True),
        ("equation: 6 + 4 = O, move: 1", "O", "digit 0", False),
        ("equation: 6+4=4, move: one", "one", "whole number", False),
        ("equation: 6+4=4", "{", "no stick changes", False),
        ("move: 1", "{", "no puzzle", False),
        (f"{SUM}, sticks: [[0, 0, 1, 0]]", "sticks", "one start", False),
        (BOX, "{", "needs a goal", False),
        (f"{BOX}, goal: 3 squares", "3 squares", "{squares: 3}", False),
        (f"{BOX}, goal: {{circles: 3}}", "circles", "its keys are", False),
        (f"{BOX}, goal: {{equal: true}}", "{", "what to make", False),
        (f"{BOX}, goal: {{squares: 1, turn: 90}}", "turn", "one goal", False),
        (f"{BOX}, step: 0.3, goal: {{squares: 1}}", "0.3", "step: 0.5", False),
        ("sticks: [[0, 0, 1, 0], [0, 0, x, 1]], move: 1, goal: {turn: 90}", "x", "a number", False),
    ],
)
def test_one_slip_makes_one_problem(keys, mark, said, is_kept):
    parsed = card(f"id: mine, {keys}")
    problem = only(parsed)
    assert (problem.card, problem.where.line, marked(problem)) == ("mine", 3, mark)
    assert said in problem.message + problem.hint
    assert len(parsed.deck.cards) == is_kept


def test_a_fault_in_a_list_of_sticks_points_at_that_stick():
    text = "cards:\n- move: 1\n  goal: {turn: 90}\n  sticks:\n  - [0, 0, 1, 0]\n  - [0, 0, 3, 0]"
    assert spot(only(deck(text))) == (7, 5)


@pytest.mark.parametrize("indent", ["    ", "\t", "\u00a0 \u00a0 ", " " * 16, ""])
def test_a_fault_in_a_drawing_points_at_its_character(indent):
    rows = "".join(f"{indent}{row}\n" for row in ("  +", " / \\", "+-?-+"))
    problem = only(deck(f"cards:\n- move: 1\n  goal: {{triangles: 1}}\n  figure: |\n{rows}"))
    assert spot(problem) == (8, len(indent) + 2)


def test_through_an_alias_it_points_at_the_drawing_and_names_the_card():
    parsed = deck("""
        anchors:
          - &box |
            +--+
            |  !
            +--+
        cards:
          - {id: a, figure: *box, move: 1, goal: {squares: 1}}
        """)
    assert (spot(only(parsed)), marked(only(parsed)), only(parsed).card) == ((5, 8), "!", "a")


def test_merged_keys_can_be_overridden_in_any_case():
    cards = sound(deck(f"cards:\n- &first {{{SUM}, title: A}}\n- {{<<: *first, Move: 2}}")).cards
    assert [(one.id, one.title, one.puzzle.moves.move) for one in cards] == [("1", "A", 1), ("2", "A", 2)]


@pytest.mark.parametrize("ids", [("id: a, ", "id: a, "), ("id: 2, ", ""), ("", "id: 1, ")])
def test_no_two_cards_have_one_id(ids):
    problem = only(deck("cards:\n" + "".join(f"- {{{one}{SUM}}}\n" for one in ids)))
    assert (problem.where.line, "line 3" in problem.hint) == (4, True)


def test_a_card_from_plain_values():
    read = read_card({"figure": SQUARE, "move": 1.0, "goal": {"squares": 1}, "hint": None}, 5)
    assert (read.id, len(read.puzzle.start.sticks), read.hint) == ("5", 4, "")
    with pytest.raises(CardforgeError) as raised:
        read_card({"equation": "6+?=4", "move": "x"})
    assert len(raised.value.problems) == 2


def test_a_card_goes_to_another_process_with_its_places():
    (read,) = sound(card(SUM)).cards
    assert pickle.loads(pickle.dumps(read)).locate("move") == read.locate("move")
