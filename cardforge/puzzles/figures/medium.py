"""The `Medium` of figures: their pictures, answers and difficulty."""

from collections.abc import Iterator, Sequence

from cardforge.base.geometry import Stick, bounds, ends
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault
from cardforge.puzzles.family import Features, Medium
from cardforge.puzzles.figures.congruence import grouped
from cardforge.puzzles.figures.drawing_parser import read_drawing
from cardforge.puzzles.figures.families import FAMILIES, GOALS, HEAPS
from cardforge.puzzles.figures.family import FigureFamily, figure_of, missing, printed, sticks_of
from cardforge.puzzles.figures.plane import Sticks, slid, tidy
from cardforge.puzzles.figures.sticks import read_sticks
from cardforge.puzzles.model import Explanation, Figure, Heap, Hint, Picture, Proof, Puzzle, Result, Table
from cardforge.puzzles.traits import AnswerType, Traits

# A figure with more sticks than each of these is half a point harder.
_MANY_STICKS = (18, 28)
_GOALS = {family.name: family for family in GOALS}


class SticksAnswer(AnswerType):
    name = "sticks"
    is_written = False

    def read(self, puzzle: Puzzle, written: str | Sequence[Stick]) -> Result:
        try:
            sticks = (read_drawing(written) if isinstance(written, str) else read_sticks(written)).sticks
        except Fault as fault:
            fault.key = "answer"
            raise
        if isinstance(written, str) and not puzzle.trick and FAMILIES.of(puzzle).is_anchored(puzzle):
            # A drawing doesn't say where it lies, so it is put where it works.
            return FAMILIES.of(puzzle).judge(puzzle, sticks, exact=True).result
        return sticks

    def same(self, puzzle: Puzzle, one: Result, other: Result) -> bool:
        if isinstance(puzzle.start, Heap):
            return one == other or len(FIGURES.group(puzzle, [one, other])) == 1
        return FIGURES.fill_table(puzzle, one) == FIGURES.fill_table(puzzle, other)

    def to_json(self, puzzle: Puzzle, result: Result) -> dict[str, object]:
        before = set(() if isinstance(puzzle.start, Heap) else figure_of(puzzle).sticks)
        after = set(sticks_of(result))
        return {"take": sorted(before - after), "lay": sorted(after - before)}


STICKS = SticksAnswer()


class Figures:
    """Hints, advice, tables and ASCII drawings are imported when asked for: printing cards needs none."""

    families = FAMILIES

    def unsuited(self, puzzle: Puzzle) -> Fault:
        return FAMILIES.unsuited_goal(puzzle, phrase("advice.a_figure"))

    def traits(self, puzzle: Puzzle) -> Traits:
        start, goal = figure_of(puzzle), _goal_family(puzzle)
        traits = Traits(
            STICKS,
            is_proved=not puzzle.trick,
            is_trick=puzzle.trick,
            talking_point="lesson.ask.figures" if goal else "",
            figure=start,
            wanted=wanted_picture(puzzle),
            may_leave_grid=bool(
                goal and goal.may_leave_grid and (puzzle.moves.laid or isinstance(start, Heap))
            ),
        )
        if isinstance(start, Heap):
            return traits._replace(parts=in_fives(start), is_loose=True)
        if goal and goal.shows_grid:
            return traits._replace(grid_shown="always")
        is_unusual = start.grid == "triangle" or start.half_steps
        return traits._replace(grid_shown="without a mat") if is_unusual else traits

    def rule_points(self, puzzle: Puzzle) -> Iterator[str]:
        start, goal = figure_of(puzzle), _goal_family(puzzle)
        needed = {
            "anywhere": True,
            "heap": isinstance(start, Heap),
            "slanted": start.tilt or start.grid == "free",
            "hidden": puzzle.goal and puzzle.goal.option("hidden"),
            "one_size": puzzle.goal and puzzle.goal.option("size"),
            "spare": goal and goal.allows_spare_sticks(puzzle),
            "half_steps": start.half_steps,
            start.coin_look: start.coin,
        }
        yield from (f"figures.{point}" for point, is_needed in needed.items() if is_needed)
        yield from goal.rule_points if goal else ()

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        yield from () if puzzle.trick else FAMILIES.of(puzzle).conditions(puzzle)
        if figure_of(puzzle).half_steps:
            yield phrase("condition.half_steps")

    def skills(self, puzzle: Puzzle) -> Iterator[str]:
        yield from FAMILIES.of(puzzle).skills(puzzle)
        if figure_of(puzzle).half_steps:
            yield "half-steps"

    def picture(self, puzzle: Puzzle) -> Picture:
        return _picture(puzzle, figure_of(puzzle).sticks)

    def change(self, puzzle: Puzzle, result: Result) -> tuple[Picture, Picture]:
        start, after = figure_of(puzzle).sticks, sticks_of(result)
        if isinstance(puzzle.start, Heap):
            # Every stick moves, so marks would say nothing.
            return _picture(puzzle, start), _picture(puzzle, tidy(slid(after, 0, -bounds(ends(after)).y)))
        return _picture(puzzle, start, missing(start, after)), _picture(puzzle, after, missing(after, start))

    def hints(self, puzzle: Puzzle, result: Result) -> tuple[Hint, ...]:
        from cardforge.puzzles.figures.hints import hints

        if isinstance(puzzle.start, Heap):
            return tuple(HEAPS.hints(puzzle, sticks_of(result)))
        family = FAMILIES.of(puzzle)
        found = hints(family, puzzle, sticks_of(result))
        return tuple(Hint(words, family.dressed(puzzle, picture)) for words, picture in found)

    def explain(self, puzzle: Puzzle, result: Result) -> Explanation | None:
        return FAMILIES.of(puzzle).explain(puzzle, sticks_of(result))

    def as_text(self, puzzle: Puzzle, result: Result | None) -> str:
        from cardforge.puzzles.figures.drawing_writer import as_ascii

        start = figure_of(puzzle)
        if result is None and isinstance(start, Heap):
            return " ".join("|" * len(start.sticks))
        return as_ascii(start.sticks if result is None else sticks_of(result), start.coin)

    def identity(self, puzzle: Puzzle) -> object:
        return FAMILIES.of(puzzle).identity(puzzle), puzzle.moves, figure_of(puzzle).half_steps

    def group(self, puzzle: Puzzle, results: Sequence[Result]) -> list[tuple[Result, ...]]:
        if isinstance(puzzle.start, Heap):
            # Twins are one solution, so only the first of them is kept.
            firsts: dict[object, Result] = {}
            for result in results:
                firsts.setdefault(HEAPS.twin_key(puzzle, sticks_of(result)), result)
            return [(result,) for result in firsts.values()]
        return [*grouped(figure_of(puzzle), [sticks_of(result) for result in results])]

    def difficulty(self, puzzle: Puzzle, proof: Proof) -> Features:
        start = figure_of(puzzle)
        return {
            "many sticks": sum(0.5 for crowd in _MANY_STICKS if len(start.sticks) > crowd),
            "half steps": 1.0 if start.half_steps and puzzle.moves.laid else 0.0,
            **FAMILIES.of(puzzle).difficulty(puzzle, proof),
        }

    def what_would_work(self, puzzle: Puzzle) -> Phrase | None:
        from cardforge.puzzles.figures.advice import what_would_work

        return what_would_work(puzzle)

    def table(self, puzzle: Puzzle) -> Table:
        from cardforge.puzzles.figures.table import filled_at_first, places

        start = figure_of(puzzle)
        offered = printed(start, places(puzzle))
        return Table(offered.sticks, filled_at_first(puzzle), offered.coin, start.coin_look)

    def read_table(self, puzzle: Puzzle, filled: frozenset[int]) -> Result | None:
        from cardforge.puzzles.figures.table import places

        offered = places(puzzle)
        if not all(0 <= index < len(offered) for index in filled):
            return None
        return tuple(sorted(offered[index] for index in filled))

    def fill_table(self, puzzle: Puzzle, result: Result) -> frozenset[int] | None:
        from cardforge.puzzles.figures.table import places_of

        return places_of(puzzle, sticks_of(result))


def in_fives(heap: Heap) -> tuple[Picture, ...]:
    """Its sticks in groups that are counted at a glance."""
    return tuple(Picture(heap.sticks[first : first + 5]) for first in range(0, len(heap.sticks), 5))


def wanted_picture(puzzle: Puzzle) -> Picture | None:
    """The figure that a `shape` goal asks for, to be shown beside the start; None if it is hidden."""
    wanted = puzzle.goal.value if puzzle.goal and not puzzle.goal.option("hidden") else None
    return Picture(wanted.sticks) if isinstance(wanted, Figure) else None


def _goal_family(puzzle: Puzzle) -> FigureFamily | None:
    """The family that its goal names, even for a heap or a trick card."""
    return _GOALS.get(puzzle.goal.name) if puzzle.goal else None


def _picture(puzzle: Puzzle, sticks: Sticks, marked: Sequence[int] = ()) -> Picture:
    if puzzle.trick or puzzle.ask or not puzzle.goal:
        return printed(figure_of(puzzle), sticks, marked)
    family = FAMILIES.of(puzzle)
    return family.dressed(
        puzzle, printed(figure_of(puzzle), sticks, marked, cells=family.cells(puzzle, sticks))
    )


FIGURES: Medium = Figures()
