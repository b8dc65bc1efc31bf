"""A figure in ASCII characters: as a deck's drawing, or as a sketch for the terminal."""

from collections.abc import Sequence

from cardforge.base.geometry import Point, Stick, bounds, ends
from cardforge.puzzles.figures.drawing_parser import LEVEL_STICK
from cardforge.puzzles.figures.lattice import GRIDS, ROW_HEIGHT, heading, lattice_through
from cardforge.puzzles.model import Grid

# Characters to a stick length.
_ACROSS, _DOWN = 8, 4
_STROKES = "-\\\\|//"


def as_ascii(sticks: Sequence[Stick], coin: Point | None) -> str:
    """The deck's own kind of drawing where that can show it, and else a larger sketch. A coin is an O."""
    if not sticks:
        return ""
    if coin is None and (drawing := write_drawing(sticks)):
        return drawing.replace(".", " ").rstrip("\n")
    box = bounds([*ends(sticks), *([coin] if coin else [])])
    cells: dict[tuple[int, int], str] = {}

    def spot(x: float, y: float) -> tuple[int, int]:
        return round((y - box.y) * _DOWN + 0.01), round((x - box.x) * _ACROSS + 0.01)

    for one in sticks:
        (top, left), (bottom, right) = (spot(*end) for end in ends([one]))
        stroke = _STROKES[round(heading(one) / 30) % len(_STROKES)]
        steps = max(abs(right - left) if stroke == "-" else abs(bottom - top), 1)
        for step in range(1, steps):
            cells[top + round((bottom - top) * step / steps), left + round((right - left) * step / steps)] = (
                stroke
            )
    cells |= {spot(*end): "+" for end in ends(sticks)}
    if coin:
        cells[spot(*coin)] = "O"
    lines = [""] * (max(cells)[0] + 1)
    for (row, column), mark in sorted(cells.items()):
        lines[row] = lines[row].ljust(column) + mark
    return "\n".join(lines)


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
            canvas[r1][min(c1, c2) + 1 : max(c1, c2)] = LEVEL_STICK[on]
        else:
            stroke = "|" if c1 == c2 else "\\" if (c2 - c1) * (r2 - r1) > 0 else "/"
            canvas[(r1 + r2) // 2][(c1 + c2) // 2] = stroke
        canvas[r1][c1] = canvas[r2][c2] = "+"
    if canvas[0][0] == " ":
        canvas[0][0] = "."
    return "".join("".join(line).rstrip() + "\n" for line in canvas)
