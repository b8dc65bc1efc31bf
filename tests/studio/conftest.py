import pytest

from tests.support.browser import browser, started, studio, visit
from tests.support.studio_calls import Caller, save_deck

__all__ = ["browser", "started", "studio", "visit"]


@pytest.fixture
def deck_file(tmp_path):
    return save_deck(tmp_path)


@pytest.fixture
def caller(deck_file):
    return Caller(deck_file)
