"""How long the studio's editor waits for a card's picture, verdict, level and answers. The target is 200 ms.

No proof is remembered from one card to the next. On a busy machine only the CPU times mean anything.

Run: python benchmarks/studio.py
"""

import re
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import httpx2

from cardforge.app.decks import load_deck
from cardforge.formats.deck.writer import card_to_mapping
from cardforge.server.guards import TOKEN_HEADER
from cardforge.server.listener import Studio
from cardforge.studio.snapshot import remembered_proof
from cardforge.studio.workspace import Workspace

TARGET_MS = 200
_ROWS = [[x, y, x + 1, y] for x in range(4) for y in range(5)]
HARD = {"sticks": [*_ROWS, *([y, x, v, u] for x, y, u, v in _ROWS)], "move": 8, "goal": {"squares": 12}}


class Wait(NamedTuple):
    wall: float
    cpu: float


def ask(client: httpx2.Client, keys: object, route: str = "proof") -> Wait:
    remembered_proof.cache_clear()
    wall, cpu = time.perf_counter(), time.process_time()
    assert client.post(f"/api/draft/{route}", json={"keys": keys}).json()["face"]
    return Wait(1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu))


def report(name: str, waits: list[Wait]) -> None:
    def figures(times: tuple[float, ...]) -> str:
        within = f"{sum(one <= TARGET_MS for one in times)}/{len(times)}"
        return f"{statistics.median(times):8.0f}{max(times):8.0f}{within:>10}"

    print(f"{name:28}" + "  |".join(map(figures, zip(*waits, strict=True))))


def main() -> None:
    decks = {name: [*map(card_to_mapping, load_deck(name).cards)] for name in ("classic", "big", "hard")}
    studio = Studio(Workspace(), 0)
    threading.Thread(target=studio.serve_until_stopped, daemon=True).start()
    with httpx2.Client(base_url=studio.address, trust_env=False, timeout=300) as client:
        client.headers[TOKEN_HEADER] = re.findall('token" content="(.+)"', client.get("/").text)[0]
        # The wall is drawn before any card is edited, and that loads the fonts.
        client.get(client.get("/api/deck").json()["cards"][0]["face"])
        heads = f"{'median':>8}{'slowest':>8}{'in target':>10}"
        print(f"{'ms: wall | CPU':28}{heads}  |{heads}")
        for name, cards in decks.items():
            report(name, [ask(client, keys) for keys in cards])
        report("40 sticks, move 8", [ask(client, HARD)])
        with ThreadPoolExecutor() as beside:
            counting = beside.submit(ask, client, HARD, "count")
            report(
                "big, while that is counted",
                [ask(client, one) for one in decks["big"] if not counting.done()],
            )


if __name__ == "__main__":
    main()
