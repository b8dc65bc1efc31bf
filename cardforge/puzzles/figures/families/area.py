"""One closed fence of all the sticks, round a given number of the grid's cells."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Integer
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.chance import pick
from cardforge.puzzles.figures.cell_goal import CellFamily
from cardforge.puzzles.figures.designs import Design
from cardforge.puzzles.figures.family import figure_of, goal_of
from cardforge.puzzles.figures.lattice import (
    GRIDS,
    Edge,
    Lattice,
    Node,
    at_origin,
    lattice_of,
    lattice_under,
    on_lattice,
)
from cardforge.puzzles.figures.pictures import printed
from cardforge.puzzles.figures.plane import Sticks
from cardforge.puzzles.figures.search.fences import FenceSearch
from cardforge.puzzles.model import Explanation, Figure, Goal, Moves, Panel, Proof, Puzzle


def _wanted(puzzle: Puzzle) -> int:
    value = goal_of(puzzle).value
    assert isinstance(value, int)
    return value


def enclosed(lattice: Lattice, edges: list[Edge]) -> int | None:
    """The cells inside; None unless the sticks are one loop that never meets itself."""
    beside: dict[Node, list[Node]] = {}
    for edge in edges:
        one, other = lattice.nodes(edge)
        beside.setdefault(one, []).append(other)
        beside.setdefault(other, []).append(one)
    if not edges or any(len(nodes) != 2 for nodes in beside.values()):
        return None
    loop = lattice.nodes(edges[0])
    while loop[-1] != loop[0]:
        loop.append(next(node for node in beside[loop[-1]] if node != loop[-2]))
    if len(loop) <= len(edges):
        return None
    triangles = abs(sum(a * q - b * p for (a, b), (p, q) in pairwise(loop)))
    return triangles if lattice.grid == "triangle" else triangles // 2


class Area(CellFamily):
    name = "area"
    rule_points = ("figures.area",)
    shows_grid = True
    starts = ("figure", "heap")
    goal_keys = (
        Field(name, Integer(1, 1000), "Make one closed fence round so many of the grid's small cells."),
    )

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        placed = lattice_under(sticks, figure_of(puzzle).grid)
        if placed is None:
            return phrase("figure.wrong.off_grid")
        cells = enclosed(*placed)
        if cells is None:
            return phrase("figure.wrong.no_fence")
        if cells != _wanted(puzzle):
            return phrase("figure.wrong.area", cells=self.cells_in_words(puzzle, cells), want=_wanted(puzzle))
        return None

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        figure = figure_of(puzzle)
        lattice, edges = lattice_of(figure)
        spelt = dict(zip(edges, figure.sticks, strict=True))
        for fence in FenceSearch(lattice, edges, puzzle.moves, budget).loops(_wanted(puzzle)):
            yield tuple(sorted(spelt.get(edge) or lattice.stick(edge) for edge in fence))

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        return phrase("figure.area.task", action=action, cells=self.cells_in_words(puzzle, _wanted(puzzle)))

    def from_heap(self, puzzle: Puzzle, budget: Budget) -> Iterator[list[Edge]]:
        lattice, seen = Lattice(figure_of(puzzle).grid), set[tuple[Edge, ...]]()
        # Some twin of every fence has this one stick.
        search = FenceSearch(lattice, [(0, 0, 0)], Moves(add=len(figure_of(puzzle).sticks) - 1), budget)
        for fence in search.loops(_wanted(puzzle)):
            budget.spend(len(fence))
            if at_origin(fence) not in seen:
                budget.spend(len(fence) * len(lattice.symmetries))
                seen.update(at_origin(lattice.image(fence, matrix)) for matrix in lattice.symmetries)
                yield fence

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        start, wanted = figure_of(puzzle), _wanted(puzzle)
        now = len(self.cells(puzzle, start.sticks))
        if not now or now == wanted:
            return phrase("figure.area.idea", cells=self.cells_in_words(puzzle, wanted), n=len(result))
        key = "gain" if now < wanted else "lose"
        return phrase(f"figure.area.{key}", cells=self.cells_in_words(puzzle, now), n=abs(wanted - now))

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation:
        cells = self.cells_in_words(puzzle, _wanted(puzzle))
        picture = printed(figure_of(puzzle), result, cells=self.cells(puzzle, result))
        return Explanation(phrase("figure.area.reason", cells=cells), (Panel(cells, picture),))

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        areas = (_wanted(puzzle) + change for change in (-1, 1, -2, 2))
        return [replace(goal_of(puzzle), value=area) for area in areas if area > 0]

    def design(self, chance: Random, sticks: int) -> Figure:
        return Design(chance, pick(chance, GRIDS)).grow(sticks * 3 // 2, large_cells=False).outline()

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return {"a fence to reshape": 1.0 if (proof.fewest or 0) >= 3 else 0.0}

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        placed = None if figure.half_steps else on_lattice(figure)
        now = enclosed(*placed) if placed else None
        return (
            [Goal(self.name, area) for area in range(max(1, now - 5), now + 6) if area != now] if now else []
        )
