"""Goals that count the grid's cells: one fence round an `area`, or a fence that is split into `regions`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise
from random import Random
from typing import NamedTuple

from cardforge.base.fields import Field
from cardforge.base.geometry import Stick, centre_of
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag, Integer, ListOf
from cardforge.puzzles.budget import Budget
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.figures.candidates import Design, GeneratedFamily
from cardforge.puzzles.figures.cells import Region, boundary, enclosed_cells, polygon, regions, sides
from cardforge.puzzles.figures.congruence import alignments, as_given, canonical_form
from cardforge.puzzles.figures.family import cells_in_words, figure_of, goal_of, missing, plain_goal, printed
from cardforge.puzzles.figures.lattice import (
    GRIDS,
    ROW_HEIGHT,
    Edge,
    Lattice,
    at_origin,
    figure_from,
    lattice_of,
    lattice_under,
    on_lattice,
)
from cardforge.puzzles.figures.network import (
    closed_path,
    corners_of,
    encloses,
    faces_of,
    sides_of,
    signed_area,
)
from cardforge.puzzles.figures.plane import Sticks, congruent, is_listed, likely_maps
from cardforge.puzzles.figures.search.fences import FenceSearch
from cardforge.puzzles.figures.search.partition import PartitionSearch
from cardforge.puzzles.model import Explanation, Figure, Goal, Heap, Moves, Panel, Polygon, Proof, Puzzle

_MAX_REGIONS = 50
_MAX_EQUAL_PARTS = 5
# Ends are given to two decimals. This is the most that one is out, and what they come to, times their root.
_ROUNDING, _SCATTER = 0.005, 0.012


def _in_cells(figure: Figure, area: float, borders: Iterable[Polygon]) -> int | float:
    """An area in cells of the figure's grid: a whole number where it is one, as far as can be told."""
    cell, slack = ROW_HEIGHT / 2 if figure.grid == "triangle" else 1, 0.0
    for border in borders:
        corners = corners_of(border)
        # A corner that is out tilts both of its sides.
        spans = zip(corners, corners[2:] + corners[:2], strict=True)
        tilted = _ROUNDING * sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in spans) / 2
        slack += max(tilted, _SCATTER * len(border) ** 0.5)
    is_whole = abs(area - round(area / cell) * cell) <= slack
    return round(area / cell) if is_whole else round(area / cell, 2)


class CellFamily(GeneratedFamily):
    """A goal that needs whole steps, and whose pictures shade what is enclosed."""

    def goal_faults(self, puzzle: Puzzle) -> Iterator[Fault]:
        figure = figure_of(puzzle)
        if not isinstance(figure, Heap) and (figure.half_steps or not on_lattice(figure)):
            yield Fault(phrase("problem.needs_whole_steps", goal=self.name), key="goal")

    def cells(self, puzzle: Puzzle, sticks: Sticks) -> list[Polygon]:
        placed = lattice_under(sticks, figure_of(puzzle).grid)
        if placed:
            return [polygon(placed[0], cell) for cell in sorted(enclosed_cells(*placed))]
        return [outer for outer, *_ in faces_of(sticks).borders]


def _wanted_area(puzzle: Puzzle) -> int:
    value = goal_of(puzzle).value
    assert isinstance(value, int)
    return value


def _enclosed(start: Figure, sticks: Sticks) -> int | float | None:
    """The cells inside; None unless the sticks are one loop that never meets itself."""
    path = closed_path(sticks)
    return None if path is None else _in_cells(start, signed_area(path), [path])


class Area(CellFamily):
    name = "area"
    rule_points = ("figures.area",)
    shows_grid = True
    starts = ("figure", "heap")
    goal_keys = (
        Field(name, Integer(1, 1000), "Make one closed fence round so many of the grid's small cells."),
    )

    def flaw(self, puzzle: Puzzle, sticks: Sticks) -> Phrase | None:
        cells = _enclosed(figure_of(puzzle), sticks)
        if cells is None:
            return phrase("figure.wrong.no_fence")
        if cells != _wanted_area(puzzle):
            return phrase("figure.wrong.area", cells=cells_in_words(puzzle, cells), want=_wanted_area(puzzle))
        return None

    def search(self, puzzle: Puzzle, budget: Budget) -> Iterator[Sticks]:
        figure = figure_of(puzzle)
        lattice, edges = lattice_of(figure)
        spelt = dict(zip(edges, figure.sticks, strict=True))
        for fence in FenceSearch(lattice, edges, puzzle.moves, budget).loops(_wanted_area(puzzle)):
            yield tuple(sorted(spelt.get(edge) or lattice.stick(edge) for edge in fence))

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        return phrase("figure.area.task", action=action, cells=cells_in_words(puzzle, _wanted_area(puzzle)))

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        yield from (phrase("condition.fence"), phrase("condition.tidy"))

    def from_heap(self, puzzle: Puzzle, budget: Budget) -> Iterator[list[Edge]]:
        lattice, seen = Lattice(figure_of(puzzle).grid), set[tuple[Edge, ...]]()
        # Some twin of every fence has this one stick.
        search = FenceSearch(lattice, [(0, 0, 0)], Moves(add=len(figure_of(puzzle).sticks) - 1), budget)
        for fence in search.loops(_wanted_area(puzzle)):
            budget.spend(len(fence))
            if at_origin(fence) not in seen:
                budget.spend(len(fence) * len(lattice.symmetries))
                seen.update(at_origin(lattice.image(fence, matrix)) for matrix in lattice.symmetries)
                yield fence

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        start, wanted = figure_of(puzzle), _wanted_area(puzzle)
        now = len(self.cells(puzzle, start.sticks))
        if not now or now == wanted:
            return phrase("figure.area.idea", cells=cells_in_words(puzzle, wanted), n=len(result))
        key = "gain" if now < wanted else "lose"
        return phrase(f"figure.area.{key}", cells=cells_in_words(puzzle, now), n=abs(wanted - now))

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation:
        cells = cells_in_words(puzzle, _wanted_area(puzzle))
        picture = printed(figure_of(puzzle), result, cells=self.cells(puzzle, result))
        return Explanation(phrase("figure.area.reason", cells=cells), (Panel(cells, picture),))

    def nearby_goals(self, puzzle: Puzzle) -> list[Goal]:
        areas = (_wanted_area(puzzle) + change for change in (-1, 1, -2, 2))
        return [replace(goal_of(puzzle), value=area) for area in areas if area > 0]

    def design(self, chance: Random, sticks: int) -> Figure:
        return Design(chance, pick(chance, GRIDS)).grow(sticks * 3 // 2, large_cells=False).outline()

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> dict[str, float]:
        return {"a fence to reshape": 1.0 if (proof.fewest or 0) >= 3 else 0.0}

    def goals_for(self, figure: Figure, moves: Moves) -> list[Goal]:
        now = (
            int(_enclosed(figure, figure.sticks) or 0) if on_lattice(figure) and not figure.half_steps else 0
        )
        return (
            [Goal(self.name, area) for area in range(max(1, now - 5), now + 6) if area != now] if now else []
        )


def _sizes(puzzle: Puzzle) -> tuple[int, ...]:
    value = goal_of(puzzle).value
    assert isinstance(value, tuple)
    return tuple(sorted(value, reverse=True))


def _field(puzzle: Puzzle) -> Region:
    """The cells within the start's outer fence."""
    return enclosed_cells(*lattice_of(figure_of(puzzle)))


class _Plot(NamedTuple):
    """`tiles` are its cells, or its outline where its walls are off the grid."""

    size: int | float
    walls: list[Stick]
    tiles: tuple[Polygon, ...]


def _plots(puzzle: Puzzle, sticks: Sticks) -> list[_Plot]:
    """The regions that the sticks enclose, the largest first."""
    start, faces = figure_of(puzzle), faces_of(sticks)
    lattice, _ = lattice_of(start)
    cells = [polygon(lattice, cell) for cell in sorted(enclosed_cells(lattice, lattice.edges(sticks) or []))]
    plots = []
    for borders, area in zip(faces.borders, faces.areas, strict=True):
        walls = [side for border in borders for side in sides_of(corners_of(border))]
        tiles = tuple(cell for cell in cells if sum(encloses(one, centre_of(cell)) for one in borders) == 1)
        plots.append(_Plot(_in_cells(start, area, borders), walls, tiles or (borders[0],)))
    return sorted(plots, key=lambda plot: (-plot.size, plot.tiles))


def _are_alike(plots: list[_Plot]) -> bool:
    first = plots[0].walls
    return all(
        congruent(first, plot.walls, likely_maps(first, plot.walls, mirrors=True)) for plot in plots[1:]
    )


def _fence(puzzle: Puzzle) -> Sticks:
    return lattice_of(figure_of(puzzle))[0].sticks(boundary(_field(puzzle)))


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
        faces, plots = faces_of(sticks), _plots(puzzle, sticks)
        enclosed = _in_cells(figure_of(puzzle), sum(faces.areas), chain(*faces.borders))
        if missing(_fence(puzzle), sticks) or enclosed != len(_field(puzzle)):
            return phrase("figure.wrong.fence_moved")
        sizes = tuple(plot.size for plot in plots)
        if sizes != _sizes(puzzle):
            return phrase("figure.wrong.regions", n=len(sizes), sizes=sizes or 0, want=_sizes(puzzle))
        if goal_of(puzzle).option("alike") and not _are_alike(plots):
            return phrase("figure.wrong.unlike")
        idle = sum(any(left == right for left, right in stretches) for stretches in faces.beside)
        return phrase("figure.wrong.idle", n=idle) if idle else None

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        if goal_of(puzzle).option("alike"):
            yield phrase("condition.alike")
        yield from (phrase("condition.fence_stays"), phrase("condition.tidy"))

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
        start, fence = figure_of(puzzle), _fence(puzzle)
        options = alignments(start, sticks, puzzle.moves.taken)
        fenced = (option for option in options if not missing(fence, option[1]))
        return next(fenced, as_given(start, sticks))

    def obstacle(self, puzzle: Puzzle) -> Phrase | None:
        if goal_of(puzzle).option("alike") and len(set(_sizes(puzzle))) > 1:
            return phrase("figure.regions.unlike_sizes")
        cells, total = len(_field(puzzle)), sum(_sizes(puzzle))
        if cells == total:
            return None
        return phrase("figure.regions.other_total", cells=cells_in_words(puzzle, cells), total=total)

    def task_sentence(self, puzzle: Puzzle, action: Phrase) -> Phrase:
        *most, last = sizes = _sizes(puzzle)
        cells = cells_in_words(puzzle, last)
        if len(set(sizes)) == 1:
            key = "alike" if most and goal_of(puzzle).option("alike") else "equal"
            return phrase(f"figure.regions.{key}", action=action, n=len(sizes), cells=cells)
        return phrase("figure.regions.task", action=action, n=len(sizes), cells=(*most, cells))

    def identity(self, puzzle: Puzzle) -> object:
        return canonical_form(figure_of(puzzle)), replace(plain_goal(puzzle), value=_sizes(puzzle))

    def idea(self, puzzle: Puzzle, result: Sticks) -> Phrase:
        found = _plots(puzzle, result)
        alike = len(found) > 1 and _are_alike(found)
        inner = len(result) - len(boundary(_field(puzzle)))
        return phrase("figure.regions.idea_alike" if alike else "figure.regions.idea", n=inner)

    def landmark(self, puzzle: Puzzle, result: Sticks) -> tuple[Phrase, list[Polygon]] | None:
        before = [plot.tiles for plot in _plots(puzzle, figure_of(puzzle).sticks)]
        new = [plot for plot in _plots(puzzle, result) if plot.tiles not in before]
        if len(new) < 2:
            return None
        smallest = min(new, key=lambda plot: plot.size)
        return phrase("figure.regions.landmark", cells=cells_in_words(puzzle, smallest.size)), [
            *smallest.tiles
        ]

    def explain(self, puzzle: Puzzle, result: Sticks) -> Explanation:
        start, plots = figure_of(puzzle), _plots(puzzle, result)
        panels = (
            Panel(cells_in_words(puzzle, one.size), printed(start, result, cells=one.tiles)) for one in plots
        )
        terms, total = " + ".join(str(plot.size) for plot in plots), sum(plot.size for plot in plots)
        return Explanation(
            phrase("figure.sum", terms=terms, total=cells_in_words(puzzle, total)), tuple(panels)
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
