"""A deck's file: starting one, adding to it, and turning it into a spreadsheet and back."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from pathlib import Path

from cardforge.app.decks import DeckSource, OpenedDeck, load_deck, open_deck
from cardforge.app.includes import find_deck
from cardforge.app.made_files import save_made_file
from cardforge.app.prove import prove_card, repeats
from cardforge.app.solve import SolvedCard
from cardforge.base.bundled import DECKS, TEMPLATES
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem, raise_errors
from cardforge.formats.deck.deck_parser import schema_text
from cardforge.formats.deck.reader import is_spreadsheet, read_card
from cardforge.formats.deck.writer import ENDINGS, card_to_mapping, deck_to_sheet, deck_to_yaml
from cardforge.model.deck import Deck
from cardforge.puzzles import solver
from cardforge.source.encodings import decode, encoding_notices, saved_like
from cardforge.source.files import is_file, lock_for, read_bytes, write_file
from cardforge.source.yaml.editor import insert_item
from cardforge.source.yaml.reader import clean_yaml, read_text

SCHEMA_FILE = "cardforge.schema.json"


def new_deck(path: str | PathLike[str], like: DeckSource = None) -> None:
    """Writes the starter deck or a copy of another, and beside it the schema. It replaces no file."""
    path = Path(path)
    _require_yaml_name(path)
    model = find_deck(Path(like)) if isinstance(like, str | PathLike) else like or TEMPLATES / "starter.yaml"
    # A deck from elsewhere may name files beside it, so it is written out whole.
    if isinstance(model, Path) and model.parent in (DECKS, TEMPLATES):
        text = read_text(model)
    else:
        text = deck_to_yaml(load_deck(model))
    write_file(path, f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}".encode(), overwrite=False)
    # It only helps an editor to complete keys, so the deck is not given up for want of room for it.
    with suppress(CardforgeError):
        write_file(path.with_name(SCHEMA_FILE), schema_text().encode(), overwrite=False)


def add_card(path: str | PathLike[str], keys: Mapping[str, object]) -> SolvedCard:
    """Proves the card with these keys and appends it to the deck's file.

    Raises `CardforgeError`, and leaves the file alone, where the card has an error.
    """
    name, path = path, find_deck(Path(path))
    _require_yaml_name(path)
    if path.parent == DECKS and path != Path(name):
        raise CardforgeError(Problem(phrase("problem.deck.bundled", name=str(name))))
    with lock_for(path):
        return _append_card(path, keys)


def save_deck(deck: Deck, path: str | PathLike[str]) -> None:
    """Writes the deck as YAML. It replaces only a file that Cardforge wrote and nobody has changed."""
    _require_yaml_name(Path(path))
    save_made_file(Path(path), deck_file(deck))


def deck_file(deck: Deck) -> bytes:
    """The deck as a YAML file."""
    return deck_to_yaml(load_deck(deck)).encode()


def schema_file() -> bytes:
    return schema_text().encode()


def save_schema(path: Path, *, overwrite: bool) -> None:
    write_file(path, schema_file(), overwrite=overwrite)


def import_deck(sheet: DeckSource, path: str | PathLike[str], *, overwrite: bool = False) -> OpenedDeck:
    """Writes a spreadsheet's deck to `path` as YAML, and gives what was read."""
    path = Path(path)
    if is_spreadsheet(path):
        raise CardforgeError(Problem(phrase("problem.deck.import_name"), Location(str(path))))
    opened = open_deck(sheet).checked()
    _write_converted(path, deck_to_yaml(opened.deck).encode(), opened, overwrite)
    return opened


def export_deck(deck: DeckSource, path: str | PathLike[str], *, overwrite: bool = False) -> OpenedDeck:
    """Writes a deck to `path` as the kind of spreadsheet that its ending names, and gives what was read."""
    path = Path(path)
    if path.suffix.lower() not in ENDINGS:
        raise CardforgeError(
            Problem(phrase("problem.deck.export_name", endings=", ".join(ENDINGS)), Location(str(path)))
        )
    opened = open_deck(deck).checked()
    _write_converted(path, deck_to_sheet(opened.deck, path.suffix.lower()), opened, overwrite)
    return opened


def name_for(deck: str | None, ending: str) -> str:
    """The usual name of the deck's twin in another kind of file."""
    return find_deck(deck).stem + ending


def _append_card(path: Path, keys: Mapping[str, object]) -> SolvedCard:
    saved = read_bytes(path)
    text = clean_yaml(decode(saved, str(path)), str(path))
    before = open_deck(path, text.encode())
    raise_errors([problem for problem in before.problems if problem.code != "no_cards"])
    text = insert_item(text, ("cards",), None, card_to_mapping(read_card(keys, number=0)))
    after = open_deck(path, text.encode())
    _refuse_errors(list(after.problems))
    card = [card for card in after.deck.cards if card.where.file == str(path)][-1]
    proved, problems = prove_card(card, after.deck.rules, solver.solve)
    others = [other for other in after.deck.cards if other is not card]
    problems += [problem for problem in repeats([*others, card]) if problem.card == card.id]
    _refuse_errors(problems)
    write_file(path, saved_like(saved, text, str(path)))
    rewritten = phrase("problem.encoding.rewritten")
    problems += [replace(notice, advice=rewritten) for notice in encoding_notices(saved, str(path))]
    return SolvedCard.of(proved, problems)


def _require_yaml_name(path: Path) -> None:
    if is_spreadsheet(path):
        raise CardforgeError(Problem(phrase("problem.deck.only_yaml"), Location(str(path))))


def _refuse_errors(problems: list[Problem]) -> None:
    """The card is in no file yet, so its problems point at none."""
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise CardforgeError(*(replace(error, where=None, card=None) for error in errors))


def _write_converted(path: Path, data: bytes, opened: OpenedDeck, overwrite: bool) -> None:
    if is_file(path) and any(_is_same(path, file) for file in opened.files):
        raise CardforgeError(Problem(phrase("problem.deck.own_source"), Location(str(path))))
    if is_file(path) and not overwrite:
        raise CardforgeError(
            Problem(phrase("problem.file.exists"), Location(str(path)), phrase("problem.file.use_force"))
        )
    write_file(path, data)


def _is_same(one: Path, other: Path) -> bool:
    return one.samefile(other) if one.exists() and other.exists() else one.resolve() == other.resolve()
