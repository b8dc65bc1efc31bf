"""`cardforge practice`."""

from pathlib import Path

import click

from cardforge.cli.console import counted, progress_bar, show_problems


@click.command("practice", epilog="Example: cardforge practice deck.yaml -o practice.html")
@click.argument("deck", required=False, type=click.Path())
@click.option(
    "-o",
    "--output",
    "path",
    type=click.Path(path_type=Path),
    default="practice.html",
    show_default=True,
    metavar="FILE",
    help="The page to write. Only an earlier practice page is ever replaced.",
)
@click.option("--language", metavar="CODE", help="Such as en or fil. Default: the deck's.")
def command(deck: str | None, path: Path, language: str | None) -> None:
    """Make one web page for solving a deck offline.

    Pupils open it from a USB stick or on a phone, and drag the sticks. DECK is a file or a bundled deck's
    name; without it, the classic deck is used.
    """
    from cardforge.app.practice.page import page_languages, practice

    if language is not None and language not in page_languages():
        raise click.BadParameter(f"choose from: {', '.join(page_languages())}", param_hint="--language")
    with progress_bar("Solving") as progress:
        proved_deck = practice(deck, path, language=language, progress=progress)
    show_problems(proved_deck.problems)
    cards = counted(len(proved_deck.cards), "card")
    click.echo(f"Wrote {path} ({cards}). It opens in any browser, with no internet.")
