"""Printable classroom board games of matchstick puzzles.

The names in `__all__` are the public API. Each is imported when first used, so that `--help` stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cardforge.version import __version__ as __version__

if TYPE_CHECKING:
    from cardforge.api.building import build as build
    from cardforge.api.calibrating import calibrate as calibrate
    from cardforge.api.decks import bundled_decks as bundled_decks
    from cardforge.api.decks import load_deck as load_deck
    from cardforge.api.decks import validate as validate
    from cardforge.api.editing import add_card as add_card
    from cardforge.api.editing import new_deck as new_deck
    from cardforge.api.editing import save_deck as save_deck
    from cardforge.api.games import Referee as Referee
    from cardforge.api.games import replay as replay
    from cardforge.api.generating import generate as generate
    from cardforge.api.practice import practice as practice
    from cardforge.api.showing import save_card_picture as save_card_picture
    from cardforge.api.simulating import fit as fit
    from cardforge.api.simulating import simulate as simulate
    from cardforge.api.simulating.report import write_report as write_report
    from cardforge.api.solving import check as check
    from cardforge.api.solving import hints as hints
    from cardforge.api.solving import solve as solve
    from cardforge.api.spreadsheets import export_deck as export_deck
    from cardforge.api.spreadsheets import import_deck as import_deck
    from cardforge.api.theming import copy_theme as copy_theme
    from cardforge.content.deck import Card as Card
    from cardforge.content.deck import Deck as Deck
    from cardforge.content.reading import read_card as read_card
    from cardforge.content.schema import deck_schema as deck_schema
    from cardforge.content.settings import keep_settings as keep_settings
    from cardforge.game.pace import Pace as Pace
    from cardforge.problems import CardforgeError as CardforgeError
    from cardforge.problems import Problem as Problem

_NAMES = {
    "api.building": ("build",),
    "api.calibrating": ("calibrate",),
    "api.decks": ("bundled_decks", "load_deck", "validate"),
    "api.editing": ("add_card", "new_deck", "save_deck"),
    "api.games": ("Referee", "replay"),
    "api.generating": ("generate",),
    "api.practice": ("practice",),
    "api.showing": ("save_card_picture",),
    "api.simulating": ("fit", "simulate"),
    "api.simulating.report": ("write_report",),
    "api.solving": ("check", "hints", "solve"),
    "api.spreadsheets": ("export_deck", "import_deck"),
    "api.theming": ("copy_theme",),
    "content.deck": ("Card", "Deck"),
    "content.reading": ("read_card",),
    "content.schema": ("deck_schema",),
    "content.settings": ("keep_settings",),
    "game.pace": ("Pace",),
    "problems": ("CardforgeError", "Problem"),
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
