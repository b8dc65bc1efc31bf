"""The whole dispatch, with no server and no browser."""

import json

from cardforge.studio.dispatch import Request
from tests.support.studio_calls import Tab, studio_on


def test_a_deck_is_edited_printed_and_played(empty_folder):
    dispatcher, path = studio_on()
    tab = Tab(dispatcher)
    version = tab.save(tab.open(1), title="Renamed")["deck"]["version"]
    tab.post("/api/board/length", version=version, spaces=20)
    assert b"Renamed" in path.read_bytes() and tab.get("/api/board")["spaces"] == 20
    assert b"Renamed" in tab.get("/api/faces/1", look="")
    assert tab.post("/api/print/download", piece="cards").startswith(b"%PDF")
    assert b"Renamed" in tab.post("/api/practice")
    tab.post("/api/play/new", players=["Red", "Blue"])
    assert sorted(file.name for file in empty_folder.iterdir()) == ["friday.game.yaml", "friday.yaml"]


def test_every_route_answers(empty_folder):
    dispatcher, _ = studio_on()
    values = {"position": "1", "seed": "0", "line": "3", "look": "", "title": "Mine", "format": "csv"}
    statuses = {}
    for route in dispatcher.routes:
        path = route.path.replace("{name}", "classic").replace("{number}", "1").replace("{position}", "1")
        if route.effort != "print":
            asked = Request(
                route.method,
                path,
                {**values, "deck": dispatcher.decks.usual.workspace.key},
                json.dumps(values).encode(),
            )
            statuses[route.method, route.path] = dispatcher.handle(asked).status
    assert set(statuses.values()) <= {200, 400, 404, 409, 422}
    assert {
        statuses["GET", f"/api/{name}"] for name in ("deck", "decks", "shelf", "board", "play", "solve")
    } == {200}
