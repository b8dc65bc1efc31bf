"""Reading and writing whole files. A write happens entirely or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from cardforge.problems import CardforgeError, Location, Problem
from cardforge.source.spelling import nearest

MOST_BYTES = 10 * 1024 * 1024

# Windows' own numbers for a file that another program holds open.
_IN_USE = (32, 33, 1224)
_FULL = ("the disk is full", "free some space, or choose a folder on another disk")
_NOT_A_FOLDER = ("a part of its path is a file, not a folder", "choose another folder")
_CAUSES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: ("the file is too large for this disk", "choose a folder on another disk"),
    errno.EROFS: ("the disk is read-only", "choose a folder on another disk"),
    errno.EISDIR: ("it is a folder, not a file", "give the name of a file"),
    errno.ENOTDIR: _NOT_A_FOLDER,
    errno.EEXIST: _NOT_A_FOLDER,
    errno.ENOENT: ("there is no such file or folder", "check its name"),
    errno.ENAMETOOLONG: ("its name is too long", "use a shorter name"),
}


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """The file's content. One of more than `most` bytes is refused without being read to its end."""
    with _explained("read", path):
        try:
            with path.open("rb") as file:
                data = file.read(most + 1)
        except FileNotFoundError:
            raise CardforgeError(missing(path)) from None
    refuse_if_large(len(data), str(path), most)
    return data


def refuse_if_large(size: int, name: str, most: int = MOST_BYTES) -> None:
    if size > most:
        message = f"the file is larger than {most / 2**20:g} MB, the most allowed"
        raise CardforgeError(Problem(message, Location(name), "check that it is the right file, or split it"))


def write_file(path: Path, data: bytes, *, overwrite: bool = True) -> None:
    """Puts the file in place in one step, making its folder if need be."""
    with _explained("write", path):
        if is_stream(path):
            path.write_bytes(data)
            return
        if not overwrite and os.path.lexists(path):
            hint = "choose another name, or move that file away"
            raise CardforgeError(Problem("this file exists already", Location(str(path)), hint))
        target = _writable(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = _beside(target)
        try:
            _draft(draft, data, target)
            draft.replace(target)
        finally:
            _discard(draft)


def is_stream(path: Path) -> bool:
    """A pipe or a device, which is written to and must never be replaced."""
    with suppress(OSError):
        return path.is_char_device() or path.is_fifo()
    return False


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes every file or none: after a fault or Ctrl-C the folder is as it was. Names may hold a `/`."""
    made: list[Path] = []
    swaps: list[tuple[Path, Path, Path]] = []
    begun = 0
    try:
        for name, data in files.items():
            with _explained("write", folder / name):
                target = _writable(folder / name)
                made += reversed([parent for parent in target.parents if not parent.exists()])
                target.parent.mkdir(parents=True, exist_ok=True)
                swaps.append((target, _beside(target), _beside(target)))
                _draft(swaps[-1][1], data, target)
        for name, (target, draft, old) in zip(files, swaps, strict=True):
            begun += 1
            with _explained("write", folder / name):
                with suppress(FileNotFoundError):
                    target.replace(old)
                draft.replace(target)
    except BaseException:
        _put_back(swaps, begun, made)
        raise
    for _, _, old in swaps:
        _discard(old)


def missing(path: Path) -> Problem:
    """No such file, with the neighbour that may have been meant: Notepad likes to add `.txt`."""
    meant = None
    with suppress(OSError, ValueError):
        meant = nearest(path.name, sorted(one.name for one in islice(path.parent.iterdir(), 2000)))
    hint = f"did you mean `{path.with_name(meant)}`?" if meant else "check its name and its folder"
    return Problem("there is no such file", Location(str(path)), hint)


def os_problem(error: OSError, action: str = "use", path: Path | None = None) -> Problem:
    """The system's complaint in plain words. `action` is a verb, such as "read"."""
    name = str(path or error.filename or "")
    cause, hint = _CAUSES.get(error.errno or 0, ((error.strerror or str(error)).lower(), ""))
    if getattr(error, "winerror", None) in _IN_USE or error.errno in (errno.EBUSY, errno.ETXTBSY):
        cause, hint = "another program has it open", "close it there and try again"
    elif isinstance(error, PermissionError) and action == "write":
        cause = "it is open in another program, or it or its folder is read-only"
        hint = "close it and try again, or choose another folder"
    elif isinstance(error, PermissionError):
        cause, hint = (
            "access to it is denied",
            "close it in other programs, and check that it is a file of yours",
        )
    return (
        Problem(f"can't {action} this file: {cause}", Location(name), hint)
        if name
        else Problem(cause, None, hint)
    )


@contextmanager
def _explained(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CardforgeError(os_problem(error, action, path)) from None
    except ValueError:
        message = f"can't {action} this file: its name has a character that no file's name can have"
        raise CardforgeError(Problem(message, Location(ascii(str(path))), "use another name")) from None


def _writable(path: Path) -> Path:
    """The file that a link leads to. Renaming would get round its being read-only, hence the check."""
    target = Path(os.path.realpath(path))
    if target.is_dir():
        raise IsADirectoryError(errno.EISDIR, "")
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "")
    return target


def _beside(target: Path) -> Path:
    return target.with_name(f".cardforge-{os.urandom(6).hex()}.tmp")


def _draft(draft: Path, data: bytes, target: Path) -> None:
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):
        shutil.copymode(target, draft)


def _put_back(swaps: list[tuple[Path, Path, Path]], begun: int, made: list[Path]) -> None:
    for index, (target, draft, old) in enumerate(swaps):
        with suppress(OSError):
            if old.exists():
                old.replace(target)
            elif index < begun and not draft.exists():
                target.unlink()
        _discard(draft)
    for folder in reversed(made):
        with suppress(OSError):
            folder.rmdir()


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
