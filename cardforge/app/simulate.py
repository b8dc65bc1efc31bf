"""How long a deck's game lasts, a board on which it ends in time, and a report on it."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from cardforge.app.decks import DeckSource, load_deck
from cardforge.base.fields import parse_value
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.values import Number
from cardforge.game.pace import LESSON_MINUTES, Pace
from cardforge.planning.fitting import Fit, as_printed, fit_deck, setup_of
from cardforge.planning.simulation import Simulation

# Any time may be asked about, though no board is fitted to more than a deck's `minutes`.
_MINUTES = Number(1, 10**6)


def simulate(
    deck: DeckSource = None,
    players: int | None = None,
    pace: Pace | None = None,
    *,
    minutes: int | None = None,
    together: bool = False,
) -> Simulation:
    """The figures for the board that a build prints, with `minutes` to play in.

    The pace is the deck's unless one is given. `together` plays by that rule, whatever the deck says.
    """
    played = load_deck(deck)
    if together:
        played = replace(played, rules=replace(played.rules, together=True))
    played = as_printed(played)
    limit = _minutes(minutes) or played.minutes or LESSON_MINUTES
    return Simulation.of(played, setup_of(played, players, pace), limit)


def fit(
    deck: DeckSource = None, minutes: int | None = None, players: int | None = None, pace: Pace | None = None
) -> Fit:
    """The longest board on which 9 games in 10 end in time. Raises `CardforgeError` where there is none."""
    return fit_deck(load_deck(deck), _minutes(minutes), players, pace)


def _minutes(given: int | None) -> Any:
    minutes = None if given is None else parse_value(_MINUTES, given, "minutes")
    return int(minutes) if minutes and minutes.is_integer() else minutes


def write_report(simulation: Simulation, path: str | PathLike[str], **choices: Any) -> None:
    """Writes the report, with the options of a build. It replaces no file of the user's own."""
    from cardforge.app.kits import preview_kit
    from cardforge.app.made_files import save_made_file
    from cardforge.export.pdf import pdf_bytes
    from cardforge.kit.layout.page import blame
    from cardforge.kit.simulation_report import Findings, report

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
