"""`cardforge solve`"""

import pathlib
import sys
from typing import TYPE_CHECKING, Any

import click

from cardforge.cli.console import counted, echo_json, json_option, progress_bar, show_problems
from cardforge.cli.typed_card import TAKES_EQUATIONS, card_keys, plain_words, puzzle_options

if TYPE_CHECKING:
    from cardforge.app.solve import SolvedCard

_MOST_DRAWN = 8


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
@click.option("--all", "draws_all", is_flag=True, help=f"Draw every solution, not just {_MOST_DRAWN}.")
@json_option
@click.pass_context
def command(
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
        given and "=" in given and not pathlib.Path(given).exists()
    )
    with progress_bar("Solving") as progress:
        solved = solve(card_keys(given, puzzle) if is_typed else given, cards=cards, progress=progress)
    problems = [problem for one in solved for problem in one.problems]
    if as_json:
        faults = {"ok": not has_errors(problems), "problems": [problem.to_json() for problem in problems]}
        echo_json({"cards": [one.to_json() for one in solved], **faults})
    else:
        for one in solved:
            _show(one, len(one.solutions) if draws_all else _MOST_DRAWN)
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
    if solved.complete:
        return f"{found}." if solved.solutions else "No solution."
    return f"{f'At least {found}' if solved.solutions else 'Unknown'}: the search was cut short."
