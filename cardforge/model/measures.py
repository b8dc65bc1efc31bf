"""Lengths, sizes and lists as people type them. Every length comes back in millimetres."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import yaml

from cardforge.base.bundled import TEMPLATES
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.spelling import bare, folded, nearest, quoted
from cardforge.base.yaml_loader import LOADER

_MM_IN = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
_LENGTH = re.compile(r"([-+]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+))\s*([a-z\"]*)", re.ASCII)
_WIDEST_MARGIN, _LONGEST_SHIFT = 40, 10
_LOOK_ALIKES = str.maketrans("−–—×*”″", '---xx""')


@cache
def named(kind: str) -> Mapping[str, Any]:
    """The papers, cards, margins or sticks that have a name."""
    table: Mapping[str, Any] = yaml.load((TEMPLATES / "paper.yaml").read_bytes(), LOADER)[kind]
    return table


def _plain(text: str) -> str:
    return bare(text.translate(_LOOK_ALIKES)).lower()


def _unreadable(kind: str, text: str, names: Iterable[str]) -> Fault:
    """The fault `problem.not_a_<kind>`, with the name that may have been meant, or else what would do."""
    names, cause = list(names), phrase(f"problem.not_a_{kind}", typed=quoted(text))
    advice: Phrase = cause.hint
    if near := nearest(text, names):
        advice = phrase("problem.did_you_mean", word=near)
    elif names:
        advice = phrase(f"problem.not_a_{kind}_names", names=", ".join(names))
    return Fault(cause, advice)


def word(text: str, words: Iterable[str]) -> str:
    if folded(text) not in (words := list(words)):
        raise _unreadable("listed_name", text, words)
    return folded(text)


def flag(text: str) -> bool:
    return word(text, ("true", "false", "yes", "no", "on", "off", "1", "0")) in ("true", "yes", "on", "1")


def items(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (part.strip() for part in text.split(","))))


def _within(value: float, least: float, most: float, unit: str = "") -> float:
    if not least <= value <= most:
        raise Fault(phrase("problem.option_range", value=float(value), least=least, most=most, unit=unit))
    return value


def whole(text: str, least: int, most: int) -> int:
    found = re.fullmatch(r"([-+]?\d{1,12})(?:\.0*)?", _plain(text), re.ASCII)
    if not found:
        raise Fault(phrase("problem.not_a_count", typed=quoted(text), least=least, most=most))
    return int(_within(int(found[1]), least, most))


def _lengths(parts: list[str]) -> list[float] | None:
    """Millimetres, or None where a part is no length. The last part's unit serves those with none."""
    found = [match for part in parts if (match := _LENGTH.fullmatch(part.strip())) and match[2] in _MM_IN]
    if len(found) != len(parts):
        return None
    return [round(float(one[1].replace(",", ".")) * _MM_IN[one[2] or found[-1][2]], 6) for one in found]


def length(text: str, least: float, most: float, kind: str = "") -> float:
    """`kind` is the table of names that may stand for a length."""
    names = named(kind) if kind else {}
    found = _lengths([names.get(_plain(text), _plain(text))])
    if found is None:
        raise _unreadable("length", text, names)
    return _within(found[0], least, most, " mm")


def size(text: str, least: float, most: float, kind: str) -> tuple[float, float]:
    """A name from the table `kind`, or WIDTHxHEIGHT."""
    names = named(kind)
    found = _lengths(names.get(_plain(text), _plain(text)).split("x"))
    if found is None or len(found) != 2:
        raise _unreadable("size", text, names)
    if not least <= min(found) <= max(found) <= most:
        raise Fault(phrase("problem.size_range", width=found[0], height=found[1], least=least, most=most))
    return found[0], found[1]


def scale(text: str) -> float:
    """The printed length of a 100 mm line, which is also a percentage."""
    return length(text.strip().removesuffix("%"), 90, 110)


def margins(text: str) -> tuple[float, float]:
    """The top and sides, then the foot: a preset's, or one length for all."""
    presets = named("margins")
    if preset := presets.get(_plain(text)):
        return float(preset["margin"]), float(preset["foot"])
    if _lengths([_plain(text)]) is None:
        raise _unreadable("margin", text, presets)
    margin = length(text, 0, _WIDEST_MARGIN)
    return margin, margin


def shift(text: str) -> tuple[float, float]:
    """Right, then down."""
    plain = _plain(text)
    # With a semicolon or a space between the two, a comma may be a decimal mark.
    readings = (_lengths(parts) for parts in (plain.split(","), re.split(r"[,;]?\s+(?=[-+\d])|;", plain)))
    found = next((reading for reading in readings if reading and len(reading) == 2), None)
    if found is None:
        raise Fault(phrase("problem.not_a_shift", typed=quoted(text)))
    right, down = (_within(one, -_LONGEST_SHIFT, _LONGEST_SHIFT, " mm") for one in found)
    return right, down
