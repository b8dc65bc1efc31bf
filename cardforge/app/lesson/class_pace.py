"""A class's own pace, from the times that its hosted games recorded."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median

from cardforge.app.games.pace import PlayedCard, played_cards
from cardforge.base.phrase import phrase
from cardforge.base.problems import Location, Problem
from cardforge.game.pace import MOST_HANDLING, USUAL_SOLVE_RATE, Pace

# The usual rate counts as this many tries, so that a few lucky or unlucky cards don't give 100% or 0%.
_PRIOR_TRIES = 5


def pace_from_games(paths: Sequence[str], otherwise: Pace) -> tuple[Pace, list[Problem]]:
    """The pace of those games, and a warning for each that recorded no times."""
    games = {path: played_cards(Path(path)) for path in paths}
    problems = [
        Problem(phrase("problem.game_without_times"), Location(path), severity="warning")
        for path, cards in games.items()
        if all(card.seconds is None for card in cards)
    ]
    return observed_pace([card for cards in games.values() for card in cards], otherwise), problems


def observed_pace(cards: Sequence[PlayedCard], otherwise: Pace) -> Pace:
    """The pace that these cards show. What they don't show is as in `otherwise`."""
    pace = otherwise
    if tries := sum(card.tried for card in cards):
        solved = sum(card.solved for card in cards) + USUAL_SOLVE_RATE * _PRIOR_TRIES
        pace = replace(pace, solve_rate=round(solved / (tries + _PRIOR_TRIES), 2))
    timed = [(card, card.seconds) for card in cards if card.seconds is not None]
    if shares := [min(1, seconds / card.limit) for card, seconds in timed if card.solved == card.tried == 1]:
        pace = replace(pace, solve_time=round(fmean(shares), 2))
    # The odds give a shared card its whole limit, so what it took more or less than that counts as handling.
    extras = [
        card.handling + (seconds - card.limit if card.tried > 1 else 0)
        for card, seconds in timed
        if card.handling is not None
    ]
    if extras:
        pace = replace(pace, handling=min(MOST_HANDLING, max(0, round(median(extras)))), per_stick=0)
    return pace
