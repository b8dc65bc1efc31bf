"""Listening on the loopback address until Ctrl-C."""

import socket
from contextlib import suppress
from types import FrameType

import uvicorn

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Problem
from cardforge.server.asgi import create_app
from cardforge.server.guards import LOOPBACK
from cardforge.studio.workspace import Workspace


class Studio(uvicorn.Server):
    """Takes its port when made, so that `address` can be opened before `serve_until_stopped` has begun."""

    def __init__(self, workspace: Workspace, port: int) -> None:
        app = create_app(workspace)
        super().__init__(
            uvicorn.Config(app, log_level="error", lifespan="off", ws="none", proxy_headers=False)
        )
        self.listener = _listen(port)
        # Connections inherit this. Without it each answer's body waits 40 ms for its headers' receipt.
        self.listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self.listener.getsockname()[1]
        self.address = f"http://{LOOPBACK}:{self.port}/"

    def serve_until_stopped(self) -> None:
        with self.listener, suppress(KeyboardInterrupt):
            self.run([self.listener])

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Hanging up ends each waiting request at once; uvicorn would wait for it to be answered.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def _listen(wanted: int) -> socket.socket:
    """The wanted port or one just after it, which keeps the address steady between runs; else any."""
    for port in range(wanted, min(wanted + 10, 65536)):
        with suppress(OSError):
            return socket.create_server((LOOPBACK, port))
    try:
        return socket.create_server((LOOPBACK, 0))
    except OSError as error:
        cause = phrase("problem.server.cannot_listen", address=LOOPBACK, reason=error.strerror or "")
        raise CardforgeError(Problem(cause)) from None
