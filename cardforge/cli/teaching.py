"""The command that makes a lesson on a topic."""

from pathlib import Path
from typing import Any

import click

from cardforge.cli.build_flags import CommandWithBuildOptions
from cardforge.cli.console import as_typed, echo_json, json_option
from cardforge.cli.printing import show_file_to_print, show_files, show_warnings

_LOOKS = ("paper", "margin", "theme", "school", "logo", "sticks")


@click.command(
    "lesson",
    cls=CommandWithBuildOptions,
    takes=lambda option: option.name in _LOOKS,
    usual={"theme": "black-and-white", "sticks": "popsicle"},
    first=("is_listing", "grade", "topic", "class_size", "minutes", "paper", "language"),
    epilog="""\b
Example:
  cardforge lesson --grade 4 --topic perimeter --class 42 --paper long""",
)
@click.argument("source", metavar="[FILE]", required=False, type=click.Path(path_type=Path))
@click.option("--grade", type=int, metavar="N", help="The grade.")
@click.option("--topic", metavar="TOPIC", help="One of that grade's topics.")
@click.option("--list", "is_listing", is_flag=True, help="List the lessons, or those of one grade.")
@click.option("--class", "class_size", type=int, metavar="N", help="Pupils in the class. Default: 40.")
@click.option("--minutes", type=int, metavar="30-60", help="From bell to bell. Default: 45.")
@click.option(
    "--week", type=int, default=1, metavar="N", help="The same lesson with fresh tasks. Default: 1."
)
@click.option("--language", metavar="en|fil", help="Default: en.")
@click.option(
    "--projector", "--slides", is_flag=True, help="Make slides too, and print no sheets for groups."
)
@click.option("--log", is_flag=True, help="Make the teacher's words a Word file too, to edit and hand in.")
@click.option(
    "--copy", type=click.Path(path_type=Path), metavar="FILE", help="Copy the lesson out, to change it."
)
@click.option(
    "-o",
    "--output",
    "path",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Default: in output/lessons.",
)
@json_option
def lesson_command(
    grade: int | None, topic: str | None, is_listing: bool, copy: Path | None, as_json: bool, **choices: Any
) -> None:
    """Make a lesson on a topic, as one PDF.

    It has the teacher's pages, a sheet for each group and an exit slip for each pupil.
    FILE is a lesson of your own, in place of --grade and --topic.
    """
    if is_listing:
        _list(grade, choices["language"] or "en", as_json)
    elif grade is None and not (topic or choices["source"]):
        raise click.UsageError("name a lesson with --grade and --topic; --list shows them all")
    elif copy and choices["source"]:
        raise click.UsageError("--copy takes a bundled lesson, by --grade and --topic, and no FILE")
    elif copy:
        from cardforge.app.lessons.shelf import copy_lesson

        copy_lesson(grade, topic, copy)
        words = f"Wrote {copy}. Change it, then print it: cardforge lesson {as_typed(copy)}"
        echo_json({"ok": True, "file": str(copy)}) if as_json else click.echo(words)
    else:
        from cardforge.app.lessons.printing import lesson

        printed = lesson(grade, topic, **choices)
        if as_json:
            echo_json(printed.to_json())
            return
        to_print, *others = printed.files
        show_file_to_print(
            to_print, ["", f"Grade {printed.plan['grade']}: {printed.plan['name']}.", *printed.notes]
        )
        show_files("\nBeside it:", others)
        show_warnings(printed.problems)


def _list(grade: int | None, language: str, as_json: bool) -> None:
    from cardforge.app.lessons.shelf import bundled_lessons

    heads = bundled_lessons(grade=grade, language=language)
    if as_json:
        echo_json({"lessons": [head._asdict() for head in heads]})
        return
    table = click.HelpFormatter(max_width=120)
    if heads:
        table.write_dl([(f"Grade {head.grade}  {head.topic}", head.objective) for head in heads], col_max=40)
    click.echo(table.getvalue() or f"Grade {grade} has no lesson.\n")
    click.echo("Make one: cardforge lesson --grade N --topic TOPIC")
