"""Finding a deck's file, and gathering its cards with those of the decks that it includes."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardforge.base.bundled import DECKS, names_in
from cardforge.base.fields import Report, Values
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem, has_errors
from cardforge.base.spelling import folded, quoted, suggestion
from cardforge.base.tree import Items
from cardforge.formats.deck.deck_parser import MAX_CARDS, MAX_INCLUDES
from cardforge.formats.deck.reader import is_spreadsheet, parse_deck
from cardforge.model.deck import Card, Deck
from cardforge.puzzles.levels import level_for
from cardforge.puzzles.registry import kind_of
from cardforge.source.files import MAX_BYTES, is_file, is_stream, missing, read_bytes

_MAX_DEPTH = 10
_MAX_CARDS_LOOKED_AT = 5 * MAX_CARDS
_MAX_GUESSES = 10


def find_deck(name_or_path: str | Path | None) -> Path:
    """A file, or else the bundled deck of that name; None is the classic one. Raises if there is none."""
    if name_or_path is None:
        return DECKS / "classic.yaml"
    found = deck_named(str(name_or_path), Path())
    if found is None:
        raise CardforgeError(_no_such_deck(str(name_or_path), Path()))
    return found


class DeckReader:
    """Reads one deck and all that it includes, each file once. The limits hold for all of them together."""

    def __init__(self, path: Path, confined: bool) -> None:
        self._path, self._confined = path, confined
        self.files = [path]
        self._decks: dict[Path, Deck | None] = {}
        self.keys: Values | None = None
        self._size = self._cards_looked_at = 0

    def deck_at(
        self, path: Path, content: bytes | None, above: tuple[Path, ...] = ()
    ) -> tuple[Deck | None, tuple[Problem, ...]]:
        """None where the file is no deck at all. `above` are the decks that lead to it."""
        report = Report()
        try:
            content = read_bytes(path) if content is None else content
            self._size += len(content)
            deck, values = parse_deck(content, path, report)
            self.keys = self.keys if above else values
            if values.get("include"):
                deck = replace(deck, cards=self._with_included(deck, values, (*above, path), report))
            if not deck.cards and not has_errors(report.problems):
                cause = phrase("problem.no_cards")
                hint = phrase("problem.sheet.add_a_row") if is_spreadsheet(path, content) else None
                report.error(values.keys_typed.get("cards", values.node), cause, hint)
        except CardforgeError as error:
            return None, error.problems
        return deck, report.in_order()

    def _with_included(
        self, deck: Deck, values: Values, chain: tuple[Path, ...], report: Report
    ) -> tuple[Card, ...]:
        collector = CardCollector(deck.cards, len(values.get("cards", ())))
        for entry in values["include"]:
            path = self._included_path(entry, chain, report)
            if path is None or (other := self._included(path, chain, report)) is None:
                continue
            self._cards_looked_at += len(other.cards)
            is_within_limits = self._cards_looked_at <= _MAX_CARDS_LOOKED_AT
            for card in _chosen(other.cards, entry, report) if is_within_limits else ():
                collector.add(card, path.stem)
            if not is_within_limits or collector.count > MAX_CARDS:
                report.error(
                    entry.node,
                    phrase(
                        "problem.include.too_many_cards",
                        most=f"{MAX_CARDS:,}",
                        out_of=f"{_MAX_CARDS_LOOKED_AT:,}",
                    ),
                )
                return deck.cards
        return tuple(collector.cards)

    def _included(self, path: Path, chain: tuple[Path, ...], report: Report) -> Deck | None:
        """Its errors and notices are passed on; its warnings are its own editor's business."""
        real = _real(path)
        if real not in self._decks:
            self.files.append(path)
            deck, problems = self.deck_at(path, None, chain)
            report.extend(problem for problem in problems if problem.severity != "warning")
            self._decks[real] = None if has_errors(problems) else deck
        return self._decks[real]

    def _included_path(self, entry: Values, chain: tuple[Path, ...], report: Report) -> Path | None:
        name, at, folder = entry["deck"].replace("\\", "/"), entry.nodes["deck"], chain[-1].parent
        # Settled before the file is looked for, so that no message tells what lies outside.
        if name.startswith("//") or (self._confined and not self._is_near(folder / name)):
            report.error(at, phrase("problem.include.outside", name=quoted(name)))
            return None
        path = deck_named(name, folder)
        if path is None or not is_file(path) or (self._confined and not self._is_near(path)):
            self.files.append(folder / name)
            report.error(
                at, phrase("problem.include.missing", name=quoted(name)), _no_such_deck(name, folder).advice
            )
        elif _real(path) in map(_real, chain):
            circle = " -> ".join(one.name for one in (*chain, path))
            report.error(at, phrase("problem.include.circle", circle=circle))
        elif _real(path) in self._decks or self._has_room(path, chain):
            return path
        else:
            report.error(
                at,
                phrase(
                    "problem.include.too_much",
                    depth=_MAX_DEPTH,
                    files=MAX_INCLUDES,
                    megabytes=MAX_BYTES >> 20,
                ),
            )
        return None

    def _is_near(self, path: Path) -> bool:
        return any(_real(path).is_relative_to(_real(folder)) for folder in (self._path.parent, DECKS))

    def _has_room(self, path: Path, chain: tuple[Path, ...]) -> bool:
        is_few = len(chain) <= _MAX_DEPTH and len(self._decks) < MAX_INCLUDES
        return is_few and self._size + self._size_of(path) <= MAX_BYTES

    def _size_of(self, path: Path) -> int:
        with suppress(CardforgeError):
            return len(read_bytes(path))
        return 0


class CardCollector:
    """Included cards, numbered on from the deck's own, each once and with an id that no other has."""

    def __init__(self, own: Sequence[Card], count: int) -> None:
        self.cards = list(own)
        self.count = count
        self._ids = {card.id for card in own}
        self._places: set[Location] = set()

    def add(self, card: Card, deck_name: str) -> None:
        if card.where not in self._places:
            self._places.add(card.where)
            self.append(card, deck_name)

    def append(self, card: Card, deck_name: str) -> None:
        self.count += 1
        is_named = "id" in card.key_locations or card.id != str(card.number)
        name = card.id if is_named else str(self.count)
        unique, repeat = name, 0
        while unique in self._ids:
            repeat += 1
            unique = f"{deck_name[:30]}-{name[:60]}" + (f"-{repeat}" if repeat > 1 else "")
        self._ids.add(unique)
        self.cards.append(replace(card, id=unique, number=self.count, printed_number=None))


def _chosen(cards: Sequence[Card], entry: Values, report: Report) -> list[Card]:
    """The cards that meet the entry's conditions. To choose by level, it proves those that state none."""
    found = _by_id(cards, entry, report) if "id" in entry else list(cards)
    had_some = bool(found)
    if "kind" in entry:
        found = [card for card in found if kind_of(card.puzzle) in entry["kind"]]
    if "level" in entry:
        found = [card for card in found if (card.level or level_for(card.puzzle)) in entry["level"]]
    if had_some and not found:
        report.warn(entry.node, phrase("problem.include.none_chosen", name=quoted(entry["deck"])))
    return found


def _by_id(cards: Sequence[Card], entry: Values, report: Report) -> list[Card]:
    by_id, listed = {card.id: card for card in cards}, entry.nodes["id"]
    lacking = [(index, name) for index, name in enumerate(entry["id"]) if name not in by_id]
    for count, (index, name) in enumerate(lacking):
        hint = suggestion(name, by_id, "problem.include.its_ids") if count < _MAX_GUESSES else None
        at = listed.items[index] if isinstance(listed, Items) else listed
        report.error(
            at, phrase("problem.include.no_card", name=quoted(entry["deck"]), card=quoted(name)), hint
        )
    return [by_id[name] for name in entry["id"] if name in by_id]


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def deck_named(name: str, folder: Path) -> Path | None:
    """A file of that very name comes first, then a bundled deck, then the name with its ending left off."""
    path = folder / name
    with suppress(OSError, ValueError):
        if is_file(path) or is_stream(path):
            return path
        if folded(name) in names_in(DECKS):
            return DECKS / f"{folded(name)}.yaml"
        if is_file(with_ending := folder / f"{name}.yaml"):
            return with_ending
    return None


def _no_such_deck(name: str, folder: Path) -> Problem:
    path, bundled = folder / name, names_in(DECKS)
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it never raises
        return Problem(phrase("problem.deck.folder"), Location(str(path)))
    problem = missing(path)
    if path.suffix or path.name != name or problem.advice:
        return problem
    return Problem(
        phrase("problem.deck.missing"), problem.where, suggestion(name, bundled, "problem.deck.bundled_are")
    )
