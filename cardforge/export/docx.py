"""Words to edit, as a Word file: a few paragraphs, and a table with a heading beside each entry."""

import io
import zipfile
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

# Each is its runs: a text, and whether that is bold.
Paragraphs = Sequence[Sequence[tuple[str, bool]]]

_SCHEMAS, _TYPES = "http://schemas.openxmlformats.org", "application/vnd.openxmlformats-"
_PARTS = {
    "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    f'<Default Extension="rels" ContentType="{_TYPES}package.relationships+xml"/>'
    '<Override PartName="/word/document.xml" '
    f'ContentType="{_TYPES}officedocument.wordprocessingml.document.main+xml"/></Types>',
    "_rels/.rels": f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships"><Relationship Id="rId1" '
    f'Type="{_SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
    "</Relationships>",
}
_LOOK = '<w:rFonts w:ascii="Arial" w:hAnsi="Arial"/>{}<w:sz w:val="20"/>'
_TWIPS_TO_A_MM, _MARGIN = 1440 / 25.4, 850


class Row(NamedTuple):
    heading: Paragraphs
    entry: Paragraphs


def _paragraphs(paragraphs: Paragraphs) -> str:
    def run(text: str, bold: bool) -> str:
        lines = (f'<w:t xml:space="preserve">{escape(line)}</w:t>' for line in f"{text} ".split("\n"))
        return f"<w:r><w:rPr>{_LOOK.format('<w:b/>' * bold)}</w:rPr>{'<w:br/>'.join(lines)}</w:r>"

    opening = f'<w:p><w:pPr><w:spacing w:before="40" w:after="80"/><w:rPr>{_LOOK.format("")}</w:rPr></w:pPr>'
    return "".join(f"{opening}{''.join(run(*one) for one in runs)}</w:p>" for runs in paragraphs or [[]])


def docx_bytes(lead: Paragraphs, rows: Sequence[Row], paper: tuple[float, float]) -> bytes:
    """`paper` is in millimetres. The same words give the same bytes."""
    width, height = (round(side * _TWIPS_TO_A_MM) for side in paper)
    columns = [round((width - 2 * _MARGIN) * share) for share in (0.22, 0.78)]
    edges = ("top", "left", "bottom", "right")

    def row(cells: Row) -> str:
        return "".join(
            f'<w:tc><w:tcPr><w:tcW w:w="{wide}" w:type="dxa"/></w:tcPr>{_paragraphs(cell)}</w:tc>'
            for wide, cell in zip(columns, cells, strict=True)
        )

    document = "".join([
        f'<w:document xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main"><w:body>{_paragraphs(lead)}',
        '<w:tbl><w:tblPr><w:tblBorders>',
        *(f'<w:{edge} w:val="single" w:sz="4"/>' for edge in (*edges, "insideH", "insideV")),
        '</w:tblBorders><w:tblLayout w:type="fixed"/><w:tblCellMar>',
        *(f'<w:{edge} w:w="90" w:type="dxa"/>' for edge in ("left", "right")),
        "</w:tblCellMar></w:tblPr><w:tblGrid>",
        *(f'<w:gridCol w:w="{wide}"/>' for wide in columns),
        "</w:tblGrid>",
        *(f"<w:tr>{row(one)}</w:tr>" for one in rows),
        f'</w:tbl><w:p/><w:sectPr><w:pgSz w:w="{width}" w:h="{height}"/><w:pgMar',
        *(f' w:{edge}="{_MARGIN}"' for edge in edges),
        ' w:header="0" w:footer="0" w:gutter="0"/></w:sectPr></w:body></w:document>',
    ])  # fmt: skip
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in {**_PARTS, "word/document.xml": document}.items():
            archive.writestr(zipfile.ZipInfo(name), f'<?xml version="1.0" encoding="UTF-8"?>{text}')
    return file.getvalue()
