"""From the YAML parser's events to a located tree, within limits that no real file comes near."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import CardforgeError, Location, Problem
from cardforge.base.spelling import nearest, quoted
from cardforge.base.tree import MAX_DEPTH, Items, Node, Pairs, Text, Tree, Unreadable
from cardforge.base.yaml_loader import LOADER
from cardforge.source.yaml.lines import PROSE, Lines

MAX_VALUES = 600_000
MAX_VALUES_BY_ALIAS = 1_000_000
# Stands where a part was cut out, so that the rest of the file can be read.
UNREADABLE = "!cardforge-unreadable"

TOO_MANY_VALUES = phrase("problem.yaml.too_many_values", most=f"{MAX_VALUES:,}")
_TOO_DEEP = phrase("problem.yaml.too_deep", most=MAX_DEPTH)
_TOO_MANY_BY_ALIAS = phrase("problem.yaml.too_many_by_alias", most=f"{MAX_VALUES_BY_ALIAS:,}")

_MAX_PROBLEMS = 1000
_CHARACTERS_TO_A_VALUE = 50
_PLAIN_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map", "merge")
}


@dataclass(slots=True, eq=False)
class _AliasedText(Text):
    """The value stands at its alias, but its characters at the anchor."""

    anchored: Text | None = None

    def at(self, row: int, column: int) -> Location:
        return self.anchored.at(row, column) if self.anchored else self.where


def compose(lines: Lines) -> Tree:
    """Raises `yaml.YAMLError` for what is not YAML, and `CardforgeError` past a limit."""
    try:
        return _Composer(lines).tree()
    except yaml.MarkedYAMLError as error:
        # The parser looks ahead, so it may meet its own limit before we meet ours.
        if error.problem_mark and "depth" in str(error.problem):
            raise past_limit(
                _TOO_DEEP, lines.spot(error.problem_mark.line, error.problem_mark.column)
            ) from None
        raise


def past_limit(limit: Phrase, where: Location) -> CardforgeError:
    return CardforgeError(Problem(limit, where))


class _Composer:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._next: Callable[[], Any] = LOADER(lines.text).get_event
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused: dict[str, Problem] = {}
        self._problems: list[Problem] = []
        self._values = self._by_alias = self._characters = 0

    def tree(self) -> Tree:
        documents: list[tuple[Node, Any]] = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent) and len(documents) < 2:
            if isinstance(event, yaml.DocumentStartEvent):
                root = self._node(self._next(), 0)
                if not isinstance(root, Text) or root.text:
                    documents.append((root, event))
        if len(documents) > 1:
            self._report(documents[1][1], phrase("problem.yaml.second_document"))
        return Tree(
            documents[0][0] if documents else Text(self._lines, 0, 0, ""),
            (*self._problems, *self._unused.values()),
        )

    def _node(self, event: Any, depth: int) -> Node:
        self._values += 1
        if self._values > MAX_VALUES:
            self._refuse(event, TOO_MANY_VALUES)
        kind, start = type(event), event.start_mark
        if kind is yaml.AliasEvent:
            return self._alias(event)
        before = self._size() if event.anchor else 0
        node: Node
        if kind is yaml.ScalarEvent:
            end = event.end_mark
            last = end.column if end.line == start.line else 0
            node = Text(self._lines, start.line, start.column, event.value, event.style or "", last)
            self._characters += len(event.value)
        elif depth >= MAX_DEPTH:
            self._refuse(event, _TOO_DEEP)
        elif kind is yaml.SequenceStartEvent:
            node = Items(self._lines, start.line, start.column, [])
            while type(inner := self._next()) is not yaml.SequenceEndEvent:
                node.items.append(self._node(inner, depth + 1))
        else:
            node = self._pairs(Pairs(self._lines, start.line, start.column, []), depth + 1)
        if event.tag and event.tag not in _PLAIN_TAGS:
            node = self._tagged(event)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size() - before + 1
        return node

    def _pairs(self, node: Pairs, depth: int) -> Pairs:
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, value = self._node(event, depth), self._node(opening := self._next(), depth)
            if isinstance(key, Text):
                if opening.anchor and type(opening) is yaml.ScalarEvent and key.text.casefold() in PROSE:
                    self._doubt_anchor(key, opening)
                if key.text == "<<" and not key.style:
                    self._merge(node, value, event)
                else:
                    node.pairs.append((key, value))
            elif not isinstance(key, Unreadable):
                self._report(event, phrase("problem.yaml.key_not_a_word"))
        return node

    def _doubt_anchor(self, key: Text, event: Any) -> None:
        """In `title: &friends forever` the first word is an anchor, hardly meant if nothing uses it."""
        if not event.style:
            text = f"&{event.anchor} {event.value}".strip()
            cause = phrase(
                "problem.yaml.anchor", word=quoted(f"&{event.anchor}"), key=key.text, text=text[:80]
            )
            where = self._lines.spot(event.start_mark.line, event.start_mark.column)
            self._unused[event.anchor] = Problem(cause, where, severity="warning")

    def _merge(self, node: Pairs, value: Node, event: Any) -> None:
        merged = list(node.merged)
        for source in value.items if isinstance(value, Items) else [value]:
            if isinstance(source, Pairs):
                merged += [*source.pairs, *source.merged]
            elif not isinstance(source, Unreadable):
                self._report(event, phrase("problem.yaml.bad_merge"))
        node.merged = tuple(merged)

    def _alias(self, event: Any) -> Node:
        line, column = event.start_mark.line, event.start_mark.column
        if event.anchor not in self._anchors:
            if any(f"&{event.anchor}" in cut for cut in self._lines.cuts.values()):
                return Unreadable(self._lines, line, column)
            meant = nearest(event.anchor, self._anchors) if len(self._problems) < 20 else None
            cause = phrase(
                "problem.yaml.no_anchor", alias=quoted("*" + event.anchor), anchor=quoted("&" + event.anchor)
            )
            self._report(event, cause, phrase("problem.did_you_mean", word=f"*{meant}") if meant else None)
            return Unreadable(self._lines, line, column)
        self._unused.pop(event.anchor, None)
        node, size = self._anchors[event.anchor]
        self._by_alias += size
        if self._by_alias > MAX_VALUES_BY_ALIAS:
            self._refuse(event, _TOO_MANY_BY_ALIAS)
        if isinstance(node, Text):
            return _AliasedText(self._lines, line, column, node.text, node.style, event.end_mark.column, node)
        if isinstance(node, Pairs):
            return Pairs(self._lines, line, column, node.pairs, node.merged)
        return Items(self._lines, line, column, node.items) if isinstance(node, Items) else node

    def _tagged(self, event: Any) -> Node:
        if event.tag != UNREADABLE:
            self._report(event, phrase("problem.yaml.tag"))
        start = event.start_mark
        return Unreadable(self._lines, start.line, start.column, self._lines.cuts.get(start.line, ""))

    def _size(self) -> int:
        return self._values + self._by_alias + self._characters // _CHARACTERS_TO_A_VALUE

    def _report(self, event: Any, cause: Phrase, hint: Phrase | None = None) -> None:
        where = self._lines.spot(event.start_mark.line, event.start_mark.column)
        self._problems.append(Problem(cause, where, hint))
        if len(self._problems) > _MAX_PROBLEMS:
            raise CardforgeError(*self._problems)

    def _refuse(self, event: Any, limit: Phrase) -> NoReturn:
        raise past_limit(limit, self._lines.spot(event.start_mark.line, event.start_mark.column))
