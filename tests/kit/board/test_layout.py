from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardforge.base.geometry import Box
from cardforge.game.board import CLASSIC_BOARD, Bell, Board
from cardforge.game.board_fit import design
from cardforge.kit.board.layout import PLAIN, Footprint, board_layout, clearance

ROPES = 8
LARGEST_NUMBER = Footprint(8.5, 3.6, 0)


def with_bells(spaces, places):
    return Board(spaces, tuple(Bell(space, "start") for space in sorted(places) if 0 < space < spaces - 1))


def assert_well_laid(board):
    layout = board_layout(board)
    assert len(layout.centres) == board.spaces
    assert all(before < after for before, after in pairwise(layout.spots))
    spaces = list(zip(layout.footprints, layout.centres, strict=True))
    assert all(min(footprint.width, footprint.height) > 20 for footprint, _ in spaces)
    numbers = [
        (LARGEST_NUMBER, layout.beside(i, LARGEST_NUMBER)) for i, one in enumerate(spaces) if one[0] is PLAIN
    ]
    inside = Box(0, 0, layout.width, layout.height).inset(ROPES)
    rows = {}
    for footprint, centre in spaces + numbers:
        box = footprint.box(centre)
        assert inside.x < box.x and box.right < inside.right
        assert layout.header.bottom < box.y and box.bottom < inside.bottom
        for band in {box.y // 50, box.bottom // 50}:
            rows.setdefault(band, []).append((footprint, centre))
    for row in rows.values():
        assert all(clearance(*first, *second) > 0 for first, second in combinations(row, 2))


@given(st.integers(2, 130), st.sets(st.integers(1, 128), max_size=60))
def test_nothing_overlaps_or_leaves_the_ropes(spaces, places):
    assert_well_laid(with_bells(spaces, places))


@pytest.mark.parametrize(
    "board",
    [
        CLASSIC_BOARD,
        Board(2),
        with_bells(3, [1]),
        with_bells(60, range(60)),
        with_bells(1000, range(0, 1000, 3)),
    ],
    ids=lambda board: f"{board.spaces} spaces, {len(board.bells)} bells",
)
def test_the_extremes_are_laid_out(board):
    assert_well_laid(board)


def test_keeping_bells_off_the_fold_never_takes_more_paper():
    assert [board_layout(design(spaces)).width for spaces in (12, 78)] == [258, 496]
