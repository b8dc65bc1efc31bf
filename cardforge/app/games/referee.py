"""Refereeing a game: the engine, the cards and a file that is always up to date."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Self

from cardforge.app.decks import DeckSource, OpenedDeck, open_deck
from cardforge.app.games.game_file import GameFile, deck_name, open_its_deck
from cardforge.app.games.replays import Happenings, History, Replay, play_through
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.tree import Tree, tree_of
from cardforge.formats.fingerprints import fingerprint
from cardforge.formats.recording import DrawnCard, Recording, recording_to_yaml
from cardforge.formats.recording_parser import parse_recording, read_recording
from cardforge.game import chance
from cardforge.game.engine import step
from cardforge.game.events import Attempt, Event, LessonOver, Roll, RuleBroken
from cardforge.game.state import State
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.model.language import wording_for
from cardforge.puzzles.registry import kind_of
from cardforge.source.files import read_bytes, write_file

# Returns the seconds since 1970.
Clock = Callable[[], float]


class Referee:
    """An action is saved before it counts. A refused one raises `CardforgeError` and changes nothing."""

    def __init__(self, file: GameFile, game: Replay, cards: OpenedDeck, clock: Clock) -> None:
        self.path, self.deck, self.game = file.path, cards.deck, game
        self.wording = wording_for(self.deck.language)
        self._file, self._clock = file, clock
        self._cards = {one.card.id: one for one in cards.cards}

    @classmethod
    def new(
        cls,
        path: str | PathLike[str] | None,
        players: Sequence[str],
        deck: DeckSource = None,
        *,
        people: Mapping[str, Sequence[str]] | None = None,
        together: bool | None = None,
        seed: int | None = None,
        overwrite: bool = False,
        name: str = "",
        pupils: int | None = None,
        clock: Clock = time.time,
    ) -> Self:
        """A game on the board that a build prints, by the deck's rules, unless `together` says otherwise.

        With no `path` the game is kept in memory. With `pupils`, a whole class plays together in teams.
        """
        given = {
            "players": players if isinstance(players, str) else list(players),
            "people": people or {},
            "seed": secrets.randbelow(10**9) if seed is None else seed,
            "name": name,
            "date": time.strftime("%Y-%m-%d", time.localtime(clock())),
            "pupils": pupils or "",
        }
        record, cards = read_recording(Tree(tree_of(given))), open_deck(deck).proved().checked()
        is_kept, path = path is not None, Path("game.yaml" if path is None else path)
        played = _as_played(cards.deck, True if pupils else together)
        record = replace(record, board=played.board, rules=played.rules, deck=deck_name(played.path, path))
        file = GameFile(path, recording_to_yaml(record).encode(), is_kept)
        if is_kept:
            write_file(path, file.data, overwrite=overwrite)
        return cls(file, play_through(record), cards, clock)

    @classmethod
    def resume(cls, path: str | PathLike[str], deck: DeckSource = None, *, clock: Clock = time.time) -> Self:
        """The game in a file. `deck` stands in for the one that the file names."""
        file = GameFile(Path(path), read_bytes(Path(path)))
        game = play_through(parse_recording(file.data, str(file.path)))
        cards = open_deck(deck or open_its_deck(game.record.deck, file.path)).proved().checked()
        return cls(file, game, cards, clock)

    @property
    def record(self) -> Recording:
        return self.game.record

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def history(self) -> History:
        return self.game.history

    @property
    def card(self) -> ProvedCard | None:
        """The card in play."""
        return self.last_card if self.state.needs == "card" else None

    @property
    def last_card(self) -> ProvedCard | None:
        """The card drawn last, in play or not, with the time that this game's rules give it."""
        return self._card_drawn(self.game) if self.state.cards_drawn else None

    def roll(self, value: int | None = None, player: str | None = None) -> Happenings:
        """With no `value` the game's own die is rolled; with no `player`, for the first who is awaited."""
        return self._play([Roll(player or self._due[0], self._die() if value is None else value)])

    def attempt(self, solved: bool, player: str | None = None) -> Happenings:
        return self._play([Attempt(player or self._due[0], solved)])

    def end_lesson(self) -> Happenings:
        return self._play([LessonOver()])

    def undo(self) -> Event:
        """Takes the last event back, and returns it."""
        return self._take_back(1)[0]

    @property
    def _due(self) -> tuple[str, ...]:
        """Those who are awaited. After the end it is everyone, for the engine to refuse."""
        return self.state.waiting or self.state.players

    def _die(self, ahead: int = 0) -> int:
        rolls = sum(isinstance(event, Roll) for event in self.record.events)
        return chance.die(self.record.seed, rolls + ahead)

    def _card_drawn(self, game: Replay) -> ProvedCard:
        """The card that the file names if the deck still has it, and else the shuffle's."""
        count, noted = game.state.cards_drawn, game.record.drawn.get(game.state.cards_drawn)
        named = noted and find_drawn(noted, [one.card for one in self._cards.values()])
        pile = game.record.seed, list(self._cards), count - 1, game.state.rules.shuffle
        drawn = self._cards[named.id if named else chance.card_drawn(*pile)]
        return replace(drawn, seconds=drawn.card.seconds or game.state.rules.seconds)

    def _notes(self, game: Replay) -> DrawnCard:
        """What is noted about the card drawn last."""
        card, noted = self._card_drawn(game), game.record.drawn.get(game.state.cards_drawn)
        if noted and find_drawn(noted, [card.card]):
            return noted
        return DrawnCard(
            card.card.id,
            kind_of(card.card.puzzle),
            card.level or "",
            card.seconds,
            fingerprint(card.card.puzzle),
        )

    def _play(self, events: Sequence[Event]) -> Happenings:
        """Plays events that stand or fall together, and returns all that they brought about."""
        before = len(self.history)
        self._save(self._after(self.game, events))
        return tuple(one for happenings in self.history[before:] for one in happenings)

    def _after(self, game: Replay, events: Sequence[Event]) -> Replay:
        for event in events:
            before = game.state
            try:
                state, happenings = step(before, event)
            except RuleBroken as broken:
                raise self._refusal(broken.fault, broken.rule) from None
            record = _cut_to(replace(game.record, events=(*game.record.events, event)), before)
            game = Replay(record, state, (*game.history, happenings))
            if state.cards_drawn != before.cards_drawn:
                game = with_card_notes(game, self._notes(game))
        return game

    def _take_back(self, count: int) -> tuple[Event, ...]:
        events = self.record.events
        if not events:
            raise self._refusal(phrase("game.refused.nothing_to_undo"))
        game = play_through(replace(self.record, events=events[:-count]))
        self._save(replace(game, record=_cut_to(game.record, game.state)))
        return events[-count:]

    def _save(self, game: Replay) -> None:
        if game.record != self.record:
            self._file.save(self.record, game.record)
        self.game = game

    def _refusal(self, fault: Phrase, rule: Phrase | str = "") -> CardforgeError:
        """An error that is worded in the game's language, whoever shows it."""
        spell = self.wording.spell
        return CardforgeError(Problem(phrase("problem.game.refused", fault=spell(fault), rule=spell(rule))))


def find_drawn(notes: DrawnCard, cards: Sequence[Card]) -> Card | None:
    """The card that these notes are about, wherever it now stands; None where it is gone or was changed."""
    same_id = [card for card in cards if card.id == notes.id]
    if not notes.puzzle:
        return next(iter(same_id), None)
    return next((card for card in (*same_id, *cards) if fingerprint(card.puzzle) == notes.puzzle), None)


def with_card_notes(game: Replay, notes: DrawnCard) -> Replay:
    """The game with these notes on the card drawn last."""
    drawn = {**game.record.drawn, game.state.cards_drawn: notes}
    return replace(game, record=replace(game.record, drawn=drawn))


def _cut_to(record: Recording, state: State) -> Recording:
    """The record without notes on cards that are yet to be drawn."""
    return replace(record, drawn={n: card for n, card in record.drawn.items() if n <= state.cards_drawn})


def _as_played(deck: Deck, together: bool | None) -> Deck:
    if together is not None:
        deck = replace(deck, rules=replace(deck.rules, together=together))
    if deck.minutes is None:
        return deck
    # numpy is slow to load.
    from cardforge.planning.fitting import as_printed

    return as_printed(deck)
