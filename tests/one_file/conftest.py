import pytest

from tests.support.browser import browser, started, visit
from tests.support.one_file import cardforge_html

__all__ = ["browser", "cardforge_html", "started", "visit"]


@pytest.fixture
def open_file(visit, cardforge_html):
    """`open_file()` is a double click on cardforge.html, in a browser that has kept nothing."""
    return lambda **options: visit(cardforge_html.as_uri(), **options)
