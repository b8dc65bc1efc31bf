"""An equation set out for dragging: a row of slots, each with the places of the symbols that it can show."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardforge.geometry import Stick, bounds, ends, stick
from cardforge.puzzles.equations.changes import row_of, way_to
from cardforge.puzzles.equations.digits import ROOM_FOR_MINUS, cell_changes, cells_of
from cardforge.puzzles.equations.families import family_of
from cardforge.puzzles.equations.glyphs import EQUALS_GAP, PLACES
from cardforge.puzzles.equations.loopholes import letters_under, rules_of, signs_under
from cardforge.puzzles.equations.picture import DIGIT_GAP
from cardforge.puzzles.equations.symbols import DIGITS, Change, Way, change, is_roman
from cardforge.puzzles.family import Limit
from cardforge.puzzles.model import Puzzle, Table
from cardforge.puzzles.moves import with_count

# What a slot can show. The first is what it shows at the start.
Slot = tuple[Change, ...]

_ROMAN_GAP = -0.05
_MOST_TRIED = Limit(solutions=1000)


@dataclass(frozen=True, slots=True)
class Layout:
    """`indices` has, for each slot, the index in the table of each of its strokes."""

    slots: Sequence[Slot]
    indices: Sequence[Mapping[str, int]]
    table: Table

    def cells(self) -> list[dict[frozenset[int], str]]:
        return [
            {frozenset(index[stroke] for stroke in step.new_strokes): step.new for step in slot}
            for slot, index in zip(self.slots, self.indices, strict=True)
        ]

    def read(self, filled: frozenset[int]) -> str | None:
        shown = [
            cell.get(filled.intersection(index.values()))
            for cell, index in zip(self.cells(), self.indices, strict=True)
        ]
        if None in shown or not filled.issubset(range(len(self.table.places))):
            return None
        return "".join(filter(None, shown)) or None

    def fill(self, way: Way) -> frozenset[int] | None:
        shown = _fit(self.slots, way)
        if shown is None:
            return None
        return frozenset(self.indices[at][stroke] for at, strokes in shown.items() for stroke in strokes)


@lru_cache(maxsize=64)
def layout(puzzle: Puzzle) -> Layout:
    """The narrowest table on which every solution fits. Its gaps are all alike, so it hints at nothing."""
    roman = is_roman(row_of(puzzle))
    *narrower, slots = _roman_slots(puzzle) if roman else _digit_slots(puzzle)
    ways = _ways_to_solutions(puzzle) if narrower else None
    if ways is not None:
        slots = next((some for some in narrower if all(_fit(some, way) for way in ways)), slots)
    places: list[Stick] = []
    indices = []
    x = 0.0
    for slot in slots:
        strokes = list(dict.fromkeys(stroke for step in slot for stroke in step.new_strokes))
        box = bounds(ends(PLACES[stroke] for stroke in strokes))
        across, down = x - box.x, -EQUALS_GAP / 2 if slot[0].old in ("=", "≠") else 0
        indices.append({stroke: len(places) + offset for offset, stroke in enumerate(strokes)})
        for x1, y1, x2, y2 in map(PLACES.__getitem__, strokes):
            places.append(stick(x1 + across, y1 + down, x2 + across, y2 + down))
        x += box.width + (_ROMAN_GAP if roman and puzzle.moves.laid else DIGIT_GAP)
    filled = (
        index[stroke] for slot, index in zip(slots, indices, strict=True) for stroke in slot[0].old_strokes
    )
    return Layout(slots, indices, Table(tuple(places), frozenset(filled)))


def table_cells(puzzle: Puzzle) -> Sequence[Mapping[frozenset[int], str]]:
    """For each cell of the puzzle's table, from the left: the sets of its places that spell something."""
    return layout(puzzle).cells()


def _ways_to_solutions(puzzle: Puzzle) -> list[Way] | None:
    """Those with fewer moves too, since they are right. None where they can't all be had."""
    if puzzle.trick:
        return None
    counts = range(1, puzzle.moves.move + 1) if puzzle.moves.move else [puzzle.moves.leading_count]
    proofs = [family_of(puzzle).solve(with_count(puzzle, count), _MOST_TRIED) for count in counts]
    if not all(proof.complete for proof in proofs):
        return None
    return [way_to(puzzle, row) for proof in proofs for row in proof.solutions]


def _digit_slots(puzzle: Puzzle) -> Iterator[list[Slot]]:
    """First with room for a new minus only where a side is likely to begin."""
    rules = rules_of(puzzle)
    cells = cells_of(row_of(puzzle), rules)
    likely = [
        cell
        for before, cell in zip(" " + cells, cells, strict=False)
        if cell != ROOM_FOR_MINUS or before not in DIGITS
    ]
    for some in dict.fromkeys(("".join(likely), cells)):
        slots = [_slot(cell_changes(cell, rules), puzzle, keep_all=True) for cell in some]
        yield [slot for slot in slots if len(slot) > 1]


def _roman_slots(puzzle: Puzzle) -> Iterator[list[Slot]]:
    """With room for one new symbol in each gap, then for two, and so on."""
    rules = rules_of(puzzle)
    symbols = ["", *letters_under(rules), *("" if puzzle.goal else signs_under(rules))]
    room, *printed = (_slot([change(old, new) for new in symbols], puzzle) for old in ("", *row_of(puzzle)))
    for rooms in range(min(1, puzzle.moves.laid), puzzle.moves.laid + 1):
        yield [room] * rooms + [slot for one in printed for slot in (one, *[room] * rooms)]


def _slot(steps: Sequence[Change], puzzle: Puzzle, keep_all: bool = False) -> Slot:
    """Places that the card's moves can't fill are left out, but `keep_all` keeps a printed cell whole."""
    old, moves = steps[0].old, puzzle.moves
    offered = [step for step in steps if (keep_all and old) or step.laid <= moves.laid]
    return tuple(dict.fromkeys((change(old, old), *offered)))


def _fit(slots: Sequence[Slot], way: Way) -> dict[int, str] | None:
    """The strokes that each slot shows, by its index; None where the way needs a slot that isn't there."""
    shown: dict[int, str] = {}
    at = 0
    for step in way:
        while at < len(slots) and not slots[at][0].old and step not in slots[at]:
            at += 1
        if at == len(slots) or step not in slots[at]:
            return None
        shown[at] = step.new_strokes
        at += 1
    return shown
