"""A kit's files in their folder: written all or none, and never left beside those of other cards silently."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cardforge.app.made_files import content_of, save_made_files
from cardforge.base.phrase import phrase
from cardforge.base.problems import Location, Problem
from cardforge.base.wording import Wording
from cardforge.export.seal import is_sealed, origin_of
from cardforge.formats.fingerprints import card_digest, digest_of
from cardforge.kit.outputs import Output
from cardforge.kit.registry import PIECES, piece_of_file
from cardforge.model.deck import ProvedCard
from cardforge.source.files import files_in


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


class Origin(NamedTuple):
    """Digests of all the deck's cards, and of those that were printed."""

    deck: str
    printed: str

    def __str__(self) -> str:
        return f"{self.deck}-{self.printed}"

    @classmethod
    def of(cls, deck: Sequence[ProvedCard], printed: Sequence[ProvedCard]) -> "Origin":
        """A card counts as it stands in the deck, whatever language it is printed in."""
        digests = {one.card.id: card_digest(one) for one in deck}
        chosen = (digests.get(one.card.id) or card_digest(one) for one in printed)
        return cls(digest_of(digests.values()), digest_of(chosen))


def stale_files(folder: Path, written: Sequence[str], origin: Origin) -> Iterator[Problem]:
    """A warning for each earlier file in the folder that does not go with the files just written."""
    pieces = set(map(piece_of_file, written))
    names = [path.name for path in sorted(files_in(folder))]
    names += [f"pictures/{path.name}" for path in sorted(files_in(folder / "pictures"))]
    named, just_written = set(), set(written)
    for name in names:
        piece = piece_of_file(name)
        if name in just_written or piece in named or not (piece and PIECES[piece].shows_cards):
            continue
        data = content_of(folder / name)
        if is_sealed(name, data) and (code := _fault(piece, origin_of(data), pieces, origin)):
            named.add(piece)
            kind = "_again" if piece in pieces else "_class" * (piece == "class")
            advice = phrase(f"problem.stale_file{kind}_hint", piece=piece)
            yield Problem(
                phrase(f"problem.{code}", name=name), Location(str(folder / name)), advice, None, "warning"
            )


def _fault(piece: str, mark: str, pieces: set[str | None], now: Origin) -> str | None:
    """The code of what is wrong with an earlier file of that piece, if anything is."""
    if not mark:
        return "file_of_unknown_cards"
    then = Origin(*mark.split("-"))
    if then.printed == now.printed:
        return None
    if then.deck != now.deck:
        return "stale_file"
    # Cards keep their numbers, so the whole deck's key serves any choice of them.
    if piece == "answers" and "cards" in pieces and then.printed != then.deck:
        return "stale_file"
    if piece == "cards" and "answers" in pieces and now.printed != now.deck:
        return "stale_file"
    return None
