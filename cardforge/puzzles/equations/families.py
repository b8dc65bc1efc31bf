"""The families of equations. A new one is a module, and a line here."""

from cardforge.puzzles.equations.family import RowFamily
from cardforge.puzzles.equations.record import Record
from cardforge.puzzles.equations.true_equation import TrueEquation
from cardforge.puzzles.model import Puzzle

FAMILIES: tuple[RowFamily, ...] = (
    TrueEquation("equation", roman=False),
    TrueEquation("roman", roman=True),
    Record(),
)


def family_of(puzzle: Puzzle) -> RowFamily:
    """For a puzzle without faults."""
    return next(family for family in FAMILIES if family.claims(puzzle))
