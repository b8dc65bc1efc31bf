"""How many sticks a figure has."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import phrase
from cardforge.base.values import Flag
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.lattice import GRIDS, heading
from cardforge.puzzles.model import Explanation, Hint, Moves, Panel, Puzzle, Question
from cardforge.puzzles.questions.answers import NUMBER, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, design, printed

# In degrees.
_NEARLY = 3


class CountSticks(QuestionFamily):
    name = "count-sticks"
    ask_keys = (Field("sticks", Flag(), "How many sticks the figure has."),)

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return NUMBER

    def answer(self, puzzle: Puzzle) -> int:
        return len(figure_of(puzzle).sticks)

    def explain(self, puzzle: Puzzle) -> Explanation:
        panels, total = _by_direction(puzzle), phrase("common.sticks", n=self.answer(puzzle))
        parts = " + ".join(str(len(panel.picture.marked)) for panel in panels)
        key = "reason" if len(panels) > 1 else "one_direction"
        return Explanation(phrase(f"question.sticks.{key}", parts=parts, total=total), panels)

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture, first = printed(puzzle), _by_direction(puzzle)[0]
        return (
            Hint(phrase("question.sticks.idea"), picture),
            Hint(phrase("question.sticks.place"), first.picture),
            Hint(phrase("question.sticks.first", sticks=first.caption), first.picture),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        return {
            "counting": self.answer(puzzle) / 8,
            "slanting sticks": 0.5 * (len(_by_direction(puzzle)) > 2),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            figure = design(chance, criteria, GRIDS).figure()
            suits = 4 < len(figure.sticks) <= (criteria.largest_number or len(figure.sticks))
            yield Puzzle(figure, Moves(), ask=Question("sticks")) if suits else None


def _by_direction(puzzle: Puzzle) -> tuple[Panel, ...]:
    picture = printed(puzzle)
    groups: dict[str, set[int]] = {name: set() for name in ("level", "upright", "rising", "falling")}
    for index, one in enumerate(picture.sticks):
        angle = (heading(one) + _NEARLY) % 180 - _NEARLY
        slant = "upright" if abs(angle - 90) < _NEARLY else "falling" if angle < 90 else "rising"
        groups["level" if angle < _NEARLY else slant].add(index)
    return tuple(
        Panel(phrase(f"question.sticks.{name}", n=len(group)), replace(picture, marked=frozenset(group)))
        for name, group in groups.items()
        if group
    )
