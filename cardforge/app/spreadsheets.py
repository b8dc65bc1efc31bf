"""Decks to spreadsheets and back. The cards are read, but not proved."""

from os import PathLike
from pathlib import Path

from cardforge.app.decks import DeckSource, parse_valid_deck
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.formats.deck.loader import ParsedDeck, find_deck, is_spreadsheet
from cardforge.formats.deck.writer import deck_to_yaml
from cardforge.formats.sheet_writer import ENDINGS, deck_to_sheet
from cardforge.source.files import is_file, write_file


def import_deck(sheet: DeckSource, path: str | PathLike[str], *, overwrite: bool = False) -> ParsedDeck:
    """Writes a spreadsheet's deck to `path` as YAML, and gives what was read."""
    path = Path(path)
    if is_spreadsheet(path):
        raise CardforgeError(Problem(phrase("problem.deck.import_name"), Location(str(path))))
    parsed = parse_valid_deck(sheet)
    _write(path, deck_to_yaml(parsed.deck).encode(), parsed, overwrite)
    return parsed


def export_deck(deck: DeckSource, path: str | PathLike[str], *, overwrite: bool = False) -> ParsedDeck:
    """Writes a deck to `path` as the kind of spreadsheet that its ending names, and gives what was read."""
    path = Path(path)
    if path.suffix.lower() not in ENDINGS:
        raise CardforgeError(
            Problem(phrase("problem.deck.export_name", endings=", ".join(ENDINGS)), Location(str(path)))
        )
    parsed = parse_valid_deck(deck)
    _write(path, deck_to_sheet(parsed.deck, path.suffix.lower()), parsed, overwrite)
    return parsed


def _write(path: Path, data: bytes, parsed: ParsedDeck, overwrite: bool) -> None:
    if is_file(path) and any(_is_same(path, file) for file in parsed.files):
        raise CardforgeError(Problem(phrase("problem.deck.own_source"), Location(str(path))))
    if is_file(path) and not overwrite:
        raise CardforgeError(
            Problem(phrase("problem.file.exists"), Location(str(path)), phrase("problem.file.use_force"))
        )
    write_file(path, data)


def _is_same(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()


def name_for(deck: str | None, ending: str) -> str:
    """The usual name of the deck's twin in another kind of file."""
    return find_deck(deck).stem + ending
