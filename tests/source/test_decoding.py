import pytest

from cardforge.base.problems import CardforgeError
from cardforge.source.encodings import decode

TEXT = "title: “Piña” – 2×3\nmove: 1\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end(encoding, end):
    assert decode(TEXT.replace("\n", end).encode(encoding), "f") == TEXT


def test_two_files_pasted_together():
    assert decode("₱ Piña\n".encode() + "Niño\n".encode("cp1252"), "f") == "₱ Piña\nNiño\n"


def test_an_old_mac_file():
    assert decode("Piña\rNiño\r".encode("mac-roman"), "f") == "Piña\nNiño\n"


def test_padding_at_the_end_is_dropped():
    assert decode(b"a: 1\n\x1a\0\0", "f") == "a: 1\n"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4", "a PDF"),
        (b"{\\rtf1\\ansi", "rich text"),
        (b"PK\x03\x04", "Word, Excel or zip"),
        (b"\0\0\0\0\x07\0\0\0x", "not a text file"),
        ("a\nb".encode("utf-16")[:-1], "f:2: .*cut short"),
    ],
)
def test_what_is_no_text_is_named(data, cause):
    with pytest.raises(CardforgeError, match=cause):
        decode(data, "f")
