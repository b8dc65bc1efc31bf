"""What a search for shapes is asked."""

from typing import NamedTuple

from cardforge.puzzles.model import Moves


class Task(NamedTuple):
    """Exactly `wanted` shapes must show; if `equal`, all of one size; unless `loose`, with no spare stick."""

    moves: Moves
    wanted: int
    equal: bool
    loose: bool
