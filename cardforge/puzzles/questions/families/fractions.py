"""What fraction of a figure is shaded."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import centre_of
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.cells import (
    GridCell,
    Region,
    boundary,
    middle_of,
    regions,
    shaded_cells,
    sides,
)
from cardforge.puzzles.figures.family import cells_in_words, figure_of
from cardforge.puzzles.figures.lattice import lattice_of
from cardforge.puzzles.model import Explanation, Figure, Hint, Moves, Panel, Picture, Puzzle, Question, Result
from cardforge.puzzles.questions.answers import STOP, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, Slips, design, printed
from cardforge.puzzles.questions.lengths import cells_inside, tiles_of
from cardforge.puzzles.questions.reading import Reading

_SHARE = r"\(?(\d+) ?(?:/|over) ?([1-9]\d*)\)?"
_LEAD, _END = "(?:[=:] ?)?", f"(?: shaded)?{STOP}"
_MAX_NEW_CELLS = 12


class FractionAnswer(TypedAnswer):
    name = "fraction"
    remark = phrase("answers.any_equal_fraction")
    reading = Reading(
        (
            (f"{_LEAD}{_SHARE}{_END}", "{1}/{2}"),
            (f"{_LEAD}{_SHARE} ?= ?{_SHARE}{_END}", "{1}/{2}={3}/{4}"),
            # "two thirds" has become "2 3 th".
            (rf"{_LEAD}(\d+)[ -]+([1-9]\d*) th{_END}", "{1}/{2}"),
            (rf"{_LEAD}(?:an? )?([1-9]\d*) th{_END}", "1/{1}"),
            (rf"{_LEAD}(?:an? |1[ -]+)?half{_END}", "1/2"),
            (rf"{_LEAD}(\d+(?:\.\d+)?) ?%{_END}", "{1}/100"),
            (rf"{_LEAD}(\d*\.\d+|\d+){_END}", "{1}"),
        ),
        values_at=(1,),
    )

    def to_json(self, puzzle: Puzzle, result: Result) -> dict[str, object]:
        share = Fraction(str(result))
        return {self.name: f"{share.numerator}/{share.denominator}"}

    def why_wrong(self, given: str, right: str) -> Phrase:
        return phrase(f"question.fraction.wrong.{'low' if Fraction(given) < Fraction(right) else 'high'}")

    def near(self, right: str) -> Iterable[str]:
        return (f"{part}/{whole}" for whole in range(1, 13) for part in range(whole + 1))


FRACTION = FractionAnswer()


class Fractions(QuestionFamily):
    name = "fraction"
    ask_keys = (Field("fraction", Flag(), "What share of the figure's area is shaded. It needs `shade`."),)
    extra_keys = ("shade",)

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return FRACTION

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.fraction",)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if not figure_of(puzzle).shade:
            return [Fault(phrase("problem.fraction_without_shade"), key="ask")]
        return super().faults(puzzle)

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        return replace(picture, cells=tiles_of(figure_of(puzzle)))

    def answer(self, puzzle: Puzzle) -> str:
        return str(Fraction(*_counts(puzzle)))

    def slips(self, puzzle: Puzzle) -> Slips:
        shaded, whole = _counts(puzzle)
        slips = {
            "unshaded": f"{whole - shaded}/{whole}",
            "to_unshaded": f"{shaded}/{whole - shaded}",
            "upside_down": f"{whole}/{shaded}",
            "count": f"{shaded}",
        }
        found = [
            (slip, phrase(f"question.fraction.wrong.{why}"))
            for why, slip in slips.items()
            if not slip.endswith("/0")
        ]
        plots, (_, dark) = _plots(figure_of(puzzle)), shaded_cells(figure_of(puzzle))
        by_plots = f"{sum(not plot.isdisjoint(dark) for plot in plots)}/{len(plots)}"
        return [*found, (by_plots, phrase("question.fraction.wrong.unequal_parts"))]

    def explain(self, puzzle: Puzzle) -> Explanation:
        (shaded, whole), picture = _counts(puzzle), self.dressed(puzzle, printed(puzzle))
        in_order = (*picture.shaded, *(cell for cell in picture.cells if cell not in picture.shaded))
        labels = tuple((centre_of(cell), str(number)) for number, cell in enumerate(in_order, 1))
        working = " = ".join(dict.fromkeys((f"{shaded}/{whole}", self.answer(puzzle))))
        caption = phrase("question.fraction.panel", n=shaded, whole=whole)
        reason = phrase(
            "question.fraction.reason", cells=cells_in_words(puzzle, whole), n=shaded, working=working
        )
        return Explanation(reason, (Panel(caption, replace(picture, labels=labels)),))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture, whole = self.dressed(puzzle, printed(puzzle)), cells_in_words(puzzle, _counts(puzzle)[1])
        return (
            Hint(phrase("question.fraction.idea"), picture),
            Hint(phrase("question.fraction.place"), replace(picture, outlines=picture.cells[:1])),
            Hint(phrase("question.fraction.first", cells=whole), replace(picture, outlines=picture.cells)),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        figure, (shaded, whole) = figure_of(puzzle), _counts(puzzle)
        return {
            "counting": 1 + whole / 5,
            "more than one part": 0.5 * (shaded > 1),
            "cells without sticks between them": 1.0 * (len(_plots(figure)) < whole),
            "triangle grid": 0.5 * (figure.grid == "triangle"),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            grown = design(chance, criteria, ("square", "square", "triangle"))
            figure = pick(chance, (grown.figure, grown.figure, grown.outline))()
            cells, lattice = cells_inside(figure), lattice_of(figure)[0]
            most = _MAX_NEW_CELLS // (2 if figure.grid == "triangle" else 1)
            if not 2 <= len(cells) <= most or not _is_one_piece(figure, cells):
                yield None
                continue
            chosen = sorted(cells, key=lambda _: chance.random())[: between(chance, 1, len(cells) - 1)]
            shade = sorted(
                (round(x, 2), round(y, 2)) for x, y in (middle_of(lattice, cell) for cell in chosen)
            )
            yield Puzzle(replace(figure, shade=tuple(shade)), Moves(), ask=Question("fraction"))


def _plots(figure: Figure) -> list[Region]:
    return regions(*lattice_of(replace(figure, half_steps=False)))


def _is_one_piece(figure: Figure, cells: Sequence[GridCell]) -> bool:
    """Whether the cells join side to side, and every stick is a side of one."""
    lattice, edges = lattice_of(figure)
    walls = {edge for cell in cells for edge, _ in sides(cell)}
    return len(regions(lattice, boundary(cells))) == 1 and walls.issuperset(edges)


def _counts(puzzle: Puzzle) -> tuple[int, int]:
    """The shaded cells, and all of them."""
    return len(shaded_cells(figure_of(puzzle))[1]), len(cells_inside(figure_of(puzzle)))
