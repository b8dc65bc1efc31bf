"""All a teacher's work in one ZIP file. Every later release must take it in.

It holds each deck and saved game as it is, and `choices.json` for the printer and the class, with any logo
or font in a folder of that name.
"""

import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cardforge.app.decks import open_deck
from cardforge.base.bundled import is_bundled
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.formats.deck.reader import SHEET_ENDINGS
from cardforge.formats.recording_parser import parse_recording
from cardforge.source.encodings import decode, saved_like
from cardforge.source.files import MAX_BYTES, files_in, is_file, read_bytes, write_file
from cardforge.source.yaml.editor import set_value
from cardforge.source.yaml.reader import clean_yaml
from cardforge.studio.editor.deck_list import ENDINGS, file_stem, has_events, keep_once, searchable
from cardforge.studio.game_files import deck_of, game_name, game_paths, is_at_hand, next_game
from cardforge.studio.print_choices import UPLOADS
from cardforge.studio.print_routes import zipped
from cardforge.studio.workspace import Workspace

_CHOICES = "choices.json"
_MAX_UNPACKED = 10 * MAX_BYTES


class Work(NamedTuple):
    """`files` are by their paths within the studio's folder. `uploads` have a name and data for an option."""

    files: Mapping[str, bytes]
    choices: Mapping[str, str] = {}
    uploads: Mapping[str, tuple[str, bytes]] = {}

    @classmethod
    def of(cls, folder: Path, paths: Iterable[Path]) -> "Work":
        """Those files, and any in the folder's own folders that they include."""
        paths = list(paths)
        decks = (path for path in paths if b"nclude" in searchable(read_bytes(path)))
        paths += [file.resolve() for deck in decks for file in open_deck(deck, confined=True).files]
        own = (
            path for path in paths if path.is_relative_to(folder) and not is_bundled(path) and is_file(path)
        )
        return cls({path.relative_to(folder).as_posix(): read_bytes(path) for path in own})

    @classmethod
    def unpacked(cls, name: str, data: bytes) -> "Work":
        faults = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError)
        with suppress(*faults), zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if sum(entry.file_size for entry in entries) <= _MAX_UNPACKED:
                files = {entry.filename: archive.read(entry) for entry in entries}
                if isinstance(choices := json.loads(files.pop(_CHOICES)), dict):
                    parted = [(entry.partition("/"), data) for entry, data in files.items()]
                    uploads = {key: (own, data) for (key, _, own), data in parted if own and key in UPLOADS}
                    return cls(files, {key: str(choices[key]) for key in choices.keys() - UPLOADS}, uploads)
        raise CardforgeError(Problem(phrase("problem.editor.not_work", name=name)))

    def packed(self) -> bytes:
        uploads = {f"{option}/{name}": data for option, (name, data) in self.uploads.items()}
        choices = json.dumps(dict(self.choices), ensure_ascii=False, indent=1).encode()
        return zipped({**self.files, _CHOICES: choices, **uploads})

    def keep(self, workspace: Workspace) -> tuple[dict[str, Path], int]:
        """Replaces nothing, and keeps nothing twice. Returns where each deck is, and how many games came."""
        files = {name: data for name, data in self.files.items() if name.lower().endswith(ENDINGS)}
        games = sorted(
            filter(lambda name: _is_game(name, files[name]), files), key=lambda name: game_name(name) or ()
        )
        here = {path.name.casefold(): path for path in files_in(workspace.folder)}

        def has_namesake(name: str) -> bool:
            return name.casefold() in here and read_bytes(here[name.casefold()]) != files[name]

        decks: dict[str, Path] = {}
        # Those that can have their own names take them first.
        for name in sorted(files.keys() - games, key=lambda name: ("/" in name, has_namesake(name), name)):
            path = PurePosixPath(name)
            if "/" in name and any(part != file_stem(part) for part in path.parts):
                continue
            if "/" in name and not is_file(workspace.folder / name):
                write_file(workspace.folder / name, files[name], overwrite=False)
            elif "/" not in name or read_bytes(workspace.folder / name) != files[name]:
                decks[name] = keep_once(
                    workspace, files[name], path.stem, path.suffix.lower(), decks.values()
                )
        for name in games:
            try:
                keep_game(workspace.folder, name, files[name], decks)
            except CardforgeError:
                # One that is faulty, or whose deck is gone, was so before.
                _keep_under((game_name(name) or [name])[0], workspace.folder, files[name])
        return decks, len(games)


def _is_game(name: str, data: bytes) -> bool:
    """A faulty one is known by its events."""
    if name.lower().endswith(SHEET_ENDINGS):
        return False
    try:
        return bool(parse_recording(data, name))
    except CardforgeError:
        return has_events(data)


def keep_game(folder: Path, name: str, data: bytes, decks: Mapping[str, Path]) -> Path:
    """Keeps it under its deck, which it returns. `decks` are where those of the same file were kept."""
    record = parse_recording(data, name)
    deck = decks.get(record.deck) or deck_of(record, folder / "game")
    if not is_at_hand(deck, folder):
        raise CardforgeError(Problem(phrase("problem.editor.game_without_deck", name=name, deck=deck.name)))
    if record.deck in decks and deck.name != record.deck:
        data = saved_like(data, set_value(clean_yaml(decode(data, name), name), ("deck",), deck.name), name)
    _keep_under(deck.stem, folder, data)
    return deck


def _keep_under(stem: str, folder: Path, game: bytes) -> None:
    if game not in map(read_bytes, game_paths(file_stem(stem), folder).values()):
        write_file(next_game(file_stem(stem), folder)[1], game, overwrite=False)
