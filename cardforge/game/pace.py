"""What a simulation assumes about the players and the clock."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple, TypeAlias

from cardforge.base.phrase import Phrase, phrase
from cardforge.game.rules import Rules

USUAL_SOLVE_RATE = 0.6
LESSON_MINUTES = 45
USUAL_CLASS = 40
MAX_HANDLING, MAX_PER_STICK = 3600, 60
# What a lesson's plan allows for laying out one stick. It is an estimate, not measured in a classroom.
LAYING_SECONDS = 2.0

# One for all, one for each seat in the order of play, or one for each level.
SolveRate: TypeAlias = float | Sequence[float] | Mapping[str, float]


class Challenge(NamedTuple):
    """A card as the odds see it: its time limit, its level and the sticks that must be laid out."""

    seconds: int
    level: str = ""
    sticks: int = 0


@dataclass(frozen=True, slots=True)
class Pace:
    """`solve_time` is the share of its limit that a solved card takes, on average.

    `handling` is the seconds that each card costs in rolling, laying out, judging and moving.
    `per_stick` is the seconds that each of a card's sticks adds to that.
    """

    solve_rate: SolveRate = USUAL_SOLVE_RATE
    solve_time: float = 0.6
    handling: int = 15
    per_stick: float = 0

    def assuming(
        self,
        solve_rate: SolveRate | None = None,
        solve_time: float | None = None,
        handling: int | None = None,
    ) -> "Pace":
        """A copy with the values that are given. A given `handling` includes the laying out."""
        return Pace(
            self.solve_rate if solve_rate is None else solve_rate,
            self.solve_time if solve_time is None else solve_time,
            *((self.handling, self.per_stick) if handling is None else (handling, 0)),
        )

    def changed(self) -> dict[str, object]:
        """The values that differ from the usual ones, by name."""
        usual = asdict(Pace())
        return {name: value for name, value in asdict(self).items() if value != usual[name]}

    def words(self, rules: Rules) -> Phrase:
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
        way = ("led" if rules.led else "shared") if rules.together else "own"
        timing = phrase(f"game.pace.{way}", share=_percent(self.solve_time))
        key = "game.pace.assumed_by_stick" if self.per_stick else "game.pace.assumed"
        return phrase(key, solving=solving, timing=timing, n=self.handling, per_stick=self.per_stick)

    def chance(self, seat: int, card: Challenge) -> float:
        """A level or a seat that has no rate of its own has the usual one."""
        rate = self.solve_rate
        if isinstance(rate, Mapping):
            return rate.get(card.level, USUAL_SOLVE_RATE)
        if isinstance(rate, Sequence):
            return rate[seat] if seat < len(rate) else USUAL_SOLVE_RATE
        return rate

    def handling_of(self, card: Challenge) -> int:
        return self.handling + round(self.per_stick * card.sticks)

    def seconds(self, card: Challenge, ends_early: bool) -> range:
        """The times that the card may take, handling included. All are equally likely."""
        usual = max(1, round(card.seconds * self.solve_time)) if ends_early else card.seconds
        leeway = min(usual, card.seconds - usual)
        middle = self.handling_of(card) + usual
        return range(middle - leeway, middle + leeway + 1)


def _percent(share: float) -> str:
    return f"{share * 100:g}%"
