"""Writing what Cardforge made: over its own earlier files, never over the user's."""

from collections.abc import Mapping
from pathlib import Path

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.export.seal import is_sealed, sealed
from cardforge.source.files import is_file, is_stream, read_bytes, write_file, write_files

_LARGEST_MADE_FILE = 2**29


def save_made_files(folder: Path, files: Mapping[str, bytes], origin: str = "") -> None:
    """Writes all or none, each sealed so that a later run knows it."""
    if in_the_way := [folder / name for name in files if _is_users_own(folder / name)]:
        cause = phrase("problem.file_in_the_way")
        raise CardforgeError(*(Problem(cause, Location(str(path))) for path in in_the_way))
    write_files(folder, {name: sealed(name, data, origin) for name, data in files.items()})


def save_made_file(path: Path, data: bytes) -> None:
    if is_stream(path):
        write_file(path, data)
    else:
        save_made_files(path.parent, {path.name: data})


def content_of(path: Path) -> bytes:
    """Empty where there is no such file, or it can't be read: a write to it will then say why."""
    try:
        return read_bytes(path, _LARGEST_MADE_FILE) if is_file(path) else b""
    except (CardforgeError, OSError, ValueError):
        return b""


def _is_users_own(path: Path) -> bool:
    data = content_of(path)
    return bool(data) and not is_sealed(path.name, data)
