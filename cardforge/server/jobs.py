"""Runs each request on a thread of its own, so that a long search delays no save, and can be dropped."""

import asyncio
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future

from cardforge.studio.calls import Effort, Reply

MAX_WAITING = 64
_AT_ONCE: dict[Effort, int] = {"quick": 4, "slow": 3, "count": 1, "print": 1}


class BusyError(Exception):
    """Too much work of one effort is waiting."""


class Job:
    """`work` is given the job: it reports to it, and stops once that `is_dropped`."""

    def __init__(self, work: Callable[["Job"], Reply], effort: Effort) -> None:
        self.effort, self.progress = effort, (0, 0)
        self.result: Future[Reply] = Future()
        self._work, self.is_dropped = work, False
        # A daemon, so that it doesn't hold up the program's exit.
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self.result.set_running_or_notify_cancel()
        self._thread.start()

    def drop(self) -> None:
        """Quick work is left to finish."""
        self.is_dropped = self.effort != "quick"

    def _run(self) -> None:
        try:
            self.result.set_result(self._work(self))
        except BaseException as error:
            self.result.set_exception(error)

    def report(self, done: int, total: int) -> None:
        self.progress = done, total


class Jobs:
    """Limits how many jobs of each effort run at once."""

    def __init__(self) -> None:
        self._turns = {effort: asyncio.Semaphore(count) for effort, count in _AT_ONCE.items()}
        self._waiting: Counter[Effort] = Counter()

    async def run(self, job: Job) -> Reply:
        """The job's reply. Cancelling this drops the job, and one that still waits is never started."""
        if self._waiting[job.effort] >= MAX_WAITING:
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
