"""A figure as a walk, such as `E3 S2 W3 N2`: unlike a drawing, it can have blanks for its lengths."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardforge.base.geometry import Stick, stick
from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.figures.cells import enclosed_cells, middle_of, on_whole_steps, sides
from cardforge.puzzles.figures.polygons import towards
from cardforge.puzzles.figures.sticks import check_count, read_sticks

# The slanting ways are those of the triangle grid.
_WAYS = {"E": 0, "SE": 60, "S": 90, "SW": 120, "W": 180, "NW": 240, "N": 270, "NE": 300}
FORMS = ("walk", "tiles", "inside")


@lru_cache(maxsize=256)
def walked(form: str, text: str) -> Sequence[Sequence[float]]:
    """The sticks of a `walk`; of the `tiles` that it encloses too; or a point `inside` each of those."""
    figure = read_sticks(_sticks(text))
    if form == "walk":
        return figure.sticks
    placed = on_whole_steps(figure)
    cells = sorted(enclosed_cells(*placed)) if placed else []
    if not (placed and cells):
        raise Fault(phrase("problem.lesson.walk_open", form=form))
    lattice, edges = placed
    if form == "inside":
        return [[round(at, 2) for at in middle_of(lattice, cell)] for cell in cells]
    return lattice.sticks({*edges, *(edge for cell in cells for edge, _ in sides(cell))})


def _sticks(text: str) -> list[Stick]:
    """It begins at 0, 0. A step in small letters lays nothing, and no stick is laid twice."""
    here, laid = (0.0, 0.0), dict[tuple[float, ...], Stick]()
    for step in text.split():
        found = re.fullmatch(r"([A-Za-z]+)([0-9]{1,2})", step)
        if not found or found[1].upper() not in _WAYS:
            raise Fault(phrase("problem.lesson.walk_step", step=step[:20], ways=", ".join(_WAYS)))
        for _ in range(int(found[2])):
            last, here = here, towards(here, _WAYS[found[1].upper()], 1)
            if found[1].isupper():
                one = stick(*last, *here)
                laid[tuple(round(at, 2) for at in one)] = one
        check_count(len(laid), "sticks")
    return list(laid.values())
