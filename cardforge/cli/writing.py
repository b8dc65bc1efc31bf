"""The commands that write cards: new, add, validate, show, generate, import, export and schema."""

import sys
from pathlib import Path
from typing import Any

import click

from cardforge.cli.console import as_typed, counted, echo_json, json_option, progress_bar, show_problems
from cardforge.cli.printing import TOPICS, curriculum_option
from cardforge.cli.typed_card import TAKES_EQUATIONS, card_keys, named_card, plain_words, puzzle_options

_AT_LEAST_ONE = click.IntRange(min=1)


@click.command("new", epilog="Example: cardforge new my-deck.yaml --from beginners")
@click.argument("file", default="my-deck.yaml", type=click.Path(path_type=Path))
@click.option("--from", "like", metavar="DECK", help="Copy this deck, such as classic.")
def new_command(file: Path, like: str | None) -> None:
    """Start a deck of your own, from a commented example or a copy."""
    from cardforge.app.deck_files import new_deck

    if file.name and not file.suffix:
        file = file.with_suffix(".yaml")
    new_deck(file, like)
    name = as_typed(file)
    click.echo(f"Wrote {file}. Open it in a text editor, or:")
    click.echo(f"  cardforge studio {name}\n  cardforge build {name}")


@click.command(
    "add",
    context_settings=TAKES_EQUATIONS,
    epilog='Example: cardforge add my-deck.yaml "6+4=4" --move 1 --title "My card"',
)
@click.argument("words", metavar="DECK [EQUATION]", nargs=-1, type=click.Path())
@puzzle_options
@click.option("--id", help="A name that no other card has.")
@click.option("--title", help="The card's heading.")
@click.option("--text", help="The task in your own words.")
@click.option("--hint", help="A hint of your own.")
@click.option("--answer", metavar="ANSWER", help="The answer that is to lead the key.")
@click.option("--level", metavar="LEVEL", help="easy, medium or hard. Default: an estimate.")
@click.option("--seconds", type=int, metavar="N", help="The time allowed.")
@click.pass_context
def add_command(ctx: click.Context, /, words: tuple[str, ...], **options: Any) -> None:
    """Prove a card and append it to a deck, keeping its comments."""
    from cardforge.app.deck_files import add_card
    from cardforge.cli.terminal_cards import echo_card

    deck, *equation = plain_words(ctx, words, 1, 2)
    added = add_card(deck, card_keys(next(iter(equation), None), options))
    echo_card(added.card, added.level)
    show_problems(added.problems)
    done = "Added" if added.card.has_own_question else "Proved, and added"
    click.echo(f"{done} to {deck} as card {added.card.number}.")


@click.command("validate", epilog="Example: cardforge validate my-deck.yaml --strict")
@click.argument("deck", required=False, type=click.Path())
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
def validate_command(deck: str | None, strict: bool, as_json: bool) -> None:
    """Prove every card, and report all that is wrong with a deck.

    DECK is a file or a bundled deck's name; without it, the classic deck is used.
    """
    from cardforge.app.decks import open_deck
    from cardforge.app.validate import proofread
    from cardforge.base.problems import has_errors, strictly

    with progress_bar("Proving") as progress:
        proved_deck = proofread(open_deck(deck).proved(progress))
    problems = proved_deck.problems
    is_sound = not has_errors(strictly(problems) if strict else problems)
    if as_json:
        echo_json({"ok": is_sound, "problems": [problem.to_json() for problem in problems]})
    else:
        show_problems(problems)
    if is_sound and not as_json:
        tricks = sum(bool(one.card.trick) for one in proved_deck.cards)
        own = sum(one.card.has_own_question for one in proved_deck.cards)
        kinds = [
            counted(count, kind) for count, kind in ((tricks, "trick card"), (own, "own question")) if count
        ]
        unproved = f", {' and '.join(kinds)} not proved" if kinds else ""
        proved = counted(len(proved_deck.cards) - tricks - own, "card")
        click.echo(f"{proved_deck.deck.title}: {proved} proved{unproved}.")
    sys.exit(0 if is_sound else 1)


@click.command("show", epilog="Example: cardforge show classic 3 -o card.png")
@click.argument("words", metavar="[DECK] CARD", nargs=-1, type=click.Path())
@click.option("-o", "--output", type=click.Path(), metavar="FILE", help="Draw it to a .png, .svg or .pdf.")
@click.option("--answer", is_flag=True, help="Show its answer.")
@click.pass_context
def show_command(ctx: click.Context, words: tuple[str, ...], output: str | None, answer: bool) -> None:
    """Draw one card in the terminal, or to a picture.

    CARD is an id or a number.
    """
    deck, card = named_card(plain_words(ctx, words, 1, 2))
    if output:
        from cardforge.app.single_sheets import save_card_picture

        save_card_picture(deck, card, output, answer=answer)
        click.echo(f"Wrote {output}")
        return
    from cardforge.app.prove import prove_card
    from cardforge.base.problems import has_errors
    from cardforge.cli.terminal_cards import echo_card, echo_results

    proved, problems = prove_card(card, deck.rules)
    echo_card(card, proved.level, deck.language)
    if answer and (card.trick or proved.answer is not None):
        click.echo(f"Answer: {card.trick}".rstrip())
        echo_results(card, [] if proved.answer is None else [proved.answer], deck.language)
    show_problems(problems)
    ctx.exit(int(has_errors(problems)))


def _split(ctx: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [one.strip() for text in given for one in text.split(",")]


def _several(ctx: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    """Checked here, not by the option's type, since the names are known only once the solver is loaded."""
    from cardforge.app.generate import names_for

    choice = click.Choice(names_for(str(parameter.name)), case_sensitive=False)
    return [choice.convert(one, parameter, ctx) for one in _split(ctx, parameter, given)]


@click.command("generate", epilog="Example: cardforge generate --count 20 --seed 7 --grade 2 -o grade2.yaml")
@click.option(
    "--count", type=click.IntRange(1, 20_000), default=20, show_default=True, help="How many cards."
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same cards.")
@click.option(
    "--kind",
    "kinds",
    metavar="KINDS",
    multiple=True,
    callback=_several,
    help="equation, roman, squares, triangles, turn, or another goal's name. Default: a mix of those five.",
)
@click.option(
    "--level", "levels", metavar="LEVELS", multiple=True, callback=_several, help="easy, medium, hard."
)
@click.option("--moves", type=click.IntRange(1, 8), metavar="N", help="How many sticks change.")
@click.option("--unique", is_flag=True, help="Only cards with one solution, its mirror images aside.")
@click.option("--most-sticks", type=_AT_LEAST_ONE, metavar="N", help="The most sticks that a card may need.")
@click.option("--grade", type=click.IntRange(1, 12), metavar="N", help="Only what this grade has met.")
@click.option("--topic", "topics", metavar="TOPICS", multiple=True, callback=_split, help=f"{TOPICS}.")
@curriculum_option
@click.option("--language", default="en", metavar="CODE", help="The deck's language: en or fil.")
@click.option("--operations", metavar="SIGNS", help="The signs to use, of + - x /. Default: +-.")
@click.option("--largest-number", type=_AT_LEAST_ONE, metavar="N", help="The largest number in an equation.")
@click.option(
    "--allow",
    metavar="NAMES",
    multiple=True,
    callback=_split,
    help="Equations that need one of these special rules.",
)
@click.option("--unlike", metavar="DECK", multiple=True, help="Leave out the cards that this deck has.")
@click.option("--title", help="The deck's title. Default: Matchstick Race, in its language.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Default: print the deck."
)
def generate_command(count: int, output: Path | None, **criteria: Any) -> None:
    """Make a deck of new, proved cards.

    Give several kinds, levels or topics, with commas between, for a mix.
    """
    from cardforge.app.deck_files import deck_file, save_deck
    from cardforge.app.generate import generate

    with progress_bar("Generating") as progress:
        deck = generate(count, progress=progress, **criteria)
    if output is None:
        click.echo(deck_file(deck), nl=False)
        return
    save_deck(deck, output)
    click.echo(
        f"Wrote {counted(count, 'card')} to {output}. To print them: cardforge build {as_typed(output)}"
    )


@click.command("import", epilog="Example: cardforge import puzzles.xlsx -o puzzles.yaml")
@click.argument("sheet")
@click.option("-o", "--output", metavar="FILE", help="The deck to write. [default: SHEET's name with .yaml]")
@click.option("--force", is_flag=True, help="Write over FILE if it exists.")
def import_command(sheet: str, output: str | None, force: bool) -> None:
    """Turn a spreadsheet into a YAML deck.

    SHEET is a .xlsx, .ods, .csv or .tsv file with a row of headings, and under it one card to a row.
    """
    from cardforge.app.deck_files import import_deck, name_for

    output = output or name_for(sheet, ".yaml")
    opened = import_deck(sheet, output, overwrite=force)
    show_problems(opened.problems)
    click.echo(f"Wrote {output}, with {counted(len(opened.deck.cards), 'card')}.")


@click.command("export", epilog="Example: cardforge export classic -o classic.xlsx")
@click.argument("deck", required=False)
@click.option(
    "-o", "--output", metavar="FILE", help="A .xlsx, .csv or .tsv file. [default: DECK's name with .xlsx]"
)
@click.option("--force", is_flag=True, help="Write over FILE if it exists.")
def export_command(deck: str | None, output: str | None, force: bool) -> None:
    """Turn a deck into a spreadsheet.

    The title, board and rules go above the cards, so `cardforge import` gives the same deck back.
    """
    from cardforge.app.deck_files import export_deck, name_for

    output = output or name_for(deck, ".xlsx")
    opened = export_deck(deck, output, overwrite=force)
    show_problems(opened.problems)
    click.echo(f"Wrote {output}, with {counted(len(opened.deck.cards), 'card')}.")


@click.command("schema", epilog="Example: cardforge schema -o deck.schema.json")
@click.option("-o", "--output", metavar="FILE", help="Write it to this file, in place of printing it.")
@click.option("--force", is_flag=True, help="Write over FILE if it exists.")
def schema_command(output: str | None, force: bool) -> None:
    """Print the deck format as a JSON Schema.

    With it, VS Code completes and checks a deck whose first line is:

    \b
    # yaml-language-server: $schema=deck.schema.json
    """
    from cardforge.app.deck_files import save_schema, schema_file

    if output is None:
        click.echo(schema_file(), nl=False)
    else:
        save_schema(Path(output), overwrite=force)
        click.echo(f"Wrote {output}")
