"""Goals that count the grid's cells: what `area` and `regions` share."""

from collections.abc import Iterator

from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.figures.candidates import GeneratedFamily
from cardforge.puzzles.figures.cells import enclosed_cells, polygon
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.lattice import lattice_under, on_lattice
from cardforge.puzzles.figures.plane import Sticks
from cardforge.puzzles.model import Heap, Polygon, Puzzle


class CellFamily(GeneratedFamily):
    def goal_faults(self, puzzle: Puzzle) -> Iterator[Fault]:
        figure = figure_of(puzzle)
        if not isinstance(figure, Heap) and (figure.half_steps or not on_lattice(figure)):
            yield Fault(phrase("problem.needs_whole_steps", goal=self.name), key="goal")

    def cells(self, puzzle: Puzzle, sticks: Sticks) -> list[Polygon]:
        placed = lattice_under(sticks, figure_of(puzzle).grid)
        return [polygon(placed[0], cell) for cell in sorted(enclosed_cells(*placed))] if placed else []

    def cells_in_words(self, puzzle: Puzzle, count: int) -> Phrase:
        return phrase(f"figure.area.{figure_of(puzzle).grid}", n=count)
