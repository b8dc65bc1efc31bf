"""From a lesson's file to its kit: a week's tasks, proved, and the plan for a class."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardforge.app.answer_notes import with_answer_notes
from cardforge.app.kits import kit_of
from cardforge.app.prove import prove_card
from cardforge.base.fields import in_file_order, parse_value
from cardforge.base.phrase import phrase
from cardforge.base.problems import Problem, has_errors, raise_errors
from cardforge.base.values import Integer
from cardforge.drawing.text import printable
from cardforge.formats.lesson.lesson_parser import LessonFile
from cardforge.game.pace import LESSON_MINUTES, USUAL_CLASS
from cardforge.game.rules import MIN_TOKENS, Rules
from cardforge.kit.kit import Kit
from cardforge.model.build_options import BuildOptions
from cardforge.model.deck import Deck
from cardforge.model.lesson import Lesson, Task
from cardforge.planning.classroom import MAX_PUPILS, TOPIC_MINUTES
from cardforge.planning.lesson_tasks import LAST_WEEK, deal
from cardforge.planning.planner import plan_lesson
from cardforge.puzzles import solver
from cardforge.puzzles.registry import kind_of, medium_of, traits_of

PUPILS, MINUTES = Integer(MIN_TOKENS, MAX_PUPILS), Integer(TOPIC_MINUTES[0], TOPIC_MINUTES[-1])
# The rule points of cards whose shapes may overlap, which the youngest can't be led through.
_HIDDEN_SHAPES = {"questions.sizes", "figures.sizes"}
_MEASURES = ("find-perimeter", "find-area")


class LessonKit(NamedTuple):
    """`problems` are warnings."""

    kit: Kit
    problems: tuple[Problem, ...]


def lesson_kit(path: Path, week: int, options: BuildOptions) -> LessonKit:
    """`options.lesson` is its minutes. Raises `CardforgeError`."""
    pupils = USUAL_CLASS if options.class_size is None else options.class_size
    minutes = LESSON_MINUTES if options.lesson is None else options.lesson
    raise_errors([*_out_of_range(pupils, minutes)])
    file = LessonFile(path, options.language or "en")
    lesson, repeats = deal(file, parse_value(Integer(1, LAST_WEEK), week, "week"))

    rules, cards = Rules(seconds=lesson.seconds), tuple(task.card for task in lesson.tasks)
    proofs = {card.id: prove_card(card, rules) for card in cards}
    deck = Deck(lesson.head.name, cards, options.language or "en", rules=rules, where=file.keys.node.where)
    race = [proofs[task.card.id][0] for task in lesson.of("race")]
    plan = plan_lesson(deck, race, pupils, minutes, max(lesson.sticks, *map(_sticks_to_build, lesson.tasks)))
    left_out = {proved.card.id for proved in race[len(plan.cards) :]}
    lesson = replace(lesson, tasks=tuple(task for task in lesson.tasks if task.card.id not in left_out))

    used = (proofs[task.card.id][0] for task in lesson.tasks)
    kit = kit_of(plan.deck, used, options)
    for text, node in file.filler.unusual_texts.items():
        with file.report.catching(node.where):
            printable(text, kit.theme.regular)
    found = (problem for _, problems in proofs.values() for problem in problems)
    problems = in_file_order([*file.report.in_order(), *found, *_faults(kit, lesson, file)])
    if has_errors(problems) and lesson.week > 1:
        problems += (Problem(phrase("problem.lesson.in_this_week", week=lesson.week), severity="notice"),)
    raise_errors(problems)
    if repeats:
        cause = phrase("problem.lesson.repeats", n=len(repeats), weeks=tuple(sorted(set(repeats))))
        problems += (Problem(cause, severity="warning"),)
    wording = kit.wording.variant("teaching")
    wording = wording.variant("led") if lesson.head.is_led else wording
    wording = wording.variant("projector") if options.projector else wording
    return LessonKit(with_answer_notes(replace(kit, plan=plan, lesson=lesson, wording=wording)), problems)


def _out_of_range(pupils: int, minutes: int) -> Iterator[Problem]:
    for name, given, (least, most) in (("pupils", pupils, PUPILS), ("minutes", minutes, MINUTES)):
        if not least <= given <= most:
            yield Problem(phrase(f"problem.lesson.{name}", n=given, least=least, most=most))


def _sticks_to_build(task: Task) -> int:
    """A series is built one figure at a time."""
    traits = traits_of(task.card.puzzle)
    if not task.action or task.part == "exit":
        return 0
    if "-" in traits.text and "=" not in traits.text:
        # What is taken away is drawn, but is among the sticks that were there.
        return traits.largest_number
    return (
        max(len(part.sticks) for part in traits.parts)
        if traits.is_series
        else solver.sticks_needed(task.card.puzzle)
    )


def _faults(kit: Kit, lesson: Lesson, file: LessonFile) -> Iterator[Problem]:
    """What no lesson may be, however it was changed."""
    own = [task.card for task in lesson.tasks if task.card.has_own_question]
    if 4 * len(own) > len(lesson.tasks):
        yield Problem(
            phrase("problem.lesson.too_many_own", n=len(own), tasks=len(lesson.tasks)), own[-1].locate("ask")
        )
    if not any(task.action for task in lesson.of("practice")):
        yield Problem(phrase("problem.lesson.nothing_built"), file.keys.keys_typed["practice"].where)
    for one in kit.cards:
        if kind_of(one.card.puzzle) in _MEASURES and one.answer == "0":
            yield Problem(phrase("problem.lesson.encloses_nothing"), one.card.where)
    for twins in lesson.exit_twins():
        if len({tuple(one._replace(answer="") for one in task.wrong) for task in twins}) > 1:
            yield Problem(phrase("problem.lesson.versions_differ"), twins[0].card.where)
    for task in lesson.tasks if lesson.head.is_led else ():
        if _HIDDEN_SHAPES.intersection(medium_of(task.card.puzzle).rule_points(task.card.puzzle)):
            yield Problem(phrase("problem.lesson.hidden_shapes", grade=lesson.head.grade), task.card.where)
