"""The YAML parser's complaints in plain words, and cutting a broken part out so that the rest can be read."""

import re

import yaml

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Problem
from cardforge.source.yaml.composer import UNREADABLE
from cardforge.source.yaml.lines import Lines

_HAS_KEY = re.compile(r"""\s*(?:- +)*[^:#]*:(?:\s|$)""")
_NO_KEY = phrase("problem.yaml.no_key")
_OUT_OF_LINE = phrase("problem.yaml.out_of_line")


def explain(error: yaml.MarkedYAMLError, lines: Lines) -> Problem:
    row, column, cause = _cause(error, lines)
    row = min(row, len(lines.rows) - 1)
    if cause == _OUT_OF_LINE:
        column = _indent(lines.rows[row])
        for one in row, _above(lines, row):
            if tab := tab_in(lines.typed[one]):
                where = lines.typed_spot(one, tab.end() - 1)
                return Problem(phrase("problem.yaml.tab"), where)
    return Problem(cause, lines.spot(row, column))


def tab_in(line: str) -> re.Match[str] | None:
    """The row's indent, up to a tab in it."""
    return re.match(r" *(?:- *)?\t(?=.*\S)", line)


def _cause(error: yaml.MarkedYAMLError, lines: Lines) -> tuple[int, int, Phrase]:
    problem, context = error.problem or "", error.context or ""
    assert error.problem_mark
    here = error.problem_mark.line, error.problem_mark.column
    opened = (error.context_mark.line, error.context_mark.column) if error.context_mark else here
    line = lines.rows[min(here[0], len(lines.rows) - 1)]
    if "quoted scalar" in context:
        if "escape" in problem or "hex" in problem:
            return *here, phrase("problem.yaml.backslash")
        return *opened, phrase("problem.yaml.open_quote")
    if "flow" in context and error.context_mark and "node" not in context:
        closer = "}" if "mapping" in context else "]"
        if here[0] == opened[0] and here[1] < len(line):
            return *here, phrase("problem.yaml.no_comma", closer=closer)
        return *opened, _never_closed(closer)
    if "flow node" in context and (bracket := _left_open(lines, here)):
        return *bracket, _never_closed("}" if lines.rows[bracket[0]][bracket[1]] == "{" else "]")
    if "simple key" in context:
        return *opened, _NO_KEY
    if "mapping values" in problem:
        above = _above(lines, here[0])
        if not _HAS_KEY.match(lines.rows[above]) and _indent(lines.rows[above]) <= _indent(line) + 2:
            return above, len(re.split(r"[^\s-]", lines.rows[above], maxsplit=1)[0]), _NO_KEY
        if here[1] <= line.find(":"):
            return *here, _OUT_OF_LINE
    elif here[1] <= _indent(line) and ("block" in context or "document" in problem or "block" in problem):
        return *here, (_OUT_OF_LINE if _HAS_KEY.match(line) or line.lstrip()[:1] in "-+|/" else _NO_KEY)
    found = line[here[1] : here[1] + 1].strip()
    code = "stray" if found.isprintable() and found else "incomplete"
    return *here, phrase(f"problem.yaml.{code}", character=found)


def _never_closed(closer: str) -> Phrase:
    return phrase("problem.yaml.open_bracket", closer=closer)


def _left_open(lines: Lines, fault: tuple[int, int]) -> tuple[int, int] | None:
    """Where the fault starts a row, the bracket that the row above leaves open: the parser names none."""
    row, column = fault
    if row < len(lines.rows) and column > _indent(lines.rows[row]):
        return None
    above, opened = _above(lines, min(row, len(lines.rows))), []
    for found in re.finditer(r"[\[\]{}]", lines.rows[min(above, len(lines.rows) - 1)].partition("#")[0]):
        if found[0] in "[{":
            opened.append(found.start())
        else:
            del opened[-1:]
    return (above, opened[-1]) if opened and above < row else None


def cut_out(lines: Lines, fault: int) -> bool:
    """Cuts the list item, or else the top key, that holds this row. False where there is no such part."""
    rows = lines.rows
    content = [row for row, line in enumerate(rows) if line.strip()[:1] not in "#" and line[:3] != "---"]
    if not content or rows[content[0]].lstrip()[0] in "[{-" or UNREADABLE in rows[fault]:
        return False
    margin = _indent(rows[content[0]])
    tops = [row for row in content if _indent(rows[row]) <= margin and not _is_item(rows[row])]
    top = max((row for row in tops if row <= fault), default=tops[0])
    after = min((row for row in tops if row > top and _HAS_KEY.match(rows[row])), default=len(rows))
    inner = [row for row in content if top < row < after]
    if inner and inner[0] <= fault and _is_item(rows[inner[0]]):
        dash = _indent(rows[inner[0]])
        items = [
            row for row in inner if _is_item(rows[row]) and _indent(rows[row]) <= dash + 1 + (row == fault)
        ]
        first = max(row for row in items if row <= fault)
        lines.cut(
            first, min((row for row in items if row > fault), default=after), f"{' ' * dash}- {UNREADABLE}"
        )
    else:
        key = re.match(r"\s*(\w+)\s*(?::|$)", rows[top])
        lines.cut(
            top,
            after,
            f"{' ' * margin}{key[1] if key and (inner or ':' in key[0]) else UNREADABLE} : {UNREADABLE}",
        )
    return True


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_item(line: str) -> bool:
    return line.lstrip()[:2].strip() == "-"


def _above(lines: Lines, row: int) -> int:
    return next((one for one in reversed(range(row)) if lines.rows[one].strip()[:1] not in "#"), row)
