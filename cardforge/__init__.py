"""Printable classroom board games of matchstick puzzles.

The names in `__all__` are the public API. Each is imported when first used, so that `--help` stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cardforge.base import __version__ as __version__

if TYPE_CHECKING:
    from cardforge.app.build import build as build
    from cardforge.app.catalogue import bundled_decks as bundled_decks
    from cardforge.app.deck_files import add_card as add_card
    from cardforge.app.deck_files import export_deck as export_deck
    from cardforge.app.deck_files import import_deck as import_deck
    from cardforge.app.deck_files import new_deck as new_deck
    from cardforge.app.deck_files import save_deck as save_deck
    from cardforge.app.decks import load_deck as load_deck
    from cardforge.app.games.host import GameHost as GameHost
    from cardforge.app.games.referee import Referee as Referee
    from cardforge.app.games.replays import replay as replay
    from cardforge.app.generate import generate as generate
    from cardforge.app.lessons.printing import lesson as lesson
    from cardforge.app.lessons.shelf import bundled_lessons as bundled_lessons
    from cardforge.app.lessons.shelf import copy_lesson as copy_lesson
    from cardforge.app.options import copy_theme as copy_theme
    from cardforge.app.practice.page import practice as practice
    from cardforge.app.report_files import report_games as report_games
    from cardforge.app.simulate import fit as fit
    from cardforge.app.simulate import simulate as simulate
    from cardforge.app.simulate import write_report as write_report
    from cardforge.app.single_sheets import calibrate as calibrate
    from cardforge.app.single_sheets import save_card_picture as save_card_picture
    from cardforge.app.solve import check as check
    from cardforge.app.solve import hints as hints
    from cardforge.app.solve import solve as solve
    from cardforge.app.validate import validate as validate
    from cardforge.base.problems import CardforgeError as CardforgeError
    from cardforge.base.problems import Problem as Problem
    from cardforge.formats.deck.deck_parser import deck_schema as deck_schema
    from cardforge.formats.deck.reader import read_card as read_card
    from cardforge.formats.settings import keep_settings as keep_settings
    from cardforge.game.pace import Pace as Pace
    from cardforge.model.deck import Card as Card
    from cardforge.model.deck import Deck as Deck


_NAMES = {
    "app.build": ("build",),
    "app.catalogue": ("bundled_decks",),
    "app.deck_files": ("add_card", "export_deck", "import_deck", "new_deck", "save_deck"),
    "app.decks": ("load_deck",),
    "app.games.host": ("GameHost",),
    "app.games.referee": ("Referee",),
    "app.games.replays": ("replay",),
    "app.generate": ("generate",),
    "app.lessons.printing": ("lesson",),
    "app.lessons.shelf": ("bundled_lessons", "copy_lesson"),
    "app.options": ("copy_theme",),
    "app.practice.page": ("practice",),
    "app.report_files": ("report_games",),
    "app.simulate": ("fit", "simulate", "write_report"),
    "app.single_sheets": ("calibrate", "save_card_picture"),
    "app.solve": ("check", "hints", "solve"),
    "app.validate": ("validate",),
    "base.problems": ("CardforgeError", "Problem"),
    "formats.deck.deck_parser": ("deck_schema",),
    "formats.deck.reader": ("read_card",),
    "formats.settings": ("keep_settings",),
    "game.pace": ("Pace",),
    "model.deck": ("Card", "Deck"),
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
