"""The decks in the studio's folder, and names for new ones."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from cardforge.base.bundled import is_bundled
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.formats.deck.loader import is_spreadsheet, read_deck
from cardforge.source.files import files_in, lock_for, read_bytes, write_file
from cardforge.studio.workspace import Workspace

ENDINGS = (".yaml", ".yml", ".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")

# What is no plain file's name on one system or another.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*]|^[. ]+|[. ]+$')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_LONGEST_NAME_IN_BYTES = 160
_TOP_KEY = re.compile(rb"(?im)^(?:\xef\xbb\xbf)?(cards|include|events)\s*:")
_MOST_FILES_TRIED = 200


def deck_files(workspace: Workspace) -> list[Path]:
    """The folder's files that may be decks, the newest first."""
    times = files_in(workspace.folder)
    named = (path for path in times if path.suffix.lower() in ENDINGS and not path.name.startswith("."))
    return sorted(named, key=times.__getitem__, reverse=True)


def decks_in(workspace: Workspace, *, with_sheets: bool = False) -> Iterator[Path]:
    """Those of them that are, faulty or not."""
    for path in deck_files(workspace)[:_MOST_FILES_TRIED]:
        if is_spreadsheet(path):
            if with_sheets and read_deck(path, confined=True).keys is not None:
                yield path
            continue
        with suppress(CardforgeError):
            # Without its zero bytes, UTF-16 has the same keys.
            keys = {key.lower() for key in _TOP_KEY.findall(read_bytes(path).replace(b"\0", b""))}
            if keys and b"events" not in keys:
                yield path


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
