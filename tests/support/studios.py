"""The studio, served from this process on a free loopback port."""

import threading

from cardforge.server.listener import Studio
from cardforge.studio.workspace import Workspace


class RunningStudio:
    def __init__(self, deck):
        self._deck, self.port = deck, 0
        self.start()

    def start(self):
        """After `stop`, this is a new studio at the old address."""
        self.workspace = Workspace(self._deck)
        self._server = Studio(self.workspace, self.port)
        self.port, self.address = self._server.port, self._server.address
        self._thread = threading.Thread(target=self._server.serve_until_stopped, daemon=True)
        self._thread.start()

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def restart(self):
        self.stop()
        self.start()
