"""What every command shares: JSON output, problems, progress, and ending cleanly."""

import codecs
import errno
import io
import json
import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

import click

from cardforge.base.phrase import phrase

if TYPE_CHECKING:
    from cardforge.base.problems import Problem

INTERRUPTED = 130
_SECONDS_BEFORE_A_BAR = 0.5
_BAR_STEPS = 100
_STAND_INS = {
    **dict.fromkeys("−–—‐‑─", "-"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    "×": "x",
    "÷": "/",
    "≠": "!=",
    "→": "->",
    "₱": "P",
    "·": ".",
    "•": "*",
}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """The nearest ASCII for a character that the console lacks."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character) or plain or "?" * (not unicodedata.combining(character)), error.start + 1


codecs.register_error("cardforge", _stand_in)


def _remember_json(ctx: click.Context, _: click.Parameter, value: bool) -> bool:
    ctx.meta["json"] = value
    return value


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON object and nothing else."
)


def echo_json(value: object) -> None:
    click.echo(json.dumps(value))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def as_typed(path: object) -> str:
    """For a command that the user is to type."""
    return f'"{path}"' if any(mark in str(path) for mark in " &;()'") else str(path)


def show_problems(problems: Sequence["Problem"]) -> None:
    from cardforge.cli.problem_display import display

    encoding = getattr(sys.stderr, "encoding", None) or "utf-8"
    for problem in problems:
        shown = display(problem, encoding)
        click.echo(shown + "\n" * ("\n" in shown), err=True)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `report(done, total)`. The bar shows only on a terminal, and only once the work proves long."""
    due = time.monotonic() + _SECONDS_BEFORE_A_BAR
    bar = click.progressbar(length=_BAR_STEPS, label=label, file=sys.stderr, show_eta=False, width=30)
    is_wanted = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
    with ExitStack() as shown:

        def report(done: int, total: int) -> None:
            if is_wanted and not bar.entered and done < total and time.monotonic() >= due:
                shown.enter_context(bar)
            if bar.entered and (steps := _BAR_STEPS * done // max(total, 1) - bar.pos):
                bar.update(steps)

        yield report


@contextmanager
def as_wrong_usage() -> Iterator[None]:
    """Turns a problem with a flag's value into click's own error, which has the exit status 2."""
    from cardforge.base.problems import CardforgeError

    try:
        yield
    except CardforgeError as error:
        raise click.BadParameter("; ".join(filter(None, error.problems[0].words()))) from None


@contextmanager
def guarded(ctx: click.Context) -> Iterator[None]:
    """Ends a command that fails with its problems, as text or JSON, and never with a traceback."""
    from cardforge.base.problems import CardforgeError, Problem, os_problem

    _suit_the_console(ctx)
    try:
        yield
    except CardforgeError as error:
        _fail(ctx, error.problems)
    except KeyboardInterrupt:
        click.echo("\nStopped." if sys.stderr.isatty() else "Stopped.", err=True)
        sys.exit(INTERRUPTED)
    except MemoryError:
        _fail(
            ctx,
            [Problem(phrase("problem.out_of_memory"))],
        )
    except OSError as error:
        _drop_unwritable_output()
        # Windows calls a pipe that its reader closed an invalid argument.
        if error.errno == errno.EPIPE or (
            error.errno == errno.EINVAL and os.name == "nt" and not error.filename
        ):
            sys.exit(1)
        _fail(ctx, [os_problem(error)])


def _suit_the_console(ctx: click.Context) -> None:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        ctx.color = False
    # A program that is started with no input has None for it.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO(), "utf-8")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="cardforge")


def _fail(ctx: click.Context, problems: Sequence["Problem"]) -> None:
    try:
        if ctx.meta.get("json"):
            echo_json({"ok": False, "problems": [problem.to_json() for problem in problems]})
        else:
            show_problems(problems)
    except OSError:
        _drop_unwritable_output()
    sys.exit(1)


def _drop_unwritable_output() -> None:
    """Python would try it again as it exits, and complain."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
