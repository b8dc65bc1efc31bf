"""Equations as a medium: everything that is the same whatever their goal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from cardforge.base.geometry import Stick
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.equations.arithmetic import why_not_worth
from cardforge.puzzles.equations.changes import as_printed, is_turned, row_of, text_of, way_to
from cardforge.puzzles.equations.difficulty import features
from cardforge.puzzles.equations.families import FAMILIES
from cardforge.puzzles.equations.loopholes import letters_under, loopholes_in_force, rules_of, shown_by
from cardforge.puzzles.equations.parser import read_equation
from cardforge.puzzles.equations.picture import before_and_after, draw_row, symbol_picture
from cardforge.puzzles.equations.symbols import is_roman, pretty, typeset
from cardforge.puzzles.family import Medium
from cardforge.puzzles.model import Explanation, Hint, Picture, Proof, Puzzle, Result, Table
from cardforge.puzzles.traits import AnswerType, Traits

if TYPE_CHECKING:
    from cardforge.puzzles.equations.table import Layout


class EquationAnswer(AnswerType):
    name = "equation"

    def read(self, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        if not isinstance(written, str):
            raise Fault(phrase("problem.answer_not_equation"), key="answer")
        try:
            return read_equation(_without_its_value(puzzle, re.sub(r"(?<=\w)\.\s*$", "", written)))
        except Fault as fault:
            fault.key = "answer"
            raise

    def printed(self, result: Result) -> str:
        return typeset(text_of(result))

    def is_attempt(self, puzzle: Puzzle, line: str) -> bool:
        """A number alone answers only a card that asks for one; otherwise it is a roll out of turn."""
        if re.fullmatch(r"(?i)[0-9IVXLCDM, ]+", line):
            return puzzle.goal is not None
        return re.search(r"[=≠0-9]|[ivxlcdm] *[-+−] *[ivxlcdm]", line) is not None

    def is_upside_down(self, puzzle: Puzzle, result: Result) -> bool:
        return is_turned(puzzle, result)


def _without_its_value(puzzle: Puzzle, written: str) -> str:
    """A row that is to be worth 6 may be given as 3+3=6 or as 6=3+3."""
    sides = written.split("=")
    if puzzle.goal and puzzle.goal.name == "value" and isinstance(puzzle.goal.value, int) and len(sides) == 2:
        for row, stated in sides, sides[::-1]:
            with suppress(Fault):
                number = read_equation(stated)
                if re.fullmatch(r"-?[0-9A-Z]+", number) and not why_not_worth(
                    number, puzzle.goal.value, shown_by(number)
                ):
                    return row
    return written


EQUATION = EquationAnswer()


class Equations:
    """Hints, advice and tables are imported when asked for: printing cards needs none."""

    families = FAMILIES

    def unsuited(self, puzzle: Puzzle) -> Fault:
        return FAMILIES.unsuited_goal(puzzle, phrase("advice.an_equation"))

    def traits(self, puzzle: Puzzle) -> Traits:
        row = row_of(puzzle)
        return Traits(
            EQUATION,
            is_proved=not puzzle.trick,
            is_trick=puzzle.trick,
            talking_point="lesson.ask.equations",
            row=row,
            numerals=letters_under(shown_by(row) | puzzle.allow) if is_roman(row) else "0123456789",
            may_be_read_upside_down="upside-down" in puzzle.allow,
            allowances=loopholes_in_force(puzzle) if puzzle.allow else (),
        )

    def rule_points(self, puzzle: Puzzle) -> Iterator[str]:
        row = row_of(puzzle)
        if not puzzle.goal:
            yield "equations.equal"
        if "times-divide" in shown_by(row) | puzzle.allow:
            yield "equations.times"
        if is_roman(row):
            yield from ("roman.letters", "roman.usual")
        else:
            yield from ("equations.shapes", "equations.boxes", "equations.zero")
        yield from (point for family in FAMILIES if family.claims(puzzle) for point in family.rule_points)

    def conditions(self, puzzle: Puzzle) -> Iterable[Phrase]:
        """The strict rules are those of every row, and its loopholes are among its traits."""
        return ()

    def skills(self, puzzle: Puzzle) -> Iterable[str]:
        """They lie in its rows, start and answer alike, which a curriculum reads for itself."""
        return ()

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
        from cardforge.puzzles.equations.hints import equation_hints

        return equation_hints(puzzle, text_of(result))

    def explain(self, puzzle: Puzzle, result: Result) -> Explanation | None:
        """An equation speaks for itself, unless it must be turned round."""
        if not is_turned(puzzle, result):
            return None
        return Explanation(phrase("equation.turned", row=pretty(text_of(result))))

    def what_would_work(self, puzzle: Puzzle) -> Phrase | None:
        from cardforge.puzzles.equations.alternatives import what_would_work

        return what_would_work(puzzle)

    def table(self, puzzle: Puzzle) -> Table:
        return _layout(puzzle).table

    def read_table(self, puzzle: Puzzle, filled: frozenset[int]) -> Result | None:
        return _layout(puzzle).read(filled)

    def fill_table(self, puzzle: Puzzle, result: Result) -> frozenset[int] | None:
        return _layout(puzzle).fill(way_to(puzzle, result))


def _layout(puzzle: Puzzle) -> "Layout":
    from cardforge.puzzles.equations.table import layout

    return layout(puzzle)


EQUATIONS: Medium = Equations()
