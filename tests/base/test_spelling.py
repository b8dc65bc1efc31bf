import pytest

from cardforge.base.problems import Problem
from cardforge.base.spelling import folded, nearest, quoted, suggestion

WORDS = ["id", "title", "move", "remove", "add", "equation"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("tilte", "title"),
        ("di", "id"),
        ("MOVES", "move"),
        ("remov", "remove"),
        ("equ", "equation"),
        ("zebra", None),
    ],
)
def test_the_nearest_word(typed, meant):
    assert nearest(typed, WORDS) == meant


def test_with_nothing_near_the_words_are_listed():
    assert Problem(suggestion("zebra", ["a", "b"])).message == "use one of: a, b"


def test_case_dashes_and_invisible_characters_make_no_difference():
    assert {folded(one) for one in ("Left Right", "left_right", "left–right\u200b")} == {"left-right"}


def test_quoted_text_is_short_and_printable():
    assert quoted("a\x1b" + "b" * 100) == f"`a {'b' * 38}...`"
