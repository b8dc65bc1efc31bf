"""Shares and solve rates as people type them."""

from cardforge.base.phrase import phrase
from cardforge.base.problems import Fault
from cardforge.game.pace import SolveRate


def read_share(typed: str) -> float:
    """A share from 0 to 1, typed as 0.6 or 60%. Raises `Fault`."""
    try:
        share = float(typed.rstrip("% ")) / (100 if "%" in typed else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise Fault(phrase("problem.not_a_share", given=repr(typed.strip())))
    return share


def read_solve_rate(typed: str) -> SolveRate:
    """One share, one for each seat (0.7,0.5) or one for each level (easy=0.8). Raises `Fault`."""
    # Imported here, so that `build --help` loads no puzzles.
    from cardforge.puzzles.model import LEVELS

    parts = [part.partition("=") for part in typed.lower().split(",")]
    if "=" not in typed:
        shares = tuple(read_share(part) for part, _, _ in parts)
        return shares if len(shares) > 1 else shares[0]
    if any(level.strip() not in LEVELS for level, _, _ in parts):
        raise Fault(phrase("problem.rates_by_level"))
    return {level.strip(): read_share(share) for level, _, share in parts}
