"""Declared values. One declaration reads a file's key, a flag, a form's field or an argument, words its
problems and gives its JSON Schema.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import (
    CardforgeError,
    Fault,
    Location,
    Problem,
    Severity,
    has_errors,
    raise_errors,
)
from cardforge.base.spelling import folded, nearest, quoted, visible
from cardforge.base.tree import Items, Node, Pairs, Text, Unreadable, tree_of

MAX_PROBLEMS = 1000

Schema = dict[str, object]


class Report:
    """The problems of one reading. New ones are put down to `card`."""

    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        self.problems: list[Problem] = []
        self.card: str | None = None
        self.extend(problems)

    def error(self, at: Node | Location, message: Phrase, hint: Phrase | None = None) -> None:
        self._add(at, message, hint, "error")

    def warn(self, at: Node | Location, message: Phrase, hint: Phrase | None = None) -> None:
        self._add(at, message, hint, "warning")

    def extend(self, problems: Iterable[Problem]) -> None:
        """Past `MAX_PROBLEMS` errors this raises, since the file is then hardly the kind it should be."""
        for problem in problems:
            if len(self.problems) < MAX_PROBLEMS:
                self.problems.append(problem)
            elif problem.severity == "error":
                stop = Problem(phrase("problem.too_many", most=f"{MAX_PROBLEMS:,}"), problem.where)
                raise CardforgeError(*self.in_order(), problem, stop)

    @contextmanager
    def catching(self, at: Location) -> Iterator[None]:
        """Adds a `Fault` that is raised within as an error at that place."""
        try:
            yield
        except Fault as fault:
            self.error(at, fault.cause, fault.advice)

    def in_order(self) -> tuple[Problem, ...]:
        return in_file_order(dict.fromkeys(self.problems))

    def notices(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "notice")

    def raise_errors(self) -> None:
        if has_errors(self.problems):
            raise CardforgeError(*self.in_order())

    def _add(self, at: Node | Location, message: Phrase, hint: Phrase | None, severity: Severity) -> None:
        if not isinstance(at, Unreadable):
            self.extend(
                [Problem(message, at.where if isinstance(at, Node) else at, hint, self.card, severity)]
            )


class Kind(Protocol):
    def read(self, node: Node, report: Report, name: str) -> Any:
        """The value of the key `name`; None once the report has been told why there is none."""

    def schema(self) -> Schema: ...


@dataclass(frozen=True, slots=True)
class Field:
    """`mistaken` are other words that people try for this key; they get a "did you mean"."""

    name: str
    kind: Kind
    description: str = ""
    required: bool = False
    mistaken: tuple[str, ...] = ()


class Values(dict[str, Any]):
    """The keys that were given and are sound. `nodes` has all that were given, `keys_typed` their keys."""

    __slots__ = ("has_strays", "keys_typed", "node", "nodes")

    def __init__(self, node: Node) -> None:
        self.node = node
        self.nodes: dict[str, Node] = {}
        self.keys_typed: dict[str, Text] = {}
        self.has_strays = False

    def failed(self, *names: str) -> bool:
        """Whether one of these keys, or with no names any key, was given but could not be read."""
        return any(name in self.nodes and name not in self for name in names or self.nodes)

    def locations(self) -> Mapping[str, Location]:
        return _Locations(self.nodes)


class _Locations(Mapping[str, Location]):
    """Worked out when asked for, which is seldom."""

    __slots__ = ("_nodes",)

    def __init__(self, nodes: dict[str, Node]) -> None:
        self._nodes = nodes

    def __getitem__(self, name: str) -> Location:
        return self._nodes[name].where

    def __iter__(self) -> Iterator[str]:
        return iter(self._nodes)

    def __len__(self) -> int:
        return len(self._nodes)

    def __reduce__(self) -> tuple[object, ...]:
        """A copy for another process leaves the file's text behind."""
        return dict, (dict(self),)


class Record:
    """A group of declared keys, in any letter case. `noun` is how a message names it: "a card".

    `listed` says that it is an item of a list, where a key given twice may mean a forgotten dash.
    """

    def __init__(self, noun: Phrase, *fields: Field, example: str = "", listed: bool = False) -> None:
        self.noun, self.fields = noun, {field.name: field for field in fields}
        self._example = example or f"{fields[0].name}: ..."
        self._by_fold = {folded(field.name): field.name for field in fields}
        self._mistaken = {folded(word): field.name for field in fields for word in field.mistaken}
        self._required = [field for field in fields if field.required]
        self._listed = listed

    def read(self, node: Node, report: Report, name: str = "") -> Values | None:
        if not isinstance(node, Pairs):
            what = f"`{name}`" if name else self.noun
            report.error(
                node,
                phrase("problem.key.not_a_group", what=what, found=value_name(node), example=self._example),
            )
            return None
        values = Values(node)
        self._sort_keys(node, values, report)
        for key, value in values.nodes.items():
            read = self.fields[key].kind.read(value, report, key)
            if read is not None:
                values[key] = read
        for field in self._required:
            if field.name not in values.nodes:
                at = values.keys_typed.get(field.name, node)
                # `n` picks the hint for this key.
                report.error(at, phrase("problem.key.needed", noun=self.noun, key=field.name, n=field.name))
        return values

    def making(self, make: Callable[..., object]) -> "Custom":
        """The kind whose value is made of these keys, as keyword arguments."""

        def read(node: Node, report: Report, name: str) -> object:
            values = self.read(node, report, name)
            return None if values is None else make(**values)

        return Custom(read, self.schema())

    def known(self, typed: str) -> str | None:
        """The key that this spells."""
        return typed if typed in self.fields else self._by_fold.get(folded(typed[:100]))

    def meant(self, typed: str) -> str | None:
        """The key that this is a slip for."""
        return self._mistaken.get(folded(typed[:100])) or nearest(typed, self.fields)

    def group_of(self, typed: str) -> str | None:
        """The key under which this one belongs."""
        word = folded(typed[:100])
        return None if word in self._mistaken else self._groups.get(word)

    @cached_property
    def _groups(self) -> dict[str, str]:
        groups = {name: field.kind.schema().get("properties") for name, field in self.fields.items()}
        return {key: name for name, keys in groups.items() if isinstance(keys, dict) for key in keys}

    def is_text(self, name: str) -> bool:
        return "maxLength" in self.fields[name].kind.schema()

    def schema(self) -> Schema:
        properties = {
            name: {"description": one.description, **one.kind.schema()} for name, one in self.fields.items()
        }
        required = {"required": [field.name for field in self._required]} if self._required else {}
        return {"type": "object", "properties": properties, **required, "additionalProperties": False}

    def _sort_keys(self, node: Pairs, values: Values, report: Report) -> None:
        strays = []
        for index, (key, value) in enumerate((*node.pairs, *node.merged) if node.merged else node.pairs):
            name = self.known(key.text)
            if name is None:
                strays.append((key, value))
            elif name not in values.keys_typed:
                self._give(values, name, key, value)
            elif index < len(node.pairs):
                report_twice(report, key, values.keys_typed[name], f"`{name}`", listed=self._listed)
        for key, value in strays:
            self._stray(key, value, values, report)

    def _stray(self, key: Text, value: Node, values: Values, report: Report) -> None:
        """A misspelt key is then read as it was meant, so that one slip makes one problem."""
        group = self.group_of(key.text)
        meant = None if group else self.meant(key.text)
        if meant in values.keys_typed:
            others = (name for name, one in self.fields.items() if folded(key.text) in one.mistaken)
            meant = next((name for name in others if name not in values.keys_typed), meant)
        hint = phrase("problem.key.its_keys", keys=", ".join(self.fields))
        if meant:
            hint = phrase("problem.did_you_mean", word=meant)
        elif group:
            hint = phrase("problem.key.belongs_under", group=group, key=folded(key.text))
        elif is_empty(value):
            hint = phrase("problem.key.rest_of_a_text", otherwise=hint)
        report.error(key, phrase("problem.key.unknown", key=quoted(key.text), noun=self.noun), hint)
        if meant and meant not in values.keys_typed:
            self._give(values, meant, key, value)
        elif not meant:
            values.has_strays = True

    def _give(self, values: Values, name: str, key: Text, value: Node) -> None:
        """YAML's words for nothing mean nothing, but where a text is due."""
        values.keys_typed[name] = key
        if isinstance(value, Text) and not value.text.isascii():
            value = replace(value, text=visible(value.text))
        is_null = isinstance(value, Text) and value.text in ("null", "~") and not self.is_text(name)
        if not is_null and not is_empty(value):
            values.nodes[name] = value


class Custom(NamedTuple):
    """A kind made of a function, and the schema of what it takes."""

    reader: Callable[[Node, Report, str], Any]
    shape: Schema

    def read(self, node: Node, report: Report, name: str) -> Any:
        return self.reader(node, report, name)

    def schema(self) -> Schema:
        return self.shape


def unread(node: Node, report: Report, name: str) -> Node:
    """The reader of a value that is read later, or never."""
    return node


def parse_value(kind: Kind, given: object, name: str) -> Any:
    """The value that was given as text, JSON or a Python value. Raises `CardforgeError` with its faults."""
    report = Report()
    value = kind.read(tree_of(given), report, name)
    raise_errors([replace(problem, where=None) for problem in report.in_order()])
    return value


def in_file_order(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    files: dict[str, int] = {}

    def place(problem: Problem) -> tuple[int, int, int]:
        where = problem.where or Location("")
        return files.setdefault(where.file, len(files)), where.line or 0, where.column or 0

    return tuple(sorted(problems, key=place))


def is_empty(node: Node) -> bool:
    """A key with nothing after it counts as left out."""
    return isinstance(node, Text) and not node.text.strip()


def value_name(node: Node) -> Phrase | str:
    """How a message names the value."""
    if isinstance(node, Text):
        return quoted(node.text) if node.text.strip() else phrase("problem.value.nothing")
    return phrase("problem.value.a_list" if isinstance(node, Items) else "problem.value.a_group")


def report_twice(
    report: Report, again: Node, first: Node, what: Phrase | str, *, listed: bool = False
) -> None:
    hint = phrase("problem.key.keep_one_listed" if listed else "problem.key.keep_one")
    if first.where.line:
        hint = phrase("problem.key.first_on_line", line=first.where.line, advice=hint)
    report.error(again, phrase("problem.key.twice", what=what), hint)
