"""What a simulation assumes about the players and the clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

USUAL_SOLVE_RATE = 0.6
LESSON_MINUTES = 45

# One for all, one for each seat in the order of play, or one for each level.
SolveRate: TypeAlias = float | tuple[float, ...] | Mapping[str, float]


class Challenge(NamedTuple):
    """All of a card that bears on the length of a game."""

    seconds: int
    level: str = ""


@dataclass(frozen=True, slots=True)
class Pace:
    """`solve_time` is the share of its limit that a solved card takes, on average.

    `handling` is the seconds that each card costs in rolling, laying out, judging and moving.
    """

    solve_rate: SolveRate = USUAL_SOLVE_RATE
    solve_time: float = 0.6
    handling: int = 15

    @property
    def is_by_level(self) -> bool:
        return isinstance(self.solve_rate, Mapping)

    def chance(self, seat: int, card: Challenge) -> float:
        rate = self.solve_rate
        if isinstance(rate, Mapping):
            return rate.get(card.level, USUAL_SOLVE_RATE)
        return rate[seat] if isinstance(rate, tuple) else rate

    def seconds(self, card: Challenge, ends_early: bool) -> range:
        """How long the card may take, each time as likely as the next."""
        usual = round(card.seconds * self.solve_time) if ends_early else card.seconds
        leeway = min(usual, card.seconds - usual)
        return range(self.handling + usual - leeway, self.handling + usual + leeway + 1)
