import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from cardforge.app.decks import open_deck
from cardforge.base.bundled import DECKS
from cardforge.formats.deck.writer import ENDINGS, deck_to_sheet, deck_to_yaml
from tests.support.reading import deck, sound

EVERYTHING = """
    title: Figure
    language: fil
    translations: {en: {title: "One: #1"}}
    minutes: 40
    players: 3
    allow: chain
    cards:
      - {id: "010", title: "=1+1", text: "a, b; \\"c\\"\\nd", hint: "'-1", equation: -1+2=7, move: 1}
      - {id: 3-4, title: "#NAME?", hint: 4-Mar, equation: =I+II, move: 1, allow: [all, not-equal]}
      - {title: "[a]", equation: 6+4=4, trick: "TRUE", answer: 8-4=4, seconds: 5, level: hard, source: "@x"}
      - figure: "+--+\\n|  |\\n+--+"
        move: 2
        tilt: -22.5
        translations: {fil: {title: "Oo, “ito”", text: "a\\nb"}, en: {hint: No}}
        goal: {shape: "+--+--+--+--+"}
        answer: "+--+--+--+--+"
      - sticks: [[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]
        step: 0.5
        coin: [0.5, 0.5]
        move: 2
        goal: {shape: same, coin: outside}
      - sticks: [[5, 5, 5.6, 5.8], [5, 5, 6, 5]]
        move: 1
        goal: {turn: 180}
        answer: [[5, 5, 6, 5], [6, 5, 5.4, 4.2]]
    board: {spaces: 30, bells: {4: start, 9: {back: 2}}}
    rules: {seconds: 30, finish: exact, chain: false, places: 2, together: true}
    """
FORMS = (".yaml", *ENDINGS)


def read_back(original, ending, folder):
    path = folder / f"copy{ending}"
    path.write_bytes(
        deck_to_yaml(original).encode() if ending == ".yaml" else deck_to_sheet(original, ending)
    )
    return sound(open_deck(path))


@pytest.mark.parametrize("ending", FORMS)
def test_every_key_reads_back(tmp_path, ending):
    original = sound(deck(EVERYTHING))
    assert read_back(original, ending, tmp_path) == original


@pytest.mark.parametrize("ending", (".yaml", ".csv"))
@pytest.mark.parametrize("path", sorted(DECKS.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_bundled_decks_read_back(tmp_path, path, ending):
    original = sound(open_deck(path))
    assert read_back(original, ending, tmp_path) == original


@pytest.mark.parametrize("ending", FORMS)
@settings(max_examples=25)
@given(text=st.text("a1 \n\t'\"=+-@#,;:{[“”ñ", min_size=1, max_size=8).map(str.strip).filter(bool))
def test_any_text_reads_back(tmp_path, ending, text):
    original = sound(deck("cards: [{equation: 6+4=4, move: 1}]"))
    original = replace(original, title=text, cards=(replace(original.cards[0], id=text, hint=text),))
    assert read_back(original, ending, tmp_path) == original


def test_no_text_of_a_csv_file_can_be_taken_for_a_formula():
    text = deck_to_sheet(sound(deck(EVERYTHING)), ".csv").decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == ["-22.5"]
    assert {"'=1+1", "'010", "'3-4"} <= set(cells)


def test_a_workbook_has_text_as_text_and_the_same_bytes_each_time():
    original = sound(deck(EVERYTHING))
    data = deck_to_sheet(original, ".xlsx")
    cells = [
        cell for row in load_workbook(io.BytesIO(data)).active for cell in row if isinstance(cell.value, str)
    ]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    assert "=1+1" in [cell.value for cell in cells]
    assert load_workbook(io.BytesIO(data)).properties.modified.year == 2000
    assert data == deck_to_sheet(original, ".xlsx")


def test_defaults_are_left_out_and_the_comment_leads():
    written = deck_to_yaml(sound(deck("title: No\ncards: [{id: 1, equation: 6+4=4, move: 1}]")), "Made today")
    assert written == '# Made today\ncardforge: 1\ntitle: "No"\ncards:\n  - equation: 6+4=4\n    move: 1\n'
