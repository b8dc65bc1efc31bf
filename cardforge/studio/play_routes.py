"""The routes of the projector view."""

from starlette.routing import BaseRoute

from cardforge.studio.workspace import Workspace


def routes(workspace: Workspace) -> list[BaseRoute]:
    return []
