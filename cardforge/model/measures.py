"""The kinds of value that measure a kit or a game: lengths in millimetres, minutes, tokens and the pace.

A deck, a flag, a form and the API all read them through these.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import yaml

from cardforge.base.bundled import TEMPLATES
from cardforge.base.fields import Custom, Field, Record, Report, Schema
from cardforge.base.phrase import phrase
from cardforge.base.spelling import bare, nearest
from cardforge.base.tree import Items, Node, Pairs, Text
from cardforge.base.values import Integer, ListOf, Number, Share, value_fault
from cardforge.base.yaml_loader import LOADER
from cardforge.game.pace import MAX_HANDLING, MAX_PER_STICK, Pace, SolveRate
from cardforge.game.rules import MAX_TOKENS, MIN_TOKENS
from cardforge.puzzles.model import LEVELS

Pair = tuple[float, float]

_MM_IN = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
# In a length a comma never parts thousands: 1,125in.
_LENGTH = re.compile(r"([-+]?(?:\d{1,9}(?:[.,]\d*)?|[.,]\d+))\s*([a-z\"]*)", re.ASCII)
_LOOK_ALIKES = str.maketrans("−–—×*”″", '---xx""')


@cache
def _tables() -> Mapping[str, Mapping[str, Any]]:
    tables: Mapping[str, Mapping[str, Any]] = yaml.load((TEMPLATES / "paper.yaml").read_bytes(), LOADER)
    return tables


@dataclass(frozen=True)
class Length:
    """`table` is the part of templates/paper.yaml whose names may stand for one."""

    least: float
    most: float
    table: str = ""

    # What a message calls it, and what parts its two lengths if it has two.
    noun = "length"
    between = ""

    @property
    def named(self) -> Mapping[str, Any]:
        return _tables()[self.table] if self.table else {}

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.named)

    def read(self, node: Node, report: Report, name: str) -> float | Pair | None:
        parts = node.items if isinstance(node, Items) and self.between else [node]
        typed = self.between.join(part.text if isinstance(part, Text) else "?" for part in parts)
        typed = bare(typed.translate(_LOOK_ALIKES)).lower()
        if not (lengths := self._lengths(self.named.get(typed, typed))):
            cause = value_fault(f"not_a_{self.noun}", name, node, names=", ".join(self.words))
            near = nearest(typed, self.words)
            advice = replace(cause, key=f"{cause.key}_names") if self.words else None
            report.error(node, cause, phrase("problem.did_you_mean", word=near) if near else advice)
        elif not self.least <= min(lengths) <= max(lengths) <= self.most:
            code = "size_range" if self.noun == "size" else "length_range"
            report.error(node, value_fault(code, name, node, least=self.least, most=self.most))
        else:
            return (lengths[0], lengths[1]) if lengths[1:] else lengths[0]
        return None

    def schema(self) -> Schema:
        return {"type": ["string", "number", "array"] if self.between else ["string", "number"]}

    def _lengths(self, typed: Any) -> list[float]:
        """Empty where the text, or what its name stands for, is not of this kind."""
        return _millimetres([typed], 1)


class Size(Length):
    """WIDTHxHEIGHT."""

    noun, between = "size", "x"

    def _lengths(self, typed: Any) -> list[float]:
        return _millimetres(typed.split("x"), 2)


class Shift(Length):
    """Right, then down."""

    noun, between = "shift", ","

    def _lengths(self, typed: Any) -> list[float]:
        # With a semicolon or a space between the two, a comma may be a decimal mark.
        return _millimetres(typed.split(","), 2) or _millimetres(re.split(r"[,;]?\s+(?=[-+\d])|;", typed), 2)


class Margins(Length):
    """The top and sides, then the foot: a preset's, or one length for all."""

    noun = "margin"

    def _lengths(self, typed: Any) -> list[float]:
        return _millimetres([typed] * 2 if isinstance(typed, str) else [typed["margin"], typed["foot"]], 2)


class Scale(Length):
    """The printed length of a 100 mm line, which is also a percentage."""

    def _lengths(self, typed: Any) -> list[float]:
        return _millimetres([typed.removesuffix("%")], 1)


def _millimetres(parts: list[str], count: int) -> list[float]:
    """Empty unless they are that many lengths. The last part's unit serves those with none."""
    found = [match for part in parts if (match := _LENGTH.fullmatch(part.strip())) and match[2] in _MM_IN]
    if not len(found) == len(parts) == count:
        return []
    return [round(float(one[1].replace(",", ".")) * _MM_IN[one[2] or found[-1][2]], 6) for one in found]


MINUTES = Integer(1, 600)
TOKENS = Integer(MIN_TOKENS, MAX_TOKENS)
HANDLING = Integer(0, MAX_HANDLING)
SHARE = Share()
_BY_SEAT = ListOf(SHARE, 1, MAX_TOKENS)
_BY_LEVEL = Record(
    phrase("problem.noun.solve_rates"),
    *(Field(level, SHARE, f"The share of {level} cards that are solved.") for level in LEVELS),
    example="{easy: 0.8}",
)


def _solve_rate(node: Node, report: Report, name: str) -> SolveRate | None:
    node = _rates_in(node) if isinstance(node, Text) else node
    if isinstance(node, Pairs):
        return dict(_BY_LEVEL.read(node, report, name) or {}) or None
    rates = (
        _BY_SEAT.read(node, report, name) if isinstance(node, Items) else (SHARE.read(node, report, name),)
    )
    return rates if not rates or rates[1:] else rates[0]


def _rates_in(node: Text) -> Node:
    """`easy=0.8,hard=0.4` as keys with values, `0.7,0.5` as a list, and `0,6` as it is."""
    text = node.text
    if "=" in text:
        parts = (part.partition("=") for part in re.split(r"[,;](?=\s*[^\d\s])", text))
        pairs = [(replace(node, text=key.strip()), replace(node, text=share)) for key, _, share in parts]
        return Pairs(node.origin, node.line, node.column, [*pairs])
    seats: list[Node] = [replace(node, text=share) for share in text.split(";" if ";" in text else ",")]
    # In a file 0,1 is a tenth. As a flag, what can be read as two seats is two seats.
    are_seats = not node.where.file and all(SHARE.match(seat) is not None for seat in seats)
    if SHARE.match(node) is not None and not are_seats:
        return node
    return Items(node.origin, node.line, node.column, seats)


SOLVE_RATE = Custom(_solve_rate, {"anyOf": [SHARE.schema(), _BY_SEAT.schema(), _BY_LEVEL.schema()]})
PACE = Record(
    phrase("problem.noun.pace"),
    Field(
        "solve_rate",
        SOLVE_RATE,
        "The share of cards solved: one for all, one for each seat, or one for each level. Default: 0.6.",
    ),
    Field("solve_time", SHARE, "The share of its time that a solved card takes. Default: 0.6."),
    Field("handling", HANDLING, "The seconds that each card adds to its own. Default: 15."),
    Field(
        "per_stick", Number(0, MAX_PER_STICK), "The seconds that each of a card's sticks adds. Default: 0."
    ),
    example="{solve_rate: 0.8}",
).making(Pace)
