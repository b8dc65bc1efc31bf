"""How many lines of symmetry a figure has."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import Stick, ends, stick, turned
from cardforge.base.phrase import phrase
from cardforge.base.values import Flag
from cardforge.puzzles.chance import between
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.lattice import GRIDS, TOLERANCE
from cardforge.puzzles.figures.plane import Linear, centre, congruent, likely_maps, mapped, slid
from cardforge.puzzles.model import Explanation, Hint, Moves, Panel, Picture, Puzzle, Question
from cardforge.puzzles.questions.answers import NumberAnswer, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, design, printed

# How far a drawn line reaches past the figure, in stick lengths.
_OVERHANG = 0.3
# In degrees.
_SAME_LINE = 1.5


class Symmetry(QuestionFamily):
    name = "symmetry"
    ask_keys = (Field("mirror-lines", Flag(), "How many lines of symmetry the figure has."),)

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return NumberAnswer("question.told.lines", "line")

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.mirror",)

    def answer(self, puzzle: Puzzle) -> int:
        return len(_mirror_angles(printed(puzzle)))

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        return replace(picture, has_heads=False)

    def explain(self, puzzle: Puzzle) -> Explanation:
        picture = self.dressed(puzzle, printed(puzzle))
        lines = tuple(_line(picture, angle) for angle in _mirror_angles(picture))
        panel = Panel(phrase("question.mirror-lines.count", n=len(lines)), replace(picture, lines=lines))
        return Explanation(phrase("question.mirror-lines.reason", n=len(lines)), (panel,))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture = self.dressed(puzzle, printed(puzzle))
        angles = _mirror_angles(picture)
        # The upright line is the first that anybody tries.
        first = min(angles, key=lambda angle: (_direction(angle) == "slanting", abs(angle - 90)), default=90)
        step = phrase(f"question.mirror-lines.first.{_direction(first) if angles else 'none'}")
        return (
            Hint(phrase("question.mirror-lines.idea"), picture),
            Hint(phrase("question.mirror-lines.place"), picture),
            Hint(step, replace(picture, lines=(_line(picture, first),))),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        picture = printed(puzzle)
        directions = [_direction(angle) for angle in _mirror_angles(picture)]
        half_turn = congruent(picture.sticks, picture.sticks, [(-1, 0, 0, -1)])
        return {
            "many sticks": 1 + len(picture.sticks) / 12,
            "slanting lines": 1.5 * ("slanting" in directions),
            "looks symmetric, but is not": 2.0 * (half_turn and not directions),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            puzzle = Puzzle(design(chance, criteria, GRIDS).figure(), Moves(), ask=Question("mirror-lines"))
            # Most figures have no line or one, so only some of those are kept.
            yield puzzle if between(chance, 0, 5) <= 2 * self.answer(puzzle) else None


def _mirror_angles(picture: Picture) -> list[float]:
    """The angle of each line of symmetry, clockwise from level. A coin must lie on the line."""
    sticks, (x, y) = picture.sticks, centre(picture.sticks)
    coin = slid([(*picture.coin, *picture.coin)], -x, -y) if picture.coin else []
    angles: list[float] = []
    for linear in filter(_is_reflection, likely_maps(sticks, sticks, mirrors=True)):
        angle = math.degrees(math.atan2(linear[2], linear[0])) / 2 % 180
        is_new = all(_SAME_LINE < abs(angle - other) < 180 - _SAME_LINE for other in angles)
        keeps_coin = all(math.dist(one[:2], mapped([one], linear)[0][:2]) <= TOLERANCE for one in coin)
        if is_new and keeps_coin and congruent(sticks, sticks, [linear]):
            angles.append(angle)
    return sorted(angles)


def _is_reflection(linear: Linear) -> bool:
    return linear[0] * linear[3] < linear[1] * linear[2]


def _direction(angle: float) -> str:
    if abs(angle - 90) < _SAME_LINE:
        return "upright"
    return "slanting" if _SAME_LINE < angle < 180 - _SAME_LINE else "level"


def _line(picture: Picture, angle: float) -> Stick:
    (x, y), (dx, dy) = centre(picture.sticks), turned((1, 0), angle)
    reach = [(u - x) * dx + (v - y) * dy for u, v in ends(picture.sticks)]
    back, on = min(reach) - _OVERHANG, max(reach) + _OVERHANG
    return stick(x + back * dx, y + back * dy, x + on * dx, y + on * dy)
