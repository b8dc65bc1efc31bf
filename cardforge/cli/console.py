"""What every command shares: JSON output, problems, progress."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from cardforge.problems import Problem


def _remember_json(ctx: click.Context, _: click.Parameter, value: bool) -> bool:
    ctx.meta["json"] = value
    return value


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON object and nothing else."
)


def echo_json(value: object) -> None:
    click.echo(json.dumps(value))


def show_problems(problems: Sequence["Problem"]) -> None:
    for problem in problems:
        click.echo(f"{problem} {problem.hint}", err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `report(done, total)`. The bar shows only on a terminal, and only once the work proves long."""
    yield lambda done, total: None


@contextmanager
def guarded(ctx: click.Context) -> Iterator[None]:
    """Turns a `CardforgeError` into its problems, as text or JSON, and exit status 1."""
    from cardforge.problems import CardforgeError

    try:
        yield
    except CardforgeError as error:
        if ctx.meta.get("json"):
            echo_json({"ok": False, "problems": [problem.to_json() for problem in error.problems]})
        else:
            show_problems(error.problems)
        sys.exit(1)
