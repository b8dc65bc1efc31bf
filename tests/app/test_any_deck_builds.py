"""A deck that `validate` has nothing to say about builds, and what a build refuses `validate` has named."""

import json
import random
from pathlib import Path

import pytest

from cardforge.app.build import make_kit
from cardforge.app.kits import render
from cardforge.app.validate import SAFE_IN_A_DECK, SAFE_ON_A_CARD, validate
from cardforge.base.problems import CardforgeError, has_errors

SQUARE, DOMINO = "+--+\n|  |\n+--+", "+--+--+\n|  |  |\n+--+--+"
PUZZLES = [
    {"equation": "6+4=4", "move": 1},
    {"equation": "XI-V=IV", "move": 1},
    {"equation": "8x3=16", "move": 1, "allow": "all"},
    {"equation": "8888+1111+5=10002", "move": 1},
    {"figure": DOMINO, "remove": 3, "goal": {"squares": 1}},
    {"figure": DOMINO, "ask": "rectangles"},
    {"heap": 7, "goal": {"squares": 2}},
    {"pattern": [SQUARE, DOMINO, "+--+--+--+\n|  |  |  |\n+--+--+--+"], "ask": "rule"},
]
BITS = [
    "A",
    "4",
    "i",
    "\n",
    "\n\n",
    " ",
    "\u00a0",
    "\t",
    "ñ",
    "₱",
    "≠",
    "<b>",
    "{n}",
    "%s",
    "\u200d",
    "\u0301",
    ". ",
    "WWWW",
]
BITS += ["pagkakasunod-sunod ", "move a stick "]


def some_text(chance):
    return "".join(chance.choices(BITS, k=chance.choice([1, 2, 3, 3, 5, 8, 30])))


def some_deck(seed):
    chance = random.Random(seed)

    def texts(keys, share):
        return {key: some_text(chance) for key in keys if chance.random() < share}

    row = {"sticks": [[x, 0, x + 1, 0] for x in range(chance.choice([3, 14, 60]))], "ask": "sticks"}
    puzzles = chance.sample([*PUZZLES, row], 2)
    cards = [{**one, **texts(("title", "text", "hint", "source"), 0.5)} for one in puzzles]
    cards += [{**PUZZLES[0], "trick": some_text(chance), "seconds": 3600}] * chance.randrange(2)
    spaces = chance.choice([10, 12, 30])
    board = {
        "spaces": spaces,
        "bells": {chance.randrange(1, spaces - 3): chance.choice(["start", {"forward": 2}])},
    }
    language = chance.choice(["en", "fil"])
    return {
        "cardforge": 1,
        **texts(SAFE_IN_A_DECK, 0.5),
        "language": language,
        "cards": cards,
        "board": board,
    }


def saved(deck, folder):
    path = Path(folder, "deck.yaml")
    path.write_text(json.dumps(deck, ensure_ascii=False, indent=1), encoding="utf-8")
    return path


def assert_validate_foresees_the_build(path):
    """Returns whether it built."""
    named = validate(path)
    try:
        render(make_kit(path))
    except CardforgeError as error:
        assert has_errors(named) or error.problems[0].where in [problem.where for problem in named], error
        return False
    return True


def test_any_deck_that_validates_also_builds(tmp_path):
    built = [assert_validate_foresees_the_build(saved(some_deck(seed), tmp_path)) for seed in range(24)]
    assert 12 <= sum(built) < 24


@pytest.mark.parametrize("word", ["W", "WWWWWW ", "@ "])
def test_the_longest_texts_that_validate_does_not_try_do_fit(word, tmp_path):
    def longest(safe):
        return {key: (word * most)[:most] for key, most in safe.items()}

    words = longest(SAFE_ON_A_CARD)
    trick = words.pop("trick")
    cards = [*({**one, **words} for one in PUZZLES), {**PUZZLES[0], **words, "trick": trick}]
    assert render(make_kit(saved({"cardforge": 1, **longest(SAFE_IN_A_DECK), "cards": cards}, tmp_path)))


@pytest.mark.parametrize("texts", [{"title": "A\nB"}, {"trick": "4\n4"}])
def test_lines_of_one_letter_build(texts, tmp_path):
    deck = {"cardforge": 1, "title": "A\nB", "cards": [{**PUZZLES[0], **texts}]}
    assert render(make_kit(saved(deck, tmp_path), answers_on_back="trick" in texts))
