"""Laying out, for `validate`, the parts of a deck that may not fit. Most decks have none."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardforge.base.problems import CardforgeError, Problem
from cardforge.model.deck import Card, Deck, ProvedCard
from cardforge.views.card import span

# One line of this many characters fits, even in the widest letters. A test holds these to the layouts.
SAFE_ON_A_CARD = {"title": 30, "text": 110, "hint": 400, "trick": 200, "source": 200}
SAFE_IN_A_DECK = {"title": 50, "author": 50, "terms": 100}
_SAFE_SPAN = 12  # sticks, across a puzzle or down it
_MOST_TRIED = 200
# `unprintable` finds these sooner, and on every card.
_OF_LETTERS = ("missing_glyph", "shaped_script", "glyph_needed_for")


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
    from cardforge.app.printing.build import draw, kit_of, preview_kit
    from cardforge.kit.cards.face import small_stick_warnings
    from cardforge.kit.registry import usual_pieces
    from cardforge.model.build_options import BuildOptions
    from cardforge.views.solutions import AnswerNotes, count_phrases

    tried = doubtful[:_MOST_TRIED] or cards[:1]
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
