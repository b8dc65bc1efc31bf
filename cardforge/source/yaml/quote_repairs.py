"""Mending one value: quotes where its author left them out, or let a word processor curl them."""

import re

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Problem, Severity
from cardforge.source.yaml.lines import PROSE, Lines

COLOUR = re.compile(r"#(?:[0-9A-Fa-f]{3}){1,2}(?=\s*$|\s*[,\]}]|\s+#)")
QUOTED = re.compile(r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'""")
_CURLY = r"""[“”„«][^“”„«»]*?[”“»"]|"[^"“”]*?[”“]|[‘’][^‘]*?[’']|'[^‘']*?’"""
_CURLY_VALUE = re.compile(rf"(?:{_CURLY})(?=\s*$|\s+#)")
_CURLY_IN_BRACKETS = re.compile(rf"(?:{_CURLY})(?=\s*(?:$|[,:\]}}]))")
_SOUND_ESCAPES = re.compile(r"""(?:[^\\]|\\[0abtnvfre "/\\N_LP\t]|\\x[\da-fA-F]{2}|\\[uU][\da-fA-F]{4})*+""")
_COMMENT = re.compile(r"(?<=\s)#")
_SURE_COMMENT = re.compile(r"(?<=\s)#(?!\d)|(?<=\s\s)#|(?<=\t)#")
_DOUBTFUL_COMMENT = re.compile(r"(?<=\S )#[^\s#]|# ?\d+$")
_NOTHING_MORE = re.compile(r"\s*(?:#.*)?$")
_TOKEN = re.compile(
    r"\s+|[\[\]{},:#]|[&*!][^\s,\[\]{}]*|(?:[^,\[\]{}:\s]|:(?=[^\s,\[\]{}])|\s++(?![#,\]}]|$))+"
)
_TIGHT_KEY = re.compile(r"\w+:(?=[^\s/\\])")
_PROSE_IN_BRACKETS = re.compile(r"[^\s\"'\[\]{}&*!,](?:\s*+[^\s,\[\]{}])*+(?=\s*[,\]}])")
_MAX_TOKENS = 1_000_000
_MAX_APOSTROPHES = 50


class Quoter:
    """Each method mends the value that starts at a row and a column."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._tokens = 0
        self.problems: list[Problem] = []

    def quote(self, row: int, start: int, end: int, last_row: int | None = None) -> int:
        """Puts the text in single quotes, and gives the column after them."""
        last_row = row if last_row is None else last_row
        self._lines.replace(last_row, end, end, "'")
        for one in range(row, last_row + 1):
            first, text = (
                start if one == row else 0,
                self._lines.rows[one][: end if one == last_row else None],
            )
            # One edit to an apostrophe keeps columns exact, but for a crowd of them that is too slow.
            stretch = "'" if text.count("'") < _MAX_APOSTROPHES else "'.*"
            for found in reversed(list(re.compile(stretch).finditer(text, first))):
                self._lines.replace(one, *found.span(), found[0].replace("'", "''"))
        self._lines.replace(row, start, start, "'")
        return end + text.count("'", first) + 1 + (row == last_row)

    def requote(self, row: int, start: int, end: int) -> int:
        """Swaps the characters at both ends for single quotes."""
        self._lines.replace(row, end - 1, end, "")
        self._lines.replace(row, start, start + 1, "")
        return self.quote(row, start, end - 2)

    def quoted(self, row: int, start: int) -> bool:
        """Whether the value has quotes of some kind that close on its line."""
        line = self._lines.rows[row]
        straight = QUOTED.match(line, start)
        if straight and _NOTHING_MORE.match(line, straight.end()):
            if line[start] == '"' and not _SOUND_ESCAPES.fullmatch(straight[0]):
                self.requote(row, start, straight.end())
        elif curly := _CURLY_VALUE.match(line, start):
            self.requote(row, start, curly.end())
        elif line[start] == '"' and line.endswith('\\"') and line.count('"', start) == 2:
            self.requote(row, start, len(line))
        elif straight:
            end = self.text_end(row, straight.end(), "")
            is_wrapped = line[end - 1] == line[start] and " " + line[start] + " " not in line[start:end]
            is_wrapped &= not re.fullmatch(r"""(["'])\S[^"']*\1\s.*\s\1\S[^"']*\1""", line[start:end])
            (self.requote if is_wrapped else self.quote)(row, start, end)
        else:
            return False
        return True

    def text_end(self, row: int, start: int, key: str) -> int:
        """Where a bare text ends and its comment begins. Where that is a guess, a warning says so."""
        line = self._lines.rows[row]
        first = _COMMENT.search(line, start)
        comment = _SURE_COMMENT.search(line, start) if key in PROSE else first
        end = len(line[: comment.start() if comment else None].rstrip())
        if first and key in PROSE and first.start() < end:
            self._doubt(row, first.start(), "hash_kept", key, line[start:end])
        elif first and key in PROSE and _DOUBTFUL_COMMENT.match(line, first.start()):
            self._doubt(row, first.start(), "cut_short", key, line[start:])
        return max(end, start)

    def brackets(self, row: int, column: int, opened: list[tuple[str, str]], key: str) -> int | None:
        """Mends one line's share of `[...]` or `{...}`; `opened` has each open bracket with its key.

        Gives the column after the last bracket, the line's end if there is more, or None where it lost track.
        """
        is_value = False
        while column < len(line := self._lines.rows[row]) and self._tokens < _MAX_TOKENS:
            self._tokens += 1
            in_list = bool(opened) and opened[-1][0] == "["
            key = opened[-1][1].removesuffix("s") if in_list else key
            if after := self._in_brackets(row, column, key if is_value or in_list else None, is_value):
                column = after
                continue
            found = _TOKEN.match(line, column)
            if found is None or line[column] in "\"'":
                return None
            token, column = found[0], found.end()
            if token in ("[", "{"):
                opened.append((token, key))
            elif token in ("]", "}"):
                opened.pop()
            if token == "#" or not opened:
                return len(line) if opened else column
            if token.isspace():
                self._lines.replace(row, found.start(), column, " " * len(token))
            else:
                key = token.strip().casefold() if line.startswith(":", column) else key
                is_value = token == ":" or (is_value and token[0] in "&!")
        return column if self._tokens < _MAX_TOKENS else None

    def report(self, row: int, column: int, cause: Phrase, severity: Severity = "error") -> None:
        self.problems.append(Problem(cause, self._lines.spot(row, column), severity=severity))

    def _in_brackets(self, row: int, column: int, key: str | None, is_value: bool) -> int | None:
        """The column to go on from, if a token needs care here. `key` is None where a key is due."""
        line = self._lines.rows[row]
        if found := QUOTED.match(line, column):
            return found.end()
        if found := _CURLY_IN_BRACKETS.match(line, column):
            return self.requote(row, column, found.end())
        if key is None:
            if found := _TIGHT_KEY.match(line, column):
                self._lines.replace(row, found.end(), found.end(), " ")
            return None
        if (found := COLOUR.match(line, column)) and line[found.end() :].lstrip()[:1] in (",", "]", "}"):
            return self.quote(row, column, found.end())
        found = _PROSE_IN_BRACKETS.match(line, column) if key in PROSE else None
        if found and not _SURE_COMMENT.search(line, column, found.end()):
            has_colon = is_value and re.search(r":(\s|$)", found[0])
            if has_colon or _COMMENT.search(line, column, found.end()):
                return self.quote(row, column, found.end())
        return None

    def _doubt(self, row: int, column: int, code: str, key: str, text: str) -> None:
        shown = text.replace("\\", "\\\\").replace('"', '\\"') if len(text) < 60 else "..."
        self.report(row, column, phrase(f"problem.yaml.{code}", key=key, text=shown), "warning")
