import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardforge.base.geometry import Box
from cardforge.export.tiles import LABEL_HEIGHT, OVERLAP, tile
from cardforge.model.paper import Page

PAGES = [Page("a4", 210, 297), Page("letter", 215.9, 279.4, foot=15), Page("small", 100, 120)]
BOXES = st.lists(st.builds(Box, *[st.integers(0, 900)] * 2, *[st.integers(1, 80)] * 2), max_size=8)


@given(st.floats(30, 1200), st.floats(30, 1200), st.sampled_from(PAGES), BOXES)
def test_tiles_cover_the_picture_once_and_fit_the_paper(width, height, page, avoid):
    tiling = tile(width, height, page, avoid)
    across, down = tiling.surface.size
    assert sum(one.part.width * one.part.height for one in tiling.tiles) == pytest.approx(width * height)
    assert len({one.name for one in tiling.tiles}) == tiling.rows * tiling.columns
    for one in tiling.tiles:
        assert 0 < one.part.width <= one.window.width <= across
        assert 0 < one.part.height <= one.window.height <= down - LABEL_HEIGHT
        spare = OVERLAP * (one.column < tiling.columns - 1), OVERLAP * (one.row < tiling.rows - 1)
        assert (one.window.right - one.part.right, one.window.bottom - one.part.bottom) == pytest.approx(
            spare, abs=1e-6
        )


def test_a_join_steps_round_a_caption():
    plain, careful = (
        tile(400, 150, PAGES[0], avoid).tiles[0].part.right for avoid in ([], [Box(180, 0, 30, 9)])
    )
    assert (plain, careful) == (200, 210)
