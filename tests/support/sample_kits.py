"""Kits of small decks whose answers are known, for the tests of the printed pieces."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from cardforge.app.answer_notes import with_answer_notes
from cardforge.app.decks import open_deck
from cardforge.base.wording import load_wording
from cardforge.formats.theme_parser import load_theme
from cardforge.kit import slides as slide_sheets
from cardforge.kit.answers import key
from cardforge.kit.kit import Kit
from cardforge.kit.worksheet import worksheet as draw_worksheet
from cardforge.model.build_options import BuildOptions

WINDOW = r'"+--+--+\n|  |  |\n+--+--+\n|  |  |\n+--+--+"'
PYRAMID = r'"    +\n   / \\\n  +---+\n / \\ / \\\n+---+---+"'
GLASS = "[[0, 0, 0, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0.5, 1, 0.5, 2]]"
ONE_OF_EACH = (
    "title: Slip, equation: 6+4=4, move: 1",
    "equation: 8x3=16, move: 1, allow: all, seconds: 90",
    "equation: XI-V=IV, move: 1",
    f"figure: {WINDOW}, move: 3, goal: {{squares: 3}}",
    f"figure: {PYRAMID}, remove: 2, goal: {{triangles: 2}}",
    f"sticks: {GLASS}, step: 0.5, coin: [0.5, 0.5], move: 2, goal: {{shape: same, coin: outside}}",
)


@cache
def _proved(cards):
    text = "cardforge: 1\ntitle: Test Race\ncards:\n" + "".join(f"  - {{{card}}}\n" for card in cards)
    return open_deck(Path("sample.yaml"), text.encode()).proved().checked()


@cache
def _usual_notes():
    return with_answer_notes(sample_kit()).notes


def noted(kit):
    """The kit with its notes. Those of the usual cards are found just once."""
    is_usual = kit.cards is _proved(ONE_OF_EACH).cards
    return with_answer_notes(replace(kit, notes=_usual_notes()) if is_usual else kit)


def answers(kit):
    return key.answers(noted(kit))


def worksheet(kit):
    return draw_worksheet(noted(kit))


def slides(kit):
    return slide_sheets.slides(noted(kit))


def sample_kit(*cards, theme="colour", language="en", deck=(), **options):
    """Each card is the inside of a YAML mapping, on line 4 and on. `deck` replaces fields of the deck."""
    sample = _proved(cards or ONE_OF_EACH)
    return Kit(
        replace(sample.deck, **dict(deck)),
        sample.cards,
        BuildOptions(**options),
        load_theme(theme) if isinstance(theme, str) else theme,
        load_wording(language),
    )
