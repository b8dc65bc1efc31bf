"""What a puzzle declares about itself, so that nothing outside this package asks what sort it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from cardforge.base.geometry import Stick
from cardforge.base.phrase import Phrase
from cardforge.puzzles.model import Figure, Picture, Puzzle, Result

# Words of every language, without their spaces, and the plain word or number that each means.
Vocabulary = Mapping[str, str]
# The result for any number that was typed with a unit that is not the card's.
OTHER_UNIT = "!unit"


class AnswerType(ABC):
    """How answers of one type are read, compared, printed and exported. A missing part is refused."""

    # False where an answer is only ever drawn.
    is_written = True
    # True where an answer may be a word with which a referee says that a card was solved, or was not.
    is_like_a_verdict = False
    # What the key says beside every such answer.
    remark: Phrase | None = None

    @property
    @abstractmethod
    def name(self) -> str:
        """Its key in `solve --json`, and the last word of its keys in the wording files."""

    @property
    def typed_as(self) -> str:
        """What a page asks a pupil to type: its `name`, unless that has several prompts."""
        return self.name

    @property
    def sentences(self) -> tuple[Phrase, ...]:
        """Those that it needs in the wording files."""
        return (self.remark,) if self.remark else ()

    @abstractmethod
    def read(self, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        """The result for an answer as a deck or a pupil writes it. Raises `Fault`."""

    def read_in(self, words: Vocabulary, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        """As `read`, for an answer that may have these words in it."""
        return self.read(puzzle, written)

    def same(self, puzzle: Puzzle, one: Result, other: Result) -> bool:
        """Whether the two results are one answer."""
        return one == other

    def plain(self, result: Result) -> str:
        """The result as it is typed; empty where it is only drawn."""
        return str(result) if self.is_written else ""

    def printed(self, result: Result) -> Phrase | str:
        """As `plain`, with a printer's signs, and with what a number counts."""
        return self.plain(result)

    def to_json(self, puzzle: Puzzle, result: Result) -> dict[str, object]:
        return {self.name: result}

    def is_attempt(self, puzzle: Puzzle, line: str) -> bool:
        """Whether a line typed during a game is meant as an answer, and not as a roll or a command."""
        return self.is_written

    def is_upside_down(self, puzzle: Puzzle, result: Result) -> bool:
        """Whether the result is written as it is read from the far side of the table."""
        return False


class Traits(NamedTuple):
    """How a puzzle is shown and played. A trick card has them too."""

    answer_type: AnswerType
    # False where the answer is its author's word.
    is_proved: bool
    # A trick card's answers are never compared, not even with its author's.
    is_trick: bool
    # The wording key of something to ask a class afterwards.
    talking_point: str = ""

    # Sticks that spell a row: its text, and all the numerals of its kind.
    row: str = ""
    numerals: str = ""
    # Sticks that lie in the plane, and when their grid is drawn behind them.
    figure: Figure | None = None
    grid_shown: Literal["always", "without a mat", "never"] = "never"
    # The start in pieces that are set out one by one. Those of a series are numbered, and kept in one line.
    parts: tuple[Picture, ...] = ()
    is_series: bool = False
    # What a table counts for each figure of a series: a key under `puzzle.table`.
    tallied: str = ""
    # The start as it is typed, where it is not laid out by coordinates; and the largest number in it.
    text: str = ""
    largest_number: int = 0
    # For a start whose picture is broken into lines to suit a card: how to draw it for a wider place.
    in_one_line: Callable[[], Picture] | None = None
    # A picture to be made, shown beside the start.
    wanted: Picture | None = None

    # Still sticks are only looked at, and the answer is typed. Loose ones begin in the box.
    is_still: bool = False
    is_loose: bool = False
    may_be_read_upside_down: bool = False

    # What is allowed beyond the strict rules, each in a few words.
    allowances: tuple[Phrase, ...] = ()
    # Whether a right answer may lie off the grid, which is all that is searched.
    may_leave_grid: bool = False

    @property
    def is_equation(self) -> bool:
        """Whether it is a row whose sticks are moved, and not one that is only looked at."""
        return bool(self.row) and not self.is_still

    @property
    def has_moves(self) -> bool:
        """Whether an answer is a change to the start, with sticks to mark as taken and laid."""
        return not (self.is_still or self.is_loose)
