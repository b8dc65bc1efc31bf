"""A given figure, or the start again, facing any way; perhaps with a coin left outside it."""

from collections.abc import Iterable, Iterator
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Choice, Flag
from cardforge.puzzles.family import WordOr
from cardforge.puzzles.figures.copy_goal import CopyingFamily, facings
from cardforge.puzzles.figures.designs import Design
from cardforge.puzzles.figures.family import figure_of, goal_of
from cardforge.puzzles.figures.figure_parser import FIGURE
from cardforge.puzzles.figures.plane import Sticks, congruent, depth_in_hull, likely_maps
from cardforge.puzzles.figures.symmetry import canonical_form
from cardforge.puzzles.model import Figure, Goal, Moves, Puzzle

# A coin that is given to two decimals, and lies this near to an edge, is on it.
_ON_THE_EDGE = 0.01


def _model(puzzle: Puzzle) -> Sticks:
    value = goal_of(puzzle).value
    return (value if isinstance(value, Figure) else figure_of(puzzle)).sticks


def _coin(puzzle: Puzzle) -> Phrase:
    return phrase(f"figure.coin.{figure_of(puzzle).coin_look}")


class Shape(CopyingFamily):
    name = "shape"
    goal_keys = (
        Field(
            name,
            WordOr(Choice(("same",)), FIGURE),
            "Make this figure, facing any way; `same` is the start figure.",
        ),
        Field("coin", Choice(("outside",)), "Where the card's coin must end up."),
        Field("hidden", Flag(), "The card doesn't show the figure: its `text` says what to make."),
    )

    def images(self, puzzle: Puzzle) -> Iterable[Sticks]:
        return facings(_model(puzzle), figure_of(puzzle), mirrors=True)

    def is_anchored(self, puzzle: Puzzle) -> bool:
        return goal_of(puzzle).option("coin") is not None

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        model, coin = _model(puzzle), figure_of(puzzle).coin
        if not congruent(model, sticks, likely_maps(model, sticks, mirrors=True)):
            return phrase("figure.wrong.other_figure")
        if coin and self.is_anchored(puzzle) and depth_in_hull(coin, sticks) > -_ON_THE_EDGE:
            return phrase("figure.wrong.coin", coin=_coin(puzzle))
        return None

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        goal = goal_of(puzzle)
        which = (
            "same" if not isinstance(goal.value, Figure) else "hidden" if goal.option("hidden") else "shown"
        )
        return phrase(
            f"figure.shape.{which}{'_coin' if self.is_anchored(puzzle) else ''}",
            action=action,
            coin=_coin(puzzle),
        )

    def goal_faults(self, puzzle: Puzzle) -> Iterator[Fault]:
        if self.is_anchored(puzzle) and figure_of(puzzle).coin is None:
            yield Fault(phrase("problem.goal_without_coin"), key="goal")

    def identity(self, puzzle: Puzzle) -> object:
        goal = goal_of(puzzle)
        return (
            canonical_form(figure_of(puzzle)),
            canonical_form(goal.value) if isinstance(goal.value, Figure) else None,
            goal.options,
        )

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        return []

    def goals_to_try(self, chance: Random, figure: Figure, moves: Moves) -> list[Goal]:
        others = (Design(chance, figure.grid).grow(len(figure.sticks)).figure() for _ in range(4))
        return [Goal(self.name, other) for other in others if len(other.sticks) == len(figure.sticks)]

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        return [Goal(self.name, "same", (("coin", "outside"),))] if figure.coin else []
