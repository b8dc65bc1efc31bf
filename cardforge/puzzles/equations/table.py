"""An equation set out for dragging, and what the sticks on it spell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from cardforge.base.geometry import Stick, bounds, ends, stick
from cardforge.puzzles.equations.changes import row_of
from cardforge.puzzles.equations.families import FAMILIES
from cardforge.puzzles.equations.picture import gap_between
from cardforge.puzzles.equations.symbols import Change, Way, is_roman
from cardforge.puzzles.equations.table_shapes import FIRST_FRAGMENT, Cell, cells_of, pieces_of, split_digit
from cardforge.puzzles.model import Puzzle, Table

# Within a number and beside a sign, where a finger must be able to lay a stick in any gap.
_ROOMY_GAPS = (0.5, 0.66)
_MAX_READINGS = 64


@dataclass(frozen=True, slots=True)
class Layout:
    """`indices` has, for each cell, the index in the table of each of its places.

    A screen closes the row up round its empty rooms, leaving `gaps`: within a number, and beside a sign.
    """

    puzzle: Puzzle
    cells: Sequence[Cell]
    indices: Sequence[Mapping[str, int]]
    pieces: Mapping[str, str]
    gaps: tuple[float, float]
    table: Table

    def readings(self, filled: frozenset[int]) -> list[str]:
        """Every row that these places spell: as it is seen, and from the far side where the card allows."""
        if not filled.issubset(range(len(self.table.places))):
            return []
        shapes = [frozenset(name for name, at in index.items() if at in filled) for index in self.indices]
        shown = list(zip(self.cells, shapes, strict=True))
        near = [cell.shapes.get(shape) for cell, shape in shown]
        far = [cell.far_shapes.get(shape) for cell, shape in reversed(shown)]
        rows = ("".join(filter(None, texts)) for texts in (near, far) if None not in texts)
        return [spelt for row in rows for spelt in islice(self._spelt(row), _MAX_READINGS) if spelt]

    def read(self, filled: frozenset[int]) -> str | None:
        """The reading that solves the card, or else the plainest; None where the sticks spell nothing."""
        rows, puzzle = self.readings(filled), self.puzzle
        if len(rows) > 1 and not puzzle.trick:
            rows.sort(key=lambda row: not FAMILIES.of(puzzle).judge(puzzle, row, exact=False).right)
        return rows[0] if rows else None

    def fill(self, way: Way) -> frozenset[int] | None:
        """The places that show the row after this change; None where it needs a cell that isn't there."""
        filled: set[int] = set()
        spots = zip(self.cells, self.indices, strict=True)
        for is_new, strokes in (part for step in way for part in _by_cell(step)):
            cell, index = next((spot for spot in spots if is_new or spot[0].start), (None, {}))
            places = [index.get(name, index.get("-") if name == "g" else None) for name in strokes]
            if cell is None or is_new == bool(cell.start) or None in places:
                return None
            filled.update(place for place in places if place is not None)
        return frozenset(filled)

    def rows_within(self, taken: int, laid: int, most: int) -> list[str] | None:
        """The rows that taking and laying just so many sticks can spell; None where there are over `most`."""
        partial = {("", 0, 0)}
        for cell in self.cells:
            start = frozenset(cell.start)
            steps = {(text, len(start - shape), len(shape - start)) for shape, text in cell.shapes.items()}
            steps = {step for step in steps if step[1] <= taken and step[2] <= laid}
            partial = {
                (row + text, lost + loses, gained + gains)
                for row, lost, gained in partial
                for text, loses, gains in steps
                if lost + loses <= taken and gained + gains <= laid
            }
            if len(partial) > 4 * most:
                return None
        rows = {spelt for row, *cost in partial if cost == [taken, laid] for spelt in self._spelt(row)}
        return sorted(rows - {""}) if len(rows) <= most else None

    def _spelt(self, row: str) -> Iterator[str]:
        """The row with its fragments put together, in each way that leaves none over."""
        if max(row, default="") < chr(FIRST_FRAGMENT):
            yield row
            return
        own = {row[0]: row[0]} if row[0] < chr(FIRST_FRAGMENT) else self.pieces
        for length, text in (1, own.get(row[0])), (2, self.pieces.get(row[:2]) if row[1:] else None):
            if text:
                yield from (text + rest for rest in self._spelt(row[length:]))


# A page asks for the same table at every check.
@lru_cache(maxsize=64)
def layout(puzzle: Puzzle) -> Layout:
    """A table on which every solution fits. It is made without solving, so it gives none away."""
    row, cells = row_of(puzzle), cells_of(puzzle)
    has_rooms = not all(cell.start for cell in cells)
    roomy = is_roman(row) or has_rooms
    gaps = _ROOMY_GAPS if roomy else (gap_between("1", "1", row), max(0.5, gap_between("1", "=", row)))
    places: list[Stick] = []
    indices, filled = [], []
    x = 0.0
    for cell in cells:
        box = bounds(ends(cell.places.values()))
        indices.append({name: len(places) + offset for offset, name in enumerate(cell.places)})
        filled += [indices[-1][stroke] for stroke in cell.start]
        places += [stick(x1 + x - box.x, y1, x2 + x - box.x, y2) for x1, y1, x2, y2 in cell.places.values()]
        x += box.width + gaps[1]
    return Layout(puzzle, cells, indices, pieces_of(puzzle), gaps, Table(tuple(places), frozenset(filled)))


def table_cells(puzzle: Puzzle) -> Sequence[Mapping[frozenset[int], str]]:
    """For each cell of the puzzle's table, from the left: the sets of its places that spell something."""
    table = layout(puzzle)
    return [
        {frozenset(map(index.__getitem__, shape)): text for shape, text in cell.shapes.items()}
        for cell, index in zip(table.cells, table.indices, strict=True)
    ]


def _by_cell(step: Change) -> list[tuple[bool, str]]:
    """For each cell that the change takes: whether it is a room, and the strokes that it then shows."""
    if len(step.old) > 1:
        return [(False, strokes) for strokes in split_digit(step.new_strokes)]
    return [(not step.old, step.new_strokes)]
