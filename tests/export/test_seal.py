import io

import pytest
from pdfminer.pdfdocument import PDFDocument, PDFXRefFallback
from pdfminer.pdfparser import PDFParser
from PIL import Image

from cardforge.base.phrase import phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Document, Sheet, Style
from cardforge.export.pdf import pdf_bytes
from cardforge.export.png import png_bytes
from cardforge.export.seal import is_sealed, sealed
from cardforge.export.svg import svg_text

SHEET = Sheet(20, 20, (shapes.circle((10, 10), 5, Style("#000000")),))
FILES = {
    "a.pdf": pdf_bytes([Document("", [SHEET], phrase(""))]),
    "a.PNG": png_bytes(SHEET),
    "a.svg": f"{svg_text(SHEET)}\n".encode(),
    "a.yaml": b"title: cardforge-seal 0123456789abcdef\n",
    "no ending": b"title: A\n",
}


@pytest.mark.parametrize("name", FILES)
def test_only_an_unchanged_file_is_sealed(name):
    data = sealed(name, FILES[name])
    assert is_sealed(name, data)
    for other in (FILES[name], data + b"# mine\n", data[:12] + b"~" + data[13:], data[:-20], b""):
        assert not is_sealed(name, other)


def test_other_line_endings_are_no_change():
    assert is_sealed("a.yaml", sealed("a.yaml", b"a: 1\nb: 2\n").replace(b"\n", b"\r\n"))


def test_sealed_files_need_no_repair():
    document = PDFDocument(PDFParser(io.BytesIO(sealed("a.pdf", FILES["a.pdf"]))))
    assert not any(isinstance(table, PDFXRefFallback) for table in document.xrefs)
    Image.open(io.BytesIO(sealed("a.png", FILES["a.PNG"]))).verify()
