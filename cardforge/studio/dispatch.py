"""The one way in for a page, whether a server or a worker carries its requests."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cardforge.base.cancellation import cancelled_when, stop_if_cancelled
from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError
from cardforge.base.wording import languages, load_wording
from cardforge.drawing.sticks import svg_shapes
from cardforge.studio import class_routes, lesson_routes, print_routes, work_routes
from cardforge.studio.calls import (
    Call,
    Effort,
    Reply,
    RequestError,
    Route,
    get,
    malformed,
    page_wording,
    refusal,
)
from cardforge.studio.editor import (
    board_routes,
    card_routes,
    deck_file_routes,
    deck_routes,
    draft_routes,
    offer_routes,
)
from cardforge.studio.editor.deck_editor import DeckEditor
from cardforge.studio.editor.deck_list import OpenDecks
from cardforge.studio.projector import routes as projector_routes
from cardforge.studio.workspace import Workspace

_WRITERS = (deck_routes, card_routes, board_routes)
_READERS = (draft_routes, offer_routes, print_routes, class_routes, projector_routes)
# The beginnings of paths.
_FOR_ANY_DECK = (
    "/api/wording",
    "/api/lesson",
    "/api/decks",
    "/api/deck/new",
    "/api/deck/upload",
    "/api/work",
)
_MAX_DEPTH = 8


@dataclass(frozen=True, slots=True)
class Request:
    """`progress` is told how much is done and how much there is. Work that `is_dropped` is `Cancelled`.

    The query's `deck` is the key of the page's deck. Without one, it means the deck that the studio began on.
    """

    method: str
    path: str
    query: Mapping[str, str]
    body: bytes = b""
    language: str = "en"
    progress: Callable[[int, int], None] | None = None
    is_dropped: Callable[[], bool] = lambda: False


class Dispatcher:
    """Each deck that a page names gets routes of its own, and with them its own undo, games and previews."""

    def __init__(self, workspace: Workspace) -> None:
        self.decks = OpenDecks(workspace)
        self._routes: dict[DeckEditor, list[Route]] = {}
        self.routes = self._routes_of(self.decks.usual)

    def effort_of(self, request: Request) -> Effort:
        """How long the request may take, so that whatever carries it can keep slow work from quick."""
        found = _at(self.routes, request.path)
        return next((route.effort for route, _ in found if route.method == request.method), "quick")

    def handle(self, request: Request) -> Reply:
        """The answer, or the refusal with its problems in the page's language."""

        def progress(done: int, total: int) -> None:
            stop_if_cancelled()
            if request.progress:
                request.progress(done, total)

        wording = page_wording(request.language)
        # A page whose deck has gone still needs its words, the lessons, and the list of the other decks.
        deck = "" if request.path.startswith(_FOR_ANY_DECK) else request.query.get("deck", "")
        try:
            route, blanks = _route(self._routes_of(self.decks.editor(deck)), request)
            values = {**(_parse(request.body) if request.method == "POST" else request.query), **blanks}
            language = Call({"language": request.language}).choice("language", languages())
            with cancelled_when(request.is_dropped):
                result = route.handler(Call(values, language, progress, request.query.get("deck", "")))
        except RequestError as error:
            return refusal(error.status, *error.problems, wording=wording, details=error.details)
        except CardforgeError as error:
            return refusal(422, *error.problems, wording=wording)
        return result if isinstance(result, Reply) else Reply.of_json(result)

    def _routes_of(self, editor: DeckEditor) -> list[Route]:
        if editor in self._routes:
            return self._routes[editor]
        routes = [
            get("/api/wording", _wording),
            *lesson_routes.routes(),
            *deck_file_routes.routes(editor, self.decks),
            *work_routes.routes(editor.workspace, self.decks),
            *(route for area in _WRITERS for route in area.routes(editor)),
            *(route for area in _READERS for route in area.routes(editor.workspace)),
        ]
        return self._routes.setdefault(editor, routes)


def _at(routes: list[Route], path: str) -> list[tuple[Route, dict[str, str]]]:
    return [(route, values) for route in routes if (values := route.match(path)) is not None]


def _route(routes: list[Route], request: Request) -> tuple[Route, dict[str, str]]:
    found = _at(routes, request.path)
    for route, values in found:
        if route.method == request.method:
            return route, values
    raise RequestError(405 if found else 404, phrase("problem.no_route"))


def _wording(call: Call) -> object:
    names = {language: load_wording(language).say("common.name") for language in languages()}
    return {"languages": names, "sentences": dict(call.wording.sentences), "shapes": svg_shapes()}


def _parse(body: bytes) -> dict[str, object]:
    try:
        values = json.loads(body)
        # Writing it out again catches what JSON lets through and files can't hold: NaN and half characters.
        json.dumps(values, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        malformed("the request is not well-formed JSON")
    if not isinstance(values, dict) or _is_deeper(values, _MAX_DEPTH):
        malformed(f"the request must be a JSON object, nested at most {_MAX_DEPTH} deep")
    return values


def _is_deeper(value: object, depth: int) -> bool:
    within = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(depth == 0 or _is_deeper(item, depth - 1) for item in within)
