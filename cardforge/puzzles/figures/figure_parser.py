"""A figure, drawn or listed, and where its faults are."""

from cardforge.base.fields import Custom, Report
from cardforge.base.problems import Fault, Location
from cardforge.base.tree import Items, Node, Text
from cardforge.base.values import ListOf, Number
from cardforge.puzzles.figures.drawing_parser import read_drawing
from cardforge.puzzles.figures.sticks import MAX_STICKS, read_sticks
from cardforge.puzzles.model import Figure

COORDINATE = Number(-10_000, 10_000)
STICK_LIST = ListOf(ListOf(COORDINATE, 4, 4), 1, MAX_STICKS)


def report_fault(fault: Fault, node: Node, report: Report) -> None:
    """Points at the character or the item of `node` that the fault names."""
    at: Node | Location = node
    if isinstance(node, Text) and fault.column is not None:
        at = node.at(fault.row or 0, fault.column)
    elif isinstance(node, Items) and fault.row is not None and fault.row < len(node.items):
        at = node.items[fault.row]
    report.error(at, fault.cause, fault.advice)


def _figure(node: Node, report: Report, name: str) -> Figure | None:
    """A drawing or a list of sticks."""
    try:
        if isinstance(node, Text) and name != "sticks":
            return read_drawing(node.text)
        rows = STICK_LIST.read(node, report, name)
        return None if rows is None else read_sticks(rows)
    except Fault as fault:
        report_fault(fault, node, report)
        return None


FIGURE = Custom(_figure, {"anyOf": [{"type": "string"}, STICK_LIST.schema()]})
STICKS = Custom(_figure, STICK_LIST.schema())
