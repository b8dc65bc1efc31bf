"""Printable classroom board games of matchstick puzzles.

The names in `__all__` are the public API. Each is imported when first used, so that `--help` stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardforge.app.deck_files import add_card as add_card
    from cardforge.app.deck_files import new_deck as new_deck
    from cardforge.app.deck_files import save_deck as save_deck
    from cardforge.app.decks import bundled_decks as bundled_decks
    from cardforge.app.decks import load_deck as load_deck
    from cardforge.app.decks import validate as validate
    from cardforge.app.games import GameHost as GameHost
    from cardforge.app.games import Referee as Referee
    from cardforge.app.games import replay as replay
    from cardforge.app.games.report import report_games as report_games
    from cardforge.app.generate import generate as generate
    from cardforge.app.practice.page import practice as practice
    from cardforge.app.printing.build import build as build
    from cardforge.app.printing.calibration import calibrate as calibrate
    from cardforge.app.printing.card_picture import save_card_picture as save_card_picture
    from cardforge.app.printing.themes import copy_theme as copy_theme
    from cardforge.app.simulate import fit as fit
    from cardforge.app.simulate import simulate as simulate
    from cardforge.app.simulate import write_report as write_report
    from cardforge.app.solve import check as check
    from cardforge.app.solve import hints as hints
    from cardforge.app.solve import solve as solve
    from cardforge.app.spreadsheets import export_deck as export_deck
    from cardforge.app.spreadsheets import import_deck as import_deck
    from cardforge.base.problems import CardforgeError as CardforgeError
    from cardforge.base.problems import Problem as Problem
    from cardforge.formats.deck.loader import read_card as read_card
    from cardforge.formats.deck.schema import deck_schema as deck_schema
    from cardforge.formats.settings import keep_settings as keep_settings
    from cardforge.game.pace import Pace as Pace
    from cardforge.model.deck import Card as Card
    from cardforge.model.deck import Deck as Deck

__version__ = "1.0.0"

_NAMES = {
    "app.printing.build": ("build",),
    "app.printing.calibration": ("calibrate",),
    "app.decks": ("bundled_decks", "load_deck", "validate"),
    "app.deck_files": ("add_card", "new_deck", "save_deck"),
    "app.games": ("GameHost", "Referee", "replay"),
    "app.games.report": ("report_games",),
    "app.generate": ("generate",),
    "app.practice.page": ("practice",),
    "app.printing.card_picture": ("save_card_picture",),
    "app.simulate": ("fit", "simulate", "write_report"),
    "app.solve": ("check", "hints", "solve"),
    "app.spreadsheets": ("export_deck", "import_deck"),
    "app.printing.themes": ("copy_theme",),
    "model.deck": ("Card", "Deck"),
    "formats.deck.loader": ("read_card",),
    "formats.deck.schema": ("deck_schema",),
    "formats.settings": ("keep_settings",),
    "game.pace": ("Pace",),
    "base.problems": ("CardforgeError", "Problem"),
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names}

if not TYPE_CHECKING:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"cardforge.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
