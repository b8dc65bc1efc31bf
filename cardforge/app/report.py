"""What a class learned in its games: who solved which card, which kinds were hard, and what to play next."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from cardforge.app.decks import Progress
from cardforge.app.games.game_file import open_its_deck
from cardforge.app.games.pace import PlayedCard, cards_of, deck_of
from cardforge.app.games.replays import Replay, replay
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.base.values import listed
from cardforge.model.deck import Card, Deck
from cardforge.model.language import wording_for

# A kind is hard where a smaller share of the tries at it succeed.
HARD_BELOW = 0.6
NEXT_DECK_SIZE = 20
_MAX_HARD_KINDS = 3

Games = str | PathLike[str] | Sequence[str | PathLike[str]]


@dataclass(frozen=True, slots=True)
class Score:
    """The tries of one token, or at one kind of card. `hints` is None where no file says."""

    name: str
    tried: int
    solved: int
    hints: int | None

    @property
    def share(self) -> float:
        return self.solved / self.tried if self.tried else 0


@dataclass(frozen=True, slots=True)
class PlayedGame:
    path: Path
    replay: Replay
    deck: Deck | None
    cards: tuple[PlayedCard, ...]

    @property
    def name(self) -> str:
        return self.replay.record.name or self.path.name

    @property
    def tokens(self) -> tuple[Score, ...]:
        """Each token's score. A hint on a shared card counts for all who tried it."""
        scores = []
        for name in self.replay.record.players:
            own = [card for card in self.cards if name in card.results]
            scores.append(Score(name, len(own), sum(card.results[name] for card in own), _hints(own)))
        return tuple(scores)

    @property
    def notes(self) -> Iterator[Phrase]:
        """What the file lacks."""
        lacking = {
            "no_deck": self.deck is None and self.cards,
            "changed": self.deck and any(card.id and not card.card for card in self.cards),
            "no_cards": any(not card.id for card in self.cards),
            "inferred": any(card.is_inferred for card in self.cards),
            "no_hints": any(card.hints is None for card in self.cards),
            "no_times": any(card.seconds is None for card in self.cards),
            "unplayed": not self.cards,
        }
        names = {"game": self.name, "deck": self.replay.record.deck}
        return (phrase(f"learned.note.{key}", **names) for key, lacks in lacking.items() if lacks)


@dataclass(frozen=True, slots=True)
class GamesReport:
    games: tuple[PlayedGame, ...]
    language: str

    @property
    def cards(self) -> list[PlayedCard]:
        return [card for game in self.games for card in game.cards]

    @property
    def kinds(self) -> tuple[Score, ...]:
        """The score at each kind of card, the hardest first."""
        by_kind: dict[str, list[PlayedCard]] = {}
        for card in self.cards:
            by_kind.setdefault(card.kind, []).append(card)
        scores = [total(kind, cards) for kind, cards in by_kind.items() if kind]
        return tuple(sorted(scores, key=lambda score: (score.share, -score.tried, score.name)))

    @property
    def hard_kinds(self) -> tuple[str, ...]:
        hard = (score.name for score in self.kinds if score.share < HARD_BELOW and score.name != "trick")
        return tuple(hard)[:_MAX_HARD_KINDS]

    @property
    def kinds_to_practise(self) -> tuple[str, ...]:
        """The hard kinds, or where none was hard, those that went least well."""
        weakest = (score.name for score in self.kinds if score.name != "trick")
        return self.hard_kinds or tuple(weakest)[:_MAX_HARD_KINDS]

    @property
    def notes(self) -> tuple[Phrase, ...]:
        return tuple(note for game in self.games for note in game.notes)

    def next_deck(self, count: int = NEXT_DECK_SIZE, progress: Progress | None = None) -> Deck:
        """New cards like the most missed ones of `kinds_to_practise`, on the last game's board.

        Raises `CardforgeError` where the games don't say which cards were played.
        """
        from cardforge.app.generate import more_like

        models = self._most_missed()[: max(1, count // 2)]
        if not models:
            for game in self.games:
                if game.deck is None:
                    open_its_deck(game.replay.record.deck, game.path)
            raise CardforgeError(Problem(phrase("problem.game.no_next_deck")))
        known = [card for game in self.games if game.deck for card in game.deck.cards]
        cards: list[Card] = []
        for done, model in enumerate(models):
            wanted = (count - len(cards)) // (len(models) - done)
            cards += more_like(model, wanted, self.games[-1].replay.record.seed + done, [*known, *cards])
            if progress:
                progress(done + 1, len(models))
        numbered = tuple(replace(card, id=str(n), number=n) for n, card in enumerate(cards, 1))
        last, title = self.games[-1].replay.record, wording_for(self.language).say("learned.next.title")
        return Deck(title, numbered, self.language, last.board, last.rules)

    def _most_missed(self) -> list[Card]:
        """The kinds take turns. A card that was never missed comes in only where its kind has no other."""
        misses: dict[tuple[str, Card], int] = {}
        for one in self.cards:
            if one.card:
                misses[one.kind, one.card] = misses.get((one.kind, one.card), 0) + one.tried - one.solved
        ranked = []
        for kind in self.kinds_to_practise:
            own = sorted((key for key in misses if key[0] == kind), key=lambda key: -misses[key])
            ranked += [(rank, key[1]) for rank, key in enumerate(own) if misses[key] or not rank]
        return [card for _, card in sorted(ranked, key=lambda pair: pair[0])]


def read_report(games: Games, deck: Deck | None = None, language: str | None = None) -> GamesReport:
    """`deck` stands in for those that the files name. The language defaults to the first deck's."""
    paths = [*map(Path, listed(games))]
    if not paths:
        raise CardforgeError(Problem(phrase("problem.game.none_chosen")))
    played = tuple(_played(one, deck) for one in {one.resolve(): one for one in paths}.values())
    language = language or next((game.deck.language for game in played if game.deck), "en")
    return GamesReport(played, wording_for(language).language)


def total(name: str, cards: Sequence[PlayedCard]) -> Score:
    return Score(name, sum(card.tried for card in cards), sum(card.solved for card in cards), _hints(cards))


def _played(path: Path, deck: Deck | None) -> PlayedGame:
    game = replay(path)
    deck = deck or deck_of(game, path)
    return PlayedGame(path, game, deck, cards_of(game, deck))


def _hints(cards: Iterable[PlayedCard]) -> int | None:
    known = [card.hints for card in cards if card.hints is not None]
    return sum(known) if known else None
