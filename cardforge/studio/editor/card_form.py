"""What the card editor offers, all from what the families of puzzles declare."""

from collections.abc import Sequence
from dataclasses import asdict

from cardforge.puzzles.equations import LOOPHOLES
from cardforge.puzzles.equations.symbols import DIGITS
from cardforge.puzzles.family import GoalKey
from cardforge.puzzles.model import COIN_LOOKS
from cardforge.puzzles.registry import asks_for, goals_for
from cardforge.studio.editor.drafts import EDITABLE
from cardforge.studio.snapshot import Snapshot

_STARTS = ("equation", "figure", "heap", "pattern")


def describe_form(snapshot: Snapshot) -> dict[str, object]:
    """Under `tasks`, for each kind of start, the goals and the questions that go with it."""
    goals = {start: goals_for(start) for start in _STARTS}
    return {
        "goals": {start: [_task("goal", keys)["keys"] for keys in some] for start, some in goals.items()},
        "tasks": {
            start: [*(_task("goal", keys) for keys in some), *_asks(start)] for start, some in goals.items()
        },
        "loopholes": list(LOOPHOLES),
        "allowed_by_deck": sorted(snapshot.allowed),
        "digits": DIGITS | dict(snapshot.digits),
        "coin_looks": COIN_LOOKS,
        "editable": EDITABLE,
    }


def _asks(start: str) -> list[dict[str, object]]:
    return [_task("ask", [key], f"ask.{start}") for key in asks_for(start)]


def _task(under: str, keys: Sequence[GoalKey], section: str = "goal") -> dict[str, object]:
    """`wording` is where the labels of a key stand in the wording files."""
    sections = [section, *["option"] * len(keys)]
    return {
        "under": under,
        "name": ("ask-" if under == "ask" else "") + (keys[0].name if keys else ""),
        "keys": [
            {**asdict(key), "wording": f"studio.{one}.{key.name}"}
            for key, one in zip(keys, sections, strict=False)
        ],
    }
