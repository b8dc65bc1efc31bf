"""Bytes to text, however an editor saved them."""

import codecs
import re
from contextlib import suppress

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.source.code_pages import guess

# UTF-32 comes first, since its mark begins like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_KINDS = {
    b"%PDF-": "pdf",
    b"PK\x03\x04": "zip",
    b"\xd0\xcf\x11\xe0": "old_office",
    b"{\\rtf": "rich_text",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"\x1f\x8b": "packed",
}
_SAMPLE = 4096
_ASCII = b"title: +-\\u0041~{\n"
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_NAMED = re.compile(rb"""(?im)^["']?encoding["']?[ ]*[:,;\t|][ "']*([\w -]*\w)""")


def decode(data: bytes, name: str) -> str:
    """The text with `\\n` for every line's end. Raises `CardforgeError` for what is no text."""
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise CardforgeError(Problem(phrase(f"problem.encoding.{kind}"), Location(name)))
    text = _wide(data, name) or _narrow(data)
    text = with_plain_line_ends(text).rstrip("\x00\x1a")
    if "\x00" in text[:_SAMPLE] and text.count("\x00", 0, _SAMPLE) > 3:
        raise CardforgeError(Problem(phrase("problem.encoding.not_text"), Location(name)))
    return text


def with_plain_line_ends(text: str) -> str:
    return text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _wide(data: bytes, name: str) -> str | None:
    """UTF-16 or UTF-32, known by its mark, or else by a zero in every other byte."""
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    even, odd = data[:_SAMPLE:2], data[1:_SAMPLE:2]
    if not encoding and odd.count(0) * 2 > len(odd) > even.count(0) * 10:
        encoding = "utf-16-le"
    if not encoding and even.count(0) * 2 > len(even) > odd.count(0) * 10:
        encoding = "utf-16-be"
    try:
        return data.decode(encoding) if encoding else None
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise CardforgeError(Problem(phrase("problem.encoding.cut_short"), Location(name, line))) from None


def _narrow(data: bytes) -> str:
    """UTF-8, where stray bytes are Windows-1252, or else the encoding named or guessed."""
    with suppress(UnicodeDecodeError):
        return data.decode()
    if _is_mostly_utf8(data):
        return data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)
    return data.decode(_named(data) or guess(data).encoding, "replace")


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _is_mostly_utf8(data: bytes) -> bool:
    """Two files that were pasted together may differ in their encoding."""
    return _is_utf8(data) or any(_is_utf8(line) for line in data.splitlines() if not line.isascii())


def codec_named(name: str) -> str | None:
    """Python's name for an encoding in which ASCII stays as it is; None for any other word."""
    with suppress(LookupError, ValueError):
        if _ASCII.decode(name) == _ASCII.decode():
            return codecs.lookup(name).name
    return None


def _named(data: bytes) -> str | None:
    found = _NAMED.search(data)
    return codec_named(found[1].decode()) if found else None


def doubt_about(data: bytes, name: str) -> Problem | None:
    """A warning where the encoding had to be guessed, and the guess decides what is printed."""
    if data.startswith(b"PK") or b"\0" in data[:_SAMPLE] or _is_mostly_utf8(data) or _named(data):
        return None
    encoding, sample = guess(data)
    if not sample:
        return None
    line = decode(data, name).partition(sample)[0].count("\n") + 1
    cause = phrase("problem.encoding.in_doubt", encoding=encoding, sample=sample[:40])
    return Problem(cause, Location(name, line), severity="warning")
