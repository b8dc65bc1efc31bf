"""The decks that pages have open: each tab names its own in every request."""

from pathlib import Path

from cardforge.base.bundled import DECKS, names_in
from cardforge.base.phrase import phrase
from cardforge.studio.calls import RequestError
from cardforge.studio.editor.deck_editor import DeckEditor
from cardforge.studio.editor.deck_list import deck_files
from cardforge.studio.workspace import Workspace, deck_key


class OpenDecks:
    """They share one folder and lock. `usual` serves a request that names no deck."""

    def __init__(self, first: Workspace) -> None:
        self.usual = DeckEditor(first)
        self._editors = {first.key: self.usual}

    def get(self, key: str | None) -> Workspace:
        return self.editor(key).workspace

    def editor(self, key: str | None) -> DeckEditor:
        """Refuses with 410 a key that is neither a bundled deck's nor that of a deck in the folder."""
        if not key:
            return self.usual
        if key in self._editors:
            return self._editors[key]
        for path in (
            *(DECKS / f"{name}.yaml" for name in names_in(DECKS)),
            *deck_files(self.usual.workspace),
        ):
            if deck_key(path) == key:
                return self.open(path)
        name, folder = key.partition(":")[2][:100], str(self.usual.workspace.folder)
        raise RequestError(410, phrase("problem.editor.not_here", name=name, folder=folder))

    def open(self, path: Path) -> DeckEditor:
        usual = self.usual.workspace
        workspace = Workspace(path, usual.clock, usual.folder)
        workspace.lock = usual.lock
        return self._editors.setdefault(workspace.key, DeckEditor(workspace))
