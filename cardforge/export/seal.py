"""Telling a file that Cardforge wrote, and nobody has changed since, from a user's own work.

Each file carries a digest of its other bytes, where its format allows a comment. One that shows cards
also carries its origin, which tells what cards those are.
"""

import hashlib
import re
import struct
from pathlib import PurePath

from cardforge.drawing.raster import png_chunk

_LABEL, _ORIGIN = b"cardforge-seal", b"cardforge-cards"
# The bytes that stay after the mark: the IEND chunk, and the length of a zip's comment.
_ENDINGS = {".png": 12, ".docx": 2}
_DIGITS = 16
_COMMENTS = {".pdf": b"%% %s\n", **dict.fromkeys((".svg", ".html", ".htm"), b"<!-- %s -->\n")}
_FOUND = re.compile(_LABEL + rb"[ \0]([0-9a-f]{%d})" % _DIGITS)
_FOUND_ORIGIN = re.compile(_ORIGIN + rb"[ \0]([0-9a-f]+-[0-9a-f]+)")
_LONGEST_ENDING = 300


def _mark(suffix: str, label: bytes, digest: bytes) -> bytes:
    if suffix == ".png":
        return png_chunk(b"tEXt", label + b"\0" + digest)
    if suffix == ".docx":
        # A zip ends with the length of its comment. The two zeros that said "none" become that comment's end.
        return struct.pack("<H", len(label) + len(digest) + 3) + label + b" " + digest
    return _COMMENTS.get(suffix, b"# %s\n") % (label + b" " + digest)


def _marked(suffix: str, data: bytes, label: bytes, digest: str) -> bytes:
    # After a PDF's trailer a comment moves nothing that the file points to, and no reader trips on it.
    place = data.rfind(b"startxref") if suffix == ".pdf" else len(data) - _ENDINGS.get(suffix, 0)
    whole = memoryview(data)
    return b"".join((whole[:place], _mark(suffix, label, digest.encode()), whole[place:]))


def sealed(name: str, data: bytes, origin: str = "") -> bytes:
    suffix = PurePath(name).suffix.lower()
    data = _marked(suffix, data, _ORIGIN, origin) if origin else data
    return _marked(suffix, data, _LABEL, hashlib.sha256(data).hexdigest()[:_DIGITS])


def origin_of(data: bytes) -> str:
    """As it was given to `sealed`; "" where none was."""
    found = _FOUND_ORIGIN.search(data[-_LONGEST_ENDING:])
    return found[1].decode() if found else ""


def is_sealed(name: str, data: bytes) -> bool:
    suffix = PurePath(name).suffix.lower()
    if suffix not in (".pdf", *_ENDINGS):
        # Git and some file transfers change line endings, which is nobody's work.
        data = data.replace(b"\r\n", b"\n")
    found = _FOUND.match(data, max(0, data.rfind(_LABEL)))
    if not found:
        return False
    before, _, after = data.rpartition(_mark(suffix, _LABEL, found[1]))
    return sealed(name, before + after) == data
