import pytest

from cardforge.base.wording import languages, load_wording
from tests.support.studio_calls import change_outside, text_of

TWO_SQUARES = [
    [0, 0, 1, 0],
    [1, 0, 2, 0],
    [0, 1, 1, 1],
    [1, 1, 2, 1],
    [0, 0, 0, 1],
    [1, 0, 1, 1],
    [2, 0, 2, 1],
]


@pytest.mark.parametrize(
    ("keys", "tone", "headline"),
    [
        ({"equation": "9-3=0", "move": 1}, "good", "Proved solvable"),
        ({"equation": "4-6=0", "move": 1}, "error", "No solution"),
        ({"equation": "8+3", "move": 1}, "error", "The “=” is missing"),
        ({"equation": "6+3=9", "move": 1}, "warning", "Solved already"),
        ({"equation": "9-3=0", "move": 2}, "warning", "It can be done in 1 move"),
        ({"equation": "6+4=4", "move": 1}, "warning", "The same puzzle as card 1"),
        ({"equation": "9-3=0", "move": 1, "trick": "Turn it round"}, "warning", "A trick card"),
        ({"equation": "9-3=0", "move": 1, "answer": "1+1=2"}, "error", "Something needs mending"),
        ({"equation": "9-3=0", "move": 1, "title": "火"}, "error", "Something needs mending"),
        ({"equation": "9-3=0"}, "info", "Not a card yet"),
    ],
)
def test_the_verdict_on_a_draft(caller, keys, tone, headline):
    proof = caller.post("/api/draft/proof", keys=keys)
    assert (proof["tone"], proof["headline"]) == (tone, headline)


def test_a_card_is_not_its_own_twin_and_its_chosen_answer_leads(caller):
    proof = caller.post("/api/draft/proof", **caller.card(1), keys={**caller.keys(1), "answer": "8-4=4"})
    assert (proof["tone"], proof["detail"]) == ("good", "2 answers")
    assert [answer["result"] for answer in proof["answers"]] == ["8-4=4", "0+4=4"]


def test_a_short_list_says_so_until_it_is_counted(caller):
    waffle = "+--+--+--+\n|  |  |  |\n" * 3 + "+--+--+--+\n"
    keys = {"figure": waffle, "remove": 4, "goal": {"squares": 7}}
    short, full = (caller.post(f"/api/draft/{way}", keys=keys) for way in ("proof", "count"))
    assert (short["may_have_more"], full["may_have_more"]) == (True, False)
    assert short["detail"].startswith("At least") and full["detail"] == "16 answers"


def test_the_decks_loopholes_hold_for_a_draft(caller, deck_file):
    keys = {"equation": "1+2=7", "move": 1}
    change_outside(deck_file, "cards:\n", "allow: [leading-minus]\ncards:\n")
    assert "-1+2=1" in [answer["result"] for answer in caller.post("/api/draft/proof", keys=keys)["answers"]]


@pytest.mark.parametrize(
    "start", [{"sticks": TWO_SQUARES}, {"equation": "4-6=0"}, {"equation": "9-5", "goal": {"value": 6}}]
)
def test_every_suggested_task_makes_a_sound_card(caller, start):
    suggested = caller.post("/api/draft/suggestions", keys={**start, "move": 9})
    assert {caller.post("/api/draft/proof", keys=start | one["keys"])["tone"] for one in suggested} == {
        "good"
    }


@pytest.mark.parametrize("language", languages())
def test_every_goal_that_a_family_declares_has_its_words(caller, language):
    tasks = caller.get("/api/draft/choices")["tasks"].values()
    goals = [task["keys"] for some in tasks for task in some if task["under"] == "goal" and task["keys"]]
    wanted = {
        f"studio.goal.{key['name']}.{word}" for key, *_ in goals for word in ("name", "value", *key["words"])
    }
    wanted |= {f"studio.option.{key['name']}.name" for _, *options in goals for key in options}
    assert "studio.option.equal.name" in wanted
    assert wanted <= load_wording(language).sentences.keys()


@pytest.mark.parametrize("language", languages())
def test_every_task_of_the_form_has_its_words(caller, language):
    tasks = caller.get("/api/draft/choices")["tasks"]
    keys = [key for some in tasks.values() for task in some for key in task["keys"]]
    wanted = {f"{key['wording']}.name" for key in keys}
    wanted |= {f"{key['wording']}.value" for key in keys if key["kind"].startswith(("integer", "number"))}
    assert [task["name"] for task in tasks["piles"]] == [
        f"ask-{name}" for name in ("sticks", "tens", "ones", "box", "own")
    ]
    assert wanted - load_wording(language).sentences.keys() == set()


def row_of_squares(count):
    level = [[x, y, x + 1, y] for x in range(count) for y in (0, 1)]
    return sorted([*level, *([x, 0, x, 1] for x in range(count + 1))])


@pytest.mark.parametrize(
    ("keys", "written"),
    [
        ({"sticks": row_of_squares(2), "ask": "rectangles"}, "    ask: rectangles\n"),
        (
            {"pattern": [row_of_squares(n) for n in (1, 2, 3)], "ask": {"sticks": 10}},
            "  - pattern:\n      - |\n        +--+\n        |  |\n        +--+\n      - |\n",
        ),
        ({"heap": 12, "goal": {"squares": 5}}, "  - heap: 12\n"),
        ({"equation": "9-5", "move": 1, "goal": {"value": 6}}, "    goal: {value: 6}\n"),
        ({"equation": "8=9+3", "move": 1, "allow": ["upside-down"]}, "    allow: [upside-down]\n"),
        ({"equation": "9-3=0", "move": 1, "digits": {"7": "abcf"}}, "    digits: {7: abcf}\n"),
    ],
)
def test_each_kind_of_card_is_saved_plainly_and_opens_as_it_was(caller, deck_file, keys, written):
    assert caller.post("/api/draft/proof", keys=keys)["tone"] == "good"
    caller.post("/api/cards/save", keys=keys)
    assert written in text_of(deck_file)
    assert caller.keys(4) == keys


def test_a_question_shows_its_answer(caller):
    proof = caller.post(
        "/api/draft/proof", keys={"sticks": row_of_squares(2), "ask": "rectangles", "answer": 2}
    )
    assert (proof["tone"], proof["solution"], proof["has_wrong_answer"]) == ("error", "3 rectangles", True)


def test_a_faulty_drawing_opens_with_the_sticks_that_can_be_read(caller, deck_file):
    change_outside(deck_file, "|  |  |\n      +--+--+\n    move", "|  |  %\n      +--+--+\n    move")
    draft = caller.get("/api/draft", position=2)
    assert (len(draft["keys"]["sticks"]), draft["slips"], draft["kind"]) == (11, ["figure"], "square")
    assert "|  |  %" in draft["as_typed"]
    caller.edit(2, sticks=[*draft["keys"]["sticks"], [2, 1, 2, 2]])
    assert [one["position"] for one in caller.problems()] == [3]


def test_ten_more_differ_from_card_to_card(caller):
    caller.post("/api/cards/save", keys={"equation": "9-3=0", "move": 1, "level": "easy"})
    caller.edit(1, level="easy")
    one, other = (
        [card["keys"] for card in caller.get("/api/cards/more", position=n, seed=0)] for n in (1, 4)
    )
    assert len([keys for keys in one if keys not in other]) >= 8


def test_a_draft_is_told_what_would_work_and_where_its_text_is_wrong(caller):
    assert (
        "“a minus in front”"
        in caller.post("/api/draft/proof", keys={"equation": "1+2=7", "move": 1})["advice"]
    )
    proof = caller.post("/api/draft/proof", keys={"equation": "9-3=0", "move": 1, "text": "Move two sticks."})
    assert [one["code"] for one in proof["problems"]] == ["text_moves"]


def test_a_true_equation_is_said_to_be_right_already(caller):
    answer = caller.post("/api/draft/proof", keys={"equation": "7x8=56", "move": 1})
    assert (answer["tone"], answer["headline"]) == ("error", "This is right already")


def test_a_draft_is_told_where_its_text_names_another_length(caller):
    keys = {"polygon": "house", "ask": "perimeter", "each_stick": "2 m", "text": "Each stick is 3 metres."}
    assert [one["code"] for one in caller.post("/api/draft/proof", keys=keys)["problems"]] == [
        "text_other_length"
    ]
