"""The studio as an ASGI application: its static files, and every other request handed to the dispatch."""

import asyncio
import secrets
import threading
from collections.abc import Coroutine
from dataclasses import replace
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from cardforge.base.bundled import TEMPLATES, WEB
from cardforge.server.guards import Guards, as_response, language_of, refusal
from cardforge.server.jobs import BusyError, Job, Jobs
from cardforge.studio import dispatch
from cardforge.studio.calls import Reply
from cardforge.studio.workspace import Workspace

# A page that wants to hear of a request's progress gives the request a name.
JOB_HEADER = "x-cardforge-job"

# Spelt out, since Windows takes these from its registry, where .js is often "text/plain".
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def create_app(workspace: Workspace) -> ASGIApp:
    token = secrets.token_urlsafe(32)
    workspace.lock = threading.RLock()
    dispatcher, jobs = dispatch.Dispatcher(workspace), Jobs()
    named: dict[str | None, Job] = {}

    async def answer(request: Request) -> Response:
        query, name = dict(request.query_params), request.headers.get(JOB_HEADER)
        language = query.get("language") or language_of(request.headers)
        try:
            asked = dispatch.Request(request.method, request.url.path, query, await request.body(), language)
            job = named[name] = Job(
                lambda job: dispatcher.handle(
                    replace(asked, progress=job.report, is_dropped=lambda: job.is_dropped)
                ),
                dispatcher.effort_of(asked),
            )
            return as_response(await _unless_abandoned(request, jobs.run(job)))
        except BusyError:
            return refusal(429, "problem.busy", request.headers)
        except ClientDisconnect:
            return Response(status_code=204)
        finally:
            named.pop(name, None)

    async def progress(request: Request) -> Response:
        job = named.get(request.path_params["name"])
        return as_response(Reply.of_json(job.progress if job else (0, 0)))

    routes = [
        *_page_routes(token),
        Route("/api/progress/{name}", progress),
        Route("/{path:path}", answer, methods=["GET", "POST"]),
    ]
    return Guards(Starlette(routes=routes), token)


async def _unless_abandoned(request: Request, running: Coroutine[Any, Any, Reply]) -> Reply:
    """Cancels the work when its page stops listening, as it does at each key typed."""
    work, gone = asyncio.ensure_future(running), asyncio.ensure_future(request.receive())
    try:
        either: list[asyncio.Future[Any]] = [work, gone]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return work.result()
    finally:
        gone.cancel()
        work.cancel()


def _page_routes(token: str) -> list[Route]:
    async def front_page(_: Request) -> Response:
        return HTMLResponse(
            (WEB / "studio" / "index.html").read_text(encoding="utf-8").replace("{token}", token)
        )

    # Only names listed here are served, so no spelling of a path can reach another file.
    files = _files_in(WEB) | _files_in(TEMPLATES / "fonts", "fonts/")

    async def static_file(request: Request) -> Response:
        path = files.get(request.path_params["name"])
        if path is None:
            return refusal(404, "problem.no_route", request.headers)
        return as_response(Reply(path.read_bytes(), _MEDIA_TYPES[path.suffix], lasting=path.suffix == ".ttf"))

    return [Route("/", front_page), Route("/static/{name:path}", static_file)]


def _files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    paths = [path for path in folder.rglob("*") if path.suffix in _MEDIA_TYPES]
    return {prefix + path.relative_to(folder).as_posix(): path for path in paths}
