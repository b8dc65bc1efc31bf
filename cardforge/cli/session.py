"""A game at the terminal: one line in, and what came of it out. It reads a pipe as it does a keyboard."""

import math
import os
import re
import sys
import threading
import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager, nullcontext
from functools import partial

import click

from cardforge.app.games import text_view
from cardforge.app.games.host import GameHost
from cardforge.app.games.replays import Happenings
from cardforge.app.solve import check
from cardforge.base.problems import CardforgeError
from cardforge.cli.terminal_cards import echo_card, echo_results

# Save the cursor, go up a line, write over it, and put the cursor back.
_ABOVE = "\x1b7\x1b[A\r{}\x1b[K\x1b8"
_TICK = 0.2

_VERDICTS = {
    **dict.fromkeys(("y", "yes", "solved", "oo"), True),
    **dict.fromkeys(("n", "no", "failed", "hindi"), False),
}
_ANSWERS_TOO = ("yes", "oo", "no", "hindi")


def now() -> float:
    return time.time()


class Session:
    def __init__(self, host: GameHost) -> None:
        self._host, self._say = host, host.wording.say
        self._heading, self._card_shown = "", 0
        # Whether the last thing that was to be saved could not be.
        self._is_behind = False
        actions: dict[str, Callable[[], object]] = {
            "d draw": self._judge_drawing,
            "h hint": self._hint,
            "a answer": self._answer,
            "p pause": lambda: host.pause(host.card is not None and not host.is_paused),
            "b board": self._board,
            "u undo": self._undo,
            "bell": lambda: self._tell(host.end_lesson()),
            "? help": partial(self._echo, "referee.keys"),
        }
        self._keys = {key: action for keys, action in actions.items() for key in keys.split()}

    def run(self) -> None:
        host, file = self._host, str(self._host.path)
        self._echo("referee.resumed" if host.record.events else "referee.new", file=file)
        self._standings()
        try:
            while (typed := self._ask()) is not None and typed.lower() not in ("q", "quit", "exit"):
                if not (typed or host.state.needs):
                    break
                events = host.record.events
                is_saved = self._try(partial(self._act, typed))
                self._is_behind = not is_saved or (self._is_behind and host.record.events == events)
        finally:
            self._try(host.stop_clock)
        if self._is_behind:
            self._echo("referee.not_saved", file=file)
            sys.exit(1)
        self._echo("referee.saved" if host.state.needs else "referee.done", file=file)

    def _try(self, action: Callable[[], object]) -> bool:
        """Shows why an action was refused. Returns False only where that was for want of saving it."""
        try:
            action()
        except CardforgeError as error:
            for problem in error.problems:
                click.secho("\n".join(filter(None, problem.words(self._host.wording))), fg="red")
            # Only a problem with the game's file has a place; the rest are slips of the keys.
            return not any(problem.where for problem in error.problems)
        return True

    def _ask(self) -> str | None:
        host, state, card = self._host, self._host.state, self._host.card
        if self._heading != (heading := self._say(state.heading)) and state.needs:
            self._heading = heading
            click.secho(f"\n== {heading} ==", bold=True)
        if card and self._card_shown != state.cards_drawn:
            click.echo()
            echo_card(card.card, card.level, host.wording.language)
            self._card_shown = state.cards_drawn
            self._try(partial(host.pause, paused=False))
            if not host.waits_for_go:
                self._try(host.start_clock)
        click.secho(f"\n{self._say(state.prompt)}", bold=True)
        needs = "own" if card and card.card.has_own_question else state.needs or "over"
        asked = "yes_or_no" if host.asks_yes_or_no else needs
        keys = self._say(f"referee.ask.{asked}", player=state.waiting[:1] or "")
        click.secho(keys, dim=True)
        if card and host.calls_numbers and not host.notes.called:
            self._echo(f"referee.ask.{'go' if host.waits_for_go else 'call'}")
        is_timed = card and not state.rules.led
        if is_timed:
            click.echo(self._time())
        click.echo("> ", nl=False)
        with ticking(self._seconds_left, self._time) if is_timed and _can_tick() else nullcontext():
            typed = _read_line()
        return typed and "".join(filter(str.isprintable, " ".join(typed.split())))

    def _act(self, typed: str) -> None:
        host, plain = self._host, unicodedata.normalize("NFKC", typed).lower()
        words = re.findall(r"[^\s,]+", plain)
        if plain in self._keys:
            self._keys[plain]()
        elif typed.startswith("=") and host.card and host.card.card.has_own_question:
            # Her answer may be "No" or "b", which are keys here.
            self._judge(typed[1:])
        elif not typed and host.card and host.waits_for_go:
            host.start_clock()
        elif not typed and host.card and host.calls_numbers:
            self._echo("play.whole.called", n=host.call_number())
        elif not typed:
            self._tell(host.roll_all() if host.state.needs == "roll" else ())
        elif host.asks_yes_or_no and plain in _ANSWERS_TOO:
            self._judge(typed)
        elif words and all(word in _VERDICTS for word in words):
            for word in words if self._are_awaited(words) else ():
                self._tell(host.attempt(_VERDICTS[word]))
        elif host.is_attempt(plain):
            self._judge(typed)
        elif words and all(re.fullmatch("[0-9]{1,3}", word) for word in words):
            self._tell(host.roll_all(map(int, words)) if self._are_awaited(words) else ())
        else:
            self._echo("referee.unknown", typed=typed[:40] if typed.isprintable() else "")

    def _are_awaited(self, values: Sized) -> bool:
        """One value for each token that is awaited, so that a slip can't run on into the next turn."""
        if len(values) > (awaited := max(1, len(self._host.state.waiting))):
            self._echo("referee.too_many", n=awaited)
        return len(values) <= awaited

    def _tell(self, happenings: Happenings) -> None:
        _echo_lines(text_view.narration(happenings, self._host.game, self._host.wording))

    def _seconds_left(self) -> int:
        return math.ceil(round(self._host.countdown.left, 1))

    def _time(self) -> str:
        left = self._seconds_left()
        key = "out" if not left else "running" if self._host.countdown.is_running else "paused"
        return self._say(f"referee.clock.{key}", time=f"{left // 60}:{left % 60:02}")

    def _judge(self, answer: str) -> None:
        """A wrong answer costs only time. Typing takes time too, so a late one is left to the teacher."""
        host = self._host
        verdict = check(host.card_in_play().card, answer, host.wording.language)
        click.echo(verdict.reason)
        if verdict.right and host.objection:
            self._echo(f"referee.{host.objection}")
        elif verdict.right:
            self._tell(host.attempt(True))

    def _judge_drawing(self) -> None:
        self._host.card_in_play()
        self._echo("referee.draw")
        self._judge("\n".join(iter(lambda: (_read_line() or "").rstrip(), "")))

    def _hint(self) -> None:
        if hint := self._host.hint():
            self._echo("referee.hint", n=self._host.notes.hints or 0, hint=hint)
        else:
            self._echo("referee.no_hint")

    def _answer(self) -> None:
        proved = self._host.show_answer()
        if proved.card.trick:
            click.echo(proved.card.trick)
        if proved.answer:
            echo_results(proved.card, [proved.answer], self._host.wording.language)

    def _undo(self) -> None:
        for event in reversed(self._host.take_back()):
            self._echo("referee.undone", event=text_view.event_line(event))
        self._card_shown = 0
        self._standings()

    def _board(self) -> None:
        _echo_lines([*text_view.board_lines(self._host.state, self._host.wording), ""])
        self._standings()

    def _standings(self) -> None:
        _echo_lines(text_view.standings(self._host.game, self._host.wording))

    def _echo(self, key: str, **values: str | int) -> None:
        click.echo(self._say(key, **values))


def _echo_lines(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)


def _read_line() -> str | None:
    """None at the end of the input. What comes down a pipe is echoed, so that the transcript reads well."""
    if sys.stdin.isatty():
        line = sys.stdin.readline()
    else:
        line = sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace")
    if not (line and sys.stdin.isatty()):
        click.echo("".join(filter(str.isprintable, line)))
    return line.rstrip("\r\n") if line else None


def _can_tick() -> bool:
    """Whether someone is typing at a terminal that can move its cursor."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from ctypes import windll

        # The classic console moves its cursor only when asked to: wrap lines, and obey escape codes.
        return bool(windll.kernel32.SetConsoleMode(windll.kernel32.GetStdHandle(-11), 0b111))
    return True


@contextmanager
def ticking(seconds_left: Callable[[], int], line: Callable[[], str]) -> Iterator[None]:
    """Keeps the line above the cursor up to date, and sounds the terminal's bell as time runs out."""
    done = threading.Event()

    def tick() -> None:
        shown = seconds_left()
        while shown and not done.wait(_TICK):
            if shown != (shown := seconds_left()):
                click.echo(_ABOVE.format(line()) + ("" if shown else "\a"), nl=False, color=True)

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
