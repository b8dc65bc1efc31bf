"""What is printed apart from a kit: a printer's test sheet, and one card as a picture."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from cardforge.app.built_files import BuiltFile, save_outputs
from cardforge.app.decks import DeckSource, load_deck
from cardforge.app.kits import kit_of, preview_kit
from cardforge.app.made_files import save_made_file
from cardforge.app.solve import prove_valid_card
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.drawing.scene import Document
from cardforge.export.pdf import write_pdf
from cardforge.formats.settings import keep_settings, resolve_options
from cardforge.kit.calibration import calibration
from cardforge.kit.cards.back import back_sheet
from cardforge.kit.cards.face import card_sheet
from cardforge.kit.layout.page import blame_paper
from cardforge.kit.outputs import Output, pdf_output
from cardforge.model.build_options import OPTIONS, BuildOptions, Given
from cardforge.model.deck import Card, Deck
from cardforge.model.language import wording_for


def calibrate(folder: str | PathLike[str] = "output", *, save: bool = False, **choices: Given) -> BuiltFile:
    """Writes the test sheet, `calibration.pdf`, for the chosen paper and margins.

    With `save`, the paper and printer options among the choices are kept for every build.
    """
    options = resolve_options(choices)
    output, wording = calibration_sheet(options), wording_for(options.language or "en")
    [sheet] = save_outputs(Path(folder), [output], wording)
    if save:
        printer = {name: value for name, value in choices.items() if OPTIONS[name].section == "printer"}
        keep_settings(printer)
    return sheet


def calibration_sheet(options: BuildOptions, variant: str = "") -> Output:
    """The test sheet. With the variant "page", it names the studio's fields in place of flags."""
    kit = kit_of(Deck("Cardforge", ()), (), options)
    with blame_paper():
        document = calibration(replace(kit, wording=kit.wording.variant(variant)))
        return pdf_output(kit, "calibration.pdf", document)


def save_card_picture(
    deck: DeckSource, card: Card, path: str | PathLike[str], *, answer: bool = False
) -> None:
    """The card's front, or its answer, as the PNG, SVG or PDF that the file's name asks for."""
    from cardforge.export import png, svg

    path, deck = Path(path), deck if isinstance(deck, Deck) else load_deck(deck)
    kit = preview_kit(deck, [prove_valid_card(card, deck.rules)], answers_on_back=answer, backs="hand")
    [proved] = kit.cards
    sheet, title = (back_sheet if answer else card_sheet)(kit, proved), proved.card.title or kit.deck.title
    writers = {
        ".png": lambda: png.png_bytes(sheet, kit.options.dpi),
        ".svg": lambda: f"{svg.svg_text(sheet, title, deck.language)}\n".encode(),
        ".pdf": lambda: write_pdf([Document(title, [sheet], phrase(""))], deck.language).data,
    }
    if path.suffix.lower() not in writers:
        cause = phrase("problem.unknown_picture_format", endings=", ".join(writers))
        raise CardforgeError(Problem(cause, Location(str(path))))
    save_made_file(path, writers[path.suffix.lower()]())
