"""How much a search may do. Work is counted, never timed, so that results repeat on every machine."""


class OutOfWorkError(Exception):
    """The search stopped before its end, so finding nothing proves nothing."""


class Budget:
    """A unit of work is about a microsecond on a laptop."""

    def __init__(self, work: float) -> None:
        self.left = int(work)

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfWorkError

    def trim(self, work: float) -> None:
        self.left = min(self.left, int(work))
