"""Where each value of a YAML text begins and ends, so that it can be edited in place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, Literal

import yaml

from cardforge.base.tree import spelled
from cardforge.base.yaml_loader import LOADER

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_NUMBER = re.compile(r"-?\d{1,15}(\.\d+)?")
_BLOCK_HEADER = re.compile(r"(?:&\S+ +)?[|>].*")
_WORDS = {"true": True, "false": False, "": None}


@dataclass(slots=True, eq=False)
class Span:
    """A mapping's `children` are its keys and values in turn. An alias has the value it names as `target`."""

    kind: Literal["scalar", "mapping", "list", "alias"]
    start: int
    end: int
    parent: "Span | None"
    scalar: object = None
    is_bracketed: bool = False
    children: list["Span"] = field(default_factory=list)
    target: "Span | None" = None

    @property
    def pairs(self) -> list[tuple["Span", "Span"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    @property
    def value(self) -> object:
        """As plain values, which the writer spells as they were typed."""
        if self.target:
            return self.target.value
        if self.kind == "list":
            return [child.value for child in self.children]
        return self.scalar if self.kind == "scalar" else self.entries

    @property
    def entries(self) -> dict[object, object]:
        """A mapping's keys and values, with those that it merges in."""
        own = {key.scalar: value.value for key, value in self.pairs}
        merged: Any = own.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            own |= {key: value for key, value in other.items() if key not in own}
        return own

    def walk(self) -> Iterator["Span"]:
        yield self
        for child in self.children:
            yield from child.walk()


def spans_of(text: str) -> Span:
    """The document's root. The text is well-formed YAML with plain line feeds."""
    line_starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]
    anchors: dict[str, Span] = {}

    def offset(mark: Any) -> int:
        return int(line_starts[mark.line] + mark.column)

    def read(event: Any, events: Iterator[Any], parent: Span | None) -> Span:
        span = Span("scalar", offset(event.start_mark), offset(event.end_mark), parent)
        if isinstance(event, yaml.AliasEvent):
            span.kind, span.target = "alias", anchors[str(event.anchor)]
            return span
        if isinstance(event, yaml.ScalarEvent):
            span.scalar = event.value if event.style else typed_value(event.value)
            # A block's own end lies past the blank lines that follow it.
            span.end = span.start + len(text[span.start : span.end].rstrip())
        else:
            span.kind = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
            span.is_bracketed = bool(event.flow_style)
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                span.children.append(read(child, events, span))
            span.end = offset(child.end_mark) if span.is_bracketed else span.children[-1].end
        if event.anchor:
            anchors[event.anchor] = span
        return span

    events = iter(yaml.parse(text, LOADER))
    return read(next(event for event in events if isinstance(event, yaml.NodeEvent)), events, None)


def typed_value(word: str) -> object:
    """The number or flag that is spelled just so, or else the word itself."""
    number = (float if "." in word else int)(word) if _NUMBER.fullmatch(word) else word
    return _WORDS.get(word, number if spelled(number) == word else word)


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    """Where the line's break is. The text ends with one."""
    return text.index("\n", offset)


def column(text: str, offset: int) -> int:
    return offset - line_start(text, offset)


def dash_of(text: str, item: Span) -> int:
    """Where the dash before an item of a list without brackets stands."""
    end = item.start
    while True:
        start = line_start(text, end)
        before = text[start:end].partition("#")[0]
        if "-" in before:
            return start + before.rindex("-")
        end = start - 1


def with_comments_above(text: str, item: Span) -> int:
    """The start of an item's first line, or of the comment lines that stand right above it."""
    assert item.parent
    start, index = line_start(text, dash_of(text, item)), item.parent.children.index(item)
    earliest = with_comments_below(text, item.parent.children[index - 1]) if index else 0
    above = reversed(text[earliest:start].splitlines(keepends=True))
    return start - sum(map(len, takewhile(lambda line: line.lstrip().startswith("#"), above)))


def with_comments_below(text: str, item: Span) -> int:
    """The start of the line after an item, and after the comments that are indented under its dash."""
    indent = column(text, dash_of(text, item)) + 1
    found = re.compile(rf"(?: {{{indent},}}#.*\n)*").match(text, line_end(text, item.end) + 1)
    assert found
    return found.end()


def comments_in(text: str, value: Span, start: int, end: int) -> list[str]:
    """The comments between two offsets, which hold nothing of the document but `value`."""
    gaps = []
    for scalar in (one for one in value.walk() if one.kind == "scalar" and one.end > one.start):
        header = _BLOCK_HEADER.match(text, scalar.start)
        gaps.append(text[start : header.end() if header else scalar.start])
        start = scalar.end
    return [found.rstrip() for gap in (*gaps, text[start:end]) for found in re.findall("#.*", gap)]
