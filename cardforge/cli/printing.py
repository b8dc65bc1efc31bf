"""The commands that print: build, calibrate, decks and theme."""

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardforge.base.bundled import USUAL_CURRICULUM
from cardforge.cli.build_flags import CommandWithBuildOptions
from cardforge.cli.console import as_typed, counted, echo_json, json_option, progress_bar, show_problems

if TYPE_CHECKING:
    from collections.abc import Sequence

    from cardforge.app.build import Build
    from cardforge.app.built_files import BuiltFile
    from cardforge.base.problems import Problem

TOPICS = (
    "sums, place-value, missing-numbers, tables, fractions, roman-numerals, shapes, polygons, turns, "
    "symmetry, perimeter-and-area, patterns"
)
curriculum_option = click.option(
    "--curriculum",
    default=USUAL_CURRICULUM,
    metavar="NAME",
    show_default=True,
    help="Whose grades are meant.",
)


@click.command(
    "build",
    cls=CommandWithBuildOptions,
    first=("lesson", "class_size", "grade", "paper", "theme", "language", "folder"),
    epilog="""\b
Examples:
  cardforge build --grade 4 --lesson 40 --class 42 --paper long
  cardforge build deck.yaml --paper long --theme ink-saver""",
)
@click.argument("deck", required=False, type=click.Path())
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The kit's folder. Default: output/DECK.",
)
@click.option("--watch", "is_watching", is_flag=True, help="Build again whenever the deck is saved.")
@json_option
def build_command(
    deck: str | None, folder: Path | None, is_watching: bool, as_json: bool, **choices: Any
) -> None:
    """Make the board game, ready to print.

    DECK is a file or a bundled deck's name; without it, the classic deck is built. Every card is proved.
    """
    if is_watching and as_json:
        raise click.UsageError("--json prints one object, so it can't go with --watch")
    from cardforge.app.build import build, files_read

    def run() -> None:
        with progress_bar("Building") as progress:
            built = build(deck, folder, progress=progress, **choices)
        if as_json:
            echo_json(built.to_json())
        else:
            _summarise(built)
            show_warnings(built.problems)

    if is_watching:
        from cardforge.cli.watcher import watch

        watch(lambda: files_read(deck, **choices), run)
    else:
        run()


def show_files(heading: str, files: "Sequence[BuiltFile]") -> None:
    """A row for each file, and one for a whole folder of pictures."""
    if not files:
        return
    rows = []
    for name, group in groupby(files, lambda file: "".join(file.name.partition("/")[:2])):
        first, *others = group
        amount = counted(first.pages, "page") if first.pages else ""
        rows.append((name, counted(len(others) + 1, "file") if others else amount, first.how_to_print))
    names, amounts = (max(len(row[column]) for row in rows) for column in (0, 1))
    table = click.HelpFormatter(max_width=120)
    with table.indentation():
        table.write_dl(
            [(f"{name:{names}}  {amount:>{amounts}}", how) for name, amount, how in rows], col_max=40
        )
    click.echo(f"{heading}\n\n{table.getvalue()}", nl=False)


def show_warnings(problems: "Sequence[Problem]") -> None:
    """They come last, so that the first line is about the files."""
    if problems:
        click.echo(err=True)
    show_problems(problems)


def show_file_to_print(file: "BuiltFile", notes: "Sequence[str]") -> None:
    click.echo(f"Print this one file: {file.path} ({counted(file.pages or 0, 'page')})")
    click.echo("\n".join([file.how_to_print, *notes]))


def _summarise(built: "Build") -> None:
    kit, page = built.kit, built.kit.options.page
    name = "long bond" if page.name == "long" else page.name.capitalize()
    paper = f"{name} paper ({page.width:g} x {page.height:g} mm)"
    how = f'Print on {paper} at 100% ("Actual size"), never "Fit to page".'
    made = f"Built {kit.deck.title or 'the kit'} ({counted(len(kit.cards), 'card')}) in {built.folder}"
    if class_kit := next((file for file in built.files if file.name == "class.pdf"), None):
        show_file_to_print(class_kit, [how, "", *built.notes])
        others = [file for file in built.files if file is not class_kit]
        show_files(f"\n{made}. Its other files, should you want them:", others)
        return
    show_files(made, built.files)
    if built.notes:
        click.echo("\n" + "\n".join(built.notes))
    if any(file.is_for_paper for file in built.files):
        click.echo(f"\n{how}")


@click.command(
    "calibrate",
    cls=CommandWithBuildOptions,
    takes=lambda option: option.declared.section == "printer" or option.name == "language",
    epilog="\b\nExample: cardforge calibrate --paper long --flip short --offset 1.5,-1 --save",
)
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(path_type=Path),
    default="output",
    metavar="DIR",
    help="Default: output.",
)
@click.option("--save", is_flag=True, help="Keep the paper and printer options for every build.")
def calibrate_command(folder: Path, save: bool, **choices: Any) -> None:
    """Make a test sheet for your printer, and keep what it shows."""
    has_printer_options = any(value is not None for name, value in choices.items() if name != "language")
    if save and not has_printer_options:
        raise click.UsageError("--save needs something to keep, such as --paper long")
    from cardforge.app.options import kept_options
    from cardforge.app.single_sheets import calibrate

    sheet = calibrate(folder, save=save, **choices)
    click.echo(f"Wrote {sheet.path}. {sheet.how_to_print}")
    if has_printer_options and not save:
        click.echo("To keep these options for every build, add --save.")
    path, options = kept_options()
    kept = "".join(f"\n  {name}: {text}" for name, text in options.items())
    click.echo(f"\nSettings in {path}:{kept or ' none yet'}")


@click.command("decks", epilog="Example: cardforge decks --grade 4 --topic area")
@click.option("--grade", type=int, metavar="1-10", help="Only the decks for this grade, the best first.")
@click.option("--topic", metavar="TOPIC", help=f"Only those that practise one of: {TOPICS}.")
@curriculum_option
@json_option
def decks_command(grade: int | None, topic: str | None, curriculum: str, as_json: bool) -> None:
    """List the bundled decks, which every command takes by name."""
    from dataclasses import asdict

    from cardforge.app.catalogue import bundled_decks

    decks = bundled_decks(grade=grade, topic=topic, curriculum=curriculum)
    if as_json:
        echo_json({"decks": [asdict(deck) for deck in decks]})
        return
    for deck in decks:
        click.echo(f"{deck.name:<12} {deck.cards:>3} cards  {deck.about}")
        grades = f"Grades {deck.grades[0]} to {deck.grades[-1]}: " if deck.grades else ""
        click.echo(f"{'':24}{grades}{', '.join(deck.topics)}")
    if not decks:
        wanted = f" --grade {grade}" * bool(grade) + f" --topic {as_typed(topic)}" * bool(topic)
        click.echo(f"No bundled deck has that. Make one: cardforge generate{wanted} -o my-deck.yaml")
        return
    click.echo("\nPrint one: cardforge build NAME\nCopy one:  cardforge new my-deck.yaml --from NAME")


@click.command("theme", epilog="Example: cardforge theme ink-saver -o our-school.yaml")
@click.argument("name", default="colour")
@click.option(
    "-o",
    "--output",
    "path",
    type=click.Path(path_type=Path),
    default="theme.yaml",
    metavar="FILE",
    help="Default: theme.yaml.",
)
def theme_command(name: str, path: Path) -> None:
    """Copy a theme out, to change its colours and fonts.

    NAME is colour, ink-saver or black-and-white.
    """
    from cardforge.app.options import copy_theme

    click.echo(f'Wrote {copy_theme(path, name)}. Change it, then use it: cardforge build --theme "{path}"')
