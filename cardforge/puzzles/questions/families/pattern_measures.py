"""The perimeter or the area of a later figure of a growing pattern."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Integer
from cardforge.puzzles.chance import pick
from cardforge.puzzles.family import Criteria, NumberField
from cardforge.puzzles.model import (
    Explanation,
    Figure,
    Hint,
    Moves,
    Panel,
    Picture,
    Puzzle,
    Question,
)
from cardforge.puzzles.questions.base import pattern_of, question_of
from cardforge.puzzles.questions.families.patterns import (
    growth_slips,
    reach_points,
    reach_skills,
    without_rule,
    worked_out,
)
from cardforge.puzzles.questions.growing import new_pattern
from cardforge.puzzles.questions.lengths import (
    OTHER_MEASURE,
    MeasureFamily,
    edge_of,
    measured,
    outline_skills,
    tiles_of,
    why_unmeasurable,
)
from cardforge.puzzles.questions.rules import Rule, rule_for, steps_of
from cardforge.puzzles.questions.series import series_picture
from cardforge.puzzles.traits import Traits

_MEASURES = ("perimeter", "area")


class PatternMeasures(MeasureFamily):
    name = "pattern-measure"
    starts = ("pattern",)
    ask_keys = tuple(
        NumberField(name, Integer(1, 10**6), f"The {name} of this figure of the pattern.", first=10)
        for name in _MEASURES
    )

    def traits(self, puzzle: Puzzle, traits: Traits) -> Traits:
        parts = traits.parts
        if self.measure(puzzle) == "area":
            parts = tuple(self._shown(puzzle, figure) for figure in pattern_of(puzzle).figures)
        return traits._replace(tallied=self.measure(puzzle), parts=parts)

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.pattern", *super().rule_points(puzzle))

    def faults(self, puzzle: Puzzle) -> list[Fault]:
        measure, figures = self.measure(puzzle), pattern_of(puzzle).figures
        for row, figure in enumerate(figures):
            if cause := why_unmeasurable(measure, figure):
                return [Fault(cause, key="pattern", row=row)]
        if measure == "area" and len({figure.grid for figure in figures}) > 1:
            return [Fault(phrase("problem.pattern_two_grids"), key="pattern")]
        counts = _counts(puzzle)
        if rule_for(counts) is None:
            return [without_rule("problem.measures_without_rule", counts)]
        if self.count(puzzle) < 1:
            return [Fault(phrase("problem.pattern_runs_out", number=_asked(puzzle)), key="ask")]
        return super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase(
            f"question.measures.task.{self.measure(puzzle)}",
            number=_asked(puzzle),
            unit=self.unit(puzzle) or self.counted(puzzle),
        )

    def skills(self, puzzle: Puzzle) -> Iterator[str]:
        yield from (*super().skills(puzzle), *reach_skills(_rule(puzzle), _asked(puzzle)))
        for figure in pattern_of(puzzle).figures:
            yield from outline_skills(self.measure(puzzle), figure)

    def count(self, puzzle: Puzzle) -> int:
        return _rule(puzzle).at(_asked(puzzle))

    def in_words(self, puzzle: Puzzle, count: int) -> Phrase:
        is_area = self.measure(puzzle) == "area"
        return super().in_words(puzzle, count) if is_area else phrase("question.told.perimeter", n=count)

    def other_measure(self, puzzle: Puzzle) -> int:
        return _ahead(puzzle, partial(measured, OTHER_MEASURE[self.measure(puzzle)]))

    def miscounts(self, puzzle: Puzzle) -> Iterator[tuple[int, Phrase]]:
        sticks = _ahead(puzzle, lambda figure: len(figure.sticks))
        if sticks and self.measure(puzzle) == "perimeter":
            yield sticks, phrase("question.wrong.every_stick")
        elif sticks and not self.unit(puzzle):
            yield sticks, phrase("question.wrong.is_sticks")
        yield from growth_slips(_counts(puzzle), _asked(puzzle))

    def counting(self, puzzle: Puzzle) -> Explanation:
        counts, number, rule = _counts(puzzle), _asked(puzzle), _rule(puzzle)
        panels = tuple(
            Panel(phrase("question.pattern.panel", figure=at, n=count), self._shown(puzzle, figure))
            for at, (figure, count) in enumerate(zip(pattern_of(puzzle).figures, counts, strict=True), 1)
        )
        in_n = phrase("question.pattern.in_n", rule=rule.written().replace("-", "−"))
        reason = worked_out(self._growth(puzzle), rule, number, self.in_words(puzzle, rule.at(number)), in_n)
        return Explanation(reason, panels, tuple(enumerate(counts, 1)))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture, measure, first = series_picture(pattern_of(puzzle)), self.measure(puzzle), _counts(puzzle)[0]
        marked = replace(picture, marked=self._shown(puzzle, pattern_of(puzzle).figures[0]).marked)
        return (
            Hint(phrase(f"question.measures.idea.{measure}"), picture),
            Hint(phrase("question.measures.place", first=self.in_words(puzzle, first)), marked),
            Hint(self._growth(puzzle), picture),
        )

    def points(self, puzzle: Puzzle) -> dict[str, float]:
        ahead = _asked(puzzle) - len(_counts(puzzle))
        return {
            "counting": 1.5 + min(1, _counts(puzzle)[-1] / 20),
            "how far ahead": reach_points(ahead),
            "steps that grow": 1.5 * bool(_rule(puzzle).a),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            measure = pick(chance, _MEASURES)
            found = new_pattern(chance, partial(measured, measure))
            puzzle = found and Puzzle(found[0], Moves(), ask=Question(measure, found[2]))
            yield self.offered(chance, criteria, puzzle) if puzzle else None

    def _shown(self, puzzle: Puzzle, figure: Figure) -> Picture:
        """The figure with what is counted in it."""
        if self.measure(puzzle) == "area":
            return Picture(figure.sticks, cells=tiles_of(figure))
        return Picture(figure.sticks, frozenset(edge_of(figure)))

    def _growth(self, puzzle: Puzzle) -> Phrase:
        counts = _counts(puzzle)
        steps = tuple(f"{step:+}".replace("-", "−") for step in steps_of(counts))
        return phrase(f"question.measures.growth.{self.measure(puzzle)}", counts=tuple(counts), steps=steps)


def _asked(puzzle: Puzzle) -> int:
    return question_of(puzzle).number or 0


def _ahead(puzzle: Puzzle, count: Callable[[Figure], int]) -> int:
    """Some other count, carried on to the figure that is asked about; 0 where it follows no rule."""
    rule = rule_for([*map(count, pattern_of(puzzle).figures)])
    return rule.at(_asked(puzzle)) if rule else 0


def _counts(puzzle: Puzzle) -> list[int]:
    return [measured(question_of(puzzle).name, figure) for figure in pattern_of(puzzle).figures]


def _rule(puzzle: Puzzle) -> Rule:
    """That of a card with no faults."""
    rule = rule_for(_counts(puzzle))
    assert rule is not None
    return rule
