"""From a kit to the bytes of its files."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import length_hint
from typing import NamedTuple

from cardforge.base.cancellation import stop_if_cancelled
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing.scene import Document, Group, Sheet
from cardforge.export.pdf import write_pdf
from cardforge.kit.kit import Kit
from cardforge.kit.layout.page import blame_paper
from cardforge.kit.registry import PIECES, piece_function, usual_pieces

# Told what share of a piece is drawn, from 0 to 1.
Report = Callable[[float], None]


class Output(NamedTuple):
    """One file. Only a PDF has `pages`."""

    name: str
    data: bytes
    how_to_use: Phrase
    pages: int | None = None


def _magnified(sheet: Sheet, times: float) -> Sheet:
    x, y = sheet.width / 2 * (1 - times), sheet.height / 2 * (1 - times)
    return sheet._replace(items=(Group(sheet.items, x, y, scale=times),))


def for_the_printer(kit: Kit, document: Document) -> Document:
    """The document with the printer's own scaling undone."""
    times = 100 / kit.options.scale
    if times == 1:
        return document
    return document._replace(sheets=(_magnified(sheet, times) for sheet in document.sheets))


def _reporting(sheets: Iterable[Sheet], report: Report) -> Iterator[Sheet]:
    total = length_hint(sheets)
    for done, sheet in enumerate(sheets, 1):
        stop_if_cancelled()
        yield sheet
        if total:
            report(done / total)


def _document(kit: Kit, name: str, report: Report) -> Document:
    document: Document = piece_function(PIECES[name].document)(kit)
    document = document._replace(sheets=_reporting(document.sheets, report))
    return for_the_printer(kit, document) if PIECES[name].on_paper else document


def pdf_output(kit: Kit, name: str, document: Document) -> Output:
    data, pages = write_pdf([document], kit.wording.language)
    return Output(name, data, document.how_to_print, pages)


def _combined(kit: Kit) -> Output:
    # The class's file is a whole kit already.
    names = [name for name in usual_pieces(kit.options) if name != "class"]
    documents = [_document(kit, name, lambda share: None) for name in names]
    prefix = f"{kit.deck.title}: "
    documents = [one._replace(title=one.title.removeprefix(prefix)) for one in documents]
    data, pages = write_pdf(documents, kit.wording.language, kit.deck.title)
    return Output("combined.pdf", data, phrase("outputs.combined"), pages)


def _outputs(kit: Kit, name: str, report: Report) -> Iterator[Output]:
    piece = PIECES[name]
    if name == "combined":
        yield _combined(kit)
    if piece.pictures:
        yield from piece_function(piece.pictures)(kit, report)
    if piece.document:
        yield pdf_output(kit, f"{name}.pdf", _document(kit, name, report))


def outputs(
    kit: Kit, names: Sequence[str], progress: Callable[[int, int], None] | None = None
) -> list[Output]:
    """The files of those pieces. `progress` counts in hundredths of a piece."""
    made: list[Output] = []
    for done, name in enumerate(names):

        def report(share: float, done: int = done) -> None:
            if progress:
                progress(int(100 * (done + share)), 100 * len(names))

        with blame_paper():
            made += _outputs(kit, name, report)
        report(1)
    return made
