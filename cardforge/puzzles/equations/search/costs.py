"""Sticks taken and laid, packed so that the search can add them."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

# taken * _ROW + laid. Costs add and subtract as integers; a borrow gives no cost that is ever offered.
Cost: TypeAlias = int
# Bit c is set where the cost c belongs.
CostSet: TypeAlias = int

MAX_CHANGED = 30
_ROW = 64


def cost(taken: int, laid: int) -> Cost:
    return taken * _ROW + laid


def taken_and_laid(packed: Cost) -> tuple[int, int]:
    return divmod(packed, _ROW)


@cache
def up_to(budget: Cost) -> CostSet:
    taken, laid = taken_and_laid(budget)
    return sum(1 << cost(t, n) for t in range(taken + 1) for n in range(laid + 1))


def plus_any(costs: CostSet, extras: Iterable[Cost]) -> CostSet:
    total = 0
    for extra in extras:
        total |= costs << extra
    return total


def members(costs: CostSet) -> tuple[Cost, ...]:
    found = []
    while costs:
        lowest = costs & -costs
        found.append(lowest.bit_length() - 1)
        costs ^= lowest
    return tuple(found)
