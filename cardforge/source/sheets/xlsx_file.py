"""Excel workbooks, in the transitional and the strict dialect."""

import datetime
import posixpath
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from urllib.parse import unquote

from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.tree import spelled
from cardforge.source.encodings import with_plain_line_ends
from cardforge.source.sheets.number_formats import BUILT_IN, is_date, shown
from cardforge.source.sheets.sheet import MAX_COLUMNS, MAX_ROWS, CellKind, Sheet, overfull
from cardforge.source.sheets.workbook import MAX_SHEETS, Attributes, Handler, Workbook, feed

_FILLED_ROW = re.compile(rb"</(?:v|is)>.*?(?:</row>|\Z)", re.DOTALL)
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_DAY_ZERO = datetime.datetime(1899, 12, 30)


def parse_xlsx(book: Workbook) -> list[Sheet]:
    """The sheets that are not hidden. A formula is never worked out: its stored value is read."""
    main = _links(book, "")["officeDocument"]
    links, strings = _links(book, main), _Strings()
    if links.get("sharedStrings") in book.parts:
        feed(book.read(links["sharedStrings"]), strings)
    formats = _formats(book.tags(links["styles"])) if links.get("styles") in book.parts else []
    tags = book.tags(main)
    tabs = [one for tag, one in tags if tag == "sheet" and one.get("state", "visible") == "visible"]
    # A program that works out no formula asks the next one to, and may store 0 meanwhile.
    is_unworked = any(one.get("fullCalcOnLoad") in ("1", "true") for _, one in tags)
    sheets = []
    for tab in tabs[:MAX_SHEETS]:
        xml = book.read(links[tab["id"]])
        # Counted in the bytes, which is many times quicker than parsing up to the limit.
        rows = sum(1 for _ in islice(_FILLED_ROW.finditer(xml), MAX_ROWS + 1))
        if excess := overfull(rows, xml.count(b"</v>") + xml.count(b"</is>")):
            raise CardforgeError(Problem(excess, Location(book.name)))
        sheets.append(Sheet(book.name, tab["name"]))
        feed(xml, _Cells(sheets[-1], strings.found, formats, ("", "0") if is_unworked else ("",)))
    return sheets


def _links(book: Workbook, part: str) -> dict[str, str]:
    """The parts that this one names, by their ids and by their types."""
    folder, name = posixpath.split(part)

    def part_at(target: str) -> str:
        path = posixpath.normpath(posixpath.join("/", folder, target.replace("\\", "/"))).lstrip("/").lower()
        return path if path in book.parts else unquote(path)

    return {
        key: part_at(link["Target"])
        for tag, link in book.tags(posixpath.join(folder, "_rels", f"{name}.rels"))
        if tag == "Relationship"
        for key in (link["Id"], link["Type"].rpartition("/")[2])
    }


def _formats(tags: Sequence[tuple[str, Attributes]]) -> list[str]:
    """The number format of each style of cell."""
    codes, styles, section = dict(BUILT_IN), [], ""
    for tag, one in tags:
        if tag in ("numFmts", "cellXfs", "cellStyleXfs", "dxfs"):
            section = tag
        elif (section, tag) == ("numFmts", "numFmt"):
            codes[int(one["numFmtId"])] = one.get("formatCode", "")
        elif (section, tag) == ("cellXfs", "xf"):
            styles.append(int(one.get("numFmtId", 0)))
    return [codes.get(style, "") for style in styles]


class _Strings(Handler):
    """A string is its runs joined, without the pronunciations that may be written over them."""

    def __init__(self) -> None:
        self.found: list[str] = []
        self._runs: list[str] = []
        self._is_text = self._is_ruby = False

    def start(self, tag: str, attributes: Attributes) -> None:
        self._is_ruby |= tag == "rPh"
        self._is_text = tag in ("t", "v", "f") and not self._is_ruby

    def text(self, text: str) -> None:
        if self._is_text:
            self._runs.append(text)

    def end(self, tag: str) -> None:
        self._is_text = False
        self._is_ruby &= tag != "rPh"
        if tag == "si":
            self.found.append(self._take())

    def _take(self) -> str:
        text, self._runs = "".join(self._runs), []
        if "_x" in text:
            text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text).replace("\v", "\n")
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return with_plain_line_ends(text)


class _Cells(_Strings):
    def __init__(
        self, sheet: Sheet, strings: Sequence[str], formats: Sequence[str], no_result: Sequence[str]
    ) -> None:
        super().__init__()
        self._sheet, self._strings, self._formats = sheet, strings, formats
        self._no_result, self._row, self._column = no_result, -1, -1
        self._cell: Attributes = {}
        self._formula = ""

    def start(self, tag: str, attributes: Attributes) -> None:
        super().start(tag, attributes)
        is_hidden = attributes.get("hidden") in ("1", "true")
        if tag == "c":
            self._cell, self._formula = attributes, ""
            row, self._column = _spot(attributes["r"]) if "r" in attributes else (-1, self._column + 1)
            self._row, self._runs = max(self._row, row), []
        elif tag == "is":
            self._runs = []
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
            if is_hidden:
                self._sheet.hidden_rows.add(self._row)
        elif tag == "col" and is_hidden:
            last = min(int(attributes["max"]), MAX_COLUMNS)
            self._sheet.hidden_columns.update(range(max(int(attributes["min"]) - 1, 0), last))
        elif tag == "mergeCell":
            first, *_, final = [_spot(one) for one in attributes["ref"].split(":") * 2]
            self._sheet.merged.append((*first, final[0]))

    def end(self, tag: str) -> None:
        super().end(tag)
        if tag == "f":
            self._formula = f"={self._take()}"
        elif tag == "c" and ((text := self._take()) or self._formula) and self._column < MAX_COLUMNS:
            self._sheet.add(self._row, self._column, *self._content(text), self._formula)

    def _content(self, text: str) -> tuple[str, CellKind, str]:
        kind, style = self._cell.get("t", "n"), int(self._cell.get("s", 0))
        code = self._formats[style] if style < len(self._formats) else ""
        if self._formula and kind == "n" and text.strip() in self._no_result:
            return "", "unworked", ""
        if not text.strip():
            return "", "text", ""
        if kind in ("e", "d"):
            return text, "error" if kind == "e" else "date", ""
        if kind == "b":
            return "TRUE" if text in ("1", "true") else "FALSE", "text", ""
        if kind != "n":
            return self._strings[int(text)] if kind == "s" else text, "guarded" if code == "@" else "text", ""
        if is_date(code):
            return _date(float(text)), "date", ""
        number = text if text.isdigit() else spelled(float(text))
        # A format may hide a number. One that was typed counts all the same.
        return (
            shown(number, code) or ("" if self._formula else number),
            "guarded" if code == "@" else "text",
            number,
        )


def _spot(name: str) -> tuple[int, int]:
    """The row and the column of a cell such as `B12`, from 0."""
    letters, column = name.rstrip("0123456789"), 0
    for letter in letters.replace("$", "").upper():
        column = 26 * column + ord(letter) - 64
    return int(name[len(letters) :] or 0) - 1, column - 1


def _date(days: float) -> str:
    with suppress(OverflowError, ValueError):
        moment = _DAY_ZERO + datetime.timedelta(seconds=round(days * 86400))
        return str(moment.time() if days < 1 else moment).removesuffix(" 00:00:00")
    return spelled(days)
