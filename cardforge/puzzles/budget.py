"""How much a search may do. Work is counted, never timed, so that results repeat on every machine."""

from cardforge.base.cancellation import stop_if_cancelled

_WORK_BETWEEN_CHECKS = 20_000


class OutOfWorkError(Exception):
    """The search stopped before its end, so finding nothing proves nothing."""


class Budget:
    """A unit of work is about a microsecond on a laptop."""

    def __init__(self, work: float, whole: "Budget | None" = None) -> None:
        stop_if_cancelled()
        self.left, self._whole, self._until_check = int(work), whole, _WORK_BETWEEN_CHECKS

    def spend(self, work: int) -> None:
        self.left -= work
        if self._whole:
            self._whole.spend(work)
        elif (until := self._until_check - work) > 0:
            self._until_check = until
        else:
            self._until_check = _WORK_BETWEEN_CHECKS
            stop_if_cancelled()
        if self.left < 0:
            raise OutOfWorkError

    def share(self, work: float) -> "Budget":
        """A part of this budget: what it spends is spent here too."""
        return Budget(work, self)

    def trim(self, work: float) -> None:
        self.left = min(self.left, int(work))
