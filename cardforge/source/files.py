"""Reading and writing whole files. A write happens entirely or not at all."""

import errno
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from contextvars import ContextVar
from itertools import islice
from pathlib import Path

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem, cannot, os_problem
from cardforge.base.spelling import nearest
from cardforge.source.replacement import Replacement, drop_journal, recover, write_journal

MAX_BYTES = 10 * 1024 * 1024
_SECONDS_TO_WAIT = 60
# It lies in the folder that it guards, where every account finds it.
_LOCK = ".cardforge.lock"

_asked_for: ContextVar[list[Path] | None] = ContextVar("asked_for", default=None)


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    """The file's content. One of more than `most` bytes is refused without being read to its end."""
    if (log := _asked_for.get()) is not None:
        log.append(path)
    with explained("read", path):
        try:
            with path.open("rb") as file:
                # A file's stated size spares making room for `most`; a pipe states none.
                data = file.read(min(os.fstat(file.fileno()).st_size or most, most) + 1)
        except FileNotFoundError:
            raise CardforgeError(missing(path)) from None
    refuse_if_large(len(data), str(path), most)
    return data


@contextmanager
def log_of_reads() -> Iterator[list[Path]]:
    """Yields a list that gains each file that is asked for, whether or not it can be read."""
    token = _asked_for.set(log := list[Path]())
    try:
        yield log
    finally:
        _asked_for.reset(token)


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - unlike Path.is_file, it never raises


def files_in(folder: Path) -> dict[Path, float]:
    """The folder's plain files, each with the time of its last change in seconds since 1970."""
    times = {}
    with suppress(OSError, ValueError), os.scandir(folder) as found:
        for one in found:
            with suppress(OSError):
                if one.is_file(follow_symlinks=False):
                    times[Path(one)] = one.stat().st_mtime
    return times


def remove_file(path: Path) -> None:
    with explained("write", path):
        path.unlink(missing_ok=True)


def lock_for(path: Path) -> AbstractContextManager[None]:
    """Held from reading a file to writing it back, so that no other Cardforge comes between."""
    return locked(Path(os.path.realpath(path)).parent)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """A lock between threads and programs, which may be nested. The system frees it even after a kill."""
    from filelock import FileLock, Timeout

    path = Path(os.path.realpath(folder), _LOCK)
    with ExitStack() as held:
        try:
            path.parent.stat()  # filelock would make a missing folder
            # Another account must be able to open the file, to wait for it.
            lock = FileLock(path, _SECONDS_TO_WAIT, mode=0o666, poll_interval=0.01, is_singleton=True)
            _take(lock, held, path.parent)
            if lock.lock_counter == 1:
                held.callback(_remove_lock_file, path)
        except Timeout:
            raise CardforgeError(Problem(phrase("problem.file.locked"), Location(str(folder)))) from None
        except PermissionError:
            # With no lock file, it is the folder that can't be written to, and the write will say so.
            if os.path.lexists(path):
                raise CardforgeError(
                    Problem(phrase("problem.file.others_lock"), Location(str(path)))
                ) from None
        except OSError:
            _remove_lock_file(path)  # some network drives have no locks
        yield


def _take(lock: AbstractContextManager[object], held: ExitStack, folder: Path) -> None:
    """A refusal is tried again: another account's new lock file is closed to us until its mode is set."""
    for _ in range(50 if os.access(folder, os.W_OK) else 0):
        with suppress(PermissionError):
            held.enter_context(lock)
            return
        time.sleep(0.01)
    held.enter_context(lock)


def _remove_lock_file(path: Path) -> None:
    """While it is still held, so that a waiter makes a new one. On Windows filelock does this itself."""
    with suppress(OSError):
        path.unlink()


def refuse_if_large(size: int, name: str, most: int = MAX_BYTES) -> None:
    if size > most:
        raise CardforgeError(
            Problem(phrase("problem.file.too_large", megabytes=most / 2**20), Location(name))
        )


def write_file(path: Path, data: bytes, *, overwrite: bool = True) -> None:
    """Puts the file in place in one step, making its folder if need be."""
    with explained("write", path):
        if is_stream(path):
            path.write_bytes(data)
            return
        change = Replacement.of(_writable(path))
        change.target.parent.mkdir(parents=True, exist_ok=True)
        with locked(change.target.parent):
            if not overwrite and os.path.lexists(path):
                raise CardforgeError(Problem(phrase("problem.file.exists"), Location(str(path))))
            recover(change.target.parent)
            try:
                change.write_draft(data)
                change.commit()
            finally:
                change.clear()


def is_stream(path: Path) -> bool:
    """A pipe or a device, which is written to and must never be replaced."""
    with suppress(OSError):
        return path.is_char_device() or path.is_fifo()
    return False


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes every file or none: after a fault or Ctrl-C the folder is as it was. Names may hold a `/`."""
    with explained("write", folder / next(iter(files), "")):
        parents = {parent for name in files for parent in (folder / name).absolute().parents}
        made = sorted((parent for parent in parents if not parent.exists()), reverse=True)
    try:
        with explained("write", folder / next(iter(files), "")):
            folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            recover(folder)
            _replace_all(folder, files)
    except BaseException:
        for parent in made:
            with suppress(OSError):
                parent.rmdir()
        raise


def _replace_all(folder: Path, files: Mapping[str, bytes]) -> None:
    changes: dict[str, Replacement] = {}
    begun: list[Replacement] = []
    try:
        for name, data in files.items():
            with explained("write", folder / name):
                changes[name] = change = Replacement.of(_writable(folder / name))
                change.target.parent.mkdir(parents=True, exist_ok=True)
                change.write_draft(data)
                change.back_up()
        with explained("write", folder):
            write_journal(folder, list(changes.values()))
        for name, change in changes.items():
            begun.append(change)
            with explained("write", folder / name):
                change.commit()
    except BaseException:
        drop_journal(folder)
        for change in begun:
            change.undo()
        raise
    finally:
        for change in changes.values():
            change.clear()
        drop_journal(folder)


def missing(path: Path) -> Problem:
    """No such file, with the neighbour that may have been meant: Notepad likes to add `.txt`."""
    meant = None
    with suppress(OSError, ValueError):
        meant = nearest(path.name, sorted(one.name for one in islice(path.parent.iterdir(), 2000)))
    hint = phrase("problem.did_you_mean", word=str(path.with_name(meant))) if meant else None
    return Problem(phrase("problem.file.missing"), Location(str(path)), hint)


@contextmanager
def explained(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CardforgeError(os_problem(error, action, path)) from None
    except ValueError:
        raise CardforgeError(cannot(action, phrase("problem.system.bad_name"), ascii(str(path)))) from None


def _writable(path: Path) -> Path:
    """The file that a link leads to. Renaming would get round its being read-only, hence the check."""
    target = Path(os.path.realpath(path))
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "")
    return target
