"""Doing something again whenever one of its files is saved."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import click

from cardforge.base.problems import CardforgeError
from cardforge.cli.console import show_problems

_SECONDS_BETWEEN_LOOKS = 0.15
# An editor that saves by renaming leaves no file for a moment. One that stays away is reported.
_LOOKS_FOR_A_MISSING_FILE = 10

_Stamps = dict[Path, tuple[int, int, int] | None]


def watch(paths: Iterable[Path] | Callable[[], Iterable[Path]], action: Callable[[], object]) -> None:
    """Runs `action` now and after every save, until Ctrl-C. A function for `paths` is asked before each run.

    Files are looked up by name each time, which also works on a USB stick or a network drive.
    """
    with suppress(KeyboardInterrupt):
        while True:
            # Stamped first, so that a save made during a long run is not lost.
            seen = _stamps(paths() if callable(paths) else paths)
            try:
                action()
            except CardforgeError as error:
                show_problems(error.problems)
            names = ", ".join(path.name for path in seen)
            click.echo(f"\nWatching {names}. Press Ctrl-C to stop.", err=True)
            saved = ", ".join(path.name for path in _wait_for_a_save(seen))
            click.echo(f"\n{time.strftime('%H:%M:%S')}  {saved} changed", err=True)


def _wait_for_a_save(seen: _Stamps) -> list[Path]:
    """The files that changed, once they have stopped changing."""
    last, quiet_looks = seen, 0
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        now = _stamps(seen)
        quiet_looks = quiet_looks + 1 if now == last else 0
        last = now
        changed = [path for path in seen if now[path] != seen[path]]
        is_missing = any(now[path] is None for path in changed)
        if changed and quiet_looks >= (_LOOKS_FOR_A_MISSING_FILE if is_missing else 1):
            return changed


def _stamps(paths: Iterable[Path]) -> _Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
