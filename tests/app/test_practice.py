import re

import pytest

from cardforge.app.decks import open_deck
from cardforge.app.practice import answers as practice_answers
from cardforge.app.practice.page import practice
from cardforge.base.problems import CardforgeError
from cardforge.base.wording import load_wording
from cardforge.puzzles import solver
from tests.support import tables
from tests.support.page_script import cards_in


def right_answers(stored):
    return sorted(key[1:] for key, at in stored["index"].items() if stored["said"][at]["verdict"] == "right")


@pytest.fixture
def page(tmp_path):
    practice(tables.write_deck(tmp_path), tmp_path / "page.html")
    return tmp_path / "page.html"


def test_answers_are_stored_with_those_of_fewer_moves(page):
    stored = [card["stored"] for card in cards_in(page)]
    assert right_answers(stored[tables.SUM - 1]) == ["0+4=4", "8-4=4"]
    one_move, two_moves = "9-3=6", "3+3=6"
    assert {one_move, two_moves} <= set(right_answers(stored[tables.LENIENT - 1]))
    assert len(right_answers(stored[tables.PANES - 1])) == 4
    assert [one["verdict"] for one in stored[tables.PUN - 1]["said"]] == ["unsure"]


def test_the_authors_hint_comes_first_and_later_ones_mark_sticks(page):
    first, *others = cards_in(page)[tables.SUM - 1]["hints"]
    assert first == {"words": "Try the sign."}
    assert [hint.get("mark") for hint in others] == [None, None, "take", "lay"]


def test_a_shape_to_make_is_shown(tmp_path):
    card = '{figure: "+--+--+--+--+", move: 3, goal: {shape: "+--+\\n|  |\\n+--+"}}'
    practice(
        tables.write_deck(tmp_path, f"cardforge: 1\ntitle: T\ncards: [{card}]\n"), tmp_path / "page.html"
    )
    assert len(cards_in(tmp_path / "page.html")[0]["wanted"]["sticks"]) == 4


def test_the_page_may_run_only_its_own_script(page):
    policy = re.search(r'Content-Security-Policy" content="([^"]+)"', page.read_text(encoding="utf-8"))[1]
    assert re.match(r"default-src 'none'; script-src 'sha256-[^' ]+'; style-src 'sha256-[^' ]+';", policy)


def test_a_second_export_gives_the_same_bytes_but_spares_a_users_file(page):
    deck, first = page.with_name("deck.yaml"), page.read_bytes()
    practice(deck, page)
    assert page.read_bytes() == first
    with pytest.raises(CardforgeError, match="not replaced"):
        practice(deck, deck)
    assert deck.read_text(encoding="utf-8") == tables.DECK


def test_an_unknown_language_is_refused(tmp_path):
    with pytest.raises(CardforgeError, match="no language `xx`"):
        practice(tables.write_deck(tmp_path), tmp_path / "page.html", language="xx")


def test_no_longer_search_is_made_once_a_list_is_cut_short(tmp_path, monkeypatch):
    text = "cardforge: 1\ncards: [{equation: 9+3=5, move: 2}]\n"
    [card] = open_deck(tables.write_deck(tmp_path, text)).proved().checked().cards
    asked, solve = [], solver.solve
    monkeypatch.setattr(practice_answers, "MAX_STORED", 1)
    monkeypatch.setattr(solver, "solve", lambda puzzle: asked.append(puzzle.moves.move) or solve(puzzle))
    stored = practice_answers.stored_verdicts(card, load_wording("en"))
    otherwise = stored["said"][stored["index"]["otherwise"]]["verdict"]
    assert (asked, otherwise, card.answer in right_answers(stored)) == ([1], "unsure", True)
