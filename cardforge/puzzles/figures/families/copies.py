"""Goals that ask for a given figure: the start turned, its mirror image, or another shape."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Choice, Flag, Number
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.chance import pick
from cardforge.puzzles.family import NumberField, WordOr
from cardforge.puzzles.figures.candidates import Design, GeneratedFamily
from cardforge.puzzles.figures.congruence import canonical_form, placings
from cardforge.puzzles.figures.family import figure_of, goal_of, missing, printed, sticks_left
from cardforge.puzzles.figures.figure_parser import FIGURE
from cardforge.puzzles.figures.lattice import GRIDS, ROW_HEIGHT, TOLERANCE, on_lattice
from cardforge.puzzles.figures.plane import (
    Finder,
    Linear,
    Sticks,
    congruent,
    depth_in_hull,
    is_listed,
    likely_maps,
    mapped,
    overlapping,
    parallel_maps,
    reflection,
    rotation,
)
from cardforge.puzzles.model import Figure, Goal, Grid, Moves, Picture, Proof, Puzzle

_WITH_LIMBS = 0.4
_IN_PLACE = 0.1
_SHIFT_THAT_SHOWS = 0.2
_GRID_LINES: dict[Grid, Sticks] = {
    "square": ((0, 0, 1, 0), (0, 0, 0, 1)),
    "triangle": ((0, 0, 1, 0), (0, 0, 0.5, ROW_HEIGHT), (0, 0, -0.5, ROW_HEIGHT)),
    "free": (),
}


def _facings(model: Sticks, start: Figure, mirrors: bool) -> Iterator[Sticks]:
    """The images of the model that line up with the start's grid, or else with one of its sticks."""
    lines = _GRID_LINES[start.grid] or start.sticks
    return (tuple(mapped(model, linear)) for linear in parallel_maps(model, lines, mirrors))


class CopyingFamily(GeneratedFamily):
    may_leave_grid = False

    @abstractmethod
    def images(self, puzzle: Puzzle) -> Iterable[Sticks]:
        """The wanted figure, anywhere, facing each way in which a listed result could."""

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        start = figure_of(puzzle)
        exact = on_lattice(start) is not None
        seen: set[Sticks] = set()
        finders: dict[frozenset[object], list[Finder]] = {}
        for image in self.images(puzzle):
            if len(image) != sticks_left(puzzle):
                return
            budget.spend(100 + len(image) * len(start.sticks) // (2 if exact else 1))
            for result in placings(start, image, puzzle.moves.taken):
                budget.spend(20 * len(image))
                if result in seen or not is_listed(start.sticks, result):
                    continue
                seen.add(result)
                # Off the grid, two ways to reach one result spell its laid sticks a little differently.
                alike = finders.setdefault(frozenset(start.sticks).intersection(result), [])
                if any(finder.matches(result, 2 * TOLERANCE) for finder in alike):
                    continue
                alike.append(Finder(result))
                if not self.is_anchored(puzzle) or self.flaw(puzzle, result) is None:
                    yield result

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        start = figure_of(puzzle)
        taken = [start.sticks[index] for index in missing(start.sticks, result)]
        laid = [result[index] for index in missing(result, start.sticks)]
        if any(overlapping([one, other]) for one in taken for other in laid):
            return phrase("figure.idea.slide")
        old, new = (bounds(ends(printed(start, some).sticks)) for some in (start.sticks, result))
        (x, y), (u, v) = old.centre, new.centre
        ways = (("left", "right")[u > x], abs(u - x)), (("up", "down")[v > y], abs(v - y))
        shift = tuple(phrase(f"figure.idea.way.{way}") for way, far in ways if far > _SHIFT_THAT_SHOWS)
        kept = phrase("figure.idea.kept", n=len(start.sticks) - len(taken))
        if shift:
            return phrase("figure.idea.shifted", kept=kept, shift=shift)
        is_in_place = all(abs(one - other) < _IN_PLACE for one, other in zip(old, new, strict=True))
        return phrase("figure.idea.in_place", kept=kept) if is_in_place else kept

    def design(self, chance: Random, sticks: int) -> Figure:
        design = Design(chance, pick(chance, GRIDS))
        with_limbs = chance.random() < _WITH_LIMBS
        return (design.grow(sticks - 2).add_limbs(sticks) if with_limbs else design.grow(sticks)).figure()

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return {"a known result": -0.5}

    def identity(self, puzzle: Puzzle) -> object:
        return canonical_form(figure_of(puzzle), *self.images(puzzle))

    def obstacle(self, puzzle: Puzzle) -> Phrase | None:
        needed = len(next(iter(self.images(puzzle)), figure_of(puzzle).sticks))
        if needed == sticks_left(puzzle):
            return None
        return phrase("figure.advice.other_size", n=needed, left=sticks_left(puzzle))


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
        turned = _facings(start, figure_of(puzzle), mirrors=_may_flip(puzzle))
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

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        is_odd = (_angle(puzzle) or 0) % 90 > 0
        return {**super().difficulty(puzzle, proof), "an angle that is hard to picture": 1.5 * is_odd}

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

    def obstacle(self, puzzle: Puzzle) -> Phrase | None:
        obstacle = super().obstacle(puzzle)
        wants_other_half = obstacle and puzzle.moves.add > puzzle.moves.remove
        return phrase("figure.advice.other_half", why=obstacle or "") if wants_other_half else obstacle

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        return replace(picture, has_heads=False)

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        return [goal for goal in self.goals_for(figure_of(puzzle), puzzle.moves) if goal != puzzle.goal]

    def goals_to_try(self, chance: Random, figure: Figure, moves: Moves) -> list[Goal]:
        # A diagonal mirror is hard to picture, and takes a triangle figure off its grid.
        return self.goals_for(figure, moves)[:2]

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        return [Goal(self.name, axis) for axis in _AXES]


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
        return _facings(_model(puzzle), figure_of(puzzle), mirrors=True)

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
