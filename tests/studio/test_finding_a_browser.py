from types import SimpleNamespace

import pytest
from playwright.sync_api import Error

from tests.support.browser import launch


def refuse(**_):
    raise Error("not installed")


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)])
def test_a_missing_browser_skips_but_never_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    monkeypatch.delenv("CARDFORGE_BROWSER", raising=False)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="no browser: install") as raised:
        launch(SimpleNamespace(chromium=SimpleNamespace(launch=refuse)))
    assert raised.type is outcome
