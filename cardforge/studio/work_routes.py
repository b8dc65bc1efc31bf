"""A teacher's work as a whole: taking it away, taking it in, and deleting a deck."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from cardforge.app.decks import open_deck
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault, Problem
from cardforge.formats.settings import read_settings
from cardforge.formats.theme_parser import load_theme
from cardforge.model.build_options import OPTIONS
from cardforge.source.files import MAX_BYTES, lock_for, read_bytes, remove_file
from cardforge.studio.calls import Call, Reply, Route, attachment, post
from cardforge.studio.editor.deck_list import OpenDecks, decks_in
from cardforge.studio.game_files import deck_of, games_in, record_of
from cardforge.studio.print_choices import UPLOADS, keep_upload, uploaded_file
from cardforge.studio.work_file import Work, keep_game
from cardforge.studio.workspace import Workspace, deck_key


def routes(workspace: Workspace, decks: OpenDecks) -> list[Route]:
    return [
        post("/api/work/download", partial(_download, workspace), "slow"),
        post("/api/work/upload", partial(_upload, workspace)),
        post("/api/work/game/upload", partial(_upload_game, workspace)),
        post("/api/deck/remove", partial(_remove, workspace, decks)),
    ]


def _download(workspace: Workspace, call: Call) -> Reply:
    """`choices` are those that the browser remembers. They win over the settings."""
    from cardforge.formats.logo_files import parse_logo

    paths, settings = (
        [*decks_in(workspace, with_sheets=True, most=None), *games_in(workspace.folder)],
        _settings(),
    )
    choices = {**settings, **_choices(call)}
    uploads = {}
    for option in UPLOADS:
        name = choices.pop(option, "")
        # A file that is gone or damaged prints on no kit here either.
        with suppress(CardforgeError, Fault):
            if path := uploaded_file(name) or (name and name == settings.get(option) and Path(name)):
                uploads[option] = path.name, read_bytes(path, 2 * MAX_BYTES)
            if path and option == "logo":
                # The one file reads only a plain PNG.
                uploads[option] = f"{path.stem}.png", parse_logo(*uploads.pop(option), load_theme().brand)
    work = Work.of(workspace.folder, paths)._replace(choices=choices, uploads=uploads)
    return attachment("cardforge-work.zip", work.packed(), "application/zip")


def _choices(call: Call) -> dict[str, str]:
    chosen = call.part("choices").values if call.has("choices") else {}
    return {name: str(text) for name, text in chosen.items()}


def _settings() -> dict[str, str]:
    """Without a theme of one's own, which may name other files."""
    with suppress(CardforgeError):
        kept = read_settings().items()
        return {name: text for name, text in kept if name != "theme" or text in OPTIONS[name].names}
    return {}


def _upload(workspace: Workspace, call: Call) -> object:
    name, data = call.upload()
    work, settings, notes = Work.unpacked(name.name, data), _settings(), []
    with workspace.lock, lock_for(workspace.folder / "deck"):
        decks, games = work.keep(workspace)
    renamed = {entry: path.name for entry, path in decks.items() if path.name.lower() != entry.lower()}
    if renamed:
        notes.append(phrase("studio.work.renamed", names=tuple(renamed.values())))
    for path in decks.values() if renamed else ():
        included = [file.resolve() for file in open_deck(path, confined=True).files[1:]]
        if others := tuple(entry for entry in renamed if workspace.folder / entry in included):
            notes.append(phrase("studio.work.includes_yours", name=path.name, others=others))
    choices = dict(work.choices)
    for option, (own_name, content) in work.uploads.items():
        try:
            choices[option] = keep_upload(option, own_name, content)
        except CardforgeError as error:
            notes.append(phrase("studio.work.left_out", cause=error.problems[0].cause))
    return {
        "decks": {entry: deck_key(path) for entry, path in decks.items()},
        "games": games,
        "notes": [*map(call.wording.say, notes)],
        "choices": {key: text for key, text in choices.items() if key not in settings},
    }


def _upload_game(workspace: Workspace, call: Call) -> object:
    name, data = call.upload()
    with workspace.lock, lock_for(workspace.folder / "deck"):
        return {"deck": deck_key(keep_game(workspace.folder, name.name, data, {}))}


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
        undoing = Work({one.name: read_bytes(one) for one in paths}, _choices(call)).packed()
        for one in paths:
            remove_file(one)
        decks.close(workspace.key)
    return attachment(f"{path.stem}.zip", undoing, "application/zip")
