"""The studio as an ASGI application."""

import secrets

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from cardforge.problems import CardforgeError, Problem
from cardforge.studio import (
    board_routes,
    card_routes,
    deck_routes,
    draft_routes,
    offer_routes,
    pages,
    play_routes,
    print_routes,
)
from cardforge.studio.guards import Guards, refusal
from cardforge.studio.saving import Saver
from cardforge.studio.workspace import Workspace


def create_app(workspace: Workspace) -> ASGIApp:
    token = secrets.token_urlsafe(32)
    saver = Saver(workspace)
    writing, others = (
        (deck_routes, card_routes, board_routes),
        (draft_routes, offer_routes, print_routes, play_routes),
    )
    app = Starlette(
        routes=[
            *pages.routes(token),
            *(route for area in writing for route in area.routes(saver)),
            *(route for area in others for route in area.routes(workspace)),
        ],
        exception_handlers={HTTPException: _refuse, CardforgeError: _refuse},
    )
    return Guards(app, token)


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, Problem(error.detail))
    assert isinstance(error, CardforgeError)
    return refusal(422, *error.problems)
