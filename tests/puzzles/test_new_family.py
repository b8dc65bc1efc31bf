"""A new family is one file and one line. Each test adds a toy one to a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cardforge
from cardforge.base.bundled import DECKS, TEMPLATES
from tests.support.pdfs import Pdf

TOY = """
from cardforge.base.phrase import phrase
from cardforge.puzzles.equations.families.base import RowFamily
from cardforge.puzzles.family import GoalKey
from cardforge.puzzles.model import Proof
from cardforge.puzzles.moves import action


class Multiple(RowFamily):
    name = "multiple"
    goal_keys = (GoalKey("multiple", "Make a multiple of this number.", "integer", least=2),)

    def task(self, puzzle):
        return phrase("toy.task", action=action(puzzle.moves), n=puzzle.goal.value)

    def flaw(self, puzzle, row, rules):
        return None if int(row) % puzzle.goal.value == 0 else phrase("toy.wrong")

    def rows(self, puzzle, work):
        rows = map(str, range(10, 100))
        return (row for row in rows if self.judge(puzzle, row, exact=True).right)

    def solve(self, puzzle, limit):
        rows = tuple(self.rows(puzzle, None))
        return Proof(rows, True, puzzle.moves.move if rows else None)

    def propose(self, chance, criteria):
        return iter(())


FAMILIES = (Multiple(),)
"""
WORDS = '\ntoy:\n  task: "{action} to make a multiple of {n}."\n  wrong: That leaves a remainder.\n'
DECK = """cardforge: 1
cards:
  - {equation: 25, move: 1, goal: {multiple: 7}}
"""
USE = """
import json, pathlib, cardforge
from cardforge.studio.dispatch import Dispatcher, Request
from cardforge.studio.workspace import Workspace

studio = Dispatcher(Workspace("deck.yaml"))
unsolvable = cardforge.read_card({"equation": 11, "move": 1, "goal": {"multiple": 97}})
print(json.dumps({
    "problems": [problem.code for problem in cardforge.validate("deck.yaml")],
    "unsolvable": [problem.code for problem in cardforge.solve(unsolvable)[0].problems],
    "solutions": cardforge.solve("deck.yaml")[0].solutions,
    "files": [file.name for file in cardforge.build("deck.yaml", "kit", only=["cards", "answers"]).files],
    "form": studio.handle(Request("GET", "/api/draft/choices", {})).data.decode(),
}))
"""


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    for folder in (Path(cardforge.__file__).parent, DECKS, TEMPLATES):
        shutil.copytree(folder, root / folder.name)
    listing = root / "cardforge/puzzles/equations/families/__init__.py"
    listing.write_text(listing.read_text("utf-8").replace('"record",', '"record",\n    "toy",'), "utf-8")
    (root / "deck.yaml").write_text(DECK, "utf-8")
    return root


def run_with(root, family, words):
    (root / "cardforge/puzzles/equations/families/toy.py").write_text(family, "utf-8")
    english = TEMPLATES / "wording" / "en.yaml"
    (root / english.relative_to(TEMPLATES.parent)).write_text(english.read_text("utf-8") + words, "utf-8")
    environment = {**os.environ, "PYTHONPATH": str(root)}
    return subprocess.run(
        [sys.executable, "-c", USE], cwd=root, env=environment, capture_output=True, text=True
    )


def test_a_toy_family_is_validated_printed_and_offered_in_the_studio(copy):
    run = run_with(copy, TOY, WORDS)
    assert run.returncode == 0, run.stderr
    seen = json.loads(run.stdout)
    assert (seen["problems"], seen["unsolvable"], seen["solutions"]) == ([], ["no_solution"], ["35"])
    assert "make a multiple of 7" in " ".join(Pdf(copy / "kit/cards.pdf").text.split())
    assert "35" in Pdf(copy / "kit/answers.pdf").text
    assert "Make a multiple of this number." in seen["form"]


@pytest.mark.parametrize(
    ("family", "words", "named"),
    [
        (TOY.replace("def rows", "def lines"), WORDS, "rows"),
        (TOY.replace("goal_keys =", "keys ="), WORDS, "Multiple lacks: goal_keys"),
        (TOY, "", "toy.task"),
    ],
    ids=["a method", "an attribute", "a phrase"],
)
def test_a_missing_part_fails_at_once_by_its_name(copy, family, words, named):
    shutil.rmtree(copy / "kit", ignore_errors=True)
    run = run_with(copy, family, words)
    assert named in run.stderr.splitlines()[-1]
    assert not (copy / "kit").exists()
