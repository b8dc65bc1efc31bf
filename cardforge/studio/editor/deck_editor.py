"""Changes to the deck's file: each is made on the text as it is now, under a lock, and can be undone."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.formats.format_version import FORMAT_VERSION
from cardforge.source.encodings import decode, saved_like, with_plain_line_ends
from cardforge.source.files import MAX_BYTES, lock_for, read_bytes
from cardforge.source.yaml.editor import with_first_key
from cardforge.source.yaml.reader import clean_yaml
from cardforge.studio.calls import RequestError
from cardforge.studio.snapshot import Snapshot
from cardforge.studio.workspace import Workspace

Way = Literal["undo", "redo"]
# From the deck and its text, as valid YAML, to the new text.
Edit = Callable[[Snapshot, str], str]
# As `Edit`, and also to the handles of the file's cards in their new order.
CardEdit = Callable[[Snapshot, str], tuple[str, Sequence[str | None]]]

_MAX_STEPS = 100


class ClashError(RequestError):
    """Another tab or program came first. The `details` tell the page what to ask."""

    def __init__(self, **details: object) -> None:
        super().__init__(409, phrase("problem.editor.clash"), **details)


class DeckEditor:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._steps: dict[Way, deque[bytes]] = {"undo": deque(maxlen=_MAX_STEPS), "redo": deque()}
        self._last_written: bytes | None = None

    def can(self, way: Way, snapshot: Snapshot) -> bool:
        """Going back past another program's change would lose it, so such a change ends the history."""
        return bool(self._steps[way]) and self._last_written == snapshot.data

    def change(self, version: str | None, edit: Edit) -> None:
        """With no `version`, the edit itself must see to it that nothing of another's is lost."""
        self.change_cards(lambda snapshot, text: (edit(snapshot, text), ()), version)

    def change_cards(self, edit: CardEdit, version: str | None = None) -> None:
        with self._locked(version) as snapshot:
            if snapshot.keys is None or snapshot.keys.failed("cards"):
                too_faulty = Problem(phrase("problem.editor.too_faulty"), Location(str(snapshot.path)))
                raise CardforgeError(too_faulty, *snapshot.opened.problems)
            text = clean_yaml(text_as_typed(snapshot), str(snapshot.path))
            edited, handles = edit(snapshot, text)
            if edited != text and "cardforge" not in snapshot.keys.keys_typed:
                edited = with_first_key(edited, "cardforge", FORMAT_VERSION)
            self._save(snapshot, text, edited, handles)

    def change_as_typed(self, edit: Callable[[str], str]) -> None:
        """For a text that may not even be YAML."""
        with self._locked(None) as snapshot:
            text = text_as_typed(snapshot)
            self._save(snapshot, text, edit(text), ())

    def undo_or_redo(self, version: str, way: Way) -> None:
        with self._locked(version) as snapshot:
            if not self.can(way, snapshot):
                raise CardforgeError(Problem(phrase(f"problem.editor.nothing_to_{way}")))
            self._write(snapshot, self._steps[way][-1], ())
            self._steps[way].pop()
            self._steps["redo" if way == "undo" else "undo"].append(snapshot.data)

    @contextmanager
    def _locked(self, version: str | None) -> Iterator[Snapshot]:
        """Keeps out other threads, and other Cardforge programs."""
        workspace = self.workspace
        if workspace.origin != "own":
            raise CardforgeError(Problem(phrase("problem.editor.read_only")))
        with workspace.lock, lock_for(workspace.path):
            snapshot = workspace.snapshot()
            if version not in (None, snapshot.version):
                raise ClashError
            yield snapshot

    def _save(self, snapshot: Snapshot, text: str, edited: str, handles: Sequence[str | None]) -> None:
        if edited == text:
            return
        goes_on = self._last_written == snapshot.data
        self._write(snapshot, saved_like(snapshot.data, edited, snapshot.path.name), handles)
        self._steps["redo"].clear()
        if not goes_on:
            self._steps["undo"].clear()
        self._steps["undo"].append(snapshot.data)

    def _write(self, snapshot: Snapshot, data: bytes, handles: Sequence[str | None]) -> None:
        if len(data) > MAX_BYTES:
            raise CardforgeError(Problem(phrase("problem.editor.too_large")))
        # Editing a long deck takes a moment, in which a text editor, which takes no lock, may have saved.
        if read_bytes(snapshot.path) != snapshot.data:
            raise ClashError
        self.workspace.write(data, handles)
        self._last_written = data


def text_as_typed(snapshot: Snapshot) -> str:
    return with_plain_line_ends(decode(snapshot.data, str(snapshot.path)))
