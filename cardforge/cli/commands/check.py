"""`cardforge check`"""

import json
import os.path
import sys
from typing import TYPE_CHECKING

import click

from cardforge.cli.console import echo_json, json_option
from cardforge.cli.typed_card import TAKES_EQUATIONS, named_card, plain_words, text_of

if TYPE_CHECKING:
    from cardforge.base.geometry import Stick


@click.command(
    "check",
    context_settings=TAKES_EQUATIONS,
    epilog="""\b
Examples:
  cardforge check classic 1 "9-3=6"
  cardforge check my-deck.yaml window drawing.txt""",
)
@click.argument("words", metavar="[DECK] CARD ANSWER", nargs=-1, type=click.Path())
@json_option
@click.pass_context
def command(ctx: click.Context, words: tuple[str, ...], as_json: bool) -> None:
    """Say whether a pupil's answer is right, and if not, why.

    CARD is an id or a number. ANSWER is an equation, a drawing, a list of sticks, a number, a rule, a file
    that holds one of those, or - for the input. The exit status is 1 for a wrong answer.
    """
    from cardforge.app.solve import check

    *naming, answer = plain_words(ctx, words, 2, 3)
    deck, card = named_card(naming)
    is_file = answer == "-" or os.path.isfile(answer) or answer.lower().endswith(".txt")  # noqa: PTH113
    checked = check(card, _sticks_or_text(text_of(answer) if is_file else answer), deck.language)
    if as_json:
        echo_json({"card": card.id, "right": checked.right, "reason": checked.reason})
    else:
        mark = click.style("Right:", "green") if checked.right else click.style("Wrong:", "red")
        click.echo(f"{mark} {checked.reason}")
    sys.exit(0 if checked.right else 1)


def _sticks_or_text(written: str) -> "str | list[Stick]":
    if not written.lstrip().startswith("["):
        return written
    try:
        return [(float(x1), float(y1), float(x2), float(y2)) for x1, y1, x2, y2 in json.loads(written)]
    except (ValueError, TypeError, RecursionError, OverflowError):
        raise click.UsageError("write a list of sticks as [[x1, y1, x2, y2], ...]") from None
