"""Making the plan: who sits where, with which cards and board, and what happens in each minute."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.board_fit import SHORTEST
from cardforge.game.pace import LESSON_MINUTES, USUAL_CLASS, Pace
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import Deck, ProvedCard
from cardforge.planning import classroom
from cardforge.planning.card_limits import ENOUGH_CARDS, FEWEST_CARDS, CardLimits
from cardforge.planning.classroom import (
    GROUP_SIZE,
    LONGEST_LESSON,
    MIN_SPARE,
    SHORTEST_LESSON,
    Seating,
)
from cardforge.planning.lesson_game import GameConstraints, LessonGame, order_of_play, tries_in
from cardforge.planning.plan import CardSet, Plan, cards_in
from cardforge.planning.setup import GameSetup, Outlook, challenge_of, checked_pace, fit_board
from cardforge.puzzles.model import LEVELS, Level

_LARGEST_GROUP = 5
_MIN_SPARE_TO_USE = 4
# New cards change the pace, and so how many are wanted.
_ROUNDS_OF_ADDING = 3
# Seconds to chalk a task, hear the teams, roll and move. It is an estimate.
_CHALKING = 45

# Makes up to so many new cards of a level, within the limits and unlike those that are known.
CardMaker = Callable[[Sequence[ProvedCard], int, Level | None, CardLimits], list[ProvedCard]]


class PaperLimits(NamedTuple):
    """What the class's paper has room for: on a board of one sheet, and in a set of cards."""

    most_spaces: int
    holds_own_board: bool
    most_cards: int


class PlannedGameDay(NamedTuple):
    """`departures` say where the lesson departs from the deck."""

    plan: Plan
    departures: tuple[Phrase, ...]
    warnings: tuple[Problem, ...]


def plan_as_it_is(deck: Deck, cards: Sequence[ProvedCard], pupils: int) -> Plan:
    """The plan for a class that plays these cards at tables, on the deck's own board."""
    seating = Seating(tuple(classroom.tables(pupils, deck.players or deck.rules.table_tokens)))
    challenges, counts = [*map(challenge_of, cards)], seating.token_counts
    outlook = Outlook.of(
        deck.board, [GameSetup(deck.rules, count, deck.pace, challenges) for count in counts]
    )
    play = deck.minutes or classroom.play_minutes(outlook.minutes)
    return _plan(
        deck, seating, [CardSet(tuple(cards))] * len(seating.tables), outlook, play, play + MIN_SPARE
    )


def plan_game_day(
    deck: Deck, cards: Sequence[ProvedCard], options: BuildOptions, paper: PaperLimits, make_cards: CardMaker
) -> PlannedGameDay:
    """The seats, cards and board that suit the options' lesson. Raises `CardforgeError` where none do."""
    lesson = LESSON_MINUTES if options.lesson is None else options.lesson
    # Minutes beside a kept board were set for this deck's game on purpose, as on the Board page.
    is_set = (deck.keep_board or options.keep_game) and (deck.minutes or lesson) <= lesson - MIN_SPARE
    asked = options.minutes or (deck.minutes if is_set else None)
    has_own_board = deck.board != CLASSIC_BOARD and (paper.holds_own_board or options.keep_game)
    play = asked or lesson - classroom.spare_minutes(lesson)
    seating, limits = _seating_and_limits(deck, cards, options)
    usable = limits.usable(cards)
    own, levels = len(usable), _levels(options.levels, seating, usable)
    constraints = GameConstraints(
        rules=deck.rules,
        tokens=seating.token_counts,
        pace=checked_pace(deck.pace, seating.tokens),
        minutes=play,
        levels=list(dict.fromkeys(levels)),
        most_spaces=paper.most_spaces,
        most_cards=paper.most_cards,
        own_board=deck.board if has_own_board else None,
        in_order=limits.is_dealt or not deck.rules.shuffle,
        keeps_game=options.keep_game,
    )
    if len(usable) < FEWEST_CARDS and options.add_cards:
        usable += make_cards(usable, ENOUGH_CARDS - len(usable), levels[0], limits)
    # A deck that is this small by itself is played as it is, with a warning.
    if len(usable) < min(FEWEST_CARDS, len(cards)):
        raise CardforgeError(
            limits.why_too_few(
                cards, options.stick_supply or 0, seating.stick_sets(deck.rules), bool(seating.teams)
            )
        )
    game = _game(constraints, usable)
    if options.add_cards:
        usable, game = _with_new_cards(constraints, usable, game, limits, make_cards)
    wanted = game.outlook.cards_for(play)
    is_fixed = asked or game.outlook.board == constraints.own_board
    if FEWEST_CARDS <= len(usable) < wanted and not is_fixed:
        # A card that has been solved is no puzzle, so few cards make a shorter game.
        game = replace(constraints, most_cards=len(usable)).best_game(usable) or game
    if (constraints.keeps_board or not asked) and play - game.outlook.minutes >= _MIN_SPARE_TO_USE:
        play = math.ceil(game.outlook.minutes)

    sets = _numbered([game.sets[level] for level in levels], deck.rules.shuffle, limits.is_dealt)
    plan = _as_lesson(_plan(deck, seating, sets, game.outlook, play, lesson), game, usable, limits)
    # A slow game may run on into the minutes that a usual one leaves over.
    drawn = game.outlook.cards_for(play)
    plan = replace(plan, tries=constraints.tries(game), cards_wanted=wanted, cards_drawn=drawn)
    departures = _departures(deck, cards, limits, len(usable) - own, plan, bool(options.minutes))
    joining = [phrase("lesson.joined_board")] * (has_own_board and not paper.holds_own_board)
    warnings = _warnings(plan, constraints, options, "sticks" in map(limits.broken_by, cards))
    return PlannedGameDay(plan, (*departures, *joining), tuple(warnings))


def plan_lesson(deck: Deck, race: Sequence[ProvedCard], pupils: int, lesson: int, sticks: int) -> Plan:
    """The plan of a lesson on a topic. Its race has no bells, and as many cards as there is time for."""
    seating = Seating(teams=tuple(classroom.rows_of_seats(pupils)))
    activities = classroom.topic_timetable(lesson)
    [play] = (one.minutes for one in activities if one.name == "race")
    deck = replace(deck, rules=replace(deck.rules, together=True), pace=Pace(handling=_CHALKING))
    race = race[: play * 60 // (deck.rules.seconds + _CHALKING)]
    setups = [GameSetup(deck.rules, seating.tokens, deck.pace, [*map(challenge_of, race)])]
    fitted = fit_board(setups, play, most_cards=len(race), design=Board)
    outlook = fitted or Outlook.of(Board(SHORTEST), setups)
    plan = _plan(replace(deck, board=outlook.board), seating, [CardSet(tuple(race))], outlook, play, lesson)
    return replace(plan, activities=tuple(activities), is_lesson=True, sticks_to_build=sticks)


def _plan(
    deck: Deck, seating: Seating, sets: Sequence[CardSet], outlook: Outlook, play: int, lesson: int
) -> Plan:
    # A game that never ends has no rounds to measure, so a minute is allowed for each token's turn.
    activities = tuple(classroom.timetable(play, lesson, outlook.round_minutes or seating.tokens))
    tries = tries_in(outlook, deck.rules, seating.tokens, play)
    wanted = outlook.cards_wanted
    return Plan(deck, seating, tuple(sets), activities, play, outlook.in_time(play), tries, wanted, wanted)


def _numbered(sets: Sequence[CardSet], needs_order: bool, renames: bool) -> list[CardSet]:
    """The sets, with all their cards numbered from 1 in the order of play."""
    cards, numbered = cards_in(sets), {}
    for number, proved in enumerate(order_of_play(cards) if needs_order else cards, 1):
        name = str(number) if renames else proved.card.id
        card = replace(proved.card, id=name, number=number, printed_number=None)
        numbered[proved.card.number] = replace(proved, card=card)
    owns = ({proved.card.number for proved in one.cards} for one in sets)
    return [
        one._replace(cards=tuple(new for old, new in numbered.items() if old in own))
        for one, own in zip(sets, owns, strict=True)
    ]


def _as_lesson(plan: Plan, game: LessonGame, usable: Sequence[ProvedCard], limits: CardLimits) -> Plan:
    """The plan with its topics, and with a deck of just its cards, board and times."""
    deck, dealt = (
        plan.deck,
        {proved.card.number: proved for one in game.sets.values() for proved in one.cards},
    )
    topics = Counter(name for one in dealt.values() for name in limits.curriculum.topics_of(one.card.puzzle))
    topics = Counter([limits.topic]) if limits.topic else topics
    is_cut = any(proved.seconds > dealt.get(proved.card.number, proved).seconds for proved in usable)
    seconds = min(deck.rules.seconds, game.clock or deck.rules.seconds)
    fitted = replace(
        deck,
        cards=tuple(proved.card for proved in plan.cards),
        board=game.outlook.board,
        rules=replace(deck.rules, seconds=seconds, shuffle=False),
        minutes=plan.play,
        players=plan.seating.tokens,
        keep_board=True,
    )
    named = tuple(phrase(f"topic.{name}") for name, _ in topics.most_common())
    return replace(plan, deck=fitted, is_lesson=True, clock=game.clock if is_cut else None, topics=named)


def _seatings(deck: Deck, options: BuildOptions) -> Iterator[Seating]:
    """The usual seating, and then those that need fewer sticks."""
    pupils = options.class_size or USUAL_CLASS
    if options.whole_class or options.projector or deck.rules.led:
        if not deck.rules.together:
            raise CardforgeError(Problem(phrase("problem.whole_class_in_turn")))
        for size in range(GROUP_SIZE, _LARGEST_GROUP + 1):
            yield Seating(teams=tuple(classroom.teams(pupils, size, deck.most_teams)))
        return
    # Partners help each other, and need half the sticks. In turn, fewer tokens wait less.
    in_pairs = classroom.tables_of_players(pupils)
    tokens = deck.players or (in_pairs[0].tokens if deck.rules.together else deck.rules.table_tokens)
    yield Seating(
        tuple(in_pairs if tokens == in_pairs[0].tokens else classroom.tables_of_players(pupils, tokens))
    )


def _seating_and_limits(
    deck: Deck, cards: Sequence[ProvedCard], options: BuildOptions
) -> tuple[Seating, CardLimits]:
    """The first seating whose share of the sticks leaves enough cards, or else the one that leaves most."""

    for_any_room = CardLimits.of(options)

    def limits(seating: Seating) -> CardLimits:
        return for_any_room.in_the_room(options, seating.stick_sets(deck.rules))

    def usable(seating: Seating) -> tuple[int, int]:
        """Questions alone would need no sticks, so cards that do are counted too."""
        left = limits(seating).usable(cards)
        return min(ENOUGH_CARDS, len(left)), min(
            ENOUGH_CARDS, sum(bool(challenge_of(one).sticks) for one in left)
        )

    seatings = list(_seatings(deck, options))
    best = max(seatings, key=usable) if options.stick_supply else seatings[0]
    if options.stick_supply and usable(best)[0] < FEWEST_CARDS:
        best = seatings[-1]
    return best, limits(best)


def _levels(typed: Sequence[str], seating: Seating, cards: Sequence[ProvedCard]) -> list[Level | None]:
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


def _with_new_cards(
    constraints: GameConstraints,
    cards: list[ProvedCard],
    game: LessonGame,
    limits: CardLimits,
    make_cards: CardMaker,
) -> tuple[list[ProvedCard], LessonGame]:
    """The cards with as many more as the game wants, and the game that is played with them."""
    for _ in range(_ROUNDS_OF_ADDING):
        before, wanted = len(cards), min(constraints.most_cards, game.outlook.cards_for(constraints.minutes))
        for level in constraints.levels:
            if (lacking := wanted - sum(level in (None, one.level) for one in cards)) > 0:
                cards = cards + make_cards(cards, lacking, level, limits)
        if len(cards) == before:
            break
        game = _game(constraints, cards)
    return cards, game


def _game(constraints: GameConstraints, cards: Sequence[ProvedCard]) -> LessonGame:
    if game := constraints.best_game(cards):
        return game
    if constraints.keeps_board:
        raise CardforgeError(Problem(phrase("problem.own_game_endless")))
    needed = constraints.shortest_minutes(cards)
    lessons = range(SHORTEST_LESSON, LONGEST_LESSON + 1)
    least = next((one for one in lessons if one - classroom.spare_minutes(one) >= needed), None)
    if least is None or needed <= constraints.minutes:
        advice = phrase("problem.quicker_pace")
    else:
        advice = phrase(f"problem.longer_lesson.{constraints.rules.way}", n=least)
    raise CardforgeError(Problem(phrase("problem.no_game_fits", n=constraints.minutes), advice=advice))


def _departures(
    deck: Deck, cards: Sequence[ProvedCard], limits: CardLimits, added: int, plan: Plan, has_minutes: bool
) -> Iterator[Phrase]:
    yield from limits.left_out(cards)
    if added:
        yield phrase("lesson.added", n=added)
    if len({one.level for one in plan.sets}) > 1:
        yield phrase("lesson.own_numbers")
    if deck.keep_board and deck.minutes == plan.play and not has_minutes:
        yield phrase("lesson.own_minutes", n=plan.play)
    elif deck.keep_board and deck.minutes and deck.minutes > plan.minutes - MIN_SPARE and not has_minutes:
        yield phrase("lesson.other_minutes", n=deck.minutes)
    if deck.board != plan.deck.board and (deck.keep_board or deck.board != CLASSIC_BOARD):
        yield phrase("lesson.other_board", own=deck.board.spaces, spaces=plan.deck.board.spaces)


def _warnings(
    plan: Plan, constraints: GameConstraints, options: BuildOptions, lacks_sticks: bool
) -> Iterator[Problem]:
    if options.stick_supply and lacks_sticks and not plan.sticks:
        yield Problem(phrase("problem.only_questions", have=options.stick_supply), severity="warning")
    causes = []
    if plan.cards_lacking:
        code = "cards_repeat" if plan.has_repeats else "cards_run_short"
        causes.append(phrase(f"problem.{code}", n=plan.cards_lacking, wanted=plan.cards_wanted))
    for level, one in {one.level: one for one in plan.sets if one.level}.items():
        if (own := sum(proved.level == level for proved in one.cards)) < 2 * len(one.cards) / 3:
            name = phrase(f"common.level.{level}")
            causes.append(phrase("problem.few_of_level", level=name, n=own, cards=len(one.cards)))
    advice = phrase("problem.no_more_cards") if options.add_cards else None
    yield from (Problem(cause, advice=advice, severity="warning") for cause in causes)
    if constraints.keeps_board and plan.chance_in_time != "likely":
        cause = phrase("problem.own_game_long", n=plan.chance_in_time, minutes=plan.play)
        yield Problem(cause, severity="warning")
    if not plan.deck.rules.together:
        yield Problem(phrase("problem.few_turns", n=math.floor(plan.tries)), severity="warning")
    elif plan.tries < constraints.tries_wanted and not plan.cards_lacking:
        is_longest = plan.deck.board.spaces == constraints.most_spaces
        reason = "own_game_short" if constraints.keeps_game else "board_too_short" * is_longest
        advice = phrase(f"problem.{reason}") if reason else None
        yield Problem(
            phrase("problem.few_tries", n=math.floor(plan.tries)), advice=advice, severity="warning"
        )
