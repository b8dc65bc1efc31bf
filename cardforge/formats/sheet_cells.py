"""A cell as the value of a key, and what a spreadsheet program may have done to it."""

import re
from dataclasses import replace

from cardforge.base.fields import Report
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.base.spelling import quoted
from cardforge.base.tree import Items, Node, Pairs, Text, Unreadable
from cardforge.formats.deck.card_parser import CARD
from cardforge.source.sheets.sheet import SHORT_DATE, Cell
from cardforge.source.yaml_reader import parse_yaml
from cardforge.source.yaml_tree import MOST_VALUES

_PROSE = {name for name in CARD.fields if CARD.is_text(name)} | {"author", "terms"}
_GROUPS = ("goal", "board", "rules", "pace", "digits", "translations")

_SHORT_DATE = re.compile(SHORT_DATE)
_DATE = re.compile(
    r"(?:\d\d?([-/.])\d\d?\1(?:\d\d){1,2}|\d{4}-\d\d-\d\d)(?:[ T][\d:]+)?|\d\d?:\d\d(?::\d\d)?(?: [AP]M)?"
)


class CellReader:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._values = 0

    def value(self, key: str, cell: Cell) -> Node:
        """The cell itself, or the list or group that it spells in YAML."""
        if harm := _harm(key, cell):
            self._report.error(cell, phrase(f"problem.sheet.{harm}", key=key, text=quoted(cell.text.strip())))
            return Unreadable(cell.origin, cell.line, cell.column, cell.text)
        text = cell.text.strip()
        if key in _PROSE:
            if cell.kind == "text" and _SHORT_DATE.fullmatch(text):
                self._report.warn(cell, phrase("problem.sheet.maybe_date", key=key))
            return cell
        if cell.number and key != "equation":
            return replace(cell, text=cell.number)
        if key in _GROUPS and text[0] != "{":
            return self._parsed(text if "\n" in text else f"{{{text}}}", cell) if ":" in text else cell
        if key in ("sticks", "answer") and re.match(r"\[\s*[^\s\[]", text):
            return self._parsed(f"[{text}]", cell)
        return self._parsed(text, cell) if text[0] in "[{" else cell

    def _parsed(self, text: str, cell: Cell) -> Node:
        try:
            tree = parse_yaml(text, "")
            problems = tree.problems
        except CardforgeError as error:
            problems = error.problems
        if not problems:
            return self._within(tree.root, cell)
        self._report.error(cell, problems[0].cause, problems[0].advice)
        return Unreadable(cell.origin, cell.line, cell.column, cell.text)

    def _within(self, node: Node, cell: Cell) -> Node:
        """The node, with every part of it located at the cell."""
        self._values += 1
        if self._values > MOST_VALUES:
            self._report.error(cell, phrase("problem.sheet.too_many_values", most=f"{MOST_VALUES:,}"))
            self._report.raise_errors()
        if isinstance(node, Pairs):
            pairs, merged = (
                [(_at(key, cell), self._within(value, cell)) for key, value in some]
                for some in (node.pairs, node.merged)
            )
            return Pairs(cell.origin, cell.line, cell.column, pairs, tuple(merged))
        if isinstance(node, Items):
            return Items(
                cell.origin, cell.line, cell.column, [self._within(item, cell) for item in node.items]
            )
        return _at(node, cell) if isinstance(node, Text) else replace(node, origin=cell.origin)


def _at(node: Text, cell: Cell) -> Text:
    return Text(cell.origin, cell.line, cell.column, node.text)


def _harm(key: str, cell: Cell) -> str:
    """What the cell was turned into, if anything. A CSV shows only the outcome, which a title may mean."""
    text = cell.text.strip()
    is_bare = cell.kind == "text" and key not in _PROSE and not cell.number
    if cell.kind == "date" or (is_bare and (_DATE.fullmatch(text) or _SHORT_DATE.fullmatch(text))):
        return "date"
    is_worked_out = key in ("equation", "answer") and text.upper() in ("TRUE", "FALSE")
    is_a_row_of_numerals = re.fullmatch(r"[-+=IVXLCDM ]+", text) and re.search("[A-Z]", text)
    if (
        cell.kind in ("formula", "error")
        or is_worked_out
        or (is_bare and text[0] == "=" and not is_a_row_of_numerals)
    ):
        return "formula"
    return ""
