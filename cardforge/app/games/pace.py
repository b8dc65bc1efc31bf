"""The cards of a recorded game: who tried each, and how long it took."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from cardforge.app.decks import load_deck
from cardforge.app.games.game_file import deck_path
from cardforge.app.games.referee import find_drawn
from cardforge.app.games.replays import Replay, replay
from cardforge.app.prove import prove_card
from cardforge.base.problems import CardforgeError
from cardforge.formats.recording import DrawnCard
from cardforge.game import chance
from cardforge.game.engine import begin, step
from cardforge.game.events import Attempt
from cardforge.model.deck import Card, Deck
from cardforge.puzzles import solver
from cardforge.puzzles.registry import kind_of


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
        card = cards[chance.card_drawn(record.seed, list(cards), count - 1)]
        if card.id not in inferred:
            level = card.level or prove_card(card, record.rules)[0].level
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
                notes.answer_shown,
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
