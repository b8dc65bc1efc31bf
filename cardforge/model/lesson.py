"""A lesson on a topic, as one week has it, in one language."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cardforge.base.geometry import Point, Stick
from cardforge.model.deck import Card
from cardforge.puzzles.model import Picture, Puzzle

Part = Literal["example", "practice", "race", "exit"]
# What pupils do with their sticks.
Action = Literal["build", "add", "move", "take-away"]
# How much of its card a task shows: all, its sticks with no small squares between them, or its words alone.
Shows = Literal["all", "sticks", "words"]

VERSIONS = "AB"  # of the exit slip
RACE_TASKS = 6
LAST_LED_GRADE = 2


def action_of(puzzle: Puzzle) -> Action | None:
    """That which its moves ask for."""
    moves = puzzle.moves
    return "move" if moves.move else "take-away" if moves.remove else "add" if moves.add else None


class Cue(NamedTuple):
    """One beat of a script: what the teacher does and says, what she will hear, and how she goes on."""

    do: str = ""
    say: str = ""
    hear: tuple[str, ...] = ()
    then: str = ""


class WrongAnswer(NamedTuple):
    """A likely wrong `answer`, or what the teacher `sees` where that is drawn."""

    means: str
    next: str
    answer: str = ""
    sees: str = ""


class Sketch(NamedTuple):
    """A drawing for the blackboard. With no `picture` of its own, it shows the example's answer."""

    caption: str
    picture: Picture | None = None
    dark: tuple[Stick, ...] = ()
    labels: tuple[tuple[Point, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Task:
    """Its card is numbered within its part. It has `dots` to draw on, or else lines to write on.

    Its `working` stands in for the solver's. An exit task is in one `version` of the slip.
    """

    part: Part
    card: Card
    action: Action | None = None
    shows: Shows = "all"
    dots: bool = False
    script: tuple[Cue, ...] = ()
    working: str = ""
    note: str = ""
    board: tuple[Sketch, ...] = ()
    wrong: tuple[WrongAnswer, ...] = ()
    version: str = ""


class LessonHead(NamedTuple):
    """`name` is its topic as a curriculum words it, and `title` is for pupils.

    `also_called` are other words by which a teacher may ask for it.
    """

    grade: int
    topic: str
    name: str
    title: str
    objective: str
    also_called: tuple[str, ...] = ()

    @property
    def is_led(self) -> bool:
        """Whether the teacher leads each task aloud, with no clock."""
        return self.grade <= LAST_LED_GRADE


@dataclass(frozen=True, slots=True)
class Lesson:
    """`sticks` are the fewest for a group, and `seconds` the time for a task of the race."""

    head: LessonHead
    week: int
    tasks: tuple[Task, ...]
    idea: str
    review: tuple[Cue, ...]
    purpose: tuple[Cue, ...]
    mistake: str
    remedy: str
    discussion: tuple[Cue, ...]
    conclusion: str
    materials: str = ""
    sticks: int = 0
    seconds: int = 45

    def of(self, part: Part, version: str = "") -> Sequence[Task]:
        return [task for task in self.tasks if task.part == part and version in ("", task.version)]

    def is_for_early_finishers(self, task: Task) -> bool:
        return task is self.of("practice")[-1]

    def exit_twins(self) -> list[tuple[Task, ...]]:
        """Each task of the exit slip, in all its versions."""
        return list(zip(*(self.of("exit", version) for version in VERSIONS), strict=True))
