"""A figure, drawn or listed, and where its faults are."""

import re
from dataclasses import replace

from cardforge.base.fields import Custom, Field, Record, Report
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault, Location
from cardforge.base.tree import Items, Node, Pairs, Text
from cardforge.base.values import Choice, Integer, ListOf, Number
from cardforge.puzzles.figures.drawing_parser import read_drawing
from cardforge.puzzles.figures.polygons import NAMED, polygon_of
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
        if isinstance(node, Text) and (shape := node.text.strip().lower()) in NAMED:
            fault.advice = phrase("advice.polygon", name=shape)
        report_fault(fault, node, report)
        return None


POLYGON_NAME = Choice(NAMED, {"diamond": "rhombus", "trapezium": "trapezoid", "oblong": "rectangle"})
_RECTANGLE = re.compile(r"(?i)(?:rectangle )?(\d+) ?(?:[x×]|by) ?(\d+)(?: rectangle)?")
_SIDES = ListOf(Integer(1, MAX_STICKS), 3, MAX_STICKS, commas=True)
_MEASURES = Record(
    phrase("problem.noun.polygon"),
    Field("sides", _SIDES, "How many sticks each side has, going round.", required=True),
    Field(
        "angles",
        ListOf(Number(1, 359), 0, MAX_STICKS, commas=True),
        "The first angles inside it, in degrees.",
    ),
    example="{sides: [2, 1, 2, 1], angles: [60]}",
)


def _polygon(node: Node, report: Report, name: str) -> Figure | None:
    """A name, the sides alone as in 3-4-5, or the sides and some angles."""
    sides: tuple[int, ...] | None
    if isinstance(node, Pairs):
        values = _MEASURES.read(node, report, name)
        sides, angles = (
            (None, ()) if not values or values.failed() else (values.get("sides"), values.get("angles", ()))
        )
    elif isinstance(node, Text) and (size := _RECTANGLE.fullmatch(node.text.strip())):
        sides, angles = _SIDES.read(replace(node, text=",".join(size.groups() * 2)), report, name), ()
    elif isinstance(node, Text) and node.text.strip()[:1].isalpha():
        sides, angles = NAMED.get(POLYGON_NAME.read(node, report, name) or "", (None, ()))
    else:
        listed = (
            replace(node, text=re.sub(r"(?<=\d)[-–\s]+(?=\d)", ",", node.text))
            if isinstance(node, Text)
            else node
        )
        sides, angles = _SIDES.read(listed, report, name), ()
    try:
        return polygon_of(sides, angles) if sides else None
    except Fault as fault:
        report.error(node, fault.cause, fault.advice)
        return None


POLYGON = Custom(_polygon, {"anyOf": [{"type": "string"}, _SIDES.schema(), _MEASURES.schema()]})
FIGURE = Custom(_figure, {"anyOf": [{"type": "string"}, STICK_LIST.schema()]})
STICKS = Custom(_figure, STICK_LIST.schema())
