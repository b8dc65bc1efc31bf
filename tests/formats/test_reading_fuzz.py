"""Whatever a file holds, reading it gives a deck or located problems."""

import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardforge.app.decks import open_deck
from cardforge.base.problems import CardforgeError, has_errors
from cardforge.cli.problem_display import display
from cardforge.formats.deck.card_parser import CARD
from cardforge.formats.deck.goal_parser import GOALS
from cardforge.formats.deck.reader import read_card
from cardforge.formats.deck.writer import deck_to_sheet
from tests.support.reading import SQUARE, deck

DECK = """\
cardforge: 1
title: Piña
cards:
  - &one {id: a, title: "b", equation: 6+4=4, move: 1, answer: 8-4=4}
  - {<<: *one, id: b, allow: [chain]}
  - figure: &two |
      . +
       / \\
      +---+
    add: 2  # a remark
    goal: {shape: *two}
  - sticks: [[0, 0, 1, 0]]
    move: 1
    goal:
      turn: 90
board:
  bells:
    8: {forward: 4}
rules: {chain: true}
"""
SHEET = 'Cup\nrules,places: 2\nid,equation,figure,move,goal\na,6+4=4,,1,\nb,,"+--+\n|\n+",1,{turn: 90}\n'
PIECES = [
    *"\n\n\t :,;-#'\"“”‘’[]{}|>&*!?%\\=+/.0\u00a0\u200b\x00\x85–",
    "\n  ",
    ": ",
    "- ",
    "---",
    "<<: ",
    "1e9",
    "*one",
]

edits = st.lists(
    st.tuples(st.integers(0, 9999), st.integers(0, 6), st.sampled_from(["", *PIECES])), max_size=5
)
leaves = st.sampled_from(
    [None, True, 0, 1, 0.5, -1, 1e300, float("nan"), "", "all", "same", "6+4=4", SQUARE, "\ud800"]
)
values = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(list(GOALS.record.fields)), inner, max_size=2)
    ),
)


def edited(text, changes):
    for at, removed, piece in changes:
        at %= len(text) + 1
        text = text[:at] + piece + text[at + removed :]
    return text


def check(path, data):
    path.write_bytes(data)
    parsed = open_deck(path)
    assert parsed.deck.cards or has_errors(parsed.problems)
    for problem in parsed.problems:
        assert problem.where.file == str(path)
        assert problem.message in display(problem) or not problem.message.isprintable()
    return parsed


@settings(max_examples=400)
@given(changes=edits)
def test_a_deck_with_slips(tmp_path, changes):
    text = edited(DECK, changes)
    for problem in check(tmp_path / "deck.yaml", text.encode()).problems:
        if "text file" not in problem.message:
            assert 1 <= problem.where.line <= text.count("\n") + 1
            assert 1 <= problem.where.column <= len(problem.where.source_line) + 1


@settings(max_examples=200)
@given(changes=edits)
def test_a_spreadsheet_with_slips(tmp_path, changes):
    check(tmp_path / "deck.csv", edited(SHEET, changes).encode())


@pytest.mark.parametrize("name", ["deck.yaml", "deck.csv"])
@given(data=st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode()))
def test_any_bytes(tmp_path, name, data):
    check(tmp_path / name, data)


@pytest.fixture(scope="module")
def workbook():
    return deck_to_sheet(deck("cards: [{equation: 6+4=4, move: 1}]").deck, ".xlsx")


@given(part=st.integers(0, 99), changes=edits)
def test_a_damaged_workbook(tmp_path, workbook, part, changes):
    damaged = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as source, zipfile.ZipFile(damaged, "w") as target:
        names = source.namelist()
        for name in names:
            text = source.read(name).decode()
            target.writestr(name, edited(text, changes) if name == names[part % len(names)] else text)
    check(tmp_path / "deck.xlsx", damaged.getvalue())


@settings(max_examples=200)
@given(
    start=st.sampled_from(
        [{}, {"equation": "6+4=4", "move": 1}, {"figure": SQUARE, "move": 1, "goal": {"turn": 90}}]
    ),
    keys=st.dictionaries(st.sampled_from(list(CARD.fields)), values, max_size=2),
)
def test_any_values_of_a_card(start, keys):
    try:
        assert read_card(start | keys).number == 1
    except CardforgeError as error:
        assert has_errors(error.problems)
