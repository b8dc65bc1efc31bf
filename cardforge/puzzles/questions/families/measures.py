"""The area and the perimeter of a figure on a grid."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import turned
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.cells import GridCell, boundary, enclosed_cells, polygon, sides
from cardforge.puzzles.figures.family import cells_in_words, figure_of
from cardforge.puzzles.figures.lattice import Edge, Lattice, lattice_of, on_lattice
from cardforge.puzzles.model import Explanation, Hint, Moves, Panel, Picture, Polygon, Puzzle, Question
from cardforge.puzzles.questions.answers import NUMBER, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, design, printed


class _Measure(QuestionFamily):
    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        return NUMBER

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return (f"questions.{self.ask_keys[0].name}",)

    def faults(self, puzzle: Puzzle) -> Sequence[Fault]:
        if on_lattice(replace(figure_of(puzzle), half_steps=False)):
            return super().faults(puzzle)
        return [Fault(phrase("problem.measure_off_grid"), key="ask")]

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            grown = design(chance, criteria, ("square", "square", "square", "triangle"))
            figure = pick(chance, (grown.figure, grown.outline))()
            puzzle = Puzzle(figure, Moves(), ask=Question(self.ask_keys[0].name))
            suits = len(_enclosed(puzzle)) > 2 and len(boundary(_enclosed(puzzle))) > 4
            yield puzzle if suits and int(self.answer(puzzle)) <= (criteria.largest_number or 100) else None


class Area(_Measure):
    name = "find-area"
    ask_keys = (Field("area", Flag(), "How many cells of the grid the sticks enclose."),)

    def answer(self, puzzle: Puzzle) -> int:
        return len(_enclosed(puzzle))

    def task(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"question.area.task.{figure_of(puzzle).grid}")

    def picture(self, puzzle: Puzzle) -> Picture:
        return replace(printed(puzzle), cells=_polygons(puzzle, _enclosed(puzzle)))

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        flaw = super().flaw(puzzle, result)
        is_perimeter = flaw and int(result) == len(boundary(_enclosed(puzzle)))
        return phrase("question.wrong.is_perimeter") if is_perimeter else flaw

    def explain(self, puzzle: Puzzle) -> Explanation:
        picture, total = self.picture(puzzle), cells_in_words(puzzle, self.answer(puzzle))
        middles = (
            (sum(x for x, _ in cell) / len(cell), sum(y for _, y in cell) / len(cell))
            for cell in picture.cells
        )
        labels = tuple((middle, str(number)) for number, middle in enumerate(middles, 1))
        rows = Counter(row for _, row, _ in _enclosed(puzzle))
        key, parts = "reason" if len(rows) > 1 else "one_row", " + ".join(map(str, rows.values()))
        reason = phrase(f"question.area.{key}", parts=parts, total=total)
        return Explanation(reason, (Panel(total, replace(picture, labels=labels)),))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture, cells = self.picture(puzzle), _enclosed(puzzle)
        top = _polygons(puzzle, [cell for cell in cells if cell[1] == cells[0][1]])
        first = phrase("question.area.first", cells=cells_in_words(puzzle, len(top)))
        return (
            Hint(phrase("question.area.idea"), picture),
            Hint(phrase("question.area.place"), replace(picture, outlines=top[:1])),
            Hint(first, replace(picture, outlines=top)),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        cells, edges = _enclosed(puzzle), set(_on_grid(puzzle)[1])
        unmarked = any(edge not in edges for cell in cells for edge, _ in sides(cell))
        return {
            "counting": 1 + len(cells) / 6,
            "cells without sticks between them": 1.0 * unmarked,
            "triangle grid": 1.0 * (figure_of(puzzle).grid == "triangle"),
        }


class Perimeter(_Measure):
    name = "find-perimeter"
    ask_keys = (Field("perimeter", Flag(), "How many sticks lie round what the figure encloses."),)

    def answer(self, puzzle: Puzzle) -> int:
        return len(boundary(_enclosed(puzzle)))

    def flaw(self, puzzle: Puzzle, result: str) -> Phrase | None:
        flaw = super().flaw(puzzle, result)
        slips = {len(_enclosed(puzzle)): "is_area", len(figure_of(puzzle).sticks): "every_stick"}
        return phrase(f"question.wrong.{slips[int(result)]}") if flaw and int(result) in slips else flaw

    def explain(self, puzzle: Puzzle) -> Explanation:
        picture = _marked(puzzle, boundary(_enclosed(puzzle)))
        total, others = (
            phrase("common.sticks", n=len(picture.marked)),
            len(picture.sticks) - len(picture.marked),
        )
        return Explanation(
            phrase("question.perimeter.reason", total=total, n=others), (Panel(total, picture),)
        )

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        rim = sorted(boundary(_enclosed(puzzle)), key=lambda edge: (edge[1], edge[0]))
        level = [edge for edge in rim if edge[2] == 0]
        first = "parallel" if figure_of(puzzle).tilt % 180 else "flat"
        return (
            Hint(phrase("question.perimeter.idea"), printed(puzzle)),
            Hint(phrase("question.perimeter.place"), _marked(puzzle, rim[:1])),
            Hint(phrase(f"question.perimeter.{first}", n=len(level)), _marked(puzzle, level)),
        )

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        figure, length = figure_of(puzzle), self.answer(puzzle)
        return {
            "counting": 0.5 + length / 5,
            "sticks that don't count": 1.0 * (len(figure.sticks) > length),
            "triangle grid": 0.5 * (figure.grid == "triangle"),
        }


def _on_grid(puzzle: Puzzle) -> tuple[Lattice, list[Edge]]:
    return lattice_of(replace(figure_of(puzzle), half_steps=False))


def _enclosed(puzzle: Puzzle) -> list[GridCell]:
    """The cells inside the figure, row by row."""
    return sorted(enclosed_cells(*_on_grid(puzzle)), key=lambda cell: (cell[1], cell))


def _polygons(puzzle: Puzzle, cells: Iterable[GridCell]) -> tuple[Polygon, ...]:
    lattice, tilt = _on_grid(puzzle)[0], figure_of(puzzle).tilt
    return tuple(tuple(turned(corner, tilt) for corner in polygon(lattice, cell)) for cell in cells)


def _marked(puzzle: Puzzle, edges: Iterable[Edge]) -> Picture:
    return replace(printed(puzzle), marked=frozenset(map(_on_grid(puzzle)[1].index, edges)))
