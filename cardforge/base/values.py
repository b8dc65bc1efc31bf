"""The kinds of value that a declared key can take, read as people type them."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardforge.base.fields import Kind, Report, Schema, value_name
from cardforge.base.phrase import Phrase, Value, phrase
from cardforge.base.spelling import bare, folded, suggestion, tidy
from cardforge.base.tree import Items, Node, Text, spelled

# A comma is a decimal point too, but not where it may part thousands.
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+|\d+,(?!\d{3}\b)\d+|0,\d{3})(?:[eE][-+]?\d{1,3})?", re.ASCII)
_THOUSANDS = re.compile(r"([1-9]\d{0,2})([,. ])(\d{3})")
_MINUS_SIGNS = str.maketrans("−–‐‑", "----")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FLAGS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


class Words(NamedTuple):
    """Text as typed, of at most `most` characters."""

    most: int = 1000

    def read(self, node: Node, report: Report, name: str) -> str | None:
        if not isinstance(node, Text) or len(text := node.text.strip()) > self.most:
            report.error(node, _unfit_text(node, name, self.most))
        elif found := _UNPRINTABLE.search(text):
            report.error(node, value_fault("unprintable", name, node, code=f"{ord(found[0]):04X}"))
        else:
            return tidy(text)
        return None

    def schema(self) -> Schema:
        return {"type": ["string", "number", "boolean"], "maxLength": self.most}


class AsTyped(NamedTuple):
    """Text in which every character counts, such as a file's name. `words` are names that it often has."""

    most: int = 5000
    words: tuple[str, ...] = ()

    def read(self, node: Node, report: Report, name: str) -> str | None:
        if isinstance(node, Text) and len(node.text) <= self.most:
            return node.text
        report.error(node, _unfit_text(node, name, self.most))
        return None

    def schema(self) -> Schema:
        return {"type": "string", "maxLength": self.most}


class Share:
    """From 0 to 1, typed as 0.6, 0,6 or 60%."""

    def match(self, node: Node) -> float | None:
        if not isinstance(node, Text):
            return None
        typed = bare(node.text)
        number = number_in(replace(node, text=typed.removesuffix("%")))
        share = number / 100 if number and typed.endswith("%") else number
        return share if share is not None and 0 <= share <= 1 else None

    def read(self, node: Node, report: Report, name: str) -> float | None:
        if (share := self.match(node)) is None:
            report.error(node, value_fault("not_a_share", name, node))
        return share

    def schema(self) -> Schema:
        return {"anyOf": [Number(0, 1).schema(), {"type": "string", "pattern": "%$"}]}


class Number(NamedTuple):
    least: float
    most: float

    def read(self, node: Node, report: Report, name: str) -> float | None:
        return _within(node, report, name, self.least, self.most, whole=False)

    def schema(self) -> Schema:
        return {"type": "number", "minimum": self.least, "maximum": self.most}


class Integer(NamedTuple):
    least: int
    most: int

    def read(self, node: Node, report: Report, name: str) -> int | None:
        grouped = (
            _THOUSANDS.fullmatch(bare(node.text)) if isinstance(node, Text) and self.most >= 1000 else None
        )
        if grouped and self.least <= (thousands := int(grouped[1] + grouped[3])) <= self.most:
            if grouped[2] != ".":
                return thousands
            report.error(node, value_fault("two_ways", name, node, large=thousands, small=grouped[1]))
            return None
        number = _within(node, report, name, self.least, self.most, whole=True)
        return None if number is None else int(number)

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Flag:
    def read(self, node: Node, report: Report, name: str) -> bool | None:
        flag = _FLAGS.get(folded(node.text)) if isinstance(node, Text) else None
        if flag is None:
            hint = suggestion(node.text if isinstance(node, Text) else "", ("true", "false"))
            report.error(node, value_fault("not_a_flag", name, node), hint)
        return flag

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Choice:
    """One of some words, in any letter case. `also` maps other spellings to them."""

    def __init__(self, words: Iterable[str], also: Mapping[str, str] | None = None) -> None:
        self.words = tuple(words)
        spellings = {**(also or {}), **{word: word for word in self.words}}
        self._by_fold = {folded(typed): word for typed, word in spellings.items()}

    def match(self, node: Node) -> str | None:
        if not isinstance(node, Text):
            return None
        return node.text if node.text in self.words else self._by_fold.get(folded(node.text[:100]))

    def read(self, node: Node, report: Report, name: str) -> str | None:
        word = self.match(node)
        if word is None:
            hint = suggestion(node.text if isinstance(node, Text) else "", self.words)
            report.error(node, value_fault("not_allowed", name, node), hint)
        return word

    def schema(self) -> Schema:
        return {"enum": list(self.words)}


class ListOf(NamedTuple):
    """A tuple, if every item is sound. With `commas`, `a` and `a, b` need no brackets."""

    kind: Kind
    least: int = 0
    most: int = 1000
    commas: bool = False

    def read(self, node: Node, report: Report, name: str) -> tuple[Any, ...] | None:
        items = items_of(node, report, name, self.least, self.most, self.commas)
        values = tuple(self.kind.read(item, report, name) for item in items or ())
        return None if items is None or None in values else values

    def schema(self) -> Schema:
        listed: Schema = {
            "type": "array",
            "items": self.kind.schema(),
            "minItems": self.least,
            "maxItems": self.most,
        }
        return {"anyOf": [listed, self.kind.schema()]} if self.commas and self.least < 2 else listed


def listed(given: object) -> list[Any]:
    """For an argument that takes several values. A text, or any other single value, is one of them."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def items_of(
    node: Node, report: Report, name: str, least: int, most: int, commas: bool = False
) -> list[Node] | None:
    """The items of a list of the right length, still to be read."""
    if commas and isinstance(node, Text):
        parts = [part.strip() for part in re.split("[,;]", node.text.strip("()"), maxsplit=most + 1)]
        items: list[Node] = [
            Text(node.origin, node.line, node.column, one, "", node.end) for one in parts if one
        ]
    elif isinstance(node, Items):
        items = node.items
    else:
        report.error(node, value_fault("not_a_list", name, node))
        return None
    if least <= len(items) <= most:
        return items
    code = "count" if least == most else "too_few" if len(items) < least else "too_many"
    hint = phrase("problem.value.add_some" if len(items) < least else "problem.value.leave_some_out")
    report.error(
        node, value_fault(code, name, node, count=f"{len(items):,}", least=least, most=f"{most:,}"), hint
    )
    return None


def number_in(node: Node) -> float | None:
    """The number that the node spells, if it spells one."""
    if not isinstance(node, Text) or len(node.text) > 100:
        return None
    text = node.text
    if text.isascii() and text.isdigit():
        return float(text)
    # Unfolding would turn 2² into 22.
    if not text.isascii() and any(unicodedata.category(one) == "No" for one in text):
        return None
    text = bare(text).translate(_MINUS_SIGNS)
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan
    return number + 0.0 if math.isfinite(number) else None


def _within(node: Node, report: Report, name: str, least: float, most: float, whole: bool) -> float | None:
    number = number_in(node)
    if number is not None and least <= number <= most and (number.is_integer() or not whole):
        return number
    code = "not_whole" if whole else "not_a_number"
    if number is not None and (number.is_integer() or not whole):
        code = "out_of_range"
    report.error(node, value_fault(code, name, node, least=spelled(least), most=spelled(most)))
    return None


def _unfit_text(node: Node, name: str, most: int) -> Phrase:
    if not isinstance(node, Text):
        return value_fault("not_text", name, node)
    return value_fault("too_long", name, node, length=f"{len(node.text.strip()):,}", most=f"{most:,}")


def value_fault(code: str, name: str, node: Node, /, **values: Value) -> Phrase:
    """The cause `problem.value.<code>`, which names the key and what was found."""
    return phrase(f"problem.value.{code}", key=name, found=value_name(node), **values)
