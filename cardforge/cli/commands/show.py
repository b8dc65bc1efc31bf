"""`cardforge show`"""

import click

from cardforge.cli.typed_card import named_card, plain_words


@click.command("show", epilog="Example: cardforge show classic 3 -o card.png")
@click.argument("words", metavar="[DECK] CARD", nargs=-1, type=click.Path())
@click.option("-o", "--output", type=click.Path(), metavar="FILE", help="Draw it to a .png, .svg or .pdf.")
@click.option("--answer", is_flag=True, help="Show its answer.")
@click.pass_context
def command(ctx: click.Context, words: tuple[str, ...], output: str | None, answer: bool) -> None:
    """Draw one card in the terminal, or to a picture.

    CARD is an id or a number.
    """
    deck, card = named_card(plain_words(ctx, words, 1, 2))
    if output:
        from cardforge.app.printing.card_picture import save_card_picture

        save_card_picture(deck, card, output, answer=answer)
        click.echo(f"Wrote {output}")
        return
    from cardforge.app.prove import prove_card
    from cardforge.base.problems import has_errors
    from cardforge.cli.console import show_problems
    from cardforge.cli.terminal_cards import echo_card, echo_results

    proved, problems = prove_card(card, deck.rules)
    echo_card(card, proved.level, deck.language)
    if answer and (card.trick or proved.answer is not None):
        click.echo(f"Answer: {card.trick}".rstrip())
        echo_results(card, [] if proved.answer is None else [proved.answer], deck.language)
    show_problems(problems)
    ctx.exit(int(has_errors(problems)))
