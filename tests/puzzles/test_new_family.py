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
from tests.support.page_script import page_verdicts
from tests.support.pdfs import Pdf

TOY = """
from cardforge.base.fields import Field
from cardforge.base.phrase import phrase
from cardforge.base.values import Integer
from cardforge.puzzles.equations.families.base import RowFamily
from cardforge.puzzles.model import Proof
from cardforge.puzzles.moves import action


class Multiple(RowFamily):
    name = "multiple"
    goal_keys = (Field("multiple", Integer(2, 1000), "Make a multiple of this number."),)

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
"""
WORDS = '\ntoy:\n  task: "{action} to make a multiple of {n}."\n  wrong: That leaves a remainder.\n'
WORDS += "learned:\n  kind: {multiple: Multiples}\n"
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


FRACTION = r"""
from dataclasses import replace
from fractions import Fraction

from cardforge.base.fields import Field
from cardforge.base.phrase import phrase
from cardforge.base.values import Flag
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.model import Explanation, Hint, Moves, Panel, Puzzle, Question
from cardforge.puzzles.questions.answers import TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, design, printed
from cardforge.puzzles.questions.reading import Reading


class FractionAnswer(TypedAnswer):
    name = "share"
    reading = Reading(((r"(\d+) ?/ ?(\d+)", "{1}/{2}"), (r"(\d+)", "{1}")), values_at=(1,))
    remark = phrase("answers.any_equal_fraction")


FRACTION = FractionAnswer()


class FlatShare(QuestionFamily):
    name = "flat-share"
    ask_keys = (Field("flat", Flag(), "What fraction of the sticks lie flat."),)

    def answer_type(self, puzzle):
        return FRACTION

    def answer(self, puzzle):
        return str(Fraction(len(flat(puzzle).marked), len(figure_of(puzzle).sticks)))

    def rule_points(self, puzzle):
        return ("questions.share",)

    def explain(self, puzzle):
        reason = phrase("question.flat.reason", n=len(flat(puzzle).marked))
        return Explanation(reason, (Panel(reason, flat(puzzle)),))

    def hints(self, puzzle):
        return (Hint(phrase("question.flat.idea"), flat(puzzle)),)

    def difficulty(self, puzzle):
        return {"counting": len(figure_of(puzzle).sticks) / 5}

    def propose(self, chance, criteria):
        while True:
            yield Puzzle(design(chance, criteria, ["square"]).figure(), Moves(), ask=Question("flat"))


def flat(puzzle):
    picture = printed(puzzle)
    return replace(picture, marked=frozenset(at for at, one in enumerate(picture.sticks) if one[1] == one[3]))
"""
FRACTION_WORDS = """
question:
  flat:
    task: What fraction of the sticks lie flat?
    reason: "Flat sticks: {n}."
    idea: Count the flat ones.
learned:
  kind: {flat-share: Fractions}
rules:
  questions: {share: A fraction need not be in its lowest terms.}
solve:
  how: {share: Type a fraction.}
problem:
  answer_not_share: this is no fraction
studio:
  ask: {figure: {flat: {name: "Ask: what fraction lie flat?"}}}
"""
FRACTION_DECK = """cardforge: 1
cards:
  - {sticks: [[0, 0, 1, 0], [0, 0, 0, 1], [1, 0, 1, 1], [1, 1, 1, 2]], ask: flat}
"""
TYPED = {
    "1/4": "right",
    "2 / 8": "right",
    "25/100": "right",
    "1/3": "wrong",
    "1/0": "unsure",
    "4": "wrong",
    "a bit": "unsure",
}
USE_FRACTION = """
import json, subprocess, sys
from cardforge.studio.dispatch import Dispatcher, Request
from cardforge.studio.workspace import Workspace

def run(line):
    done = subprocess.run([sys.executable, "-m", "cardforge", *line.split()], capture_output=True)
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")

def call(path, **body):
    request = Request("POST", path, {}, json.dumps(body).encode()) if body else Request("GET", path, {})
    return json.loads(studio.handle(request).data)

seen = {line: run(line) for line in json.loads(sys.argv[1])}
studio = Dispatcher(Workspace("deck.yaml"))
card = call("/api/solve/1")
judged = [call("/api/solve/1", typed=one, fingerprint=card["fingerprint"]) for one in json.loads(sys.argv[2])]
print(json.dumps({**seen, "form": call("/api/draft/choices"), "card": card, "judged": judged}))
"""
# Each command, its exit status, and something that it must print.
COMMANDS = {
    "validate deck.yaml": (0, "1 card proved"),
    "solve deck.yaml": (0, "1/4"),
    "solve deck.yaml --json": (0, '"share"'),
    "check deck.yaml 1 3/12": (0, "Right"),
    "check deck.yaml 1 1/2": (1, "Wrong"),
    "show deck.yaml 1 --answer": (0, "What fraction of the sticks lie flat?"),
    "hint deck.yaml 1": (0, "Count the flat ones."),
    "generate --count 3 --kind flat-share": (0, "ask: flat"),
    "build deck.yaml -o kit --only cards,answers,rules,worksheet,slides --answers-on-back": (0, "slides.pdf"),
    "build deck.yaml -o lesson --class 12 --lesson 40 --only class": (0, "class.pdf"),
    "practice deck.yaml -o page.html": (0, "page.html"),
}


def copy_with(root, medium, after, toy, deck):
    """The package, with a module `toy` named among that medium's families."""
    for folder in (Path(cardforge.__file__).parent, DECKS, TEMPLATES):
        shutil.copytree(folder, root / folder.name)
    listing = root / f"cardforge/puzzles/{medium}/families/__init__.py"
    names = listing.read_text("utf-8").replace(f'"{after}",', f'"{after}", "toy.{toy}",')
    listing.write_text(names, "utf-8")
    (root / "deck.yaml").write_text(deck, "utf-8")
    return root


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return copy_with(tmp_path_factory.mktemp("copy"), "equations", "record.Record", "Multiple", DECK)


@pytest.fixture(scope="module")
def question_copy(tmp_path_factory):
    return copy_with(
        tmp_path_factory.mktemp("copy"), "questions", "patterns.Patterns", "FlatShare", FRACTION_DECK
    )


def run_with(root, family, words, medium="equations", use=(USE,)):
    (root / f"cardforge/puzzles/{medium}/families/toy.py").write_text(family, "utf-8")
    for wording in (TEMPLATES / "wording").glob("*.yaml"):
        (root / wording.relative_to(TEMPLATES.parent)).write_text(wording.read_text("utf-8") + words, "utf-8")
    environment = {**os.environ, "PYTHONPATH": str(root)}
    return subprocess.run(
        [sys.executable, "-c", *use], cwd=root, env=environment, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def fraction(question_copy):
    """All that was seen of the toy question."""
    use = USE_FRACTION, json.dumps([*COMMANDS]), json.dumps([*TYPED])
    run = run_with(question_copy, FRACTION, FRACTION_WORDS, "questions", use)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_a_toy_type_of_answer_works_in_every_command(fraction):
    for line, (status, words) in COMMANDS.items():
        assert fraction[line][0] == status and words in fraction[line][1], (line, fraction[line])
    assert json.loads(fraction["solve deck.yaml --json"][1])["cards"][0]["solutions"] == [{"share": "1/4"}]


@pytest.mark.parametrize(
    ("file", "sentences"),
    [
        ("kit/cards.pdf", ["What fraction of the sticks lie flat?", "1/4", "Any equal fraction is right."]),
        ("kit/answers.pdf", ["Answer: 1/4", "Any equal fraction is right.", "Count the flat ones."]),
        ("kit/rules.pdf", ["Move no sticks.", "A fraction need not be in its lowest terms."]),
        ("kit/worksheet.pdf", ["What fraction of the sticks lie flat?", "Answer: 1/4"]),
        ("kit/slides.pdf", ["What fraction of the sticks lie flat?", "1/4", "Flat sticks: 1."]),
        ("lesson/class.pdf", ["Answer: 1/4", "A fraction need not be in its lowest terms."]),
    ],
)
def test_a_toy_type_of_answer_is_printed_on_every_piece(fraction, question_copy, file, sentences):
    text = " ".join(Pdf(question_copy / file).text.split())
    assert [sentence for sentence in sentences if sentence not in text] == []


def test_a_toy_type_of_answer_is_offered_and_judged_in_the_studio(fraction):
    assert "ask-flat" in [task["name"] for task in fraction["form"]["tasks"]["figure"]]
    assert fraction["card"]["asks"] == "share"
    assert fraction["card"]["answer"]["words"] == "The answer is 1/4. Flat sticks: 1."
    assert [said["verdict"] for said in fraction["judged"]] == [*TYPED.values()]
    assert fraction["judged"][-1]["reason"] == "That could not be read. Check the spelling. Type a fraction."


def test_the_practice_page_judges_a_toy_type_of_answer_as_the_studio_does(fraction, question_copy):
    assert page_verdicts(question_copy / "page.html", [(0, typed) for typed in TYPED]) == fraction["judged"]


@pytest.mark.parametrize(
    ("family", "words", "named"),
    [
        (FRACTION.replace("def answer_type", "def kind"), FRACTION_WORDS, "answer_type"),
        (FRACTION.replace('name = "share"', ""), FRACTION_WORDS, "FractionAnswer"),
        (FRACTION, FRACTION_WORDS.replace("how:", "why:"), "solve.how.share"),
        (FRACTION, FRACTION_WORDS.replace("questions:", "others:"), "rules.questions.share"),
        (FRACTION.replace(" ?/ ?", " over "), FRACTION_WORDS, "FractionAnswer can't read `1/4`"),
    ],
    ids=["its type", "its type's name", "its prompt", "its rule point", "a form for its own answer"],
)
def test_a_question_that_lacks_a_part_is_refused_by_its_name(question_copy, family, words, named):
    run = run_with(
        question_copy, family, words, "questions", ["import cardforge; cardforge.validate('deck.yaml')"]
    )
    assert named in run.stderr.splitlines()[-1]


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
        (TOY, WORDS.replace("task:", "job:"), "toy.task"),
        (TOY, WORDS.replace("kind:", "sort:"), "learned.kind.multiple"),
        (TOY.replace("goal_keys =", 'rule_points = ("equations.toy",); goal_keys ='), WORDS, "equations.toy"),
    ],
    ids=["a method", "an attribute", "a phrase", "its name in reports", "a rule point"],
)
def test_a_missing_part_fails_at_once_by_its_name(copy, family, words, named):
    shutil.rmtree(copy / "kit", ignore_errors=True)
    run = run_with(copy, family, words)
    assert named in run.stderr.splitlines()[-1]
    assert not (copy / "kit").exists()
