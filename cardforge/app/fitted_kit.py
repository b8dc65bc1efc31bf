"""The one step of a build between choosing the cards and drawing them."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem, raise_errors
from cardforge.game.board import CLASSIC_BOARD
from cardforge.game.pace import LAYING_SECONDS, LESSON_MINUTES, Pace
from cardforge.game.rules import MIN_TOKENS
from cardforge.kit.kit import Kit
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import Deck
from cardforge.model.lesson import LAST_LED_GRADE
from cardforge.planning.classroom import LONGEST_LESSON, MAX_PUPILS, MIN_SPARE, SHORTEST_LESSON

_ONLY_FOR_A_LESSON = ("keep_game", "whole_class", "projector", "levels", "add_cards", "stick_supply", "desk")
# Seconds for the teacher to read a puzzle aloud. It is an estimate.
_READING = 15
_PACE_OPTIONS = ("solve_rate", "solve_time", "handling", "pace_from")
_WITH_THE_BOARD = {"board", "rules", "teacher", "poster", "combined", "pictures", "tabletop", "shop-board"}


class FittedKit(NamedTuple):
    """`notes` say what was decided, and `problems` are warnings.

    `deck` is what `fitted.yaml` should hold, if there is to be one.
    """

    kit: Kit
    notes: tuple[Phrase, ...] = ()
    problems: tuple[Problem, ...] = ()
    deck: Deck | None = None

    @property
    def plan_json(self) -> dict[str, object] | None:
        return self.kit.plan.to_json(self.kit.wording) if self.kit.plan else None


def fit_kit(kit: Kit, pieces: Collection[str]) -> FittedKit:
    """The kit with the rules, pace, board and plan that its options ask for. Raises `CardforgeError`."""
    options, deck = kit.options, kit.deck
    lesson = LESSON_MINUTES if options.lesson is None and "class" in pieces else options.lesson
    is_lesson = lesson is not None
    raise_errors([Problem(cause) for cause in _faults(options.class_size, lesson, options.minutes)])
    if is_lesson and options.keep_game:
        from cardforge.planning.fitting import as_printed

        deck = as_printed(deck)
    is_designed = is_lesson and not (options.keep_game and deck.board != CLASSIC_BOARD)
    is_for_all = is_lesson and not options.keep_game
    together = (is_for_all or deck.rules.together) if options.together is None else options.together
    led = _is_led(deck, options, together) if is_for_all else deck.rules.led
    pace, problems = _pace(kit, is_designed, led)
    deck = replace(
        deck,
        rules=replace(deck.rules, together=together, led=led),
        minutes=options.minutes or deck.minutes,
        players=options.players or deck.players,
        pace=pace,
    )
    kit = replace(kit, deck=deck)
    if is_lesson:
        from cardforge.app.class_kit import planned_kit

        kit, notes, warnings = planned_kit(kit)
        fitted = FittedKit(kit, notes, warnings, kit.deck)
    else:
        kit, notes = _for_grade_and_topic(kit)
        fitted = _fitted_to_minutes(kit, pieces)
        fitted = fitted._replace(notes=(*notes, *fitted.notes))
        problems += _idle_options(kit, pieces)
    if options.pace_from and fitted.deck and isinstance(pace.solve_rate, float):
        own_pace = phrase("lesson.own_pace", share=round(100 * pace.solve_rate), n=pace.handling)
        fitted = fitted._replace(notes=(*fitted.notes, own_pace))
    if options.week:
        from cardforge.app.term import borrowing

        borrowed = borrowing(options.week, fitted.kit.cards)
        week = [] if borrowed else [phrase("lesson.week", week=options.week, grade=options.grade or 0)]
        notes = *fitted.notes, *week
        fitted = FittedKit(fitted.kit, notes, (*borrowed, *fitted.problems), fitted.deck or fitted.kit.deck)
    return fitted._replace(problems=(*problems, *fitted.problems))


def _is_led(deck: Deck, options: BuildOptions, together: bool) -> bool:
    """The youngest play as one class that the teacher leads, unless she asks for what only tables can do."""
    needs_tables = not together or len(options.levels) > 1 or "mixed" in options.levels
    return not needs_tables and (deck.rules.led or 0 < (options.grade or 0) <= LAST_LED_GRADE)


def _for_grade_and_topic(kit: Kit) -> tuple[Kit, tuple[Phrase, ...]]:
    """The kit without the cards that they leave out, and a note of how many those are."""
    if not (kit.options.grade or kit.options.topic):
        return kit, ()
    from cardforge.planning.card_limits import CardLimits

    limits = CardLimits.of(kit.options)
    if not (usable := limits.usable(kit.cards)):
        raise CardforgeError(limits.why_too_few(kit.cards))
    return replace(kit, cards=tuple(usable)).worded_for_its_game(), tuple(limits.left_out(kit.cards))


def _faults(pupils: int | None, lesson: int | None, play: int | None) -> Iterator[Phrase]:
    """What makes a class or a lesson impossible."""
    if pupils is not None and pupils < MIN_TOKENS:
        yield phrase("problem.class_too_small", n=pupils, fewest=MIN_TOKENS)
    if pupils is not None and pupils > MAX_PUPILS:
        rooms = math.ceil(pupils / MAX_PUPILS)
        yield phrase(
            "problem.class_too_large", n=pupils, most=MAX_PUPILS, rooms=rooms, each=math.ceil(pupils / rooms)
        )
    if lesson is None:
        return
    if lesson < SHORTEST_LESSON:
        yield phrase("problem.lesson_too_short", n=lesson, least=SHORTEST_LESSON)
    elif lesson > LONGEST_LESSON:
        yield phrase("problem.lesson_too_long", n=lesson, most=LONGEST_LESSON)
    elif play and play > lesson - MIN_SPARE:
        most, least = lesson - MIN_SPARE, play + MIN_SPARE
        yield phrase("problem.play_too_long", play=play, lesson=lesson, most=most, least=least)


def _pace(kit: Kit, is_designed: bool, is_read_aloud: bool) -> tuple[Pace, list[Problem]]:
    """The deck's pace, then that of the class's own games, then what was typed."""
    options, pace, problems = kit.options, kit.deck.pace, list[Problem]()
    if is_designed and not pace.changed().keys() & {"handling", "per_stick"}:
        pace = replace(pace, per_stick=LAYING_SECONDS, handling=pace.handling + _READING * is_read_aloud)
    if options.pace_from:
        from cardforge.app.games.pace import pace_from_games

        pace, problems = pace_from_games(options.pace_from, pace)
    return pace.assuming(options.solve_rate, options.solve_time, options.handling), problems


def _fitted_to_minutes(kit: Kit, pieces: Collection[str]) -> FittedKit:
    deck, minutes = kit.deck, kit.options.minutes
    if not minutes and (deck.minutes is None or deck.keep_board):
        return FittedKit(kit)
    from cardforge.planning.fitting import fit_deck

    try:
        # The game is timed and played with the chosen cards alone.
        fit = fit_deck(replace(deck, cards=tuple(one.card for one in kit.cards)), minutes)
    except CardforgeError as error:
        if minutes or _WITH_THE_BOARD & set(pieces):
            raise
        return FittedKit(kit, problems=tuple(replace(one, severity="warning") for one in error.problems))
    return FittedKit(replace(kit, deck=fit.deck), fit.notes, deck=fit.deck)


def _idle_options(kit: Kit, pieces: Collection[str]) -> Iterator[Problem]:
    is_timed = kit.deck.minutes or {"teacher", "combined"} & set(pieces)
    for name in _ONLY_FOR_A_LESSON + (() if is_timed else _PACE_OPTIONS):
        if name in kit.options.chosen and getattr(kit.options, name) not in (False, ()):
            yield Problem(phrase("problem.needs_lesson", name=name), severity="warning")
