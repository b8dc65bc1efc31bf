"""From a puzzle to the code that knows it."""

from cardforge.puzzles.equations import EQUATIONS
from cardforge.puzzles.family import Family, Medium
from cardforge.puzzles.figures import FIGURES
from cardforge.puzzles.model import Puzzle, PuzzleFault

FAMILIES: tuple[Family, ...] = (*EQUATIONS.families, *FIGURES.families)


def medium_of(puzzle: Puzzle) -> Medium:
    return EQUATIONS if isinstance(puzzle.start, str) else FIGURES


def family_of(puzzle: Puzzle) -> Family:
    families = medium_of(puzzle).families
    for family in families:
        if family.claims(puzzle):
            return family
    what = "an equation" if isinstance(puzzle.start, str) else "a figure"
    goals = ", ".join(dict.fromkeys(family.goal_keys[0].name for family in families if family.goal_keys))
    if puzzle.goal is None:
        raise PuzzleFault(f"{what} needs a goal", f"add `goal:` with one of: {goals}")
    raise PuzzleFault(f"`{puzzle.goal.name}` is not a goal for {what}", f"use one of: {goals}", key="goal")
