"""What a simulation assumes about the players and the clock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cardforge.phrase import Phrase, phrase

USUAL_SOLVE_RATE = 0.6
LESSON_MINUTES = 45
USUAL_CLASS = 40

# One for all, one for each seat in the order of play, or one for each level.
SolveRate: TypeAlias = float | Sequence[float] | Mapping[str, float]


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

    def words(self, together: bool) -> Phrase:
        rate = self.solve_rate
        if isinstance(rate, Mapping):
            shares = tuple(
                phrase(f"game.pace.level.{level}", share=_percent(one)) for level, one in rate.items()
            )
            solving = phrase("game.pace.by_level", shares=shares)
        elif isinstance(rate, Sequence):
            solving = phrase("game.pace.by_seat", shares=tuple(map(_percent, rate)))
        else:
            solving = phrase("game.pace.alike", share=_percent(rate))
        timing = phrase("game.pace.shared" if together else "game.pace.own", share=_percent(self.solve_time))
        return phrase("game.pace.assumed", solving=solving, timing=timing, n=self.handling)

    def chance(self, seat: int, card: Challenge) -> float:
        rate = self.solve_rate
        if isinstance(rate, Mapping):
            return rate[card.level]
        return rate[seat] if isinstance(rate, Sequence) else rate

    def seconds(self, card: Challenge, ends_early: bool) -> range:
        """How long the card may take, each time as likely as the next."""
        usual = max(1, round(card.seconds * self.solve_time)) if ends_early else card.seconds
        leeway = min(usual, card.seconds - usual)
        return range(self.handling + usual - leeway, self.handling + usual + leeway + 1)


def _percent(share: float) -> str:
    return f"{share * 100:g}%"
