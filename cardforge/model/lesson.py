"""The plan of a lesson for a whole class."""

from dataclasses import dataclass

from cardforge.base.phrase import Phrase
from cardforge.game.classroom import Activity, Table, Team
from cardforge.game.pace import Challenge
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Level
from cardforge.puzzles.solver import sticks_to_lay as sticks_to_lay


@dataclass(frozen=True, slots=True)
class CardSet:
    """The cards that one table plays with. `level` is None where the class is not grouped by ability."""

    cards: tuple[ProvedCard, ...]
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    """One lesson, from bell to bell. The board, the rules and the pace are those of the kit's deck.

    A class sits either at `tables`, each with its entry of `sets`, or in `teams` that share one set.
    `tries` is the mean number of cards that a pupil works on, and `in_time` the share of games that end.
    With `cards_wanted` cards in a set, 9 games in 10 see none twice.
    `clock` is the time to which slower cards were cut, so that enough of them are played.
    """

    tables: tuple[Table, ...]
    teams: tuple[Team, ...]
    sets: tuple[CardSet, ...]
    activities: tuple[Activity, ...]
    tries: float
    in_time: float
    cards_wanted: int
    clock: int | None = None
    topics: tuple[Phrase, ...] = ()

    @property
    def pupils(self) -> int:
        return sum(seat.pupils for seat in self.tables or self.teams)

    @property
    def minutes(self) -> int:
        return self.activities[-1].end

    @property
    def tokens(self) -> int:
        """The tokens on one board."""
        return len(self.teams) or self.tables[0].tokens

    @property
    def groups(self) -> int:
        """The groups of all the teams."""
        return sum(len(team.groups) for team in self.teams)

    @property
    def sticks(self) -> int:
        """The sticks of one token or group: enough for any card."""
        return max(sticks_to_lay(proved.card.puzzle) for one in self.sets for proved in one.cards)

    @property
    def most_sheets(self) -> int:
        """The paper that a class may take: at tables 36 sheets for 42 pupils, and 48 for 57."""
        return 6 + self.pupils // 3 if self.teams else self.pupils * 6 // 7

    @property
    def cards_lacking(self) -> int:
        """How many more cards the smallest set needs to avoid repeats."""
        return max(0, self.cards_wanted - min(len(one.cards) for one in self.sets))


def challenge_of(proved: ProvedCard) -> Challenge:
    return Challenge(proved.seconds, proved.level, sticks_to_lay(proved.card.puzzle))
