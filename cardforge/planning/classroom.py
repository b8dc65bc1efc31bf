"""A class at its tables, a lesson by the minute, and which cards go on whose worksheet."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from cardforge.game.pace import LESSON_MINUTES
from cardforge.game.rules import MAX_PEOPLE, MAX_TOKENS, MIN_TOKENS, Rules
from cardforge.model.deck import ProvedCard

# The minutes of a lesson that are not play: the fewest that will do, and the most that are of use.
MIN_SPARE, _MAX_SPARE = 5, 12
_MIN_INVENTING, _USUAL_INVENTING = 4, 15
GROUP_SIZE = 3
MAX_PUPILS = 200
SHORTEST_LESSON, LONGEST_LESSON = 15, 180
# A lesson on a topic: the minutes of each activity in the shortest, a usual one, and the longest.
TOPIC_MINUTES = (30, LESSON_MINUTES, 60)
_TOPIC_ACTIVITIES = {
    "review": (1, 3, 4),
    "purpose": (1, 2, 3),
    "example": (3, 5, 7),
    "practice": (8, 14, 22),
    "race": (8, 10, 10),
    "discuss": (5, 6, 8),
    "exit": (3, 4, 5),
    "finish": (1, 1, 1),
}
_TO_A_SHEET, _ROWS_OF_SEATS = 4, 4


class Table(NamedTuple):
    """With no seat for a judge, its players judge in turn."""

    pupils: int
    tokens: int
    has_judge: bool = False

    @property
    def groups(self) -> list[int]:
        """How many share each sheet of puzzles: two pairs, where they can."""
        full, rest = divmod(self.pupils, _TO_A_SHEET)
        return (
            [_TO_A_SHEET] * (full - 1) + [3, 2] if rest == 1 else [_TO_A_SHEET] * full + [rest] * bool(rest)
        )

    @property
    def pairs(self) -> int:
        return self.pupils - self.has_judge - self.tokens

    @property
    def singles(self) -> int:
        return self.tokens - self.pairs


class Team(NamedTuple):
    """One token of a whole-class game. `groups` has the size of each group that shares a set of sticks."""

    groups: tuple[int, ...]

    @property
    def pupils(self) -> int:
        return sum(self.groups)


class Seating(NamedTuple):
    """A class sits either at `tables`, each with a game of its own, or in `teams` that play one game."""

    tables: tuple[Table, ...] = ()
    teams: tuple[Team, ...] = ()

    @property
    def pupils(self) -> int:
        return sum(seat.pupils for seat in self.tables or self.teams)

    @property
    def tokens(self) -> int:
        """The most tokens on one board."""
        return len(self.teams) or self.tables[0].tokens

    @property
    def token_counts(self) -> list[int]:
        """Each number of tokens that some board has."""
        return sorted({table.tokens for table in self.tables} or {self.tokens})

    @property
    def dice(self) -> int:
        return len(self.tables or self.teams)

    @property
    def groups(self) -> list[int]:
        """The size of each group of each team."""
        return [size for team in self.teams for size in team.groups]

    def stick_sets(self, rules: Rules) -> int:
        """The sets of sticks that the class needs: together, every token has its own."""
        return len(self.groups) or sum(table.tokens if rules.together else 1 for table in self.tables)


class Activity(NamedTuple):
    name: str
    start: int
    end: int

    @property
    def minutes(self) -> int:
        return self.end - self.start


def _even_parts(whole: int, count: int) -> list[int]:
    return [whole // count + (index < whole % count) for index in range(count)]


def teams(pupils: int, group_size: int = GROUP_SIZE, most: int = MAX_TOKENS) -> list[Team]:
    """Two to six teams of even size, the larger first. A group has `group_size` pupils or a few more."""
    count = max(MIN_TOKENS, min(most, pupils // GROUP_SIZE))
    sizes = _even_parts(pupils, count)
    return [Team(tuple(_even_parts(size, max(1, size // group_size)))) for size in sizes]


def rows_of_seats(pupils: int) -> list[Team]:
    """Few enough teams for a chalked track, each in groups that can share one sheet."""
    sizes = (team.pupils for team in teams(pupils, most=_ROWS_OF_SEATS))
    return [Team(tuple(_even_parts(size, math.ceil(size / _TO_A_SHEET)))) for size in sizes]


def tables(pupils: int, tokens: int) -> list[Table]:
    """As few tables as can be, evenly filled, the larger first. Each has a judge, if it can spare one."""
    count = math.ceil(pupils / (tokens * MAX_PEOPLE + 1))
    sizes = _even_parts(pupils, count)
    return [Table(size, min(tokens, max(MIN_TOKENS, size - 1)), size > MIN_TOKENS) for size in sizes]


def tables_of_players(pupils: int, tokens: int | None = None) -> list[Table]:
    """Tables at which all play, the larger first: with so many tokens, or else in pairs."""
    count = math.ceil(pupils / ((tokens or MAX_TOKENS) * MAX_PEOPLE))
    if tokens:
        return [
            Table(size, min(tokens, size)) for size in _even_parts(pupils, min(count, pupils // MIN_TOKENS))
        ]
    sizes = [pairs * MAX_PEOPLE for pairs in _even_parts(math.ceil(pupils / MAX_PEOPLE), count)]
    sizes[-1] -= sum(sizes) - pupils
    return [Table(size, max(MIN_TOKENS, math.ceil(size / MAX_PEOPLE))) for size in sizes]


def play_minutes(needed: float) -> int:
    """The minutes to give a game that needs that many: no more than it needs, nor than a usual lesson has."""
    return math.ceil(min(needed, LESSON_MINUTES - MIN_SPARE))


def spare_minutes(lesson: int) -> int:
    """The minutes of a lesson that go to starting, discussing and packing up."""
    return min(_MAX_SPARE, max(MIN_SPARE, round(lesson / 4)))


def timetable(play: int, lesson: int, round_minutes: float) -> list[Activity]:
    """The activities from minute 0 to `lesson`, with no gap. The last round is called in time to be played.

    Minutes that the game leaves over go to pupils' own puzzles, and then to a second game with those.
    """
    left = lesson - play
    spare = left if left < spare_minutes(lesson) + _MIN_INVENTING else spare_minutes(lesson)
    invent = left - spare if left - spare < 2 * _USUAL_INVENTING else _USUAL_INVENTING
    gather = pack = max(1, spare // 5)
    discuss = round((spare - gather - pack) * 0.35)
    last_round = min(math.ceil(round_minutes), play // 2)
    lengths = {
        "gather": gather,
        "explain": spare - gather - pack - discuss,
        "play": play - last_round,
        "last_round": last_round,
        "invent": invent,
        "rematch": left - spare - invent,
        "discuss": discuss,
        "finish": pack,
    }
    return _in_a_row(lengths)


def topic_timetable(lesson: int) -> list[Activity]:
    """The activities of a lesson on a topic. Minutes that are left by rounding go to the practice."""
    at = int(lesson > LESSON_MINUTES)
    share = (lesson - TOPIC_MINUTES[at]) / (TOPIC_MINUTES[at + 1] - TOPIC_MINUTES[at])
    lengths = {
        name: round(one[at] + share * (one[at + 1] - one[at])) for name, one in _TOPIC_ACTIVITIES.items()
    }
    lengths["practice"] += lesson - sum(lengths.values())
    return _in_a_row(lengths)


def _in_a_row(lengths: Mapping[str, int]) -> list[Activity]:
    ends = zip(lengths.items(), accumulate(lengths.values()), strict=True)
    return [Activity(name, end - length, end) for (name, length), end in ends if length]


def deal_versions(cards: Sequence[ProvedCard], versions: int, each: int, seed: int) -> list[list[ProvedCard]]:
    """Worksheets of like difficulty, easiest card first, that share as few cards as the deck allows."""
    chance = Random(seed)
    ranked = sorted(cards, key=lambda proved: (proved.rank, chance.random()))
    each = min(each, len(ranked))
    total = len(ranked)
    firsts = [row * total // each for row in range(each)]
    if total < 2 * each:
        # Too few for a choice in every row, so the same cards come in different rows.
        return [[ranked[(first + version) % total] for first in firsts] for version in range(versions)]
    tiers = [ranked[first:last] for first, last in pairwise([*firsts, total])]
    return [[tier[version % len(tier)] for tier in tiers] for version in range(versions)]
