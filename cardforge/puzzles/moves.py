"""A card's moves: asking for them, and holding an answer to them."""

from dataclasses import replace

from cardforge.base.phrase import Phrase, phrase
from cardforge.puzzles.model import Moves, Puzzle, Result, Verdict


def with_count(puzzle: Puzzle, count: int) -> Puzzle:
    """The same card with another k."""
    return replace(puzzle, moves=replace(puzzle.moves, **{puzzle.moves.leading_key: count}))


def action(moves: Moves) -> Phrase:
    """How a task begins: "Move 2 sticks and remove 1"."""
    words = phrase(f"moves.action.{moves.leading_key}", n=moves.leading_count)
    if moves.move and (moves.remove or moves.add):
        key = "and_remove" if moves.remove else "and_add"
        return phrase(f"moves.action.{key}", first=words, n=moves.remove or moves.add)
    return words


def describe_moves(moves: Moves) -> Phrase:
    """The moves as a noun, for a deck's author: "2 moves and removing 1 stick"."""
    counts = {"move": moves.move, "remove": moves.remove, "add": moves.add}
    return phrase("advice.all", parts=tuple(phrase(f"advice.{key}", n=n) for key, n in counts.items() if n))


def doable_with(moves: Moves) -> Phrase:
    """The advice "it can be done in 2 moves"."""
    return phrase("advice.doable_in" if moves.move else "advice.doable_by", moves=describe_moves(moves))


def wrong_count(sticks: int, wanted: int) -> Phrase:
    return phrase("moves.wrong.count", n=sticks, want=wanted)


def judge_moves(moves: Moves, moved: int, result: Result, exact: bool) -> Verdict:
    """The verdict on a result that meets the goal with the right number of sticks, `moved` of them moved."""
    if moved > moves.move:
        too_many = phrase("moves.wrong.too_many", n=moved, want=moves.move)
        return Verdict(False, too_many if moves.move else phrase("moves.wrong.moved", n=moved), result)
    if moved == moves.move:
        return Verdict(True, phrase("moves.right.plain"), result)
    if exact:
        return Verdict(False, phrase("moves.wrong.too_few", n=moved, want=moves.move), result)
    return Verdict(True, phrase("moves.right.fewer", n=moved), result)
