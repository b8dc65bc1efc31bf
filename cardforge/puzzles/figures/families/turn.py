"""The start figure, turned."""

from collections.abc import Iterable
from random import Random

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Choice, Number
from cardforge.puzzles.family import NumberField, WordOr
from cardforge.puzzles.figures.copy_goal import CopyingFamily, facings
from cardforge.puzzles.figures.family import figure_of, goal_of
from cardforge.puzzles.figures.plane import Sticks, congruent, likely_maps, mapped, rotation
from cardforge.puzzles.figures.symmetry import canonical_form
from cardforge.puzzles.model import Figure, Goal, Moves, Puzzle

_NAMED = {0: "whole", 90: "quarter", 180: "half", 270: "quarter_back"}
_ANY_ANGLE = 0.3
_UNTURNED = [rotation(0)]


def _angle(puzzle: Puzzle) -> float | None:
    """The angle from 0 to 360; None for `any` and `any-way`."""
    value = goal_of(puzzle).value
    return value % 360 if isinstance(value, int | float) else None


def _may_flip(puzzle: Puzzle) -> bool:
    return goal_of(puzzle).value == "any-way"


class Turn(CopyingFamily):
    name = "turn"
    goal_keys = (
        NumberField(
            name,
            WordOr(Choice(("any", "any-way")), Number(-360, 360)),
            "Make the start figure, turned clockwise by so many degrees; `any` is any turn that shows, "
            "and `any-way` any turn or flip that does.",
            first=180,
            step=30,
        ),
    )

    def images(self, puzzle: Puzzle) -> Iterable[Sticks]:
        start, angle = figure_of(puzzle).sticks, _angle(puzzle)
        if angle is not None:
            return [tuple(mapped(start, rotation(angle)))]
        turned = facings(start, figure_of(puzzle), mirrors=_may_flip(puzzle))
        return (image for image in turned if not congruent(start, image, _UNTURNED))

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        start, angle = figure_of(puzzle).sticks, _angle(puzzle)
        if angle is not None and congruent(start, sticks, [rotation(angle)]):
            return None
        if congruent(start, sticks, _UNTURNED):
            return phrase("figure.wrong.unturned")
        if congruent(start, sticks, likely_maps(start, sticks, mirrors=_may_flip(puzzle))):
            return None if angle is None else phrase("figure.wrong.facing")
        if congruent(start, sticks, likely_maps(start, sticks, mirrors=True)):
            return phrase("figure.wrong.mirrored")
        return phrase("figure.wrong.other_figure")

    def skills(self, puzzle: Puzzle) -> tuple[str, ...]:
        return () if goal_of(puzzle).value in (90, 180, 270) else ("any-angle",)

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        angle = _angle(puzzle)
        if angle is None:
            return phrase(f"figure.turn.{goal_of(puzzle).value}", action=action)
        if angle in _NAMED:
            return phrase(f"figure.turn.{_NAMED[int(angle)]}", action=action)
        way = "clockwise" if angle < 180 else "back"
        return phrase(f"figure.turn.{way}", action=action, degrees=float(min(angle, 360 - angle)))

    def identity(self, puzzle: Puzzle) -> object:
        if _angle(puzzle) is None:
            return canonical_form(figure_of(puzzle)), puzzle.goal
        return super().identity(puzzle)

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        return [
            goal for goal in self.goals_for(figure_of(puzzle), puzzle.moves) if goal.value != _angle(puzzle)
        ]

    def goals_to_try(self, chance: Random, figure: Figure, moves: Moves) -> list[Goal]:
        # A half turn is the easiest to picture.
        return self.goals_for(figure, moves)[: None if chance.random() < _ANY_ANGLE else 1]

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        angles = (180, 60, 120, 240, 300) if figure.grid == "triangle" else (180, 90, 270)
        return [Goal(self.name, angle) for angle in angles]
