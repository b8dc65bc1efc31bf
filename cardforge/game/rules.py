"""The choices that a deck makes about play."""

from dataclasses import dataclass
from typing import Literal

Finish = Literal["reach", "exact", "bounce"]

FEWEST_TOKENS, MOST_TOKENS = 2, 6


@dataclass(frozen=True, slots=True)
class Rules:
    seconds: int = 60
    finish: Finish = "reach"
    chain: bool = True
    places: int = 1
    together: bool = False
