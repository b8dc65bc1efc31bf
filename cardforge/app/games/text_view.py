"""A game and its board as lines for a terminal."""

from collections.abc import Iterator
from itertools import groupby
from string import ascii_uppercase
from textwrap import fill

from cardforge.app.games.replays import Happenings, Replay
from cardforge.base.wording import Wording, load_wording
from cardforge.formats.recording import event_to_mapping
from cardforge.game.board import Board
from cardforge.game.events import Event
from cardforge.game.state import State
from cardforge.source.yaml.writer import inline

_WIDTH = 100
_TRACK = 30
_ACROSS, _CELL = 10, 7
_MAX_ROWS = 10


def account(game: Replay) -> str:
    """The whole game in English: each turn, the standings, and what comes next."""
    wording = load_wording("en")
    told = [fill(line, _WIDTH, subsequent_indent="    ") for line in game.account(wording)]
    return "\n".join([*told, "", *standings(game, wording), wording.say(game.state.prompt)]).lstrip("\n")


def narration(happenings: Happenings, game: Replay, wording: Wording) -> Iterator[str]:
    """A line for each token's part in what happened, and the standings if a token moved."""
    for _, of_one_token in groupby(happenings, lambda one: one.player):
        yield " ".join(wording.say(one.words) for one in of_one_token)
    if any(one.kind == "ended" or (one.end is not None and one.kind != "entered") for one in happenings):
        yield from standings(game, wording)


def event_line(event: Event) -> str:
    """The event as it stands in a game's file."""
    return inline(event_to_mapping(event))


def standings(game: Replay, wording: Wording) -> Iterator[str]:
    """A bar for each token, under the letter that marks it on the board."""
    state, record = game.state, game.record
    names = {
        token: f"{token} ({wording.say('referee.people', names=people)})" if people else token
        for token, people in ((token, record.people.get(token)) for token in state.players)
    }
    width, finish = max(map(len, names.values())), state.board.finish
    for letter, (token, name) in zip(ascii_uppercase, names.items(), strict=False):
        space = state.positions[token]
        bar = "#" * round(_TRACK * (space or 0) / finish)
        note = wording.say("referee.off_board") if space is None else f"{space}/{finish}"
        if token in state.finished:
            note += f"  {wording.say(f'referee.place.{state.finished.index(token) + 1}')}"
        yield f"  {letter} {name:{width}}  {bar:.<{_TRACK}}  {note}"


def board_lines(state: State, wording: Wording) -> Iterator[str]:
    """The spaces in rows, with the tokens' letters below. Of a long board, only the rows that have tokens."""
    board, letters = state.board, dict(zip(state.players, ascii_uppercase, strict=False))
    for first in range(0, board.spaces, _ACROSS):
        spaces = range(first, min(first + _ACROSS, board.spaces))
        tokens = [
            "".join(letters[one] for one in letters if state.positions[one] == space) for space in spaces
        ]
        if any(tokens) or board.spaces <= _ACROSS * _MAX_ROWS:
            yield _row([_label(board, space) for space in spaces])
            yield _row([here or "." for here in tokens])
    yield f"  {wording.say('referee.legend')}"


def _row(cells: list[str]) -> str:
    return "  " + "".join(f"{cell} ".ljust(_CELL) for cell in cells).rstrip()


def _label(board: Board, space: int) -> str:
    bell = board.bell_at(space)
    if bell is None:
        return f"[{space}]" if space in (0, board.finish) else str(space)
    return f"{space}{bell.label}"
