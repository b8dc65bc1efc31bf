"""A new piece, build option or theme is one file and at most one line. Toys go into a copy of the source."""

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

BADGE = """
from cardforge.drawing.scene import Document, Sheet, Text
from cardforge.base.phrase import phrase

def badge(kit):
    words = Text(10, 20, f"{kit.options.stars} stars", kit.theme.bold, 40, kit.theme.brand)
    return Document("Badge", [Sheet(100, 40, (words,))], phrase("outputs.picture"))
"""
LINES = {
    "kit/registry.py": (
        '    "poster": ',
        '    "badge": Piece("a badge for the winner", "badge.badge"), "typo": Piece("", "badge.bagde"),\n',
    ),
    "model/build_options.py": (
        "    variants: ",
        '    stars: Annotated[int, Option("extras", "Stars on the badge.", Integer(1, 5), kept=True)] = 1\n',
    ),
}
USE_THEM = """
import json, pathlib
from click.testing import CliRunner
import cardforge
from cardforge.studio.dispatch import Dispatcher, Request
from cardforge.studio.workspace import Workspace
from cardforge.cli import main

def run(words):
    result = CliRunner().invoke(main, words.split())
    return result.output + repr(result.exception)

studio = Dispatcher(Workspace("classic"))
body = json.dumps({"piece": "badge", "stars": "4", "theme": "maroon"}).encode()
pathlib.Path("studio.pdf").write_bytes(studio.handle(Request("POST", "/api/print/download", {}, body)).data)
run("build --only badge --stars 3 --theme maroon -o flag")
cardforge.keep_settings({"stars": 5})
cardforge.build(None, "kept", only="badge")
form = json.loads(studio.handle(Request("GET", "/api/print/choices", {})).data)
said = [run(f"build {words}") for words in ("--help", "--stars 9", "--only typo", "--theme half")]
print(json.dumps({"form": form, "said": said}))
"""


@pytest.fixture(scope="module")
def toys(tmp_path_factory):
    root = tmp_path_factory.mktemp("toys")
    for folder in (Path(cardforge.__file__).parent, TEMPLATES, DECKS):
        shutil.copytree(folder, root / folder.name, ignore=shutil.ignore_patterns("web"))
    (root / "cardforge/kit/badge.py").write_text(BADGE, encoding="utf-8")
    (root / "templates/themes/maroon.yaml").write_text("base: colour\ncolours: {brand: '#800000'}", "utf-8")
    (root / "templates/themes/half.yaml").write_text("solid: true\ncolours: {brand: '#800000'}", "utf-8")
    for name, (before, line) in LINES.items():
        path = root / "cardforge" / name
        path.write_text(path.read_text(encoding="utf-8").replace(before, line + before, 1), encoding="utf-8")
    environment = {**os.environ, "PYTHONPATH": str(root), "CARDFORGE_HOME": str(root / "home")}
    ran = subprocess.run(
        [sys.executable, "-c", USE_THEM], cwd=root, env=environment, capture_output=True, check=False
    )
    assert ran.returncode == 0, ran.stderr.decode()
    return root, json.loads(ran.stdout)


@pytest.mark.parametrize(
    ("name", "words", "is_maroon"),
    [
        ("flag/badge.pdf", "3 stars", True),
        ("studio.pdf", "4 stars", True),
        ("kept/badge.pdf", "5 stars", False),
    ],
)
def test_the_toys_are_printed_from_every_front_end(toys, name, words, is_maroon):
    [page] = Pdf(toys[0] / name).pages
    assert page.text == words
    assert ((128, 0, 0) in [colour for _, colour in page.render().getcolors(10**5)]) == is_maroon


def test_the_toys_are_in_the_help_and_the_studios_form(toys):
    form, (help_text, refusal, *_) = toys[1]["form"], toys[1]["said"]
    assert "--stars N" in help_text and "a badge for the winner" in help_text and "maroon" in help_text
    assert "1 to 5" in refusal
    fields = {field["name"]: field for field in form["fields"]}
    assert (fields["stars"]["help"], fields["stars"]["value"]) == ("Stars on the badge.", "5")
    assert "maroon" in fields["theme"]["names"] and "badge" in [piece["name"] for piece in form["pieces"]]


def test_a_missing_part_is_named(toys):
    *_, piece, theme = toys[1]["said"]
    assert "bagde" in piece
    assert "half.yaml" in theme and "tokens" in theme and "wood_edge" in theme
