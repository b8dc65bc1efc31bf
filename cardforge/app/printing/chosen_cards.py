"""The cards that `--cards` names."""

import re
from collections.abc import Sequence

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Fault
from cardforge.base.spelling import nearest, quoted
from cardforge.model.build_options import option_problem
from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import LEVELS

_NUMBERS = re.compile(r"(\d{1,9})(?:\s*[-–]\s*(\d{1,9}))?", re.ASCII)


def chosen_cards(cards: Sequence[ProvedCard], names: Sequence[str]) -> tuple[ProvedCard, ...]:
    """Those named by id, number, range or level, in the deck's order. No names choose them all."""
    found = {name: _ids_named(name, cards) for name in names}
    if unknown := [name for name, ids in found.items() if not ids]:
        raise CardforgeError(*(option_problem("cards", _no_such_card(name, cards)) for name in unknown))
    ids = set().union(*found.values())
    return tuple(one for one in cards if not names or one.card.id in ids)


def _ids_named(name: str, cards: Sequence[ProvedCard]) -> set[str]:
    """An id comes before any other reading."""
    if any(one.card.id == name for one in cards):
        return {name}
    if numbers := _NUMBERS.fullmatch(name):
        first, last = sorted((int(numbers[1]), int(numbers[2] or numbers[1])))
        is_in_deck = first >= 1 and last <= _last_number(cards)
        return {one.card.id for one in cards if is_in_deck and first <= one.card.number <= last}
    return {one.card.id for one in cards if name.casefold() in (one.level, one.card.id.casefold())}


def _last_number(cards: Sequence[ProvedCard]) -> int:
    return max((one.card.number for one in cards), default=0)


def _no_such_card(name: str, cards: Sequence[ProvedCard]) -> Fault:
    known = [one.card.id for one in cards] + [level for level in LEVELS if level != name]
    near = None if _NUMBERS.fullmatch(name) else nearest(name, known)
    cause = phrase("problem.no_card_to_print", typed=quoted(name), last=_last_number(cards))
    return Fault(cause, phrase("problem.did_you_mean", word=near) if near else None)
