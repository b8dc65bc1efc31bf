"""What is wrong with a user's input, and where."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Location:
    """A spot in a file. Lines and columns count from 1; `source_line` is that line as the user typed it."""

    file: str
    line: int | None = None
    column: int | None = None
    length: int = 1
    source_line: str = ""


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault: its cause in plain words, and in `hint` what to do about it."""

    message: str
    where: Location | None = None
    hint: str = ""
    card: str | None = None
    severity: Severity = "error"

    def to_json(self) -> dict[str, object]:
        where = self.where
        return {
            "severity": self.severity,
            "file": where.file if where else None,
            "line": where.line if where else None,
            "column": where.column if where else None,
            "card": self.card,
            "message": self.message,
            "hint": self.hint,
        }

    def __str__(self) -> str:
        where = self.where
        spot = [str(part) for part in (where.file, where.line, where.column) if part] if where else []
        return ": ".join(filter(None, [":".join(spot), self.severity, self.message]))


class CardforgeError(Exception):
    """The one exception for bad input. It carries every problem that was found, warnings included."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def raise_errors(problems: Sequence[Problem]) -> None:
    """Where one of them is an error, raises them all, warnings included."""
    if has_errors(problems):
        raise CardforgeError(*problems)
