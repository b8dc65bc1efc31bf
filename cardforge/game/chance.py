"""A game's dice and shuffle. Both follow from its seed alone, the same on every machine and Python."""

from collections.abc import Sequence
from hashlib import sha256

from cardforge.game.rules import DIE


def _hash(*parts: object) -> int:
    return int.from_bytes(sha256("/".join(map(str, parts)).encode()).digest()[:8])


def die(seed: int, rolls_so_far: int) -> int:
    """The next roll. Taking a roll back and rolling again gives the same number."""
    return DIE[_hash(seed, "die", rolls_so_far) % len(DIE)]


def card_drawn(seed: int, ids: Sequence[str], drawn_before: int, shuffle: bool = True) -> str:
    """The id of the next card. When the cards run out they are shuffled, and none comes twice running."""
    shuffles, position = divmod(drawn_before, len(ids))
    if not shuffle:
        return ids[position]
    if len(ids) <= 2:
        shuffles = 0
    pile = _pile(seed, ids, shuffles)
    if shuffles and pile[0] == _pile(seed, ids, shuffles - 1)[-1]:
        pile[0], pile[1] = pile[1], pile[0]
    return pile[position]


def called_number(seed: int, pupils: int, teams: int, cards_before: int) -> int:
    """The pupil, from 1, who answers for each team of a whole class. All are called before any is again.

    Only numbers that every team has are called, so a pupil who is left over shares one.
    """
    return int(card_drawn(seed, [str(number + 1) for number in range(pupils // teams or 1)], cards_before))


def _pile(seed: int, ids: Sequence[str], shuffles: int) -> list[str]:
    return sorted(ids, key=lambda card: _hash(seed, "card", shuffles, card))
