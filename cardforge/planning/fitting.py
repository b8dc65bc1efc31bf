"""A deck's own game: its setup, and a board on which it ends within its minutes."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardforge.base.fields import parse_value
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.wording import load_wording
from cardforge.game import board_fit
from cardforge.game.board import CLASSIC_BOARD, Board
from cardforge.game.pace import LESSON_MINUTES, Challenge, Pace
from cardforge.game.rules import MIN_TOKENS, USUAL_TOKENS
from cardforge.model.deck import Deck
from cardforge.model.measures import TOKENS
from cardforge.planning.setup import GameSetup, checked_pace, fit_board, shortest_minutes
from cardforge.planning.simulation import Simulation
from cardforge.puzzles.levels import level_for
from cardforge.puzzles.solver import sticks_to_lay

_SHORTER_SECONDS = (45, 30, 20)


@dataclass(frozen=True, slots=True)
class Fit:
    """`deck` has the fitted board. With `cards_wanted` cards, 9 games in 10 see none twice."""

    deck: Deck
    simulation: Simulation
    cards_wanted: int
    notes: tuple[Phrase, ...]

    @property
    def lines(self) -> tuple[str, ...]:
        """The notes in English."""
        return tuple(map(load_wording("en").say, self.notes))


def setup_of(
    deck: Deck, players: int | None = None, pace: Pace | None = None, *, is_fitted: bool = False
) -> GameSetup:
    """With the deck's own tokens and pace, unless others are given. Raises where those make no sense."""
    pace = pace or deck.pace
    if players is None:
        usual = deck.rules.table_tokens if is_fitted or deck.minutes else USUAL_TOKENS
        players = len(pace.solve_rate) if isinstance(pace.solve_rate, list | tuple) else deck.players or usual
    tokens: int = parse_value(TOKENS, players, "players")
    pace = checked_pace(pace, tokens)
    # A level takes a proof, so it is found only where the pace asks for it.
    by_level = isinstance(pace.solve_rate, Mapping)
    cards = [
        Challenge(
            card.seconds or deck.rules.seconds,
            (card.level or level_for(card.puzzle) or "") if by_level else "",
            sticks_to_lay(card.puzzle) if pace.per_stick else 0,
        )
        for card in deck.cards
    ]
    return GameSetup(deck.rules, tokens, pace, cards)


def fit_deck(deck: Deck, minutes: int | None, players: int | None = None, pace: Pace | None = None) -> Fit:
    """The longest board on which 9 games in 10 end in time. Raises `CardforgeError` where there is none.

    Without `minutes`, a deck that names its own keeps a board of its own that ends within them.
    """
    limit, setup = minutes or deck.minutes or LESSON_MINUTES, setup_of(deck, players, pace, is_fitted=True)
    board = _board_for(deck, setup, limit, keeps_own=bool(deck.minutes and not minutes))
    fitted = replace(deck, board=board, minutes=limit, players=setup.tokens, pace=pace or deck.pace)
    simulation = Simulation.of(fitted, setup, limit)
    assert simulation.cards
    wanted = math.ceil(simulation.cards.p90)
    return Fit(fitted, simulation, wanted, tuple(_fit_notes(simulation, wanted)))


def as_printed(deck: Deck) -> Deck:
    """The deck with the board that a build gives it. With `minutes` and no `keep_board`, it is fitted."""
    if deck.minutes is None or deck.keep_board:
        return deck
    return replace(deck, board=_board_for(deck, setup_of(deck), deck.minutes, keeps_own=True))


def _board_for(deck: Deck, setup: GameSetup, minutes: int, keeps_own: bool) -> Board:
    own = keeps_own and deck.board != CLASSIC_BOARD and fit_board([setup], minutes, deck.board)
    if fitted := own or fit_board([setup], minutes):
        return fitted.board
    raise CardforgeError(_nothing_fits(deck, setup, minutes))


def _fit_notes(simulation: Simulation, cards_wanted: int) -> Iterator[Phrase]:
    deck, minutes = simulation.deck, simulation.minutes
    assert minutes
    yield phrase("simulation.fitted", n=simulation.limit, setting=simulation.setting)
    yield phrase("simulation.lengths", usual=round(minutes.median), slow=round(minutes.p90))
    if deck.board.spaces == board_fit.LONGEST:
        yield phrase("simulation.longest")
    if len(deck.cards) < cards_wanted:
        yield phrase("simulation.too_few_cards", n=cards_wanted, have=len(deck.cards))


def _nothing_fits(deck: Deck, setup: GameSetup, minutes: int) -> Problem:
    """The error for minutes that are too few, with the mildest change of each kind that would do."""
    needed = shortest_minutes([setup])
    where = deck.key_locations.get("minutes") if deck.minutes == minutes else None

    def with_rules(**changes: Any) -> GameSetup:
        return setup_of(replace(deck, rules=replace(deck.rules, **changes)), setup.tokens, setup.pace)

    fewer = range(setup.tokens - 1, MIN_TOKENS - 1, -1)
    remedies = (
        {phrase("problem.remedy.players", n=players): setup._replace(tokens=players) for players in fewer},
        {phrase("problem.remedy.together"): with_rules(together=True)},
        {phrase("problem.remedy.places"): with_rules(places=1)},
        {
            phrase("problem.remedy.seconds", n=seconds): with_rules(seconds=seconds)
            for seconds in _SHORTER_SECONDS
        },
    )
    ways = phrase("common.minutes", n=math.ceil(needed))
    for choices in remedies:
        if way := next((way for way, other in choices.items() if shortest_minutes([other]) <= minutes), None):
            ways = phrase("problem.remedy.either", first=ways, second=way)
    cause = phrase(
        "problem.no_board_fits",
        n=minutes,
        players=setup.tokens,
        spaces=board_fit.SHORTEST,
        needed=f"{needed:.1f}",
        ways=ways,
    )
    return Problem(cause, where)
