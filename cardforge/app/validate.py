"""All that is wrong with a deck: its faults, and what a build would find no letters or no room for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardforge.app.decks import DeckSource, OpenedDeck, open_deck
from cardforge.base.fields import in_file_order
from cardforge.base.problems import CardforgeError, Fault, Problem, has_errors
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.views.card import span

_PRINTED_KEYS = ("title", "text", "hint", "trick", "source", "author", "terms")
# Fonts are slow to load, and the usual ones all have the Western letters and marks.
_UNUSUAL = re.compile("[^\n -~\u00a0-\u00ff‘’“”–—]")

# One line of this many characters fits, even in the widest letters. A test holds these to the layouts.
SAFE_ON_A_CARD = {"title": 30, "text": 110, "hint": 400, "trick": 200, "source": 200}
SAFE_IN_A_DECK = {"title": 50, "author": 50, "terms": 100}
_SAFE_SPAN = 12  # sticks, across a puzzle or down it
_MAX_TRIED = 200
# `unprintable` finds these sooner, and on every card.
_OF_LETTERS = ("missing_glyph", "shaped_script", "glyph_needed_for")


def validate(deck: DeckSource = None) -> tuple[Problem, ...]:
    """Every error and warning, in the order of the file. It never raises for a fault in the deck."""
    return proofread(open_deck(deck).proved()).problems


def proofread(proved: OpenedDeck) -> OpenedDeck:
    """A copy with a warning for each text that a build would find no letters or no room for."""
    problems = [*proved.problems, *unprintable(proved.deck)]
    if not has_errors(problems):
        problems += overflowing(proved.deck, proved.cards)
    return replace(proved, problems=in_file_order(problems))


def unprintable(deck: Deck) -> Iterator[Problem]:
    """A warning for each text that lacks a letter. It is no error, as a build may be given another font."""
    deck = deck.in_language(deck.language)
    owners: list[Deck | Card] = [deck, *deck.cards]
    texts = [(owner, key, getattr(owner, key, "")) for owner in owners for key in _PRINTED_KEYS]
    doubtful = [(owner, key, text) for owner, key, text in texts if _UNUSUAL.search(text)]
    if not doubtful:
        return
    from cardforge.drawing.text import printable
    from cardforge.formats.settings import resolve_options
    from cardforge.formats.theme_parser import chosen_theme, load_theme

    try:
        font = chosen_theme(resolve_options({})).bold
    except CardforgeError:
        # A fault in the settings is none of the deck's. A build reports it.
        font = load_theme().bold
    for owner, key, text in doubtful:
        try:
            printable(text, font)
        except Fault as error:
            yield error.problem(owner.locate(key), getattr(owner, "id", None), "warning")


def overflowing(deck: Deck, cards: Sequence[ProvedCard]) -> Iterator[Problem]:
    """A warning for what the usual kit has no room for. It is no error, as larger cards or paper may do."""
    doubtful = [
        one
        for one in cards
        if _is_long(one.card.in_language(deck.language), SAFE_ON_A_CARD) or span(one.card.puzzle) > _SAFE_SPAN
    ]
    is_deck_doubtful = _is_long(replace(deck, cards=()).in_language(deck.language), SAFE_IN_A_DECK)
    if not cards or not (doubtful or is_deck_doubtful):
        return
    from cardforge.app.kits import draw, kit_of, preview_kit
    from cardforge.kit.cards.face import small_stick_warnings
    from cardforge.kit.registry import usual_pieces
    from cardforge.model.build_options import BuildOptions
    from cardforge.views.solutions import AnswerNotes, count_phrases

    tried = doubtful[:_MAX_TRIED] or cards[:1]
    try:
        kit = preview_kit(deck, tried)
    except CardforgeError:
        # A fault in the settings is none of the deck's. A build reports it.
        kit = kit_of(deck, tried, BuildOptions())
    # Only the author's words and the one answer can be too large, so no further answers are sought.
    kit = replace(kit, notes={one.card.id: AnswerNotes(count_phrases(one)) for one in tried})
    found: dict[object, Problem] = {}
    for piece in usual_pieces(kit.options) if is_deck_doubtful else ("cards", "answers"):
        try:
            draw(kit, [piece])
        except CardforgeError as error:
            found = {one.where: one for one in error.problems if one.code not in _OF_LETTERS} | found
    yield from (replace(problem, severity="warning") for problem in found.values())
    yield from small_stick_warnings(kit)


def _is_long(owner: Card | Deck, safe: Mapping[str, int]) -> bool:
    return any(len(text := getattr(owner, key)) > most or "\n" in text for key, most in safe.items())
