"""Figures drawn with + - | / and \\."""

import re
from collections.abc import Iterator, Sequence

from cardforge.base.geometry import Stick, bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.figures.drawing.styles import (
    STANDARD,
    Marks,
    Spot,
    best_fit,
    hidden_uprights,
    plain_box,
)
from cardforge.puzzles.figures.lattice import GRIDS, ROW_HEIGHT, Edge, Lattice, figure_from, lattice_through
from cardforge.puzzles.figures.sticks import check_count, check_span
from cardforge.puzzles.model import Figure, Grid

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
_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff\r"
_LEVEL: dict[Grid, str] = {"square": "--", "triangle": "---"}
# From a stroke to the end above it, in columns.
_SLANT = {"|": 0, "/": 1, "\\": -1}
_STROKE = re.compile(rf"[-–][-–{_INVISIBLE}]*|[|/\\]")
_LONGEST = 100_000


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
        fit = best_fit(marks)
        # A slip in the usual style is best named by the usual reader.
        usual = (
            fit
            and "+" in text
            and (fit.style in STANDARD or {"|", "/"} <= set(plain) or {"|", "\\"} <= set(plain))
        )
        if fit is None or not fit.edges or (fit.misfits and usual):
            raise fault from None
    if fit.misfits:
        cause = phrase("problem.drawing_misfit", mark=repr(marks[fit.misfits[0]]))
        row, column = typed_at[fit.misfits[0]]
        raise Fault(cause, key="figure", row=row, column=column)
    return _checked(Lattice(fit.style.grid), fit.edges)


def _marks(text: str) -> tuple[Marks, dict[Spot, Spot]]:
    """The drawing's marks in plain characters, and the line and column at which each was typed."""
    lines = text.split("\n")
    joins = hidden_uprights(lines)
    spread = 2 if joins else 1
    marks, typed_at = {}, {}
    for number, line in enumerate(lines):
        shown = [(at, mark) for at, mark in enumerate(line) if mark not in _INVISIBLE]
        for column, (at, typed) in enumerate(shown):
            mark = plain_box(typed).translate(_PLAIN).replace("–", "-")
            if not mark.isspace():
                marks[number * spread, column], typed_at[number * spread, column] = mark, (number, at)
    for number, column in joins:
        marks[2 * number + 1, column], typed_at[2 * number + 1, column] = "|", (number, column)
    return marks, typed_at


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
        for found in re.finditer(r"[-–]+|.", line.rstrip(), re.DOTALL):
            typed = found.group()
            if typed in _INVISIBLE:
                continue
            plain = _LEVEL[grid] if "–" in typed and len(typed) <= len(_LEVEL[grid]) else typed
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
            raise rows[index].fault(column, phrase("problem.drawing_end_off_grid", n=len(_LEVEL[grid]) + 1))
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
    level = _LEVEL[grid]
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


def write_drawing(sticks: Sequence[Stick], grid: Grid | None = None) -> str | None:
    """The drawing that reads back as these sticks, up to a shift; None where no drawing can show them.

    The first line starts with a dot where it would start with a space, as a YAML block needs.
    """
    on = next((g for g in GRIDS if grid in (None, g) and lattice_through(sticks, g).edges(sticks)), None)
    if on is None:
        return None
    box = bounds(ends(sticks))
    across, down = (3, 2.0) if on == "square" else (4, 2 / ROW_HEIGHT)
    canvas = [[" "] * (round(box.width * across) + 1) for _ in range(round(box.height * down) + 1)]
    for one in sticks:
        (c1, r1), (c2, r2) = (
            (round((x - box.x) * across), round((y - box.y) * down)) for x, y in ends([one])
        )
        if r1 == r2:
            canvas[r1][min(c1, c2) + 1 : max(c1, c2)] = _LEVEL[on]
        else:
            stroke = "|" if c1 == c2 else "\\" if (c2 - c1) * (r2 - r1) > 0 else "/"
            canvas[(r1 + r2) // 2][(c1 + c2) // 2] = stroke
        canvas[r1][c1] = canvas[r2][c2] = "+"
    if canvas[0][0] == " ":
        canvas[0][0] = "."
    return "".join("".join(line).rstrip() + "\n" for line in canvas)
