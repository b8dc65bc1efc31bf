"""The goal of a figure that is its own mirror image in a line that the card shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random

from cardforge.base.fields import Custom, Field, Report
from cardforge.base.geometry import Stick, bounds, ends, stick
from cardforge.base.phrase import Phrase, Value, phrase
from cardforge.base.problems import Fault
from cardforge.base.tree import Node, pairs_in
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.candidates import Design, GeneratedFamily
from cardforge.puzzles.figures.congruence import canonical_form
from cardforge.puzzles.figures.family import figure_of, goal_of, printed
from cardforge.puzzles.figures.figure_parser import COORDINATE
from cardforge.puzzles.figures.lattice import Lattice, on_lattice
from cardforge.puzzles.figures.plane import Finder, Sticks, centre, overlapping, same_place, slid, tidy
from cardforge.puzzles.model import Explanation, Figure, Goal, Line, Moves, Picture, Proof, Puzzle

# In stick lengths: how far the drawn line reaches past the figure, and how far from it the line may lie.
_OVERHANG, _FARTHEST = 0.45, 10
# The least and most sticks that a new card leaves without a twin.
_LONELY = {"easy": (1, 3), "medium": (3, 5), "hard": (5, 10), None: (2, 6)}
_MAX_NEW_STICKS = 22
# A stick and its image, or one that is its own.
_Twins = tuple[Stick, ...]


def _read_line(node: Node, report: Report, name: str) -> Line | None:
    pairs = pairs_in(node) or []
    axis = pairs[0][0].text.lower() if len(pairs) == 1 else ""
    if axis not in ("x", "y"):
        report.error(node, phrase("problem.mirror_line_form"))
        return None
    at = COORDINATE.read(pairs[0][1], report, axis)
    return None if at is None else Line(axis, at)


LINE = Custom(
    _read_line,
    {"type": "object", "propertyNames": {"enum": ["x", "y"]}, "additionalProperties": COORDINATE.schema()},
)


def _given_line(puzzle: Puzzle) -> Line:
    line = goal_of(puzzle).value
    assert isinstance(line, Line)
    return line


def _image(line: Line, one: Stick) -> Stick:
    x, y, u, v = one
    return (
        stick(2 * line.at - x, y, 2 * line.at - u, v)
        if line.axis == "x"
        else stick(x, 2 * line.at - y, u, 2 * line.at - v)
    )


def _exact_line(puzzle: Puzzle) -> Line | None:
    """The line without its rounding; None where the image of the figure's grid is not that grid."""
    line, placed = _given_line(puzzle), on_lattice(figure_of(puzzle))
    if placed is None:
        return line
    first = figure_of(puzzle).sticks[0]
    edges = placed[0].edges([_image(line, first)])
    if edges is None:
        return None
    axis = "xy".index(line.axis)
    return Line(line.axis, centre([first, placed[0].stick(edges[0])])[axis])


def _line(puzzle: Puzzle) -> Line:
    return _exact_line(puzzle) or _given_line(puzzle)


def _sorted_out(line: Line, sticks: Sticks) -> tuple[list[Stick], list[_Twins]]:
    """The sticks that have no twin, and the others with theirs."""
    finder, lonely, matched = Finder(sticks), [], list[_Twins]()
    for index, one in enumerate(sticks):
        twin = finder.index(_image(line, one))
        if twin is None:
            lonely.append(one)
        elif twin >= index:
            matched.append((one,) if twin == index else (one, sticks[twin]))
    return lonely, matched


class MirrorLine(GeneratedFamily):
    name = "mirror-line"
    rule_points = ("figures.mirror_line",)
    shows_grid = True
    goal_keys = (
        Field(
            name,
            LINE,
            "Make the figure its own mirror image in the line {x: 3} or {y: 3}, placed as a coin is.",
            mistaken=("symmetry", "symmetric", "symmetrical", "line"),
        ),
    )

    def is_anchored(self, puzzle: Puzzle) -> bool:
        return True

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        line, start = _line(puzzle), figure_of(puzzle).sticks
        lonely, _ = _sorted_out(line, sticks)
        laid = [one for one in sticks if one not in start]
        if lonely and len(laid) > 1 and _is_slid_copy(line, laid, start):
            return phrase("figure.mirror-line.copied")
        return phrase("figure.mirror-line.lonely", n=len(lonely)) if lonely else None

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        """A lonely stick is taken or gets its twin. Moves that are left over take and lay whole twins."""
        start, line, moves = figure_of(puzzle), _line(puzzle), puzzle.moves
        lonely, matched = _sorted_out(line, start.sticks)
        grid = _NewPlaces(start, line, budget)
        for count in range(max(0, len(lonely) - moves.laid), min(len(lonely), moves.taken) + 1):
            to_take, to_lay = moves.taken - count, moves.laid - len(lonely) + count
            if (
                next(_choices(matched, to_take, budget), None) is None
                or next(grid.additions(to_lay), None) is None
            ):
                continue
            for kept in combinations(lonely, len(lonely) - count):
                budget.spend(10 * len(kept))
                completed = [*kept, *(grid.twin(one) for one in kept)]
                for taken in _choices(matched, to_take, budget):
                    staying = [one for twins in matched for one in twins if one not in taken]
                    for new in grid.additions(to_lay):
                        result = tuple(sorted((*completed, *staying, *new)))
                        budget.spend(len(result) * (1 if grid.is_whole else len(result)) + 5)
                        if result and (grid.is_whole or not overlapping(result)):
                            yield result

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        return phrase("figure.mirror-line.task", action=action)

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        start, line = figure_of(puzzle), _line(puzzle)
        box = bounds(ends(start.sticks)).inset(-_OVERHANG)
        drawn = (
            (line.at, box.y, line.at, box.bottom)
            if line.axis == "x"
            else (box.x, line.at, box.right, line.at)
        )
        return replace(picture, mirror=printed(start, (), lines=[drawn]).lines[0], has_heads=False)

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        lonely, _ = _sorted_out(_line(puzzle), figure_of(puzzle).sticks)
        return phrase("figure.mirror-line.idea", n=len(lonely))

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation:
        _, matched = _sorted_out(_line(puzzle), result)
        single = sum(len(twins) == 1 for twins in matched)
        pairs = phrase("figure.mirror-line.pairs", n=len(matched) - single)
        return Explanation(phrase("figure.mirror-line.reason", pairs=pairs, n=single))

    def goal_faults(self, puzzle: Puzzle) -> Iterator[Fault]:
        line, box = _given_line(puzzle), bounds(ends(figure_of(puzzle).sticks))
        low, high = (box.x, box.right) if line.axis == "x" else (box.y, box.bottom)
        values: dict[str, Value] = {"axis": line.axis, "low": round(low, 2), "high": round(high, 2)}
        if not low - _FARTHEST <= line.at <= high + _FARTHEST:
            yield Fault(phrase("problem.mirror_line_far", **values), key="goal")
        elif _exact_line(puzzle) is None:
            yield Fault(phrase("problem.mirror_line_off_grid", **values), key="goal")

    def identity(self, puzzle: Puzzle) -> object:
        start, line = figure_of(puzzle), _line(puzzle)
        x, y = centre(start.sticks)
        on_it = tuple((line.at, y + step) if line.axis == "x" else (x + step, line.at) for step in (-1, 1))
        return canonical_form(start, marks=on_it), self.name

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        start = figure_of(puzzle)
        return {"a known result": -0.5, "slanting sticks": 0.5 * (start.grid != "square")}

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        return []

    def obstacle(self, puzzle: Puzzle) -> Phrase | None:
        lonely, _ = _sorted_out(_line(puzzle), figure_of(puzzle).sticks)
        too_many = len(lonely) > puzzle.moves.taken + puzzle.moves.laid
        return phrase("figure.mirror-line.too_many", n=len(lonely)) if too_many else None

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        """None are suggested: where the line goes is the author's idea."""
        return []

    def design(self, chance: Random, sticks: int) -> Figure:
        return Design(chance, pick(chance, ("square", "square", "triangle"))).grow(sticks, False).figure()

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        """A design and its image, less some sticks of the image."""
        while True:
            most = criteria.most_sticks or _MAX_NEW_STICKS
            half = self.design(chance, min(between(chance, 5, 11), most // 2 + 1))
            box, axis = bounds(ends(half.sticks)), pick(chance, "xxy")
            line = Line(axis, round(box.right if axis == "x" else box.bottom, 2))
            exact = Line(axis, box.right if axis == "x" else box.bottom)
            twins = [_image(exact, one) for one in _sorted_out(exact, half.sticks)[0]]
            count = 2 * criteria.moves if criteria.moves else between(chance, *_LONELY[criteria.level])
            if count > len(twins) or len(half.sticks) + len(twins) - count * bool(criteria.moves) > most:
                yield None
                continue
            for _ in range(count):
                # Those far from the line go first, so that what is left hangs together.
                twins.sort(key=lambda one: centre([one])["xy".index(axis)] + chance.random())
                twins.pop()
            moves = Moves(move=criteria.moves) if criteria.moves else Moves(add=count)
            yield Puzzle(replace(half, sticks=tidy([*half.sticks, *twins])), moves, Goal(self.name, line))


def _is_slid_copy(line: Line, laid: Sequence[Stick], start: Sticks) -> bool:
    """Whether the laid sticks repeat a part of the start, moved across the line and not flipped."""
    finder, axis = Finder(start), "xy".index(line.axis)
    shifts = {
        one[axis] - laid[0][axis] for one in start if (one[axis] - line.at) * (laid[0][axis] - line.at) <= 0
    }
    copies = (slid(laid, shift * (1 - axis), shift * axis) for shift in shifts)
    is_flipped = all(finder.index(_image(line, one)) is not None for one in laid)
    return not is_flipped and any(all(finder.index(one) is not None for one in copy) for copy in copies)


def _choices(matched: Sequence[_Twins], sticks: int, budget: Budget) -> Iterator[set[Stick]]:
    """Each way to take so many sticks as whole twins."""
    singles, pairs = ([twins for twins in matched if len(twins) == size] for size in (1, 2))
    for count in range(min(sticks // 2, len(pairs)) + 1):
        for some in combinations(singles, sticks - 2 * count):
            for others in combinations(pairs, count):
                budget.spend(5 + 2 * len(matched))
                yield {one for twins in (*some, *others) for one in twins}
    budget.spend(5)


class _NewPlaces:
    """The grid's places that neither the start nor its image holds, as twins; none off a grid."""

    def __init__(self, start: Figure, line: Line, budget: Budget) -> None:
        placed = on_lattice(start)
        self._lattice: Lattice | None = placed[0] if placed else None
        self._line, self._budget = line, budget
        self.is_whole = bool(placed and not start.half_steps)
        self._held = [*start.sticks, *map(self.twin, start.sticks)]
        self._known: dict[Stick, list[_Twins]] = {}

    def twin(self, one: Stick) -> Stick:
        image = _image(self._line, one)
        edges = self._lattice and self._lattice.edges([image])
        return self._lattice.stick(edges[0]) if self._lattice and edges else image

    def additions(self, sticks: int) -> Iterator[_Twins]:
        """Each set of so many sticks, in twins, whose every piece touches the start or its image."""
        rim = [*dict.fromkeys(twins for one in self._held for twins in self._touching(one))] if sticks else []
        return self._grown(sticks, rim, set(rim))

    def _grown(self, sticks: int, rim: list[_Twins], seen: set[_Twins]) -> Iterator[_Twins]:
        """A place that was passed over is never offered again, so each set comes once."""
        self._budget.spend(5 + len(seen) // 4)
        if not sticks:
            yield ()
        for at, twins in enumerate(rim if sticks else ()):
            if len(twins) <= sticks:
                more = [one for one in self._touching(twins[0]) if one not in seen]
                for rest in self._grown(sticks - len(twins), rim[at + 1 :] + more, seen.union(more)):
                    yield (*twins, *rest)

    def _touching(self, one: Stick) -> list[_Twins]:
        if one not in self._known and (lattice := self._lattice):
            self._budget.spend(100 + 10 * len(self._held))
            nodes = [node for edge in lattice.edges([one]) or () for node in lattice.nodes(edge)]
            edges = [
                (a - back[0], b - back[1], way)
                for a, b in nodes
                for way in lattice.directions
                for back in lattice.nodes((0, 0, way))
            ]
            free = (
                place
                for place in lattice.sticks(edges)
                if not any(same_place(place, held) for held in self._held)
            )
            self._known[one] = [*dict.fromkeys(tuple(sorted({place, self.twin(place)})) for place in free)]
        return self._known.get(one, [])
