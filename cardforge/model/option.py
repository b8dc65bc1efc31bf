"""The declaration of one build option, and a maker for each kind of value."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike
from typing import Any, Literal, TypeAlias

from cardforge.model import measures

# An option's value as a caller gives it. A length is millimetres, or text with a unit: "0.25in".
# None leaves the option unchosen.
Choice: TypeAlias = str | float | PathLike[str] | Sequence[str | float] | None
Section = Literal["what", "printer", "cards", "look", "lesson", "pace", "extras"]


@dataclass(frozen=True, slots=True)
class Option:
    """`read` turns typed text into the value, or raises `Fault`.

    `names` are the words that it takes, and `takes` stands for whatever else. A switch has neither.
    A `kept` option may stand in the settings file, and the studio folds away all but the `common` ones.
    The default of one that `follows` depends on other options. One with `pieces` changes only those.
    """

    section: Section
    help: str
    read: Callable[[str], Any] = measures.flag
    takes: str = ""
    names: Callable[[], Sequence[str]] = tuple
    limits: tuple[float, float] | None = None
    flag: str = ""
    kept: bool = False
    common: bool = False
    follows: bool = False
    pieces: tuple[str, ...] = ()

    @property
    def is_switch(self) -> bool:
        return self.read is measures.flag

    def typed(self, choice: object) -> str:
        """A choice from Python or JSON, as it would be typed."""
        if isinstance(choice, list | tuple):
            return ("x" if self.takes == "WxH" else ",").join(map(self.typed, choice))
        if isinstance(choice, float):
            return f"{choice:.10g}"
        return str(os.fspath(choice) if isinstance(choice, PathLike) else choice)

    def spelling(self, value: object) -> str:
        """Text that reads back as this value: its name where it has one, and "" for no value."""
        if value is None:
            return ""
        if self.read is measures.margins and isinstance(value, tuple) and value[0] == value[1]:
            unnamed = self.typed(value[0])
        else:
            unnamed = self.typed(value)
        return next((name for name in self.names() if self.read(name) == value), unnamed)


def one_of(section: Section, help: str, names: Callable[[], Sequence[str]], **more: Any) -> Option:
    return Option(section, help, lambda text: measures.word(text, names()), "", names, **more)


def count(section: Section, help: str, least: int, most: int, **more: Any) -> Option:
    read = partial(measures.whole, least=least, most=most)
    return Option(section, help, read, "N", limits=(least, most), **more)


def length(section: Section, help: str, least: float, most: float, table: str = "", **more: Any) -> Option:
    """`table` is the part of templates/paper.yaml whose names may stand for a length."""
    read = partial(measures.length, least=least, most=most, kind=table)
    return Option(
        section, help, read, "MM", names_of(table) if table else tuple, (least, most), kept=True, **more
    )


def size(section: Section, help: str, least: float, most: float, table: str, **more: Any) -> Option:
    read = partial(measures.size, least=least, most=most, kind=table)
    return Option(section, help, read, "WxH", names_of(table), kept=True, **more)


def names_of(table: str) -> Callable[[], Sequence[str]]:
    return lambda: list(measures.named(table))
