"""OpenDocument spreadsheets, as LibreOffice saves them. They store each cell as it is shown."""

import re

from cardforge.source.sheets.sheet import FORMULA_ERROR, MAX_COLUMNS, CellKind, Sheet
from cardforge.source.sheets.workbook import MAX_SHEETS, Attributes, Handler, Workbook, feed

_CELLS = ("table-cell", "covered-table-cell")
# Comments and shapes have paragraphs of their own.
_ASIDES = ("annotation", "frame", "custom-shape", "shapes")
_MAX_SPACES = 200


def parse_ods(book: Workbook) -> list[Sheet]:
    """The sheets that are not hidden."""
    tables = _Tables(book.name)
    feed(book.read("content.xml"), tables)
    return tables.sheets


class _Tables(Handler):
    def __init__(self, file: str) -> None:
        self.sheets: list[Sheet] = []
        self._file = file
        self._sheet: Sheet | None = None
        self._style, self._hidden_styles = "", set[str]()
        self._row = self._column = self._asides = 0
        self._row_tag: Attributes = {}
        self._cell: Attributes = {}
        self._cells: list[tuple[int, str, CellKind, str]] = []
        self._lines: list[str] = []
        self._is_text = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._asides += tag in _ASIDES
        if tag == "style":
            self._style = attributes.get("name", "")
        elif tag == "table-properties" and attributes.get("display") == "false":
            self._hidden_styles.add(self._style)
        elif tag == "table" and not self._asides:
            is_read = (
                attributes.get("style-name") not in self._hidden_styles and len(self.sheets) < MAX_SHEETS
            )
            self._sheet = Sheet(self._file, attributes.get("name", "")) if is_read else None
            self.sheets += [self._sheet] if self._sheet else []
            self._row = self._column = 0
        elif self._sheet and not self._asides:
            self._start_in(self._sheet, tag, attributes)

    def _start_in(self, sheet: Sheet, tag: str, attributes: Attributes) -> None:
        if tag == "table-column":
            columns = self._columns(attributes)
            sheet.hidden_columns.update(columns if _is_hidden(attributes) else ())
        elif tag == "table-row":
            self._row_tag, self._column, self._cells = attributes, 0, []
        elif tag in _CELLS:
            self._cell, self._lines = attributes, []
        elif tag in ("p", "line-break"):
            self._lines.append("")
            self._is_text = True
        elif tag in ("s", "tab"):
            self.text(" " * min(int(attributes.get("c", 1)), _MAX_SPACES))

    def text(self, text: str) -> None:
        if self._is_text and self._lines:
            self._lines[-1] += text

    def end(self, tag: str) -> None:
        self._asides -= tag in _ASIDES
        if self._asides or not self._sheet:
            return
        if tag == "p":
            self._is_text = False
        elif tag in _CELLS:
            self._end_cell(self._sheet, is_covered=tag != _CELLS[0])
        elif tag == "table-row":
            first, self._row = self._row, self._row + int(self._row_tag.get("number-rows-repeated", 1))
            for row in range(first, self._row) if self._cells else ():
                self._sheet.hidden_rows.update([row] * _is_hidden(self._row_tag))
                for cell in self._cells:
                    self._sheet.add(row, *cell)

    def _end_cell(self, sheet: Sheet, is_covered: bool) -> None:
        cell, text = self._cell, "\n".join(self._lines)
        columns, kind = self._columns(cell), cell.get("value-type", "")
        if "formula" in cell:
            self._cells += [(at, cell["formula"].removeprefix("of:") or "=", "formula", "") for at in columns]
        elif text.strip() and not is_covered:
            made: CellKind = "date" if kind in ("date", "time") else "guarded" if kind == "string" else "text"
            made = "error" if re.fullmatch(FORMULA_ERROR, text) else made
            self._cells += [(at, text, made, cell.get("value", "")) for at in columns]
        if (rows := int(cell.get("number-rows-spanned", 1))) > 1:
            sheet.merged.append((self._row, columns.start, self._row + rows - 1))

    def _columns(self, attributes: Attributes) -> range:
        """Those that the tag stands for, as far as they are read. The next tag starts after them."""
        first = self._column
        self._column += max(int(attributes.get("number-columns-repeated", 1)), 1)
        return range(first, min(self._column, MAX_COLUMNS))


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("visibility", "visible") != "visible"
