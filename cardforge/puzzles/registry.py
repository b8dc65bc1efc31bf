"""Every puzzle family, and which of them a puzzle belongs to."""

from collections.abc import Sequence

from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.equations import EQUATIONS
from cardforge.puzzles.family import Family, GoalKey, Medium
from cardforge.puzzles.figures import FIGURES
from cardforge.puzzles.model import Pattern, Puzzle
from cardforge.puzzles.questions import QUESTIONS
from cardforge.puzzles.traits import Traits

FAMILIES: tuple[Family, ...] = (*EQUATIONS.families, *FIGURES.families, *QUESTIONS.families)


def medium_of(puzzle: Puzzle) -> Medium:
    if puzzle.ask or isinstance(puzzle.start, Pattern):
        return QUESTIONS
    return EQUATIONS if isinstance(puzzle.start, str) else FIGURES


def traits_of(puzzle: Puzzle) -> Traits:
    return medium_of(puzzle).traits(puzzle)


def family_of(puzzle: Puzzle) -> Family:
    """The family that claims the puzzle. Raises `Fault` where none does."""
    families = medium_of(puzzle).families
    for family in families:
        if family.claims(puzzle):
            return family
    if medium_of(puzzle) is QUESTIONS:
        raise QUESTIONS.unsuited(puzzle)
    what = phrase("advice.an_equation" if isinstance(puzzle.start, str) else "advice.a_figure")
    goals = ", ".join(goal_names(families))
    if puzzle.goal is None:
        raise Fault(phrase("problem.goal_needed", what=what, goals=goals))
    raise Fault(phrase("problem.goal_unsuited", goal=puzzle.goal.name, what=what, goals=goals), key="goal")


def kind_of(puzzle: Puzzle) -> str:
    """The puzzle's kind, as `generate --kind` names it, or "trick"."""
    return "trick" if puzzle.trick else family_of(puzzle).name


def goal_names(families: Sequence[Family]) -> list[str]:
    """The keys of `goal:` that name these families' goals."""
    return list(dict.fromkeys(family.goal_keys[0].name for family in families if family.goal_keys))


def goals_for(start: str) -> list[Sequence[GoalKey]]:
    """Each goal that suits the start, as its key and then its options. Only an equation's may have no key."""
    families = EQUATIONS.families if start == "equation" else FIGURES.families
    suited = [one.goal_keys for one in families if start in one.starts]
    return [*{keys[0].name if keys else "": keys for keys in suited if keys or start == "equation"}.values()]


def asks_for(start: str) -> list[GoalKey]:
    """The questions that can be asked about the start."""
    return [key for family in QUESTIONS.families if start in family.starts for key in family.ask_keys]
