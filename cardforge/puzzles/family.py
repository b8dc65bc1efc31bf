"""What a kind of puzzle must provide.

A *medium* is what the sticks spell: an equation or a figure. A *family* is one kind of goal in a medium.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from cardforge.base.fields import Field, Kind, Report, Schema
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.tree import Node, Text
from cardforge.base.values import Choice, Flag
from cardforge.puzzles.model import (
    Explanation,
    Hint,
    Level,
    Moves,
    Picture,
    Proof,
    Puzzle,
    Result,
    Table,
    Verdict,
)
from cardforge.puzzles.traits import Traits

_MAX_LISTED = 50_000


@dataclass(frozen=True, slots=True)
class NumberField(Field):
    """A key whose number, in the editor's form, begins at `first` and changes by `step`."""

    first: float = 2
    step: float = 1


def first_and_step(key: Field) -> tuple[float, float]:
    """The number that is offered for the key, and its step: the usual ones for a plain `Field`."""
    stepped = key if isinstance(key, NumberField) else NumberField(key.name, key.kind)
    return stepped.first, stepped.step


def is_bare(key: Field) -> bool:
    """Whether this key of `ask:` is asked as a word alone, and not as `{name: number}`."""
    return isinstance(key.kind, Flag)


class WordOr(NamedTuple):
    """The kind of value that is one of `words`, or else of the kind `other`."""

    words: Choice
    other: Kind

    def read(self, node: Node, report: Report, name: str) -> object:
        is_a_word = isinstance(node, Text) and node.text[:1].isalpha() and "\n" not in node.text.strip()
        return (self.words if is_a_word else self.other).read(node, report, name)

    def schema(self) -> Schema:
        return {"anyOf": [self.words.schema(), self.other.schema()]}


class Limit(NamedTuple):
    """Where a search stops: after `solutions` results, or at `effort` times the default work budget."""

    solutions: int | None = None
    effort: float = 1.0
    # False where `fewest` is known already, so that no work need go to it.
    seeks_fewest: bool = True

    @property
    def most(self) -> int:
        """How many solutions may be listed."""
        return max(1, int(_MAX_LISTED * self.effort) if self.solutions is None else self.solutions)


class Criteria(NamedTuple):
    """What new puzzles should be like."""

    level: Level | None = None
    moves: int | None = None
    most_sticks: int | None = None
    operations: str = "+-"
    largest_number: int | None = None
    unique: bool = False
    # For equations: loopholes, one of which every solution must need, and other shapes of digits.
    allow: frozenset[str] = frozenset()
    digits: tuple[tuple[str, str], ...] = ()
    # Hints that spare a family work: the one lot that is wanted, and which true rows are worth spoiling.
    lot: int | None = None
    may_spoil: Callable[[str, Moves], bool] | None = None
    # The last word on a proved candidate.
    accepts: Callable[[Puzzle, Proof], bool] | None = None


class Costly(NamedTuple):
    """Points of difficulty, from 0 to `most`, that are slow to find. A level asks only where they tip it."""

    most: float
    find: Callable[[], float]


# Points of difficulty, by the name of the feature.
Features = Mapping[str, float | Costly]


class Family(Protocol):
    """One kind of goal. A family that lacks any of these parts is refused when it is loaded."""

    @property
    def name(self) -> str:
        """The kind of its cards, as in `generate --kind`."""

    @property
    def goal_keys(self) -> tuple[Field, ...]:
        """The key that names its goal, then that goal's options. Empty where cards have no `goal:`.

        The deck's reader, the JSON Schema and the editor's form are all made from these.
        """

    @property
    def starts(self) -> tuple[str, ...]:
        """What its cards may start from, as in `Puzzle.start_key`."""

    def claims(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle is one of this family's."""

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        """All that keeps the puzzle from making sense."""

    def task(self, puzzle: Puzzle) -> Phrase:
        """The whole sentence that the card asks."""

    def judge(self, puzzle: Puzzle, result: Result, exact: bool) -> Verdict:
        """Whether the result is right. Fewer moves than the card asks for are right unless `exact`."""

    def solve(self, puzzle: Puzzle, limit: Limit) -> Proof:
        """The listed solutions, the plainest first."""

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        """Candidates for new cards, still to be proved; None for a try that came to nothing."""


SomeFamily = TypeVar("SomeFamily", bound=Family, covariant=True)


class Families(tuple[SomeFamily, ...]):
    """The families of one medium, in the order in which they are offered."""

    __slots__ = ()

    def find(self, puzzle: Puzzle) -> SomeFamily | None:
        """The family that claims the puzzle, if any does."""
        for family in self:
            if family.claims(puzzle):
                return family
        return None

    def of(self, puzzle: Puzzle) -> SomeFamily:
        """The family of a puzzle that has no faults."""
        family = self.find(puzzle)
        assert family is not None
        return family

    def goal_names(self) -> list[str]:
        """The keys of `goal:` that name their goals."""
        return list(dict.fromkeys(family.goal_keys[0].name for family in self if family.goal_keys))

    def unsuited_goal(self, puzzle: Puzzle, what: Phrase) -> Fault:
        """The fault of a card whose goal is none of theirs. `what` names its start."""
        goals = ", ".join(self.goal_names())
        if puzzle.goal is None:
            return Fault(phrase("problem.goal_needed", what=what, goals=goals))
        return Fault(
            phrase("problem.goal_unsuited", goal=puzzle.goal.name, what=what, goals=goals), key="goal"
        )


def load_families(package: str, *names: str) -> Families[Any]:
    """One family for each "module.Class". Raises `TypeError`, naming the part, where one lacks any."""
    families = []
    for module, name in (one.split(".") for one in names):
        families.append(family := getattr(import_module(f"{package}.{module}"), name)())
        if missing := [part for part in vars(Family) if part[0] != "_" and not hasattr(family, part)]:
            raise TypeError(f"the puzzle family {name} lacks: {', '.join(missing)}")
    return Families(families)


class Medium(Protocol):
    """What the sticks spell, and all that its families share."""

    @property
    def families(self) -> Families[Family]: ...

    def unsuited(self, puzzle: Puzzle) -> Fault:
        """The fault of a card that none of its families claims."""

    def traits(self, puzzle: Puzzle) -> Traits:
        """Its type of answer, and how it is shown and played. It is asked often, so it must be quick."""

    def rule_points(self, puzzle: Puzzle) -> Iterable[str]:
        """What the rules sheet must say of it: keys under `rules` in the wording files."""

    def conditions(self, puzzle: Puzzle) -> Iterable[Phrase]:
        """What the usual task says that can make an answer wrong. It is printed under an author's own too."""

    def skills(self, puzzle: Puzzle) -> Iterable[str]:
        """What it needs beyond its kind, as `from_grade` in a curriculum names it."""

    def picture(self, puzzle: Puzzle) -> Picture:
        """The start, as it is printed."""

    def change(self, puzzle: Puzzle, result: Result) -> tuple[Picture, Picture]:
        """The start with the taken sticks marked, and the result with the laid ones, in one frame."""

    def as_text(self, puzzle: Puzzle, result: Result | None) -> str:
        """The start, or a result, drawn with ASCII characters for a terminal."""

    def identity(self, puzzle: Puzzle) -> object:
        """A hashable value shared by puzzles that are the same up to symmetry."""

    def group(self, puzzle: Puzzle, results: Sequence[Result]) -> list[tuple[Result, ...]]:
        """The results in their order, with turned and mirrored images of one another together."""

    def hints(self, puzzle: Puzzle, result: Result) -> tuple[Hint, ...]:
        """Hints towards this solution, the gentlest first."""

    def explain(self, puzzle: Puzzle, result: Result) -> Explanation | None:
        """Why this solution is right; None where its picture says it all."""

    def what_would_work(self, puzzle: Puzzle) -> Phrase | None:
        """For a puzzle with no solution, advice to its author; None where nothing near it works."""

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> Features:
        """This medium's own features of difficulty, by name, as points."""

    def table(self, puzzle: Puzzle) -> Table:
        """The puzzle set out for dragging."""

    def read_table(self, puzzle: Puzzle, filled: frozenset[int]) -> Result | None:
        """The result that these places of `table` spell; None where they spell nothing."""

    def fill_table(self, puzzle: Puzzle, result: Result) -> frozenset[int] | None:
        """The places of `table` that show this result; None where it doesn't fit there."""
