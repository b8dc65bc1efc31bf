"""An estimate of how hard a puzzle is, from features that can be stated."""

from dataclasses import replace

from cardforge.puzzles.family import Costly, Features
from cardforge.puzzles.model import Level, Proof, Puzzle
from cardforge.puzzles.registry import medium_of
from cardforge.puzzles.solver import PLENTY, prove

_MEDIUM_FROM = 3.0
_HARD_FROM = 4.5
_RARITY = {1: 1.0, 2: 0.5, 3: 0.5}


def features(puzzle: Puzzle, proof: Proof) -> dict[str, float]:
    """Points of difficulty by name. A short proof and a full one give the same."""
    found = _features(puzzle, proof).items()
    return {name: points.find() if isinstance(points, Costly) else points for name, points in found}


def _features(puzzle: Puzzle, proof: Proof) -> Features:
    if len(proof.solutions) >= PLENTY or not proof.complete:
        proof = replace(proof, solutions=(), complete=False)
    moves, medium = puzzle.moves, medium_of(puzzle)
    needed = (proof.fewest or moves.move) if moves.move else 0
    rarity = Costly(_RARITY[1], lambda: _RARITY.get(len(medium.group(puzzle, proof.solutions)), 0.0))
    return {
        "moves": needed + (moves.remove + moves.add) / 2,
        "few solutions": 0.0 if puzzle.ask else rarity,
        **medium.difficulty(puzzle, proof),
    }


def estimate_level(puzzle: Puzzle, proof: Proof) -> Level | None:
    """None for an author's own question, of which nothing can be told."""
    if puzzle.trick:
        return "hard"
    if puzzle.ask and puzzle.ask.answers:
        return None
    found = _features(puzzle, proof).values()
    points = sum(one for one in found if not isinstance(one, Costly))
    costly = [one for one in found if isinstance(one, Costly)]
    while _level(points) != _level(points + sum(one.most for one in costly)):
        points += costly.pop(0).find()
    return _level(points)


def _level(points: float) -> Level:
    # Rounded, so that no level turns on how a Python version adds floats.
    points = round(points, 6)
    return "easy" if points < _MEDIUM_FROM else "medium" if points < _HARD_FROM else "hard"


def level_for(puzzle: Puzzle) -> Level | None:
    """The estimate, for a puzzle that is yet to be proved."""
    return estimate_level(puzzle, prove(puzzle))
