"""`cardforge validate`"""

import sys

import click

from cardforge.cli.console import counted, echo_json, json_option, progress_bar, show_problems


@click.command("validate", epilog="Example: cardforge validate my-deck.yaml --strict")
@click.argument("deck", required=False, type=click.Path())
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
def command(deck: str | None, strict: bool, as_json: bool) -> None:
    """Prove every card, and report all that is wrong with a deck.

    DECK is a file or a bundled deck's name; without it, the classic deck is used.
    """
    from cardforge.app.decks import proofread
    from cardforge.base.problems import has_errors, strictly

    with progress_bar("Proving") as progress:
        proved_deck = proofread(deck, progress)
    problems = proved_deck.problems
    is_sound = not has_errors(strictly(problems) if strict else problems)
    if as_json:
        echo_json({"ok": is_sound, "problems": [problem.to_json() for problem in problems]})
    else:
        show_problems(problems)
    if is_sound and not as_json:
        tricks = sum(bool(one.card.trick) for one in proved_deck.cards)
        unproved = f", {counted(tricks, 'trick card')} not proved" if tricks else ""
        click.echo(
            f"{proved_deck.deck.title}: {counted(len(proved_deck.cards) - tricks, 'card')} proved{unproved}."
        )
    sys.exit(0 if is_sound else 1)
