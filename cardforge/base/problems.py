"""What is wrong with a user's input, and where."""

import errno
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.wording import Wording, load_wording

# A notice says how a file was read, and stops not even a strict run.
Severity = Literal["error", "warning", "notice"]

# Windows' own numbers for a file that another program holds open.
_IN_USE = (32, 33, 1224)
_CAUSES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "too_large",
    errno.EROFS: "read_only",
    errno.EISDIR: "folder",
    errno.ENOTDIR: "not_a_folder",
    errno.EEXIST: "not_a_folder",
    errno.ENOENT: "missing",
    errno.ENAMETOOLONG: "long_name",
    errno.EBUSY: "in_use",
    errno.ETXTBSY: "in_use",
}


@dataclass(frozen=True, slots=True)
class Location:
    """A spot in a file. Lines and columns count from 1; `source_line` is that line as the user typed it."""

    file: str
    line: int | None = None
    column: int | None = None
    length: int = 1
    source_line: str = ""


@dataclass(frozen=True, slots=True)
class Excerpt(Location):
    """A spot that is no character of a text file, such as a cell: `mark` counts from 0 within `shown`."""

    label: str = ""
    shown: str = ""
    mark: int = 0


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault. Its words are made from `cause`, and its hint from `advice` or else the cause's own."""

    cause: Phrase
    where: Location | None = None
    advice: Phrase | None = None
    card: str | None = None
    severity: Severity = "error"

    @property
    def code(self) -> str:
        """The name of the kind of fault: the cause's key in the wording files."""
        return self.cause.key.removeprefix("problem.")

    @property
    def message(self) -> str:
        return self.words()[0]

    @property
    def hint(self) -> str:
        return self.words()[1]

    def words(self, wording: Wording | None = None) -> tuple[str, str]:
        """The message and the hint, in English unless another wording is given."""
        spell = (wording or load_wording("en")).spell
        return spell(self.cause), spell(self.advice or self.cause.hint)

    def to_json(self, wording: Wording | None = None) -> dict[str, object]:
        where, (message, hint) = self.where, self.words(wording)
        return {
            "severity": self.severity,
            "file": where.file if where else None,
            "line": where.line if where else None,
            "column": where.column if where else None,
            "card": self.card,
            "message": message,
            "hint": hint,
            "code": self.code,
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


def os_problem(error: OSError, action: str = "use", path: Path | None = None) -> Problem:
    """The system's complaint in plain words. `action` is "read", "write" or "use"."""
    name = str(path or error.filename or "")
    kind = _CAUSES.get(error.errno or 0, "other")
    if getattr(error, "winerror", None) in _IN_USE:
        kind = "in_use"
    elif isinstance(error, PermissionError):
        kind = "held_or_read_only" if action == "write" else "denied"
    cause = phrase(f"problem.system.{kind}", words=(error.strerror or str(error)).lower())
    return cannot(action, cause, name) if name else Problem(cause)


def cannot(action: str, cause: Phrase, name: str) -> Problem:
    """The problem that the file of this name can't be read, written or used."""
    return Problem(phrase(f"problem.file.cannot_{action}", cause=cause), Location(name), cause.hint)


class Fault(Exception):  # noqa: N818 - "error" is a severity here
    """Raised where a value, a puzzle or a text is found wanting, and caught where it is known who gave it.

    As in a `Problem`, the hint is `advice`, or else the cause's own. `key` is the card's key at fault; `row`
    and `column` count from 0 within that key's text, or `row` is the index within its list.
    """

    def __init__(
        self,
        cause: Phrase,
        advice: Phrase | None = None,
        key: str = "",
        row: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause, self.advice = cause, advice or cause.hint
        self.key, self.row, self.column = key, row, column

    def problem(
        self, where: Location | None = None, card: str | None = None, severity: Severity = "error"
    ) -> Problem:
        return Problem(self.cause, where, self.advice, card, severity)

    def __str__(self) -> str:
        return self.problem().message


def strictly(problems: Iterable[Problem]) -> list[Problem]:
    """The same problems, with each warning an error."""
    return [replace(one, severity="error") if one.severity == "warning" else one for one in problems]
