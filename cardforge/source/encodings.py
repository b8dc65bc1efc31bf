"""Bytes to text, however an editor saved them, and back."""

import codecs
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cardforge.base.bundled import is_bundled
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# With Mac Roman among these, short files in Windows-1252 are taken for it.
_WINDOWS = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254")
# For themes and settings, whose few words can't tell Windows-1252's ñ from Windows-1250's ń.
FOR_FEW_WORDS = _WINDOWS[1:]
_OTHER_KINDS = {
    b"%PDF-": "pdf",
    b"PK\x03\x04": "zip",
    b"\xd0\xcf\x11\xe0": "old_office",
    b"{\\rtf": "rich_text",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"\x1f\x8b": "packed",
}
_STATED = re.compile(rb"""(?im)^["']?encoding["']?[ ]*[:,;\t|][ "']*([\w -]*\w)""")
_ASCII = b"title: +-\\u0041~{\n"
_FOREIGN_WORD = re.compile(r"\w{0,20}[^\0-\x7f]\w{0,20}")
_BROKEN_WORD = re.compile(r"\w{0,20}\ufffd\w{0,20}")


def decode(data: bytes, name: str, code_pages: tuple[str, ...] = _WINDOWS) -> str:
    """The text of the file of that name, with `\\n` for every line's end. Raises for what is no text."""
    return _decoded(data, name, code_pages)[0]


def encoding_notices(data: bytes, name: str, code_pages: tuple[str, ...] = _WINDOWS) -> list[Problem]:
    """A notice where the file is not in Unicode and states no encoding that fits: its letters are a guess."""
    text, guess = _decoded(data, name, code_pages)
    if not (guess and (sample := _BROKEN_WORD.search(text) or _FOREIGN_WORD.search(text))):
        return []
    cause = phrase("problem.encoding.guessed", encoding=guess.replace("cp", "windows-"), sample=sample[0])
    return [Problem(cause, Location(name, text.count("\n", 0, sample.start()) + 1), severity="notice")]


@lru_cache(maxsize=2)  # an edit looks at its file several times
def _decoded(data: bytes, name: str, code_pages: tuple[str, ...]) -> tuple[str, str]:
    """The text, and the encoding if that was guessed or does not fit."""
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise CardforgeError(Problem(phrase(f"problem.encoding.{kind}"), Location(name)))
    # In a checkout, a user's own deck may lie among the bundled ones.
    is_ours = is_bundled(Path(name)) and _is_sound(data, "utf-8")
    found = "utf-8" if is_ours else _detected(data, code_pages)
    is_unicode = found in _UNICODE and _is_sound(data, found)
    # A file that was saved again as UTF-8 may still state its old encoding.
    stated = not is_unicode and (key := _STATED.search(data)) and codec_named(key[1].decode())
    text = with_plain_line_ends(data.decode(stated or found, "replace")).rstrip("\x00\x1a")
    if text.count("\x00", 0, 4096) > 3:
        raise CardforgeError(Problem(phrase("problem.encoding.not_text"), Location(name)))
    return text, "" if _is_sound(data, stated or found) and (is_unicode or stated) else stated or found


def _is_sound(data: bytes, encoding: str) -> bool:
    return data.decode(encoding, "ignore") == data.decode(encoding, "replace")


def _detected(data: bytes, code_pages: tuple[str, ...]) -> str:
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_UNICODE + code_pages, compat_names=False
    )
    return found["encoding"] or "utf-8"


def with_plain_line_ends(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def codec_named(name: str) -> str | None:
    """Python's name for an encoding in which ASCII stays as it is; None for any other word."""
    with suppress(LookupError, ValueError):
        if _ASCII.decode(name) == _ASCII.decode():
            return codecs.lookup(name).name
    return None


def saved_like(original: bytes, text: str, name: str, code_pages: tuple[str, ...] = _WINDOWS) -> bytes:
    """UTF-8 with the original's line ends. If that was not plain UTF-8, a mark tells Notepad that it is.

    Raises where the text holds letters that could not be read from the original, which saving would destroy.
    """
    if "\ufffd" in text:
        read, guess = _decoded(original, name, code_pages)
        if guess and not _is_sound(original, guess) and (sample := _BROKEN_WORD.search(read)):
            where = Location(name, read.count("\n", 0, sample.start()) + 1)
            raise CardforgeError(Problem(phrase("problem.encoding.unread", sample=sample[0]), where))
    is_plain = b"\0" not in original and original.decode("utf-8-sig", "replace").encode() == original
    if b"\r" in original:
        text = text.replace("\n", "\r\n")
    return (b"" if is_plain else codecs.BOM_UTF8) + text.encode()
