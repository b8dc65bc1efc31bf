"""Writes docs/commands.md from the commands themselves: python docs/make_reference.py"""

from collections.abc import Iterator
from pathlib import Path

import click

from cardforge.cli.root import SECTIONS, main

PAGE = Path(__file__).with_name("commands.md")
_OPENING = """\
# Commands

This page is made from the commands by `docs/make_reference.py`. The exit status is 0 when a
command is done, with or without warnings, 1 when its input has errors,
and 2 when it is used wrongly."""


def reference() -> str:
    parts = [_OPENING]
    for heading, (_, names) in SECTIONS.items():
        parts.append(f"## {heading}")
        for name in names.split():
            parts += _described(name)
    return "\n\n".join(parts) + "\n"


def _described(name: str) -> Iterator[str]:
    root = click.Context(main, info_name="cardforge")
    command = main.get_command(root, name)
    assert command
    context = click.Context(command, root, name)
    yield f"### {name}"
    yield f"`cardforge {name} {' '.join(command.collect_usage_pieces(context))}`"
    yield from (" ".join(one.replace("\b", "").split()) for one in (command.help or "").split("\n\n"))
    records = filter(None, (one.get_help_record(context) for one in command.get_params(context)))
    rows = [
        f"| `{_cell(flags)}` | {_cell(about)} |"
        for flags, about in records
        if about and "--help" not in flags
    ]
    if rows:
        yield "\n".join(["| option | meaning |", "|---|---|", *rows])


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
