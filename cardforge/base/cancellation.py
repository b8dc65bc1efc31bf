"""Dropping work that nobody waits for any more. Long loops check a flag, so it stops only between steps."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_dropped: ContextVar[Callable[[], bool]] = ContextVar("is_dropped", default=lambda: False)


class Cancelled(BaseException):
    """No `except Exception` can swallow it."""


@contextmanager
def cancelled_when(is_dropped: Callable[[], bool]) -> Iterator[None]:
    token = _is_dropped.set(is_dropped)
    try:
        yield
    finally:
        _is_dropped.reset(token)


def stop_if_cancelled() -> None:
    if _is_dropped.get()():
        raise Cancelled
