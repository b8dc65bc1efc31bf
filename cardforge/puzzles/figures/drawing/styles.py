"""The other ways in which people type a figure: with no ends, dots, `_`, box characters or other lengths.

A style says which characters make a stick, and where. A drawing is read in the first style that accounts
for every one of its characters.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from cardforge.puzzles.figures.lattice import DIRECTIONS, Edge
from cardforge.puzzles.model import Grid

# Line and column.
Spot = tuple[int, int]
Marks = dict[Spot, str]

_ENDS = "+*oO0•●○◦#xX"
# Marks that may stand at an end, in a drawing whose ends need not all be marked. Box corners become `^`.
_OPTIONAL_ENDS = "^'`,:’‘"
_MAX_MARKS = 3000


class Style(NamedTuple):
    """Nodes are `lines` and `columns` apart. `strokes` has each direction's marks, from a stick's node."""

    grid: Grid
    lines: int
    columns: int
    strokes: tuple[Marks, ...]
    # The columns of a level stick, besides those of its strokes, that may repeat its mark.
    slack: tuple[int, ...] = ()

    def spot(self, origin: Spot, a: int, b: int) -> Spot:
        lean = self.columns // 2 if self.grid == "triangle" else 0
        return origin[0] + b * self.lines, origin[1] + a * self.columns + b * lean

    def node(self, origin: Spot, spot: Spot) -> tuple[int, int] | None:
        b = (spot[0] - origin[0]) // self.lines
        a = (spot[1] - self.spot(origin, 0, b)[1]) // self.columns
        return (a, b) if self.spot(origin, a, b) == spot else None


class Fit(NamedTuple):
    """The sticks that a style finds, and the spots of the marks that it can't account for."""

    style: Style
    edges: list[Edge]
    misfits: list[Spot]


def _level(text: str) -> Marks:
    return {(0, column): mark for column, mark in enumerate(text, 1) if mark != " "}


def _between_lines(level: str, lines: int = 2) -> Style:
    """Uprights stand between the lines that hold level sticks."""
    upright = {(line, 0): "|" for line in range(1, lines)}
    return Style("square", lines, len(level) + 1, (_level(level), upright))


def _underlined(width: int, lines: int) -> Style:
    """An underscore lies at the foot of its line, so it shares that line with the uprights above it."""
    upright = {(line, 0): "|" for line in range(1, lines + 1)}
    return Style("square", lines, width + 1, (_level("_" * width), upright))


def _slanted(level: str) -> Style:
    return Style("triangle", 2, 4, (_level(level), {(1, 1): "\\"}, {(1, -1): "/"}))


STANDARD = _between_lines("--"), _slanted("---")
# A long line fits a short style too, as several sticks, so of two that may fit the longer comes first.
_STYLES = (
    *(_between_lines(level) for level in ("--", "---", "----", " - ", " -- ", "-")),
    *(_between_lines("-" * width, 3) for width in (3, 4, 5, 6)),
    *(_underlined(width, lines) for width, lines in ((2, 1), (3, 2), (4, 2), (3, 1), (1, 1))),
    *(_between_lines("_" * width) for width in (2, 3, 1)),
    *(_slanted(level) for level in ("---", " - ", "___")),
    Style("triangle", 2, 4, (_level("__"), {(1, 0): "\\", (2, 1): "\\"}, {(1, -1): "/", (2, -2): "/"}), (3,)),
)


def best_fit(marks: Marks) -> Fit | None:
    """The first style and origin with fewest misfits; None for a drawing with far too many marks."""
    if not 0 < len(marks) <= _MAX_MARKS:
        return None
    best = None
    for style in _STYLES:
        for origin in product(range(style.lines), range(style.columns)):
            fit = _fit(marks, style, origin)
            if best is None or len(fit.misfits) < len(best.misfits):
                best = fit
            if fit.edges and not fit.misfits:
                return fit
    return best


def _fit(marks: Marks, style: Style, origin: Spot) -> Fit:
    edges = sorted(_whole_sticks(marks, style, origin))
    used: set[Spot] = set()
    ends: dict[Spot, list[int]] = {}
    for a, b, direction in edges:
        line, column = first = style.spot(origin, a, b)
        used.update((line + down, column + across) for down, across in style.strokes[direction])
        slack = ((line, column + across) for across in style.slack if not direction)
        used.update(spot for spot in slack if marks.get(spot) == "_")
        for end in first, style.spot(origin, a + DIRECTIONS[direction][0], b + DIRECTIONS[direction][1]):
            ends.setdefault(end, []).append(direction)
    # Where some ends are marked, one that is not is a slip, unless a long line runs through it.
    marked = any(mark in _ENDS for mark in marks.values())
    unmarked = []
    for end, directions in ends.items():
        along = [way for way in directions if marks.get(end) in style.strokes[way].values()]
        if len(along) > marked or marks.get(end, " ") in _ENDS + _OPTIONAL_ENDS:
            used.add(end)
        elif marked:
            unmarked.append(min(marks, key=lambda spot: abs(spot[0] - end[0]) + abs(spot[1] - end[1])))
    spare = [spot for spot, mark in marks.items() if spot not in used]
    misfits = [spot for spot in spare if not (marks[spot] in _ENDS and style.node(origin, spot))]
    return Fit(style, edges, sorted(misfits + unmarked))


def _whole_sticks(marks: Marks, style: Style, origin: Spot) -> Iterator[Edge]:
    for direction, strokes in enumerate(style.strokes):
        (down, across), first = next(iter(strokes.items()))
        for (line, column), mark in marks.items():
            line, column = line - down, column - across
            node = mark == first and style.node(origin, (line, column))
            if node and all(marks.get((line + r, column + c)) == one for (r, c), one in strokes.items()):
                yield *node, direction


def _arms(character: str) -> set[str]:
    """The ways in which a box-drawing character reaches out: UP, DOWN, LEFT and RIGHT."""
    name = unicodedata.name(character, "")
    name = name.replace("VERTICAL", "UP DOWN").replace("HORIZONTAL", "LEFT RIGHT")
    return set(re.findall("UP|DOWN|LEFT|RIGHT", name)) if re.match("BOX(?!.*DIAGONAL)", name) else set()


def plain_box(character: str) -> str:
    """A box-drawing character as `-`, `|` or an end; any other as it is."""
    arms = _arms(character)
    return "-" if arms == {"LEFT", "RIGHT"} else "|" if arms == {"UP", "DOWN"} else "^" if arms else character


def hidden_uprights(lines: Sequence[str]) -> list[Spot]:
    """Where box corners on neighbouring lines join with no `│` between: the upper spot of every join."""
    joins = [
        (line, column)
        for line, pair in enumerate(pairwise(lines))
        for column, (upper, lower) in enumerate(zip(*pair, strict=False))
        if upper >= "─" and "DOWN" in _arms(upper) and "UP" in _arms(lower)
    ]
    compact = any(plain_box(lines[r][c]) == plain_box(lines[r + 1][c]) == "^" for r, c in joins)
    return joins if compact else []
