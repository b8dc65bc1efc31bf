"""Decks to spreadsheets and back. The cards are read, but not proved."""

from os import PathLike
from pathlib import Path

from cardforge.api.decks import DeckSource, sound_reading
from cardforge.content.reading import Reading, is_spreadsheet
from cardforge.content.sheet_writing import ENDINGS, deck_to_sheet
from cardforge.content.writing import deck_to_yaml
from cardforge.problems import CardforgeError, Location, Problem
from cardforge.source.files import write_file


def import_deck(sheet: DeckSource, path: str | PathLike[str], *, overwrite: bool = False) -> Reading:
    """Writes a spreadsheet's deck to `path` as YAML, and gives what was read."""
    path = Path(path)
    if is_spreadsheet(path):
        hint = "end its name in .yaml; to make a spreadsheet, use `export`"
        raise CardforgeError(Problem("a deck is imported to a YAML file", Location(str(path)), hint))
    reading = sound_reading(sheet)
    _write(path, deck_to_yaml(reading.deck).encode(), reading, overwrite)
    return reading


def export_deck(deck: DeckSource, path: str | PathLike[str], *, overwrite: bool = False) -> Reading:
    """Writes a deck to `path` as the kind of spreadsheet that its ending names, and gives what was read."""
    path = Path(path)
    if path.suffix.lower() not in ENDINGS:
        hint = f"end it in one of: {', '.join(ENDINGS)}"
        raise CardforgeError(Problem("this is not the name of a spreadsheet", Location(str(path)), hint))
    reading = sound_reading(deck)
    _write(path, deck_to_sheet(reading.deck, path.suffix.lower()), reading, overwrite)
    return reading


def _write(path: Path, data: bytes, reading: Reading, overwrite: bool) -> None:
    if path.is_file() and any(path.samefile(file) for file in reading.files if file.exists()):
        message = "the deck is read from this file, so it is not written over"
        raise CardforgeError(Problem(message, Location(str(path)), "choose another name"))
    if path.is_file() and not overwrite:
        hint = "choose another name with -o, or write over it with --force"
        raise CardforgeError(Problem("this file exists already", Location(str(path)), hint))
    write_file(path, data)
