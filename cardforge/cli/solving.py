"""The commands that solve: solve, check and hint."""

import json
import os.path
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardforge.cli.console import counted, echo_json, json_option, progress_bar, show_problems
from cardforge.cli.typed_card import (
    TAKES_EQUATIONS,
    card_keys,
    named_card,
    plain_words,
    puzzle_options,
    text_of,
)

if TYPE_CHECKING:
    from cardforge.app.solve import SolvedCard
    from cardforge.base.geometry import Stick

_MAX_DRAWN = 8


@click.command(
    "solve",
    context_settings=TAKES_EQUATIONS,
    epilog="""\b
Examples:
  cardforge solve "6+4=4" --move 1
  cardforge solve my-deck.yaml --card 3""",
)
@click.argument("words", metavar="[DECK | EQUATION]", nargs=-1, type=click.Path())
@puzzle_options
@click.option("--card", "cards", metavar="ID", multiple=True, help="Only this card, by id or number.")
@click.option("--all", "draws_all", is_flag=True, help=f"Draw every solution, not just {_MAX_DRAWN}.")
@json_option
@click.pass_context
def solve_command(
    ctx: click.Context,
    /,
    words: tuple[str, ...],
    cards: tuple[str, ...],
    draws_all: bool,
    as_json: bool,
    **puzzle: Any,
) -> None:
    """Find every solution of a deck's cards, or of a typed puzzle.

    Without a deck or a puzzle, the classic deck is solved.
    """
    from cardforge.app.solve import solve
    from cardforge.base.problems import has_errors

    given = next(iter(plain_words(ctx, words, 0, 1)), None)
    is_typed = any(value is not None for value in puzzle.values()) or (
        given and "=" in given and not Path(given).exists()
    )
    with progress_bar("Solving") as progress:
        solved = solve(card_keys(given, puzzle) if is_typed else given, cards=cards, progress=progress)
    problems = [problem for one in solved for problem in one.problems]
    if as_json:
        faults = {"ok": not has_errors(problems), "problems": [problem.to_json() for problem in problems]}
        echo_json({"cards": [one.to_json() for one in solved], **faults})
    else:
        for one in solved:
            _show(one, len(one.solutions) if draws_all else _MAX_DRAWN)
        show_problems(problems)
    sys.exit(int(has_errors(problems)))


def _show(solved: "SolvedCard", most: int) -> None:
    from cardforge.cli.terminal_cards import echo_card, echo_results

    echo_card(solved.card, solved.level)
    more = f" The first {most} follow; --all draws the rest." if len(solved.solutions) > most else ""
    click.echo(click.style(_tally(solved), bold=True) + more)
    echo_results(solved.card, solved.solutions[:most])


def _tally(solved: "SolvedCard") -> str:
    found = counted(len(solved.solutions), "solution")
    if solved.card.trick:
        return f"A trick card, not proved. Its author's answer: {solved.card.trick}"
    if solved.card.has_own_question:
        return "Its author's own question, not proved."
    if solved.complete:
        return f"{found}." if solved.solutions else f"No solution{' on the grid' * solved.may_leave_grid}."
    return f"{f'At least {found}' if solved.solutions else 'Unknown'}: the search was cut short."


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
def check_command(ctx: click.Context, words: tuple[str, ...], as_json: bool) -> None:
    """Say whether a pupil's answer is right, and if not, why.

    CARD is an id or a number. ANSWER is an equation, a drawing, a list of sticks, a typed answer, a file
    that holds one of those, or - for the input. The exit status is 1 unless the answer is right.
    """
    from cardforge.app.solve import check

    *naming, answer = plain_words(ctx, words, 2, 3)
    deck, card = named_card(naming)
    is_file = answer == "-" or os.path.isfile(answer) or answer.lower().endswith(".txt")  # noqa: PTH113
    written = text_of(answer) if is_file else answer
    checked = check(card, written if card.has_own_question else _sticks_or_text(written), deck.language)
    if as_json:
        echo_json({"card": card.id, "right": checked.right, "reason": checked.reason})
    else:
        marks = {True: ("Right:", "green"), False: ("Wrong:", "red"), None: ("Not judged:", "yellow")}
        click.echo(f"{click.style(*marks[checked.right])} {checked.reason}")
    sys.exit(0 if checked.right else 1)


def _sticks_or_text(written: str) -> "str | list[Stick]":
    if not written.lstrip().startswith("["):
        return written
    try:
        return [(float(x1), float(y1), float(x2), float(y2)) for x1, y1, x2, y2 in json.loads(written)]
    except (ValueError, TypeError, RecursionError, OverflowError):
        raise click.UsageError("write a list of sticks as [[x1, y1, x2, y2], ...]") from None


@click.command("hint", epilog="Example: cardforge hint classic 3 --step 2")
@click.argument("words", metavar="[DECK] CARD", nargs=-1, type=click.Path())
@click.option("--step", type=click.IntRange(min=1), default=1, metavar="N", help="Give the first N hints.")
@click.option("--all", "gives_all", is_flag=True, help="Give every hint; the last gives the answer away.")
@json_option
@click.pass_context
def hint_command(
    ctx: click.Context, words: tuple[str, ...], step: int, gives_all: bool, as_json: bool
) -> None:
    """Give hints for a card, the gentlest first.

    CARD is an id or a number.
    """
    from cardforge.app.solve import hints

    deck, card = named_card(plain_words(ctx, words, 1, 2))
    every = hints(card, deck.language)
    given = every if gives_all else every[:step]
    if as_json:
        echo_json({"card": card.id, "hints": given, "more": len(every) - len(given)})
        return
    for number, words_of_hint in enumerate(given, 1):
        click.echo(f"{number}. {words_of_hint}")
    if len(given) < len(every):
        click.echo(f"For the next hint, add --step {len(given) + 1}.")
    elif not every:
        click.echo("This card has no hints.")
