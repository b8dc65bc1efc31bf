"""Hints towards one result: an idea, a place, a first move, and the rest."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from cardforge.base.geometry import Box, Point, Stick, bounds, ends, turned
from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.figures.family import FigureFamily, figure_of, missing, printed
from cardforge.puzzles.figures.lattice import heading
from cardforge.puzzles.figures.plane import Sticks, middle, overlapping, touch
from cardforge.puzzles.model import Figure, Hint, Puzzle

# As printed, by the nearest multiple of 45 degrees.
_LEANS = ("flat", "slanting", "upright", "slanting")
# A point this far past the figure's box is outside it.
_BEYOND = 0.2
_MAX_PARTS_NAMED = 4


def hints(family: FigureFamily, puzzle: Puzzle, result: Sticks) -> Iterator[Hint]:
    """From the gentlest hint to the one that gives the result away; none if no stick changes."""
    start = figure_of(puzzle)
    taken, laid = missing(start.sticks, result), missing(result, start.sticks)
    if not (taken or laid):
        return
    cells, compass = family.cells(puzzle, start.sticks), _Compass(start)
    old, new = [start.sticks[index] for index in taken], [result[index] for index in laid]
    yield Hint(family.idea(puzzle, result), printed(start, start.sticks, cells=cells))
    if landmark := family.landmark(puzzle, result):
        what, outlines = landmark
        where = compass.around([corner for outline in outlines for corner in outline])
        words = phrase("figure.hint.landmark", what=what, where=where)
        yield Hint(words, printed(start, start.sticks, outlines=outlines, cells=cells))
    else:
        yield Hint(
            _where_to_look(compass, start.sticks, old or new), printed(start, start.sticks, cells=cells)
        )
    take, lay = _first_move(start.sticks, old, new)
    which = take and phrase(f"figure.hint.{compass.lean(take)}", where=compass.at(middle(take)))
    there = lay and phrase(f"figure.hint.lay_{compass.lean(lay)}", where=compass.at(middle(lay)))
    marked = [start.sticks.index(take)] if take else []
    if take and lay and len(old) + len(new) == 2:
        # One move is the whole answer, so it is told in two halves.
        yield Hint(
            phrase("figure.hint.take", which=which or ""), printed(start, start.sticks, marked, cells=cells)
        )
        yield Hint(
            phrase("figure.hint.lay", there=there or ""),
            printed(start, start.sticks, marked, cells=cells, lines=new),
        )
        return
    key = "move" if take and lay else "take" if take else "add"
    words = phrase(f"figure.hint.{key}", which=which or "", there=there or "")
    if take and lay and overlapping([take, lay]):
        words = phrase("figure.hint.slide", which=which or "", way=compass.way(middle(take), middle(lay)))
    yield Hint(words, printed(start, start.sticks, marked, cells=cells, lines=[lay] if lay else []))
    if len(old) + len(new) > 1:
        key = "move" if old and new else "take" if old else "add"
        key = key if max(len(compass.parts(some)) for some in (old, new)) <= _MAX_PARTS_NAMED else "many"
        words = phrase(
            f"figure.hint.all_{key}",
            n=max(len(old), len(new)),
            taken=compass.parts(old),
            laid=compass.parts(new),
        )
        yield Hint(words, printed(start, start.sticks, taken, cells=cells, lines=new))


def _where_to_look(compass: "_Compass", start: Sticks, changed: list[Stick]) -> Phrase:
    """The parts that change; where they are many, a part that doesn't, or else the first of them."""
    busy = compass.parts(changed)
    if len(busy) <= 2:
        return phrase("figure.hint.look", where=busy)
    calm = Counter(part for one in start if (part := compass.part(middle(one))) not in busy)
    if calm and changed[0] in start:
        return phrase("figure.hint.leave", where=calm.most_common(1)[0][0])
    return phrase("figure.hint.look_first", where=busy[0])


def _first_move(start: Sticks, old: list[Stick], new: list[Stick]) -> tuple[Stick | None, Stick | None]:
    """A slide, or else the place that touches most sticks that stay, with the nearest stick that goes."""
    if slides := [(take, lay) for take in old for lay in new if overlapping([take, lay])]:
        return slides[0]
    staying = [one for one in start if one not in old]
    lay = max(new, key=lambda place: sum(touch(place, one) for one in staying), default=None)
    take = min(old, key=lambda one: round(math.dist(middle(one), middle(lay or one)), 3), default=None)
    return take, lay


class _Compass:
    """Names for the parts of a figure as it is printed, such as its top left."""

    def __init__(self, start: Figure) -> None:
        self.tilt = start.tilt
        self.box: Box = bounds(turned(end, start.tilt) for end in ends(start.sticks))

    def lean(self, one: Stick) -> str:
        angle = (heading(one) + self.tilt) % 180
        return "slanting" if 15 < angle % 90 < 75 else _LEANS[round(angle / 45) % 4]

    def at(self, point: Point) -> Phrase:
        """The words for where a point is, in the figure or beyond it."""
        (x, y), box = turned(point, self.tilt), self.box.inset(-_BEYOND)
        part = self.part(point)
        if not (box.x <= x <= box.right and box.y <= y <= box.bottom):
            return phrase("figure.hint.beyond", part=part)
        return phrase("figure.hint.in" if part.key.endswith("middle") else "figure.hint.at", part=part)

    def around(self, corners: Sequence[Point]) -> Phrase:
        """Where a shape with these corners lies."""
        box = bounds(turned(corner, self.tilt) for corner in corners)
        if all(abs(one - other) < _BEYOND for one, other in zip(box, self.box, strict=True)):
            return phrase("figure.hint.whole")
        return self.at(bounds(corners).centre)

    def way(self, here: Point, there: Point) -> Phrase:
        x, y = turned((there[0] - here[0], there[1] - here[1]), self.tilt)
        return phrase(
            f"figure.hint.way.{('left', 'right')[x > 0] if abs(x) > abs(y) else ('up', 'down')[y > 0]}"
        )

    def parts(self, sticks: Sequence[Stick]) -> tuple[Phrase, ...] | str:
        return tuple(dict.fromkeys(self.part(middle(one)) for one in sticks)) or ""

    def part(self, point: Point) -> Phrase:
        (x, y), box = turned(point, self.tilt), self.box
        row = _third(y - box.centre[1], box.height, "top", "bottom")
        column = _third(x - box.centre[0], box.width, "left", "right")
        return phrase(f"figure.hint.part.{'_'.join(filter(None, (row, column))) or 'middle'}")


def _third(offset: float, extent: float, low: str, high: str) -> str:
    return "" if abs(offset) <= extent / 6 + 0.01 else low if offset < 0 else high
