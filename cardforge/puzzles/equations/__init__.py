"""Puzzles whose sticks spell a row of digits or Roman numerals, and signs."""

from cardforge.puzzles.equations.alternatives import (
    LoopholeAnswer,
    lacks_equals,
    loophole_answers,
    what_would_allow,
)
from cardforge.puzzles.equations.changes import is_turned
from cardforge.puzzles.equations.loopholes import ALL_LOOPHOLES, LOOPHOLES, loopholes_in_force
from cardforge.puzzles.equations.medium import EQUATIONS
from cardforge.puzzles.equations.parser import read_equation
from cardforge.puzzles.equations.picture import symbol_picture
from cardforge.puzzles.equations.shapes import digit_shapes

__all__ = [
    "ALL_LOOPHOLES",
    "EQUATIONS",
    "LOOPHOLES",
    "LoopholeAnswer",
    "digit_shapes",
    "is_turned",
    "lacks_equals",
    "loophole_answers",
    "loopholes_in_force",
    "read_equation",
    "symbol_picture",
    "what_would_allow",
]
