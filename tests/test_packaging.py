"""The program as it is installed and started."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

import cardforge

ROOT = Path(__file__).parent.parent
KIT = {"cards.pdf", "answers.pdf", "rules.pdf", "board.svg", "board.pdf", "mat.pdf", "pieces.pdf"}


def python(code, folder, **environment):
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_wheel_builds_the_same_kit_outside_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as packed:
        packed.extractall(tmp_path / "site")
        names = set(packed.namelist())
    assert {"cardforge/templates/fonts/OFL.txt", "cardforge/web/studio/index.html"} <= names
    code = "import cardforge.base.bundled as b, cardforge.cli as c; print(b.DECKS); c.main(['build'])"
    printed = python(code, tmp_path, PYTHONPATH=str(tmp_path / "site"), PYTHONHASHSEED="7")
    assert Path(printed.splitlines()[0]).samefile(tmp_path / "site" / "cardforge" / "decks")
    built = {path.name: path.read_bytes() for path in (tmp_path / "output" / "classic").iterdir()}
    assert built.keys() == KIT
    assert built == {
        file.name: file.path.read_bytes() for file in cardforge.build(None, tmp_path / "here").files
    }


def test_help_loads_nothing_heavy(tmp_path):
    code = "import sys, cardforge.cli as c; c.main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = set(python(code, tmp_path).splitlines()[-1].split())
    assert "cardforge.cli.printing" in loaded
    assert not loaded & {
        "reportlab",
        "yaml",
        "numpy",
        "PIL",
        "starlette",
        "cardforge.puzzles",
        "cardforge.app",
    }


def test_version_and_completion(cardforge):
    assert cardforge("--version").stdout.startswith("cardforge, version 1.")
    assert "_CARDFORGE_COMPLETE" in cardforge("completion", "zsh").stdout
    typed = {"_CARDFORGE_COMPLETE": "bash_complete", "COMP_WORDS": "cardforge val", "COMP_CWORD": "1"}
    assert cardforge(env=typed).stdout.split() == ["plain,validate"]
