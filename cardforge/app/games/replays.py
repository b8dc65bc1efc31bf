"""Playing a recorded game through the engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.wording import Wording
from cardforge.formats.recording import Recording
from cardforge.formats.recording_parser import parse_recording
from cardforge.game.engine import begin, step
from cardforge.game.events import Happening, RuleBroken
from cardforge.game.state import State
from cardforge.source.files import read_bytes

# What one event brought about, and what each of a game's did.
Happenings = tuple[Happening, ...]
History = tuple[Happenings, ...]


@dataclass(frozen=True, slots=True)
class Replay:
    """A game as it stands after its last event."""

    record: Recording
    state: State
    history: History

    def to_json(self) -> dict[str, object]:
        state = self.state
        return {
            "order": state.order and list(state.order),
            "positions": dict(state.positions),
            "finished": list(state.finished),
            "next": state.needs and {"player": state.waiting[0], "needs": state.needs},
        }

    def account(self, wording: Wording) -> Iterator[str]:
        """The game in words: a heading for each round, and a line for each turn."""
        for heading, turns in self._rounds(wording).items():
            yield heading
            yield from (f"  {' '.join(turn)}" for turn in turns)

    def _rounds(self, wording: Wording) -> dict[str, list[list[str]]]:
        rounds: dict[str, list[list[str]]] = {}
        state, speaking_of = begin(self.record.players, self.record.board, self.record.rules), None
        for event in self.record.events:
            turns = rounds.setdefault(wording.say(state.heading), [])
            begins_turn = not turns or state.stage in ("order", "roll", "tie")
            state, happenings = step(state, event)
            for one in happenings:
                if begins_turn or one.player != speaking_of:
                    turns.append([])
                turns[-1].append(wording.say(one.words))
                begins_turn, speaking_of = False, one.player
        return rounds


def replay(path: str | PathLike[str]) -> Replay:
    """The game in a file. Raises `CardforgeError` for a fault in it, or an event that breaks a rule."""
    return play_through(parse_recording(read_bytes(Path(path)), str(Path(path))))


def play_through(record: Recording) -> Replay:
    state, history = begin(record.players, record.board, record.rules), []
    for index, event in enumerate(record.events):
        try:
            state, happenings = step(state, event)
        except RuleBroken as broken:
            where = record.event_nodes[index].where if record.event_nodes else None
            cause = phrase("problem.game.refused", fault=broken.fault, rule=broken.rule)
            raise CardforgeError(Problem(cause, where)) from None
        history.append(happenings)
    return Replay(record, state, tuple(history))
