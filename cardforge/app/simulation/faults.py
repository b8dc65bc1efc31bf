"""What a simulation shows to be wrong with a game's design."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from cardforge.app.simulation.result import Simulation
from cardforge.base.bundled import DECKS
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Problem
from cardforge.base.spelling import first_few
from cardforge.game.board import Bell, advance, failing_circles, obey
from cardforge.game.board_fit import IN_TIME
from cardforge.game.odds.forecast import Endless
from cardforge.game.odds.race import MOST_ROUNDS
from cardforge.game.rules import DIE
from cardforge.model.deck import Deck

_MANY_TIMES = 1.5
_UNFAIR_LEAD = 2
_MOST_LISTED = 8


def endless_game(deck: Deck, reason: Endless) -> Problem:
    cause = phrase(f"problem.game_{reason}", rounds=f"{MOST_ROUNDS:,}")
    return _warning(deck, "board", cause, phrase("problem.game_endless_hint"))


def design_faults(simulation: Simulation) -> Iterator[Problem]:
    deck, cards, wins = simulation.deck, simulation.cards, simulation.seat_wins
    assert cards and wins
    if simulation.in_time < IN_TIME - 1e-9:
        cause = phrase(
            "problem.game_overruns", share=math.floor(simulation.in_time * 100), n=simulation.limit
        )
        key = "problem.fit_together" if deck.rules.together else "problem.fit_in_turn"
        yield _warning(deck, "board", cause, phrase(key, minutes=simulation.limit, players=len(wins)))
    if (times := cards.mean / len(deck.cards)) >= _MANY_TIMES:
        yield _warning(
            deck, "cards", phrase("problem.deck_small", times=f"{times:.1f}", n=math.ceil(cards.p90))
        )
    if not isinstance(simulation.pace.solve_rate, Sequence) and wins[0] > _UNFAIR_LEAD * wins[-1]:
        cause = phrase("problem.first_seat_leads", first=f"{wins[0]:.0%}", last=f"{wins[-1]:.0%}")
        yield _warning(deck, "board", cause)
    yield from _bell_faults(deck)


def _bell_faults(deck: Deck) -> Iterator[Problem]:
    board, rules = deck.board, deck.rules
    if paying := [bell.space for bell in board.bells if _failing_pays(deck, bell)]:
        yield _warning(
            deck, "board", phrase("problem.failing_pays", bells=_bells_on(paying), roll=fmean(DIE))
        )
    circled = [space for circle in failing_circles(board, rules) for space in circle]
    if circled and not rules.together:
        yield _warning(deck, "board", phrase("problem.failing_circles", bells=_bells_on(circled)))


def _failing_pays(deck: Deck, bell: Bell) -> bool:
    rolled = fmean(advance(deck.board, deck.rules, bell.space, value) or bell.space for value in DIE)
    return (obey(deck.board, deck.rules, bell) or 0) > max(rolled, bell.space)


def _bells_on(spaces: list[int]) -> Phrase:
    return phrase("problem.bells_on", n=len(spaces), spaces=first_few(spaces, _MOST_LISTED))


def _warning(deck: Deck, key: str, cause: Phrase, advice: Phrase | None = None) -> Problem:
    """A warning at that key. In a bundled deck, which users don't edit, it has no location."""
    where = deck.locate(key)
    is_editable = where.file and Path(where.file).parent != DECKS
    return Problem(cause, where if is_editable else None, advice, severity="warning")
