from collections import Counter
from itertools import pairwise

import pytest

from cardforge.game.chance import card_drawn, die


def test_the_die_is_fair():
    counts = Counter(die(7, index) for index in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize("size", [2, 3, 7])
def test_every_card_comes_before_any_comes_again_and_none_twice_running(size):
    ids = [str(number) for number in range(size)]
    drawn = [card_drawn(5, ids, index) for index in range(30 * size)]
    piles = [tuple(drawn[first : first + size]) for first in range(0, len(drawn), size)]
    assert all(sorted(pile) == ids for pile in piles)
    assert all(one != other for one, other in pairwise(drawn))
    assert size == 2 or len(set(piles)) > 1
