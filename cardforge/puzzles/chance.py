"""Choices for new puzzles. Of `Random`, only `random()` is promised to repeat in every Python version."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def between(chance: Random, least: int, most: int) -> int:
    return least + int(chance.random() * (most - least + 1))


def pick(chance: Random, items: Sequence[Item]) -> Item:
    return items[between(chance, 0, len(items) - 1)]
