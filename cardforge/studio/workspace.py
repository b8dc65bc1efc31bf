"""The deck that the studio has open. Its file is the only truth, and is looked at again on every request."""

import hashlib
import threading
from pathlib import Path
from typing import Literal

from cardforge.api.decks import Examination
from cardforge.bundled import DECKS
from cardforge.content.reading import find_deck, is_spreadsheet, read_deck
from cardforge.problems import CardforgeError, raise_errors
from cardforge.source.files import missing, read_bytes
from cardforge.studio.snapshot import Snapshot, digest

Origin = Literal["own", "bundled", "spreadsheet"]


class Workspace:
    """`folder` takes all that the studio writes: it is the deck's, or the working one for a bundled deck."""

    def __init__(self, deck: str | Path | None = None) -> None:
        self.lock = threading.RLock()
        self.open(find_deck(deck))
        self.folder = Path.cwd().resolve() if self.is_bundled else self.path.parent

    def open(self, path: Path) -> None:
        if not path.is_file():
            raise CardforgeError(missing(path))
        with self.lock:
            self.path = path.resolve()
            self._snapshot: Snapshot | None = None

    @property
    def is_bundled(self) -> bool:
        return self.path.is_relative_to(DECKS.resolve())

    @property
    def origin(self) -> Origin:
        """Only a deck that is the user's `own` is ever written to."""
        return "bundled" if self.is_bundled else "spreadsheet" if is_spreadsheet(self.path) else "own"

    def beside(self, ending: str) -> Path:
        """Where a file that belongs to this deck is kept: `beside(".game.yaml")`."""
        return self.folder / (self.path.stem + ending)

    def snapshot(self) -> Snapshot:
        with self.lock:
            # A save in the middle of a reading changes the version, and the deck is read once more.
            while True:
                last = self._snapshot
                files = dict.fromkeys([self.path, *(last.reading.files if last else ())])
                contents = [_content(file) for file in files]
                version = digest(self.path.name, [hashlib.sha256(data).digest() for data in contents])
                if last and last.version == version:
                    return last
                reading = read_deck(self.path, confined=True)
                self._snapshot = Snapshot(version, self.path, contents[0], reading)

    def proved(self) -> Examination:
        """The deck with every card proved. Raises where it has errors."""
        examination = self.snapshot().examination
        raise_errors(examination.problems)
        return examination


def _content(path: Path) -> bytes:
    try:
        return read_bytes(path)
    except CardforgeError:
        # Reading the deck says what is wrong.
        return b""
