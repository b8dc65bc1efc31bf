"""The families of equations. A new one is a class in a module here, named in `FAMILIES`."""

from cardforge.puzzles.equations.families.base import RowFamily
from cardforge.puzzles.family import Families, load_families

FAMILIES: Families[RowFamily] = load_families(
    __name__,
    "equalities.TrueEquation",
    "equalities.RomanEquation",
    "record.Record",
    "equalities.Value",
)
