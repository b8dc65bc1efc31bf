"""An equation set out for dragging: where a stick may lie in each cell, and what the sticks spell.

The solver gives each symbol one set of strokes. A player is freer: either bar of "=" is a minus, a second bar
may go above or below, and either stroke of an X may slide to make a V.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, islice, pairwise

from cardforge.base.geometry import Stick, bounds, ends, stick, turned
from cardforge.puzzles.equations.changes import row_of
from cardforge.puzzles.equations.families import FAMILIES
from cardforge.puzzles.equations.loopholes import digit_shapes, letters_under, rules_of, signs_under
from cardforge.puzzles.equations.picture import EQUALS_GAP, PLACES, PLACES_AMONG_DIGITS, gap_between
from cardforge.puzzles.equations.symbols import DIGITS, STROKES, Change, Way, is_roman
from cardforge.puzzles.model import Puzzle, Table

Shape = frozenset[str]

# A shape that is only part of a symbol is spelt with a character from here on, which no row has.
FIRST_FRAGMENT = 0xE000
_FALLING, _RISING, _FOOT = (chr(FIRST_FRAGMENT + offset) for offset in range(3))
_SEVEN = DIGITS["8"]
_HALF_TURN = str.maketrans("abcdef", "defabc")
_SLANT, _V_WIDTH = 66, 0.44

_LONE_STROKES = {**dict.fromkeys("<u>\\", _FALLING), **dict.fromkeys("/v", _RISING), "L": _FOOT}

# Within a number and beside a sign, where a finger must be able to lay a stick in any gap.
_ROOMY_GAPS = (0.5, 0.66)
_MAX_READINGS = 64


def _slant(steps: int, degrees: int) -> Stick:
    across, down = turned((0.5, 0), degrees)
    x = 0.5 + steps * _V_WIDTH
    return x - across, 1 - down, x + across, 1 + down


# The falling strokes <, u and > and the rising ones / and v lie a step apart, so any two make an X or a V.
_ROMAN_PLACES = {
    **PLACES,
    **{name: _slant(steps, _SLANT) for steps, name in enumerate("<u>", -1)},
    **{name: _slant(steps, -_SLANT) for steps, name in enumerate("/v")},
}


@dataclass(frozen=True, slots=True, eq=False)
class TableCell:
    """`start` is empty for a room, where a new symbol may be laid. `shapes` has the text of each shape.

    `far_shapes` are read from the far side of the table. A `wide` cell keeps its width whatever it shows, and
    one that `stays` keeps it even when empty.
    """

    start: str
    places: Mapping[str, Stick]
    shapes: Mapping[Shape, str]
    far_shapes: Mapping[Shape, str] = field(default_factory=dict)
    wide: bool = False
    stays: bool = False

    @property
    def holds_digits(self) -> bool:
        return "b" in self.places


def _cells_of(puzzle: Puzzle) -> list[TableCell]:
    """From the left. Cells that are alike are the same object."""
    row, rules = row_of(puzzle), rules_of(puzzle)
    paired = _paired_ones(puzzle)
    keys = [(symbol, at in paired) for at, symbol in enumerate(row)]
    printed = {key: _cell(puzzle, *key) for key in dict.fromkeys(keys)}
    room = _cell(puzzle, "", paired=False)
    rooms = [room] * _rooms_in_a_gap(puzzle) if room.places else []
    # A sign that can only lead a side needs no room after a digit.
    loosened = any(name in rules for name in ("free-row", "sign-digit", "upside-down"))
    everywhere = is_roman(row) or room.holds_digits or loosened
    cells = list(rooms)
    for key in keys:
        cells += [printed[key], *(rooms if everywhere or key[0] not in DIGITS else ())]
    return cells


def _pieces_of(puzzle: Puzzle) -> dict[str, str]:
    """The symbol that a fragment spells alone, or with the fragment to its right."""
    if is_roman(row_of(puzzle)):
        alone = {_RISING: "/"} if "/" in _signs(puzzle) else {}
        return {**alone, _FALLING + _RISING: "V", "I" + _FOOT: "L"}
    pieces = {}
    for shape, text in _digit_shapes(puzzle).items() if _paired_ones(puzzle) else ():
        left, right = _split_digit("".join(shape))
        pieces[_fragment(shape)] = text
        if left and right and text != "11":
            pieces[_fragment(frozenset(left)) + _fragment(frozenset(right))] = text
    return pieces


def _split_digit(strokes: str) -> tuple[str, str]:
    """A digit that is built on two 1s, as the strokes in the cell of each."""
    left = "".join(stroke for stroke in strokes if stroke in "ef")
    return left.translate(str.maketrans("ef", "cb")), "".join(set(strokes).difference(left))


def _paired_ones(puzzle: Puzzle) -> set[int]:
    """The 1s that may be the two sides of one digit."""
    row = row_of(puzzle) if "free-row" in rules_of(puzzle) else ""
    return {at + side for at in range(len(row)) for side in (0, 1) if row[at : at + 2] == "11"}


def _fragment(shape: Shape) -> str:
    return chr(FIRST_FRAGMENT + sum(1 << at for at, stroke in enumerate(_SEVEN) if stroke in shape))


def _rooms_in_a_gap(puzzle: Puzzle) -> int:
    """A new symbol takes the middle one of the empty rooms, which leaves room on either side of it."""
    laid = puzzle.moves.laid
    symbols = laid if is_roman(row_of(puzzle)) else (laid + 1) // 2
    return max(symbols, 2 ** min(symbols, 3) - 1)


def _signs(puzzle: Puzzle) -> str:
    """A card that asks for a number alone has none."""
    asks_for_a_number = puzzle.goal is not None and puzzle.goal.name == "number"
    return "" if asks_for_a_number else signs_under(rules_of(puzzle))


def _cell(puzzle: Puzzle, symbol: str, paired: bool) -> TableCell:
    rules, roman = rules_of(puzzle), is_roman(row_of(puzzle))
    start = digit_shapes(puzzle).get(symbol) or STROKES.get(symbol, "")
    bars = _bars(symbol)
    shapes = _shapes(puzzle, symbol, "".join(bars))
    # A printed digit shows all its places. Other cells have those that the card's moves can fill.
    within_reach = [shape for shape in shapes if len(shape.difference(start)) <= puzzle.moves.laid]
    usual = [shape for shape in within_reach if len(shape) > 1 or shape <= set("-|/")]
    names = set(_SEVEN) if symbol in DIGITS else set(start).union(*usual)
    every = {**(_ROMAN_PLACES if roman else PLACES_AMONG_DIGITS), **bars}
    if not symbol and not roman:
        shapes, names = _with_one_middle_bar(shapes), {"-" if name == "g" else name for name in names}
    if roman:
        shapes |= {frozenset(stroke): text for stroke, text in _LONE_STROKES.items()}
    shapes = {shape: text for shape, text in {**shapes, frozenset(): ""}.items() if shape <= names}
    far = _seen_from_afar(shapes) if "upside-down" in rules else {}
    if paired:
        every_shape = (frozenset(some) for count in range(1, 8) for some in combinations(_SEVEN, count))
        shapes |= {shape: _fragment(shape) for shape in every_shape}
    stays = bool(symbol) and not roman and "free-row" not in rules
    places = {name: place for name, place in every.items() if name in names}
    return TableCell(start, places, shapes, far, stays or "a" in names, stays)


def _bars(symbol: str) -> dict[str, Stick]:
    """A sign's level places from the top: those of the printed sign, and one more above and below."""
    names = "^-_,"[: 3 + ("_" in STROKES.get(symbol, ""))]
    heights = (1 + (at - (len(names) - 1) / 2) * EQUALS_GAP for at in range(len(names)))
    return {name: (0, y, 1, y) for name, y in zip(names, heights, strict=True)}


def _shapes(puzzle: Puzzle, symbol: str, bars: str) -> dict[Shape, str]:
    rules, signs = rules_of(puzzle), _signs(puzzle)
    if is_roman(row_of(puzzle)):
        letters = {frozenset(STROKES[letter]): letter for letter in letters_under(rules)}
        slid = {frozenset(strokes): letter for strokes, letter in {"</": "V", ">v": "X", "<v": "V"}.items()}
        return letters | slid | dict(_sign_shapes(signs, bars))
    if symbol in DIGITS:
        return _digit_shapes(puzzle)
    if symbol:
        as_digits = {frozenset("|"): "1", **{frozenset(f"{bar}|h"): "4" for bar in bars[1:-1]}}
        return dict(_sign_shapes(signs, bars)) | (as_digits if "sign-digit" in rules else {})
    if "free-row" in rules:
        digits = {shape: text for shape, text in _digit_shapes(puzzle).items() if text.isdigit()}
        return dict(_sign_shapes(signs, bars)) | _without_left_one(digits, puzzle)
    leading = "-" * ("leading-minus" in rules) + "+" * ("leading-plus" in rules)
    ones = {shape: text for shape, text in _digit_shapes(puzzle).items() if text in ("1", "11")}
    return dict(_sign_shapes(leading, bars)) | (_without_left_one(ones, puzzle) if "new-one" in rules else {})


def _without_left_one(shapes: dict[Shape, str], puzzle: Puzzle) -> dict[Shape, str]:
    """A room that can hold no more than a 1 needs one place for it, unless it is read from afar too."""
    is_needed = puzzle.moves.laid >= 4 or "upside-down" in rules_of(puzzle)
    return {shape: text for shape, text in shapes.items() if is_needed or shape != set("ef")}


def _sign_shapes(signs: str, bars: str) -> Iterator[tuple[Shape, str]]:
    pairs = ["".join(pair) for pair in pairwise(bars)]
    ways = {
        "-": list(bars),
        "+": [f"{bar}|" for bar in bars[1:-1]],
        "=": [*pairs, *(bars[at] + bars[at + 2] for at in range(len(bars) - 2))],
        "≠": [f"{pair}/" for pair in pairs],
    }
    return ((frozenset(way), sign) for sign in signs for way in ways.get(sign, [STROKES[sign]]))


def _digit_shapes(puzzle: Puzzle) -> dict[Shape, str]:
    """What a digit's seven places may show. The card's own shapes win over all others."""
    rules, own = rules_of(puzzle), digit_shapes(puzzle)
    more = {"ef": "1"} if own["1"] == "bc" else {}
    if "new-one" in rules or "free-row" in rules:
        more["bcef"] = "11"
    if "no-tails" in rules:
        more |= {"cdefg": "6", "abcfg": "9"}
    if "sign-digit" in rules:
        more |= {"g": "-", "dg": "=", "ag": "=", "bcg": "+", "efg": "+"}
    return {frozenset(strokes): text for strokes, text in [*more.items(), *((s, d) for d, s in own.items())]}


def _with_one_middle_bar(shapes: dict[Shape, str]) -> dict[Shape, str]:
    """In a room, a digit's middle bar lies on the place of the minus."""
    return {frozenset("-" if name == "g" else name for name in shape): text for shape, text in shapes.items()}


def _seen_from_afar(shapes: Mapping[Shape, str]) -> dict[Shape, str]:
    """Digits are turned round. Of the other symbols, those that look the same from the far side remain."""
    far = {}
    for shape, text in shapes.items():
        if not shape.isdisjoint(_SEVEN):
            far[frozenset("".join(shape).translate(_HALF_TURN))] = text
        elif text in ("", *"-+=x/≠IX1") or text == _RISING:
            far[shape] = text
    return far


@dataclass(frozen=True, slots=True)
class Layout:
    """`indices` has, for each cell, the index in the table of each of its places.

    A screen closes the row up round its empty rooms, leaving `gaps`: within a number, and beside a sign.
    """

    puzzle: Puzzle
    cells: Sequence[TableCell]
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
    row, cells = row_of(puzzle), _cells_of(puzzle)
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
    return Layout(puzzle, cells, indices, _pieces_of(puzzle), gaps, Table(tuple(places), frozenset(filled)))


def _by_cell(step: Change) -> list[tuple[bool, str]]:
    """For each cell that the change takes: whether it is a room, and the strokes that it then shows."""
    if len(step.old) > 1:
        return [(False, strokes) for strokes in _split_digit(step.new_strokes)]
    return [(not step.old, step.new_strokes)]
