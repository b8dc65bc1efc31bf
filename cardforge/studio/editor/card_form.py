"""What the card editor offers, all from what the families of puzzles declare."""

from collections.abc import Sequence

from cardforge.base.fields import Field
from cardforge.base.values import Choice, Flag, Integer, ListOf, Number
from cardforge.puzzles.equations.loopholes import LOOPHOLES
from cardforge.puzzles.equations.symbols import DIGITS
from cardforge.puzzles.family import WordOr, first_and_step
from cardforge.puzzles.figures.families.mirror_line import LINE
from cardforge.puzzles.figures.figure_parser import FIGURE
from cardforge.puzzles.figures.polygons import NAMED
from cardforge.puzzles.model import COIN_LOOKS
from cardforge.puzzles.questions.families.repeats import SHAPES
from cardforge.puzzles.registry import asks_for, goals_for
from cardforge.studio.editor.drafts import EDITABLE
from cardforge.studio.snapshot import Snapshot

_STARTS = ("equation", "figure", "heap", "pattern", "piles", "repeat", "blank")
_CONTROLS = {Integer: "integer", ListOf: "integers", Number: "number", Flag: "flag", Choice: "word"}


def describe_form(snapshot: Snapshot) -> dict[str, object]:
    """Under `tasks`, for each kind of start, the goals and the questions that go with it."""
    return {
        "tasks": {start: _tasks(start) for start in _STARTS},
        "loopholes": list(LOOPHOLES),
        "allowed_by_deck": sorted(snapshot.allowed),
        "digits": DIGITS | dict(snapshot.digits),
        "coin_looks": COIN_LOOKS,
        "editable": EDITABLE,
        "polygons": NAMED,
        "repeated_shapes": SHAPES,
    }


def _tasks(start: str) -> list[dict[str, object]]:
    goals = [_task("goal", keys, "goal") for keys in goals_for(start)]
    asks = (
        _task("ask", [key], "ask.any" if "answer" in extras else f"ask.{start}") | {"extras": extras}
        for key, extras in asks_for(start)
    )
    return [*goals, *asks]


def _task(under: str, keys: Sequence[Field], section: str) -> dict[str, object]:
    """`wording` is where the labels of a key stand in the wording files."""
    sections = [section, *["option"] * len(keys)]
    return {
        "under": under,
        "name": ("ask-" if under == "ask" else "") + (keys[0].name if keys else ""),
        "keys": [
            {**_control(key), "wording": f"studio.{one}.{key.name}"}
            for key, one in zip(keys, sections, strict=False)
        ],
    }


def _control(key: Field) -> dict[str, object]:
    """The sort of control that takes the key's value, with its words and its bounds."""
    words, kind = key.kind if isinstance(key.kind, WordOr) else (key.kind, key.kind)
    number = kind.kind if isinstance(kind, ListOf) else kind
    least, most = (number.least, number.most) if isinstance(number, Integer | Number) else (0, 1000)
    first, step = first_and_step(key)
    return {
        "name": key.name,
        "description": key.description,
        "kind": "figure" if kind is FIGURE else "line" if kind is LINE else _CONTROLS[type(kind)],
        "words": words.words if isinstance(words, Choice) else (),
        "least": least,
        "most": most,
        "first": first,
        "step": step,
    }
