"""The board and the sets of cards for a lesson's minutes of play."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from cardforge.game import board_fit
from cardforge.game.board import Board
from cardforge.game.pace import Pace
from cardforge.game.rules import Rules
from cardforge.model.deck import ProvedCard
from cardforge.planning.card_limits import FEWEST_CARDS
from cardforge.planning.plan import CardSet
from cardforge.planning.setup import GameSetup, Outlook, challenge_of, fit_board, shortest_minutes
from cardforge.puzzles.model import LEVELS, Level
from cardforge.puzzles.registry import kind_of
from cardforge.puzzles.solver import sticks_to_lay

# A pupil is to work on 12 cards in the 30 minutes of play of a 40-minute lesson.
# A short game varies more and so ends earlier in its time; it is held to less.
_TRIES, _MINUTES_FOR_TRIES, _MINUTES_A_TRY = 12, 30, 3
# The times to which slow cards are cut, mildest first, until a pupil gets that many.
_CLOCKS = (90, 75, 60, 50, 45)
_MAX_PASSES = 4
# Above this, each further stick is a reason to leave a card out: every token needs that many.
FEW_STICKS = 20
_GOLDEN_RATIO = (1 + 5**0.5) / 2


class LessonGame(NamedTuple):
    """`clock` is the time to which slower cards are cut, if any is."""

    outlook: Outlook
    sets: Mapping[Level | None, CardSet]
    clock: int | None


@dataclass(frozen=True, slots=True)
class GameConstraints:
    """All that a lesson's game is fitted to.

    A set has at most `most_cards`. `own_board` is used where it ends in time and gives pupils enough cards.
    With `keeps_game` it is used whenever a game on it can end, and no card's time is cut.
    `tokens` has each number of them that some board has. Of cards `in_order`, the first are taken.
    A game that the teacher leads has no bells.
    """

    rules: Rules
    tokens: Sequence[int]
    pace: Pace
    minutes: int
    levels: Sequence[Level | None]
    most_spaces: int
    most_cards: int
    own_board: Board | None
    in_order: bool = False
    keeps_game: bool = False

    @property
    def keeps_board(self) -> bool:
        return self.keeps_game and self.own_board is not None

    @property
    def tries_wanted(self) -> float:
        return _TRIES if self.minutes >= _MINUTES_FOR_TRIES else self.minutes / _MINUTES_A_TRY

    def tries(self, game: LessonGame) -> float:
        """A card that comes round again is not counted again."""
        cards = min(len(one.cards) for one in game.sets.values())
        return tries_in(game.outlook, self.rules, max(self.tokens), self.minutes, cards)

    def best_game(self, cards: Sequence[ProvedCard]) -> LessonGame | None:
        """The game that gives pupils enough cards with the least change to their times; None if none fits."""
        # In turn no clock would give that many.
        wanted = self.tries_wanted if self.rules.together else 0
        if self.own_board:
            own = self._game(cards, None, self.own_board)
            if self.keeps_board or (own and own.outlook.cards_played(self.minutes) >= wanted):
                return own
        slowest, mildest = max(proved.seconds for proved in cards), None
        cuts = () if self.rules.led or self.keeps_game else _CLOCKS
        for clock in (None, *(clock for clock in cuts if clock < slowest)):
            game = self._game(cards, clock)
            if game and game.outlook.cards_played(self.minutes) >= wanted:
                return game
            mildest = mildest or game
        return mildest

    def shortest_minutes(self, cards: Sequence[ProvedCard]) -> float:
        """What a game on the shortest board takes, with the quickest clock; infinite if it never ends."""
        clock = None if self.keeps_game else _CLOCKS[-1]
        sets = {level: self._card_set(cards, self.most_cards, level, clock) for level in self.levels}
        return shortest_minutes(self._setups(sets))

    def _setups(self, sets: Mapping[Level | None, CardSet]) -> list[GameSetup]:
        return [
            GameSetup(self.rules, tokens, self.pace, [*map(challenge_of, one.cards)])
            for one in sets.values()
            for tokens in self.tokens
        ]

    def _game(
        self, cards: Sequence[ProvedCard], clock: int | None, board: Board | None = None
    ) -> LessonGame | None:
        """The cards set the game's pace and the game sets their number, so the two are settled in passes."""
        a_card = fmean(
            min(one.seconds, clock or one.seconds) + self.pace.handling_of(challenge_of(one)) for one in cards
        )
        count = min(self.most_cards, max(FEWEST_CARDS, math.floor(self.minutes * 60 / a_card)))
        design: Callable[[int], Board] = Board if self.rules.led else board_fit.design
        for attempt in range(_MAX_PASSES):
            sets = {level: self._card_set(cards, count, level, clock) for level in self.levels}
            setups = self._setups(sets)
            outlook = (
                Outlook.of(board, setups)
                if board and self.keeps_board
                else fit_board(setups, self.minutes, board, self.most_spaces, self.most_cards, design)
            )
            if not (outlook and outlook.odds):
                return None
            wanted = min(self.most_cards, max(FEWEST_CARDS, outlook.cards_for(self.minutes)))
            dealt = min(count, len(cards))
            # Spare cards are dropped only once, or the count could swing to and fro.
            if not (dealt < min(wanted, len(cards)) or (attempt == 0 and dealt > wanted + 1)):
                break
            count = wanted
        return outlook and LessonGame(outlook, sets, clock)

    def _card_set(
        self, cards: Sequence[ProvedCard], count: int, level: Level | None, clock: int | None
    ) -> CardSet:
        """Up to `count` of the cards, in their order, none with more than `clock` seconds.

        Those nearest the level come first, then those within the clock, then those with few sticks.
        Among equals the choice is spread over the deck.
        """

        def rank(proved: ProvedCard) -> tuple[int, ...]:
            distance = abs(proved.rank - LEVELS.index(level)) if level else 0
            if self.in_order:
                return distance, proved.card.number
            is_slow = clock is not None and proved.seconds > clock
            return distance, is_slow, max(FEW_STICKS, sticks_to_lay(proved.card.puzzle))

        chosen: list[ProvedCard] = []
        for _, tier in groupby(sorted(cards, key=rank), rank):
            equals = list(tier)
            chosen += _spread(equals, min(len(equals), count - len(chosen)))
        chosen.sort(key=lambda proved: proved.card.number)
        return CardSet(tuple(_within(proved, clock) for proved in chosen), level)


def tries_in(outlook: Outlook, rules: Rules, tokens: int, minutes: int, cards: float = math.inf) -> float:
    """The mean number of different cards that a pupil works on."""
    return min(cards, outlook.cards_played(minutes)) / (1 if rules.together else tokens)


def order_of_play(cards: Sequence[ProvedCard]) -> list[ProvedCard]:
    """One of the easiest first, and then each kind spread evenly, in the deck's order."""
    kinds = [kind_of(one.card.puzzle) for one in cards]
    totals = Counter(kinds)
    places = [
        (kinds[:at].count(kind) + (at + 1) / (len(cards) + 1)) / totals[kind] for at, kind in enumerate(kinds)
    ]
    first = min(range(len(cards)), key=lambda at: cards[at].rank)
    return [cards[at] for at in sorted(range(len(cards)), key=lambda at: (at != first, places[at]))]


def _spread(cards: Sequence[ProvedCard], count: int) -> list[ProvedCard]:
    """One from each of `count` equal runs. Its place in the run varies, as a deck may repeat in a cycle."""
    runs = (cards[index * len(cards) // count : (index + 1) * len(cards) // count] for index in range(count))
    return [run[int(index * _GOLDEN_RATIO % 1 * len(run))] for index, run in enumerate(runs)]


def _within(proved: ProvedCard, clock: int | None) -> ProvedCard:
    if clock is None or proved.seconds <= clock:
        return proved
    return replace(proved, seconds=clock, card=replace(proved.card, seconds=clock))
