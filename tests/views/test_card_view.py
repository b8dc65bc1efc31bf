import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cardforge
from cardforge.app.card_text import card_text
from cardforge.app.kits import render
from cardforge.app.solve import hints
from cardforge.views.screen import on_screen
from tests.support.pdfs import Pdf
from tests.support.sample_kits import WINDOW, answers, sample_kit

HALF_STEPS = f"figure: {WINDOW}, step: 0.5, move: 2, goal: {{squares: 7}}"


def everywhere(kit):
    """All the words of the kit's one card, but for its hints: on paper, on a screen and in a terminal."""
    [proved] = kit.cards
    paper = Pdf(render(kit, ["cards"])["cards.pdf"]).text
    screen, terminal = on_screen(proved, kit.wording), card_text(proved.card, proved.level)
    return [" ".join(paper.split()), f"{screen['task']} {screen['allowed']}", " ".join(terminal.lines)]


@pytest.mark.parametrize("text", ["", ", text: Make seven."])
def test_half_steps_are_told_once_on_paper_on_screen_and_in_a_terminal(text):
    assert [words.count("half a step") for words in everywhere(sample_kit(HALF_STEPS + text))] == [1, 1, 1]


def test_the_key_the_screen_and_the_terminal_give_the_same_hints_with_the_authors_first():
    kit = sample_kit("equation: 6+4=4, move: 1, hint: Look at the six.")
    [proved] = kit.cards
    given = hints(proved.card)
    assert given[0] == "Look at the six." and len(given) > 2
    assert tuple(hint["words"] for hint in on_screen(proved, kit.wording)["hints"]) == given
    numbered = " ".join(f"({number}) {hint}" for number, hint in enumerate(given, 1))
    assert numbered in " ".join(Pdf(answers(kit)).text.split())


def test_printing_cards_imports_no_hints_tables_or_screens(tmp_path):
    use = (
        "import sys, cardforge; cardforge.build('classic', sys.argv[1], only=['cards']); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", use, tmp_path], capture_output=True, text=True, check=True)
    ours = [name for name in run.stdout.split() if name.startswith("cardforge.")]
    assert "cardforge.views.card" in ours
    unused = re.compile(r"\.(hints|table|advice|alternatives|screen|verdicts|explanation_art)$")
    assert [name for name in ours if unused.search(name)] == []


# These read or write a deck's own keys.
KNOW_THE_FORMAT = (
    "formats/deck/",
    "formats/fingerprints.py",
    "studio/editor/draft_writer.py",
    "studio/editor/drafts.py",
)
ASKS_THE_SORT = re.compile(
    r"\b(Heap|Pattern|Question)\b|\.(ask|goal|start_key)\b|puzzle\.(start|trick)\b"
    r"|isinstance\([\w.]*(answer|result|start), (str|tuple)|isinstance\(.*Figure"
    r"|(family|answer_type)\S*\.name [=!]="
)


def test_only_the_puzzles_and_the_deck_format_ask_what_sort_a_puzzle_is():
    package, found = Path(cardforge.__file__).parent, set()
    for path in package.rglob("*.py"):
        name = path.relative_to(package).as_posix()
        if not name.startswith(("puzzles/", *KNOW_THE_FORMAT)):
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                is_a_test = (
                    isinstance(node, ast.Compare)
                    or getattr(getattr(node, "func", 0), "id", "") == "isinstance"
                )
                if is_a_test or isinstance(node, ast.Name | ast.Attribute):
                    found.add((name, ast.unparse(node)))
    assert {one for one in found if ASKS_THE_SORT.search(one[1])} == set()
