"""Which cards a built file shows, so that a key is never left beside other cards without a word."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardforge.app.printing.made_files import content_of
from cardforge.base.phrase import phrase
from cardforge.base.problems import Location, Problem
from cardforge.export.seal import is_sealed, origin_of
from cardforge.formats.fingerprints import card_digest, digest_of
from cardforge.kit.registry import PIECES, piece_of_file
from cardforge.model.deck import ProvedCard
from cardforge.source.files import files_in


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
            kind = "_again" if piece in pieces else ""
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
