import pytest

from cardforge.base.bundled import DECKS
from cardforge.base.problems import CardforgeError
from cardforge.source.encodings import decode, encoding_notices

TEXT = "cardforge: 1\ntitle: “Piña” – 2×3\ncards:\n  - equation: 6+4=4\n    move: 1\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end(encoding, end):
    assert decode(TEXT.replace("\n", end).encode(encoding), "f") == TEXT


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ("₱ Piña\n".encode() * 3 + "Niño\n".encode("cp1252"), 4),
        ("a\nb".encode("utf-16")[:-1], 2),
        ("a\rPiña\r".encode("mac-roman"), 2),
    ],
)
def test_letters_that_may_be_misread_get_a_notice_with_a_sample(data, line):
    [notice] = encoding_notices(data, "f")
    assert (notice.severity, notice.where.line) == ("notice", line)
    assert decode(data, "f").split("\n")[line - 1] in notice.message and "`encoding: " in notice.hint


@pytest.mark.parametrize(
    "text", ["₱5", "√2 ≠ π", "\ufffd", "BMI,ñ", "a\x01ñ", "x" * 300_000 + "ñ", ""], ids=len
)
def test_utf_8_is_never_taken_for_anything_else(text):
    assert (decode(text.encode(), "f"), encoding_notices(text.encode(), "f")) == (text, [])


@pytest.mark.parametrize("saved_as", ["mac-roman", "utf-8", "utf-8-sig"])
def test_a_stated_encoding_holds_until_the_file_is_saved_as_utf_8(saved_as):
    data = "encoding: mac-roman\rPiña\rNiño\r".encode(saved_as)
    assert (decode(data, "f"), encoding_notices(data, "f")) == ("encoding: mac-roman\nPiña\nNiño\n", [])


def test_padding_at_the_end_is_dropped():
    assert decode(b"a: 1\n\x1a\0\0", "f") == "a: 1\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4", "a PDF"),
        (b"{\\rtf1\\ansi", "rich text"),
        (b"PK\x03\x04", "Word, Excel or zip"),
        (b"\0\0\0\0\x07\0\0\0x", "not a text file"),
    ],
)
def test_what_is_no_text_is_named(data, cause):
    with pytest.raises(CardforgeError, match=cause):
        decode(data, "f")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_users_deck_among_the_bundled_ones(encoding):
    assert decode(TEXT.encode(encoding), str(DECKS / "mine.yaml")) == TEXT
