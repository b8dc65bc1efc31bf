"""OpenDocument spreadsheets, as LibreOffice saves them. They store a cell as it is shown (ODF 1.3, 9.1.4)."""

import re

from cardforge.source.sheets.number_formats import shown
from cardforge.source.sheets.sheet import FORMULA_ERROR, MAX_COLUMNS, CellKind, Sheet
from cardforge.source.sheets.workbook import MAX_SHEETS, Attributes, Handler, Workbook, feed

_CELLS = ("table-cell", "covered-table-cell")
_PARAGRAPHS = ("p", "h")
# All else in a cell is a comment or a shape, with paragraphs of its own.
_OF_A_CELL = (*_PARAGRAPHS, "list", "list-item", "list-header", "section", "numbered-paragraph")
_ASIDES = ("annotation", "note", "ruby-text", "shapes", "dde-links")
_VALUES = ("string-value", "value", "boolean-value", "date-value", "time-value")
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
        self._cells: list[tuple[int, str, CellKind, str, str]] = []
        self._lines: list[str] = []
        self._is_text = self._is_in_cell = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._asides or self._is_aside(tag, attributes):
            self._asides += 1
        elif tag == "style":
            self._style = attributes.get("name", "")
        elif tag == "table-properties" and attributes.get("display") == "false":
            self._hidden_styles.add(self._style)
        elif tag == "table":
            is_read = (
                attributes.get("style-name") not in self._hidden_styles and len(self.sheets) < MAX_SHEETS
            )
            self._sheet = Sheet(self._file, attributes.get("name", "")) if is_read else None
            self.sheets += [self._sheet] if self._sheet else []
            self._row = self._column = 0
        elif self._sheet:
            self._start_in(self._sheet, tag, attributes)

    def _is_aside(self, tag: str, attributes: Attributes) -> bool:
        if self._is_text:
            is_a_shape = "anchor-type" in attributes or "z-index" in attributes or tag == "frame"
            return is_a_shape or tag in (*_ASIDES, *_PARAGRAPHS)
        return tag not in _OF_A_CELL if self._is_in_cell else tag in _ASIDES

    def _start_in(self, sheet: Sheet, tag: str, attributes: Attributes) -> None:
        if tag == "table-column":
            columns = self._columns(attributes)
            sheet.hidden_columns.update(columns if _is_hidden(attributes) else ())
        elif tag == "table-row":
            self._row_tag, self._column, self._cells = attributes, 0, []
        elif tag in _CELLS:
            self._cell, self._lines, self._is_in_cell = attributes, [], True
        elif tag in (*_PARAGRAPHS, "line-break"):
            self._lines.append("")
            self._is_text = True
        elif tag in ("s", "tab"):
            self.text(" " * min(int(attributes.get("c", 1)), _MAX_SPACES))

    def text(self, text: str) -> None:
        if self._is_text and not self._asides:
            self._lines[-1] += text

    def end(self, tag: str) -> None:
        if self._asides or not self._sheet:
            self._asides = max(self._asides - 1, 0)
        elif tag in _PARAGRAPHS:
            self._is_text = False
        elif tag in _CELLS:
            self._is_in_cell = False
            self._end_cell(self._sheet, is_covered=tag != _CELLS[0])
        elif tag == "table-row":
            first, self._row = self._row, self._row + int(self._row_tag.get("number-rows-repeated", 1))
            for row in range(first, self._row) if self._cells else ():
                self._sheet.hidden_rows.update([row] * _is_hidden(self._row_tag))
                for cell in self._cells:
                    self._sheet.add(row, *cell)

    def _end_cell(self, sheet: Sheet, is_covered: bool) -> None:
        cell, columns = self._cell, self._columns(self._cell)
        formula = re.sub(r"^\w+:=", "=", cell.get("formula", ""))
        text, kind = "\n".join(self._lines), cell.get("value-type", "")
        text = text if text or (formula and self._lines) else _value_of(cell)
        made: CellKind = "date" if kind in ("date", "time") else "guarded" if kind == "string" else "text"
        if re.fullmatch(FORMULA_ERROR, text):
            made = "error"
        elif formula and not (self._lines or kind == "string" or cell.keys() & _VALUES):
            made = "unworked"
        if not is_covered and (text.strip() or made == "unworked"):
            self._cells += [(at, text, made, cell.get("value", ""), formula) for at in columns]
        if (rows := int(cell.get("number-rows-spanned", 1))) > 1:
            sheet.merged.append((self._row, columns.start, self._row + rows - 1))

    def _columns(self, attributes: Attributes) -> range:
        """Those that the tag stands for, as far as they are read. The next tag starts after them."""
        first = self._column
        self._column += max(int(attributes.get("number-columns-repeated", 1)), 1)
        return range(first, min(self._column, MAX_COLUMNS))


def _value_of(cell: Attributes) -> str:
    """For a cell that a program wrote with no paragraph."""
    value = next((cell[name] for name in _VALUES if name in cell), "")
    code = {"percentage": "0.##%", "float": "General", "currency": "General"}.get(cell.get("value-type", ""))
    if code and re.fullmatch(r"-?\d+\.?\d*(?:[Ee][-+]?\d\d?)?", value):
        return shown(value, code)
    return value.upper() if "boolean-value" in cell else value


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("visibility", "visible") != "visible"
