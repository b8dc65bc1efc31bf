"""Questions as a medium: everything that is the same whatever they ask."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.family import first_and_step, is_bare
from cardforge.puzzles.figures.congruence import canonical_form
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.model import Explanation, Hint, Pattern, Picture, Proof, Puzzle, Result, Table
from cardforge.puzzles.questions.answers import NUMBER
from cardforge.puzzles.questions.base import printed, question_of
from cardforge.puzzles.questions.families import FAMILIES
from cardforge.puzzles.questions.families.patterns import pattern_picture
from cardforge.puzzles.traits import Traits


class Questions:
    families = FAMILIES

    def unsuited(self, puzzle: Puzzle) -> Fault:
        asks = [
            key.name if is_bare(key) else f"{{{key.name}: {first_and_step(key)[0]:g}}}"
            for family in FAMILIES
            if puzzle.start_key in family.starts
            for key in family.ask_keys
        ]
        key = "problem.question_unsuited" if puzzle.ask else "problem.question_needed"
        return Fault(
            phrase(key, start=phrase(f"advice.a_{puzzle.start_key}"), asks=", ".join(asks)), key="ask"
        )

    def traits(self, puzzle: Puzzle) -> Traits:
        start, family = figure_of(puzzle), FAMILIES.find(puzzle)
        series = start.figures if isinstance(start, Pattern) else ()
        return Traits(
            # A trick card may ask what no family knows.
            family.answer_type(puzzle) if family else NUMBER,
            is_proved=not puzzle.trick,
            talking_point="lesson.ask.patterns" if puzzle.ask else "",
            figure=start,
            parts=tuple(Picture(figure.sticks) for figure in series),
            is_series=bool(series),
            is_still=puzzle.ask is not None,
        )

    def rule_points(self, puzzle: Puzzle) -> Iterator[str]:
        yield "questions.still" if puzzle.ask else "figures.anywhere"
        yield from (point for one in FAMILIES if one.claims(puzzle) for point in one.rule_points(puzzle))

    def skills(self, puzzle: Puzzle) -> Iterator[str]:
        name = question_of(puzzle).name
        yield from (name, f"ask-{name}")
        if figure_of(puzzle).half_steps:
            yield "half-steps"

    def picture(self, puzzle: Puzzle) -> Picture:
        if puzzle.trick:
            return pattern_picture(puzzle.start) if isinstance(puzzle.start, Pattern) else printed(puzzle)
        return FAMILIES.of(puzzle).picture(puzzle)

    def change(self, puzzle: Puzzle, result: Result) -> tuple[Picture, Picture]:
        """Nothing moves, so both are the start."""
        picture = self.picture(puzzle)
        return picture, picture

    def as_text(self, puzzle: Puzzle, result: Result | None) -> str:
        """An answer has no drawing."""
        from cardforge.puzzles.figures.drawing_writer import as_ascii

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
        return FAMILIES.of(puzzle).difficulty(puzzle)

    def hints(self, puzzle: Puzzle, result: Result) -> tuple[Hint, ...]:
        return FAMILIES.of(puzzle).hints(puzzle)

    def explain(self, puzzle: Puzzle, result: Result) -> Explanation:
        return FAMILIES.of(puzzle).explain(puzzle)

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


QUESTIONS = Questions()
