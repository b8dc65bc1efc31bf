"""The one-file edition beside the installed program, in one run. It needs Linux and Chromium.

The targets: the classic cards within 2 s, a verdict within 3 times the installed program's time, and the kit
within 4 times. CPU is that of the thread that runs Python; on a busy machine only it means anything.

Run: python bootstrap.py portable, then python benchmarks/one_file.py
"""

import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl

from playwright.sync_api import Browser, sync_playwright

from cardforge.app.decks import load_deck
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.studio.dispatch import Dispatcher, Request
from cardforge.studio.workspace import Workspace
from tests.support.browser import launch
from tests.support.page_core import PageCore

HTML = Path(__file__).resolve().parent.parent / "output" / "cardforge.html"
_ROUNDS = 3
_WATCH = """document.addEventListener("load", ({ target }) => {
    if (target.matches(".face img")) window.shown ??= performance.now();
}, true);
window.longest = 0;
new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map((one) => one.duration));
}).observe({ type: "longtask", buffered: true });"""

Call = tuple[str, str, object]


def thread_seconds(browser: Browser, name: str) -> float:
    """The CPU time so far of the pages' threads with that name."""
    session = browser.new_browser_cdp_session()
    processes = [
        one["id"]
        for one in session.send("SystemInfo.getProcessInfo")["processInfo"]
        if one["type"] == "renderer"
    ]
    session.detach()
    threads = [thread for process in processes for thread in Path(f"/proc/{process}/task").glob("*")]
    named = [one for one in threads if (one / "comm").read_text(encoding="ascii").startswith(name)]
    return sum(int((one / "schedstat").read_text(encoding="ascii").split()[0]) for one in named) / 1e9


def opening(browser: Browser) -> None:
    runs = []
    for _ in range(_ROUNDS):
        page = browser.new_page()
        page.add_init_script(_WATCH)
        page.goto(HTML.as_uri())
        page.locator(".deck-tile").first.wait_for(timeout=300_000)
        times = page.evaluate("[shown, performance.now(), longest]")
        runs.append([*(one / 1000 for one in times), thread_seconds(browser, "DedicatedWorker")])
        page.context.close()
    names = ("cards on screen", "core has answered", "longest freeze", "CPU of the workers")
    for name, times in zip(names, zip(*runs, strict=True), strict=True):
        print(f"{name:34}{statistics.median(times):8.2f} s")


def cost(calls: list[Call], answer: Callable[..., object], cpu: Callable[[], float]) -> tuple[float, float]:
    used, began = cpu(), time.perf_counter()
    for call in calls:
        answer(*call)
    wall = time.perf_counter() - began
    return 1000 * wall / len(calls), 1000 * (cpu() - used) / len(calls)


def cases() -> dict[str, list[Call]]:
    def verdicts(deck: str) -> list[Call]:
        return [
            ("POST", "/api/draft/proof", {"keys": card_to_mapping(card)}) for card in load_deck(deck).cards
        ]

    def kit(deck: str, paper: str) -> list[Call]:
        return [("POST", f"/api/print/kit?deck=ready:{deck}", {"paper": paper})]

    return {
        "the first verdict": verdicts("beginners")[:1],
        "a verdict, classic": verdicts("classic"),
        "a verdict, hard": verdicts("hard"),
        "the classic kit, first time": kit("classic", "a4"),
        "the classic kit, again": kit("classic", "letter"),
        "the kit of shapes": kit("shapes", "a4"),
    }


def main() -> None:
    if not HTML.exists():
        sys.exit("Run `python bootstrap.py portable` first.")
    os.environ["CARDFORGE_HOME"] = tempfile.mkdtemp()
    dispatcher = Dispatcher(Workspace())

    def installed(method: str, address: str, values: object) -> None:
        path, _, search = address.partition("?")
        reply = dispatcher.handle(Request(method, path, dict(parse_qsl(search)), json.dumps(values).encode()))
        assert reply.status == 200, reply.data

    with sync_playwright() as playwright, launch(playwright) as browser:
        print(f"{'size':34}{HTML.stat().st_size / 1e6:8.1f} MB")
        opening(browser)
        core = PageCore(browser.new_page(), HTML)
        heads = f"{'installed':>10}{'one file':>10}{'ratio':>7}"
        print(f"\n{'ms: wall | CPU':28}{heads}  |{heads}")
        for name, calls in cases().items():
            ours = cost(calls, installed, time.thread_time)
            pages = cost(calls, core.call, lambda: thread_seconds(browser, "DedicatedWorker"))
            columns = [
                f"{one:10.0f}{other:10.0f}{other / one:7.1f}" for one, other in zip(ours, pages, strict=True)
            ]
            print(f"{name:28}" + "  |".join(columns), flush=True)


if __name__ == "__main__":
    main()
