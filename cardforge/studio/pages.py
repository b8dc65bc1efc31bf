"""The page itself: its HTML, scripts, styles, fonts and sentences."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute

from cardforge.bundled import TEMPLATES
from cardforge.content.wording import languages, load_wording
from cardforge.studio.calls import Call, get

STATIC = Path(__file__).parent / "static"

# Spelt out, since Windows takes these from its registry, where .js is often "text/plain".
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


def routes(token: str) -> list[BaseRoute]:
    def front_page(_: Call) -> Response:
        return HTMLResponse((STATIC / "index.html").read_text(encoding="utf-8").replace("{token}", token))

    # Only names listed here are served, so no spelling of a path can reach another file.
    files = (
        _files_in(STATIC) | _files_in(TEMPLATES / "fonts", "fonts/") | _files_in(TEMPLATES / "web", "web/")
    )

    def static_file(call: Call) -> Response:
        path = files.get(call.text("name"))
        if path is None:
            raise HTTPException(404, "there is no such file")
        headers = {"cache-control": "max-age=86400"} if path.suffix == ".ttf" else None
        return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix], headers=headers)

    return [get("/", front_page), get("/static/{name:path}", static_file), get("/api/wording", _wording)]


def _files_in(folder: Path, prefix: str = "") -> dict[str, Path]:
    paths = [path for path in folder.rglob("*") if path.suffix in _MEDIA_TYPES]
    return {prefix + path.relative_to(folder).as_posix(): path for path in paths}


def _wording(call: Call) -> object:
    names = {language: load_wording(language).say("common.name") for language in languages()}
    return {"languages": names, "sentences": dict(call.wording.sentences)}
