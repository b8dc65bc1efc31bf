"""A spreadsheet's cells, and where each stands."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace
from typing import Literal

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Excerpt, Location, Problem
from cardforge.base.spelling import visible
from cardforge.base.tree import Node, Text, excerpt

MAX_ROWS = 21_000
MAX_COLUMNS = 100
MAX_CELLS = 300_000

FORMULA_ERROR = r"#(?:NAME\?|VALUE!|REF!|DIV/0!|NUM!|NULL!|N/A|ERROR!|SPILL!|CALC!|FIELD!|BLOCKED!)|Err:5\d\d"
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
SHORT_DATE = rf"\d\d?-{_MONTH}(?:-\d\d)?|{_MONTH}-\d\d?"
# What a spreadsheet program would run, or turn into a number or a date, unless an apostrophe leads it.
_RISKY = rf"\s*[=+\-@＝＋－＠]|(?![1-9]\d{{0,8}}\Z)(?:\d[\d .,:/%eE+-]*|{SHORT_DATE}|{FORMULA_ERROR})\Z"
_NEEDS_GUARD = re.compile(rf"'*(?:{_RISKY})")
_GUARDED = re.compile(rf"'+(?:{_RISKY})")

CellKind = Literal["text", "guarded", "date", "unworked", "error"]


@dataclass(slots=True, eq=False)
class Cell(Text):
    """`line` is its row. "guarded" is text that an apostrophe or its format marks as such.

    `text` is what the cell shows, and `number` the value behind it, if it holds one.
    A `formula` that was saved with no value is "unworked", and is its own text.
    """

    kind: CellKind = "text"
    number: str = ""
    formula: str = ""


@dataclass(slots=True, eq=False)
class Sheet:
    """`rows` has the cells that aren't empty, of the rows that have any.

    `widths` is for a text file: by row, how many cells it was typed with.
    `merged` has the first row, the column and the last row of each merged cell.
    """

    file: str
    name: str = ""
    rows: list[list[Cell]] = field(default_factory=list)
    widths: dict[int, int] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    _cells: int = 0

    def add(
        self, row: int, column: int, text: str, kind: CellKind = "text", number: str = "", formula: str = ""
    ) -> None:
        text = formula if kind == "unworked" else text
        if not visible(text).strip():
            return
        if kind in ("text", "guarded") and is_guarded(text):
            text, kind = text[1:], "guarded"
        if not self.rows or self.rows[-1][0].line != row:
            self.rows.append([])
        self.rows[-1].append(Cell(self, row, column, text, "", 0, kind, number, formula))
        self._count(row)

    def spread_merged(self) -> None:
        """Gives a merged cell's value to each row beside it that has cells of its own."""
        lines = [row[0].line for row in self.rows]
        for first, column, last in self.merged:
            top = bisect_left(lines, first)
            rows = range(top, bisect_right(lines, last)) if lines[top : top + 1] == [first] else ()
            for cell in (one for index in rows[:1] for one in self.rows[index] if one.column == column):
                for index in rows[1:]:
                    kept = [one for one in self.rows[index] if one.column != column]
                    self.rows[index] = sorted(
                        [*kept, replace(cell, line=lines[index])], key=lambda one: one.column
                    )
                    self._count(lines[index])

    def _count(self, row: int) -> None:
        self._cells += 1
        if excess := overfull(len(self.rows), self._cells):
            raise self.refusal(row, excess)

    def refusal(self, row: int, cause: Phrase) -> CardforgeError:
        return CardforgeError(Problem(cause, Excerpt(self.file, row + 1, 1, label=f"row {row + 1}")))

    def locate(self, node: Node) -> Location:
        shown = node.text.strip().partition("\n")[0] if isinstance(node, Text) else ""
        return self._spot(node, shown, 0, len(shown))

    def locate_character(self, node: Text, row: int, column: int) -> Location:
        return self._spot(node, *excerpt(node, row, column), 1)

    def _spot(self, node: Node, shown: str, mark: int, length: int) -> Location:
        label = f"row {node.line + 1}, column {column_name(node.column)}"
        return Excerpt(self.file, node.line + 1, node.column + 1, max(length, 1), "", label, shown, mark)


def column_name(column: int) -> str:
    tens, units = divmod(column, 26)
    return (chr(64 + tens) if tens else "") + chr(65 + units)


def overfull(rows: int, cells: int) -> Phrase | None:
    """The problem's cause, where so many filled rows and cells pass a limit."""
    if rows > MAX_ROWS:
        return phrase("problem.sheet.too_many_rows", most=f"{MAX_ROWS:,}")
    return phrase("problem.sheet.too_many_cells", most=f"{MAX_CELLS:,}") if cells > MAX_CELLS else None


def is_guarded(text: str) -> bool:
    return text[:1] == "'" and _GUARDED.match(text) is not None


def guarded(text: str) -> str:
    """The text as it must be written for a spreadsheet program to leave it alone."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text
