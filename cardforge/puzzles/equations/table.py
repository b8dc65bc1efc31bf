"""An equation set out for dragging: a row of slots, each with the places of the symbols that it can show."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardforge.geometry import Stick, bounds, ends, stick
from cardforge.puzzles.equations.changes import row_of, way_to
from cardforge.puzzles.equations.digits import ROOM_FOR_MINUS, cell_changes, cells_of
from cardforge.puzzles.equations.families import family_of
from cardforge.puzzles.equations.glyphs import EQUALS_GAP, PLACES, PLACES_AMONG_DIGITS
from cardforge.puzzles.equations.loopholes import letters_under, rules_of, signs_under
from cardforge.puzzles.equations.picture import DIGIT_GAP
from cardforge.puzzles.equations.symbols import Change, Way, change, is_roman
from cardforge.puzzles.family import Limit
from cardforge.puzzles.model import Puzzle, Table
from cardforge.puzzles.moves import with_count

# What a slot can show. The first is what it shows at the start.
Slot = tuple[Change, ...]

# Between Roman slots, by the sticks to be laid: none, one, or enough for a wide letter.
_ROMAN_GAPS = (0.4, 0.5, 0.62)
# Where the solutions are too many to try, each gap has room for so many symbols.
_MOST_ROOMS = 4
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
    """A narrow table on which every solution fits."""
    roman = is_roman(row_of(puzzle))
    slots = _roman_slots(puzzle) if roman else _digit_slots(puzzle)
    shapes = PLACES if roman else PLACES_AMONG_DIGITS
    places: list[Stick] = []
    indices, filled = [], []
    x = 0.0
    for slot in slots:
        start = slot[0].old_strokes
        strokes = list(dict.fromkeys(stroke for step in slot for stroke in step.new_strokes))
        # A Roman slot is only as wide as what it shows at first; its other places reach into the gaps.
        box = bounds(ends(shapes[stroke] for stroke in ((start or "|") if roman else strokes)))
        across, down = x - box.x, -EQUALS_GAP / 2 if "_" in start else 0
        indices.append({stroke: len(places) + offset for offset, stroke in enumerate(strokes)})
        filled += [indices[-1][stroke] for stroke in start]
        for x1, y1, x2, y2 in map(shapes.__getitem__, strokes):
            places.append(stick(x1 + across, y1 + down, x2 + across, y2 + down))
        x += box.width + (_ROMAN_GAPS[min(puzzle.moves.laid, 2)] if roman else DIGIT_GAP)
    return Layout(slots, indices, Table(tuple(places), frozenset(filled)))


def table_cells(puzzle: Puzzle) -> Sequence[Mapping[frozenset[int], str]]:
    """For each cell of the puzzle's table, from the left: the sets of its places that spell something."""
    return layout(puzzle).cells()


def _ways_to_solutions(puzzle: Puzzle) -> list[Way] | None:
    """Those with fewer moves too, since they are right. None where they can't all be had."""
    if puzzle.trick:
        return None
    counts = range(puzzle.moves.move, 0, -1) if puzzle.moves.move else [puzzle.moves.leading_count]
    found: list[Way] = []
    for count in counts:
        proof = family_of(puzzle).solve(with_count(puzzle, count), _MOST_TRIED)
        if not proof.complete:
            return None
        found += [way_to(puzzle, row) for row in proof.solutions]
    return found


def _digit_slots(puzzle: Puzzle) -> list[Slot]:
    """There is room for a new minus at the front and after `=`, and elsewhere only if a solution needs it."""
    rules = rules_of(puzzle)
    cells = cells_of(row_of(puzzle), rules)

    def slots_of(some: Iterable[str]) -> list[Slot]:
        slots = [_slot(cell_changes(cell, rules), puzzle, keep_all=True) for cell in some]
        return [slot for slot in slots if len(slot) > 1]

    usual = slots_of(re.sub(f"(?<=[^=]){ROOM_FOR_MINUS}", "", cells))
    ways = _ways_to_solutions(puzzle) if ROOM_FOR_MINUS in cells else []
    return usual if ways is not None and all(_fit(usual, way) for way in ways) else slots_of(cells)


def _roman_slots(puzzle: Puzzle) -> list[Slot]:
    """Every gap has room for a new symbol, and for more where a solution needs it."""
    start, rules, laid = row_of(puzzle), rules_of(puzzle), puzzle.moves.laid
    ways = _ways_to_solutions(puzzle) if laid > 1 else []
    rooms = [min(laid, _MOST_ROOMS if ways is None else 1)] * (len(start) + 1)
    for way in ways or ():
        runs = "".join("," if step.old else "n" for step in way).split(",")
        rooms = [max(room, len(run)) for room, run in zip(rooms, runs, strict=True)]
    symbols = ["", *letters_under(rules), *("" if puzzle.goal else signs_under(rules))]
    room, *printed = (_slot([change(old, new) for new in symbols], puzzle) for old in ("", *start))
    slots = [room] * rooms[0]
    for slot, count in zip(printed, rooms[1:], strict=True):
        slots += [slot, *[room] * count]
    return slots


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
