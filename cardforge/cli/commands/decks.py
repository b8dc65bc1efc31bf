"""`cardforge decks`"""

import click

from cardforge.base.bundled import USUAL_CURRICULUM
from cardforge.cli.console import as_typed, echo_json, json_option

TOPICS = "sums, tables, roman-numerals, shapes, turns, symmetry, perimeter-and-area, patterns"
curriculum_option = click.option(
    "--curriculum",
    default=USUAL_CURRICULUM,
    metavar="NAME",
    show_default=True,
    help="Whose grades are meant.",
)


@click.command("decks", epilog="Example: cardforge decks --grade 4 --topic area")
@click.option("--grade", type=int, metavar="1-10", help="Only the decks for this grade, the best first.")
@click.option("--topic", metavar="TOPIC", help=f"Only those that practise one of: {TOPICS}.")
@curriculum_option
@json_option
def command(grade: int | None, topic: str | None, curriculum: str, as_json: bool) -> None:
    """List the bundled decks, which every command takes by name."""
    from dataclasses import asdict

    from cardforge.app.decks import bundled_decks

    decks = bundled_decks(grade=grade, topic=topic, curriculum=curriculum)
    if as_json:
        echo_json({"decks": [asdict(deck) for deck in decks]})
        return
    for deck in decks:
        click.echo(f"{deck.name:<11} {deck.cards:>4} cards  {deck.about}")
        grades = f"Grades {deck.grades[0]} to {deck.grades[-1]}: " if deck.grades else ""
        click.echo(f"{'':24}{grades}{', '.join(deck.topics)}")
    if not decks:
        wanted = f" --grade {grade}" * bool(grade) + f" --topic {as_typed(topic)}" * bool(topic)
        click.echo(f"No bundled deck has that. Make one: cardforge generate{wanted} -o my-deck.yaml")
        return
    click.echo("\nPrint one: cardforge build NAME\nCopy one:  cardforge new my-deck.yaml --from NAME")
