"""A sentence that has no language yet."""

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
