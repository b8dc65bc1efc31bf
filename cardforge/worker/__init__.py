"""The front end of the one-file edition, which runs on Pyodide in a worker of the page.

web/portable/python.js calls `Core`. The build calls `opening`, for what the page shows while Python loads.
"""

import json
import os
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote

from cardforge.base.cancellation import Cancelled
from cardforge.studio.calls import Reply
from cardforge.studio.dispatch import Dispatcher, Request
from cardforge.studio.workspace import Workspace

# It holds all the user's files. The page copies it to and from the browser's storage.
FOLDER = Path("/Cardforge")

# These never change, and the page never asks again. The others serve only until Python has loaded.
_CONSTANT = ("/api/wording", "/api/lessons", "/api/decks?only=ready")
_OF_THE_DECK = ("/api/deck", "/api/deck/findings", "/api/deck/version")


class Core:
    def __init__(self) -> None:
        os.environ["CARDFORGE_HOME"] = str(FOLDER / ".settings")
        FOLDER.mkdir(exist_ok=True)
        os.chdir(FOLDER)
        self.dispatcher = Dispatcher(Workspace())

    def handle(
        self,
        method: str,
        address: str,
        body: str = "",
        language: str = "en",
        progress: Callable[[int, int], None] | None = None,
        is_dropped: Callable[[], bool] = lambda: False,
    ) -> Reply:
        path, _, search = address.partition("?")
        query = dict(parse_qsl(search, keep_blank_values=True))
        language = query.get("language") or language
        asked = Request(method, unquote(path), query, body.encode(), language, progress, is_dropped)
        return self.dispatcher.handle(asked)

    def answer(
        self,
        method: str,
        address: str,
        body: str,
        language: str,
        progress: Callable[[int, int], None],
        is_dropped: Callable[[], bool],
    ) -> tuple[str, bytes] | None:
        """The reply's status and headers as JSON, and its body. None where the work was cancelled."""
        try:
            reply = self.handle(method, address, body, language, progress, is_dropped)
        except Cancelled:
            return None
        headers = {"content-type": reply.media_type}
        if reply.file_name:
            headers["content-disposition"] = f"attachment; filename*=UTF-8''{quote(reply.file_name, safe='')}"
        return json.dumps({"status": reply.status, "headers": headers, "lasting": reply.lasting}), reply.data


def opening(core: Core) -> dict[str, object]:
    """The effort of each route, and the replies that show the classic deck, by language and address."""
    languages = json.loads(core.handle("GET", "/api/wording").data)["languages"]
    deck = json.loads(core.handle("GET", "/api/deck").data)

    def recorded(address: str, language: str) -> list[str]:
        reply = core.handle("GET", address, language=language)
        if reply.status != 200:
            raise RuntimeError(f"{address}: {reply.data.decode()}")
        return [reply.media_type, reply.data.decode()]

    def in_every_language(addresses: tuple[str, ...]) -> dict[str, list[str]]:
        return {f"{language} {one}": recorded(one, language) for language in languages for one in addresses}

    faces = {f"* {card['face']}": recorded(card["face"], "en") for card in deck["cards"]}
    return {
        "routes": [[route.method, route.path, route.effort] for route in core.dispatcher.routes],
        "deck": deck["key"],
        "constant": in_every_language(_CONSTANT),
        "first": in_every_language(_OF_THE_DECK) | faces,
    }
