"""A real Chromium for tests. A page fails its test on a console error, or a request to anywhere else."""

import os
import re
import shutil
from contextlib import suppress

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect, sync_playwright

from tests.support.one_file import lacking
from tests.support.studios import RunningStudio

LAPTOP = {"width": 1024, "height": 768}
PHONE = {"width": 360, "height": 740}

_SETTING = "CARDFORGE_BROWSER"
# The headless shell is Chromium without its own windows and bars, and opens a page for half the work.
_PROGRAMS = (
    "chromium-headless-shell",
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"),
)
# Playwright's own download, then the browsers that it finds where Windows and macOS install them.
_CHANNELS = (None, "chrome", "msedge")
_PATIENCE_MS = 90_000
# The browser logs these itself, though the page deals with them: a clash, bad input, an old token or deck.
_REFUSALS = re.compile(r"Failed to load resource: the server responded with a status of (403|409|410|422)")
_OUTAGES = re.compile("net::ERR_|a staged crash")


def launch(playwright, flags=()):
    if chosen := os.environ.get(_SETTING):
        return playwright.chromium.launch(executable_path=chosen, args=flags)
    programs = [{"executable_path": path} for path in map(shutil.which, _PROGRAMS) if path]
    for way in [*programs, *({"channel": channel} for channel in _CHANNELS)]:
        with suppress(Error):
            return playwright.chromium.launch(**way, args=flags)
    return lacking(f"no browser: install Chromium, Chrome or Edge, or set {_SETTING} to its program")


# Playwright keeps an event loop running in this thread, which must not outlast the tests that need it.
@pytest.fixture(scope="module")
def browser(request):
    """Started with the module's `BROWSER_FLAGS`, if it has any."""
    flags = getattr(request.module, "BROWSER_FLAGS", ())
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright, launch(playwright, flags) as launched:
        yield launched


@pytest.fixture
def started(tmp_path, monkeypatch):
    """The test's studios, which run in an empty working folder and are stopped after it."""
    monkeypatch.chdir(tmp_path)
    studios = []
    yield studios
    for one in studios:
        one.stop()


@pytest.fixture
def studio(started):
    """`studio(deck)` starts one."""

    def start(deck=None):
        started.append(RunningStudio(deck))
        return started[-1]

    return start


@pytest.fixture
def visit(browser, started):
    """`visit(address)` gives a page. It needs `started` so as to close its pages before those stop."""
    contexts, faults = [], []

    def open_page(address, *, size=LAPTOP, language=None, outages=False, script="", **options):
        """With `outages`, the server may be stopped. `script` runs first. Other options are a context's."""
        context = browser.new_context(viewport=size, **{"reduced_motion": "reduce", **options})
        contexts.append(context)
        context.set_default_timeout(_PATIENCE_MS)
        if language:
            context.add_init_script(f"localStorage['cardforge.language'] ??= '{language}'")
        context.add_init_script(script)
        home = re.match(r"file:|http://[^/]+/", address).group()
        context.route(re.compile(f"^(?!{re.escape(home)}|data:|blob:)"), turn_away)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda message: note(message, outages))
        page.goto(address)
        return page

    def turn_away(route):
        faults.append(f"a request to {route.request.url}")
        route.abort()

    def note(message, outages):
        is_expected = _REFUSALS.match(message.text) or (outages and _OUTAGES.search(message.text))
        if message.type == "error" and not is_expected:
            faults.append(f"{message.text} at {message.location.get('url')}")

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


def assert_accessible(page):
    """axe-core finds nothing serious."""
    violations = (
        Axe().run(page, options={"preload": False, "resultTypes": ["violations"]}).response["violations"]
    )
    serious = [
        f"{one['id']}: {node['target']} {node['failureSummary']}"
        for one in violations
        if one["impact"] in ("serious", "critical")
        for node in one["nodes"]
    ]
    assert not serious, "\n".join(serious)


def assert_fits(page):
    """Nothing makes the page scroll sideways."""
    spare = page.evaluate("document.documentElement.clientWidth - document.documentElement.scrollWidth")
    assert spare >= 0, f"the page is {-spare} px wider than its window"
