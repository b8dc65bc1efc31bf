"""The core and the practice page's own script are held to one file of cases."""

import json
from pathlib import Path

import pytest
import yaml

from cardforge.app.decks import open_deck
from cardforge.app.practice.page import practice
from cardforge.views.verdicts import judge_typed
from tests.support.page_script import page_verdicts

CASES = yaml.safe_load(Path(__file__).with_name("typed_answers.yaml").read_text(encoding="utf-8"))["cases"]
TOO_LONG = "0" * 1000 + "1"
EXPECTED = {
    (at, typed): verdict
    for at, case in enumerate(CASES)
    for verdict, answers in [*case.items(), ("unsure", [TOO_LONG])]
    if verdict != "card"
    for typed in answers
}


def drawn(figure):
    """A number stands for so many sticks in a line."""
    return figure if isinstance(figure, str) else [[x, 0, x + 1, 0] for x in range(figure)]


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    cards = [
        {key: [*map(drawn, value)] if key == "pattern" else value for key, value in case["card"].items()}
        for case in CASES
    ]
    path = tmp_path_factory.mktemp("typed") / "deck.yaml"
    path.write_text(json.dumps({"cardforge": 1, "cards": cards}), encoding="utf-8")
    return path


def test_the_core_gives_each_case_its_verdict(deck):
    cards = open_deck(deck).proved().checked().cards
    assert {(at, typed): judge_typed(cards[at], typed).verdict for at, typed in EXPECTED} == EXPECTED


def test_the_practice_page_gives_each_case_its_verdict(deck):
    page = deck.with_suffix(".html")
    practice(deck, page)
    verdicts = (said["verdict"] for said in page_verdicts(page, list(EXPECTED)))
    assert dict(zip(EXPECTED, verdicts, strict=True)) == EXPECTED
