"""The countdown for a card, which ticks on the line above the prompt while an answer is typed."""

import math
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

# Save the cursor, go up a line, write over it, and put the cursor back.
_ABOVE = "\x1b7\x1b[A\r{}\x1b[K\x1b8"
_TICK = 0.2


def can_tick() -> bool:
    """Whether someone is typing at a terminal that can move its cursor."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from ctypes import windll

        # The classic console moves its cursor only when asked to: wrap lines, and obey escape codes.
        return bool(windll.kernel32.SetConsoleMode(windll.kernel32.GetStdHandle(-11), 0b111))
    return True


class Countdown:
    def __init__(self, seconds: int) -> None:
        self._end = time.monotonic() + seconds
        self._paused_at: float | None = None

    @property
    def left(self) -> int:
        return max(0, math.ceil(self._end - (self._paused_at or time.monotonic())))

    @property
    def is_paused(self) -> bool:
        return self._paused_at is not None

    def pause_or_resume(self) -> None:
        now = time.monotonic()
        self._end += now - (self._paused_at or now)
        self._paused_at = None if self.is_paused else now

    @contextmanager
    def ticking(self, line: Callable[[], str]) -> Iterator[None]:
        """Keeps the line above the cursor up to date, and sounds the terminal's bell as time runs out."""
        done = threading.Event()

        def tick() -> None:
            shown = self.left
            while shown and not done.wait(_TICK):
                if shown != (shown := self.left):
                    click.echo(_ABOVE.format(line()) + ("" if shown else "\a"), nl=False, color=True)

        ticker = threading.Thread(target=tick, daemon=True)
        ticker.start()
        try:
            yield
        finally:
            done.set()
            ticker.join()
