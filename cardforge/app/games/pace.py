"""The cards of recorded games, who tried each and how long it took, and the pace that they show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from statistics import fmean, median

from cardforge.app.decks import load_deck
from cardforge.app.games.game_file import deck_path
from cardforge.app.games.referee import find_drawn
from cardforge.app.games.replays import Replay, replay
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.formats.recording import DrawnCard
from cardforge.game import chance
from cardforge.game.engine import begin, step
from cardforge.game.events import Attempt
from cardforge.game.pace import MAX_HANDLING, USUAL_SOLVE_RATE, Pace
from cardforge.model.deck import Card, Deck
from cardforge.puzzles import solver
from cardforge.puzzles.levels import level_for
from cardforge.puzzles.registry import kind_of

# The usual rate counts as this many tries, so that a few lucky or unlucky cards don't give 100% or 0%.
_PRIOR_TRIES = 5


@dataclass(frozen=True, slots=True)
class PlayedCard:
    """One card that was judged. A figure that the file lacks is None, and a word that it lacks is "".

    `count` is its place among the cards drawn. `seconds` is the time on its clock, and `handling` the rest of
    the time since the card before was judged. `is_inferred` says that the file does not name the card, which
    was worked out from the shuffle. `card` is None where the deck no longer has it.
    """

    count: int
    round: int
    results: Mapping[str, bool]
    limit: int
    id: str = ""
    kind: str = ""
    level: str = ""
    card: Card | None = None
    seconds: float | None = None
    handling: float | None = None
    hints: int | None = None
    answer_shown: bool = False
    is_inferred: bool = False

    @property
    def tried(self) -> int:
        return len(self.results)

    @property
    def solved(self) -> int:
        return sum(self.results.values())

    @property
    def sticks(self) -> int | None:
        return solver.sticks_needed(self.card.puzzle) if self.card else None


def played_cards(path: str | PathLike[str]) -> tuple[PlayedCard, ...]:
    """The judged cards of the game in a file, in order. Raises `CardforgeError` for a fault in it."""
    game = replay(path)
    return cards_of(game, deck_of(game, Path(path)))


def deck_of(game: Replay, path: Path) -> Deck | None:
    """The deck that the game's file names; None where that can no longer be read."""
    try:
        return load_deck(deck_path(game.record.deck, path))
    except CardforgeError:
        return None


def cards_of(game: Replay, deck: Deck | None) -> tuple[PlayedCard, ...]:
    record, cards = game.record, {card.id: card for card in deck.cards} if deck else {}
    inferred: dict[str, DrawnCard] = {}

    def infer(count: int) -> DrawnCard:
        # A file with no seed was typed in, and its cards came off a real pile.
        if not (record.seed and cards):
            return DrawnCard("")
        card = cards[chance.card_drawn(record.seed, list(cards), count - 1, game.state.rules.shuffle)]
        if card.id not in inferred:
            level = card.level or level_for(card.puzzle) or ""
            inferred[card.id] = DrawnCard(card.id, kind_of(card.puzzle), level, card.seconds)
        return inferred[card.id]

    played = []
    for (count, in_round), results in _results(game).items():
        notes, before = record.drawn.get(count) or infer(count), record.drawn.get(count - 1)
        played.append(
            PlayedCard(
                count,
                in_round,
                results,
                notes.limit or record.rules.seconds,
                notes.id,
                notes.kind,
                notes.level,
                find_drawn(notes, deck.cards if deck else ()),
                notes.seconds,
                _handling(before, notes),
                notes.hints,
                notes.answer_shown and not notes.shown_late,
                is_inferred=bool(notes.id) and count not in record.drawn,
            )
        )
    return tuple(played)


def _results(game: Replay) -> dict[tuple[int, int], dict[str, bool]]:
    """Who solved each card and who did not, by the card's count and its round."""
    record, found = game.record, dict[tuple[int, int], dict[str, bool]]()
    state = begin(record.players, record.board, record.rules)
    for event in record.events:
        if isinstance(event, Attempt):
            found.setdefault((state.cards_drawn, state.round), {})[event.player] = event.solved
        state = step(state, event)[0]
    return found


def _handling(before: DrawnCard | None, notes: DrawnCard) -> float | None:
    if before is None or before.judged is None or notes.judged is None or notes.seconds is None:
        return None
    return max(0, round(notes.judged - before.judged - notes.seconds, 1))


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
        pace = replace(pace, handling=min(MAX_HANDLING, max(0, round(median(extras)))), per_stick=0)
    return pace
