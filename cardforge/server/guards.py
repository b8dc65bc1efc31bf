"""What every request must pass before a route sees it, and the headers that every answer carries."""

import secrets
from urllib.parse import quote

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardforge.base.phrase import Value, phrase
from cardforge.base.problems import Problem
from cardforge.studio import calls

TOKEN_HEADER = "x-cardforge-token"
LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 256 * 1024
# A file of 12 MB, in base64.
MAX_UPLOAD_BYTES = 16 * 1024 * 1024 + MAX_REQUEST_BYTES

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ANSWER_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cache-control": "no-store",
}


def as_response(reply: calls.Reply) -> Response:
    headers = {"cache-control": "max-age=86400"} if reply.lasting else {}
    if reply.file_name:
        headers["content-disposition"] = f"attachment; filename*=UTF-8''{quote(reply.file_name, safe='')}"
    return Response(reply.data, reply.status, headers, reply.media_type)


def language_of(headers: Headers) -> str:
    return headers.get("x-cardforge-language", "en")


def refusal(status: int, key: str, headers: Headers, **values: Value) -> Response:
    """The problem with that key of the wording, in the page's language."""
    wording = calls.page_wording(language_of(headers))
    return as_response(calls.refusal(status, Problem(phrase(key, **values)), wording=wording))


class Guards:
    """Keeps other web sites, which can make a browser call 127.0.0.1, from reading or changing a deck."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _ANSWER_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "http":
            await (self._objection(scope) or self._app)(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in _own_hosts(scope["server"][1]):
            return refusal(403, "problem.server.other_host", headers, address=LOOPBACK)
        if headers.get("origin", f"http://{host}") != f"http://{host}" or _is_foreign(scope, headers):
            return refusal(403, "problem.server.other_site", headers)
        if scope["method"] not in ("GET", "HEAD") and not self._has_token(headers):
            return refusal(403, "problem.server.no_token", headers)
        length = headers.get("content-length", "0")
        most = MAX_UPLOAD_BYTES if scope["path"].endswith("/upload") else MAX_REQUEST_BYTES
        if len(length) > 9 or not length.isdecimal() or int(length) > most:
            return refusal(413, "problem.server.too_large", headers, size=most // 1024)
        if "transfer-encoding" in headers:
            return refusal(411, "problem.server.no_length", headers)
        return None

    def _has_token(self, headers: Headers) -> bool:
        return secrets.compare_digest(headers.get(TOKEN_HEADER, "").encode(), self._token.encode())


def _own_hosts(port: int) -> list[str]:
    # Any other name may be a foreign site's, made to point at this machine.
    ports = (":80", "") if port == 80 else (f":{port}",)
    return [name + ending for name in (LOOPBACK, "localhost") for ending in ports]


def _is_foreign(scope: Scope, headers: Headers) -> bool:
    """Another site may link to the front page, and do nothing else."""
    is_link = scope["path"] == "/" and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not is_link
