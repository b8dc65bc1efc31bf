"""Finding, before anything is drawn, the texts that the kit's font can't set."""

import re
from collections.abc import Iterator

from cardforge.base.problems import CardforgeError, Fault, Problem
from cardforge.model.deck import Card, Deck

_PRINTED_KEYS = ("title", "text", "hint", "trick", "source", "author", "terms")
# Fonts are slow to load, and the usual ones all have the Western letters and marks.
_UNUSUAL = re.compile("[^\n -~\u00a0-\u00ff‘’“”–—]")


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
