"""Rows as an Excel workbook."""

import datetime
import io
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from xlsxwriter import Workbook

from cardforge.source.sheets.sheet import is_guarded

_Rows = Sequence[Sequence[str | float | datetime.date]]
_TEXT = {"num_format": "@"}
_HEADING = {"bold": True, "bg_color": "#FFF6E6"}
_BELOW = {"valign": "top", "text_wrap": True}
_DRAWING = {"font_name": "Courier New", "font_size": 10}
_WIDEST_COLUMN = 48
_LINE_POINTS, _TALLEST_ROW = 15, 400
# So that the same deck gives the same bytes.
_FIXED_TIME = datetime.datetime(2000, 1, 1)


def workbook_bytes(sheets: Mapping[str, _Rows], header: int = 0) -> bytes:
    """Text is stored as text, in columns that keep what is typed into them as text too."""
    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"author": "Cardforge", "created": _FIXED_TIME})
        style = cache(lambda **looks: book.add_format(looks))
        for title, rows in sheets.items():
            _fill(book.add_worksheet(title), rows, header, style)
    return file.getvalue()


def _fill(sheet: Any, rows: _Rows, header: int, style: Any) -> None:
    for number, row in enumerate(rows):
        looks: Mapping[str, object] = _HEADING if number == header else _BELOW if number > header else {}
        drawings = [value for value in row if isinstance(value, str) and re.match(r"[. +].*\n", value)]
        if drawings:
            lines = max(drawing.count("\n") + 1 for drawing in drawings)
            sheet.set_row(number, min(_LINE_POINTS * lines, _TALLEST_ROW))
        for column, value in enumerate(row):
            if isinstance(value, datetime.date):
                sheet.write_datetime(number, column, value, style(**looks, num_format="yyyy-mm-dd"))
            elif not isinstance(value, str):
                sheet.write_number(number, column, value, style(**looks))
            elif value:
                own = style(**looks, **_TEXT, **(_DRAWING if value in drawings else {}))
                sheet.write_string(number, column, f"'{value}" if is_guarded(value) else value, own)
    for column, values in enumerate(zip(*rows[header:], strict=True)):
        longest = max(len(line) for value in values for line in str(value).split("\n"))
        sheet.set_column(column, column, min(max(longest * 1.2 + 2, 10), _WIDEST_COLUMN), style(**_TEXT))
    sheet.freeze_panes(header + 1, 0)
