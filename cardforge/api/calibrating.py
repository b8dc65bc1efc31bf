"""Testing a printer."""

from os import PathLike
from pathlib import Path
from typing import Unpack

from cardforge.api.building import preview_kit
from cardforge.api.building_files import BuiltFile, save
from cardforge.content.choices import Choices
from cardforge.content.deck import Deck
from cardforge.export.pdf import write_pdf
from cardforge.pieces.calibration import calibration
from cardforge.pieces.outputs import Output
from cardforge.pieces.page import own_words


def calibrate(folder: str | PathLike[str] = "output", **choices: Unpack[Choices]) -> BuiltFile:
    """Writes the test sheet, `calibration.pdf`, for the chosen paper and margins."""
    kit = preview_kit(Deck("Cardforge", ()), **choices)
    with own_words():
        document = calibration(kit)
        data, pages = write_pdf([document], kit.wording.language)
    return save(Path(folder), [Output("calibration.pdf", data, document.how_to_print, pages)], kit.wording)[0]
