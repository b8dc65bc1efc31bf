"""The deck that the studio has open. Its file is the only truth, and is looked at again on every request."""

import hashlib
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cardforge.api.decks import Examination, examine
from cardforge.bundled import DECKS
from cardforge.content.reading import Reading, find_deck, read_deck
from cardforge.problems import CardforgeError, has_errors


@dataclass(frozen=True)
class Snapshot:
    """The deck at one moment. `version` changes with any byte of any file that was read."""

    version: str
    reading: Reading

    @cached_property
    def examination(self) -> Examination:
        return examine(self.reading)


class Workspace:
    def __init__(self, deck: str | Path | None = None) -> None:
        self.path = find_deck(deck).resolve()
        # All that the studio writes goes here.
        self.folder = Path.cwd().resolve() if self.is_bundled else self.path.parent
        self._lock = threading.RLock()
        self._snapshot: Snapshot | None = None

    @property
    def is_bundled(self) -> bool:
        return self.path.is_relative_to(DECKS.resolve())

    def beside(self, ending: str) -> Path:
        """Where a file that belongs to this deck is kept: `beside(".game.yaml")`."""
        return self.folder / (self.path.stem + ending)

    def snapshot(self) -> Snapshot:
        with self._lock:
            last = self._snapshot
            files = last.reading.files if last else ()
            if last is None or last.version != _digest([self.path, *files]):
                reading = read_deck(self.path)
                last = self._snapshot = Snapshot(_digest([self.path, *reading.files]), reading)
            return last

    def proved(self) -> Examination:
        """The deck with every card proved. Raises where it has errors."""
        examination = self.snapshot().examination
        if has_errors(examination.problems):
            raise CardforgeError(*examination.problems)
        return examination


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in dict.fromkeys(paths):
        digest.update(path.read_bytes() if path.is_file() else b"")
    return digest.hexdigest()[:16]
