"""A lock on a folder, between processes. The system releases it when its holder ends, even by a kill."""

import hashlib
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem

_SECONDS_TO_WAIT, _SECONDS_BETWEEN_TRIES = 60, 0.01
_held: ContextVar[frozenset[str]] = ContextVar("held", default=frozenset())


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """It may be nested. Where the system offers no lock, as on some network drives, none is held."""
    name, handle = os.path.normcase(os.path.realpath(folder)), None
    with suppress(OSError):
        handle = None if name in _held.get() else _open(name)
    token = _held.set(_held.get() | {name})
    try:
        deadline = time.monotonic() + _SECONDS_TO_WAIT
        while handle is not None and _is_taken(handle):
            if time.monotonic() > deadline:
                raise CardforgeError(Problem(phrase("problem.file.locked"), Location(str(folder))))
            time.sleep(_SECONDS_BETWEEN_TRIES)
        yield
    finally:
        _held.reset(token)
        if handle is not None:
            os.close(handle)


def _open(folder: str) -> int:
    if sys.platform != "win32":
        return os.open(folder, os.O_RDONLY)
    # Windows can't lock a folder, and a file in it would be litter.
    import tempfile

    name = f"cardforge-{hashlib.sha256(os.fsencode(folder)).hexdigest()[:20]}.lock"
    return os.open(Path(tempfile.gettempdir(), name), os.O_RDWR | os.O_CREAT)


def _is_taken(handle: int) -> bool:
    """Takes the lock, unless another has it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (OSError, ImportError) as error:
        return isinstance(error, PermissionError if sys.platform == "win32" else BlockingIOError)
    return False
