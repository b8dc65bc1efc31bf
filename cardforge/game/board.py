"""The track and its bells."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Bell:
    """What a token that fails on this space must do. `steps` is 0 for "start"."""

    space: int
    kind: Literal["forward", "back", "start"]
    steps: int = 0


@dataclass(frozen=True, slots=True)
class Board:
    """Start is space 0 and finish the last. Bells are sorted by space."""

    spaces: int
    bells: tuple[Bell, ...] = ()

    @property
    def finish(self) -> int:
        return self.spaces - 1

    def bell_at(self, space: int) -> Bell | None:
        return next((bell for bell in self.bells if bell.space == space), None)


CLASSIC_BOARD = Board(
    77,
    (
        Bell(8, "forward", 4),
        Bell(15, "back", 7),
        Bell(23, "forward", 4),
        Bell(30, "start"),
        Bell(38, "back", 7),
        Bell(46, "forward", 4),
        Bell(54, "back", 7),
        Bell(63, "start"),
        Bell(71, "back", 7),
    ),
)
