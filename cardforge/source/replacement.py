"""Replacing files so that each is whole at every moment, and a kill is made good by the next run."""

import json
import os
import re
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_JOURNAL = ".cardforge-unfinished.tmp"
_DRAFT = re.compile(r"\.cardforge-[0-9a-f]{12}\.tmp")
# On Windows a virus scanner or an indexer holds a new file for a moment.
_HELD = (5, 32, 33, 1224)
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.7)


class Replacement(NamedTuple):
    """`draft` has the new content, and `backup` the old while the change may still be undone."""

    target: Path
    draft: Path
    backup: Path

    @classmethod
    def of(cls, target: Path) -> "Replacement":
        return cls(target, *(target.with_name(f".cardforge-{os.urandom(6).hex()}.tmp") for _ in range(2)))

    def write_draft(self, data: bytes) -> None:
        with self.draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(self.target, self.draft)

    def back_up(self) -> None:
        try:
            os.link(self.target, self.backup)
        except FileNotFoundError:
            pass
        except (OSError, AttributeError):  # a USB stick has no links
            with suppress(FileNotFoundError):
                shutil.copy2(self.target, self.backup)

    def commit(self) -> None:
        _rename(self.draft, self.target)

    def undo(self) -> None:
        """For one that was backed up, whether or not it was committed."""
        if self.draft.exists():
            return
        with suppress(OSError):
            if self.backup.exists():
                _rename(self.backup, self.target)
            else:
                self.target.unlink()

    def clear(self) -> None:
        for path in self.draft, self.backup:
            with suppress(OSError):
                path.unlink()


def write_journal(folder: Path, replacements: Sequence[Replacement]) -> None:
    """Written once every draft is whole. From then on, a run that is killed is finished by the next."""
    real = Path(os.path.realpath(folder))
    rows = [
        (one.target.relative_to(real).as_posix(), one.draft.name, _stamp(one.target))
        for one in replacements
        if one.target.is_relative_to(real)
    ]
    (folder / _JOURNAL).write_text(json.dumps(rows), encoding="ascii")


def drop_journal(folder: Path) -> None:
    with suppress(OSError):
        (folder / _JOURNAL).unlink()


def recover(folder: Path) -> None:
    """Finishes what a killed run began, and clears its drafts. The folder's lock must be held."""
    real, folders, journal = Path(os.path.realpath(folder)), {folder}, folder / _JOURNAL
    with suppress(OSError, ValueError, TypeError):
        for name, draft, stamp in json.loads(journal.read_bytes()) if journal.is_file() else ():
            target = Path(os.path.realpath(folder / name))
            if target.is_relative_to(real) and _DRAFT.fullmatch(draft):
                folders.add(target.parent)
                # A file that was changed since is its user's.
                if target.with_name(draft).is_file() and _stamp(target) == stamp:
                    _rename(target.with_name(draft), target)
    drop_journal(folder)
    for one in folders:
        with suppress(OSError):
            for litter in [path for path in one.glob(".cardforge-*.tmp") if _DRAFT.fullmatch(path.name)]:
                litter.unlink()


def _stamp(path: Path) -> list[int]:
    with suppress(OSError):
        status = path.stat()
        return [status.st_size, status.st_mtime_ns]
    return []


def _rename(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        try:
            source.replace(target)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
        time.sleep(pause)
    source.replace(target)
