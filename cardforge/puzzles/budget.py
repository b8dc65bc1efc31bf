"""How much a search may do. Work is counted, never timed, so that results repeat on every machine."""


class OutOfWorkError(Exception):
    """The search stopped before its end, so finding nothing proves nothing."""


class Budget:
    """A unit of work is about a microsecond on a laptop."""

    def __init__(self, work: float, whole: "Budget | None" = None) -> None:
        self.left, self._whole = int(work), whole

    def spend(self, work: int) -> None:
        self.left -= work
        if self._whole:
            self._whole.spend(work)
        if self.left < 0:
            raise OutOfWorkError

    def share(self, work: float) -> "Budget":
        """A part of this budget: what it spends is spent here too."""
        return Budget(work, self)

    def trim(self, work: float) -> None:
        self.left = min(self.left, int(work))
