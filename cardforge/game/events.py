"""What goes into the engine, and what comes out."""

from dataclasses import asdict, dataclass
from typing import Literal, TypeAlias

from cardforge.base.phrase import Phrase, phrase


@dataclass(frozen=True, slots=True)
class Roll:
    player: str
    value: int


@dataclass(frozen=True, slots=True)
class Attempt:
    """How a token did on the card in play."""

    player: str
    solved: bool


@dataclass(frozen=True, slots=True)
class LessonOver:
    """The school bell: the round is played out, and the furthest token wins."""


Event: TypeAlias = Roll | Attempt | LessonOver

Kind = Literal[
    "rolled",  # player, number
    "tied",  # players
    "ordered",  # players
    "entered",  # player, end
    "drew",  # player
    "drew_for_all",
    "solved",  # player
    "failed",  # player
    "moved",  # player, start, end
    "bounced",  # player, start, end
    "went_back",  # player, start, end
    "restarted",  # player, start, end
    "held",  # player, start: the move would pass an exact finish
    "rang",  # player, start
    "circled",  # player, start: under the together rule a bell is obeyed once a round
    "finished",  # player
    "placed",  # player, number
    "last_round",
    "lesson_ended",  # between rounds, so that none is left to play
    "ended",  # player: the winner
]


@dataclass(frozen=True, slots=True)
class Happening:
    """One thing that an event brought about. Wherever `end` is set, the token now stands there."""

    kind: Kind
    player: str = ""
    number: int | None = None
    start: int | None = None
    end: int | None = None
    players: tuple[str, ...] = ()

    @property
    def words(self) -> Phrase:
        values = {name: value for name, value in asdict(self).items() if value not in (None, "", ())}
        key = f"placed.{self.number}" if self.kind == "placed" else self.kind
        return phrase(f"game.happened.{key}", **values)


class RuleBroken(Exception):  # noqa: N818 - says what happened better than "RuleError"
    """An event that the rules don't allow: what is wrong with it, and the rule that says so."""

    def __init__(self, fault: Phrase, rule: Phrase) -> None:
        super().__init__(fault, rule)
        self.fault, self.rule = fault, rule
