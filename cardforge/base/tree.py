"""A file's content as text, lists and pairs, each of which knows where it was written. No type is guessed."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from cardforge.base.phrase import phrase
from cardforge.base.problems import CardforgeError, Excerpt, Location, Problem

MAX_DEPTH = 30


class Origin(Protocol):
    """What a tree was read from."""

    def locate(self, node: "Node") -> Location: ...

    def locate_character(self, node: "Text", row: int, column: int) -> Location: ...


@dataclass(slots=True, eq=False)
class Node:
    """`line` and `column` count from 0, and mean something only to the origin: ask `where`."""

    origin: Origin = field(repr=False)
    line: int
    column: int

    @property
    def where(self) -> Location:
        return self.origin.locate(self)


@dataclass(slots=True, eq=False)
class Text(Node):
    """`style` is how YAML set it off: a quote, `|` or `>`. `end` is its last column, if it has one line."""

    text: str
    style: str = ""
    end: int = 0

    def at(self, row: int, column: int) -> Location:
        """Where one character of the text was typed; both count from 0 within the text."""
        return self.origin.locate_character(self, row, column)


@dataclass(slots=True, eq=False)
class Items(Node):
    items: list[Node]


@dataclass(slots=True, eq=False)
class Pairs(Node):
    """A key given twice is here twice. `merged` came by `<<`: they yield to `pairs`, and to earlier ones."""

    pairs: list[tuple[Text, Node]]
    merged: tuple[tuple[Text, Node], ...] = ()


@dataclass(slots=True, eq=False)
class Unreadable(Node):
    """A part whose fault is reported already. `text` is what stood there."""

    text: str = ""


class Tree(NamedTuple):
    """`root` is an empty `Text` for an empty file. `problems` are those of spelling, not of meaning."""

    root: Node
    problems: tuple[Problem, ...] = ()


def plain(node: Node) -> object:
    """The node as strings, lists and dictionaries."""
    if isinstance(node, Items):
        return [plain(item) for item in node.items]
    if isinstance(node, Pairs):
        return {key.text: plain(value) for key, value in (*reversed(node.merged), *node.pairs)}
    return node.text if isinstance(node, Text) else None


def excerpt(node: Text, row: int, column: int) -> tuple[str, int]:
    """The row of the text that holds this character, and the column."""
    rows = node.text.split("\n")
    return rows[min(row, len(rows) - 1)], column


class _Given:
    """The origin of values that come from no file."""

    def locate(self, node: Node) -> Location:
        return Location("")

    def locate_character(self, node: Text, row: int, column: int) -> Location:
        shown, mark = excerpt(node, row, column)
        return Excerpt("", shown=shown, mark=mark)


_GIVEN = _Given()


def tree_of(value: object, depth: int = 0) -> Node:
    """Plain values, as from JSON or the command line, in the form that the readers take."""
    if depth > MAX_DEPTH:
        raise CardforgeError(Problem(phrase("problem.yaml.too_deep", most=MAX_DEPTH)))
    if isinstance(value, Mapping):
        pairs = [(Text(_GIVEN, 0, 0, spelled(key)), tree_of(one, depth + 1)) for key, one in value.items()]
        return Pairs(_GIVEN, 0, 0, pairs)
    if isinstance(value, list | tuple):
        return Items(_GIVEN, 0, 0, [tree_of(one, depth + 1) for one in value])
    return Text(_GIVEN, 0, 0, spelled(value))


def spelled(value: object) -> str:
    """The text that a reader who guesses no types sees for a single value."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{value + 0.0:.10f}".rstrip("0").rstrip(".")
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    return "" if value is None else str(value)


def pairs_in(node: Node) -> list[tuple[Text, Node]] | None:
    """The keys and values of a mapping, or of a text such as `7: abcf, 6: cdefg`; None for anything else."""
    if isinstance(node, Pairs):
        own = {key.text for key, _ in node.pairs}
        return [*node.pairs, *(pair for pair in node.merged if pair[0].text not in own)]
    if not isinstance(node, Text):
        return None
    parts = [re.split("[:=]", part) for part in re.split("[,;\n]", node.text.strip("{} \n"))]
    if any(len(part) != 2 for part in parts):
        return None
    return [(replace(node, text=key.strip()), replace(node, text=value.strip())) for key, value in parts]
