"""A problem as a compiler shows one: the place, the cause, the line with a mark under it, and what to do."""

import unicodedata

import click

from cardforge.base.problems import Excerpt, Location, Problem

_COLOURS = {"error": "red", "warning": "yellow", "notice": "cyan"}
_WIDEST_LINE = 100
_SHOWN_BEFORE_THE_MARK = 40


def display(problem: Problem, encoding: str = "utf-8") -> str:
    """In colour. The mark allows for the stand-ins of characters that `encoding` lacks."""
    where, colour = problem.where or Location(""), _COLOURS[problem.severity]
    place = _place(where)
    heading = click.style(f"{_printable(place)}: ", bold=True) if place else ""
    heading += click.style(f"{problem.severity}: ", fg=colour, bold=True)
    heading += _printable(f"card {problem.card}: {problem.message}" if problem.card else problem.message)
    source = _source(where, colour, encoding)
    hint = [_printable(line) for line in problem.hint.splitlines()]
    if not source and not where.line and len(hint) < 2:
        return "; ".join([heading, *hint])
    labels = [click.style("  hint: ", fg="cyan", bold=True), *[" " * 8] * len(hint)]
    return "\n".join([heading, *source, *(label + line for label, line in zip(labels, hint, strict=False))])


def _place(where: Location) -> str:
    if isinstance(where, Excerpt):
        return ", ".join(filter(None, (where.file, where.label)))
    return ":".join(str(part) for part in (where.file, where.line, where.column) if part)


def _source(where: Location, colour: str, encoding: str) -> list[str]:
    if isinstance(where, Excerpt):
        line, start, number = where.shown, where.mark, ""
    else:
        line, start, number = where.source_line, (where.column or 1) - 1, str(where.line or "")
    if not line.strip():
        return []
    first = max(0, start - _SHOWN_BEFORE_THE_MARK) if len(line) > _WIDEST_LINE else 0
    last = first + _WIDEST_LINE
    end = min(start + where.length, last)
    before = "..." * bool(first) + _printable(line[first:start])
    marked, after = _printable(line[start:end]), _printable(line[end:last]) + "..." * (len(line) > last)
    mark = " " * _width(before, encoding) + click.style(
        "^" * max(_width(marked, encoding), 1), fg=colour, bold=True
    )
    margin, under = (click.style(f"{one:>6} | ", fg="blue") for one in (number, ""))
    return [margin + (before + marked + after).rstrip(), under + mark]


def _printable(text: str) -> str:
    """A user's text can't move the cursor or change the colours."""
    if text.isprintable():
        return text
    return "".join(one if one.isprintable() else "    " if one == "\t" else " " for one in text)


def _width(text: str, encoding: str) -> int:
    shown = text.encode(encoding, "cardforge").decode(encoding)
    return sum(
        2 if unicodedata.east_asian_width(one) in "WF" else not unicodedata.combining(one) for one in shown
    )
