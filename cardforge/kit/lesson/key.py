"""The teacher's key to a lesson's tasks, in words and as it is drawn."""

from collections.abc import Iterator, Sequence

from cardforge.base.geometry import Box
from cardforge.base.phrase import Phrase, phrase
from cardforge.drawing import shapes
from cardforge.drawing.scene import Style
from cardforge.drawing.text import SMALLEST_SIZE
from cardforge.kit.kit import Kit
from cardforge.kit.layout.flow import NOTHING, Run, Strip, Typesetter, beside, column_width, grid, stack
from cardforge.kit.layout.gallery import gallery, length_to_fit
from cardforge.kit.layout.puzzle_art import exhibit
from cardforge.kit.lesson.tiles import shown_in, task_badge
from cardforge.model.lesson import Cue, Task
from cardforge.puzzles.model import Picture
from cardforge.views.card import result_picture
from cardforge.views.solutions import caveat, compact_remark

Paragraph = Sequence[Run]

_MAX_PANELS = 4
_LEGIBLE = 4.6  # mm: on shorter sticks, a picture's numbers would run together
_RACE_COLUMNS = 3


def cue_words(cue: Cue) -> list[Paragraph]:
    """What she says is bold, so that she can find it at a glance. Several answers have a line each."""
    said = Run(cue.say and phrase("teaching.cue.said", words=cue.say), bold=True)
    heard = [Run(phrase("teaching.cue.heard", words=one)) for one in cue.hear]
    lines = [[Run(cue.do), said], *([one] for one in heard), [Run(cue.then)]]
    if len(heard) < 2:
        lines = [[run for line in lines for run in line]]
    return [kept for line in lines if (kept := [run for run in line if run.words])]


def set_cue(setter: Typesetter, cue: Cue, width: float) -> Strip:
    """All that follows from her words hangs under them."""
    (first, *rest), indent = cue_words(cue), 1.5 * setter.em
    under = stack(setter.runs(runs, width - indent) for runs in rest)
    return stack([setter.runs(first, width), under._replace(items=(under.at(indent),))])


def answer_pictures(kit: Kit, task: Task) -> list[tuple[Picture, str]]:
    """The solver's pictures of the answer, with their captions where there are several."""
    proved, view = kit.proved(task), kit.task_view(task)
    if proved.answer is None:
        return [(view.picture, "")]
    if not view.traits.is_still:
        after, say = result_picture(view.puzzle, proved.answer), kit.wording.say
        if not view.puzzle.moves.taken:
            return [(after, "")]
        return [(view.picture, say("teaching.key.before")), (after, say("teaching.key.after"))]
    why = kit.notes[task.card.id].explanations.get(proved.answer)
    panels = why.panels if why else ()
    # One figure that is marked in several ways shows the solver's method, which may not be the lesson's.
    is_other_method = (
        (task.working or task.part == "race")
        and len(panels) > 1
        and len({one.picture.sticks for one in panels}) == 1
    )
    if is_other_method or not 0 < len(panels) <= _MAX_PANELS:
        return [(view.picture, "")]
    return [(panel.picture, kit.wording.say(panel.caption) if len(panels) > 1 else "") for panel in panels]


def _pictures(setter: Typesetter, shown: Sequence[tuple[Picture, str]], width: float, height: float) -> Strip:
    kit = setter.kit
    exhibits = [
        exhibit(kit, picture, caption, bold=True) for picture, caption in shown if not picture.is_empty
    ]
    if not exhibits:
        return NOTHING
    length = length_to_fit(kit, exhibits, Box(0, 0, width, height), 2.6 * setter.em, SMALLEST_SIZE)
    if any(picture.labels for picture, _ in shown):
        length = max(length, _LEGIBLE)
    return stack(gallery(kit, exhibits, width, length, SMALLEST_SIZE, centred=True), 1)


def _answer(kit: Kit, task: Task) -> Paragraph:
    """An author's own answer is marked as hers."""
    proved = kit.proved(task)
    drawn = phrase(f"teaching.key.{'changed' if proved.card.puzzle.moves.taken else 'added'}")
    text = kit.view(proved).answer_text or drawn
    if doubt := caveat(proved):
        return [
            Run(phrase("worksheet.answer"), bold=True),
            Run(text),
            Run(phrase("teaching.key.doubt", doubt=doubt)),
        ]
    return [Run(phrase("teaching.key.answer", answer=text), bold=True)]


def working_of(kit: Kit, task: Task) -> str | Phrase:
    """The lesson's own, or else the solver's; a race doesn't stop for that."""
    proved, notes = kit.proved(task), kit.notes[task.card.id]
    if task.working or caveat(proved) or task.part == "race":
        return task.working
    why = notes.explanations.get(proved.answer or "")
    is_alone = notes.complete and not (notes.others or notes.images)
    return why.reason if why and is_alone else compact_remark(proved, notes, kit.wording)


def entry_words(kit: Kit, task: Task) -> list[Paragraph]:
    """The task, or the script that leads it; then its answer, its working and what to watch for."""
    asked = [runs for cue in task.script for runs in cue_words(cue)] or [[Run(kit.task_view(task).brief)]]
    return [*asked, [*_answer(kit, task), Run(working_of(kit, task)), Run(task.note)]]


def _ruled(setter: Typesetter, strip: Strip, width: float) -> Strip:
    rule = shapes.line((0, 0), (width, 0), Style(None, setter.kit.theme.line, 0.15, rounded=False))
    return Strip((rule, strip.at(0, 0.35 * setter.em)), strip.height + 0.35 * setter.em)


def entry(setter: Typesetter, task: Task, width: float) -> Strip:
    kit, em = setter.kit, setter.em
    aside, indent = 0.3 * width, 2.3 * em
    room = width - indent - aside - em
    words = stack([setter.runs(runs, room) for runs in entry_words(kit, task)], 0.15 * em)
    shown, first = answer_pictures(kit, task), shown_in(kit, task)
    is_new = first is task or shown not in (
        answer_pictures(kit, first),
        [(kit.task_view(task).picture, "")],
    )
    pictures = _pictures(setter, shown, aside, max(words.height, 5.5 * em)) if is_new else NOTHING
    body = beside(beside(task_badge(kit, task, 0.85 * em), words, indent), pictures, width - aside)
    return _ruled(setter, body, width)


def short_words(kit: Kit, task: Task) -> list[Paragraph]:
    label = Run(f"{task.version}{task.card.number}.", bold=True)
    return [[label, Run(kit.task_view(task).brief)], [*_answer(kit, task), Run(task.working)]]


def _short_entry(setter: Typesetter, task: Task, width: float) -> Strip:
    """Its words, its answer, and its figure as pupils see it or with the sticks that they lay."""
    view = setter.kit.task_view(task)
    words = stack(setter.runs(runs, width) for runs in short_words(setter.kit, task))
    shown = [(view.unbroken_picture, "")] if view.traits.is_still else answer_pictures(setter.kit, task)
    return stack([words, _pictures(setter, shown, width, 5.5 * setter.em)], 0.4 * setter.em)


def _row(setter: Typesetter, tasks: Sequence[Task], columns: int, width: float) -> Strip:
    each = column_width(width, columns, setter.em)
    return grid([_short_entry(setter, task, each) for task in tasks], columns, each + setter.em, 0)


def race_rows(setter: Typesetter, width: float) -> Iterator[Strip]:
    tasks = setter.kit.taught.of("race")
    for first in range(0, len(tasks), _RACE_COLUMNS):
        yield _ruled(setter, _row(setter, tasks[first : first + _RACE_COLUMNS], _RACE_COLUMNS, width), width)


def mistake_words(twins: Sequence[Task]) -> Iterator[Paragraph]:
    """For each likely wrong answer: how it looks in each version, what it means, and what to do next."""
    for mistakes in zip(*(task.wrong for task in twins), strict=True):
        written = tuple(
            phrase("teaching.exit.on_version", answer=mistake.answer, version=task.version)
            for task, mistake in zip(twins, mistakes, strict=True)
        )
        answers = mistakes[0].answer if len({mistake.answer for mistake in mistakes}) == 1 else written
        seen = phrase("teaching.exit.seen", what=mistakes[0].sees.rstrip(":") or answers)
        next_step = Run(phrase("teaching.exit.next"), bold=True), Run(mistakes[0].next)
        yield [Run(seen, bold=True), Run(mistakes[0].means), *next_step]


def exit_entry(setter: Typesetter, twins: Sequence[Task], width: float) -> Strip:
    mistakes = (setter.runs(runs, width) for runs in mistake_words(twins))
    return _ruled(setter, stack([_row(setter, twins, len(twins), width), *mistakes], 0.4 * setter.em), width)
