"""Threads for work that would stall the server. Each kind has its own, so a long search delays no save."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import Queue
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_WAITING = 64


class Lane:
    """Unlike those of a `ThreadPoolExecutor`, these threads don't hold up the program's exit."""

    def __init__(self, threads: int) -> None:
        self._jobs: Queue[tuple[Future[Any], Callable[[], Any]]] = Queue(_MOST_WAITING)
        self._unstarted = threading.Semaphore(threads)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Raises `queue.Full` where too much is waiting. A job cancelled before its turn is never run."""
        future: Future[T] = Future()
        self._jobs.put_nowait((future, job))
        if self._unstarted.acquire(blocking=False):
            threading.Thread(target=self._work, daemon=True).start()
        return future

    def _work(self) -> None:
        while True:
            future, job = self._jobs.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)


QUICK = Lane(3)
SEARCHING = Lane(3)
# The editor's short proofs, which wait for no count, suggestion or wall of pictures.
PROVING = Lane(3)
DRAWING = Lane(2)
# A full count takes seconds and can't be stopped, so only one runs, and those behind it can be dropped.
COUNTING = Lane(1)
# One thread, since neither reportlab's fonts nor PDFium may be used by two at once.
PRINTING = Lane(1)
