"""Names for cards that hold while the deck is changed, whoever changes it."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardforge.formats.deck.card_parser import CARD
from cardforge.formats.deck.puzzle_parser import STARTS

# What says that a changed card is still the same card, and how strongly. Any other equal key adds 1.
_WEIGHTS = {"id": 100, "title": 10, **dict.fromkeys(STARTS, 10)}
# A title or a start that more changed cards share tells none of them apart.
_MAX_ALIKE = 50


def digest(*parts: object) -> str:
    """Browsers keep these for texts, lists and dictionaries, which are hashed as Python literals."""
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class CardText:
    """A card's keys and values as they were typed. Its `fingerprint` changes with any of them."""

    fingerprint: str
    typed: object

    @classmethod
    def of(cls, typed: object) -> "CardText":
        return cls(digest(typed), typed)

    @property
    def values(self) -> dict[str, str]:
        pairs = self.typed.items() if isinstance(self.typed, dict) else ()
        return {CARD.known(key) or key: repr(value) for key, value in pairs}


class CardHandles:
    """Follows each card from one reading of a deck to the next.

    A new card's handle is made from its id or its start, so most handles also outlast a restart.
    """

    def __init__(self) -> None:
        self._last: list[tuple[str, CardText]] = []
        self._by_fingerprint: dict[str, dict[str, None]] = defaultdict(dict)
        self._given: Counter[str] = Counter()

    def follow(self, cards: Sequence[CardText], known: Sequence[str | None] = ()) -> list[str]:
        """The handle of each card. `known` has those of the first cards, from the edit that made them."""
        handles = dict(enumerate(known))
        taken = set(known)
        for matches in (self._unchanged, self._similar, self._in_place):
            for index, handle in matches(cards, handles, taken):
                if index not in handles and handle not in taken:
                    handles[index] = handle
                    taken.add(handle)
        fresh = [index for index in range(len(cards)) if not handles.get(index)]
        marks = Counter(map(_mark, cards)) if fresh else Counter()
        for index in fresh:
            card = cards[index]
            handles[index] = self._new(_mark(card) if marks[_mark(card)] == 1 else card.fingerprint)
        result = [handles[index] or "" for index in range(len(cards))]
        for handle, card in zip(result, cards, strict=True):
            self._by_fingerprint[card.fingerprint][handle] = None
        # A file that is unreadable for a moment has no cards, and they come back.
        self._last = list(zip(result, cards, strict=True)) or self._last
        return result

    def resolve_handle(self, handle: str, fingerprint: str) -> str:
        """The handle of the card that a page saw with this text, perhaps before a restart."""
        holders = self._by_fingerprint.get(fingerprint, {})
        return handle if handle in holders else next(iter(holders), handle)

    def _new(self, mark: str) -> str:
        name = f"c{digest(mark)[:8]}"
        self._given[name] += 1
        return name if self._given[name] == 1 else f"{name}-{self._given[name]}"

    def _unchanged(
        self, cards: Sequence[CardText], handles: dict[int, str | None], taken: set[str | None]
    ) -> Iterator[tuple[int, str]]:
        """From both ends first, which tells equal cards apart. An undo brings back a text of earlier on."""
        places = list(enumerate(cards))
        for old, new in ((self._last, places), (self._last[::-1], places[::-1])):
            for (handle, was), (index, card) in zip(old, new, strict=False):
                if was.fingerprint != card.fingerprint:
                    break
                yield index, handle
        last = {(handle, card.fingerprint) for handle, card in self._last}
        for is_last in (True, False):
            for index, card in places:
                for handle in () if index in handles else self._by_fingerprint.get(card.fingerprint, ()):
                    if handle not in taken and ((handle, card.fingerprint) in last) == is_last:
                        yield index, handle
                        break

    def _similar(
        self, cards: Sequence[CardText], handles: dict[int, str | None], taken: set[str | None]
    ) -> Iterator[tuple[int, str]]:
        """The best matches first, so that a changed card is not taken for a deleted one like it."""
        by_value = defaultdict(list)
        for place, (handle, card) in enumerate(self._last):
            values = {} if handle in taken else card.values
            for key in _WEIGHTS.keys() & values.keys():
                by_value[key, values[key]].append((place, handle, values))
        scored = []
        for index, card in enumerate(cards):
            values = {} if index in handles else card.values
            for alike in (by_value.get(pair, []) for pair in values.items()):
                for place, handle, old in alike if len(alike) <= _MAX_ALIKE else ():
                    score = sum(_WEIGHTS.get(key, 1) for key, _ in values.items() & old.items())
                    scored.append((-score, abs(place - index), index, handle))
        return ((index, handle) for _, _, index, handle in sorted(scored))

    def _in_place(
        self, cards: Sequence[CardText], handles: dict[int, str | None], taken: set[str | None]
    ) -> Iterator[tuple[int, str]]:
        """A card with neither id nor title, whose start was changed between the same two neighbours."""
        row = ["", *(handle for handle, _ in self._last), ""]
        between: dict[tuple[str | None, str | None], tuple[str, CardText]] = {
            (row[place], row[place + 2]): pair for place, pair in enumerate(self._last)
        }
        now = {-1: "", len(cards): "", **handles}
        for index, card in enumerate(cards):
            found = None if index in handles else between.get((now.get(index - 1), now.get(index + 1)))
            if found and not {"id", "title"} & {*card.values, *found[1].values}:
                yield index, found[0]


def _mark(card: CardText) -> str:
    values = card.values
    return next((values[key] for key in ("id", *STARTS) if key in values), card.fingerprint)
