import json

import pytest
import yaml
from jsonschema import Draft7Validator

from cardforge.base.bundled import DECKS
from cardforge.formats.deck.deck_parser import deck_schema
from tests.support.reading import deck

SUM = "equation: 6+4=4, move: 1"


def fits(text):
    return Draft7Validator(deck_schema()).is_valid(json.loads(json.dumps(yaml.safe_load(text))))


def described(schema):
    """Every key that the schema declares, with its description."""
    if isinstance(schema, dict):
        yield from ((key, one.get("description")) for key, one in schema.get("properties", {}).items())
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from described(part)


def test_it_is_a_schema_that_describes_every_key():
    Draft7Validator.check_schema(deck_schema())
    keys = list(described(deck_schema()))
    assert {"cards", "equation", "squares", "bells", "forward", "together", "deck"} <= dict(keys).keys()
    assert [key for key, description in keys if not description] == []


@pytest.mark.parametrize("path", sorted(DECKS.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_bundled_decks_fit_it(path):
    assert fits(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("text", "is_sound"),
    [
        (f"cards: [{{{SUM}, id: 7, allow: all}}]", True),
        ("include: [classic, {deck: classic, level: [easy, hard]}]", True),
        ("include: classic\nboard: {spaces: 9, bells: {2: start, 4: {back: 1}}}", True),
        (f"cards: [{{{SUM}, titel: a}}]", False),
        (f"cards: [{{{SUM}, level: eazy}}]", False),
        (f"cards: [{{{SUM}, figure: +--+}}]", False),
        ("cards: [{figure: +--+, move: 1, goal: {squares: many}}]", False),
        ("include: classic\nboard: {bells: {2: {back: 1, forward: 1}}}", False),
        ("include: classic\nrules: {places: 4}", False),
        ("title: Nothing", False),
    ],
)
def test_it_agrees_with_the_reader(text, is_sound):
    assert fits(f"cardforge: 1\n{text}") == (not deck(text).problems) == is_sound


def test_the_command_prints_it_or_writes_it(cardforge, tmp_path):
    assert json.loads(cardforge("schema").stdout) == deck_schema()
    assert cardforge("schema", "-o", "s.json").exit_code == 0
    assert json.loads((tmp_path / "s.json").read_bytes()) == deck_schema()
    assert [cardforge("schema", "-o", "s.json", *force).exit_code for force in ([], ["--force"])] == [1, 0]
