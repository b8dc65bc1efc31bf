"""A simulation's report, as a PDF."""

from os import PathLike
from pathlib import Path
from typing import Any

from cardforge.app.printing.build import preview_kit
from cardforge.app.printing.made_files import save_made_file
from cardforge.app.simulation.result import Simulation
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.export.pdf import pdf_bytes
from cardforge.kit.layout.page import blame
from cardforge.kit.lesson.report import Findings, report


def write_report(simulation: Simulation, path: str | PathLike[str], **choices: Any) -> None:
    """Writes the report, with the options of a build. It replaces no file of the user's own."""
    path, minutes, cards = Path(path), simulation.minutes, simulation.cards
    if path.suffix.lower() != ".pdf":
        raise CardforgeError(Problem(phrase("problem.report_not_pdf"), Location(str(path))))
    if not (minutes and cards and simulation.seat_wins and simulation.landings):
        raise CardforgeError(*simulation.problems, Problem(phrase("problem.report_of_endless_game")))
    kit = preview_kit(simulation.deck, **choices)
    found = Findings(
        simulation.pace, simulation.limit, minutes, cards, simulation.seat_wins, simulation.landings
    )
    with blame(Location("")):
        save_made_file(path, pdf_bytes([report(kit, found)], kit.wording.language))
