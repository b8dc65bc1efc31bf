"""A teacher's work as a whole: all of it in one ZIP file, taking such a file in, and deleting a deck.

The file holds each deck and saved game as it is, and `choices.json` for the printer and the class, with
any logo or font in a folder of that name. Every later release must take it in.
"""

import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath

from cardforge.app.decks import open_deck
from cardforge.base.bundled import is_bundled
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.formats.recording_parser import parse_recording
from cardforge.formats.settings import read_settings
from cardforge.model.build_options import OPTIONS
from cardforge.source.encodings import decode, saved_like
from cardforge.source.files import MAX_BYTES, is_file, lock_for, read_bytes, remove_file, write_file
from cardforge.source.yaml.editor import set_value
from cardforge.source.yaml.reader import clean_yaml
from cardforge.studio.calls import Call, Reply, Route, attachment, post
from cardforge.studio.editor.deck_list import ENDINGS, OpenDecks, decks_in, file_stem, keep_once
from cardforge.studio.game_files import deck_of, game_name, game_paths, games_in, next_game, record_of
from cardforge.studio.print_choices import UPLOADS, keep_upload, uploaded_file
from cardforge.studio.print_routes import zipped
from cardforge.studio.workspace import Workspace, deck_key

_CHOICES = "choices.json"
_MAX_UNPACKED = 10 * MAX_BYTES


def routes(workspace: Workspace, decks: OpenDecks) -> list[Route]:
    return [
        post("/api/work/download", partial(_download, workspace), "slow"),
        post("/api/work/upload", partial(_upload, workspace)),
        post("/api/deck/remove", partial(_remove, workspace, decks)),
    ]


def _download(workspace: Workspace, call: Call) -> Reply:
    """`choices` are those that the browser remembers for every deck. They win over the settings."""
    paths = [*decks_in(workspace, with_sheets=True, most=None), *games_in(workspace.folder)]
    choices = {**_settings(), **{name: str(text) for name, text in call.part("choices").values.items()}}
    files = {}
    for option in UPLOADS:
        name = choices.pop(option, "")
        path = uploaded_file(name) or (Path(name) if name and name == _settings().get(option) else None)
        if path and is_file(path):
            files[f"{option}/{path.name}"] = read_bytes(path, 2 * MAX_BYTES)
    return attachment("cardforge-work.zip", _packed(paths, choices, files), "application/zip")


def _settings() -> dict[str, str]:
    """Without a theme of one's own, which may name other files."""
    with suppress(CardforgeError):
        kept = read_settings().items()
        return {name: text for name, text in kept if name != "theme" or text in OPTIONS[name].names}
    return {}


def _packed(paths: Iterable[Path], choices: Mapping[str, str], more: Mapping[str, bytes]) -> bytes:
    listed = json.dumps(choices, ensure_ascii=False, indent=1).encode()
    return zipped({**{path.name: read_bytes(path) for path in paths}, _CHOICES: listed, **more})


def _remove(workspace: Workspace, decks: OpenDecks, call: Call) -> Reply:
    """Deletes the deck that is named, with its games. Taking in the reply undoes that."""
    path = workspace.path
    call.choice("name", [path.name])
    if workspace.is_bundled:
        raise CardforgeError(Problem(phrase("problem.editor.read_only")))
    with workspace.lock, lock_for(path):
        for other in decks_in(workspace, most=None):
            if other != path and path in map(Path.resolve, open_deck(other, confined=True).files):
                cause = phrase("problem.editor.is_included", name=path.name, other=other.name)
                raise CardforgeError(Problem(cause))
        # A spreadsheet and its copy have one stem, and each game says whose it is.
        games = [(game, record_of(game)) for game in workspace.games().values()]
        paths = [path, *(game for game, record in games if record and deck_of(record, game) == path)]
        undoing = _packed(paths, {}, {})
        for one in paths:
            remove_file(one)
        decks.close(workspace.key)
    return attachment(f"{path.stem}.zip", undoing, "application/zip")


def _upload(workspace: Workspace, call: Call) -> object:
    """Takes in a file of work, or one saved game. Nothing is replaced, and nothing is kept twice."""
    name, data = call.upload()
    is_one_game = name.suffix.lower() != ".zip"
    files, choices = ({name.name: data}, {}) if is_one_game else _unpacked(name.name, data)
    for entry, content in files.items():
        option, _, own_name = entry.partition("/")
        if own_name and option in UPLOADS:
            choices[option] = keep_upload(option, own_name, content)
    games = {entry: files[entry] for entry in files if is_one_game or game_name(entry)}
    with workspace.lock, lock_for(workspace.folder / "deck"):
        kept = dict(_keep_decks(workspace, {entry: files[entry] for entry in files if entry not in games}))
        played = [
            _keep_game(workspace, entry, games[entry], kept, needs_deck=is_one_game)
            for entry in sorted(games, key=lambda entry: game_name(entry) or ("", 0))
        ]
    return {
        "decks": [deck_key(path) for path in kept.values()],
        "games": [deck and deck_key(deck) for deck in played],
        "renamed": [path.name for entry, path in kept.items() if path.name != entry],
        "choices": {name: text for name, text in choices.items() if name not in _settings()},
    }


def _unpacked(name: str, data: bytes) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files by name, and the choices."""
    with (
        suppress(zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError),
        zipfile.ZipFile(io.BytesIO(data)) as archive,
    ):
        if sum(entry.file_size for entry in archive.infolist()) <= _MAX_UNPACKED:
            files = {
                entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()
            }
            if isinstance(choices := json.loads(files.pop(_CHOICES)), dict):
                return files, {key: str(text) for key, text in choices.items() if key not in UPLOADS}
    raise CardforgeError(Problem(phrase("problem.editor.not_work", name=name)))


def _keep_decks(workspace: Workspace, files: Mapping[str, bytes]) -> Iterator[tuple[str, Path]]:
    for entry, data in files.items():
        name = PurePosixPath(entry)
        if "/" not in entry and name.suffix.lower() in ENDINGS:
            yield entry, keep_once(workspace, data, name.stem, name.suffix.lower())


def _keep_game(
    workspace: Workspace, name: str, data: bytes, decks: Mapping[str, Path], needs_deck: bool
) -> Path | None:
    """Keeps it under its deck, by whatever name that has here. Returns the deck; None for a faulty game."""
    folder, stem, deck = workspace.folder, (game_name(name) or (name,))[0], None
    try:
        record = parse_recording(data, name)
    except CardforgeError:
        if needs_deck:
            raise
    else:
        deck = decks.get(record.deck) or deck_of(record, folder / "game")
        stem = deck.stem
        if needs_deck and not (is_file(deck) and (is_bundled(deck) or deck.parent == folder)):
            raise CardforgeError(
                Problem(phrase("problem.editor.game_without_deck", name=name, deck=deck.name))
            )
        if record.deck in decks and deck.name != record.deck:
            data = saved_like(
                data, set_value(clean_yaml(decode(data, name), name), ("deck",), deck.name), name
            )
    if data not in map(read_bytes, game_paths(stem := file_stem(stem), folder).values()):
        write_file(next_game(stem, folder)[1], data, overwrite=False)
    return deck
