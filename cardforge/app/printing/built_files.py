"""Putting a kit's files in their folder: all or none, and never over a user's own work."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardforge.app.printing.made_files import save_made_files
from cardforge.base.wording import Wording
from cardforge.kit.outputs import Output
from cardforge.kit.registry import PIECES


@dataclass(frozen=True, slots=True)
class BuiltFile:
    """`name` is relative to the kit's folder. Only a PDF has `pages`."""

    name: str
    path: Path
    pages: int | None
    how_to_print: str

    @property
    def is_for_paper(self) -> bool:
        """Whether it goes to the school's printer, and not to a screen or a print shop."""
        return bool(self.pages) and (self.path.stem not in PIECES or PIECES[self.path.stem].on_paper)

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "pages": self.pages, "how_to_print": self.how_to_print}


def save_outputs(
    folder: Path, outputs: Sequence[Output], wording: Wording, origin: str = ""
) -> tuple[BuiltFile, ...]:
    save_made_files(folder, {output.name: output.data for output in outputs}, origin)
    return tuple(
        BuiltFile(output.name, folder / output.name, output.pages, wording.say(output.how_to_use))
        for output in outputs
    )
