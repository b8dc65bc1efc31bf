"""Cards and their answers, drawn with characters."""

import shutil
from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

import click

from cardforge.app.card_text import card_text, result_text

if TYPE_CHECKING:
    from cardforge.model.deck import Card
    from cardforge.puzzles.model import Level, Result

_GAP = 6


def echo_card(card: "Card", level: "Level | None", language: str = "en") -> None:
    """Prints its heading, task and start."""
    text = card_text(card, level, language)
    click.echo(click.style(text.heading, bold=True) + f" ({text.level})" * bool(text.level))
    click.echo("\n".join(text.lines))
    _echo_drawings(text.drawings)


def echo_results(card: "Card", results: Sequence["Result"], language: str = "en") -> None:
    _echo_drawings([result_text(card, result, language) for result in results])


def _echo_drawings(drawings: Sequence[str]) -> None:
    """Side by side, in as many rows as the terminal needs."""
    room = shutil.get_terminal_size().columns - 2 + _GAP
    width = max((len(line) for drawing in drawings for line in drawing.splitlines()), default=0) + _GAP
    across = max(1, room // width)
    for first in range(0, len(drawings), across):
        click.echo()
        for parts in zip_longest(
            *(one.splitlines() for one in drawings[first : first + across]), fillvalue=""
        ):
            click.echo(("  " + "".join(part.ljust(width) for part in parts)).rstrip())
    click.echo()
