"""The decks in the studio's folder: listing them, naming new ones, and those that pages have open."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from cardforge.app.decks import OpenedDeck, open_deck
from cardforge.app.includes import find_deck
from cardforge.base.bundled import DECKS, is_bundled, names_in
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.formats.deck.reader import SHEET_ENDINGS, is_spreadsheet
from cardforge.source.files import files_in, lock_for, read_bytes, write_file
from cardforge.studio.calls import RequestError
from cardforge.studio.editor.deck_editor import DeckEditor
from cardforge.studio.game_files import game_name
from cardforge.studio.workspace import Workspace, deck_key

ENDINGS = (".yaml", ".yml", ".txt", *SHEET_ENDINGS)

# What is no plain file's name on one system or another.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*]|^[. ]+|[. ]+$')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_LONGEST_NAME_IN_BYTES = 160
_TOP_KEY = re.compile(rb"(?im)^(?:\xef\xbb\xbf)?(cards|include|events)\s*:")
_MAX_FILES_TRIED = 200


def _deck_files(workspace: Workspace) -> list[Path]:
    """The folder's files that may be decks, the newest first. Those that are named as games come last."""
    times = files_in(workspace.folder)
    named = (path for path in times if path.suffix.lower() in ENDINGS and not path.name.startswith("."))
    return sorted(named, key=lambda path: (bool(game_name(path.name)), -times[path]))


def decks_in(
    workspace: Workspace, *, with_sheets: bool = False, most: int | None = _MAX_FILES_TRIED
) -> Iterator[Path]:
    """Those of the first `most` that are, faulty or not."""
    for path in _deck_files(workspace)[:most]:
        if is_spreadsheet(path):
            if with_sheets and open_deck(path, confined=True).keys is not None:
                yield path
            continue
        with suppress(CardforgeError):
            data = searchable(read_bytes(path))
            if keys := _TOP_KEY.findall(data):
                yield from [path] * (b"events" not in keys)
            elif (b"card" in data or b"include" in data) and has_cards(open_deck(path, confined=True)):
                yield path


def has_cards(opened: OpenedDeck) -> bool:
    """Whether the file is meant as a deck, however faulty."""
    return bool(opened.keys and {"cards", "include"} & opened.keys.keys_typed.keys())


def searchable(data: bytes) -> bytes:
    """For finding a key before the file is read. Without its zero bytes, UTF-16 has the same keys."""
    return data.replace(b"\0", b"").lower()


def has_events(data: bytes) -> bool:
    return b"events" in _TOP_KEY.findall(searchable(data))


def file_stem(title: str) -> str:
    """As much of a title as any system takes for the name of a file."""
    short = unicodedata.normalize("NFC", title).encode()[:_LONGEST_NAME_IN_BYTES].decode(errors="ignore")
    stem = " ".join(_UNSAFE.sub(" ", short).split()).strip(". ")
    return f"deck {stem}".strip() if not stem or _RESERVED.match(stem) else stem


def free_path(workspace: Workspace, stem: str, ending: str = ".yaml") -> Path:
    """In any letter case, since the folder may be copied to Windows."""
    taken = {path.name.casefold() for path in files_in(workspace.folder)}
    names = (stem + f"-{number}" * (number > 1) + ending for number in count(1))
    return workspace.folder / next(name for name in names if name.casefold() not in taken)


def keep_deck(
    workspace: Workspace, data: bytes, stem: str, ending: str = ".yaml", exact: bool = False
) -> Path:
    """Writes a new file, and returns its path. With `exact` it has just that name, or is refused."""
    if exact and stem != file_stem(stem):
        raise CardforgeError(Problem(phrase("problem.editor.bad_name")))
    if is_bundled(workspace.folder):
        raise CardforgeError(Problem(phrase("problem.editor.among_bundled")))
    with workspace.lock, lock_for(workspace.folder / "deck"):
        path = workspace.folder / (stem + ending) if exact else free_path(workspace, file_stem(stem), ending)
        write_file(path, data, overwrite=False)
    return path


def keep_once(
    workspace: Workspace, data: bytes, stem: str, ending: str = ".yaml", taken: Collection[Path] = ()
) -> Path:
    """As `keep_deck`, but the same file brought twice is kept once. Those `taken` stand for other files."""
    stem = file_stem(stem)
    if free_path(workspace, stem, ending).stem != stem:
        twin = re.compile(rf"{re.escape(stem)}(-\d+)?{re.escape(ending)}", re.IGNORECASE)
        for path in sorted(_deck_files(workspace), key=lambda path: len(path.name)):
            if twin.fullmatch(path.name) and path not in taken and read_bytes(path) == data:
                return path
    return keep_deck(workspace, data, stem, ending)


class OpenDecks:
    """The decks that tabs have open, which share one folder and lock.

    `usual` serves a request that names no deck.
    """

    def __init__(self, first: Workspace) -> None:
        self.usual = DeckEditor(first)
        self._editors = {first.key: self.usual}

    def editor(self, key: str | None) -> DeckEditor:
        """Refuses with 410 a key that is neither a bundled deck's nor that of a deck in the folder."""
        if not key:
            return self.usual
        if key in self._editors:
            return self._editors[key]
        for path in (
            *(DECKS / f"{name}.yaml" for name in names_in(DECKS)),
            *_deck_files(self.usual.workspace),
        ):
            if deck_key(path) == key:
                return self.open(path)
        raise RequestError(410, phrase("problem.editor.not_here", name=key.partition(":")[2][:100]))

    def close(self, key: str) -> None:
        """For a deck that has been deleted."""
        if self._editors.pop(key, None) is self.usual:
            self.usual = self.open(find_deck(None))

    def open(self, path: Path) -> DeckEditor:
        usual = self.usual.workspace
        workspace = Workspace(path, usual.clock, usual.folder)
        workspace.lock = usual.lock
        return self._editors.setdefault(workspace.key, DeckEditor(workspace))
