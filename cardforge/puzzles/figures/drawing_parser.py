"""From a drawing to its figure.

The standard style has + - | / and \\. People also type figures with no ends, dots, `_`, box characters or
other lengths: such a drawing is read in the first style that accounts for every one of its characters.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.figures.lattice import DIRECTIONS, Edge, Lattice, figure_from
from cardforge.puzzles.figures.sticks import check_count, check_span
from cardforge.puzzles.model import Figure, Grid

# Line and column.
Spot = tuple[int, int]
Marks = dict[Spot, str]

_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff\r"
LEVEL_STICK: dict[Grid, str] = {"square": "--", "triangle": "---"}
# From a stroke to the end above it, in columns.
_SLANT = {"|": 0, "/": 1, "\\": -1}
_STROKE = re.compile(rf"[-–][-–{_INVISIBLE}]*|[|/\\]")
_LONGEST = 100_000
_LOOK_ALIKES = {
    " ": ".·\u00a0\u2002\u2003\u2007\u2009\u202f\u3000",
    "-": "‐‑−─－",
    "|": "¦│｜∣Il",
    "/": "⁄∕╱／",
    "\\": "∖╲＼",
    "+": "＋┼┌┐└┘├┤┬┴",
    # A word processor turns a whole run of hyphens into one dash, and three dots into one character.
    "–": "—―",
}
_PLAIN = {ord(typed): plain for plain, alikes in _LOOK_ALIKES.items() for typed in alikes}


def read_drawing(text: str) -> Figure:
    """The figure, with x 0 at its leftmost end and y 0 at its topmost. Raises `Fault`."""
    if len(text) > _LONGEST:
        raise Fault(phrase("problem.drawing_too_long", most=f"{_LONGEST:,}"), key="figure")
    plain = text.translate(_PLAIN)
    check_count(len(_STROKE.findall(plain)), "figure")
    try:
        return _read_standard(plain)
    except Fault as fault:
        marks, typed_at = _marks(text)
        fit = _best_fit(marks)
        # A slip in the usual style is best named by the usual reader.
        usual = (
            fit
            and "+" in text
            and (fit.style in _STANDARD or {"|", "/"} <= set(plain) or {"|", "\\"} <= set(plain))
        )
        if fit is None or not fit.edges or (fit.misfits and usual):
            raise fault from None
    if fit.misfits:
        cause = phrase("problem.drawing_misfit", mark=repr(marks[fit.misfits[0]]))
        row, column = typed_at[fit.misfits[0]]
        raise Fault(cause, key="figure", row=row, column=column)
    return _checked(Lattice(fit.style.grid), fit.edges)


def _read_standard(text: str) -> Figure:
    """The figure of a drawing with + at every end, and -- or --- for a level stick."""
    only_long_levels = "+---+" in text and "+--+" not in text and "|" not in text
    grid: Grid = "triangle" if "/" in text or "\\" in text or only_long_levels else "square"
    rows = [_Row(number, line, grid) for number, line in enumerate(text.split("\n"))]
    try:
        return _figure(rows, grid)
    except Fault as fault:
        for attempt in _realigned(rows):
            try:
                return _figure(attempt, grid)
            except Fault:
                continue
        raise fault from None


class _Row:
    """A line in plain characters; `columns` has where each of them was typed."""

    def __init__(self, number: int, line: str, grid: Grid) -> None:
        self.number, self.text = number, ""
        self.columns: list[int] = []
        if line.isascii() and line.isprintable():
            self.text, self.columns = line.rstrip(), list(range(len(line.rstrip())))
            return
        for found in re.finditer(r"[-–]+|.", line.rstrip(), re.DOTALL):
            typed = found.group()
            if typed in _INVISIBLE:
                continue
            plain = LEVEL_STICK[grid] if "–" in typed and len(typed) <= len(LEVEL_STICK[grid]) else typed
            plain = {"…": "   ", "\t": " " * (8 - len(self.text) % 8)}.get(plain, plain).replace("–", "-")
            self.text += plain
            self.columns += [found.start() + min(step, len(typed) - 1) for step in range(len(plain))]

    def at(self, column: int) -> str:
        return self.text[column] if 0 <= column < len(self.text) else " "

    def fault(self, column: int, cause: Phrase) -> Fault:
        return Fault(cause, key="figure", row=self.number, column=self.columns[column])

    def indented(self, spaces: int) -> "_Row":
        row = _Row(self.number, "", "square")
        row.text, row.columns = " " * spaces + self.text, [0] * spaces + self.columns
        return row


def _realigned(rows: list[_Row]) -> Iterator[list[_Row]]:
    """Other readings of a drawing that makes no sense as it stands, where only one of them can be meant."""
    drawn = [row for row in rows if row.text.strip()]
    if len(drawn) < 3:
        return
    # Pasting often leaves an empty line after each line.
    if len(drawn) * 2 - 1 <= len(rows) and all(row.number % 2 == drawn[0].number % 2 for row in drawn):
        yield drawn
    # Pasting also drops the first line's indent; it is put back where just one indent joins the line below.
    first, below = drawn[:2]
    tops = {c + _SLANT[mark] for c, mark in enumerate(below.text) if mark in _SLANT}
    marks = {column for column, mark in enumerate(first.text) if mark == "+"}
    if tops and marks and {c + min(tops) - min(marks) for c in marks} == tops and min(tops) != min(marks):
        gap = min(tops) - min(marks)
        yield [row.indented(max(gap if row is first else -gap, 0)) for row in rows]


def _figure(rows: list[_Row], grid: Grid) -> Figure:
    pairs = [pair for index in range(len(rows)) for pair in _sticks_in(rows, index, grid)]
    if not pairs:
        raise Fault(phrase("problem.drawing_empty"), key="figure")
    lattice, (top, left) = Lattice(grid), pairs[0][0]

    def node(index: int, column: int) -> tuple[int, int]:
        b, between_rows = divmod(index - top, 2)
        a, between = divmod(column - left, 3) if grid == "square" else divmod(column - left - 2 * b, 4)
        if between_rows or between:
            raise rows[index].fault(
                column, phrase("problem.drawing_end_off_grid", n=len(LEVEL_STICK[grid]) + 1)
            )
        return a, b

    edges: list[Edge] = [edge for one, other in pairs if (edge := lattice.joining(node(*one), node(*other)))]
    return _checked(lattice, edges)


def _checked(lattice: Lattice, edges: list[Edge]) -> Figure:
    check_count(len(edges), "figure")
    figure = figure_from(lattice, edges)
    check_span(figure.sticks, "figure")
    return figure


def _sticks_in(rows: list[_Row], index: int, grid: Grid) -> Iterator[tuple[Spot, Spot]]:
    row = rows[index]
    for found in re.finditer(r"-+|[^ +]", row.text):
        mark, column = found.group()[0], found.start()
        if mark == "-":
            _check_level(row, column, found.end(), grid)
            yield (index, column - 1), (index, found.end())
        elif mark not in _SLANT:
            raise row.fault(column, phrase("problem.drawing_stray_mark", mark=repr(mark)))
        elif mark == "|" and grid == "triangle":
            raise row.fault(column, phrase("problem.drawing_upright"))
        else:
            above, below = (index - 1, column + _SLANT[mark]), (index + 1, column - _SLANT[mark])
            for side, (line, place) in ("top", above), ("bottom", below):
                if not 0 <= line < len(rows) or rows[line].at(place) != "+":
                    raise row.fault(column, phrase(f"problem.drawing_no_{side}_end", mark=mark))
            yield above, below


def _check_level(row: _Row, first: int, after: int, grid: Grid) -> None:
    level = LEVEL_STICK[grid]
    for side, column, pointed in ("left", first - 1, first), ("right", after, after - 1):
        if row.at(column) != "+":
            raise row.fault(pointed, phrase(f"problem.drawing_no_{side}_end", level=level))
    if after - first != len(level):
        raise row.fault(
            first,
            phrase(
                "problem.drawing_stick_length",
                grid=phrase(f"figure.grid.{grid}"),
                want=len(level),
                n=after - first,
                level=level,
            ),
        )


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


_STANDARD = _between_lines("--"), _slanted("---")
# A long line fits a short style too, as several sticks, so of two that may fit the longer comes first.
_STYLES = (
    *(_between_lines(level) for level in ("--", "---", "----", " - ", " -- ", "-")),
    *(_between_lines("-" * width, 3) for width in (3, 4, 5, 6)),
    *(_underlined(width, lines) for width, lines in ((2, 1), (3, 2), (4, 2), (3, 1), (1, 1))),
    *(_between_lines("_" * width) for width in (2, 3, 1)),
    *(_slanted(level) for level in ("---", " - ", "___")),
    Style("triangle", 2, 4, (_level("__"), {(1, 0): "\\", (2, 1): "\\"}, {(1, -1): "/", (2, -2): "/"}), (3,)),
)


def _marks(text: str) -> tuple[Marks, dict[Spot, Spot]]:
    """The drawing's marks in plain characters, and the line and column at which each was typed."""
    lines = text.split("\n")
    joins = _hidden_uprights(lines)
    spread = 2 if joins else 1
    marks, typed_at = {}, {}
    for number, line in enumerate(lines):
        shown = [(at, mark) for at, mark in enumerate(line) if mark not in _INVISIBLE]
        for column, (at, typed) in enumerate(shown):
            mark = _plain_box(typed).translate(_PLAIN).replace("–", "-")
            if not mark.isspace():
                marks[number * spread, column], typed_at[number * spread, column] = mark, (number, at)
    for number, column in joins:
        marks[2 * number + 1, column], typed_at[2 * number + 1, column] = "|", (number, column)
    return marks, typed_at


def _best_fit(marks: Marks) -> Fit | None:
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


def _plain_box(character: str) -> str:
    """A box-drawing character as `-`, `|` or an end; any other as it is."""
    arms = _arms(character)
    return "-" if arms == {"LEFT", "RIGHT"} else "|" if arms == {"UP", "DOWN"} else "^" if arms else character


def _hidden_uprights(lines: Sequence[str]) -> list[Spot]:
    """Where box corners on neighbouring lines join with no `│` between: the upper spot of every join."""
    joins = [
        (line, column)
        for line, pair in enumerate(pairwise(lines))
        for column, (upper, lower) in enumerate(zip(*pair, strict=False))
        if upper >= "─" and "DOWN" in _arms(upper) and "UP" in _arms(lower)
    ]
    compact = any(_plain_box(lines[r][c]) == _plain_box(lines[r + 1][c]) == "^" for r, c in joins)
    return joins if compact else []
