import errno
import io
import json
import os
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from cardforge.base.problems import CardforgeError
from cardforge.cli import console
from tests.support.reading import worded

FAULT = CardforgeError(worded("it is wrong", hint="mend it"))


def failing_with(error, *arguments, **options):
    @click.command()
    @console.json_option
    @click.pass_context
    def command(ctx, as_json):
        with console.guarded(ctx):
            raise error

    return CliRunner().invoke(command, arguments, catch_exceptions=False, **options)


@pytest.mark.parametrize(
    ("error", "status", "said"),
    [
        (FAULT, 1, "error: it is wrong; mend it\n"),
        (KeyboardInterrupt(), 130, "Stopped.\n"),
        (
            OSError(errno.ENOSPC, ""),
            1,
            "error: the disk is full; free some space, or choose a folder on another disk\n",
        ),
        (BrokenPipeError(errno.EPIPE, ""), 1, ""),
    ],
)
def test_a_failure_is_one_line(error, status, said):
    result = failing_with(error)
    assert (result.exit_code, result.stdout, result.stderr) == (status, "", said)


@pytest.mark.parametrize("error", [FAULT, PermissionError(errno.EACCES, "", "d.yaml"), MemoryError()])
def test_with_json_a_failure_is_one_object(error):
    result = failing_with(error, "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, result.stderr, answer["ok"], len(answer["problems"])) == (1, "", False, 1)


@pytest.mark.parametrize(
    ("is_terminal", "no_color", "is_coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_is_for_a_terminal_that_wants_it(monkeypatch, is_terminal, no_color, is_coloured):
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stream := Stream(is_terminal))
    with click.Context(click.Command("any")) as ctx, pytest.raises(SystemExit), console.guarded(ctx):
        raise FAULT
    assert ("\x1b[" in stream.getvalue()) == is_coloured


class Stream(io.StringIO):
    def __init__(self, is_terminal):
        super().__init__()
        self.isatty = lambda: is_terminal


@pytest.mark.parametrize(
    ("is_terminal", "wait", "is_shown"), [(True, 0, True), (True, 99, False), (False, 0, False)]
)
def test_the_bar_is_for_long_work_on_a_terminal(monkeypatch, is_terminal, wait, is_shown):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stream := Stream(is_terminal))
    monkeypatch.setattr(console, "_SECONDS_BEFORE_A_BAR", wait)
    with console.progress_bar("Proving") as report:
        for done in range(1, 5):
            report(done, 4)
    assert ("Proving" in stream.getvalue(), "100%" in stream.getvalue()) == (is_shown, is_shown)


def start(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "cardforge", *arguments], stderr=subprocess.PIPE, **options)


def test_a_console_that_is_not_utf8_gets_stand_ins(tmp_path):
    (tmp_path / "d.yaml").write_text("cardforge: 1\ncards: [{equation: 2×3−ế, move: 1}]", encoding="utf-8")
    ended = start("export", "d.yaml", cwd=tmp_path, env={**os.environ, "PYTHONIOENCODING": "cp437"})
    assert ended.returncode == 1
    assert b"2x3-e" in ended.stderr


def test_a_pipe_that_was_closed_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    ended = start("schema", stdout=writer)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (1, b"")


def test_counted():
    assert [console.counted(n, "card") for n in (1, 2000)] == ["1 card", "2,000 cards"]


def test_a_misspelt_command_gets_the_one_that_was_meant(cardforge):
    result = cardforge("biuld")
    assert result.exit_code == 2 and "Did you mean 'build'?" in result.stderr
