import json
from pathlib import Path

import pytest

from cardforge.puzzles import solver
from cardforge.puzzles.model import Proof


def write_deck(*cards):
    text = "cardforge: 1\ntitle: Test\ncards:\n" + "".join(f"  - {card}\n" for card in cards)
    Path("deck.yaml").write_text(text, encoding="utf-8")
    return "deck.yaml"


@pytest.fixture
def problems(cardforge):
    def run(*cards):
        result = cardforge("validate", write_deck(*cards), "--json")
        report = json.loads(result.stdout)
        assert result.exit_code == (not report["ok"])
        return report["problems"]

    return run


def test_the_classic_deck_is_the_default(cardforge):
    assert json.loads(cardforge("validate", "--json").stdout) == {"ok": True, "problems": []}
    assert "20 cards proved" in cardforge("validate").stdout


def test_a_card_with_no_solution_is_told_what_would_work(problems):
    [found] = problems("{equation: 9-3=0, move: 1}", "{id: cold, equation: 4-6=0, move: 1}")
    assert (found["severity"], found["line"], found["card"]) == ("error", 5, "cold")
    assert "no solution" in found["message"] and "2 moves" in found["hint"]


def test_a_wrong_answer_is_shown_a_right_one(problems):
    [found] = problems("equation: 9-3=0\n    move: 1\n    answer: 9-3=8")
    assert (found["severity"], found["line"], found["column"]) == ("error", 6, 13)
    assert "9-3=6" in found["hint"]


def test_faults_of_spelling_and_of_meaning_come_in_one_run_in_order(problems):
    found = problems("{equation: 4-6=0, move: 1, titel: A}", "{equation: 6+4=4, move: 1, move: 1}")
    assert [(one["line"], one["severity"]) for one in found] == [(4, "error"), (4, "error"), (5, "error")]


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("{equation: 94-35=48, move: 2}", "can be done in 1"),
        ("{equation: 6+4=4, move: 1, title: Ψ Việt ₱ 火}", "U+706B"),
        ("{equation: 6+0=6, move: 2}", "solved as it stands"),
        ("{equation: 1+1=1, move: 1, text: Make a word., trick: It spells TEN.}", "not proved"),
    ],
)
def test_warnings(problems, cardforge, card, words):
    found = problems(card)
    assert {one["severity"] for one in found} == {"warning"}
    assert any(words in one["message"] for one in found)
    assert cardforge("validate", "deck.yaml", "--strict").exit_code == 1


def test_a_remove_card_may_ask_for_more_than_the_fewest(problems):
    assert problems("{equation: 8+8=8, remove: 2}") == []


def test_the_same_puzzle_turned_is_a_repeat(problems):
    level = 'figure: "+--+--+\\n|  |  |\\n+--+--+"'
    upright = 'figure: "+--+\\n|  |\\n+--+\\n|  |\\n+--+"'
    [found] = problems(*(f"{{{figure}, remove: 3, goal: {{squares: 1}}}}" for figure in (level, upright)))
    assert (found["severity"], found["card"]) == ("warning", "2")
    assert "same puzzle as card 1" in found["message"]


def test_a_search_cut_short_says_unknown_unless_the_author_proves_the_card(problems, monkeypatch):
    monkeypatch.setattr(solver, "solve", lambda *_: Proof((), complete=False, fewest=None))
    [found] = problems("{equation: 9-3=0, move: 1}")
    assert "unknown" in found["message"] and "no solution" not in found["message"]
    assert problems("{equation: 9-3=0, move: 1, answer: 9-3=6}") == []


def test_a_missing_file_is_a_problem_like_any_other(cardforge):
    result = cardforge("validate", "gone.yaml", "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["problems"][0]["file"] == "gone.yaml"


def test_strict_lets_a_notice_pass(cardforge):
    deck = "cardforge: 1\ntitle: Santo Niño\ncards: [{equation: 6+4=4, move: 1}]\n"
    Path("ansi.yaml").write_bytes(deck.encode("cp1252"))
    result = cardforge("validate", "ansi.yaml", "--strict")
    assert result.exit_code == 0
    assert "ansi.yaml:2: notice:" in result.stderr and "windows-1252, which gives `Niño`" in result.stderr
