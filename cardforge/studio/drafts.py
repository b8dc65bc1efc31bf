"""A card as the editor holds it: the deck's own keys, with every figure as a list of sticks."""

from collections.abc import Mapping
from typing import Any

from cardforge.content.card_reading import CARD, card_from
from cardforge.content.deck import Card
from cardforge.content.fields import Report
from cardforge.content.writing import card_to_mapping
from cardforge.geometry import bounds, ends
from cardforge.problems import CardforgeError, Problem
from cardforge.puzzles.figures import write_drawing
from cardforge.puzzles.model import Figure, Goal
from cardforge.source.tree import Node, plain, tree_of
from cardforge.studio.snapshot import Entry

Keys = Mapping[str, Any]

# In the order in which a new card's keys are written. Any other key is kept as it stands, or taken out.
EDITABLE = (
    *("title", "text", "equation", "figure", "sticks", "step", "coin", "tilt", "move", "remove", "add"),
    *("goal", "allow", "trick", "answer", "hint", "level", "seconds", "source"),
)


def keys_of(entry: Entry) -> dict[str, Any]:
    """A value that can't be read is given as it was typed, so that its fault can be shown and mended."""
    node = entry.node or tree_of(card_to_mapping(entry.card) if entry.card else {})
    typed, values = plain(node), CARD.read(node, Report())
    if values is None or not isinstance(typed, dict):
        return {}
    keys = {CARD.known(key) or key: value for key, value in typed.items() if value != ""}
    keys |= {key: _as_json(value) for key, value in values.items()}
    if isinstance(values.get("figure"), Figure) and "sticks" not in keys:
        keys["sticks"] = keys.pop("figure")
    return keys


def grid_of(keys: Keys) -> str:
    """Which of the editor's three ways of starting suits the card."""
    if "figure" not in keys and "sticks" not in keys:
        return "equation"
    figure = (CARD.read(tree_of(keys), Report()) or {}).get("sticks")
    is_triangular = figure.grid == "triangle" if figure else "/" in str(keys.get("figure"))
    return "triangle" if is_triangular else "square"


def _as_json(value: object) -> object:
    if isinstance(value, Figure):
        return [list(one) for one in value.sticks]
    if isinstance(value, Goal):
        return {key: _as_json(one) for key, one in ((value.name, value.value), *value.options)}
    if isinstance(value, frozenset | tuple):
        return sorted(value) if isinstance(value, frozenset) else list(value)
    return plain(value) if isinstance(value, Node) else value


def read_draft(keys: Keys, number: int, allowed: frozenset[str]) -> tuple[Card | None, list[Problem]]:
    """The card, if it is sound enough to be proved, and all that is wrong with its keys."""
    report = Report()
    card = card_from(tree_of(keys), number, report, allowed)
    return card, list(report.in_order())


def changes(before: Keys, after: Keys) -> dict[str, object]:
    """The keys to write for `before` to become `after`; None takes a key out. Raises for what is no card."""
    card, problems = read_draft(after, 1, frozenset())
    if card is None:
        raise CardforgeError(*problems)
    changed = {key: after[key] for key in EDITABLE if key in after and after[key] != before.get(key)}
    if "sticks" in changed and isinstance(card.puzzle.start, Figure):
        changed = changed | _redrawn(card.puzzle.start, card.answer)
    if isinstance(changed.get("goal"), dict):
        changed["goal"] = {key: _drawn(value) or value for key, value in changed["goal"].items()}
    if "answer" in changed and "coin" not in after:
        changed["answer"] = _drawn(changed["answer"]) or changed["answer"]
    gone = [key for key in before if key not in after]
    gone += ["figure"] * ("sticks" in gone)
    return dict.fromkeys(gone) | {key: changed[key] for key in EDITABLE if key in changed}


def _redrawn(figure: Figure, answer: object) -> dict[str, object]:
    """A drawing starts at its own corner, so all that lies in the same frame goes there with it."""
    box = bounds(ends(figure.sticks))

    def shifted(numbers: tuple[float, ...]) -> list[float]:
        return [round(value - (box.x, box.y)[index % 2], 4) for index, value in enumerate(numbers)]

    drawing = write_drawing(figure.sticks)
    keys: dict[str, object] = {
        "figure": drawing,
        "sticks": None if drawing else [*map(shifted, figure.sticks)],
    }
    if figure.coin:
        keys["coin"] = shifted(figure.coin)
    if isinstance(answer, tuple):
        keys["answer"] = [*map(shifted, answer)]
    return keys


def _drawn(value: object) -> str | None:
    """A list of sticks as a drawing, where one can show it."""
    figure = (CARD.read(tree_of({"sticks": value}), Report()) or {}).get("sticks")
    return write_drawing(figure.sticks) if figure else None


def as_new(keys: Keys) -> dict[str, object]:
    """The keys of a card that is added. It gets no id, since another card may have the same."""
    return {key: value for key, value in changes({}, keys).items() if value is not None}
