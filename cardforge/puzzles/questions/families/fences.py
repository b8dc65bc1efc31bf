"""What all the sticks of a heap can fence: how many triangles or rectangles, and how much at most."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from cardforge.base.fields import Field
from cardforge.base.phrase import Phrase, first_few, phrase
from cardforge.base.problems import Fault
from cardforge.base.values import Flag
from cardforge.puzzles.chance import between, pick
from cardforge.puzzles.family import Criteria
from cardforge.puzzles.figures.counting import length_in_sticks
from cardforge.puzzles.figures.family import figure_of
from cardforge.puzzles.figures.polygons import polygon_of
from cardforge.puzzles.model import Explanation, Heap, Hint, Moves, Panel, Picture, Puzzle, Question
from cardforge.puzzles.questions.answers import NumberAnswer, TypedAnswer
from cardforge.puzzles.questions.base import QuestionFamily, Slips, printed, question_of
from cardforge.puzzles.questions.lengths import MeasureFamily, tiles_of

# A key draws the fences of a heap of up to so many sticks, and lists up to so many.
_MAX_DRAWN_STICKS, _MAX_LISTED = 30, 20
_STICKS = {"easy": (5, 12), "medium": (9, 20), "hard": (13, 30), None: (6, 24)}
_Sides = tuple[int, ...]


def _size(puzzle: Puzzle) -> int:
    return len(figure_of(puzzle).sticks)


def _splits(sticks: int) -> list[_Sides]:
    """Each way to share the sticks among three sides, with the longest side first."""
    return [
        (longest, middle, sticks - longest - middle)
        for longest in range(sticks, 0, -1)
        for middle in range(longest, 0, -1)
        if 0 < sticks - longest - middle <= middle
    ]


def _triangles(sticks: int) -> list[_Sides]:
    return [sides for sides in _splits(sticks) if 2 * sides[0] < sticks]


def _rectangles(sticks: int) -> list[_Sides]:
    """The long and the short side of each, the thinnest first."""
    return [] if sticks % 2 else [(sticks // 2 - short, short) for short in range(1, sticks // 4 + 1)]


def _drawn(sides: _Sides) -> Picture:
    return Picture(polygon_of(sides if len(sides) == 3 else sides * 2).sticks)


def _in_words(sides: _Sides) -> Phrase:
    return phrase(
        "question.fences.by" if len(sides) == 2 else "question.fences.sides",
        **dict(zip("abc", sides, strict=False)),
    )


def _new_heap(chance: Random, criteria: Criteria) -> int:
    return between(chance, *_STICKS[criteria.level])


class Fences(QuestionFamily):
    name = "fences"
    starts = ("heap",)
    ask_keys = tuple(
        Field(name, Flag(), f"Of a heap: how many different {name} can be fenced with all its sticks.")
        for name in ("triangles", "rectangles")
    )

    def answer_type(self, puzzle: Puzzle) -> TypedAnswer:
        name = question_of(puzzle).name
        return NumberAnswer(f"question.told.different_{name}", name.removesuffix("s"))

    def rule_points(self, puzzle: Puzzle) -> tuple[str, ...]:
        return ("questions.fences",)

    def question(self, puzzle: Puzzle) -> Phrase:
        return phrase(f"question.fences.task.{question_of(puzzle).name}", n=_size(puzzle))

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        yield from (phrase("condition.one_fence"), phrase("condition.twins_once"))
        if question_of(puzzle).name == "rectangles":
            yield phrase("condition.squares_too")

    def skills(self, puzzle: Puzzle) -> Iterable[str]:
        return [f"fenced-{question_of(puzzle).name}"]

    def _fences(self, puzzle: Puzzle) -> list[_Sides]:
        return (_triangles if question_of(puzzle).name == "triangles" else _rectangles)(_size(puzzle))

    def answer(self, puzzle: Puzzle) -> int:
        return len(self._fences(puzzle))

    def slips(self, puzzle: Puzzle) -> Slips:
        sticks, fences = _size(puzzle), self._fences(puzzle)
        if question_of(puzzle).name == "triangles":
            slips = {
                "flat": sum(2 * sides[0] <= sticks for sides in _splits(sticks)),
                "open": len(_splits(sticks)),
                "flipped": len(fences) + sum(len(set(sides)) == 3 for sides in fences),
                "only_equal": sum(len(set(sides)) < 3 for sides in fences) or len(fences),
            }
        else:
            oblongs = sum(long > short for long, short in fences)
            slips = {"turned": len(fences) + oblongs, "no_square": oblongs, "half": sticks // 2}
        return ((count, phrase(f"question.fences.wrong.{why}")) for why, count in slips.items())

    def explain(self, puzzle: Puzzle) -> Explanation:
        name, sticks, fences = question_of(puzzle).name, _size(puzzle), self._fences(puzzle)
        if not fences:
            return Explanation(phrase(f"question.fences.none.{name}", n=sticks))
        panels = (Panel(_in_words(sides), _drawn(sides)) for sides in fences if sticks <= _MAX_DRAWN_STICKS)
        reason = phrase(
            f"question.fences.reason.{name}",
            n=sticks,
            half=length_in_sticks(sticks / 2),
            fences=first_few([_in_words(sides) for sides in fences], _MAX_LISTED),
        )
        return Explanation(reason, tuple(panels))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        name, heap, fences = question_of(puzzle).name, printed(puzzle), self._fences(puzzle)
        found = [
            Hint(phrase(f"question.fences.{part}.{name}", n=_size(puzzle)), heap)
            for part in ("idea", "place")
        ]
        first = (
            Hint(
                phrase("question.fences.first", sides=_in_words(sides)),
                _drawn(sides) if _size(puzzle) <= _MAX_DRAWN_STICKS else heap,
            )
            for sides in fences[:1]
        )
        return *found, *first

    def difficulty(self, puzzle: Puzzle) -> dict[str, float]:
        is_triangles = question_of(puzzle).name == "triangles"
        return {
            "a list to make": 1.5 + min(3, self.answer(puzzle) / 2.5),
            "sides that must meet": 1.0 * is_triangles,
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            puzzle = Puzzle(
                Heap.of(_new_heap(chance, criteria)), Moves(), ask=Question(pick(chance, self.ask_keys).name)
            )
            yield puzzle if self.answer(puzzle) else None


class LargestArea(MeasureFamily):
    """A fence holds no more than its bounding rectangle, which takes no more sticks: so that is best."""

    name = "largest-area"
    starts = ("heap",)
    ask_keys = (
        Field(
            name, Flag(), "Of a heap: the most squares of the grid that one fence of all its sticks encloses."
        ),
    )

    def faults(self, puzzle: Puzzle) -> list[Fault]:
        if not _rectangles(_size(puzzle)):
            return [Fault(phrase("problem.heap_without_fence", n=_size(puzzle)), key="heap")]
        return super().faults(puzzle)

    def question(self, puzzle: Puzzle) -> Phrase:
        unit = self.unit(puzzle)
        return phrase(f"question.largest.{'in_unit' if unit else 'task'}", n=_size(puzzle), unit=unit)

    def conditions(self, puzzle: Puzzle) -> Iterator[Phrase]:
        yield from (phrase("condition.square_corners"), *super().conditions(puzzle))

    def count(self, puzzle: Puzzle) -> int:
        return max(long * short for long, short in _rectangles(_size(puzzle)))

    def other_measure(self, puzzle: Puzzle) -> int:
        return _size(puzzle)

    def miscounts(self, puzzle: Puzzle) -> Iterator[tuple[int, Phrase]]:
        sticks = _size(puzzle)
        yield sticks * sticks // 4, phrase("question.largest.wrong.two_sides")
        for long, short in _rectangles(sticks):
            yield long * short, phrase("question.largest.wrong.thin", a=long, b=short)

    def counting(self, puzzle: Puzzle) -> Explanation:
        fences = _rectangles(_size(puzzle))[-_MAX_LISTED // 2 :]
        products = [f"{long} × {short} = {long * short}" for long, short in fences]
        panels = (
            Panel(phrase("question.largest.panel", product=product), _tiled(sides))
            for sides, product in zip(fences, products, strict=True)
            if _size(puzzle) <= _MAX_DRAWN_STICKS
        )
        total = self.in_words(puzzle, self.count(puzzle))
        reason = phrase("question.largest.reason", half=_size(puzzle) // 2, product=products[-1], total=total)
        return Explanation(reason, tuple(panels))

    def hints(self, puzzle: Puzzle) -> tuple[Hint, ...]:
        heap, (thinnest, *_) = printed(puzzle), _rectangles(_size(puzzle))
        return (
            Hint(phrase("question.largest.idea"), heap),
            Hint(phrase("question.largest.place", half=_size(puzzle) // 2), heap),
            Hint(phrase("question.largest.first", n=thinnest[0]), _tiled(thinnest)),
        )

    def points(self, puzzle: Puzzle) -> dict[str, float]:
        return {
            "fences to compare": 1.5 + min(3, _size(puzzle) / 9),
            "no square": 0.5 * bool(_size(puzzle) % 4),
        }

    def propose(self, chance: Random, criteria: Criteria) -> Iterator[Puzzle | None]:
        while True:
            heap = Heap.of(max(8, _new_heap(chance, criteria) // 2 * 2))
            yield self.offered(chance, criteria, Puzzle(heap, Moves(), ask=Question(self.name)))


def _tiled(sides: Sequence[int]) -> Picture:
    figure = polygon_of([*sides, *sides])
    return replace(Picture(figure.sticks), cells=tiles_of(figure))
