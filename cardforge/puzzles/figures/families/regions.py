"""The outer fence stays, and what it encloses is parted into regions of given numbers of cells."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.values import Flag, Integer, ListOf
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.figures.alignment import alignments, as_given
from cardforge.puzzles.figures.cell_goal import CellFamily
from cardforge.puzzles.figures.cells import Region, boundary, enclosed_cells, images, polygon, regions, sides
from cardforge.puzzles.figures.designs import Design
from cardforge.puzzles.figures.family import figure_of, goal_of, plain_goal
from cardforge.puzzles.figures.lattice import Edge, Lattice, figure_from, lattice_of, on_lattice
from cardforge.puzzles.figures.pictures import printed
from cardforge.puzzles.figures.plane import Sticks, is_listed
from cardforge.puzzles.figures.search.partition import PartitionSearch
from cardforge.puzzles.figures.symmetry import canonical_form
from cardforge.puzzles.model import Explanation, Figure, Goal, Moves, Panel, Polygon, Proof, Puzzle

_MAX_REGIONS = 50
_MAX_EQUAL_PARTS = 5


def _sizes(puzzle: Puzzle) -> tuple[int, ...]:
    value = goal_of(puzzle).value
    assert isinstance(value, tuple)
    return tuple(sorted(value, reverse=True))


def _field(puzzle: Puzzle) -> Region:
    """The cells within the start's outer fence."""
    return enclosed_cells(*lattice_of(figure_of(puzzle)))


def _regions(puzzle: Puzzle, sticks: Sticks) -> list[Region]:
    lattice, _ = lattice_of(figure_of(puzzle))
    return regions(lattice, lattice.edges(sticks) or [])


def _are_alike(lattice: Lattice, found: list[Region]) -> bool:
    return len({min(images(lattice, region)) for region in found}) == 1


class Regions(CellFamily):
    name = "regions"
    rule_points = ("figures.regions",)
    actions = ("add", "add", "move")
    goal_keys = (
        Field(
            name,
            ListOf(Integer(1, 1000), 1, _MAX_REGIONS, commas=True),
            "Keep the outer fence, and part its inside into regions of so many cells.",
        ),
        Field("alike", Flag(), "All the regions must have one shape, turned or flipped at will."),
    )

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        lattice, _ = lattice_of(figure_of(puzzle))
        edges, fence = lattice.edges(sticks), boundary(field := _field(puzzle))
        if edges is None:
            return phrase("figure.wrong.off_grid")
        found = regions(lattice, edges)
        if not fence.issubset(edges) or frozenset().union(*found) != field:
            return phrase("figure.wrong.fence_moved")
        sizes = tuple(sorted(map(len, found), reverse=True))
        if sizes != _sizes(puzzle):
            return phrase("figure.wrong.regions", n=len(sizes), sizes=sizes or 0, want=_sizes(puzzle))
        if goal_of(puzzle).option("alike") and not _are_alike(lattice, found):
            return phrase("figure.wrong.unlike")
        idle = set(edges).difference(*map(boundary, found))
        return phrase("figure.wrong.idle", n=len(idle)) if idle else None

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        if self.obstacle(puzzle):
            return
        figure, field = figure_of(puzzle), _field(puzzle)
        lattice, edges = lattice_of(figure)
        outside = set(edges).difference(edge for cell in field for edge, _ in sides(cell))
        takes, spelt = puzzle.moves.taken - len(outside), dict(zip(edges, figure.sticks, strict=True))
        search = PartitionSearch(lattice, field, edges, bool(goal_of(puzzle).option("alike")), budget)
        for walls in search.walls(_sizes(puzzle), takes, puzzle.moves.laid):
            budget.spend(10 * len(walls))
            result = tuple(sorted(spelt.get(edge) or lattice.stick(edge) for edge in walls))
            if is_listed(figure.sticks, result):
                yield result

    def is_anchored(self, puzzle: Puzzle) -> bool:
        return True

    def aligned(self, puzzle: Puzzle, sticks: Sticks, exact: bool) -> tuple[int, Sticks]:
        """The fence shows where an answer belongs, whether it is right or wrong."""
        start = figure_of(puzzle)
        lattice, _ = lattice_of(start)
        fence = boundary(_field(puzzle))
        options = alignments(start, sticks, puzzle.moves.taken)
        fenced = (option for option in options if fence.issubset(lattice.edges(option[1]) or ()))
        return next(fenced, as_given(start, sticks))

    def obstacle(self, puzzle: Puzzle) -> Phrase | None:
        if goal_of(puzzle).option("alike") and len(set(_sizes(puzzle))) > 1:
            return phrase("figure.regions.unlike_sizes")
        cells, total = len(_field(puzzle)), sum(_sizes(puzzle))
        if cells == total:
            return None
        return phrase("figure.regions.other_total", cells=self.cells_in_words(puzzle, cells), total=total)

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        *most, last = sizes = _sizes(puzzle)
        cells = self.cells_in_words(puzzle, last)
        if len(set(sizes)) == 1:
            key = "alike" if most and goal_of(puzzle).option("alike") else "equal"
            return phrase(f"figure.regions.{key}", action=action, n=len(sizes), cells=cells)
        return phrase("figure.regions.task", action=action, n=len(sizes), cells=(*most, cells))

    def identity(self, puzzle: Puzzle) -> object:
        return canonical_form(figure_of(puzzle)), replace(plain_goal(puzzle), value=_sizes(puzzle))

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        lattice, _ = lattice_of(figure_of(puzzle))
        found = _regions(puzzle, result)
        alike = len(found) > 1 and _are_alike(lattice, found)
        inner = len(result) - len(boundary(_field(puzzle)))
        return phrase("figure.regions.idea_alike" if alike else "figure.regions.idea", n=inner)

    def landmark(self, puzzle: Puzzle, result: Sticks) -> tuple[Phrase, list[Polygon]] | None:
        lattice, _ = lattice_of(figure_of(puzzle))
        found, before = _regions(puzzle, result), _regions(puzzle, figure_of(puzzle).sticks)
        new = [region for region in found if region not in before]
        if len(new) < 2:
            return None
        smallest = min(new, key=len)
        what = phrase("figure.regions.landmark", cells=self.cells_in_words(puzzle, len(smallest)))
        return what, [polygon(lattice, cell) for cell in sorted(smallest)]

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation:
        start, found = figure_of(puzzle), sorted(_regions(puzzle, result), key=len, reverse=True)
        lattice, _ = lattice_of(start)
        panels = (
            Panel(
                self.cells_in_words(puzzle, len(region)),
                printed(start, result, cells=[polygon(lattice, cell) for cell in sorted(region)]),
            )
            for region in found
        )
        terms, total = " + ".join(str(len(region)) for region in found), sum(map(len, found))
        return Explanation(
            phrase("figure.sum", terms=terms, total=self.cells_in_words(puzzle, total)), tuple(panels)
        )

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return {"many regions": min(1.0, max(0, len(_sizes(puzzle)) - 2) / 2)}

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        return []

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        placed = None if figure.half_steps else on_lattice(figure)
        # A figure that is parted into its cells already has nothing left to part.
        found = regions(*placed) if placed else []
        total = sum(map(len, found)) if any(len(region) > 2 for region in found) else 0
        parts = (
            count for count in range(2, _MAX_EQUAL_PARTS + 1) if total >= 2 * count and not total % count
        )
        return [Goal(self.name, (total // count,) * count) for count in parts]

    def goals_to_try(self, chance: Random, figure: Figure, moves: Moves) -> list[Goal]:
        total = len(enclosed_cells(*lattice_of(figure)))
        cuts = (sorted({0, total, *(between(chance, 1, total) for _ in range(count))}) for count in (1, 2, 2))
        sizes = (sorted((high - low for low, high in pairwise(cut)), reverse=True) for cut in cuts)
        uneven = [Goal(self.name, tuple(some)) for some in sizes if len(some) > 1 and some[-1] > 1]
        return [*self.goals_for(figure, moves), *uneven]

    def design(self, chance: Random, sticks: int) -> Figure:
        """A fence, and as often as not a wall or two inside it."""
        design = Design(chance, "square").grow(sticks * 3 // 2, large_cells=False)
        fence = boundary(enclosed_cells(design.lattice, design.edges))
        inner = [edge for edge in design.edges if edge not in fence]
        walls: set[Edge] = set()
        for _ in range(pick(chance, (0, 0, 2, 3, 4))):
            posts = {node for edge in fence | walls for node in design.lattice.nodes(edge)}
            touching = [edge for edge in inner if not posts.isdisjoint(design.lattice.nodes(edge))]
            walls.update([pick(chance, touching)] if touching else [])
        return figure_from(design.lattice, fence | walls)
