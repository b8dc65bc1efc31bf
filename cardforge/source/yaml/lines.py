"""A text file's lines as they are mended, and the way back to what was typed."""

import re
from collections.abc import Iterator
from itertools import islice

from cardforge.base.problems import Location
from cardforge.base.tree import Node, Pairs, Text

# Keys whose values are sentences or names, where `#3` is more likely a number than a comment.
PROSE = {
    "title",
    "text",
    "hint",
    "source",
    "trick",
    "id",
    "name",
    "school",
    "player",
    "logo",
    "deck",
    "author",
    "terms",
}
# What a word processor puts for a list's dash, and the marks that it leaves unseen.
DASHES = "‐‑‒–—−•·▪●\uf0b7"
INVISIBLE = "\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
_PROPERTIES = re.compile(r"(?:[&!]\S*\s*)*")
# What spells one visible character in each style; the group is what spells a blank.
_SPELLINGS = {
    '"': re.compile(r"(\\[ntr_ ]|\\$)|\\x..|\\u....|\\U.{8}|\\.|\S"),
    "'": re.compile(r"''|\S"),
}
_AS_TYPED = re.compile(r"\S")


class Lines:
    """Mending changes columns, but never the number of a line. Rows and columns count from 0."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.typed = text.split("\n")
        self.rows = list(self.typed)
        self._edits: dict[int, list[tuple[int, int, int]]] = {}
        self.cuts: dict[int, str] = {}

    @property
    def text(self) -> str:
        return "\n".join(self.rows)

    def replace(self, row: int, start: int, end: int, new: str) -> None:
        self.rows[row] = self.rows[row][:start] + new + self.rows[row][end:]
        if end - start != len(new):
            self._edits.setdefault(row, []).append((start, end - start, len(new)))

    def cut(self, first: int, after: int, stand_in: str) -> None:
        """Puts one line in the place of these rows, and keeps what they said in `cuts`."""
        self.cuts[first] = "\n".join(self.typed[first:after])
        self.rows[first:after] = [stand_in] + [""] * (after - first - 1)

    def typed_spot(self, row: int, column: int, length: int = 1) -> Location:
        return Location(self.name, row + 1, column + 1, max(length, 1), self.typed[row])

    def spot(self, row: int, column: int, end: int = 0) -> Location:
        """Where these columns of a mended row were typed."""
        row = min(row, len(self.typed) - 1)
        first = min(self._typed_column(row, column), len(self.typed[row]))
        return self.typed_spot(row, first, self._typed_column(row, end) - first)

    def locate(self, node: Node) -> Location:
        if isinstance(node, Pairs) and node.pairs:
            key = node.pairs[0][0]
            if (key.line, key.column) == (node.line, node.column):
                return self.locate(key)
        return self.spot(node.line, node.column, node.end if isinstance(node, Text) else 0)

    def locate_character(self, node: Text, row: int, column: int) -> Location:
        """Folding and indents change only blanks, so the nth visible character is the nth that was typed."""
        rows = node.text.split("\n")
        before = "".join([*rows[:row], *[one[:column] for one in rows[row : row + 1]]])
        found = next(islice(self._visible(node), len("".join(before.split())), None), None)
        return self.spot(*found) if found and before.strip() != node.text.strip() else self.locate(node)

    def _visible(self, node: Text) -> Iterator[tuple[int, int]]:
        properties = _PROPERTIES.match(self.rows[node.line], node.column)
        first, column = node.line, (properties.end() if properties else node.column) + len(node.style)
        if node.style in ("|", ">"):
            first, column = first + 1, 0
        spelling = _SPELLINGS.get(node.style, _AS_TYPED)
        for row in range(first, len(self.rows)):
            for found in spelling.finditer(self.rows[row], column if row == first else 0):
                if not found.lastindex:
                    yield row, found.start()

    def _typed_column(self, row: int, column: int) -> int:
        for start, removed, inserted in reversed(self._edits.get(row, ())):
            if column >= start + inserted:
                column += removed - inserted
            elif column > start:
                column = start
        return column
