import pytest

from cardforge.base.wording import load_wording
from cardforge.puzzles.model import Moves
from cardforge.puzzles.moves import action, judge_moves


@pytest.mark.parametrize(
    ("moves", "english", "filipino"),
    [
        (Moves(move=1), "Move 1 stick", "Maglipat ng 1 palito"),
        (Moves(remove=2), "Remove 2 sticks", "Mag-alis ng 2 palito"),
        (Moves(move=2, add=1), "Move 2 sticks and add 1", "Maglipat ng 2 palito at magdagdag ng 1"),
    ],
)
def test_the_words_for_a_cards_moves(moves, english, filipino):
    assert [load_wording(language).say(action(moves)) for language in ("en", "fil")] == [english, filipino]


@pytest.mark.parametrize(
    ("moved", "player", "author"), [(0, True, False), (1, True, False), (2, True, True), (3, False, False)]
)
def test_a_player_may_use_fewer_moves_and_an_author_may_not(moved, player, author):
    assert [judge_moves(Moves(move=2), moved, "1=1", exact).right for exact in (False, True)] == [
        player,
        author,
    ]
