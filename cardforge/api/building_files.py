"""Putting a kit's files in their folder: all or none, and never over a user's own work."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardforge.content.wording import Wording
from cardforge.export.sealing import is_sealed, sealed
from cardforge.pieces.outputs import Output
from cardforge.problems import CardforgeError, Location, Problem
from cardforge.source.files import write_files


@dataclass(frozen=True, slots=True)
class BuiltFile:
    """`name` is relative to the kit's folder. Only a PDF has `pages`."""

    name: str
    path: Path
    pages: int | None
    how_to_print: str

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "pages": self.pages, "how_to_print": self.how_to_print}


def _is_own_work(path: Path) -> bool:
    try:
        data = path.read_bytes()
    except OSError:
        # There is no file, or one that the writer will report.
        return False
    return bool(data) and not is_sealed(path.name, data)


def save(folder: Path, outputs: Sequence[Output], wording: Wording) -> tuple[BuiltFile, ...]:
    in_the_way = [
        Problem(
            "this file was not made by Cardforge, or was changed since, so it is not replaced",
            Location(str(folder / output.name)),
            "rename or delete it, or choose another folder with -o",
        )
        for output in outputs
        if _is_own_work(folder / output.name)
    ]
    if in_the_way:
        raise CardforgeError(*in_the_way)
    write_files(folder, {output.name: sealed(output.name, output.data) for output in outputs})
    return tuple(
        BuiltFile(output.name, folder / output.name, output.pages, wording.say(output.how_to_use))
        for output in outputs
    )
