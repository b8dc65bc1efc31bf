import pytest

from cardforge.puzzles.budget import Budget, OutOfWorkError


def test_a_share_ends_at_its_own_limit_or_at_the_whole():
    whole = Budget(10)
    with pytest.raises(OutOfWorkError):
        whole.share(3).spend(4)
    assert whole.left == 6
    with pytest.raises(OutOfWorkError):
        whole.share(100).spend(7)
