"""A card as the editor holds it: the deck's own keys, with every figure as a list of sticks."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cardforge.base.fields import Report
from cardforge.base.problems import Fault, Problem, has_errors
from cardforge.base.tree import Items, Node, Pairs, Text, plain, tree_of
from cardforge.formats.deck.card_parser import CARD, card_from
from cardforge.formats.deck.goal_parser import GOALS
from cardforge.formats.deck.puzzle_parser import DRAWN_STARTS, STARTS
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.model.deck import Card
from cardforge.puzzles.figures.drawing_parser import read_drawing
from cardforge.puzzles.figures.sticks import MAX_STICKS
from cardforge.puzzles.model import Figure, Goal, Length, Line, Pattern, Question, Written
from cardforge.studio.snapshot import Entry, Snapshot

Keys = Mapping[str, Any]

# In the order in which a new card's keys are written. Any other key is kept as it stands, or taken out.
EDITABLE = tuple(name for name in CARD.fields if name not in ("id", "printed_number"))
_READ = set(EDITABLE) - {"translations"}
_MAX_MARKS_DROPPED = 60


def keys_of(entry: Entry) -> dict[str, Any]:
    """A faulty value is given as far as it can be read, or else as typed, so that it can be mended."""
    node = entry.node or tree_of(card_to_mapping(entry.card) if entry.card else {})
    typed, values = plain(node), CARD.read(node, Report())
    if values is None or not isinstance(typed, dict):
        return {}
    meant = {key.text: name for name, key in values.keys_typed.items() if name in EDITABLE}
    keys = {meant.get(key) or CARD.known(key) or key: value for key, value in typed.items() if value != ""}
    read = {
        name: values[name] if name in values else _salvaged(name, one) for name, one in values.nodes.items()
    }
    keys |= {
        name: _as_json(name, value) for name, value in read.items() if name in _READ and value is not None
    }
    for name in DRAWN_STARTS:
        if isinstance(read.get(name), Figure) and "sticks" not in keys:
            keys["sticks"] = keys.pop(name)
    return keys


def corrected_keys(entry: Entry) -> dict[str, list[str]]:
    """Keys that `keys_of` has put right, each with all the ways in which it was typed.

    They are misspelt, given twice or empty, or have a value that was read in spite of a fault in it.
    """
    if not isinstance(entry.node, Pairs) or (values := CARD.read(entry.node, Report())) is None:
        return {}
    slips = {}
    for name, first in values.keys_typed.items():
        typed = [key.text for key, _ in entry.node.pairs if key is first or CARD.known(key.text) == name]
        node = values.nodes.get(name)
        if node is None:
            is_misread = not CARD.is_text(name)
        else:
            is_misread = _has_errors(name, node) and (name in values or _salvaged(name, node) is not None)
        if name in EDITABLE and typed and (is_misread or [*map(CARD.known, typed)] != [name]):
            slips[name] = typed
    return slips


def faulty_drawing(entry: Entry) -> str | None:
    """The card's drawing as it was typed, where it has a fault."""
    values = CARD.read(entry.node, Report()) if entry.node else None
    node = values.nodes["figure"] if values is not None and values.failed("figure") else None
    return node.text if isinstance(node, Text) else None


def figure_in(value: object) -> Figure | None:
    """The figure of a list of sticks; None for any other value."""
    values = CARD.read(tree_of({"sticks": value}), Report())
    return values.get("sticks") if values else None


def form_of(keys: Keys) -> dict[str, str]:
    """The editor's `kind` of start for the card, and the `grid` of its figures."""
    figures = keys.get("pattern")
    figure = figure_in(figures[-1] if isinstance(figures, list) and figures else keys.get("sticks"))
    grid = figure.grid if figure else "triangle" if "/" in str(keys.get("figure")) else "square"
    kinds = (grid if key in DRAWN_STARTS else key for key in keys if key in STARTS)
    return {"kind": next(kinds, "blank" if keys.get("ask") == "own" else "equation"), "grid": grid}


def read_draft(keys: Keys, snapshot: Snapshot, number: int = 1) -> tuple[Card | None, list[Problem]]:
    """The card in this deck, if it is sound enough to be proved, and all that is wrong with its keys."""
    report = Report()
    card = card_from(tree_of(keys), number, report, snapshot.allowed, snapshot.digits)
    return card, list(report.in_order())


def _has_errors(name: str, node: Node) -> bool:
    report = Report()
    CARD.fields[name].kind.read(node, report, name)
    return has_errors(report.problems)


def _salvaged(name: str, node: Node) -> object:
    """What can be read of a faulty figure or goal; None for other keys, and where nothing can."""
    if name in ("figure", "sticks"):
        return _readable_part(node)
    if name == "pattern" and isinstance(node, Items):
        return [_as_json(name, _readable_part(one) or ()) for one in node.items]
    values = GOALS.record.read(node, Report()) if name == "goal" else None
    if values and values.has_strays and not values.failed():
        return {key: _as_json(key, value) for key, value in values.items()}
    return None


def _readable_part(node: Node) -> Figure | None:
    if isinstance(node, Items):
        kept: list[object] = []
        for stick in map(plain, node.items[:MAX_STICKS]):
            kept += [stick] * bool(figure_in([*kept, stick]))
        return figure_in(kept)
    rows = [list(row) for row in node.text.split("\n")] if isinstance(node, Text) else []
    with suppress(IndexError):
        for _ in range(_MAX_MARKS_DROPPED):
            try:
                return read_drawing("\n".join(map("".join, rows)))
            except Fault as fault:
                if fault.row is None or fault.column is None:
                    break
                rows[fault.row][fault.column] = " "
    return None


def _as_json(name: str, value: object) -> object:
    if isinstance(value, Figure):
        return _as_json("", value.figures if isinstance(value, Pattern) else value.sticks)
    if isinstance(value, Written | Length):
        return value.text if isinstance(value, Written) else str(value)
    if isinstance(value, Line):
        return {value.axis: value.at}
    if isinstance(value, Question):
        return value.name if value.number is None else {value.name: value.number}
    if name == "digits" and isinstance(value, tuple):
        return dict(value)
    if isinstance(value, Goal):
        return {key: _as_json(key, one) for key, one in ((value.name, value.value), *value.options)}
    if isinstance(value, frozenset | tuple):
        return sorted(value) if isinstance(value, frozenset) else [_as_json("", one) for one in value]
    return plain(value) if isinstance(value, Node) else value
