"""What every view knows of the open deck."""

from starlette.routing import BaseRoute

from cardforge.studio.calls import Call, get
from cardforge.studio.workspace import Workspace


def routes(workspace: Workspace) -> list[BaseRoute]:
    def deck(_: Call) -> object:
        snapshot = workspace.snapshot()
        found = snapshot.reading.deck
        return {"version": snapshot.version, "title": found.title, "language": found.language}

    return [
        get("/api/deck", deck),
        get("/api/deck/version", lambda _: workspace.snapshot().version),
    ]
