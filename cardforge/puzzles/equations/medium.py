"""Equations as a medium: everything that is the same whatever their goal."""

from collections.abc import Sequence

from cardforge.base.geometry import Stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.equations import alternatives
from cardforge.puzzles.equations.changes import as_printed, is_turned, row_of, text_of, way_to
from cardforge.puzzles.equations.difficulty import features
from cardforge.puzzles.equations.families import FAMILIES
from cardforge.puzzles.equations.hints import equation_hints
from cardforge.puzzles.equations.loopholes import rules_of
from cardforge.puzzles.equations.parser import read_equation
from cardforge.puzzles.equations.picture import before_and_after, symbol_picture
from cardforge.puzzles.equations.symbols import is_roman, pretty
from cardforge.puzzles.equations.table import layout
from cardforge.puzzles.equations.terminal import draw_row
from cardforge.puzzles.model import Explanation, Hint, Picture, Proof, Puzzle, Result, Table


class Equations:
    families = FAMILIES

    def read_result(self, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        if not isinstance(written, str):
            raise Fault(phrase("problem.answer_not_equation"), key="answer")
        try:
            return read_equation(written)
        except Fault as fault:
            fault.key = "answer"
            raise

    def picture(self, puzzle: Puzzle) -> Picture:
        return before_and_after(as_printed(puzzle))[0] if puzzle.digits else symbol_picture(row_of(puzzle))

    def change(self, puzzle: Puzzle, result: Result) -> tuple[Picture, Picture]:
        return before_and_after(way_to(puzzle, result))

    def as_text(self, puzzle: Puzzle, result: Result | None) -> str:
        way = as_printed(puzzle) if result is None else way_to(puzzle, result)
        return draw_row([(step.new, step.new_strokes) for step in way if step.new], is_roman(row_of(puzzle)))

    def identity(self, puzzle: Puzzle) -> object:
        """An equation read from its other side, `4=6+4` for `6+4=4`, is the same puzzle."""
        sides = row_of(puzzle).split("=")
        return tuple(min(sides, sides[::-1])), puzzle.moves, puzzle.goal, rules_of(puzzle)

    def group(self, puzzle: Puzzle, results: Sequence[Result]) -> list[tuple[Result, ...]]:
        return [(result,) for result in results]

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return features(puzzle, proof)

    def hints(self, puzzle: Puzzle, result: Result) -> tuple[Hint, ...]:
        return equation_hints(puzzle, text_of(result))

    def explain(self, puzzle: Puzzle, result: Result) -> Explanation | None:
        """An equation speaks for itself, unless it must be turned round."""
        if not is_turned(puzzle, result):
            return None
        return Explanation(phrase("equation.turned", row=pretty(text_of(result))))

    def what_would_work(self, puzzle: Puzzle) -> Phrase | None:
        return alternatives.what_would_work(puzzle)

    def table(self, puzzle: Puzzle) -> Table:
        return layout(puzzle).table

    def read_table(self, puzzle: Puzzle, filled: frozenset[int]) -> Result | None:
        return layout(puzzle).read(filled)

    def fill_table(self, puzzle: Puzzle, result: Result) -> frozenset[int] | None:
        return layout(puzzle).fill(way_to(puzzle, result))


EQUATIONS = Equations()
