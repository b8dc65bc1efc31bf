"""One deck that the studio has open. Its file is the only truth, and is looked at again on every request."""

import hashlib
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Literal

from cardforge.app.decks import OpenedDeck, open_deck
from cardforge.app.includes import find_deck
from cardforge.base.bundled import is_bundled
from cardforge.base.problems import CardforgeError
from cardforge.formats.deck.reader import is_spreadsheet
from cardforge.source.files import is_file, missing, read_bytes, write_file
from cardforge.studio.card_handles import CardHandles, digest
from cardforge.studio.game_files import game_paths
from cardforge.studio.snapshot import Snapshot, entries_of

Origin = Literal["own", "bundled", "spreadsheet"]


class Workspace:
    """`folder` takes all that the studio writes: the deck's, or for a bundled deck the working one."""

    def __init__(
        self,
        deck: str | Path | None = None,
        clock: Callable[[], float] = time.time,
        folder: Path | None = None,
    ) -> None:
        self.clock = clock
        # A front end that calls from several threads puts a re-entrant lock here.
        self.lock: AbstractContextManager[object] = nullcontext()
        path = find_deck(deck)
        if not is_file(path):
            raise CardforgeError(missing(path))
        self.path = path.resolve()
        self.is_bundled = is_bundled(self.path)
        self.folder = (folder or (Path.cwd() if self.is_bundled else self.path.parent)).resolve()
        self.handles = CardHandles()
        self._snapshot: Snapshot | None = None
        self._written: tuple[bytes, Sequence[str | None]] = b"", ()

    @property
    def key(self) -> str:
        return deck_key(self.path)

    @property
    def origin(self) -> Origin:
        """Only a deck that is the user's `own` is ever written to."""
        if self.is_bundled:
            return "bundled"
        return "spreadsheet" if is_spreadsheet(self.path) else "own"

    def beside(self, ending: str) -> Path:
        """Where a file that belongs to this deck is kept: `beside(".game.yaml")`."""
        return self.folder / (self.path.stem + ending)

    def games(self) -> dict[int, Path]:
        """This deck's saved games by number, the newest first."""
        return game_paths(self.path.stem, self.folder)

    def snapshot(self) -> Snapshot:
        with self.lock:
            last = self._snapshot
            files = last.opened.files if last else (self.path,)
            version, data = self._version(files)
            if last and last.version == version:
                return last
            # A save in the middle of a reading changes the version, and the deck is read once more.
            while True:
                opened = open_deck(self.path, confined=True)
                before, (version, data) = version, self._version(opened.files)
                if before == version:
                    break
            (written, handles), self._written = self._written, (b"", ())
            entries = entries_of(opened, self.handles, handles if written == data else ())
            self._snapshot = Snapshot(version, self.path, data, opened, entries)
            return self._snapshot

    def write(self, data: bytes, handles: Sequence[str | None] = ()) -> None:
        """Saves the deck. `handles` say which card now stands in each place, and None that it is new."""
        write_file(self.path, data)
        self._written = data, handles

    def proved(self) -> OpenedDeck:
        """The deck with every card proved. Raises where it has errors."""
        return self.snapshot().proved_deck.checked()

    def _version(self, files: Sequence[Path]) -> tuple[str, bytes]:
        """The version of these files, and the bytes of the deck's own."""
        contents = [self._content(file) for file in dict.fromkeys([self.path, *files])]
        return digest(self.path.name, [hashlib.sha256(data).digest() for data in contents]), contents[0]

    def _content(self, path: Path) -> bytes:
        try:
            return read_bytes(path)
        except CardforgeError:
            # Reading the deck says what is wrong.
            return b""


def deck_key(path: Path) -> str:
    """How a page names a deck. It tells folders apart, so that a page never saves to another's namesake."""
    return f"ready:{path.stem}" if is_bundled(path) else f"{digest(str(path.parent))[:6]}:{path.name}"
