"""The keys that only some questions have a use for: `shade`, `each_stick`, and an author's own `answer`."""

import re
from dataclasses import replace

from cardforge.base.fields import Custom, Field, Report, Values, value_name
from cardforge.base.geometry import Point
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.base.tree import Items, Node, Text, tree_of
from cardforge.base.values import ListOf, Words, number_in
from cardforge.formats.typed_words import vocabulary
from cardforge.puzzles.figures.figure_parser import COORDINATE, report_fault
from cardforge.puzzles.model import Figure, Length, Puzzle
from cardforge.puzzles.registry import extra_keys

_POINTS = ListOf(ListOf(COORDINATE, 2, 2, commas=True), 1, 2000)
_SHORTEST, _LONGEST = 0.001, 10_000


def _shade(node: Node, report: Report, name: str) -> tuple[Point, ...] | None:
    """A list of points, one point alone, or a text with `;` between points."""
    if isinstance(node, Text) and "," not in node.text:
        report.error(node, phrase("problem.shade_form", found=value_name(node)))
        return None
    if isinstance(node, Text):
        parts = re.split(r";|\n|(?<=[\])])\s*,", node.text)
        points: list[Node] = [replace(node, text=one.strip(" []()")) for one in parts if one.strip()]
        node = Items(node.origin, node.line, node.column, points)
    elif isinstance(node, Items) and len(node.items) == 2 and None not in map(number_in, node.items):
        node = replace(node, items=[node])
    return _POINTS.read(node, report, name)


def _length(node: Node, report: Report, name: str) -> Length | None:
    from cardforge.puzzles.questions.answers import UNITS
    from cardforge.puzzles.questions.reading import plain_words

    text = plain_words(node.text[:100], vocabulary()) if isinstance(node, Text) else ""
    found = re.fullmatch(r"([\d.,]+|\(?1/[24]\)?) ?([a-z]+) ?\.?", text)
    size = found and {"1/2": 0.5, "1/4": 0.25}.get(found[1].strip("()"), number_in(tree_of(found[1])))
    if found and size and _SHORTEST <= size <= _LONGEST and size == round(size, 3) and found[2] in UNITS:
        return Length(f"{size:.3f}".rstrip("0").rstrip("."), found[2])
    report.error(node, phrase("problem.bad_length", found=value_name(node), units=", ".join(UNITS)))
    return None


SHADE = Field(
    "shade",
    Custom(_shade, {"anyOf": [{"type": "string"}, _POINTS.schema(), _POINTS.kind.schema()]}),
    "An [x, y] inside each shaded square or triangle of the grid, placed as a coin is. For `ask: fraction`.",
    mistaken=("shaded", "shading", "fill"),
)
EACH_STICK = Field(
    "each_stick",
    Custom(_length, {"type": "string"}),
    "The length that each stick stands for, such as 2 m. A perimeter or an area is then in that unit.",
    mistaken=("scale", "unit", "units", "length", "stick_length"),
)


def with_extras(puzzle: Puzzle, values: Values, report: Report) -> Puzzle | None:
    """The puzzle with those of the keys that it has a use for; None where one of them is at fault."""
    usable = extra_keys(puzzle) if {"shade", "each_stick", "ask"} & values.keys() else None
    if usable is None:
        return puzzle
    if "shade" in values and isinstance(puzzle.start, Figure) and puzzle.start_key == "figure":
        from cardforge.puzzles.figures.cells import shaded_cells

        if "shade" not in usable and not puzzle.trick:
            report.error(values.keys_typed["shade"], phrase("problem.shade_unused"))
            return None
        puzzle = replace(puzzle, start=(figure := replace(puzzle.start, shade=values["shade"])))
        try:
            shaded_cells(figure)
        except Fault as fault:
            report_fault(fault, values.nodes["shade"], report)
            return None
    if "each_stick" in values and "each_stick" not in usable:
        # Beside a goal, it would leave in doubt what the goal's number counts.
        (report.error if puzzle.goal else report.warn)(
            values.keys_typed["each_stick"], phrase("problem.length_unused")
        )
    if puzzle.ask is None:
        return puzzle
    ask = replace(puzzle.ask, each_stick=values.get("each_stick") if "each_stick" in usable else None)
    if "answer" in usable and "answer" in values:
        if (own := Words().read(values["answer"], report, "answer")) is None:
            return None
        translated = (dict(one.texts).get("answer") for one in values.get("translations", ()))
        ask = replace(ask, answers=(own, *filter(None, translated)))
    return replace(puzzle, ask=ask)
