from pathlib import Path

import pytest

from cardforge.app.decks import open_deck
from cardforge.app.includes import find_deck
from cardforge.base.bundled import DECKS
from cardforge.base.fields import MAX_PROBLEMS
from cardforge.base.problems import CardforgeError
from cardforge.base.wording import load_wording
from cardforge.formats.deck.deck_parser import MAX_CARDS
from tests.support.reading import deck, marked, only, sound, spot

CLEAN = """\
cardforge: 1
title: Piña Cup
cards:
  - id: times
    title: "Año: one"
    equation: 2x4-1=1
    move: 1
  - figure: |
      . +
       / \\
      +---+
    add: 2
    goal: {triangles: 2}
"""
SAVED = {
    "byte-order mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "decomposed": lambda text: text.replace("ñ", "n\u0303").encode(),
    "tabs": lambda text: text.replace("\n    ", "\n\t").encode(),
    "no-break spaces": lambda text: text.replace("  ", "\u00a0 ").replace("e: ", "e:\u00a0").encode(),
    "word processor": lambda text: (
        text.replace('"A', "“A").replace('e"', "e”").replace("x4-", " × 4 – ").encode()
    ),
    "capitals": lambda text: (
        text.replace("title", "TITLE").replace("tri", "Tri").replace("id:", "ID :").encode()
    ),
    "trailing spaces": lambda text: text.replace("\n", " \t\u00a0\n").encode(),
    "numbers": lambda text: text.replace("move: 1", 'move: "1"').replace(": 2\n", ": 2.0\n").encode(),
    "no dot": lambda text: text.replace(". +", "  +").encode(),
    "no quotes": lambda text: text.replace('"', "").encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "indented": lambda text: ("  " + text.replace("\n", "\n  ")).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, way):
    path = tmp_path / "mga baraha ni Niño.yaml"
    path.write_bytes(SAVED[way](CLEAN))
    assert sound(open_deck(path), guessed=way == "windows-1252") == sound(open_deck(path, CLEAN.encode()))


def test_every_problem_comes_in_one_run_and_sound_cards_keep_their_numbers():
    parsed = deck("""
        langauge: en
        cards:
          - id: crooked
            equation: 6+4=4
             move: 1
          - {equation: 6+4=4, move: 1, colour: red}
          - {equation: 6+4=4, move: -1}
          - just words
          - {equation: 9-3=0, move: 1}
        rules: {finish: rech}
        """)
    found = [(problem.where.line, problem.card) for problem in parsed.problems]
    assert found == [(2, None), (6, "crooked"), (7, "2"), (8, "3"), (9, "4"), (11, None)]
    assert [one.number for one in parsed.deck.cards] == [2, 5]


def test_a_newer_format_is_refused_and_its_keys_are_not_judged():
    problem = only(open_deck(Path("d.yaml"), b"cardforge: 2\nsuits: []"))
    assert (marked(problem), problem.hint) == ("2", "install a newer Cardforge")


def test_the_version_is_asked_for_and_the_title_is_the_files():
    parsed = open_deck(Path("Grade 4.yaml"), b"cards: [{equation: 6+4=4, move: 1}]")
    assert (only(parsed).severity, parsed.deck.title) == ("warning", "Grade 4")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards"),
        ("# nothing\n", "no cards"),
        ("cardforge: 1\ncards: []", "no cards"),
        ("cardforge: 1\ncards:\n  equation: 6+4=4", "must be a list"),
        ("- equation: 6+4=4", "a deck must be keys with values"),
    ],
)
def test_a_file_that_is_no_deck(text, cause):
    problem = only(open_deck(Path("d.yaml"), text.encode()))
    assert cause in problem.message
    assert problem.where.line


def test_a_language_may_be_given_by_name():
    assert sound(deck("language: Tagalog\ninclude: classic")).language == "fil"


def test_the_number_of_cards_is_limited():
    assert "at most 20,000" in only(deck(f"cards: [{'a,' * (MAX_CARDS + 1)}]")).message


def test_a_flood_of_problems_is_cut_short_and_says_so():
    problems = deck(f"cards: [{'a,' * 2 * MAX_PROBLEMS}]").problems
    assert len(problems) == MAX_PROBLEMS + 2
    assert "stopped" in problems[-1].message


def test_a_file_that_cannot_be_read_is_a_problem_too(tmp_path):
    parsed = open_deck(tmp_path / "gone.yaml")
    assert ("no such file" in only(parsed).message, parsed.files) == (True, (tmp_path / "gone.yaml",))


def test_finding_a_deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("classic").mkdir()
    Path("mine.yaml").touch()
    assert find_deck(None) == find_deck("Classic") == find_deck("classic") == DECKS / "classic.yaml"
    assert find_deck("mine") == find_deck("mine.yaml") == Path("mine.yaml")


@pytest.mark.parametrize(
    ("name", "said"),
    [("clasic", "did you mean `classic`"), ("zebra", "bundled decks are"), (".", "deck's file")],
)
def test_a_deck_that_is_not_found(tmp_path, monkeypatch, name, said):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CardforgeError) as raised:
        find_deck(name)
    assert said in raised.value.problems[0].hint


def test_a_key_outside_its_group_is_told_where_it_belongs():
    parsed = deck("seconds: 90\nbells: {8: start}\ncards: [{equation: 6+4=4, move: 1, squares: 3}]")
    assert [problem.hint.split("`")[1] for problem in parsed.problems] == ["rules", "board", "goal"]


def test_a_forgotten_dash_is_suggested():
    parsed = deck("cards:\n- equation: 6+4=4\n  move: 1\n  equation: 9-3=0")
    assert "start the next with `- `" in only(parsed).hint


def test_a_slip_in_spelling_names_the_card_that_it_stands_in():
    parsed = deck("""
        title: Race #1
        cards:
          - {equation: 9-3=0, move: 1}
          - id: sum
            equation: 6+4=4
            move: 1
            title: Sum #2
        translations:
          fil:
            title: Karera #1
    """)
    assert [problem.card for problem in parsed.problems] == [None, "sum", None]


@pytest.mark.parametrize("rest", ["", "\n", "\n\n- {equation: 9-3=0, move: 1}\n"])
@pytest.mark.parametrize("opened", ["[", "[[0, 0, 1, 0],", "[  # ]"])
def test_a_bracket_left_open_at_the_end_of_a_line_is_pointed_at(opened, rest):
    problem = only(deck(f"cards:\n- move: 1\n  sticks: {opened}{rest}"))
    assert (spot(problem), problem.message) == ((4, 11), "this bracket is never closed")


def test_too_many_cards_are_refused_before_they_are_parsed():
    problem = only(deck("cards:\n" + "- equation: [\n" * 20_001))
    assert problem.where.line == 20_003 and "more than 20,000 cards" in problem.message


@pytest.mark.parametrize(("language", "said"), [("en", "A bundled deck's name"), ("fil", "kasamang deck")])
def test_a_key_that_is_needed_is_explained_in_the_readers_language(language, said):
    _, hint = only(deck("include: {level: easy}")).words(load_wording(language))
    assert said in hint
