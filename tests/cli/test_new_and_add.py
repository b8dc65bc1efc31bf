import codecs
import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardforge import load_deck, validate


def test_the_starter_deck_is_sound_and_points_to_its_schema(cardforge):
    assert cardforge("new", "Aking laro").exit_code == 0
    text = Path("Aking laro.yaml").read_text(encoding="utf-8")
    schema = Path(text.partition("$schema=")[2].partition("\n")[0]).read_text(encoding="utf-8")
    jsonschema.validate(yaml.safe_load(text), json.loads(schema))
    assert validate("Aking laro.yaml") == ()
    assert cardforge("build", "Aking laro.yaml", "--only", "cards").exit_code == 0
    assert Path("output/Aking laro/cards.pdf").exists()


def test_the_starter_decks_optional_lines_work(cardforge):
    cardforge("new")
    text = Path("my-deck.yaml").read_text(encoding="utf-8")
    for key in ("minutes", "players", "rules"):
        text = text.replace(f"#{key}", key)
    Path("my-deck.yaml").write_text(text, encoding="utf-8")
    assert (load_deck("my-deck.yaml").minutes, load_deck("my-deck.yaml").players) == (40, 4)


def test_a_copy_equals_its_model_and_replaces_nothing(cardforge):
    assert cardforge("new", "mine.yaml", "--from", "classic").exit_code == 0
    assert cardforge("new", "mine.yaml").exit_code == 1
    assert load_deck("mine.yaml") == load_deck("classic")


def test_add_keeps_every_line(cardforge):
    cardforge("new")
    before = Path("my-deck.yaml").read_text(encoding="utf-8")
    result = cardforge("add", "my-deck.yaml", "6 + 4 = 4", "--move", 1, "--title", "No: #1")
    assert "card 5" in result.stdout
    added = '  - title: "No: #1"\n    equation: 6+4=4\n    move: 1\n'
    assert Path("my-deck.yaml").read_text(encoding="utf-8").replace(added, "") == before
    assert load_deck("my-deck.yaml").cards[-1].title == "No: #1"


def test_add_takes_a_drawing(cardforge):
    cardforge("new")
    options = ("--figure", "-", "--remove", 3, "--goal", "squares=1")
    assert cardforge("add", "my-deck.yaml", *options, input="+--+--+\n|  |  |\n+--+--+\n").exit_code == 0
    assert "      +--+--+\n      |  |  |\n" in Path("my-deck.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "card", [("4-6=0",), ("6+4=4", "--answer", "6+4=10"), ("6+4=4", "--id", "2"), ("6+?=4",)], ids=str
)
def test_a_faulty_card_is_not_added(cardforge, card):
    cardforge("new")
    before = Path("my-deck.yaml").read_bytes()
    assert cardforge("add", "my-deck.yaml", *card, "--move", 1).exit_code == 1
    assert Path("my-deck.yaml").read_bytes() == before


def test_add_proves_under_the_decks_loopholes_and_keeps_a_windows_file_readable(cardforge):
    text = "cardforge: 1\r\ntitle: Niño\r\nallow: all\r\ncards:\r\n  - {equation: 9-3=0, move: 1}\r\n"
    Path("d.yaml").write_bytes(text.encode("cp1252"))
    assert cardforge("add", "d.yaml", "1+2=7", "--move", 1, "--answer", "-1+2=1").exit_code == 0
    assert Path("d.yaml").read_bytes().startswith(codecs.BOM_UTF8 + text.encode())


def test_a_bundled_deck_is_never_changed(cardforge):
    result = cardforge("add", "classic", "6+4=4", "--move", 1)
    assert result.exit_code == 1 and "--from classic" in result.stderr


@pytest.mark.parametrize(
    "cards", ["", "cards:\n", "cards: []\n", "cards:  # none yet\nrules: {seconds: 90}\n"]
)
def test_the_first_card_can_be_added_to_a_deck_named_without_its_ending(cardforge, cards):
    Path("mine.yaml").write_text(f"cardforge: 1\ntitle: Mine\n{cards}", encoding="utf-8")
    assert cardforge("add", "mine", "6+4=4", "--move", 1).exit_code == 0
    assert validate("mine.yaml") == ()
