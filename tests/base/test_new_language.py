"""A language is one file."""

import subprocess
import sys

import pytest

from cardforge.base.bundled import TEMPLATES

SCRIPT = """
import sys
from pathlib import Path
from cardforge.base import wording
wording._FOLDER = Path("wording").resolve()
import cardforge, pdfplumber
from cardforge.studio.dispatch import Dispatcher, Request
from cardforge.studio.workspace import Workspace
try:
    print(cardforge.validate("deck.yaml"))
    cardforge.build("deck.yaml", "kit", only=["cards"])
except cardforge.CardforgeError as error:
    sys.exit(str(error))
print(*pdfplumber.open("kit/cards.pdf").pages[0].extract_text().split())
print(b'"xx": "Pirate"' in Dispatcher(Workspace("deck.yaml")).handle(Request("GET", "/api/wording", {})).data)
"""
DECK = "cardforge: 1\nlanguage: xx\ncards:\n- {equation: 6+4=4, move: 1}\n"


@pytest.fixture
def speak(tmp_path):
    def run(old, new):
        english = (TEMPLATES / "wording" / "en.yaml").read_text(encoding="utf-8")
        assert old in english
        (tmp_path / "wording").mkdir()
        (tmp_path / "wording" / "en.yaml").write_text(english, encoding="utf-8")
        pirate = english.replace("name: English", "name: Pirate").replace(old, new)
        (tmp_path / "wording" / "xx.yaml").write_text(pirate, encoding="utf-8")
        (tmp_path / "deck.yaml").write_text(DECK, encoding="utf-8")
        command = [sys.executable, "-X", "utf8", "-c", SCRIPT]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


def test_a_new_language_is_validated_printed_and_offered(speak):
    done = speak("Move 1 stick", "Heave 1 plank")
    assert done.stdout.startswith("()") and "Heave 1 plank" in done.stdout and done.stdout.endswith("True\n")


def test_a_sentence_that_it_lacks_is_named_before_anything_is_printed(speak, tmp_path):
    done = speak('  page: "Page {page} of {pages}"\n', "")
    assert (
        done.stderr.strip() == "templates/wording/xx.yaml: error: this language lacks 1 sentence: common.page"
    )
    assert not (tmp_path / "kit").exists()
