"""Mending indents: tabs, no-break spaces, a word processor's bullets, and drawings that YAML can't place."""

import re

from cardforge.base.spelling import ODD_SPACES
from cardforge.source.yaml.lines import DASHES, INVISIBLE, Lines

_LEAD = re.compile(rf"[\s{INVISIBLE}]*")
_BULLET = re.compile(rf"(?:-|[{DASHES}]|\*(?=\s+\w+:))(\s+|(?=[^\W\d]\w*:\s|\{{))")
_AFTER_COLON = re.compile(rf"[^:\"'#]*:(\s*[{ODD_SPACES}]\s*)")
_BEFORE_COMMENT = re.compile(rf"[^\"'#]*([{ODD_SPACES}])#")
_DRAWING_ROW = re.compile(r"[\s.]*(?:[+|/\\_•·─-╿]|[-.] ?[-.])[^A-Za-z0-9:\[{]*|\s+-\s*")
_KEY_OR_COMMENT = re.compile(r"\s*(?:#|(?:- +)?\w+:(?:\s|$))")
_DEEPEST_STATED_INDENT = 9


class Layout:
    """Rows are given plain indents as they are first looked at."""

    def __init__(self, lines: Lines, tab_width: int) -> None:
        self._lines, self._rows, self._tab_width = lines, lines.rows, tab_width

    def indent(self, row: int) -> int:
        """The column of the row's first character; -1 for a blank row, and past the last."""
        if row >= len(self._rows):
            return -1
        line = self._rows[row]
        rest = line.lstrip(" ")
        if rest and (rest[0].isspace() or rest[0] in INVISIBLE):
            lead = _LEAD.match(line)
            assert lead
            self._spaces(row, 0, lead.end())
            line, rest = self._rows[row], line[lead.end() :]
        return len(line) - len(rest) if rest else -1

    def next_content(self, row: int) -> int:
        """This row or the next that is neither blank nor a comment."""
        while row < len(self._rows) and ((at := self.indent(row)) < 0 or self._rows[row][at] == "#"):
            row += 1
        return row

    def is_drawing(self, row: int) -> bool:
        return row < len(self._rows) and _DRAWING_ROW.fullmatch(self._rows[row]) is not None

    def tidy(self, row: int) -> None:
        """Plain spaces and dashes where the row's form depends on them. A code fence becomes a comment."""
        at, line = self.indent(row), self._rows[row]
        if line.startswith("```"):
            self._lines.replace(row, 0, 0, "# ")
            return
        if line[-1].isspace() and not line.rstrip().endswith("\\"):
            self._lines.replace(row, len(line.rstrip()), len(line), "")
        if bullet := _BULLET.match(self._rows[row], at):
            self._lines.replace(row, at, at + 1, "-" if bullet[1] else "- ")
            self._spaces(row, at + 1, bullet.end())
        if not line.isascii():
            for pattern in _AFTER_COLON, _BEFORE_COMMENT:
                if odd := pattern.match(self._rows[row]):
                    self._spaces(row, *odd.span(1))

    def block(self, row: int, column: int, parent: int, stated: int, may_be_drawn: bool) -> int:
        """Mends the block of text whose `|` or `>` stands here, and gives the row after it."""
        first = row + 1
        while not stated and first < len(self._rows) and self.indent(first) < 0:
            self._lines.replace(first, 0, len(self._rows[first]), "")
            first += 1
        is_drawn = may_be_drawn and self.is_drawing(first)
        opening = parent + stated if stated else self.indent(first)
        depths, after = self._depths(first, parent, opening, is_drawn)
        if is_drawn:
            self._lines.replace(row, column, column + 1, "|")
        least = min(depths.values(), default=opening)
        if depths and not stated and parent >= 0 and (least < opening or least <= parent):
            wanted = least if parent < least <= parent + _DEEPEST_STATED_INDENT else parent + 2
            for one in depths:
                self._lines.replace(one, 0, least, " " * wanted)
            if least < opening:
                self._lines.replace(row, column + 1, column + 1, str(wanted - parent))
        return after

    def _depths(self, row: int, parent: int, opening: int, is_drawn: bool) -> tuple[dict[int, int], int]:
        """The indent of each row of a block, and the row after it."""
        depths, margin = {}, " " * opening
        while row < len(self._rows):
            is_within = opening > parent and self._rows[row].startswith(margin) and not is_drawn
            depth = opening if is_within else self.indent(row)
            if 0 <= depth <= parent and not (is_drawn and self.is_drawing(row)):
                break
            if 0 <= depth < opening and _KEY_OR_COMMENT.match(self._rows[row]):
                break
            if depth >= 0:
                depths[row] = depth
            row += 1
        return depths, row

    def _spaces(self, row: int, start: int, end: int) -> None:
        line = self._rows[row]
        blanks = re.sub(r"[^\t]", " ", re.sub(f"[{INVISIBLE}]", "", line[:end]))
        self._lines.replace(row, start, end, blanks.expandtabs(self._tab_width)[start:])
