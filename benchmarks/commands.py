"""Help, proving, a lesson and generating as whole processes, beside a Python that only imports click.

Run: python benchmarks/commands.py
"""

import compileall
import sys
import tempfile
from pathlib import Path

from measuring import CARDFORGE, side_by_side

GRID = "\\n".join(["+--" * 4 + "+", "|  " * 4 + "|"] * 4 + ["+--" * 4 + "+"])
GENERATED = {"equation": 1000, "squares": 100, "triangles": 100, "turn": 100}


def main() -> None:
    compileall.compile_dir(Path(__file__).parent.parent / "cardforge", quiet=1)
    commands = {"import click": (sys.executable, "-c", "import click"), "--help": (*CARDFORGE, "--help")}
    commands["validate classic"] = (*CARDFORGE, "validate")
    with tempfile.TemporaryDirectory() as folder:
        for moves, squares in (6, 12), (8, 9):
            deck = Path(folder, f"{moves}.yaml")
            card = f'{{figure: "{GRID}", move: {moves}, goal: {{squares: {squares}}}}}'
            deck.write_text(f"cardforge: 1\ncards: [{card}]\n", encoding="utf-8")
            commands[f"validate 40 sticks, move {moves}"] = (*CARDFORGE, "validate", deck)
        for week in 1, 8:
            lesson = ("lesson", "--grade=4", "--topic=perimeter", "--class=42", f"--week={week}")
            commands[f"lesson, week {week}"] = (*CARDFORGE, *lesson, "-o", Path(folder, "lesson.pdf"))
        for kind, count in GENERATED.items():
            commands[f"generate {count} {kind}"] = (
                *CARDFORGE,
                "generate",
                f"--count={count}",
                f"--kind={kind}",
            )
        costs = side_by_side(commands, rounds=5)
    for name, cost in costs.items():
        ratio = cost.seconds / costs["import click"].seconds
        print(f"{name:28}{cost.seconds:6.2f} s{ratio:6.1f} times{cost.megabytes:5.0f} MB")


if __name__ == "__main__":
    main()
