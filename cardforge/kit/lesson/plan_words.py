"""A lesson's plan and totals in words, for the teacher's pages, the terminal and the studio alike."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.game import classroom
from cardforge.game.classroom import Activity, Table
from cardforge.kit.kit import Kit
from cardforge.model.lesson import CardSet, Plan

# Estimates, in seconds, for one pair of hands with scissors. Pupils count out their own sticks.
_A_SHEET, _A_CUT, _A_HUNDRED_STICKS = 4, 7, 60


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
        """Each total, with the words that follow it."""
        counts = {**self._asdict(), "minutes": self.minutes}
        return [(f"{count:,}", phrase(f"lesson.total.{name}", n=count)) for name, count in counts.items()]

    @property
    def listed(self) -> tuple[Phrase, ...]:
        return tuple(
            phrase("lesson.total.one_of", figure=figure, words=words) for figure, words in self.figures
        )


def plan_of(kit: Kit) -> Plan:
    assert kit.plan, "this kit was not made for a lesson"
    return kit.plan


def sticks_in_all(kit: Kit) -> int:
    plan = plan_of(kit)
    return plan.sticks * (plan.groups or classroom.stick_sets(plan.tables, kit.deck.rules))


def set_name(kit: Kit, cards: CardSet) -> str:
    """A name that tells the teacher a set's level, and tells pupils nothing; "" where there are no levels."""
    return kit.wording.say(f"lesson.set.{cards.level}") if cards.level else ""


def who_sits(table: Table) -> tuple[Phrase, ...]:
    counts = {"pairs": table.pairs, "singles": table.singles, "judges": int(table.has_judge)}
    return tuple(phrase(f"teacher.groups.{name}", n=count) for name, count in counts.items() if count)


def table_groups(tables: Sequence[Table]) -> Iterator[Phrase]:
    for table, alike in groupby(tables):
        count, who = len(list(alike)), who_sits(table)
        yield phrase("teacher.groups.tables", n=count, pupils=table.pupils, tokens=table.tokens, who=who)


def seating(plan: Plan) -> Iterator[Phrase]:
    yield from table_groups(plan.tables)
    for team, alike in groupby(plan.teams):
        sizes = phrase("lesson.whole.groups", n=len(team.groups), sizes=team.groups)
        yield phrase("lesson.whole.teams", n=len(list(alike)), pupils=team.pupils, groups=sizes)


def activity_words(kit: Kit, activity: Activity) -> Phrase:
    way = "whole" if kit.plan and kit.plan.teams else kit.deck.rules.way
    key = f"{activity.name}.{way}" if activity.name in ("gather", "play") else activity.name
    return phrase(f"lesson.step.{key}")


def outlook(kit: Kit) -> Iterator[Phrase]:
    """How the game should go, and on what assumptions."""
    plan, fewest = plan_of(kit), min(len(one.cards) for one in plan_of(kit).sets)
    tenths = min(9, math.floor(10 * plan.in_time + 1e-6))
    yield phrase("lesson.tries", n=math.floor(plan.tries), tenths=tenths, minutes=kit.deck.minutes or 0)
    if plan.cards_lacking:
        yield phrase("lesson.repeats", n=plan.cards_lacking, have=fewest)
    else:
        yield phrase("lesson.no_repeats", n=fewest)
    if plan.clock:
        yield phrase("lesson.clock", n=plan.clock)
    yield kit.deck.pace.words(kit.deck.rules.together)


def summary(kit: Kit, totals: Totals) -> Iterator[Phrase]:
    """What a teacher should know before printing."""
    plan = plan_of(kit)
    yield phrase("lesson.summary", pupils=plan.pupils, minutes=plan.minutes, totals=totals.listed)
    yield from seating(plan)
    yield from outlook(kit)


def as_json(kit: Kit, totals: Totals) -> dict[str, object]:
    """`tokens` are those on one board. A whole class counts as one table."""
    plan, say = plan_of(kit), kit.wording.say
    return {
        "steps": [
            {"from": one.start, "to": one.end, "what": say(activity_words(kit, one))}
            for one in plan.activities
        ],
        "tables": len(plan.tables) or 1,
        "tokens": plan.tokens,
        **totals._asdict(),
        "tries": round(plan.tries, 1),
        "preparation": totals.minutes,
        "pupils": plan.pupils,
        "whole_class": bool(plan.teams),
        "groups": [size for team in plan.teams for size in team.groups]
        or [one.pupils for one in plan.tables],
        "play_minutes": kit.deck.minutes,
        "spaces": kit.deck.board.spaces,
        "in_time": round(plan.in_time, 4),
        "sets": [
            {"level": one.level, "cards": [proved.card.id for proved in one.cards]} for one in plan.sets
        ],
        "cards_wanted": plan.cards_wanted,
        "cards_lacking": plan.cards_lacking,
        "topics": [say(topic) for topic in plan.topics],
    }
