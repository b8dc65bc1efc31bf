"""The plan of a lesson: who sits where, with which cards and board, and what happens in each minute."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from cardforge.app.lesson.card_sets import Limits, added_cards
from cardforge.app.lesson.fitted_kit import FittedKit
from cardforge.app.lesson.timed_game import Setting, TimedGame
from cardforge.app.printing.answer_notes import with_answer_notes
from cardforge.app.simulation.game_length import checked_pace
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.game import classroom
from cardforge.game.board import CLASSIC_BOARD
from cardforge.game.classroom import GROUP_SIZE, LEAST_SPARE, LONGEST_LESSON, SHORTEST_LESSON, Table, Team
from cardforge.game.pace import LESSON_MINUTES, USUAL_CLASS
from cardforge.game.rules import MOST_TOKENS
from cardforge.kit.board.one_sheet import fits_one_sheet, most_spaces
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import own_words
from cardforge.kit.lesson import class_kit, plan_words
from cardforge.model.deck import ProvedCard
from cardforge.model.lesson import Plan, sticks_to_lay
from cardforge.puzzles.model import LEVELS, Level

_ENOUGH_CARDS = 16
# The cards of four, three and two sheets, and of four in large print.
_MOST_CARDS = (36, 27, 18, 16)
_LARGEST_GROUP = 5
_LEAST_SPARE_TO_USE = 4


class _Seating(NamedTuple):
    """Either tables or teams. `stick_sets` is how many sets of sticks they need."""

    tables: tuple[Table, ...]
    teams: tuple[Team, ...]
    stick_sets: int

    @property
    def tokens(self) -> int:
        return len(self.teams) or self.tables[0].tokens


def planned(kit: Kit) -> FittedKit:
    """The kit for a class's lesson, with its `plan`. Raises `CardforgeError` where there can be none.

    A long lesson's game gets fewer cards where that keeps the class within its allowance of paper.
    """
    best, totals = _planned_with(kit, _MOST_CARDS[0])
    for most_cards in _MOST_CARDS[1:]:
        plan = plan_words.plan_of(best.kit)
        if totals.sheets > plan.most_sheets and any(len(one.cards) > most_cards for one in plan.sets):
            best, totals = min(
                (best, totals), _planned_with(kit, most_cards), key=lambda pair: pair[1].sheets
            )
    return best


def _planned_with(kit: Kit, most_cards: int) -> tuple[FittedKit, plan_words.Totals]:
    options, deck = kit.options, kit.deck
    lesson = LESSON_MINUTES if options.lesson is None else options.lesson
    # Minutes beside a kept board were set for this deck's game on purpose, as on the Board page.
    is_set = deck.keep_board and deck.minutes is not None and deck.minutes <= lesson - LEAST_SPARE
    asked = options.minutes or (deck.minutes if is_set else None)
    play = asked or lesson - classroom.spare_minutes(lesson)
    seating, limits = _seating_and_limits(kit)
    levels = _levels(options.levels, seating, [one for one in kit.cards if not limits.broken_by(one)])
    is_own = deck.board != CLASSIC_BOARD and fits_one_sheet(deck.board, options.page)
    setting = Setting(
        rules=deck.rules,
        tokens=seating.tokens,
        pace=checked_pace(deck.pace, seating.tokens),
        minutes=play,
        levels=list(dict.fromkeys(levels)),
        most_spaces=most_spaces(kit),
        most_cards=most_cards,
        own_board=deck.board if is_own else None,
    )
    cards, game = _cards_and_game(kit, setting, limits, seating)
    if not asked and play - game.minutes >= _LEAST_SPARE_TO_USE:
        play = math.ceil(game.minutes)
    used = {proved.card.number: proved for one in game.sets.values() for proved in one.cards}
    topics = Counter(
        name for proved in used.values() for name in limits.curriculum.topics_of(proved.card.puzzle)
    )
    is_cut = any(
        proved.seconds > used[proved.card.number].seconds for proved in cards if proved.card.number in used
    )
    plan = Plan(
        tables=seating.tables,
        teams=seating.teams,
        sets=tuple(game.sets[level] for level in levels),
        activities=tuple(classroom.timetable(play, lesson, game.round_minutes)),
        tries=setting.tries(game),
        in_time=game.in_time(play),
        cards_wanted=game.cards_wanted,
        clock=game.clock if is_cut else None,
        topics=tuple(phrase(f"topic.{name}") for name, _ in topics.most_common()),
    )
    chosen = tuple(used[number] for number in sorted(used))
    fitted = replace(
        deck,
        cards=tuple(proved.card for proved in chosen),
        board=game.board,
        rules=replace(deck.rules, seconds=min(deck.rules.seconds, game.clock or deck.rules.seconds)),
        minutes=play,
        players=seating.tokens,
        keep_board=True,
    )
    wording = kit.wording if plan.sticks else kit.wording.variant("questions")
    wording = wording.variant("projector") if options.projector else wording
    ready = with_answer_notes(replace(kit, deck=fitted, cards=chosen, plan=plan, wording=wording))
    with own_words():
        totals = class_kit.totals(ready)
    *summary, assumed = plan_words.summary(ready, totals)
    notes = (*summary, *_choices_made(kit, limits, len(cards), game, play), assumed)
    warnings = tuple(_warnings(plan, setting, options.add_cards))
    return FittedKit(ready, notes, warnings, fitted, plan_words.as_json(ready, totals)), totals


def _seatings(kit: Kit) -> Iterator[_Seating]:
    """The usual seating, and then those that need fewer sticks."""
    options, deck = kit.options, kit.deck
    pupils = options.class_size or USUAL_CLASS
    if options.whole_class or options.projector:
        if not deck.rules.together:
            raise CardforgeError(Problem(phrase("problem.whole_class_in_turn")))
        for size in range(GROUP_SIZE, _LARGEST_GROUP + 1):
            teams = tuple(classroom.teams(pupils, size, deck.players or MOST_TOKENS))
            yield _Seating((), teams, sum(len(team.groups) for team in teams))
        return
    tables = classroom.tables(pupils, deck.players or deck.rules.table_tokens)
    # Partners help each other, and need half the sticks.
    tables = tables if deck.players else classroom.in_pairs(tables)
    yield _Seating(tuple(tables), (), classroom.stick_sets(tables, deck.rules))


def _seating_and_limits(kit: Kit) -> tuple[_Seating, Limits]:
    """The first seating whose share of the sticks leaves enough cards, or else the one that leaves most."""
    options = kit.options

    def limits(seating: _Seating) -> Limits:
        sticks = options.stick_supply // seating.stick_sets if options.stick_supply else None
        return Limits(options.desk, options.stick_length, sticks, options.grade)

    def usable(seating: _Seating) -> int:
        return min(_ENOUGH_CARDS, sum(not limits(seating).broken_by(proved) for proved in kit.cards))

    seatings = list(_seatings(kit))
    best = max(seatings, key=usable) if options.stick_supply else seatings[0]
    if options.stick_supply and not usable(best):
        best = seatings[-1]
    return best, limits(best)


def _levels(typed: Sequence[str], seating: _Seating, cards: Sequence[ProvedCard]) -> list[Level | None]:
    """A level for each table, or one for the whole class. A short list is dealt round.

    "mixed" stands for the levels that the cards have, or for as many as there are tables, far apart.
    """
    count = len(seating.tables) or 1
    if seating.teams and (len(typed) > 1 or "mixed" in typed):
        raise CardforgeError(Problem(phrase("problem.levels_for_whole_class")))
    levels = [level for name in typed for level in LEVELS if name == level]
    if "mixed" in typed:
        present = [level for level in LEVELS if any(proved.level == level for proved in cards)]
        levels = present if len(present) > 1 else list(LEVELS)
        levels = levels if len(levels) <= count else [levels[0], levels[-1]] if count > 1 else []
    if len(levels) > count:
        raise CardforgeError(Problem(phrase("problem.too_many_levels", n=len(levels), tables=count)))
    return list(islice(cycle(levels or [None]), count))


def _cards_and_game(
    kit: Kit, setting: Setting, limits: Limits, seating: _Seating
) -> tuple[list[ProvedCard], TimedGame]:
    """The cards to choose from, new ones included where they were asked for, and the game."""
    cards = [proved for proved in kit.cards if not limits.broken_by(proved)]
    if not cards and kit.options.add_cards:
        cards = added_cards(kit, cards, _ENOUGH_CARDS, setting.levels[0], limits)
    if not cards:
        raise CardforgeError(_no_card_suits(kit, limits, seating))
    game = _game(setting, cards)
    # New cards change the pace, and so how many are wanted.
    for _ in range(3 * kit.options.add_cards):
        before = len(cards)
        for level in setting.levels:
            if (lacking := game.cards_wanted - sum(level in (None, one.level) for one in cards)) > 0:
                cards += added_cards(kit, cards, lacking, level, limits)
        if len(cards) == before:
            break
        game = _game(setting, cards)
    return cards, game


def _game(setting: Setting, cards: Sequence[ProvedCard]) -> TimedGame:
    if game := setting.best_game(cards):
        return game
    needed = setting.shortest_minutes(cards)
    lessons = range(SHORTEST_LESSON, LONGEST_LESSON + 1)
    least = next((one for one in lessons if one - classroom.spare_minutes(one) >= needed), None)
    if least is None or needed <= setting.minutes:
        advice = phrase("problem.quicker_pace")
    else:
        advice = phrase(f"problem.longer_lesson.{setting.rules.way}", n=least)
    raise CardforgeError(Problem(phrase("problem.no_game_fits", n=setting.minutes), advice=advice))


def _no_card_suits(kit: Kit, limits: Limits, seating: _Seating) -> Problem:
    """The error for the limit that is last to leave no card, with a value that would leave some."""
    broken = {proved.card.id: limits.broken_by(proved) for proved in kit.cards}
    if sticks := sorted(
        sticks_to_lay(one.card.puzzle) for one in kit.cards if broken[one.card.id] == "sticks"
    ):
        enough = sticks[:_ENOUGH_CARDS][-1] * seating.stick_sets
        have = kit.options.stick_supply or 0
        return Problem(phrase("problem.too_few_sticks", have=have, sets=seating.stick_sets, enough=enough))
    if rooms := sorted(limits.room_for(one) for one in kit.cards if broken[one.card.id] == "desk"):
        width, depth = (math.ceil(max(side) / 10) for side in zip(*rooms[:_ENOUGH_CARDS], strict=True))
        return Problem(phrase("problem.desk_too_small", length=limits.stick_length, width=width, depth=depth))
    return Problem(phrase("problem.no_card_for_grade", grade=limits.grade or 0))


def _choices_made(kit: Kit, limits: Limits, usable: int, game: TimedGame, play: int) -> Iterator[Phrase]:
    """Where the lesson departs from the deck."""
    left_out = Counter(filter(None, map(limits.broken_by, kit.cards)))
    yield from (limits.words(broken, count) for broken, count in left_out.items())
    if added := usable - len(kit.cards) + left_out.total():
        yield phrase("lesson.added", n=added)
    deck = kit.deck
    if deck.keep_board and deck.minutes and not kit.options.minutes:
        yield phrase("lesson.own_minutes" if deck.minutes == play else "lesson.other_minutes", n=deck.minutes)
    if deck.board != game.board and (deck.keep_board or deck.board != CLASSIC_BOARD):
        yield phrase("lesson.other_board", own=deck.board.spaces, spaces=game.board.spaces)


def _warnings(plan: Plan, setting: Setting, were_added: bool) -> Iterator[Problem]:
    causes = []
    if plan.cards_lacking:
        causes.append(phrase("problem.cards_repeat", n=plan.cards_lacking, wanted=plan.cards_wanted))
    for level, one in {one.level: one for one in plan.sets if one.level}.items():
        if (own := sum(proved.level == level for proved in one.cards)) < 2 * len(one.cards) / 3:
            name = phrase(f"common.level.{level}")
            causes.append(phrase("problem.few_of_level", level=name, n=own, cards=len(one.cards)))
    advice = phrase("problem.no_more_cards") if were_added else None
    yield from (Problem(cause, advice=advice, severity="warning") for cause in causes)
    if plan.tries < setting.tries_wanted:
        yield Problem(phrase("problem.few_tries", n=math.floor(plan.tries)), severity="warning")
