"""The deck at one moment: its cards as the wall shows them, sound or not."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from cardforge.app.decks import OpenedDeck
from cardforge.base.fields import Values
from cardforge.base.problems import Problem
from cardforge.base.tree import Node, plain, tree_of
from cardforge.formats.deck.card_parser import card_id
from cardforge.formats.deck.deck_parser import MAX_CARDS
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.model.deck import Card, Deck
from cardforge.puzzles import solver
from cardforge.studio.card_handles import CardHandles, CardText

# A save changes one card, and the others need not be proved again.
remembered_proof = lru_cache(maxsize=MAX_CARDS)(solver.prove)
remembered_identity = lru_cache(maxsize=2 * MAX_CARDS)(solver.identity)


@dataclass(frozen=True, slots=True)
class Entry:
    """One place on the wall. `card` is None where it is too faulty to read, `node` where it is included.

    A card keeps its `handle` for good, and its `fingerprint` until it is changed.
    """

    position: int
    id: str
    handle: str
    fingerprint: str
    card: Card | None
    node: Node | None
    borrowed_from: str = ""

    @property
    def name(self) -> dict[str, object]:
        """What a page sends to say which card it means, and which text of it."""
        return {"position": self.position, "handle": self.handle, "fingerprint": self.fingerprint}


@dataclass(frozen=True)
class Snapshot:
    """`version` changes with any byte of any file that was read; `data` are the bytes of the deck's own."""

    version: str
    path: Path
    data: bytes
    opened: OpenedDeck
    entries: tuple[Entry, ...]

    @cached_property
    def proved_deck(self) -> OpenedDeck:
        return self.opened.proved(search=remembered_proof)

    @property
    def deck(self) -> Deck:
        return self.opened.deck

    @property
    def keys(self) -> Values | None:
        """The keys at the top of the file; None where it is no deck at all."""
        return self.opened.keys

    @property
    def allowed(self) -> frozenset[str]:
        """The loopholes that the deck opens on all its cards."""
        return frozenset(self.keys.get("allow", ()) if self.keys else ())

    @property
    def digits(self) -> tuple[tuple[str, str], ...]:
        """The shapes that the deck gives some digits on all its cards."""
        return tuple(self.keys.get("digits", ()) if self.keys else ())

    @property
    def own_count(self) -> int:
        """How many cards stand in the file itself. Those that it includes come after them."""
        return len(self.keys.get("cards", ())) if self.keys else 0

    def positions_of(self, problems: Iterable[Problem]) -> list[int | None]:
        """The card of each problem. Two cards may share an id, and then the line tells them apart."""
        by_id: dict[str | None, list[Entry]] = {}
        for entry in self.entries:
            by_id.setdefault(entry.id, []).append(entry)

        def position(problem: Problem) -> int | None:
            is_own = problem.where is None or problem.where.file == str(self.path)
            named = [entry for entry in by_id.get(problem.card, []) if is_own or not entry.node]
            line = (problem.where and problem.where.line) or 0
            begun = [entry for entry in named if entry.node and entry.node.line < line] or named[:1]
            return begun[-1].position if begun else None

        return [position(problem) for problem in problems]


def entries_of(opened: OpenedDeck, handles: CardHandles, known: Sequence[str | None]) -> tuple[Entry, ...]:
    """The file's own cards, then those that it includes. `known` is as for `CardHandles.follow`."""
    nodes: list[Node] = opened.keys.get("cards", []) if opened.keys else []
    own = {card.number: card for card in opened.deck.cards if card.number <= len(nodes)}
    included = [card for card in opened.deck.cards if card.number not in own]
    texts = [CardText.of(plain(one)) for one in (*nodes, *map(tree_of, map(card_to_mapping, included)))]
    rows: list[tuple[str, Card | None, Node | None, str]] = [
        *((card_id(node, number), own.get(number), node, "") for number, node in enumerate(nodes, 1)),
        *((card.id, card, None, Path(card.where.file).name) for card in included),
    ]
    named = zip(rows, handles.follow(texts, known), texts, strict=True)
    return tuple(
        Entry(position, row[0], handle, text.fingerprint, *row[1:])
        for position, (row, handle, text) in enumerate(named, 1)
    )
