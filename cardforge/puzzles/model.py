"""What a puzzle, its proof and its picture are."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from cardforge.base.geometry import Box, Point, Stick, bounds, ends, stick
from cardforge.base.phrase import Phrase

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")

Grid = Literal["square", "triangle", "free"]

CoinLook = Literal["coin", "cherry"]
COIN_LOOKS: tuple[CoinLook, ...] = ("coin", "cherry")

# Text: an equation, or a question's number or rule. Otherwise every stick of a figure as it lies afterwards,
# sorted, in the frame of the start.
Result: TypeAlias = str | tuple[Stick, ...]
Polygon: TypeAlias = tuple[Point, ...]

# In stick lengths: between the sticks of a heap, and between the figures of a pattern.
_HEAP_GAP = 0.3
_PATTERN_GAP = 0.8


@dataclass(frozen=True, slots=True)
class Moves:
    move: int = 0
    remove: int = 0
    add: int = 0

    @property
    def taken(self) -> int:
        return self.move + self.remove

    @property
    def laid(self) -> int:
        return self.move + self.add

    @property
    def leading_key(self) -> str:
        """The key whose count is the card's k, which `fewest` is about."""
        return "remove" if self.remove and not self.move else "add" if self.add and not self.move else "move"

    @property
    def leading_count(self) -> int:
        return self.move or self.remove or self.add


@dataclass(frozen=True, slots=True)
class Figure:
    """Sticks as they lie, untilted. `shade` has a point inside each shaded cell of the grid."""

    sticks: tuple[Stick, ...]
    grid: Grid
    half_steps: bool = False
    coin: Point | None = None
    tilt: float = 0
    coin_look: CoinLook = "coin"
    shade: tuple[Point, ...] = ()


@dataclass(frozen=True, slots=True)
class Heap(Figure):
    """Loose sticks. They are drawn side by side; `grid` is the one on which the result will lie."""

    @classmethod
    def of(cls, count: int, grid: Grid = "square") -> "Heap":
        return cls(tuple(stick(at * _HEAP_GAP, 0, at * _HEAP_GAP, 1) for at in range(count)), grid)


@dataclass(frozen=True, slots=True)
class Pattern(Figure):
    """Figures 1, 2, 3 and so on. `sticks` has them all, in that order, side by side on one line."""

    figures: tuple[Figure, ...] = ()

    @classmethod
    def of(cls, figures: Sequence[Figure]) -> "Pattern":
        boxes = [bounds(ends(figure.sticks)) for figure in figures]
        sticks: list[Stick] = []
        left, bottom = 0.0, max(box.height for box in boxes)
        for figure, box in zip(figures, boxes, strict=True):
            dx, dy = left - box.x, bottom - box.bottom
            sticks += (stick(x1 + dx, y1 + dy, x2 + dx, y2 + dy) for x1, y1, x2, y2 in figure.sticks)
            left += box.width + _PATTERN_GAP
        return cls(tuple(sticks), figures[-1].grid, figures=tuple(figures))


@dataclass(frozen=True, slots=True)
class Written:
    """A start that is one line of text under the deck's `key`. The family that knows the key draws it."""

    key: str
    text: str = ""


# Of a card that has only its author's words.
NO_START = Written("blank")


@dataclass(frozen=True, slots=True)
class Line:
    """`{x: 3}` is `Line("x", 3)`: the upright line on which x is 3."""

    axis: str
    at: float


@dataclass(frozen=True, slots=True)
class Length:
    """`2.5 m` is `Length("2.5", "m")`. The number stays a text, so that it stays exact."""

    number: str
    unit: str

    def __str__(self) -> str:
        return f"{self.number} {self.unit}"


GoalValue: TypeAlias = bool | int | float | str | Figure | Line | tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Goal:
    """`{squares: 3, equal: true}` is `Goal("squares", 3, (("equal", True),))`; options are sorted by key."""

    name: str
    value: GoalValue
    options: tuple[tuple[str, GoalValue], ...] = ()

    def option(self, key: str) -> GoalValue | None:
        return dict(self.options).get(key)


@dataclass(frozen=True, slots=True)
class Question:
    """`ask: squares` is `Question("squares")`, and `ask: {figure: 31}` is `Question("figure", 31)`.

    Only an author's own question has `answers`: hers, and then its translations.
    """

    name: str
    number: int | None = None
    each_stick: Length | None = None
    answers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Puzzle:
    """An equation with no goal must be made true. A `trick` is drawn, but never solved or judged.

    With `ask`, nothing moves and the answer is text. `digits` pairs digits with shapes other than the usual.
    """

    start: str | Figure | Written
    moves: Moves
    goal: Goal | None = None
    allow: frozenset[str] = frozenset()
    trick: bool = False
    ask: Question | None = None
    digits: tuple[tuple[str, str], ...] = ()

    @property
    def start_key(self) -> str:
        """What it starts from: "equation", "figure", "heap", "pattern", or a written start's key."""
        if isinstance(self.start, Written):
            return self.start.key
        return "equation" if isinstance(self.start, str) else type(self.start).__name__.lower()

    @property
    def task_key(self) -> tuple[str, str]:
        """The names of its question and its goal: equal for cards that ask the same of another start."""
        return self.ask.name if self.ask else "", self.goal.name if self.goal else ""


@dataclass(frozen=True, slots=True)
class Proof:
    """What a search found. No solutions and not `complete` means "unknown", never "none"."""

    solutions: tuple[Result, ...]
    complete: bool
    fewest: int | None
    solved_at_start: bool = False
    # False where the budget ran out below `fewest`, which is then only an upper bound.
    fewest_is_exact: bool = True


class Verdict(NamedTuple):
    """Whether a result is right, and why; None where only a person can tell.

    A right figure's `result` is shifted into the start's frame.
    """

    right: bool | None
    reason: Phrase
    result: Result


@dataclass(frozen=True, slots=True)
class Picture:
    """Sticks as printed: tilted, each one unit long. `marked` holds the indices of those that change.

    `outlines` are shapes to trace, `cells` are tiles to count, and `shaded` ones are dark. `lines` are dashed
    guides, `mirror` is the card's own line of symmetry, and `strokes` are drawn with a pen: signs and angles.
    `bands` tie bundles, `boxes` hide sticks, and each of `labels` is a short text centred on its point.
    """

    sticks: tuple[Stick, ...]
    marked: frozenset[int] = frozenset()
    coin: Point | None = None
    coin_look: CoinLook = "coin"
    outlines: tuple[Polygon, ...] = ()
    cells: tuple[Polygon, ...] = ()
    lines: tuple[Stick, ...] = ()
    labels: tuple[tuple[Point, str], ...] = ()
    shaded: tuple[Polygon, ...] = ()
    mirror: Stick | None = None
    strokes: tuple[Polygon, ...] = ()
    bands: tuple[Box, ...] = ()
    boxes: tuple[Box, ...] = ()
    # False where the heads of matches would spoil a symmetry.
    has_heads: bool = True

    @property
    def is_empty(self) -> bool:
        return not (self.sticks or self.boxes or self.labels)


class Hint(NamedTuple):
    """The words can be read out alone; the picture marks the sticks that they speak of."""

    words: Phrase
    picture: Picture


class Panel(NamedTuple):
    caption: Phrase
    picture: Picture


class Explanation(NamedTuple):
    """Why an answer is right, for a key that teaches. `table` pairs a pattern's figures with counts."""

    reason: Phrase
    panels: tuple[Panel, ...] = ()
    table: tuple[tuple[int, int], ...] = ()


class Table(NamedTuple):
    """A puzzle set out for dragging: every place worth offering, as printed, and those filled at first."""

    places: tuple[Stick, ...]
    filled: frozenset[int]
    coin: Point | None = None
    coin_look: CoinLook = "coin"
