"""Runs each request on a thread of its own, so that a long search delays no save, and can be dropped."""

import asyncio
import ctypes
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future

from cardforge.studio.calls import Effort, Reply
from cardforge.studio.carrier import Cancelled, is_safe_to_cancel

MOST_WAITING = 64
_AT_ONCE: dict[Effort, int] = {"quick": 4, "slow": 3, "count": 1, "print": 1}
# Most work ends, or reports progress, within this time, and so needs no force.
_SECONDS_OF_GRACE = 0.5
_SECONDS_BETWEEN_TRIES = 0.02


class BusyError(Exception):
    """Too much work of one effort is waiting."""


class Job:
    """`work` is given the function to which it reports its progress."""

    def __init__(self, work: Callable[[Callable[[int, int], None]], Reply], effort: Effort) -> None:
        self.effort, self.progress = effort, (0, 0)
        self.result: Future[Reply] = Future()
        self._work, self._is_dropped = work, False
        # A daemon, so that it doesn't hold up the program's exit.
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self.result.set_running_or_notify_cancel()
        self._thread.start()

    def drop(self) -> None:
        """Ends the work soon, even where it is stuck in a loop. Quick work is left to finish."""
        if self.effort != "quick" and not self.result.done():
            self._is_dropped = True
            threading.Thread(target=self._force, daemon=True).start()

    def _run(self) -> None:
        try:
            self.result.set_result(self._work(self._report))
        except BaseException as error:
            self.result.set_exception(error)

    def _report(self, done: int, total: int) -> None:
        if self._is_dropped:
            raise Cancelled
        self.progress = done, total

    def _force(self) -> None:
        self._thread.join(_SECONDS_OF_GRACE)
        ident = self._thread.ident or 0
        while self._thread.is_alive():
            if is_safe_to_cancel(sys._current_frames().get(ident)):
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(ident), ctypes.py_object(Cancelled))
            time.sleep(_SECONDS_BETWEEN_TRIES)


class Jobs:
    """Limits how many jobs of each effort run at once."""

    def __init__(self) -> None:
        self._turns = {effort: asyncio.Semaphore(count) for effort, count in _AT_ONCE.items()}
        self._waiting: Counter[Effort] = Counter()

    async def run(self, job: Job) -> Reply:
        """The job's reply. Cancelling this drops the job, and one that still waits is never started."""
        if self._waiting[job.effort] >= MOST_WAITING:
            raise BusyError
        turns = self._turns[job.effort]
        self._waiting[job.effort] += 1
        try:
            await turns.acquire()
        finally:
            self._waiting[job.effort] -= 1
        job.start()
        ended = asyncio.wrap_future(job.result)
        # The turn is kept until the thread has really stopped.
        ended.add_done_callback(lambda _: turns.release())
        # Else asyncio would log a dropped job's exception as unseen.
        ended.add_done_callback(lambda _: ended.exception())
        try:
            return await asyncio.shield(ended)
        except asyncio.CancelledError:
            job.drop()
            raise
