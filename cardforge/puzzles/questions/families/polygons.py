"""A polygon's sides, angles, parallel sides and name."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import NamedTuple

from cardforge.base.fields import Field
from cardforge.base.geometry import Stick, turned
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.lattice import GRIDS, TOLERANCE, heading
from cardforge.puzzles.figures.network import (
    NEARLY,
    angle_between,
    closed_path,
    corners_of,
    distance_to,
    length_of,
    sides_of,
    turn_at,
)
from cardforge.puzzles.figures.plane import middle
from cardforge.puzzles.figures.polygons import MANY_SIDED, polygon_of, towards
from cardforge.puzzles.model import (
    Explanation,
    Figure,
    Hint,
    Moves,
    Panel,
    Picture,
    Polygon,
    Puzzle,
    Question,
)
from cardforge.puzzles.questions.answers import NumberAnswer, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, Slips, design, printed, question_of
from cardforge.puzzles.questions.names import NAME, QUADRILATERALS, NameAnswer

# In stick lengths: from a side to its label, and the size of an angle's mark.
_LABEL_GAP, _MARK = 0.36, 0.3
_MAX_LISTED = 12
# In degrees: a new card has no angle this near to 90 or 180 without being it, since a pupil couldn't tell.
_PLAINLY = 12
_ANGLES = ("right", "acute", "obtuse")


class Shape(NamedTuple):
    """The polygon as it is printed, clockwise. Each side runs on from the corner of its index."""

    picture: Picture
    corners: Polygon

    @property
    def sides(self) -> list[Stick]:
        return sides_of(self.corners)

    @property
    def lengths(self) -> list[int]:
        return [round(length_of(side)) for side in self.sides]

    @property
    def angles(self) -> list[float]:
        return [180 - turn_at(self.corners[at - 1], side[:2], side[2:]) for at, side in enumerate(self.sides)]

    @property
    def whole_angles(self) -> list[int]:
        """Rounded to add up as a polygon's must, wherever right angles and equal ones can stay so."""
        exact = self.angles
        whole = [90 if _kind_of(angle) == "right" else round(angle) for angle in exact]
        excess = sum(whole) - 180 * (len(whole) - 2)
        step, moved = 1 if excess > 0 else -1, set[int]()
        for value in sorted(set(whole), key=lambda one: step * (exact[whole.index(one)] - one)):
            if 90 not in (value, value - step) and whole.count(value) <= abs(excess):
                moved.add(value)
                excess -= step * whole.count(value)
        return [value - step * (value in moved) for value in whole]

    def corners_that_are(self, kind: str) -> list[int]:
        return [at for at, angle in enumerate(self.angles) if _kind_of(angle) == kind]

    def parallel_pairs(self, in_line_too: bool = False) -> list[tuple[int, int]]:
        sides = self.sides
        return [
            (a, b)
            for a, b in combinations(range(len(sides)), 2)
            if angle_between(sides[a], sides[b]) <= NEARLY
            and (in_line_too or not _are_in_line(sides[a], sides[b]))
        ]

    def with_sides(self, chosen: Iterable[int]) -> Picture:
        """With the sticks of those sides marked."""
        sides, sticks = [self.sides[at] for at in chosen], self.picture.sticks
        on = (
            at for at, one in enumerate(sticks) if any(distance_to(side, middle(one)) < 0.1 for side in sides)
        )
        return replace(self.picture, marked=frozenset(on))

    def with_labels(self, texts: Iterable[object]) -> Picture:
        """With a text outside each side; inside for one at a dent, where there is no room outside."""
        angles = self.angles
        ways = (90 if max(angles[at - 1], angles[at]) > 240 else -90 for at in (*range(1, len(angles)), 0))
        spots = (
            towards(middle(side), heading(side) + way, _LABEL_GAP)
            for side, way in zip(self.sides, ways, strict=True)
        )
        return replace(self.picture, labels=tuple(zip(spots, map(str, texts), strict=False)))

    def marks(self, chosen: Iterable[int]) -> tuple[Polygon, ...]:
        """For each of those corners, a small square if it is right, or else an arc."""
        marks = []
        for at in chosen:
            corner, first, angle = self.corners[at], heading(self.sides[at]), self.angles[at]
            if _kind_of(angle) == "right":
                reach = (_MARK, _MARK * math.sqrt(2), _MARK)
                marks.append(tuple(towards(corner, first + 45 * step, reach[step]) for step in range(3)))
            else:
                radius = _MARK * (1.7 if angle < 50 else 1.15)
                marks.append(tuple(towards(corner, first + angle * step / 12, radius) for step in range(13)))
        return tuple(marks)


def _shape(puzzle: Puzzle) -> Shape:
    """It has no corners where the figure is no polygon."""
    figure = figure_of(puzzle)
    path = closed_path(figure.sticks)
    return Shape(printed(puzzle), tuple(turned(at, figure.tilt) for at in corners_of(path)) if path else ())


def _kind_of(angle: float) -> str:
    if abs(angle - 90) <= NEARLY:
        return "right"
    return "acute" if angle < 90 else "obtuse" if angle < 180 else "reflex"


def _are_in_line(one: Stick, other: Stick) -> bool:
    """Of two parallel sides: whether the way from one to the other runs along them both."""
    joining = (*middle(one), *middle(other))
    off = length_of(joining) * math.sin(math.radians(angle_between(joining, one)))
    is_beyond = length_of(joining) > (length_of(one) + length_of(other)) / 2
    return is_beyond and (angle_between(joining, one) <= NEARLY or off <= 2 * TOLERANCE)


class _PolygonFamily(QuestionFamily):
    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if len(_shape(puzzle).corners) < 3:
            return [Fault(phrase("problem.not_a_polygon"), key="ask")]
        return super().faults(puzzle)

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            figure = _new_polygon(chance, criteria)
            puzzle = figure and Puzzle(figure, Moves(), ask=Question(pick(chance, self.ask_keys).name))
            is_sound = puzzle and not self.faults(puzzle) and _is_plain(_shape(puzzle))
            # Few of the cards should have none of what they ask for.
            yield puzzle if puzzle and is_sound and (self.answer(puzzle) or chance.random() < 0.15) else None


class SidesAndAngles(_PolygonFamily):
    name = "polygon"
    ask_keys = (
        Field("sides", Flag(), "How many sides the polygon has. Sticks in a straight line are one side."),
        *(
            Field(f"{kind}-angles", Flag(), f"How many {kind} angles the polygon has inside it.")
            for kind in _ANGLES
        ),
        Field("parallel-pairs", Flag(), "How many pairs of its sides are parallel, and not in one line."),
    )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        name = question_of(puzzle).name
        things = {"sides": "side", "parallel-pairs": "pair"}.get(name, f"(?:{_asked_kind(puzzle)} )?angle")
        return NumberAnswer(f"question.told.{name}", things)

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (f"questions.{_topic(puzzle)}",)

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        shape, topic = _shape(puzzle), _topic(puzzle)
        if topic == "angles":
            yield phrase("condition.inside_angles")
        elif len(shape.sides) < len(shape.picture.sticks):
            yield phrase("condition.one_side")
        if topic == "parallel" and shape.parallel_pairs() != shape.parallel_pairs(in_line_too=True):
            yield phrase("condition.not_in_line")

    def answer(self, puzzle: Puzzle) -> int:
        shape, topic = _shape(puzzle), _topic(puzzle)
        if topic == "angles":
            return len(shape.corners_that_are(_asked_kind(puzzle)))
        return len(shape.sides if topic == "sides" else shape.parallel_pairs())

    def slips(self, puzzle: Puzzle) -> Slips:
        shape, topic, right = _shape(puzzle), _topic(puzzle), self.answer(puzzle)
        if topic == "sides":
            slips = {"sticks": len(shape.picture.sticks)}
        elif topic == "parallel":
            slips = {
                "parallel_sides": len({side for pair in shape.parallel_pairs() for side in pair}),
                "in_line": len(shape.parallel_pairs(in_line_too=True)),
                "directions": len(_parallel_groups(shape)),
            }
        else:
            kind = _asked_kind(puzzle)
            dents = [360 - angle for angle in shape.angles if angle > 180]
            slips = {
                "outside": right + sum(_kind_of(angle) == kind for angle in dents),
                "reflex": right + len(dents) * (kind == "obtuse"),
                "right_too": right + len(shape.corners_that_are("right")) * (kind != "right"),
                "every_corner": len(shape.corners),
                **{other: count for other in _ANGLES if (count := len(shape.corners_that_are(other)))},
            }
        return ((count, phrase(f"question.polygon.wrong.{why}")) for why, count in slips.items())

    def explain(self, puzzle: Puzzle) -> Explanation:
        shape, topic = _shape(puzzle), _topic(puzzle)
        total = phrase(f"question.told.{question_of(puzzle).name}", n=self.answer(puzzle))
        is_short = len(shape.sides) <= _MAX_LISTED
        if topic == "sides":
            key = "single" if max(shape.lengths) == 1 else "sides" if is_short else "long"
            reason = phrase(f"question.polygon.reason.{key}", lengths=tuple(shape.lengths), total=total)
            return Explanation(reason, (Panel(total, shape.with_labels(range(1, len(shape.sides) + 1))),))
        if topic == "angles":
            kind = _asked_kind(puzzle)
            degrees = tuple(f"{angle}°" for angle in shape.whole_angles)
            found = phrase(f"question.polygon.reason.{kind}", total=total)
            reason = (
                phrase("question.polygon.reason.angles", degrees=degrees, found=found) if is_short else found
            )
            picture = replace(shape.picture, strokes=shape.marks(shape.corners_that_are(kind)))
            return Explanation(reason, (Panel(total, picture),))
        groups = _parallel_groups(shape)
        panels = tuple(
            Panel(
                phrase("question.told.pairs", n=len(pairs)),
                shape.with_sides({side for pair in pairs for side in pair}),
            )
            for pairs in groups[:_MAX_LISTED]
        )
        parts = " + ".join(str(len(pairs)) for pairs in groups)
        return Explanation(
            phrase("question.polygon.reason.parallel", n=len(groups), parts=parts, total=total), panels
        )

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        shape, topic = _shape(puzzle), _topic(puzzle)
        idea = Hint(
            phrase(f"question.polygon.idea.{_asked_kind(puzzle) if topic == 'angles' else topic}"),
            shape.picture,
        )
        if topic == "sides":
            longest = shape.lengths.index(max(shape.lengths))
            place, step = (
                shape.with_sides([longest]),
                phrase("question.polygon.first.sides", n=max(shape.lengths)),
            )
            return idea, Hint(phrase("question.polygon.place.sides"), shape.picture), Hint(step, place)
        where = phrase(f"question.polygon.place.{topic}", n=len(shape.sides))
        if topic == "parallel":
            pairs = shape.parallel_pairs()
            step = phrase(f"question.polygon.first.{'parallel' if pairs else 'no_parallel'}")
            return (
                idea,
                Hint(where, shape.with_sides([0])),
                Hint(step, shape.with_sides(pairs[0] if pairs else [0])),
            )
        first = next(iter(shape.corners_that_are(_asked_kind(puzzle))), shape.angles.index(min(shape.angles)))
        kind = _kind_of(shape.angles[first])
        step = phrase(f"question.polygon.first.{kind}", degrees=shape.whole_angles[first])
        return (
            idea,
            Hint(where, replace(shape.picture, strokes=shape.marks(range(len(shape.corners))))),
            Hint(step, replace(shape.picture, strokes=shape.marks([first]))),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        shape = _shape(puzzle)
        return {
            "counting": {"sides": 0.5, "angles": 1.5, "parallel": 1.5}[_topic(puzzle)] + len(shape.sides) / 4,
            "dents": 1.0 * bool(shape.corners_that_are("reflex")),
            "lying at a slant": 0.5 * _is_slanting(shape),
        }


def _topic(puzzle: Puzzle) -> str:
    name = question_of(puzzle).name
    return "angles" if name.endswith("angles") else name.partition("-")[0]


def _asked_kind(puzzle: Puzzle) -> str:
    return question_of(puzzle).name.partition("-")[0]


def _parallel_groups(shape: Shape) -> list[list[tuple[int, int]]]:
    """The parallel pairs of each direction."""
    groups: list[list[tuple[int, int]]] = []
    for pair in shape.parallel_pairs():
        alike = (
            one for one in groups if angle_between(shape.sides[one[0][0]], shape.sides[pair[0]]) <= 2 * NEARLY
        )
        if (group := next(alike, None)) is None:
            groups.append(group := [])
        group.append(pair)
    return groups


def _is_slanting(shape: Shape) -> bool:
    return all(angle_between(side, (0, 0, 1, 0)) > NEARLY for side in shape.sides)


# The names that are true of a shape too, but say less.
_ALSO = {
    "equilateral-triangle": ("isosceles-triangle",),
    "square": ("rectangle", "rhombus", "parallelogram", "kite"),
    "rectangle": ("parallelogram",),
    "rhombus": ("parallelogram", "kite"),
}


class Names(_PolygonFamily):
    name = "name-shape"
    ask_keys = (
        Field(
            "name", Flag(), "The most exact name of a polygon of up to 10 sides; a triangle's by its sides."
        ),
    )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        shape = _shape(puzzle)
        is_even = len(set(shape.lengths)) == 1
        is_regular = is_even and max(shape.angles) - min(shape.angles) <= 2 * NEARLY
        return NameAnswer("regular" if is_regular else "irregular")

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.name",)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if (sides := len(_shape(puzzle).corners)) > 4 + len(MANY_SIDED):
            return [Fault(phrase("problem.polygon_nameless", n=sides), key="ask")]
        return super().faults(puzzle)

    def conditions(self, puzzle: Puzzle) -> Iterable[Phrase]:
        return [phrase("condition.by_sides" if len(_shape(puzzle).corners) == 3 else "condition.exact_name")]

    def skills(self, puzzle: Puzzle) -> Iterable[str]:
        name = self.answer(puzzle)
        return ["exact-names"] * (name not in ("square", "rectangle")) + ["triangle-names"] * ("-" in name)

    def answer(self, puzzle: Puzzle) -> str:
        shape = _shape(puzzle)
        lengths, pairs = shape.lengths, len(shape.parallel_pairs())
        if len(lengths) == 3:
            return f"{('equilateral', 'isosceles', 'scalene')[len(set(lengths)) - 1]}-triangle"
        if len(lengths) > 4:
            return MANY_SIDED[len(lengths) - 5]
        a, b, c, d = lengths
        if pairs == 2:
            is_right = len(shape.corners_that_are("right")) == 4
            return (
                ("square" if a == b else "rectangle")
                if is_right
                else ("rhombus" if a == b else "parallelogram")
            )
        return "trapezoid" if pairs else "kite" if (a, c) == (b, d) or (b, d) == (c, a) else "quadrilateral"

    def slips(self, puzzle: Puzzle) -> Slips:
        right, sides = self.answer(puzzle), len(_shape(puzzle).corners)
        for name in NAME.near(right):
            has = _sides_named(name)
            if has and has != sides:
                yield name, phrase("question.name.wrong.sides", n=has)
            elif name in ("polygon", "triangle", "quadrilateral", *_ALSO.get(right, ())):
                yield name, phrase("question.name.wrong.inexact")
            elif name.startswith(("right", "acute", "obtuse")):
                yield name, phrase("question.name.wrong.by_angles")
            elif has:
                yield name, phrase("question.name.wrong.not_so", means=phrase(f"question.name.means.{name}"))
            else:
                yield name, phrase("question.name.wrong.no_name")

    def explain(self, puzzle: Puzzle) -> Explanation:
        shape, right = _shape(puzzle), self.answer(puzzle)
        picture = replace(
            shape.with_labels(shape.lengths), strokes=shape.marks(shape.corners_that_are("right"))
        )
        means = phrase(f"question.name.means.{right}")
        reason = phrase("question.name.reason", n=len(shape.sides), lengths=tuple(shape.lengths), means=means)
        return Explanation(reason, (Panel(phrase("question.name.panel"), picture),))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        shape, sides = _shape(puzzle), len(_shape(puzzle).corners)
        place = phrase("question.name.place", n=sides)
        first = phrase(
            "question.name.first",
            n=sides,
            lengths=tuple(shape.lengths),
            pairs=phrase("question.told.parallel-pairs", n=len(shape.parallel_pairs())),
            angles=phrase("question.told.right-angles", n=len(shape.corners_that_are("right"))),
        )
        return (
            Hint(phrase("question.name.idea"), shape.picture),
            Hint(place, shape.with_labels(range(1, sides + 1))),
            Hint(first, shape.with_labels(shape.lengths)),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        shape, right = _shape(puzzle), self.answer(puzzle)
        return {
            "its name": 1.5 if right in ("square", "rectangle") else 2.5 if len(shape.sides) < 7 else 3.5,
            "sides to compare": 0.75 * (len(shape.sides) <= 4 and max(shape.lengths) > 2),
            "dents": 1.5 * bool(shape.corners_that_are("reflex")),
            "lying at a slant": 0.75 * _is_slanting(shape),
        }


def _sides_named(name: str) -> int:
    """0 for a name that doesn't tell."""
    if name in MANY_SIDED:
        return MANY_SIDED.index(name) + 5
    return 3 if name.endswith("triangle") else 4 if name in QUADRILATERALS else 0


def _new_polygon(chance: Random, criteria: Criteria) -> Figure | None:
    """The outline of a design on a grid, or sides and angles by chance; as often as not at a slant."""
    a, b, c, d = (between(chance, 1, 4) for _ in range(4))
    slant = pick(chance, (45, 60, 75, 105, 120))
    many = [between(chance, 1, 2) for _ in range(between(chance, 5, 8))]
    choices: list[tuple[Sequence[int], Sequence[float]]] = [
        ((a + 1, b + 1, c + 1), ()),
        ((a, a, b), ()),
        ((a, b, a, b), (90,)),
        ((a, pick(chance, (a, b)), a, b), (slant,)),
        ((a, a, a, a), (pick(chance, (90, slant)),)),
        ((a, a, b, b), (slant,)),
        ((a + b, c, a, c), ()),
        ((a, b, c, d), (pick(chance, (90, slant)),)),
        (many, pick(chance, ((), (90, 90), (90,)))),
    ]
    figure = None
    with suppress(Fault):
        figure = (
            design(chance, criteria, GRIDS).outline()
            if between(chance, 0, 3) == 0
            else polygon_of(*pick(chance, choices))
        )
    return figure and replace(figure, tilt=pick(chance, (0, 0, 0, 0, 15, 30, 45, 160)))


def _is_plain(shape: Shape) -> bool:
    """Whether the eye can tell each angle's kind, and which sides are parallel."""
    near_misses = [abs(angle - even) for angle in shape.angles for even in (0, 90, 180)]
    near_misses += [angle_between(one, other) for one, other in combinations(shape.sides, 2)]
    has_corners = all(min(angle, abs(180 - angle)) > 2 * _PLAINLY for angle in shape.angles)
    return has_corners and not any(0.5 < miss < _PLAINLY for miss in near_misses)
