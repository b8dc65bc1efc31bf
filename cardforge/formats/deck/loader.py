"""Finding a deck and reading it, with the decks that it includes and every problem that they have."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardforge.base.bundled import DECKS, names_in
from cardforge.base.fields import Report, Values
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem, has_errors
from cardforge.base.spelling import folded, quoted, suggestion
from cardforge.base.tree import tree_of
from cardforge.formats.deck.card_parser import card_from, card_id
from cardforge.formats.deck.deck_parser import DECK, MOST_CARDS, deck_from, refuse_too_many_cards
from cardforge.formats.deck.includes import MOST_INCLUDES, CardCollector, chosen
from cardforge.formats.format_version import FORMAT_VERSION, read_root
from cardforge.model.deck import Card, Deck
from cardforge.source.encodings import decode, encoding_notices
from cardforge.source.files import MOST_BYTES, is_file, is_stream, missing, read_bytes
from cardforge.source.yaml_reader import parse_yaml

_SHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


_DEEPEST_INCLUDE = 10
_MOST_CARDS_LOOKED_AT = 5 * MOST_CARDS


@dataclass(frozen=True, slots=True)
class ParsedDeck:
    """`deck` has the cards that are sound enough to be proved, under their own numbers.

    `keys` are those at the top of the deck's own file, as typed; None where that can't be read.
    """

    deck: Deck
    problems: tuple[Problem, ...]
    files: tuple[Path, ...]
    keys: Values | None = field(default=None, compare=False, repr=False)


def is_spreadsheet(path: Path, content: bytes | None = None) -> bool:
    """Told by its name; but Notepad saves YAML as .txt, and Excel saves sheets so too."""
    if path.suffix.lower() == ".txt":
        with suppress(CardforgeError):
            text = decode(read_bytes(path) if content is None else content, "")
            return not re.search(r"(?im)^[ \t]*(cardforge|cards) *:", text)
    return path.suffix.lower() in _SHEET_ENDINGS


def find_deck(name_or_path: str | Path | None) -> Path:
    """A file, or else the bundled deck of that name; None is the classic one. Raises if there is none."""
    if name_or_path is None:
        return DECKS / "classic.yaml"
    found = _found(str(name_or_path), Path())
    if found is None:
        raise CardforgeError(_no_such_deck(str(name_or_path), Path()))
    return found


def read_deck(path: Path, content: bytes | None = None, *, confined: bool = False) -> ParsedDeck:
    """The deck in the file, or in `content` as if the file held that. It never raises for a fault in a file.

    If `confined`, it includes only bundled decks and its folder's.
    """
    return _Reader(path, confined).parsed(content)


def read_card(keys: Mapping[str, object], number: int = 1) -> Card:
    """A card from plain values. Raises `CardforgeError` with all its problems."""
    node, report = tree_of(keys), Report()
    report.card = card_id(node, number)
    card = card_from(node, number, report)
    report.raise_errors()
    assert card is not None
    return card


class _Reader:
    """One reading. Each file is read once, and the limits hold for all of them together."""

    def __init__(self, path: Path, confined: bool) -> None:
        self._path, self._confined = path, confined
        self._files = [path]
        self._decks: dict[Path, Deck | None] = {}
        self._keys: Values | None = None
        self._size = self._cards_looked_at = 0

    def parsed(self, content: bytes | None) -> ParsedDeck:
        deck, problems = self._read(self._path, content, ())
        empty = Deck(self._path.stem, (), path=self._path, where=Location(str(self._path)))
        return ParsedDeck(deck or empty, problems, tuple(dict.fromkeys(self._files)), self._keys)

    def _read(
        self, path: Path, content: bytes | None, above: tuple[Path, ...]
    ) -> tuple[Deck | None, tuple[Problem, ...]]:
        report = Report()
        try:
            values = self._root(path, content, report)
            self._keys = self._keys if above else values
            deck = deck_from(values, path, report)
            if values.get("include"):
                deck = replace(deck, cards=self._with_included(deck, values, (*above, path), report))
            if not deck.cards and not has_errors(report.problems):
                cause = phrase("problem.no_cards")
                hint = phrase("problem.sheet.add_a_row") if is_spreadsheet(path) else None
                report.error(values.keys_typed.get("cards", values.node), cause, hint)
        except CardforgeError as error:
            return None, error.problems
        return deck, report.in_order()

    def _root(self, path: Path, content: bytes | None, report: Report) -> Values:
        content = read_bytes(path) if content is None else content
        self._size += len(content)
        if is_spreadsheet(path, content):
            from cardforge.formats.sheet_parser import sheet_tree

            return read_root(sheet_tree(content, str(path)), DECK, report)
        text = decode(content, str(path))
        report.extend(encoding_notices(content, str(path)))
        refuse_too_many_cards(text, str(path))
        tree = parse_yaml(text, str(path))
        values = read_root(tree, DECK, report)
        if "cardforge" not in values.nodes and values.nodes and not has_errors(tree.problems):
            report.warn(values.node, phrase("problem.deck.no_version", version=FORMAT_VERSION))
        return values

    def _with_included(
        self, deck: Deck, values: Values, chain: tuple[Path, ...], report: Report
    ) -> tuple[Card, ...]:
        collector = CardCollector(deck.cards, len(values.get("cards", ())))
        for entry in values["include"]:
            path = self._included_path(entry, chain, report)
            if path is None or (other := self._included(path, chain, report)) is None:
                continue
            self._cards_looked_at += len(other.cards)
            is_within_limits = self._cards_looked_at <= _MOST_CARDS_LOOKED_AT
            for card in chosen(other.cards, entry, report) if is_within_limits else ():
                collector.add(card, path.stem)
            if not is_within_limits or collector.count > MOST_CARDS:
                report.error(
                    entry.node,
                    phrase(
                        "problem.include.too_many_cards",
                        most=f"{MOST_CARDS:,}",
                        out_of=f"{_MOST_CARDS_LOOKED_AT:,}",
                    ),
                )
                return deck.cards
        return tuple(collector.cards)

    def _included(self, path: Path, chain: tuple[Path, ...], report: Report) -> Deck | None:
        """Its errors and notices are passed on; its warnings are its own editor's business."""
        real = _real(path)
        if real not in self._decks:
            self._files.append(path)
            deck, problems = self._read(path, None, chain)
            report.extend(problem for problem in problems if problem.severity != "warning")
            self._decks[real] = None if has_errors(problems) else deck
        return self._decks[real]

    def _included_path(self, entry: Values, chain: tuple[Path, ...], report: Report) -> Path | None:
        name, at, folder = entry["deck"].replace("\\", "/"), entry.nodes["deck"], chain[-1].parent
        # Settled before the file is looked for, so that no message tells what lies outside.
        if name.startswith("//") or (self._confined and not self._is_near(folder / name)):
            report.error(at, phrase("problem.include.outside", name=quoted(name)))
            return None
        path = _found(name, folder)
        if path is None or not is_file(path) or (self._confined and not self._is_near(path)):
            self._files.append(folder / name)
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
                    depth=_DEEPEST_INCLUDE,
                    files=MOST_INCLUDES,
                    megabytes=MOST_BYTES >> 20,
                ),
            )
        return None

    def _is_near(self, path: Path) -> bool:
        return any(_real(path).is_relative_to(_real(folder)) for folder in (self._path.parent, DECKS))

    def _has_room(self, path: Path, chain: tuple[Path, ...]) -> bool:
        is_few = len(chain) <= _DEEPEST_INCLUDE and len(self._decks) < MOST_INCLUDES
        return is_few and self._size + self._size_of(path) <= MOST_BYTES

    def _size_of(self, path: Path) -> int:
        with suppress(CardforgeError):
            return len(read_bytes(path))
        return 0


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _found(name: str, folder: Path) -> Path | None:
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
