"""A strand: one sort of card that is worth setting in some grades, as a curriculum's `game_days` has it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any, NamedTuple

from cardforge.base.geometry import bounds, ends
from cardforge.puzzles import solver
from cardforge.puzzles.equations.arithmetic import value_of
from cardforge.puzzles.equations.loopholes import shown_by
from cardforge.puzzles.equations.symbols import NUMBER, in_one_order
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.congruence import canonical_form
from cardforge.puzzles.model import Goal, Length, Level, Moves, Proof, Puzzle, Question
from cardforge.puzzles.questions.lengths import cells_inside, measured
from cardforge.puzzles.registry import faults, kind_of, medium_of, traits_of

# Next to nothing is worked out in a row with a lone 0 or 1.
_IDLE = {"0", "1", "I"}
_ANY = range(10**9)


class Strand(NamedTuple):
    """The curriculum's file says what each field means."""

    topic: str
    kind: str
    grades: range
    share: float = 1
    level: Level | None = None
    ask: str = ""
    lengths: tuple[str, ...] = ()
    equal: bool = False
    forms: tuple[str, ...] = ()
    fixed_equals: bool = False
    needs: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()
    moves: range = _ANY
    sticks: range = _ANY
    number: range = _ANY
    asked: range = _ANY

    @classmethod
    def read(cls, topic: str, keys: Mapping[str, Any]) -> "Strand":
        values: dict[str, Any] = {name: tuple(v) if isinstance(v, list) else v for name, v in keys.items()}
        for name in keys.keys() & {"grades", "moves", "sticks", "number", "asked"}:
            ends = str(keys[name]).split("..")
            values[name] = range(int(ends[0]), int(ends[-1]) + 1)
        return cls(topic, **values)

    def always_has(self, marks: Collection[str]) -> bool:
        """Whether each of its cards has one of these marks."""
        has_form = self.forms and set(self.forms) <= set(marks)
        return bool(has_form or {self.topic, self.kind, f"ask-{self.ask}", *self.needs} & set(marks))

    @property
    def criteria(self) -> Criteria:
        """What a family may go by, so that more of its candidates are admitted."""
        return Criteria(
            level=self.level,
            most_sticks=None if self.sticks is _ANY else self.sticks[-1],
            operations="".join(sign for sign in "+-x/" if sign in "".join(self.forms)) or "+-",
            largest_number=None if self.number is _ANY else self.number[-1],
            may_spoil=self._may_spoil,
        )

    def posed(self, puzzle: Puzzle, chance: Random) -> Iterator[Puzzle]:
        """A new candidate's start, with each task that the strand would set on it."""
        if self.equal and puzzle.goal:
            for count in sorted(self.asked, key=lambda _: chance.random()):
                yield replace(puzzle, goal=Goal(puzzle.goal.name, count, (("equal", True),)))
        elif self.ask:
            numbers = [None] if self.asked is _ANY else self.asked
            lengths = [Length(*one.split()) if one else None for one in self.lengths or [""]]
            for number, length in sorted(product(numbers, lengths), key=lambda _: chance.random()):
                yield replace(puzzle, ask=Question(self.ask, number, length))
        else:
            yield puzzle

    def may_admit(self, puzzle: Puzzle) -> bool:
        """All that can be told without a proof."""
        asked = puzzle.ask.number if puzzle.ask else puzzle.goal and puzzle.goal.value
        if (
            puzzle.allow
            or puzzle.moves.leading_count not in self.moves
            or (isinstance(asked, int) and asked not in self.asked)
            or (self.ask and not (puzzle.ask and puzzle.ask.name == self.ask))
            or (self.equal and not (puzzle.goal and puzzle.goal.option("equal")))
            or faults(puzzle)
            or kind_of(puzzle) != self.kind
            or solver.sticks_needed(puzzle) not in self.sticks
        ):
            return False
        marks = marks_of(puzzle) if self.needs or self.avoids else set()
        return marks >= set(self.needs) and marks.isdisjoint(self.avoids)

    def admits(self, puzzle: Puzzle, proof: Proof) -> bool:
        """Whether the answer that the key leads with is of the strand too."""
        traits = traits_of(puzzle)
        answer = traits.answer_type.plain(proof.solutions[0])
        row = answer if traits.is_equation else traits.text
        if self.fixed_equals and _form(traits.row).find("=") != _form(row).find("="):
            return False
        return self._admits_row(row, answer) and not _is_a_catch(puzzle, answer)

    def _may_spoil(self, row: str, moves: Moves) -> bool:
        return moves.leading_count in self.moves and self._admits_row(row)

    def _admits_row(self, row: str, answer: str = "") -> bool:
        numbers = NUMBER.findall(f"{row} {answer}")
        if (self.forms and _form(row) not in self.forms) or (row and _IDLE.intersection(numbers)):
            return False
        return not numbers or max(value_of(one, shown_by(one)) for one in numbers) in self.number


def _is_a_catch(puzzle: Puzzle, answer: str) -> bool:
    """Whether its start looks solved as it stands, or its largest number is smaller than its first."""
    goal, traits = puzzle.goal, traits_of(puzzle)
    if goal and goal.name == "number":
        first, last = (value_of(one, shown_by(one)) for one in (traits.row, answer))
        return (last > first) != (goal.value == "largest")
    return bool(
        goal and traits.figure and goal.option("equal") and goal.value == len(cells_inside(traits.figure))
    )


def core_of(puzzle: Puzzle, answer: str) -> object:
    """What makes two cards feel like one: a fact, a figure to rearrange, a pattern, or a size to measure."""
    traits = traits_of(puzzle)
    if traits.row:
        return in_one_order(answer)
    if traits.text or not traits.figure:
        shown = traits.text or tuple(len(part.sticks) for part in traits.parts)
        # A series is the same whatever is asked of it.
        return shown, "" if traits.is_series else kind_of(puzzle)
    if puzzle.ask and puzzle.ask.name in ("area", "perimeter"):
        size = sorted(round(side, 1) for side in bounds(ends(traits.figure.sticks))[2:])
        return *size, puzzle.ask.name, measured(puzzle.ask.name, traits.figure)
    return solver.identity(puzzle) if puzzle.ask else canonical_form(traits.figure)


def marks_of(puzzle: Puzzle) -> set[str]:
    """The words by which a curriculum picks a card out."""
    traits = traits_of(puzzle)
    if not traits.is_proved:
        return set()
    marks = {kind_of(puzzle), *medium_of(puzzle).skills(puzzle), _form(traits.text)}
    return marks | {f"{traits.figure.grid}-grid"} if traits.figure else marks


def _form(row: str) -> str:
    """`n+?=n` for `8+?=13`."""
    return NUMBER.sub("n", row)
