"""Perimeters and areas: counted in sticks and cells, and then given in the length that a stick stands for."""

import math
import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.cells import GridCell, enclosed_cells, on_whole_steps, polygon
from cardforge.puzzles.figures.family import cells_in_words, figure_of, printed
from cardforge.puzzles.figures.network import (
    NEARLY,
    OUTSIDE,
    angle_between,
    closed_path,
    corners_of,
    faces_of,
    network_of,
    sides_of,
)
from cardforge.puzzles.model import Explanation, Figure, Length, Polygon, Puzzle
from cardforge.puzzles.questions.answers import UNITS, MeasureAnswer, TypedAnswer, decimal_text
from cardforge.puzzles.questions.base import QuestionFamily, Slips, question_of
from cardforge.puzzles.questions.reading import plain_words
from cardforge.puzzles.traits import Vocabulary

OTHER_MEASURE = {"perimeter": "area", "area": "perimeter"}
_LENGTH = re.compile(rf"((?:\d+[ (]+)?\d+/\d+|\d+(?:[.,]\d+)*)\)?[ -]*({'|'.join(UNITS)})\b")


def cells_inside(figure: Figure) -> list[GridCell]:
    """Row by row; none for a figure that is off the grid."""
    placed = on_whole_steps(figure)
    return sorted(enclosed_cells(*placed), key=lambda cell: (cell[1], cell)) if placed else []


def tiles_of(figure: Figure) -> tuple[Polygon, ...]:
    """The `cells_inside`, as they are printed."""
    placed = on_whole_steps(figure)
    return (
        printed(figure, (), cells=[polygon(placed[0], cell) for cell in cells_inside(figure)]).cells
        if placed
        else ()
    )


def edge_of(figure: Figure) -> list[int]:
    """The indices of the sticks that have the outside on just one side."""
    beside = faces_of(figure.sticks).beside
    return [index for index, stretches in enumerate(beside) if stretches[0].count(OUTSIDE) == 1]


def outline_of(figure: Figure) -> Polygon:
    """The corners of its edge, clockwise and untilted; none unless that is one closed path."""
    path = closed_path(tuple(figure.sticks[index] for index in edge_of(figure)))
    return corners_of(path) if path else ()


def outline_skills(measure: str, figure: Figure) -> list[str]:
    """What it takes to measure a figure of this outline, whatever sticks lie inside it."""
    corners = outline_of(figure)
    is_rectangle = len(corners) == 4 and all(
        angle_between(*two) >= 90 - NEARLY for two in pairwise(sides_of(corners))
    )
    if is_rectangle or (measure, len(corners)) == ("perimeter", 3):
        return []
    # On the triangle grid, four sides are a parallelogram or a trapezoid.
    skill = "slanted-area" if measure == "area" and len(corners) in (3, 4) else f"composite-{measure}"
    return [skill] if corners else [skill, "several-outlines"]


def measured(measure: str, figure: Figure) -> int:
    return len(cells_inside(figure) if measure == "area" else edge_of(figure))


def why_unmeasurable(measure: str, figure: Figure) -> Phrase | None:
    if measure == "area":
        return None if on_whole_steps(figure) else phrase("problem.measure_off_grid")
    return None if network_of(figure.sticks).meets_at_ends else phrase("problem.perimeter_crossing")


def other_length_in(text: str, puzzle: Puzzle, words: Vocabulary) -> Phrase | None:
    """What is amiss where a text speaks of metres, say, and the answer is not worked out from them."""
    each = question_of(puzzle).each_stick
    # A bare "in" may be inches, but is too often not to be warned of.
    named = _LENGTH.search(plain_words(re.sub(r"(?i)\bin\b", ";", text), words))
    length = " ".join(named.groups()).replace("(", " ") if named else ""
    if not length or not each:
        return phrase("problem.text_length", length=length) if length else None
    for number, unit in _LENGTH.findall(plain_words(text, words)):
        with suppress(ValueError, ZeroDivisionError, OverflowError):
            said = sum(map(Fraction, re.findall(r"[\d./]+", number.replace(",", ""))))
            if math.isclose(said * UNITS[unit], float(each.number) * UNITS[each.unit]):
                return None
    return phrase("problem.text_other_length", length=length, each=str(each))


class MeasureFamily(QuestionFamily):
    """A subclass counts, explains and names slips in sticks or cells. The card's length is applied here."""

    extra_keys = ("each_stick",)

    @abstractmethod
    def count(self, puzzle: Puzzle) -> int: ...

    @abstractmethod
    def counting(self, puzzle: Puzzle) -> Explanation: ...

    @abstractmethod
    def points(self, puzzle: Puzzle) -> dict[str, float]:
        """The features of difficulty, but for the length."""

    def miscounts(self, puzzle: Puzzle) -> Iterable[tuple[int, Phrase]]:
        return ()

    def other_measure(self, puzzle: Puzzle) -> int:
        """The perimeter where the area is asked for, or the reverse; 0 where there is none."""
        return measured(OTHER_MEASURE[self.measure(puzzle)], figure_of(puzzle))

    def measure(self, puzzle: Puzzle) -> str:
        """Either "perimeter" or "area"."""
        return "perimeter" if question_of(puzzle).name == "perimeter" else "area"

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        length, cell = question_of(puzzle).each_stick, figure_of(puzzle).grid
        return MeasureAnswer.of(
            self.measure(puzzle), length.unit if length else "", "square" if cell == "free" else cell
        )

    def in_words(self, puzzle: Puzzle, count: int) -> Phrase:
        """So many sticks or cells."""
        is_area = self.measure(puzzle) == "area"
        return cells_in_words(puzzle, count) if is_area else phrase("common.sticks", n=count)

    def unit(self, puzzle: Puzzle) -> str:
        length = question_of(puzzle).each_stick
        return length.unit + "²" * (self.measure(puzzle) == "area") if length else ""

    def _scaled(self, puzzle: Puzzle, count: int, measure: str = "") -> str:
        length = question_of(puzzle).each_stick
        power = 2 if (measure or self.measure(puzzle)) == "area" else 1
        return decimal_text(count * Fraction(length.number if length else 1) ** power)

    def answer(self, puzzle: Puzzle) -> str:
        return self._scaled(puzzle, self.count(puzzle))

    def faults(self, puzzle: Puzzle) -> list[Fault]:
        if self.unit(puzzle).endswith("²") and figure_of(puzzle).grid == "triangle":
            return [Fault(phrase("problem.length_on_triangles"), key="each_stick")]
        return [*super().faults(puzzle)]

    def implied(self, puzzle: Puzzle) -> Iterator[Phrase]:
        if not self.unit(puzzle):
            yield phrase("condition.count_in", unit=self.counted(puzzle))

    def counted(self, puzzle: Puzzle) -> Phrase:
        is_area = self.measure(puzzle) == "area"
        return phrase(f"question.measures.{figure_of(puzzle).grid if is_area else 'sticks'}")

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (f"questions.{self.measure(puzzle)}", *["questions.each_stick"] * bool(self.unit(puzzle)))

    def skills(self, puzzle: Puzzle) -> Iterable[str]:
        return [f"{self.measure(puzzle)}-in-units"] * bool(self.unit(puzzle))

    def slips(self, puzzle: Puzzle) -> Slips:
        if length := question_of(puzzle).each_stick:
            count, measure = self.count(puzzle), self.measure(puzzle)
            yield count, phrase(f"question.wrong.unscaled_{measure}", length=str(length))
            yield (
                decimal_text(count * Fraction(length.number)),
                phrase("question.wrong.not_squared", length=str(length)),
            )
        if (count := self.other_measure(puzzle)) > 0:
            other = OTHER_MEASURE[self.measure(puzzle)]
            yield self._scaled(puzzle, count, other), phrase(f"question.wrong.is_{other}")
        yield from ((self._scaled(puzzle, count), why) for count, why in self.miscounts(puzzle))

    def explain(self, puzzle: Puzzle) -> Explanation:
        counting, length = self.counting(puzzle), question_of(puzzle).each_stick
        if length is None:
            return counting
        reason = phrase(
            f"question.scaled.{self.measure(puzzle)}",
            reason=counting.reason,
            side=length.number,
            each=self._scaled(puzzle, 1),
            count=self.count(puzzle),
            total=self.answer(puzzle),
            unit=self.unit(puzzle),
        )
        return counting._replace(reason=reason)

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        unit = self.unit(puzzle)
        return {**self.points(puzzle), "a length to work in": 0.5 * bool(unit) + 0.5 * unit.endswith("²")}

    def offered(self, chance: Random, criteria: Criteria, puzzle: Puzzle) -> Puzzle | None:
        """A new card, one time in three with a length; None where its answer is too large."""
        if between(chance, 0, 2) == 0:
            length = Length(str(pick(chance, (2, 2, 3, 4, 5, 10))), pick(chance, ("m", "m", "cm")))
            puzzle = replace(puzzle, ask=replace(question_of(puzzle), each_stick=length))
        suits = not self.faults(puzzle) and int(self.answer(puzzle)) <= (criteria.largest_number or 200)
        return puzzle if suits else None
