"""A week's tasks: none twice in a lesson, and none from an earlier week while there are others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from cardforge.base.cancellation import stop_if_cancelled
from cardforge.base.phrase import Phrase, phrase
from cardforge.base.problems import Fault, has_errors
from cardforge.formats.lesson.blanks import MAX_TRIES, Blanks
from cardforge.formats.lesson.lesson_parser import LessonFile, Template, values_of
from cardforge.formats.typed_words import read_written
from cardforge.model.lesson import RACE_TASKS, VERSIONS, Lesson, Task
from cardforge.puzzles import solver
from cardforge.puzzles.registry import traits_of

# Those of a term, which are offered, and those of a school year, which can be asked for.
WEEKS, LAST_WEEK = 8, 40
# How many are looked at: sets of shared values, a task's variants, and fresh ones for another answer.
_MAX_SHARED, _MAX_VARIANTS, _MAX_FOR_ANSWER = 60, 250, 5
# Each week begins so much further on among a task's variants, where fresh ones are likely.
_FAR = 7


class Dealt(NamedTuple):
    """`repeats` has, for each task that an earlier week had too, the last such week."""

    lesson: Lesson
    repeats: tuple[int, ...]


class _Variant(NamedTuple):
    """A task with one choice of values. Its `answer` is None where that is drawn."""

    task: Task
    identity: object
    answer: object


class _Place(NamedTuple):
    """Where a task stands in the lesson, and the index of its template."""

    template: int
    number: int
    version: str = ""


def deal(file: LessonFile, week: int) -> Dealt:
    """The earlier weeks are dealt too, so that nothing need be stored. Raises `CardforgeError`."""
    dealer = _Dealer(file)
    for earlier in range(1, week):
        dealer.week(earlier)
    return dealer.week(week)


class _Dealer:
    def __init__(self, file: LessonFile) -> None:
        self._file, self._templates = file, file.templates()
        self._made: dict[tuple[int, str], _Variant | None] = {}
        # The last week of each task by its identity, and of each set of shared values by its index.
        self._last_week, self._last_shared = dict[object, int](), dict[int, int]()
        self._shared = list(islice(file.filler.choices(file.keys, {}), _MAX_SHARED))
        if not self._shared:
            file.report.error(file.keys["where"], phrase("problem.lesson.never_holds"))
        file.report.raise_errors()
        # One of each is read before any is dealt, so that all the plain faults are told at once.
        for index in range(len(self._templates)):
            next(self._variants(index, self._shared[0], 1), None)
        file.lesson(self._shared[0], 1, ())
        # Tasks with no values of their own can't give way, so they choose first.
        self._places = list(_places(self._templates))
        self._fixed = [one for one in self._places if "with" not in self._templates[one.template].keys]

    def week(self, week: int) -> Dealt:
        index, chosen = self._freshest_shared(), dict[_Place, _Variant]()
        shared, report = self._shared[index], self._file.report
        for place in dict.fromkeys([*self._fixed, *self._places]):
            stop_if_cancelled()
            if variant := self._freshest(place, shared, week, chosen):
                chosen[place] = variant
            elif not has_errors(report.problems):
                report.error(
                    self._templates[place.template].node, self._why_none(place, shared, week, chosen)
                )
        report.raise_errors()
        repeats = tuple(filter(None, (self._last_week.get(one.identity) for one in chosen.values())))
        self._last_week |= dict.fromkeys((one.identity for one in chosen.values()), week)
        self._last_shared[index] = week
        tasks = tuple(_placed(chosen[place].task, place) for place in self._places)
        return Dealt(self._file.lesson(shared, week, tasks), repeats)

    def _freshest_shared(self) -> int:
        def staleness(index: int) -> tuple[int, int, int]:
            fixed = (next(self._variants(one.template, self._shared[index], 1), None) for one in self._fixed)
            distinct = {one.identity for one in fixed if one}
            weeks = [self._last_week.get(one, 0) for one in distinct]
            return len(self._fixed) - len(distinct), sum(weeks), self._last_shared.get(index, 0)

        indices = range(len(self._shared))
        fresh = next((index for index in indices if not any(staleness(index))), None)
        return min(indices, key=staleness) if fresh is None else fresh

    def _freshest(
        self, place: _Place, shared: Blanks, week: int, chosen: dict[_Place, _Variant]
    ) -> _Variant | None:
        """Of equally fresh ones, one whose answer its part has not had: neighbours then can't copy."""
        part = self._templates[place.template].part
        taken = {one.identity for one in chosen.values()}
        rivals = (one for at, one in chosen.items() if part != "exit" or at.template == place.template)
        answers = {one.answer for one in rivals if one.task.part == part} - {None}
        ranked, fresh = [], 0
        for variant in self._variants(place.template, shared, week):
            if variant.identity not in taken:
                rank = self._last_week.get(variant.identity, 0), variant.answer in answers
                ranked.append((rank, variant))
                fresh += not rank[0]
                if not any(rank) or fresh == _MAX_FOR_ANSWER:
                    break
        return min(ranked, key=lambda pair: pair[0])[1] if ranked else None

    def _why_none(self, place: _Place, shared: Blanks, week: int, chosen: dict[_Place, _Variant]) -> Phrase:
        own = {one.identity for one in self._variants(place.template, shared, week)}
        twins = [at.template for at, one in chosen.items() if one.identity in own]
        if not twins:
            return phrase("problem.lesson.no_variant", week=week, tries=f"{MAX_TRIES:,}")
        if place.template in twins:
            return phrase("problem.lesson.needs_values")
        return phrase(
            "problem.lesson.task_twice", week=week, line=self._templates[twins[0]].node.where.line or 0
        )

    def _variants(self, index: int, shared: Blanks, week: int) -> Iterator[_Variant]:
        template = self._templates[index]
        for blanks in islice(
            self._file.filler.choices(template.keys, shared, _FAR * (week - 1)), _MAX_VARIANTS
        ):
            key = index, values_of(template.names, blanks)
            if key not in self._made:
                task = self._file.task(template, blanks)
                self._made[key] = self._variant(task) if task else None
                if has_errors(self._file.report.problems):
                    return
            if variant := self._made[key]:
                yield variant

    def _variant(self, task: Task) -> _Variant | None:
        """None where an answer that the key calls wrong is right, or stands for two mistakes."""
        card, traits = task.card, traits_of(task.card.puzzle)
        if not traits.is_proved:
            return _Variant(task, (solver.identity(card.puzzle), card.text), None)
        wrong = []
        for mistake in task.wrong:
            try:
                wrong += [read_written(card.puzzle, mistake.answer)] if mistake.answer else []
            except Fault:
                self._file.report.error(
                    card.where, phrase("problem.lesson.slip_unread", answer=mistake.answer)
                )
        if len(set(wrong)) < len(wrong) or any(solver.judge(card.puzzle, one).right for one in wrong):
            return None
        answer = solver.prove(card.puzzle).solutions if traits.is_still else None
        return _Variant(task, solver.identity(card.puzzle), answer)


def _places(templates: Sequence[Template]) -> Iterator[_Place]:
    """The race's templates are dealt round, and each exit task comes once for each version."""

    def of(part: str) -> list[int]:
        return [index for index, one in enumerate(templates) if one.part == part]

    for indices in of("example"), of("practice"), islice(cycle(of("race")), RACE_TASKS):
        yield from (_Place(index, number) for number, index in enumerate(indices, 1))
    for version in VERSIONS:
        yield from (_Place(index, number, version) for number, index in enumerate(of("exit"), 1))


def _placed(task: Task, place: _Place) -> Task:
    name = f"{task.part}-{place.version}{place.number}".lower()
    return replace(task, card=replace(task.card, id=name, number=place.number), version=place.version)
