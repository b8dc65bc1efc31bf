"""The short names by which saved games, browsers and sealed files know a card again.

Users have stored them, so the texts that are hashed are a format: their words only look like class names,
and must never change. Numbers, texts, tuples and lists stand as Python literals. A part that puzzles gain
later is written only where a puzzle has it.
"""

import hashlib
from collections.abc import Iterable

from cardforge.model.deck import ProvedCard
from cardforge.puzzles.model import Figure, GoalValue, Heap, Line, Pattern, Puzzle, Written


def fingerprint(puzzle: Puzzle) -> str:
    """A name that stays the same when a card is renamed or moved, and changes with its puzzle."""
    parts = [_value(puzzle.start), _moves(puzzle), _goal(puzzle), repr(sorted(puzzle.allow))]
    parts += [_question(puzzle)] if puzzle.ask else []
    parts += [repr(puzzle.digits)] if puzzle.digits else []
    return _hash(_tuple(parts).replace(", coin_look='coin'", ""))[:10]


def card_digest(proved: ProvedCard) -> str:
    """A name that changes with anything that is printed about the card."""
    card, puzzle = proved.card, proved.card.puzzle
    allow = str(sorted(map(repr, puzzle.allow))) if puzzle.allow else "frozenset()"
    whole = (
        f"Puzzle(start={_value(puzzle.start)}, moves={_moves(puzzle)}, goal={_goal(puzzle)}, allow={allow}, "
        f"trick={puzzle.trick}, ask={_question(puzzle)}, digits={puzzle.digits!r})"
    )
    rest = (card.title, card.text, card.hint, card.trick), card.answer, proved.level, proved.seconds
    return digest_of([_tuple([str(card.printed_number or card.number), whole, *map(repr, rest)])])


def digest_of(parts: Iterable[str]) -> str:
    return _hash("\n".join(parts))[:12]


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _tuple(parts: list[str]) -> str:
    return f"({', '.join(parts)}{',' if len(parts) == 1 else ''})"


def _moves(puzzle: Puzzle) -> str:
    return f"Moves(move={puzzle.moves.move}, remove={puzzle.moves.remove}, add={puzzle.moves.add})"


def _goal(puzzle: Puzzle) -> str:
    if (goal := puzzle.goal) is None:
        return "None"
    options = _tuple([_tuple([repr(key), _value(value)]) for key, value in goal.options])
    return f"Goal(name={goal.name!r}, value={_value(goal.value)}, options={options})"


def _question(puzzle: Puzzle) -> str:
    if (ask := puzzle.ask) is None:
        return "None"
    later = f", each_stick='{ask.each_stick}'" * bool(ask.each_stick) + f", answers={ask.answers!r}" * bool(
        ask.answers
    )
    return f"Question(name={ask.name!r}, number={ask.number}{later})"


def _value(value: GoalValue | Written) -> str:
    if isinstance(value, Written):
        return f"Written(key={value.key!r}, text={value.text!r})"
    if isinstance(value, Line):
        return f"Line(axis={value.axis!r}, at={value.at!r})"
    if not isinstance(value, Figure):
        return repr(value)
    parts = (
        f"sticks={value.sticks!r}, grid={value.grid!r}, half_steps={value.half_steps}, coin={value.coin!r}, "
        f"tilt={value.tilt!r}, coin_look={value.coin_look!r}"
    ) + f", shade={value.shade!r}" * bool(value.shade)
    if isinstance(value, Pattern):
        return f"Pattern({parts}, figures={_tuple([*map(_value, value.figures)])})"
    return f"Heap({parts})" if isinstance(value, Heap) else f"Figure({parts})"
