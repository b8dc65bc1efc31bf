"""Tasks that make a good puzzle of a start."""

from dataclasses import replace

from cardforge.base.wording import Wording
from cardforge.formats.deck.writer import puzzle_to_mapping
from cardforge.puzzles import solver
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures import suggest_goals
from cardforge.puzzles.generator import is_fair
from cardforge.puzzles.levels import estimate_level
from cardforge.puzzles.model import Moves, Puzzle
from cardforge.puzzles.registry import traits_of
from cardforge.studio.editor.draft_proof import count_of
from cardforge.studio.editor.drafts import Keys, read_draft
from cardforge.studio.snapshot import Snapshot, remembered_proof

_MOST = 6
_START_KEYS = ("equation", "figure", "sticks", "step", "coin", "tilt", "allow", "digits")
_TASK_KEYS = ("move", "remove", "add", "goal", "step")
_MOVES_FOR_AN_EQUATION = [Moves(**{key: count}) for count in (1, 2, 3) for key in ("move", "remove", "add")]


def suggestions(keys: Keys, snapshot: Snapshot, wording: Wording) -> list[object] | None:
    """None where the start can't be read yet."""
    # Read as a trick card, which needs no task.
    start_keys = {key: keys[key] for key in _START_KEYS if key in keys}
    # A row with no = keeps its goal, and only its moves are varied.
    start_keys |= {key: keys[key] for key in ("goal",) if key in keys and "equation" in keys}
    card, _ = read_draft({**start_keys, "trick": "?"}, snapshot)
    if card is None:
        return None
    if figure := traits_of(card.puzzle).figure:
        puzzles = suggest_goals(figure)
    else:
        tried = (replace(card.puzzle, moves=moves, trick=False) for moves in _MOVES_FOR_AN_EQUATION)
        puzzles = [puzzle for puzzle in tried if not solver.faults(puzzle) and is_fair(puzzle, Criteria())]
    return [_described(puzzle, wording) for puzzle in puzzles[:_MOST]]


def _described(puzzle: Puzzle, wording: Wording) -> object:
    proof = remembered_proof(puzzle)
    return {
        "keys": {key: value for key, value in puzzle_to_mapping(puzzle).items() if key in _TASK_KEYS},
        "task": wording.say(solver.task(puzzle)),
        "level": estimate_level(puzzle, proof),
        "answers": wording.say(count_of(proof)),
    }
