"""The lines of a deck's file around a fault, for what no form of the studio can mend."""

import re

from cardforge.formats.deck.deck_parser import DECK
from cardforge.studio.editor.deck_editor import ClashError, text_as_typed
from cardforge.studio.snapshot import Snapshot

_MOST_EACH_WAY = 20
_TOP_KEY = re.compile(r"([^\s#-][^:]*):")
_CARD = re.compile(r" {0,4}- ")


def around(snapshot: Snapshot, line: int) -> dict[str, object]:
    """The setting or the card on that line, which `is_whole` unless it is very long or holds the cards.

    For a misspelt key, `mended` is the same text with the key that was meant.
    """
    rows = text_as_typed(snapshot).removesuffix("\n").split("\n")
    at = min(max(line, 1), len(rows)) - 1
    tops = {row: found[1] for row, text in enumerate(rows) if (found := _TOP_KEY.match(text))}
    key = tops.get(max((row for row in tops if row <= at), default=-1), "")
    holds_cards = (DECK.known(key) or DECK.meant(key)) == "cards"
    starts = [row for row, text in enumerate(rows) if row in tops or (holds_cards and _CARD.match(text))]
    first = max((row for row in starts if row <= at), default=0)
    end = min((row for row in starts if row > at), default=len(rows))
    while end > at + 1 and rows[end - 1].lstrip()[:1] in ("", "#"):
        end -= 1
    shown = range(max(first, at - _MOST_EACH_WAY), min(end, at + _MOST_EACH_WAY))
    text = "\n".join(rows[shown.start : shown.stop])
    meant = None if at not in tops or DECK.known(key) else DECK.meant(key)
    return {
        "first": shown.start + 1,
        "text": text,
        "is_whole": shown == range(first, end) and not (holds_cards and first in tops),
        "mended": meant + text[len(key) :] if meant and meant not in map(DECK.known, tops.values()) else None,
    }


def replaced(text: str, first: int, old: str, new: str) -> str:
    """The text with `new` for the lines `old`, which began on line `first` but may have moved."""
    rows, gone = text.split("\n"), old.split("\n")
    places = [at for at, row in enumerate(rows) if row == gone[0] and rows[at : at + len(gone)] == gone]
    if first - 1 not in places and len(places) != 1:
        raise ClashError
    at = first - 1 if first - 1 in places else places[0]
    return "\n".join([*rows[:at], *new.splitlines(), *rows[at + len(gone) :]])
