"""Choices for new puzzles. Of `Random`, only `random()` is promised to repeat in every Python version."""

from collections.abc import Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

# All puzzles fall into so many lots. No card is in two, however it was found.
LOTS = 8


def lot_of(name: object) -> int:
    """The lot of a value that is made of texts, numbers and tuples. It is the same on every machine."""
    return sha256(repr(name).encode()).digest()[0] % LOTS


def between(chance: Random, least: int, most: int) -> int:
    return least + int(chance.random() * (most - least + 1))


def pick(chance: Random, items: Sequence[Item]) -> Item:
    return items[between(chance, 0, len(items) - 1)]
