"""The page itself: its HTML, scripts, styles and fonts."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from cardforge.base.bundled import TEMPLATES, WEB
from cardforge.server.guards import as_response, refusal
from cardforge.studio.calls import Reply

# Spelt out, since Windows takes these from its registry, where .js is often "text/plain".
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def routes(token: str) -> list[Route]:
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
