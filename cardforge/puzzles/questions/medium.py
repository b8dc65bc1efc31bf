"""Questions as a medium: everything that is the same whatever they ask."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.family import first_and_step, is_bare
from cardforge.puzzles.figures.congruence import canonical_form
from cardforge.puzzles.figures.medium import FIGURES, in_fives
from cardforge.puzzles.model import (
    Explanation,
    Figure,
    Heap,
    Hint,
    Moves,
    Pattern,
    Picture,
    Proof,
    Puzzle,
    Result,
    Table,
    Written,
)
from cardforge.puzzles.questions.answers import STICK_COUNT
from cardforge.puzzles.questions.base import WrittenFamily, printed, question_of
from cardforge.puzzles.questions.families import FAMILIES
from cardforge.puzzles.questions.series import series_picture, series_text
from cardforge.puzzles.traits import Traits

# The family that reads and draws each written start, by its key.
WRITERS = {family.starts[0]: family for family in FAMILIES if isinstance(family, WrittenFamily)}


class Questions:
    families = FAMILIES
    writers = WRITERS

    def unsuited(self, puzzle: Puzzle) -> Fault:
        asks = [
            key.name if is_bare(key) else f"{{{key.name}: {first_and_step(key)[0]:g}}}"
            for family in FAMILIES
            if family.suits(puzzle.start_key)
            for key in family.ask_keys
        ]
        key = "problem.question_unsuited" if puzzle.ask else "problem.question_needed"
        cause = phrase(key, start=phrase(f"advice.start.{puzzle.start_key}"), asks=", ".join(asks))
        wants_piles = puzzle.task_key[0] in ("sticks", "box") and puzzle.start_key in ("equation", "heap")
        return Fault(cause, phrase("advice.piles") if wants_piles else None, "ask")

    def traits(self, puzzle: Puzzle) -> Traits:
        start, family = puzzle.start, FAMILIES.find(puzzle)
        traits = Traits(
            # A trick card may ask what no family knows.
            family.answer_type(puzzle) if family else STICK_COUNT,
            is_proved=not puzzle.trick and (family is None or family.is_proved),
            is_trick=puzzle.trick,
            talking_point="lesson.ask.patterns" if puzzle.ask else "",
            is_still=puzzle.ask is not None,
        )
        if isinstance(start, str):
            traits = traits._replace(row=start)
        elif isinstance(start, Written):
            traits = traits._replace(text=start.text)
        elif isinstance(start, Heap):
            traits = traits._replace(parts=in_fives(start))
        elif isinstance(start, Pattern):
            parts = tuple(Picture(figure.sticks) for figure in start.figures)
            traits = traits._replace(figure=start, parts=parts, is_series=True)
        else:
            traits = traits._replace(figure=start)
        owner = WRITERS.get(puzzle.start_key, family)
        return owner.traits(puzzle, traits) if owner else traits

    def rule_points(self, puzzle: Puzzle) -> Iterator[str]:
        yield "questions.still" if puzzle.ask else "figures.anywhere"
        yield from (point for one in FAMILIES if one.claims(puzzle) for point in one.rule_points(puzzle))

    def conditions(self, puzzle: Puzzle) -> Iterable[Phrase]:
        if puzzle.trick:
            return ()
        return *FAMILIES.of(puzzle).conditions(puzzle), *FAMILIES.of(puzzle).implied(puzzle)

    def skills(self, puzzle: Puzzle) -> Iterator[str]:
        name = question_of(puzzle).name
        # Counting rhombuses waits for the kind `rhombuses`. The kind `area` is a fence, and comes later.
        if name != "area":
            yield name
        yield from (f"ask-{name}", *FAMILIES.of(puzzle).skills(puzzle))
        if isinstance(puzzle.start, Figure) and puzzle.start.half_steps:
            yield "half-steps"

    def picture(self, puzzle: Puzzle) -> Picture:
        start = puzzle.start
        if isinstance(start, str):
            from cardforge.puzzles.equations.medium import EQUATIONS

            picture = EQUATIONS.picture(puzzle)
        elif isinstance(start, Written):
            picture = WRITERS[start.key].drawn(start.text) if start.text else Picture(())
        else:
            picture = series_picture(start) if isinstance(start, Pattern) else printed(puzzle)
        return picture if puzzle.trick else FAMILIES.of(puzzle).dressed(puzzle, picture)

    def change(self, puzzle: Puzzle, result: Result) -> tuple[Picture, Picture]:
        """Nothing moves, so both are the start."""
        picture = self.picture(puzzle)
        return picture, picture

    def as_text(self, puzzle: Puzzle, result: Result | None) -> str:
        """An answer has no drawing."""
        from cardforge.puzzles.equations.medium import EQUATIONS

        start = puzzle.start
        if result is not None:
            return ""
        if isinstance(start, Written):
            return WRITERS[start.key].as_text(start.text) if start.text else ""
        if isinstance(start, Pattern):
            return series_text(start)
        return (EQUATIONS if isinstance(start, str) else FIGURES).as_text(
            replace(puzzle, moves=Moves()), None
        )

    def identity(self, puzzle: Puzzle) -> object:
        start, family = puzzle.start, FAMILIES.find(puzzle)
        if family and (essence := family.essence(puzzle)):
            return puzzle.ask, essence
        if isinstance(start, str | Written | Heap):
            return puzzle.ask, start
        figures = start.figures if isinstance(start, Pattern) else [start]
        return puzzle.ask, *(canonical_form(figure, marks=figure.shade) for figure in figures)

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
