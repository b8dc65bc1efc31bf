"""YAML as people save it, read into a located tree."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import yaml

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem, raise_errors
from cardforge.base.spelling import ODD_SPACES
from cardforge.base.tree import Tree, plain
from cardforge.source.encodings import FOR_FEW_WORDS, decode, encoding_notices, with_plain_line_ends
from cardforge.source.files import read_bytes, refuse_if_large
from cardforge.source.yaml.composer import MAX_VALUES, TOO_MANY_VALUES, compose, past_limit
from cardforge.source.yaml.lines import DASHES, INVISIBLE, Lines
from cardforge.source.yaml.syntax_errors import cut_out, explain, tab_in

MAX_LINES = 400_000

_TOO_MANY_LINES = phrase("problem.yaml.too_many_lines", most=f"{MAX_LINES:,}")
_TAB_WIDTHS = (4, 2, 8)
# Each broken part costs another reading, so a long file gets fewer.
_MAX_CUTS, _CHARACTERS_TO_REREAD = 50, 3_000_000
# Page breaks and soft line breaks, which YAML would refuse, or count as lines where no editor does.
_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Valid YAML that is not likely to mean what YAML makes of it.
_DOUBTFUL = re.compile(
    rf"""[{ODD_SPACES}{INVISIBLE}“”„«‘’]
    | \n[ ]*+(?:[{DASHES}]|-[^\W\d])
    | \#(?<=[ \t]\#)(?:\S|[ ]\d+[ ]*$)
    | :(?<=\w:)[^\s/\\]
    | :[ ]*+(?:&[\w-]++[ ]*+)?(?:>[-+]?[ ]*+)?\n[ .]*+[+_┌]""",
    re.VERBOSE | re.MULTILINE,
)


class _Attempt(NamedTuple):
    """One way to read a text: its tree, or else the error that stopped it."""

    lines: Lines
    problems: list[Problem]
    outcome: Tree | Problem

    @property
    def reach(self) -> int:
        where = self.outcome.where if isinstance(self.outcome, Problem) else None
        return where.line or 0 if where else MAX_LINES + 2


def read_short_yaml(path: Path) -> Tree:
    """A theme or the settings. Their warnings are not shown, so a text that may be cut short is an error."""
    data, name = read_bytes(path), str(path)
    tree = parse_yaml(decode(data, name, FOR_FEW_WORDS), name)
    problems = (
        replace(one, severity="error") if one.code in ("yaml.cut_short", "yaml.anchor") else one
        for one in tree.problems
    )
    return Tree(tree.root, (*encoding_notices(data, name, FOR_FEW_WORDS), *problems))


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def parse_yaml(text: str, name: str) -> Tree:
    return _read(text, name)[1]


def clean_yaml(text: str, name: str) -> str:
    """The same lines as valid YAML that any reader takes as we do. Raises where they can't be mended."""
    lines, tree = _read(text, name)
    raise_errors(tree.problems)
    return lines.text


def _read(text: str, name: str) -> tuple[Lines, Tree]:
    refuse_if_large(len(text), name)
    text = _BREAKS.sub(" ", with_plain_line_ends(text))
    if text.count("\n") > MAX_LINES:
        raise past_limit(_TOO_MANY_LINES, Location(name))
    # Mending is slower than parsing, so what plainly has too many keys or items is refused before it.
    if max(2 * text.count(": "), text.count(",")) > MAX_VALUES:
        raise past_limit(TOO_MANY_VALUES, Location(name))
    attempt = _best_attempt(text, name)
    lines, problems, outcome = attempt.lines, attempt.problems, attempt.outcome
    cuts_left = min(_MAX_CUTS, _CHARACTERS_TO_REREAD // (len(text) + 1))
    while isinstance(outcome, Problem):
        is_new = outcome not in problems
        problems.append(outcome)
        assert outcome.where and outcome.where.line
        if not (is_new and cuts_left and cut_out(lines, outcome.where.line - 1)):
            raise CardforgeError(*dict.fromkeys(problems))
        outcome, cuts_left = _composed(lines), cuts_left - 1
    return lines, Tree(outcome.root, (*problems, *outcome.problems))


def _best_attempt(text: str, name: str) -> _Attempt:
    """The text as it stands where it is valid and leaves no doubt, and else mended."""
    if not _DOUBTFUL.search(text):
        as_typed = _attempt(text, name, None)
        if isinstance(as_typed.outcome, Tree):
            return as_typed
    best = _attempt(text, name, _TAB_WIDTHS[0])
    if "\t" in text and best.lines.rows != best.lines.typed:
        best = _with_best_tabs(best, text, name)
    return best


def _with_best_tabs(best: _Attempt, text: str, name: str) -> _Attempt:
    """A tab is as wide as makes sense of the file; two widths that make different sense are an error."""
    tabs = ((row, tab) for row, line in enumerate(best.lines.typed) if "\t" in line and (tab := tab_in(line)))
    if (first := next(tabs, None)) is None:
        return best
    for width in _TAB_WIDTHS[1:]:
        other = _attempt(text, name, width)
        if isinstance(best.outcome, Tree) and isinstance(other.outcome, Tree):
            if plain(best.outcome.root) != plain(other.outcome.root):
                where = best.lines.typed_spot(first[0], first[1].end() - 1)
                raise CardforgeError(Problem(phrase("problem.yaml.tabs_and_spaces"), where))
        elif other.reach > best.reach:
            best = other
    return best


def _attempt(text: str, name: str, tab_width: int | None) -> _Attempt:
    lines = Lines(name, text)
    problems = _without_unprintables(lines) if _UNPRINTABLE.search(text) else []
    if tab_width:
        from cardforge.source.yaml.entry_repairs import mend

        problems += mend(lines, tab_width)
    return _Attempt(lines, problems, _composed(lines))


def _composed(lines: Lines) -> Tree | Problem:
    try:
        return compose(lines)
    except yaml.MarkedYAMLError as error:
        return explain(error, lines)


def _without_unprintables(lines: Lines) -> list[Problem]:
    problems = []
    for row, line in enumerate(lines.rows):
        if found := _UNPRINTABLE.search(line):
            lines.rows[row] = _UNPRINTABLE.sub(" ", line)
            cause = phrase("problem.yaml.unprintable", code=f"{ord(found[0]):04X}")
            problems.append(Problem(cause, lines.spot(row, found.start())))
            if len(problems) == _MAX_CUTS:
                raise CardforgeError(*problems)
    return problems
