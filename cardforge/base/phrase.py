"""A sentence that has no language yet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

# A tuple is said as a list: "a, b and c".
Value: TypeAlias = "str | int | float | Phrase | tuple[Value, ...]"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A key of the wording files and the values for its blanks. The value `n` picks the plural form."""

    key: str
    values: tuple[tuple[str, Value], ...] = ()

    @property
    def hint(self) -> "Phrase":
        """The advice that goes with a problem's phrase. It is said as "" where there is none."""
        return Phrase(f"{self.key}_hint", self.values)


def phrase(key: str, /, **values: Value) -> Phrase:
    return Phrase(key, tuple(values.items()))


def first_few(values: Sequence[Value], most: int) -> tuple[Value, ...]:
    """A list that says so where it is cut: "a, b and 3 more"."""
    rest = len(values) - most
    return (*values[:most], phrase("common.more", n=rest)) if rest > 0 else tuple(values)
