"""A recorded game, and the YAML that reads back equal."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from cardforge.base.problems import Problem
from cardforge.base.tree import Node
from cardforge.formats.deck.writer import board_to_mapping, rules_to_mapping
from cardforge.formats.format_version import FORMAT_VERSION
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.events import Attempt, Event, Roll
from cardforge.game.rules import Rules
from cardforge.source.yaml.writer import inline, to_yaml


@dataclass(frozen=True, slots=True)
class DrawnCard:
    """What a host noted about one card of a game. A figure that it did not note is None.

    `puzzle` is the fingerprint by which the card is known again, since an `id` may be just its position.
    `seconds` is how long its clock ran, not counting a run that began at `running` and is still going on.
    `running` and `judged` are in seconds since 1970. `marks` are the tokens ticked as having solved it,
    `called` the pupil who answers for each team of a whole class, and `rolls` is how many of the rolls before
    it were made with one press. An answer that was `shown_late` came after the pupils had given theirs.
    """

    id: str
    kind: str = ""
    level: str = ""
    limit: int | None = None
    puzzle: str = ""
    seconds: float | None = None
    hints: int | None = None
    answer_shown: bool = False
    shown_late: bool = False
    marks: tuple[str, ...] = ()
    called: int | None = None
    rolls: int | None = None
    running: float | None = None
    judged: int | None = None


@dataclass(frozen=True, slots=True)
class Recording:
    """`people` names those who play a token. `deck` and `seed` settle the cards and their order.

    `deck` is a bundled deck's name or a path from the game's folder, and empty for the classic deck.
    `drawn` is keyed by the count of cards drawn, from 1. `pupils` is set where a whole class plays in teams.
    """

    players: tuple[str, ...]
    events: tuple[Event, ...] = ()
    board: Board = CLASSIC_BOARD
    rules: Rules = field(default_factory=Rules)
    people: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    deck: str = ""
    seed: int = 0
    name: str = ""
    date: str = ""
    pupils: int | None = None
    paused: bool = False
    drawn: Mapping[int, DrawnCard] = field(default_factory=dict)
    event_nodes: tuple[Node, ...] = field(default=(), compare=False, repr=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False, repr=False)


def event_to_mapping(event: Event) -> dict[str, object]:
    if isinstance(event, Roll):
        return {"player": event.player, "roll": event.value}
    if isinstance(event, Attempt):
        return {"player": event.player, "card": "solved" if event.solved else "failed"}
    return {"lesson": "over"}


def drawn_to_mapping(card: DrawnCard) -> dict[str, object]:
    """The keys that differ from their defaults."""
    return {key.name: value for key in fields(card) if (value := getattr(card, key.name)) != key.default}


def recording_to_yaml(recording: Recording) -> str:
    """One card or event to a line. The board is always written out, so that the file stands alone."""
    heading = {
        "cardforge": FORMAT_VERSION,
        "name": recording.name,
        "date": recording.date,
        "players": recording.players,
        "people": recording.people,
        "pupils": recording.pupils,
        "deck": recording.deck,
        "seed": recording.seed,
        "board": board_to_mapping(recording.board),
        "rules": rules_to_mapping(recording.rules),
        "paused": recording.paused,
    }
    drawn = "".join(f"  {n}: {inline(drawn_to_mapping(card))}\n" for n, card in recording.drawn.items())
    events = "".join(f"\n  - {inline(event_to_mapping(event))}" for event in recording.events)
    text = to_yaml({key: value for key, value in heading.items() if value})
    return text + (drawn and f"drawn:\n{drawn}") + f"events:{events or ' []'}\n"
