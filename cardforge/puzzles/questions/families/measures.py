"""The area of a figure on a grid, and the perimeter of any figure."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from random import Random

from cardforge.base.fields import Field
from cardforge.base.geometry import centre_of, turned
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.cells import on_whole_steps, sides
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.network import NEARLY, angle_between
from cardforge.puzzles.figures.plane import middle
from cardforge.puzzles.figures.polygons import polygon_of
from cardforge.puzzles.figures.sticks import read_sticks
from cardforge.puzzles.model import (
    Explanation,
    Figure,
    Hint,
    Moves,
    Panel,
    Picture,
    Polygon,
    Puzzle,
    Question,
)
from cardforge.puzzles.questions.base import design, printed
from cardforge.puzzles.questions.families.polygons import Shape
from cardforge.puzzles.questions.lengths import (
    MeasureFamily,
    cells_inside,
    edge_of,
    measured,
    outline_of,
    outline_skills,
    tiles_of,
    why_unmeasurable,
)

# A key adds up the sides of an outline that has up to so many.
_MAX_ADDED = 30
# A new rectangle with more squares is never drawn with all their sticks.
_MAX_TILED = 24


class _OfAFigure(MeasureFamily):
    def count(self, puzzle: Puzzle) -> int:
        return measured(self.measure(puzzle), figure_of(puzzle))

    def faults(self, puzzle: Puzzle) -> list[Fault]:
        cause = why_unmeasurable(self.measure(puzzle), figure_of(puzzle))
        return [Fault(cause, key="ask")] if cause else super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        measure, unit = self.measure(puzzle), self.unit(puzzle)
        if unit:
            return phrase(f"question.{measure}.in_unit", unit=unit)
        return phrase(f"question.{measure}.task", n=figure_of(puzzle).grid)

    def skills(self, puzzle: Puzzle) -> Iterable[str]:
        return *super().skills(puzzle), *outline_skills(self.measure(puzzle), figure_of(puzzle))

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        measure = self.ask_keys[0].name
        while True:
            # The first grades to measure meet only plain outlines, which a design seldom has.
            if is_plain := between(chance, 0, 1) == 0:
                figure = _plain_figure(chance, measure)
            else:
                grown = design(chance, criteria, ("square", "square", "square", "triangle"))
                figure = pick(chance, (grown.figure, grown.outline))()
            puzzle = Puzzle(figure, Moves(), ask=Question(measure))
            suits = is_plain or (len(cells_inside(figure)) > 2 and len(edge_of(figure)) > 4)
            yield self.offered(chance, criteria, puzzle) if suits else None


class Area(_OfAFigure):
    name = "find-area"
    ask_keys = (Field("area", Flag(), "How many cells of the grid the sticks enclose."),)

    def dressed(self, puzzle: Puzzle, picture: Picture) -> Picture:
        return replace(picture, cells=tiles_of(figure_of(puzzle)))

    def counting(self, puzzle: Puzzle) -> Explanation:
        picture, total = self.dressed(puzzle, printed(puzzle)), self.in_words(puzzle, self.count(puzzle))
        figure, rows = figure_of(puzzle), _rows(figure_of(puzzle))
        labels = tuple((centre_of(cell), str(number)) for number, cell in enumerate(chain(*rows), 1))
        if len(rows) == 1:
            reason = phrase("question.area.one_row", total=total)
        elif figure.grid == "square" and not outline_skills("area", figure):
            reason = phrase("question.area.product", rows=len(rows), each=len(rows[0]), total=total)
        else:
            reason = phrase(
                "question.area.reason", parts=" + ".join(str(len(row)) for row in rows), total=total
            )
        return Explanation(reason, (Panel(total, replace(picture, labels=labels)),))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        picture, top = self.dressed(puzzle, printed(puzzle)), tuple(next(iter(_rows(figure_of(puzzle))), ()))
        first = phrase("question.area.first", cells=self.in_words(puzzle, len(top)))
        return (
            Hint(phrase("question.area.idea"), picture),
            Hint(phrase("question.area.place"), replace(picture, outlines=top[:1])),
            Hint(first, replace(picture, outlines=top)),
        )

    def points(self, puzzle: Puzzle) -> dict[str, float]:
        figure = figure_of(puzzle)
        cells = cells_inside(figure)
        walls = {edge for cell in cells for edge, _ in sides(cell)}
        return {
            # A rectangle's rows are multiplied.
            "counting": 1 + len(cells) / (6 if outline_skills("area", figure) else 14),
            "cells without sticks between them": 1.0
            * (not walls.issubset((on_whole_steps(figure) or ((), ()))[1])),
            "triangle grid": 1.0 * (figure.grid == "triangle"),
        }


class Perimeter(_OfAFigure):
    name = "find-perimeter"
    ask_keys = (Field("perimeter", Flag(), "How many sticks have the outside on just one side."),)

    def miscounts(self, puzzle: Puzzle) -> Iterator[tuple[int, Phrase]]:
        yield len(figure_of(puzzle).sticks), phrase("question.wrong.every_stick")

    def counting(self, puzzle: Puzzle) -> Explanation:
        picture = _marked(puzzle, edge_of(figure_of(puzzle)))
        total, others = self.in_words(puzzle, len(picture.marked)), len(picture.sticks) - len(picture.marked)
        reason, figure = phrase("question.perimeter.reason", total=total, n=others), figure_of(puzzle)
        corners = tuple(turned(corner, figure.tilt) for corner in outline_of(figure))
        # A side that bends too gently to have corners is shorter than its sticks.
        if 3 <= len(corners) <= _MAX_ADDED and sum(Shape(picture, corners).lengths) == len(picture.marked):
            # From the top left, where the hint puts a finger.
            at = corners.index(min(corners, key=lambda corner: (round(corner[1], 1), corner[0])))
            shape = Shape(picture, (*corners[at:], *corners[:at]))
            working = " + ".join(map(str, shape.lengths))
            reason = phrase("question.perimeter.round", working=working, total=total, n=others)
            # A side's number has no room at a dent.
            picture = shape.with_labels(shape.lengths) if max(shape.angles) < 180 else picture
        return Explanation(reason, (Panel(total, picture),))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        sticks = printed(puzzle).sticks
        rim = sorted(edge_of(figure_of(puzzle)), key=lambda index: middle(sticks[index])[::-1])
        flat = [index for index in rim if angle_between(sticks[index], (0, 0, 1, 0)) <= NEARLY]
        first = flat or [index for index in rim if angle_between(sticks[index], sticks[rim[0]]) <= NEARLY]
        step = phrase(f"question.perimeter.{'flat' if flat else 'parallel'}", n=len(first))
        return (
            Hint(phrase("question.perimeter.idea"), printed(puzzle)),
            Hint(phrase("question.perimeter.place"), _marked(puzzle, rim[:1])),
            Hint(step, _marked(puzzle, first)),
        )

    def points(self, puzzle: Puzzle) -> dict[str, float]:
        figure, length = figure_of(puzzle), self.count(puzzle)
        return {
            "counting": 0.5 + length / (5 if outline_skills("perimeter", figure) else 9),
            "sticks that don't count": 1.0 * (len(figure.sticks) > length),
            "slanting sticks": 0.5 * (figure.grid != "square"),
        }


def _rows(figure: Figure) -> list[list[Polygon]]:
    """Its tiles row by row: as they are printed, or along its own grid where that lies at a slant."""
    rows: dict[float, list[Polygon]] = {}
    is_turned = figure.tilt % 360 and not figure.tilt % (90 if figure.grid == "square" else 180)
    for (_, row, _), tile in zip(cells_inside(figure), tiles_of(figure), strict=True):
        rows.setdefault(round(min(y for _, y in tile), 1) if is_turned else row, []).append(tile)
    return [sorted(rows[at], key=centre_of) if is_turned else rows[at] for at in sorted(rows)]


def _plain_figure(chance: Random, measure: str) -> Figure:
    """A rectangle that is empty, in strips or in squares; or now and then a triangle, or the like."""
    if measure == "area" and between(chance, 0, 2) == 0:
        a, b = between(chance, 1, 5), between(chance, 1, 4)
        slanted = ((b + 1,) * 3, ()), ((a, b, a, b), (60,)), ((a + b, b, a, b), ())
        return polygon_of(*pick(chance, slanted))
    if measure == "perimeter" and between(chance, 0, 2) == 0:
        a, b = between(chance, 2, 5), between(chance, 2, 5)
        return polygon_of((between(chance, max(a, b), min(6, a + b - 1)), a, b))
    height = between(chance, 1 if measure == "perimeter" else 2, 6)
    width = between(chance, max(3 if height == 1 else 2, height), 9)
    tiled = (1, 1) if width * height <= _MAX_TILED else (1, height)
    across, down = pick(chance, ((width, height), (width, height), tiled, (1, height), (width, 1)))
    rows = [(0, y, width, y) for y in range(0, height + 1, down)]
    return read_sticks(rows + [(x, 0, x, height) for x in range(0, width + 1, across)])


def _marked(puzzle: Puzzle, indices: Iterable[int]) -> Picture:
    return replace(printed(puzzle), marked=frozenset(indices))
