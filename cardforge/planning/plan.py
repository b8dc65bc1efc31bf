"""The one plan of a class's time, seats and paper, in words for pages, terminal and studio alike."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.wording import Wording
from cardforge.formats.fingerprints import digest_of, fingerprint
from cardforge.game.board_fit import IN_TIME
from cardforge.game.chance import called_number
from cardforge.model.deck import Deck, ProvedCard
from cardforge.planning.classroom import Activity, Seating, Table
from cardforge.puzzles.model import Level
from cardforge.puzzles.solver import sticks_to_lay

_FEW_GAMES = 0.25  # as a share of all
# Estimates, in seconds, for one pair of hands with scissors. Pupils count out their own sticks.
_A_SHEET, _A_CUT, _A_HUNDRED_STICKS = 4, 7, 60


class CardSet(NamedTuple):
    """The cards that one table plays with. `level` is None where the class is not grouped by ability."""

    cards: tuple[ProvedCard, ...]
    level: Level | None = None

    def name(self, wording: Wording) -> str:
        """It tells the teacher the level, and tells pupils nothing; "" where there are no levels."""
        return wording.say(f"lesson.set.{self.level}") if self.level else ""


def cards_in(sets: Iterable[CardSet]) -> tuple[ProvedCard, ...]:
    """Those of all the sets, each once, in their order."""
    used = {proved.card.number: proved for one in sets for proved in one.cards}
    return tuple(used[number] for number in sorted(used))


class Totals(NamedTuple):
    """A cut is one straight line across a sheet or a strip."""

    sheets: int
    cuts: int
    sticks: int
    dice: int

    @property
    def minutes(self) -> int:
        """The time to sort, cut and deal it all, once it is printed."""
        seconds = self.sheets * _A_SHEET + self.cuts * _A_CUT + self.sticks * _A_HUNDRED_STICKS / 100
        return math.ceil(seconds / 60)

    @property
    def figures(self) -> list[tuple[str, Phrase]]:
        """Each total that is not 0, with the words that follow it."""
        counts = {**self._asdict(), "minutes": self.minutes}
        return [(f"{n:,}", phrase(f"lesson.total.{name}", n=n)) for name, n in counts.items() if n]

    @property
    def listed(self) -> tuple[Phrase, ...]:
        return tuple(
            phrase("lesson.total.one_of", figure=figure, words=words) for figure, words in self.figures
        )


@dataclass(frozen=True, slots=True)
class Plan:
    """A class's game from bell to bell. `deck` has the board, the rules and the pace as they are played.

    Each table has its entry of `sets`, and teams share one. `play` is the minutes of play, and `in_time` the
    share of games that end within them. `tries` is the mean number of cards that a pupil works on.
    9 games in 10 draw no more than `cards_drawn`, and a set of `cards_wanted` would fill the lesson.

    Only the plan of a lesson has class.pdf, whose `totals` are filled in once its sheets are counted.
    `clock` is then the time to which slower cards were cut, so that enough of them are played.
    A lesson on a topic has its race as the game, and `sticks_to_build` for the tasks before that.
    """

    deck: Deck
    seating: Seating
    sets: tuple[CardSet, ...]
    activities: tuple[Activity, ...]
    play: int
    in_time: float
    tries: float
    cards_wanted: int
    cards_drawn: int
    is_lesson: bool = False
    clock: int | None = None
    topics: tuple[Phrase, ...] = ()
    totals: Totals | None = None
    sticks_to_build: int = 0

    @property
    def minutes(self) -> int:
        return self.activities[-1].end

    def activity(self, name: str) -> Activity:
        return next(one for one in self.activities if one.name == name)

    @property
    def way(self) -> str:
        """How it is played: "led", "whole", "together" or "in_turn"."""
        if not self.seating.teams:
            return self.deck.rules.way
        return "led" if self.deck.rules.led else "whole"

    @property
    def cards(self) -> tuple[ProvedCard, ...]:
        return cards_in(self.sets)

    @property
    def sticks(self) -> int:
        """The sticks of one set: enough for any card."""
        return max(self.sticks_to_build, *(sticks_to_lay(proved.card.puzzle) for proved in self.cards))

    @property
    def stick_sets(self) -> int:
        return self.seating.stick_sets(self.deck.rules)

    @property
    def copies(self) -> dict[str, int]:
        """How many of each piece the class needs. A lesson has all its paper in one."""
        if self.is_lesson:
            return {"class": 1, "dice": self.seating.dice}
        one_to_a_table = ("cards", "board", "rules", "answers", "pieces")
        mats = {"mat": self.stick_sets} if self.sticks else {}
        return dict.fromkeys(one_to_a_table, len(self.seating.tables)) | mats

    @property
    def most_sheets(self) -> int:
        """The paper that a class may take: 26 sheets for 42 pupils at tables, and 20 as one class."""
        if self.seating.teams:
            return 6 + self.seating.pupils // 3
        return 2 + sum(3 + len(table.groups) for table in self.seating.tables)

    @property
    def cards_lacking(self) -> int:
        """How many more cards the smallest set needs to fill the lesson."""
        return max(0, self.cards_wanted - min(len(one.cards) for one in self.sets))

    @property
    def has_repeats(self) -> bool:
        return any(len(one.cards) < self.cards_drawn for one in self.sets)

    def called_numbers(self, seed: int, cards: int) -> list[int]:
        """Which pupil of each team shows the answer, card by card. None at tables, or in a led game."""
        if self.way != "whole":
            return []
        # Other cards bring another order, or pupils would learn it from week to week.
        seed += int(digest_of(fingerprint(one.card.puzzle) for one in self.cards), 16)
        return [
            called_number(seed, self.seating.pupils, self.seating.tokens, index) for index in range(cards)
        ]

    def totals_with(self, sheets: int, cuts: int) -> Totals:
        return Totals(sheets, cuts, self.sticks * self.stick_sets, self.seating.dice)

    def who_sits_where(self) -> Iterator[Phrase]:
        for table, tables in groupby(self.seating.tables):
            count, who = len(list(tables)), _who_sits(table)
            yield phrase("teacher.groups.tables", n=count, pupils=table.pupils, tokens=table.tokens, who=who)
        for team, teams in groupby(self.seating.teams):
            sizes = phrase("lesson.whole.groups", n=len(team.groups), sizes=team.groups)
            yield phrase("lesson.whole.teams", n=len(list(teams)), pupils=team.pupils, groups=sizes)

    def steps(self) -> Iterator[tuple[Activity, Phrase]]:
        for one in self.activities:
            way = f".{self.way}" if one.name in ("gather", "play") else ""
            yield one, phrase(f"lesson.step.{one.name}{way}")

    @property
    def chance_in_time(self) -> str:
        """That a game ends in its minutes: "likely", "maybe" or "unlikely"."""
        if self.in_time >= IN_TIME - 1e-6:
            return "likely"
        return "maybe" if self.in_time >= _FEW_GAMES else "unlikely"

    @property
    def outlook(self) -> Phrase:
        return phrase(f"teacher.outlook.finishing.{self.chance_in_time}", minutes=self.play)

    def prospects(self) -> Iterator[Phrase]:
        """How the game should go."""
        fewest = min(len(one.cards) for one in self.sets)
        yield phrase("lesson.tries", n=math.floor(self.tries), minutes=self.play)
        if self.chance_in_time != "likely":
            yield self.outlook
        if self.cards_lacking:
            yield phrase(
                "lesson.repeats" if self.has_repeats else "lesson.short", n=self.cards_lacking, have=fewest
            )
        else:
            yield phrase("lesson.no_repeats", n=fewest)
        if self.clock:
            yield phrase("lesson.clock", n=self.clock)

    def summary(self) -> Iterator[Phrase]:
        """What a teacher should know before printing a lesson."""
        assert self.totals
        yield phrase(
            "lesson.summary", pupils=self.seating.pupils, minutes=self.minutes, totals=self.totals.listed
        )
        yield from self.who_sits_where()
        yield from self.prospects()

    def to_json(self, wording: Wording) -> dict[str, object]:
        """That of a lesson. `tokens` are those on one board, and a whole class counts as one table."""
        assert self.totals
        seating, say = self.seating, wording.say
        return {
            "steps": [{"from": one.start, "to": one.end, "what": say(words)} for one, words in self.steps()],
            "tables": len(seating.tables) or 1,
            "tokens": seating.tokens,
            **self.totals._asdict(),
            "tries": round(self.tries, 1),
            "preparation": self.totals.minutes,
            "pupils": seating.pupils,
            "whole_class": bool(seating.teams),
            "groups": seating.groups or [one.pupils for one in seating.tables],
            "play_minutes": self.play,
            "spaces": self.deck.board.spaces,
            "in_time": round(self.in_time, 4),
            "sets": [
                {"level": one.level, "cards": [proved.card.id for proved in one.cards]} for one in self.sets
            ],
            "cards_wanted": self.cards_wanted,
            "cards_lacking": self.cards_lacking,
            "topics": [say(topic) for topic in self.topics],
        }


def _who_sits(table: Table) -> tuple[Phrase, ...]:
    counts = {"pairs": table.pairs, "singles": table.singles, "judges": int(table.has_judge)}
    return tuple(phrase(f"teacher.groups.{name}", n=count) for name, count in counts.items() if count)
