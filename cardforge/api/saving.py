"""Writing what Cardforge made: over its own earlier work, never over the user's."""

from collections.abc import Mapping
from pathlib import Path

from cardforge.export.sealing import is_sealed, sealed
from cardforge.problems import CardforgeError, Location, Problem
from cardforge.source.files import write_files


def save_made_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes all or none, each sealed so that a later run knows it."""
    in_the_way = [
        Problem(
            "this file was not made by Cardforge, or was changed since, so it is not replaced",
            Location(str(folder / name)),
            "rename or delete it, or choose another place with -o",
        )
        for name in files
        if _is_own_work(folder / name)
    ]
    if in_the_way:
        raise CardforgeError(*in_the_way)
    write_files(folder, {name: sealed(name, data) for name, data in files.items()})


def save_made_file(path: Path, data: bytes) -> None:
    save_made_files(path.parent, {path.name: data})


def _is_own_work(path: Path) -> bool:
    try:
        data = path.read_bytes()
    except OSError:
        # There is no file, or one that the writer will report.
        return False
    return bool(data) and not is_sealed(path.name, data)
