"""A card given on the command line, by its keys or by its deck and id."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from cardforge.model.deck import Card, Deck

_Command = TypeVar("_Command", bound=Callable[..., object])

# An equation may begin with a minus, which is then no option.
TAKES_EQUATIONS = {"ignore_unknown_options": True}
_STARTS = ("figure", "polygon", "heap", "pattern", "piles", "repeat")
_COUNT = click.IntRange(min=1)
_OPTIONS = (
    click.option("--move", type=click.IntRange(min=0), metavar="N", help="Move so many sticks."),
    click.option("--remove", type=_COUNT, metavar="N", help="Take so many sticks away."),
    click.option("--add", type=_COUNT, metavar="N", help="Lay so many new sticks."),
    click.option("--figure", metavar="FILE", help="Start from the drawing in this file; - reads the input."),
    click.option("--heap", type=_COUNT, metavar="N", help="Start from so many loose sticks."),
    click.option(
        "--pattern", metavar="FILE", help="Start from these drawings, with blank lines between them."
    ),
    click.option("--polygon", metavar="SHAPE", help="Start from a polygon, such as hexagon, house or 3-4-5."),
    click.option("--piles", metavar="ROW", help='Start from bundles and boxes, such as 34 or "8+?=13".'),
    click.option("--repeat", metavar="SHAPES", help="Start from these shapes, with commas between."),
    click.option(
        "--shade", metavar="POINTS", help='Shade the squares at these points, such as "0.5,0.5; 1.5,0.5".'
    ),
    click.option("--each-stick", metavar="LENGTH", help='What each stick stands for, such as "2 m".'),
    click.option("--ask", metavar="QUESTION", help='As in a deck, such as squares, rule or "sticks: 10".'),
    click.option("--digits", metavar="SHAPES", help='Other shapes for digits, such as "7: abcf".'),
    click.option("--goal", metavar="GOAL", help='As in a deck, such as "squares: 3, equal: true".'),
    click.option("--allow", metavar="NAMES", help="Special rules, with commas between, or all."),
)


def puzzle_options(command: _Command) -> _Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def plain_words(ctx: click.Context, words: Sequence[str], least: int, most: int) -> Sequence[str]:
    """The arguments, once it is sure that there are that many and that none is a misspelt option."""
    for word in words:
        if word.startswith("--") or (len(word) == 2 and word[0] == "-" and word[1].isalpha()):
            known = [name for parameter in ctx.command.params for name in parameter.opts]
            raise click.NoSuchOption(word.partition("=")[0], possibilities=known, ctx=ctx)
    if not least <= len(words) <= most:
        advice = "an argument is missing" if len(words) < least else "too many arguments; quote an equation"
        raise click.UsageError(advice, ctx)
    return words


def card_keys(equation: str | None, options: Mapping[str, Any]) -> dict[str, object]:
    """The keys that the card would have in a deck."""
    keys = {name: value for name, value in {"equation": equation, **options}.items() if value is not None}
    if len(keys.keys() & {"equation", *_STARTS}) != 1 and keys.get("ask") != "own":
        starts = ", ".join(f"--{start}" for start in _STARTS)
        raise click.UsageError(f"give one puzzle: an equation such as 6+4=4, or one of {starts}")
    for name in keys.keys() & {"figure", "pattern"}:
        keys[name] = text_of(keys[name])
    if "goal" in keys:
        # A comma that no key follows is part of a list, as in "regions: [6, 6, 4]".
        pairs = re.split(r",(?=\s*[A-Za-z])", keys["goal"].strip("{} ").replace("=", ":"))
        parts = (one.partition(":") for one in pairs)
        keys["goal"] = {key.strip(): value.strip(" []") for key, _, value in parts}
    return keys


def text_of(file: str) -> str:
    """A file's text; that of the standard input for "-"."""
    from cardforge.app.card_text import typed_text

    return typed_text(file, sys.stdin.buffer)


def named_card(words: Sequence[str]) -> "tuple[Deck, Card]":
    """From `[DECK] CARD`."""
    from cardforge.app.decks import load_deck
    from cardforge.app.solve import find_card

    deck = load_deck(words[0] if len(words) > 1 else None)
    card = find_card(deck, words[-1])
    if card.id.isdigit() and card.id == words[-1] != str(card.number):
        # A lesson's deck is numbered anew, and keeps its ids.
        click.echo(f"The card with the id {card.id} is number {card.number} in this deck.", err=True)
    return deck, card
