"""Mending keys and items, line by line. What is well formed and plain is left as it is."""

import re

from cardforge.base.phrase import phrase
from cardforge.base.problems import Problem
from cardforge.source.yaml.layout_repairs import Layout
from cardforge.source.yaml.lines import PROSE, Lines
from cardforge.source.yaml.quote_repairs import COLOUR, QUOTED, Quoter

_DRAWN = ("figure", "answer", "shape")
_LONGEST_LINE = 20_000
_MAX_ROWS_OF_A_TEXT = 50
_MAX_DOUBTS = 1000

_KEY = r"""(?:"[^"]*"|'[^']*'|(?![-?]\s)[^\s#'"“‘\[\]{}&*!|>%@`,:](?:[^:\s]|\s(?!#))*+)"""
_ENTRY = re.compile(
    rf" *+(?P<dashes>(?:-(?: ++|$))*+)"
    rf"(?:(?:&\S++ ++)?(?P<key>{_KEY}) *+:(?:\s++|$))?"
    r"(?:[&!][\w!-]++(?:\s++|$))*+"
)
_TIGHT_KEY = re.compile(r"(?:[^\W\d]\w+|\d+) ?:(?=[^\s/\\])")
_CURLY_KEY = re.compile(r"[“‘][\w -]+[”’](?= *:)")
_BLOCK = re.compile(r"[|>][-+]?(\d?)[-+]?(?=\s*$|\s+#)")
_ALIAS = re.compile(r"\*[\w-]+(?=\s*$|\s+#)")
_NEEDS_QUOTES = re.compile(r"^[@%`,\]}|>*&]|^[-?](?:\s|$)|:(?:\s|$)|(?:^|\s)#")
_PAIR = re.compile(r"\w+: +[^\s:]")


def mend(lines: Lines, tab_width: int) -> list[Problem]:
    """Changes the rows, and gives what has to be said about the changes."""
    return _Mender(lines, tab_width).run()


class _Mender:
    def __init__(self, lines: Lines, tab_width: int) -> None:
        self._lines, self._rows = lines, lines.rows
        self._layout, self._quoter = Layout(lines, tab_width), Quoter(lines)
        # The column and the name of each key that the line in hand stands under.
        self._keys: list[tuple[int, str]] = []
        self._parent = -1

    def run(self) -> list[Problem]:
        row = self._layout.next_content(0)
        while row < len(self._rows):
            after = self._entry(row) if len(self._rows[row]) < _LONGEST_LINE else row + 1
            row = self._layout.next_content(after)
            del self._quoter.problems[_MAX_DOUBTS:]
        return self._quoter.problems

    def _entry(self, row: int) -> int:
        """Mends the key or item that starts on this row, and gives the row after it."""
        self._layout.tidy(row)
        if self._rows[row].startswith("#"):
            return row + 1
        found = self._opening(row)
        column = found.end("dashes")
        if found["key"] or found["dashes"]:
            self._parent = column if found["key"] else found.string.rindex("-", 0, column)
            while self._keys and self._keys[-1][0] >= self._parent + (not found["key"]):
                self._keys.pop()
        if found["key"]:
            self._keys.append((column, found["key"].strip("\"' ").casefold()))
        key = self._keys[-1][1] if self._keys else ""
        if found["dashes"] and not found["key"]:
            key = key.removesuffix("s")
        return self._value(row, found.end(), key, has_key=bool(found["key"]))

    def _opening(self, row: int) -> re.Match[str]:
        found = _entry_in(self._rows[row])
        line, column = found.string, found.end("dashes")
        if found["key"]:
            return found
        if curly := _CURLY_KEY.match(line, column):
            self._quoter.requote(row, column, curly.end())
        elif (tight := _TIGHT_KEY.match(line, column)) and self._is_among_keys(row, column, found["dashes"]):
            self._lines.replace(row, tight.end(), tight.end(), " ")
        return _entry_in(self._rows[row])

    def _is_among_keys(self, row: int, column: int, dashes: str) -> bool:
        """Whether `move:1` must be a key that lacks its space: on its own it could be a text."""
        if not dashes and (not self._keys or any(column == at for at, _ in self._keys)):
            return True
        below = self._layout.next_content(row + 1)
        if self._layout.indent(below) != column:
            return False
        return self._is_entry(below) or (
            bool(_TIGHT_KEY.match(self._rows[below], column)) and self._is_group()
        )

    def _is_group(self) -> bool:
        return self._keys[-1][1] not in PROSE if self._keys else True

    def _is_entry(self, row: int) -> bool:
        return bool(_entry_in(self._rows[row])["key"])

    def _goes_on(self, row: int) -> bool:
        """Whether this row may be more of a value whose quote or bracket is still open."""
        if row >= len(self._rows):
            return False
        is_outside = 0 <= self._layout.indent(row) <= self._parent
        return not (is_outside and (self._is_entry(row) or self._rows[row].lstrip().startswith("- ")))

    def _value(self, row: int, start: int, key: str, has_key: bool) -> int:
        line = self._rows[row]
        first = line[start : start + 1]
        if first in ("", "#"):
            return self._nothing(row, start, key)
        if block := _BLOCK.match(line, start):
            return self._layout.block(row, start, self._parent, int(block[1] or 0), key in _DRAWN)
        if first in "[{":
            return self._brackets(row, start, key)
        if _ALIAS.match(line, start) or (first in "\"'“”„«‘’" and self._quoter.quoted(row, start)):
            return row + 1
        if first in "\"'":
            return self._open_quote(row, start)
        return self._bare(row, start, key, has_key)

    def _nothing(self, row: int, start: int, key: str) -> int:
        """A value that is missing, or stands on the lines below, or is hidden by a `#`."""
        line, below = self._rows[row], self._layout.next_content(row + 1)
        if key in _DRAWN and self._layout.is_drawing(below):
            self._lines.replace(row, start, start, "| " if line[start:] else " |")
            return self._layout.block(row, self._rows[row].index("|", start), self._parent, 0, True)
        depth = self._layout.indent(below)
        starts_a_list = depth == self._parent and self._rows[below][depth] == "-" and self._is_entry(row)
        if start < len(line) and depth <= self._parent and not starts_a_list:
            colour = None if key in PROSE or line[start - 2].isspace() else COLOUR.match(line, start)
            end = colour.end() if colour else self._quoter.text_end(row, start, key)
            if end > start:
                self._quoter.quote(row, start, end)
        return row + 1

    def _brackets(self, row: int, start: int, key: str) -> int:
        opened: list[tuple[str, str]] = []
        end = self._quoter.brackets(row, start, opened, key)
        if end is not None and not opened and key in PROSE and self._rows[row][end:].strip()[:1] not in "#":
            self._quoter.quote(row, start, self._quoter.text_end(row, end, key))
        row = self._layout.next_content(row + 1)
        while opened and self._goes_on(row):
            if end is not None and len(self._rows[row]) < _LONGEST_LINE:
                end = self._quoter.brackets(row, 0, opened, "")
            row = self._layout.next_content(row + 1)
        return row

    def _open_quote(self, row: int, start: int) -> int:
        below = row + 1
        while self._goes_on(below):
            below += 1
        if QUOTED.match(" ".join(self._rows[row:below]), start):
            return below
        self._quoter.report(row, start, phrase("problem.yaml.open_quote_of", quote=self._rows[row][start]))
        self._quoter.quote(row, start + 1, len(self._rows[row]))
        self._lines.replace(row, start, start + 1, "")
        return below if self._parent < 0 or below > row + _MAX_ROWS_OF_A_TEXT else row + 1

    def _bare(self, row: int, start: int, key: str, has_key: bool) -> int:
        last, end = row, self._quoter.text_end(row, start, key)
        text = self._rows[row][start:end]
        below = self._layout.next_content(row + 1)
        is_open = end == len(self._rows[row]) and self._parent >= 0
        while is_open and self._layout.indent(below) > self._parent and not self._is_entry(below):
            last, end = below, self._quoter.text_end(below, self._layout.indent(below), "")
            is_open, below = end == len(self._rows[below]), self._layout.next_content(below + 1)
        if has_key and key not in PROSE and last == row and _PAIR.match(text):
            self._lines.replace(row, end, end, "}")
            self._lines.replace(row, start, start, "{")
        elif (has_key or key in PROSE) and _NEEDS_QUOTES.search(text):
            self._quoter.quote(row, start, end, last)
        return last + 1


def _entry_in(line: str) -> re.Match[str]:
    found = _ENTRY.match(line)
    assert found
    return found
