"""Questions as a medium: everything that is the same whatever they ask."""

from collections.abc import Sequence
from itertools import zip_longest

from cardforge.base.geometry import Stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.symmetry import canonical_form
from cardforge.puzzles.figures.terminal import as_ascii
from cardforge.puzzles.model import Explanation, Hint, Pattern, Picture, Proof, Puzzle, Result, Table
from cardforge.puzzles.questions.base import QuestionFamily, printed
from cardforge.puzzles.questions.families import FAMILIES
from cardforge.puzzles.questions.families.patterns import pattern_picture


class Questions:
    families = FAMILIES

    def unsuited(self, puzzle: Puzzle) -> Fault:
        """The fault of a card that no family of questions claims."""
        asks = [
            key.name if key.kind == "flag" else f"{{{key.name}: {key.first:g}}}"
            for family in FAMILIES
            if puzzle.start_key in family.starts
            for key in family.ask_keys
        ]
        key = "problem.question_unsuited" if puzzle.ask else "problem.question_needed"
        return Fault(
            phrase(key, start=phrase(f"advice.a_{puzzle.start_key}"), asks=", ".join(asks)), key="ask"
        )

    def read_result(self, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        text = written if isinstance(written, str) else ""
        return text.strip() if puzzle.trick else _family_of(puzzle).read(puzzle, text)

    def picture(self, puzzle: Puzzle) -> Picture:
        if puzzle.trick:
            return pattern_picture(puzzle.start) if isinstance(puzzle.start, Pattern) else printed(puzzle)
        return _family_of(puzzle).picture(puzzle)

    def change(self, puzzle: Puzzle, result: Result) -> tuple[Picture, Picture]:
        """Nothing moves, so both are the start."""
        picture = self.picture(puzzle)
        return picture, picture

    def as_text(self, puzzle: Puzzle, result: Result | None) -> str:
        """An answer has no drawing."""
        start = figure_of(puzzle)
        if result is not None:
            return ""
        if not isinstance(start, Pattern):
            return as_ascii(start.sticks, start.coin)
        columns = []
        for number, figure in enumerate(start.figures, 1):
            lines = as_ascii(figure.sticks, None).splitlines()
            width = max(map(len, lines))
            columns.append((width, [str(number).center(width), *reversed(lines)]))
        rows = zip_longest(*(lines for _, lines in columns), fillvalue="")
        joined = [
            "    ".join(part.ljust(width) for part, (width, _) in zip(row, columns, strict=True))
            for row in rows
        ]
        return "\n".join(line.rstrip() for line in reversed(joined))

    def identity(self, puzzle: Puzzle) -> object:
        start = figure_of(puzzle)
        return puzzle.ask, *map(canonical_form, start.figures if isinstance(start, Pattern) else [start])

    def group(self, puzzle: Puzzle, results: Sequence[Result]) -> list[tuple[Result, ...]]:
        return [(result,) for result in results]

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return _family_of(puzzle).difficulty(puzzle)

    def hints(self, puzzle: Puzzle, result: Result) -> tuple[Hint, ...]:
        return _family_of(puzzle).hints(puzzle)

    def explain(self, puzzle: Puzzle, result: Result) -> Explanation:
        return _family_of(puzzle).explain(puzzle)

    def what_would_work(self, puzzle: Puzzle) -> Phrase | None:
        """A question without faults always has its answer."""
        return None

    def table(self, puzzle: Puzzle) -> Table:
        picture = self.picture(puzzle)
        return Table(picture.sticks, frozenset(range(len(picture.sticks))), picture.coin, picture.coin_look)

    def read_table(self, puzzle: Puzzle, filled: frozenset[int]) -> Result | None:
        """The answer is typed, so no table spells one."""
        return None

    def fill_table(self, puzzle: Puzzle, result: Result) -> frozenset[int] | None:
        return self.table(puzzle).filled


def _family_of(puzzle: Puzzle) -> QuestionFamily:
    return next(family for family in FAMILIES if family.claims(puzzle))


QUESTIONS = Questions()
