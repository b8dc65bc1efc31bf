"""Testing a printer."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from cardforge.app.printing.build import kit_of
from cardforge.app.printing.built_files import BuiltFile, save_outputs
from cardforge.export.pdf import write_pdf
from cardforge.formats.settings import keep_settings, resolve_options
from cardforge.kit.calibration import calibration
from cardforge.kit.layout.page import own_words
from cardforge.kit.outputs import Output
from cardforge.model.build_options import OPTIONS, BuildOptions, Given
from cardforge.model.deck import Deck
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
    with own_words():
        document = calibration(replace(kit, wording=kit.wording.variant(variant)))
        data, pages = write_pdf([document], kit.wording.language)
    return Output("calibration.pdf", data, document.how_to_print, pages)
