"""Any figure in ASCII characters."""

from collections.abc import Sequence

from cardforge.base.geometry import Point, Stick, bounds, ends
from cardforge.puzzles.figures.drawing import write_drawing
from cardforge.puzzles.figures.lattice import heading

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
