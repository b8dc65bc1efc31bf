"""The deck format as a JSON Schema, for editors that complete and check a file as it is typed."""

import json

from cardforge.base.fields import Schema
from cardforge.formats.deck.deck_parser import DECK


def deck_schema() -> Schema:
    """It describes a deck in its plain spelling; the reader is more lenient, and also checks the meaning."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Cardforge deck",
        "description": "Matchstick puzzles, and the board and rules of the game that is played with them.",
        **DECK.schema(),
        "required": ["cardforge"],
        "anyOf": [{"required": ["cards"]}, {"required": ["include"]}],
    }


def schema_text() -> str:
    return json.dumps(deck_schema(), indent=2) + "\n"
