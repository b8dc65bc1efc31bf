"""One card as a picture."""

from pathlib import Path

from cardforge.app.printing.build import preview_kit
from cardforge.app.printing.made_files import save_made_file
from cardforge.app.solve import prove_valid_card
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.drawing.scene import Document
from cardforge.kit.cards.back import back_sheet
from cardforge.kit.cards.face import card_sheet
from cardforge.model.deck import Card, Deck


def save_card_picture(deck: Deck, card: Card, path: str | Path, *, answer: bool = False) -> None:
    """The card's front, or its answer, as the PNG, SVG or PDF that the file's name asks for."""
    from cardforge.export import pdf, png, svg

    path = Path(path)
    kit = preview_kit(deck, [prove_valid_card(card, deck.rules)], answers_on_back=answer, backs="hand")
    [proved] = kit.cards
    sheet, title = (back_sheet if answer else card_sheet)(kit, proved), proved.card.title or kit.deck.title
    writers = {
        ".png": lambda: png.png_bytes(sheet, kit.options.dpi),
        ".svg": lambda: f"{svg.svg_text(sheet, title, deck.language)}\n".encode(),
        ".pdf": lambda: pdf.write_pdf([Document(title, [sheet], phrase(""))], deck.language).data,
    }
    if path.suffix.lower() not in writers:
        cause = phrase("problem.unknown_picture_format", endings=", ".join(writers))
        raise CardforgeError(Problem(cause, Location(str(path))))
    save_made_file(path, writers[path.suffix.lower()]())
