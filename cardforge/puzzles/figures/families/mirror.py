"""The mirror image of the start figure, as it is printed."""

from collections.abc import Iterable
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Choice
from cardforge.puzzles.figures.copy_goal import CopyingFamily
from cardforge.puzzles.figures.family import figure_of, goal_of
from cardforge.puzzles.figures.plane import Linear, Sticks, congruent, likely_maps, mapped, reflection
from cardforge.puzzles.model import Figure, Goal, Moves, Puzzle

# The angle of the mirror on the card.
_AXES = {"left-right": 90, "top-bottom": 0, "rising": -45, "falling": 45}


def _flip(puzzle: Puzzle) -> Linear:
    return reflection(_AXES[str(goal_of(puzzle).value)] - figure_of(puzzle).tilt)


class Mirror(CopyingFamily):
    name = "mirror"
    goal_keys = (
        Field(
            name,
            Choice(_AXES),
            "Make the mirror image of the figure as it is printed; `rising` and `falling` are the diagonals.",
        ),
    )

    def images(self, puzzle: Puzzle) -> Iterable[Sticks]:
        return [tuple(mapped(figure_of(puzzle).sticks, _flip(puzzle)))]

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        start = figure_of(puzzle).sticks
        if congruent(start, sticks, [_flip(puzzle)]):
            return None
        alike = congruent(start, sticks, likely_maps(start, sticks, mirrors=True))
        return phrase("figure.wrong.facing" if alike else "figure.wrong.other_figure")

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        return phrase(f"figure.mirror.{goal_of(puzzle).value}", action=action)

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        return [goal for goal in self.goals_for(figure_of(puzzle), puzzle.moves) if goal != puzzle.goal]

    def goals_to_try(self, chance: Random, figure: Figure, moves: Moves) -> list[Goal]:
        # A diagonal mirror is hard to picture, and takes a triangle figure off its grid.
        return self.goals_for(figure, moves)[:2]

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        return [Goal(self.name, axis) for axis in _AXES]
