"""What the families give to the reader of decks."""

import subprocess
import sys

import pytest

from cardforge.base.problems import CardforgeError
from cardforge.base.wording import load_wording
from cardforge.formats.deck.reader import read_card

BOX = "+--+\n|  |\n+--+"


@pytest.mark.parametrize(
    ("keys", "english", "filipino"),
    [
        ({"equation": "6+4=4", "move": 1, "xyzzy": 1}, "a card", "kard"),
        ({"figure": BOX, "move": 1, "goal": {"xyzzy": 1}}, "a goal", "layunin"),
        ({"figure": BOX, "ask": {"xyzzy": 1}}, "a question", "tanong"),
        ({"equation": "6+4=4", "move": 1, "translations": {"fil": {"xyzzy": 1}}}, "a translation", "salin"),
        ({"equation": "6+4=4", "move": 1, "goal": {"squares": 1}}, "an equation", "ekwasyon"),
        ({"figure": BOX, "move": 1}, "a figure", "pigura"),
    ],
)
def test_a_problem_in_filipino_holds_no_english_noun(keys, english, filipino):
    with pytest.raises(CardforgeError) as raised:
        read_card(keys)
    (problem,) = raised.value.problems
    assert english in " ".join(problem.words())
    said = " ".join(problem.words(load_wording("fil")))
    assert filipino in said and f" {english}" not in said


def test_reading_an_equation_imports_no_solver_and_no_other_medium():
    script = (
        "import sys; from cardforge.formats.deck.reader import read_card;"
        "read_card({'equation': '6+4=4', 'move': 1}); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert "cardforge.puzzles.equations.medium" in loaded
    assert not {f"cardforge.puzzles.{one}" for one in ("solver", "figures.medium", "questions")} & {*loaded}
