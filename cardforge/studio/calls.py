"""From an HTTP request to a plain function's checked arguments, and from its result to an answer."""

import asyncio
import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from queue import Full
from typing import Any, NoReturn
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from cardforge.content.wording import Wording, languages, load_wording
from cardforge.studio.lanes import QUICK, Lane

_LANGUAGE_HEADER = "x-cardforge-language"
_MOST_DEPTH = 8


def malformed(message: str) -> NoReturn:
    raise HTTPException(400, message)


@dataclass(frozen=True, slots=True)
class Call:
    """What a page sent: a POST's JSON object, or a GET's query. A value that doesn't fit gets a 400."""

    values: Mapping[str, object]
    language: str = "en"

    @property
    def wording(self) -> Wording:
        return load_wording(self.language)

    def has(self, key: str) -> bool:
        return self.values.get(key) is not None

    def text(self, key: str, longest: int = 2000) -> str:
        value = self.values.get(key)
        if not isinstance(value, str) or len(value) > longest:
            malformed(f"`{key}` must be text of at most {longest} characters")
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.values.get(key)
        if not isinstance(value, str) or value not in choices:
            malformed(f"`{key}` must be one of: {', '.join(choices)}")
        return value

    def integer(self, key: str, least: int = 0, most: int = 1_000_000) -> int:
        value = self.values.get(key)
        if isinstance(value, str) and value.isdecimal() and len(value) < 10:
            value = int(value)
        if type(value) is not int or not least <= value <= most:
            malformed(f"`{key}` must be a whole number from {least} to {most}")
        return value

    def flag(self, key: str) -> bool:
        """False where it was left out."""
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            malformed(f"`{key}` must be true or false")
        return value

    def part(self, key: str) -> "Call":
        """An object within this one."""
        value = self.values.get(key)
        if not isinstance(value, dict):
            malformed(f"`{key}` must be an object")
        return Call(value, self.language)

    def items(self, key: str, most: int) -> list["Call"]:
        """A list's items, each as a call that holds it under the same key."""
        value = self.values.get(key)
        if not isinstance(value, list) or len(value) > most:
            malformed(f"`{key}` must be a list of at most {most} items")
        return [Call({key: item}, self.language) for item in value]


# Returns a `Response`, or a value to be sent as JSON. A `CardforgeError` becomes a 422 with its problems.
Handler = Callable[[Call], object]


def get(path: str, handler: Handler, lane: Lane = QUICK) -> Route:
    """A route that changes nothing."""
    return _route("GET", path, handler, lane)


def post(path: str, handler: Handler, lane: Lane = QUICK) -> Route:
    """A route that needs the token."""
    return _route("POST", path, handler, lane)


def attachment(name: str, data: bytes, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, media_type=media_type, headers={"content-disposition": disposition})


def _route(method: str, path: str, handler: Handler, lane: Lane) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            call = await _read_call(request)
            result = await _unless_abandoned(request, lane, lambda: handler(call))
        except ClientDisconnect:
            return Response(status_code=204)
        return result if isinstance(result, Response) else JSONResponse(result)

    return Route(path, endpoint, methods=[method])


async def _read_call(request: Request) -> Call:
    body = await request.body()
    values = _parse(body) if request.method == "POST" else dict(request.query_params)
    language = request.query_params.get("language") or request.headers.get(_LANGUAGE_HEADER, "en")
    return Call(values | request.path_params, Call({"language": language}).choice("language", languages()))


def _parse(body: bytes) -> dict[str, object]:
    try:
        values = json.loads(body)
        # Writing it out again catches what JSON lets through and files can't hold: NaN and half characters.
        json.dumps(values, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        malformed("the request is not well-formed JSON")
    if not isinstance(values, dict) or _is_deeper(values, _MOST_DEPTH):
        malformed(f"the request must be a JSON object, nested at most {_MOST_DEPTH} deep")
    return values


def _is_deeper(value: object, depth: int) -> bool:
    within = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(depth == 0 or _is_deeper(item, depth - 1) for item in within)


async def _unless_abandoned(request: Request, lane: Lane, job: Callable[[], object]) -> object:
    """Drops work that is still waiting when its page stops listening, as it does at each key typed."""
    try:
        work = asyncio.wrap_future(lane.submit(job))
    except Full:
        raise HTTPException(429, "the studio is busy; try again in a moment") from None
    gone = asyncio.ensure_future(request.receive())
    try:
        either: list[asyncio.Future[Any]] = [work, gone]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return work.result()
    finally:
        gone.cancel()
        work.cancel()
