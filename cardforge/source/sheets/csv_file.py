"""Text files of cells parted by commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice

from cardforge.base.phrase import phrase
from cardforge.source.sheets.sheet import FORMULA_ERROR, MAX_COLUMNS, Sheet, guarded

_SEPARATORS = ",;\t|"
_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 100_000, 100
_MAX_LINES = 1_048_576
_LONGEST_LINE = 200_000
_ERRORS = re.compile(FORMULA_ERROR)
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def parse_csv(text: str, name: str, is_heading: Callable[[str], bool]) -> Sheet:
    """The separator is the one that finds the most headings in one row."""
    sheet, row = Sheet(name), 0
    if text.count("\n") > _MAX_LINES:
        raise sheet.refusal(0, phrase("problem.sheet.too_many_lines", most=f"{_MAX_LINES:,}"))
    if long := re.search(f"^.{{{_LONGEST_LINE}}}", text, re.MULTILINE):
        cause = phrase("problem.sheet.long_line", most=f"{_LONGEST_LINE:,}")
        raise sheet.refusal(text.count("\n", 0, long.start()), cause)
    separator = max(_SEPARATORS, key=lambda one: _headings(text[:_SAMPLE_CHARACTERS], one, is_heading))
    if re.match(r'"?sep=."?\W*\n', text):
        text = text[text.index("\n") :]
    try:
        for cells in _rows(_without_padding(text, separator), separator):
            if any(cells):
                _add(sheet, row, cells)
            row += 1
    except csv.Error as error:
        # The csv module tells its faults apart only by their words.
        is_open = "limit" in str(error) or "end of data" in str(error)
        raise sheet.refusal(
            row, phrase(f"problem.sheet.{'open_quote' if is_open else 'after_quote'}")
        ) from None
    return sheet


def csv_bytes(rows: Sequence[Sequence[str | float | date]], separator: str) -> bytes:
    """With the byte-order mark that makes Excel read UTF-8."""
    width, text = max(map(len, rows)), io.StringIO()
    cells = ([guarded(one) if isinstance(one, str) else one for one in row] for row in rows)
    csv.writer(text, delimiter=separator).writerows(row + [""] * (width - len(row)) for row in cells)
    return text.getvalue().encode("utf-8-sig")


def _add(sheet: Sheet, row: int, cells: list[str]) -> None:
    if any(cells[MAX_COLUMNS:]):
        raise sheet.refusal(row, phrase("problem.sheet.wide_row", most=MAX_COLUMNS))
    for column, cell in enumerate(cells[:MAX_COLUMNS]):
        if cell and (kept := _TEXT_FORMULA.fullmatch(cell)):
            sheet.add(row, column, kept[1], "guarded")
        elif cell:
            sheet.add(row, column, cell, "error" if _ERRORS.fullmatch(cell) else "text")
    sheet.widths[row] = len(cells)


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    lines = (found[0] for found in re.finditer(r".*\n|.+", text))
    return csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=True)


def _without_padding(text: str, separator: str) -> str:
    """Drops the spaces after a closing quote, which `csv` would refuse."""
    if '" ' not in text:
        return text
    part = re.escape(separator)
    return re.sub(rf'(?<![^{part}\n])( *+"(?:[^"]++|"")*+") *+', r"\1", text)


def _headings(sample: str, separator: str, is_heading: Callable[[str], bool]) -> int:
    most = 0
    with suppress(csv.Error):
        for cells in islice(filter(any, _rows(sample, separator, strict=False)), _SAMPLE_ROWS):
            most = max(most, sum(map(is_heading, cells[:MAX_COLUMNS])))
    return most
