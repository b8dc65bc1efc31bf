"""The dispatch, as web/portable/python.js calls it."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from urllib.parse import parse_qsl, quote, unquote

from cardforge.base.cancelling import Cancelled
from cardforge.studio.calls import Reply
from cardforge.studio.dispatch import Dispatcher, Request
from cardforge.studio.workspace import Workspace

# It holds all the user's files. The page copies it to and from the browser's storage.
FOLDER = Path("/Cardforge")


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
        asked = Request(
            method,
            unquote(path),
            query,
            body.encode(),
            query.get("language") or language,
            progress,
            is_dropped,
        )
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
