"""Writes docs/options.md from the commands themselves: python docs/make_reference.py"""

from collections.abc import Iterator
from pathlib import Path

import click

from cardforge.app.options import offered_pieces
from cardforge.cli.root import SECTIONS, main

PAGE = Path(__file__).with_name("options.md")
_OPENING = """\
# Options

What each command's `--help` says, gathered by `docs/make_reference.py`.
[Commands](commands.md) has the rest."""

Record = tuple[str, str]


def reference() -> str:
    parts = [_OPENING]
    first_with: dict[Record, str] = {}
    for name in " ".join(SECTIONS.values()).split():
        parts += _described(name, first_with)
    pieces = [(name, about + ", in a plain build" * usual) for name, about, usual in offered_pieces()]
    return "\n\n".join([*parts, "## Pieces", "For `--only` and `--also`:", _listed(pieces)]) + "\n"


def _described(name: str, first_with: dict[Record, str]) -> Iterator[str]:
    """But for `build`, which has them all in full, an option is described under its first command."""
    root = click.Context(main, info_name="cardforge")
    command = main.get_command(root, name)
    assert command
    context = click.Context(command, root, name)
    yield f"## {name}"
    yield f"`cardforge {name} {' '.join(command.collect_usage_pieces(context))}`"
    yield " ".join((command.help or "").replace("\b", "").split())
    options = [one for one in command.get_params(context) if isinstance(one, click.Option)]
    by_owner: dict[str, list[Record]] = {}
    for record in filter(None, (one.get_help_record(context) for one in options if "--help" not in one.opts)):
        owner = first_with.setdefault(record, name)
        by_owner.setdefault(name if name == "build" else owner, []).append(record)
    if own := by_owner.pop(name, None):
        yield _listed(own)
    for owner, records in by_owner.items():
        flags = ", ".join(f"`{flags.split()[0].rstrip(',')}`" for flags, _ in records)
        yield f"As for [{owner}](#{owner}): {flags}."


def _listed(records: list[Record]) -> str:
    return "\n".join(f"- `{name}`: {' '.join(about.split())}" for name, about in records)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
